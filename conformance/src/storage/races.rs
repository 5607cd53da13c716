//! Commits and loads that overlap, on separate connections.

use super::{acts::*, kit::*};
use futures_util::{future::join_all, join};
use std::{cell::Cell, pin::pin, time::Duration};

pub(super) fn checks() -> Vec<Check> {
    checks![
        racing_creators_have_one_winner,
        racing_updates_lose_no_increment,
        crossed_absence_guards_have_one_winner,
        crossed_stamp_guards_allow_no_write_skew,
        overlapping_unguarded_commits_do_not_interleave,
        concurrent_resends_are_applied_once,
        load_reads_one_snapshot,
        dropped_commit_lands_whole_or_not_at_all,
        dropped_reads_do_not_disturb_later_answers,
        dropped_calls_keep_no_lock,
        overlapping_calls_on_one_connection_get_their_own_answers,
    ]
}

const ROUNDS: u32 = 20;

async fn connections(store: &Store, count: usize) -> Vec<Store> {
    join_all((0..count).map(|_| store.connect())).await
}

/// Sends each change on its own connection at once, and gives the id of the only one that applies.
async fn one_winner(stores: &[Store], changes: &[Draft]) -> CommitId {
    let sent = changes.iter().zip(stores).map(|(change, store)| change.send(store));
    let answers = join_all(sent).await;
    let winners = changes.iter().zip(&answers).filter(|(_, got)| **got == Committed::Applied);
    let winners: Vec<_> = winners.map(|(change, _)| change.0.id).collect();
    assert_eq!(winners.len(), 1, "exactly one commit applies: {answers:?}");
    winners[0]
}

fn slow(side: u8) -> Draft {
    change().slowed(side, 30)
}

async fn racing_creators_have_one_winner(store: &Store) {
    let stores = connections(store, 4).await;
    for n in 0..ROUNDS {
        let key = n.to_string();
        let puts = [0, 1, 2, 3].map(|side| change().put_if(&key, Guard::Absent, [side]));
        let winner = one_winner(&stores, &puts).await;
        assert_eq!(store.existing_record(&key).await.stamp, winner);
        let creates = [0, 1, 2, 3].map(|rank| change().create(&place("line", rank, n)));
        let winner = one_winner(&stores, &creates).await;
        assert_eq!(store.existing(id(n)).await.stamp, winner);
    }
    assert_eq!(store.line("line").await.len(), ROUNDS as usize);
}

async fn racing_updates_lose_no_increment(store: &Store) {
    let at = place("line", 1, 1);
    change().create(&at).put("counter", [0]).apply(store).await;
    let count = async |store: &Store| {
        for _ in 0..10 {
            loop {
                let StoredRecord { stamp, value, .. } = store.existing_record("counter").await;
                let next = change().put_if("counter", Guard::Stamp(stamp), [value[0] + 1]);
                if next.send(store).await == Committed::Applied {
                    break;
                }
            }
            loop {
                let found = store.existing(id(1)).await;
                let attempt = found.row.expect("its row can be read").attempt + 1;
                let next = change().update(&at, found.stamp, |put| {
                    (put.row.attempt, put.events) = (attempt, vec![event(attempt + 1)]);
                });
                if next.send(store).await == Committed::Applied {
                    break;
                }
            }
        }
    };
    join_all(connections(store, 3).await.iter().map(count)).await;
    assert_eq!(store.existing_record("counter").await.value[0], 30);
    assert_eq!(store.existing(id(1)).await.row.expect("its row can be read").attempt, 30);
    assert_eq!(store.events(id(1)).await.events, Vec::from_iter((1..=31).map(event)));
}

async fn crossed_absence_guards_have_one_winner(store: &Store) {
    let stores = connections(store, 2).await;
    for round in 0..ROUNDS {
        let key = |side: u8| format!("{round}/{side}");
        let records = [0, 1]
            .map(|side| slow(side).put(key(side), "mine").require(key(1 - side), Guard::Absent));
        one_winner(&stores, &records).await;

        let n = |side: u8| 3 * round + u32::from(side);
        let executions = [0, 1].map(|side| {
            slow(side).create(&place("line", 0, n(side))).require_execution(id(n(1 - side)), None)
        });
        one_winner(&stores, &executions).await;

        let mixed = [
            slow(0).create(&place("line", 0, n(2))).require(key(2), Guard::Absent),
            slow(1).put_if(key(2), Guard::Absent, "mine").require_execution(id(n(2)), None),
        ];
        one_winner(&stores, &mixed).await;
    }
}

async fn crossed_stamp_guards_allow_no_write_skew(store: &Store) {
    let stores = connections(store, 2).await;
    for round in 0..ROUNDS {
        let at = [0, 1].map(|side| place("line", 0, 2 * round + side));
        let stamp = change().create_all(&at).put([0], "on").put([1], "on").apply(store).await;
        let guard = Guard::Stamp(stamp);
        let action = [RecordAction::Put(bytes("off")), RecordAction::Delete];
        let action = &action[round as usize % 2];
        let records = [0, 1].map(|side| {
            slow(side).record([side], guard, action.clone()).require([1 - side], guard)
        });
        one_winner(&stores, &records).await;

        let executions = [0, 1].map(|side| {
            let (mine, theirs) = (&at[usize::from(side)], &at[usize::from(1 - side)]);
            slow(side).update(mine, stamp, |_| {}).act(theirs, stamp, ExecutionAction::Keep)
        });
        one_winner(&stores, &executions).await;
    }
}

async fn overlapping_unguarded_commits_do_not_interleave(store: &Store) {
    let stores = connections(store, 3).await;
    for _ in 0..ROUNDS {
        let put = || (0..40).fold(change(), |change, key| change.put([key], "value"));
        let delete = |change: Draft, key| change.record([key], Guard::Any, RecordAction::Delete);
        let changes = [put(), (0..40).fold(change(), delete), put()];
        join_all(changes.iter().zip(&stores).map(|(change, store)| change.apply(store))).await;
        let stamps: Vec<_> = store.all_records().await.iter().map(|found| found.stamp).collect();
        assert!(stamps.is_empty() || stamps == [stamps[0]; 40], "one commit came last: {stamps:?}");
    }
}

async fn concurrent_resends_are_applied_once(store: &Store) {
    let stores = connections(store, 3).await;
    for n in 0..ROUNDS {
        let guarded = slow(0).create(&place("line", n, n)).put_if(n.to_string(), Guard::Absent, "");
        for change in [guarded.feed([n as u8]), change().feed([n as u8])] {
            join_all(stores.iter().chain(&stores[..1]).map(|store| change.apply(store))).await;
        }
    }
    let expected: Vec<_> = (0..ROUNDS as u8).flat_map(|n| [n, n]).collect();
    assert_eq!(store.feed_bodies().await.concat(), expected);
}

async fn load_reads_one_snapshot(store: &Store) {
    let at = [place("line", 1, 1), place("line", 2, 2)];
    let mut stamp = change().create_all(&at).put("a", "").put("z", "").apply(store).await;
    // Missing keys pull the ends of the load apart, for a backend that reads in pieces.
    let missing = (0..1200).map(|n| bytes(format!("m{n}")));
    let records = [bytes("a")].into_iter().chain(missing).chain([bytes("z")]).collect();
    let load = Load { executions: vec![id(1), id(2)], blobs: true, records };
    let (readers, loads) = (connections(store, 2).await, Cell::new(0));
    let writing = Cell::new(true);
    let writer = async {
        let mut commits = 0;
        while commits < 30 || loads.get() < 30 {
            let next = change().put("a", "").put("z", "");
            let result = Blob::Set(bytes(next.0.id.0));
            let update =
                |next: Draft, at| next.update(at, stamp, |put| put.result = result.clone());
            stamp = at.iter().fold(next, update).apply(store).await;
            commits += 1;
            tokio::task::yield_now().await;
        }
        writing.set(false);
    };
    let reader = async |store: &Store| {
        while writing.get() {
            let Loaded { executions, records } = store.load(&load).await.unwrap();
            let mut stamps: Vec<_> = records.iter().flatten().map(|found| found.stamp).collect();
            for found in executions.iter().flatten() {
                stamps.push(found.stamp);
                assert!(found.result.iter().all(|result| **result == found.stamp.0), "torn result");
            }
            assert_eq!(stamps, [stamps[0]; 4], "one load sees one commit");
            loads.set(loads.get() + 1);
            tokio::task::yield_now().await;
        }
    };
    join!(writer, join_all(readers.iter().map(reader)));
}

/// Polls a call `polls` times, a moment apart, and drops it.
async fn abandon(call: impl Future, polls: u32) {
    let mut call = pin!(call);
    for poll in 0..polls {
        match poll {
            0 => {}
            1..3 => tokio::task::yield_now().await,
            _ => tokio::time::sleep(Duration::from_millis(1)).await,
        }
        if futures_util::future::poll_immediate(&mut call).await.is_some() {
            return;
        }
    }
}

async fn dropped_commit_lands_whole_or_not_at_all(store: &Store) {
    let other = store.connect().await;
    for n in 0..ROUNDS {
        let key = n.to_string();
        let dropped = slow(0).create(&place("line", n, n)).put(&key, "value").feed([n as u8]);
        abandon(store.commit(&dropped.0), n % 7).await;
        let load = Load { executions: vec![id(n)], blobs: false, records: vec![bytes(&key)] };
        let Loaded { executions, records } = other.load(&load).await.unwrap();
        assert_eq!(executions[0].is_some(), records[0].is_some(), "all of it or none");

        // A transaction left open would block these for good, or hide the second from others.
        slow(0).apply(&other).await;
        dropped.apply(store).await;
        assert_eq!(other.existing_record(&key).await.stamp, dropped.0.id);
    }
    assert_eq!(other.feed_bodies().await.concat(), Vec::from_iter(0..ROUNDS as u8));
}

async fn dropped_reads_do_not_disturb_later_answers(store: &Store) {
    let other = store.connect().await;
    change().create(&place("line", 1, 1)).put("other", "other").feed("1").apply(store).await;
    let load = Load { executions: vec![id(1)], blobs: true, records: vec![bytes("other")] };
    for n in 0..ROUNDS {
        let polls = 1 + n % 4;
        abandon(store.load(&load), polls).await;
        abandon(store.take(&take(&["line"], 1)), polls).await;
        abandon(store.feed(0, ALL), polls).await;
        abandon(store.scan(&[range("", "z", ALL)]), polls).await;
        let stamp = change().put("key", "value").apply(&other).await;
        assert_eq!(store.existing_record("key").await.stamp, stamp);
    }
}

async fn dropped_calls_keep_no_lock(store: &Store) {
    let other = store.connect().await;
    change().furnish(1, "").feed("").apply(store).await;
    for method in READS.iter().chain(&["trim", "seal", "info", "now"]) {
        for polls in 1..=4 {
            abandon(call(store, method), polls).await;
            let stamp = change().put("key", "").feed("").apply(&other).await;
            let what = format_args!("a read after a dropped `{method}`");
            same(what, store.existing_record("key").await.stamp, stamp);
        }
    }
}

async fn overlapping_calls_on_one_connection_get_their_own_answers(store: &Store) {
    let caller = async |n: u32| {
        for round in 0..5 {
            let stale =
                change().put(key(n), "stale").require("missing", Guard::Stamp(unknown_stamp()));
            stale.stale_on(store, record_key("missing")).await;
            let stamp = change().put(key(n), [round]).apply(store).await;
            let record = StoredRecord { key: key(n), stamp, value: bytes([round]) };
            same("a caller's own record", store.record(key(n)).await, Some(record));
        }
    };
    join_all((0..24).map(caller)).await;
}
