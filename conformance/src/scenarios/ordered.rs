//! Keys whose executions run one at a time, in order.

use super::{kit::*, limits::*};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        ordered_key_runs_one_at_a_time_in_the_order_of_enqueue,
        order_holds_across_lanes_and_a_delayed_execution_joins_the_line_when_due,
        order_holds_through_retries_suspensions_lost_leases_and_replays,
        execution_that_needs_repair_holds_its_ordered_key,
        execution_that_ends_without_running_lets_the_next_one_go,
        ordered_keys_of_a_lane_do_not_wait_for_each_other,
        execution_that_its_budget_stops_is_not_overtaken_on_its_ordered_key,
        order_holds_for_what_was_enqueued_before_the_key_became_ordered,
        order_holds_for_what_was_due_before_it_was_asked_for,
        new_order_gives_the_turn_to_the_oldest_job_that_is_part_way_through,
    ]
}

async fn ordered_key_runs_one_at_a_time_in_the_order_of_enqueue(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let all = w.add_each([0, 9, -9, 5].map(|priority| keyed().priority(priority))).await;
    let other = w.second().await;
    for id in all {
        let runs = w.take_all().await;
        assert_eq!((ids(&runs), other.claimed().await), (vec![id], vec![]));
        other.complete_all(&runs).await;
    }
}

async fn order_holds_across_lanes_and_a_delayed_execution_joins_the_line_when_due(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let jobs = [keyed().delay(secs(5)), keyed().lane("a"), keyed()];
    let [delayed, first, second] = w.add_each(jobs).await;
    assert_eq!(w.claimed().await, NOTHING);
    assert_mentions(&w.get_execution(second).await.why.unwrap(), &[&first.to_string()]);
    w.succeed_in("a").await;
    let run = w.take().await;
    w.advance(secs(5));
    assert_eq!((run.id, w.claimed().await), (second, vec![]));
    w.complete(&run).await;
    assert_eq!(w.claimed().await, [delayed]);
}

async fn order_holds_through_retries_suspensions_lost_leases_and_replays(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let [first, second] = w.add_each([keyed(), keyed()]).await;
    w.fail(&w.take().await).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(secs(5));
    w.park(&w.take().await).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.signal(SignalArgs::new(first, "go")).await.took();
    assert_eq!(w.claimed().await, [first]);
    w.advance(secs(30));
    w.fail_in("default").await;
    let run = w.take().await;
    assert_eq!((run.id, run.attempt), (second, 1));
    w.replay_execution(first).await.took();
    assert_eq!(w.claimed().await, NOTHING);
    w.complete(&run).await;
    assert_eq!(w.claimed().await, [first]);
}

async fn execution_that_needs_repair_holds_its_ordered_key(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let [first, second] = w.add_each([keyed().effect(Effect::Mutating), keyed()]).await;
    w.hand_back(&w.take().await).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.repair_execution(RepairArgs::new(first, Resolution::Completed)).await.took();
    assert_eq!(w.claimed().await, [second]);
}

async fn execution_that_ends_without_running_lets_the_next_one_go(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let unserved = || keyed().lane("abandoned");
    let [head, _, middle, last] =
        w.add_each([unserved(), unserved().expires(secs(5)), keyed(), keyed()]).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.cancel_execution(middle).await.took();
    w.cancel_execution(head).await.took();
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(secs(5));
    assert_eq!(w.claimed().await, [last]);
}

async fn ordered_keys_of_a_lane_do_not_wait_for_each_other(w: &World) {
    let [a, a2, b, b2] = w.add_each(["a", "a", "b", "b"].map(|key| job().limit_key(key))).await;
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).ordered(true)).await;
    let runs = w.take_all().await;
    assert_eq!(ids(&runs), [a, b]);
    w.complete(&runs[1]).await;
    assert_eq!(w.claimed().await, [b2]);
    w.complete(&runs[0]).await;
    assert_eq!(w.claimed().await, [a2]);
}

async fn execution_that_its_budget_stops_is_not_overtaken_on_its_ordered_key(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    w.set_budget(BudgetArgs::new("{k}ai").dimensions([Dimension::new("tokens").hard(1)])).await;
    let run = w.start(keyed().budget("{k}ai")).await;
    let waiting = w.add_each([keyed().budget("{k}ai"), keyed()]).await;
    w.report_usage(UsageArgs::new(&run.handle, "all", "tokens", 1)).await;
    w.complete(&run).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.reset_budget("{k}ai").await;
    assert_eq!(w.drain().await, waiting);
}

async fn order_holds_for_what_was_enqueued_before_the_key_became_ordered(w: &World) {
    let early = w.add_each([keyed(), keyed(), keyed()]).await;
    w.set_limit(on_key().ordered(true)).await;
    let late = w.add(keyed()).await;
    assert_eq!(w.drain().await, [&early[..], &[late]].concat());
}

async fn order_holds_for_what_was_due_before_it_was_asked_for(w: &World) {
    for target in [LimitTarget::key("k"), LimitTarget::each_key("default")] {
        for was_limited in [false, true] {
            let w = &w.elsewhere().await;
            if was_limited {
                w.set_limit(
                    LimitArgs::new(target.clone()).concurrency(1).rate(Rate::new(99, secs(1))),
                )
                .await;
            }
            w.add_many(260, job().lane("default").require("gpu")).await;
            let mixed = [("a", 0), ("b", 9), ("a", 5), ("c", 7)];
            let jobs = w
                .add_each(mixed.map(|(kind, priority)| of_kind(kind, keyed().priority(priority))))
                .await;
            w.limit_and_die(LimitArgs::new(target.clone()).ordered(true)).await;
            let late = w.add(keyed().priority(99)).await;
            assert_eq!(w.drain().await, [&jobs[..], &[late]].concat(), "{target} {was_limited}");
        }
    }
}

async fn new_order_gives_the_turn_to_the_oldest_job_that_is_part_way_through(w: &World) {
    let acme = || job().limit_key("acme").backoff(Backoff::fixed(hours(1)));
    let (first, second) = (w.start(acme()).await, w.start(acme()).await);
    w.park(&first).await;
    w.fail(failure(&second, "503")).await;
    let third = w.add(acme()).await;
    w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true)).await;
    w.advance(hours(1));
    assert_eq!(w.claimed().await, NOTHING);
    w.signal(SignalArgs::new(first.id, "go")).await.took();
    assert_eq!(w.drain().await, [first.id, second.id, third]);
}
