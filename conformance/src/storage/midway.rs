//! What others see while a store is part way through a long piece of work.

use super::{acts::key, kit::*};
use ff_core::Result;
use futures_util::{future::join_all, join};
use std::{cell::Cell, future::poll_fn, pin::pin, task::Poll};

pub(super) fn checks() -> Vec<Check> {
    checks![no_read_sees_a_part_of_a_large_commit, commits_fail_once_destroy_has_removed_anything]
}

/// More executions, and more records, than a store is likely to write with one statement.
const MANY: u32 = 2500;

const LOOKS: [&str; 5] = ["load", "count", "first history", "last history", "feed"];

/// A cheap read, from one snapshot, of what [`fill`] makes.
async fn look(store: &Store, name: &str) -> Result<String> {
    let history = |n| [HistoryRange { id: id(n), after: 0, limit: 0 }];
    Ok(match name {
        "load" => {
            let numbers = [0, MANY / 2, MANY - 1];
            let (executions, records) = (numbers.map(id).into(), numbers.map(key).into());
            let found = store.load(&Load { executions, blobs: true, records }).await?;
            let executions = found.executions.into_iter().flatten();
            let executions = Vec::from_iter(executions.map(|it| (it.payload, it.result)));
            let records = Vec::from_iter(found.records.into_iter().flatten().map(|it| it.value));
            format!("of {numbers:?}, the executions {executions:?} and the records {records:?}")
        }
        "count" => format!("{:?}", store.count(&[bytes("line")], u64::MAX).await?),
        "first history" => format!("{:?}", store.history(&history(0)).await?),
        "last history" => format!("{:?}", store.history(&history(MANY - 1)).await?),
        "feed" => format!("{:?}", store.feed(0, 1).await?),
        _ => unreachable!("{name} is no look"),
    })
}

async fn all_looks(store: &Store) -> Vec<Result<String>> {
    join_all(LOOKS.map(|name| look(store, name))).await
}

fn fill() -> Draft {
    (0..MANY).fold(change(), |change, n| change.furnish(n, "old")).feed("filled")
}

/// Lets the rest of the task take many steps before each step of `work`, so that what lies between two of those
/// is seen however busy the machine is. It never waits for the others, who may need a lock that `work` has.
async fn held_back(work: impl Future) {
    let (mut work, mut turns) = (pin!(work), 0_u32);
    let step = poll_fn(|context| {
        turns += 1;
        if turns.is_multiple_of(16) {
            return work.as_mut().poll(context);
        }
        context.waker().wake_by_ref();
        Poll::Pending
    });
    step.await;
}

/// Repeats each look beside `work`, and runs `then` the moment that its answer changes. Gives the name and the
/// new answer of each look that changed, with what `then` gave.
async fn at_first_sight<T>(
    reader: &Store,
    work: impl Future,
    then: impl AsyncFn() -> T,
) -> Vec<(&'static str, Result<String>, T)> {
    let (before, is_done) = (all_looks(reader).await, Cell::new(false));
    let watch = async |(name, before): (&'static str, Result<String>)| loop {
        let (was_done, seen) = (is_done.get(), look(reader, name).await);
        if seen != before {
            return Some((name, seen, then().await));
        } else if was_done {
            return None;
        }
        tokio::task::yield_now().await;
    };
    let work = async {
        held_back(work).await;
        is_done.set(true);
    };
    let (sights, ()) = join!(join_all(LOOKS.into_iter().zip(before).map(watch)), work);
    sights.into_iter().flatten().collect()
}

/// Creates, updates and deletes it all.
fn life_cycle() -> [(&'static str, Draft); 3] {
    let (create, mut update, mut delete) = (fill(), change().feed(""), change().feed(""));
    for n in 0..MANY {
        let (at, moved) = (place("line", n, n), place("moved", n, n));
        update = update.put(key(n), "new").update(&at, create.0.id, |put| {
            (put.place, put.result) = (moved.clone(), Blob::Set(bytes("new")));
            put.events = vec![event(21)];
        });
        delete = delete.act(&moved, update.0.id, ExecutionAction::Delete);
        delete = delete.record(key(n), Guard::Any, RecordAction::Delete);
    }
    [("creates", create), ("updates", update), ("deletes", delete)]
}

async fn no_read_sees_a_part_of_a_large_commit(store: &Store) {
    let reader = store.connect().await;
    // On a busy machine a store's pause can be over before anyone else has had a turn.
    for (verb, change) in (0..3).flat_map(|_| life_cycle()) {
        let sights =
            at_first_sight(&reader, change.apply(store), async || all_looks(&reader).await).await;
        let commit = format!("a commit that {verb} {MANY} executions and records");
        assert!(!sights.is_empty(), "no read shows {commit}");
        for (index, (name, after)) in LOOKS.into_iter().zip(all_looks(store).await).enumerate() {
            let after = Ok(after.unwrap());
            for (first, seen, next) in &sights {
                if *first == name {
                    same(format_args!("`{name}`, when it first shows {commit}"), seen, &after);
                }
                let what = format_args!("`{name}`, once `{first}` has shown {commit}");
                same(what, &next[index], &after);
            }
        }
    }
}

async fn commits_fail_once_destroy_has_removed_anything(store: &Store) {
    fill().apply(store).await;
    let (other, deleted) = (store.connect().await, StoreInfo::deleted(store.namespace()));
    let destroy = async { store.destroy().await.unwrap() };
    let commit = async || change().put("late", "").try_send(&other).await;
    let sights = at_first_sight(&other, destroy, commit).await;
    assert!(!sights.is_empty(), "no read shows that the namespace was destroyed");
    for (name, seen, answer) in sights {
        let what = format_args!("a commit beside `destroy`, once `{name}` has changed to {seen:?}");
        same(what, answer, Err(deleted.clone()));
    }
}
