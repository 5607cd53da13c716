//! Steps with attempts of their own, and version markers.

use super::{family_replays::dead, kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        step_waits_out_its_backoff_and_fails_for_good_with_no_attempt_of_the_job,
        step_takes_what_it_does_not_set_from_its_job_and_can_still_succeed,
        replay_opens_only_the_step_whose_failure_ended_the_job,
        marker_applies_from_the_first_turn_on_new_ground_and_for_good,
        marker_keeps_the_old_branch_where_a_run_may_have_been_in_it,
        attempt_that_was_cut_short_shows_and_its_doubt_outlasts_a_replay,
    ]
}

fn failing(run: &Claim, attempt: u32) -> FailStepArgs {
    FailStepArgs::new(&run.handle, "card", attempt, "503")
        .max_attempts(3)
        .backoff(Backoff::fixed(minutes(1)))
}

async fn step_waits_out_its_backoff_and_fails_for_good_with_no_attempt_of_the_job(w: &World) {
    let mut run = w.start(job().max_attempts(1)).await;
    for attempt in [1, 2] {
        let outcome = w.fail_step(failing(&run, attempt).in_doubt(attempt == 1)).await;
        assert_eq!(
            (outcome.status, outcome.failures, outcome.remaining),
            (StepStatus::Pending, attempt, Some(minutes(1)))
        );
        assert_eq!(w.fail_step(failing(&run, attempt)).await, outcome, "a repeat counts once");
        w.suspend(until(&run, &["card"])).await;
        w.advance(almost(minutes(1)));
        assert_eq!(w.claimed().await, NOTHING);
        w.advance(ms(1));
        run = w.take().await;
    }
    let last = w.fail_step(failing(&run, 3)).await;
    assert_eq!(
        (last.status, last.error.as_deref(), last.in_doubt, run.attempt),
        (StepStatus::Failed, Some("503"), true, 1)
    );
    assert_eq!(w.record_step(RecordStepArgs::new(&run.handle, "card").result("1")).await, last);
    let listed = &w.list_steps(run.id).await.items[0];
    assert_eq!(
        (listed.status, listed.failures, listed.error.as_deref()),
        (StepStatus::Failed, 3, Some("503"))
    );
}

async fn step_takes_what_it_does_not_set_from_its_job_and_can_still_succeed(w: &World) {
    let run = w.start(job().max_attempts(2).backoff(Backoff::fixed(secs(7)))).await;
    let fail = |name, attempt| FailStepArgs::new(&run.handle, name, attempt, "503");
    assert_eq!(w.fail_step(fail("a", 1)).await.remaining, Some(secs(7)));
    assert_eq!(w.fail_step(fail("a", 2)).await.status, StepStatus::Failed);
    assert_eq!(w.fail_step(fail("b", 1).permanent(true)).await.status, StepStatus::Failed);
    assert_eq!(w.fail_step(fail("c", 1).retry_after(secs(1))).await.remaining, Some(secs(1)));
    let done = w.record_step(RecordStepArgs::new(&run.handle, "c").result("1")).await;
    assert_eq!((done.status, done.error, done.number), (StepStatus::Done, None, 3));
    w.refuses().fail_step(fail("d", 1).max_attempts(0)).await.is("validation", &["max_attempts"]);
    assert_eq!(w.list_steps(run.id).await.items.len(), 3);
}

async fn replay_opens_only_the_step_whose_failure_ended_the_job(w: &World) {
    let run = w.start(job()).await;
    for name in ["card", "invoice"] {
        w.fail_step(FailStepArgs::new(&run.handle, name, 1, "no").permanent(true)).await;
    }
    w.fail(fatal(&run).step("invoice")).await;
    assert_eq!(dead(w).await, (1, 0));
    let again = w.take().await;
    assert_eq!(again.stable_key, run.stable_key);
    assert_eq!(w.get_step(StepArgs::new(&again.handle, "card")).await.status, StepStatus::Failed);
    let invoice = w.get_step(StepArgs::new(&again.handle, "invoice")).await;
    assert_eq!((invoice.status, invoice.failures), (StepStatus::Pending, 0));
}

async fn since(w: &World, run: &Claim, turn: u32, reached: u32) -> Option<u32> {
    w.check_patch(PatchArgs::new(&run.handle, "fee", turn, reached)).await.since
}

async fn marker_applies_from_the_first_turn_on_new_ground_and_for_good(w: &World) {
    let run = w.start(job()).await;
    w.store_step(&run, "month 0").await;
    w.store_step(&run, "month 1").await;
    assert_eq!((since(w, &run, 0, 0).await, since(w, &run, 1, 1).await), (None, None));
    assert_eq!(w.list_steps(run.id).await.items.len(), 2);
    assert_eq!(since(w, &run, 2, 2).await, Some(2));
    w.store_step(&run, "fee").await;
    w.fail(fatal(&run)).await;
    w.replay_execution(run.id).await.took();
    let run = w.take().await;
    assert_eq!(since(w, &run, 0, 0).await, Some(2));
    w.complete(&run).await;
    w.replay_execution(run.id).await.took();
    assert_eq!(since(w, &w.take().await, 0, 0).await, Some(0), "with no steps, all is new ground");
}

async fn marker_keeps_the_old_branch_where_a_run_may_have_been_in_it(w: &World) {
    for how in ["lost", "handed back", "failed in a step", "failed outside", "snoozed"] {
        let w = &w.elsewhere().await;
        let run = w.start(job().backoff(Backoff::fixed(Span::ZERO))).await;
        w.store_step(&run, "before").await;
        match how {
            "lost" => w.advance(secs(30)),
            "handed back" => _ = w.hand_back(&run).await,
            "failed in a step" => _ = w.fail(failure(&run, "no reply").step("old charge")).await,
            "failed outside" => _ = w.fail(failure(&run, "503")).await,
            _ => _ = w.snooze(SnoozeArgs::new(&run.handle, Span::ZERO)).await,
        }
        let run = w.take().await;
        let is_new_ground = matches!(how, "failed outside" | "snoozed");
        assert_eq!(since(w, &run, 0, 1).await, is_new_ground.then_some(0), "{how}");
        w.store_step(&run, "old charge").await;
        assert_eq!(since(w, &run, 1, 2).await, Some((!is_new_ground).into()), "{how}");
    }
}

async fn attempt_that_was_cut_short_shows_and_its_doubt_outlasts_a_replay(w: &World) {
    let run = w.start(job()).await;
    w.start_step(StepArgs::new(&run.handle, "card")).await;
    w.advance(secs(30));
    let run = w.take().await;
    assert_eq!(w.get_step(StepArgs::new(&run.handle, "card")).await.started_in, Some(1));
    let put_off = w.fail_step(failing(&run, 1).snooze(true).retry_after(secs(5))).await;
    assert_eq!((put_off.failures, put_off.started_in, put_off.remaining), (0, None, Some(secs(5))));
    w.fail_step(failing(&run, 1).in_doubt(true).permanent(true)).await;
    w.fail(fatal(&run).step("card")).await;
    w.replay_execution(run.id).await.took();
    let last = w.fail_step(failing(&w.take().await, 1).permanent(true)).await;
    assert_eq!((last.failures, last.in_doubt), (1, true));
}
