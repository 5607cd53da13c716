//! Repeats under a debounce key.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        repeat_replaces_the_payload_and_moves_the_time,
        repeats_put_it_off_no_longer_than_the_most_delay,
        repeat_puts_off_one_that_is_due_and_has_not_started,
        repeats_during_a_run_make_one_more_after_it,
        last_payload_runs_however_the_run_before_ends,
        last_payload_runs_though_the_process_that_ended_the_run_died,
        racing_repeats_make_one_execution,
        last_of_a_batch_is_the_one_that_runs,
        repeat_brings_its_options_and_its_key_stays_idempotent,
        key_belongs_to_one_kind_in_one_lane,
        cancel_frees_the_key_and_a_replay_never_undoes_a_later_payload,
        bulk_replay_runs_the_last_payload_alone,
        repeat_of_one_that_a_limit_holds_leaves_no_permit_behind,
        contradictions_are_refused_by_name,
    ]
}

fn edit(payload: &'static str) -> EnqueueArgs {
    with(payload, job())
}

fn with(payload: &'static str, options: Options) -> EnqueueArgs {
    carrying(payload).options(options.or(&job().debounce("doc").delay(secs(5))))
}

async fn repeat_replaces_the_payload_and_moves_the_time(w: &World) {
    let id = w.add(edit("1")).await;
    w.advance(secs(4));
    let again = w.enqueue(edit("2")).await;
    assert_eq!((again.id, again.created, again.repeats), (id, false, 1));
    assert_mentions(&w.get_execution(id).await.why.unwrap_or_default(), &["debounced as \"doc\""]);
    w.advance(almost(secs(5)));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    let run = w.take().await;
    assert_eq!((run.id, &run.payload[..]), (id, &b"2"[..]));
    w.complete(success(&run, "of 2")).await;
    assert_eq!(w.await_execution(id).await.result, Some("of 2".into()));
    assert_eq!(w.listed(()).await, [id]);
    w.assert_sound().await;
}

async fn repeats_put_it_off_no_longer_than_the_most_delay(w: &World) {
    let capped = |payload| with(payload, job().max_delay(secs(12)));
    let id = w.add(capped("1")).await;
    for payload in ["2", "3"] {
        w.advance(secs(4));
        w.enqueue(capped(payload)).await;
    }
    assert_eq!(w.get_execution(id).await.due_at, START + secs(12));
    w.advance(secs(4));
    assert_eq!(w.enqueue(capped("4")).await.state, Some(Ready));
    assert_eq!(w.take().await.payload, "4");
}

async fn repeat_puts_off_one_that_is_due_and_has_not_started(w: &World) {
    let id = w.add(edit("1")).await;
    w.tick_after(secs(5)).await;
    assert_eq!(w.enqueue(edit("2")).await.state, Some(Scheduled));
    assert_eq!((w.claimed().await, w.story(id).await), (vec![], "enqueued due debounced".into()));
    w.advance(secs(5));
    assert_eq!(w.take().await.payload, "2");
}

async fn repeats_during_a_run_make_one_more_after_it(w: &World) {
    w.add(edit("1")).await;
    w.advance(secs(5));
    let run = w.take().await;
    let next = w.add(edit("2")).await;
    assert_eq!(w.enqueue(edit("3")).await.id, next);
    w.advance(secs(6));
    assert_eq!((w.claimed().await, w.state(next).await), (vec![], Blocked));
    assert_mentions(&w.get_execution(next).await.why.unwrap_or_default(), &[&run.id.to_string()]);
    w.complete(&run).await;
    let last = w.take().await;
    assert_eq!((last.id, &last.payload[..]), (next, &b"3"[..]));
    w.complete(&last).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.assert_sound().await;
}

async fn last_payload_runs_however_the_run_before_ends(w: &World) {
    for ending in 0..4 {
        let run = w.start(with("old", job().delay(ms(0)))).await;
        let next = w.add(with("new", job().delay(ms(0)))).await;
        match ending {
            0 => _ = w.fail(fatal(&run)).await,
            1 => w.cancel_execution(run.id).await.took(),
            2 => {
                w.fail(failure(&run, "again").retry_after(secs(1))).await;
                w.advance(secs(1));
                let retry = w.take().await;
                assert_eq!((retry.id, &retry.payload[..]), (run.id, &b"old"[..]));
                w.complete(&retry).await;
            }
            _ => {
                w.advance(secs(30));
                w.complete(&w.take().await).await;
            }
        }
        assert_eq!(w.drain().await, [next], "{ending}");
    }
}

async fn last_payload_runs_though_the_process_that_ended_the_run_died(w: &World) {
    let run = w.start(with("old", job().delay(ms(0)))).await;
    let next = w.add(with("new", job().delay(ms(0)))).await;
    w.dying().await.complete(&run).await;
    w.tick(()).await;
    assert_eq!(w.drain().await, [next]);
}

async fn racing_repeats_make_one_execution(w: &World) {
    let other = w.second().await;
    let outcomes = join_all((0..10).map(|n| [w, &other][n % 2].enqueue(edit("x")))).await;
    assert_eq!(sorted(outcomes.iter().map(|it| it.repeats)), Vec::from_iter(0..10));
    assert_eq!(w.listed(()).await.len(), 1);
}

async fn last_of_a_batch_is_the_one_that_runs(w: &World) {
    let numbered = |n: usize| edit("").payload(n.to_string());
    assert!(
        w.enqueue_batch(Batch::from_iter((0..MANY).map(numbered)))
            .await
            .items
            .iter()
            .all(Result::is_ok)
    );
    w.advance(secs(5));
    assert_eq!(w.take().await.payload, (MANY - 1).to_string());
}

async fn repeat_brings_its_options_and_its_key_stays_idempotent(w: &World) {
    let id = w.add(with("1", job().key("{doc}k1").tag("v", "1").priority(1))).await;
    w.enqueue(with("2", job().key("{doc}k2").tag("v", "2").limit_key("{doc}a"))).await;
    assert_eq!(w.enqueue(with("1", job().key("{doc}k1"))).await.id, id);
    let view = w.get_execution(id).await;
    assert_eq!((&view.payload[..], view.priority, view.repeats), (&b"2"[..], 0, 1));
    let tagged = |value| Filter::new().tags(Tags::from_iter([("v", value)]));
    assert_eq!((w.listed(tagged("1")).await, w.listed(tagged("2")).await), (vec![], vec![id]));
    w.assert_sound().await;
}

async fn key_belongs_to_one_kind_in_one_lane(w: &World) {
    let mut other_kind = edit("1");
    other_kind.kind = "other".into();
    w.add_each([edit("1"), other_kind, with("1", job().lane("b"))]).await;
    assert_eq!(w.count(Scheduled).await, 3);
}

async fn cancel_frees_the_key_and_a_replay_never_undoes_a_later_payload(w: &World) {
    let old = w.add(edit("1")).await;
    w.cancel_execution(old).await.took();
    let new = w.add(edit("2")).await;
    w.refuses().replay_execution(old).await.is("conflict", &["debounce key", &new.to_string()]);
    w.cancel_execution(new).await.took();
    w.refuses().replay_execution(old).await.is("conflict", &["later payload", &new.to_string()]);
    w.replay_execution(new).await.took();
    assert_eq!(w.drain().await, [new]);
    w.delete_execution(new).await.took();
    w.refuses().replay_execution(old).await.is("state", &["later payload"]);
}

async fn bulk_replay_runs_the_last_payload_alone(w: &World) {
    let mut ids = Vec::new();
    for payload in ["1", "2", "3"] {
        ids.push(w.add(with(payload, job().delay(ms(0)).max_attempts(1))).await);
        w.fail(failure(&w.take().await, "the index is away")).await;
    }
    let replay = || w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new()));
    let outcome = replay().await;
    assert_eq!((outcome.applied, outcome.passed_over, outcome.refused.len()), (1, 2, 0));
    assert_eq!(w.drain().await, ids[2..]);
    let outcome = replay().await;
    assert_eq!((outcome.applied, outcome.passed_over), (0, 2));
    w.assert_sound().await;
}

async fn repeat_of_one_that_a_limit_holds_leaves_no_permit_behind(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("{doc}a")).concurrency(1)).await;
    let holder = w.start(job().limit_key("{doc}a")).await;
    let id = w.add(with("1", job().limit_key("{doc}a").delay(ms(0)))).await;
    w.enqueue(with("2", job().limit_key("{doc}b").delay(ms(0)))).await;
    assert_eq!(w.drain().await, [id]);
    w.complete(&holder).await;
    w.finish(job().limit_key("{doc}a")).await;
    w.assert_sound().await;
}

async fn contradictions_are_refused_by_name(w: &World) {
    for (options, words) in [
        (job().debounce("d").unique("u"), "both debounce and unique"),
        (
            job().debounce("d").delay(secs(2)).max_delay(secs(1)),
            "max_delay is 1s, below the delay of 2s",
        ),
        (job().max_delay(secs(1)), "without debounce"),
        (job().debounce(""), "debounce is empty"),
    ] {
        w.refuses().enqueue(options).await.is("validation", &[words]);
    }
    let debounced = member("a", &[]).options(job().debounce("d"));
    w.refuses().submit_flow(flow([debounced])).await.is("validation", &["takes no debounce"]);
    w.assert_empty().await;
}
