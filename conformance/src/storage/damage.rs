//! Reading and mending what was damaged from outside.

use super::kit::*;
use crate::Damage;

pub(super) fn checks() -> Vec<Check> {
    checks![
        edited_row_is_read_as_it_is_stored,
        garbled_row_stops_no_other_and_can_be_replaced,
        removed_row_stops_no_other_and_its_place_can_be_vacated,
        removed_event_lowers_the_total_of_its_history,
        event_at_a_used_sequence_does_not_fail_the_commit,
        lost_place_is_mended_by_a_move,
    ]
}

/// Three executions in one line, of which the checks damage the second.
async fn three(store: &Store) -> ([Place; 3], CommitId) {
    let at = [0, 1, 2].map(|n| place("line", n, n));
    let create =
        |change: Draft, at| change.create_with(at, |put| put.events = [1, 2, 3].map(event).into());
    let stamp = at.iter().fold(change(), create).apply(store).await;
    (at, stamp)
}

/// Loads and takes the whole line, checks the sound executions, and gives the damaged one as loaded.
async fn damaged_one(store: &Store) -> Option<StoredExecution> {
    let load = Load { executions: [0, 1, 2].map(id).into(), blobs: true, ..Load::default() };
    let loaded = store.load(&load).await.unwrap().executions;
    let take = take(&["line"], 10);
    let taken = store.take(&take).await.unwrap();
    change().release(&take).apply(store).await;
    let taken = |n| taken.iter().find(|it| it.place.position.id() == id(n))?.execution.as_ref();
    for n in [0, 2] {
        assert_eq!(loaded[n as usize].clone().and_then(|it| it.row), Some(row()), "a sound row");
        assert_eq!(taken(n).and_then(|it| it.row.clone()), Some(row()), "a sound row, taken");
    }
    let essence = |found: &StoredExecution| (found.stamp, found.row.clone());
    assert_eq!(taken(1).map(essence), loaded[1].as_ref().map(essence), "take and load agree");
    loaded[1].clone()
}

async fn edited_row_is_read_as_it_is_stored(store: &Store) {
    three(store).await;
    store.damage(Damage::EditRow(id(1))).await;
    assert_eq!(
        damaged_one(store).await.expect("an edited execution exists").row,
        Some(ExecutionRow { priority: 1, ..row() })
    );
}

async fn garbled_row_stops_no_other_and_can_be_replaced(store: &Store) {
    let (at, _) = three(store).await;
    store.damage(Damage::GarbleRow(id(1))).await;
    let garbled = damaged_one(store).await.expect("a garbled execution exists");
    assert_ne!(garbled.row, Some(row()));
    let mended = ExecutionRow { lane: "mended".into(), kind: "mended".into(), ..row() };
    change().update(&at[1], garbled.stamp, |put| put.row = mended.clone()).apply(store).await;
    let found = damaged_one(store).await.expect("a mended execution exists");
    assert_eq!((found.row, found.payload), (Some(mended), Some(bytes("payload"))));
}

async fn removed_row_stops_no_other_and_its_place_can_be_vacated(store: &Store) {
    let (at, stamp) = three(store).await;
    store.damage(Damage::RemoveRow(id(1))).await;
    assert_eq!(damaged_one(store).await, None);
    change().update(&at[1], stamp, |_| {}).stale_on(store, Key::Execution(id(1))).await;
    let (leaves, action) = (Some(at[1].clone()), ExecutionAction::Delete);
    change()
        .execution(ExecutionWrite { id: id(1), guard: None, leaves, action })
        .apply(store)
        .await;
    assert_eq!(store.line("line").await, [at[0].position, at[2].position]);
}

/// A store may keep the first events apart from the later ones, so one of each goes.
async fn removed_event_lowers_the_total_of_its_history(store: &Store) {
    let (at, stamp) = three(store).await;
    let grow = change().update(&at[1], stamp, |put| put.events = [20, 21].map(event).into());
    let stamp = grow.apply(store).await;
    store.damage(Damage::RemoveEvent(id(1), 2)).await;
    store.damage(Damage::RemoveEvent(id(1), 20)).await;
    let events = [1, 3, 21].map(event).into();
    assert_eq!(store.events(id(1)).await, HistorySlice { events, total: 3 });
    assert_eq!(store.events(id(2)).await.total, 3);
    change().update(&at[1], stamp, |put| put.events = vec![event(22)]).apply(store).await;
    let rest = store.history(&[HistoryRange { id: id(1), after: 2, limit: ALL }]).await.unwrap();
    assert_eq!(rest, [HistorySlice { events: [3, 21, 22].map(event).into(), total: 4 }]);
}

/// A row that was restored from a backup is behind its history in this way.
async fn event_at_a_used_sequence_does_not_fail_the_commit(store: &Store) {
    let (at, stamp) = three(store).await;
    change().update(&at[1], stamp, |put| put.events = [3, 4].map(event).into()).apply(store).await;
    let mut events = store.events(id(1)).await.events;
    events.dedup();
    assert_eq!(events, [1, 2, 3, 4].map(event));
}

async fn lost_place_is_mended_by_a_move(store: &Store) {
    let (at, stamp) = three(store).await;
    store.damage(Damage::LosePlace(at[1].clone())).await;
    assert_eq!(store.line("line").await, [at[0].position, at[2].position]);
    assert_eq!(store.ids(None, ALL, false).await.unwrap(), [0, 1, 2].map(id));
    assert_eq!(store.existing(id(1)).await.row, Some(row()));
    change().act(&at[1], stamp, ExecutionAction::Move(at[1].clone())).apply(store).await;
    assert_eq!(store.line("line").await, positions_of(&at));
    assert_eq!(store.heads(&[bytes("l")]).await.unwrap(), at[..1]);
}
