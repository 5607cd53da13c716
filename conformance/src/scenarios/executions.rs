//! Enqueueing, options, order, delays and expiry.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        execution_goes_from_ready_through_running_to_completed,
        empty_result_is_a_result,
        unknown_execution_is_not_found,
        lanes_keep_their_executions_apart,
        namespaces_keep_their_executions_and_keys_apart,
        default_options_are_stamped_at_enqueue,
        given_options_are_stamped_at_enqueue,
        claims_go_by_priority_then_due_time_then_id,
        order_holds_across_kinds_and_single_claims,
        urgent_execution_that_falls_due_goes_first_without_a_tick,
        ids_rise_within_one_engine_while_the_clock_stands_still,
        delayed_execution_is_due_exactly_at_its_time,
        no_delay_and_a_time_in_the_past_are_due_at_once,
        delay_together_with_a_time_is_refused,
        execution_expires_exactly_at_its_time_and_is_never_handed_out,
        expiry_counts_from_the_enqueue_and_not_from_the_due_time,
        execution_expires_while_its_lane_is_paused,
        execution_that_has_started_no_longer_expires,
        enqueue_batch_answers_for_each_item,
        complete_batch_answers_for_each_item,
        empty_batches_and_claims_of_zero_do_nothing,
        claim_gives_one_by_default_and_never_more_than_it_asks,
        waiting_claim_gets_what_another_engine_enqueues,
        calls_fail_after_close_and_the_work_stays,
    ]
}

async fn execution_goes_from_ready_through_running_to_completed(w: &World) {
    let job = of_kind("mail", job().lane("out").tag("user", "7")).payload("hello");
    let outcome = w.enqueue(job).await;
    assert!(outcome.created && !outcome.payload_differs);
    let view = w.get_execution(outcome.id).await;
    assert_eq!((view.state, view.attempt, view.epoch.get()), (Ready, 0, 0));
    assert_eq!((view.created_at, view.due_at, view.updated_at), (START, START, START));
    assert_eq!((view.payload, view.result), ("hello".into(), None));

    w.advance(secs(1));
    let run = w.take_from("out").await;
    assert_eq!((run.id, run.kind.as_str(), run.lane.as_str()), (outcome.id, "mail", "out"));
    assert_eq!((run.attempt, run.epoch.get(), &run.payload[..]), (1, 1, &b"hello"[..]));
    assert_eq!(run.tags, Tags::from([("user", "7")]));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.state, view.worker.clone()), (Running, Some("w".into())));
    assert_eq!(view.lease_until, Some(START + secs(31)));

    w.advance(secs(1));
    let done = w.complete(success(&run, "sent")).await;
    assert_eq!((done.id, done.state, done.due_at), (run.id, Completed, None));
    let view = w.second().await.get_execution(run.id).await;
    assert_eq!((view.state, view.updated_at, view.lease_until), (Completed, START + secs(2), None));
    assert_eq!((view.result, view.reason), (Some("sent".into()), None));
    assert_eq!(w.claimed_from("out").await, NOTHING);
}

async fn empty_result_is_a_result(w: &World) {
    let id = w.finish(job()).await;
    assert_eq!(w.get_execution(id).await.result, Some(Bytes::new()));
}

async fn unknown_execution_is_not_found(w: &World) {
    let id = UNKNOWN.to_string();
    w.refuses().get_execution(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().await_execution(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().read_history(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().cancel_execution(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().revoke_lease(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().run_now(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().replay_execution(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().delete_execution(UNKNOWN).await.is("not_found", &[&id]);
    w.refuses().change_priority(PriorityArgs::new(UNKNOWN, 1)).await.is("not_found", &[&id]);
    w.assert_empty().await;
}

async fn lanes_keep_their_executions_apart(w: &World) {
    let lanes = ["a", "A", "a b", "ab", "a/b", "{a}:b", "'; --", "%", "ä", "日本"];
    let ids = w.add_each(lanes.map(|lane| job().lane(lane))).await;
    assert_eq!(w.claimed().await, NOTHING);
    for (lane, id) in lanes.into_iter().zip(ids) {
        assert_eq!(w.listed(Filter::new().lane(lane)).await, [id], "{lane}");
        assert_eq!(w.claimed_from(lane).await, [id], "{lane}");
    }
}

async fn namespaces_keep_their_executions_and_keys_apart(w: &World) {
    let other = w.elsewhere().await;
    let id = w.add(job().key("k")).await;
    assert!(!other.exists(id).await);
    assert_eq!(other.claimed().await, NOTHING);
    assert!(other.enqueue(job().key("k")).await.created);
}

async fn default_options_are_stamped_at_enqueue(w: &World) {
    let run = w.start(job()).await;
    assert_eq!((run.lease, run.lease_until), (secs(30), START + secs(30)));
    assert_eq!((run.timeout_at, run.effect), (Some(START + hours(1)), Effect::Idempotent));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.lane.as_str(), view.priority), ("default", 0));
    let Options { max_attempts, backoff, timeout, lease, max_reclaims, reclaim, .. } = view.options;
    assert_eq!((max_attempts, max_reclaims), (Some(20), Some(10)));
    assert_eq!(backoff, Some(Backoff::exponential(secs(5), hours(1))));
    assert_eq!((timeout, lease), (Some(hours(1).into()), Some(secs(30))));
    assert_eq!(reclaim, Some(ReclaimMode::Auto));
}

async fn given_options_are_stamped_at_enqueue(w: &World) {
    let options = job().lane("l").priority(-3).max_attempts(2).backoff(Backoff::fixed(secs(9)));
    let options = options.timeout(Bound::NONE).lease(secs(7)).max_reclaims(0).expires(hours(2));
    let options =
        options.reclaim(ReclaimMode::Grant).effect(Effect::Mutating).key("k").unique("{k}u");
    let options = options.tag("a", "b").require("gpu").retention(days(3));
    let options = options.limit_key("{k}tenant").weight(2).budget("{k}tokens");
    let id = w.add(options.clone()).await;
    assert_eq!(w.second().await.get_execution(id).await.options, options);
}

async fn claims_go_by_priority_then_due_time_then_id(w: &World) {
    let [lowest, low, late, early, first, second, high, highest] = w
        .add_each([
            job().priority(i32::MIN),
            job().priority(-1),
            job().delay(secs(2)),
            job().delay(secs(1)),
            job(),
            job(),
            job().priority(1).delay(secs(3)),
            job().priority(i32::MAX),
        ])
        .await;
    w.advance(secs(3));
    assert_eq!(w.claimed().await, [highest, high, first, second, early, late, low, lowest]);
}

async fn order_holds_across_kinds_and_single_claims(w: &World) {
    let jobs = [("z", 0), ("a", 0), ("m", 1), ("z", 0), ("a", 2)];
    let [a, b, c, d, e] = w.add_each(jobs.map(|(kind, n)| of_kind(kind, job().priority(n)))).await;
    let other = w.second().await;
    for (engine, id) in [(w, e), (&other, c), (w, a), (&other, b), (w, d)] {
        assert_eq!(engine.take().await.id, id);
    }
}

async fn urgent_execution_that_falls_due_goes_first_without_a_tick(w: &World) {
    let [urgent, _] = w.add_each([job().priority(1).delay(secs(1)), job()]).await;
    w.advance(secs(1));
    assert_eq!(w.take().await.id, urgent);
}

async fn ids_rise_within_one_engine_while_the_clock_stands_still(w: &World) {
    let mut ids = w.add_many(300, job()).await;
    ids.extend(w.add_each([job(), job()]).await);
    assert!(ids.is_sorted_by(|a, b| a < b));
    assert_eq!(w.claimed().await, ids);
}

async fn delayed_execution_is_due_exactly_at_its_time(w: &World) {
    let ids = w.add_each([job().delay(secs(10)), job().at(START + secs(10))]).await;
    w.advance(almost(secs(10)));
    assert_eq!(w.states(ids).await, [Scheduled, Scheduled]);
    assert_eq!(w.get_execution(ids[0]).await.due_at, START + secs(10));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    assert_eq!(w.states(ids).await, [Ready, Ready]);
    assert_eq!(w.claimed().await, ids);
    assert_eq!(w.story(ids[0]).await, "enqueued due claimed");
}

async fn no_delay_and_a_time_in_the_past_are_due_at_once(w: &World) {
    let ids = w.add_each([job().at(START - days(1)), job().delay(Span::ZERO)]).await;
    assert_eq!(w.states(ids).await, [Ready, Ready]);
    assert_eq!(w.claimed().await, ids);
}

async fn delay_together_with_a_time_is_refused(w: &World) {
    let both = job().delay(secs(1)).at(START + secs(1));
    w.refuses().enqueue(both).await.is("validation", &["delay", "at"]);
    w.assert_empty().await;
}

async fn execution_expires_exactly_at_its_time_and_is_never_handed_out(w: &World) {
    let [early, late] = w.add_each([job().expires(secs(10)), job().expires(secs(10))]).await;
    let other = w.add(job()).await;
    w.advance(almost(secs(10)));
    assert_eq!(w.take().await.id, early);
    w.advance(ms(1));
    assert_eq!(w.take().await.id, other, "the expired one takes no place in the claim");
    let view = w.get_execution(late).await;
    assert_eq!((view.state, view.reason, view.attempt), (Expired, Some(EndReason::Expired), 0));
    assert_eq!(w.story(late).await, "enqueued expired");
    assert_eq!(w.news(late).await, "completion:expired");
}

async fn expiry_counts_from_the_enqueue_and_not_from_the_due_time(w: &World) {
    let id = w.add(job().delay(secs(8)).expires(secs(10))).await;
    w.advance(secs(10));
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(w.state(id).await, Expired);
}

async fn execution_expires_while_its_lane_is_paused(w: &World) {
    w.pause_lane("default").await;
    w.add_each([job().delay(secs(9)).expires(secs(10)), job().expires(secs(10))]).await;
    w.tick_after(secs(10)).await;
    assert_eq!(w.count(Expired).await, 2);
}

async fn execution_that_has_started_no_longer_expires(w: &World) {
    let run = w.start(job().expires(secs(10)).backoff(Backoff::fixed(secs(20)))).await;
    w.fail(&run).await;
    w.tick_after(secs(20)).await;
    assert_eq!(w.take().await.attempt, 2);
}

async fn enqueue_batch_answers_for_each_item(w: &World) {
    let keyed = of_kind("job", job().key("k"));
    let batch = Batch::from_iter([keyed.clone(), of_kind("", job()), keyed, carrying("x")]);
    let [Ok(first), Err(refused), Ok(repeat), Ok(last)] = &w.enqueue_batch(batch).await.items[..]
    else {
        panic!("only the second item is refused")
    };
    refused.is("validation", &["kind"]);
    assert_eq!((first.created, repeat.created, repeat.id), (true, false, first.id));
    assert_eq!(w.claimed().await, [first.id, last.id]);
}

async fn complete_batch_answers_for_each_item(w: &World) {
    w.add_many(3, job()).await;
    let runs = w.take_all().await;
    w.cancel_execution(runs[1].id).await.took();
    let batch = Batch::from_iter([0, 1, 2, 0].map(|n| success(&runs[n], "done")));
    let [Ok(first), Err(lost), Ok(last), Ok(repeat)] = &w.complete_batch(batch).await.items[..]
    else {
        panic!("only the second item is refused")
    };
    lost.is_lost(LeaseLostReason::Cancelled);
    assert_eq!((first.id, last.id, repeat), (runs[0].id, runs[2].id, first));
    assert_eq!(w.states(ids(&runs)).await, [Completed, Cancelled, Completed]);
    assert_eq!(w.story(first.id).await, "enqueued claimed completed");
}

async fn empty_batches_and_claims_of_zero_do_nothing(w: &World) {
    let id = w.add(job()).await;
    assert_eq!(w.enqueue_batch(Batch::from_iter([])).await.items, []);
    assert_eq!(w.complete_batch(Batch::from_iter([])).await.items, []);
    assert_eq!(w.claim(claim().max(0)).await.claims, []);
    assert_eq!(w.story(id).await, "enqueued");
}

async fn claim_gives_one_by_default_and_never_more_than_it_asks(w: &World) {
    let all = w.add_many(6, job()).await;
    assert_eq!(ids(&w.claim(claim()).await.claims), all[..1]);
    assert_eq!(ids(&w.claim(claim().max(3)).await.claims), all[1..4]);
    assert_eq!(ids(&w.claim(claim().max(3)).await.claims), all[4..]);
}

async fn waiting_claim_gets_what_another_engine_enqueues(w: &World) {
    let other = w.second().await;
    let (run, id) = join(w.take_with(claim().wait(secs(30))), other.add(job())).await;
    assert_eq!(run.id, id);
}

async fn calls_fail_after_close_and_the_work_stays(w: &World) {
    let closed = w.second().await;
    let run = closed.start(job()).await;
    closed.engine.close().await;
    let error = closed.refuses().enqueue(job()).await;
    assert_eq!((error.code(), error.is_retryable()), ("closed", false));
    closed.refuses().complete(&run).await.is("closed", &[]);
    closed.refuses().get_execution(run.id).await.is("closed", &[]);
    closed.refuses().claim(claim()).await.is("closed", &[]);
    closed.refuses().read_feed(()).await.is("closed", &[]);
    closed.refuses().tick(()).await.is("closed", &[]);
    assert_eq!(w.complete(&run).await.state, Completed);
}
