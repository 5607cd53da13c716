//! Flows and sagas as children.

use super::{family_replays::dead, kit::*, registered_undos::register, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        flow_and_saga_are_made_once_wake_their_parent_and_are_kept_with_it,
        flow_of_several_commits_can_be_a_child,
        parents_cancel_reaches_them_even_after_it_has_completed,
        failure_that_the_parent_went_on_from_stands,
        replay_of_the_parent_replays_the_flow_that_ended_it,
        replay_of_the_parent_gets_a_new_saga_for_one_that_was_undone,
        members_stay_off_the_ordered_key_that_their_parent_holds,
        saga_that_waits_for_a_person_outlives_its_parent,
        replay_of_the_parent_takes_up_a_flow_in_the_middle_after_a_failure_or_a_cancel,
        undos_stop_a_flow_that_a_replay_has_reopened,
    ]
}

pub(super) async fn with_flow(w: &World, run: &Claim, members: &[&str]) -> StepOutcome {
    let flow = flow(members.iter().map(|name| member(name, &[])));
    w.spawn_flow(ChildFlowArgs::new(&run.handle, "flow", flow)).await
}

async fn with_saga(w: &World, run: &Claim) -> StepOutcome {
    let saga = saga([step("pay"), step("ship")]).defaults(job().lane("saga"));
    w.spawn_saga(ChildSagaArgs::new(&run.handle, "saga", saga)).await
}

async fn groups(w: &World) -> (usize, usize) {
    (w.list_flows(()).await.items.len(), w.list_sagas(()).await.items.len())
}

async fn flow_and_saga_are_made_once_wake_their_parent_and_are_kept_with_it(w: &World) {
    let run = w.start(job().tag("customer", "ada").budget("b")).await;
    let made = (with_flow(w, &run, &["a"]).await, with_saga(w, &run).await);
    assert_eq!((with_flow(w, &run, &["a"]).await, with_saga(w, &run).await), made);
    w.suspend(until(&run, &["flow", "saga"])).await;
    assert_mentions(
        &w.get_execution(run.id).await.why.unwrap(),
        &[&made.0.flow.unwrap().to_string()],
    );
    let member = w.take_from("a").await;
    let options = w.get_execution(member.id).await.options;
    assert_eq!((options.tags.get("customer"), options.budget.as_deref()), (Some("ada"), Some("b")));
    w.complete(&member).await;
    let run = w.take().await;
    assert_eq!(with_flow(w, &run, &[]).await.status, StepStatus::Done);
    w.suspend(until(&run, &["saga"])).await;
    w.succeed_in("saga").await;
    assert_eq!(w.state(run.id).await, Suspended);
    w.succeed_in("saga").await;
    w.tick_after(days(400)).await;
    assert_eq!(groups(w).await, (1, 1));
    let run = w.take().await;
    assert_eq!(with_saga(w, &run).await.status, StepStatus::Done);
    w.complete(&run).await;
    w.tick_after(days(400)).await;
    assert_eq!((groups(w).await, w.listed(()).await), ((0, 0), vec![]));
}

async fn flow_of_several_commits_can_be_a_child(w: &World) {
    let run = w.start(job().lane("parent")).await;
    let args = ChildFlowArgs::new(&run.handle, "flow", fan_in(600));
    w.spawn_flow(args.clone()).await;
    w.suspend(until(&run, &["flow"])).await;
    assert_eq!(w.drain().await.len(), 600);
    w.succeed_in("last").await;
    let handle = w.take_from("parent").await.handle;
    assert_eq!(
        w.spawn_flow(ChildFlowArgs::new(handle, "flow", args.flow)).await.status,
        StepStatus::Done
    );
}

async fn parents_cancel_reaches_them_even_after_it_has_completed(w: &World) {
    for completes in [false, true] {
        let w = &w.elsewhere().await;
        let run = w.start(job()).await;
        let (flow, saga) = (
            with_flow(w, &run, &["a"]).await.flow.unwrap(),
            with_saga(w, &run).await.saga.unwrap(),
        );
        register(w, &run, "refund").await;
        w.succeed_in("saga").await;
        if completes {
            w.complete(&run).await;
            w.tick_after(days(400)).await;
            w.refuses().delete_execution(run.id).await.is("state", &["unfinished"]);
        }
        w.cancel_execution(run.id).await.took();
        assert_eq!(w.picture(flow).await, "cancelled: a=cancelled");
        assert_eq!(w.claimed_from("refund").await, NOTHING);
        w.succeed_in("saga").await;
        assert_eq!(w.get_saga(saga).await.state, SagaState::Compensated);
        assert_eq!(w.claimed_from("refund").await.len(), usize::from(!completes));
    }
}

async fn failure_that_the_parent_went_on_from_stands(w: &World) {
    let run = w.start(job()).await;
    with_flow(w, &run, &["card"]).await;
    let card = w.take_from("card").await;
    w.fail(fatal(&card)).await;
    let told = with_flow(w, &run, &[]).await;
    assert_eq!(
        (told.status, told.error.as_deref()),
        (StepStatus::Failed, Some("ended failed: member \"card\": fatal"))
    );
    assert_eq!(dead(w).await, (0, 1));
    w.replay_execution(card.id).await.took();
    w.succeed_in("card").await;
    assert_eq!(with_flow(w, &run, &[]).await, told);
}

async fn replay_of_the_parent_replays_the_flow_that_ended_it(w: &World) {
    let run = w.start(job()).await;
    with_flow(w, &run, &["good", "bad"]).await;
    w.succeed_in("good").await;
    w.fail_in("bad").await;
    with_flow(w, &run, &[]).await;
    w.fail(fatal(&run).step("flow")).await;
    w.replay_execution(run.id).await.took();
    let run = w.take().await;
    assert_eq!(with_flow(w, &run, &[]).await.status, StepStatus::Pending);
    w.suspend(until(&run, &["flow"])).await;
    assert_eq!(w.claimed_from("good").await, NOTHING);
    w.succeed_in("bad").await;
    assert_eq!(with_flow(w, &w.take().await, &[]).await.status, StepStatus::Done);
}

async fn replay_of_the_parent_gets_a_new_saga_for_one_that_was_undone(w: &World) {
    for cancels in [false, true] {
        let w = &w.elsewhere().await;
        let run = w.start(job()).await;
        let first = with_saga(w, &run).await.saga;
        if cancels {
            w.cancel_execution(run.id).await.took();
        } else {
            w.fail_in("saga").await;
            assert_mentions(&with_saga(w, &run).await.error.unwrap(), &["compensated", "pay"]);
            w.fail(fatal(&run).step("saga")).await;
        }
        w.replay_execution(run.id).await.took();
        let second = with_saga(w, &w.take().await).await;
        assert!(second.saga != first && second.status == StepStatus::Pending);
        assert_eq!(w.take_from("saga").await.kind, "pay");
    }
}

async fn members_stay_off_the_ordered_key_that_their_parent_holds(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true)).await;
    let run = w.start(job().limit_key("acme")).await;
    let refused = |flow| w.refuses().spawn_flow(ChildFlowArgs::new(&run.handle, "flow", flow));
    refused(flow([member("a", &[])]).defaults(job().limit_key("acme")))
        .await
        .is("validation", &["ordered key"]);
    refused(flow([member("a", &[])]).key("k")).await.is("validation", &["no key"]);
    refused(flow([])).await.is("validation", &["no members"]);
    assert_eq!(w.list_steps(run.id).await.items, []);
    with_flow(w, &run, &["a"]).await;
    w.succeed_in("a").await;
}

async fn saga_that_waits_for_a_person_outlives_its_parent(w: &World) {
    let run = w.start(job()).await;
    let saga = with_saga(w, &run).await.saga.unwrap();
    w.succeed_in("saga").await;
    w.fail_in("saga").await;
    w.fail_in("saga").await;
    assert_mentions(&with_saga(w, &run).await.error.unwrap(), &["compensation_failed"]);
    w.complete(&run).await;
    w.tick_after(days(400)).await;
    assert!(!w.exists(run.id).await);
    w.resume_saga(saga).await.took();
    w.succeed_in("saga").await;
    w.tick_after(days(400)).await;
    assert_eq!(groups(w).await, (0, 0));
}

async fn replay_of_the_parent_takes_up_a_flow_in_the_middle_after_a_failure_or_a_cancel(w: &World) {
    for cancels in [false, true] {
        let w = &w.elsewhere().await;
        let run = w.start(job()).await;
        let chain = flow([member("a", &[]), member("b", &["a"]), member("c", &["b"])]);
        let id = w.spawn_flow(ChildFlowArgs::new(&run.handle, "flow", chain)).await.flow.unwrap();
        w.succeed_in("a").await;
        let first = w.take_from("b").await;
        if cancels {
            w.cancel_execution(run.id).await.took();
        } else {
            w.fail(fatal(&first)).await;
            assert!(with_flow(w, &run, &[]).await.in_doubt);
            w.fail(fatal(&run).step("flow")).await;
        }
        w.replay_execution(run.id).await.took();
        let run = w.take().await;
        assert_eq!(with_flow(w, &run, &[]).await.status, StepStatus::Pending);
        w.suspend(until(&run, &["flow"])).await;
        assert_eq!(w.picture(id).await, "running: a=completed b=ready c=blocked");
        let second = w.take_from("b").await;
        assert_eq!(second.stable_key, first.stable_key);
        w.complete(&second).await;
        w.succeed_in("c").await;
        assert_eq!(with_flow(w, &w.take().await, &[]).await.status, StepStatus::Done);
    }
}

async fn undos_stop_a_flow_that_a_replay_has_reopened(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "refund").await;
    let flow = with_flow(w, &run, &["card"]).await.flow.unwrap();
    w.fail_in("card").await;
    assert_eq!(dead(w).await, (1, 0));
    w.fail(fatal(&run)).await;
    assert_eq!(w.picture(flow).await, "cancelled: card=cancelled");
    w.succeed_in("refund").await;
}
