//! Many workers on one lane. These run in memory on a paused clock.

use super::{faults::Faulty, kit::*};
use ff_engine::{Engine, testing::MemoryBackend};
use std::{future::pending, sync::Arc, time::Duration};
use tokio::time::{Instant, sleep};

/// Runs `meanwhile` on an engine of its own, beside a worker of each of some kinds. The kind `long` never ends.
async fn beside(kinds: &[&str], meanwhile: impl AsyncFnOnce(&Engine, &Faulty)) {
    let store = MemoryBackend::new("default");
    let counter = Faulty::new(Arc::new(store.connect()));
    let open = async |backend| Engine::builder().on_current_runtime().open(backend).await.unwrap();
    let mut workers = tokio::task::JoinSet::new();
    for kind in kinds {
        let engine = open(Arc::new(counter.beside(Arc::new(store.connect())))).await;
        let (kind, instance) = (kind.to_string(), format!("w{}", workers.len()));
        workers.spawn(work(engine, kind, instance));
        sleep(Duration::from_millis(7)).await;
    }
    // They count each other.
    sleep(minutes(1).into()).await;
    counter.items_read();
    meanwhile(&open(Arc::new(Faulty::new(Arc::new(store.connect())))).await, &counter).await;
}

/// A worker with one slot.
async fn work(engine: Engine, kind: String, name: String) {
    let report = WorkerArgs::new(&name, "1", days(1)).kinds([&kind]).concurrency(1);
    engine.report_worker(report).await.unwrap();
    let args = ClaimArgs::new(&name).instance("1").kinds([&kind]).lease(days(1)).wait(secs(5));
    loop {
        for run in engine.claim(args.clone()).await.unwrap().claims {
            if kind == "long" {
                pending::<()>().await;
            }
            engine.complete(success(&run, "")).await.unwrap();
        }
    }
}

/// Has a job run, and says how long that took.
async fn round_trip(engine: &Engine, kind: &str) -> Duration {
    let (began, id) = (Instant::now(), engine.enqueue(of_kind(kind, job())).await.unwrap().id);
    assert_eq!(engine.await_execution(AwaitArgs::new(id)).await.unwrap().state, Completed);
    let took = began.elapsed();
    sleep(Duration::from_millis(20)).await;
    took
}

#[tokio::test(start_paused = true)]
async fn a_stream_of_jobs_costs_about_the_same_among_twenty_workers_and_two_hundred() {
    let mut costs = Vec::new();
    for count in [20, 200] {
        beside(&vec!["job"; count], async |engine, counter| {
            for _ in 0..500 {
                assert!(round_trip(engine, "job").await < ms(50).into());
            }
            costs.push(counter.items_read());
        })
        .await;
    }
    assert!(costs[1] < 3 * costs[0], "{costs:?}");
}

#[tokio::test(start_paused = true)]
async fn the_only_worker_of_a_kind_stays_prompt_in_a_busy_crowd() {
    beside(&[&["job"; 100][..], &["rare"]].concat(), async |engine, _| {
        for _ in 0..10 {
            for _ in 0..20 {
                round_trip(engine, "job").await;
            }
            assert!(round_trip(engine, "rare").await < ms(50).into());
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn workers_that_have_stepped_back_all_come_when_they_are_needed() {
    beside(&["long"; 100], async |engine, _| {
        let long = || of_kind("long", job());
        engine.enqueue(long()).await.unwrap();
        sleep(Duration::from_millis(10)).await;
        engine.enqueue_all(vec![long(); 99]).await;
        sleep(ms(1600).into()).await;
        assert_eq!(engine.stats(StatsArgs::new()).await.unwrap().lanes[0].count(Running), 100);
    })
    .await;
}
