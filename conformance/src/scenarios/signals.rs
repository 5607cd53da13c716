//! Signals and waitpoint tokens.

use super::{kit::*, steps::until};
use Delivery::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        signal_wakes_the_execution_that_waits_for_it,
        early_signals_are_kept_in_order_and_each_is_consumed_once,
        signal_between_the_wait_and_the_suspension_is_not_lost,
        one_signal_satisfies_only_one_of_two_waits,
        signal_key_removes_duplicates_even_after_the_signal_was_consumed,
        signal_to_an_ended_or_unknown_execution_is_not_kept,
        signal_wins_until_the_timeout_and_loses_from_then_on,
        signal_in_time_counts_though_no_run_saw_it_before_the_timeout,
        stalled_signal_and_its_timeout_have_one_winner,
        signals_that_race_with_their_timeouts_have_one_winner_each,
        waitpoint_token_sends_its_one_signal_once,
        waitpoint_token_lapses_exactly_at_its_expiry,
        altered_or_foreign_waitpoint_token_is_refused,
        first_tokens_of_two_engines_are_good_in_both,
        unreadable_signal_is_set_aside_and_offered_again_at_each_resume,
        signal_that_a_dead_run_took_can_be_set_aside_unless_that_went_on,
        replay_drops_the_signals_of_a_completed_job_and_keeps_those_of_a_dead_letter,
        signal_to_a_dead_letter_is_kept_for_its_replay,
        signals_keep_their_order_when_their_batch_is_cut_and_meets_a_conflict,
    ]
}

fn go(id: ExecutionId, payload: &'static str) -> SignalArgs {
    SignalArgs::new(id, "go").payload(payload)
}

/// What the wait with this name has got of the signal `go`.
async fn received(w: &World, run: &Claim, name: &str) -> Option<Bytes> {
    w.wait_for_signal(SignalWaitArgs::new(&run.handle, name).signal("go")).await.result
}

fn patience(run: &Claim) -> SignalWaitArgs {
    SignalWaitArgs::new(&run.handle, "go").timeout(secs(10))
}

async fn token(w: &World, id: ExecutionId) -> WaitpointToken {
    w.create_waitpoint(WaitpointArgs::new(id, "go", hours(1))).await.token
}

async fn signal_wakes_the_execution_that_waits_for_it(w: &World) {
    let run = w.start(job()).await;
    w.park(&run).await;
    w.tick_after(days(400)).await;
    assert_eq!(w.signal(SignalArgs::new(run.id, "other")).await.outcome, Buffered);
    assert_eq!(w.state(run.id).await, Suspended);
    assert_eq!(w.second().await.signal(go(run.id, "yes")).await.outcome, Delivered);
    let resumed = w.take().await;
    assert_eq!((resumed.attempt, received(w, &resumed, "go").await), (1, Some("yes".into())));
    assert_eq!(w.story(run.id).await, "enqueued claimed suspended woken resumed");
    let events = w.feed_of(EventType::Signal).await;
    assert_eq!(words(events.iter().map(|event| event.name.as_ref().unwrap())), "other go");
    assert_eq!((events[1].action, events[1].execution), (EventAction::Sent, Some(run.id)));
}

async fn early_signals_are_kept_in_order_and_each_is_consumed_once(w: &World) {
    let (id, other) = (w.add(job()).await, w.second().await);
    for (sender, payload) in [(&other, "one"), (w, "two"), (&other, "three")] {
        assert_eq!(sender.signal(go(id, payload)).await.outcome, Buffered);
    }
    let run = w.take().await;
    assert_eq!(received(w, &run, "first").await.unwrap(), "one");
    assert_eq!(received(w, &run, "first").await.unwrap(), "one");
    w.advance(secs(30));
    let run = other.take().await;
    for (name, payload) in [("first", "one"), ("second", "two"), ("third", "three")] {
        assert_eq!(received(&other, &run, name).await.unwrap(), payload);
    }
    assert_eq!(received(&other, &run, "fourth").await, None);
}

async fn signal_between_the_wait_and_the_suspension_is_not_lost(w: &World) {
    let run = w.start(job()).await;
    assert_eq!(received(w, &run, "go").await, None);
    w.second().await.signal(go(run.id, "yes")).await.took();
    assert_eq!(w.suspend(until(&run, &["go"])).await.state, Ready);
    assert_eq!(received(w, &w.take().await, "go").await.unwrap(), "yes");
}

async fn one_signal_satisfies_only_one_of_two_waits(w: &World) {
    let run = w.start(job()).await;
    assert_eq!([received(w, &run, "a").await, received(w, &run, "b").await], [None, None]);
    w.suspend(until(&run, &["a", "b"])).await;
    w.signal(go(run.id, "yes")).await.took();
    let run = w.take().await;
    let got = [received(w, &run, "a").await, received(w, &run, "b").await];
    assert_eq!(got, [Some("yes".into()), None]);
}

async fn signal_key_removes_duplicates_even_after_the_signal_was_consumed(w: &World) {
    let [run, other] = [w.start(job()).await, w.start(job()).await];
    assert_eq!(w.signal(go(run.id, "one").key("k")).await.outcome, Buffered);
    assert_eq!(w.signal(go(run.id, "two").key("k")).await.outcome, Duplicate);
    assert_eq!(received(w, &run, "first").await.unwrap(), "one");
    assert_eq!(w.second().await.signal(go(run.id, "three").key("k")).await.outcome, Duplicate);
    assert_eq!(received(w, &run, "second").await, None);
    assert_eq!(w.signal(go(other.id, "one").key("k")).await.outcome, Buffered);
    assert_eq!(w.feed_of(EventType::Signal).await.len(), 2);
}

async fn signal_to_an_ended_or_unknown_execution_is_not_kept(w: &World) {
    assert_eq!(w.signal(go(w.finish(job()).await, "late")).await.outcome, NotEligible);
    w.refuses().signal(go(UNKNOWN, "lost")).await.is("not_found", &[]);
    assert_eq!(w.feed_of(EventType::Signal).await, []);
}

async fn signal_wins_until_the_timeout_and_loses_from_then_on(w: &World) {
    let [early, late] = [w.start(job()).await, w.start(job()).await];
    for run in [&early, &late] {
        w.wait_for_signal(patience(run)).await;
        w.suspend(until(run, &["go"])).await;
    }
    w.advance(almost(secs(10)));
    assert_eq!(w.signal(go(early.id, "in time")).await.outcome, Delivered);
    w.advance(ms(1));
    assert_eq!(w.signal(go(late.id, "too late")).await.outcome, Buffered);
    w.advance(hours(1));
    let [early, late] = [w.take().await, w.take().await];
    assert_eq!(w.wait_for_signal(patience(&early)).await.result.unwrap(), "in time");
    let lost = w.wait_for_signal(patience(&late)).await;
    assert_eq!((lost.status, lost.result), (StepStatus::TimedOut, None));
    assert_eq!(received(w, &late, "next wait").await.unwrap(), "too late");
}

async fn signal_in_time_counts_though_no_run_saw_it_before_the_timeout(w: &World) {
    let run = w.start(job()).await;
    w.wait_for_signal(patience(&run)).await;
    w.signal(go(run.id, "in time")).await.took();
    w.advance(secs(30));
    assert_eq!(w.wait_for_signal(patience(&w.take().await)).await.result.unwrap(), "in time");
}

async fn stalled_signal_and_its_timeout_have_one_winner(w: &World) {
    let (slow, connection) = w.faulty().await;
    let run = w.start(job()).await;
    w.wait_for_signal(patience(&run)).await;
    w.suspend(until(&run, &["go"])).await;
    let time_out = async || {
        w.advance(secs(10));
        let run = w.take().await;
        assert_eq!(w.wait_for_signal(patience(&run)).await.status, StepStatus::TimedOut);
        run
    };
    let (sent, run) = connection.interrupt(slow.signal(go(run.id, "late")), time_out).await;
    assert_eq!(sent.outcome, Buffered);
    assert_eq!(w.wait_for_signal(patience(&run)).await.status, StepStatus::TimedOut);
}

async fn signals_that_race_with_their_timeouts_have_one_winner_each(w: &World) {
    let (other, all) = (w.second().await, w.add_many(100, job()).await);
    let wait = async |run: &Claim| {
        w.wait_for_signal(patience(run)).await;
        w.suspend(until(run, &["go"])).await
    };
    join_all(w.take_all().await.iter().map(wait)).await;
    w.advance(almost(secs(10)));
    let send = |ids| join_all(<[_]>::iter(ids).map(|&id| other.signal(go(id, "yes"))));
    let first = send(&all[..10]).await;
    let time_out = async {
        tokio::task::yield_now().await;
        w.tick_after(ms(1)).await
    };
    let sent = [first, join(send(&all[10..]), time_out).await.0].concat();
    let runs = w.take_all().await;
    assert_eq!(sorted(ids(&runs)), all);
    let check = async |run: &Claim| {
        let won = sent.iter().any(|it| it.id == run.id && it.outcome == Delivered);
        let status = if won { StepStatus::Done } else { StepStatus::TimedOut };
        assert_eq!(w.wait_for_signal(patience(run)).await.status, status);
        assert_eq!(received(w, run, "next wait").await.is_some(), !won);
        assert_eq!(w.story(run.id).await, "enqueued claimed suspended woken resumed");
    };
    join_all(runs.iter().map(check)).await;
}

async fn waitpoint_token_sends_its_one_signal_once(w: &World) {
    let [run, bystander] = [w.start(job()).await, w.start(job()).await];
    join(w.park(&run), w.park(&bystander)).await;
    let (token, other) = (token(w, run.id).await, w.second().await);
    let redeem = |payload: &'static str| RedeemArgs::new(token.as_str()).payload(payload);
    let sent = other.redeem_waitpoint(redeem("approved")).await;
    assert_eq!((sent.outcome, sent.id), (Delivered, run.id));
    assert_eq!(w.redeem_waitpoint(redeem("denied")).await.outcome, Duplicate);
    assert_eq!(w.state(bystander.id).await, Suspended);
    let run = w.take().await;
    assert_eq!(received(w, &run, "go").await.unwrap(), "approved");
    assert_eq!(received(w, &run, "again").await, None);
}

async fn waitpoint_token_lapses_exactly_at_its_expiry(w: &World) {
    let id = w.add(job()).await;
    let made = w.create_waitpoint(WaitpointArgs::new(id, "go", hours(1))).await;
    assert_eq!(made.expires_at, START + hours(1));
    let late = token(w, id).await;
    w.advance(almost(hours(1)));
    assert_eq!(w.redeem_waitpoint(RedeemArgs::new(made.token)).await.outcome, Buffered);
    w.advance(ms(1));
    w.refuses().redeem_waitpoint(RedeemArgs::new(late)).await.is("validation", &["expired"]);
    assert_eq!(w.feed_of(EventType::Signal).await.len(), 1);
}

async fn altered_or_foreign_waitpoint_token_is_refused(w: &World) {
    let other = w.elsewhere().await;
    let (run, twin) = (w.start(job()).await, other.start(job()).await);
    let (own, foreign) = (token(w, run.id).await, token(&other, twin.id).await);
    for text in [altered(own), foreign.to_string(), run.handle.to_string(), String::new()] {
        w.refuses().redeem_waitpoint(RedeemArgs::new(text)).await.is("validation", &["token"]);
    }
    assert_eq!(received(w, &run, "go").await, None);
    let unknown = WaitpointArgs::new(UNKNOWN, "go", hours(1));
    w.refuses().create_waitpoint(unknown).await.is("not_found", &[]);
}

async fn first_tokens_of_two_engines_are_good_in_both(w: &World) {
    let (id, other) = (w.add(job()).await, w.second().await);
    let (a, b) = join(token(w, id), token(&other, id)).await;
    assert_eq!(other.redeem_waitpoint(RedeemArgs::new(a)).await.outcome, Buffered);
    assert_eq!(w.redeem_waitpoint(RedeemArgs::new(b)).await.outcome, Buffered);
}

fn wait(run: &Claim) -> SignalWaitArgs {
    SignalWaitArgs::new(&run.handle, "go")
}

/// Sets aside what a wait was given, and says how it stands then.
async fn refuse(w: &World, run: &Claim, given: &StepOutcome) -> StepOutcome {
    w.wait_for_signal(wait(run).unreadable(Unreadable::new(given.signal.unwrap(), "no number")))
        .await
}

async fn unreadable_signal_is_set_aside_and_offered_again_at_each_resume(w: &World) {
    let run = w.start(job()).await;
    w.signal(go(run.id, "junk")).await.took();
    let junk = w.wait_for_signal(wait(&run)).await;
    for _ in 0..2 {
        assert_eq!(refuse(w, &run, &junk).await.status, StepStatus::Pending);
    }
    assert_eq!(w.suspend(until(&run, &["go"])).await.state, Suspended);
    let view = w.get_execution(run.id).await;
    let shown =
        view.set_aside.iter().map(|it| format!("{} {:?} {}", it.name, it.payload, it.error));
    assert_eq!(words(shown), r#"go b"junk" no number"#);
    assert_mentions(&view.why.unwrap(), &["set aside: 1"]);

    w.signal(go(run.id, "7")).await.took();
    let run = w.take().await;
    let again = w.wait_for_signal(wait(&run)).await;
    assert_eq!(again.result, junk.result);
    for _ in 0..2 {
        assert_eq!(refuse(w, &run, &again).await.result, Some("7".into()));
    }
    assert_eq!(w.news(run.id).await.matches("signal:set_aside").count(), 1);
    assert_eq!(received(w, &run, "newer code").await, junk.result);
    assert_eq!(w.get_execution(run.id).await.set_aside, []);
}

async fn signal_that_a_dead_run_took_can_be_set_aside_unless_that_went_on(w: &World) {
    for went_on in [false, true] {
        let run = w.start(job()).await;
        w.signal(go(run.id, "junk")).await.took();
        w.wait_for_signal(wait(&run)).await;
        if went_on {
            w.store_step(&run, "next").await;
        }
        w.advance(secs(30));
        let run = w.take().await;
        let given = w.wait_for_signal(wait(&run)).await;
        assert_eq!(given.signal.is_none(), went_on);
        let refused = w.wait_for_signal(wait(&run).unreadable(Unreadable::new(0, "no"))).await;
        assert_eq!(refused.result, given.result.filter(|_| went_on));
        w.suspend(until(&run, &["go"])).await;
        assert_eq!(w.run_now(run.id).await.state, Ready);
        w.drain().await;
    }
}

async fn replay_drops_the_signals_of_a_completed_job_and_keeps_those_of_a_dead_letter(w: &World) {
    for completes in [true, false] {
        let run = w.start(job()).await;
        let token = w.create_waitpoint(WaitpointArgs::new(run.id, "go", days(1))).await.token;
        w.signal(go(run.id, "junk")).await.took();
        refuse(w, &run, &w.wait_for_signal(wait(&run)).await).await;
        w.signal(go(run.id, "old").key("k")).await.took();
        w.redeem_waitpoint(RedeemArgs::new(&token)).await.took();
        if completes {
            w.complete(&run).await;
        } else {
            w.fail(fatal(&run)).await;
        }
        w.replay_execution(ReplayArgs::new(run.id).forget_steps(true)).await.took();

        assert_eq!(w.redeem_waitpoint(RedeemArgs::new(token)).await.outcome, Delivery::Duplicate);
        let reused = w.signal(go(run.id, "new").key("k")).await.outcome;
        assert_eq!(reused, if completes { Delivery::Buffered } else { Delivery::Duplicate });
        assert_eq!(w.signal(go(run.id, "new").key("k")).await.outcome, Delivery::Duplicate);
        let run = w.take().await;
        let got = [received(w, &run, "1").await, received(w, &run, "2").await];
        let expected = if completes { [Some("new"), None] } else { [Some("junk"), Some("old")] };
        assert_eq!(got, expected.map(|payload| payload.map(Bytes::from)));
        w.complete(&run).await;
    }
}

async fn signal_to_a_dead_letter_is_kept_for_its_replay(w: &World) {
    let id = w.kill(job()).await;
    assert_eq!(w.signal(go(id, "stop")).await.outcome, Delivery::Buffered);
    assert_eq!(w.state(id).await, Failed);
    w.replay_execution(id).await.took();
    assert_eq!(received(w, &w.take().await, "go").await, Some("stop".into()));
}

async fn signals_keep_their_order_when_their_batch_is_cut_and_meets_a_conflict(w: &World) {
    let (run, (sender, connection)) = (w.start(job()).await, w.faulty().await);
    let tagged = (0..32).fold(job().lane("other"), |job, n| job.tag(n.to_string(), "x"));
    let (engine, filler) = (&sender.engine, Batch::from_iter(vec![of_kind("job", tagged); 130]));
    let calls = async {
        let (first, second) = (engine.signal(go(run.id, "1")), engine.signal(go(run.id, "2")));
        tokio::try_join!(biased; first, engine.enqueue_batch(filler), second).map(drop)
    };
    connection.interrupt(calls, async || w.renew(&run).await).await.0.unwrap();
    let got = [received(w, &run, "a").await, received(w, &run, "b").await];
    assert_eq!(got, [Some("1".into()), Some("2".into())]);
}
