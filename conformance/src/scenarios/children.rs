//! Executions that another spawns and awaits.

use super::{kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        parent_is_suspended_until_its_child_has_a_result,
        child_is_spawned_once_across_runs,
        child_that_ends_badly_wakes_its_parent_with_the_reason,
        child_that_ends_while_its_parent_suspends_never_leaves_it_waiting,
        cancel_reaches_children_and_grandchildren,
        child_runs_on_after_its_parent_has_completed,
        child_is_deleted_only_with_its_parent,
        child_takes_no_key,
    ]
}

/// Spawns a child in the lane with its name, or asks how it stands.
pub(super) async fn spawn(w: &World, run: &Claim, name: &str) -> StepOutcome {
    let child = of_kind("child", job().lane(name)).payload("input");
    w.spawn_child(ChildArgs::new(&run.handle, name, child)).await
}

/// Spawns one whose ending the handler does not care about.
pub(super) async fn launch(w: &World, run: &Claim, name: &str) -> ExecutionId {
    let child = of_kind("child", job().lane(name));
    w.spawn_child(ChildArgs::new(&run.handle, name, child).unawaited(true)).await.child.unwrap()
}

async fn parent_is_suspended_until_its_child_has_a_result(w: &World) {
    let parent = w.start(job()).await;
    let spawned = spawn(w, &parent, "c").await;
    assert_eq!((spawned.status, spawned.child_state), (StepStatus::Pending, Some(Ready)));
    w.suspend(until(&parent, &["c"])).await;
    assert_eq!(w.get_execution(parent.id).await.waits_for, Some(WaitReason::Child));
    let child = w.get_execution(spawned.child.unwrap()).await;
    assert_eq!((child.parent, child.name.as_deref()), (Some(parent.id), Some("c")));
    assert_eq!(child.payload, "input");
    w.fail(failure(&w.take_from("c").await, "once").retry_after(Span::ZERO)).await;
    assert_eq!(w.state(parent.id).await, Suspended);

    w.second().await.succeed_in("c").await;
    let resumed = w.take().await;
    let done = spawn(w, &resumed, "c").await;
    assert_eq!((resumed.attempt, done.status, done.child), (1, StepStatus::Done, spawned.child));
    assert_eq!((done.child_state, done.result), (Some(Completed), Some("c".into())));
}

async fn child_is_spawned_once_across_runs(w: &World) {
    let first = spawn(w, &w.start(job()).await, "c").await.child.unwrap();
    w.advance(secs(30));
    let run = w.take().await;
    assert_eq!(spawn(w, &run, "c").await.child, Some(first));
    let other = spawn(w, &run, "d").await.child.unwrap();
    assert_eq!(w.listed(Filter::new().kind("child")).await, [first, other]);
}

async fn child_that_ends_badly_wakes_its_parent_with_the_reason(w: &World) {
    let run = w.start(job()).await;
    spawn(w, &run, "failing").await;
    let doomed = spawn(w, &run, "doomed").await.child.unwrap();
    w.suspend(until(&run, &["failing"])).await;
    w.fail_in("failing").await;
    let run = w.take().await;
    let failed = spawn(w, &run, "failing").await;
    assert_eq!((failed.status, failed.child_state), (StepStatus::Done, Some(Failed)));
    assert_eq!((failed.error.as_deref(), failed.result), (Some("fatal"), None));
    w.suspend(until(&run, &["doomed"])).await;
    w.cancel_execution(doomed).await.took();
    assert_eq!(spawn(w, &w.take().await, "doomed").await.child_state, Some(Cancelled));
}

async fn child_that_ends_while_its_parent_suspends_never_leaves_it_waiting(w: &World) {
    let other = w.second().await;
    for round in 0..10 {
        let run = w.start(job()).await;
        spawn(w, &run, "c").await;
        let child = other.take_from("c").await;
        if round == 0 {
            other.complete(&child).await;
        }
        join(w.suspend(until(&run, &["c"])), other.complete(&child)).await;
        assert_eq!(w.drain().await, [run.id]);
    }
}

async fn cancel_reaches_children_and_grandchildren(w: &World) {
    let parent = w.start(job()).await;
    let done = spawn(w, &parent, "done").await.child.unwrap();
    w.succeed_in("done").await;
    spawn(w, &parent, "c").await;
    let child = w.take_from("c").await;
    let grandchild = spawn(w, &child, "g").await.child.unwrap();
    w.second().await.cancel_execution(parent.id).await.took();
    assert_eq!(w.states([done, child.id, grandchild]).await, [Completed, Cancelled, Cancelled]);
    w.refuses().complete(&child).await.is_lost(LeaseLostReason::Cancelled);
}

async fn child_runs_on_after_its_parent_has_completed(w: &World) {
    let parent = w.start(job()).await;
    let child = spawn(w, &parent, "c").await.child.unwrap();
    w.complete(&parent).await;
    w.tick_after(days(2)).await;
    w.succeed_in("c").await;
    assert_eq!(w.state(child).await, Completed);
    w.tick_after(days(2)).await;
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn child_is_deleted_only_with_its_parent(w: &World) {
    let parent = w.start(job()).await;
    let child = spawn(w, &parent, "c").await.child.unwrap();
    w.fail_in("c").await;
    w.refuses().delete_execution(child).await.is("state", &["parent"]);
    w.complete(&parent).await;
    w.delete_execution(parent.id).await.took();
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn child_takes_no_key(w: &World) {
    let run = w.start(job()).await;
    for keyed in [job().key("k"), job().unique("u")] {
        let args = ChildArgs::new(&run.handle, "c", of_kind("child", keyed));
        w.refuses().spawn_child(args).await.is("validation", &["key"]);
    }
    assert_eq!(w.listed(()).await, [run.id]);
}
