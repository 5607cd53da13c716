//! What a replay does to children, and which it leaves alone.

use super::{
    children::{launch, spawn},
    kit::*,
    sagas::{only, pass, picture},
    steps::until,
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        bulk_replay_passes_over_a_child_that_its_parent_went_on_from,
        parent_that_failed_or_died_in_its_fallback_has_gone_on,
        bulk_replay_takes_a_child_that_nobody_awaited,
        bulk_replay_passes_over_all_under_a_saga_that_turned_back,
        bulk_replay_passes_over_a_member_that_its_flow_went_on_from,
        replay_of_a_parent_replays_the_failures_that_ended_it,
        replay_of_a_parent_replays_what_was_cancelled_with_it,
        replay_that_forgets_steps_leaves_the_old_children_alone,
        resumed_saga_keeps_its_keys_and_replays_the_child_that_ended_its_undo,
        parent_whose_fallback_failed_outside_a_step_has_gone_on,
        dead_letter_that_a_bulk_cancel_took_with_its_parent_comes_back_with_it,
    ]
}

/// Has a run wait for a child that fails, and gives the run that is told so, and the child's.
pub(super) async fn lose(w: &World, run: &Claim, name: &str) -> (Claim, Claim) {
    spawn(w, run, name).await;
    w.suspend(until(run, &[name])).await;
    let child = w.take_from(name).await;
    w.fail(fatal(&child)).await;
    let run = w.take_from(run.lane.as_str()).await;
    assert_eq!(spawn(w, &run, name).await.child_state, Some(Failed));
    (run, child)
}

pub(super) async fn dead(w: &World) -> (u64, u64) {
    w.sweep(replay_of(Filter::new().dead(true))).await
}

async fn bulk_replay_passes_over_a_child_that_its_parent_went_on_from(w: &World) {
    let (run, card) = lose(w, &w.start(job()).await, "card").await;
    assert_eq!(dead(w).await, (0, 1), "while it may be paying another way");
    spawn(w, &run, "invoice").await;
    w.suspend(until(&run, &["invoice"])).await;
    assert_eq!(dead(w).await, (0, 1));
    w.succeed_in("invoice").await;
    w.fail(fatal(&w.take().await)).await;
    assert_eq!(dead(w).await, (1, 1), "the parent alone, which failed of something else");
    let run = w.take().await;
    assert_eq!(spawn(w, &run, "card").await.child_state, Some(Failed));
    w.complete(&run).await;
    assert_eq!(dead(w).await, (0, 1));

    w.replay_execution(card.id).await.took();
    assert_eq!(w.claimed_from("card").await, [card.id]);
}

async fn parent_that_failed_or_died_in_its_fallback_has_gone_on(w: &World) {
    for dies in [false, true] {
        let w = &w.elsewhere().await;
        let (run, card) = lose(w, &w.start(job().max_reclaims(0)).await, "card").await;
        if dies {
            w.advance(secs(30));
            assert_eq!(w.claimed().await, NOTHING);
        } else {
            w.fail(fatal(&run).step("invoice")).await;
        }
        assert_eq!(dead(w).await, (1, 1));
        assert_eq!(spawn(w, &w.take().await, "card").await.child_state, Some(Failed));
        assert_eq!(w.state(card.id).await, Failed);
    }
}

async fn bulk_replay_takes_a_child_that_nobody_awaited(w: &World) {
    let run = w.start(job()).await;
    let mail = launch(w, &run, "mail").await;
    w.complete(&run).await;
    w.fail_in("mail").await;
    assert_eq!(dead(w).await, (1, 0));
    assert_eq!(w.claimed_from("mail").await, [mail]);
}

async fn bulk_replay_passes_over_all_under_a_saga_that_turned_back(w: &World) {
    let saga = w.submit_saga(saga([step("order"), step("pay")])).await;
    let order = only(w, "order").await;
    launch(w, &order, "mail").await;
    w.fail_in("mail").await;
    w.complete(&order).await;
    let (pay, _) = lose(w, &only(w, "pay").await, "card").await;
    w.fail(fatal(&pay).step("card")).await;
    pass(w, "undo-pay undo-order").await;
    assert_eq!(w.get_saga(saga.id).await.state, SagaState::Compensated);
    assert_eq!(dead(w).await, (0, 3));
}

async fn bulk_replay_passes_over_a_member_that_its_flow_went_on_from(w: &World) {
    let fallback = member("invoice", &["card"]).join(Join::Finished);
    let flow = w.submit_flow(flow([member("card", &[]), fallback])).await;
    w.fail_in("card").await;
    assert_eq!(dead(w).await, (0, 1));
    w.succeed_in("invoice").await;
    assert_eq!(dead(w).await, (0, 1));
    assert_eq!(w.sweep(replay_of(Filter::new().flow(flow.id))).await, (1, 0));
}

async fn replay_of_a_parent_replays_the_failures_that_ended_it(w: &World) {
    for crashes in [false, true] {
        let w = &w.elsewhere().await;
        let run = w.start(job()).await;
        spawn(w, &run, "pay").await;
        w.suspend(until(&run, &["pay"])).await;
        let (pay, card) = lose(w, &w.take_from("pay").await, "card").await;
        w.store_step(&pay, "apologise").await;
        w.fail(fatal(&pay).step("card")).await;
        let run = w.take().await;
        spawn(w, &run, "pay").await;
        w.fail(fatal(&run)).await;

        let operator = if crashes { w.dying().await } else { w.second().await };
        operator.replay_execution(run.id).await.took();
        assert_eq!(spawn(w, &w.take().await, "pay").await.status, StepStatus::Pending);
        let again = w.take_from("card").await;
        assert_eq!((again.id, again.stable_key), (card.id, card.stable_key));
        w.fail(fatal(&again)).await;
        w.tick(()).await;
        let pay = w.take_from("pay").await;
        assert_eq!(spawn(w, &pay, "card").await.child_state, Some(Failed), "it is replayed once");
    }
}

async fn replay_of_a_parent_replays_what_was_cancelled_with_it(w: &World) {
    let run = w.start(job()).await;
    let [live, unwanted, _] = [
        launch(w, &run, "live").await,
        launch(w, &run, "unwanted").await,
        launch(w, &run, "done").await,
    ];
    let later = ChildArgs::new(&run.handle, "later", of_kind("child", job().delay(days(1))));
    let later = w.spawn_child(later).await.child.unwrap();
    let done = w.take_from("done").await;
    let grandchild = launch(w, &done, "grandchild").await;
    w.complete(&done).await;
    w.cancel_execution(unwanted).await.took();
    w.cancel_execution(run.id).await.took();
    let family = [live, unwanted, later, done.id, grandchild];
    assert_eq!(w.states(family).await, [Cancelled, Cancelled, Cancelled, Completed, Cancelled]);

    w.replay_execution(run.id).await.took();
    assert_eq!(w.states(family).await, [Ready, Cancelled, Scheduled, Completed, Ready]);
}

async fn replay_that_forgets_steps_leaves_the_old_children_alone(w: &World) {
    let (run, card) = lose(w, &w.start(job()).await, "card").await;
    w.fail(fatal(&run).step("card")).await;
    w.replay_execution(ReplayArgs::new(run.id).forget_steps(true)).await.took();
    assert_ne!(spawn(w, &w.take().await, "card").await.child, Some(card.id));
    assert_eq!((dead(w).await, w.state(card.id).await), ((0, 1), Failed));
}

async fn resumed_saga_keeps_its_keys_and_replays_the_child_that_ended_its_undo(w: &World) {
    let saga = w.submit_saga(saga([step("pay"), step("ship")])).await;
    pass(w, "pay").await;
    w.fail(fatal(&only(w, "ship").await)).await;
    let (undo, refund) = lose(w, &only(w, "undo-pay").await, "refund").await;
    w.fail(fatal(&undo)).await;
    assert_eq!(picture(w, saga.id).await, "compensation_failed: completed/failed failed");
    w.resume_saga(saga.id).await.took();
    assert_eq!(w.take_from("refund").await.stable_key, refund.stable_key);
    assert_eq!(only(w, "undo-pay").await.stable_key, undo.stable_key);
}

async fn parent_whose_fallback_failed_outside_a_step_has_gone_on(w: &World) {
    let (run, card) = lose(w, &w.start(job()).await, "card").await;
    w.fail(fatal(&run).went_on(true)).await;
    assert_eq!((dead(w).await, w.state(card.id).await), ((1, 1), Failed));
}

async fn dead_letter_that_a_bulk_cancel_took_with_its_parent_comes_back_with_it(w: &World) {
    for by_id_too in [false, true] {
        let w = &w.elsewhere().await;
        let (run, card) = lose(w, &w.start(job()).await, "card").await;
        w.fail(fatal(&run).step("card")).await;
        assert_eq!(w.sweep(cancel_of(Filter::new().dead(true))).await, (2, 0));
        if by_id_too {
            w.cancel_execution(card.id).await.took();
        }
        w.replay_execution(run.id).await.took();
        assert_eq!(w.state(card.id).await, if by_id_too { Cancelled } else { Ready });
    }
}
