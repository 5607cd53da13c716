//! Making executions.

use super::{
    debounce::{self, Joined},
    holders,
};
use crate::{
    format::{self, Body, Execution, FOLLOWS, KeyHolder, Policy, REPEATS, topics},
    input::{self, settings},
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Kind, LeaseEpoch, Result, Span, State, Timestamp,
    backend::Wake,
    contracts::{EnqueueArgs, EnqueueOutcome, Options, Transition},
    make,
};
use std::sync::Arc;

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
    if tx.may_be_resent()
        && let Some(made) = tx.peek_execution(*id)?.remains()
    {
        return Ok(created(*id, made.state));
    }
    add(tx, *id, args)
}

/// Names the enqueues that must land in the order in which they were made: those under one debounce key, and those of
/// one limit key in a lane that may take turns.
pub fn order(
    EnqueueArgs { kind, options, .. }: &EnqueueArgs,
    turn_takers: Wake,
) -> Option<ExecutionId> {
    let lane = || options.lane.clone().unwrap_or_default();
    let name = match &options.debounce {
        Some(debounce) => format::encode(&(kind, debounce)),
        None if turn_takers != Wake::NONE && turn_takers.intersects(topics::lane(&lane())) => {
            format::encode(&(lane(), &options.limit_key))
        }
        None => return None,
    };
    Some(ExecutionId::from_bytes(format::digest(&name)))
}

fn created(id: ExecutionId, state: State) -> EnqueueOutcome {
    make!(EnqueueOutcome {
        id,
        created: true,
        payload_differs: false,
        repeats: 0,
        state: Some(state)
    })
}

/// The same for arguments that have been checked.
pub(crate) fn add(tx: &mut Txn, id: ExecutionId, args: &EnqueueArgs) -> Step<EnqueueOutcome> {
    let EnqueueArgs { kind, options, payload, .. } = args;
    let mut execution = draft(tx, id, kind, options, payload);
    if options.key.is_some() || options.unique.is_some() {
        let digest = format::digest(payload);
        if let Some(KeyHolder { id, payload, .. }) =
            holders::take(tx, &mut execution, digest, args)?
        {
            let state = timers::glance(tx, id)?.map(|holder| holder.state);
            let payload_differs = payload != digest;
            return Ok(make!(EnqueueOutcome {
                id,
                created: false,
                payload_differs,
                repeats: 0,
                state
            }));
        }
    }
    tx.adds_work();
    let joined = debounce::join(tx, &execution, payload)?;
    if let Joined::Replaced(waiting) = joined {
        options
            .key
            .iter()
            .for_each(|key| holders::lend_key(tx, kind, key, waiting.id, format::digest(payload)));
        let (id, state, repeats) =
            (waiting.id, Some(waiting.state), waiting.get(REPEATS).unwrap_or(0));
        return Ok(make!(EnqueueOutcome {
            id,
            created: false,
            payload_differs: false,
            repeats,
            state
        }));
    } else if execution.get(FOLLOWS).is_some() || matches!(joined, Joined::Behind) {
        block(tx, execution, None, payload);
        return Ok(created(id, State::Blocked));
    }
    start(tx, execution, payload).map(|state| created(id, state))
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
pub(crate) fn start(tx: &mut Txn, mut execution: Execution, payload: &Bytes) -> Step<State> {
    let cause = Cause::at(execution.created_at);
    transition::queue(tx, &mut execution, Transition::Enqueued, cause)?;
    let state = execution.state;
    transition::create(tx, execution, payload.clone());
    Ok(state)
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
