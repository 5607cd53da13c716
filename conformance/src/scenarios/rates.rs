//! Rate limits.

use super::{kit::*, limits::*};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        window_slides_so_that_none_holds_too_many_starts,
        pause_saves_up_no_starts,
        urgent_execution_takes_the_next_start_and_the_rate_holds,
        heavy_execution_counts_as_several_and_is_not_overtaken,
        execution_heavier_than_the_whole_rate_starts_alone,
        retry_and_reclaim_are_starts,
        large_rate_is_never_exceeded_in_any_window,
        each_key_has_a_window_of_its_own,
        editing_a_rate_does_not_forget_the_starts_so_far,
        heavy_job_is_not_starved_by_light_ones_of_another_kind,
        job_that_no_worker_takes_or_that_is_cancelled_reserves_nothing,
        room_that_is_kept_for_a_worker_that_has_gone_is_given_to_others,
    ]
}

/// The limit, first on a key and then on a lane, each in a namespace of its own.
async fn limited(w: &World, rate: Rate) -> [World; 2] {
    let worlds = [w.elsewhere().await, w.elsewhere().await];
    worlds[0].set_limit(on_key().rate(rate)).await;
    worlds[1].limit(on_lane().rate(rate)).await;
    worlds
}

async fn window_slides_so_that_none_holds_too_many_starts(w: &World) {
    for w in limited(w, Rate::new(5, secs(1))).await {
        let mut started = w.add_many(2, keyed()).await;
        assert_eq!(w.drain().await, started);
        w.advance(ms(600));
        started = w.add_many(20, keyed()).await;
        let other = w.second().await;
        assert_eq!(other.drain().await, started[..3]);
        w.advance(ms(399));
        assert_eq!(w.drain().await, NOTHING);
        w.advance(ms(1));
        assert_eq!(w.drain().await, started[3..5]);
        w.advance(ms(599));
        assert_eq!(other.drain().await, NOTHING);
        w.advance(ms(1));
        assert_eq!(other.drain().await, started[5..8]);
    }
}

async fn pause_saves_up_no_starts(w: &World) {
    for w in limited(w, Rate::new(5, secs(1))).await {
        w.add_many(30, keyed()).await;
        assert_eq!(w.drain().await.len(), 5);
        w.pause_lane("default").await;
        for _ in 0..4 {
            w.tick_after(secs(1)).await;
        }
        w.resume_lane("default").await;
        assert_eq!(w.drain().await.len(), 5);
        w.advance(hours(1));
        assert_eq!(w.drain().await.len(), 5);
    }
}

async fn urgent_execution_takes_the_next_start_and_the_rate_holds(w: &World) {
    for w in limited(w, Rate::new(5, secs(1))).await {
        let backlog = w.add_many(100, keyed()).await;
        assert_eq!(w.drain().await, backlog[..5]);
        w.advance(ms(500));
        let urgent = w.add(keyed().priority(1)).await;
        assert_eq!(w.drain().await, NOTHING);
        assert_eq!(w.get_execution(urgent).await.waits_for, Some(WaitReason::Limit));
        w.advance(ms(500));
        assert_eq!(w.drain().await, [&[urgent], &backlog[5..9]].concat());
    }
}

async fn heavy_execution_counts_as_several_and_is_not_overtaken(w: &World) {
    for w in limited(w, Rate::new(5, secs(1))).await {
        let [a, b, c, d] = w.add_each([3, 3, 1, 2].map(|weight| keyed().weight(weight))).await;
        for expected in [&[a][..], &[b, c], &[d]] {
            assert_eq!(w.drain().await, expected);
            w.advance(secs(1));
        }
    }
}

async fn execution_heavier_than_the_whole_rate_starts_alone(w: &World) {
    // A partition's part of a lane's rate refuses it instead.
    let whole = if w.engine.partitions() == 1 { 2 } else { 1 };
    for w in limited(w, Rate::new(5, secs(1))).await.into_iter().take(whole) {
        let all = w.add_each([1, 9, 1].map(|weight| keyed().weight(weight))).await;
        for id in all {
            assert_eq!(w.drain().await, [id]);
            w.advance(secs(1));
        }
    }
}

async fn retry_and_reclaim_are_starts(w: &World) {
    for w in limited(w, Rate::new(2, minutes(1))).await {
        w.fail(failure(&w.start(keyed()).await, "boom").retry_after(Span::ZERO)).await;
        w.revoke_lease(w.take().await.id).await.took();
        w.advance(almost(minutes(1)));
        assert_eq!(w.claimed().await, NOTHING);
        w.advance(ms(1));
        let run = w.take().await;
        assert_eq!((run.attempt, run.handle.kind()), (3, HandleKind::Reclaimed));
    }
}

async fn large_rate_is_never_exceeded_in_any_window(w: &World) {
    w.set_limit(on_key().rate(Rate::new(100, secs(1)))).await;
    w.add_many(250, keyed()).await;
    let mut starts = Vec::new();
    while starts.len() < 250 {
        let started = w.claim(claim().max(3)).await.claims.len();
        starts.extend(vec![w.now(); started]);
        w.advance(ms(if started == 0 { 97 } else { 7 }));
    }
    assert!(starts.windows(101).all(|window| window[100].since(window[0]) >= secs(1)));
    assert!(w.now() < START + secs(3), "the last start was as late as {}", w.now());
}

async fn each_key_has_a_window_of_its_own(w: &World) {
    let each_key = LimitArgs::new(LimitTarget::each_key("default"));
    w.set_limit(each_key.rate(Rate::new(1, secs(1)))).await;
    let [a, a2, b, b2] = w.add_each(["a", "a", "b", "b"].map(|key| job().limit_key(key))).await;
    assert_eq!(w.drain().await, [a, b]);
    w.advance(secs(1));
    assert_eq!(w.drain().await, [a2, b2]);
}

async fn editing_a_rate_does_not_forget_the_starts_so_far(w: &World) {
    w.set_limit(on_key().rate(Rate::new(2, secs(1)))).await;
    w.add_many(9, keyed()).await;
    assert_eq!(w.drain().await.len(), 2);
    w.set_limit(on_key().rate(Rate::new(3, secs(1)))).await;
    assert_eq!(w.drain().await.len(), 1);
}

/// Adds a light job every 400 ms for ten seconds, while workers of these kinds claim. Gives the kinds that started.
async fn under_a_stream(w: &World, workers: &[&[&str]]) -> Vec<String> {
    let mut started = Vec::new();
    for _ in 0..25 {
        w.add(of_kind("light", keyed())).await;
        for kinds in workers {
            let runs = w.claim(claim().kinds(kinds.iter().copied()).max(10)).await.claims;
            w.complete_all(&runs).await;
            started.extend(runs.iter().map(|run| run.kind.to_string()));
        }
        w.advance(ms(400));
    }
    started
}

async fn heavy_job_is_not_starved_by_light_ones_of_another_kind(w: &World) {
    let fleets: [&[&[&str]]; 2] = [&[&["light", "heavy"]], &[&["light"], &["heavy"]]];
    for workers in fleets {
        for w in limited(w, Rate::new(5, secs(2))).await {
            under_a_stream(&w, workers).await;
            w.add(of_kind("heavy", keyed().weight(5).priority(100))).await;
            let started = under_a_stream(&w, workers).await;
            let place = started.iter().position(|kind| kind == "heavy");
            assert!(
                place.is_some_and(|place| place <= 1) && started.len() > 10,
                "{workers:?} {started:?}"
            );
        }
    }
}

async fn job_that_no_worker_takes_or_that_is_cancelled_reserves_nothing(w: &World) {
    for w in limited(w, Rate::new(5, secs(2))).await {
        let heavy = w.add(of_kind("heavy", keyed().weight(5).priority(100))).await;
        assert_eq!(under_a_stream(&w, &[&["light"]]).await.len(), 25);
        assert_eq!(w.claim(claim().kinds(["heavy"])).await.claims, []);
        w.cancel_execution(heavy).await.took();
        assert_eq!(under_a_stream(&w, &[&["light"]]).await.len(), 25);
    }
}

async fn room_that_is_kept_for_a_worker_that_has_gone_is_given_to_others(w: &World) {
    for w in limited(w, Rate::new(5, secs(2))).await {
        w.add(of_kind("heavy", keyed().weight(5).priority(100))).await;
        under_a_stream(&w, &[&["light"]]).await;
        assert_eq!(w.claim(claim().kinds(["heavy"])).await.claims, []);
        assert!(under_a_stream(&w, &[&["light"]]).await.len() >= 10);
    }
}
