//! Keys that have room, whose executions are ready without waiting for an offer.

use super::{
    kit::*,
    limits::{keyed, on_key},
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        key_with_room_costs_its_executions_no_transition,
        key_keeps_only_sixteen_times_its_limit_ready,
        claim_that_finds_the_key_full_sends_the_rest_to_wait_in_order,
        long_backlog_of_a_key_that_is_never_full_runs_in_order,
        urgent_newcomer_passes_the_ready_and_the_waiting_of_its_key,
        waiters_go_on_when_all_the_ready_are_cancelled,
    ]
}

async fn key_with_room_costs_its_executions_no_transition(w: &World) {
    w.set_limit(on_key().concurrency(2)).await;
    let all = w.add_many(3, keyed()).await;
    for id in all {
        let run = w.take().await;
        w.complete(&run).await;
        assert_eq!(w.story(id).await, "enqueued claimed completed");
    }
}

async fn key_keeps_only_sixteen_times_its_limit_ready(w: &World) {
    w.set_limit(on_key().concurrency(2)).await;
    w.add_many(20, keyed()).await;
    w.second().await.add_many(80, keyed()).await;
    // Two more have an offer.
    assert_eq!((w.count(Ready).await, w.count(Throttled).await), (34, 66));
}

async fn claim_that_finds_the_key_full_sends_the_rest_to_wait_in_order(w: &World) {
    w.set_limit(on_key().concurrency(2)).await;
    let all = w.add_many(40, keyed()).await;
    let runs = [w.take().await, w.take().await];
    assert_eq!(w.get_execution(all[2]).await.waits_for, Some(WaitReason::Limit));
    let other = w.add(job()).await;
    assert_eq!(w.take().await.id, other);
    assert_eq!((w.count(Ready).await, w.count(Throttled).await), (0, 38));
    w.complete_all(&runs).await;
    assert_eq!(w.drain().await, all[2..]);
}

async fn long_backlog_of_a_key_that_is_never_full_runs_in_order(w: &World) {
    w.set_limit(on_key().concurrency(2)).await;
    for id in w.add_many(70, keyed()).await {
        let run = w.take().await;
        assert_eq!(run.id, id);
        w.complete(&run).await;
    }
}

async fn urgent_newcomer_passes_the_ready_and_the_waiting_of_its_key(w: &World) {
    w.set_limit(on_key().concurrency(2)).await;
    let all = w.add_many(40, keyed()).await;
    let [urgent, more_urgent] = w.add_each([keyed().priority(1), keyed().priority(2)]).await;
    assert_eq!(w.drain().await, [&[more_urgent, urgent], &all[..]].concat());
}

async fn waiters_go_on_when_all_the_ready_are_cancelled(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let all = w.add_many(20, keyed()).await;
    for id in &all[..17] {
        w.cancel_execution(*id).await.took();
    }
    assert_eq!(w.drain().await, all[17..]);
}
