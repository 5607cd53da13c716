//! Opening, isolating, sealing, destroying and closing namespaces.

use super::{acts::*, kit::*};
use crate::Extra;
use ff_core::{EngineError, ErrorClass};
use futures_util::{future::join_all, join};
use std::{cell::Cell, collections::HashMap, time::Duration};

pub(super) fn checks() -> Vec<Check> {
    checks![
        identity_and_contents_outlive_their_connection,
        missing_namespace_is_created_only_when_asked,
        concurrent_openers_create_one_namespace,
        namespaces_share_nothing,
        namespaces_with_similar_names_are_kept_apart,
        seal_refuses_commits_on_every_connection,
        seal_lets_through_resends_and_marked_changes,
        no_commit_lands_after_sealing_returns,
        destroy_refuses_commits_on_every_connection,
        destroyed_namespace_comes_back_empty_with_a_new_identity,
        destroy_leaves_nothing_of_racing_commits,
        sealed_namespace_can_be_read_and_trimmed,
        destroyed_namespace_shows_nothing_and_leaves_its_successor_alone,
        closed_connection_refuses_every_call,
    ]
}

/// A change that writes some of everything.
fn everything(text: &str) -> Draft {
    let create = change().create_with(&place("line", 1, 1), |put| {
        (put.payload, put.result) = (Some(bytes(text)), Blob::Set(bytes(text)));
        (put.row.body, put.events[0].body) = (bytes(text), bytes(text));
    });
    create.put_if("key", Guard::Absent, text).feed(text)
}

async fn assert_refused(store: &Store, change: Draft, expected: &EngineError) {
    let answer = change.try_send(store).await;
    same("the answer of a `commit` that must be refused", answer.as_ref(), Err(expected));
    assert!(
        !answer.is_err_and(|it| it.may_have_committed()),
        "`commit` marks its refusal as in doubt"
    );
}

async fn identity_and_contents_outlive_their_connection(store: &Store) {
    everything("kept").apply(store).await;
    let (info, contents) = (store.info().await.unwrap(), store.contents().await);
    assert_eq!(&info.namespace, store.namespace());
    assert_eq!((info.format, info.sealed), (FORMAT_VERSION, false));
    assert!(!info.store.is_empty(), "the store has a name");
    store.close().await;
    for again in [store.connect().await, store.named(store.namespace()).await] {
        assert_eq!(again.info().await.unwrap().id, info.id);
        same("what the namespace holds", &again.contents().await, &contents);
    }
}

async fn missing_namespace_is_created_only_when_asked(store: &Store) {
    let name = format!("{}-new", store.namespace());
    for _ in 0..2 {
        let error = store.open(&OpenOptions::existing(&*name)).await.err().expect("it is missing");
        assert_eq!(error.class(), ErrorClass::NotFound, "{error}");
        assert!(error.to_string().contains(&name), "{error}");
    }
    let created = store.named(name).await.connect().await;
    assert_ne!(created.info().await.unwrap().id, store.info().await.unwrap().id);
}

async fn concurrent_openers_create_one_namespace(store: &Store) {
    let name = format!("{}-new", store.namespace());
    let open = async |n: u8| {
        let store = store.named(&*name).await;
        change().put([n], "").apply(&store).await;
        store.info().await.unwrap().id
    };
    let ids = join_all((0..6).map(open)).await;
    assert_eq!(ids, [ids[0]; 6]);
    assert_eq!(store.named(name).await.all_records().await.len(), 6);
}

async fn namespaces_share_nothing(store: &Store) {
    let (other, mine) = (store.fresh().await, everything("mine"));
    let stamp = mine.apply(store).await;
    let before = store.contents().await;
    assert_eq!(other.contents().await, Contents::default());
    assert_eq!((other.execution(id(1)).await, other.record("key").await), (None, None));
    assert_eq!(other.events(id(1)).await, HistorySlice::default());
    assert_eq!(other.count(&[bytes("line")], 10).await.unwrap(), [0]);
    assert_eq!(other.taken(&take(&["line"], 10)).await, []);

    let mut theirs = everything("theirs");
    theirs.0.id = stamp;
    theirs.apply(&other).await;
    let entry = FeedEntry { position: 1, body: bytes("theirs") };
    assert_eq!(other.feed(0, ALL).await.unwrap().entries, [entry]);
    for store in [&other, store] {
        assert_eq!(store.taken(&take(&["line"], 10)).await.len(), 1);
    }
    let delete = change().act(&place("line", 1, 1), stamp, ExecutionAction::Delete);
    delete.record("key", Guard::Any, RecordAction::Delete).apply(&other).await;
    other.trim(1).await.unwrap();
    other.seal(true).await.unwrap();
    change().require("key", Guard::Stamp(stamp)).apply(store).await;
    other.destroy().await.unwrap();
    same("what the namespace holds", &store.contents().await, &before);
}

async fn namespaces_with_similar_names_are_kept_apart(store: &Store) {
    let long = "n".repeat(255 - store.namespace().as_str().len());
    let ends = ["*", "%", "}", "%7D", "}:{a", "a", "A", "a ", "'\";\\\u{e9}", &long[1..], &long];
    let mut stores = Vec::new();
    let mut names =
        HashMap::from([(store.info().await.unwrap().id, store.namespace().as_str().to_owned())]);
    for end in ends {
        let name = format!("{}{end}", store.namespace());
        let named = store.named(&*name).await;
        let info = named.info().await.unwrap();
        same("the name that `info` gives", &info.namespace, named.namespace());
        if let Some(other) = names.insert(info.id, name.clone()) {
            panic!(
                "the namespaces {other:?} and {name:?} have one identity, so the store takes them for one"
            );
        }
        let answer = everything(end).send(&named).await;
        same(
            format_args!("the first commit to {name:?}, beside {:?}", names.values()),
            answer,
            Committed::Applied,
        );
        named.close().await;
        stores.push((named, end));
    }
    store.destroy().await.unwrap();
    for (named, end) in stores {
        let what = format!(
            "{:?}, after namespaces with similar names were destroyed",
            named.namespace().as_str()
        );
        let named =
            named.try_connect().await.unwrap_or_else(|error| panic!("opening {what}: {error}"));
        same(
            format_args!("the record of {what}"),
            named.record("key").await.map(|it| it.value),
            Some(bytes(end)),
        );
        same(
            format_args!("the payload of {what}"),
            named.execution(id(1)).await.and_then(|it| it.payload),
            Some(bytes(end)),
        );
        named.destroy().await.unwrap();
        named.close().await;
    }
}

async fn seal_refuses_commits_on_every_connection(store: &Store) {
    let (other, sealed) = (store.connect().await, StoreInfo::sealed_error(store.namespace()));
    everything("before").apply(&other).await;
    let before = store.contents().await;
    for _ in 0..2 {
        store.seal(true).await.unwrap();
    }
    for store in [store, &other, &store.connect().await] {
        assert!(store.info().await.unwrap().sealed);
        assert_refused(store, change().put("key", "after"), &sealed).await;
        assert_refused(store, change().feed("after"), &sealed).await;
        for (n, act) in acts() {
            assert_refused(store, act.add(change(), n, unknown_stamp()), &sealed).await;
        }
        same("what the namespace holds", &store.contents().await, &before);
    }
    other.seal(false).await.unwrap();
    assert!(!store.info().await.unwrap().sealed);
    change().put("key", "after").apply(store).await;
}

async fn seal_lets_through_resends_and_marked_changes(store: &Store) {
    let (earlier, mut marked) = (everything("before"), change().put("key", "through"));
    earlier.apply(store).await;
    store.seal(true).await.unwrap();
    earlier.apply(store).await;
    marked.try_send(store).await.unwrap_err();
    marked.0.through_seal = true;
    marked.apply(store).await;
    assert_eq!(store.existing_record("key").await.value, "through");
    assert!(store.info().await.unwrap().sealed);
}

/// Runs `stop` amid the commits of three writers, and gives its answer and how many commits applied.
async fn amid_commits<T>(
    store: &Store,
    refusal: EngineError,
    stop: impl Future<Output = T>,
) -> (T, u64) {
    let (applied, stopped) = (Cell::new(0), Cell::new(false));
    // All connect first, since a namespace that `stop` has destroyed opens no more.
    let connections = join_all((0..3).map(|_| store.connect())).await;
    let writer = async |(writer, store): (u8, Store)| {
        loop {
            let late = stopped.get();
            let change = (0..30).fold(change(), |change, n| change.put([writer, n], "value"));
            match change.feed("entry").try_send(&store).await {
                Ok(answer) => assert!(
                    !late && answer == Committed::Applied,
                    "a commit with no guard is answered {answer:?}, where the error `{refusal}` is due"
                ),
                Err(error) => break assert_eq!(error, refusal),
            }
            applied.set(applied.get() + 1);
            tokio::task::yield_now().await;
        }
        store.close().await;
    };
    let stopper = async {
        while applied.get() < 9 {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        let answer = stop.await;
        stopped.set(true);
        answer
    };
    let (answer, _) = join!(stopper, join_all((0..).zip(connections).map(writer)));
    (answer, applied.get())
}

async fn no_commit_lands_after_sealing_returns(store: &Store) {
    let mut total = 0;
    for _ in 0..4 {
        let seal = async {
            store.seal(true).await.unwrap();
            store.feed(0, 1).await.unwrap().newest
        };
        let (at_seal, applied) =
            amid_commits(store, StoreInfo::sealed_error(store.namespace()), seal).await;
        total += applied;
        assert!(
            at_seal == total,
            "the feed had {at_seal} entries just after `seal(true)` returned, but {total} commits, \
             with one entry each, were answered Applied in the end"
        );
        store.seal(false).await.unwrap();
    }
}

async fn destroy_refuses_commits_on_every_connection(store: &Store) {
    let (other, deleted) = (store.connect().await, StoreInfo::deleted(store.namespace()));
    everything("before").apply(&other).await;
    store.seal(true).await.unwrap();
    store.destroy().await.unwrap();
    for store in [store, &other] {
        let mut marked = change().put("key", "after");
        marked.0.through_seal = true;
        assert_refused(store, marked, &deleted).await;
        assert_refused(store, change().feed("after"), &deleted).await;
        for (n, act) in acts() {
            assert_refused(store, act.add(change(), n, unknown_stamp()), &deleted).await;
        }
    }
    let error = store.open(&OpenOptions::existing(store.namespace())).await.err();
    assert_eq!(error.map(|error| error.class()), Some(ErrorClass::NotFound));
}

async fn destroyed_namespace_comes_back_empty_with_a_new_identity(store: &Store) {
    let (old, identity) = (store.connect().await, store.info().await.unwrap().id);
    let first = everything("before");
    first.apply(store).await;
    let many = |change: Draft, n| change.create(&place("many", n, n)).put(n.to_be_bytes(), "");
    (2..2500).fold(change(), many).feed("many").apply(store).await;
    store.trim(1).await.unwrap();
    assert_eq!(store.taken(&take(&["line"], 1)).await.len(), 1);
    store.destroy().await.unwrap();

    let new = store.named(store.namespace()).await;
    assert_ne!(new.info().await.unwrap().id, identity);
    assert_refused(&old, change().put("key", "old"), &StoreInfo::deleted(store.namespace())).await;
    same("the new namespace is empty", new.contents().await, Contents::default());
    assert_eq!(new.events(id(1)).await, HistorySlice::default());
    first.apply(&new).await;
    same("its first position", new.feed(0, ALL).await.unwrap().newest, 1);
    assert_eq!(new.taken(&take(&["line", "many"], 10)).await, [place("line", 1, 1)]);
}

async fn destroy_leaves_nothing_of_racing_commits(store: &Store) {
    let (destroyed, _) =
        amid_commits(store, StoreInfo::deleted(store.namespace()), store.destroy()).await;
    destroyed.unwrap();
    assert_eq!(store.named(store.namespace()).await.contents().await, Contents::default());
}

async fn sealed_namespace_can_be_read_and_trimmed(store: &Store) {
    change().furnish(1, "").feed("entry").apply(store).await;
    store.seal(true).await.unwrap();
    for method in READS {
        assert!(call(store, method).await.unwrap() > 0, "`{method}` finds nothing behind a seal");
    }
    store.trim(1).await.unwrap();
    let trimmed = FeedSlice { entries: Vec::new(), trimmed: 1, newest: 1 };
    assert_eq!(store.feed(0, ALL).await.unwrap(), trimmed);
}

async fn destroyed_namespace_shows_nothing_and_leaves_its_successor_alone(store: &Store) {
    let (other, deleted) = (store.connect().await, StoreInfo::deleted(store.namespace()));
    let first = change().furnish(1, "old").feed("old");
    first.apply(store).await;
    store.seal(true).await.unwrap();
    store.destroy().await.unwrap();
    let assert_gone = async |when: &str, methods: &[&str]| {
        for old in [store, &other] {
            for method in ["info", "seal"] {
                same(
                    format_args!("`{method}` {when}"),
                    call(old, method).await,
                    Err(deleted.clone()),
                );
            }
            same(
                format_args!("`commit` of a change that was once applied, {when}"),
                first.try_send(old).await,
                Err(deleted.clone()),
            );
            for method in methods {
                let answer = call(old, method).await;
                assert!(
                    answer == Ok(0) || answer == Err(deleted.clone()),
                    "`{method}` {when} must find nothing or give `{deleted}`; the number of things found is {answer:?}"
                );
            }
        }
    };
    assert_gone("after `destroy`", &[&READS[..], &["now", "watch", "trim", "destroy"]].concat())
        .await;

    let new = store.named(store.namespace()).await;
    assert!(!new.info().await.unwrap().sealed, "the new namespace has the old one's seal");
    change().create(&place("line", 1, 1)).feed("new").apply(&new).await;
    same("its result", new.existing(id(1)).await.result, None);
    same("its history", new.events(id(1)).await.events, [event(1)]);
    let before = new.contents().await;
    let _ = store.trim(1).await;
    same("the new namespace after `trim(1)` on an old connection", &new.contents().await, &before);
    let _ = store.seal(true).await;
    assert_gone("on an old connection, once the name is used again", &["destroy"]).await;
    assert!(!new.info().await.unwrap().sealed, "an old connection has sealed the new namespace");
    same(
        "the new namespace after `commit`, `seal` and `destroy` on old connections",
        new.contents().await,
        before,
    );
}

async fn closed_connection_refuses_every_call(store: &Store) {
    store.needs(Extra::Closing);
    let closed = store.connect().await;
    closed.close().await;
    closed.close().await;
    for method in READS.iter().chain(&["commit", "trim", "watch", "now", "info", "seal", "destroy"])
    {
        same(method, call(&closed, method).await.map_err(|it| it.class()), Err(ErrorClass::Closed));
    }
    everything("open").apply(store).await;
}
