//! Version markers, undos, restarts, child flows and errors, as a handler uses them.

use crate::support::*;
use anyhow::Context as _;
use fenceflow::{Backoff, Effect, ErrorSort, Options, Signal, StepOptions};

#[derive(serde::Serialize, serde::Deserialize)]
struct Item(u32);

impl Signal for Item {
    const NAME: &'static str = "item";
}

async fn monthly(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
    let log = ctx.state();
    for month in 0..4 {
        assert_eq!(ctx.child(format!("child {month}"), Double(month)).await?, 2 * month);
        if log.count("careless") > 0 || log.count("careful") > 0 && ctx.patched("fee").await? {
            ctx.run(format!("fee {month}"), || log.step(format!("fee {month}"))).await?;
        }
        ctx.wait_for_signal_as::<()>(format!("month {month}"), "next", DAY).await?;
    }
    Ok(())
}

#[test]
fn the_kit_says_what_new_code_would_run_anew_in_an_execution_from_a_real_store() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let id = engine.enqueue(Task).await.unwrap().id;
        let work = async |signals| {
            for _ in 0..signals {
                assert_ne!(
                    engine.send_signal(id, "next", ()).await.unwrap().outcome,
                    Delivery::NotEligible
                );
            }
            engine
                .worker(log.clone())
                .handle(monthly)
                .handle(double)
                .drain(true)
                .run()
                .await
                .unwrap();
            serde_json::to_string(&engine.save(id).await.unwrap()).unwrap()
        };
        let anew = async |saved: &str, code| {
            let (kit, log) = kit(|worker| worker.handle(monthly).handle(double)).await;
            log.push(code);
            let rehearsal = kit.rehearse(&serde_json::from_str(saved).unwrap()).await.unwrap();
            assert_eq!(
                rehearsal.execution.state,
                State::Suspended,
                "{:?}",
                rehearsal.execution.error
            );
            rehearsal.anew
        };
        let saved = work(1).await;
        assert_eq!(anew(&saved, "careless").await, ["fee 0", "fee 1"]);
        assert_eq!(anew(&saved, "careful").await, [""; 0]);
        let changed = async |ctx: Context<Log>, _: Task| ctx.sleep("child 0", DAY).await;
        let (other, _) = kit(|worker| worker.handle(changed)).await;
        let broken = other.rehearse(&serde_json::from_str(&saved).unwrap()).await;
        assert_refused(broken, ErrorClass::State, "is stored as a child");
        log.push("careful");
        assert_eq!(anew(&work(1).await, "careful").await, [""; 0]);
        work(2).await;
        assert_eq!(log.entries(), ["careful", "fee 2", "fee 3"]);
    });
}

#[test]
fn an_entity_takes_typed_signals_across_restarts_and_is_undone_by_a_cancel() {
    job!(Cart(u32) => ());
    job!(Refund(u32) => ());
    async fn cart(ctx: Context<Log>, Cart(mut total): Cart) -> Result<(), JobError> {
        for turn in 0..2 {
            ctx.publish(total).await?;
            ctx.undo(format!("refund {turn}"), Refund(total)).await?;
            total += ctx.receive::<Item>(format!("item {turn}"), Bound::NONE).await?.unwrap().0;
        }
        ctx.start_over(Cart(total)).await
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        assert_eq!(engine.find::<Cart>("ada").await.unwrap(), None);
        for price in 1..=5 {
            let sent =
                engine.send_or_start(Cart(0).with(Options::new().unique("ada")), Item(price));
            assert_eq!(sent.await.unwrap().created, price == 1);
        }
        let worker = || {
            let refund = async |ctx: Context<Log>, Refund(total)| ctx.state().step(total).await;
            engine.worker(log.clone()).handle(cart).handle(refund).drain(true).run()
        };
        worker().await.unwrap();
        let found = engine.find::<Cart>("ada").await.unwrap().unwrap();
        assert_eq!((found.restarts, engine.published(found.id).await.unwrap()), (2, Some(15)));
        assert_eq!(
            engine.cancel_execution(ActArgs::new(found.id)).await.unwrap().state,
            State::Cancelled
        );
        worker().await.unwrap();
        assert_eq!(log.entries(), ["15", "10"]);
    });
}

#[test]
fn a_handler_reads_its_child_flow_and_goes_another_way_when_its_saga_is_compensated() {
    job!(Order => String);
    async fn order(ctx: Context<()>, _: Order) -> Result<String, JobError> {
        let flow = ctx.engine().flow().member("a", Double(1)).member("b", Double(2)).after(["a"]);
        let b: u32 = ctx.child_flow("flow", flow).await?.result("b").await?;
        let saga = ctx.engine().saga().step("pay", Double(3)).undo(Double(4)).step("ship", Task);
        let error = ctx.child_saga("saga", saga).await.unwrap_err();
        ctx.enqueue("mail", Double(5)).await?;
        ctx.sleep("nap", MOMENT).await?;
        Ok(format!("{b}; {error}"))
    }
    on_each_store(async |store| {
        let job = store.engine.enqueue(Order).await.unwrap();
        let ship = async |_, _: Task| Err(JobError::permanent("no stock"));
        let worker = store.engine.worker(()).handle(order).handle(double).handle(ship);
        worker.concurrency(1).drain(true).run().await.unwrap();
        let expected =
            "4; its saga \"saga\" ended compensated: step \"ship\" ended failed: no stock";
        assert_eq!((&*job.result().await.unwrap(), all(&store.engine).await.len()), (expected, 7));
    });
}

#[tokio::test]
async fn a_steps_key_outlasts_attempts_and_a_replay_and_a_mutating_doubt_goes_to_a_person() {
    async fn pay(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let (log, twice) =
            (ctx.state(), StepOptions::new().max_attempts(2).backoff(Backoff::fixed(DAY)));
        ctx.step_with("card", twice, |attempt| async move {
            log.push(attempt.key);
            bank(log)
        })
        .await
    }
    fn bank(log: &Log) -> Result<(), JobError> {
        if log.count("mended") == 0 { Err("no reply".into()) } else { Ok(()) }
    }
    let (kit, log) = kit(|worker| worker.handle(pay)).await;
    let engine = kit.engine();
    let (plain, mutating) = (
        engine.enqueue(Task).await.unwrap().id,
        engine.enqueue(Task).effect(Effect::Mutating).await.unwrap().id,
    );
    kit.advance(Span::from_days(9)).await.unwrap();
    assert_error(&view(engine, plain).await, State::Failed, "failed after 2 attempts: no reply");
    assert_error(&view(engine, mutating).await, State::NeedsRepair, "no reply");
    log.push("mended");
    assert_eq!(
        engine.replay_execution(ReplayArgs::new(plain)).await.unwrap().outcome,
        Effected::Applied
    );
    kit.run().await.unwrap();
    assert_eq!(view(engine, plain).await.state, State::Completed);
    assert_eq!(
        (log.count(&format!("{plain}.0:card")), log.count(&format!("{mutating}.0:card"))),
        (3, 1)
    );
}

#[tokio::test]
async fn a_fallback_outside_steps_that_fails_does_not_bring_its_child_back() {
    job!(Card => ());
    async fn order(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        if ctx.child("card", Card).await.is_err() { Err("no reply".into()) } else { Ok(()) }
    }
    let declined = async |ctx: Context<Log>, _: Card| {
        ctx.state().step("card").await.and(Err(JobError::permanent("declined")))
    };
    let (kit, log) = kit(|worker| worker.handle(order).handle(declined)).await;
    kit.engine().enqueue(Task).max_attempts(1).await.unwrap();
    kit.run().await.unwrap();
    let replayed = kit
        .engine()
        .bulk(BulkArgs::new(BulkAction::Replay, Filter::new().dead(true)))
        .await
        .unwrap();
    kit.run().await.unwrap();
    assert_eq!((replayed.applied, replayed.passed_over, log.count("card")), (1, 1, 1));
}

#[tokio::test]
async fn each_misuse_is_named_and_writes_nothing() {
    job!(Misuse(String) => ());
    async fn misuse(ctx: Context<Log>, Misuse(how): Misuse) -> Result<(), JobError> {
        match &*how {
            "version marker \"m\" is inside a step" => {
                ctx.run("s", || ctx.patched("m")).await.map(drop)
            }
            "starting over is inside a step" => {
                ctx.run("s", || ctx.start_over(Misuse(how.clone()))).await
            }
            "as one of kind \"Task\"" => ctx.start_over(Task).await,
            "published state" => ctx.publish("x".repeat(70_000)).await,
            "max_attempts" => {
                ctx.step_with("s", StepOptions::new().max_attempts(0), |_| ctx.state().step("ran"))
                    .await
            }
            "0 sides" => ctx.race_all("r", (0..0).map(|_| ctx.sleep("s", DAY))).await.map(drop),
            _ => ctx.undo("u", Task.with(Options::new().unique("u"))).await,
        }
    }
    let (kit, log) = kit(|worker| worker.handle(misuse)).await;
    for how in [
        "version marker \"m\" is inside a step",
        "starting over is inside a step",
        "as one of kind \"Task\"",
        "published state",
        "max_attempts",
        "0 sides",
        "an undo takes no key",
    ] {
        let id = kit.engine().enqueue(Misuse(how.into())).await.unwrap().id;
        kit.run().await.unwrap();
        let view = view(kit.engine(), id).await;
        assert_error(&view, State::Failed, how);
        assert_eq!(
            (view.published, view.restarts, kit.engine().save(id).await.unwrap().steps),
            (None, 0, vec![])
        );
    }
    assert_eq!(log.entries(), [""; 0]);
}

#[test]
fn an_error_keeps_its_sort_through_anyhow_and_its_source_and_causes() {
    fn helper(error: JobError) -> anyhow::Result<()> {
        Err(error)?
    }
    let permanent = || JobError::permanent("declined").retry_after(DAY);
    assert_eq!(JobError::from(helper(permanent()).unwrap_err()), permanent());
    let back =
        JobError::from(helper(permanent()).context("the card").context("the order").unwrap_err());
    assert_eq!(
        (back.sort(), &*back.to_string()),
        (ErrorSort::Permanent, "the order: the card: declined")
    );
    assert_eq!(
        JobError::from(helper(JobError::snooze(DAY)).unwrap_err()).sort(),
        ErrorSort::Snooze(DAY)
    );

    let parse = || "x".parse::<u32>();
    for error in
        [JobError::from(parse().unwrap_err()), parse().context("the amount").unwrap_err().into()]
    {
        let error = JobError::from(helper(error.with_sort(ErrorSort::Permanent)).unwrap_err());
        assert_eq!(
            (error.sort(), error.downcast_ref()),
            (ErrorSort::Permanent, parse().err().as_ref())
        );
    }
}

#[tokio::test]
async fn an_attempt_that_is_cut_short_counts_in_doubt_and_a_mutating_doubt_cannot_be_caught() {
    job!(Pay(bool) => String);
    async fn pay(ctx: Context<Log>, Pay(panics): Pay) -> Result<String, JobError> {
        let (log, once) = (ctx.state(), StepOptions::new().max_attempts(1));
        let charge = ctx.step_with("card", once, |_| async {
            log.push("card");
            match log.count("card") % 2 {
                1 => Err::<(), _>(JobError::snooze(DAY)),
                _ if panics => panic!("the worker dies"),
                _ => Err("no reply".into()),
            }
        });
        let error = charge.await.unwrap_err();
        ctx.sleep("nap", DAY).await?;
        Ok(format!("{} {error}", error.may_have_had_effect()))
    }
    let (kit, log) = kit(|worker| worker.handle(pay)).await;
    let job = kit.engine().enqueue(Pay(true)).await.unwrap();
    kit.advance(Span::from_days(9)).await.unwrap();
    let told = job.result().await.unwrap();
    assert!(told.starts_with("true") && told.ends_with("was cut short"), "{told}");
    let id = kit.engine().enqueue(Pay(false)).effect(Effect::Mutating).await.unwrap().id;
    kit.advance(Span::from_days(9)).await.unwrap();
    assert_eq!((view(kit.engine(), id).await.state, log.count("card")), (State::NeedsRepair, 4));
}

#[tokio::test]
async fn a_steps_doubt_outlasts_its_way_up_through_another_step() {
    job!(Pay => bool);
    async fn pay(ctx: Context<Log>, _: Pay) -> Result<bool, JobError> {
        let once = StepOptions::new().max_attempts(1);
        let card = || ctx.step_with("card", once, |_| async { Err::<(), _>("no reply".into()) });
        Ok(ctx.run("checkout", card).await.unwrap_err().may_have_had_effect())
    }
    let (kit, _) = kit(|worker| worker.handle(pay)).await;
    let job = kit.engine().enqueue(Pay).await.unwrap();
    kit.advance(DAY).await.unwrap();
    assert!(job.result().await.unwrap());
}
