//! Two engines that work on the same executions at once.

use super::{
    faults::Point,
    kit::*,
    limits::{keyed, on_key},
};
use std::cell::{Cell, RefCell};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        engines_that_share_a_lane_run_each_execution_exactly_once,
        producers_with_crossed_keys_make_one_execution_for_each_key,
        unique_key_has_one_holder_however_many_race_for_it,
        cancel_and_completion_that_race_have_one_winner,
        stalled_tick_changes_nothing_once_the_execution_was_claimed_again,
        stalled_tick_changes_nothing_once_the_execution_has_finished,
        stalled_pruning_spares_an_execution_that_was_replayed_meanwhile,
        stalled_completion_is_refused_once_another_worker_has_taken_over,
        stalled_claim_starts_nothing_in_a_lane_that_was_paused_meanwhile,
        stalled_fold_forgets_no_waiter_that_joined_its_key_meanwhile,
        record_that_is_removed_between_two_reads_is_no_damage,
        two_ticks_at_once_apply_each_timer_once,
        reader_that_follows_two_writers_gets_every_event_once,
    ]
}

/// Lets every engine claim and complete until `total` executions are done, and gives those.
pub(super) async fn work_together(engines: &[&World], total: usize) -> Vec<ExecutionId> {
    let done = RefCell::new(Vec::new());
    let work = async |w: &World| {
        while done.borrow().len() < total {
            let runs = w.claim(claim().max(20)).await.claims;
            w.complete_all(&runs).await;
            done.borrow_mut().extend(ids(&runs));
            tokio::task::yield_now().await;
        }
    };
    join_all(engines.iter().map(|w| work(w))).await;
    sorted(done.into_inner())
}

async fn engines_that_share_a_lane_run_each_execution_exactly_once(w: &World) {
    let (other, all) = (w.second().await, w.add_many(300, job()).await);
    assert_eq!(work_together(&[w, w, &other, &other], 300).await, all);
    let events = w.feed(FeedArgs::new().limit(1000)).await;
    for id in all {
        let own = events.iter().filter(|event| event.execution == Some(id));
        assert_eq!(words(own.map(|event| event.action)), "acquired completed");
    }
}

async fn producers_with_crossed_keys_make_one_execution_for_each_key(w: &World) {
    let (other, worker) = (w.second().await, w.second().await);
    let produce = async |w: &World, keys: Vec<u32>| {
        let mut outcomes = Vec::new();
        for chunk in keys.chunks(50) {
            let jobs = chunk.iter().map(|key| of_kind("job", job().key(key.to_string())));
            let items = w.enqueue_batch(Batch::from_iter(jobs)).await.items;
            outcomes.extend(items.into_iter().map(Result::unwrap));
        }
        outcomes
    };
    let producers = join(produce(w, (0..250).collect()), produce(&other, (0..250).rev().collect()));
    let ((up, down), done) = join(producers, work_together(&[&worker], 250)).await;
    for (up, down) in up.iter().zip(down.iter().rev()) {
        assert!(up.id == down.id && up.created != down.created, "{up:?} and {down:?}");
    }
    assert_eq!(done, sorted(up.iter().map(|outcome| outcome.id)));
    assert_eq!(w.listed(()).await, done);
}

async fn unique_key_has_one_holder_however_many_race_for_it(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let outcomes = join_all([w, &other, w, &other].map(|w| w.enqueue(job().unique("u")))).await;
        assert_eq!(outcomes.iter().filter(|outcome| outcome.created).count(), 1);
        let done = w.drain().await;
        assert!(outcomes.iter().all(|outcome| done == [outcome.id]));
    }
}

async fn cancel_and_completion_that_race_have_one_winner(w: &World) {
    let other = w.second().await;
    for _ in 0..20 {
        let run = w.start(job()).await;
        let completion = w.operations.complete(success(&run, "done"));
        let (completion, cancel) = join(completion, other.cancel_execution(run.id)).await;
        let (outcome, story) = match completion {
            Ok(_) => (Effected::NotEligible, "enqueued claimed completed"),
            Err(error) => {
                error.is_lost(LeaseLostReason::Cancelled);
                (Effected::Applied, "enqueued claimed cancelled")
            }
        };
        assert_eq!((cancel.outcome, &*w.story(run.id).await), (outcome, story));
    }
    assert_eq!(w.feed_of(EventType::Completion).await.len(), 20);
}

async fn stalled_tick_changes_nothing_once_the_execution_was_claimed_again(w: &World) {
    let (slow, connection) = w.faulty().await;
    let id = w.start(job()).await.id;
    w.advance(secs(30));
    let (_, run) = connection.interrupt(slow.tick(()), async || w.take().await).await;
    assert_eq!(w.story(id).await, "enqueued claimed interrupted reclaimed");
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn stalled_tick_changes_nothing_once_the_execution_has_finished(w: &World) {
    let (slow, connection) = w.faulty().await;
    let id = w.start(job()).await.id;
    w.advance(secs(30));
    connection.interrupt(slow.tick(()), async || w.drain().await).await;
    let news = "lease:acquired lease:expired lease:reclaimed completion:completed";
    assert_eq!((w.state(id).await, &*w.news(id).await), (Completed, news));
}

async fn stalled_pruning_spares_an_execution_that_was_replayed_meanwhile(w: &World) {
    let (slow, connection) = w.faulty().await;
    let id = w.finish(job()).await;
    w.advance(days(1));
    let (tick, _) =
        connection.interrupt(slow.tick(()), async || w.replay_execution(id).await).await;
    assert_eq!((tick.pruned, w.claimed().await), (0, vec![id]));
}

async fn stalled_completion_is_refused_once_another_worker_has_taken_over(w: &World) {
    let (slow, connection) = w.faulty().await;
    let stale = slow.start(job()).await;
    let take_over = async || {
        w.advance(secs(30));
        w.take().await
    };
    let (error, run) = connection.interrupt(slow.refuses().complete(&stale), take_over).await;
    error.is_lost(LeaseLostReason::Superseded);
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn stalled_claim_starts_nothing_in_a_lane_that_was_paused_meanwhile(w: &World) {
    let (slow, connection) = w.faulty().await;
    w.add(job()).await;
    let pause = async || w.pause_lane("default").await;
    assert_eq!(connection.interrupt(slow.claimed(), pause).await.0, NOTHING);
}

async fn stalled_fold_forgets_no_waiter_that_joined_its_key_meanwhile(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let first = w.start(keyed()).await;
    w.add(keyed()).await;
    w.complete(&first).await;
    let second = w.take().await;
    let (dying, connection) = w.faulty().await;
    connection.crash_after(1);
    dying.complete(&second).await;

    let (stalled, connection) = w.faulty().await;
    let (_, newcomer) = connection
        .interrupt_at(Point::Commit, stalled.tick(()), async || w.add(keyed()).await)
        .await;
    assert_eq!(w.claimed().await, [newcomer]);
}

async fn record_that_is_removed_between_two_reads_is_no_damage(w: &World) {
    let run = w.start(job()).await;
    w.signal(SignalArgs::new(run.id, "go").payload("yes")).await.took();
    let wait = |step| SignalWaitArgs::new(&run.handle, step).signal("go");
    let (slow, connection) = w.faulty().await;
    // The mailbox has been read by then, and the signal itself is next.
    let (point, late) = (Point::Load(b"bgo\0"), slow.wait_for_signal(wait("late")));
    let (late, first) =
        connection.interrupt_at(point, late, async || w.wait_for_signal(wait("first")).await).await;
    assert_eq!((first.result, late.result), (Some("yes".into()), None));
}

async fn two_ticks_at_once_apply_each_timer_once(w: &World) {
    let other = w.second().await;
    let all = w.add_many(100, job().expires(secs(1))).await;
    w.advance(secs(1));
    join(w.tick(()), other.tick(())).await;
    assert_eq!(sorted(w.feed(()).await.iter().filter_map(|event| event.execution)), all);
}

async fn reader_that_follows_two_writers_gets_every_event_once(w: &World) {
    let (other, reader, writing) = (w.second().await, w.second().await, Cell::new(true));
    w.add_many(200, job()).await;
    let write = async {
        work_together(&[w, &other], 200).await;
        writing.set(false);
    };
    let read = async {
        let (mut args, mut events) = (FeedArgs::new().limit(7), Vec::new());
        while writing.get() {
            let page = reader.read_feed(args.clone()).await;
            events.extend(page.events);
            args = args.after(page.cursor);
            tokio::task::yield_now().await;
        }
        [events, reader.feed(args).await].concat()
    };
    let (_, events) = join(write, read).await;
    assert_eq!(events.len(), 400);
    assert_eq!(events, w.feed(()).await);
}
