//! Filling a namespace with every kind of record, and with executions in every state.
//!
//! Each part has a lane of its own. [`finish`](super::finish) must go on reading the samples that were
//! made before, so add to this and change nothing.

use super::{Desk, HOUR, Tickets, Work, dying::Dying, sites::Site};
use crate::support::*;
use fenceflow::{FlowId, Request, Result, SagaId, backend::Change};
use std::sync::Arc;

/// Enough for a flow to be written in several commits.
const LARGE: usize = 501;

fn job(lane: &str) -> EnqueueArgs {
    EnqueueArgs::new("job").options(Options::new().lane(lane)).payload(r#"{"n":1}"#)
}

fn member(name: &str) -> Member {
    Member::new(name, "job").options(Options::new().lane(name))
}

pub(super) async fn work(desk: &Desk) -> Result<Work> {
    desk.engine.configure().retention(Bound::NONE).feed_retention(Bound::NONE).await?;
    let (keyed, in_doubt) = executions(desk).await?;
    ended_owners(desk).await?;
    undecided_race(desk).await?;
    tenants(desk).await?;
    settings(desk).await?;
    let (parent, waitpoint) = suspended_parent(desk).await?;
    let (flow, saga) = (flow(desk).await?, compensating_saga(desk).await?);
    Ok(Work { keyed, in_doubt, parent, waitpoint, flow, saga })
}

/// Gives the execution that has every option, and the one that needs repair.
async fn executions(desk: &Desk) -> Result<(ExecutionId, ExecutionId)> {
    let engine = &desk.engine;
    engine.enqueue(job("expired")).expires(MOMENT).await?;
    desk.clock.advance(MOMENT);
    engine.tick(NoArgs::new()).await?;

    let keyed = engine.enqueue(job("keyed").payload(&b"\0\xff"[..])).key("once").unique("alone");
    let keyed = keyed.tag("user", "7").require("gpu").max_attempts(3).max_reclaims(2).weight(2);
    let keyed =
        keyed.backoff(Backoff::fixed(HOUR)).timeout(Bound::NONE).lease(HOUR).retention(Span::MAX);
    let keyed = keyed.expires(Span::from_days(365)).await?.id;
    // More events than an execution's own row holds.
    for priority in 1..=8 {
        let _ = engine.change_priority(PriorityArgs::new(keyed, priority)).await?;
    }

    engine.enqueue(job("scheduled")).delay(HOUR).await?;
    for (lane, permanent) in [("retrying", false), ("failed", true)] {
        engine.enqueue(job(lane)).await?;
        engine
            .fail(
                FailArgs::new(desk.take(lane).await.handle).error("it broke").permanent(permanent),
            )
            .await?;
    }
    let audit = Audit::new().actor("grace").reason("a test");
    let cancelled = engine.enqueue(job("cancelled")).await?.id;
    let _ = engine.cancel_execution(ActArgs::new(cancelled).audit(audit.clone())).await?;
    let replayed = engine.enqueue(job("replayed")).await?.id;
    desk.complete(&desk.take("replayed").await.handle).await;
    let _ = engine.replay_execution(ReplayArgs::new(replayed).audit(audit.clone())).await?;
    let _ =
        engine.revoke_lease(RevokeArgs::new(desk.take("replayed").await.id).audit(audit)).await?;

    // Its key outlives it.
    let deleted = engine.enqueue(job("deleted")).key("gone").await?.id;
    desk.complete(&desk.take("deleted").await.handle).await;
    let _ = engine.delete_execution(ActArgs::new(deleted)).await?;

    engine.enqueue(job("in doubt")).effect(Effect::Mutating).await?;
    let run = desk.take("in doubt").await;
    engine.record_receipt(ReceiptArgs::new(&run.handle, "ch_1")).await?;
    engine.hand_back(HandleArgs::new(run.handle)).await?;
    Ok((keyed, run.id))
}

/// Flows and sagas that wait to be pruned, by the namespace's retention and by their own.
async fn ended_owners(desk: &Desk) -> Result<()> {
    for defaults in [Options::new(), Options::new().retention(Span::MAX)] {
        desk.engine.flow().defaults(defaults.clone()).member("one", job("ended")).await?;
        desk.engine.saga().defaults(defaults).step("one", job("ended")).await?;
        for _ in 0..2 {
            desk.complete(&desk.take("ended").await.handle).await;
        }
    }
    Ok(())
}

/// A race whose second side has had a signal, and waits for another.
async fn undecided_race(desk: &Desk) -> Result<()> {
    let id = desk.engine.enqueue(job("race")).await?.id;
    let _ = desk.engine.send_signal(id, "first", ()).await?;
    let race = async |ctx: Context<()>, _| {
        let wait = |name| ctx.wait_for_signal::<()>(name, HOUR);
        let both = async { wait("first").await.and(wait("second").await) };
        ctx.race("race", wait("other"), both).await.map(|_| Default::default())
    };
    desk.engine.worker(()).id("w").lane("race").handle_any(race).drain(true).run().await
}

/// All that is set by name, and work that waits for it.
async fn settings(desk: &Desk) -> Result<()> {
    let engine = &desk.engine;
    engine.pause_lane(LaneArgs::new("paused")).await?;
    engine.enqueue(job("paused")).await?;
    engine.schedule("hourly", job("hourly")).every(HOUR).overlap(Overlap::Skip).await?;
    engine
        .schedule("nightly", job("nightly"))
        .cron("0 2 * * *")
        .zone("Europe/Oslo")
        .catch_up(CatchUp::All)
        .await?;
    let _ = engine.acquire_lock(LockArgs::new("lock", "first", HOUR)).await?;
    let _ = engine.create_token(TokenArgs::new("reader", Role::Read)).await?;
    let worker =
        WorkerArgs::new("w", "1", HOUR).lanes(["keyed"]).kinds(["job"]).capabilities(["gpu"]);
    engine.report_worker(worker.concurrency(4)).await?;
    let first = engine.read_feed(FeedArgs::new().limit(1)).await?.cursor;
    engine.ack_consumer(AckArgs::new("audit", first)).await?;

    let hourly = Rate::new(1, HOUR);
    for limit in [
        LimitArgs::new(LimitTarget::lane("lane rate")).concurrency(5).rate(hourly),
        LimitArgs::new(LimitTarget::key("key rate")).rate(hourly),
        LimitArgs::new(LimitTarget::each_key("ordered")).ordered(true),
    ] {
        engine.set_limit(limit).await?;
    }
    let tokens = Dimension::new("tokens").soft(50).hard(100);
    engine.set_budget(BudgetArgs::new("spent").period(DAY).dimensions([tokens])).await?;
    for lane in ["lane rate", "key rate", "ordered", "spent"] {
        for _ in 0..2 {
            let job = engine.enqueue(job(lane));
            if lane == "spent" { job.budget(lane) } else { job.limit_key(lane) }.await?;
        }
        let handle = desk.take(lane).await.handle;
        if lane == "spent" {
            engine.report_usage(UsageArgs::new(&handle, "call", "tokens", 100)).await?;
        }
        if lane == "ordered" {
            engine.snooze(SnoozeArgs::new(handle, HOUR)).await?;
        } else {
            desk.complete(&handle).await;
        }
        assert_eq!(desk.claim(lane).await, []);
    }
    Ok(())
}

/// A run with every kind of step, output, usage and a buffered signal, which waits for `go`.
async fn suspended_parent(desk: &Desk) -> Result<(ExecutionId, WaitpointToken)> {
    let engine = &desk.engine;
    engine.set_budget(BudgetArgs::new("ai").dimensions([Dimension::new("tokens")])).await?;
    engine.enqueue(job("parent")).budget("ai").await?;
    let Claim { id, handle, .. } = &desk.take("parent").await;
    engine.record_step(RecordStepArgs::new(handle, "charge").result("paid")).await?;
    engine.sleep(SleepArgs::new(handle, "nap", HOUR)).await?;
    for name in ["child", "done child"] {
        engine.spawn_child(ChildArgs::new(handle, name, job(name))).await?;
    }
    desk.complete(&desk.take("done child").await.handle).await;
    engine.append_output(OutputArgs::new(handle).payload("a line")).await?;
    engine.report_progress(ProgressArgs::new(handle, 40).message("charged")).await?;
    engine.report_usage(UsageArgs::new(handle, "call", "tokens", 40)).await?;
    let _ = engine.signal(SignalArgs::new(*id, "early").key("signal").payload("kept")).await?;
    let waitpoint = engine.create_waitpoint(WaitpointArgs::new(*id, "go", DAY)).await?.token;
    engine.wait_for_signal(SignalWaitArgs::new(handle, "go").timeout(DAY)).await?;
    engine.suspend(SuspendArgs::new(handle).steps(["go"])).await?;
    Ok((*id, waitpoint))
}

/// Every join, half met. A second flow was cancelled.
async fn flow(desk: &Desk) -> Result<FlowId> {
    let engine = &desk.engine;
    let members = [
        member("a"),
        member("b"),
        member("c"),
        member("all").after(["a", "b"]),
        member("any").after(["b", "c"]).join(Join::Any).cancel_remaining(true),
        member("quorum").after(["a", "b", "c"]).join(Join::Quorum(2)),
        member("skipped").after(["c"]),
        member("finished").after(["all", "skipped"]).join(Join::Finished),
    ];
    let flow =
        FlowArgs::new().key("flow").tags([("team", "a")]).defaults(Options::new().priority(3));
    let id = engine.submit_flow(flow.members(members)).await?.id;
    desk.complete(&desk.take("a").await.handle).await;
    engine.fail(FailArgs::new(desk.take("c").await.handle).permanent(true)).await?;

    let other = engine.submit_flow(FlowArgs::new().members([member("left alone")])).await?.id;
    let _ = engine.cancel_flow(CancelFlowArgs::new(other).policy(CancelPolicy::FlowOnly)).await?;
    Ok(id)
}

async fn compensating_saga(desk: &Desk) -> Result<SagaId> {
    let kind = |kind: &str| EnqueueArgs::new(kind).payload("7");
    let mut saga = desk.engine.saga().key("saga").defaults(Options::new().lane("saga"));
    for step in ["flight", "hotel", "car"] {
        saga = saga.step(step, kind(step)).undo(kind(&format!("undo {step}")));
    }
    let id = saga.await?.id;
    for _ in 0..2 {
        desk.complete(&desk.take("saga").await.handle).await;
    }
    desk.engine.fail(FailArgs::new(desk.take("saga").await.handle).permanent(true)).await?;
    Ok(id)
}

/// Notes that nobody has folded, a large flow that is not built yet, and one that was never published.
pub(super) async fn chores_of_dead_processes(desk: &Desk, site: &impl Site) -> Result<FlowId> {
    let engine = &desk.engine;
    let die_after = async |is_last: fn(&Change) -> bool, request: Request| {
        let backend = Arc::new(Dying::new(site.backend().await, is_last));
        let doomed = Desk::settings(&desk.clock).open(backend).await.unwrap();
        drop(doomed.call(request).await);
        doomed.close().await;
    };
    let has_event = |change: &Change| change.feed.is_some();

    engine.set_limit(LimitArgs::new(LimitTarget::key("noted")).concurrency(1)).await?;
    engine.set_budget(BudgetArgs::new("noted").dimensions([Dimension::new("tokens")])).await?;
    engine.flow().member("one", job("noted")).member("two", job("noted")).after(["one"]).await?;
    engine.saga().step("one", job("noted")).step("two", job("noted")).await?;
    engine.enqueue(job("noted")).limit_key("noted").budget("noted").await?;
    let runs = engine.claim(ClaimArgs::new("w").lane("noted").max(3)).await?.claims;
    let usage = UsageArgs::new(&runs[2].handle, "call", "tokens", 2);
    die_after(|_| true, Request::ReportUsage(usage.into())).await;
    for run in runs {
        die_after(has_event, Request::Complete(CompleteArgs::new(run.handle).into())).await;
    }

    // One member has more children, and one more parents, than a member's own record holds.
    let large = || {
        let member = |number: usize| Member::new(number.to_string(), "j");
        let fan = (1..LARGE - 1).map(|number| member(number).after(["0"]));
        let last = member(LARGE - 1).after((1..LARGE - 1).map(|number| number.to_string()));
        Request::SubmitFlow(FlowArgs::new().members(fan.chain([member(0), last])).into())
    };
    die_after(|_| true, large()).await;
    desk.clock.advance(MOMENT);
    die_after(has_event, large()).await;
    let newest = engine.list_flows(PageArgs::new()).await?.items.remove(0);
    assert_eq!(newest.total as usize, LARGE);
    let unbuilt = engine.list_executions(ListArgs::new().filter(Filter::new().kind("j"))).await?;
    assert_eq!(unbuilt.items, [], "what the dead processes left has been taken up");
    Ok(newest.id)
}

/// More jobs than a key keeps ready in a lane that takes turns, and a debounced one behind another's retry.
async fn tenants(desk: &Desk) -> Result<()> {
    let engine = &desk.engine;
    engine.set_limit(LimitArgs::new(LimitTarget::each_key("turns")).fair(true)).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::key("shared")).share(2)).await?;
    engine
        .enqueue_all(vec![job("turns"); 70])
        .await
        .into_iter()
        .try_for_each(|job| job.map(drop))?;
    let traced = Options::new()
        .trace("00-0123456789abcdef0123456789abcdef-0123456789abcdef-01", Some("a=1"));
    engine.enqueue(job("turns").options(traced)).lane("turns").limit_key("shared").await?;
    desk.complete(&desk.take("turns").await.handle).await;

    let edit = || engine.enqueue(job("debounced")).debounce("edit").max_delay(HOUR);
    edit().await?;
    engine.fail(FailArgs::new(desk.take("debounced").await.handle).retry_after(HOUR)).await?;
    edit().await?;
    edit().await.map(drop)
}

/// A live lease that holds a permit, a live grant, and cursors.
pub(super) async fn tickets(desk: &Desk, work: &Work) -> Result<Tickets> {
    let engine = &desk.engine;
    engine.set_limit(LimitArgs::new(LimitTarget::key("running")).concurrency(1)).await?;
    for _ in 0..2 {
        engine.enqueue(job("running")).limit_key("running").await?;
    }
    let handle = desk.take("running").await.handle;
    assert_eq!(desk.claim("running").await, []);

    let id = engine.enqueue(job("granted")).reclaim(ReclaimMode::Grant).await?.id;
    let stale_handle = desk.take("granted").await.handle;
    let _ = engine.revoke_lease(RevokeArgs::new(id)).await?;
    let granted = engine.issue_reclaim_grant(GrantArgs::new(id, "heir").ttl(HOUR)).await?;
    let GrantOutcome::Granted { grant, .. } = granted else { panic!("{granted:?}") };
    Ok(Tickets {
        handle,
        stale_handle,
        grant,
        feed: engine.read_feed(FeedArgs::new().limit(1)).await?.cursor,
        history: engine.read_history(HistoryArgs::new(work.keyed).limit(1)).await?.next.unwrap(),
        list: engine.list_executions(ListArgs::new().limit(1)).await?.next.unwrap(),
    })
}
