//! A synchronous standby that is away.

use crate::support::*;
use ff_backend_postgres::{PostgresBackend, migrate};
use ff_core::{ErrorClass::*, Result, backend::*};
use ff_testbed::{PgBouncer, Postgres};
use futures_util::future::join_all;
use std::time::Duration;

const WAITING: &str = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

/// Makes commits wait for any standby, in sessions that are told of nothing less than an error.
async fn demand_a_standby(primary: &Postgres) {
    for setting in ["client_min_messages = error", "synchronous_standby_names = '*'"] {
        primary.sql(&format!("ALTER SYSTEM SET {setting}")).unwrap();
    }
    primary.sql("SELECT pg_reload_conf()").unwrap();
    // Another process puts the setting in force, a little later.
    let url = primary.socket_url();
    let writer = client(&url).await;
    let write = || writer.batch_execute("SELECT pg_logical_emit_message(true, '', '')");
    tokio::select! {
        () = async { while write().await.is_ok() {} } => {}
        () = cut_a_wait(&url, "pg_terminate_backend(pid)") => {}
    }
    no_wait_is_left(&url).await;
}

async fn cut_a_wait(url: &str, cut: &str) {
    eventually(async || sql(url, &format!("SELECT {cut} {WAITING}")).await).await;
}

async fn no_wait_is_left(url: &str) {
    let count = format!("SELECT count(*) {WAITING}");
    eventually(async || sql(url, &count).await.filter(|count| count == "0")).await;
}

/// The answer of a call whose every wait for the standby is cancelled.
async fn cancelled<T>(url: &str, call: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::select! {
        answer = call => answer,
        never = async { loop { cut_a_wait(url, "pg_cancel_backend(pid)").await } } => never,
    }
}

#[tokio::test]
async fn a_commit_whose_wait_is_cut_is_acknowledged_only_once_the_standby_has_it() {
    let mut primary = Postgres::start().unwrap();
    let url = &primary.url();
    let backend = open(url).await;
    let mut standby = primary.standby().unwrap();
    standby.kill().unwrap();
    demand_a_standby(&primary).await;

    let changes = [1, 2, 3].map(|number| enqueue(&[number]));
    let cuts = ["pg_cancel_backend(pid)", "pg_terminate_backend(pid)", "'a restart'"];
    for (change, cut) in changes.iter().zip(cuts) {
        let (answer, ()) = tokio::join!(backend.commit(change), async {
            cut_a_wait(url, cut).await;
            if cut.contains("restart") {
                primary.restart().unwrap();
            }
        });
        assert!(assert_error(answer, Unavailable, "").may_have_committed(), "{cut}");
        eventually(async || backend.load(&loading(1)).await.ok()).await;
        let resent = cancelled(url, backend.commit(change)).await;
        assert!(assert_error(resent, Unavailable, "standby").may_have_committed(), "{cut}");
    }

    standby.restart().unwrap();
    for change in changes {
        apply(&backend, change).await;
    }
    primary.kill().unwrap();
    standby.promote().unwrap();
    assert_eq!(feed(&open(&standby.url()).await, 0).await, ["[1]", "[2]", "[3]"]);
}

#[tokio::test]
async fn no_other_write_is_acknowledged_either_even_when_a_repeat_finds_it_done() {
    let server = Postgres::start().unwrap();
    let url = &server.url();
    let backend = open(url).await;
    apply(&backend, enqueue(&[1])).await;
    server.sql("CREATE DATABASE empty").unwrap();
    let empty = with_parameter(url, "dbname=empty");
    demand_a_standby(&server).await;

    let created = cancelled(url, PostgresBackend::open(url, &OpenOptions::create("new"))).await;
    assert_error(created, Unavailable, "standby");
    assert!(load(&backend, 1).await.is_some());
    for _ in 0..3 {
        assert_error(cancelled(url, backend.commit(&change())).await, Unavailable, "standby");
        assert_error(cancelled(url, backend.seal(true)).await, Unavailable, "standby");
        assert_error(cancelled(url, backend.trim(1)).await, Unavailable, "standby");
        assert_error(cancelled(url, migrate(&empty)).await, Unavailable, "standby");
    }
    for _ in 0..3 {
        assert_error(cancelled(url, backend.destroy()).await, Unavailable, "standby");
    }
}

#[tokio::test]
async fn calls_that_time_out_or_are_dropped_leave_no_backend_waiting() {
    let server = Postgres::builder().tls().start().unwrap();
    let pooler = PgBouncer::start_with(&server, &[]).unwrap();
    let urls = [server.url(), server.socket_url(), pooler.url()];
    let backends = join_all(urls.iter().map(|url| open(url))).await;
    let admin = &server.socket_url();
    demand_a_standby(&server).await;

    join_all(backends.iter().zip(1..).map(async |(backend, number)| {
        let (abandoned, awaited) = (enqueue(&[number + 10]), enqueue(&[number]));
        let dropped = tokio::time::timeout(Duration::from_secs(1), backend.commit(&abandoned));
        let (dropped, answer) = tokio::join!(dropped, backend.commit(&awaited));
        assert!(dropped.is_err());
        assert!(assert_error(answer, Unavailable, "").may_have_committed());
    }))
    .await;
    no_wait_is_left(admin).await;
    assert_eq!(sql(&pooler.url(), "SELECT 'it lives'").await.unwrap(), "it lives");
}
