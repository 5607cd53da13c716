//! What a worker costs over time: with nothing to do, and under a load that never lets up.

use crate::{
    Args,
    drain::peak_rss_mb,
    jobs::{Dormant, Noop, Working, count},
    workloads::{SETTLE, per_second},
};
use anyhow::{Result, ensure};
use fenceflow::{Engine, Job, Span, State, contracts::Options};
use rustix::time::{ClockId, clock_gettime};
use serde_json::{Value, json};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{sync::Semaphore, time::sleep};

const BATCH: usize = 1000;
/// The most jobs that are enqueued and have not run.
const BACKLOG: usize = 10_000;
const RETENTION: Span = Span::from_secs(1);

fn processor_time() -> Result<Duration> {
    Ok(clock_gettime(ClockId::ProcessCPUTime).try_into()?)
}

pub(crate) async fn idle(engine: &Engine, args: &Args) -> Result<Value> {
    let mut working = Working::start(engine, args.concurrency, 1, |_, _| {});
    sleep(SETTLE).await;
    let (start, used) = (Instant::now(), processor_time()?);
    sleep(Duration::from_secs(args.n() as u64)).await;
    let share = (processor_time()? - used).div_duration_f64(start.elapsed());
    // Not timed: it shows that the worker was there.
    engine.enqueue(Noop::new(0)).await?;
    working.finished().await?;
    working.check(1).await?;
    Ok(json!({ "value": (share * 1e5).round() / 1e3, "unit": "% of a core" }))
}

/// Pruning keeps up if the finished jobs that are stored do not grow from one tenth to the next.
pub(crate) async fn sustained(engine: &Engine, args: &Args) -> Result<Value> {
    let (n, room) = (args.n(), Arc::new(Semaphore::new(BACKLOG)));
    let freed = room.clone();
    let mut working = Working::start(engine, args.concurrency, n, move |_, _| freed.add_permits(1));
    let (start, mut stored) = (Instant::now(), Vec::new());
    for first in (0..n).step_by(BATCH) {
        let numbers = first..n.min(first + BATCH);
        room.acquire_many(numbers.len() as u32).await?.forget();
        let brief = |i| Noop::new(i).with(Options::new().retention(RETENTION));
        let answers = engine.enqueue_all(numbers.clone().map(brief)).await;
        answers.into_iter().try_for_each(|answer| answer.map(drop))?;
        if numbers.end * 10 / n > stored.len() {
            stored.push(count(engine, u64::MAX, |state| state == State::Completed).await?);
        }
    }
    working.finished().await?;
    let value = per_second(n, start);
    ensure!(working.stop().await?.into_iter().eq(0..n), "a job ran twice or not at all");
    Ok(json!({ "value": value, "unit": "jobs/s", "finished_and_stored": stored }))
}

/// The memory is that of the producer too.
pub(crate) async fn suspended(engine: &Engine, args: &Args) -> Result<Value> {
    let (n, room) = (args.n(), Arc::new(Semaphore::new(BACKLOG)));
    let freed = room.clone();
    let working = Working::start(engine, args.concurrency, n, move |_, _| freed.add_permits(1));
    for first in (0..n).step_by(BATCH) {
        let numbers = first..n.min(first + BATCH);
        room.acquire_many(numbers.len() as u32).await?.forget();
        let answers = engine.enqueue_all(numbers.map(|i| Dormant(Noop::new(i)))).await;
        answers.into_iter().try_for_each(|answer| answer.map(drop))?;
    }
    while count(engine, u64::MAX, |state| state == State::Suspended).await? < n as u64 {
        sleep(Duration::from_millis(200)).await;
    }
    let value = peak_rss_mb();
    ensure!(working.stop().await?.into_iter().eq(0..n), "a step ran twice or not at all");
    Ok(json!({ "value": value, "unit": "MB at the peak" }))
}
