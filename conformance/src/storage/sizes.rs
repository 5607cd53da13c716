//! The largest of everything.

use super::{acts::key, kit::*};

pub(super) fn checks() -> Vec<Check> {
    let mut checks =
        checks![largest_bodies_and_longest_names_come_back_whole, long_answers_are_not_cut_short];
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

/// A driver or a server may end a page after so many rows, or so many bytes.
async fn long_answers_are_not_cut_short(store: &Store) {
    const EACH: u32 = 2600;
    let (first, body) = (place("other", 0, 0), large(LARGEST_BODY));
    let mut stamp = change().create_with(&first, |put| put.events.clear()).apply(store).await;
    for round in 0..4 {
        let numbers = round * EACH + 1..=(round + 1) * EACH;
        let event = |sequence| StoredEvent {
            sequence,
            body: body.slice(..if sequence % 300 == 1 { LARGEST_BODY } else { 1 }),
        };
        let events = numbers.clone().map(event).collect();
        let add = |change: Draft, n| {
            change.create_with(&place("line", n, n), |put| put.events.clear()).put(key(n), "")
        };
        stamp = numbers
            .fold(change().update(&first, stamp, |put| put.events = events), add)
            .apply(store)
            .await;
    }
    let all = 4 * EACH as usize;
    same("how many records `scan` gives", store.all_records().await.len(), all);
    same(
        "how many events `history` gives, of 35 MiB in all",
        store.events(id(0)).await.events.len(),
        all,
    );
    same("`count`", store.count(&[bytes("line")], u64::MAX).await.unwrap(), [all as u64]);
    for reverse in [false, true] {
        let range = LineRange { line: bytes("line"), after: None, limit: ALL, reverse };
        let found = only(store.positions(std::slice::from_ref(&range)).await.unwrap());
        same(format_args!("how many positions {range:?} gives"), found.len(), all);
        let found = store.ids(None, ALL, reverse).await.unwrap();
        same(
            format_args!("how many ids `ids(None, {ALL}, {reverse})` gives"),
            found.len(),
            all + 1,
        );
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
    // What follows a large value is lost by a store that reads only one page.
    let stamp = first.create(&place("line", 2, 2)).put("last", "").apply(store).await;
    let mut taken = store.take(&take(&["line"], 2)).await.unwrap();
    same("how many `take` gives of a largest payload and a small one", taken.len(), 2);
    same_bytes("a taken payload", taken.remove(0).execution.and_then(|it| it.payload), &payload);
    let mut scanned = store.all_records().await;
    same("how many `scan` gives of a largest record and a small one", scanned.len(), 2);
    same_bytes("a scanned record", Some(scanned.remove(0).value), &record);

    let mut second = change().update(&at, stamp, |put| put.result = Blob::Set(result.clone()));
    second.0.feed = Some(entry.clone());
    second.apply(store).await;
    let load = Load {
        executions: vec![id(1), id(2)],
        blobs: true,
        records: ["key", "last"].map(bytes).into(),
    };
    let Loaded { mut executions, mut records } = store.load(&load).await.unwrap();
    let small = (
        executions.pop().flatten().and_then(|it| it.payload),
        records.pop().flatten().map(|it| it.key),
    );
    let expected = (Some(bytes("payload")), Some(bytes("last")));
    assert!(
        small == expected,
        "`load` loses the small execution or record that follows a largest one"
    );
    let found = only(executions).expect("the execution that was committed exists");
    same_bytes("a loaded payload", found.payload, &payload);
    same_bytes("a result", found.result, &result);
    same_bytes("a loaded record", only(records).map(|it| it.value), &record);
    same_bytes("a feed entry", store.feed_bodies().await.pop(), &entry);
}
