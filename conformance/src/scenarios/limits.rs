//! Concurrency limits.

use super::kit::*;
use std::cell::Cell;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        lane_limit_holds_across_engines_and_waiting_keeps_the_order,
        key_limit_is_shared_across_lanes,
        waiters_of_a_key_start_by_priority_and_no_newcomer_slips_past,
        each_key_of_a_lane_has_the_default_limit_unless_it_has_its_own,
        execution_needs_room_under_both_its_lane_and_its_key,
        permit_is_freed_whichever_way_a_run_ends,
        lapsed_holder_in_another_lane_frees_its_permit_without_a_tick,
        late_result_of_a_frozen_worker_frees_no_permit,
        waiter_that_cannot_start_passes_its_turn_on,
        waiter_in_a_lane_that_nobody_serves_does_not_hold_up_its_key,
        limit_can_be_raised_lowered_and_deleted_while_work_waits,
        key_limit_counts_runs_that_began_before_it_was_set,
        full_key_with_a_long_backlog_never_delays_another_key,
        limit_is_never_exceeded_by_engines_that_race,
        setting_a_limit_replaces_all_that_its_target_had,
        unsound_limit_is_refused_with_the_cause,
        worker_that_came_too_late_for_a_permit_gets_the_next,
        limit_counts_the_runs_that_began_before_it_was_set,
    ]
}

pub(super) fn on_key() -> LimitArgs {
    LimitArgs::new(LimitTarget::key("k"))
}

pub(super) fn on_lane() -> LimitArgs {
    LimitArgs::new(LimitTarget::lane("default"))
}

pub(super) fn keyed() -> Options {
    job().limit_key("k")
}

async fn permits_held(w: &World) -> Option<u32> {
    w.list_limits(()).await.items[0].running
}

async fn lane_limit_holds_across_engines_and_waiting_keeps_the_order(w: &World) {
    w.limit(on_lane().concurrency(2)).await;
    let (all, other) = (w.add_many(5, w.together().max_attempts(1)).await, w.second().await);
    let [first, second] = [w.take().await, other.take().await];
    assert_eq!((w.claimed().await, other.claimed().await), (vec![], vec![]));
    assert_eq!(permits_held(w).await, Some(2));
    let view = w.get_execution(all[2]).await;
    assert_eq!(view.waits_for, Some(WaitReason::Limit));
    assert_mentions(&view.why.unwrap(), &["default", &first.id.to_string()]);
    w.start(job().lane("other")).await;
    w.complete(&first).await;
    let third = other.take_all().await;
    assert_eq!((ids(&third), third[0].attempt), (vec![all[2]], 1));
    w.complete_all(&[second, third[0].clone()]).await;
    assert_eq!(w.claimed().await, all[3..]);
}

async fn key_limit_is_shared_across_lanes(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let holder = w.start(keyed().lane("a")).await;
    let waiting = w.add(keyed().lane("b")).await;
    assert_eq!(w.claimed_from("b").await, NOTHING);
    let view = w.get_execution(waiting).await;
    assert_eq!((view.state, view.attempt, view.waits_for), (Throttled, 0, Some(WaitReason::Limit)));
    assert_mentions(&view.why.unwrap(), &["\"k\"", &holder.id.to_string()]);
    w.second().await.complete(&holder).await;
    assert_eq!(w.claimed_from("b").await, [waiting]);
    assert_eq!(w.story(waiting).await, "enqueued admitted claimed");
}

async fn waiters_of_a_key_start_by_priority_and_no_newcomer_slips_past(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let holder = w.start(keyed()).await;
    let [a, b, c] = w.add_each([keyed(), keyed(), keyed()]).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(secs(1));
    let [newcomer, urgent] = w.add_each([keyed(), keyed().priority(1)]).await;
    w.change_priority(PriorityArgs::new(c, 2)).await.took();
    w.complete(&holder).await;
    assert_eq!(w.drain().await, [c, urgent, a, b, newcomer]);
}

async fn each_key_of_a_lane_has_the_default_limit_unless_it_has_its_own(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(1)).await;
    w.set_limit(LimitArgs::new(LimitTarget::key("big")).concurrency(2)).await;
    let keys = ["a", "a", "b", "b", "big", "big", "big"];
    let [a, _, b, _, big, bigger, _] = w.add_each(keys.map(|key| job().limit_key(key))).await;
    let [free, freer] = w.add_each([job(), job()]).await;
    assert_eq!(w.claimed().await, [a, b, big, free, bigger, freer]);
    let elsewhere = w.add_many(2, job().lane("other").limit_key("c")).await;
    assert_eq!(w.claimed_from("other").await, elsewhere);
}

async fn execution_needs_room_under_both_its_lane_and_its_key(w: &World) {
    w.limit(on_lane().concurrency(2)).await;
    w.set_limit(on_key().concurrency(1)).await;
    let [first, second, free, last] =
        w.add_each([keyed(), keyed(), w.together(), w.together()]).await;
    let runs = w.take_all().await;
    assert_eq!(ids(&runs), [first, free]);
    w.complete(&runs[0]).await;
    assert_eq!(w.drain().await, [second, last]);
}

async fn permit_is_freed_whichever_way_a_run_ends(w: &World) {
    let endings = "complete retry fail snooze suspend doubt cancel revoke expire time_out";
    for limit in [on_key(), on_lane()] {
        let w = &w.elsewhere().await;
        w.limit(limit.concurrency(1)).await;
        for ending in endings.split(' ') {
            let timeout = if ending == "time_out" { secs(10) } else { hours(1) };
            let effect = if ending == "doubt" { Effect::Mutating } else { Effect::Idempotent };
            let run = w.start(keyed().timeout(timeout).effect(effect)).await;
            let next = w.add(keyed().priority(1)).await;
            assert_eq!(w.claimed().await, NOTHING, "{ending}");
            match ending {
                "complete" => _ = w.complete(&run).await,
                "retry" => _ = w.fail(&run).await,
                "fail" => _ = w.fail(fatal(&run)).await,
                "snooze" => _ = w.snooze(SnoozeArgs::new(&run.handle, secs(1))).await,
                "suspend" => _ = w.park(&run).await,
                "doubt" => _ = w.hand_back(&run).await,
                "cancel" => _ = w.cancel_execution(run.id).await,
                "revoke" => _ = w.revoke_lease(run.id).await,
                "expire" => w.advance(secs(30)),
                _ => w.advance(timeout),
            }
            let runs = w.take_all().await;
            assert_eq!(ids(&runs), [next], "{ending}");
            let _ = w.cancel_execution(run.id).await;
            assert_eq!(permits_held(w).await, Some(1), "{ending}");
            w.complete_all(&runs).await;
            assert_eq!(permits_held(w).await, Some(0), "{ending}");
        }
    }
}

async fn lapsed_holder_in_another_lane_frees_its_permit_without_a_tick(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    w.start(keyed().lane("abandoned")).await;
    let waiting = w.add(keyed()).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(secs(30));
    assert_eq!(w.claimed().await, [waiting]);
}

async fn late_result_of_a_frozen_worker_frees_no_permit(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let (other, mut run) = (w.second().await, w.start(keyed()).await);
    let waiting = w.add(keyed()).await;
    for (frozen, heir) in [(w, &other), (&other, w), (w, &other)] {
        w.advance(secs(30));
        let mut taken = heir.take_all().await;
        assert_eq!(ids(&taken), [run.id]);
        frozen.refuses().complete(&run).await.is_lost(LeaseLostReason::Superseded);
        assert_eq!((frozen.claimed().await, permits_held(w).await), (vec![], Some(1)));
        run = taken.remove(0);
    }
    w.complete(&run).await;
    w.complete(&run).await;
    assert_eq!((w.claimed().await, permits_held(w).await), (vec![waiting], Some(1)));
}

async fn waiter_that_cannot_start_passes_its_turn_on(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let holder = w.start(keyed()).await;
    let jobs = [keyed(), keyed().expires(secs(1)), keyed(), keyed().expires(secs(5)), keyed()];
    let [cancelled_early, _, cancelled_late, _, last] = w.add_each(jobs).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.cancel_execution(cancelled_early).await.took();
    w.advance(secs(1));
    w.complete(&holder).await;
    w.cancel_execution(cancelled_late).await.took();
    w.advance(secs(4));
    assert_eq!(w.claimed().await, [last]);
}

async fn waiter_in_a_lane_that_nobody_serves_does_not_hold_up_its_key(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let holder = w.start(keyed()).await;
    let [_, served] = w.add_each([keyed().lane("abandoned"), keyed()]).await;
    assert_eq!((w.claimed_from("abandoned").await, w.claimed().await), (vec![], vec![]));
    w.pause_lane("abandoned").await;
    w.complete(&holder).await;
    w.tick_after(minutes(1)).await;
    assert_eq!(w.claimed().await, [served]);
}

async fn limit_can_be_raised_lowered_and_deleted_while_work_waits(w: &World) {
    for limit in [on_key(), on_lane()] {
        let set = async |count| w.limit(limit.clone().concurrency(count)).await.outcome;
        assert_eq!([set(1).await, set(1).await], [Effected::Applied, Effected::AlreadySatisfied]);
        let all = w.add_many(6, keyed()).await;
        let mut runs = w.take_all().await;
        set(3).await;
        runs.extend(w.second().await.take_all().await);
        assert_eq!(ids(&runs), all[..3]);
        set(2).await;
        w.complete(&runs[0]).await;
        assert_eq!(w.claimed().await, NOTHING);
        let delete =
            async || w.delete_limit(LimitTargetArgs::new(limit.target.clone())).await.outcome;
        assert_eq!(
            [delete().await, delete().await],
            [Effected::Applied, Effected::AlreadySatisfied]
        );
        runs.extend(w.take_all().await);
        assert_eq!(ids(&runs), all);
        w.complete_all(&runs).await;
    }
}

async fn key_limit_counts_runs_that_began_before_it_was_set(w: &World) {
    let early = w.start(keyed()).await;
    w.second().await.set_limit(on_key().concurrency(1)).await;
    let next = w.add(keyed()).await;
    assert_eq!(w.claimed().await, NOTHING);
    w.complete(&early).await;
    assert_eq!(w.claimed().await, [next]);
}

async fn full_key_with_a_long_backlog_never_delays_another_key(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(1)).await;
    let backlog = w.add_many(MANY, keyed()).await;
    let holder = w.take().await;
    let other = w.add(job().limit_key("other")).await;
    assert_eq!(w.take().await.id, other);
    let (watched, connection) = w.faulty().await;
    watched.complete(&holder).await;
    assert_eq!(watched.claimed().await, [backlog[1]]);
    let keys = connection.keys_committed();
    assert!(keys < 100, "passing one permit on wrote {keys} keys");
}

async fn limit_is_never_exceeded_by_engines_that_race(w: &World) {
    let other = w.second().await;
    for limit in [on_key(), on_lane()] {
        w.limit(limit.clone().concurrency(3)).await;
        w.add_many(40, keyed()).await;
        let (running, done) = (Cell::new(0), Cell::new(0));
        let work = async |w: &World| {
            while done.get() < 40 {
                let runs = w.claim(claim().max(2)).await.claims;
                running.update(|count| count + runs.len());
                assert!(running.get() <= 3, "{} run at once", running.get());
                join_all(runs.iter().map(|run| w.renew(run))).await;
                running.update(|count| count - runs.len());
                w.complete_all(&runs).await;
                done.update(|count| count + runs.len());
                tokio::task::yield_now().await;
            }
        };
        join_all([w, w, &other, &other].map(work)).await;
        assert_eq!(permits_held(w).await, Some(0));
        w.delete_limit(LimitTargetArgs::new(limit.target)).await;
    }
}

async fn setting_a_limit_replaces_all_that_its_target_had(w: &World) {
    w.set_limit(on_key().concurrency(1).ordered(true)).await;
    w.set_limit(on_key().rate(Rate::new(5, secs(1)))).await;
    let [limit] = &w.list_limits(()).await.items[..] else { panic!("there is one limit") };
    assert_eq!((&limit.target, limit.concurrency), (&LimitTarget::key("k"), None));
    assert_eq!((limit.rate, limit.ordered), (Some(Rate::new(5, secs(1))), false));
}

async fn unsound_limit_is_refused_with_the_cause(w: &World) {
    for (limit, mention) in [
        (on_key().concurrency(0), "concurrency"),
        (on_key().rate(Rate::new(0, secs(1))), "rate"),
        (on_key().rate(Rate::new(1, Span::ZERO)), "rate"),
        (on_lane().ordered(true), "ordered"),
        (on_key().concurrency(2).ordered(true), "ordered"),
        (on_key(), "limit"),
    ] {
        w.refuses().set_limit(limit).await.is("validation", &[mention]);
    }
    assert_eq!(w.list_limits(()).await.items, []);
}

async fn worker_that_came_too_late_for_a_permit_gets_the_next(w: &World) {
    w.set_limit(on_key().concurrency(1)).await;
    let [slow, ..] =
        w.add_each(["slow", "quick", "quick"].map(|kind| of_kind(kind, keyed()))).await;
    let of = |kind: &str| claim().kinds([kind]);
    let run = w.take_with(of("quick")).await;
    assert_eq!(w.claim(of("slow")).await.claims, []);
    w.complete(&run).await;
    assert_eq!(w.claim(of("quick")).await.claims, []);
    assert_eq!(w.take_with(of("slow")).await.id, slow);
}

async fn limit_counts_the_runs_that_began_before_it_was_set(w: &World) {
    for limit in [on_lane(), on_key()] {
        let w = &w.elsewhere().await;
        w.add_many(300, keyed()).await;
        let (runs, next) = (w.take_all().await, w.add_many(2, keyed()).await[0]);
        w.limit_and_die(limit.concurrency(2)).await;
        assert_eq!((w.claimed().await, permits_held(w).await), (vec![], Some(300)));
        w.complete_all(&runs[1..]).await;
        assert_eq!(w.claimed().await, [next]);
        w.assert_sound().await;
    }
}
