//! Lanes that take turns between their keys.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        keys_take_turns_and_each_keeps_its_order,
        new_key_goes_next_behind_big_ones_under_a_cap,
        shares_give_a_key_so_many_turns,
        share_leaves_a_key_under_its_lanes_cap,
        cap_counts_the_runs_that_began_under_turns_alone,
        jobs_with_no_key_count_as_one_key_with_no_cap,
        no_slot_is_idle_while_one_key_has_work,
        idle_key_saves_up_no_turns,
        key_that_its_budget_stopped_saves_up_no_turns,
        new_key_starts_within_a_round_though_another_kind_is_served_faster,
        priority_goes_before_turns,
        backlog_from_before_takes_turns_and_outlasts_the_limit,
        engine_that_has_not_heard_of_the_turns_enqueues_into_them,
        retry_replay_and_cancel_keep_the_turns_going,
        worker_of_two_lanes_starves_neither,
        why_names_the_turns_and_the_share,
        share_and_fair_are_refused_where_they_mean_nothing,
    ]
}

fn of(key: &str) -> EnqueueArgs {
    let options = if key == "-" { job() } else { job().limit_key(key) };
    carrying(key.to_owned()).options(options)
}

async fn make_fair(w: &World, lane: &str) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key(lane)).fair(true)).await;
}

async fn pile(w: &World, count: usize, job: EnqueueArgs) -> Vec<ExecutionId> {
    let outcomes = w.enqueue_batch(Batch::from_iter(vec![job; count])).await.items;
    outcomes.into_iter().map(|outcome| outcome.expect("an enqueue").id).collect()
}

/// Runs so many, `each` at a time.
async fn next(w: &World, count: usize, each: u32) -> Vec<Claim> {
    let mut all = Vec::new();
    while all.len() < count {
        let runs = w.claim(claim().max(each)).await.claims;
        assert!(!runs.is_empty(), "a slot is idle after {} starts", all.len());
        w.complete_all(&runs).await;
        all.extend(runs);
    }
    all
}

fn keys(runs: &[Claim]) -> String {
    runs.iter().map(|run| String::from_utf8_lossy(&run.payload)).collect()
}

fn counts<const N: usize>(runs: &[Claim], of: [char; N]) -> [usize; N] {
    of.map(|key| keys(runs).matches(key).count())
}

async fn keys_take_turns_and_each_keeps_its_order(w: &World) {
    make_fair(w, "default").await;
    let (a, b) = (pile(w, 150, of("a")).await, pile(w, 150, of("b")).await);
    let runs = next(w, 300, 10).await;
    assert!(runs.chunks(2).all(|pair| counts(pair, ['a', 'b']) == [1, 1]), "{}", keys(&runs));
    for (key, order) in [("a", a), ("b", b)] {
        assert_eq!(ids(runs.iter().filter(|run| run.payload == key)), order);
    }
    w.assert_sound().await;
}

async fn new_key_goes_next_behind_big_ones_under_a_cap(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(4)).await;
    for key in ["a", "b", "c"] {
        pile(w, 200, of(key)).await;
    }
    next(w, 30, 6).await;
    w.add(of("n")).await;
    assert_eq!(counts(&next(w, 4, 1).await, ['n']), [1]);
}

async fn shares_give_a_key_so_many_turns(w: &World) {
    make_fair(w, "default").await;
    for (key, share) in [("a", 1), ("b", 2), ("c", 4)] {
        w.set_limit(LimitArgs::new(LimitTarget::key(key)).share(share)).await;
        pile(w, 450, of(key)).await;
    }
    assert_eq!(counts(&next(w, 700, 35).await, ['a', 'b', 'c']), [100, 200, 400]);
}

async fn share_leaves_a_key_under_its_lanes_cap(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(2)).await;
    w.set_limit(LimitArgs::new(LimitTarget::key("a")).share(5)).await;
    pile(w, 5, of("a")).await;
    assert_eq!(w.take_all().await.len(), 2);
    let listed = w.list_limits(()).await.items;
    assert_eq!(
        sorted(listed.iter().map(|it| (it.fair, it.share))),
        [(false, Some(5)), (true, None)]
    );
}

async fn cap_counts_the_runs_that_began_under_turns_alone(w: &World) {
    for (key, target) in [("a", LimitTarget::key("a")), ("b", LimitTarget::each_key("default"))] {
        make_fair(w, "default").await;
        pile(w, 5, of(key)).await;
        let runs = w.claim(claim().max(2)).await.claims;
        w.set_limit(LimitArgs::new(target).concurrency(3)).await;
        let third = w.take_all().await;
        assert_eq!(third.len(), 1, "{key}");
        w.complete_all(&[runs, third].concat()).await;
        assert_eq!(w.drain().await.len(), 2);
    }
    w.assert_sound().await;
}

async fn jobs_with_no_key_count_as_one_key_with_no_cap(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(5)).await;
    let first = pile(w, 100, of("-")).await[0];
    pile(w, 10, of("a")).await;
    assert_eq!(w.get_execution(first).await.options.limit_key, None);
    assert_eq!(counts(&next(w, 20, 2).await, ['-', 'a']), [10, 10]);
    assert_eq!(w.claim(claim().max(200)).await.claims.len(), 90);
}

async fn no_slot_is_idle_while_one_key_has_work(w: &World) {
    make_fair(w, "default").await;
    let all = pile(w, 400, of("a")).await;
    assert_eq!(ids(&w.claim(claim().max(500)).await.claims), all);
}

async fn idle_key_saves_up_no_turns(w: &World) {
    make_fair(w, "default").await;
    w.add(of("b")).await;
    pile(w, 200, of("a")).await;
    next(w, 100, 10).await;
    pile(w, 50, of("b")).await;
    let [a, b] = counts(&next(w, 40, 1).await, ['a', 'b']);
    assert!(a.abs_diff(b) <= 2, "{a} and {b}");
}

async fn key_that_its_budget_stopped_saves_up_no_turns(w: &World) {
    make_fair(w, "default").await;
    w.set_budget(BudgetArgs::new("ai").dimensions([Dimension::new("tokens").hard(1)])).await;
    pile(w, 150, carrying("a").options(job().limit_key("a").budget("ai"))).await;
    let run = w.take().await;
    w.report_usage(UsageArgs::new(&run.handle, "all", "tokens", 5)).await;
    w.complete(&run).await;
    pile(w, 200, of("b")).await;
    assert_eq!(counts(&next(w, 100, 10).await, ['a', 'b']), [0, 100]);
    w.reset_budget(NameArgs::new("ai")).await;
    w.add(of("c")).await;
    let [a, b, c] = counts(&next(w, 41, 1).await, ['a', 'b', 'c']);
    assert!(a.abs_diff(b) <= 2 && c == 1, "{a}, {b} and {c}");
}

async fn new_key_starts_within_a_round_though_another_kind_is_served_faster(w: &World) {
    let of_kind = |kind, key: &str| {
        EnqueueArgs::new(kind).payload(key.to_owned()).options(job().limit_key(key))
    };
    let only = |kind: &str, most| claim().kinds([kind]).max(most);
    // The second limit makes a newcomer wait for its gate's offer.
    for (limit, newcomer) in [(None, "c"), (Some(Rate::new(1000, secs(1))), "d")] {
        make_fair(w, "default").await;
        if let Some(rate) = limit {
            w.set_limit(LimitArgs::new(LimitTarget::key(newcomer)).rate(rate)).await;
        }
        for (kind, key) in [("slow", "a"), ("slow", "b"), ("fast", "f")] {
            pile(w, 50, of_kind(kind, key)).await;
        }
        w.complete_all(&w.claim(only("fast", 50)).await.claims).await;
        w.add(of_kind("slow", newcomer)).await;
        let runs = w.claim(only("slow", 5)).await.claims;
        assert_mentions(&keys(&runs), &[newcomer]);
        w.complete_all(&runs).await;
        w.drain().await;
    }
}

async fn priority_goes_before_turns(w: &World) {
    make_fair(w, "default").await;
    pile(w, 100, of("a")).await;
    pile(w, 2, of("b")).await;
    for key in ["a", "a", "a", "b"] {
        w.add(carrying(key.to_uppercase()).options(job().limit_key(key).priority(1))).await;
    }
    assert_eq!(keys(&next(w, 8, 1).await), "ABAAabab");
}

async fn backlog_from_before_takes_turns_and_outlasts_the_limit(w: &World) {
    let all =
        [pile(w, 100, of("a")).await, pile(w, 100, of("-")).await, pile(w, 100, of("b")).await];
    make_fair(w, "default").await;
    let early = next(w, 30, 3).await;
    assert_eq!(counts(&early, ['a', '-', 'b']), [10, 10, 10]);
    w.delete_limit(LimitTargetArgs::new(LimitTarget::each_key("default"))).await;
    assert_eq!(sorted([ids(&early), w.drain().await].concat()), sorted(all.concat()));
    w.assert_sound().await;
}

async fn engine_that_has_not_heard_of_the_turns_enqueues_into_them(w: &World) {
    let other = w.second().await;
    other.finish(job()).await;
    make_fair(w, "default").await;
    pile(&other, 80, of("-")).await;
    pile(&other, 80, of("a")).await;
    w.add(of("b")).await;
    assert_eq!(counts(&next(w, 3, 1).await, ['b']), [1]);
}

async fn retry_replay_and_cancel_keep_the_turns_going(w: &World) {
    make_fair(w, "default").await;
    let a = pile(w, 80, of("a")).await;
    let b = w.add(of("b")).await;
    for id in &a[..70] {
        w.cancel_execution(*id).await.took();
    }
    w.fail(failure(&w.take().await, "again").retry_after(secs(1))).await;
    w.advance(secs(1));
    w.replay_execution(a[0]).await.took();
    assert_eq!(sorted(w.drain().await), sorted([&a[..1], &a[70..], &[b]].concat()));
    w.assert_sound().await;
}

async fn worker_of_two_lanes_starves_neither(w: &World) {
    make_fair(w, "fair").await;
    pile(w, 40, carrying("f").options(job().lane("fair").limit_key("a"))).await;
    pile(w, 40, carrying("p").options(job().lane("plain"))).await;
    let mut runs = Vec::new();
    for _ in 0..20 {
        runs.push(w.take_with(claim().lanes(["fair", "plain"])).await);
    }
    assert_eq!(counts(&runs, ['f', 'p']), [10, 10]);
}

async fn why_names_the_turns_and_the_share(w: &World) {
    make_fair(w, "default").await;
    w.set_limit(LimitArgs::new(LimitTarget::key("a")).share(2)).await;
    let (a, keyless) = (pile(w, 200, of("a")).await, w.add(of("-")).await);
    let why = async |id| w.get_execution(id).await.why.unwrap_or_default();
    assert_mentions(&why(a[199]).await, &["takes turns", "share of 2", "behind earlier jobs"]);
    assert_mentions(&why(keyless).await, &["no key count as one"]);
}

async fn share_and_fair_are_refused_where_they_mean_nothing(w: &World) {
    let limit = LimitArgs::new;
    for (args, words) in [
        (limit(LimitTarget::key("a")).share(0), "share is 0"),
        (limit(LimitTarget::key("a")).share(1001), "share is 1001"),
        (limit(LimitTarget::key("a")).fair(true), "fair is for each key"),
        (limit(LimitTarget::lane("a")).fair(true), "fair is for each key"),
        (limit(LimitTarget::each_key("a")).share(2), "only a key has a share"),
    ] {
        w.refuses().set_limit(args).await.is("validation", &[words]);
    }
    w.assert_empty().await;
}
