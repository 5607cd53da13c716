//! Reclaim grants.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        grant_gives_a_reclaimed_handle_with_the_next_attempt_and_epoch,
        attempt_and_epoch_of_a_reclaim_come_from_the_stored_record,
        execution_in_grant_mode_is_never_reclaimed_by_a_claim,
        execution_in_grant_mode_is_retried_and_handed_back_like_any_other,
        grant_is_denied_with_the_state_that_was_found,
        grant_is_denied_until_the_lease_has_expired,
        grant_needs_every_capability,
        live_grant_hides_the_execution_until_exactly_its_end,
        lapsed_grant_makes_way_for_another_workers,
        asking_again_extends_the_same_grant,
        grant_is_used_once,
        grant_that_this_store_never_issued_reclaims_nothing,
        another_worker_cannot_use_a_grant_and_the_grant_stays,
        grant_on_an_execution_that_moved_on_is_not_reclaimable,
        reclaim_at_the_stamped_cap_fails_the_execution,
        cap_that_is_given_replaces_the_stamped_one,
        grant_waits_for_a_paused_lane_and_stays,
        grant_waits_for_a_permit_and_stays,
        of_two_supervisors_that_race_only_one_gets_the_grant,
    ]
}

/// Starts an execution and lets its lease expire.
async fn lost(w: &World, job: Options) -> ExecutionId {
    let id = w.start(job).await.id;
    w.advance(secs(30));
    id
}

async fn grant(w: &World, args: GrantArgs) -> Grant {
    match w.issue_reclaim_grant(args).await {
        GrantOutcome::Granted { grant, .. } => grant,
        other => panic!("no grant was issued: {other:?}"),
    }
}

async fn denial(w: &World, args: GrantArgs) -> (State, Option<WorkerId>) {
    match w.issue_reclaim_grant(args).await {
        GrantOutcome::NotReclaimable { state, granted_to, .. } => (state, granted_to),
        other => panic!("a grant was issued: {other:?}"),
    }
}

async fn reclaim(w: &World, args: ReclaimArgs) -> Claim {
    match w.reclaim_execution(args).await {
        ReclaimOutcome::Claimed(run) => *run,
        other => panic!("nothing was reclaimed: {other:?}"),
    }
}

fn for_medic(id: ExecutionId) -> GrantArgs {
    GrantArgs::new(id, "medic")
}

fn as_medic(grant: &Grant) -> ReclaimArgs {
    ReclaimArgs::new(grant.as_str(), "medic")
}

async fn grant_gives_a_reclaimed_handle_with_the_next_attempt_and_epoch(w: &World) {
    let stale = w.start(carrying("input").options(job().reclaim(ReclaimMode::Grant))).await;
    w.advance(secs(30));
    let grant = grant(w, for_medic(stale.id)).await;
    let run = reclaim(&w.second().await, as_medic(&grant).lease(secs(5))).await;
    assert_eq!((run.id, run.attempt, run.epoch.get()), (stale.id, 2, 2));
    assert_eq!((run.handle.kind(), run.lease_until), (HandleKind::Reclaimed, START + secs(35)));
    assert_eq!(run.payload, "input");
    let view = w.get_execution(run.id).await;
    assert_eq!(
        (view.state, view.reclaims, view.worker.clone()),
        (Running, 1, Some("medic".into()))
    );
    w.refuses().complete(&stale).await.is_lost(LeaseLostReason::Superseded);
    w.complete(&run).await;
    assert_eq!(w.story(run.id).await, "enqueued claimed interrupted granted reclaimed completed");
    let news = "lease:acquired lease:expired operator:granted lease:reclaimed completion:completed";
    assert_eq!(w.news(run.id).await, news);
}

async fn attempt_and_epoch_of_a_reclaim_come_from_the_stored_record(w: &World) {
    let id = lost(w, job()).await;
    w.take().await;
    w.revoke_lease(id).await.took();
    let run = reclaim(w, as_medic(&grant(w, for_medic(id)).await)).await;
    assert_eq!((run.attempt, run.epoch.get(), run.lease), (3, 4, secs(30)));
}

async fn execution_in_grant_mode_is_never_reclaimed_by_a_claim(w: &World) {
    let id = lost(w, job().reclaim(ReclaimMode::Grant)).await;
    assert_eq!(w.claimed().await, NOTHING);
    grant(w, for_medic(id)).await;
    w.tick_after(days(1)).await;
    assert_eq!(w.claimed().await, NOTHING);
    let view = w.get_execution(id).await;
    assert_eq!((view.state, view.waits_for), (Reclaimable, Some(WaitReason::Grant)));
    assert_eq!(w.listed(Filter::new().state(Reclaimable)).await, [id]);
}

async fn execution_in_grant_mode_is_retried_and_handed_back_like_any_other(w: &World) {
    w.hand_back(&w.start(job().reclaim(ReclaimMode::Grant)).await).await;
    w.fail(&w.take().await).await;
    w.advance(secs(5));
    assert_eq!(w.take().await.attempt, 2);
}

async fn grant_is_denied_with_the_state_that_was_found(w: &World) {
    for &state in State::ALL.iter().filter(|&&state| state != Reclaimable) {
        assert_eq!(denial(w, for_medic(w.sample(state).await)).await, (state, None));
    }
    w.refuses().issue_reclaim_grant(for_medic(UNKNOWN)).await.is("not_found", &[]);
}

async fn grant_is_denied_until_the_lease_has_expired(w: &World) {
    let id = w.start(job()).await.id;
    w.advance(almost(secs(30)));
    assert_eq!(denial(w, for_medic(id)).await, (Running, None));
    w.advance(ms(1));
    grant(w, for_medic(id)).await;
}

async fn grant_needs_every_capability(w: &World) {
    let id = lost(w, job().require("gpu").require("eu")).await;
    let lacking = for_medic(id).capabilities(["eu"]);
    w.refuses().issue_reclaim_grant(lacking).await.is("validation", &["gpu"]);
    grant(w, for_medic(id).capabilities(["gpu", "eu", "more"])).await;
}

async fn live_grant_hides_the_execution_until_exactly_its_end(w: &World) {
    let id = lost(w, job()).await;
    let grant = grant(w, for_medic(id).ttl(secs(10))).await;
    w.advance(almost(secs(10)));
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(denial(w, GrantArgs::new(id, "rival")).await, (Reclaimable, Some("medic".into())));
    w.advance(ms(1));
    assert_eq!(w.reclaim_execution(as_medic(&grant)).await, ReclaimOutcome::GrantNotFound);
    assert_eq!(w.claimed().await, [id]);
}

async fn lapsed_grant_makes_way_for_another_workers(w: &World) {
    let id = lost(w, job()).await;
    let old = grant(w, for_medic(id)).await;
    w.advance(secs(30));
    let new = grant(w, GrantArgs::new(id, "rival")).await;
    assert_eq!(w.reclaim_execution(as_medic(&old)).await, ReclaimOutcome::GrantNotFound);
    w.advance(almost(secs(30)));
    assert_eq!(reclaim(w, ReclaimArgs::new(new, "rival")).await.attempt, 2);
}

async fn asking_again_extends_the_same_grant(w: &World) {
    let id = lost(w, job()).await;
    let first = grant(w, for_medic(id)).await;
    w.advance(secs(20));
    let GrantOutcome::Granted { grant, expires_at, .. } =
        w.issue_reclaim_grant(for_medic(id)).await
    else {
        panic!("the holder may ask again")
    };
    assert_eq!((&grant, expires_at), (&first, START + secs(80)));
    w.tick_after(secs(20)).await;
    reclaim(w, as_medic(&first)).await;
}

async fn grant_is_used_once(w: &World) {
    let id = lost(w, job()).await;
    let grant = grant(w, for_medic(id).ttl(hours(1))).await;
    reclaim(w, as_medic(&grant)).await;
    assert_eq!(w.reclaim_execution(as_medic(&grant)).await, ReclaimOutcome::GrantNotFound);
    w.revoke_lease(id).await.took();
    assert_eq!(w.reclaim_execution(as_medic(&grant)).await, ReclaimOutcome::GrantNotFound);
}

async fn grant_that_this_store_never_issued_reclaims_nothing(w: &World) {
    let other = w.elsewhere().await;
    let foreign = grant(&other, for_medic(lost(&other, job()).await)).await;
    let id = lost(w, job()).await;
    assert_eq!(w.reclaim_execution(as_medic(&foreign)).await, ReclaimOutcome::GrantNotFound);
    let damaged = Grant::from(altered(grant(w, for_medic(id)).await));
    assert_eq!(w.reclaim_execution(as_medic(&damaged)).await, ReclaimOutcome::GrantNotFound);
    assert_eq!(w.state(id).await, Reclaimable);
}

async fn another_worker_cannot_use_a_grant_and_the_grant_stays(w: &World) {
    let grant = grant(w, for_medic(lost(w, job()).await)).await;
    let theft = ReclaimArgs::new(grant.clone(), "rival");
    w.refuses().reclaim_execution(theft).await.is("validation", &["rival"]);
    reclaim(w, as_medic(&grant)).await;
}

async fn grant_on_an_execution_that_moved_on_is_not_reclaimable(w: &World) {
    let id = lost(w, job()).await;
    let grant = grant(w, for_medic(id)).await;
    w.cancel_execution(id).await.took();
    let outcome = w.reclaim_execution(as_medic(&grant)).await;
    assert!(
        matches!(outcome, ReclaimOutcome::NotReclaimable { state: Cancelled, .. }),
        "{outcome:?}"
    );
}

async fn reclaim_at_the_stamped_cap_fails_the_execution(w: &World) {
    let id = lost(w, job().max_reclaims(1)).await;
    reclaim(w, as_medic(&grant(w, for_medic(id)).await)).await;
    w.advance(secs(30));
    let outcome = w.reclaim_execution(as_medic(&grant(w, for_medic(id)).await)).await;
    assert!(
        matches!(outcome, ReclaimOutcome::ReclaimCapExceeded { reclaims: 1, .. }),
        "{outcome:?}"
    );
    let view = w.get_execution(id).await;
    assert_eq!((view.state, view.reason), (Failed, Some(EndReason::ReclaimCapExceeded)));
    let news = w.news(id).await;
    assert!(news.ends_with("granted completion:failed lease:reclaim_cap_exceeded"), "{news}");
}

async fn cap_that_is_given_replaces_the_stamped_one(w: &World) {
    let raised = grant(w, for_medic(lost(w, job().max_reclaims(0)).await)).await;
    w.complete(&reclaim(w, as_medic(&raised).max_reclaims(1)).await).await;
    let lowered = grant(w, for_medic(lost(w, job()).await)).await;
    let outcome = w.reclaim_execution(as_medic(&lowered).max_reclaims(0)).await;
    assert!(
        matches!(outcome, ReclaimOutcome::ReclaimCapExceeded { reclaims: 0, .. }),
        "{outcome:?}"
    );
}

async fn grant_waits_for_a_paused_lane_and_stays(w: &World) {
    let grant = grant(w, for_medic(lost(w, job()).await)).await;
    w.pause_lane("default").await;
    assert_eq!(w.reclaim_execution(as_medic(&grant)).await, ReclaimOutcome::Throttled);
    w.resume_lane("default").await;
    reclaim(w, as_medic(&grant)).await;
}

async fn grant_waits_for_a_permit_and_stays(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(1)).await;
    let grant = grant(w, for_medic(lost(w, job().limit_key("k")).await)).await;
    let holder = w.start(job().limit_key("k")).await;
    assert_eq!(w.reclaim_execution(as_medic(&grant)).await, ReclaimOutcome::Throttled);
    w.complete(&holder).await;
    reclaim(w, as_medic(&grant)).await;
    w.add(job().limit_key("k")).await;
    assert_eq!(w.claimed().await, NOTHING);
}

async fn of_two_supervisors_that_race_only_one_gets_the_grant(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let id = lost(w, job().reclaim(ReclaimMode::Grant)).await;
        let rival = other.issue_reclaim_grant(GrantArgs::new(id, "rival"));
        let outcomes: [_; 2] = join(w.issue_reclaim_grant(for_medic(id)), rival).await.into();
        let granted = outcomes.iter().filter(|it| matches!(it, GrantOutcome::Granted { .. }));
        assert_eq!(granted.count(), 1, "{outcomes:?}");
    }
}
