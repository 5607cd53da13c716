//! Executions, their blobs and their histories.

use super::kit::*;
use ff_core::{LeaseEpoch, State, Timestamp};

pub(super) fn checks() -> Vec<Check> {
    checks![
        every_column_comes_back_exactly,
        put_replaces_row_and_place_and_keeps_the_payload,
        blobs_are_loaded_only_when_asked_for,
        result_is_set_kept_and_cleared,
        execution_bytes_come_back_byte_for_byte,
        move_changes_only_place_and_stamp,
        execution_can_take_the_place_that_it_leaves,
        delete_removes_payload_result_history_and_place,
        ids_are_paged_in_byte_order_both_ways,
        history_grows_across_commits_and_is_paged,
        history_of_thousands_of_events_keeps_its_order,
        thousands_of_executions_fit_in_one_call,
    ]
}

async fn every_column_comes_back_exactly(store: &Store) {
    let time = Timestamp::from_millis;
    let highest = ExecutionRow {
        lane: "\u{1F980}".repeat(63).into(),
        kind: "k".repeat(255).into(),
        priority: i32::MAX,
        attempt: i32::MAX as u32,
        epoch: LeaseEpoch::new(i64::MAX as u64),
        worker: Some("'; -- \"{w}\" \\ %s, NULL ".into()),
        due_at: time(253_402_207_199_999),
        ..row()
    };
    let lowest = ExecutionRow {
        lane: "007".into(),
        kind: "NULL".into(),
        priority: i32::MIN,
        worker: Some("1e3".into()),
        created_at: time(0),
        due_at: time(-1),
        updated_at: time(1),
        ..row()
    };
    let states = State::ALL.iter().map(|&state| ExecutionRow { state, ..row() });
    for (n, row) in (0..).zip([highest, lowest].into_iter().chain(states)) {
        let at = place("line", n, n);
        let stamp = change().create_with(&at, |put| put.row = row.clone()).apply(store).await;
        assert_eq!(store.existing(id(n)).await.row.as_ref(), Some(&row), "created");
        change().update(&at, stamp, |put| put.row = row.clone()).apply(store).await;
        assert_eq!(store.existing(id(n)).await.row, Some(row), "replaced");
    }
}

async fn put_replaces_row_and_place_and_keeps_the_payload(store: &Store) {
    let (ready, running) = (place("ready", 1, 1), place("running", 2, 1));
    let claimed = ExecutionRow {
        state: State::Running,
        priority: -3,
        attempt: 1,
        epoch: LeaseEpoch::new(2),
        worker: Some("worker".into()),
        due_at: Timestamp::from_millis(5),
        updated_at: Timestamp::from_millis(6),
        body: bytes("claimed"),
        ..row()
    };
    let mut stamp = change().create(&ready).apply(store).await;
    for (from, to, row) in [(&ready, &running, claimed), (&running, &ready, row())] {
        let put =
            change().update(from, stamp, |put| (put.row, put.place) = (row.clone(), to.clone()));
        stamp = put.apply(store).await;
        let payload = Some(bytes("payload"));
        let expected = StoredExecution { stamp, row: Some(row), payload, result: None };
        assert_eq!(store.execution(id(1)).await, Some(expected));
        assert_eq!(store.line(&from.line).await, []);
        assert_eq!(store.line(&to.line).await, [to.position]);
    }
}

async fn blobs_are_loaded_only_when_asked_for(store: &Store) {
    let create =
        change().create_with(&place("line", 1, 1), |put| put.result = Blob::Set(bytes("r")));
    let stamp = create.apply(store).await;
    let bare = StoredExecution { stamp, row: Some(row()), payload: None, result: None };
    let load = Load { executions: vec![id(1)], ..Load::default() };
    assert_eq!(store.load(&load).await.unwrap().executions, [Some(bare.clone())]);
    let (payload, result) = (Some(bytes("payload")), Some(bytes("r")));
    assert_eq!(store.execution(id(1)).await, Some(StoredExecution { payload, result, ..bare }));
}

async fn result_is_set_kept_and_cleared(store: &Store) {
    let at = place("line", 1, 1);
    let mut stamp = change().create(&at).apply(store).await;
    let steps = [
        (Blob::Clear, None),
        (Blob::Set(bytes("first")), Some("first")),
        (Blob::Keep, Some("first")),
        (Blob::Set(bytes("")), Some("")),
        (Blob::Keep, Some("")),
        (Blob::Clear, None),
        (Blob::Keep, None),
    ];
    for (blob, expected) in steps {
        stamp = change().update(&at, stamp, |put| put.result = blob.clone()).apply(store).await;
        assert_eq!(store.existing(id(1)).await.result, expected.map(bytes), "{blob:?}");
    }
}

async fn execution_bytes_come_back_byte_for_byte(store: &Store) {
    for (n, value) in (0..).zip(awkward_values().into_iter().chain([noise(1, 3 << 20)])) {
        let small = value.slice(..value.len().min(70_000));
        let create = change().create_with(&place("line", n, n), |put| {
            (put.payload, put.result) = (Some(value.clone()), Blob::Set(value.clone()));
            (put.row.body, put.events[0].body) = (small.clone(), small.clone());
        });
        create.apply(store).await;
        let found = store.existing(id(n)).await;
        same_bytes("a payload", found.payload, &value);
        same_bytes("a result", found.result, &value);
        same_bytes("a body", found.row.map(|row| row.body), &small);
        same_bytes("an event", store.events(id(n)).await.events.pop().map(|it| it.body), &small);
        let taken = only(store.take(&take(&["line"], 1)).await.unwrap());
        same_bytes("a taken payload", taken.execution.and_then(|it| it.payload), &value);
        change().act(&place("line", n, n), found.stamp, ExecutionAction::Delete).apply(store).await;
    }
}

async fn move_changes_only_place_and_stamp(store: &Store) {
    let (from, to) = (place("from", 1, 1), place("to", 2, 1));
    let old =
        change().create_with(&from, |put| put.result = Blob::Set(bytes("r"))).apply(store).await;
    let before = store.existing(id(1)).await;
    let stamp = change().act(&from, old, ExecutionAction::Move(to.clone())).apply(store).await;
    assert_eq!(store.execution(id(1)).await, Some(StoredExecution { stamp, ..before }));
    assert_eq!(store.events(id(1)).await.events, [event(1)]);
    assert_eq!((store.line("from").await, store.line("to").await), (vec![], vec![to.position]));
}

async fn execution_can_take_the_place_that_it_leaves(store: &Store) {
    let at = place("line", 1, 1);
    let stamp = change().create(&at).apply(store).await;
    let stamp = change().update(&at, stamp, |_| {}).apply(store).await;
    assert_eq!(store.line("line").await, [at.position]);
    change().act(&at, stamp, ExecutionAction::Move(at.clone())).apply(store).await;
    assert_eq!(store.line("line").await, [at.position]);
    assert_eq!(store.heads(&[bytes("l")]).await.unwrap(), [at]);
}

async fn delete_removes_payload_result_history_and_place(store: &Store) {
    let at = place("line", 1, 1);
    change().create(&place("line", 0, 0)).create(&place("line", 2, 2)).apply(store).await;
    let before = store.contents().await;
    let stamp = change().create(&at).apply(store).await;
    let finish = change().update(&at, stamp, |put| {
        (put.result, put.events) = (Blob::Set(bytes("r")), vec![event(2), event(3)]);
    });
    let stamp = finish.apply(store).await;
    change().act(&at, stamp, ExecutionAction::Delete).apply(store).await;
    assert_eq!(store.execution(id(1)).await, None);
    assert_eq!(store.events(id(1)).await, HistorySlice::default());
    same("what the namespace holds", &store.contents().await, &before);

    let anew =
        change().create_with(&at, |put| (put.payload, put.events) = (Some(bytes("new")), vec![]));
    anew.apply(store).await;
    let found = store.existing(id(1)).await;
    assert_eq!((found.payload, found.result), (Some(bytes("new")), None));
    assert_eq!(store.events(id(1)).await, HistorySlice::default());
}

async fn ids_are_paged_in_byte_order_both_ways(store: &Store) {
    let ids = [0x00, 0x42, 0x61, 0x7F, 0x80, 0xFF].map(|byte| ExecutionId::from_bytes([byte; 16]));
    for n in [3, 0, 5, 1, 4, 2] {
        let at =
            Place { line: bytes(format!("line {n}")), position: Position::new([0; 12], ids[n]) };
        change().create(&at).apply(store).await;
    }
    let page = async |after, limit, reverse| store.ids(after, limit, reverse).await.unwrap();
    assert_eq!(page(None, ALL, false).await, ids);
    assert_eq!(page(None, ALL, true).await, ids.into_iter().rev().collect::<Vec<_>>());
    assert_eq!(page(Some(ids[1]), 2, false).await, ids[2..4]);
    assert_eq!(page(Some(ids[4]), 2, true).await, [ids[3], ids[2]]);
    assert_eq!(page(Some(ExecutionId::from_bytes([0x50; 16])), 1, false).await, [ids[2]]);
    assert_eq!(page(Some(ids[5]), ALL, false).await, []);
    assert_eq!(page(Some(ids[0]), ALL, true).await, []);
    assert_eq!(page(None, 0, false).await, []);
}

async fn history_grows_across_commits_and_is_paged(store: &Store) {
    let at = place("line", 1, 1);
    let mut stamp = change().create(&at).create(&place("line", 2, 2)).apply(store).await;
    for sequences in [&[2, 3][..], &[], &[9, 10, 256], &[70_000]] {
        let events = sequences.iter().copied().map(event).collect();
        stamp = change().update(&at, stamp, |put| put.events = events).apply(store).await;
    }
    let case = |n, after, limit, sequences: &[u32], total| {
        let events = sequences.iter().copied().map(event).collect();
        (HistoryRange { id: id(n), after, limit }, HistorySlice { events, total })
    };
    let cases = [
        case(2, 0, ALL, &[1], 1),
        case(1, 0, ALL, &[1, 2, 3, 9, 10, 256, 70_000], 7),
        case(3, 0, ALL, &[], 0),
        case(1, 2, 2, &[3, 9], 7),
        case(1, 5, 3, &[9, 10, 256], 7),
        case(1, 0, 0, &[], 7),
        case(1, 70_000, ALL, &[], 7),
        case(1, u32::MAX, ALL, &[], 7),
    ];
    let (ranges, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let found = store.history(&ranges).await.unwrap();
    same("how many ranges `history` answers", found.len(), ranges.len());
    for (n, (found, expected)) in found.into_iter().zip(expected).enumerate() {
        same(
            format_args!(
                "the answer to {:?}, range {} of {} in one call",
                ranges[n],
                n + 1,
                ranges.len()
            ),
            found,
            expected,
        );
    }
}

async fn history_of_thousands_of_events_keeps_its_order(store: &Store) {
    let events: Vec<_> = (1..=5000).map(event).collect();
    change()
        .create_with(&place("line", 1, 1), |put| put.events = events.clone())
        .apply(store)
        .await;
    let range = HistoryRange { id: id(1), after: 3500, limit: 1000 };
    let page = only(store.history(&[range]).await.unwrap());
    same("one page", page, HistorySlice { events: events[3500..4500].into(), total: 5000 });
    same("the whole history", store.events(id(1)).await.events, events);
}

async fn thousands_of_executions_fit_in_one_call(store: &Store) {
    let places: Vec<_> = (0..4500).map(|n| place("line", n, n)).collect();
    let ids: Vec<_> = (0..4500).map(id).collect();
    let create = |change: Draft, at: &Place| {
        change.create_with(at, |put| put.payload = Some(bytes(at.position.0)))
    };
    let stamp = places.iter().fold(change(), create).apply(store).await;

    let load = Load { executions: ids.clone(), blobs: true, ..Load::default() };
    let loaded = store.load(&load).await.unwrap().executions;
    let payloads = Vec::from_iter(loaded.into_iter().map(|found| found?.payload));
    same("load", payloads, Vec::from_iter(places.iter().map(|at| Some(bytes(at.position.0)))));
    same("count", store.count(&[bytes("line")], 4499).await.unwrap(), [4499]);
    let back = LineRange { line: bytes("line"), after: None, limit: ALL, reverse: true };
    same("falling positions", only(store.positions(&[back]).await.unwrap()).len(), 4500);
    same("falling ids", store.ids(None, ALL, true).await.unwrap().len(), 4500);
    same("ids", store.ids(None, ALL, false).await.unwrap(), ids.clone());
    same("positions", store.line("line").await, positions_of(&places));
    let ranges: Vec<_> = ids.iter().map(|&id| HistoryRange { id, after: 0, limit: 5 }).collect();
    let history = HistorySlice { events: vec![event(1)], total: 1 };
    same("history", store.history(&ranges).await.unwrap(), vec![history; 4500]);
    same("take", store.taken(&take(&["line"], 1000)).await, &places[..1000]);

    let delete = |change: Draft, at| change.act(at, stamp, ExecutionAction::Delete);
    places.iter().fold(change(), delete).apply(store).await;
    assert_eq!(store.contents().await, Contents::default());
}
