//! An execution's timers. Every rule applies those that are due before it decides, so that no outcome
//! depends on the tick.

use super::{
    cause::Cause,
    feed,
    transition::{self, Failure},
};
use crate::{
    format::{self, Execution, Found, LIFE, LeaseEnd, REPEATS, Unsettled, keys},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{ExecutionId, LeaseLostReason, State, Timestamp, backend::Place, contracts::*};

/// An execution as of now, guarded, to change and save.
pub(crate) fn current(tx: &mut Txn, id: ExecutionId) -> Step<Execution> {
    let stored = tx.execution(id)?.required(id)?;
    settle(tx, stored)
}

/// The same, or `None` if it is gone or damaged.
pub(crate) fn current_if_whole(tx: &mut Txn, id: ExecutionId) -> Step<Option<Execution>> {
    tx.execution(id)?.whole().map(|stored| settle(tx, stored)).transpose()
}

/// The same for a rule that only looks. It guards the execution only if it has timers to apply.
pub(crate) fn glance(tx: &mut Txn, id: ExecutionId) -> Step<Option<Execution>> {
    let found = tx.peek_execution(id)?;
    let Some(stored) = found.as_stored() else { return Ok(None) };
    let is_due =
        stored.state_timer().into_iter().chain(stored.body.deadline).any(|at| at <= tx.now);
    if is_due { current_if_whole(tx, id) } else { Ok(Some(stored.clone())) }
}

/// An execution as of now, with its checked payload and result.
pub(crate) fn with_blobs(tx: &mut Txn, id: ExecutionId) -> Step<(Execution, Bytes, Option<Bytes>)> {
    tx.blobs(id)?;
    let execution = current(tx, id)?;
    let (payload, result) = tx.blobs(id)?;
    let payload = self::payload(tx, &execution, payload)?;
    let payload = payload.ok_or_else(|| format::damaged_execution(id))?;
    let result = execution.checked_result(result)?;
    Ok((execution, payload, result))
}

/// An execution's payload, given the one that it was made with, unless either is damaged.
pub(crate) fn payload(
    tx: &mut Txn,
    execution: &Execution,
    first: Option<Bytes>,
) -> Step<Option<Bytes>> {
    let first = execution.checked_payload(first);
    if first.is_some() && (execution.get(LIFE).is_some() || execution.get(REPEATS).is_some()) {
        return tx.peek(&keys::of(execution.id.as_bytes(), keys::PAYLOAD, &[]));
    }
    Ok(first)
}

/// Applies and stores the timers that are due.
pub(crate) fn settle(tx: &mut Txn, stored: Unsettled) -> Step<Execution> {
    let mut execution = stored.as_stored().clone();
    let mut fired = false;
    loop {
        let due = |at: &Timestamp| *at <= tx.now;
        match (execution.body.deadline.filter(due), execution.state_timer().filter(due)) {
            (Some(deadline), timer) if timer.is_none_or(|timer| deadline <= timer) => {
                reach_deadline(tx, &mut execution, deadline)?;
            }
            (_, Some(timer)) => end_state(tx, &mut execution, timer)?,
            _ => break,
        }
        fired = true;
    }
    if fired {
        transition::save(tx, execution.clone())?;
    }
    Ok(execution)
}

/// Applies the timers of the execution that a timed line nominated. Says whether any was due.
pub(crate) fn settle_at(tx: &mut Txn, place: &Place) -> Step<bool> {
    let id = place.position.id();
    match tx.execution(id)? {
        Found::Whole(stored) => {
            let due = stored.as_stored().state_timer().is_some_and(|at| at <= tx.now);
            settle(tx, stored)?;
            Ok(due)
        }
        Found::Damaged(_) => {
            tx.displace(place.clone(), Some(format::damaged_place(id)));
            Ok(true)
        }
        Found::Absent => {
            // Where its row was removed from outside, the place may be left, and would block the line.
            tx.displace(place.clone(), None);
            Ok(false)
        }
    }
}

fn reach_deadline(tx: &mut Txn, execution: &mut Execution, at: Timestamp) -> Step {
    if !execution.body.started {
        let cause = Cause::at(at).because("it had not started by its expiry");
        return transition::finish(tx, execution, State::Expired, Some(EndReason::Expired), cause);
    }
    let timeout = execution.policy().overall_timeout.unwrap_or_default();
    let last = execution.error().map(|error| format!("; its last error: {error}"));
    let error = format!("the step timed out {timeout} after its start{}", last.unwrap_or_default());
    let cause = Cause::at(at).because(&error);
    let running = execution.state == State::Running;
    if running {
        transition::end_lease(tx, execution, LeaseEnd::Lost(LeaseLostReason::TimedOut.into()));
    }
    execution.extra_mut().cut_short = true;
    if running && execution.policy().effect == Effect::Mutating {
        transition::leave_in_doubt(tx, execution, cause);
        feed::emit(tx, EventType::Lease, EventAction::Released, execution, Cause::at(at));
        Ok(())
    } else {
        transition::finish(tx, execution, State::Failed, Some(EndReason::StepTimedOut), cause)
    }
}

fn end_state(tx: &mut Txn, execution: &mut Execution, at: Timestamp) -> Step {
    let cause = Cause::at(at);
    match execution.live_lease() {
        Some(lease) if lease.timeout_at == Some(at) => {
            let error = format!(
                "the run timed out after {}",
                execution.policy().timeout.unwrap_or_default()
            );
            transition::end_lease(tx, execution, LeaseEnd::Lost(LeaseLostReason::TimedOut.into()));
            let aftermath =
                Failure { in_doubt: true, ..Failure::default() }.aftermath(execution, at);
            transition::fail_attempt(tx, execution, aftermath, cause.because(&error))?;
        }
        Some(_) => transition::interrupt(tx, execution, LeaseLostReason::Expired, cause),
        None if execution.state == State::Scheduled => {
            transition::queue(tx, execution, Transition::Due, cause)?
        }
        None if execution.state == State::Suspended => wake(tx, execution, cause)?,
        None => execution.extra_mut().grant = None,
    }
    Ok(())
}

/// Ends a suspension.
pub(crate) fn wake(tx: &mut Txn, execution: &mut Execution, cause: Cause) -> Step {
    execution.due_at = cause.at;
    transition::queue(tx, execution, Transition::Woken, cause)
}
