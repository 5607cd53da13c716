//! Durable steps and sleeps.

use super::kit::*;
use StepStatus::{Done, Pending};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        later_runs_get_the_stored_result_of_a_step_by_its_name,
        steps_that_are_recorded_at_once_are_all_kept,
        name_that_is_used_for_another_kind_of_step_is_refused_by_name,
        steps_are_listed_in_the_order_in_which_they_were_stored,
        replay_keeps_steps_unless_told_otherwise_or_the_execution_had_completed,
        sleep_holds_no_lease_uses_no_attempt_and_ends_exactly_on_time,
        sleep_counts_from_the_first_call_with_its_name,
        suspension_ends_with_the_first_of_its_steps,
        suspension_on_nothing_or_on_an_unknown_step_is_refused,
        suspension_leaves_no_doubt_about_a_mutating_execution,
        cancelled_sleeper_never_wakes,
    ]
}

async fn record(w: &World, run: &Claim, name: &str, result: &'static str) -> Option<Bytes> {
    w.record_step(RecordStepArgs::new(&run.handle, name).result(result)).await.result
}

async fn stored(w: &World, run: &Claim, name: &str) -> Option<Bytes> {
    let step = w.get_step(StepArgs::new(&run.handle, name)).await;
    assert_eq!(step.status, if step.result.is_some() { Done } else { Pending });
    step.result
}

async fn nap(w: &World, run: &Claim, name: &str, length: Span) -> StepStatus {
    w.sleep(SleepArgs::new(&run.handle, name, length)).await.status
}

pub(super) fn until(run: &Claim, steps: &[&str]) -> SuspendArgs {
    SuspendArgs::new(&run.handle).steps(steps.iter().copied())
}

async fn later_runs_get_the_stored_result_of_a_step_by_its_name(w: &World) {
    let first = w.start(job()).await;
    assert_eq!(stored(w, &first, "a").await, None);
    assert_eq!(record(w, &first, "a", "one").await.unwrap(), "one");
    record(w, &first, "empty", "").await;
    w.advance(secs(30));
    let other = w.second().await;
    let reclaimed = other.take().await;
    assert_eq!(stored(&other, &reclaimed, "empty").await.unwrap(), "");
    assert_eq!(stored(&other, &reclaimed, "a").await.unwrap(), "one");
    assert_eq!(stored(&other, &reclaimed, "A").await, None);
    other.fail(failure(&reclaimed, "boom").retry_after(Span::ZERO)).await;
    assert_eq!(record(w, &w.take().await, "a", "two").await.unwrap(), "one");
    assert_eq!(stored(w, &w.start(job()).await, "a").await, None);
}

async fn steps_that_are_recorded_at_once_are_all_kept(w: &World) {
    let (run, other) = (w.start(job()).await, w.second().await);
    let names = Vec::from_iter((0..20).map(|n| n.to_string()));
    let results = join_all(names.iter().map(|name| {
        join(record(w, &run, name, "first engine"), record(&other, &run, name, "second engine"))
    }));
    assert!(results.await.iter().all(|(one, other)| one == other));
    assert_eq!(w.list_steps(run.id).await.items.len(), 20);
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn name_that_is_used_for_another_kind_of_step_is_refused_by_name(w: &World) {
    let run = w.start(job()).await;
    record(w, &run, "twice", "one").await;
    w.refuses()
        .sleep(SleepArgs::new(&run.handle, "twice", secs(1)))
        .await
        .is("validation", &["twice"]);
    let wait = SignalWaitArgs::new(&run.handle, "twice");
    w.refuses().wait_for_signal(wait).await.is("validation", &["twice"]);
    assert_eq!(stored(w, &run, "twice").await.unwrap(), "one");
}

async fn steps_are_listed_in_the_order_in_which_they_were_stored(w: &World) {
    let run = w.start(job()).await;
    record(w, &run, "z", "").await;
    w.advance(secs(1));
    nap(w, &run, "a", secs(5)).await;
    w.wait_for_signal(SignalWaitArgs::new(&run.handle, "m")).await;
    let first = w.list_steps(ListStepsArgs::new(run.id).limit(2)).await;
    let rest = w.list_steps(ListStepsArgs::new(run.id).cursor(first.next.unwrap())).await;
    let steps = [first.items, rest.items].concat();
    let rows = steps.iter().map(|it| format!("{}:{}:{}", it.name, it.kind, it.status));
    assert_eq!(words(rows), "z:step:done a:sleep:pending m:signal:pending");
    let StepView { attempt, at, until, .. } = steps[1];
    assert_eq!((attempt, at, until), (1, START + secs(1), Some(START + secs(6))));
}

async fn replay_keeps_steps_unless_told_otherwise_or_the_execution_had_completed(w: &World) {
    let run = w.start(job()).await;
    record(w, &run, "a", "one").await;
    w.fail(fatal(&run)).await;
    w.replay_execution(run.id).await.took();
    let run = w.take().await;
    assert_eq!(stored(w, &run, "a").await.unwrap(), "one");
    w.fail(fatal(&run)).await;
    w.replay_execution(ReplayArgs::new(run.id).forget_steps(true)).await.took();
    let run = w.take().await;
    assert_eq!(record(w, &run, "a", "two").await.unwrap(), "two");
    w.complete(&run).await;
    w.replay_execution(run.id).await.took();
    assert_eq!(stored(w, &w.take().await, "a").await, None);
    assert_eq!(w.list_steps(run.id).await.items, []);
}

async fn sleep_holds_no_lease_uses_no_attempt_and_ends_exactly_on_time(w: &World) {
    let run = w.start(job().max_attempts(1).max_reclaims(0).expires(secs(1))).await;
    assert_eq!(nap(w, &run, "week", days(7)).await, Pending);
    assert_eq!(w.suspend(until(&run, &["week"])).await.state, Suspended);
    w.refuses().renew(&run).await.is_lost(LeaseLostReason::Released);
    w.tick_after(almost(days(7))).await;
    let view = w.get_execution(run.id).await;
    assert_eq!((view.state, view.lease_until), (Suspended, None));
    assert_eq!((view.waits_for, w.claimed().await), (Some(WaitReason::Time), vec![]));
    w.advance(ms(1));
    let resumed = w.second().await.take().await;
    assert_eq!((resumed.attempt, resumed.handle.kind()), (1, HandleKind::Resumed));
    assert_eq!(resumed.timeout_at, Some(w.now() + hours(1)));
    assert_eq!(nap(w, &resumed, "week", days(7)).await, Done);
    assert_eq!(w.story(run.id).await, "enqueued claimed suspended woken resumed");
}

async fn sleep_counts_from_the_first_call_with_its_name(w: &World) {
    let run = w.start(job()).await;
    nap(w, &run, "nap", secs(40)).await;
    w.advance(secs(30));
    let reclaimed = w.take().await;
    w.advance(almost(secs(10)));
    assert_eq!(nap(w, &reclaimed, "nap", secs(1)).await, Pending);
    w.advance(ms(1));
    assert_eq!(nap(w, &reclaimed, "nap", days(1)).await, Done);
    assert_eq!(nap(w, &reclaimed, "no time", Span::ZERO).await, Done);
}

async fn suspension_ends_with_the_first_of_its_steps(w: &World) {
    let run = w.start(job()).await;
    nap(w, &run, "long", secs(20)).await;
    nap(w, &run, "short", secs(10)).await;
    w.suspend(until(&run, &["long", "short"])).await;
    w.advance(secs(10));
    let run = w.take().await;
    assert_eq!(nap(w, &run, "long", secs(20)).await, Pending);
    assert_eq!(w.suspend(until(&run, &["long", "short"])).await.state, Ready);
    assert_eq!(w.suspend(until(&w.take().await, &["long"])).await.state, Suspended);
    w.advance(secs(10));
    assert_eq!(w.claimed().await, [run.id]);
}

async fn suspension_on_nothing_or_on_an_unknown_step_is_refused(w: &World) {
    let run = w.start(job()).await;
    w.refuses().suspend(until(&run, &[])).await.is("validation", &["step"]);
    w.refuses().suspend(until(&run, &["ghost"])).await.is("validation", &["ghost"]);
    assert_eq!(w.state(run.id).await, Running);
}

async fn suspension_leaves_no_doubt_about_a_mutating_execution(w: &World) {
    let run = w.start(job().effect(Effect::Mutating)).await;
    nap(w, &run, "nap", hours(2)).await;
    w.suspend(until(&run, &["nap"])).await;
    w.tick_after(hours(2)).await;
    assert_eq!(w.complete(&w.take().await).await.state, Completed);
}

async fn cancelled_sleeper_never_wakes(w: &World) {
    let run = w.start(job()).await;
    nap(w, &run, "nap", secs(5)).await;
    w.suspend(until(&run, &["nap"])).await;
    w.cancel_execution(run.id).await.took();
    w.tick_after(secs(5)).await;
    assert_eq!(w.story(run.id).await, "enqueued claimed suspended cancelled");
}
