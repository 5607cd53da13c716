//! Searching by what no index has.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        each_search_finds_its_executions_in_listings_and_bulk_acts,
        search_says_how_far_it_got_and_goes_on,
        holder_of_an_idempotency_key_is_found_with_no_scan_and_once,
        flows_sagas_and_budgets_are_selected_by_key_state_tag_and_time,
        search_that_means_nothing_is_refused,
    ]
}

async fn broken(w: &World, job: impl Arg<EnqueueArgs>, error: &str) -> ExecutionId {
    let run = w.start(job).await;
    w.fail(failure(&run, error).permanent(true)).await;
    run.id
}

async fn each_search_finds_its_executions_in_listings_and_bulk_acts(w: &World) {
    let first = broken(
        w,
        job().key("{acme}order-1").limit_key("acme"),
        "Traceback:\n  line 3\nKeyError: order 17 has no card",
    )
    .await;
    w.advance(hours(1));
    let second = broken(
        w,
        job().unique("{llm}order-2").budget("llm"),
        "KeyError: order 9 has no card\n    at main",
    )
    .await;
    w.advance(hours(1));
    let third = broken(w, job(), "HTTP 503").await;
    let any = Filter::new;
    for (filter, found) in [
        (any().key("{acme}order-1"), vec![first]),
        (any().key("{llm}order-2"), vec![second]),
        (any().key("order"), vec![]),
        (any().id(format!("…{}", &third.to_string()[28..])), vec![third]),
        (any().id(&second.to_string()[..13]), vec![second]),
        (any().error("TRACEBACK"), vec![first]),
        (any().cause("KeyError: order # has no card"), vec![first, second]),
        (any().cause("HTTP 503"), vec![third]),
        (any().since(START + hours(1)), vec![second, third]),
        (any().until(START + hours(1)), vec![first, second]),
        (any().limit_key("acme"), vec![first]),
        (any().budget("llm"), vec![second]),
    ] {
        for filter in [filter.clone(), filter.clone().dead(true), filter.kind("job")] {
            assert_eq!(w.listed(filter.clone()).await, found, "{filter:?}");
            assert_eq!(
                sorted(w.listed(ListArgs::new().filter(filter.clone()).reverse(true)).await),
                found
            );
            assert_eq!(w.bulk(replay_of(filter).dry_run(true)).await.matched, found.len() as u64);
        }
    }
}

async fn search_says_how_far_it_got_and_goes_on(w: &World) {
    w.add_many(MANY, w.together().lane("other")).await;
    w.advance(hours(1));
    let last = broken(w, w.together(), "rare").await;
    let args = ListArgs::new().filter(Filter::new().error("rare")).patience(ms(0));
    let page = w.list_executions(args.clone()).await;
    let searched = page.searched.expect("how far it got");
    assert_eq!((page.items, searched.examined, searched.reached), (vec![], 1000, Some(START)));
    let rest = w.list_executions(args.cursor(page.next.expect("a cursor"))).await;
    assert_eq!((rest.items[0].id, rest.next, rest.searched), (last, None, None));
}

async fn holder_of_an_idempotency_key_is_found_with_no_scan_and_once(w: &World) {
    let unique = w.add(job().unique("k")).await;
    w.add_many(MANY, job()).await;
    let holder = w.add(of_kind("other", job().key("k"))).await;
    let filter = Filter::new().key("k");
    assert_eq!(
        w.list_executions(ListArgs::new().filter(filter.clone()).patience(ms(0))).await.items[0].id,
        holder
    );
    assert_eq!(w.listed(filter).await, [holder, unique]);
}

async fn flows_sagas_and_budgets_are_selected_by_key_state_tag_and_time(w: &World) {
    let (mut flows, mut sagas) = (Vec::new(), Vec::new());
    for (key, tenant) in [("Order-1", "a"), ("refund-2", "b")] {
        let defaults = job().tag("tenant", tenant);
        flows.push(
            w.submit_flow(flow([member("a", &[])]).key(key).defaults(defaults.clone())).await.id,
        );
        sagas.push(w.submit_saga(saga([step("a")]).key(key).defaults(defaults)).await.id);
        w.set_budget(BudgetArgs::new(key).dimensions([Dimension::new("d").hard(1)])).await;
        w.advance(hours(1));
    }
    let by = |search| PageArgs::new().filter(search);
    for (search, which) in [
        (Search::new().key("ORDER"), 0..1),
        (Search::new().tags([("tenant", "b")]), 1..2),
        (Search::new().since(START + ms(1)), 1..2),
        (Search::new().until(START).state("running"), 0..1),
        (Search::new().state("completed"), 0..0),
    ] {
        let (found, also) =
            (w.list_flows(by(search.clone())).await.items, w.list_sagas(by(search)).await.items);
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.id)), flows[which.clone()]);
        assert_eq!(Vec::from_iter(also.iter().map(|it| it.id)), sagas[which]);
    }
    let budgets = w.list_budgets(by(Search::new().key("fund").state("within"))).await.items;
    assert_eq!(words(budgets.iter().map(|it| &it.name)), "refund-2");
}

async fn search_that_means_nothing_is_refused(w: &World) {
    w.refuses()
        .list_executions(Filter::new().id("xyz!"))
        .await
        .is("validation", &["no part of an id"]);
    w.refuses().bulk(cancel_of(Filter::new().error(""))).await.is("validation", &["error text"]);
    let by = |search| PageArgs::new().filter(search);
    w.refuses().list_flows(by(Search::new().state("lost"))).await.is("validation", &["flow state"]);
    w.refuses()
        .list_budgets(by(Search::new().since(START)))
        .await
        .is("validation", &["only flows and sagas"]);
    w.refuses().list_limits(by(Search::new())).await.is("validation", &["takes no filter"]);
}
