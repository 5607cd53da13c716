//! The store's clock. Each reading lies between two others, so a slow machine fails no check.

use super::kit::*;
use ff_core::Span;
use std::time::{Duration, Instant, SystemTime};

pub(super) fn checks() -> Vec<Check> {
    checks![clock_counts_milliseconds_since_the_epoch, all_connections_read_one_clock]
}

/// What a clock that is being set right may gain or lose during a check.
const SLACK: Span = Span::from_millis(20);

async fn clock_counts_milliseconds_since_the_epoch(store: &Store) {
    let (outer, first) = (Instant::now(), store.now().await.unwrap());
    let (inner, here) = (Instant::now(), SystemTime::now().into());
    let apart = first.since(here).max(here.since(first));
    assert!(apart < Span::from_secs(600), "the store says {first} and this machine {here}");
    for pause in [50, 130, 270] {
        tokio::time::sleep(Duration::from_millis(pause)).await;
        let least = inner.elapsed();
        let (counted, most) = (store.now().await.unwrap(), outer.elapsed());
        assert!(
            (first + least - SLACK..=first + most + SLACK).contains(&counted),
            "in {least:?} to {most:?} the store's clock went from {first} to {counted}"
        );
    }
}

async fn all_connections_read_one_clock(store: &Store) {
    for n in 0..8 {
        let other =
            if n % 2 == 0 { store.connect().await } else { store.named(store.namespace()).await };
        for _ in 0..3 {
            let (before, theirs) = (store.now().await.unwrap(), other.now().await.unwrap());
            let after = store.now().await.unwrap();
            assert!(
                (before - SLACK..=after + SLACK).contains(&theirs),
                "one connection read {theirs} between another's {before} and {after}"
            );
        }
        other.close().await;
    }
}
