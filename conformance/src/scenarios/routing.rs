//! Which worker gets which execution.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        execution_goes_only_to_a_worker_with_all_of_its_capabilities,
        capable_worker_gets_all_that_it_can_serve_in_one_order,
        worker_leaves_other_kinds_untouched_however_many_stand_before_its_own,
        claim_sees_a_kind_that_another_engine_has_just_introduced,
        execution_names_the_capability_that_no_worker_has,
    ]
}

async fn claimed_with(w: &World, capabilities: &[&str]) -> Vec<ExecutionId> {
    ids(&w.claim(claim().max(9).capabilities(capabilities.iter().copied())).await.claims)
}

async fn execution_goes_only_to_a_worker_with_all_of_its_capabilities(w: &World) {
    let jobs = [job().require("gpu").require("eu"), job().require("gpu"), job()];
    let [both, gpu, plain] = w.add_each(jobs).await;
    assert_eq!(claimed_with(w, &[]).await, [plain]);
    assert_eq!(claimed_with(w, &["eu", "GPU", "gp", "eugpu", "eu,gpu"]).await, NOTHING);
    assert_eq!(claimed_with(w, &["gpu"]).await, [gpu]);
    assert_eq!(w.story(both).await, "enqueued");
    assert_eq!(claimed_with(w, &["more", "eu", "gpu"]).await, [both]);
    w.revoke_lease(both).await.took();
    assert_eq!(claimed_with(w, &["gpu"]).await, NOTHING);
}

async fn capable_worker_gets_all_that_it_can_serve_in_one_order(w: &World) {
    let jobs = [job().require("gpu"), job(), job().require("eu").priority(1), job().require("gpu")];
    let [a, b, urgent, c] = w.add_each(jobs).await;
    assert_eq!(claimed_with(w, &["gpu", "eu"]).await, [urgent, a, b, c]);
}

async fn worker_leaves_other_kinds_untouched_however_many_stand_before_its_own(w: &World) {
    let foreign = w.add_many(MANY, job()).await;
    let own = w.add(of_kind("mail", job())).await;
    let (worker, connection) = w.faulty().await;
    let only_mail = || claim().kinds(["mail", "jo"]);
    assert_eq!(worker.take_with(only_mail()).await.id, own);
    connection.keys_committed();
    assert_eq!(worker.claim(only_mail()).await.claims, []);
    assert_eq!(connection.keys_committed(), 0);
    assert_eq!(w.story(foreign[0]).await, "enqueued");
    let run = w.take().await;
    assert_eq!((run.id, run.attempt), (foreign[0], 1));
}

async fn claim_sees_a_kind_that_another_engine_has_just_introduced(w: &World) {
    let other = w.second().await;
    w.add_many(2, job()).await;
    w.take().await;
    let new = other.add(of_kind("new", job().priority(1))).await;
    assert_eq!(w.take().await.id, new);
}

async fn execution_names_the_capability_that_no_worker_has(w: &World) {
    let id = w.add(job().require("gpu")).await;
    let worker = || WorkerArgs::new("ann", "1", secs(10)).lanes(["default"]);
    w.report_worker(worker()).await;
    let view = w.get_execution(id).await;
    assert_eq!(view.waits_for, Some(WaitReason::Worker));
    assert_mentions(&view.why.unwrap(), &["gpu"]);
    w.report_worker(worker().capabilities(["gpu"])).await;
    assert_eq!(w.get_execution(id).await.waits_for, Some(WaitReason::Turn));
}
