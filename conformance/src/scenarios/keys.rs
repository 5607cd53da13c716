//! Idempotency keys and unique keys.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        idempotency_key_returns_the_first_id_and_says_if_the_payload_differs,
        keys_are_scoped_to_the_kind_and_not_to_the_lane,
        idempotency_key_lasts_a_day_though_its_execution_is_pruned,
        idempotency_key_lasts_a_day_though_its_execution_is_deleted,
        idempotency_key_lasts_while_its_execution_is_retained,
        key_that_was_taken_anew_survives_the_clean_up_of_its_first_use,
        unique_key_is_held_through_every_unfinished_state,
        every_ending_frees_a_unique_key,
        idempotency_key_leads_to_the_unique_holder_that_answered_it,
        replay_conflicts_with_the_new_holder_of_its_unique_key,
        removing_an_old_holder_leaves_the_unique_key_with_the_new_one,
    ]
}

/// The execution that a repeated enqueue leads to, unless it makes a new one.
async fn holder(w: &World, job: impl Arg<EnqueueArgs>) -> Option<ExecutionId> {
    let outcome = w.enqueue(job).await;
    (!outcome.created).then_some(outcome.id)
}

async fn idempotency_key_returns_the_first_id_and_says_if_the_payload_differs(w: &World) {
    let keyed = |payload| carrying(payload).options(job().key("k"));
    let id = w.add(keyed("one")).await;
    let same = w.second().await.enqueue(keyed("one")).await;
    assert_eq!((same.id, same.created, same.payload_differs), (id, false, false));
    let other = w.enqueue(keyed("two")).await;
    assert_eq!((other.id, other.created, other.payload_differs), (id, false, true));
    assert_eq!(w.get_execution(id).await.payload, "one");
    assert_eq!((w.listed(()).await, w.story(id).await), (vec![id], "enqueued".into()));
}

async fn keys_are_scoped_to_the_kind_and_not_to_the_lane(w: &World) {
    for keyed in [job().key("bc"), job().unique("bc")] {
        let id = w.add(of_kind("a", keyed.clone())).await;
        assert_eq!(holder(w, of_kind("a", keyed.clone().lane("other"))).await, Some(id));
        assert_eq!(holder(w, of_kind("b", keyed)).await, None);
    }
    assert_eq!(holder(w, of_kind("ab", job().key("c"))).await, None);
    assert_eq!(holder(w, of_kind("a", job().key("BC"))).await, None);
}

async fn idempotency_key_lasts_a_day_though_its_execution_is_pruned(w: &World) {
    let id = w.finish(job().key("k").retention(secs(1))).await;
    w.tick_after(almost(days(1))).await;
    assert!(!w.exists(id).await);
    assert_eq!(holder(w, job().key("k")).await, Some(id));
    w.advance(ms(1));
    assert_eq!(holder(w, job().key("k")).await, None);
}

async fn idempotency_key_lasts_a_day_though_its_execution_is_deleted(w: &World) {
    let id = w.finish(job().key("k")).await;
    w.delete_execution(id).await.took();
    assert_eq!(holder(w, job().key("k")).await, Some(id));
    w.tick_after(days(1)).await;
    assert_eq!(holder(w, job().key("k")).await, None);
}

async fn idempotency_key_lasts_while_its_execution_is_retained(w: &World) {
    let id = w.finish(job().key("k").retention(days(3))).await;
    w.tick_after(almost(days(3))).await;
    assert_eq!(holder(w, job().key("k")).await, Some(id));
    w.tick_after(ms(1)).await;
    assert_eq!(holder(w, job().key("k")).await, None);
}

async fn key_that_was_taken_anew_survives_the_clean_up_of_its_first_use(w: &World) {
    w.finish(job().key("k").retention(secs(1))).await;
    w.tick_after(secs(1)).await;
    w.advance(days(1));
    let second = w.add(job().key("k")).await;
    w.tick_after(days(2)).await;
    assert_eq!(holder(w, job().key("k")).await, Some(second));
}

async fn unique_key_is_held_through_every_unfinished_state(w: &World) {
    let unique = || job().unique("u").effect(Effect::Mutating);
    let id = w.add(unique()).await;
    assert_eq!(holder(w, unique()).await, Some(id), "ready");
    let run = w.take().await;
    assert_eq!(holder(w, unique()).await, Some(id), "running");
    w.fail(&run).await;
    assert_eq!(holder(w, unique()).await, Some(id), "scheduled");
    w.tick_after(days(2)).await;
    w.hand_back(&w.take().await).await;
    assert_eq!(holder(w, unique()).await, Some(id), "in need of repair");
}

async fn every_ending_frees_a_unique_key(w: &World) {
    let unique = || job().unique("u");
    w.finish(unique()).await;
    w.kill(unique()).await;
    w.fail(&w.start(unique().max_attempts(1)).await).await;
    w.cancel_execution(w.add(unique()).await).await.took();
    w.add(unique().expires(secs(1))).await;
    w.advance(secs(1));
    w.start(unique().timeout(secs(1)).max_attempts(1)).await;
    w.advance(secs(1));
    w.revoke_lease(w.start(unique().max_reclaims(0)).await.id).await.took();
    assert_eq!(w.claimed().await, NOTHING);
    let doubt = w.hand_back(&w.start(unique().effect(Effect::Mutating)).await).await;
    w.repair_execution(RepairArgs::new(doubt.id, Resolution::Failed)).await.took();
    assert_eq!(holder(w, unique()).await, None);
}

async fn idempotency_key_leads_to_the_unique_holder_that_answered_it(w: &World) {
    let id = w.add(job().unique("u")).await;
    assert_eq!(holder(w, job().unique("u").key("{u}k")).await, Some(id));
    w.cancel_execution(id).await.took();
    assert_eq!(holder(w, job().unique("u").key("{u}k")).await, Some(id));

    let long = w.add(job().unique("u").delay(days(3))).await;
    assert_eq!(holder(w, job().unique("u").key("{u}late")).await, Some(long));
    w.tick_after(days(3)).await;
    assert!(!w.exists(id).await);
    assert_eq!(w.drain().await, [long]);
    let repeat = w.enqueue(job().unique("u").key("{u}late")).await;
    assert_eq!((repeat.id, repeat.created, repeat.state), (long, false, Some(Completed)));
    w.tick_after(days(1)).await;
    for key in ["{u}k", "{u}late"] {
        assert_eq!(holder(w, job().unique(key).key(key)).await, None, "{key}");
    }
}

async fn replay_conflicts_with_the_new_holder_of_its_unique_key(w: &World) {
    let old = w.kill(job().unique("u")).await;
    let new = w.add(job().unique("u")).await;
    let error = w.refuses().replay_execution(old).await;
    error.is("conflict", &[&new.to_string()]);
    assert_eq!((error.holder(), error.is_retryable()), (Some(new), false));
    assert_eq!(w.story(old).await, "enqueued claimed failed");

    w.cancel_execution(new).await.took();
    assert_eq!(w.replay_execution(old).await.state, Ready);
    assert_eq!(holder(w, job().unique("u")).await, Some(old));
}

async fn removing_an_old_holder_leaves_the_unique_key_with_the_new_one(w: &World) {
    let deleted = w.kill(job().unique("u")).await;
    w.finish(job().unique("u")).await;
    let new = w.add(job().unique("u")).await;
    w.delete_execution(deleted).await.took();
    assert_eq!(w.tick_after(days(1)).await.pruned, 1);
    assert_eq!(holder(w, job().unique("u")).await, Some(new));
}
