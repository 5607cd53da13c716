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
