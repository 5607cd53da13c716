//! What a child takes from its parent, and how a family shares an ordered key.

use super::{
    children::{launch, spawn},
    kit::*,
    limits::{keyed, on_key},
    steps::until,
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        child_has_the_tags_budget_and_limit_key_of_its_parent_unless_it_has_its_own,
        starts_of_children_count_against_the_rate,
        family_holds_an_ordered_key_until_its_last_member_ends_one_lease_at_a_time,
        grandchild_shares_the_turn_across_a_child_with_another_key,
        replayed_family_gets_through_its_ordered_key,
    ]
}

async fn child_has_the_tags_budget_and_limit_key_of_its_parent_unless_it_has_its_own(w: &World) {
    let run = w.start(keyed().budget("{k}acme").tag("user", "7").tag("part", "all")).await;
    let own = job().limit_key("{k}mine").budget("{k}other").tag("part", "one");
    for (name, options, expected) in
        [("plain", job(), "k {k}acme all 7"), ("own", own, "{k}mine {k}other one 7")]
    {
        let child =
            w.spawn_child(ChildArgs::new(&run.handle, name, of_kind("child", options))).await;
        let Options { limit_key, budget, tags, .. } =
            w.get_execution(child.child.unwrap()).await.options;
        let tags = tags.iter().map(|(_, value)| value.to_string());
        assert_eq!(words(limit_key.into_iter().chain(budget).chain(tags)), expected);
    }
    assert_eq!(w.listed(Filter::new().tags([("user", "7")])).await.len(), 3);
}

async fn starts_of_children_count_against_the_rate(w: &World) {
    for ordered in [false, true] {
        let w = &w.elsewhere().await;
        w.set_limit(on_key().rate(Rate::new(2, secs(10))).ordered(ordered)).await;
        let run = w.start(keyed()).await;
        let last = [launch(w, &run, "a").await, launch(w, &run, "b").await][1];
        w.complete(&run).await;
        w.succeed_in("a").await;
        assert_eq!(w.claimed_from("b").await, NOTHING);
        w.advance(secs(10));
        assert_eq!(w.claimed_from("b").await, [last]);
    }
}

async fn family_holds_an_ordered_key_until_its_last_member_ends_one_lease_at_a_time(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let run = w.start(keyed()).await;
    let stranger = w.add(keyed()).await;
    let [_, b, _] =
        [launch(w, &run, "a").await, launch(w, &run, "b").await, launch(w, &run, "nobody's").await];
    assert_eq!(w.claimed_from("a").await, NOTHING);
    w.suspend(until(&run, &["a"])).await;

    let a = w.take_from("a").await;
    assert_eq!(w.claimed_from("b").await, NOTHING);
    spawn(w, &a, "grandchild").await;
    w.suspend(until(&a, &["grandchild"])).await;
    w.park(&w.take_from("b").await).await;
    for lane in ["grandchild", "a", "default", "nobody's"] {
        w.succeed_in(lane).await;
    }
    assert_eq!((w.state(run.id).await, w.claimed().await), (Completed, vec![]));
    w.dying().await.cancel_execution(b).await.took();
    assert_eq!(w.claimed().await, [stranger]);
}

async fn grandchild_shares_the_turn_across_a_child_with_another_key(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let mut run = w.start(keyed()).await;
    for key in ["{k}other", "k"] {
        w.spawn_child(ChildArgs::new(&run.handle, "c", of_kind("child", job().limit_key(key))))
            .await;
        w.suspend(until(&run, &["c"])).await;
        run = w.take().await;
    }
    w.complete(&run).await;
    assert_eq!(w.drain().await.len(), 2);
}

async fn replayed_family_gets_through_its_ordered_key(w: &World) {
    w.set_limit(on_key().ordered(true)).await;
    let run = w.start(keyed()).await;
    spawn(w, &run, "c").await;
    w.suspend(until(&run, &["c"])).await;
    w.cancel_execution(run.id).await.took();
    w.replay_execution(run.id).await.took();
    let stranger = w.add(keyed()).await;
    let run = w.take().await;
    spawn(w, &run, "c").await;
    w.suspend(until(&run, &["c"])).await;
    w.succeed_in("c").await;
    assert_eq!(w.drain().await, [run.id, stranger]);
}
