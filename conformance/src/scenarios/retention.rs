//! Dead letters, and the pruning of what has ended.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        finished_executions_are_pruned_with_their_history_a_day_after_they_end,
        dead_letters_and_unfinished_executions_are_kept,
        retention_of_an_execution_overrides_the_default_either_way,
        default_retention_is_configurable,
        only_the_newest_finished_executions_are_kept_beside_the_dead_letters,
        replayed_execution_is_not_pruned_at_its_old_time,
        members_are_pruned_only_with_their_flow,
        flow_that_holds_a_dead_letter_is_kept_whole,
        children_are_pruned_only_with_their_parent,
        parent_of_a_dead_letter_is_kept,
        steps_are_pruned_only_with_their_saga,
        flow_beyond_the_newest_finished_executions_is_pruned_whole,
        saga_is_kept_for_the_retention_of_its_defaults,
        flow_is_kept_for_the_retention_of_its_defaults,
    ]
}

async fn finished_executions_are_pruned_with_their_history_a_day_after_they_end(w: &World) {
    let [completed, cancelled] = w.add_each([job().tag("a", "b"), job()]).await;
    w.advance(hours(5));
    w.complete(&w.take().await).await;
    w.cancel_execution(cancelled).await.took();
    assert_eq!(w.tick_after(almost(days(1))).await.pruned, 0);
    assert_eq!(w.tick_after(ms(1)).await.pruned, 2);
    assert_eq!(w.listed(()).await, NOTHING);
    assert_eq!(w.listed(Filter::new().tags([("a", "b")])).await, NOTHING);
    w.refuses().read_history(completed).await.is("not_found", &[]);
}

async fn dead_letters_and_unfinished_executions_are_kept(w: &World) {
    let failed = w.kill(job()).await;
    let [expired, waiting] = w.add_each([job().expires(secs(1)), job().retention(secs(1))]).await;
    w.tick_after(secs(1)).await;
    assert_eq!(w.tick_after(days(3650)).await.pruned, 0);
    assert_eq!(w.states([failed, expired, waiting]).await, [Failed, Expired, Ready]);
    assert_eq!(w.listed(Filter::new().dead(true)).await, [failed, expired]);
}

async fn retention_of_an_execution_overrides_the_default_either_way(w: &World) {
    let dead = w.kill(job().retention(hours(1))).await;
    let brief = w.finish(job().retention(hours(1))).await;
    let lasting = w.finish(job().retention(Bound::NONE)).await;
    w.tick_after(almost(hours(1))).await;
    assert_eq!(w.listed(()).await, [dead, brief, lasting]);
    w.tick_after(ms(1)).await;
    assert_eq!(w.listed(()).await, [lasting]);
    w.tick_after(days(3650)).await;
    assert_eq!(w.listed(()).await, [lasting]);
}

async fn default_retention_is_configurable(w: &World) {
    w.configure(settings().retention(minutes(10))).await;
    let [dead, done] = [w.kill(job()).await, w.finish(job()).await];
    w.tick_after(almost(minutes(10))).await;
    assert_eq!(w.listed(()).await, [dead, done]);
    w.tick_after(ms(1)).await;
    assert_eq!(w.listed(()).await, [dead]);
}

async fn only_the_newest_finished_executions_are_kept_beside_the_dead_letters(w: &World) {
    w.configure(settings().max_finished(w.in_all::<u64>(2))).await;
    let dead = w.kill(w.together()).await;
    let mut done = Vec::new();
    for lane in ["a", "b", "a", "b", "a"] {
        w.advance(secs(1));
        done.push(w.finish(w.together().lane(lane)).await);
    }
    assert_eq!(w.tick(()).await.pruned, 3);
    assert_eq!(w.listed(()).await, [dead, done[3], done[4]]);
}

async fn replayed_execution_is_not_pruned_at_its_old_time(w: &World) {
    let id = w.finish(job()).await;
    w.advance(hours(23));
    w.replay_execution(id).await.took();
    w.complete(&w.take().await).await;
    assert_eq!(w.tick_after(almost(days(1))).await.pruned, 0);
    assert_eq!(w.tick_after(ms(1)).await.pruned, 1);
}

async fn members_are_pruned_only_with_their_flow(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &["a"])]).key("k")).await;
    w.succeed_in("a").await;
    w.tick_after(days(3)).await;
    assert_eq!(w.picture(flow.id).await, "running: a=completed b=ready");
    w.succeed_in("b").await;
    w.tick_after(almost(days(1))).await;
    assert_eq!(w.picture(flow.id).await, "completed: a=completed b=completed");
    w.tick_after(ms(1)).await;
    w.refuses().get_flow(flow.id).await.is("not_found", &[]);
    assert_eq!((w.listed(()).await, w.list_flows(()).await.items), (vec![], vec![]));
    assert!(w.submit_flow(fan_in(1).key("k")).await.created);
}

async fn flow_that_holds_a_dead_letter_is_kept_whole(w: &World) {
    let last = member("c", &["a", "b"]).join(Join::Any);
    let flow = w.submit_flow(flow([member("a", &[]), member("b", &[]), last])).await;
    w.fail_in("a").await;
    w.succeed_in("b").await;
    w.succeed_in("c").await;
    w.tick_after(days(365)).await;
    assert_eq!(w.picture(flow.id).await, "completed: a=failed b=completed c=completed");
}

async fn children_are_pruned_only_with_their_parent(w: &World) {
    let parent = w.start(job().lease(days(9)).timeout(Bound::NONE)).await;
    let spawn = ChildArgs::new(&parent.handle, "child", of_kind("job", job()));
    let child = w.spawn_child(spawn).await.child.unwrap();
    w.succeed_in("default").await;
    w.tick_after(days(3)).await;
    w.complete(&parent).await;
    w.tick_after(almost(days(1))).await;
    assert_eq!(w.listed(()).await, [parent.id, child]);
    w.tick_after(ms(1)).await;
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn parent_of_a_dead_letter_is_kept(w: &World) {
    let parent = w.start(job()).await;
    let spawn = ChildArgs::new(&parent.handle, "child", of_kind("job", job()));
    let child = w.spawn_child(spawn).await.child.unwrap();
    w.fail_in("default").await;
    w.complete(&parent).await;
    w.tick_after(days(365)).await;
    assert_eq!(w.listed(()).await, [parent.id, child]);
}

async fn steps_are_pruned_only_with_their_saga(w: &World) {
    let saga = w.submit_saga(saga([step("a"), step("b")])).await;
    w.succeed_in("default").await;
    w.tick_after(days(3)).await;
    w.succeed_in("default").await;
    w.tick_after(almost(days(1))).await;
    assert_eq!(w.listed(()).await.len(), 2);
    w.tick_after(ms(1)).await;
    w.refuses().get_saga(saga.id).await.is("not_found", &[]);
    assert_eq!((w.listed(()).await, w.list_sagas(()).await.items), (vec![], vec![]));
}

async fn flow_beyond_the_newest_finished_executions_is_pruned_whole(w: &World) {
    w.configure(settings().max_finished(w.in_all::<u64>(2))).await;
    w.submit_flow(flow([member("a", &[]), member("b", &["a"])]).defaults(w.together())).await;
    w.succeed_in("a").await;
    w.succeed_in("b").await;
    w.advance(secs(1));
    let newest = w.finish(w.together()).await;
    w.tick(()).await;
    assert_eq!((w.listed(()).await, w.list_flows(()).await.items), (vec![newest], vec![]));
}

async fn saga_is_kept_for_the_retention_of_its_defaults(w: &World) {
    let submit = async |retention: Bound| {
        let saga = w.submit_saga(saga([step("a")]).defaults(job().retention(retention))).await;
        saga.members["a"]
    };
    let owned = [submit(days(30).into()).await, submit(Bound::NONE).await];
    assert_kept_for_30_days_and_for_good(w, owned).await;
}

async fn assert_kept_for_30_days_and_for_good(w: &World, owned: [ExecutionId; 2]) {
    w.drain().await;
    w.tick_after(almost(days(30))).await;
    assert_eq!(w.listed(()).await, owned);
    w.configure(settings().max_finished(0)).await;
    w.tick_after(ms(1)).await;
    assert_eq!(w.listed(()).await, owned[1..]);
}

async fn flow_is_kept_for_the_retention_of_its_defaults(w: &World) {
    let submit = async |retention: Bound| {
        let args = flow([Member::new("a", "job")]).defaults(job().retention(retention));
        w.submit_flow(args).await.members["a"]
    };
    let owned = [submit(days(30).into()).await, submit(Bound::NONE).await];
    assert_kept_for_30_days_and_for_good(w, owned).await;
}
