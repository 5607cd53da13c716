//! Handlers that take several jobs at once.

use crate::support::*;
use fenceflow::BatchContext;

type Answers<T> = Result<Vec<Result<T, JobError>>, JobError>;

async fn doubles(ctx: BatchContext<Log>, jobs: Vec<Double>) -> Answers<u32> {
    ctx.state().push(jobs.len());
    Ok(jobs.iter().map(|job| Ok(2 * job.0)).collect())
}

/// Logs `started`, and goes on until one of its jobs is stopped.
async fn held_batch(ctx: BatchContext<Log>, jobs: Vec<Double>) -> Answers<u32> {
    ctx.state().push("started");
    while !ctx.jobs().iter().any(|job| job.is_stopped()) {
        tokio::time::sleep(MOMENT.into()).await;
    }
    Ok(jobs.iter().map(|job| Ok(job.0)).collect())
}

async fn add(engine: &Engine, numbers: std::ops::Range<u32>) -> Vec<ExecutionId> {
    engine.enqueue_all(numbers.map(Double)).await.into_iter().map(|job| job.unwrap().id).collect()
}

#[test]
fn a_backlog_runs_in_full_batches_and_each_job_gets_its_own_result() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let ids = add(engine, 0..25).await;
        engine
            .worker(log.clone())
            .handle_batch(10, MOMENT, doubles)
            .drain(true)
            .run()
            .await
            .unwrap();
        assert_eq!((log.count("10"), log.count("5")), (2, 1));
        for (number, id) in (0..).zip(ids) {
            assert_eq!(engine.result::<u32>(id).await, Ok(2 * number));
            assert_eq!(history(engine, id).await, ["enqueued", "claimed", "completed"]);
        }
    });
}

#[test]
fn a_batch_gathers_from_another_process_and_leaves_out_what_is_cancelled_meanwhile() {
    on_each_store(async |store| {
        let (engine, log) = (store.connect().await, Log::default());
        let worker =
            start(store.engine.worker(log.clone()).handle_batch(3, Span::from_secs(600), doubles));
        let mut ids = Vec::new();
        for number in 0..2 {
            ids.extend(add(&engine, number..number + 1).await);
            until_state(&engine, ids[number as usize], State::Running).await;
        }
        let listed = engine.list_workers(PageArgs::new()).await.unwrap().items.remove(0);
        assert_eq!((listed.batch, listed.gather), (Some(3), Some(Span::from_secs(600))));
        let _ = engine.cancel_execution(ActArgs::new(ids[0])).await.unwrap();
        assert_eq!(engine.enqueue(Double(4)).await.unwrap().result().await, Ok(8));
        assert_eq!(log.entries(), ["2"]);

        let left = engine.enqueue(Double(5)).await.unwrap().id;
        until_state(&engine, left, State::Running).await;
        worker.stop().await;
        assert_eq!(view(&engine, left).await.state, State::Ready);
    });
}

#[test]
fn a_batch_does_not_wait_with_a_mutating_job_on_an_ordered_key_or_in_a_drain() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let worker = || engine.worker(log.clone()).handle_batch(9, Span::from_secs(3600), doubles);
        let gathers = start(worker());
        let plain = add(engine, 0..1).await[0];
        until_state(engine, plain, State::Running).await;
        let mutating = engine.enqueue(Double(1)).effect(Effect::Mutating).await.unwrap();
        until_state(engine, mutating.id, State::Completed).await;

        let ordered = LimitArgs::new(LimitTarget::key("k")).ordered(true);
        let _ = engine.set_limit(ordered).await.unwrap();
        engine.enqueue(Double(2)).limit_key("k").await.unwrap();
        let second = engine.enqueue(Double(3)).limit_key("k").await.unwrap();
        until_state(engine, second.id, State::Completed).await;
        gathers.stop().await;

        add(engine, 0..3).await;
        worker().drain(true).run().await.unwrap();
        assert_eq!(log.entries(), ["2", "1", "1", "3"]);
    });
}

#[test]
fn a_batch_starts_in_time_for_a_short_timeout() {
    on_each_store(async |store| {
        let worker = start(store.engine.worker(Log::default()).handle_batch(
            3,
            Span::from_secs(600),
            doubles,
        ));
        let job = store
            .engine
            .enqueue(Double(1))
            .timeout(Span::from_secs(6))
            .max_attempts(1)
            .await
            .unwrap();
        assert_eq!(job.result().await, Ok(2));
        worker.stop().await;
    });
}

#[test]
fn a_batch_uses_one_slot_and_goes_on_when_one_of_its_jobs_is_cancelled() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let ids = add(engine, 0..3).await;
        let worker = engine.worker(log.clone()).handle_batch(3, Span::from_secs(600), held_batch);
        let worker = start(worker.handle(async |_, Task| Ok(())).concurrency(2));
        log.until("started", 1).await;
        assert_eq!(engine.enqueue(Task).await.unwrap().result().await, Ok(()));
        let _ = engine.cancel_execution(ActArgs::new(ids[1])).await.unwrap();
        for (id, state) in ids.iter().zip([State::Completed, State::Cancelled, State::Completed]) {
            assert_eq!(ended(engine, *id).await.state, state);
        }
        worker.stop().await;
    });
}

#[test]
fn a_shutdown_drops_the_handler_and_hands_each_job_back() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let plain = add(engine, 0..1).await[0];
        let mutating = engine.enqueue(Double(1)).effect(Effect::Mutating).await.unwrap().id;
        let hangs = async |ctx: BatchContext<Log>, _: Vec<Double>| {
            ctx.jobs()[1].receipt("r-1").await?;
            ctx.state().push("started");
            std::future::pending().await
        };
        let worker =
            start(engine.worker(log.clone()).handle_batch(2, MOMENT, hangs).grace(Span::ZERO));
        log.until("started", 1).await;
        worker.stop().await;
        let (plain, mutating) = (view(engine, plain).await, view(engine, mutating).await);
        assert_eq!(
            (plain.state, mutating.state, mutating.receipt.as_deref()),
            (State::Ready, State::NeedsRepair, Some("r-1"))
        );
    });
}

#[test]
fn a_worker_drains_only_when_no_handler_can_make_work_for_another() {
    async fn fan(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        tokio::time::sleep(MOMENT.as_duration() * 10).await;
        ctx.engine().enqueue(Double(1)).await?;
        Ok(())
    }
    on_each_store(async |store| {
        let log = Log::default();
        store.engine.enqueue(Task).await.unwrap();
        store
            .engine
            .worker(log.clone())
            .handle(fan)
            .handle_batch(5, MOMENT, doubles)
            .drain(true)
            .run()
            .await
            .unwrap();
        assert_eq!(log.entries(), ["1"]);
    });
}

#[tokio::test]
async fn each_job_ends_by_its_own_answer_and_one_that_has_none_is_tried_again() {
    let answer = async |_: BatchContext<Log>, _: Vec<Double>| {
        Ok(vec![Ok(1), Err(JobError::permanent("no"))])
    };
    let (kit, _) = kit(|worker| worker.handle_batch(9, MOMENT, answer)).await;
    let engine = kit.engine();
    let broken = engine.enqueue(EnqueueArgs::new("Double").payload("{")).await.unwrap().id;
    let ids = add(engine, 0..3).await;
    let mutating = engine.enqueue(Double(9)).effect(Effect::Mutating).await.unwrap().id;
    kit.run().await.unwrap();
    assert_eq!(engine.result::<u32>(ids[0]).await, Ok(1));
    assert_error(&view(engine, ids[1]).await, State::Failed, "no");
    assert_error(&view(engine, ids[2]).await, State::Scheduled, "given 4 jobs, and answered for 2");
    assert_error(&view(engine, mutating).await, State::NeedsRepair, "answered for 2");
    assert_error(&view(engine, broken).await, State::Scheduled, "does not decode");
}

#[tokio::test]
async fn a_panic_an_error_or_too_many_answers_fail_the_whole_batch() {
    let answer = async |_: BatchContext<Log>, jobs: Vec<Double>| match jobs[0].0 {
        0 => panic!("oh"),
        2 => Err(JobError::retryable("down")),
        _ => Ok(vec![Ok(1); 3]),
    };
    let (kit, _) = kit(|worker| worker.handle_batch(2, MOMENT, answer)).await;
    let ids = add(kit.engine(), 0..6).await;
    kit.run().await.unwrap();
    for (pair, words) in ids.chunks(2).zip(["panicked: oh", "down", "answered for 3"]) {
        for id in pair {
            assert_error(&view(kit.engine(), *id).await, State::Scheduled, words);
        }
    }
}

#[tokio::test]
async fn a_batch_of_none_and_a_second_handler_are_refused() {
    let kit = TestKit::new().await.unwrap();
    let worker = |size| kit.engine().worker(Log::default()).handle_batch(size, MOMENT, doubles);
    for (worker, words) in [
        (worker(0), "batch size for \"Double\" is 0"),
        (worker(2).handle(double), "two handlers"),
        (worker(2).handle_any(async |_, payload| Ok(payload)), "handle_any"),
    ] {
        assert_refused(worker.run().await, ErrorClass::Validation, words);
    }
}
