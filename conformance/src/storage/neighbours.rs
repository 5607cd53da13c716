//! Each write and read beside namespaces that have the same ids, keys, lines and stamps.

use super::{acts::*, kit::*};
use crate::Extra;

pub(super) fn checks() -> Vec<Check> {
    checks![
        no_write_reaches_the_same_key_in_another_namespace,
        no_guard_sees_another_namespace,
        no_read_sees_another_namespace,
        trim_seal_and_destroy_keep_to_their_namespace,
        holds_keep_to_their_namespace,
    ]
}

/// A namespace between two others, since a store may number them as they come.
async fn between(store: &Store) -> (Store, [Store; 2]) {
    let middle = store.fresh().await;
    (middle, [store.clone(), store.fresh().await])
}

/// The neighbours have what each act finds, and also what it needs to be absent.
async fn no_write_reaches_the_same_key_in_another_namespace(store: &Store) {
    let ((mine, neighbours), setup) = (between(store).await, preparation());
    let mut theirs = acts().fold(change(), |change, (n, _)| change.furnish(n, "theirs"));
    theirs.0.id = setup.0.id;
    let theirs = theirs.feed("theirs");
    theirs.apply(&neighbours[0]).await;
    let before = neighbours[0].contents().await;
    let stamp = setup.apply(&mine).await;
    theirs.apply(&neighbours[1]).await;
    for (n, act) in acts() {
        let answer = act.add(change(), n, stamp).feed("mine").send(&mine).await;
        same(format_args!("{act:?} beside a neighbour's key"), answer, Committed::Applied);
        for neighbour in &neighbours {
            same(format_args!("a neighbour after {act:?}"), &neighbour.contents().await, &before);
        }
    }
}

async fn no_guard_sees_another_namespace(store: &Store) {
    let ((mine, neighbours), setup) = (between(store).await, preparation());
    for neighbour in &neighbours {
        setup.apply(neighbour).await;
    }
    for (n, act) in acts().filter(|(_, act)| act.is_guarded() && act.needs_existing()) {
        let answer = act.add(change(), n, setup.0.id).send(&mine).await;
        let what = format_args!("{act:?} with a neighbour's stamp");
        same(what, answer, Committed::Stale(vec![act.key(n)]));
    }
    setup.apply(&mine).await;
    let what = "a commit whose id a neighbour has applied";
    same(what, mine.contents().await, store.contents().await);
}

async fn no_read_sees_another_namespace(store: &Store) {
    let (mine, neighbours) = between(store).await;
    for neighbour in &neighbours {
        let stamp = preparation().apply(neighbour).await;
        all_acts(stamp).apply(neighbour).await;
        neighbour.trim(1).await.unwrap();
    }
    for method in READS {
        same(format_args!("what `{method}` finds"), call(&mine, method).await.unwrap(), 0);
    }
    same("an empty namespace", mine.contents().await, Contents::default());
    assert_eq!(mine.ids(None, ALL, true).await.unwrap(), []);

    // The neighbours' execution has a payload, a result and events to lend.
    let at = place("line", 1, 1);
    let bare = change().create_with(&at, |put| put.events.clear());
    let (stamp, payload) = (bare.apply(&mine).await, Some(bytes("payload")));
    let execution = Some(StoredExecution { stamp, row: Some(row()), payload, result: None });
    assert_eq!(mine.execution(id(1)).await, execution);
    assert_eq!(mine.events(id(1)).await, HistorySlice::default());
    assert_eq!(mine.count(&[bytes("line")], 99).await.unwrap(), [1]);
    let back = LineRange { line: bytes("line"), after: None, limit: ALL, reverse: true };
    assert_eq!(mine.positions(&[back]).await.unwrap(), [[at.position]]);
    assert_eq!(mine.take(&take(&["line"], 9)).await.unwrap(), [Taken { place: at, execution }]);
}

async fn trim_seal_and_destroy_keep_to_their_namespace(store: &Store) {
    let ((mine, [open, sealed]), setup) = (between(store).await, preparation());
    for store in [&open, &mine, &sealed] {
        setup.apply(store).await;
    }
    sealed.seal(true).await.unwrap();
    let before = open.contents().await;
    for step in ["trim", "seal", "unseal", "destroy"] {
        let done = match step {
            "trim" => mine.trim(1).await,
            "destroy" => mine.destroy().await,
            _ => mine.seal(step == "seal").await,
        };
        done.unwrap();
        for (neighbour, is_sealed) in [(&open, false), (&sealed, true)] {
            let what = format_args!("a neighbour after `{step}`");
            same(what, neighbour.info().await.unwrap().sealed, is_sealed);
            same(what, setup.send(neighbour).await, Committed::Applied);
            same(what, &neighbour.contents().await, &before);
        }
    }
}

async fn holds_keep_to_their_namespace(store: &Store) {
    store.needs(Extra::Holds);
    let (other, at) = (store.fresh().await, [place("line", 1, 1)]);
    let [mine, theirs] = [(); 2].map(|()| take(&["line"], 1));
    for (store, take) in [(store, &mine), (&other, &theirs)] {
        change().create_all(&at).apply(store).await;
        same("a take beside a neighbour's hold", store.taken(take).await, &at);
    }
    change().release(&theirs).apply(&other).await;
    change().put("key", "").release(&theirs).apply(&other).await;
    other.destroy().await.unwrap();
    same("a take after a neighbour's release", store.taken(&take(&["line"], 1)).await, []);
}
