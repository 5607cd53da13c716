//! Where workflows meet ordered keys, replays and other releases.

use super::{
    children::{launch, spawn},
    family_replays::dead,
    kit::*,
    registered_undos::register,
    steps::until,
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        undo_shares_the_turn_of_the_ancestor_that_waits_for_it,
        flow_and_saga_leave_a_key_that_becomes_ordered_under_their_parent,
        bulk_replay_passes_over_the_flow_of_an_execution_that_is_undone,
        bulk_replay_passes_over_an_undo_that_has_completed,
        member_that_reopens_keeps_the_children_of_its_new_run,
        usage_keys_and_states_lose_nothing_of_the_next_release,
        bulk_replay_passes_over_the_members_of_a_flow_that_is_being_removed,
        bulk_replay_keeps_a_member_behind_a_parent_whose_ending_is_not_yet_counted,
        signal_key_of_a_later_round_loses_nothing_of_the_next_release,
        room_that_was_kept_for_a_job_that_has_left_is_free_whoever_else_waits,
        flow_and_saga_leave_a_key_that_became_ordered_behind_an_older_job,
        cancel_sticks_while_a_child_that_is_to_come_back_is_being_undone,
        job_that_lands_while_its_key_becomes_ordered_waits_in_order,
        operators_reason_is_never_taken_for_the_engines,
        commit_whose_first_sending_may_still_land_stays_in_doubt,
    ]
}

async fn undo_shares_the_turn_of_the_ancestor_that_waits_for_it(w: &World) {
    for is_ordered_at_first in [true, false] {
        let w = &w.elsewhere().await;
        let order = || w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true));
        if is_ordered_at_first {
            order().await;
        }
        let run = w.start(job().limit_key("acme")).await;
        spawn(w, &run, "trip").await;
        w.suspend(until(&run, &["trip"])).await;
        let trip = w.take_from("trip").await;
        register(w, &trip, "refund").await;
        w.fail(fatal(&trip)).await;
        for run in w.take_all().await {
            w.suspend(until(&run, &["trip"])).await;
        }
        if !is_ordered_at_first {
            order().await;
            w.suspend(until(&w.take().await, &["trip"])).await;
        }
        w.succeed_in("refund").await;
        assert_eq!(w.claimed().await, [run.id]);
    }
}

async fn flow_and_saga_leave_a_key_that_becomes_ordered_under_their_parent(w: &World) {
    let run = w.start(job().limit_key("acme")).await;
    let (flow, saga) = (flow([member("a", &[]), member("b", &["a"])]), saga([step("pay")]));
    w.spawn_flow(ChildFlowArgs::new(&run.handle, "flow", flow)).await;
    w.spawn_saga(ChildSagaArgs::new(&run.handle, "saga", saga.defaults(job().lane("saga")))).await;
    w.suspend(until(&run, &["flow"])).await;
    w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true)).await;
    w.add(job().limit_key("acme")).await;
    for lane in ["saga", "a", "b"] {
        w.succeed_in(lane).await;
    }
    assert_eq!(w.claimed().await, [run.id]);
}

async fn bulk_replay_passes_over_the_flow_of_an_execution_that_is_undone(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "refund").await;
    let args = ChildFlowArgs::new(&run.handle, "flow", flow([member("card", &[])]));
    w.spawn_flow(args.clone()).await;
    w.fail_in("card").await;
    w.spawn_flow(args).await;
    w.fail(fatal(&run).step("flow")).await;
    assert_eq!(dead(w).await, (0, 2));
    w.succeed_in("refund").await;
    assert_eq!(dead(w).await, (0, 2));
}

async fn bulk_replay_passes_over_an_undo_that_has_completed(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "refund").await;
    w.fail(fatal(&run)).await;
    w.succeed_in("refund").await;
    assert_eq!(w.sweep(replay_of(Filter::new().state(Completed))).await, (0, 1));
}

async fn member_that_reopens_keeps_the_children_of_its_new_run(w: &World) {
    let members = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await.members;
    w.succeed_in("a").await;
    let run = w.take_from("b").await;
    launch(w, &run, "old").await;
    w.complete(&run).await;
    w.replay_execution(members["a"]).await.took();
    w.replay_execution(run.id).await.took();
    w.fail_in("a").await;
    assert_eq!(w.cancel_execution(run.id).await.state, Skipped);
    w.replay_execution(members["a"]).await.took();
    w.succeed_in("a").await;
    let run = w.take_from("b").await;
    let child = launch(w, &run, "new").await;
    w.complete(&run).await;
    assert_eq!(w.state(child).await, Ready);
}

async fn usage_keys_and_states_lose_nothing_of_the_next_release(w: &World) {
    let (this, next, releases) = w.releases().await;
    w.add(job().budget("b")).await;
    for (engine, state) in [(&next, "1"), (&this, "2")] {
        let run = engine.take().await;
        engine
            .report_usage(UsageArgs::new(&run.handle, "r", "d", 1).scope(UsageScope::Attempt))
            .await;
        engine.publish_state(PublishArgs::new(&run.handle).payload(state)).await;
        w.advance_to(engine.fail(failure(&run, "503")).await.due_at.unwrap());
    }
    w.assert_nothing_lost(&releases).await;
}

async fn bulk_replay_passes_over_the_members_of_a_flow_that_is_being_removed(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[])])).await.id;
    w.succeed_in("a").await;
    w.dying().await.delete_flow(flow).await.took();
    assert_eq!(w.sweep(replay_of(Filter::new().state(Completed))).await, (0, 1));
    w.tick_after(minutes(1)).await;
}

async fn bulk_replay_keeps_a_member_behind_a_parent_whose_ending_is_not_yet_counted(w: &World) {
    let made = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.succeed_in("a").await;
    w.succeed_in("b").await;
    w.replay_execution(made.members["a"]).await.took();
    w.advance(secs(1));
    let run = w.take_from("a").await;
    w.dying().await.complete(&run).await;
    assert_eq!(w.sweep(replay_of(Filter::new().state(Completed))).await, (2, 0));
    w.tick_after(minutes(1)).await;
    assert_eq!(w.picture(made.id).await, "running: a=ready b=blocked");
}

async fn signal_key_of_a_later_round_loses_nothing_of_the_next_release(w: &World) {
    let (this, next, releases) = w.releases().await;
    let id = w.add(job()).await;
    next.signal(SignalArgs::new(id, "go").key("click")).await.took();
    w.drain().await;
    w.replay_execution(id).await.took();
    this.signal(SignalArgs::new(id, "go").key("click")).await.took();
    w.assert_nothing_lost(&releases).await;
}

async fn room_that_was_kept_for_a_job_that_has_left_is_free_whoever_else_waits(w: &World) {
    let on = |lane: &str| job().limit_key("acme").lane(lane);
    w.set_limit(LimitArgs::new(LimitTarget::each_key("ordered")).ordered(true)).await;
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(1)).await;
    let holder = w.start(on("ordered")).await;
    w.add(on("ordered")).await;
    w.park(&holder).await;
    let [running, rival] =
        w.add_each([of_kind("a", on("default")), of_kind("b", on("default"))]).await;
    let run = w.take_all().await.remove(0);
    assert_eq!((run.id, w.state(rival).await), (running, Throttled));
    w.cancel_execution(rival).await.took();
    let later = w.add(of_kind("a", on("default"))).await;
    w.complete(&run).await;
    assert_eq!(w.claimed().await, [later]);
}

async fn flow_and_saga_leave_a_key_that_became_ordered_behind_an_older_job(w: &World) {
    let (older, run) =
        (w.start(job().limit_key("acme")).await, w.start(job().limit_key("acme")).await);
    w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true)).await;
    w.spawn_flow(ChildFlowArgs::new(&run.handle, "flow", flow([member("a", &[])]))).await;
    let saga = saga([step("pay")]).defaults(job().lane("saga"));
    w.spawn_saga(ChildSagaArgs::new(&run.handle, "saga", saga)).await;
    w.succeed_in("a").await;
    w.succeed_in("saga").await;
    w.complete(&older).await;
}

async fn cancel_sticks_while_a_child_that_is_to_come_back_is_being_undone(w: &World) {
    let run = w.start(job()).await;
    let child = spawn(w, &run, "gift").await.child.unwrap();
    register(w, &w.take_from("gift").await, "refund").await;
    w.cancel_execution(run.id).await.took();
    w.replay_execution(run.id).await.took();
    w.drain().await;
    w.cancel_execution(run.id).await.took();
    w.succeed_in("refund").await;
    assert_eq!(w.state(child).await, Cancelled);
}

async fn job_that_lands_while_its_key_becomes_ordered_waits_in_order(w: &World) {
    let (limit, keyed) = (LimitArgs::new(LimitTarget::key("acme")), || job().limit_key("acme"));
    w.set_limit(limit.clone().concurrency(1)).await;
    let (holder, (slow, connection)) = (w.start(keyed()).await, w.faulty().await);
    let order = async || w.set_limit(limit.ordered(true)).await;
    let (late, _) = connection.interrupt(slow.add(keyed()), order).await;
    w.advance(secs(1));
    let later = w.add(keyed()).await;
    w.complete(&holder).await;
    assert_eq!(w.drain().await, [late, later]);
}

async fn operators_reason_is_never_taken_for_the_engines(w: &World) {
    let (run, audit) = (w.start(job()).await, by("ann", "its parent was cancelled"));
    let child = spawn(w, &run, "gift").await.child.unwrap();
    let args = |run: &Claim| ChildFlowArgs::new(&run.handle, "flow", flow([member("card", &[])]));
    w.spawn_flow(args(&run)).await;
    let group = w.list_steps(run.id).await.items.iter().find_map(|step| step.flow).unwrap();
    w.cancel_execution(ActArgs::new(child).audit(audit.clone())).await.took();
    w.cancel_flow(CancelFlowArgs::new(group).audit(audit)).await.took();
    w.cancel_execution(run.id).await.took();
    w.replay_execution(run.id).await.took();
    assert_eq!(w.spawn_flow(args(&w.take().await)).await.status, StepStatus::Failed);
    assert_eq!(w.state(child).await, Cancelled);
    assert_eq!(w.picture(group).await, "cancelled: card=cancelled");

    let run = w.start(job().lane("other")).await;
    w.fail(failure(&run, "the job that it succeeds was cancelled").permanent(true)).await;
    assert_eq!(dead(w).await, (1, 0));
}

async fn commit_whose_first_sending_may_still_land_stays_in_doubt(w: &World) {
    let ((slow, connection), unique) = (w.faulty().await, || job().unique("report"));
    let enqueue = slow.operations.enqueue(of_kind("job", unique()));
    let rival = async || {
        connection.lose_a_reply();
        w.add(unique()).await
    };
    // The key is free again once the rival ends, and a sending that was held up on its way would then make a job.
    let (answer, _) = connection.interrupt(enqueue, rival).await;
    assert!(answer.as_ref().is_err_and(EngineError::may_have_committed), "{answer:?}");
}
