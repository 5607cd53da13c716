//! Errors, panics, timeouts, snoozes, and effects that are in doubt.

use crate::support::*;

#[test]
fn an_error_and_a_panic_are_retried_and_every_attempt_keeps_its_error() {
    async fn flaky(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.state().push(ctx.stable_key());
        ctx.state().push(ctx.attempt_key());
        match ctx.attempt() {
            1 => Err(anyhow::anyhow!("no route").context("cannot send"))?,
            2 => panic!("index {} is out of range", ctx.attempt()),
            3 => Err(JobError::retryable("nul \0 inside").retry_after(Span::ZERO)),
            _ => Ok(()),
        }
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).backoff(Backoff::fixed(MOMENT)).await.unwrap();
        engine.worker(log.clone()).handle(flaky).drain(true).run().await.unwrap();
        assert_eq!(job.result().await, Ok(()));
        let events = engine.read_history(HistoryArgs::new(job.id)).await.unwrap().events;
        let errors: Vec<_> = events.into_iter().filter_map(|event| event.detail).collect();
        let panicked = "the handler panicked: index 2 is out of range";
        assert_eq!(errors, ["cannot send: no route", panicked, "nul \0 inside"]);
        let repeats: Vec<_> = log.entries().iter().map(|key| log.count(key)).collect();
        assert_eq!(repeats, [4, 1].repeat(4));
    });
}

#[test]
fn a_timeout_stops_the_handler_and_counts_as_a_failure() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).timeout(Span::from_millis(300)).lease(DAY).max_attempts(2);
        let job = job.backoff(Backoff::fixed(MOMENT)).await.unwrap();
        engine.worker(log.clone()).handle(held).drain(true).run().await.unwrap();
        let view = view(engine, job.id).await;
        assert_error(&view, State::Failed, "timed out after 300ms");
        assert_eq!((view.failures, view.reclaims), (2, 0));
        assert_eq!(log.count("dropped"), log.count("started"));
    });
}

#[tokio::test]
async fn a_payload_that_does_not_decode_is_retried_even_if_the_job_is_mutating() {
    let (kit, _) = kit(|worker| worker.handle(double)).await;
    let job = kit.engine().enqueue(EnqueueArgs::new("Double").payload(r#""two""#));
    let job = job.effect(Effect::Mutating).max_attempts(3).await.unwrap();
    kit.advance(DAY).await.unwrap();
    let view = view(kit.engine(), job.id).await;
    assert_error(&view, State::Failed, "the payload does not decode as it::support::Double");
    assert_eq!(view.attempt, 3);
}

#[test]
fn one_byte_too_many_is_refused_in_a_payload_and_fails_the_job_in_a_result() {
    job!(Grow(String) => String);
    on_each_store(async |store| {
        let engine = &store.engine;
        let of_json_size = |size: usize| Grow("x".repeat(size - 2));
        let error = engine.enqueue(of_json_size((1 << 20) + 1)).await.unwrap_err();
        let too_large = error.too_large().unwrap();
        assert_eq!((too_large.size, too_large.limit), ((1 << 20) + 1, 1 << 20));

        let job = engine.enqueue(of_json_size(1 << 20)).await.unwrap();
        let worker = engine.worker(()).handle(async |_, Grow(text)| Ok(text + "x"));
        worker.drain(true).run().await.unwrap();
        let view = view(engine, job.id).await;
        assert_error(&view, State::Failed, "(1048577 bytes); the limit is 1 MiB");
        assert_eq!((view.reason, view.attempt), (Some(EndReason::ResultTooLarge), 1));
    });
}

#[test]
fn a_snooze_runs_the_job_again_in_the_same_attempt() {
    async fn patient(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.state().push(ctx.attempt());
        if ctx.state().count("1") < 3 { Err(JobError::snooze(MOMENT)) } else { Ok(()) }
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).max_attempts(1).await.unwrap();
        engine.worker(log.clone()).handle(patient).drain(true).run().await.unwrap();
        assert_eq!((job.result().await, log.entries()), (Ok(()), vec!["1".to_string(); 3]));
    });
}

#[test]
fn a_mutating_job_needs_repair_unless_its_handler_declares_the_outcome() {
    job!(Charge(String) => ());
    async fn charge(ctx: Context<Log>, Charge(how): Charge) -> Result<(), JobError> {
        ctx.receipt(format!("ch_{how}")).await?;
        match how.as_str() {
            _ if ctx.attempt() > 1 => Ok(()),
            "retryable" => Err(JobError::retryable("busy").retry_after(MOMENT)),
            "permanent" => Err(JobError::permanent("declined")),
            "question" => Err(std::io::Error::other("connection reset"))?,
            "panic" => panic!("half way"),
            _ => held(ctx, Task).await,
        }
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let enqueue = |how: &str| engine.enqueue(Charge(how.into())).effect(Effect::Mutating);
        let worker = start(engine.worker(log.clone()).handle(charge).grace(Span::ZERO));
        let shutdown = enqueue("shutdown").await.unwrap().id;
        log.until("started", 1).await;
        for (how, state) in [("retryable", State::Completed), ("permanent", State::Failed)] {
            assert_eq!(ended(engine, enqueue(how).await.unwrap().id).await.state, state);
        }
        for how in ["question", "panic"] {
            let id = enqueue(how).await.unwrap().id;
            let view = until_state(engine, id, State::NeedsRepair).await;
            assert_eq!(view.receipt, Some(format!("ch_{how}")));
            let _ = engine.repair_execution(RepairArgs::new(id, Resolution::Retry)).await.unwrap();
            assert_eq!(ended(engine, id).await.state, State::Completed);
        }
        let id = enqueue("timeout").timeout(Span::from_millis(200)).await.unwrap().id;
        until_state(engine, id, State::NeedsRepair).await;
        worker.stop().await;
        assert_error(&view(engine, shutdown).await, State::NeedsRepair, "its worker stopped");
    });
}
