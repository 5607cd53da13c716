//! What a call reads follows its own work, and not all else that is stored.

use super::{faults::Point, kit::*};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        claim_reads_no_more_beside_the_timers_of_many_lanes_and_kinds,
        pruning_reads_about_as_much_over_many_lanes_as_in_one,
        listing_of_a_rare_match_reads_little_beside_many_others,
        listing_by_kind_misses_no_execution_that_moves_meanwhile,
        listing_of_a_state_merges_many_lines_in_order,
        page_of_the_feed_reads_few_large_entries,
        claim_ends_with_the_payload_that_reaches_its_bytes,
    ]
}

async fn add_all(w: &World, jobs: impl Iterator<Item = EnqueueArgs>) -> Vec<ExecutionId> {
    let items = w.enqueue_batch(Batch::from_iter(jobs)).await.items;
    items.into_iter().map(|item| item.expect("every item is enqueued").id).collect()
}

async fn claim_reads_no_more_beside_the_timers_of_many_lanes_and_kinds(w: &World) {
    let ((w, connection), mut costs) = (w.faulty().await, Vec::new());
    for names in [0..50, 50..500] {
        let later = || job().delay(days(1));
        add_all(&w, names.clone().map(|n| of_kind(&format!("k{n}"), later()))).await;
        add_all(&w, names.map(|n| of_kind("job", later().lane(format!("l{n}"))))).await;
        connection.items_read();
        let id = w.add(job().delay(secs(1))).await;
        w.advance(secs(1));
        assert_eq!(w.drain().await, [id]);
        costs.push(connection.items_read());
    }
    assert!(costs[1] <= costs[0], "{costs:?}");
}

async fn pruning_reads_about_as_much_over_many_lanes_as_in_one(w: &World) {
    let mut costs = Vec::new();
    for (lanes, in_a_row) in [(1, 1), (20, 1), (20, 100)] {
        let ((w, connection), lane) =
            (w.elsewhere().await.faulty().await, |n: usize| format!("l{}", n / in_a_row % lanes));
        let ids = add_all(&w, (0..2000).map(|n| of_kind("job", w.together().lane(lane(n))))).await;
        w.complete_all(&w.claim(claim().lanes((0..2000).map(lane)).max(2000)).await.claims).await;
        w.configure(settings().max_finished(w.in_all::<u64>(1))).await;
        connection.items_read();
        assert_eq!(w.tick(()).await.pruned, 1999);
        costs.push(connection.items_read());
        assert_eq!(w.listed(()).await, ids[1999..]);
    }
    assert!(costs.iter().all(|cost| *cost < costs[0] * 5 / 4), "{costs:?}");
}

async fn listing_of_a_rare_match_reads_little_beside_many_others(w: &World) {
    let (w, connection) = w.faulty().await;
    let rare = || of_kind("rare", job().lane("quiet").tag("all", "1").tag("few", "1"));
    let first = w.add(rare()).await;
    w.add_many(6000, job().tag("all", "1")).await;
    let second = w.finish(of_kind("rare", job().lane("other"))).await;
    let (last, all) = (w.add(rare()).await, Filter::new);
    for (filter, expected) in [
        (all().kind("rare"), vec![first, second, last]),
        (all().lane("quiet"), vec![first, last]),
        (all().tags([("all", "1"), ("few", "1")]), vec![first, last]),
        (all().tags([("all", "1")]).kind("rare"), vec![first, last]),
        (all().tags([("all", "1")]).state(Completed), vec![]),
    ] {
        connection.items_read();
        assert_eq!(w.listed(filter.clone()).await, expected, "{filter:?}");
        let cost = connection.items_read();
        assert!(
            cost < w.in_all::<u64>(1200) as usize || !w.store.reads_lines_at_once(),
            "{filter:?}: {cost}"
        );
    }
    let backwards = ListArgs::new().filter(all().kind("rare")).reverse(true).limit(1);
    assert_eq!(w.listed(backwards).await, [last, second, first]);
    assert_eq!(w.listed(ListArgs::new().filter(all().kind("job")).limit(1000)).await.len(), 6000);
}

async fn listing_by_kind_misses_no_execution_that_moves_meanwhile(w: &World) {
    let (lister, connection) = w.faulty().await;
    let id = w.add(job()).await;
    let listing = lister.listed(Filter::new().kind("job"));
    if w.store.reads_lines_at_once() {
        let retry = async || w.fail(failure(&w.take().await, "again").retry_after(hours(1))).await;
        assert_eq!(connection.interrupt_at(Point::Positions, listing, retry).await.0, [id]);
    } else {
        assert_eq!(listing.await, [id]);
    }
}

async fn listing_of_a_state_merges_many_lines_in_order(w: &World) {
    let (w, connection) = w.faulty().await;
    let lane = |n: usize| format!("l{}", if n < 150 { 0 } else { n % 30 });
    let mut ids = add_all(&w, (0..1200).map(|n| of_kind("job", job().lane(lane(n))))).await;
    let ready = ListArgs::new().filter(Filter::new().state(Ready)).limit(30);
    connection.items_read();
    w.list_executions(ready.clone()).await;
    assert!(connection.items_read() < w.in_all::<u64>(300) as usize);
    assert_eq!(w.listed(ready.clone()).await, ids);
    ids.reverse();
    assert_eq!(w.listed(ready.reverse(true)).await, ids);
}

async fn page_of_the_feed_reads_few_large_entries(w: &World) {
    let (w, connection) = w.faulty().await;
    w.add_many(2000, job()).await;
    for _ in 0..10 {
        w.claim(claim().max(200)).await;
    }
    connection.items_read();
    assert_eq!(w.read_feed(FeedArgs::new().limit(100)).await.events.len(), 100);
    let page = connection.items_read();
    assert_eq!(w.feed(FeedArgs::new().limit(1000)).await.len(), 2000);
    let whole = connection.items_read();
    assert!(5 * page < whole, "{page} for a page, and {whole} for all");
}

async fn claim_ends_with_the_payload_that_reaches_its_bytes(w: &World) {
    let all = add_all(w, (0..6).map(|_| carrying(vec![b'x'; 100]))).await;
    for (max_bytes, expected) in [(0, 0..1), (101, 1..3), (200, 3..5)] {
        let outcome = w.claim(claim().max(10).max_bytes(max_bytes)).await;
        assert_eq!((&ids(&outcome.claims)[..], outcome.more), (&all[expected], true));
    }
}
