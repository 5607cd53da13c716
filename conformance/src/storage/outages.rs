//! Connections that are cut, refused or silent.

use super::{acts::*, kit::*, patience::hear};
use crate::{Cut, Extra};
use ff_core::{EngineError, ErrorClass};
use futures_util::{StreamExt, future::join_all, join};
use std::{cell::Cell, time::Duration};

pub(super) fn checks() -> Vec<Check> {
    Check::disturbing(checks![
        every_call_is_unavailable_while_the_server_is_away_and_works_afterwards,
        no_call_waits_for_ever_on_a_silent_server,
        commit_whose_reply_is_lost_is_in_doubt_and_applied_once,
        commits_amid_cuts_land_once_and_no_definite_error_lands,
        new_connection_keeps_to_the_identity_that_was_opened,
        watchers_are_told_of_a_new_connection_and_go_on,
    ])
}

/// The methods that cannot answer without the server.
fn remote() -> impl Iterator<Item = &'static str> {
    READS.into_iter().chain(["commit", "trim", "info", "seal", "now"])
}

#[track_caller]
fn assert_unavailable(method: &str, error: &EngineError) {
    assert!(
        error.class() == ErrorClass::Unavailable,
        "`{method}` gives {error:?}, not Unavailable"
    );
}

async fn every_call_is_unavailable_while_the_server_is_away_and_works_afterwards(store: &Store) {
    change().furnish(1, "").feed("").apply(store).await;
    let mut found = Vec::new();
    for method in remote() {
        found.push(call(store, method).await.unwrap());
    }
    store.cut(Cut::Lasting).await;
    let refused = async |method| match call(store, method).await {
        Ok(found) => panic!(
            "`{method}` must be Unavailable with no server, but succeeds and finds {found} things"
        ),
        Err(error) => assert_unavailable(method, &error),
    };
    join_all(remote().chain(["destroy"]).map(refused)).await;
    let opened = store.open(&OpenOptions::existing(store.namespace())).await;
    assert_unavailable("open", &opened.err().expect("nothing opens with no server"));

    for (method, found) in remote().zip(found) {
        store.cut(Cut::Once).await;
        let what = format!("`{method}` connects again");
        same(&what, store.once_available(&what, async || call(store, method).await).await, found);
    }
}

async fn no_call_waits_for_ever_on_a_silent_server(store: &Store) {
    // Where this moves the store's clock, it tells that clock from the client's. The check needs neither.
    let _ = store.factory().age(store.namespace(), Duration::from_secs(3600)).await;
    let earlier = store.now().await.unwrap();
    store.cut(Cut::Once).await;
    let mut connections = Vec::new();
    for method in remote() {
        let store = store.connect_again().await;
        call(&store, method).await.unwrap();
        connections.push((method, store));
    }
    store.cut(Cut::Replies).await;
    let ask = async |(method, store): &(&str, Store)| {
        let answer = match *method {
            "now" => store.now().await.map(|now| {
                let is_stores = now + Duration::from_secs(60) > earlier;
                assert!(
                    is_stores,
                    "`now` gives {now} on a silent server, whose clock has passed {earlier}"
                );
            }),
            _ => call(store, method).await.map(drop),
        };
        if let Err(error) = answer {
            assert_unavailable(method, &error);
            assert!(*method != "commit" || error.may_have_committed(), "{error:?} is in doubt");
        }
        let what = format!("`{method}` leaves a silent connection for a new one");
        store.once_available(&what, async || call(store, method).await).await;
    };
    join_all(connections.iter().map(ask)).await;
    store.cut(Cut::Once).await;
}

async fn commit_whose_reply_is_lost_is_in_doubt_and_applied_once(store: &Store) {
    let stamp = preparation().apply(store).await;
    let changes = [all_acts(stamp), change().put("key", "").feed("put"), change().feed("alone")];
    for (newest, change) in (2..).zip(&changes) {
        store.cut(Cut::Replies).await;
        let (witness, is_answered) = (store.connect().await, Cell::new(false));
        let has_landed = async || Ok(witness.feed(0, 0).await?.newest == newest);
        let send = async {
            let answer = change.try_send(store).await;
            is_answered.set(true);
            answer
        };
        let cut = async {
            while !is_answered.get() && !has_landed().await.unwrap() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
            store.cut(Cut::Once).await;
        };
        match join!(send, cut).0 {
            Ok(answer) => same("a commit that lost its reply", answer, Committed::Applied),
            Err(error) => {
                assert_unavailable("commit", &error);
                let has_landed = store.once_available("`feed` connects again", has_landed).await;
                assert!(!has_landed || error.may_have_committed(), "{error:?} is not in doubt");
            }
        }
        let again = store.once_available("a resend", async || change.try_send(store).await).await;
        same("the same commit again", again, Committed::Applied);
    }
    assert_eq!(store.feed_bodies().await, ["prepared", "acted", "put", "alone"]);
}

async fn commits_amid_cuts_land_once_and_no_definite_error_lands(store: &Store) {
    let (cutting, sent) = (Cell::new(true), Cell::new(0_u32));
    let writer = async |store: Store| {
        let mut applied = Vec::new();
        while cutting.get() {
            let n = sent.replace(sent.get() + 1);
            let change = change().furnish(n, "").feed(key(n));
            let answer = match change.try_send(&store).await {
                Err(error) if error.may_have_committed() => {
                    store.once_available("a resend", async || change.try_send(&store).await).await
                }
                Err(error) => {
                    assert_unavailable("commit", &error);
                    tokio::time::sleep(Duration::from_millis(1)).await;
                    continue;
                }
                Ok(answer) => answer,
            };
            same("a commit whose guards hold", answer, Committed::Applied);
            applied.push(key(n));
            tokio::task::yield_now().await;
        }
        applied
    };
    let cutter = async {
        for cut in 1..=20 {
            while sent.get() < 5 * cut {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            store.cut(Cut::Once).await;
        }
        cutting.set(false);
    };
    let writers = [store.connect().await, store.connect().await].map(writer);
    let mut applied = join!(join_all(writers), cutter).0.concat();
    let store = store.connect_again().await;
    let (mut entries, records) = (store.feed_bodies().await, store.all_records().await);
    applied.sort();
    entries.sort();
    same("the feed entries of the commits that applied", &entries, &applied);
    same("their records", Vec::from_iter(records.into_iter().map(|it| it.key)), applied);
}

async fn new_connection_keeps_to_the_identity_that_was_opened(store: &Store) {
    store.cut(Cut::Once).await;
    store.connect_again().await.destroy().await.unwrap();
    let (new, change) = (store.named(store.namespace()).await, change().feed("old"));
    let send = async || match change.try_send(store).await {
        Err(error) if error.is_retryable() => Err(error),
        answer => Ok(answer),
    };
    let answer = store.once_available("`commit` connects again", send).await;
    same("a commit to a replaced namespace", answer, Err(StoreInfo::deleted(store.namespace())));
    same("the new namespace", new.contents().await, Contents::default());
}

async fn watchers_are_told_of_a_new_connection_and_go_on(store: &Store) {
    store.needs(Extra::Hints);
    let mut hints = store.watch().await.unwrap();
    for _ in 0..2 {
        hear(&store.connect_again().await, &mut hints, || change().put("key", ""), Wake(1)).await;
        store.cut(Cut::Once).await;
        let told = async { while hints.next().await.expect("the stream goes on") != Wake::ALL {} };
        store.in_time("a watcher gets Wake::ALL once it has connected again", told).await;
    }
    hear(&store.connect_again().await, &mut hints, || change().put("key", ""), Wake(2)).await;
    store.once_available("`now` connects again", async || store.now().await).await;
}
