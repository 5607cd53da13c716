//! What operators do to one execution or lane.

use super::{kit::*, samples::*};
use Effected::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        cancel_ends_every_unfinished_state,
        cancel_leaves_what_has_completed_or_was_skipped_as_it_is,
        repeated_cancel_keeps_the_first_reason_and_time,
        cancel_finds_that_an_execution_has_expired_unseen,
        revoke_interrupts_the_attempt_once,
        revoke_at_an_epoch_spares_a_newer_lease,
        revoke_changes_nothing_where_there_is_no_lease,
        priority_changes_in_waiting_states_only,
        changed_priority_moves_an_execution_in_line,
        run_now_ends_a_delay_or_a_backoff,
        run_now_ends_no_other_wait,
        each_act_records_who_and_why,
        paused_lane_starts_nothing_in_any_engine_until_it_is_resumed,
        delete_removes_an_ended_execution_with_its_history,
        delete_leaves_every_unfinished_execution,
        member_is_deleted_only_with_its_whole_flow_once_that_has_ended,
        step_is_deleted_only_with_its_whole_saga_once_that_has_ended,
    ]
}

async fn cancel_ends_every_unfinished_state(w: &World) {
    for state in unfinished_states() {
        let id = w.sample(state).await;
        let outcome = w.cancel_execution(id).await;
        assert_eq!(
            (outcome.outcome, outcome.id, outcome.state),
            (Applied, id, Cancelled),
            "{state}"
        );
        assert_eq!(w.get_execution(id).await.reason, Some(EndReason::Cancelled), "{state}");
        assert_eq!(w.claimed_from(state.as_str()).await, NOTHING, "{state}");
    }
}

async fn cancel_leaves_what_has_completed_or_was_skipped_as_it_is(w: &World) {
    for state in [Completed, Skipped] {
        let outcome = w.cancel_execution(w.sample(state).await).await;
        assert_eq!((outcome.outcome, outcome.state), (NotEligible, state));
    }
}

async fn repeated_cancel_keeps_the_first_reason_and_time(w: &World) {
    let id = w.add(job()).await;
    w.cancel_execution(ActArgs::new(id).audit(by("ann", "first"))).await.took();
    w.advance(secs(1));
    let repeat = w.cancel_execution(ActArgs::new(id).audit(by("bob", "second"))).await;
    assert_eq!((repeat.outcome, repeat.state), (AlreadySatisfied, Cancelled));
    let view = w.get_execution(id).await;
    assert_eq!(
        (view.error.as_deref(), view.updated_at, view.epoch.get()),
        (Some("first"), START, 1)
    );
    assert_eq!(w.story(id).await, "enqueued cancelled");
    assert_eq!(w.news(id).await, "completion:cancelled operator:cancelled");
}

async fn cancel_finds_that_an_execution_has_expired_unseen(w: &World) {
    let id = w.add(job().expires(secs(1))).await;
    w.advance(secs(1));
    let outcome = w.cancel_execution(id).await;
    assert_eq!((outcome.outcome, outcome.state), (Applied, Cancelled));
    assert_eq!(w.story(id).await, "enqueued expired cancelled");
}

async fn revoke_interrupts_the_attempt_once(w: &World) {
    let id = w.start(job()).await.id;
    let first = w.revoke_lease(RevokeArgs::new(id).audit(by("ann", "first"))).await;
    assert_eq!((first.outcome, first.state), (Applied, Reclaimable));
    w.advance(secs(1));
    let repeat = w.revoke_lease(RevokeArgs::new(id).audit(by("bob", "second"))).await;
    assert_eq!((repeat.outcome, repeat.state), (AlreadySatisfied, Reclaimable));
    let view = w.get_execution(id).await;
    assert_eq!((view.updated_at, view.epoch.get(), view.failures), (START, 2, 0));
    assert_eq!(w.story(id).await, "enqueued claimed interrupted");
    assert_eq!(w.news(id).await, "lease:acquired lease:revoked operator:revoked");
    assert_eq!(w.take().await.handle.kind(), HandleKind::Reclaimed);
}

async fn revoke_at_an_epoch_spares_a_newer_lease(w: &World) {
    let old = w.start(job()).await;
    let revoke = || RevokeArgs::new(old.id).expected_epoch(old.epoch);
    assert_eq!(w.revoke_lease(revoke()).await.outcome, Applied);
    let new = w.take().await;
    let late = w.revoke_lease(revoke()).await;
    assert_eq!((late.outcome, late.state), (AlreadySatisfied, Running));
    assert_eq!(w.complete(&new).await.state, Completed);
}

async fn revoke_changes_nothing_where_there_is_no_lease(w: &World) {
    for state in [Scheduled, Ready, Completed] {
        let outcome = w.revoke_lease(w.sample(state).await).await;
        assert_eq!((outcome.outcome, outcome.state), (AlreadySatisfied, state));
    }
}

async fn priority_changes_in_waiting_states_only(w: &World) {
    for &state in State::ALL {
        let id = w.sample(state).await;
        let waits = !state.is_terminal() && state != Running;
        let outcome = w.change_priority(PriorityArgs::new(id, 9)).await;
        let found = (outcome.outcome, w.get_execution(id).await.priority);
        assert_eq!(found, if waits { (Applied, 9) } else { (NotEligible, 0) }, "{state}");
        assert_eq!(outcome.state, state);
    }
}

async fn changed_priority_moves_an_execution_in_line(w: &World) {
    let [a, b, c, later] = w.add_each([job(), job(), job(), job().delay(secs(1))]).await;
    w.change_priority(PriorityArgs::new(c, 1)).await.took();
    w.change_priority(PriorityArgs::new(a, -1)).await.took();
    w.change_priority(PriorityArgs::new(later, 2)).await.took();
    assert_eq!(w.change_priority(PriorityArgs::new(b, 0)).await.outcome, AlreadySatisfied);
    w.advance(secs(1));
    assert_eq!(w.claimed().await, [later, c, b, a]);
}

async fn run_now_ends_a_delay_or_a_backoff(w: &World) {
    let id = w.add(job().delay(days(1))).await;
    w.advance(secs(1));
    let outcome = w.run_now(id).await;
    assert_eq!((outcome.outcome, outcome.state), (Applied, Ready));
    assert_eq!(w.get_execution(id).await.due_at, START + secs(1));
    assert_eq!(w.run_now(id).await.outcome, AlreadySatisfied);
    w.fail(&w.take().await).await;
    w.run_now(id).await.took();
    w.complete(&w.take().await).await;
    assert_eq!(
        w.story(id).await,
        "enqueued run_now claimed attempt_failed run_now claimed completed"
    );
}

async fn run_now_ends_no_other_wait(w: &World) {
    for state in [Blocked, Throttled, Suspended, NeedsRepair, Failed] {
        let outcome = w.run_now(w.sample(state).await).await;
        assert_eq!((outcome.outcome, outcome.state), (NotEligible, state));
    }
}

async fn each_act_records_who_and_why(w: &World) {
    let id = w.add(job().delay(days(1)).effect(Effect::Mutating)).await;
    w.change_priority(PriorityArgs::new(id, 1).audit(by("ann", "urgent"))).await.took();
    w.run_now(ActArgs::new(id).audit(by("bob", "overdue"))).await.took();
    w.take().await;
    w.revoke_lease(RevokeArgs::new(id).audit(by("cat", "stuck"))).await.took();
    w.repair_execution(RepairArgs::new(id, Resolution::Failed).audit(by("dan", "checked")))
        .await
        .took();
    w.replay_execution(ReplayArgs::new(id).audit(by("eve", "mended"))).await.took();
    w.cancel_execution(ActArgs::new(id).audit(by("fay", "needless"))).await.took();
    let history = w.history(id).await;
    w.delete_execution(ActArgs::new(id).audit(by("gus", "tidy"))).await.took();
    w.pause_lane(LaneArgs::new("default").audit(by("hal", "deploy"))).await;
    w.resume_lane(LaneArgs::new("default").audit(by("ida", "deployed"))).await;

    let events = w.feed_of(EventType::Operator).await.into_iter();
    let acts = events.map(|it| [it.action.to_string(), it.actor.unwrap(), it.reason.unwrap()]);
    let expected = [
        ["priority_changed", "ann", "urgent"],
        ["run_now", "bob", "overdue"],
        ["revoked", "cat", "stuck"],
        ["repaired", "dan", "checked"],
        ["replayed", "eve", "mended"],
        ["cancelled", "fay", "needless"],
        ["deleted", "gus", "tidy"],
        ["paused", "hal", "deploy"],
        ["resumed", "ida", "deployed"],
    ];
    assert_eq!(acts.collect::<Vec<_>>(), expected);
    for [_, actor, reason] in &expected[..6] {
        let event = history.iter().find(|event| event.actor.as_deref() == Some(actor));
        let detail = event.and_then(|event| event.detail.as_deref());
        assert_mentions(detail.unwrap_or_else(|| panic!("no reason of {actor}")), &[reason]);
    }
}

async fn paused_lane_starts_nothing_in_any_engine_until_it_is_resumed(w: &World) {
    let other = w.second().await;
    let [running, lost] = [other.start(job()).await, other.start(job()).await];
    assert_eq!(w.pause_lane("default").await.outcome, Applied);
    assert_eq!(w.pause_lane("default").await.outcome, AlreadySatisfied);
    w.advance(ms(1));
    w.revoke_lease(lost.id).await.took();
    w.advance(secs(1));
    let [waiting, elsewhere] = w.add_each([job(), job().lane("other")]).await;
    assert_eq!(other.claimed().await, NOTHING);
    assert_eq!(other.claimed_from("other").await, [elsewhere]);
    assert_eq!(other.complete(&running).await.state, Completed);
    assert_eq!(w.story(waiting).await, "enqueued");

    assert_eq!(w.resume_lane("default").await.outcome, Applied);
    assert_eq!(w.resume_lane("default").await.outcome, AlreadySatisfied);
    assert_eq!(other.claimed().await, [lost.id, waiting]);
    let events = w.feed_of(EventType::Operator).await;
    assert_eq!(words(events.iter().map(|event| event.action)), "paused revoked resumed");
    assert_eq!(events[0].lane, Some("default".into()));
}

async fn delete_removes_an_ended_execution_with_its_history(w: &World) {
    for state in [Completed, Failed, Cancelled, Expired] {
        let id = w.sample(state).await;
        let outcome = w.delete_execution(id).await;
        assert_eq!((outcome.outcome, outcome.state), (Applied, state));
        assert!(!w.exists(id).await);
        w.refuses().read_history(id).await.is("not_found", &[]);
        w.refuses().delete_execution(id).await.is("not_found", &[]);
    }
    assert_eq!((w.listed(()).await, w.stats(()).await.lanes), (vec![], vec![]));
}

async fn delete_leaves_every_unfinished_execution(w: &World) {
    for state in unfinished_states() {
        let id = w.sample(state).await;
        assert_eq!(w.delete_execution(id).await.outcome, NotEligible, "{state}");
        assert_eq!(w.state(id).await, state);
    }
}

async fn member_is_deleted_only_with_its_whole_flow_once_that_has_ended(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.succeed_in("a").await;
    assert_eq!(w.delete_flow(flow.id).await.outcome, NotEligible);
    w.fail_in("b").await;
    w.refuses().delete_execution(flow.members["b"]).await.is("state", &["flow"]);
    assert_eq!(w.delete_flow(flow.id).await.outcome, Applied);
    w.refuses().get_flow(flow.id).await.is("not_found", &[]);
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn step_is_deleted_only_with_its_whole_saga_once_that_has_ended(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    w.succeed_in("default").await;
    w.fail_in("default").await;
    assert_eq!(w.delete_saga(saga.id).await.outcome, NotEligible);
    w.succeed_in("default").await;
    w.refuses().delete_execution(saga.members["b"]).await.is("state", &["saga"]);
    assert_eq!(w.delete_saga(saga.id).await.outcome, Applied);
    w.refuses().get_saga(saga.id).await.is("not_found", &[]);
    assert_eq!(w.listed(()).await, NOTHING);
}
