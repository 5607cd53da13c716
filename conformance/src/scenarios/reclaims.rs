//! Recovering executions whose lease was lost, by ordinary claims.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        next_claim_recovers_an_expired_lease_without_a_tick,
        reclaimable_execution_keeps_its_old_place_in_line,
        reclaim_count_rises_only_when_a_reclaim_succeeds,
        execution_fails_when_it_would_be_reclaimed_an_eleventh_time,
        cap_of_zero_fails_the_execution_at_its_first_reclaim,
        last_reclaim_under_the_cap_can_still_complete,
        many_leases_that_expire_at_once_move_in_bounded_commits,
    ]
}

async fn next_claim_recovers_an_expired_lease_without_a_tick(w: &World) {
    let lost = w.start(carrying("input")).await;
    w.advance(secs(30));
    let run = w.second().await.take_with(ClaimArgs::new("heir")).await;
    assert_eq!((run.id, run.attempt, run.epoch.get()), (lost.id, 2, 2));
    assert_eq!((run.handle.kind(), run.payload), (HandleKind::Reclaimed, "input".into()));
    let view = w.get_execution(run.id).await;
    assert_eq!((view.reclaims, view.failures, view.worker.clone()), (1, 0, Some("heir".into())));
    let history = w.history(run.id).await;
    let attempts = history.iter().map(|event| format!("{}:{}", event.attempt, event.transition));
    assert_eq!(words(attempts), "0:enqueued 1:claimed 1:interrupted 2:reclaimed");
    assert_eq!(w.news(run.id).await, "lease:acquired lease:expired lease:reclaimed");
}

async fn reclaimable_execution_keeps_its_old_place_in_line(w: &World) {
    let [expired, revoked] = [w.start(job()).await.id, w.start(job()).await.id];
    w.advance(secs(1));
    let [later, urgent] = w.add_each([job(), job().priority(1)]).await;
    w.advance(secs(1));
    w.revoke_lease(revoked).await.took();
    w.advance(minutes(1));
    assert_eq!(w.claimed().await, [urgent, expired, revoked, later]);
}

async fn reclaim_count_rises_only_when_a_reclaim_succeeds(w: &World) {
    let id = w.start(job()).await.id;
    w.tick_after(secs(30)).await;
    w.tick_after(hours(2)).await;
    let view = w.get_execution(id).await;
    assert_eq!((view.state, view.reclaims, view.attempt), (Reclaimable, 0, 1));
    assert_eq!(w.story(id).await, "enqueued claimed interrupted");
    w.take().await;
    assert_eq!(w.get_execution(id).await.reclaims, 1);
}

async fn execution_fails_when_it_would_be_reclaimed_an_eleventh_time(w: &World) {
    let id = w.start(job().max_attempts(1)).await.id;
    for attempt in 2..=11 {
        w.advance(secs(30));
        assert_eq!(w.take().await.attempt, attempt);
    }
    let next = w.add(job()).await;
    w.advance(secs(30));
    assert_eq!(w.take().await.id, next, "the capped one takes no place in the claim");
    let view = w.get_execution(id).await;
    assert_eq!((view.state, view.reason), (Failed, Some(EndReason::ReclaimCapExceeded)));
    assert_eq!((view.reclaims, view.failures, view.attempt), (10, 0, 11));
    assert_eq!(w.listed(Filter::new().dead(true)).await, [id]);
}

async fn cap_of_zero_fails_the_execution_at_its_first_reclaim(w: &World) {
    let id = w.start(job().max_reclaims(0)).await.id;
    w.tick_after(secs(30)).await;
    assert_eq!(w.state(id).await, Reclaimable);
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(w.story(id).await, "enqueued claimed interrupted failed");
    let news = "lease:acquired lease:expired completion:failed lease:reclaim_cap_exceeded";
    assert_eq!(w.news(id).await, news);
}

async fn last_reclaim_under_the_cap_can_still_complete(w: &World) {
    w.start(job().max_reclaims(1)).await;
    w.advance(secs(30));
    assert_eq!(w.complete(&w.take().await).await.state, Completed);
}

async fn many_leases_that_expire_at_once_move_in_bounded_commits(w: &World) {
    let all = w.add_many(MANY, job()).await;
    while !w.take_all().await.is_empty() {}
    let (other, connection) = w.faulty().await;
    other.tick_after(secs(30)).await;
    connection.assert_bounded();
    assert_eq!(w.count(Reclaimable).await, MANY);
    assert_eq!(w.drain().await, all);
}
