//! The feed.

use super::kit::*;
use futures_util::{future::join_all, join};
use std::{cell::Cell, time::Duration};

pub(super) fn checks() -> Vec<Check> {
    checks![
        feed_is_numbered_from_one_without_gaps,
        feed_entries_come_back_byte_for_byte,
        feed_page_ends_after_about_four_mebibytes,
        trim_removes_entries_and_keeps_positions,
        trim_covers_entries_that_nobody_has_read,
        feed_keeps_the_order_of_commits_across_connections,
        feed_readers_skip_nothing_while_writers_race,
        feed_orders_a_commit_after_the_one_whose_stamp_it_saw,
    ]
}

async fn append(store: &Store, entries: std::ops::RangeInclusive<u64>) {
    for n in entries {
        change().feed(n.to_string()).apply(store).await;
    }
}

/// A slice of a feed in which each entry is its own position as text.
fn slice(positions: &[u64], trimmed: u64, newest: u64) -> FeedSlice {
    let entry = |&position: &u64| FeedEntry { position, body: bytes(position.to_string()) };
    FeedSlice { entries: positions.iter().map(entry).collect(), trimmed, newest }
}

async fn feed_is_numbered_from_one_without_gaps(store: &Store) {
    assert_eq!(store.feed(0, ALL).await.unwrap(), slice(&[], 0, 0));
    append(store, 1..=2).await;
    change().put("key", "no entry").apply(store).await;
    change().require("key", Guard::Absent).feed("stale").stale_on(store, record_key("key")).await;
    append(store, 3..=11).await;
    assert_eq!(store.feed(0, 4).await.unwrap(), slice(&[1, 2, 3, 4], 0, 11));
    assert_eq!(store.feed(8, ALL).await.unwrap(), slice(&[9, 10, 11], 0, 11));
    for (after, limit) in [(0, 0), (11, ALL), (12, ALL), (u64::MAX, ALL)] {
        assert_eq!(store.feed(after, limit).await.unwrap(), slice(&[], 0, 11), "after {after}");
    }
}

async fn feed_entries_come_back_byte_for_byte(store: &Store) {
    let entries = [awkward_values(), awkward_values()].concat();
    for entry in &entries {
        change().feed(entry).apply(store).await;
    }
    assert_eq!(store.feed_bodies().await, entries);
}

async fn feed_page_ends_after_about_four_mebibytes(store: &Store) {
    let large = noise(1, 5 << 20);
    let bodies: Vec<_> = [5, 2, 2, 2, 2].map(|mebibytes| large.slice(..mebibytes << 20)).into();
    for body in &bodies {
        change().feed(body).apply(store).await;
    }
    let mut read = Vec::new();
    while read.len() < bodies.len() {
        let page = store.feed(read.len() as u64, ALL).await.unwrap().entries;
        assert!((1..=3).contains(&page.len()), "a page has {} large entries", page.len());
        read.extend(page.into_iter().map(|entry| entry.body));
    }
    assert_eq!(read.len(), bodies.len(), "the pages hold every entry");
    for (found, body) in read.into_iter().zip(&bodies) {
        same_bytes("an entry", Some(found), body);
    }
}

async fn trim_removes_entries_and_keeps_positions(store: &Store) {
    let assert_feed = async |store: &Store, when: &str, after, limit, expected: FeedSlice| {
        let found = store.feed(after, limit).await.unwrap();
        same(format_args!("`feed({after}, {limit})` after {when}"), found, expected);
    };
    store.trim(5).await.unwrap();
    append(store, 1..=4).await;
    assert_feed(
        store,
        "`trim(5)` of an empty feed, and 4 entries",
        0,
        ALL,
        slice(&[1, 2, 3, 4], 0, 4),
    )
    .await;
    let mut when = String::from("4 entries");
    for through in [2, 1, 0] {
        store.trim(through).await.unwrap();
        when += &format!(", `trim({through})`");
        assert_feed(store, &when, 0, ALL, slice(&[3, 4], 2, 4)).await;
    }
    assert_feed(store, &when, 0, 1, slice(&[3], 2, 4)).await;
    assert_feed(store, &when, 3, ALL, slice(&[4], 2, 4)).await;
    store.trim(u64::MAX).await.unwrap();
    assert_feed(store, "4 entries and `trim(u64::MAX)`", 0, ALL, slice(&[], 4, 4)).await;
    append(store, 5..=5).await;
    let when = "a full trim and a fifth entry, on a new connection";
    assert_feed(&store.connect().await, when, 4, ALL, slice(&[5], 4, 5)).await;
}

async fn trim_covers_entries_that_nobody_has_read(store: &Store) {
    append(store, 1..=3).await;
    store.trim(2).await.unwrap();
    assert_eq!(store.feed(0, ALL).await.unwrap(), slice(&[3], 2, 3));
}

async fn feed_keeps_the_order_of_commits_across_connections(store: &Store) {
    let connections = [store.clone(), store.connect().await, store.connect().await];
    // Ids fall as the commits go on, so they say nothing of the order.
    let changes: Vec<_> = (1..=12).rev().map(|n: u64| change().feed(n.to_string())).collect();
    for (change, store) in changes.iter().rev().zip(connections.iter().cycle()) {
        change.apply(store).await;
    }
    assert_eq!(store.feed(0, ALL).await.unwrap(), slice(&Vec::from_iter(1..=12), 0, 12));
}

async fn feed_readers_skip_nothing_while_writers_race(store: &Store) {
    const WRITERS: u8 = 4;
    const EACH: u8 = 25;
    let writing = Cell::new(WRITERS);
    let writer = async |writer: u8| {
        let store = store.connect().await;
        for n in 0..EACH {
            // Commits of uneven length finish in another order than they began.
            let filler = 0..(n + writer) % 4 * 20;
            let change = filler.fold(change(), |change, key| change.put([writer, key], [n]));
            change.feed([writer, n]).apply(&store).await;
        }
        writing.set(writing.get() - 1);
    };
    let reader = async |limit| {
        let (store, mut read) = (store.connect().await, Vec::new());
        loop {
            let finished = writing.get() == 0;
            let after = read.len() as u64;
            let page = store.feed(after, limit).await.unwrap();
            if page.entries.is_empty() {
                if finished {
                    return read;
                }
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            for entry in page.entries {
                let (position, newest) = (entry.position, page.newest);
                same(
                    format_args!("the next position in `feed({after}, {limit})`"),
                    position,
                    read.len() as u64 + 1,
                );
                assert!(
                    position <= newest,
                    "`feed({after}, {limit})` gives entry {position}, but says that the newest is {newest}"
                );
                read.push(entry.body);
            }
        }
    };
    let (_, read) = join!(join_all((0..WRITERS).map(writer)), join_all([3, ALL].map(reader)));
    let all = store.feed_bodies().await;
    for read in &read {
        same(
            "the entries that a reader got beside the writers, against the feed at the end",
            read,
            &all,
        );
    }
    for writer in 0..WRITERS {
        let own: Vec<_> = all.iter().filter(|body| body[0] == writer).map(|body| body[1]).collect();
        same(
            format_args!("the entries of writer {writer}, in the feed's order"),
            own,
            Vec::from_iter(0..EACH),
        );
    }
}

async fn feed_orders_a_commit_after_the_one_whose_stamp_it_saw(store: &Store) {
    change().put("turn", [0]).apply(store).await;
    let writer = async |_| {
        let store = store.connect().await;
        loop {
            let StoredRecord { stamp, value, .. } = store.existing_record("turn").await;
            if value[0] == 30 {
                return;
            }
            let next = change().put_if("turn", Guard::Stamp(stamp), [value[0] + 1]);
            next.feed(value).send(&store).await;
        }
    };
    join_all((0..3).map(writer)).await;
    assert_eq!(store.feed_bodies().await.concat(), Vec::from_iter(0..30));
}
