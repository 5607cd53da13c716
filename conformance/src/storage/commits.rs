//! Guards, atomicity and resending.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    checks![
        commit_writes_every_part_and_any_connection_sees_it,
        stale_guard_writes_nothing,
        stamp_guard_passes_only_the_current_stamp,
        stamp_guard_fails_on_what_is_missing,
        absence_guard_fails_on_what_exists,
        read_only_guard_can_fail_a_commit,
        read_only_guard_changes_nothing,
        stale_names_only_keys_whose_guards_failed,
        old_stamp_fails_after_delete_and_recreate,
        resent_commit_is_applied_once,
        resent_commit_does_not_undo_later_commits,
        resent_commit_is_known_after_many_others,
        stale_commit_is_judged_afresh_when_resent,
        empty_change_is_applied_and_writes_nothing,
    ]
}

async fn commit_writes_every_part_and_any_connection_sees_it(store: &Store) {
    let other = store.connect().await;
    assert_eq!(other.contents().await, Contents::default());
    let at = place("line", 1, 1);
    let stamp = change().create(&at).put("key", "value").feed("entry").apply(store).await;
    for store in [&other, store] {
        let payload = Some(bytes("payload"));
        let execution = StoredExecution { stamp, row: Some(row()), payload, result: None };
        assert_eq!(store.execution(id(1)).await, Some(execution));
        let record = StoredRecord { key: bytes("key"), stamp, value: bytes("value") };
        assert_eq!(store.record("key").await, Some(record));
        assert_eq!(store.line("line").await, [at.position]);
        assert_eq!(store.events(id(1)).await, HistorySlice { events: vec![event(1)], total: 1 });
        assert_eq!(store.feed_bodies().await, ["entry"]);
    }
}

async fn stale_guard_writes_nothing(store: &Store) {
    let at: Vec<_> = (0..6).map(|n| place("line", n, n)).collect();
    let setup = change().create_all(&at[..4]).create(&at[5]).put("b", "1").put("c", "1");
    let stamp = setup.put("z", "1").feed("first").apply(store).await;
    let before = store.contents().await;
    let everything = || {
        change()
            .update(&at[1], stamp, |put| {
                (put.result, put.events) = (Blob::Set(bytes("result")), vec![event(2)]);
            })
            .act(&at[2], stamp, ExecutionAction::Move(place("other", 2, 2)))
            .act(&at[3], stamp, ExecutionAction::Delete)
            .create(&at[4])
            .put_if("a", Guard::Absent, "2")
            .put_if("b", Guard::Stamp(stamp), "2")
            .record("c", Guard::Any, RecordAction::Delete)
            .require("d", Guard::Absent)
            .put("e", "2")
            .feed("second")
    };
    let wrong = unknown_stamp();
    let failures = [
        (everything().update(&at[0], wrong, |_| {}), Key::Execution(id(0))),
        (everything().update(&at[5], wrong, |_| {}), Key::Execution(id(5))),
        (everything().put_if("z", Guard::Stamp(wrong), "2"), record_key("z")),
    ];
    for (change, key) in failures {
        change.stale_on(store, key).await;
        same("what the namespace holds", &store.contents().await, &before);
        assert_eq!(store.events(id(4)).await, HistorySlice::default());
    }
    everything().apply(store).await;
    assert_eq!(store.feed(1, ALL).await.unwrap().newest, 2, "a stale commit uses no position");
}

async fn stamp_guard_passes_only_the_current_stamp(store: &Store) {
    let at = place("line", 1, 1);
    let old = change().create(&at).put("key", "same").apply(store).await;
    let again = change().update(&at, old, |_| {}).put_if("key", Guard::Stamp(old), "same");
    let new = again.apply(store).await;
    for action in [RecordAction::Put(bytes("other")), RecordAction::Delete] {
        change().record("key", Guard::Stamp(old), action).stale_on(store, record_key("key")).await;
    }
    change().update(&at, old, |_| {}).stale_on(store, Key::Execution(id(1))).await;
    for action in [ExecutionAction::Move(place("line", 2, 1)), ExecutionAction::Delete] {
        change().act(&at, old, action).stale_on(store, Key::Execution(id(1))).await;
    }
    change().update(&at, new, |_| {}).put_if("key", Guard::Stamp(new), "other").apply(store).await;
}

async fn stamp_guard_fails_on_what_is_missing(store: &Store) {
    let at = place("line", 1, 1);
    for stamp in [unknown_stamp(), CommitId([0; 16])] {
        for action in [RecordAction::Keep, RecordAction::Put(bytes("1")), RecordAction::Delete] {
            let change = change().record("key", Guard::Stamp(stamp), action);
            change.stale_on(store, record_key("key")).await;
        }
        change().update(&at, stamp, |_| {}).stale_on(store, Key::Execution(id(1))).await;
        let moved = ExecutionAction::Move(at.clone());
        for action in [ExecutionAction::Keep, moved, ExecutionAction::Delete] {
            change().act(&at, stamp, action).stale_on(store, Key::Execution(id(1))).await;
        }
    }
    assert_eq!(store.contents().await, Contents::default());
}

async fn absence_guard_fails_on_what_exists(store: &Store) {
    let at = place("line", 1, 1);
    change().create(&at).put_if("key", Guard::Absent, "").apply(store).await;
    let before = store.contents().await;
    for action in [RecordAction::Put(bytes("2")), RecordAction::Delete] {
        change().record("key", Guard::Absent, action).stale_on(store, record_key("key")).await;
    }
    change().create(&place("other", 2, 1)).stale_on(store, Key::Execution(id(1))).await;
    let vacate = ExecutionWrite {
        id: id(1),
        guard: None,
        leaves: Some(at),
        action: ExecutionAction::Delete,
    };
    change().execution(vacate).stale_on(store, Key::Execution(id(1))).await;
    same("what the namespace holds", &store.contents().await, &before);
}

async fn read_only_guard_can_fail_a_commit(store: &Store) {
    change().create(&place("line", 1, 1)).put("key", "1").apply(store).await;
    let before = store.contents().await;
    for guard in [Guard::Absent, Guard::Stamp(unknown_stamp())] {
        change().require("key", guard).stale_on(store, record_key("key")).await;
        change().require("key", guard).put("other", "1").stale_on(store, record_key("key")).await;
    }
    for guard in [None, Some(unknown_stamp())] {
        let change = change().require_execution(id(1), guard).put("other", "1");
        change.stale_on(store, Key::Execution(id(1))).await;
    }
    same("what the namespace holds", &store.contents().await, &before);
}

async fn read_only_guard_changes_nothing(store: &Store) {
    let at = place("line", 1, 1);
    let stamp = change().create(&at).put("a", "1").put("b", "1").apply(store).await;
    let before = store.contents().await;
    let guards = change().act(&at, stamp, ExecutionAction::Keep).require_execution(id(2), None);
    let guards = guards.require("a", Guard::Stamp(stamp)).require("b", Guard::Any);
    guards.require("c", Guard::Absent).require("d", Guard::Any).apply(store).await;
    same("what the namespace holds", &store.contents().await, &before);
    assert_eq!((store.execution(id(2)).await, store.record("c").await), (None, None));
    change().create(&place("line", 2, 2)).put_if("c", Guard::Absent, "1").apply(store).await;
}

async fn stale_names_only_keys_whose_guards_failed(store: &Store) {
    let at = [place("line", 1, 1), place("line", 2, 2)];
    let stamp = change().create_all(&at).put("a", "1").put("b", "1").apply(store).await;
    let mixed = change().update(&at[0], stamp, |_| {}).create(&at[1]).create(&place("line", 3, 3));
    let mixed = mixed.put_if("a", Guard::Absent, "2").put_if("b", Guard::Stamp(stamp), "2");
    let mixed = mixed.require("c", Guard::Stamp(stamp)).put_if("d", Guard::Absent, "2");
    let Committed::Stale(keys) = mixed.send(store).await else { panic!("three guards fail") };
    let failed = [Key::Execution(id(2)), record_key("a"), record_key("c")];
    assert!(!keys.is_empty() && keys.iter().all(|key| failed.contains(key)), "{keys:?}");
}

async fn old_stamp_fails_after_delete_and_recreate(store: &Store) {
    let at = place("line", 1, 1);
    change().create(&at).put("key", "1").apply(store).await;
    let of_record = Guard::Stamp(store.existing_record("key").await.stamp);
    let of_execution = store.existing(id(1)).await.stamp;
    let delete = change().act(&at, of_execution, ExecutionAction::Delete);
    delete.record("key", of_record, RecordAction::Delete).apply(store).await;
    change().create(&at).put_if("key", Guard::Absent, "1").apply(store).await;
    change().put_if("key", of_record, "2").stale_on(store, record_key("key")).await;
    change().update(&at, of_execution, |_| {}).stale_on(store, Key::Execution(id(1))).await;
}

async fn resent_commit_is_applied_once(store: &Store) {
    let other = store.connect().await;
    let guarded = change().create(&place("line", 1, 1)).put_if("a", Guard::Absent, "1").feed("1");
    for change in [guarded, change().put("b", "1").feed("2"), change().feed("3")] {
        change.apply(store).await;
        let before = store.contents().await;
        change.apply(store).await;
        change.apply(&other).await;
        same("what the namespace holds", &store.contents().await, &before);
    }
}

async fn resent_commit_does_not_undo_later_commits(store: &Store) {
    let at = place("line", 1, 1);
    let first = change().create(&at).put("a", "1").put_if("b", Guard::Absent, "1");
    let stamp = first.apply(store).await;
    let second = change().act(&at, stamp, ExecutionAction::Delete).put("a", "2");
    second.record("b", Guard::Any, RecordAction::Delete).apply(store).await;
    let before = store.contents().await;
    first.apply(store).await;
    same("what the namespace holds", &store.contents().await, &before);
}

async fn resent_commit_is_known_after_many_others(store: &Store) {
    let (late, first) = (change().feed("late"), change().feed("first"));
    first.apply(store).await;
    for n in 0..150 {
        change().put("key", n.to_string()).apply(store).await;
    }
    store.trim(1).await.unwrap();
    first.apply(store).await;
    late.apply(store).await;
    assert_eq!(store.feed_bodies().await, ["late"], "a lower id that was never sent is new");
}

async fn stale_commit_is_judged_afresh_when_resent(store: &Store) {
    change().put("key", "1").apply(store).await;
    let waiting = change().put_if("key", Guard::Absent, "2");
    waiting.stale_on(store, record_key("key")).await;
    waiting.stale_on(store, record_key("key")).await;
    change().record("key", Guard::Any, RecordAction::Delete).apply(store).await;
    waiting.apply(store).await;
    assert_eq!(store.existing_record("key").await.value, "2");
}

async fn empty_change_is_applied_and_writes_nothing(store: &Store) {
    change().apply(store).await;
    change().release(&take(&["line"], 1)).apply(store).await;
    assert_eq!(store.contents().await, Contents::default());
}
