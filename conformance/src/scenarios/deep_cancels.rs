//! How far a cancel reaches, and what it must leave alone.

use super::{
    children::{launch, spawn},
    kit::*,
    sagas::{only, pass, picture},
    steps::until,
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        bulk_cancel_sees_the_doubt_of_a_lease_that_has_expired_unseen,
        deletion_sees_that_what_held_it_up_has_expired_unseen,
        cancel_of_a_job_that_has_ended_reaches_its_live_descendants,
        cancel_goes_through_a_child_that_has_failed_or_needs_repair,
        cancel_of_a_flow_reaches_the_descendants_of_its_ended_members_within_its_policy,
        cancel_of_a_failed_flow_keeps_its_dead_letters_from_being_replayed,
        cancel_of_a_saga_reaches_the_descendants_of_its_steps,
        no_undo_begins_while_a_child_of_a_step_may_still_have_its_effect,
        cancelled_dead_letter_keeps_its_error_and_frees_no_key,
        cancel_of_a_dead_letter_changes_no_outcome_of_its_owner,
        bulk_cancel_passes_dead_letters_over_unless_they_are_named,
        cancel_of_a_completed_job_keeps_its_dead_children_from_a_bulk_replay,
        no_budget_or_bulk_cancel_reaches_an_undo_or_its_descendants,
    ]
}

/// Completes a run that leaves a child, which in turn has completed and left a ready one. Gives that.
async fn leave_a_grandchild(w: &World, run: &Claim) -> ExecutionId {
    launch(w, run, "child").await;
    w.complete(run).await;
    let child = w.take_from("child").await;
    let grandchild = launch(w, &child, "grandchild").await;
    w.complete(&child).await;
    grandchild
}

async fn bulk_cancel_sees_the_doubt_of_a_lease_that_has_expired_unseen(w: &World) {
    let run = w.start(job().effect(Effect::Mutating).lease(ms(500))).await;
    let lapsed = w.start(job().lease(ms(500)).lane("other")).await;
    w.advance(secs(1));
    assert_eq!(w.sweep(cancel_of(Filter::new().state(Reclaimable))).await, (1, 0));
    assert_eq!(w.sweep(cancel_of(Filter::new().lane("default"))).await, (0, 1));
    assert_eq!(w.states([run.id, lapsed.id]).await, [NeedsRepair, Cancelled]);
}

async fn deletion_sees_that_what_held_it_up_has_expired_unseen(w: &World) {
    let run = w.start(job()).await;
    w.spawn_child(ChildArgs::new(&run.handle, "c", of_kind("child", job().expires(secs(1))))).await;
    w.complete(&run).await;
    let flow = w.submit_flow(flow([Member::new("a", "job").options(job().expires(secs(1)))])).await;
    w.advance(secs(1));
    w.delete_execution(run.id).await.took();
    w.delete_flow(flow.id).await.took();
}

async fn cancel_of_a_job_that_has_ended_reaches_its_live_descendants(w: &World) {
    for in_bulk in [false, true] {
        let run = w.start(job()).await;
        let grandchild = leave_a_grandchild(w, &run).await;
        if in_bulk {
            assert_eq!(w.sweep(cancel_of(Filter::new().kind("job"))).await, (1, 0));
        } else {
            w.cancel_execution(run.id).await.took();
        }
        assert_eq!(w.states([run.id, grandchild]).await, [Completed, Cancelled]);
        assert_eq!(w.cancel_execution(run.id).await.outcome, Effected::AlreadySatisfied);
    }
}

async fn cancel_goes_through_a_child_that_has_failed_or_needs_repair(w: &World) {
    let run = w.start(job()).await;
    let mut family = Vec::new();
    for effect in [Effect::Idempotent, Effect::Mutating] {
        let child = of_kind("child", job().lane("child").effect(effect).max_attempts(1));
        w.spawn_child(ChildArgs::new(&run.handle, effect.as_str(), child).unawaited(true)).await;
        let child = w.take_from("child").await;
        family.extend([child.id, launch(w, &child, "grandchild").await]);
        w.fail(failure(&child, "timeout").in_doubt(true)).await;
    }
    w.cancel_execution(run.id).await.took();
    assert_eq!(w.states(family).await, [Failed, Cancelled, NeedsRepair, Cancelled]);
    assert_eq!(w.sweep(replay_of(Filter::new())).await, (0, 1));
}

async fn cancel_of_a_flow_reaches_the_descendants_of_its_ended_members_within_its_policy(
    w: &World,
) {
    for (policy, expected) in [
        (CancelPolicy::All, [Cancelled, Cancelled]),
        (CancelPolicy::Pending, [Running, Cancelled]),
        (CancelPolicy::FlowOnly, [Running, Ready]),
    ] {
        for has_ended in [false, true] {
            let w = &w.elsewhere().await;
            let flow = w.submit_flow(flow([member("a", &[]), member("b", &[])])).await;
            let run = w.take_from("a").await;
            launch(w, &run, "busy").await;
            let family = [w.take_from("busy").await.id, leave_a_grandchild(w, &run).await];
            if has_ended {
                w.succeed_in("b").await;
            }
            let _ = w.cancel_flow(CancelFlowArgs::new(flow.id).policy(policy)).await;
            assert_eq!(w.states(family).await, expected, "{policy}");
            let state = if has_ended { FlowState::Completed } else { FlowState::Cancelled };
            assert_eq!(w.get_flow(flow.id).await.state, state);
        }
    }
}

async fn cancel_of_a_failed_flow_keeps_its_dead_letters_from_being_replayed(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[])])).await;
    w.fail_in("a").await;
    w.cancel_flow(flow.id).await.took();
    assert_eq!(w.sweep(replay_of(Filter::new())).await, (0, 1));
    assert_eq!(w.picture(flow.id).await, "cancelled: a=failed");
}

async fn cancel_of_a_saga_reaches_the_descendants_of_its_steps(w: &World) {
    for has_ended in [false, true] {
        let w = &w.elsewhere().await;
        let saga = w.submit_saga(saga([step("a"), step("b")])).await;
        let grandchild = leave_a_grandchild(w, &only(w, "a").await).await;
        if has_ended {
            pass(w, "b").await;
        }
        w.cancel_saga(saga.id).await.took();
        assert_eq!(w.state(grandchild).await, Cancelled);
        let expected =
            ["compensating: completed/ready cancelled", "completed: completed completed"];
        assert_eq!(picture(w, saga.id).await, expected[usize::from(has_ended)]);
    }
}

async fn no_undo_begins_while_a_child_of_a_step_may_still_have_its_effect(w: &World) {
    let saga = w.submit_saga(saga([step("pay")])).await;
    let pay = only(w, "pay").await;
    let card = of_kind("child", job().lane("card").effect(Effect::Mutating));
    w.spawn_child(ChildArgs::new(&pay.handle, "card", card)).await;
    let card = w.take_from("card").await;
    w.fail(fatal(&pay)).await;
    assert_eq!(picture(w, saga.id).await, "compensating: failed");
    w.repair_execution(RepairArgs::new(card.id, Resolution::Completed)).await.took();
    pass(w, "undo-pay").await;
}

async fn cancelled_dead_letter_keeps_its_error_and_frees_no_key(w: &World) {
    let run = w.start(job().unique("{k}u").key("k")).await;
    let child = launch(w, &run, "child").await;
    w.fail(fatal(&run)).await;
    let holder = w.add(job().unique("{k}u")).await;
    w.cancel_execution(ActArgs::new(run.id).audit(by("ann", "left"))).await.took();
    let view = w.get_execution(run.id).await;
    let ending = (view.state, view.error.as_deref(), view.reason);
    assert_eq!(ending, (Cancelled, Some("fatal"), Some(EndReason::PermanentFailure)));
    assert_eq!(w.news(run.id).await, "lease:acquired completion:failed operator:cancelled");
    assert_eq!(
        (w.enqueue(job().unique("{k}u")).await.id, w.enqueue(job().key("k")).await.id),
        (holder, run.id)
    );
    assert_eq!(
        (w.sweep(replay_of(Filter::new())).await, w.state(child).await),
        ((0, 0), Cancelled)
    );
}

async fn cancel_of_a_dead_letter_changes_no_outcome_of_its_owner(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.fail_in("a").await;
    w.cancel_execution(flow.members["a"]).await.took();
    assert_eq!(w.picture(flow.id).await, "failed: a=cancelled b=skipped");

    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    pass(w, "a").await;
    w.fail(fatal(&only(w, "b").await)).await;
    w.cancel_execution(saga.members["b"]).await.took();
    pass(w, "undo-a").await;
    assert_eq!(picture(w, saga.id).await, "compensated: completed/completed cancelled");
}

async fn bulk_cancel_passes_dead_letters_over_unless_they_are_named(w: &World) {
    for named in [Filter::new().dead(true), Filter::new().state(Failed)] {
        let dead = w.kill(job()).await;
        w.add(job()).await;
        assert_eq!(w.sweep(cancel_of(Filter::new()).dry_run(true)).await, (0, 1));
        assert_eq!(w.sweep(cancel_of(Filter::new())).await, (1, 1));
        assert_eq!((w.sweep(cancel_of(named)).await, w.state(dead).await), ((1, 0), Cancelled));
    }
}

async fn cancel_of_a_completed_job_keeps_its_dead_children_from_a_bulk_replay(w: &World) {
    let run = w.start(job()).await;
    leave_a_grandchild(w, &run).await;
    w.fail_in("grandchild").await;
    w.cancel_execution(run.id).await.took();
    assert_eq!(w.sweep(replay_of(Filter::new())).await, (0, 1));
}

async fn no_budget_or_bulk_cancel_reaches_an_undo_or_its_descendants(w: &World) {
    w.set_budget(BudgetArgs::new("acme").dimensions([Dimension::new("cents").hard(1)])).await;
    let args =
        saga([step("pay"), step("ship")]).tags([("user", "7")]).defaults(job().budget("acme"));
    let (saga, tagged) =
        (w.submit_saga(args).await, || cancel_of(Filter::new().tags([("user", "7")])));
    let pay = only(w, "pay").await;
    w.report_usage(UsageArgs::new(&pay.handle, "k", "cents", 5)).await;
    w.complete(&pay).await;
    assert_eq!(w.sweep(tagged()).await, (1, 0));

    let undo = only(w, "undo-pay").await;
    spawn(w, &undo, "refund").await;
    w.suspend(until(&undo, &["refund"])).await;
    assert_eq!(w.sweep(tagged()).await, (0, 2));
    assert_eq!(w.cancel_saga(saga.id).await.outcome, Effected::AlreadySatisfied);
    w.succeed_in("refund").await;
    pass(w, "undo-pay").await;
    assert_eq!(picture(w, saga.id).await, "compensated: completed/completed cancelled");
}
