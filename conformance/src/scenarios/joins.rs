//! When members start or are skipped, and how a flow ends.

use super::{kit::*, races::work_together};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        all_join_needs_every_parent_to_complete,
        any_join_needs_one_parent_and_absorbs_the_failures_of_the_others,
        quorum_join_is_decided_as_soon_as_it_is_met_or_out_of_reach,
        finished_join_waits_for_every_ending_and_absorbs_them_all,
        join_fires_once,
        join_can_cancel_the_parents_that_remain,
        skip_cascades_and_the_flow_fails_only_when_all_members_have_ended,
        join_absorbs_a_failure_that_reaches_it_through_skipped_members,
        failure_that_one_join_absorbs_and_another_does_not_fails_the_flow,
        cancelled_last_member_fails_its_flow,
        parent_that_ends_in_any_way_never_leaves_a_join_waiting,
        parent_that_is_retried_keeps_its_join_waiting,
        delay_of_a_member_counts_from_when_its_join_fires,
        member_expires_while_it_is_blocked,
        join_fires_once_when_two_engines_end_its_parents_together,
    ]
}

/// The parents `a`, `b` and `c`, and `j`, which joins them.
pub(super) fn three_into(join: Join) -> FlowArgs {
    let last = member("j", &["a", "b", "c"]).join(join);
    flow([member("a", &[]), member("b", &[]), member("c", &[]), last])
}

/// Ends the parents in turn, `+` with success and `-` with a failure. Gives the state of the join
/// after each, and that of the flow once the join has run too.
async fn play(w: &World, join: Join, endings: &str) -> String {
    let (flow, mut states) = (w.submit_flow(three_into(join)).await, Vec::new());
    for (lane, ending) in ["a", "b", "c"].into_iter().zip(endings.chars()) {
        if ending == '+' {
            w.succeed_in(lane).await
        } else {
            w.fail_in(lane).await
        }
        states.push(w.state(flow.members["j"]).await);
    }
    w.complete_all(&w.claim(claim().lane("j").max(9)).await.claims).await;
    format!("{}: {}", words(states), w.get_flow(flow.id).await.state)
}

async fn all_join_needs_every_parent_to_complete(w: &World) {
    assert_eq!(play(w, Join::All, "+++").await, "blocked blocked ready: completed");
    assert_eq!(play(w, Join::All, "++-").await, "blocked blocked skipped: failed");
    assert_eq!(play(w, Join::All, "-++").await, "skipped skipped skipped: failed");
}

async fn any_join_needs_one_parent_and_absorbs_the_failures_of_the_others(w: &World) {
    assert_eq!(play(w, Join::Any, "+++").await, "ready ready ready: completed");
    assert_eq!(play(w, Join::Any, "+--").await, "ready ready ready: completed");
    assert_eq!(play(w, Join::Any, "--+").await, "blocked blocked ready: completed");
    assert_eq!(play(w, Join::Any, "---").await, "blocked blocked skipped: failed");
}

async fn quorum_join_is_decided_as_soon_as_it_is_met_or_out_of_reach(w: &World) {
    assert_eq!(play(w, Join::Quorum(2), "++-").await, "blocked ready ready: completed");
    assert_eq!(play(w, Join::Quorum(2), "+-+").await, "blocked blocked ready: completed");
    assert_eq!(play(w, Join::Quorum(2), "--+").await, "blocked skipped skipped: failed");
    assert_eq!(play(w, Join::Quorum(3), "+++").await, "blocked blocked ready: completed");
}

async fn finished_join_waits_for_every_ending_and_absorbs_them_all(w: &World) {
    assert_eq!(play(w, Join::Finished, "+-+").await, "blocked blocked ready: completed");
    assert_eq!(play(w, Join::Finished, "---").await, "blocked blocked ready: completed");
}

async fn join_fires_once(w: &World) {
    let flow = w.submit_flow(three_into(Join::Any)).await;
    for lane in ["a", "j", "b"] {
        w.succeed_in(lane).await;
    }
    assert_eq!(w.picture(flow.id).await, "running: a=completed b=completed c=ready j=completed");
    w.succeed_in("c").await;
    assert_eq!(w.story(flow.members["j"]).await, "enqueued unblocked claimed completed");
}

async fn join_can_cancel_the_parents_that_remain(w: &World) {
    let mut args = three_into(Join::Any);
    args.members[3].cancel_remaining = true;
    let id = w.submit_flow(args).await.id;
    let loser = w.take_from("b").await;
    w.succeed_in("a").await;
    assert_eq!(w.picture(id).await, "running: a=completed b=cancelled c=cancelled j=ready");
    w.refuses().complete(&loser).await.is_lost(LeaseLostReason::Cancelled);
    w.succeed_in("j").await;
    assert_eq!(w.get_flow(id).await.state, FlowState::Completed);
}

async fn skip_cascades_and_the_flow_fails_only_when_all_members_have_ended(w: &World) {
    let members = [member("a", &[]), member("b", &["a"]), member("c", &["b"]), member("x", &[])];
    let flow = w.submit_flow(flow(members)).await;
    w.fail_in("a").await;
    assert_eq!(w.picture(flow.id).await, "running: a=failed b=skipped c=skipped x=ready");
    assert_eq!(w.get_execution(flow.members["c"]).await.reason, Some(EndReason::JoinUnmet));
    assert_eq!(w.story(flow.members["c"]).await, "enqueued skipped");
    w.succeed_in("x").await;
    let events = w.feed_of(EventType::Flow).await;
    assert_eq!(words(events.iter().map(|event| event.action)), "submitted failed");
}

async fn join_absorbs_a_failure_that_reaches_it_through_skipped_members(w: &World) {
    let tidy = member("tidy", &["b"]).join(Join::Finished);
    let id = w.submit_flow(flow([member("a", &[]), member("b", &["a"]), tidy])).await.id;
    w.fail_in("a").await;
    w.succeed_in("tidy").await;
    assert_eq!(w.picture(id).await, "completed: a=failed b=skipped tidy=completed");
}

async fn failure_that_one_join_absorbs_and_another_does_not_fails_the_flow(w: &World) {
    let tidy = member("tidy", &["a"]).join(Join::Finished);
    let id = w.submit_flow(flow([member("a", &[]), member("b", &["a"]), tidy])).await.id;
    w.fail_in("a").await;
    w.succeed_in("tidy").await;
    assert_eq!(w.picture(id).await, "failed: a=failed b=skipped tidy=completed");
}

async fn cancelled_last_member_fails_its_flow(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.cancel_execution(flow.members["b"]).await.took();
    w.succeed_in("a").await;
    assert_eq!(w.picture(flow.id).await, "failed: a=completed b=cancelled");
}

async fn parent_that_ends_in_any_way_never_leaves_a_join_waiting(w: &World) {
    let submit = async |options: Options| {
        let tidy = member("tidy", &["p"]).join(Join::Finished);
        let parent = Member::new("p", "job").options(options);
        w.submit_flow(flow([parent, member("next", &["p"]), tidy])).await
    };
    let assert_decided = async |flow: FlowOutcome, state: State| {
        assert_eq!(w.picture(flow.id).await, format!("running: p={state} next=skipped tidy=ready"));
    };
    let exhausted = submit(job().max_attempts(1)).await;
    w.fail(&w.take().await).await;
    assert_decided(exhausted, Failed).await;

    let cancelled = submit(job()).await;
    w.cancel_execution(cancelled.members["p"]).await.took();
    assert_decided(cancelled, Cancelled).await;

    let expired = submit(job().expires(secs(1))).await;
    w.tick_after(secs(1)).await;
    assert_decided(expired, Expired).await;

    let timed_out = submit(job().timeout(secs(1)).max_attempts(1)).await;
    w.take().await;
    w.tick_after(secs(1)).await;
    assert_decided(timed_out, Failed).await;

    let capped = submit(job().max_reclaims(0)).await;
    w.revoke_lease(w.take().await.id).await.took();
    assert_eq!(w.claimed().await, NOTHING);
    assert_decided(capped, Failed).await;

    let repaired = submit(job().effect(Effect::Mutating)).await;
    let id = w.hand_back(&w.take().await).await.id;
    assert_eq!(w.picture(repaired.id).await, "running: p=needs_repair next=blocked tidy=blocked");
    w.repair_execution(RepairArgs::new(id, Resolution::Failed)).await.took();
    assert_decided(repaired, Failed).await;
}

async fn parent_that_is_retried_keeps_its_join_waiting(w: &World) {
    let flow = w.submit_flow(flow([member("slow", &[]), member("b", &["slow"])])).await;
    w.fail(&w.take_from("slow").await).await;
    assert_eq!(w.picture(flow.id).await, "running: slow=scheduled b=blocked");
    assert_mentions(&w.get_execution(flow.members["b"]).await.why.unwrap(), &["slow"]);
    w.advance(secs(5));
    w.succeed_in("slow").await;
    assert_eq!(w.picture(flow.id).await, "running: slow=completed b=ready");
}

async fn delay_of_a_member_counts_from_when_its_join_fires(w: &World) {
    let delayed = Member::new("b", "job").after(["a"]).options(job().delay(secs(10)));
    let flow = w.submit_flow(flow([member("a", &[]), delayed])).await;
    w.advance(minutes(1));
    w.succeed_in("a").await;
    let view = w.get_execution(flow.members["b"]).await;
    assert_eq!((view.state, view.due_at), (Scheduled, START + secs(70)));
}

async fn member_expires_while_it_is_blocked(w: &World) {
    let hasty = Member::new("b", "job").after(["a"]).options(job().expires(secs(10)));
    let id = w.submit_flow(flow([member("a", &[]), hasty, member("c", &["b"])])).await.id;
    w.advance(secs(10));
    w.succeed_in("a").await;
    assert_eq!(w.picture(id).await, "failed: a=completed b=expired c=skipped");
}

async fn join_fires_once_when_two_engines_end_its_parents_together(w: &World) {
    let (other, flow) = (w.second().await, w.submit_flow(fan_in(200)).await);
    work_together(&[w, &other], 200).await;
    assert_eq!(w.story(flow.members["last"]).await, "enqueued unblocked");
    assert_eq!(w.get_flow(flow.id).await.ended, 200);
}
