//! What is derived from the one stored state: the state vector, and why an execution is not running.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        each_state_has_its_vector,
        vector_follows_a_retry_a_grant_and_a_replay,
        each_waiting_state_says_what_it_waits_for,
        running_and_ended_executions_wait_for_nothing,
        ready_execution_waits_for_a_worker_its_turn_or_a_resume,
        view_applies_every_due_timer_without_a_tick,
    ]
}

async fn vector(w: &World, id: ExecutionId) -> String {
    let StateVector { lifecycle, ownership, eligibility, attempt, .. } =
        w.get_execution(id).await.vector;
    format!("{lifecycle} {ownership} {eligibility} {attempt}")
}

async fn each_state_has_its_vector(w: &World) {
    for (state, expected) in [
        (Scheduled, "waiting unowned not_due none"),
        (Blocked, "waiting unowned held none"),
        (Throttled, "waiting unowned held none"),
        (Ready, "waiting unowned eligible none"),
        (Running, "active leased not_applicable running"),
        (Reclaimable, "waiting lease_lost eligible interrupted"),
        (Suspended, "suspended unowned held paused"),
        (NeedsRepair, "suspended unowned held interrupted"),
        (Completed, "terminal unowned not_applicable succeeded"),
        (Failed, "terminal unowned not_applicable failed"),
        (Cancelled, "terminal unowned not_applicable none"),
        (Expired, "terminal unowned not_applicable none"),
        (Skipped, "terminal unowned not_applicable none"),
    ] {
        assert_eq!(vector(w, w.sample(state).await).await, expected, "{state}");
    }
}

async fn vector_follows_a_retry_a_grant_and_a_replay(w: &World) {
    let run = w.start(job()).await;
    w.fail(&run).await;
    assert_eq!(vector(w, run.id).await, "waiting unowned not_due failed");
    w.run_now(run.id).await.took();
    w.revoke_lease(w.take().await.id).await.took();
    w.issue_reclaim_grant(GrantArgs::new(run.id, "medic")).await.took();
    assert_eq!(vector(w, run.id).await, "waiting granted held interrupted");
    w.cancel_execution(run.id).await.took();
    w.replay_execution(run.id).await.took();
    assert_eq!(vector(w, run.id).await, "waiting unowned eligible none");
}

async fn each_waiting_state_says_what_it_waits_for(w: &World) {
    for (state, reason, mention) in [
        (Scheduled, WaitReason::Time, "2027-10-01T00:00:00Z"),
        (Blocked, WaitReason::Parents, "parent"),
        (Throttled, WaitReason::Limit, "throttled"),
        (Ready, WaitReason::Worker, "worker"),
        (Reclaimable, WaitReason::Worker, "worker"),
        (Suspended, WaitReason::Signal, "go"),
        (NeedsRepair, WaitReason::Repair, "repair"),
    ] {
        let view = w.get_execution(w.sample(state).await).await;
        assert_eq!(view.waits_for, Some(reason), "{state}");
        assert_mentions(&view.why.unwrap(), &[mention]);
    }
}

async fn running_and_ended_executions_wait_for_nothing(w: &World) {
    for state in [Running, Completed, Failed, Cancelled, Expired] {
        let view = w.get_execution(w.sample(state).await).await;
        assert_eq!((view.waits_for, view.why), (None, None), "{state}");
    }
}

async fn ready_execution_waits_for_a_worker_its_turn_or_a_resume(w: &World) {
    let id = w.add(of_kind("mail", job().lane("out"))).await;
    let waits_for = async || w.get_execution(id).await.waits_for.unwrap();
    let worker = |name| WorkerArgs::new(name, "1", secs(10));
    w.report_worker(worker("other lane").lanes(["in"])).await;
    w.report_worker(worker("other kind").lanes(["out"]).kinds(["sms"])).await;
    assert_eq!(waits_for().await, WaitReason::Worker);
    w.report_worker(worker("fit").lanes(["out"]).kinds(["mail"])).await;
    assert_eq!(waits_for().await, WaitReason::Turn);
    w.pause_lane("out").await;
    assert_eq!(waits_for().await, WaitReason::Pause);
    assert_mentions(&w.get_execution(id).await.why.unwrap(), &["out", "paused"]);
    w.resume_lane("out").await;
    w.advance(secs(10));
    assert_eq!(waits_for().await, WaitReason::Worker);
}

async fn view_applies_every_due_timer_without_a_tick(w: &World) {
    let lapsed = w.start(job()).await.id;
    let timed_out = w.start(job().lease(hours(1)).timeout(secs(30)).max_attempts(1)).await.id;
    let [due, expired] = w.add_each([job().delay(secs(30)), job().expires(secs(30))]).await;
    w.advance(secs(30));
    let ids = [lapsed, timed_out, due, expired];
    assert_eq!(w.states(ids).await, [Reclaimable, Failed, Ready, Expired]);
    w.tick(()).await;
    assert_eq!(w.states(ids).await, [Reclaimable, Failed, Ready, Expired]);
}
