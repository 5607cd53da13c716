//! Each read beside a writer that keeps changing all that it returns.

use super::{acts::key, kit::*};
use futures_util::{future::join_all, join};
use std::cell::Cell;
use tokio::task::yield_now;

pub(super) fn checks() -> Vec<Check> {
    checks![
        load_reads_row_payload_and_result_at_once,
        take_reads_place_row_and_payload_at_once,
        scan_reads_a_range_at_once,
        history_reads_events_and_total_at_once,
        ids_and_counts_see_no_half_of_a_commit,
        lines_are_read_at_once_if_the_backend_says_so,
        feed_entry_shows_together_with_the_rest_of_its_commit,
        feed_reads_entries_and_bounds_at_once,
        racing_trims_and_commits_reuse_no_position,
    ]
}

const ROUNDS: u32 = 60;

/// Repeats `read` on two connections for as long as `write` goes through its rounds, from 1 on.
async fn beside(store: &Store, mut write: impl AsyncFnMut(u32), read: impl AsyncFn(&Store)) {
    let readers = [store.connect().await, store.connect().await];
    let (writing, reads) = (Cell::new(true), Cell::new(0));
    let writer = async {
        let mut round = 0;
        while round < ROUNDS || reads.get() < ROUNDS {
            round += 1;
            write(round).await;
            // Writer and readers must not fall into step.
            for _ in 0..=round % 5 {
                yield_now().await;
            }
        }
        writing.set(false);
    };
    let reader = async |store: &Store| {
        while writing.get() {
            read(store).await;
            for _ in 0..=reads.replace(reads.get() + 1) % 3 {
                yield_now().await;
            }
        }
    };
    join!(writer, join_all(readers.iter().map(reader)));
}

/// Deletes execution 1 and makes it again, in turn. Its rank and each of its values tell its stamp.
fn remaker(store: &Store) -> impl AsyncFnMut(u32) {
    let mut live = None;
    async move |_| match live.take() {
        Some((at, stamp)) => {
            change().act(&at, stamp, ExecutionAction::Delete).apply(store).await;
        }
        None => {
            let next = change();
            let (text, at) = (bytes(next.0.id.0), place_of(next.0.id));
            let next = next.create_with(&at, |put| {
                (put.payload, put.result) = (Some(text.clone()), Blob::Set(text.clone()));
                put.row.body = text;
            });
            live = Some((at, next.apply(store).await));
        }
    }
}

fn place_of(stamp: CommitId) -> Place {
    place("line", u128::from_be_bytes(stamp.0) as u32, 1)
}

async fn load_reads_row_payload_and_result_at_once(store: &Store) {
    let read = async |store: &Store| {
        let Some(found) = store.execution(id(1)).await else { return };
        let (parts, text) =
            ([found.row.map(|it| it.body), found.payload, found.result], found.stamp.0);
        same("a body, its payload and its result", parts, [(); 3].map(|()| Some(bytes(text))));
    };
    beside(store, remaker(store), read).await;
}

async fn take_reads_place_row_and_payload_at_once(store: &Store) {
    let read = async |store: &Store| {
        let take = Take { hold_for: Default::default(), ..take(&["line"], 9) };
        for Taken { place, execution } in store.take(&take).await.unwrap() {
            let found = execution.expect("only damage leaves a place without its execution");
            same("the place of what is taken", place, place_of(found.stamp));
            let (parts, text) = ([found.row.map(|it| it.body), found.payload], found.stamp.0);
            same("a body and its payload", parts, [(); 2].map(|()| Some(bytes(text))));
        }
    };
    beside(store, remaker(store), read).await;
}

/// One record leaps between the two ends of a range, over some that stay.
async fn scan_reads_a_range_at_once(store: &Store) {
    let leap = |to: &str, from: &str| {
        let next = change().record(from, Guard::Any, RecordAction::Delete);
        let text = next.0.id.0;
        next.put(to, text).put("m", text)
    };
    (0..300).fold(leap("a", "z"), |change, n| change.put(key(n), "")).apply(store).await;
    let write = async |round: u32| {
        let (to, from) = [("a", "z"), ("z", "a")][round as usize % 2];
        leap(to, from).apply(store).await;
    };
    let read = async |store: &Store| {
        let mut found = store.all_records().await;
        found.retain(|record| record.key.len() == 1);
        let is_whole = |it: &StoredRecord| it.stamp == found[0].stamp && *it.value == it.stamp.0;
        assert!(found.len() == 2 && found.iter().all(is_whole), "one commit wrote two: {found:?}");
    };
    beside(store, write, read).await;
}

async fn history_reads_events_and_total_at_once(store: &Store) {
    let at = place("line", 1, 1);
    let mut stamp = change().create(&at).apply(store).await;
    let write = async |round: u32| {
        let events = [2 * round, 2 * round + 1].map(event).into();
        stamp = change().update(&at, stamp, |put| put.events = events).apply(store).await;
    };
    let read = async |store: &Store| {
        let HistorySlice { events, total } = store.events(id(1)).await;
        same("the total beside a whole history", total as usize, events.len());
        assert!(total % 2 == 1, "events came in pairs after the first, and there are {total}");
    };
    beside(store, write, read).await;
}

/// Each commit replaces an execution at one end of the line with one at the other.
async fn ids_and_counts_see_no_half_of_a_commit(store: &Store) {
    let ends = [place("line", 0, 0), place("line", 9, 9)];
    let mut stamp = change().create(&ends[0]).create(&place("line", 5, 5)).apply(store).await;
    let write = async |round: u32| {
        let (to, from) = (&ends[round as usize % 2], &ends[1 - round as usize % 2]);
        stamp = change().create(to).act(from, stamp, ExecutionAction::Delete).apply(store).await;
    };
    let read = async |store: &Store| {
        same("how many ids there are", store.ids(None, ALL, false).await.unwrap().len(), 2);
        same("the line's count", store.count(&[bytes("line")], 9).await.unwrap(), [2]);
        same("how many positions there are", store.line("line").await.len(), 2);
    };
    beside(store, write, read).await;
}

/// A backend that does not say so must still show the lines that nothing leaves.
async fn lines_are_read_at_once_if_the_backend_says_so(store: &Store) {
    let (ends, fixed) = ([place("a", 1, 1), place("z", 1, 1)], place("m", 2, 2));
    let mut stamp = change().create(&ends[0]).create(&fixed).apply(store).await;
    let write = async |round: u32| {
        let (to, from) = (ends[round as usize % 2].clone(), &ends[1 - round as usize % 2]);
        stamp = change().act(from, stamp, ExecutionAction::Move(to)).apply(store).await;
    };
    let lines = ["a", "m", "z"].map(bytes);
    let ranges =
        lines.clone().map(|line| LineRange { line, after: None, limit: 9, reverse: false });
    let read = async |store: &Store| {
        let positions = store.positions(&ranges).await.unwrap().concat();
        let heads = positions_of(&store.heads(&lines).await.unwrap());
        for (method, found) in [("positions", positions), ("heads", heads)] {
            assert!(found.contains(&fixed.position), "`{method}` misses a line: {found:?}");
            if store.reads_lines_at_once() {
                same(format_args!("how many of two executions `{method}` finds"), found.len(), 2);
            }
        }
    };
    beside(store, write, read).await;
}

async fn feed_entry_shows_together_with_the_rest_of_its_commit(store: &Store) {
    let write = async |round: u32| {
        change().put("round", u64::from(round).to_be_bytes()).feed("").apply(store).await;
    };
    let round = async |store: &Store| {
        let found = store.record("round").await;
        found.and_then(|it| it.value.first_chunk().copied()).map_or(0, u64::from_be_bytes)
    };
    let read = async |store: &Store| {
        let (before, newest) = (round(store).await, store.feed(0, 0).await.unwrap().newest);
        let seen = [before, newest, round(store).await];
        assert!(seen.is_sorted(), "a record, the feed and the record show the commits {seen:?}");
    };
    beside(store, write, read).await;
}

#[track_caller]
fn assert_whole(slice: &FeedSlice) {
    let positions: Vec<_> = slice.entries.iter().map(|entry| entry.position).collect();
    let FeedSlice { trimmed, newest, .. } = *slice;
    let what = format_args!("the entries beside trimmed = {trimmed} and newest = {newest}");
    same(what, positions, Vec::from_iter(trimmed + 1..=newest));
}

async fn feed_reads_entries_and_bounds_at_once(store: &Store) {
    let write = async |round: u32| match round % 2 {
        1 => _ = change().feed("").apply(store).await,
        _ => store.trim(u64::from(round / 2 - 1)).await.unwrap(),
    };
    beside(store, write, async |store| assert_whole(&store.feed(0, ALL).await.unwrap())).await;
}

async fn racing_trims_and_commits_reuse_no_position(store: &Store) {
    let (one, other) = (store.connect().await, store.connect().await);
    for newest in (1..=u64::from(ROUNDS)).map(|round| 2 * round) {
        change().feed("").apply(store).await;
        let racing = change().feed(newest.to_string());
        let (far, near, _) =
            join!(one.trim(newest - 1), other.trim(newest - 2), racing.apply(store));
        far.and(near).unwrap();
        let entries = vec![FeedEntry { position: newest, body: bytes(newest.to_string()) }];
        let slice = FeedSlice { entries, trimmed: newest - 1, newest };
        same("the feed after two trims and a commit", store.feed(0, ALL).await.unwrap(), slice);
    }
}
