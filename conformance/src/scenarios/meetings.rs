//! Where cancels, replays, children and keys meet.

use super::{kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        child_that_runs_again_with_its_parent_shows_as_replayed_in_the_feed,
        family_that_is_cancelled_in_bulk_comes_back_with_its_head,
        child_that_is_cancelled_in_bulk_without_its_parent_stays_so,
        replay_of_a_parent_keeps_what_the_next_release_stored_of_its_children,
        run_whose_job_is_gone_makes_no_successor,
        cancel_by_id_after_a_parents_cancel_outlasts_that_parents_replay,
        saga_cancels_a_child_that_was_replayed_under_an_earlier_cancel,
        cancel_that_left_a_doubt_outlasts_a_repair_as_failed,
        cancel_of_an_ended_parent_stops_the_retry_of_a_child_in_doubt,
        bulk_replay_runs_a_grandchild_only_with_the_child_that_it_brought_down,
        waits_that_share_a_commit_each_get_a_signal_that_was_set_aside,
    ]
}

/// Spawns a child in the lane with its name, or asks how it stands.
async fn spawn(w: &World, run: &Claim, name: &str) -> ExecutionId {
    let child = of_kind("child", job().lane(name));
    w.spawn_child(ChildArgs::new(&run.handle, name, child)).await.child.unwrap()
}

async fn child_that_runs_again_with_its_parent_shows_as_replayed_in_the_feed(w: &World) {
    let parent = w.start(job()).await;
    let child = spawn(w, &parent, "c").await;
    w.suspend(until(&parent, &["c"])).await;
    w.cancel_execution(parent.id).await.took();
    w.replay_execution(parent.id).await.took();
    w.take_from("c").await;
    assert_eq!(w.news(child).await, "completion:cancelled operator:replayed lease:acquired");
}

async fn family_that_is_cancelled_in_bulk_comes_back_with_its_head(w: &World) {
    let head = w.start(job().tag("customer", "acme")).await;
    let (waiting, done) = (spawn(w, &head, "waiting").await, spawn(w, &head, "done").await);
    let run = w.take_from("done").await;
    let grandchild = spawn(w, &run, "grandchild").await;
    w.complete(&run).await;
    let (family, mut filter) = ([head.id, waiting, done, grandchild], Filter::new());
    filter.tags.insert("customer", "acme");
    w.bulk(BulkArgs::new(BulkAction::Cancel, filter.clone())).await.took();
    assert_eq!(w.states(family).await, [Cancelled, Cancelled, Completed, Cancelled]);
    w.bulk(BulkArgs::new(BulkAction::Replay, filter.state(Cancelled))).await.took();
    assert_eq!(w.states(family).await, [Ready, Ready, Completed, Ready]);
}

async fn child_that_is_cancelled_in_bulk_without_its_parent_stays_so(w: &World) {
    let parent = w.start(job()).await;
    let child = spawn(w, &parent, "c").await;
    w.bulk(BulkArgs::new(BulkAction::Cancel, Filter::new().kind("child"))).await.took();
    w.cancel_execution(parent.id).await.took();
    w.replay_execution(parent.id).await.took();
    assert_eq!(w.states([parent.id, child]).await, [Ready, Cancelled]);
}

async fn replay_of_a_parent_keeps_what_the_next_release_stored_of_its_children(w: &World) {
    let (this, next, releases) = w.releases().await;
    let parent = next.start(job()).await;
    let [live, dead] = [spawn(&next, &parent, "live").await, spawn(&next, &parent, "dead").await];
    next.fail_in("dead").await;
    next.fail(fatal(&parent).step("dead")).await;
    this.replay_execution(parent.id).await.took();
    assert_eq!(this.states([live, dead]).await, [Ready, Ready]);
    w.assert_nothing_lost(&releases).await;
}

async fn run_whose_job_is_gone_makes_no_successor(w: &World) {
    let run = w.start(job().unique("rent")).await;
    w.cancel_execution(run.id).await.took();
    w.delete_execution(run.id).await.took();
    let successor = of_kind("job", job().unique("rent")).within(&run.handle);
    w.refuses().enqueue(successor).await.is_lost(LeaseLostReason::Superseded);
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn cancel_by_id_after_a_parents_cancel_outlasts_that_parents_replay(w: &World) {
    let head = w.start(job()).await;
    let [named, other] = [spawn(w, &head, "named").await, spawn(w, &head, "other").await];
    let done = spawn(w, &head, "done").await;
    let run = w.take_from("done").await;
    let grandchild = spawn(w, &run, "grandchild").await;
    w.complete(&run).await;
    w.cancel_execution(head.id).await.took();
    for id in [named, done] {
        w.cancel_execution(id).await.took();
        assert_eq!(w.cancel_execution(id).await.outcome, Effected::AlreadySatisfied);
    }
    w.replay_execution(head.id).await.took();
    assert_eq!(w.states([named, grandchild, other]).await, [Cancelled, Cancelled, Ready]);
}

async fn saga_cancels_a_child_that_was_replayed_under_an_earlier_cancel(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    let run = w.take().await;
    let child = spawn(w, &run, "c").await;
    w.complete(&run).await;
    w.cancel_execution(run.id).await.took();
    w.replay_execution(child).await.took();
    w.fail_in("default").await;
    assert_eq!((w.state(child).await, w.drain().await.len()), (Cancelled, 1));
    assert_eq!(w.get_saga(saga.id).await.state, SagaState::Compensated);

    w.replay_execution(child).await.took();
    w.cancel_saga(saga.id).await.took();
    assert_eq!(w.state(child).await, Cancelled);
    assert_eq!(w.cancel_saga(saga.id).await.outcome, Effected::AlreadySatisfied);
}

async fn cancel_that_left_a_doubt_outlasts_a_repair_as_failed(w: &World) {
    let parent = w.start(job()).await;
    let child = of_kind("child", job().lane("c").effect(Effect::Mutating));
    w.spawn_child(ChildArgs::new(&parent.handle, "c", child)).await;
    let child = w.take_from("c").await.id;
    assert_eq!(w.cancel_execution(child).await.state, NeedsRepair);
    w.repair_execution(RepairArgs::new(child, Resolution::Failed)).await.took();
    w.fail(fatal(&parent).step("c")).await;
    let replayed = w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new().dead(true))).await;
    assert_eq!((replayed.applied, replayed.passed_over), (1, 1));
    assert_eq!(w.states([parent.id, child]).await, [Ready, Failed]);
}

async fn cancel_of_an_ended_parent_stops_the_retry_of_a_child_in_doubt(w: &World) {
    let parent = w.start(job()).await;
    let child = of_kind("child", job().lane("c").effect(Effect::Mutating));
    w.spawn_child(ChildArgs::new(&parent.handle, "c", child)).await;
    w.complete(&parent).await;
    let child = w.hand_back(&w.take_from("c").await).await.id;
    w.cancel_execution(parent.id).await.took();
    assert_eq!(w.state(child).await, NeedsRepair);
    assert_eq!(
        w.repair_execution(RepairArgs::new(child, Resolution::Retry)).await.state,
        Cancelled
    );
}

async fn bulk_replay_runs_a_grandchild_only_with_the_child_that_it_brought_down(w: &World) {
    let order = w.start(job()).await;
    let checkout = spawn(w, &order, "checkout").await;
    w.suspend(until(&order, &["checkout"])).await;
    let run = w.take_from("checkout").await;
    let card = spawn(w, &run, "card").await;
    w.fail_in("card").await;
    w.fail(fatal(&run).step("card")).await;
    let alone = w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new().lane("card"))).await;
    assert_eq!((alone.applied, alone.passed_over), (0, 1));
    w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new().dead(true))).await.took();
    assert_eq!(w.states([checkout, card]).await, [Ready, Ready]);
}

async fn waits_that_share_a_commit_each_get_a_signal_that_was_set_aside(w: &World) {
    let run = w.start(job()).await;
    let wait = |name| SignalWaitArgs::new(&run.handle, name).signal("go");
    for number in 0..3 {
        w.signal(SignalArgs::new(run.id, "go").payload(number.to_string())).await.took();
    }
    w.wait_for_signal(wait("old code")).await;
    for number in 0..3 {
        w.wait_for_signal(wait("old code").unreadable(Unreadable::new(number, "no"))).await;
    }
    let given = join_all(["a", "b", "c"].map(|name| w.wait_for_signal(wait(name)))).await;
    assert_eq!(sorted(given.into_iter().filter_map(|it| it.result)), ["0", "1", "2"]);
}
