//! Running an ended execution again.

use super::{kit::*, samples::*};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        replay_runs_a_completed_failed_cancelled_or_expired_execution_again,
        replay_leaves_every_unfinished_execution,
        replay_keeps_attempts_and_history_and_clears_the_result_and_the_counts,
        replay_gives_every_attempt_and_the_first_backoff_again,
        execution_that_failed_at_its_reclaim_cap_gets_a_real_new_try,
        expiry_counts_again_from_a_replay,
        replayed_execution_joins_the_end_of_the_line_without_its_delay,
        stable_key_changes_only_after_a_completion_or_with_forgotten_steps,
        bulk_replay_takes_dead_letters_unless_a_state_is_named,
    ]
}

async fn replay_runs_a_completed_failed_cancelled_or_expired_execution_again(w: &World) {
    for state in [Completed, Failed, Cancelled, Expired] {
        let id = w.sample(state).await;
        let outcome = w.replay_execution(id).await;
        assert_eq!((outcome.outcome, outcome.state), (Effected::Applied, Ready), "{state}");
        assert_eq!(w.claimed_from(state.as_str()).await, [id]);
    }
}

async fn replay_leaves_every_unfinished_execution(w: &World) {
    for state in unfinished_states() {
        let outcome = w.replay_execution(w.sample(state).await).await;
        assert_eq!((outcome.outcome, outcome.state), (Effected::NotEligible, state));
    }
}

async fn replay_keeps_attempts_and_history_and_clears_the_result_and_the_counts(w: &World) {
    let id = w.start(carrying("input")).await.id;
    w.revoke_lease(id).await.took();
    w.fail(failure(&w.take().await, "boom").retry_after(secs(1))).await;
    w.advance(secs(1));
    w.complete(success(&w.take().await, "result")).await;
    let before = w.history(id).await;

    w.replay_execution(id).await.took();
    let view = w.get_execution(id).await;
    assert_eq!((view.attempt, view.failures, view.reclaims, view.replays), (3, 0, 0, 1));
    assert_eq!((view.error.as_deref(), view.reason, &view.result), (None, None, &None));
    let run = w.take().await;
    assert_eq!((run.attempt, run.handle.kind()), (4, HandleKind::Fresh));
    assert_eq!(run.payload, "input");
    assert_eq!(w.history(id).await[..before.len()], before);

    w.fail(fatal(&run)).await;
    w.replay_execution(id).await.took();
    assert_eq!(w.get_execution(id).await.replays, 2);
}

async fn replay_gives_every_attempt_and_the_first_backoff_again(w: &World) {
    let id = w.add(job().max_attempts(2)).await;
    for _ in 0..2 {
        let due = w.fail(&w.take().await).await.due_at.unwrap();
        assert!(due <= w.now() + secs(5), "due at {due}");
        w.advance_to(due);
        assert_eq!(w.fail(&w.take().await).await.state, Failed);
        w.replay_execution(id).await.took();
    }
}

async fn execution_that_failed_at_its_reclaim_cap_gets_a_real_new_try(w: &World) {
    let id = w.add(job().max_reclaims(1)).await;
    for attempts in [[1, 2], [3, 4]] {
        for attempt in attempts {
            assert_eq!(w.take().await.attempt, attempt);
            w.advance(secs(30));
        }
        assert_eq!(w.claimed().await, NOTHING);
        assert_eq!(w.get_execution(id).await.reason, Some(EndReason::ReclaimCapExceeded));
        w.replay_execution(id).await.took();
    }
    assert_eq!(w.complete(&w.take().await).await.state, Completed);
}

async fn expiry_counts_again_from_a_replay(w: &World) {
    let id = w.finish(job().expires(secs(10))).await;
    w.advance(hours(1));
    w.replay_execution(id).await.took();
    w.advance(almost(secs(10)));
    assert_eq!(w.state(id).await, Ready);
    w.advance(ms(1));
    assert_eq!(w.state(id).await, Expired);
}

async fn replayed_execution_joins_the_end_of_the_line_without_its_delay(w: &World) {
    let replayed = w.cancel_execution(w.add(job().delay(days(1))).await).await.id;
    let waiting = w.add(job()).await;
    w.advance(secs(1));
    w.replay_execution(replayed).await.took();
    assert_eq!(w.claimed().await, [waiting, replayed]);
}

async fn stable_key_changes_only_after_a_completion_or_with_forgotten_steps(w: &World) {
    let first = w.start(job()).await;
    w.fail(fatal(&first)).await;
    w.replay_execution(first.id).await.took();
    let second = w.take().await;
    w.cancel_execution(first.id).await.took();
    w.replay_execution(first.id).await.took();
    let third = w.take().await;
    assert_eq!([second.stable_key, third.stable_key], [first.stable_key; 2]);
    assert!(first.attempt_key != second.attempt_key && second.attempt_key != third.attempt_key);

    w.complete(&third).await;
    w.replay_execution(first.id).await.took();
    let again = w.take().await;
    w.fail(fatal(&again)).await;
    w.replay_execution(ReplayArgs::new(first.id).forget_steps(true)).await.took();
    let keys = [first.stable_key, again.stable_key, w.take().await.stable_key];
    assert_eq!(keys.map(|key| key.to_string()), [0, 1, 2].map(|n| format!("{}.{n}", first.id)));
}

async fn bulk_replay_takes_dead_letters_unless_a_state_is_named(w: &World) {
    let (paid, dead, cancelled) = (w.finish(job()).await, w.kill(job()).await, w.add(job()).await);
    w.cancel_execution(cancelled).await.took();
    for filter in [Filter::new().lane("default"), Filter::new().kind("job"), Filter::new()] {
        assert_eq!(w.sweep(replay_of(filter)).await, (1, 0));
        assert_eq!(w.fail(fatal(&w.take().await)).await.id, dead);
    }
    assert_eq!(w.sweep(replay_of(Filter::new().state(Completed))).await, (1, 0));
    assert_eq!(w.claimed().await, [paid]);
}
