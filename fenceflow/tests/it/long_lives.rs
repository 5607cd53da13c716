//! Work that goes on for years.

use crate::support::*;

const MONTH: Span = Span::from_days(30);

#[tokio::test]
async fn passing_errors_never_end_a_monthly_loop_but_a_lasting_one_does() {
    async fn bill(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        for month in 0..30 {
            let charge = || async {
                let is_new = ctx.state().count(&month.to_string()) == 0;
                ctx.state().push(month);
                if is_new || month == 25 { Err("503") } else { Ok(()) }
            };
            ctx.step(format!("charge {month}"), charge).await?;
            ctx.sleep(format!("month {month}"), MONTH).await?;
        }
        Ok(())
    }
    let (kit, log) = kit(|worker| worker.handle(bill)).await;
    let id = kit.engine().enqueue(Task).max_attempts(3).await.unwrap().id;
    kit.advance(Span::from_days(1000)).await.unwrap();
    assert_eq!((log.count("24"), log.count("25"), log.count("26")), (2, 3, 0));
    assert_eq!(view(kit.engine(), id).await.reason, Some(EndReason::AttemptsExhausted));
}

#[test]
fn a_unique_job_enqueues_its_successor_from_its_own_task_or_from_another() {
    job!(Poll(u32) => ());
    async fn poll(ctx: Context<(Engine, Log)>, Poll(round): Poll) -> Result<(), JobError> {
        let (own, log) = ctx.state();
        let next =
            Poll(round + 1).with(Options::new().unique("feed").backoff(Backoff::fixed(Span::ZERO)));
        let engine = ctx.engine().clone();
        match round {
            0 => drop(own.enqueue(next).await?),
            1 => drop(tokio::spawn(async move { engine.enqueue(next).await }).await??),
            2 => drop(engine.enqueue_all([next]).await.remove(0)?),
            _ => {}
        }
        log.push(round);
        if round == 1 && ctx.attempt() == 1 { Err("once more".into()) } else { Ok(()) }
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        engine.enqueue(Poll(0)).unique("feed").await.unwrap();
        engine
            .worker((store.connect().await, log.clone()))
            .handle(poll)
            .drain(true)
            .run()
            .await
            .unwrap();
        assert_eq!(log.entries(), ["0", "1", "1", "2", "3"]);
    });
}

#[tokio::test]
async fn keys_lapse_on_the_kit_as_in_production_while_results_stay() {
    let (kit, _) = kit(|worker| worker.handle(double)).await;
    let engine = kit.engine();
    let submit = async || {
        let job = engine.enqueue(Double(2)).key("k").await.unwrap();
        let flow = engine.flow().key("k").member("a", Double(1)).await.unwrap();
        let saga = engine.saga().key("k").step("a", Double(1)).await.unwrap();
        ([job.created, flow.created, saga.created], job, flow)
    };
    let (_, first, flow) = submit().await;
    kit.advance(Span::from_millis(DAY.as_millis() - 1)).await.unwrap();
    let (created, repeat, _) = submit().await;
    assert_eq!((created, repeat.state), ([false; 3], Some(State::Completed)));
    kit.advance(MOMENT).await.unwrap();
    assert_eq!(submit().await.0, [true; 3]);
    assert_eq!(first.result().await, Ok(4));

    let deleted = engine.delete_flow(FlowActArgs::new(flow.id)).await.unwrap();
    assert_eq!((deleted.outcome, submit().await.0), (Effected::Applied, [false; 3]));
    engine.configure().retention(Bound::NONE).await.unwrap();
    kit.advance(MONTH).await.unwrap();
    assert_eq!(submit().await.0, [false; 3]);
}
