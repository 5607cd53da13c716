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
        cancel_of_a_mutating_attempt_fences_it_and_leaves_it_for_repair,
        mutating_execution_that_is_not_running_is_simply_cancelled,
        cancel_of_a_flow_or_a_parent_buries_no_doubt,
        bulk_cancel_ends_what_needs_repair_only_if_it_names_that_state,
        cancelled_saga_waits_for_the_repair_of_the_mutating_step_that_it_stopped,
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
    w.revoke_lease(all[2]).await.took();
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
    w.repair_execution(RepairArgs::new(id, Resolution::Failed)).await.took();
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
    w.replay_execution(first.id).await.took();
    let runs = [first, resumed, retried, reclaimed, w.take().await, w.start(job()).await];
    let groups = |key: fn(&Claim) -> RunKey| {
        runs.each_ref().map(|run| runs.iter().position(|other| key(other) == key(run)).unwrap())
    };
    assert_eq!(groups(|run| run.stable_key), [0, 0, 0, 0, 4, 5]);
    assert_eq!(groups(|run| run.attempt_key), [0, 0, 2, 3, 4, 5]);
}

async fn cancel_of_a_mutating_attempt_fences_it_and_leaves_it_for_repair(w: &World) {
    let run = w.start(mutating()).await;
    w.record_receipt(ReceiptArgs::new(&run.handle, "charge-1")).await;
    let child = ChildArgs::new(&run.handle, "child", of_kind("job", job()));
    let child = w.spawn_child(child).await.child.unwrap();
    let cancel = w.cancel_execution(ActArgs::new(run.id).audit(by("ada", "a mistake"))).await;
    assert_eq!((cancel.outcome, cancel.state), (Effected::Applied, NeedsRepair));
    w.refuses().complete(&run).await.is_lost(LeaseLostReason::Cancelled);
    assert_eq!(w.state(child).await, Cancelled);
    let again = w.cancel_execution(run.id).await;
    assert_eq!((again.outcome, again.state), (Effected::AlreadySatisfied, NeedsRepair));
    assert_eq!(w.news(run.id).await, "lease:acquired lease:released operator:cancelled");

    w.tick_after(days(365)).await;
    assert_eq!(w.replay_execution(run.id).await.outcome, Effected::NotEligible);
    let view = w.get_execution(run.id).await;
    assert_eq!((view.receipt.as_deref(), view.epoch.get()), (Some("charge-1"), 2));
    assert_eq!(view.error.as_deref(), Some("it was cancelled while it ran: a mistake"));
    assert_eq!(w.repair_execution(RepairArgs::new(run.id, Resolution::Failed)).await.state, Failed);
}

async fn mutating_execution_that_is_not_running_is_simply_cancelled(w: &World) {
    let suspended = w.park(&w.start(mutating()).await).await.id;
    for id in [suspended, w.add(mutating()).await] {
        assert_eq!(w.cancel_execution(id).await.state, Cancelled);
    }
}

async fn cancel_of_a_flow_or_a_parent_buries_no_doubt(w: &World) {
    let members = [member("a", &[]), member("b", &[]), member("c", &[])];
    let flow = w.submit_flow(flow(members).defaults(mutating())).await;
    w.fail(failure(&w.take_from("a").await, "panic").in_doubt(true)).await;
    w.take_from("b").await;
    w.cancel_flow(flow.id).await.took();
    assert_eq!(w.picture(flow.id).await, "cancelled: a=needs_repair b=needs_repair c=cancelled");
    for (name, found, state) in
        [("a", Resolution::Completed, Completed), ("b", Resolution::Retry, Cancelled)]
    {
        assert_eq!(w.get_flow(flow.id).await.ended_at, None);
        assert_eq!(
            w.repair_execution(RepairArgs::new(flow.members[name], found)).await.state,
            state
        );
    }
    assert_eq!(w.get_flow(flow.id).await.ended_at, Some(START));

    let parent = w.start(job()).await;
    for name in ["in doubt", "running"] {
        w.spawn_child(ChildArgs::new(&parent.handle, name, of_kind("job", mutating()))).await;
    }
    let children = w.take_all().await;
    w.hand_back(&children[0]).await;
    w.cancel_execution(parent.id).await.took();
    assert_eq!(w.states(ids(&children)).await, [NeedsRepair; 2]);
    let retry = RepairArgs::new(children[0].id, Resolution::Retry);
    assert_eq!(w.repair_execution(retry).await.state, Cancelled);
}

async fn bulk_cancel_ends_what_needs_repair_only_if_it_names_that_state(w: &World) {
    let all = [in_doubt(w, mutating()).await.id, w.add(mutating()).await];
    w.bulk(BulkArgs::new(BulkAction::Cancel, Filter::new().lane("default"))).await.took();
    assert_eq!(w.states(all).await, [NeedsRepair, Cancelled]);
    w.bulk(BulkArgs::new(BulkAction::Cancel, Filter::new().state(NeedsRepair))).await.took();
    assert_eq!(w.states(all).await, [Cancelled, Cancelled]);
}

async fn cancelled_saga_waits_for_the_repair_of_the_mutating_step_that_it_stopped(w: &World) {
    for (found, undos) in
        [(Resolution::Completed, 1), (Resolution::Failed, 0), (Resolution::Retry, 0)]
    {
        let saga = w.submit_saga(saga([step("pay").options(mutating())])).await;
        let run = w.take().await;
        w.cancel_saga(saga.id).await.took();
        assert_eq!((w.state(run.id).await, w.claimed().await), (NeedsRepair, vec![]));
        w.repair_execution(RepairArgs::new(run.id, found)).await.took();
        assert_eq!(w.drain().await.len(), undos);
        assert_eq!(w.get_saga(saga.id).await.state, SagaState::Compensated);
    }
}
