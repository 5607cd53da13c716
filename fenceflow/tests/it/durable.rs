//! Steps, sleeps, signals and children.

use crate::support::*;
use fenceflow::Winner;
use futures_util::future::try_join_all;

#[test]
fn steps_sleeps_signals_and_children_resume_on_another_worker_with_one_slot() {
    job!(Order => u32);
    async fn order(ctx: Context<Log>, _: Order) -> Result<u32, JobError> {
        ctx.step("first", || ctx.state().step("first")).await?;
        ctx.sleep("pause", MOMENT).await?;
        let number = ctx.wait_for_signal("number", Bound::NONE).await?.ok_or("no number")?;
        let doubled = ctx.child("double", Double(number)).await?;
        ctx.step("last", || ctx.state().step("last")).await?;
        Ok(doubled)
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let work = |engine: &Engine| {
            engine.worker(log.clone()).handle(order).handle(double).concurrency(1).drain(true).run()
        };
        let job = engine.enqueue(Order).await.unwrap();
        work(engine).await.unwrap();
        assert_eq!(view(engine, job.id).await.waits_for, Some(WaitReason::Signal));
        let sent = engine.send_signal(job.id, "number", 21).await.unwrap();
        assert_eq!(sent.outcome, Delivery::Delivered);
        work(&store.connect().await).await.unwrap();
        let view = view(engine, job.id).await;
        assert_eq!((view.attempt, view.result.unwrap()), (1, "42".into()));
        assert_eq!(log.entries(), ["first", "last"]);
    });
}

#[test]
fn a_handler_fans_out_to_many_children_and_joins_them() {
    job!(Sum(u32) => u32);
    async fn sum(ctx: Context<()>, Sum(count): Sum) -> Result<u32, JobError> {
        let children = (1..=count).map(|number| ctx.child(number.to_string(), Double(number)));
        Ok(try_join_all(children).await?.into_iter().sum())
    }
    on_each_store(async |store| {
        let job = store.engine.enqueue(Sum(40)).await.unwrap();
        store.engine.worker(()).handle(sum).handle(double).drain(true).run().await.unwrap();
        assert_eq!(all(&store.engine).await.len(), 41);
        assert_eq!(job.result().await, Ok(40 * 41));
    });
}

#[tokio::test]
async fn a_retry_skips_the_steps_that_succeeded_and_repeats_the_one_that_failed() {
    async fn two(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.step("a", || ctx.state().step("a")).await?;
        let flaky = async || {
            ctx.state().push("b");
            if ctx.attempt() < 3 { Err("not yet") } else { Ok(()) }
        };
        ctx.step("b", flaky).await
    }
    let (kit, log) = kit(|worker| worker.handle(two)).await;
    kit.engine().enqueue(Task).await.unwrap();
    kit.advance(DAY).await.unwrap();
    assert_eq!(log.entries(), ["a", "b", "b", "b"]);
}

#[tokio::test]
async fn early_signals_are_kept_in_order_and_a_wait_without_one_times_out() {
    job!(Collect => Vec<Option<u32>>);
    async fn collect(ctx: Context<Log>, _: Collect) -> Result<Vec<Option<u32>>, JobError> {
        let mut got = Vec::new();
        for turn in 0..3 {
            got.push(ctx.wait_for_signal_as(format!("turn {turn}"), "number", DAY).await?);
        }
        Ok(got)
    }
    let (kit, _) = kit(|worker| worker.handle(collect)).await;
    let job = kit.engine().enqueue(Collect).await.unwrap();
    for (number, key, outcome) in
        [(7, "a", Delivery::Buffered), (8, "a", Delivery::Duplicate), (9, "b", Delivery::Buffered)]
    {
        let sent = kit.engine().send_signal(job.id, "number", number).key(key).await.unwrap();
        assert_eq!(sent.outcome, outcome);
    }
    kit.advance(DAY).await.unwrap();
    assert_eq!(view(kit.engine(), job.id).await.result.unwrap(), "[7,9,null]");
}

#[tokio::test]
async fn a_broken_rule_of_steps_fails_the_job_for_good_and_cannot_be_caught() {
    job!(Misuse(String) => ());
    async fn misuse(ctx: Context<Log>, Misuse(how): Misuse) -> Result<(), JobError> {
        let nothing = async || Ok::<_, JobError>(());
        match how.as_str() {
            "twice" => {
                ctx.step("a", nothing).await?;
                drop(ctx.sleep("a", DAY).await);
            }
            "nested" => drop(ctx.step("outer", || ctx.sleep("inner", DAY)).await),
            _ => ctx.step("", || ctx.state().step("unnamed")).await?,
        }
        ctx.state().step("went on").await
    }
    let (kit, log) = kit(|worker| worker.handle(misuse)).await;
    for (how, text) in [
        ("twice", r#""a" is used twice"#),
        ("nested", r#""inner" waits inside a step"#),
        ("unnamed", "step name is empty"),
    ] {
        let job = kit.engine().enqueue(Misuse(how.into())).await.unwrap();
        kit.run().await.unwrap();
        assert_error(&view(kit.engine(), job.id).await, State::Failed, text);
    }
    assert_eq!(log.entries(), [""; 0]);
}

#[tokio::test]
async fn joined_waits_run_side_by_side_and_a_step_in_flight_finishes_first() {
    async fn joined(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let slow = async || {
            ctx.state().push("began");
            tokio::time::sleep(MOMENT.into()).await;
            ctx.state().step("finished").await
        };
        let (short, long) = (ctx.sleep("short", DAY), ctx.sleep("long", Span::from_days(2)));
        tokio::try_join!(short, long, ctx.step("slow", slow))?;
        ctx.state().step(ctx.engine().now()).await
    }
    let (kit, log) = kit(|worker| worker.handle(joined)).await;
    kit.engine().enqueue(Task).await.unwrap();
    kit.run().await.unwrap();
    assert_eq!(log.entries(), ["began", "finished"]);
    kit.advance(Span::from_days(9)).await.unwrap();
    assert_eq!(log.entries(), ["began", "finished", "2030-01-03T00:00:00Z"]);
}

#[tokio::test]
async fn a_select_of_waits_wakes_for_whichever_comes() {
    async fn either(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        tokio::select! {
            _ = ctx.wait_for_signal::<()>("paid", Bound::NONE) => ctx.state().step("paid").await,
            _ = ctx.sleep("patience", DAY) => ctx.state().step("late").await,
        }
    }
    let (kit, log) = kit(|worker| worker.handle(either)).await;
    let paid = kit.engine().enqueue_all([Task, Task]).await.remove(0).unwrap();
    kit.run().await.unwrap();
    let _ = kit.engine().send_signal(paid.id, "paid", ()).await.unwrap();
    kit.advance(DAY).await.unwrap();
    assert_eq!(log.entries(), ["paid", "late"]);
}

#[tokio::test]
async fn a_race_keeps_its_winner_when_a_later_run_finds_both_sides_done() {
    job!(Offer => bool);
    async fn offer(ctx: Context<Log>, _: Offer) -> Result<bool, JobError> {
        let paid = ctx.wait_for_signal::<()>("paid", Bound::NONE);
        let winner = ctx.race("in time", paid, ctx.sleep("patience", DAY)).await?;
        ctx.sleep("a week", Span::from_days(7)).await?;
        Ok(matches!(winner, Winner::First(_)))
    }
    let (kit, _) = kit(|worker| worker.handle(offer)).await;
    let early = kit.engine().enqueue(Offer).await.unwrap();
    let late = kit.engine().enqueue(Offer).await.unwrap();
    kit.run().await.unwrap();
    for job in [&early, &late] {
        let _ = kit.engine().send_signal(job.id, "paid", ()).await.unwrap();
        kit.advance(Span::from_days(2)).await.unwrap();
    }
    kit.advance(Span::from_days(7)).await.unwrap();
    assert_eq!((early.result().await, late.result().await), (Ok(true), Ok(false)));
}

#[tokio::test]
async fn the_loser_of_a_race_consumes_no_signal() {
    job!(Listen => Vec<Option<u8>>);
    async fn listen(ctx: Context<Log>, _: Listen) -> Result<Vec<Option<u8>>, JobError> {
        let wait = |step, signal| ctx.wait_for_signal_as::<u8>(step, signal, DAY);
        let inner = ctx.race("inner", wait("never", "never"), wait("a1", "a"));
        ctx.race("outer", inner, wait("b1", "b")).await?;
        ctx.race("late", ctx.sleep("nap", MOMENT), wait("c1", "c")).await?;
        Ok(vec![wait("a2", "a").await?, wait("b2", "b").await?, wait("c2", "c").await?])
    }
    let (kit, _) = kit(|worker| worker.handle(listen)).await;
    let job = kit.engine().enqueue(Listen).await.unwrap();
    for (name, number) in [("a", 1), ("a", 2), ("b", 3), ("b", 4)] {
        let _ = kit.engine().send_signal(job.id, name, number).await.unwrap();
    }
    kit.advance(MOMENT).await.unwrap();
    let _ = kit.engine().send_signal(job.id, "c", 5).await.unwrap();
    kit.advance(Span::from_days(3)).await.unwrap();
    assert_eq!(job.result().await, Ok(vec![Some(2), Some(3), Some(5)]));
}

#[tokio::test]
async fn a_run_that_ends_before_its_races_winner_is_stored_loses_no_signal() {
    job!(Listen => Vec<Option<u8>>);
    async fn listen(ctx: Context<Log>, _: Listen) -> Result<Vec<Option<u8>>, JobError> {
        let wait = |step, signal| ctx.wait_for_signal_as::<u8>(step, signal, DAY);
        let dying = async {
            let signal = wait("b1", "b").await?;
            assert!(ctx.attempt() > 1, "the run dies with the signal in its hands");
            Ok(signal)
        };
        let inner = ctx.race("inner", ctx.sleep("nap", MOMENT), dying);
        let won = match ctx.race("outer", wait("a1", "a"), inner).await? {
            Winner::Second(Winner::Second(signal)) => signal,
            _ => None,
        };
        Ok(vec![won, wait("a2", "a").await?])
    }
    let (kit, _) = kit(|worker| worker.handle(listen)).await;
    let job = kit.engine().enqueue(Listen).backoff(Backoff::fixed(DAY)).await.unwrap();
    let _ = kit.engine().send_signal(job.id, "b", 1).await.unwrap();
    kit.run().await.unwrap();
    // By the next run, every other side has its outcome too.
    let _ = kit.engine().send_signal(job.id, "a", 2).await.unwrap();
    kit.advance(Span::from_days(3)).await.unwrap();
    assert_eq!(job.result().await, Ok(vec![Some(1), Some(2)]));
}

#[tokio::test]
async fn a_failed_child_fails_its_parent_and_a_cancelled_parent_cancels_its_child() {
    job!(Parent => ());
    let parent = async |ctx: Context<Log>, Parent| {
        ctx.child("helper", Task.with(Options::new().delay(DAY))).await
    };
    let child = async |_, Task| Err(JobError::permanent("no ink"));
    let (kit, _) = kit(|worker| worker.handle(parent).handle(child)).await;
    let engine = kit.engine();
    let failed = engine.enqueue(Parent).await.unwrap().id;
    let mutating = engine.enqueue(Parent).effect(Effect::Mutating).await.unwrap().id;
    let cancelled = engine.enqueue(Parent).await.unwrap().id;
    kit.run().await.unwrap();
    let _ = engine.cancel_execution(ActArgs::new(cancelled)).await.unwrap();
    kit.advance(DAY).await.unwrap();
    let text = r#"its child "helper" ended failed: no ink"#;
    assert_error(&view(engine, failed).await, State::Failed, text);
    assert_error(&view(engine, mutating).await, State::NeedsRepair, text);
    let child = all(engine).await.into_iter().find(|job| job.parent == Some(cancelled)).unwrap();
    assert_eq!(child.state, State::Cancelled);
}
