//! Wake-up hints.

use super::{acts::*, kit::*, patience::hear};
use crate::Extra;
use futures_util::{FutureExt, StreamExt, join};
use std::time::Duration;

pub(super) fn checks() -> Vec<Check> {
    checks![
        watchers_hear_commits_of_any_connection,
        every_sort_of_commit_sends_its_hint,
        hint_comes_once_its_commit_can_be_read,
    ]
}

async fn watchers_hear_commits_of_any_connection(store: &Store) {
    store.needs(Extra::Hints);
    let other = store.connect().await;
    drop(store.watch().await.unwrap());
    let mut watchers = [store.watch().await.unwrap(), store.watch().await.unwrap()];
    let topics = [1 << 63, 1 << 40, 1 << 62 | 1, 0x3FFF_FEFF_FFFF_FFFE];
    for (writer, topics) in [&other, store, &other, &other].into_iter().zip(topics) {
        for hints in &mut watchers {
            hear(writer, hints, || change().put("key", "value"), Wake(topics)).await;
        }
    }
}

async fn every_sort_of_commit_sends_its_hint(store: &Store) {
    store.needs(Extra::Hints);
    let (other, mut hints) = (store.connect().await, store.watch().await.unwrap());
    let sorts: [fn() -> Draft; 5] = [
        || change().feed("entry"),
        || change().create_whole(rand::random(), ""),
        || change().require("key", Guard::Absent),
        || change().release(&take(&["line"], 1)),
        || change().put(key(1), "").through_seal(),
    ];
    for (bit, sort) in (0..).zip(sorts) {
        hear(&other, &mut hints, sort, Wake(1 << bit)).await;
    }
}

/// A watcher looks once for each hint. One that is lost looks like one that came early, so most must do.
async fn hint_comes_once_its_commit_can_be_read(store: &Store) {
    store.needs(Extra::Hints);
    let (other, mut hints) = (store.connect().await, store.watch().await.unwrap());
    let (mut found, mut missed) = (0, 0);
    while found < 6 {
        assert!(
            missed < 6,
            "a watcher that read at each hint missed {missed} commits, and found {found}"
        );
        while hints.next().now_or_never().flatten().is_some() {}
        let slow = change().slowed(0, 200).put("key", "").waking(Wake(1));
        let look = async {
            while hints.next().await.is_some()
                && store.record("key").await.is_none_or(|it| it.stamp != slow.0.id)
            {}
        };
        let look = tokio::time::timeout(store.journal().patience.min(Duration::from_secs(3)), look);
        match join!(slow.apply(&other), look).1 {
            Ok(()) => found += 1,
            Err(_) => missed += 1,
        }
    }
}
