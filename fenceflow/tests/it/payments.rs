//! Children that charge, and the replays that must not charge again.

use crate::support::*;

job!(Card => ());
job!(Invoice => ());

/// Is declined until the test logs `mended`.
async fn card(ctx: Context<Log>, _: Card) -> Result<(), JobError> {
    if ctx.state().count("mended") == 0 {
        return Err(JobError::permanent("declined"));
    }
    ctx.state().step("card").await
}

async fn invoice(ctx: Context<Log>, _: Invoice) -> Result<(), JobError> {
    ctx.state().step("invoice").await
}

/// Runs a checkout, mends the card and replays the dead letters or the checkout. Gives what was logged since it began.
async fn replayed<F>(checkout: fn(Context<Log>, Task) -> F, in_bulk: bool) -> String
where
    F: Future<Output = Result<(), JobError>> + Send + 'static,
{
    let (kit, log) = kit(|worker| worker.handle(checkout).handle(card).handle(invoice)).await;
    let id = kit.engine().enqueue(Task).max_attempts(1).await.unwrap().id;
    kit.run().await.unwrap();
    log.push("mended");
    if in_bulk {
        let replay = BulkArgs::new(BulkAction::Replay, Filter::new().dead(true));
        assert_eq!(kit.engine().bulk(replay).await.unwrap().refused, []);
    } else {
        let act = kit.engine().replay_execution(ReplayArgs::new(id)).await.unwrap();
        assert_eq!(act.outcome, Effected::Applied);
    }
    kit.run().await.unwrap();
    format!("{} {}", log.entries().join(" "), view(kit.engine(), id).await.state)
}

#[tokio::test]
async fn a_card_is_not_charged_after_a_fallback() {
    async fn by_child(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        match ctx.spawn("card", Card).await?.result().await {
            Err(_) => ctx.child("invoice", Invoice).await,
            paid => paid,
        }
    }
    async fn by_step_in_doubt(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let Err(declined) = ctx.child("card", Card).await else { return Ok(()) };
        let invoice = || async {
            ctx.state().push("invoice");
            if ctx.state().count("mended") == 0 { Err("no reply") } else { Ok(()) }
        };
        ctx.step("invoice", invoice).await.map_err(|_| declined)
    }
    assert_eq!(replayed(by_child, true).await, "invoice mended completed");
    for in_bulk in [false, true] {
        assert_eq!(replayed(by_step_in_doubt, in_bulk).await, "invoice mended invoice completed");
    }
}

#[tokio::test]
async fn a_card_whose_failure_ended_its_parent_is_charged_once_by_either_replay() {
    async fn apologetic(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let Err(error) = ctx.child("card", Card).await else { return Ok(()) };
        ctx.step("apology", || ctx.state().step("sorry")).await?;
        Err(JobError::permanent(format_args!("no payment: {error}")))
    }
    async fn both(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let (first, second) = (ctx.spawn("1", Card).await?, ctx.spawn("2", Card).await?);
        first.result().await.map_err(|_| JobError::permanent("no payment"))?;
        second.result().await
    }
    for in_bulk in [false, true] {
        assert_eq!(replayed(apologetic, in_bulk).await, "sorry mended card completed");
        assert_eq!(replayed(both, in_bulk).await, "mended card card completed");
    }
}

#[tokio::test]
async fn a_card_that_lost_a_race_is_not_charged_by_a_bulk_replay() {
    async fn impatient(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let card = ctx.child("card", Card.with(Options::new().delay(DAY)));
        ctx.race("in time", card, ctx.sleep("patience", MOMENT)).await?;
        ctx.child("invoice", Invoice).await?;
        ctx.sleep("rest", Span::from_days(9)).await
    }
    let (kit, _) = kit(|worker| worker.handle(impatient).handle(card).handle(invoice)).await;
    kit.engine().enqueue(Task).await.unwrap();
    kit.advance(Span::from_days(2)).await.unwrap();
    let done = kit.engine().bulk(BulkArgs::new(BulkAction::Replay, Filter::new())).await.unwrap();
    assert_eq!((done.applied, done.passed_over), (0, 1));
}

#[tokio::test]
async fn usage_counts_once_for_each_time_that_it_is_spent() {
    async fn spend(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let again =
            |until| if ctx.attempt() < until { Err(JobError::retryable("503")) } else { Ok(()) };
        ctx.report_usage("call", "outside", 1).await?;
        let call = || async {
            ctx.report_usage("call", "inside", 1).await?;
            again(3)
        };
        ctx.step("call", call).await?;
        ctx.report_usage("call", "after", 1).await?;
        ctx.sleep("rest", MOMENT).await?;
        again(5)
    }
    let (kit, _) = kit(|worker| worker.handle(spend)).await;
    kit.engine().enqueue(Task).budget("llm").await.unwrap();
    kit.advance(DAY).await.unwrap();
    let used = kit.engine().get_budget(NameArgs::new("llm")).await.unwrap().dimensions;
    let used = Vec::from_iter(used.iter().map(|it| (it.name.as_str(), it.used)));
    assert_eq!(used, [("after", 1), ("inside", 3), ("outside", 5)]);
}
