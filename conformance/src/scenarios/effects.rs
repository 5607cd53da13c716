//! Mutating executions, their repair, and the keys that handlers get.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        mutating_attempt_is_prepared_then_has_a_receipt_and_an_outcome,
        declared_failure_of_a_mutating_attempt_is_an_outcome,
        mutating_attempt_without_an_outcome_is_never_run_again,
        last_attempt_in_doubt_needs_repair_rather_than_failing,
        repair_as_completed_stores_the_result,
        repair_as_failed_makes_a_dead_letter,
        repair_as_retry_gives_a_new_attempt_and_a_receipt_stands_until_the_next,
        repair_applies_only_to_what_needs_it,
        stable_key_lasts_until_a_replay_and_the_attempt_key_for_one_attempt,
        cancel_of_a_mutating_attempt_keeps_its_receipt,
    ]
}

fn mutating() -> Options {
    job().effect(Effect::Mutating)
}

async fn in_doubt(w: &World, job: Options) -> Claim {
    let run = w.start(job).await;
    w.record_receipt(ReceiptArgs::new(&run.handle, "charge-1")).await;
    assert_eq!(w.fail(failure(&run, "panic").in_doubt(true)).await.state, NeedsRepair);
    run
}

async fn mutating_attempt_is_prepared_then_has_a_receipt_and_an_outcome(w: &World) {
    let run = w.start(mutating()).await;
    assert_eq!(run.effect, Effect::Mutating);
    assert_eq!(w.second().await.story(run.id).await, "enqueued claimed prepared");
    w.record_receipt(ReceiptArgs::new(&run.handle, "charge-1")).await;
    w.complete(&run).await;
    assert_eq!(w.story(run.id).await, "enqueued claimed prepared receipt completed");
    assert_eq!(w.history(run.id).await[3].detail.as_deref(), Some("charge-1"));
    assert_eq!(w.get_execution(run.id).await.receipt.as_deref(), Some("charge-1"));
}

async fn declared_failure_of_a_mutating_attempt_is_an_outcome(w: &World) {
    assert_eq!(w.fail(&w.start(mutating()).await).await.state, Scheduled);
    w.advance(secs(5));
    let retry = w.take().await;
    assert_eq!(w.fail(fatal(&retry)).await.state, Failed);
    let story = "enqueued claimed prepared attempt_failed due claimed prepared failed";
    assert_eq!(w.story(retry.id).await, story);
}

async fn mutating_attempt_without_an_outcome_is_never_run_again(w: &World) {
    let long = || mutating().lease(hours(1));
    let jobs = [long(), long(), long(), long().timeout(secs(30)), mutating()];
    let all = w.add_each(jobs).await;
    let runs = w.take_all().await;
    for run in &runs {
        w.record_receipt(ReceiptArgs::new(&run.handle, run.id.to_string())).await;
    }
    w.fail(failure(&runs[0], "panic").in_doubt(true)).await;
    w.hand_back(&runs[1]).await;
    w.revoke_lease(all[2]).await;
    w.advance(secs(30));
    assert_eq!(w.claimed().await, NOTHING);
    w.tick_after(days(30)).await;
    assert_eq!(w.second().await.claimed().await, NOTHING);
    for run in &runs {
        let view = w.get_execution(run.id).await;
        assert_eq!((view.state, view.receipt), (NeedsRepair, Some(run.id.to_string())));
        assert_eq!(w.story(run.id).await, "enqueued claimed prepared receipt in_doubt");
        w.refuses().complete(run).await.is("lease_lost", &[]);
    }
    assert_eq!(w.feed_of(EventType::Completion).await, []);
}

async fn last_attempt_in_doubt_needs_repair_rather_than_failing(w: &World) {
    let run = in_doubt(w, mutating().max_attempts(1).max_reclaims(0)).await;
    assert_eq!(w.fail(failure(&run, "panic").in_doubt(true)).await.state, NeedsRepair);
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(w.get_execution(run.id).await.error.as_deref(), Some("panic"));
}

async fn repair_as_completed_stores_the_result(w: &World) {
    let id = in_doubt(w, mutating()).await.id;
    let repair = RepairArgs::new(id, Resolution::Completed).result("paid");
    let outcome = w.repair_execution(repair).await;
    assert_eq!((outcome.outcome, outcome.state), (Effected::Applied, Completed));
    assert_eq!(w.get_execution(id).await.result.unwrap(), "paid");
    let news = "lease:acquired lease:released completion:completed operator:repaired";
    assert_eq!(w.news(id).await, news);
}

async fn repair_as_failed_makes_a_dead_letter(w: &World) {
    let id = in_doubt(w, mutating()).await.id;
    w.repair_execution(RepairArgs::new(id, Resolution::Failed)).await;
    let view = w.get_execution(id).await;
    assert_eq!((view.state, view.reason), (Failed, Some(EndReason::Repaired)));
    assert_eq!(w.listed(Filter::new().dead(true)).await, [id]);
}

async fn repair_as_retry_gives_a_new_attempt_and_a_receipt_stands_until_the_next(w: &World) {
    let first = in_doubt(w, mutating().max_attempts(1)).await;
    assert_eq!(w.repair_execution(RepairArgs::new(first.id, Resolution::Retry)).await.state, Ready);
    let second = w.take().await;
    assert_eq!((second.attempt, second.stable_key), (2, first.stable_key));
    assert_eq!(w.get_execution(first.id).await.receipt.as_deref(), Some("charge-1"));
    w.record_receipt(ReceiptArgs::new(&second.handle, "charge-2")).await;
    w.hand_back(&second).await;
    assert_eq!(w.get_execution(first.id).await.receipt.as_deref(), Some("charge-2"));
}

async fn repair_applies_only_to_what_needs_it(w: &World) {
    for state in [Ready, Running, Reclaimable, Completed, Failed] {
        let repair = RepairArgs::new(w.sample(state).await, Resolution::Retry);
        let outcome = w.repair_execution(repair).await;
        assert_eq!((outcome.outcome, outcome.state), (Effected::NotEligible, state));
    }
}

async fn stable_key_lasts_until_a_replay_and_the_attempt_key_for_one_attempt(w: &World) {
    let first = w.start(job()).await;
    w.hand_back(&first).await;
    let resumed = w.take().await;
    w.fail(failure(&resumed, "boom").retry_after(Span::ZERO)).await;
    let retried = w.take().await;
    w.advance(secs(30));
    let reclaimed = w.take().await;
    w.complete(&reclaimed).await;
    w.replay_execution(first.id).await;
    let runs = [first, resumed, retried, reclaimed, w.take().await, w.start(job()).await];
    let groups = |key: fn(&Claim) -> RunKey| {
        runs.each_ref().map(|run| runs.iter().position(|other| key(other) == key(run)).unwrap())
    };
    assert_eq!(groups(|run| run.stable_key), [0, 0, 0, 0, 4, 5]);
    assert_eq!(groups(|run| run.attempt_key), [0, 0, 2, 3, 4, 5]);
}

async fn cancel_of_a_mutating_attempt_keeps_its_receipt(w: &World) {
    let run = w.start(mutating()).await;
    w.record_receipt(ReceiptArgs::new(&run.handle, "charge-1")).await;
    assert_eq!(w.cancel_execution(run.id).await.state, Cancelled);
    assert_eq!(w.get_execution(run.id).await.receipt.as_deref(), Some("charge-1"));
}
