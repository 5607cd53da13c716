//! Records, scans, and the lists that reads take.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    checks![
        record_is_put_replaced_and_deleted,
        record_values_come_back_byte_for_byte,
        keys_are_distinct_and_scanned_in_byte_order,
        keys_of_1024_bytes_differ_by_their_last_byte,
        scan_keeps_to_its_bounds_and_limit,
        load_answers_in_the_order_asked,
        empty_lists_get_empty_answers,
        largest_limits_mean_everything,
        thousands_of_records_fit_in_one_call,
    ]
}

fn keys_of(records: &[StoredRecord]) -> Vec<Bytes> {
    records.iter().map(|record| record.key.clone()).collect()
}

async fn record_is_put_replaced_and_deleted(store: &Store) {
    for value in ["first", "second"] {
        let stamp = change().put("key", value).apply(store).await;
        let record = StoredRecord { key: bytes("key"), stamp, value: bytes(value) };
        assert_eq!(store.record("key").await.as_ref(), Some(&record));
        assert_eq!(store.all_records().await, [record]);
    }
    for guard in [Guard::Any, Guard::Any, Guard::Absent] {
        change().record("key", guard, RecordAction::Delete).apply(store).await;
        assert_eq!(store.record("key").await, None);
        assert_eq!(store.all_records().await, []);
    }
}

async fn record_values_come_back_byte_for_byte(store: &Store) {
    for value in awkward_values().into_iter().chain([noise(1, 3 << 20)]) {
        change().put("key", &value).apply(store).await;
        same_bytes("a loaded value", store.record("key").await.map(|it| it.value), &value);
        same_bytes("a scanned value", store.all_records().await.pop().map(|it| it.value), &value);
    }
}

async fn keys_are_distinct_and_scanned_in_byte_order(store: &Store) {
    let texts = [
        "\0", "\0\0", " ", "%", "(", "*", "+", "-", "1", "1.0", "10", "9", "A", "B", "Z", "[", "_",
        "a", "a\0", "a\0b", "a ", "a'", "a:b", "ab", "b", "e\u{301}", "{a}", "\u{e9}",
    ];
    let high: [&[u8]; 4] = [b"\xfe", b"\xff", b"\xff\0", b"\xff\xff"];
    let keys: Vec<_> = texts.into_iter().map(bytes).chain(high.map(bytes)).collect();
    let put = keys.iter().fold(change(), |change, key| change.put_if(key, Guard::Absent, key));
    put.apply(store).await;
    assert_eq!(keys_of(&store.all_records().await), keys);

    let load = Load { records: keys.clone(), ..Load::default() };
    let loaded = store.load(&load).await.unwrap().records;
    assert_eq!(Vec::from_iter(loaded.into_iter().flatten().map(|found| found.value)), keys);

    let ranges: Vec<_> = keys.windows(2).map(|pair| range(&pair[0], &pair[1], ALL)).collect();
    let found: Vec<_> = store.scan(&ranges).await.unwrap().into_iter().map(only).collect();
    assert_eq!(keys_of(&found), keys[..keys.len() - 1]);
}

async fn keys_of_1024_bytes_differ_by_their_last_byte(store: &Store) {
    let stem = noise(1, 1023);
    let keys = [0x00, 0x61, 0xFF].map(|last| bytes([&stem[..], &[last]].concat()));
    for key in &keys {
        change().put_if(key, Guard::Absent, &key[1023..]).apply(store).await;
    }
    let assert_keys = |what: &str, found: Vec<StoredRecord>, expected: &[Bytes]| {
        let briefly = |keys: &[Bytes]| Vec::from_iter(keys.iter().map(|key| brief(key)));
        same(what, briefly(&keys_of(&found)), briefly(expected));
        found
            .into_iter()
            .zip(expected)
            .for_each(|(found, key)| same_bytes(what, Some(found.key), key));
    };
    assert_keys("the keys in a scan of everything", store.all_records().await, &keys);
    same("the value under the second key", store.existing_record(&keys[1]).await.value, "a");
    change().require(&keys[2], Guard::Absent).stale_on(store, Key::Record(keys[2].clone())).await;
    let just_after = |key: &Bytes| [&key[..], &[0]].concat();
    let beyond = range(just_after(&keys[0]), just_after(&keys[2]), ALL);
    let what = "the keys in a scan whose bounds, of 1,025 bytes, are the first and the third key with a zero added";
    assert_keys(what, only(store.scan(&[beyond]).await.unwrap()), &keys[1..]);
}

async fn scan_keeps_to_its_bounds_and_limit(store: &Store) {
    change().put("a", "").put("b", "").put("c", "").put("d", "").apply(store).await;
    let cases = [
        (range("b", "d", ALL), "bc"),
        (range("", "c", ALL), "ab"),
        (range("a\0", "z", 2), "bc"),
        (range("a", "z", 0), ""),
        (range("b", "b", ALL), ""),
        (range("d", "a", ALL), ""),
        (range("", "", ALL), ""),
        (range("e", "z", ALL), ""),
        (range("b", "d", 1), "b"),
    ];
    let (ranges, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let found = store.scan(&ranges).await.unwrap();
    let found: Vec<_> = found.iter().map(|records| bytes(keys_of(records).concat())).collect();
    assert_eq!(found, expected);
}

async fn load_answers_in_the_order_asked(store: &Store) {
    let one = change().create(&place("line", 1, 1)).put("1", "").apply(store).await;
    let three = change().create(&place("line", 3, 3)).put("3", "").apply(store).await;
    let asked = [3, 2, 1, 3, 4];
    let load = Load {
        executions: asked.map(id).into(),
        blobs: false,
        records: asked.map(|n| bytes(n.to_string())).into(),
    };
    let Loaded { executions, records } = store.load(&load).await.unwrap();
    let expected = [Some(three), None, Some(one), Some(three), None];
    let stamps: Vec<_> = executions.into_iter().map(|found| Some(found?.stamp)).collect();
    assert_eq!(stamps, expected);
    let stamps: Vec<_> = records.into_iter().map(|found| Some(found?.stamp)).collect();
    assert_eq!(stamps, expected);
}

async fn empty_lists_get_empty_answers(store: &Store) {
    change().create(&place("line", 1, 1)).put("key", "1").apply(store).await;
    assert_eq!(store.load(&Load::default()).await.unwrap(), Loaded::default());
    assert_eq!(store.scan(&[]).await.unwrap().len(), 0);
    assert_eq!(store.positions(&[]).await.unwrap().len(), 0);
    assert_eq!(store.heads(&[]).await.unwrap(), []);
    assert_eq!(store.count(&[], 10).await.unwrap().len(), 0);
    assert_eq!(store.history(&[]).await.unwrap(), []);
    assert_eq!(store.taken(&take(&[], 10)).await, []);
}

async fn largest_limits_mean_everything(store: &Store) {
    let (at, limit) = (place("line", 1, 1), usize::MAX);
    change().create(&at).put("key", "1").feed("entry").apply(store).await;
    assert_eq!(only(store.scan(&[range("", "z", limit)]).await.unwrap()).len(), 1);
    let line = LineRange { line: bytes("line"), after: None, limit, reverse: false };
    assert_eq!(store.positions(&[line]).await.unwrap(), [[at.position]]);
    assert_eq!(store.count(&[bytes("line")], u64::MAX).await.unwrap(), [1]);
    assert_eq!(store.ids(None, limit, false).await.unwrap(), [id(1)]);
    let history = HistoryRange { id: id(1), after: 0, limit };
    assert_eq!(only(store.history(&[history]).await.unwrap()).events, [event(1)]);
    assert_eq!(store.feed(0, limit).await.unwrap().entries.len(), 1);
    assert_eq!(store.taken(&Take { max_bytes: limit, ..take(&["line"], 10) }).await, [at]);
}

/// The count is above the 8,000 values that Lua's `unpack` takes.
async fn thousands_of_records_fit_in_one_call(store: &Store) {
    let keys: Vec<_> = (0..9000_u32).map(|n| bytes(n.to_be_bytes())).collect();
    let put = keys.iter().fold(change(), |change, key| change.put_if(key, Guard::Absent, key));
    let stamp = put.apply(store).await;
    let record = |key: &Bytes| StoredRecord { key: key.clone(), stamp, value: key.clone() };
    let records: Vec<_> = keys.iter().map(record).collect();

    let load = Load { records: keys.iter().rev().cloned().collect(), ..Load::default() };
    let loaded = store.load(&load).await.unwrap().records;
    same("load", loaded, Vec::from_iter(records.iter().rev().cloned().map(Some)));
    same("one long scan", &store.all_records().await, &records);
    let ranges: Vec<_> = keys.iter().map(|key| range(key, [0xFF], 1)).collect();
    same("many scans", store.scan(&ranges).await.unwrap(), Vec::from_iter(records.chunks(1)));

    let delete = |change: Draft, key| change.record(key, Guard::Stamp(stamp), RecordAction::Delete);
    keys.iter().fold(change(), delete).apply(store).await;
    assert_eq!(store.all_records().await.len(), 0);
}
