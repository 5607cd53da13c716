//! URLs and passwords against real servers.

use crate::support::*;
use ff_core::{ErrorClass::*, backend::Backend};
use ff_testbed::{Postgres, Proxy};
use std::{error::Error, fs, os::unix::fs::PermissionsExt};

#[tokio::test]
async fn passwords_come_from_the_url_or_a_private_file_and_are_never_shown() {
    let server = Postgres::builder().password("s3cret:@/").start().unwrap();
    let (address, port) = (server.address(), server.address().port());
    assert!(!format!("{:?}", open(&server.url()).await).contains("s3cret"));
    open(&server.socket_url()).await;
    open(&server.url().replace("postgres://", "postgresql://")).await;

    let wrong = try_open(&format!("postgres://postgres:s3cret@{address}/postgres")).await;
    let error = assert_error(wrong, Validation, "password authentication failed");
    assert!(!format!("{error:?} {:?}", error.source()).contains("s3cret"));
    let absent = try_open(&with_parameter(&server.url(), "dbname=absent")).await;
    assert!(!assert_error(absent, Validation, "does not exist").to_string().contains("s3cret"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pgpass");
    let lines = format!("# note\n*:1:*:*:other\n127.0.0.1:{port}:*:postgres:s3cret\\:@/\r\n");
    fs::write(&file, lines).unwrap();
    let url = format!("postgres://postgres@{address}?passfile={}", file.display());
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    assert_error(try_open(&url).await, Validation, "password");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    open(&url).await;
}

#[tokio::test]
async fn a_login_that_stops_working_is_an_outage_and_no_fault_of_the_call() {
    let server = Postgres::builder().password("old").start().unwrap();
    let role = "CREATE ROLE app LOGIN PASSWORD 'old'; GRANT CREATE ON DATABASE postgres TO app";
    server.sql(role).unwrap();
    let backend = open(&server.url().replace("postgres:old", "app:old")).await;
    for (refuse, words, admit) in [
        ("ALTER ROLE app PASSWORD 'new'", "password", "ALTER ROLE app PASSWORD 'old'"),
        (
            "REVOKE CONNECT ON DATABASE postgres FROM PUBLIC",
            "permission denied",
            "GRANT CONNECT ON DATABASE postgres TO app",
        ),
    ] {
        server.sql(refuse).unwrap();
        let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'app'";
        server.sql(cut).unwrap();
        let refused = eventually(async || {
            backend.load(&loading(1)).await.err().filter(|it| it.to_string().contains(words))
        });
        assert_eq!(refused.await.class(), Unavailable);
        server.sql(admit).unwrap();
        assert_eq!(load(&backend, 1).await, None);
    }
}

#[tokio::test]
async fn dead_and_silent_hosts_are_named_or_passed_over() {
    let server = Postgres::start().unwrap();
    let [dead, silent] = [(); 2].map(|()| Proxy::start(server.address()).unwrap());
    dead.cut();
    silent.black_hole();
    let url = |hosts: &str| format!("postgres://postgres@{hosts}/postgres");
    let bad = format!("{},{}", dead.address(), silent.address());
    let (all, bad) = (url(&format!("{bad},{}", server.address())), url(&bad));
    let (_, refused) = tokio::join!(eventually(async || try_open(&all).await.ok()), try_open(&bad));
    let error = assert_error(refused, Unavailable, "did not answer in time").to_string();
    assert!(
        [dead, silent].iter().all(|host| error.contains(&host.address().to_string())),
        "{error}"
    );
}

#[tokio::test]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    let database = Database::with("TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'").await;
    assert_error(try_open(&database.url).await, MaintenanceRequired, "LATIN1");
}

#[tokio::test]
async fn a_full_server_that_demands_tls_is_worth_another_try() {
    let server = Postgres::builder().tls().start().unwrap();
    server.sql("CREATE ROLE limited LOGIN CONNECTION LIMIT 0").unwrap();
    let url = server.url().replace("postgres@", "limited@");
    for mode in ["sslmode=allow", "sslmode=prefer"] {
        assert_error(
            try_open(&with_parameter(&url, mode)).await,
            Unavailable,
            "too many connections",
        );
    }
}

#[tokio::test]
async fn an_idle_pool_keeps_two_connections() {
    let database = Database::new().await;
    let backend = open(&with_parameter(&database.url, "application_name=idle")).await;
    let count = "SELECT count(*)::text FROM pg_stat_activity \
        WHERE application_name = 'idle' AND datname = current_database()";
    let connections = async || sql(&database.url, count).await.unwrap();
    while connections().await != "6" {
        futures_util::future::try_join_all((0..200).map(|_| backend.now())).await.unwrap();
    }
    eventually(async || {
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        tokio::try_join!(backend.now(), backend.now(), backend.now()).unwrap();
        (connections().await == "2").then_some(())
    })
    .await;
}

#[tokio::test]
async fn calls_at_a_full_server_share_the_connections_that_are_open() {
    let builder = ff_testbed::Postgres::builder().setting("superuser_reserved_connections", "0");
    let server = builder.setting("max_connections", "3").start().unwrap();
    let backend = open(&server.url()).await;
    let _others = (client(&server.url()).await, client(&server.url()).await);
    let changes = Vec::from_iter((0..50).map(|number| enqueue(&[number])));
    let commits = changes.iter().map(|change| backend.commit(change));
    futures_util::future::try_join_all(commits).await.unwrap();
    assert_eq!(backend.ids(None, 100, false).await.unwrap().len(), 50);
}
