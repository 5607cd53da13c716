//! A worker that takes and leases ahead. Most of these run on a clock that moves only when all is idle.

use crate::support::*;
use fenceflow::{backend::Backend, testing::MemoryBackend};
use std::{sync::Arc, time::Duration};
use tokio::time::sleep;

job!(Nap(u64) => ());
job!(Slow => ());

async fn nap(ctx: Context<Log>, Nap(millis): Nap) -> Result<(), JobError> {
    ctx.state().push(millis);
    sleep(Duration::from_millis(millis)).await;
    Ok(())
}

async fn slow(_: Context<Log>, _: Slow) -> Result<(), JobError> {
    sleep(Duration::from_millis(30)).await;
    Ok(())
}

async fn open() -> (Engine, Log, Arc<MemoryBackend>) {
    let backend = Arc::new(MemoryBackend::new("test"));
    let engine = Engine::builder().on_current_runtime().open(backend.clone()).await.unwrap();
    (engine, Log::default(), backend)
}

fn worker(engine: &Engine, log: &Log, slots: usize) -> Worker<Log> {
    engine.worker(log.clone()).handle(nap).handle(slow).concurrency(slots)
}

async fn naps(engine: &Engine, count: usize, millis: u64) -> Vec<ExecutionId> {
    let jobs = engine.enqueue_all(vec![Nap(millis); count]).await;
    // So that what follows is due later.
    sleep(Duration::from_millis(1)).await;
    jobs.into_iter().map(|job| job.unwrap().id).collect()
}

async fn running(engine: &Engine) -> usize {
    all(engine).await.iter().filter(|job| job.state == State::Running).count()
}

async fn was_leased_ahead(engine: &Engine, id: ExecutionId) -> bool {
    let events = engine.read_history(HistoryArgs::new(id)).await.unwrap().events;
    events.iter().any(|event| event.detail.as_deref() == Some("ahead"))
}

#[tokio::test(start_paused = true)]
async fn no_more_is_leased_ahead_than_starts_in_20_ms() {
    let (engine, log, _) = open().await;
    naps(&engine, 900, 2).await;
    let (worker, mut most) = (start(worker(&engine, &log, 4)), 0);
    while log.count("2") < 900 {
        most = most.max(running(&engine).await);
        sleep(Duration::from_millis(1)).await;
    }
    worker.stop().await;
    assert!((20..=4 + 4 * 20 / 2).contains(&most), "{most} were leased at once");
}

#[tokio::test(start_paused = true)]
async fn slow_handlers_have_nothing_leased_ahead_and_an_urgent_job_goes_next() {
    let (engine, log, _) = open().await;
    naps(&engine, 200, 30).await;
    let worker = start(worker(&engine, &log, 4));
    log.until("30", 100).await;
    sleep(Duration::from_millis(5)).await;
    assert_eq!(running(&engine).await, 4);
    engine.enqueue(Nap(31)).priority(1).await.unwrap();
    log.until("31", 1).await;
    worker.stop().await;
    assert_eq!(log.entries()[100], "31");
}

#[tokio::test(start_paused = true)]
async fn a_slow_kind_is_not_leased_ahead_among_fast_ones() {
    let (engine, log, _) = open().await;
    let (mut fast, mut slow) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        fast.extend(naps(&engine, 40, 0).await);
        slow.push(engine.enqueue(Slow).await.unwrap().id);
    }
    worker(&engine, &log, 2).drain(true).run().await.unwrap();
    assert!(was_leased_ahead(&engine, fast[399]).await);
    for id in slow {
        assert!(!was_leased_ahead(&engine, id).await);
    }
}

#[tokio::test(start_paused = true)]
async fn what_has_not_started_in_100_ms_is_handed_back_at_no_cost() {
    let (engine, log, _) = open().await;
    naps(&engine, 200, 0).await;
    naps(&engine, 1, 5000).await;
    let behind = naps(&engine, 50, 1).await[0];
    let worker = start(worker(&engine, &log, 1));
    log.until("5000", 1).await;
    sleep(Duration::from_millis(50)).await;
    assert!(running(&engine).await > 1);
    sleep(Duration::from_millis(52)).await;
    assert_eq!(running(&engine).await, 1);
    log.until("1", 50).await;
    worker.stop().await;
    let job = view(&engine, behind).await;
    assert_eq!((job.attempt, job.failures, job.reclaims), (1, 0, 0));
    let story = ["enqueued", "claimed", "handed_back", "resumed", "completed"];
    assert_eq!((history(&engine, behind).await, log.count("1")), (story.to_vec(), 50));
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_hands_back_at_once_what_was_leased_ahead() {
    let (engine, log, _) = open().await;
    naps(&engine, 200, 0).await;
    naps(&engine, 1, 5000).await;
    naps(&engine, 50, 1).await;
    let worker = start(worker(&engine, &log, 1));
    log.until("5000", 1).await;
    let stopped = worker.stop();
    sleep(Duration::from_millis(5)).await;
    assert_eq!(running(&engine).await, 1);
    stopped.await;
    assert_eq!((running(&engine).await, log.count("1")), (0, 0));
}

#[tokio::test(start_paused = true)]
async fn a_job_that_may_not_wait_is_leased_in_the_commit_that_ends_the_last() {
    let (engine, log, backend) = open().await;
    let mutating = Nap(0).with(Options::new().effect(Effect::Mutating));
    let jobs = engine.enqueue_all(vec![mutating; 300]).await;
    worker(&engine, &log, 1).drain(true).run().await.unwrap();
    let commits = backend.feed(0, 0).await.unwrap().newest;
    assert!((301..340).contains(&commits), "300 jobs took {commits} commits");
    for job in jobs {
        assert!(!was_leased_ahead(&engine, job.unwrap().id).await);
    }
}

#[test]
fn a_backlog_of_fast_jobs_runs_once_and_in_order_on_one_slot() {
    async fn logged(ctx: Context<Log>, Double(number): Double) -> Result<u32, JobError> {
        ctx.state().push(number);
        Ok(number)
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let effect = |n| if n % 100 == 99 { Effect::Mutating } else { Effect::Idempotent };
        engine
            .enqueue_all((0..600).map(|n| Double(n).with(Options::new().effect(effect(n)))))
            .await;
        let worker = store.connect().await.worker(log.clone()).handle(logged);
        worker.concurrency(1).drain(true).run().await.unwrap();
        assert_eq!(log.entries(), Vec::from_iter((0..600).map(|n| n.to_string())));
    });
}
