//! Leases that wait for a slot of their worker.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        leases_ahead_follow_the_others_in_order_and_say_so,
        leasing_ahead_stops_at_the_first_that_it_could_harm,
        nothing_is_leased_ahead_that_was_reclaimed_or_is_in_a_limited_or_paused_lane,
        lease_ahead_is_handed_back_at_no_cost_and_keeps_its_whole_timeout,
        instance_gets_what_it_took_ahead_in_order_and_as_it_is_by_then,
        what_an_instance_took_ahead_and_left_goes_to_others,
    ]
}

fn ahead(max: u32, ahead: u32) -> ClaimArgs {
    claim().max(max).ahead(ahead)
}

async fn leases_ahead_follow_the_others_in_order_and_say_so(w: &World) {
    let jobs = w.add_many(20, job()).await;
    assert_eq!(ids(&w.claim(ahead(1, 2)).await.claims), jobs[..3]);
    assert_eq!(ids(&w.claim(ahead(0, 16)).await.claims), jobs[3..19]);
    for (id, detail) in [(jobs[0], None), (jobs[1], Some("ahead")), (jobs[4], Some("ahead"))] {
        assert_eq!(w.history(id).await[1].detail.as_deref(), detail);
    }
    w.refuses().claim(ahead(0, 1).ahead_kinds([""])).await.is("validation", &["kind"]);
}

async fn leasing_ahead_stops_at_the_first_that_it_could_harm(w: &World) {
    let options = [
        job().effect(Effect::Mutating),
        job().limit_key("acme"),
        job().budget("tokens"),
        job().expires(hours(1)),
        job().max_reclaims(0),
        job().reclaim(ReclaimMode::Grant),
        job().lease(ms(500)),
        job().timeout(secs(1)),
    ];
    for tender in options.map(|it| of_kind("job", it)).into_iter().chain([of_kind("slow", job())]) {
        let plain = || of_kind("job", job());
        let [first, second, tender, last] = w.add_each([plain(), plain(), tender, plain()]).await;
        let claimed = async |max| ids(&w.claim(ahead(max, 3).ahead_kinds(["job"])).await.claims);
        assert_eq!(claimed(1).await, [first, second]);
        assert_eq!(claimed(0).await, NOTHING);
        assert_eq!(claimed(1).await, [tender, last]);
    }
    w.submit_saga(saga([step("pay")])).await;
    let stopped = w.claim(ahead(0, 3)).await;
    assert_eq!((stopped.claims, stopped.more), (vec![], true));
}

async fn nothing_is_leased_ahead_that_was_reclaimed_or_is_in_a_limited_or_paused_lane(w: &World) {
    let lost = w.start(job()).await;
    w.advance(secs(30));
    assert_eq!(w.claim(ahead(0, 3)).await.claims, []);
    w.hand_back(HandleArgs::new(w.take().await.handle).unstarted(true)).await;
    assert_eq!(w.claim(ahead(0, 3)).await.claims, []);
    assert_eq!(w.claimed().await, [lost.id]);

    w.set_limit(LimitArgs::new(LimitTarget::lane("limited")).concurrency(9)).await;
    w.pause_lane("paused").await;
    for (lane, started) in [("limited", 1), ("paused", 0)] {
        w.add_many(3, job().lane(lane)).await;
        assert_eq!(w.claim(ahead(1, 3).lane(lane)).await.claims.len(), started);
    }
}

async fn lease_ahead_is_handed_back_at_no_cost_and_keeps_its_whole_timeout(w: &World) {
    let [first, _] = w.add_each([job().max_attempts(1).timeout(secs(10)), job()]).await;
    let early = w.take_with(ahead(0, 1)).await;
    assert_eq!(early.timeout_at, Some(START + secs(10) + ClaimArgs::LONGEST_AHEAD));
    w.advance(ClaimArgs::LONGEST_AHEAD);
    w.hand_back(HandleArgs::new(&early.handle).unstarted(true)).await;
    let (run, view) = (w.take().await, w.get_execution(first).await);
    assert_eq!(
        (run.id, run.attempt_key, run.timeout_at),
        (first, early.attempt_key, Some(w.now() + secs(10)))
    );
    assert_eq!((view.failures, view.reclaims), (0, 0));
}

async fn instance_gets_what_it_took_ahead_in_order_and_as_it_is_by_then(w: &World) {
    let (jobs, other) = (w.add_many(4, job().effect(Effect::Mutating)).await, w.second().await);
    let next = || ahead(1, 9).instance("one").wait(minutes(1));
    let first = w.claim(next()).await;
    assert_eq!((ids(&first.claims), first.more), (vec![jobs[0]], true));
    other.cancel_execution(jobs[1]).await.took();
    for id in &jobs[2..] {
        assert_eq!(w.take_with(next()).await.id, *id);
    }
}

async fn what_an_instance_took_ahead_and_left_goes_to_others(w: &World) {
    let jobs = w.add_many(2, job().effect(Effect::Mutating)).await;
    assert_eq!(w.take_with(ahead(1, 9).instance("one")).await.id, jobs[0]);
    assert_eq!(w.second().await.take_with(claim().wait(minutes(1))).await.id, jobs[1]);
}
