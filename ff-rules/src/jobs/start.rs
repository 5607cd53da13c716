//! Starting a run, by a claim or through a grant: the permits that it needs, and its lease.

use super::{ahead::AHEAD, claimer::Claimer};
use crate::{
    admission::{budgets, gates, lanes::Lanes, overweight},
    format::{Execution, LAST_SPAN, Lease, Parked, TRACEPARENT, TRACESTATE},
    input::releases,
    lifecycle::{Cause, feed, transition, turns},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{Handle, HandleKind, State, contracts::*, make};

/// Whether an execution may start now.
pub(crate) enum Start {
    /// Yes, and it holds its permits.
    Go,
    LaneClosed,
    Wait(Parked),
    /// It is too heavy for a rate, and has been scheduled anew.
    PutOff,
    /// It was at its reclaim cap, and has failed.
    Capped,
}

pub(crate) fn try_start(
    tx: &mut Txn,
    lanes: &mut Lanes,
    execution: &mut Execution,
    cap: u32,
) -> Step<Start> {
    if let Some(cause) = overweight::explain(tx, execution)? {
        let each_key = lanes.limit_for(tx, execution)?;
        if !gates::keep_turn(tx, execution, each_key.as_ref())? {
            return Ok(Start::Wait(Parked::OrderedKey));
        }
        execution.due_at = overweight::next_look(execution, tx.now);
        execution.set_pass(None);
        transition::queue(tx, execution, Transition::Throttled, Cause::at(tx.now).because(&cause))?;
        return Ok(Start::PutOff);
    }
    if !lanes.has_room(tx, execution)? {
        return Ok(Start::LaneClosed);
    }
    let reclaims = execution.body.reclaims;
    if execution.body.next_run == Some(HandleKind::Reclaimed) && reclaims >= cap {
        let error = format!(
            "reclaim_cap_exceeded: its lease was lost again after {reclaims} reclaims, and the cap is {cap}"
        );
        let cause = Cause::at(tx.now);
        transition::finish(
            tx,
            execution,
            State::Failed,
            Some(EndReason::ReclaimCapExceeded),
            cause.because(&error),
        )?;
        feed::emit(tx, EventType::Lease, EventAction::ReclaimCapExceeded, execution, cause);
        return Ok(Start::Capped);
    }
    // It was enqueued by an engine that had not heard that its lane takes turns.
    if execution.policy().limit_key.is_none()
        && execution.state == State::Ready
        && lanes.takes_turns(&execution.lane)
    {
        releases::announce_turns(tx, &execution.lane)?;
        turns::count_as_keyless(execution);
        return Ok(Start::Wait(Parked::Key));
    }
    let each_key = lanes.limit_for(tx, execution)?;
    if budgets::stops(tx, execution)? {
        let is_next = gates::keep_turn(tx, execution, each_key.as_ref())?;
        return Ok(Start::Wait(if is_next { Parked::Budget } else { Parked::OrderedKey }));
    }
    if let Some(parked) = gates::acquire(tx, execution, each_key.as_ref())? {
        return Ok(Start::Wait(parked));
    }
    lanes.acquire(tx.now, execution);
    Ok(Start::Go)
}

/// Gives an execution that may start a new lease.
pub(crate) fn lease(
    tx: &mut Txn,
    execution: &mut Execution,
    Claimer { worker, lease: ttl, instance, .. }: &Claimer,
    payload: Bytes,
    is_ahead: bool,
) -> Claim {
    let kind = execution.body.next_run.take().unwrap_or(HandleKind::Fresh);
    let (transition, action) = match kind {
        HandleKind::Resumed => (Transition::Resumed, EventAction::Acquired),
        HandleKind::Reclaimed => (Transition::Reclaimed, EventAction::Reclaimed),
        _ => (Transition::Claimed, EventAction::Acquired),
    };
    execution.attempt = execution.attempt.saturating_add((kind != HandleKind::Resumed).into());
    execution.body.reclaims += u32::from(kind == HandleKind::Reclaimed);
    execution.raise_epoch();
    execution.worker = Some(worker.clone());
    if !execution.body.started {
        execution.body.started = true;
        execution.body.deadline =
            execution.policy().overall_timeout.map(|timeout| tx.now + timeout);
    }
    if let Some(extra) = execution.body.extra.as_mut() {
        extra.grant = None;
        extra.progress = extra.progress.take().filter(|_| kind == HandleKind::Resumed);
    }
    let ttl = ttl.unwrap_or(execution.policy().lease);
    let starts_by = if is_ahead { tx.now + ClaimArgs::LONGEST_AHEAD } else { tx.now };
    let timeout_at = execution.policy().timeout.map(|timeout| starts_by + timeout);
    let lease = Lease {
        id: random_id(tx),
        epoch: execution.epoch,
        ttl,
        until: tx.now + ttl,
        timeout_at,
        end: None,
    };
    execution.body.lease = Some(lease);

    let cause = Cause::at(tx.now).by(Some(worker.as_str()));
    transition::advance(
        tx,
        execution,
        transition,
        State::Running,
        Cause { detail: is_ahead.then_some(AHEAD), ..cause },
    );
    let effect = execution.policy().effect;
    if effect == Effect::Mutating {
        transition::advance(tx, execution, Transition::Prepared, State::Running, cause);
    }
    feed::emit(tx, EventType::Lease, action, execution, cause);

    let Execution { id, attempt, epoch, .. } = *execution;
    let (store, namespace) = (tx.env.store, tx.env.namespace.clone());
    // A flow's member brings the writes of its joins, and so fills a commit sooner.
    let weight = u8::from(instance.is_some()) * if execution.flow().is_some() { 4 } else { 1 };
    make!(Claim {
        id,
        handle: make!(Handle {
            store,
            namespace,
            execution: id,
            attempt,
            epoch,
            lease: lease.id,
            kind,
            weight
        }),
        kind: execution.kind.clone(),
        lane: execution.lane.clone(),
        attempt,
        epoch,
        tags: execution.policy().tags.clone(),
        stable_key: execution.run_key(None),
        attempt_key: execution.run_key(Some(attempt)),
        lease: ttl,
        lease_until: lease.until,
        timeout_at: timeout_at.into_iter().chain(execution.body.deadline).min(),
        effect,
        flow: execution.flow(),
        saga: execution.saga(),
        traceparent: execution.policy().tail.get(TRACEPARENT),
        tracestate: execution.policy().tail.get(TRACESTATE),
        retry_of: execution.get(LAST_SPAN),
        ordered: execution.extra().owns_key,
        payload,
    })
}

/// Bytes that no other commit gives, since a commit's id is a random half and a counter.
pub(crate) fn random_id(tx: &Txn) -> [u8; 8] {
    std::array::from_fn(|i| tx.id.0[i] ^ tx.id.0[8 + i])
}
