//! Using what was saved, and running a sample's work to its end.

use super::{Desk, HOUR, Tickets, Work};
use crate::support::*;
use fenceflow::{FlowId, Result};

pub(super) async fn tickets(desk: &Desk, work: &Work, tickets: Tickets) -> Result<()> {
    let engine = &desk.engine;
    let all_events = engine.read_feed(FeedArgs::new()).await?.events;
    let rest = engine.read_feed(FeedArgs::new().after(tickets.feed)).await?.events;
    assert_eq!(rest[0], all_events[1]);
    let rest = engine.read_history(HistoryArgs::new(work.keyed).cursor(tickets.history)).await?;
    assert_eq!((rest.events[0].sequence, rest.coverage), (2, Coverage::Complete));
    let rest = engine.list_executions(ListArgs::new().cursor(tickets.list)).await?;
    assert_eq!(rest.items[0], all(engine).await[1]);

    assert_eq!(desk.claim("running").await, []);
    engine.renew(RenewArgs::new(&tickets.handle)).await?;
    desk.complete(&tickets.handle).await;
    desk.complete(&desk.take("running").await.handle).await;

    let stale = engine.complete(CompleteArgs::new(tickets.stale_handle)).await;
    assert_refused(stale, ErrorClass::LeaseLost, "revoked");
    let reclaimed = engine.reclaim_execution(ReclaimArgs::new(tickets.grant, "heir")).await?;
    let ReclaimOutcome::Claimed(run) = reclaimed else { panic!("{reclaimed:?}") };
    assert_eq!((run.attempt, run.epoch.get()), (2, 3));
    desk.complete(&run.handle).await;
    Ok(())
}

pub(super) async fn work(desk: &Desk, work: &Work) -> Result<()> {
    let engine = &desk.engine;
    keys_and_limits_still_hold(desk, work).await?;
    resume_the_parent(desk, work).await?;
    for kind in ["undo hotel", "undo flight"] {
        let run = desk.take("saga").await;
        assert_eq!((run.kind.as_str(), &run.payload[..]), (kind, &b"7"[..]));
        desk.complete(&run.handle).await;
    }
    assert_eq!(engine.saga_ended(work.saga).await?.state, SagaState::Compensated);
    let _ = engine.repair_execution(RepairArgs::new(work.in_doubt, Resolution::Completed)).await?;
    engine.resume_lane(LaneArgs::new("paused")).await?;

    rest(desk).await?;
    for schedule in engine.list_schedules(PageArgs::new()).await?.items {
        assert_eq!(view(engine, schedule.last_execution.unwrap()).await.state, State::Completed);
    }
    let flow = engine.get_flow(GetFlowArgs::new(work.flow)).await?;
    let bad = flow.members.iter().filter(|member| member.state != State::Completed);
    assert_eq!(Vec::from_iter(bad.map(|member| &member.name)), ["c", "skipped"]);
    assert_eq!(engine.get_budget(NameArgs::new("ai")).await?.dimensions[0].used, 40);
    assert_eq!(engine.acquire_lock(LockArgs::new("lock", "next", HOUR)).await?.token.get(), 2);
    assert_sound(engine).await
}

/// Runs all that is unfinished to its end.
pub(super) async fn rest(desk: &Desk) -> Result<()> {
    let engine = &desk.engine;
    // Past every delay, rate and period.
    desk.clock.advance(DAY);
    while run_a_round(engine).await? {}
    for lane in engine.stats(StatsArgs::new()).await?.lanes {
        let mut unfinished = State::ALL.iter().filter(|state| !state.is_terminal());
        assert!(unfinished.all(|state| lane.count(*state) == 0), "{lane:?}");
    }
    Ok(())
}

pub(super) async fn assert_sound(engine: &Engine) -> Result<()> {
    let mut verify = VerifyArgs::new();
    loop {
        let verified = engine.verify(verify.clone()).await?;
        assert_eq!(verified.damage, []);
        let Some(next) = verified.next else { return Ok(()) };
        verify.cursor = Some(next);
    }
}

pub(super) async fn assert_chores_done(desk: &Desk, large_flow: FlowId) -> Result<()> {
    let large = desk.engine.get_flow(GetFlowArgs::new(large_flow)).await?;
    assert_eq!((large.state, large.ended), (FlowState::Completed, 501));
    assert_eq!(desk.engine.get_budget(NameArgs::new("noted")).await?.dimensions[0].used, 2);
    Ok(())
}

async fn keys_and_limits_still_hold(desk: &Desk, work: &Work) -> Result<()> {
    let (engine, job) = (&desk.engine, || EnqueueArgs::new("job"));
    assert_eq!(engine.enqueue(job()).key("once").await?.id, work.keyed);
    assert_eq!(engine.enqueue(job()).unique("alone").await?.id, work.keyed);
    assert!(!engine.enqueue(job()).key("gone").await?.created);
    assert_eq!(engine.flow().key("flow").member("a", job()).await?.id, work.flow);
    assert_eq!(engine.saga().key("saga").step("a", job()).await?.id, work.saga);
    let tagged = ListArgs::new().filter(Filter::new().tags([("user", "7")]));
    assert_eq!(engine.list_executions(tagged).await?.items[0].id, work.keyed);
    assert!(!engine.acquire_lock(LockArgs::new("lock", "next", HOUR)).await?.acquired);
    let all_events = engine.read_feed(FeedArgs::new()).await?.events;
    assert_eq!(engine.read_feed(FeedArgs::new().consumer("audit")).await?.events[0], all_events[1]);
    for lane in ["paused", "lane rate", "key rate", "ordered", "spent", "scheduled", "retrying"] {
        assert_eq!(desk.claim(lane).await, []);
    }
    let run = desk.take("keyed").await;
    assert_eq!(run.payload, &b"\0\xff"[..]);
    desk.complete(&run.handle).await;
    Ok(())
}

async fn resume_the_parent(desk: &Desk, work: &Work) -> Result<()> {
    let engine = &desk.engine;
    let repeat = engine.signal(SignalArgs::new(work.parent, "early").key("signal")).await?;
    assert_eq!(repeat.outcome, Delivery::Duplicate);
    desk.complete(&desk.take("child").await.handle).await;
    let redeemed = engine.redeem_waitpoint(RedeemArgs::new(&work.waitpoint)).await?;
    assert_eq!((redeemed.id, redeemed.outcome), (work.parent, Delivery::Delivered));
    let Claim { handle, attempt, .. } = &desk.take("parent").await;
    let step = engine.get_step(StepArgs::new(handle, "charge")).await?.result;
    let signal = engine.wait_for_signal(SignalWaitArgs::new(handle, "early")).await?.result;
    assert_eq!((*attempt, step, signal), (1, Some("paid".into()), Some("kept".into())));
    assert!(!engine.report_usage(UsageArgs::new(handle, "call", "tokens", 40)).await?.counted);
    desk.complete(handle).await;
    Ok(())
}

/// Completes all that can be claimed, and says whether there was any.
async fn run_a_round(engine: &Engine) -> Result<bool> {
    engine.tick(NoArgs::new()).await?;
    let mut runs = Vec::new();
    for LaneStats { lane, .. } in engine.stats(StatsArgs::new()).await?.lanes {
        runs.extend(engine.claim(ClaimArgs::new("w").lane(lane).max(1000)).await?.claims);
    }
    let batch = runs.iter().map(|run| CompleteArgs::new(&run.handle)).collect();
    engine.complete_batch(batch).await?.items.into_iter().try_for_each(|done| done.map(drop))?;
    Ok(!runs.is_empty())
}
