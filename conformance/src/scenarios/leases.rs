//! Leases, handles and fencing.

use super::kit::*;
use LeaseLostReason as Lost;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        expired_lease_fences_every_write,
        revoked_lease_fences_every_write,
        cancel_fences_every_write,
        timeout_fences_every_write,
        newer_lease_fences_every_write_even_of_the_same_worker,
        replay_fences_the_handle_that_completed,
        lease_has_expired_exactly_at_its_deadline,
        renewal_sets_the_deadline_to_now_plus_the_length,
        renewal_may_shorten_a_lease_and_keeps_the_last_length,
        length_of_a_lease_is_the_claims_or_else_the_executions,
        lease_that_another_engine_renewed_is_not_refused_from_memory,
        epoch_rises_with_each_lease_cancel_revoke_and_replay_and_nothing_else,
        handle_saved_as_text_works_in_another_engine,
        damaged_handle_is_refused_as_damaged,
        handle_of_another_namespace_is_refused_as_foreign,
        handle_from_before_its_namespace_was_made_anew_is_refused_as_foreign,
        repeated_complete_returns_the_first_outcome,
        repeated_fail_returns_the_first_outcome,
        repeated_fail_returns_the_first_outcome_while_the_retry_runs,
        run_that_has_ended_one_way_cannot_end_the_other,
    ]
}

/// Every write of a worker is refused for this reason, and changes nothing.
async fn assert_fenced(w: &World, run: &Claim, reason: Lost) {
    w.tick(()).await;
    let look = async || (w.get_execution(run.id).await, w.history(run.id).await, w.feed(()).await);
    let (before, handle) = (look().await, &run.handle);
    let child = ChildArgs::new(handle, "child", of_kind("job", job()));
    let refusals = [
        w.refuses().renew(run).await,
        w.refuses().complete(run).await,
        w.refuses().fail(run).await,
        w.refuses().hand_back(run).await,
        w.refuses().snooze(SnoozeArgs::new(handle, secs(1))).await,
        w.refuses().record_receipt(ReceiptArgs::new(handle, "receipt")).await,
        w.refuses().report_progress(ProgressArgs::new(handle, 50)).await,
        w.refuses().append_output(OutputArgs::new(handle).payload("line")).await,
        w.refuses().record_step(RecordStepArgs::new(handle, "step")).await,
        w.refuses().sleep(SleepArgs::new(handle, "nap", secs(1))).await,
        w.refuses().wait_for_signal(SignalWaitArgs::new(handle, "wait")).await,
        w.refuses().spawn_child(child).await,
        w.refuses().suspend(SuspendArgs::new(handle).steps(["nap"])).await,
    ];
    for error in refusals {
        error.is_lost(reason);
        assert!(!error.is_retryable() && !error.may_have_committed());
    }
    assert_eq!(look().await, before);
    assert_eq!(w.list_steps(run.id).await.items, []);
    assert_eq!(w.read_output(run.id).await.frames, []);
}

async fn expired_lease_fences_every_write(w: &World) {
    let run = w.start(job()).await;
    w.advance(secs(30));
    assert_fenced(w, &run, Lost::Expired).await;
}

async fn revoked_lease_fences_every_write(w: &World) {
    let run = w.start(job()).await;
    w.second().await.revoke_lease(run.id).await.took();
    assert_fenced(w, &run, Lost::Revoked).await;
}

async fn cancel_fences_every_write(w: &World) {
    let run = w.start(job()).await;
    w.second().await.cancel_execution(run.id).await.took();
    assert_fenced(w, &run, Lost::Cancelled).await;
}

async fn timeout_fences_every_write(w: &World) {
    let run = w.start(job().timeout(secs(10))).await;
    w.advance(secs(10));
    assert_fenced(w, &run, Lost::TimedOut).await;
}

async fn newer_lease_fences_every_write_even_of_the_same_worker(w: &World) {
    let stale = w.start(job()).await;
    w.advance(secs(30));
    let current = w.second().await.take().await;
    assert_fenced(w, &stale, Lost::Superseded).await;
    w.complete(success(&current, "current")).await;
    assert_fenced(w, &stale, Lost::Superseded).await;
    assert_eq!(w.get_execution(stale.id).await.result.unwrap(), "current");
}

async fn replay_fences_the_handle_that_completed(w: &World) {
    let run = w.start(job()).await;
    w.complete(&run).await;
    w.replay_execution(run.id).await.took();
    assert_fenced(w, &run, Lost::Superseded).await;
}

async fn lease_has_expired_exactly_at_its_deadline(w: &World) {
    let [in_time, late] = [w.start(job()).await, w.start(job()).await];
    w.advance(almost(secs(30)));
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(w.complete(&in_time).await.state, Completed);
    w.advance(ms(1));
    w.refuses().complete(&late).await.is_lost(Lost::Expired);
    assert_eq!(w.state(late.id).await, Reclaimable);
}

async fn renewal_sets_the_deadline_to_now_plus_the_length(w: &World) {
    let run = w.start(job()).await;
    w.advance(secs(20));
    let renewed = w.renew(&run).await;
    assert_eq!((renewed.state, renewed.lease_until), (Running, START + secs(50)));
    w.tick_after(almost(secs(30))).await;
    assert_eq!(w.get_execution(run.id).await.lease_until, Some(START + secs(50)));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    assert_eq!(w.claimed().await, [run.id]);
}

async fn renewal_may_shorten_a_lease_and_keeps_the_last_length(w: &World) {
    let run = w.start(job()).await;
    let short = RenewArgs::new(&run.handle).lease(secs(5));
    assert_eq!(w.renew(short).await.lease_until, START + secs(5));
    w.advance(secs(1));
    assert_eq!(w.renew(&run).await.lease_until, START + secs(6));
    w.advance(secs(5));
    assert_eq!(w.claimed().await, [run.id]);
}

async fn length_of_a_lease_is_the_claims_or_else_the_executions(w: &World) {
    w.add_many(2, job().lease(secs(7))).await;
    assert_eq!(w.take().await.lease_until, START + secs(7));
    let run = w.take_with(claim().lease(secs(90))).await;
    assert_eq!((run.lease, run.lease_until), (secs(90), START + secs(90)));
    w.advance(secs(1));
    assert_eq!(w.renew(&run).await.lease_until, START + secs(91));
}

async fn lease_that_another_engine_renewed_is_not_refused_from_memory(w: &World) {
    let run = w.start(job()).await;
    w.advance(secs(20));
    w.second().await.renew(&run).await;
    w.advance(secs(20));
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn epoch_rises_with_each_lease_cancel_revoke_and_replay_and_nothing_else(w: &World) {
    let id = w.add(job()).await;
    let epoch = async || w.get_execution(id).await.epoch.get();
    let run = w.take().await;
    w.renew(&run).await;
    w.fail(&run).await;
    w.run_now(id).await.took();
    w.change_priority(PriorityArgs::new(id, 1)).await.took();
    assert_eq!(epoch().await, 1);
    w.take().await;
    w.tick_after(secs(30)).await;
    assert_eq!(epoch().await, 2);
    w.take().await;
    w.revoke_lease(id).await.took();
    assert_eq!(epoch().await, 4);
    w.cancel_execution(id).await.took();
    assert_eq!(epoch().await, 5);
    w.replay_execution(id).await.took();
    assert_eq!(epoch().await, 6);
    assert_eq!(w.take().await.epoch.get(), 7);
}

async fn handle_saved_as_text_works_in_another_engine(w: &World) {
    let run = w.start(job()).await;
    let handle: Handle = run.handle.to_string().parse().unwrap();
    assert_eq!((handle.execution(), handle.attempt(), handle.epoch().get()), (run.id, 1, 1));
    assert_eq!((handle.kind(), handle.namespace()), (HandleKind::Fresh, w.store.namespace()));
    assert_eq!(handle.store(), w.diagnose(()).await.store.id);
    assert_eq!(w.second().await.complete(CompleteArgs::new(handle)).await.state, Completed);
}

async fn damaged_handle_is_refused_as_damaged(w: &World) {
    let text = w.start(job()).await.handle.to_string();
    for damaged in [&altered(&text), &text[..text.len() - 3], &text[1..], ""] {
        damaged.parse::<Handle>().unwrap_err().is("validation", &["damaged"]);
    }
}

async fn handle_of_another_namespace_is_refused_as_foreign(w: &World) {
    let other = w.elsewhere().await;
    let (own, foreign) = (w.start(job()).await, other.start(job()).await);
    w.refuses().complete(&foreign).await.is("validation", &["handle", "namespace"]);
    w.refuses().renew(&foreign).await.is("validation", &["handle", "namespace"]);
    assert_eq!((w.state(own.id).await, other.state(foreign.id).await), (Running, Running));
}

async fn handle_from_before_its_namespace_was_made_anew_is_refused_as_foreign(w: &World) {
    let old = w.elsewhere().await;
    let stale = old.start(job()).await;
    let new = old.made_anew().await;
    let current = new.start(job()).await;
    new.refuses().complete(&stale).await.is("validation", &["handle", "store"]);
    assert_eq!(new.state(current.id).await, Running);
}

async fn repeated_complete_returns_the_first_outcome(w: &World) {
    let run = w.start(job()).await;
    let first = w.complete(success(&run, "first")).await;
    w.advance(hours(2));
    assert_eq!(w.complete(success(&run, "second")).await, first);
    assert_eq!(w.second().await.complete(&run).await, first);
    assert_eq!(w.get_execution(run.id).await.result.unwrap(), "first");
    assert_eq!(w.story(run.id).await, "enqueued claimed completed");
    assert_eq!(w.news(run.id).await, "lease:acquired completion:completed");
}

async fn repeated_fail_returns_the_first_outcome(w: &World) {
    let run = w.start(job()).await;
    let first = w.fail(failure(&run, "first")).await;
    assert_eq!(w.second().await.fail(fatal(&run)).await, first);
    w.tick_after(minutes(1)).await;
    assert_eq!(w.fail(&run).await, first, "though the retry is due");
    let view = w.get_execution(run.id).await;
    assert_eq!((view.failures, view.error.as_deref()), (1, Some("first")));

    let retry = w.take().await;
    let last = w.fail(fatal(&retry)).await;
    assert_eq!(w.fail(&retry).await, last);
}

async fn repeated_fail_returns_the_first_outcome_while_the_retry_runs(w: &World) {
    let run = w.start(job()).await;
    let first = w.fail(&run).await;
    w.advance(secs(5));
    let retry = w.take().await;
    assert_eq!(w.fail(&run).await, first);
    assert_eq!(w.complete(&retry).await.state, Completed);
}

async fn run_that_has_ended_one_way_cannot_end_the_other(w: &World) {
    let [completed, failed] = [w.start(job()).await, w.start(job()).await];
    w.complete(&completed).await;
    w.fail(&failed).await;
    w.refuses().fail(&completed).await.is_lost(Lost::Released);
    w.refuses().renew(&completed).await.is_lost(Lost::Released);
    w.refuses().complete(&failed).await.is_lost(Lost::Released);
    assert_eq!(w.states([completed.id, failed.id]).await, [Completed, Scheduled]);
}
