//! Debouncing. A key has at most one execution that has started, and one that waits to. A repeat changes that one in
//! place, so whoever awaits it gets the result of the last payload, and repeats leave nothing behind.

use crate::{
    format::{DEBOUNCE, Execution, MAX_DELAY, Policy, REPEATS, is_keyless, keys},
    lifecycle::{Cause, timers, transition},
    txn::{Errand, Step, Txn},
};
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, State, backend::RecordKey, contracts::Transition};
use std::sync::Arc;

/// Where a debounced draft goes.
pub(super) enum Joined {
    /// Nothing is under way, so it is made as any other.
    First,
    /// It is made, and waits for a run to end.
    Behind,
    /// It has taken the place of the payload of this execution.
    Replaced(Box<Execution>),
}

fn key_of(execution: &Execution) -> Option<RecordKey> {
    let name = execution.policy().tail.get(DEBOUNCE)?;
    Some(keys::debounce(&execution.kind, &execution.lane, &name))
}

fn stored(tx: &mut Txn, key: &RecordKey) -> Step<Vec<ExecutionId>> {
    Ok(tx.get(key)?.unwrap_or_default())
}

/// The unfinished executions under a key, of which the first is let go. Every ending leads to a write of the key's
/// record, so its guard vouches for them.
fn unfinished(tx: &mut Txn, key: &RecordKey) -> Step<Vec<Execution>> {
    let ids = stored(tx, key)?;
    let found = tx.each(ids, timers::glance)?.into_iter().flatten();
    let mut live = Vec::from_iter(found.filter(|it| !it.state.is_terminal()));
    if let Some(first) = live.first_mut().filter(|first| first.state == State::Blocked) {
        *first = timers::current(tx, first.id)?;
        transition::unblock(tx, first, tx.now)?;
        transition::save(tx, first.clone())?;
    }
    Ok(live)
}

fn store(tx: &mut Txn, key: RecordKey, ids: Vec<ExecutionId>) {
    if ids.is_empty() { tx.delete(key) } else { tx.put(key, &ids) }
}

/// Puts a draft under its debounce key, if it has one.
pub(super) fn join(tx: &mut Txn, draft: &Execution, payload: &Bytes) -> Step<Joined> {
    let Some(key) = key_of(draft) else { return Ok(Joined::First) };
    let live = unfinished(tx, &key)?;
    if let Some(waiting) = live.last().filter(|last| last.attempt == 0) {
        let waiting = timers::current(tx, waiting.id)?;
        return replace(tx, waiting, draft, payload).map(|it| Joined::Replaced(Box::new(it)));
    }
    store(tx, key, live.iter().chain([draft]).map(|it| it.id).collect());
    Ok(if live.is_empty() { Joined::First } else { Joined::Behind })
}

fn replace(
    tx: &mut Txn,
    mut waiting: Execution,
    draft: &Execution,
    payload: &Bytes,
) -> Step<Execution> {
    let (cause, old) = (Cause::at(tx.now), waiting.policy().clone());
    let limit_key =
        draft.policy().limit_key.clone().or(old.limit_key.clone().filter(|key| is_keyless(key)));
    // Its first idempotency key goes when it does.
    let tail = draft.policy().tail_over(&old);
    let policy = Policy { key: old.key.clone(), limit_key, tail, ..draft.policy().clone() };
    let latest = policy.tail.get(MAX_DELAY).map(|most| waiting.created_at + most);
    let due_at = latest.map_or(draft.due_at, |latest| latest.min(draft.due_at));
    let keeps_place = due_at <= tx.now
        && waiting.priority == draft.priority
        && (&old.limit_key, &old.budget, &old.require, old.weight)
            == (&policy.limit_key, &policy.budget, &policy.require, policy.weight);
    let is_due = matches!(waiting.state, State::Ready | State::Throttled);
    if is_due && !keeps_place {
        // It leaves its gate under the options with which it came.
        transition::advance(tx, &mut waiting, Transition::Debounced, State::Scheduled, cause);
        transition::save(tx, waiting.clone())?;
    }
    transition::tag_entries(&waiting).for_each(|key| tx.delete(key));
    (waiting.body.policy, waiting.body.deadline) = (Some(Arc::new(policy)), draft.body.deadline);
    transition::tag_entries(&waiting).for_each(|key| tx.put(key, &()));
    if !(is_due && keeps_place) {
        (waiting.due_at, waiting.priority) = (due_at, draft.priority);
    }
    if waiting.state == State::Scheduled && due_at <= tx.now {
        transition::queue(tx, &mut waiting, Transition::Due, cause)?;
    }
    tx.put(keys::of(waiting.id.as_bytes(), keys::PAYLOAD, &[]), payload);
    waiting.set(REPEATS, Some(waiting.get(REPEATS).unwrap_or(0).saturating_add(1)));
    (waiting.extra_mut().has_records, waiting.updated_at) = (true, tx.now);
    transition::save(tx, waiting.clone())?;
    Ok(waiting)
}

/// Lets the execution go that waited behind one which has ended.
pub(crate) fn fold(tx: &mut Txn, key: &RecordKey, errand: &Errand) -> Step {
    let (notes, live) = (errand.notes::<u8>(tx), unfinished(tx, key));
    let (_, live) = (notes?, live?);
    let mut ids = Vec::from_iter(live.iter().map(|it| it.id).chain(stored(tx, key)?.pop()));
    ids.dedup();
    store(tx, key.clone(), ids);
    Ok(())
}

/// Takes an execution that is being removed off its key.
pub(crate) fn forget(tx: &mut Txn, execution: &Execution) -> Step {
    let Some(key) = key_of(execution) else { return Ok(()) };
    let mut ids = stored(tx, &key)?;
    if ids.contains(&execution.id) {
        ids.retain(|id| *id != execution.id);
        store(tx, key, ids);
    }
    Ok(())
}

/// Whether a later payload has come under its key, which a replay would undo.
pub(crate) fn is_outdated(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    let Some(key) = key_of(execution) else { return Ok(false) };
    Ok(stored(tx, &key)?.pop() != Some(execution.id))
}

/// Gives a terminal execution its debounce key back, if it has the key's last payload and no run is under way.
pub(super) fn retake(tx: &mut Txn, execution: &mut Execution) -> Step {
    let Some(key) = key_of(execution) else { return Ok(()) };
    let refusal = |why: String| format!("execution {} cannot be replayed: {why}", execution.id);
    if is_outdated(tx, execution)? {
        let why = "a later payload has come under its debounce key";
        return Err(match stored(tx, &key)?.pop() {
            Some(last) => {
                EngineError::conflict(last, refusal(format!("{why}; execution {last} has that")))
            }
            None => EngineError::state(refusal(format!("{why}; enqueue it anew"))),
        }
        .into());
    } else if let Some(Execution { id: holder, .. }) = unfinished(tx, &key)?.pop() {
        let why = format!(
            "its debounce key is held by execution {holder}; let that finish, or cancel it"
        );
        return Err(EngineError::conflict(holder, refusal(why)).into());
    }
    store(tx, key, vec![execution.id]);
    execution.body.extra.iter_mut().for_each(|extra| extra.unjoined = false);
    Ok(())
}

/// Says what a debounced execution that has not started waits for, beside its time.
pub(crate) fn explain(tx: &mut Txn, execution: &Execution) -> Step<Option<String>> {
    let policy = execution.policy();
    let Some(name) = policy.tail.get(DEBOUNCE).filter(|_| execution.attempt == 0) else {
        return Ok(None);
    };
    let ids: Vec<ExecutionId> =
        tx.peek(&keys::debounce(&execution.kind, &execution.lane, &name))?.unwrap_or_default();
    Ok(Some(
        match (ids.first().filter(|first| **first != execution.id), policy.tail.get(MAX_DELAY)) {
            (Some(first), _) => {
                format!("it is debounced as {name:?}, and runs once execution {first} has ended")
            }
            (None, Some(most)) => format!(
                "it is debounced as {name:?}, so a repeat puts it off, until {} at the latest",
                execution.created_at + most
            ),
            (None, None) => format!("it is debounced as {name:?}, so a repeat puts it off"),
        },
    ))
}
