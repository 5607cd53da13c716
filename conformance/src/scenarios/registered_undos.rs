//! Undos that a handler registers.

use super::{
    children::{launch, spawn},
    family_replays::dead,
    kit::*,
    steps::until,
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        undos_run_last_first_with_their_own_retries_after_a_failure_or_a_cancel,
        no_undo_runs_for_a_completion_a_retry_or_a_doubt,
        undo_for_an_ended_execution_or_with_a_key_is_refused,
        undos_wait_for_all_descendants_and_for_their_undos,
        no_budget_bulk_cancel_or_owners_cancel_reaches_an_undo_or_its_children,
        failed_undo_holds_the_rest_until_it_is_replayed,
        undone_execution_is_replayed_only_by_id_and_from_nothing,
        parent_and_saga_go_on_only_after_the_undos,
        undo_of_a_cancelled_flows_member_can_be_replayed,
        undos_outlast_a_crash_and_keep_their_execution_from_pruning,
        undos_run_in_their_jobs_turn_and_a_failed_one_frees_it,
        parent_waits_through_a_failed_undo_and_learns_whether_an_effect_is_left,
        bulk_delete_passes_over_what_still_owes_an_undo,
    ]
}

/// The undo's lane is its name.
pub(super) async fn register(w: &World, run: &Claim, name: &str) {
    let undo = of_kind("undo", job().lane(name)).payload(name.to_owned());
    w.register_undo(StepJobArgs::new(&run.handle, name, undo)).await;
}

async fn left(w: &World, id: ExecutionId) -> Option<(u32, bool)> {
    w.get_execution(id).await.undoing.map(|undoing| (undoing.left, undoing.failed))
}

async fn undos_run_last_first_with_their_own_retries_after_a_failure_or_a_cancel(w: &World) {
    for cancels in [false, true] {
        let w = &w.elsewhere().await;
        let run = w.start(job().tag("customer", "ada")).await;
        for name in ["release", "refund", "release"] {
            register(w, &run, name).await;
        }
        assert_eq!(left(w, run.id).await, None);
        match cancels {
            true => w.cancel_execution(run.id).await.took(),
            false => _ = w.fail(fatal(&run)).await,
        }
        let refund = w.take_from("refund").await;
        assert_eq!(
            (&refund.payload[..], refund.tags.get("customer")),
            (&b"refund"[..], Some("ada"))
        );
        w.advance_to(w.fail(failure(&refund, "503")).await.due_at.unwrap());
        assert_eq!(
            (w.claimed_from("release").await, left(w, run.id).await),
            (vec![], Some((2, false)))
        );
        w.succeed_in("refund").await;
        w.succeed_in("release").await;
        assert_eq!((w.listed(()).await.len(), left(w, run.id).await), (3, Some((0, false))));
        assert!(w.news(run.id).await.ends_with("saga:compensated"));
        assert!(
            w.list_steps(run.id).await.items.iter().all(|step| step.status == StepStatus::Done)
        );
    }
}

async fn no_undo_runs_for_a_completion_a_retry_or_a_doubt(w: &World) {
    let [done, retried, doubted] =
        [w.start(job()).await, w.start(job()).await, w.start(job().effect(Effect::Mutating)).await];
    for run in [&done, &retried, &doubted] {
        register(w, run, "refund").await;
    }
    w.complete(&done).await;
    w.fail(failure(&retried, "503")).await;
    w.cancel_execution(doubted.id).await.took();
    assert_eq!(w.cancel_execution(done.id).await.outcome, Effected::NotEligible);
    assert_eq!(w.claimed_from("refund").await, NOTHING);
    w.repair_execution(RepairArgs::new(doubted.id, Resolution::Failed)).await.took();
    assert_eq!(w.claimed_from("refund").await.len(), 1);
}

async fn undo_for_an_ended_execution_or_with_a_key_is_refused(w: &World) {
    let run = w.start(job()).await;
    let args = |options| StepJobArgs::new(&run.handle, "refund", of_kind("undo", options));
    w.refuses().register_undo(args(job().key("k"))).await.is("validation", &["an undo", "key"]);
    w.cancel_execution(run.id).await.took();
    w.refuses()
        .register_undo(args(job()))
        .await
        .is("lease_lost", &["the undo \"refund\"", "cancelled"]);
    assert_eq!((w.list_steps(run.id).await.items, w.listed(()).await), (vec![], vec![run.id]));
}

async fn undos_wait_for_all_descendants_and_for_their_undos(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "outer").await;
    launch(w, &run, "child").await;
    let child = w.take_from("child").await;
    register(w, &child, "inner").await;
    let charge = of_kind("charge", job().lane("charge").effect(Effect::Mutating));
    w.spawn_child(ChildArgs::new(&child.handle, "charge", charge)).await;
    let charge = w.take_from("charge").await;
    w.fail(fatal(&run)).await;
    assert_eq!(w.states([child.id, charge.id]).await, [Cancelled, NeedsRepair]);
    assert_eq!((w.claimed_from("inner").await, w.claimed_from("outer").await), (vec![], vec![]));
    w.repair_execution(RepairArgs::new(charge.id, Resolution::Completed)).await.took();
    assert_eq!(w.claimed_from("outer").await, NOTHING);
    w.succeed_in("inner").await;
    w.succeed_in("outer").await;
}

async fn no_budget_bulk_cancel_or_owners_cancel_reaches_an_undo_or_its_children(w: &World) {
    w.set_budget(BudgetArgs::new("b").dimensions([Dimension::new("calls").hard(1)])).await;
    let run = w.start(job().budget("b").tag("customer", "ada")).await;
    register(w, &run, "refund").await;
    w.report_usage(UsageArgs::new(&run.handle, "k", "calls", 2)).await;
    w.fail(fatal(&run)).await;
    let undo = w.take_from("refund").await;
    spawn(w, &undo, "bank").await;
    assert_eq!(w.sweep(cancel_of(Filter::new())).await, (0, 3));
    w.cancel_execution(run.id).await.took();
    w.succeed_in("bank").await;
    w.complete(&undo).await;
}

async fn failed_undo_holds_the_rest_until_it_is_replayed(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "release").await;
    register(w, &run, "refund").await;
    w.fail(fatal(&run)).await;
    w.refuses().replay_execution(run.id).await.is("state", &["undos", "let them end"]);
    w.refuses().delete_execution(run.id).await.is("state", &["undos"]);
    let undo = w.take_from("refund").await;
    w.fail(fatal(&undo)).await;
    assert_eq!((w.claimed_from("release").await, left(w, run.id).await), (vec![], Some((2, true))));
    w.refuses().replay_execution(run.id).await.is("state", &[&undo.id.to_string()]);
    assert_eq!(dead(w).await, (1, 1));
    let again = w.take_from("refund").await;
    assert_eq!((again.stable_key, left(w, run.id).await), (undo.stable_key, Some((2, false))));
    w.complete(&again).await;
    w.succeed_in("release").await;
}

async fn undone_execution_is_replayed_only_by_id_and_from_nothing(w: &World) {
    let run = w.start(job()).await;
    register(w, &run, "refund").await;
    w.store_step(&run, "charge").await;
    w.signal(SignalArgs::new(run.id, "go").key("k")).await.took();
    w.fail(fatal(&run)).await;
    w.succeed_in("refund").await;
    assert_eq!(dead(w).await, (0, 1));
    w.replay_execution(run.id).await.took();
    assert_ne!(w.take().await.stable_key, run.stable_key);
    w.signal(SignalArgs::new(run.id, "go").key("k")).await.took();
    assert_eq!((w.list_steps(run.id).await.items, left(w, run.id).await), (vec![], None));
}

async fn parent_and_saga_go_on_only_after_the_undos(w: &World) {
    let run = w.start(job()).await;
    spawn(w, &run, "child").await;
    w.suspend(until(&run, &["child"])).await;
    let child = w.take_from("child").await;
    register(w, &child, "refund").await;
    w.fail(fatal(&child)).await;
    let run = w.take().await;
    assert_eq!(spawn(w, &run, "child").await.status, StepStatus::Pending);
    assert_eq!(w.suspend(until(&run, &["child"])).await.state, Suspended);
    w.succeed_in("refund").await;
    let run = w.take().await;
    assert_eq!(spawn(w, &run, "child").await.status, StepStatus::Done);
    w.complete(&run).await;

    w.submit_saga(saga([step("pay")])).await;
    let pay = w.take().await;
    register(w, &pay, "inner").await;
    w.fail(fatal(&pay)).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.succeed_in("inner").await;
    assert_eq!(w.take().await.kind, "undo-pay");
}

async fn undo_of_a_cancelled_flows_member_can_be_replayed(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[])])).await.id;
    register(w, &w.take_from("a").await, "refund").await;
    w.cancel_flow(flow).await.took();
    w.fail_in("refund").await;
    assert_eq!(dead(w).await, (1, 0));
    w.succeed_in("refund").await;
}

async fn undos_outlast_a_crash_and_keep_their_execution_from_pruning(w: &World) {
    let run = w.start(job().retention(secs(1))).await;
    register(w, &run, "refund").await;
    w.dying().await.fail(fatal(&run)).await;
    w.tick_after(days(9)).await;
    w.tick_after(days(9)).await;
    w.succeed_in("refund").await;
    w.tick_after(days(2)).await;
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn undos_run_in_their_jobs_turn_and_a_failed_one_frees_it(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("o")).ordered(true)).await;
    for fails in [false, true] {
        let run = w.start(job().limit_key("o")).await;
        let next = w.add(job().limit_key("o")).await;
        register(w, &run, "release").await;
        register(w, &run, "refund").await;
        w.cancel_execution(run.id).await.took();
        assert_eq!(w.claimed().await, NOTHING);
        w.succeed_in("refund").await;
        assert_eq!(w.claimed().await, NOTHING);
        if fails {
            w.fail_in("release").await
        } else {
            w.succeed_in("release").await
        }
        assert_eq!(w.drain().await, [next]);
    }
}

async fn parent_waits_through_a_failed_undo_and_learns_whether_an_effect_is_left(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("o")).ordered(true)).await;
    let mut run = w.start(job().limit_key("o")).await;
    for name in ["undone", "paid"] {
        spawn(w, &run, name).await;
        w.suspend(until(&run, &[name])).await;
        let child = w.take_from(name).await;
        w.store_step(&child, "pay").await;
        if name == "undone" {
            register(w, &child, "refund").await;
            w.fail(fatal(&child)).await;
            w.fail_in("refund").await;
            let early = w.take().await;
            assert_eq!(spawn(w, &early, name).await.status, StepStatus::Pending);
            assert_eq!(w.suspend(until(&early, &[name])).await.state, Suspended);
            assert_eq!(dead(w).await, (1, 1));
            w.succeed_in("refund").await;
        } else {
            w.fail(fatal(&child)).await;
        }
        run = w.take().await;
        let told = spawn(w, &run, name).await;
        assert_eq!((told.status, told.in_doubt), (StepStatus::Done, name == "paid"));
    }
}

async fn bulk_delete_passes_over_what_still_owes_an_undo(w: &World) {
    let parent = w.start(job()).await;
    launch(w, &parent, "child").await;
    let (child, alone) = (w.take_from("child").await, w.start(job()).await);
    for run in [&child, &alone] {
        register(w, run, "refund").await;
    }
    for run in [&parent, &alone] {
        w.cancel_execution(run.id).await.took();
        w.fail_in("refund").await;
    }
    let all = BulkArgs::new(BulkAction::Delete, Filter::new().state(Cancelled));
    assert_eq!(w.sweep(all).await, (0, 3));
    w.delete_execution(alone.id).await.took();
}
