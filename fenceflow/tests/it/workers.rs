//! What a worker takes, and how it runs it.

use crate::support::*;
use fenceflow::Bytes;
use parking_lot::Mutex;
use std::{io, sync::Arc};

#[test]
fn two_workers_share_a_backlog_and_run_each_job_once() {
    async fn count(ctx: Context<Log>, Double(number): Double) -> Result<u32, JobError> {
        ctx.state().push(number);
        Ok(number)
    }
    on_each_store(async |store| {
        let log = Log::default();
        assert!(store.engine.enqueue_all((0..500).map(Double)).await.iter().all(Result::is_ok));
        let work = |engine: &Engine| engine.worker(log.clone()).handle(count).drain(true).run();
        let other = store.connect().await;
        tokio::try_join!(work(&store.engine), work(&other)).unwrap();
        let mut ran: Vec<u32> = log.entries().iter().map(|entry| entry.parse().unwrap()).collect();
        ran.sort();
        assert_eq!(ran, Vec::from_iter(0..500));
    });
}

#[test]
fn a_worker_fills_its_slots_and_leases_no_more() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        engine.enqueue_all(vec![Task; 10]).await;
        let worker = start(engine.worker(log.clone()).handle(held).concurrency(3).id("w"));
        log.until("started", 3).await;
        let lane = engine.stats(StatsArgs::new()).await.unwrap().lanes.remove(0);
        assert_eq!((lane.running, lane.ready), (3, 7));
        log.push("go");
        log.until("dropped", 10).await;
        worker.stop().await;
        let at_once = log.entries().into_iter().scan(0, |running, entry| {
            *running += i32::from(entry == "started") - i32::from(entry == "dropped");
            Some(*running)
        });
        assert_eq!(at_once.max(), Some(3));
        assert!(all(engine).await.iter().all(|job| job.state == State::Completed));
        assert_eq!(engine.list_workers(PageArgs::new()).await.unwrap().items, []);
    });
}

#[test]
fn a_worker_leaves_other_kinds_and_capabilities_untouched() {
    on_each_store(async |store| {
        let engine = &store.engine;
        let unknown = engine.enqueue(Task).priority(9).await.unwrap();
        let gpu = engine.enqueue(Double(1)).priority(9).require("gpu").await.unwrap();
        let plain = engine.enqueue(Double(2)).await.unwrap();
        engine.worker(()).handle(double).drain(true).run().await.unwrap();
        assert_eq!(plain.result().await, Ok(4));
        for id in [unknown.id, gpu.id] {
            assert_eq!(history(engine, id).await, ["enqueued"]);
        }

        let worker = engine.worker(()).handle(double).capability("gpu").drain(true);
        let kind = async |ctx: Context<()>, _| Ok(Bytes::from(ctx.claim().kind.to_string()));
        worker.handle_any(kind).run().await.unwrap();
        assert_eq!(gpu.result().await, Ok(2));
        assert_eq!(view(engine, unknown.id).await.result.unwrap(), "Task");
    });
}

#[test]
fn priority_counts_across_a_workers_lanes() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        for (lane, priority) in [("a", 1), ("b", 2), ("a", 3), ("other", 4)] {
            engine.lane(lane).enqueue(Task).priority(priority).await.unwrap();
        }
        let lane = async |ctx: Context<Log>, Task| ctx.state().step(&ctx.claim().lane).await;
        let worker = engine.worker(log.clone()).handle(lane).lane("a").lane("b");
        worker.concurrency(1).drain(true).run().await.unwrap();
        assert_eq!(log.entries(), ["a", "b", "a"]);
    });
}

#[test]
fn one_worker_serves_two_namespaces_from_one_slot() {
    job!(Where => String);
    on_each_store(async |store| {
        let other = Store::open(&store.url).await;
        let name = async |ctx: Context<()>, Where| Ok(ctx.engine().namespace().to_string());
        let worker = start(store.engine.worker(()).handle(name).also(&other.engine).concurrency(1));
        for engine in [&other.engine, &store.engine, &other.engine] {
            let job = engine.enqueue(Where).await.unwrap();
            assert_eq!(job.result().await.unwrap(), engine.namespace().as_str());
        }
        worker.stop().await;
        other.engine.destroy().await.unwrap();
    });
}

#[tokio::test]
async fn a_worker_with_wrong_settings_is_refused() {
    let kit = TestKit::new().await.unwrap();
    let bare = || kit.engine().worker(());
    for (worker, text) in [
        (bare(), "no handler"),
        (bare().handle(double).handle(double), "two handlers"),
        (bare().handle(double).concurrency(0), "concurrency is 0"),
        (bare().handle(double).lane(""), "lane is empty"),
        (bare().handle(double).lease(Span::ZERO), "lease"),
    ] {
        assert_refused(worker.run().await, ErrorClass::Validation, text);
    }
}

#[test]
fn progress_and_output_can_be_read_while_the_job_runs() {
    async fn report(ctx: Context<Log>, task: Task) -> Result<(), JobError> {
        ctx.progress(40, "resizing").await?;
        ctx.output("line 1").await?;
        held(ctx, task).await
    }
    on_each_store(async |store| {
        let (engine, log) = (store.connect().await, Log::default());
        let worker = start(store.engine.worker(log.clone()).handle(report));
        let job = engine.enqueue(Task).await.unwrap();
        let output = engine.read_output(ReadOutputArgs::new(job.id).wait(DAY)).await.unwrap();
        assert_eq!(output.frames[0].payload, "line 1");
        let progress = view(&engine, job.id).await.progress.unwrap();
        assert_eq!((progress.percent, progress.message.as_deref()), (40, Some("resizing")));
        log.push("go");
        worker.stop().await;
    });
}

#[derive(Clone, Default)]
struct Captured(Arc<Mutex<Vec<u8>>>);

impl io::Write for Captured {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[tokio::test]
async fn a_handlers_events_and_its_failure_are_logged_in_the_jobs_span() {
    let (captured, fmt) = (Captured::default(), tracing_subscriber::fmt().with_ansi(false));
    let writer = captured.clone();
    // A scoped subscriber misses call sites that other tests' threads reach first.
    fmt.with_writer(move || writer.clone()).init();
    async fn noisy(_: Context<Log>, _: Task) -> Result<(), JobError> {
        tokio::task::yield_now().await;
        tracing::info!("from the handler");
        Err(JobError::permanent("no ink"))
    }
    let (kit, _) = kit(|worker| worker.handle(noisy)).await;
    let id = kit.engine().enqueue(Task).await.unwrap().id;
    kit.run().await.unwrap();
    let logged = String::from_utf8(captured.0.lock().clone()).unwrap();
    let span = format!("job{{id={id} kind=Task lane=default attempt=1 namespace=default}}");
    let lines: Vec<_> = logged.lines().filter(|line| line.contains(&span)).collect();
    assert_eq!(lines.len(), 2, "{logged}");
    assert!(lines[0].ends_with("from the handler") && lines[1].ends_with("error=no ink"));
}
