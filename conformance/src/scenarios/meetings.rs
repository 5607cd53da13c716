//! Where cancels, replays, children and keys meet.

use super::{kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![child_that_runs_again_with_its_parent_shows_as_replayed_in_the_feed,]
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
