//! What each call reads, counted by the store.

use super::{acts::*, kit::*};

pub(super) fn checks() -> Vec<Check> {
    Check::disturbing(checks![no_call_reads_more_as_the_namespace_grows])
}

const CALLS: [&str; 17] = [
    "load",
    "take",
    "scan",
    "positions",
    "heads",
    "count",
    "ids",
    "history",
    "feed",
    "positions from the far end",
    "ids from the far end",
    "scan from the far end",
    "feed from the far end",
    "heads of a missing line",
    "take from several lines",
    "info",
    "commit",
];

/// Adds executions, with their events, and records from number `from` on, and a fifth as many feed entries.
async fn grow(store: &Store, from: u32, to: u32) {
    let store = store.connect().await;
    (from..to).fold(change(), |change, n| change.furnish(n, "")).apply(&store).await;
    for _ in from / 5..to / 5 {
        change().feed("").apply(&store).await;
    }
}

/// Prepares the acts, and commits them in one change.
async fn small_commit(store: &Store, acts: &[Act]) {
    let first = rand::random_range(10_000..u32::MAX / 2);
    let mine = || (first..).zip(acts);
    let stamp = mine().fold(change(), |change, (n, act)| act.prepare(change, n)).apply(store).await;
    let all = mine().fold(change(), |change, (n, act)| act.add(change, n, stamp));
    all.feed("").apply(store).await;
}

async fn small_call(store: &Store, name: &str, size: u32) {
    let (line, last) = (bytes("line"), size - 2);
    let done = match name {
        "take" | "take from several lines" => {
            let lines = if name == "take" { &["line"][..] } else { &["a", "line", "z"] };
            store.take(&Take { hold_for: Default::default(), ..take(lines, 2) }).await.map(drop)
        }
        "positions from the far end" => {
            let after = Some(place("line", last, last).position);
            let rising = LineRange { line, after, limit: 1, reverse: false };
            let falling = LineRange { after: None, reverse: true, ..rising.clone() };
            store.positions(&[rising, falling]).await.map(drop)
        }
        "ids from the far end" => {
            let rising = store.ids(Some(id(last)), 1, false).await;
            rising.and(store.ids(None, 1, true).await).map(drop)
        }
        "scan from the far end" => store.scan(&[range(key(last), "l", 1)]).await.map(drop),
        "feed from the far end" => store.feed(u64::from(size / 5 - 1), 1).await.map(drop),
        "heads of a missing line" => store.heads(&[bytes("a"), bytes("z")]).await.map(drop),
        "commit" => return small_commit(store, &GROUPS.concat()).await,
        method => call(store, method).await.map(drop),
    };
    done.unwrap();
}

/// What `work` reads, and the opening of its connection.
async fn cost(store: &Store, counted: &mut u64, work: impl AsyncFnOnce(&Store)) -> u64 {
    work(&store.connect().await).await;
    let before = std::mem::replace(counted, store.rows_read().await);
    counted.saturating_sub(before)
}

/// The cost of reading the whole line, after the first reads, for which a store may have put work off.
async fn whole_line(store: &Store, counted: &mut u64, size: u32) -> u64 {
    let first_reads = async |store: &Store| {
        for method in READS.repeat(2) {
            small_call(store, method, size).await;
        }
    };
    cost(store, counted, first_reads).await;
    cost(store, counted, async |store| drop(store.line("line").await)).await
}

/// Tells which action makes a commit dear.
async fn cost_of_each_act(store: &Store, counted: &mut u64) -> String {
    let mut costs = Vec::new();
    for act in GROUPS.concat() {
        costs.push((act, cost(store, counted, async |it| small_commit(it, &[act]).await).await));
    }
    costs.sort_by_key(|&(_, rows)| std::cmp::Reverse(rows));
    format!("\nthe rows that each action reads alone, with the commit that prepares it: {costs:?}")
}

async fn no_call_reads_more_as_the_namespace_grows(store: &Store) {
    let counted = &mut store.rows_read().await;
    grow(store, 0, 1000).await;
    let (whole, mut before) = (whole_line(store, counted, 1000).await, Vec::new());
    for name in CALLS {
        before.push(cost(store, counted, async |store| small_call(store, name, 1000).await).await);
    }
    grow(store, 1000, 4000).await;
    let later = whole_line(store, counted, 4000).await;
    assert!(later > whole, "`rows_read` counts {whole} for a line of 1,000 and {later} for 4,000");
    for (name, small) in CALLS.into_iter().zip(before) {
        // An index gets deeper, and now and then a store tidies up on the way.
        let (allowed, mut costs) = (small + small / 4 + (later - whole) / 10, Vec::new());
        while costs.last().is_none_or(|last| *last > allowed) {
            if costs.len() == 3 {
                let by_act = if name == "commit" {
                    cost_of_each_act(store, counted).await
                } else {
                    String::new()
                };
                panic!(
                    "one small `{name}` reads {small} rows in a namespace of 1,000 executions and records, but \
                     {costs:?} in three tries with 4,000, where at most {allowed} are allowed{by_act}"
                );
            }
            costs.push(cost(store, counted, async |it| small_call(it, name, 4000).await).await);
        }
    }
}
