//! Hints to many listeners.

use crate::support::*;
use bytes::Bytes;
use ff_backend_postgres::PostgresBackend;
use ff_core::backend::*;
use futures_util::{StreamExt, future::join_all, join};
use std::time::Duration;

/// Reads at each hint, until it finds the last commit. It never polls.
async fn follow(backend: &PostgresBackend, mut hints: WakeStream) {
    let load = Load { records: vec![Bytes::from_static(b"last")], ..Load::default() };
    while hints.next().await.is_some() {
        if backend.load(&load).await.unwrap().records[0].is_some() {
            return;
        }
    }
    panic!("the hints ended");
}

fn hinting(key: &'static str) -> Change {
    let (mut change, action) = (change(), RecordAction::Put(Bytes::new()));
    change.records.push(RecordWrite { key: key.into(), guard: Guard::Any, action });
    change.wake = Wake(1 << 63 | 1);
    change
}

#[tokio::test]
async fn a_sender_waits_for_others_in_a_crowd_and_the_last_commit_is_heard() {
    let database = Database::new().await;
    let mut crowd = Vec::new();
    for _ in 0..12 {
        crowd.push(open(&database.url).await);
    }
    let hints = join_all(crowd.iter().map(|backend| backend.watch())).await;
    let following = crowd.iter().zip(hints).map(|(backend, hints)| follow(backend, hints.unwrap()));
    let write = async {
        let observer = client(&database.url).await;
        let waits = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%pg_' || 'sleep%'";
        eventually(async || {
            apply(&crowd[0], hinting("first")).await;
            apply(&crowd[1], hinting("first")).await;
            observer.query(waits, &[]).await.unwrap().pop()
        })
        .await;
        apply(&crowd[0], hinting("first")).await;
        apply(&crowd[1], hinting("last")).await;
    };
    let all = async { join!(join_all(following), write) };
    tokio::time::timeout(Duration::from_secs(90), all).await.unwrap();
}
