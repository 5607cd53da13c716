//! The largest of everything.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    let mut checks = checks![largest_bodies_and_longest_names_come_back_whole];
    checks.extend(Check::disturbing(checks![largest_values_and_change_come_back_whole]));
    checks
}

/// Bytes that no compression with a window of a mebibyte makes smaller.
fn large(length: usize) -> Bytes {
    let block = noise(1, (1 << 20) + 7);
    Bytes::from(block.repeat(length.div_ceil(block.len()))).slice(..length)
}

async fn largest_bodies_and_longest_names_come_back_whole(store: &Store) {
    let (at, source) = (place("line", 1, 1), large(LARGEST_BODY + 1));
    let mut stamp = None;
    // A store may keep early events apart from late ones, and write a new row otherwise than an old one.
    for (n, sequences) in [[1, 2], [3, u32::MAX]].into_iter().enumerate() {
        let (body, name) = (source.slice(n..n + LARGEST_BODY), ["a", "b"][n].repeat(255));
        let (lane, kind) = ("l".repeat(255).into(), ("\u{1F980}".repeat(63) + "k k").into());
        let row =
            ExecutionRow { lane, kind, worker: Some(name.into()), body: body.clone(), ..row() };
        let edit = |put: &mut ExecutionPut| {
            put.events =
                sequences.map(|sequence| StoredEvent { sequence, body: body.clone() }).into();
            put.row = row.clone();
        };
        let put = match stamp {
            None => change().create_with(&at, edit),
            Some(stamp) => change().update(&at, stamp, edit),
        };
        stamp = Some(put.apply(store).await);
        let take = take(&["line"], 1);
        let taken = only(store.take(&take).await.unwrap()).execution.and_then(|it| it.row);
        change().release(&take).apply(store).await;
        for (what, found) in [("loaded", store.existing(id(1)).await.row), ("taken", taken)] {
            same_bytes(format_args!("a {what} body"), found.clone().map(|it| it.body), &body);
            same(format_args!("a {what} row"), found.as_ref(), Some(&row));
        }
        let events = store.events(id(1)).await.events;
        for sequence in sequences {
            let found = events.iter().find(|event| event.sequence == sequence);
            same_bytes(format_args!("event {sequence}"), found.map(|it| it.body.clone()), &body);
        }
    }
}

async fn largest_values_and_change_come_back_whole(store: &Store) {
    let (at, source) = (place("line", 1, 1), large(LARGEST_VALUE + 3));
    let [payload, record, result, entry] = [0, 1, 2, 3].map(|n| source.slice(n..n + LARGEST_VALUE));
    let rest = source.slice(..LARGEST_CHANGE - 2 * LARGEST_VALUE - 1024);

    let mut first = change().create_with(&at, |put| {
        (put.payload, put.result) = (Some(payload.clone()), Blob::Set(rest.clone()));
    });
    first = first.record("key", Guard::Absent, RecordAction::Put(record.clone()));
    let stamp = first.apply(store).await;
    let taken = only(store.take(&take(&["line"], 1)).await.unwrap()).execution;
    same_bytes("a taken payload", taken.and_then(|it| it.payload), &payload);
    same_bytes("a scanned record", store.all_records().await.pop().map(|it| it.value), &record);

    let mut second = change().update(&at, stamp, |put| put.result = Blob::Set(result.clone()));
    second.0.feed = Some(entry.clone());
    second.apply(store).await;
    let load = Load { executions: vec![id(1)], blobs: true, records: vec![bytes("key")] };
    let Loaded { executions, records } = store.load(&load).await.unwrap();
    let found = only(executions).expect("the execution that was committed exists");
    same_bytes("a loaded payload", found.payload, &payload);
    same_bytes("a result", found.result, &result);
    same_bytes("a loaded record", only(records).map(|it| it.value), &record);
    same_bytes("a feed entry", store.feed_bodies().await.pop(), &entry);
}
