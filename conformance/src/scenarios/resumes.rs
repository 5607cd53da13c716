//! Reading stored steps in pages, and keeping a lease through a short wait.

use super::{children::spawn, kit::*, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        stored_steps_come_in_their_order_and_say_which_need_no_call,
        page_of_steps_is_bounded_by_the_bytes_of_results_and_children,
        wait_under_a_lease_names_the_steps_that_are_over_and_keeps_the_lease,
        wait_under_a_lease_starts_the_timeout_and_the_counts_again_as_a_resume_does,
        run_is_told_to_suspend_where_staying_could_differ,
    ]
}

async fn stored_steps_come_in_their_order_and_say_which_need_no_call(w: &World) {
    let run = w.start(job()).await;
    w.record_step(RecordStepArgs::new(&run.handle, "z").result("1")).await;
    for (name, length) in [("over", secs(1)), ("long", days(1))] {
        w.sleep(SleepArgs::new(&run.handle, name, length)).await;
    }
    w.signal(SignalArgs::new(run.id, "go").payload("2")).await.took();
    w.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await;
    for name in ["good", "bad", "live"] {
        spawn(w, &run, name).await;
    }
    w.succeed_in("good").await;
    w.fail_in("bad").await;
    w.advance(secs(1));
    let page = w.read_steps(ReadStepsArgs::new(run.id).handle(&run.handle)).await;
    let settled = page.steps.iter().filter(|step| step.settled);
    assert_eq!(words(settled.map(|step| &step.name)), "z over go good");
    let results = page.steps.iter().filter_map(|step| step.outcome.result.clone());
    assert_eq!(Vec::from_iter(results), ["1", "2", "good"]);
    assert!(page.steps.iter().map(|step| step.outcome.number).eq(1..=7) && !page.more);
    assert_eq!(page.steps[2].outcome.remaining, Some(ms(86_399_000)));

    let other = w.start(job()).await;
    w.refuses()
        .read_steps(ReadStepsArgs::new(run.id).handle(&other.handle))
        .await
        .is("validation", &["handle"]);
    w.cancel_execution(run.id).await.took();
    let late = ReadStepsArgs::new(run.id).handle(&run.handle);
    w.refuses().read_steps(late.clone()).await.is_lost(LeaseLostReason::Cancelled);
    w.delete_execution(run.id).await.took();
    w.refuses().read_steps(late).await.is_lost(LeaseLostReason::Superseded);
}

async fn page_of_steps_is_bounded_by_the_bytes_of_results_and_children(w: &World) {
    let (run, large) = (w.start(job()).await, Bytes::from(vec![b'1'; 400_000]));
    for name in ["a", "b", "c"] {
        w.record_step(RecordStepArgs::new(&run.handle, name).result(large.clone())).await;
    }
    for name in ["d", "e"] {
        spawn(w, &run, name).await;
        w.complete(success(&w.take_from(name).await, large.clone())).await;
    }
    w.record_step(RecordStepArgs::new(&run.handle, "f").result(vec![b'1'; 1 << 20])).await;
    for (after, names, more) in
        [(0, "a b", true), (2, "c d", true), (4, "e", true), (5, "f", false)]
    {
        let page = w.read_steps(ReadStepsArgs::new(run.id).after(after)).await;
        assert_eq!((&*words(page.steps.iter().map(|step| &step.name)), page.more), (names, more));
    }
}

fn awaiting(run: &Claim, wait: Span, steps: &[&str]) -> AwaitStepsArgs {
    AwaitStepsArgs::new(&run.handle, wait).steps(steps.iter().copied())
}

async fn wait_under_a_lease_names_the_steps_that_are_over_and_keeps_the_lease(w: &World) {
    let run = w.start(job()).await;
    w.sleep(SleepArgs::new(&run.handle, "nap", secs(20))).await;
    assert_eq!(w.await_steps(awaiting(&run, secs(10), &["nap"])).await.over, [""; 0], "at once");
    w.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await;
    spawn(w, &run, "child").await;
    let all = ["nap", "go", "child"];
    assert_eq!(w.await_steps(awaiting(&run, ms(1), &all)).await.over, [""; 0]);
    let (awaited, ()) =
        tokio::join!(w.await_steps(awaiting(&run, secs(10), &all)), w.succeed_in("child"));
    assert_eq!(awaited.over, ["child"]);
    w.signal(SignalArgs::new(run.id, "go")).await.took();
    w.advance(secs(20));
    assert_eq!(w.await_steps(awaiting(&run, Span::ZERO, &all)).await.over, all);
    w.complete(&run).await;
    assert_eq!(w.story(run.id).await, "enqueued claimed completed");
}

async fn wait_under_a_lease_starts_the_timeout_and_the_counts_again_as_a_resume_does(w: &World) {
    let first =
        w.start(job().timeout(secs(20)).lease(hours(1)).backoff(Backoff::fixed(Span::ZERO))).await;
    w.fail(failure(&first, "503")).await;
    let run = w.take().await;
    for name in ["1", "2", "3"] {
        w.advance(secs(19));
        w.sleep(SleepArgs::new(&run.handle, name, ms(1))).await;
        w.advance(ms(1));
        assert_eq!(w.await_steps(awaiting(&run, secs(1), &[name])).await.timeout, Some(ms(20_200)));
    }
    assert_eq!(w.get_execution(run.id).await.failures, 0);
    w.advance(secs(21));
    w.refuses().renew(&run).await.is_lost(LeaseLostReason::TimedOut);
}

async fn run_is_told_to_suspend_where_staying_could_differ(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::lane("limited")).concurrency(9)).await;
    w.set_budget(BudgetArgs::new("spent").dimensions([Dimension::new("calls").hard(1)])).await;
    let mut runs = Vec::new();
    for options in [
        job().effect(Effect::Mutating),
        job().reclaim(ReclaimMode::Grant),
        job().max_reclaims(0),
        job().limit_key("acme"),
        job().lane("limited"),
        job().lane("paused"),
        job().budget("spent"),
    ] {
        runs.push(w.start(options).await);
    }
    w.pause_lane("paused").await;
    w.report_usage(UsageArgs::new(&runs[6].handle, "k", "calls", 2)).await;
    w.submit_flow(flow([member("member", &[])])).await;
    runs.push(w.take_from("member").await);
    for run in &runs {
        w.sleep(SleepArgs::new(&run.handle, "nap", Span::ZERO)).await;
        assert_eq!(w.await_steps(awaiting(run, secs(10), &["nap"])).await.over, [""; 0], "{run:?}");
        w.suspend(until(run, &["nap"])).await;
    }
}
