//! Replaying a member of a flow.

use super::{joins::three_into, kit::*};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        replay_makes_skipped_members_wait_again_and_keeps_successes,
        member_stays_skipped_while_another_parent_rules_it_out,
        replay_recomputes_a_join_that_has_not_fired,
        replay_leaves_a_join_that_has_fired,
        replayed_member_that_fails_again_skips_its_dependants_again,
        member_that_was_cancelled_while_blocked_waits_for_its_parents_when_replayed,
        replayed_member_whose_join_is_still_unmet_is_skipped_again,
        reopened_flow_is_not_pruned_at_its_old_time,
        failure_after_a_replayed_success_is_absorbed_only_by_a_join_that_had_not_fired,
        members_that_are_replayed_in_bulk_run_after_their_parents,
        member_waits_for_a_replay_of_its_parent_that_is_not_counted_yet,
        long_chain_that_is_replayed_in_bulk_has_one_member_ready,
    ]
}

async fn replay_makes_skipped_members_wait_again_and_keeps_successes(w: &World) {
    let members =
        [member("a", &[]), member("x", &[]), member("b", &["a", "x"]), member("c", &["b"])];
    let flow = w.submit_flow(flow(members)).await;
    w.succeed_in("x").await;
    w.fail_in("a").await;
    assert_eq!(w.picture(flow.id).await, "failed: a=failed x=completed b=skipped c=skipped");
    w.replay_execution(flow.members["a"]).await.took();
    assert_eq!(w.picture(flow.id).await, "running: a=ready x=completed b=blocked c=blocked");
    let view = w.get_flow(flow.id).await;
    assert_eq!((view.ended, view.ended_at), (1, None));
    for lane in ["a", "b", "c"] {
        w.succeed_in(lane).await;
    }
    let story = "enqueued skipped reopened unblocked claimed completed";
    assert_eq!(w.story(flow.members["c"]).await, story);
    let events = w.feed_of(EventType::Flow).await;
    assert_eq!(words(events.iter().map(|it| it.action)), "submitted failed reopened completed");
}

async fn member_stays_skipped_while_another_parent_rules_it_out(w: &World) {
    let flow = w.submit_flow(three_into(Join::All)).await;
    w.fail_in("a").await;
    w.fail_in("b").await;
    w.replay_execution(flow.members["a"]).await.took();
    w.succeed_in("a").await;
    assert_eq!(w.picture(flow.id).await, "running: a=completed b=failed c=ready j=skipped");
    w.replay_execution(flow.members["b"]).await.took();
    w.succeed_in("b").await;
    w.succeed_in("c").await;
    assert_eq!(w.state(flow.members["j"]).await, Ready);
}

async fn replay_recomputes_a_join_that_has_not_fired(w: &World) {
    let flow = w.submit_flow(three_into(Join::Quorum(2))).await;
    w.succeed_in("a").await;
    w.replay_execution(flow.members["a"]).await.took();
    w.succeed_in("a").await;
    assert_eq!(w.state(flow.members["j"]).await, Blocked, "one parent counts once");
    w.replay_execution(flow.members["a"]).await.took();
    w.succeed_in("b").await;
    assert_eq!(w.state(flow.members["j"]).await, Blocked, "a replayed success no longer counts");
    w.succeed_in("c").await;
    assert_eq!(w.state(flow.members["j"]).await, Ready);
}

async fn replay_leaves_a_join_that_has_fired(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.succeed_in("a").await;
    w.replay_execution(flow.members["a"]).await.took();
    w.succeed_in("b").await;
    assert_eq!(w.picture(flow.id).await, "running: a=ready b=completed");
    w.succeed_in("a").await;
    assert_eq!(w.picture(flow.id).await, "completed: a=completed b=completed");
}

async fn replayed_member_that_fails_again_skips_its_dependants_again(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.fail_in("a").await;
    w.replay_execution(flow.members["a"]).await.took();
    w.fail_in("a").await;
    assert_eq!(w.picture(flow.id).await, "failed: a=failed b=skipped");
    assert_eq!(w.news(flow.members["b"]).await, "completion:skipped completion:skipped");
}

async fn member_that_was_cancelled_while_blocked_waits_for_its_parents_when_replayed(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.cancel_execution(flow.members["b"]).await.took();
    assert_eq!(w.replay_execution(flow.members["b"]).await.state, Blocked);
    w.cancel_execution(flow.members["b"]).await.took();
    w.succeed_in("a").await;
    w.replay_execution(flow.members["b"]).await.took();
    assert_eq!(w.picture(flow.id).await, "running: a=completed b=ready");
}

async fn replayed_member_whose_join_is_still_unmet_is_skipped_again(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.fail_in("a").await;
    w.replay_execution(flow.members["b"]).await.took();
    assert_eq!(w.picture(flow.id).await, "failed: a=failed b=skipped");
}

async fn reopened_flow_is_not_pruned_at_its_old_time(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &[])])).await;
    w.succeed_in("a").await;
    w.succeed_in("b").await;
    w.replay_execution(flow.members["a"]).await.took();
    w.tick_after(days(2)).await;
    assert_eq!(w.picture(flow.id).await, "running: a=ready b=completed");
}

async fn failure_after_a_replayed_success_is_absorbed_only_by_a_join_that_had_not_fired(w: &World) {
    for (join, expected) in [(Join::Any, FlowState::Failed), (Join::Finished, FlowState::Completed)]
    {
        let last = member("j", &["a", "b"]).join(join);
        let flow = w.submit_flow(flow([member("a", &[]), member("b", &[]), last])).await;
        w.succeed_in("a").await;
        w.replay_execution(flow.members["a"]).await.took();
        w.fail_in("a").await;
        w.fail_in("b").await;
        w.succeed_in("j").await;
        assert_eq!(w.get_flow(flow.id).await.state, expected, "{join}");
    }
}

async fn members_that_are_replayed_in_bulk_run_after_their_parents(w: &World) {
    let members = [member("c", &["a", "b"]), member("b", &["a"]), member("a", &[])];
    let flow = w.submit_flow(flow(members)).await;
    for name in ["a", "b", "c"] {
        w.succeed_in(name).await;
    }
    for filter in [Filter::new().flow(flow.id), Filter::new()] {
        w.advance(secs(1));
        assert_eq!(w.sweep(replay_of(filter.state(Completed))).await, (3, 0));
        assert_eq!(w.picture(flow.id).await, "running: c=blocked b=blocked a=ready");
        w.complete(success(&w.take_from("a").await, "new")).await;
        assert_eq!(w.picture(flow.id).await, "running: c=blocked b=ready a=completed");
        assert_eq!(w.read_parents(flow.members["b"]).await.items[0].result, Some("new".into()));
        w.succeed_in("b").await;
        w.succeed_in("c").await;
    }
}

async fn member_waits_for_a_replay_of_its_parent_that_is_not_counted_yet(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await;
    w.succeed_in("a").await;
    w.succeed_in("b").await;
    w.dying().await.replay_execution(flow.members["a"]).await.took();
    assert_eq!(w.replay_execution(flow.members["b"]).await.state, Blocked);
    assert_eq!(w.picture(flow.id).await, "running: a=ready b=blocked");
    w.succeed_in("a").await;
    assert_eq!(w.state(flow.members["b"]).await, Ready);
}

async fn long_chain_that_is_replayed_in_bulk_has_one_member_ready(w: &World) {
    let link = |n: usize| {
        Member::new(n.to_string(), "job").after(n.checked_sub(1).map(|it| it.to_string()))
    };
    let flow = w.submit_flow(flow((0..520).map(link))).await;
    w.drain().await;
    let args = replay_of(Filter::new().flow(flow.id).state(Completed));
    let next = w.bulk(args.clone()).await.next.unwrap();
    assert_eq!(w.sweep(args.cursor(next)).await, (20, 0));
    assert_eq!(w.claimed().await, [flow.members["0"]]);
}
