//! The owners and the limits that wait for an execution which was damaged or removed from outside.

use super::{damage::accept, kit::*, steps::until};
use crate::Damage as Harm;
use std::cell::Cell;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        parent_that_was_damaged_when_its_child_ended_goes_on_once_accepted,
        damaged_execution_is_cancelled_with_its_flow_or_parent_once_accepted,
        flow_goes_on_once_its_lost_member_is_accepted_and_repaired,
        saga_goes_on_once_its_lost_step_is_accepted_and_repaired,
        lost_step_that_had_completed_is_still_undone,
        parent_goes_on_once_its_lost_child_is_accepted_and_repaired,
        member_that_was_removed_after_its_ending_is_not_brought_back,
        compensation_leaves_no_damaged_step_waiting,
        damaged_step_keeps_no_worker_from_draining,
        damaged_member_that_outlived_its_flow_can_be_deleted,
        permit_of_a_lost_execution_is_found_and_freed,
        permit_whose_release_is_not_folded_yet_is_no_damage,
        key_goes_on_once_the_lost_execution_whose_turn_it_was_is_accepted,
        accepting_while_limited_work_goes_on_finds_nothing,
    ]
}

/// The sorts of damage after which nothing shows what an execution belonged to.
const LOSSES: [fn(ExecutionId) -> Harm; 2] = [Harm::GarbleRow, Harm::RemoveRow];

/// Does the harm, and gives an engine that remembers nothing from before.
async fn after(w: &World, harm: Harm) -> World {
    w.store.damage(harm).await;
    w.second().await
}

async fn accept_and_repair(w: &World, id: ExecutionId) {
    accept(w).await;
    assert_eq!(w.state(id).await, NeedsRepair);
    w.repair_execution(RepairArgs::new(id, Resolution::Completed)).await.took();
}

/// A parent that is suspended until its child, in the lane `c`, has ended.
async fn family(w: &World) -> (ExecutionId, ExecutionId) {
    let run = w.start(job()).await;
    let spawn = ChildArgs::new(&run.handle, "c", of_kind("child", job().lane("c")));
    let child = w.spawn_child(spawn).await.child.unwrap();
    w.suspend(until(&run, &["c"])).await;
    (run.id, child)
}

async fn parent_that_was_damaged_when_its_child_ended_goes_on_once_accepted(w: &World) {
    let (parent, _) = family(w).await;
    let w = &after(w, Harm::EditRow(parent)).await;
    w.succeed_in("c").await;
    accept(w).await;
    assert_eq!(w.drain().await, [parent]);
}

async fn damaged_execution_is_cancelled_with_its_flow_or_parent_once_accepted(w: &World) {
    let ((parent, child), flow) = (family(w).await, w.submit_flow(flow([member("a", &[])])).await);
    w.store.damage(Harm::EditRow(child)).await;
    let w = &after(w, Harm::EditRow(flow.members["a"])).await;
    let _ = join(w.cancel_execution(parent), w.cancel_flow(flow.id)).await;
    accept(w).await;
    assert_eq!(w.states([child, flow.members["a"]]).await, [Cancelled, Cancelled]);
    assert_eq!(w.delete_flow(flow.id).await.outcome, Effected::Applied);
}

async fn flow_goes_on_once_its_lost_member_is_accepted_and_repaired(w: &World) {
    for lose in LOSSES {
        let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
        w.fail_in("a").await;
        w.replay_execution(flow.members["a"]).await.took();
        let w = &after(w, lose(flow.members["a"])).await;
        accept_and_repair(w, flow.members["a"]).await;
        w.succeed_in("b").await;
        assert_eq!(w.picture(flow.id).await, "completed: a=completed b=completed");
    }
}

async fn saga_goes_on_once_its_lost_step_is_accepted_and_repaired(w: &World) {
    for lose in LOSSES {
        let saga = w.submit_saga(saga([step("a"), step("b")])).await;
        let w = &after(w, lose(saga.members["a"])).await;
        accept_and_repair(w, saga.members["a"]).await;
        assert_eq!(w.drain().await, [saga.members["b"]]);
        assert_eq!(w.get_saga(saga.id).await.state, SagaState::Completed);
    }
}

async fn lost_step_that_had_completed_is_still_undone(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    w.succeed_in("default").await;
    let w = &after(w, Harm::RemoveRow(saga.members["a"])).await;
    w.fail_in("default").await;
    accept_and_repair(w, saga.members["a"]).await;
    let undo = w.take().await;
    assert_eq!(undo.kind, "undo-a");
    w.complete(&undo).await;
    assert_eq!(w.get_saga(saga.id).await.state, SagaState::Compensated);
}

async fn parent_goes_on_once_its_lost_child_is_accepted_and_repaired(w: &World) {
    for lose in LOSSES {
        let (parent, child) = family(w).await;
        let w = &after(w, lose(child)).await;
        accept_and_repair(w, child).await;
        assert_eq!(w.drain().await, [parent]);
        w.delete_execution(parent).await.took();
        assert_eq!(w.listed(()).await, NOTHING);
    }
}

async fn member_that_was_removed_after_its_ending_is_not_brought_back(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &[])])).await;
    w.succeed_in("a").await;
    let w = &after(w, Harm::RemoveRow(flow.members["a"])).await;
    w.damage(VerifyArgs::new().accept(true)).await;
    w.succeed_in("b").await;
    assert!(!w.exists(flow.members["a"]).await);
    assert_eq!(w.picture(flow.id).await, "completed: a=completed b=completed");
}

async fn compensation_leaves_no_damaged_step_waiting(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    let w = &after(w, Harm::EditRow(saga.members["b"])).await;
    w.fail_in("default").await;
    accept(w).await;
    assert_eq!(w.state(saga.members["b"]).await, Skipped);
    assert_eq!(w.get_saga(saga.id).await.state, SagaState::Compensated);
}

async fn damaged_step_keeps_no_worker_from_draining(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b").options(job().lane("b"))])).await;
    let w = &after(w, Harm::EditRow(saga.members["b"])).await;
    w.succeed_in("default").await;
    assert_eq!(w.tick(()).await.handled, 0, "a chore is left for good, and holds every drain");
    accept(w).await;
    w.succeed_in("b").await;
}

async fn damaged_member_that_outlived_its_flow_can_be_deleted(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[])])).await;
    w.succeed_in("a").await;
    let w = &after(w, Harm::EditRow(flow.members["a"])).await;
    w.delete_flow(flow.id).await.took();
    accept(w).await;
    assert_eq!(w.delete_execution(flow.members["a"]).await.outcome, Effected::Applied);
}

async fn permit_of_a_lost_execution_is_found_and_freed(w: &World) {
    let targets = [LimitTarget::key("k"), LimitTarget::Lane("default".into())];
    for (target, lose) in targets.iter().flat_map(|target| LOSSES.map(|lose| (target, lose))) {
        w.limit(LimitArgs::new(target.clone()).concurrency(2)).await;
        let limited = || job().limit_key("k");
        let [lost, sound] = [w.start(limited()).await, w.start(limited()).await];
        let waiting = w.add_many(2, limited()).await;
        let w = &after(w, lose(lost.id)).await;
        let found = words(w.damage(VerifyArgs::new()).await.iter().map(|it| &it.message));
        assert_mentions(&found, &["no execution holds: 1"]);
        assert_eq!(w.claimed().await, NOTHING, "looking mends nothing");

        let accept = async || w.second().await.damage(VerifyArgs::new().accept(true)).await;
        join(accept(), accept()).await;
        let runs = w.take_all().await;
        assert_eq!(ids(&runs), waiting[..1]);
        w.complete_all(&[sound, runs[0].clone()]).await;
        assert_eq!(w.drain().await, waiting[1..]);
        w.delete_limit(LimitTargetArgs::new(target.clone())).await;
    }
}

async fn permit_whose_release_is_not_folded_yet_is_no_damage(w: &World) {
    for target in [LimitTarget::key("k"), LimitTarget::Lane("default".into())] {
        w.limit(LimitArgs::new(target).concurrency(2)).await;
    }
    let [ended, _] = [w.start(job().limit_key("k")).await, w.start(job().limit_key("k")).await];
    w.add_many(2, job().limit_key("k")).await;
    w.dying().await.complete(&ended).await;
    assert_eq!(w.damage(VerifyArgs::new().accept(true)).await, []);
    w.tick(()).await;
    assert_eq!(w.claimed().await.len(), 1);
}

async fn key_goes_on_once_the_lost_execution_whose_turn_it_was_is_accepted(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("k")).ordered(true)).await;
    for (lose, has_started) in LOSSES.into_iter().flat_map(|lose| [(lose, false), (lose, true)]) {
        let [lost, next] = w.add_each([job().limit_key("k"), job().limit_key("k")]).await;
        if has_started {
            w.fail(&w.take().await).await;
        }
        let w = &after(w, lose(lost)).await;
        accept(w).await;
        assert_eq!(w.drain().await, [next]);
    }
}

async fn accepting_while_limited_work_goes_on_finds_nothing(w: &World) {
    for target in [LimitTarget::key("k"), LimitTarget::Lane("default".into())] {
        w.limit(LimitArgs::new(target).concurrency(1)).await;
    }
    let steps = || (0..5).map(|n| step(&n.to_string()));
    for _ in 0..6 {
        w.submit_saga(saga(steps()).defaults(job().limit_key("k"))).await;
    }
    let (other, done) = (w.second().await, Cell::new(false));
    let work = async {
        while w.count(Completed).await < 30 {
            for run in w.take_all().await {
                w.complete(&run).await;
            }
        }
        done.set(true);
    };
    let verify = async {
        while !done.get() {
            assert_eq!(other.damage(VerifyArgs::new().accept(true)).await, []);
        }
    };
    join(work, verify).await;
}
