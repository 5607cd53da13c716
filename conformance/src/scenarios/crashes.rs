//! A process that dies between any two commits, and another that finishes its work.

use super::{kit::*, sagas::saga_events};
use ff_core::backend::RecordRange;

/// Enough for several steps of a submit or a cancel, and no more: each is run once for each commit.
const MEMBERS: usize = 600;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        large_submit_that_crashes_appears_whole_or_leaves_no_trace,
        flow_cancel_that_crashes_is_finished_by_another_engine,
        saga_that_crashes_at_any_point_completes_each_undo_once_and_in_order,
        saga_cancel_that_crashes_is_finished_by_another_engine,
        flow_whose_worker_crashes_at_any_point_ends_as_it_would_have,
        permit_is_not_leaked_by_a_crash_at_any_point,
        children_are_cancelled_though_the_canceller_crashes,
        replay_in_a_flow_that_crashes_is_finished_by_another_engine,
        flow_and_budget_show_what_a_dead_process_committed_without_a_tick,
        store_that_can_make_nothing_durable_answers_reads_and_acknowledges_no_repeat,
    ]
}

/// In a fresh namespace each time, lets an engine die after no commit, one, two and so on, until `act`
/// gets through unharmed. After each death another engine ticks, and `check` looks at what is left.
/// Gives the number of commits that `act` makes.
async fn at_every_commit<T>(
    w: &World,
    prepare: impl AsyncFn(&World) -> T,
    act: impl AsyncFn(&dyn Operations, &T) -> Result<()>,
    check: impl AsyncFn(&World, &T, Result<()>),
) -> usize {
    let mut commits = 0;
    loop {
        let w = &w.elsewhere().await;
        let prepared = prepare(w).await;
        let (doomed, connection) = w.faulty().await;
        connection.crash_after(commits);
        let outcome = act(&*doomed.operations, &prepared).await;
        let crashed = connection.has_crashed();
        doomed.engine.close().await;
        assert!(crashed || outcome.is_ok(), "{outcome:?}");
        w.tick_after(minutes(1)).await;
        check(w, &prepared, outcome).await;
        w.assert_sound().await;
        if !crashed {
            assert!(commits > 1, "the act makes no commit");
            return commits - 1;
        }
        commits += 1;
        w.engine.destroy().await.unwrap();
        w.engine.close().await;
    }
}

async fn record_count(w: &World) -> usize {
    let all = RecordRange { start: Bytes::new(), end: vec![0xFF; 1025].into(), limit: 10_000 };
    w.store.scan(&[all]).await.unwrap()[0].len()
}

async fn large_submit_that_crashes_appears_whole_or_leaves_no_trace(w: &World) {
    let prepare = async |w: &World| {
        // The first write of all stores which releases may write.
        w.acquire_lock(LockArgs::new("l", "h", secs(1))).await.took();
        w.tick(()).await;
        record_count(w).await
    };
    let submit = async |engine: &dyn Operations, _: &usize| {
        engine.submit_flow(fan_in(MEMBERS).key("k")).await.map(drop)
    };
    let check = async |w: &World, &records: &usize, outcome: Result<()>| {
        let Some(flow) = w.list_flows(()).await.items.pop() else {
            assert!(outcome.is_err(), "a flow that was acknowledged is lost");
            assert_eq!(w.claimed().await, NOTHING);
            w.assert_empty().await;
            w.tick_after(days(1)).await;
            assert_eq!(record_count(w).await, records);
            return assert!(w.submit_flow(fan_in(1).key("k")).await.created);
        };
        assert_eq!((flow.state, flow.total as usize), (FlowState::Running, MEMBERS + 1));
        assert_eq!((w.count(Ready).await, w.count(Blocked).await), (MEMBERS, 1));
        let repeat = w.submit_flow(fan_in(1).key("k")).await;
        assert_eq!((repeat.id, repeat.created), (flow.id, false));
        assert_eq!(w.drain().await.len(), MEMBERS);
        w.succeed_in("last").await;
        let events = w.feed_of(EventType::Flow).await;
        assert_eq!(words(events.iter().map(|event| event.action)), "submitted completed");
    };
    assert!(at_every_commit(w, prepare, submit, check).await > 3, "the submit is not large");
}

async fn flow_cancel_that_crashes_is_finished_by_another_engine(w: &World) {
    let prepare = async |w: &World| w.submit_flow(fan_in(MEMBERS)).await.id;
    let cancel = async |engine: &dyn Operations, &id: &FlowId| {
        engine.cancel_flow(CancelFlowArgs::new(id)).await.map(drop)
    };
    let check = async |w: &World, &id: &FlowId, outcome: Result<()>| {
        let flow = w.get_flow(id).await;
        if flow.state == FlowState::Running {
            assert!(outcome.is_err(), "a cancel that was acknowledged is lost");
            return assert_eq!(w.count(Ready).await, MEMBERS);
        }
        assert_eq!((flow.state, flow.ended as usize), (FlowState::Cancelled, MEMBERS + 1));
        assert_eq!(w.count(Cancelled).await, MEMBERS + 1);
        assert_eq!(w.feed_of(EventType::Completion).await.len(), MEMBERS + 1);
    };
    assert!(at_every_commit(w, prepare, cancel, check).await > 3, "the cancel is not large");
}

/// Runs all of the default lane, and fails the executions of the kind `bad`.
async fn work(engine: &dyn Operations) -> Result<()> {
    while let Some(run) = engine.claim(claim()).await?.claims.pop() {
        if run.kind == "bad" {
            engine.fail(fatal(&run)).await?;
        } else {
            engine.complete(success(&run, "")).await?;
        }
    }
    Ok(())
}

async fn saga_that_crashes_at_any_point_completes_each_undo_once_and_in_order(w: &World) {
    let prepare = async |w: &World| {
        w.submit_saga(saga([step("a"), step("b"), SagaStep::new("bad", "bad"), step("c")])).await.id
    };
    let check = async |w: &World, &id: &SagaId, _| {
        work(&*w.operations).await.unwrap();
        assert_eq!(w.get_saga(id).await.state, SagaState::Compensated);
        let endings = w.feed_of(EventType::Completion).await.into_iter();
        let completed = endings.filter(|event| event.state == Some(Completed));
        assert_eq!(words(completed.filter_map(|event| event.kind)), "a b undo-b undo-a");
        let events = "submitted step_advanced(0,a) step_advanced(1,b) \
            compensate_step(1,b) compensate_step(0,a) compensated";
        assert_eq!(saga_events(w).await, events);
    };
    at_every_commit(w, prepare, async |engine, _| work(engine).await, check).await;
}

async fn saga_cancel_that_crashes_is_finished_by_another_engine(w: &World) {
    let prepare = async |w: &World| {
        let id = w.submit_saga(saga([step("a"), step("b"), step("c")])).await.id;
        w.succeed_in("default").await;
        w.take_with(claim().lease(hours(1))).await;
        id
    };
    let cancel = async |engine: &dyn Operations, &id: &SagaId| {
        engine.cancel_saga(SagaActArgs::new(id)).await?.took();
        work(engine).await
    };
    let check = async |w: &World, &id: &SagaId, _| {
        work(&*w.operations).await.unwrap();
        let undone = match &*w.feed_of(EventType::Operator).await {
            [] => "",
            _ => " compensate_step(1,b) compensate_step(0,a) compensated",
        };
        assert_eq!(saga_events(w).await, format!("submitted step_advanced(0,a){undone}"));
        assert_eq!(w.get_saga(id).await.ended_at.is_some(), !undone.is_empty());
    };
    at_every_commit(w, prepare, cancel, check).await;
}

async fn flow_whose_worker_crashes_at_any_point_ends_as_it_would_have(w: &World) {
    let prepare = async |w: &World| {
        let node =
            |name, kind, after: &[&str]| Member::new(name, kind).after(after.iter().copied());
        let any = node("any", "job", &["a", "skipped"]).join(Join::Any);
        let members =
            [node("a", "job", &[]), node("b", "bad", &[]), node("skipped", "job", &["b"]), any];
        w.submit_flow(flow(members)).await.id
    };
    let check = async |w: &World, &id: &FlowId, _| {
        work(&*w.operations).await.unwrap();
        let ended = "completed: a=completed b=failed skipped=skipped any=completed";
        assert_eq!(w.picture(id).await, ended);
        assert_eq!(w.feed_of(EventType::Completion).await.len(), 4);
    };
    at_every_commit(w, prepare, async |engine, _| work(engine).await, check).await;
}

async fn permit_is_not_leaked_by_a_crash_at_any_point(w: &World) {
    let prepare = async |w: &World| {
        w.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(1)).await;
        w.add_many(3, job().limit_key("k")).await;
    };
    let check = async |w: &World, (): &(), _| {
        work(&*w.operations).await.unwrap();
        assert_eq!(w.count(Completed).await, 3);
        assert_eq!(w.list_limits(()).await.items[0].running, Some(0));
    };
    at_every_commit(w, prepare, async |engine, ()| work(engine).await, check).await;
}

async fn children_are_cancelled_though_the_canceller_crashes(w: &World) {
    let prepare = async |w: &World| {
        let parent = w.start(job()).await;
        w.spawn_child(ChildArgs::new(&parent.handle, "child", carrying(""))).await;
        w.spawn_child(ChildArgs::new(w.take().await.handle, "grandchild", carrying(""))).await;
        parent.id
    };
    let cancel = async |engine: &dyn Operations, &id: &ExecutionId| {
        engine.cancel_execution(ActArgs::new(id)).await.map(drop)
    };
    let check = async |w: &World, &id: &ExecutionId, _| {
        let expected = if w.state(id).await == Cancelled { 3 } else { 0 };
        assert_eq!(w.count(Cancelled).await, expected);
    };
    at_every_commit(w, prepare, cancel, check).await;
}

async fn replay_in_a_flow_that_crashes_is_finished_by_another_engine(w: &World) {
    let prepare = async |w: &World| {
        let chain = [member("a", &[]), member("b", &["a"]), member("c", &["b"])];
        let flow = w.submit_flow(flow(chain)).await;
        w.fail_in("a").await;
        flow
    };
    let replay = async |engine: &dyn Operations, flow: &FlowOutcome| {
        engine.replay_execution(ReplayArgs::new(flow.members["a"])).await.map(drop)
    };
    let check = async |w: &World, flow: &FlowOutcome, _| {
        let expected = match w.state(flow.members["a"]).await {
            Failed => "failed: a=failed b=skipped c=skipped",
            _ => "running: a=ready b=blocked c=blocked",
        };
        assert_eq!(w.picture(flow.id).await, expected);
    };
    at_every_commit(w, prepare, replay, check).await;
}

async fn flow_and_budget_show_what_a_dead_process_committed_without_a_tick(w: &World) {
    w.set_budget(BudgetArgs::new("ai").dimensions([Dimension::new("tokens").hard(10)])).await;
    let flow = w.submit_flow(flow([member("a", &[])]).defaults(job().budget("ai"))).await;
    let run = w.take_from("a").await;
    let usage = UsageArgs::new(&run.handle, "call", "tokens", 10);
    w.dying().await.operations.report_usage(usage).await.unwrap_err();
    w.dying().await.complete(&run).await;
    assert_eq!(w.picture(flow.id).await, "completed: a=completed");
    assert_eq!(w.get_budget("ai").await.status, BudgetStatus::HardLimit);
}

async fn store_that_can_make_nothing_durable_answers_reads_and_acknowledges_no_repeat(w: &World) {
    let (run, (other, connection)) = (w.start(job().key("k")).await, w.faulty().await);
    w.complete(&run).await;
    let due = w.add(job().delay(secs(1))).await;
    w.advance(secs(1));
    connection.refuse_commits();
    other.refuses().enqueue(job().key("k")).await.is("unavailable", &["replicas"]);
    other.refuses().complete(&run).await.is("unavailable", &["replicas"]);
    assert_eq!(other.states([run.id, due]).await, [Completed, Ready]);
    assert_ne!(other.diagnose(()).await.findings, []);
}
