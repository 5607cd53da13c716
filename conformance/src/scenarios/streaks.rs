//! When failures and reclaims are counted from nothing again.

use super::{kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        passing_errors_and_lost_leases_never_add_up_across_waits,
        counts_and_the_backoff_start_again_when_the_step_that_failed_is_stored,
        wait_that_began_before_a_failure_forgives_nothing,
        signal_that_is_there_at_once_ends_a_wait_too,
        job_that_always_fails_at_one_step_ends_whatever_it_does_between,
        doubt_at_a_step_that_goes_to_repair_is_no_failure,
    ]
}

fn frail() -> Options {
    job().max_attempts(3).max_reclaims(2).backoff(Backoff::fixed(Span::ZERO))
}

/// Sleeps for a month under a name, and gives the next run.
async fn month(w: &World, run: &Claim, name: &str) -> Claim {
    w.sleep(SleepArgs::new(&run.handle, name, days(30))).await;
    w.suspend(until(run, &[name])).await;
    w.advance(days(30));
    w.take().await
}

async fn counts(w: &World, id: ExecutionId) -> (u32, u32) {
    let view = w.get_execution(id).await;
    (view.failures, view.reclaims)
}

async fn passing_errors_and_lost_leases_never_add_up_across_waits(w: &World) {
    let mut run = w.start(frail()).await;
    for name in ["1", "2", "3", "4"] {
        w.fail(failure(&run, "503")).await;
        w.take().await;
        w.advance(secs(30));
        run = w.take().await;
        assert_eq!(counts(w, run.id).await, (1, 1));
        run = month(w, &run, name).await;
    }
    assert_eq!(w.get_execution(run.id).await.error, None);
}

async fn counts_and_the_backoff_start_again_when_the_step_that_failed_is_stored(w: &World) {
    let mut run = w.start(job().max_attempts(3)).await;
    for name in ["a", "b", "c"] {
        for longest in [5, 10] {
            let due_at = w.fail(failure(&run, "503").step(name)).await.due_at.unwrap();
            assert!(due_at <= w.now() + secs(longest));
            w.advance_to(due_at);
            run = w.take().await;
        }
        w.store_step(&run, &format!("beside {name}")).await;
        assert_eq!(counts(w, run.id).await, (2, 0));
        w.store_step(&run, name).await;
        assert_eq!(counts(w, run.id).await, (0, 0));
    }
}

async fn wait_that_began_before_a_failure_forgives_nothing(w: &World) {
    let run = w.start(frail()).await;
    w.sleep(SleepArgs::new(&run.handle, "old", days(30))).await;
    w.fail(failure(&run, "503")).await;
    month(w, &w.take().await, "old").await;
    assert_eq!(counts(w, run.id).await, (1, 0));
}

async fn signal_that_is_there_at_once_ends_a_wait_too(w: &World) {
    let run = w.start(frail()).await;
    w.fail(failure(&run, "503")).await;
    w.signal(SignalArgs::new(run.id, "go")).await.took();
    w.wait_for_signal(SignalWaitArgs::new(&w.take().await.handle, "go")).await;
    assert_eq!(counts(w, run.id).await, (0, 0));
}

async fn job_that_always_fails_at_one_step_ends_whatever_it_does_between(w: &World) {
    let mut run = w.start(frail()).await;
    for name in ["1", "2"] {
        w.fail(failure(&run, "503").step("charge")).await;
        run = month(w, &w.take().await, name).await;
        w.store_step(&run, &format!("log {name}")).await;
    }
    assert_eq!(w.fail(failure(&run, "503").step("charge")).await.state, Failed);
}

async fn doubt_at_a_step_that_goes_to_repair_is_no_failure(w: &World) {
    let mut run = w.start(frail().effect(Effect::Mutating)).await;
    for _ in 0..3 {
        w.fail(failure(&run, "no reply").step("charge").in_doubt(true)).await;
        w.repair_execution(RepairArgs::new(run.id, Resolution::Retry)).await.took();
        run = w.take().await;
    }
    assert_eq!(counts(w, run.id).await, (0, 0));
}
