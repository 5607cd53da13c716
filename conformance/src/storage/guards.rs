//! Each sort of guard against each sort of write that would break it.

use super::{acts::*, kit::*};
use futures_util::join;

pub(super) fn checks() -> Vec<Check> {
    checks![
        every_guard_fails_after_every_write_to_its_key,
        every_guard_holds_against_every_racing_write,
        guard_compares_every_byte_of_a_stamp,
        one_failed_guard_among_thousands_writes_nothing,
        change_through_a_seal_is_guarded_too,
        no_lock_outlasts_a_commit_that_is_not_applied,
    ]
}

/// Each act that has a guard, with each act that breaks that guard.
pub(super) fn rivals() -> Vec<(Act, Act)> {
    let pairs = GROUPS.iter().flat_map(|group| {
        group.iter().flat_map(|&guarded| group.iter().map(move |&writer| (guarded, writer)))
    });
    pairs.filter(|(guarded, writer)| guarded.is_guarded() && writer.writes()).collect()
}

/// Prepares each pair under a number of its own, from `first` on.
pub(super) fn prepare_rivals(first: u32) -> Draft {
    (first..).zip(rivals()).fold(change(), |change, (n, (act, _))| act.prepare(change, n))
}

async fn every_guard_fails_after_every_write_to_its_key(store: &Store) {
    let (other, stamp) = (store.connect().await, prepare_rivals(0).apply(store).await);
    for (n, (guarded, writer)) in (0..).zip(rivals()) {
        writer.add(change(), n, stamp).apply(&other).await;
        let answer = guarded.add(change(), n, stamp).send(store).await;
        let stale = Committed::Stale(vec![guarded.key(n)]);
        same(format_args!("{guarded:?} after {writer:?}"), answer, stale);
    }
}

async fn every_guard_holds_against_every_racing_write(store: &Store) {
    let other = store.connect().await;
    // A store may take a short cut for a lone write, and may let the calls of one connection overlap.
    let ways = [([0, 0], &other), ([30, 0], &other), ([10, 10], &other), ([0, 0], store)];
    for (round, (fillers, other)) in (0..).zip(ways.repeat(2)) {
        let (first, is_swapped) = (100 * round, round >= 4);
        let stamp = prepare_rivals(first).apply(store).await;
        for (n, (guarded, writer)) in (first..).zip(rivals()) {
            let mut both = [guarded, writer].map(|act| act.add(change(), n, stamp));
            if !guarded.writes() || !writer.is_guarded() {
                // Otherwise both could apply, one after the other.
                let ([guarded, writer], witness) = (both, format!("witness {n}"));
                both = [guarded.put(&witness, ""), writer.require(&witness, Guard::Absent)];
            }
            both.rotate_left(usize::from(is_swapped));
            let [one, two] = both;
            let (one, two) = (one.slowed(0, fillers[0]), two.slowed(1, fillers[1]));
            let answers = <[_; 2]>::from(join!(one.send(store), two.send(other)));
            let applied = answers.iter().filter(|answer| **answer == Committed::Applied).count();
            assert!(applied == 1, "of {guarded:?} and a racing {writer:?}, {applied} applied");
        }
    }
}

async fn guard_compares_every_byte_of_a_stamp(store: &Store) {
    let mut setup = change().furnish(1, "old");
    setup.0.id = CommitId([b'a'; 16]);
    let stamp = setup.apply(store).await;
    for byte in 0..16 {
        let mut near = stamp;
        near.0[byte] = b'A';
        for act in [Act::PutExecution, Act::PutRecord] {
            let answer = act.add(change(), 1, near).send(store).await;
            let what = format_args!("{act:?} with a stamp that differs in byte {byte}");
            same(what, answer, Committed::Stale(vec![act.key(1)]));
        }
    }
}

async fn one_failed_guard_among_thousands_writes_nothing(store: &Store) {
    change().furnish(500, "old").furnish(2100, "old").apply(store).await;
    let before = store.contents().await;
    let numbers = (0..2100).filter(|n| *n != 500);
    let large = numbers.fold(change(), |change, n| {
        change.create(&place("line", n, n)).put_if(key(n), Guard::Absent, "")
    });
    let last_words = [(Act::CreateRecord, 2100), (Act::CreateExecution, 2100)];
    for (act, n) in last_words.into_iter().chain([(Act::KeepNoRecord, 500)]) {
        let large = Draft(large.0.clone()).feed("entry");
        act.add(large, n, unknown_stamp()).stale_on(store, act.key(n)).await;
        same(format_args!("after a stale {act:?}"), &store.contents().await, &before);
    }
}

async fn change_through_a_seal_is_guarded_too(store: &Store) {
    let stamp = preparation().apply(store).await;
    store.seal(true).await.unwrap();
    for (n, act) in acts().filter(|(_, act)| act.is_guarded() && act.needs_existing()) {
        let wrong = act.add(change(), n, unknown_stamp()).through_seal();
        wrong.stale_on(store, act.key(n)).await;
    }
    let all = all_acts(stamp).through_seal();
    for _ in 0..2 {
        all.apply(store).await;
    }
    assert_eq!(store.feed_bodies().await, ["prepared", "acted"]);
}

async fn no_lock_outlasts_a_commit_that_is_not_applied(store: &Store) {
    let other = store.connect().await;
    let stamp = preparation().apply(store).await;
    let stale = all_acts(stamp).require("z", Guard::Stamp(stamp));
    stale.stale_on(store, record_key("z")).await;
    change().feed("between").apply(&other).await;
    other.seal(true).await.unwrap();
    all_acts(stamp).try_send(store).await.expect_err("a seal refuses commits");
    other.seal(false).await.unwrap();
    let applied = all_acts(stamp);
    applied.apply(&other).await;
    applied.apply(store).await;
    change().put(key(1), "last").feed("last").apply(&other).await;
}
