//! The way up from format 1.

use crate::support::*;
use ff_backend_postgres::{PostgresBackend, migrate};
use ff_core::{ErrorClass::*, backend::*};

async fn open_default(url: &str) -> ff_core::Result<PostgresBackend> {
    PostgresBackend::open(url, &OpenOptions::create("default")).await
}

#[tokio::test]
async fn an_interrupted_migration_changes_nothing_and_can_be_run_again() {
    let database = Database::of_format_1().await;
    let url = &database.url;
    let holder = client(url).await;
    holder.batch_execute("BEGIN; SELECT FROM fenceflow.format FOR UPDATE").await.unwrap();
    // The version is written last, so all else has been done when the migration waits for it.
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
        WHERE datname = current_database() AND wait_event_type = 'Lock'";
    let (interrupted, _) = tokio::join!(migrate(url), eventually(async || sql(url, cut).await));
    assert_error(interrupted, Unavailable, "terminating connection");
    holder.batch_execute("ROLLBACK").await.unwrap();
    assert_eq!(sql(url, "SELECT to_regproc('fenceflow.revision')").await, None);
    assert_eq!(open_default(url).await.err(), Some(StoreInfo::wrong_format(1)));

    assert_eq!(migrate(url).await, Ok(1));
    let ids = open_default(url).await.unwrap().ids(None, usize::MAX, false).await.unwrap();
    let stored = sql(url, "SELECT count(*) FROM fenceflow.executions").await.unwrap();
    assert!(!ids.is_empty() && ids.len().to_string() == stored);
}

#[tokio::test]
async fn the_old_feed_is_not_read_by_the_migration_and_comes_before_new_entries() {
    let database = Database::of_format_1().await;
    let url = &database.url;
    let unseen = "INSERT INTO fenceflow.feed (namespace, body) \
        SELECT number, 'unseen' FROM fenceflow.namespaces, generate_series(1, 6000)";
    sql(url, unseen).await;
    let old: usize =
        sql(url, "SELECT count(*) FROM fenceflow.feed").await.unwrap().parse().unwrap();

    // A session has reported its statistics once it is gone.
    let scans = "SELECT string_agg(concat(relname, seq_scan, idx_scan), ' ' ORDER BY relid) \
        FROM pg_stat_user_tables WHERE relname NOT IN ('format', 'namespaces', 'feed_entries')";
    let alone = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()";
    let reported = async || {
        eventually(async || sql(url, alone).await.filter(|sessions| sessions == "1")).await;
        sql(url, scans).await.unwrap()
    };
    let before = reported().await;
    assert_eq!(migrate(url).await, Ok(1));
    assert_eq!(reported().await, before);

    let backend = open_default(url).await.unwrap();
    apply(&backend, enqueue(&[1])).await;
    let all = backend.feed(0, usize::MAX).await.unwrap().entries;
    assert!(all.iter().map(|entry| entry.position).eq(1..=old as u64 + 1));
    assert_eq!(feed(&backend, old as u64 - 1).await, ["unseen", "[1]"]);
    backend.trim(u64::MAX).await.unwrap();
    let left =
        "SELECT count(*) + (SELECT count(*) FROM fenceflow.feed_entries) FROM fenceflow.feed";
    assert_eq!(sql(url, left).await.unwrap(), "0");
}

#[tokio::test]
async fn what_a_migration_adds_has_the_owner_grants_and_publications_of_the_rest() {
    let server = ff_testbed::Postgres::start().unwrap();
    let url = |role| format!("postgres://{role}@{}/postgres", server.address());
    let roles = "CREATE ROLE owner LOGIN; CREATE ROLE app LOGIN;
        GRANT CREATE ON DATABASE postgres TO owner;
        ALTER DEFAULT PRIVILEGES FOR ROLE owner, postgres REVOKE ALL ON FUNCTIONS FROM PUBLIC";
    server.sql(roles).unwrap();
    sql(&url("owner"), FORMAT_1).await;
    server.sql(documented_grants()).unwrap();
    server.sql("CREATE PUBLICATION events FOR TABLE fenceflow.feed").unwrap();

    assert_error(migrate(&url("app")).await, MaintenanceRequired, "as the role that owns");
    assert_eq!(migrate(&server.url()).await, Ok(1));
    let backend = open_default(&url("app")).await.unwrap();
    apply(&backend, enqueue(&[1])).await;
    backend.trim(u64::MAX).await.unwrap();
    let table =
        "SELECT tableowner, pubname FROM pg_tables JOIN pg_publication_tables USING (tablename)
        WHERE tablename = 'feed_entries'";
    assert_eq!(server.sql(table).unwrap(), "owner|events");
}
