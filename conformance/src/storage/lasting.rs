//! What outlives a connection, a crash, other commits and the passing of time.

use super::{acts::*, kit::*};
use ff_core::{ErrorClass, StoreId};
use std::time::{Duration, Instant};

pub(super) fn checks() -> Vec<Check> {
    let mut checks = checks![
        every_write_shows_on_a_connection_that_has_read_before,
        every_write_outlives_all_connections,
        seal_outlives_all_connections,
        feed_goes_on_from_its_newest_position_after_a_full_trim,
        commits_are_remembered_through_thousands_of_others_and_seconds,
        commit_ids_differ_by_any_byte,
    ];
    checks.extend(Check::disturbing(checks![
        commits_are_remembered_for_ten_minutes,
        nothing_else_lapses_with_age,
        all_that_was_acknowledged_outlives_a_crash,
        another_format_is_refused,
    ]));
    checks
}

/// Closes every connection, and opens the namespace in one of the two ways.
async fn reopen(store: &Store, may_create: bool) -> Store {
    store.close_all().await;
    if may_create { store.named(store.namespace()).await } else { store.connect().await }
}

/// Applies each act in a commit of its own, and then a lone feed entry.
async fn every_sort_of_commit(store: &Store) -> Vec<Draft> {
    let stamp = preparation().apply(store).await;
    let mut sent: Vec<_> = acts().map(|(n, act)| act.add(change(), n, stamp)).collect();
    sent.extend([change().feed("alone"), change().put("marked", "").through_seal()]);
    for change in &sent {
        change.apply(store).await;
    }
    // A commit that is judged afresh now fails, or leaves a trace.
    let mut after = change().put("marked", "later");
    for (n, _) in acts() {
        after = after.put(key(n), "later");
    }
    after.apply(store).await;
    sent
}

async fn assert_remembered(store: &Store, sent: &[Draft], when: &str) {
    let before = store.contents().await;
    for change in sent {
        let what = format_args!("{when}, the answer to sending {:?} again", change.0);
        same(what, change.send(store).await, Committed::Applied);
    }
    same(format_args!("{when}, commits that are sent again"), store.contents().await, before);
}

async fn every_write_shows_on_a_connection_that_has_read_before(store: &Store) {
    let (reader, stamp) = (store.connect().await, preparation().apply(store).await);
    same("a new connection", reader.contents().await, store.contents().await);
    for (n, act) in acts().filter(|(_, act)| act.writes()) {
        let found =
            async |store: &Store| (store.execution(id(n)).await, store.record(key(n)).await);
        let before = found(&reader).await;
        act.add(change(), n, stamp).feed("entry").apply(store).await;
        assert_ne!(found(&reader).await, before, "{act:?} shows on another connection");
        let what = format_args!("another connection after {act:?}");
        same(what, reader.contents().await, store.contents().await);
    }
    store.trim(3).await.unwrap();
    same("another connection after a trim", reader.contents().await, store.contents().await);
}

async fn every_write_outlives_all_connections(store: &Store) {
    let sent = every_sort_of_commit(store).await;
    store.trim(1).await.unwrap();
    let before = store.contents().await;
    for may_create in [false, true] {
        let again = reopen(store, may_create).await;
        same("the namespace when it is opened again", &again.contents().await, &before);
        assert_remembered(&again, &sent, "on a new connection").await;
    }
}

async fn seal_outlives_all_connections(store: &Store) {
    let mut store = store.clone();
    for (sealed, may_create) in [(true, false), (false, false), (true, true), (false, true)] {
        store.seal(sealed).await.unwrap();
        store = reopen(&store, may_create).await;
        same("whether it is sealed when opened again", store.info().await.unwrap().sealed, sealed);
        let refusal = sealed.then(|| StoreInfo::sealed_error(store.namespace()));
        same("a commit's error", change().feed("entry").try_send(&store).await.err(), refusal);
    }
}

async fn feed_goes_on_from_its_newest_position_after_a_full_trim(store: &Store) {
    let mut store = store.clone();
    for position in 1..=4 {
        change().feed("entry").apply(&store).await;
        let entries = vec![FeedEntry { position, body: bytes("entry") }];
        let slice = FeedSlice { entries, trimmed: position - 1, newest: position };
        assert_eq!(store.feed(0, ALL).await.unwrap(), slice);
        store.trim(position).await.unwrap();
        store = reopen(&store, position % 2 == 0).await;
        let slice = FeedSlice { entries: Vec::new(), trimmed: position, newest: position };
        same("the feed when it is opened again", store.feed(0, ALL).await.unwrap(), slice);
    }
}

/// A faster store gets more commits in the time, and so must remember more.
async fn commits_are_remembered_through_thousands_of_others_and_seconds(store: &Store) {
    const TIME: Duration = Duration::from_millis(3200);
    let sent = every_sort_of_commit(store).await;
    let (start, mut others) = (Instant::now(), 0);
    while others < 2100 || start.elapsed() < TIME && others < 70_000 {
        let mut other = change().feed("");
        if others % 2 == 0 {
            other.0.id = CommitId(rand::random());
        }
        other.apply(store).await;
        others += 1;
    }
    tokio::time::sleep(TIME.saturating_sub(start.elapsed())).await;
    change().feed("").apply(store).await;

    // A long feed is at hand here, for a store that reads or trims only so much at a time.
    same("the entries in a page of 2,050", store.feed(0, 2050).await.unwrap().entries.len(), 2050);
    store.trim(u64::MAX).await.unwrap();
    let slice = FeedSlice { entries: Vec::new(), trimmed: others + 3, newest: others + 3 };
    same("a long feed after a full trim", store.feed(0, 1).await.unwrap(), slice);
    let when = format!("after {others} others and {:?}", start.elapsed());
    assert_remembered(store, &sent, &when).await;
}

async fn commit_ids_differ_by_any_byte(store: &Store) {
    let near = (0..16).map(|byte| std::array::from_fn(|at| if at == byte { b'A' } else { b'a' }));
    for id in [[b'a'; 16], [0; 16], [0xFF; 16], [b' '; 16]].into_iter().chain(near) {
        let mut change = change().put("key", "").feed(id);
        change.0.id = CommitId(id);
        for _ in 0..2 {
            change.apply(store).await;
        }
        same("the stamp of a new commit", store.existing_record("key").await.stamp, CommitId(id));
    }
    same("the entries of 20 commits", store.feed_bodies().await.len(), 20);
}

/// Enough commits for a store that tidies up only now and then.
async fn give_time_to_tidy(store: &Store) {
    for _ in 0..300 {
        let mut change = change().put("tidy", "");
        change.0.id = CommitId(rand::random());
        change.apply(store).await;
    }
    store.trim(0).await.unwrap();
}

/// The last minute is left for the check itself.
async fn commits_are_remembered_for_ten_minutes(store: &Store) {
    let sent = every_sort_of_commit(store).await;
    store.age(Duration::from_secs(9 * 60)).await;
    give_time_to_tidy(store).await;
    assert_remembered(store, &sent, "after nine minutes").await;
}

async fn nothing_else_lapses_with_age(store: &Store) {
    every_sort_of_commit(store).await;
    let before = store.contents().await;
    store.seal(true).await.unwrap();
    store.age(Duration::from_secs(400 * 24 * 3600)).await;
    assert!(store.info().await.unwrap().sealed, "the seal has lapsed after 400 days");
    store.seal(false).await.unwrap();
    give_time_to_tidy(store).await;
    change().record("tidy", Guard::Any, RecordAction::Delete).apply(store).await;
    same("the namespace after 400 days", store.contents().await, before);
}

async fn all_of(store: &Store) -> (StoreId, bool, Contents) {
    let info = store.info().await.unwrap();
    (info.id, info.sealed, store.contents().await)
}

/// One write that waits for the disk saves all before it, so each crash has another sort of write last.
async fn all_that_was_acknowledged_outlives_a_crash(store: &Store) {
    let (sealed, gone) = (store.fresh().await, store.fresh().await);
    let sent = every_sort_of_commit(store).await;
    let mut before = (store.info().await.unwrap().id, false, store.contents().await);
    let last = change().put("last", "");
    before.2.records.push(StoredRecord { key: bytes("last"), stamp: last.0.id, value: bytes("") });
    before.2.records.sort_by(|one, other| one.key.cmp(&other.key));
    last.apply(store).await;
    store.restart().await;
    let new = store.connect_again().await;
    same("the namespace after a crash", &all_of(&new).await, &before);
    assert_remembered(&new, &sent, "after a crash").await;

    for method in READS.iter().chain(&["now", "info", "trim", "commit"]) {
        let what = format!("`{method}` works on a connection from before the crash");
        store.once_available(&what, async || call(store, method).await).await;
    }

    let (sealed, gone) = (sealed.connect().await, gone.connect().await);
    change().feed("entry").apply(&sealed).await;
    sealed.trim(1).await.unwrap();
    gone.destroy().await.unwrap();
    sealed.seal(true).await.unwrap();
    let before = all_of(&sealed).await;
    store.restart().await;
    let sealed = sealed.connect_again().await;
    same("a trimmed and sealed namespace after a crash", all_of(&sealed).await, before);
    let error = store.open(&OpenOptions::existing(gone.namespace())).await.err();
    same("opening what was destroyed", error.map(|it| it.class()), Some(ErrorClass::NotFound));
}

async fn another_format_is_refused(store: &Store) {
    preparation().apply(store).await;
    let (name, before) = (store.namespace(), all_of(store).await);
    for version in [FORMAT_VERSION + 1, FORMAT_VERSION - 1] {
        store.set_format(version).await;
        let refusal = StoreInfo::wrong_format(version);
        match store.info().await {
            Ok(info) => same("the format that `info` gives", info.format, version),
            Err(error) => same("the error of `info`", &error, &refusal),
        }
        for options in [OpenOptions::existing(name), OpenOptions::create(name)] {
            let error = store.open(&options).await.err();
            same(format_args!("opening with {options:?}"), error.as_ref(), Some(&refusal));
        }
        for change in [change().feed("entry"), change().put("key", "").through_seal()] {
            same("a commit's error", change.try_send(store).await.err().as_ref(), Some(&refusal));
        }
    }
    store.set_format(FORMAT_VERSION).await;
    same("the namespace that was refused", all_of(store).await, before);
}
