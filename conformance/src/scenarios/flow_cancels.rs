//! Cancelling a flow.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        cancelling_a_flow_cancels_every_unfinished_member_by_default,
        cancelling_pending_members_lets_the_running_ones_finish,
        cancelling_only_the_flow_leaves_its_members_alone,
        repeated_flow_cancel_returns_the_first_policy_and_reason,
        flow_that_has_ended_or_is_unknown_cannot_be_cancelled,
        cancelled_flow_gains_no_members,
        cancelling_a_flow_starts_no_finished_join,
        member_added_while_its_flow_is_cancelled_is_refused_or_cancelled,
        large_flow_is_cancelled_in_bounded_commits_even_during_its_submit,
        cancelled_flow_is_not_pruned_before_its_last_member_has_ended,
        member_that_was_spared_as_running_keeps_its_retries,
        member_of_a_flow_that_was_cancelled_with_its_members_is_not_replayed,
        flow_whose_last_member_has_completed_has_ended_without_a_tick,
    ]
}

/// A flow with a member that has completed, one that runs, one that is ready and one that is blocked.
async fn half_done(w: &World) -> (FlowId, Claim) {
    let members = [member("a", &[]), member("b", &[]), member("c", &[]), member("d", &["b"])];
    let id = w.submit_flow(flow(members)).await.id;
    w.succeed_in("a").await;
    (id, w.take_from("b").await)
}

fn cancel(id: FlowId, policy: CancelPolicy) -> CancelFlowArgs {
    CancelFlowArgs::new(id).policy(policy)
}

async fn cancelling_a_flow_cancels_every_unfinished_member_by_default(w: &World) {
    let (id, run) = half_done(w).await;
    let outcome = w.cancel_flow(CancelFlowArgs::new(id).audit(by("ann", "wrong order"))).await;
    assert_eq!((outcome.outcome, outcome.flow.state), (Effected::Applied, FlowState::Cancelled));
    assert_eq!(outcome.flow.cancel_policy, Some(CancelPolicy::All));
    assert_eq!(w.picture(id).await, "cancelled: a=completed b=cancelled c=cancelled d=cancelled");
    w.refuses().complete(&run).await.is_lost(LeaseLostReason::Cancelled);
    assert_eq!(w.get_flow(id).await.ended_at, Some(START));
    assert_eq!(w.feed_of(EventType::Completion).await.len(), 4);
    let events = w.feed_of(EventType::Flow).await;
    assert_eq!(words(events.iter().map(|event| event.action)), "submitted cancelled");
    let acts = w.feed_of(EventType::Operator).await;
    let act = acts.iter().find(|act| act.execution.is_none()).expect("the act has its event");
    assert_eq!((act.flow, act.actor.as_deref()), (Some(id), Some("ann")));
    assert_eq!(act.reason.as_deref(), Some("wrong order"));
}

async fn cancelling_pending_members_lets_the_running_ones_finish(w: &World) {
    let (id, run) = half_done(w).await;
    w.cancel_flow(cancel(id, CancelPolicy::Pending)).await.took();
    assert_eq!(w.picture(id).await, "cancelled: a=completed b=running c=cancelled d=cancelled");
    assert_eq!(w.get_flow(id).await.ended_at, None);
    w.advance(secs(1));
    w.complete(&run).await;
    assert_eq!(w.picture(id).await, "cancelled: a=completed b=completed c=cancelled d=cancelled");
    assert_eq!(w.get_flow(id).await.ended_at, Some(START + secs(1)));
}

async fn cancelling_only_the_flow_leaves_its_members_alone(w: &World) {
    let (id, run) = half_done(w).await;
    w.cancel_flow(cancel(id, CancelPolicy::FlowOnly)).await.took();
    w.tick_after(secs(1)).await;
    assert_eq!(w.picture(id).await, "cancelled: a=completed b=running c=ready d=blocked");
    w.complete(&run).await;
    w.succeed_in("d").await;
    w.succeed_in("c").await;
    assert_eq!(w.picture(id).await, "cancelled: a=completed b=completed c=completed d=completed");
    assert_eq!(w.feed_of(EventType::Flow).await.len(), 2);
}

async fn repeated_flow_cancel_returns_the_first_policy_and_reason(w: &World) {
    let (id, run) = half_done(w).await;
    w.cancel_flow(cancel(id, CancelPolicy::Pending).audit(by("ann", "first"))).await.took();
    let repeat = cancel(id, CancelPolicy::All).audit(by("bob", "second"));
    let CancelFlowOutcome { outcome, flow, .. } = w.second().await.cancel_flow(repeat).await;
    assert_eq!(
        (outcome, flow.cancel_policy),
        (Effected::AlreadySatisfied, Some(CancelPolicy::Pending))
    );
    assert_eq!((flow.cancel_reason.as_deref(), w.state(run.id).await), (Some("first"), Running));
}

async fn flow_that_has_ended_or_is_unknown_cannot_be_cancelled(w: &World) {
    let id = w.submit_flow(flow([member("a", &[])])).await.id;
    w.succeed_in("a").await;
    let outcome = w.cancel_flow(id).await;
    assert_eq!(
        (outcome.outcome, outcome.flow.state),
        (Effected::NotEligible, FlowState::Completed)
    );
    w.refuses().cancel_flow(FlowId::from_bytes([7; 16])).await.is("not_found", &[]);
}

async fn cancelled_flow_gains_no_members(w: &World) {
    let (id, _) = half_done(w).await;
    w.cancel_flow(cancel(id, CancelPolicy::FlowOnly)).await.took();
    let extension = ExtendFlowArgs::new(id).members([member("late", &[])]);
    w.refuses().extend_flow(extension).await.is("state", &["cancelled"]);
}

async fn cancelling_a_flow_starts_no_finished_join(w: &World) {
    let tidy = member("tidy", &["a"]).join(Join::Finished);
    let flow = w.submit_flow(flow([member("a", &[]), tidy])).await;
    w.cancel_flow(flow.id).await.took();
    assert_eq!(w.story(flow.members["tidy"]).await, "enqueued cancelled");
}

async fn member_added_while_its_flow_is_cancelled_is_refused_or_cancelled(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let id = w.submit_flow(flow([member("a", &[])])).await.id;
        let extension = ExtendFlowArgs::new(id).members([member("b", &[])]);
        let (added, _) = join(other.operations.extend_flow(extension), w.cancel_flow(id)).await;
        let rest = if added.is_ok() { " b=cancelled" } else { "" };
        assert_eq!(w.picture(id).await, format!("cancelled: a=cancelled{rest}"));
        assert_eq!(w.claimed_from("b").await, NOTHING);
    }
}

async fn large_flow_is_cancelled_in_bounded_commits_even_during_its_submit(w: &World) {
    let ((slow, connection), (canceller, watched)) = join(w.faulty(), w.faulty()).await;
    let cancel = async || {
        for flow in w.list_flows(()).await.items {
            canceller.cancel_flow(flow.id).await.took();
        }
    };
    let (flow, ()) = connection.interrupt(slow.submit_flow(fan_in(MANY)), cancel).await;
    let _ = canceller.cancel_flow(flow.id).await;
    watched.assert_bounded();
    assert_eq!((w.count(Cancelled).await, w.claimed().await), (MANY + 1, vec![]));
}

async fn cancelled_flow_is_not_pruned_before_its_last_member_has_ended(w: &World) {
    let id = w.submit_flow(flow([member("a", &[])])).await.id;
    w.cancel_flow(cancel(id, CancelPolicy::FlowOnly)).await.took();
    w.tick_after(days(2)).await;
    w.succeed_in("a").await;
    w.tick_after(days(1)).await;
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn member_that_was_spared_as_running_keeps_its_retries(w: &World) {
    let (id, run) = half_done(w).await;
    w.cancel_flow(cancel(id, CancelPolicy::Pending)).await.took();
    w.fail(failure(&run, "once").retry_after(Span::ZERO)).await;
    w.succeed_in("b").await;
    assert_eq!(w.get_flow(id).await.ended_at, Some(START));
}

async fn member_of_a_flow_that_was_cancelled_with_its_members_is_not_replayed(w: &World) {
    let (id, run) = half_done(w).await;
    w.cancel_flow(id).await.took();
    assert_eq!(w.replay_execution(run.id).await.outcome, Effected::NotEligible);
}

async fn flow_whose_last_member_has_completed_has_ended_without_a_tick(w: &World) {
    let done = async || {
        let id = w.submit_flow(flow([member("a", &[])])).await.id;
        w.dying().await.complete(&w.take_from("a").await).await;
        id
    };
    assert_eq!(w.cancel_flow(done().await).await.outcome, Effected::NotEligible);
    let more = ExtendFlowArgs::new(done().await).members([member("b", &[])]);
    w.refuses().extend_flow(more).await.is("state", &["completed"]);
    assert_eq!(w.delete_flow(done().await).await.outcome, Effected::Applied);
}
