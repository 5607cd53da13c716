//! The stored form: pages, what is cleaned up, and keys that were changed by hand.

use crate::support::*;
use ff_core::{
    ErrorClass::MaintenanceRequired,
    backend::{
        Backend, Blob, CommitId, Committed, ExecutionAction, ExecutionWrite, Guard, HistoryRange,
        LineRange, Place, Position, RecordAction, RecordWrite,
    },
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use redis::Commands;
use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

/// Up to `limit` of the items beyond `after`.
fn page<T: Ord + Copy>(mut items: Vec<T>, after: Option<T>, limit: usize, reverse: bool) -> Vec<T> {
    items.sort_by(|a, b| if reverse { b.cmp(a) } else { a.cmp(b) });
    items.retain(|item| {
        after.is_none_or(|after| if reverse { *item < after } else { *item > after })
    });
    items.truncate(limit);
    items
}

#[tokio::test]
async fn paged_lines_read_like_plain_ordered_sets_after_any_edits() {
    const LINES: [&str; 2] = ["a", "ab"];
    let Shared { backend, .. } = Shared::new().await;
    let mut random = StdRng::seed_from_u64(1);
    let mut model = BTreeMap::<_, (CommitId, Place)>::new();
    for round in 0..300 {
        // Runs and scattered ids, with ranks that tie, interleave or follow all others.
        let (start, step) = (random.random_range(0..1500), [1, 1, 7][round % 3]);
        let (size, deletes) = ([1, 3, 40, 200][round % 4], [0.0, 0.0, 0.3, 1.0, 0.0][round % 5]);
        let spread = [0, 2, 255][random.random_range(0..3)];
        let mut change = change();
        for id in (start..1500).step_by(step).take(size).map(id) {
            let (guard, leaves) = model.remove(&id).unzip();
            let position = Position::new([255 - random.random_range(0..=spread); 12], id);
            let place = Place { line: line(LINES[usize::from(round % 7 < 2)]), position };
            let action = match guard {
                _ if random.random_bool(deletes) => ExecutionAction::Delete,
                Some(_) => ExecutionAction::Move(place.clone()),
                None => put(place.clone(), 1, Some(line(""))),
            };
            if action != ExecutionAction::Delete {
                model.insert(id, (change.id, place));
            }
            change.executions.push(ExecutionWrite { id, guard, leaves, action });
        }
        apply(&backend, &change).await;

        let places: BTreeSet<_> = model.values().map(|(_, place)| place.clone()).collect();
        let (limit, reverse) = (random.random_range(0..100), random.random());
        let mut heads = Vec::new();
        for name in LINES {
            let in_line = places.iter().filter(|place| place.line == name);
            heads.extend(in_line.clone().next().cloned());
            let all: Vec<_> = in_line.map(|place| place.position).collect();
            let after = all.get(random.random_range(0..=all.len())).copied();
            let whole =
                LineRange { line: line(name), after: None, limit: usize::MAX, reverse: false };
            let part = LineRange { line: line(name), after, limit, reverse };
            assert_eq!(count(&backend, name).await, all.len() as u64, "round {round}");
            let expected = [all.clone(), page(all, after, limit, reverse)];
            assert_eq!(backend.positions(&[whole, part]).await.unwrap(), expected, "round {round}");
        }
        assert_eq!(backend.heads(&[line("a")]).await.unwrap(), heads);
        let after = Some(id(start));
        let ids = page(model.keys().copied().collect(), after, limit, reverse);
        assert_eq!(backend.ids(after, limit, reverse).await.unwrap(), ids, "round {round}");

        let (mut taken, mut release) = (Vec::new(), crate::support::change());
        for take in [limit, 1, 50].map(|limit| take(&LINES, limit)) {
            taken.extend(backend.take(&take).await.unwrap().into_iter().map(|taken| taken.place));
            release.release.push(take.hold);
        }
        let mut first: Vec<_> = places.into_iter().collect();
        first.sort_by_key(|place| place.position);
        first.truncate(limit + 51);
        assert_eq!(taken, first, "round {round}");
        apply(&backend, &release).await;
    }
    backend.destroy().await.unwrap();
}

#[tokio::test]
async fn commit_ids_take_little_room_and_are_forgotten_after_ten_minutes() {
    let mut shared = Shared::new().await;
    let (commits, times) = (shared.key("commits"), shared.key("commit-times"));
    let numbered = |number: u64| {
        let mut change = enqueue([number], 1);
        change.id = CommitId(u128::from(number).to_be_bytes());
        change
    };
    for number in 0..512 {
        apply(&shared.backend, &numbered(number)).await;
    }
    // The empty field, and one for each 256 ids.
    assert_eq!(shared.raw.hlen(&commits), Ok(3));
    for (number, minutes) in [(0, 11), (256, 7)] {
        let () = shared.raw.zincr(&times, &numbered(number).id.0[..15], -minutes * 60_000).unwrap();
    }
    apply(&shared.backend, &numbered(512)).await;
    assert_eq!((shared.raw.hlen(&commits), shared.raw.zcard(&times)), (Ok(3), Ok(3)));
    assert!(matches!(shared.backend.commit(&numbered(255)).await, Ok(Committed::Stale(_))));
    apply(&shared.backend, &numbered(256)).await;
    shared.backend.destroy().await.unwrap();
}

#[tokio::test]
async fn a_take_from_any_line_removes_expired_and_unreadable_holds() {
    let mut shared = Shared::new().await;
    apply(&shared.backend, &enqueue(0..5, 1)).await;
    let mut brief = take(&["ready"], 5);
    brief.hold_for = Duration::ZERO;
    assert_eq!(shared.backend.take(&brief).await.unwrap().len(), 5);
    let () = shared.raw.hset(shared.key("holds"), "by hand", "?").unwrap();
    assert_eq!(shared.backend.take(&take(&["other"], 1)).await, Ok(Vec::new()));
    assert_eq!(shared.raw.hlen(shared.key("holds")), Ok(1));
    shared.backend.destroy().await.unwrap();
}

#[tokio::test]
async fn deleting_every_execution_leaves_nothing_of_them() {
    let mut shared = Shared::new().await;
    let (created, mut later, mut deleted) = (enqueue(0..100, 1), change(), change());
    for id in (0..100).map(id) {
        let (leaves, action) = (Some(place("ready", id)), put(place("done", id), 9, None));
        later.executions.push(ExecutionWrite { id, guard: Some(created.id), leaves, action });
        let (leaves, action) = (Some(place("done", id)), ExecutionAction::Delete);
        deleted.executions.push(ExecutionWrite { id, guard: Some(later.id), leaves, action });
    }
    for change in [created, later, deleted] {
        apply(&shared.backend, &change).await;
    }
    for hash in ["executions", "payloads", "results", "counts"] {
        assert_eq!(shared.raw.hlen(shared.key(hash)), Ok(1), "{hash}");
    }
    for set in ["ids", "lines", "events"] {
        assert_eq!(shared.raw.zcard(shared.key(set)), Ok(1), "{set}");
    }
    shared.backend.destroy().await.unwrap();
}

#[tokio::test]
async fn any_value_written_by_hand_reads_as_no_row_and_can_be_mended() {
    let mut shared = Shared::new().await;
    apply(&shared.backend, &enqueue(0..2, 1)).await;
    for value in
        [&b""[..], b"short", &[1; 16], &[1; 19], &[0; 20], &[0xFF; 20], &[0; 64], &[b'x'; 999]]
    {
        let () = shared.raw.hset(shared.key("executions"), id(0).as_bytes(), value).unwrap();
        let damaged = load(&shared.backend, 0).await.unwrap();
        assert_eq!((damaged.row, damaged.payload.is_some()), (None, true));
        let (mut mend, at) = (change(), place("ready", id(0)));
        let (guard, leaves, action) = (Some(damaged.stamp), Some(at.clone()), put(at, 2, None));
        mend.executions.push(ExecutionWrite { id: id(0), guard, leaves, action });
        apply(&shared.backend, &mend).await;
        assert!(load(&shared.backend, 0).await.unwrap().row.is_some());
        let range = HistoryRange { id: id(0), after: 0, limit: 9 };
        let history = shared.backend.history(&[range]).await.unwrap().remove(0);
        assert_eq!((history.total, history.events[0].sequence), (1, 2), "{value:?}");
    }
    shared.backend.destroy().await.unwrap();
}

#[tokio::test]
async fn members_added_by_hand_hide_no_execution() {
    let mut shared = Shared::new().await;
    apply(&shared.backend, &enqueue(1..4, 1)).await;
    for member in [&b"r"[..], b"ready", b"ready\0", b"ready\0\0", b"ready\0junk", b"\0junk"] {
        for key in ["lines", "ids"] {
            let () = shared.raw.zadd(shared.key(key), member, 0).unwrap();
        }
    }
    assert_eq!(shared.backend.heads(&[line("r")]).await.unwrap(), [place("ready", id(1))]);
    assert_eq!(shared.backend.ids(None, 1, true).await.unwrap(), [id(3)]);
    assert_eq!(finish(&shared.backend, 9).await, 3);
    shared.backend.destroy().await.unwrap();
}

#[tokio::test]
async fn no_key_of_the_wrong_type_tears_a_commit() {
    let names = "meta executions payloads results records feed commits counts ids lines events \
                 record-keys commit-times";
    for name in names.split_whitespace() {
        let mut shared = Shared::new().await;
        let mut change = enqueue([1], 1);
        let ExecutionAction::Put(put) = &mut change.executions[0].action else { unreachable!() };
        (put.result, put.events[0].sequence) = (Blob::Set(line("result")), 9);
        let action = RecordAction::Put(line("value"));
        change.records.push(RecordWrite { key: line("key"), guard: Guard::Any, action });
        change.feed = Some(line("entry"));

        let () = shared.raw.set(shared.key(name), "by hand").unwrap();
        let keys: Vec<_> = names.split_whitespace().map(|name| shared.key(name)).collect();
        let mut dump = redis::pipe();
        keys.iter().for_each(|key| _ = dump.cmd("DUMP").arg(key));
        let before: Vec<Vec<u8>> = dump.query(&mut shared.raw).unwrap();
        let error = refused(shared.backend.commit(&change).await, MaintenanceRequired, "damaged");
        assert!(!error.may_have_committed());
        assert_eq!(dump.query(&mut shared.raw), Ok(before), "{name}");
        let () = shared.raw.del([keys, vec![shared.key("holds")]].concat()).unwrap();
    }
}
