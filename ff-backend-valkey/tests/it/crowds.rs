//! Hints to many subscribers.

use crate::support::*;
use bytes::Bytes;
use ff_backend_valkey::ValkeyBackend;
use ff_core::backend::*;
use ff_testbed::Valkey;
use futures_util::{StreamExt, future::join_all, join};

/// Reads at each hint, until it finds the last commit. It never polls.
async fn follow(backend: &ValkeyBackend, mut hints: WakeStream) {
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
async fn a_crowd_gets_few_messages_for_many_commits_and_hears_of_the_last() {
    let server = Valkey::builder().start().unwrap();
    let backend = open(&server.url(), "test").await;
    let hints = join_all((0..100).map(|_| backend.watch())).await;
    let following = hints.into_iter().map(|hints| follow(&backend, hints.unwrap()));
    let write = async {
        let changes = Vec::from_iter((0..300).map(|_| hinting("first")));
        join_all(changes.iter().map(|change| apply(&backend, change))).await;
        apply(&backend, &hinting("last")).await;
    };
    tokio::time::timeout(PATIENCE, async { join!(join_all(following), write) }).await.unwrap();

    let stats = server.command(&["INFO", "commandstats"]).unwrap();
    let calls = stats.split_once("cmdstat_publish:calls=").unwrap().1.split(',').next().unwrap();
    assert!(calls.parse::<u32>().unwrap() < 150, "{calls} messages");
}
