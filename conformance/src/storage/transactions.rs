//! `AppTransaction`. One that stays open also makes each race of two commits certain.

use super::{acts::*, guards::*, kit::*};
use crate::{Extra, work::Transaction};
use futures_util::{StreamExt, future::maybe_done};
use std::{pin::pin, time::Duration};
use tokio::time::timeout;

pub(super) fn checks() -> Vec<Check> {
    checks![
        transaction_lands_or_rolls_back_whole_and_shows_only_to_itself,
        transaction_is_usable_after_a_stale_or_refused_change_and_holds_none_of_it,
        transaction_checks_every_guard,
        guards_hold_until_their_transaction_ends,
        commit_behind_an_open_transaction_is_busy_and_keeps_its_holds,
        open_transaction_makes_no_feed_reader_skip_its_entry,
        seal_does_not_overtake_an_open_transaction,
        transaction_on_a_destroyed_namespace_is_refused,
        watchers_hear_of_a_transaction,
    ]
}

/// How long a call gets to do what it should not.
const CHANCE: Duration = Duration::from_millis(15);

const APPLIED: ff_core::Result<Committed> = Ok(Committed::Applied);

async fn transaction_lands_or_rolls_back_whole_and_shows_only_to_itself(store: &Store) {
    // The twin gets the same changes in the ordinary way.
    let (twin, setup) = (store.fresh().await, preparation());
    let first = all_acts(setup.0.id);
    let second = change().put_if(key(9), Guard::Stamp(first.0.id), "again").feed("second");
    for change in [&setup, &first, &second] {
        change.apply(&twin).await;
    }
    setup.apply(store).await;
    let (executions, records) = acts().map(|(n, _)| (id(n), key(n))).unzip();
    let load = Load { executions, blobs: true, records };
    let ranges = [range("", "z", ALL), range(key(3), key(12), 4)];
    let (before, after) = (store.contents().await, twin.contents().await);
    for (keep, expected) in [(false, &before), (true, &after)] {
        let body = async |it: &Transaction| {
            for change in [&first, &second] {
                same("a commit in a transaction", it.commit(&change.0).await, APPLIED);
            }
            same("what it loads", it.load(&load).await, twin.load(&load).await);
            same("what it scans", it.scan(&ranges).await, twin.scan(&ranges).await);
            same("what others see meanwhile", &store.contents().await, &before);
        };
        store.transact(keep, body).await;
        let what = if keep { "after its commit" } else { "after its rollback" };
        same(what, &store.contents().await, expected);
    }
}

async fn transaction_is_usable_after_a_stale_or_refused_change_and_holds_none_of_it(store: &Store) {
    let (twin, setup) = (store.fresh().await, preparation());
    let stamp = setup.apply(store).await;
    setup.apply(&twin).await;
    for sealed in [false, true] {
        store.seal(sealed).await.unwrap();
        let [early, late] = ["early", "late"].map(|key| change().put(key, "").through_seal());
        let bad = all_acts(stamp).require("z", Guard::Stamp(stamp));
        let refusal = match sealed {
            false => Ok(Committed::Stale(vec![record_key("z")])),
            true => Err(StoreInfo::sealed_error(store.namespace())),
        };
        let body = async |it: &Transaction| {
            same("the change before", it.commit(&early.0).await, APPLIED);
            same("the change that must not apply", it.commit(&bad.0).await, refusal);
            same("the change after", it.commit(&late.0).await, APPLIED);
        };
        store.transact(true, body).await;
        early.apply(&twin).await;
        late.apply(&twin).await;
        same("all but that change", store.contents().await, twin.contents().await);
    }
}

async fn transaction_checks_every_guard(store: &Store) {
    let stamp = prepare_rivals(0).apply(store).await;
    let writes = (0..).zip(rivals()).fold(change(), |all, (n, (_, act))| act.add(all, n, stamp));
    writes.apply(store).await;
    let body = async |it: &Transaction| {
        for (n, (guarded, writer)) in (0..).zip(rivals()) {
            let answer = it.commit(&guarded.add(change(), n, stamp).0).await;
            let stale = Ok(Committed::Stale(vec![guarded.key(n)]));
            same(format_args!("{guarded:?} after {writer:?}"), answer, stale);
        }
    };
    store.transact(true, body).await;
}

/// A store may make the second commit wait, or fail the transaction at its end.
async fn guards_hold_until_their_transaction_ends(store: &Store) {
    let other = store.connect().await;
    let swapped = rivals().into_iter().map(|(guarded, writer)| (writer, guarded));
    let pairs: Vec<_> = swapped.filter(|pair| !rivals().contains(pair)).chain(rivals()).collect();
    let setup = (0..).zip(&pairs).fold(change(), |all, (n, (act, _))| act.prepare(all, n));
    let stamp = setup.apply(store).await;
    for (n, (first, second)) in (0..).zip(pairs) {
        let rival = second.add(change(), n, stamp);
        let (mut sending, mut overtook) = (pin!(maybe_done(rival.send(&other))), false);
        let body = async |it: &Transaction| {
            same("the first commit", it.commit(&first.add(change(), n, stamp).0).await, APPLIED);
            overtook = timeout(CHANCE, sending.as_mut()).await.is_ok();
        };
        let has_landed = store.try_transact(true, body).await.is_ok();
        sending.as_mut().await;
        let is_applied = sending.take_output() == Some(Committed::Applied);
        let what = format!("{second:?} beside an open transaction with {first:?}");
        if has_landed && first.writes() && second.is_guarded() && (second.writes() || !overtook) {
            assert!(!is_applied, "{what}: both applied");
        } else if has_landed && first.is_guarded() && second.writes() {
            assert!(!overtook, "{what}: the guard was broken before the transaction ended");
        }
        assert!(is_applied || has_landed && first.writes(), "{what}: stale for no cause");
    }
}

async fn commit_behind_an_open_transaction_is_busy_and_keeps_its_holds(store: &Store) {
    let (free, stamp) = (place("free", 2, 2), change().furnish(1, "old").apply(store).await);
    change().create(&free).apply(store).await;
    let held = take(&["free"], 1);
    assert_eq!(store.taken(&held).await, [free]);
    let rival = Act::MoveExecution.add(change(), 1, stamp).feed("rival").release(&held);
    let body = async |it: &Transaction| {
        let first = Act::PutExecution.add(change(), 1, stamp);
        same("the first commit", it.commit(&first.0).await, APPLIED);
        let keys = match store.commit(&rival.0).await {
            Ok(Committed::Busy(keys)) => keys,
            // A store without locks would fail the transaction instead.
            Ok(Committed::Applied) => return,
            other => panic!("a commit behind a lock is Busy, not {other:?}"),
        };
        assert!(keys.iter().all(|key| *key == Key::Execution(id(1))), "Busy names {keys:?}");
        if store.has(Extra::Holds) {
            same("a take after Busy", store.taken(&take(&["free"], 1)).await, []);
        }
    };
    store.transact(false, body).await;
    rival.apply(store).await;
    same("the feed once it is sent again", store.feed_bodies().await, ["rival"]);
}

async fn open_transaction_makes_no_feed_reader_skip_its_entry(store: &Store) {
    let (other, mut read) = (store.connect().await, Vec::new());
    let mut read_on =
        async || read.extend(store.feed(read.len() as u64, ALL).await.unwrap().entries);
    for keep in [false, true] {
        let later = change().feed("later");
        let mut sending = pin!(maybe_done(later.apply(&other)));
        let body = async |it: &Transaction| {
            same("a commit in a transaction", it.commit(&change().feed("open").0).await, APPLIED);
            let _ = timeout(10 * CHANCE, sending.as_mut()).await;
            read_on().await;
        };
        store.transact(keep, body).await;
        sending.await;
        read_on().await;
    }
    same("what a reader followed", &read, &store.feed(0, ALL).await.unwrap().entries);
    same("its positions", Vec::from_iter(read.iter().map(|it| it.position)), [1, 2, 3]);
}

async fn seal_does_not_overtake_an_open_transaction(store: &Store) {
    let other = store.connect().await;
    let (mut sealing, mut overtook) = (pin!(maybe_done(other.seal(true))), false);
    let body = async |it: &Transaction| {
        same("a commit in a transaction", it.commit(&change().put("key", "").0).await, APPLIED);
        overtook = timeout(10 * CHANCE, sealing.as_mut()).await.is_ok();
    };
    let has_landed = store.try_transact(true, body).await.is_ok();
    sealing.as_mut().await;
    match sealing.take_output() {
        Some(Err(error)) => assert!(error.is_retryable(), "sealing gives {error:?}"),
        _ => assert!(!(overtook && has_landed), "a transaction landed after sealing had returned"),
    }
}

async fn transaction_on_a_destroyed_namespace_is_refused(store: &Store) {
    store.destroy().await.unwrap();
    let new = store.named(store.namespace()).await;
    let body = async |it: &Transaction| {
        let answer = it.commit(&change().furnish(1, "").feed("").0).await;
        same("its commit", answer, Err(StoreInfo::deleted(store.namespace())));
    };
    store.transact(true, body).await;
    same("a new namespace of that name", new.contents().await, Contents::default());
}

/// Any one hint may be lost, so transactions go on until one is heard.
async fn watchers_hear_of_a_transaction(store: &Store) {
    store.needs(Extra::Hints);
    let mut hints = store.connect().await.watch().await.unwrap();
    let heard = async {
        loop {
            let hinted = change().put("key", "").waking(Wake(8));
            store
                .transact(true, async |it| same("a commit", it.commit(&hinted.0).await, APPLIED))
                .await;
            if let Ok(hint) = timeout(Duration::from_millis(500), hints.next()).await
                && hint.expect("the stream goes on").intersects(Wake(8))
            {
                return;
            }
        }
    };
    store.in_time("a watcher hears of a transaction", heard).await;
}
