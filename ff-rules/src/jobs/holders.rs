//! The keys that keep a job from being made twice, and who holds them.

use super::lease;
use crate::{
    format::{
        self, Chore, Execution, FOLLOWS, Found, KEYLESS, Kept, KeyHolder, SUCCESSOR, Seat, keys,
        partition_of,
    },
    lifecycle::{keeping, timers, transition},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, Handle, Kind, LeaseLostReason, Span, State, Timestamp,
    backend::RecordKey, contracts::EnqueueArgs,
};

/// How long an idempotency key lasts even if its execution does not.
pub(crate) const KEY_LIFE: Span = Span::from_days(1);

/// Gives a draft its keys, or finds the execution that answers for it.
pub(super) fn take(
    tx: &mut Txn,
    draft: &mut Execution,
    payload: [u8; 16],
    EnqueueArgs { kind, options, within, .. }: &EnqueueArgs,
) -> Step<Option<KeyHolder>> {
    let own = KeyHolder { id: draft.id, payload, until: None };
    let key = options.key.as_ref().map(|key| keys::idempotency(kind, key));
    let unique = options.unique.as_ref().map(|unique| keys::unique(kind, unique));
    let by_key = key.as_ref().map(|key| key_holder(tx, key)).transpose();
    unique.iter().try_for_each(|unique| tx.want(unique))?;
    if let Some(holder) = by_key?.flatten() {
        return Ok(Some(holder));
    }
    let holder = match (unique, predecessor(tx, draft, within.as_ref())?) {
        (None, _) => None,
        (_, Some(earlier)) if earlier.get(SUCCESSOR).is_some() => earlier.get(SUCCESSOR),
        (_, Some(mut earlier)) => {
            draft.set(FOLLOWS, Some((earlier.id, first_of_chain(&earlier))));
            draft.set(KEYLESS, Some(()));
            earlier.set(SUCCESSOR, Some(own));
            transition::save(tx, earlier)?;
            None
        }
        (Some(unique), None) => {
            let holder = unique_holder(tx, &unique)?.map(|(holder, _)| holder);
            if holder.is_none() {
                tx.put(unique, &own);
            }
            holder
        }
    };
    match (&options.key, holder) {
        (None, _) => {}
        (Some(name), None) => tx.put(keys::idempotency(kind, name), &own),
        (Some(name), Some(holder)) => lend_key(tx, kind, name, holder.id, holder.payload),
    }
    Ok(holder)
}

/// Has an idempotency key lead to an execution that does not know of it. It must then lapse by itself.
pub(super) fn lend_key(tx: &mut Txn, kind: &Kind, name: &str, id: ExecutionId, payload: [u8; 16]) {
    keep_until(tx, kind, name, KeyHolder { id, payload, until: None }, tx.now + KEY_LIFE);
}

/// The execution that a draft is the successor of: one with the same unique key, whose run enqueues it.
fn predecessor(
    tx: &mut Txn,
    draft: &Execution,
    within: Option<&Handle>,
) -> Step<Option<Execution>> {
    let unique = &draft.policy().unique;
    let Seat { index, count } = tx.env.seat;
    let is_here = |it: &&Handle| {
        it.store() == tx.env.store && partition_of(it.execution().as_bytes(), count) == index
    };
    let Some(handle) = within.filter(is_here).filter(|_| unique.is_some()) else {
        return Ok(None);
    };
    let found = tx.peek_execution(handle.execution())?;
    if matches!(found, Found::Absent) {
        // Its lease is long lost, and its chain may have been cancelled or have gone on without it.
        return Err(EngineError::lease_lost(handle.execution(), LeaseLostReason::Superseded).into());
    } else if found
        .as_stored()
        .is_none_or(|it| it.kind != draft.kind || it.policy().unique != *unique)
    {
        return Ok(None);
    }
    let earlier = timers::current(tx, handle.execution())?;
    match lease::lost(&earlier, handle) {
        _ if earlier.get(SUCCESSOR).is_some() => Ok(Some(earlier)),
        None => Ok(Some(earlier)),
        // It has completed in its own transaction, and left the key free.
        Some(LeaseLostReason::Released) if earlier.state == State::Completed => Ok(None),
        Some(reason) => Err(EngineError::lease_lost(earlier.id, reason).into()),
    }
}

/// The execution that has a name as its unique key, or else as its idempotency key.
pub(crate) fn find(tx: &mut Txn, kind: &Kind, name: &str) -> Step<Option<ExecutionId>> {
    let (unique, by_key) = (
        unique_holder(tx, &keys::unique(kind, name)),
        key_holder(tx, &keys::idempotency(kind, name)),
    );
    Ok(unique?.map(|(holder, _)| holder).or(by_key?).map(|holder| holder.id))
}

fn first_of_chain(execution: &Execution) -> ExecutionId {
    execution.get(FOLLOWS).map_or(execution.id, |(_, first)| first)
}

fn key_holder(tx: &mut Txn, key: &RecordKey) -> Step<Option<KeyHolder>> {
    let Some(holder) = tx.get::<KeyHolder>(key)? else { return Ok(None) };
    let found = tx.peek_execution(holder.id)?;
    let holds = match (found.as_stored(), holder.until) {
        (_, Some(until)) if tx.now < until => true,
        (Some(it), _) if it.created_at + KEY_LIFE <= tx.now => {
            !Kept::has_lost_key(it.kept(), tx)?
                || it.extra().has_children && keeping::is_held(tx, it.id.as_bytes())?
        }
        (_, until) => until.is_none() || !matches!(found, Found::Absent),
    };
    Ok(holds.then_some(holder))
}

/// The holder of a unique key, and the first job of its chain.
fn unique_holder(tx: &mut Txn, key: &RecordKey) -> Step<Option<(KeyHolder, ExecutionId)>> {
    let Some(holder) = tx.get::<KeyHolder>(key)? else { return Ok(None) };
    let execution = match tx.execution(holder.id)? {
        Found::Whole(stored) => timers::settle(tx, stored)?,
        Found::Damaged(_) => return Ok(Some((holder, holder.id))),
        Found::Absent => return Ok(None),
    };
    if !execution.state.is_terminal() {
        return Ok(Some((holder, first_of_chain(&execution))));
    }
    // A timer may have ended it just now, and passed the key on.
    let is_passed_on = tx.get::<KeyHolder>(key)?.is_some_and(|next| next.id != holder.id);
    if is_passed_on { unique_holder(tx, key) } else { Ok(None) }
}

/// Gives a terminal execution its unique key back. If a later job of its chain has that, it runs without.
pub(super) fn retake_unique(tx: &mut Txn, execution: &mut Execution, afresh: bool) -> Step {
    let Some(unique) = execution.policy().unique.clone() else { return Ok(()) };
    let (key, id) = (keys::unique(&execution.kind, &unique), execution.id);
    match unique_holder(tx, &key)? {
        Some((_, first))
            if first == first_of_chain(execution) && execution.get(SUCCESSOR).is_some() =>
        {
            execution.set(KEYLESS, Some(()));
        }
        Some((KeyHolder { id: holder, .. }, _)) => {
            let message = format!(
                "execution {id} cannot be replayed: its unique key {unique:?} is held by execution {holder}; \
                 let that finish, or cancel it"
            );
            return Err(EngineError::conflict(holder, message).into());
        }
        None => {
            let payload = format::digest(&tx.blobs(id)?.0.unwrap_or_default());
            tx.put(key, &KeyHolder { id, payload, until: None });
            execution.set(KEYLESS, None);
            execution.set(SUCCESSOR, execution.get(SUCCESSOR).filter(|_| !afresh));
            execution.body.extra.iter_mut().for_each(|extra| extra.unjoined = false);
        }
    }
    Ok(())
}

fn keep_until(tx: &mut Txn, kind: &Kind, name: &str, holder: KeyHolder, until: Timestamp) {
    tx.put(keys::idempotency(kind, name), &KeyHolder { until: Some(until), ..holder });
    tx.put(keys::timer(until, &Chore::LapseKey(kind.clone(), name.into())), &());
}

/// Lets the idempotency key of an execution that is being removed last out its day.
pub(crate) fn orphan_key(tx: &mut Txn, execution: &Execution) -> Step {
    let Some(name) = &execution.policy().key else { return Ok(()) };
    let (key, until) = (keys::idempotency(&execution.kind, name), execution.created_at + KEY_LIFE);
    match tx.get::<KeyHolder>(&key)?.filter(|holder| holder.id == execution.id) {
        None => {}
        Some(_) if until <= tx.now => tx.delete(key),
        Some(holder) => keep_until(tx, &execution.kind, name, holder, until),
    }
    Ok(())
}

/// Removes a key that has lapsed. One whose execution is still there is looked at again a day later.
pub(crate) fn lapse_key(tx: &mut Txn, kind: &Kind, name: &str) -> Step {
    let key = keys::idempotency(kind, name);
    match key_holder(tx, &key)? {
        None => tx.delete(key),
        Some(holder) if holder.until.is_some_and(|until| until <= tx.now) => {
            tx.put(
                keys::timer(tx.now + KEY_LIFE, &Chore::LapseKey(kind.clone(), name.into())),
                &(),
            );
        }
        Some(_) => {}
    }
    Ok(())
}
