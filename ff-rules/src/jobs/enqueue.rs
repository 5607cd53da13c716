//! Making executions, and the keys that keep them from being made twice.

use crate::{
    format::{self, Body, Chore, Execution, Found, KeyHolder, Policy, keys},
    input::{self, settings},
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Kind, LeaseEpoch, Result, Span, State, Timestamp,
    backend::RecordKey,
    contracts::{EnqueueArgs, EnqueueOutcome, Options, Transition},
    make,
};
use std::sync::Arc;

/// How long an idempotency key lasts even if its execution does not.
const KEY_LIFE: Span = Span::from_days(1);

/// Refuses an enqueue that is past a limit or contradicts itself.
pub fn check_enqueue(args: &EnqueueArgs, max_payload: usize, now: Timestamp) -> Result<()> {
    args.kind.check()?;
    input::bytes_within("payload", &args.payload, max_payload)?;
    input::check_options(&args.options, now)
}

pub(crate) fn check(tx: &mut Txn, args: &EnqueueArgs) -> Step {
    Ok(check_enqueue(args, settings::max_payload(tx, &args.payload.len())?, tx.now)?)
}

/// Adds an execution under an id that the engine made for this call, or finds the holder of its key.
pub fn enqueue(tx: &mut Txn, (id, args): &(ExecutionId, EnqueueArgs)) -> Step<EnqueueOutcome> {
    check(tx, args)?;
    if tx.may_be_resent() && !matches!(tx.peek_execution(*id)?, Found::Absent) {
        return Ok(make!(EnqueueOutcome { id: *id, created: true, payload_differs: false }));
    }
    add(tx, *id, args)
}

/// The same for arguments that have been checked.
pub(crate) fn add(
    tx: &mut Txn,
    id: ExecutionId,
    EnqueueArgs { kind, options, payload, .. }: &EnqueueArgs,
) -> Step<EnqueueOutcome> {
    let key = options.key.as_ref().map(|key| keys::idempotency(kind, key));
    let unique = options.unique.as_ref().map(|unique| keys::unique(kind, unique));
    if key.is_some() || unique.is_some() {
        let digest = format::digest(payload);
        let by_key = key.as_ref().map(|key| key_holder(tx, key)).transpose();
        let by_unique = unique.as_ref().map(|unique| unique_holder(tx, unique)).transpose();
        if let Some(holder) = by_key?.flatten().or(by_unique?.flatten()) {
            return Ok(make!(EnqueueOutcome {
                id: holder.id,
                created: false,
                payload_differs: holder.payload != digest,
            }));
        }
        for key in key.into_iter().chain(unique) {
            tx.put(key, &KeyHolder { id, payload: digest, until: None });
        }
    }
    tx.adds_work();
    let execution = draft(tx, id, kind, options, payload);
    start(tx, execution, payload)?;
    Ok(make!(EnqueueOutcome { id, created: true, payload_differs: false }))
}

/// A new execution that has no state or history yet.
pub(crate) fn draft(
    tx: &Txn,
    id: ExecutionId,
    kind: &Kind,
    options: &Options,
    payload: &[u8],
) -> Execution {
    // The id's own time, so that ids and due times rise together however the calls are batched.
    let at = id.timestamp().min(tx.now);
    let mut execution = Execution {
        id,
        state: State::Blocked,
        lane: options.lane.clone().unwrap_or_default(),
        kind: kind.clone(),
        priority: options.priority.unwrap_or(0),
        attempt: 0,
        epoch: LeaseEpoch::default(),
        worker: None,
        created_at: at,
        due_at: options.at.unwrap_or(at + options.delay.unwrap_or_default()),
        updated_at: at,
        body: Body {
            deadline: options.expires.map(|expires| at + expires),
            payload_sum: crc32fast::hash(payload),
            ..Body::default()
        },
    };
    let policy = Policy::stamp(options);
    if policy != *execution.policy() {
        execution.body.policy = Some(Arc::new(policy));
    }
    execution
}

/// Stores a draft that waits for nothing but its due time.
pub(crate) fn start(tx: &mut Txn, mut execution: Execution, payload: &Bytes) -> Step {
    let cause = Cause::at(execution.created_at);
    transition::queue(tx, &mut execution, Transition::Enqueued, cause)?;
    transition::create(tx, execution, payload.clone());
    Ok(())
}

/// Stores a draft as `blocked`. Its `delay` counts from when it is unblocked.
pub(crate) fn block(tx: &mut Txn, mut execution: Execution, delay: Option<Span>, payload: &Bytes) {
    if delay.is_some() {
        execution.body.policy =
            Some(Arc::new(Policy { join_delay: delay, ..execution.policy().clone() }));
    }
    execution.extra_mut().unjoined = true;
    let cause = Cause::at(execution.created_at);
    transition::advance(tx, &mut execution, Transition::Enqueued, State::Blocked, cause);
    transition::create(tx, execution, payload.clone());
}

/// Lets a blocked execution go.
pub(crate) fn unblock(tx: &mut Txn, execution: &mut Execution) -> Step {
    execution.extra_mut().unjoined = false;
    execution.due_at =
        execution.due_at.max(tx.now + execution.policy().join_delay.unwrap_or_default());
    transition::queue(tx, execution, Transition::Unblocked, Cause::at(tx.now))
}

fn key_holder(tx: &mut Txn, key: &RecordKey) -> Step<Option<KeyHolder>> {
    let now = tx.now;
    Ok(tx.get::<KeyHolder>(key)?.filter(|holder| holder.until.is_none_or(|until| now < until)))
}

fn unique_holder(tx: &mut Txn, key: &RecordKey) -> Step<Option<KeyHolder>> {
    let Some(holder) = tx.get::<KeyHolder>(key)? else { return Ok(None) };
    let holds = match tx.execution(holder.id)? {
        Found::Whole(stored) => !timers::settle(tx, stored)?.state.is_terminal(),
        Found::Damaged(_) => true,
        Found::Absent => false,
    };
    Ok(holds.then_some(holder))
}

/// Gives a terminal execution its unique key back, unless that has a new holder.
pub(crate) fn retake_unique(tx: &mut Txn, execution: &Execution) -> Step {
    let Some(unique) = &execution.policy().unique else { return Ok(()) };
    let key = keys::unique(&execution.kind, unique);
    if let Some(KeyHolder { id: holder, .. }) = unique_holder(tx, &key)? {
        let message = format!(
            "execution {} cannot be replayed: its unique key {unique:?} is held by execution {holder}; \
             let that finish, or cancel it",
            execution.id
        );
        return Err(EngineError::conflict(holder, message).into());
    }
    let payload = tx.blobs(execution.id)?.0.unwrap_or_default();
    tx.put(key, &KeyHolder { id: execution.id, payload: format::digest(&payload), until: None });
    Ok(())
}

/// Lets the idempotency key of an execution that is being removed last out its day.
pub(crate) fn orphan_key(tx: &mut Txn, execution: &Execution) -> Step {
    let Some(name) = &execution.policy().key else { return Ok(()) };
    let (key, until) = (keys::idempotency(&execution.kind, name), execution.created_at + KEY_LIFE);
    match tx.get::<KeyHolder>(&key)?.filter(|holder| holder.id == execution.id) {
        None => {}
        Some(_) if until <= tx.now => tx.delete(key),
        Some(holder) => {
            tx.put(key, &KeyHolder { until: Some(until), ..holder });
            tx.put(keys::timer(until, &Chore::LapseKey(execution.kind.clone(), name.clone())), &());
        }
    }
    Ok(())
}

pub(crate) fn lapse_key(tx: &mut Txn, kind: &Kind, name: &str) -> Step {
    let key = keys::idempotency(kind, name);
    if key_holder(tx, &key)?.is_none() {
        tx.delete(key);
    }
    Ok(())
}
