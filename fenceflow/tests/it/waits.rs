//! A handler that stays through a short wait.

use crate::support::*;
use fenceflow::{Backoff, Options, StepOptions};

async fn all_sorts(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
    let log = ctx.state();
    log.push("top");
    ctx.sleep("nap", MOMENT).await?;
    let doubled = ctx.child("double", Double(2)).await?;
    ctx.send_signal("ping", ctx.id(), "go", doubled).await?;
    let signal: Option<u32> = ctx.wait_for_signal("go", DAY).await?;
    let none: Option<u32> = ctx.wait_for_signal("never", MOMENT).await?;
    let retries = StepOptions::new().max_attempts(3).backoff(Backoff::fixed(MOMENT));
    let flaky = ctx.step_with("flaky", retries, |attempt| {
        let ctx = &ctx;
        async move {
            ctx.run("inner", || log.step("inner")).await?;
            if attempt.number < 3 { Err("503".into()) } else { Ok(attempt.number) }
        }
    });
    let flaky = flaky.await?;
    let naps = [DAY, MOMENT, DAY]
        .into_iter()
        .enumerate()
        .map(|(n, span)| ctx.sleep(format!("nap {n}"), span));
    let (winner, ()) = ctx.race_all("race", naps).await?;
    log.push(format!("{signal:?} {none:?} {flaky} {winner} in attempt {}", ctx.attempt()));
    Ok(())
}

#[test]
fn outcomes_are_the_same_whether_a_handler_stays_or_is_suspended() {
    on_each_store(async |store| {
        let mut suspended = Vec::new();
        for (concurrency, options) in
            [(1, Options::new()), (16, Options::new().limit_key("k")), (16, Options::new())]
        {
            let (engine, log) = (&store.engine, Log::default());
            let job = engine.enqueue(Task.with(options)).await.unwrap();
            let worker = start(
                engine
                    .worker(log.clone())
                    .handle(all_sorts)
                    .handle(double)
                    .concurrency(concurrency),
            );
            job.result().await.unwrap();
            worker.stop().await;
            assert_eq!((log.count("inner"), log.count("Some(4) None 3 1 in attempt 1")), (1, 1));
            suspended.push(history(engine, job.id).await.contains(&"suspended"));
        }
        assert_eq!(suspended[..2], [true, true], "with no slot to spare, and with a limit key");
    });
}

#[tokio::test(start_paused = true)]
async fn a_handler_stays_while_a_slot_is_spare_and_leaves_when_it_is_wanted_or_the_wait_is_long() {
    job!(Wait(u64) => ());
    async fn wait(ctx: Context<Log>, Wait(millis): Wait) -> Result<(), JobError> {
        ctx.state().push("top");
        ctx.wait_for_signal::<()>("go", Span::from_millis(millis)).await.map(drop)
    }
    let (engine, log) = (paused_engine().await, Log::default());
    let worker = start(engine.worker(log.clone()).handle(wait).handle(held).concurrency(2));
    for (millis, stays) in [(900, true), (1100, false)] {
        let job = engine.enqueue(Wait(millis)).await.unwrap();
        job.result().await.unwrap();
        assert_eq!(history(&engine, job.id).await.contains(&"suspended"), !stays, "{millis}");
    }

    let staying = engine.enqueue(Wait(900)).await.unwrap().id;
    tokio::time::sleep(MOMENT.into()).await;
    assert_eq!(view(&engine, staying).await.state, State::Running);
    engine.enqueue_all([Task, Task]).await.into_iter().for_each(|job| drop(job.unwrap()));
    log.until("started", 2).await;
    assert_eq!(view(&engine, staying).await.state, State::Suspended);
    log.push("go");
    ended(&engine, staying).await;

    let staying = engine.enqueue(Wait(900)).await.unwrap().id;
    tokio::time::sleep(MOMENT.into()).await;
    worker.stop().await;
    assert_eq!(view(&engine, staying).await.state, State::Suspended, "at a shutdown");
}

#[tokio::test(start_paused = true)]
async fn short_waits_never_add_up_to_a_timeout_and_a_step_has_its_own() {
    async fn poll(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.state().push("top");
        for round in 0..30 {
            ctx.sleep(format!("{round}"), Span::from_millis(500)).await?;
        }
        let brief = StepOptions::new().max_attempts(1).timeout(Span::from_secs(1));
        let error = ctx
            .step_with("hangs", brief, |_| std::future::pending::<Result<(), _>>())
            .await
            .unwrap_err();
        ctx.state().step(format!("{error} {}", error.may_have_had_effect())).await
    }
    let (engine, log) = (paused_engine().await, Log::default());
    let job = engine.enqueue(Task).timeout(Span::from_secs(5)).max_attempts(1).await.unwrap();
    engine.worker(log.clone()).handle(poll).drain(true).run().await.unwrap();
    job.result().await.unwrap();
    assert_eq!(
        log.entries(),
        ["top", "its step \"hangs\" failed after 1 attempt: it timed out after 1s true"]
    );
}

/// An engine in memory, on Tokio's clock.
async fn paused_engine() -> Engine {
    struct Paused(tokio::time::Instant);
    impl fenceflow::Clock for Paused {
        fn now(&self) -> fenceflow::Timestamp {
            fenceflow::Timestamp::from_millis(1_893_456_000_000) + self.0.elapsed()
        }
    }
    let builder = Engine::builder().clock(std::sync::Arc::new(Paused(tokio::time::Instant::now())));
    let backend = std::sync::Arc::new(fenceflow::testing::MemoryBackend::new("default"));
    builder.on_current_runtime().open(backend).await.unwrap()
}
