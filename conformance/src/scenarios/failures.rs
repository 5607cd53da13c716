//! Failures, backoff, timeouts, snoozes and hand-backs.

use super::kit::*;
use std::collections::BTreeSet;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        retryable_failure_runs_again_exactly_after_a_fixed_backoff,
        default_backoff_doubles_up_to_an_hour_and_ends_at_twenty_attempts,
        jitter_spreads_over_the_upper_half_of_the_delay,
        backoff_stays_at_its_cap_after_many_failures,
        failure_may_name_its_own_delay,
        permanent_failure_ends_the_execution_at_once,
        failure_in_doubt_is_retried_when_the_execution_is_idempotent,
        every_attempt_keeps_its_error,
        run_times_out_exactly_at_its_timeout_however_well_it_is_renewed,
        lease_that_lapses_before_the_timeout_is_no_failure_however_late_it_is_seen,
        run_without_a_timeout_goes_on_while_it_is_renewed,
        snooze_only_reschedules,
        hand_back_is_neither_a_failure_nor_a_reclaim_and_keeps_the_place,
        only_failures_count_against_max_attempts,
    ]
}

async fn retryable_failure_runs_again_exactly_after_a_fixed_backoff(w: &World) {
    let run = w.start(job().backoff(Backoff::fixed(secs(7)))).await;
    w.advance(secs(1));
    let outcome = w.fail(failure(&run, "boom")).await;
    assert_eq!((outcome.state, outcome.due_at), (Scheduled, Some(START + secs(8))));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.error.as_deref(), view.failures, view.attempt), (Some("boom"), 1, 1));
    w.advance(almost(secs(7)));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    let retry = w.take().await;
    assert_eq!((retry.attempt, retry.epoch.get(), retry.handle.kind()), (2, 2, HandleKind::Fresh));
}

async fn default_backoff_doubles_up_to_an_hour_and_ends_at_twenty_attempts(w: &World) {
    let id = w.add(job()).await;
    let doubling = [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560];
    for longest in doubling.into_iter().chain([3600; 9]) {
        let due = w.fail(&w.take().await).await.due_at.unwrap();
        let wait = due.since(w.now());
        assert!((ms(longest * 500)..=secs(longest)).contains(&wait), "{wait} of {longest} s");
        w.advance_to(due);
    }
    let last = w.take().await;
    assert_eq!((last.attempt, w.fail(&last).await.state), (20, Failed));
    let view = w.get_execution(id).await;
    assert_eq!((view.failures, view.reason), (20, Some(EndReason::AttemptsExhausted)));
}

async fn jitter_spreads_over_the_upper_half_of_the_delay(w: &World) {
    w.add_many(200, job().backoff(Backoff::exponential(secs(100), hours(1)))).await;
    let runs = w.take_all().await;
    let outcomes = join_all(runs.iter().map(|run| w.fail(run))).await;
    let tenth = |outcome: &RunOutcome| (outcome.due_at.unwrap().since(START).as_millis()) / 10_000;
    let mut tenths = BTreeSet::from_iter(outcomes.iter().map(tenth));
    tenths.remove(&10);
    assert_eq!(Vec::from_iter(tenths), [5, 6, 7, 8, 9]);
}

async fn backoff_stays_at_its_cap_after_many_failures(w: &World) {
    w.add(job().max_attempts(u32::MAX).backoff(Backoff::exponential(secs(8), secs(8)))).await;
    for _ in 0..70 {
        let due = w.fail(&w.take().await).await.due_at.unwrap();
        assert!((secs(4)..=secs(8)).contains(&due.since(w.now())), "due at {due}");
        w.advance_to(due);
    }
}

async fn failure_may_name_its_own_delay(w: &World) {
    let run = w.start(job()).await;
    let outcome = w.fail(failure(&run, "busy").retry_after(days(2))).await;
    assert_eq!(outcome.due_at, Some(START + days(2)));
    w.advance(days(2));
    assert_eq!(
        w.fail(failure(&w.take().await, "again").retry_after(Span::ZERO)).await.state,
        Ready
    );
    assert_eq!(w.take().await.attempt, 3);
}

async fn permanent_failure_ends_the_execution_at_once(w: &World) {
    let run = w.start(job()).await;
    let outcome = w.fail(fatal(&run)).await;
    assert_eq!((outcome.state, outcome.due_at), (Failed, None));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.error.as_deref(), view.failures), (Some("fatal"), 1));
    assert_eq!((view.reason, view.result), (Some(EndReason::PermanentFailure), None));
    w.advance(days(1));
    assert_eq!(w.claimed().await, NOTHING);
}

async fn failure_in_doubt_is_retried_when_the_execution_is_idempotent(w: &World) {
    let run = w.start(job()).await;
    assert_eq!(w.fail(failure(&run, "panic").in_doubt(true)).await.state, Scheduled);
    assert_eq!(w.get_execution(run.id).await.failures, 1);
}

async fn every_attempt_keeps_its_error(w: &World) {
    let id = w.add(job().max_attempts(3)).await;
    for error in ["one", "two", "three"] {
        w.fail(failure(&w.take().await, error)).await;
        w.advance(minutes(1));
    }
    let history = w.history(id).await.into_iter();
    let errors = history.filter_map(|it| Some(format!("{}:{}", it.attempt, it.detail?)));
    assert_eq!(words(errors), "1:one 2:two 3:three");
    assert_eq!(w.get_execution(id).await.error.as_deref(), Some("three"));
    let story = "enqueued claimed attempt_failed due claimed attempt_failed due claimed failed";
    assert_eq!(w.story(id).await, story);
}

async fn run_times_out_exactly_at_its_timeout_however_well_it_is_renewed(w: &World) {
    let run = w.start(job().timeout(secs(50)).backoff(Backoff::fixed(secs(5)))).await;
    for wait in [secs(20), secs(20), almost(secs(10))] {
        w.advance(wait);
        w.renew(&run).await;
    }
    w.advance(ms(1));
    w.refuses().renew(&run).await.is_lost(LeaseLostReason::TimedOut);
    w.refuses().complete(&run).await.is_lost(LeaseLostReason::TimedOut);
    let view = w.get_execution(run.id).await;
    assert_eq!((view.state, view.due_at), (Scheduled, START + secs(55)));
    assert_eq!((view.failures, view.reclaims), (1, 0));
    assert_mentions(view.error.as_deref().unwrap(), &["time"]);
    w.advance(secs(5));
    let retry = w.take().await;
    assert_eq!((retry.attempt, retry.timeout_at), (2, Some(START + secs(105))));
}

async fn lease_that_lapses_before_the_timeout_is_no_failure_however_late_it_is_seen(w: &World) {
    let run = w.start(job().lease(secs(10)).timeout(secs(20))).await;
    w.tick_after(hours(1)).await;
    let view = w.get_execution(run.id).await;
    assert_eq!((view.state, view.failures), (Reclaimable, 0));
}

async fn run_without_a_timeout_goes_on_while_it_is_renewed(w: &World) {
    let run = w.start(job().timeout(Bound::NONE).lease(days(2))).await;
    assert_eq!(run.timeout_at, None);
    for _ in 0..3 {
        w.tick_after(days(1)).await;
        w.renew(&run).await;
    }
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn snooze_only_reschedules(w: &World) {
    let run = w.start(job().max_attempts(1)).await;
    let outcome = w.snooze(SnoozeArgs::new(&run.handle, minutes(5))).await;
    assert_eq!((outcome.state, outcome.due_at), (Scheduled, Some(START + minutes(5))));
    w.refuses().complete(&run).await.is_lost(LeaseLostReason::Released);
    w.advance(almost(minutes(5)));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    let again = w.take().await;
    assert_eq!(
        (again.attempt, again.epoch.get(), again.handle.kind()),
        (1, 2, HandleKind::Resumed)
    );
    assert_eq!(again.timeout_at, Some(w.now() + hours(1)));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.failures, view.reclaims, view.error.as_deref()), (0, 0, None));
    assert_eq!(w.story(run.id).await, "enqueued claimed snoozed due resumed");
}

async fn hand_back_is_neither_a_failure_nor_a_reclaim_and_keeps_the_place(w: &World) {
    let run = w.start(job().max_attempts(1).max_reclaims(0)).await;
    w.advance(secs(1));
    w.add(job()).await;
    w.advance(secs(1));
    assert_eq!(w.hand_back(&run).await.state, Ready);
    let again = w.second().await.take().await;
    assert_eq!((again.id, again.attempt, again.handle.kind()), (run.id, 1, HandleKind::Resumed));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.failures, view.reclaims), (0, 0));
    assert_eq!(w.story(run.id).await, "enqueued claimed handed_back resumed");
}

async fn only_failures_count_against_max_attempts(w: &World) {
    let run = w.start(job().max_attempts(2)).await;
    w.revoke_lease(run.id).await.took();
    w.hand_back(&w.take().await).await;
    w.snooze(SnoozeArgs::new(w.take().await.handle, Span::ZERO)).await;
    w.take().await;
    w.advance(secs(30));
    let third = w.take().await;
    assert_eq!((third.attempt, w.fail(&third).await.state), (3, Scheduled));
    w.advance(secs(5));
    let fourth = w.take().await;
    assert_eq!((fourth.attempt, w.fail(&fourth).await.state), (4, Failed));
}
