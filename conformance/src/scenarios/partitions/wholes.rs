//! The calls that cover all partitions.

use super::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "partitions::":
        listing_merges_the_partitions_in_its_own_order_with_one_cursor,
        records_are_listed_once_each_and_in_order,
        feed_keeps_each_executions_order_and_resumes_after_any_event,
        bulk_act_covers_all_partitions_within_one_limit_and_from_one_time,
        pause_settings_and_tokens_hold_everywhere_and_are_announced_once,
        instance_is_served_by_every_partition_in_turn,
        single_claims_starve_no_partition_whose_lane_takes_turns,
        claim_that_waits_is_woken_by_any_partition,
    ]
}

async fn listing_merges_the_partitions_in_its_own_order_with_one_cursor(w: &World) {
    let w = &four(w).await;
    let mut all = w.add_around(10, job()).await;
    all.extend(w.add_many(150, job()).await);
    let urgent = w.add_around(5, job().priority(1)).await;
    let (by_id, by_claim) = (sorted([&all[..], &urgent].concat()), [urgent, sorted(all)].concat());
    for limit in [1, 7, 100] {
        let (args, ready) = (ListArgs::new().limit(limit), Filter::new().state(Ready));
        assert_eq!(w.listed(args.clone()).await, by_id);
        assert_eq!(
            w.listed(args.clone().reverse(true)).await,
            Vec::from_iter(by_id.iter().rev().copied())
        );
        assert_eq!(w.listed(args.clone().filter(ready)).await, by_claim);
        assert_eq!(w.list_executions(args).await.items.len(), limit as usize);
    }
    assert_eq!(w.count(Ready).await, 165);
    assert_eq!(w.stats(StatsArgs::new().cap(50)).await.lanes[0].ready, 50);
}

async fn records_are_listed_once_each_and_in_order(w: &World) {
    let (w, mut flows) = (&four(w).await, Vec::new());
    let names = sorted((0..30).map(|n| format!("b{n}")));
    for name in &names {
        w.set_budget(BudgetArgs::new(name).dimensions([Dimension::new("d")])).await;
        w.set_limit(LimitArgs::new(LimitTarget::each_key(name)).concurrency(1)).await;
        flows.insert(0, w.submit_flow(flow([member("a", &[])])).await.id);
    }
    macro_rules! all {
        ($list:ident, $item:ident => $shown:expr) => {{
            let (mut args, mut found) = (Some(PageArgs::new().limit(7)), Vec::new());
            while let Some(asked) = args {
                let page = w.$list(asked.clone()).await;
                found.extend(page.items.into_iter().map(|$item| $shown));
                args = page.next.map(|next| asked.cursor(next));
            }
            found
        }};
    }
    assert_eq!(all!(list_budgets, budget => budget.name), names);
    assert_eq!(all!(list_flows, flow => flow.id), flows);
    assert_eq!(
        all!(list_limits, limit => limit.target),
        Vec::from_iter(names.iter().map(LimitTarget::each_key))
    );
}

async fn feed_keeps_each_executions_order_and_resumes_after_any_event(w: &World) {
    let w = &four(w).await;
    let added = w.add_around(9, job()).await;
    w.drain().await;
    let events = w.feed(FeedArgs::new().limit(5)).await;
    assert_eq!(events.len(), 18);
    for id in added {
        assert_eq!(w.news(id).await, "lease:acquired completion:completed");
    }
    let told =
        |events: &[FeedEvent]| sorted(events.iter().map(|it| (it.execution, it.action.as_str())));
    for (at, event) in events.iter().enumerate() {
        assert_eq!(event.namespace, *w.store.namespace());
        assert_eq!(
            told(&w.feed(FeedArgs::new().after(event.cursor.clone())).await),
            told(&events[at + 1..])
        );
    }
    w.ack_consumer(AckArgs::new("audit", events[10].cursor.clone())).await;
    assert_eq!(
        told(&w.second().await.feed(FeedArgs::new().consumer("audit")).await),
        told(&events[11..])
    );
    let [consumer] = &w.list_consumers(()).await.items[..] else { panic!("there is one consumer") };
    assert_eq!(
        told(&w.feed(FeedArgs::new().after(consumer.cursor.clone())).await),
        told(&events[11..])
    );

    let now = w.read_feed(FeedArgs::new().from_now(true)).await.cursor;
    let (page, id) =
        join(w.read_feed(FeedArgs::new().after(now).wait(minutes(2))), w.finish(job())).await;
    assert_eq!(page.events[0].execution, Some(id));
}

async fn bulk_act_covers_all_partitions_within_one_limit_and_from_one_time(w: &World) {
    let w = &four(w).await;
    w.add_many(2400, job()).await;
    let cancel = async |mut args: BulkArgs| {
        let mut applied = 0;
        loop {
            let step = w.bulk(args.clone()).await;
            applied += step.applied;
            w.advance(ms(1));
            w.add_around(COUNT, job().lane("later")).await;
            let Some(next) = step.next else { return applied };
            args = args.cursor(next);
        }
    };
    assert_eq!(cancel(cancel_of(Filter::new()).limit(1300)).await, 1300);
    let left = w.count(Ready).await as u64;
    assert_eq!(cancel(cancel_of(Filter::new())).await, left);
    assert!(w.count(Ready).await >= 2 * COUNT, "those that came later are spared");
}

async fn pause_settings_and_tokens_hold_everywhere_and_are_announced_once(w: &World) {
    let w = &four(w).await;
    w.pause_lane("default").await;
    w.add_around(COUNT, job()).await;
    assert_eq!(w.second().await.claimed().await, NOTHING);
    w.resume_lane("default").await;
    w.set_settings(settings().max_payload(2 << 20).max_finished(4)).await;
    drop(w.create_token(TokenArgs::new("ci", Role::Read)).await);
    let announced = w.feed_of(EventType::Operator).await;
    assert_eq!(words(announced.iter().map(|it| it.action)), "paused resumed configured configured");
    for index in 0..COUNT {
        w.add(carrying(vec![0; MIB + 1]).options(job().key(name_in(index)))).await;
    }
    assert_eq!(w.drain().await.len(), 8);
    assert_eq!((w.tick(()).await.pruned, w.count(Completed).await), (4, 4));
}

async fn instance_is_served_by_every_partition_in_turn(w: &World) {
    let w = &four(w).await;
    w.add_many(400, job()).await;
    let (args, mut served) = (claim().instance("one").max(2).wait(minutes(2)), Vec::new());
    while seats(served.iter().copied()).len() < COUNT {
        served.extend(ids(&w.claim(args.clone()).await.claims));
    }
    let mut next = Vec::new();
    for _ in 0..COUNT {
        next.extend(ids(&w.claim(args.clone()).await.claims));
    }
    assert_eq!((next.len(), seats(next).len()), (2 * COUNT, COUNT));
}

async fn single_claims_starve_no_partition_whose_lane_takes_turns(w: &World) {
    let w = &four(w).await;
    w.set_limit(LimitArgs::new(LimitTarget::each_key("fair")).fair(true)).await;
    let fair = |index| job().lane("fair").limit_key(name_in(index));
    // This one's passes run ahead of the others'.
    w.add_many(150, fair(1)).await;
    w.claim(claim().lane("fair").max(70)).await;
    w.add_many(80, fair(2)).await;
    w.add_many(80, job().lane("plain").limit_key(name_in(3))).await;
    let urgent = w.add(fair(0).priority(1)).await;
    let next = async || w.take_with(claim().lanes(["fair", "plain"])).await.id;
    assert_eq!(next().await, urgent);
    let mut served = Vec::new();
    for _ in 0..60 {
        served.push(next().await);
    }
    assert_eq!(seats(served), BTreeSet::from([1, 2, 3]));
}

async fn claim_that_waits_is_woken_by_any_partition(w: &World) {
    let (w, waiting) = (&four(w).await, claim().wait(minutes(2)));
    let other = w.second().await;
    for (index, args) in
        (0..COUNT).zip([waiting.clone(), waiting.clone().instance("one")].iter().cycle())
    {
        let (run, id) = join(w.take_with(args.clone()), other.add(job().key(name_in(index)))).await;
        assert_eq!(run.id, id);
        assert!(!w.claim(claim().drain(true)).await.drained);
        w.complete(&run).await;
    }
    assert!(w.claim(waiting.drain(true)).await.drained);
}
