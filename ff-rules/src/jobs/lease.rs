//! What a worker does with its lease. Every write needs the current, unexpired one.

use super::streak;
use crate::{
    format::{Execution, LAST_SPAN, LeaseEnd, Verb},
    input::{self, applied_if},
    lifecycle::{
        Cause, feed, history, timers,
        transition::{self, Failure},
    },
    txn::{Halt, Step, Txn},
};
use ff_core::{
    EngineError, Handle, HandleKind, LeaseLostReason, State, Timestamp,
    backend::Blob,
    contracts::*,
    internal::{MOST_HANDLES, check_name, is_traceparent},
    make,
};

/// Why a handle is not an execution's current lease, if it is not.
pub(super) fn lost(execution: &Execution, handle: &Handle) -> Option<LeaseLostReason> {
    match execution
        .body
        .lease
        .filter(|lease| lease.id == handle.lease() && lease.epoch == handle.epoch())
    {
        None => Some(LeaseLostReason::Superseded),
        Some(lease) => match lease.end {
            None if execution.state == State::Running => None,
            Some(LeaseEnd::Returned(..)) => Some(LeaseLostReason::Released),
            _ if execution.state == State::Cancelled => Some(LeaseLostReason::Cancelled),
            Some(LeaseEnd::Lost(reason)) => Some(reason.get()),
            None => Some(LeaseLostReason::Superseded),
        },
    }
}

/// The execution that a handle holds the lease on.
pub(crate) fn held(tx: &mut Txn, handle: &Handle) -> Step<Execution> {
    input::check_origin(tx, handle)?;
    let execution = timers::current(tx, handle.execution())?;
    match lost(&execution, handle) {
        None => Ok(execution),
        Some(reason) => Err(EngineError::lease_lost(execution.id, reason).into()),
    }
}

/// Says which of some leases are lost. It writes nothing, so that it stands in no renewal's way.
pub fn check_leases(tx: &mut Txn, LeasesArgs { handles, .. }: &LeasesArgs) -> Step<LeasesOutcome> {
    input::count("handles", handles.len(), MOST_HANDLES)?;
    let lost = tx.each(handles, |tx, handle| {
        input::check_origin(tx, handle)?;
        let found = tx.peek_execution(handle.execution())?;
        let Some(stored) = found.as_stored() else { return Ok(Some(LeaseLostReason::Superseded)) };
        let ends = stored.state_timer().into_iter().chain(stored.body.deadline).min();
        let expires = stored.live_lease().is_some_and(|lease| Some(lease.until) == ends);
        let reason = if expires { LeaseLostReason::Expired } else { LeaseLostReason::TimedOut };
        Ok(lost(stored, handle).or(ends.filter(|at| *at <= tx.now).map(|_| reason)))
    })?;
    Ok(make!(LeasesOutcome { lost, missing: Vec::new() }))
}

/// Sets a lease's deadline to now plus its length.
pub fn renew(tx: &mut Txn, RenewArgs { handle, lease: ttl, .. }: &RenewArgs) -> Step<RenewOutcome> {
    ttl.iter().try_for_each(|ttl| input::positive_span("lease", *ttl))?;
    let mut execution = held(tx, handle)?;
    let mut lease_until = tx.now;
    if let Some(lease) = &mut execution.body.lease {
        lease.ttl = ttl.unwrap_or(lease.ttl);
        lease.until = tx.now + lease.ttl;
        lease_until = lease.until;
    }
    transition::save(tx, execution)?;
    Ok(make!(RenewOutcome { state: State::Running, lease_until }))
}

/// Ends a run by `verb`, or repeats the answer that doing so gave before.
///
/// `end` is given the execution with its lease ended, and must make one transition.
pub(crate) fn end_run(
    tx: &mut Txn,
    handle: &Handle,
    verb: Verb,
    end: impl FnOnce(&mut Txn, &mut Execution, Cause) -> Step<Blob>,
) -> Step<RunOutcome> {
    input::check_origin(tx, handle)?;
    let mut execution = timers::current(tx, handle.execution())?;
    let id = execution.id;
    if let Some(reason) = lost(&execution, handle) {
        // A repeat must not let an application commit its own rows a second time.
        let first = if tx.is_the_applications() {
            None
        } else {
            first_answer(tx, &execution, handle, verb)?
        };
        let (state, due_at) = first.ok_or_else(|| EngineError::lease_lost(id, reason))?;
        return Ok(make!(RunOutcome { id, state, due_at }));
    }
    let worker = execution.worker.clone();
    let cause = Cause::at(tx.now).by(worker.as_ref().map(|worker| worker.as_str()));
    transition::end_lease(tx, &mut execution, LeaseEnd::Returned(verb, State::Running, None));
    let result = end(tx, &mut execution, cause)?;
    let (state, due_at) = (execution.state, execution.scheduled_for());
    if let Some(lease) = &mut execution.body.lease {
        lease.end = Some(LeaseEnd::Returned(verb, state, due_at));
    }
    transition::save_with(tx, execution, result)?;
    Ok(make!(RunOutcome { id, state, due_at }))
}

fn first_answer(
    tx: &mut Txn,
    execution: &Execution,
    handle: &Handle,
    verb: Verb,
) -> Step<Option<(State, Option<Timestamp>)>> {
    match execution.body.lease {
        Some(lease) if lease.epoch == handle.epoch() => Ok(match lease.end {
            Some(LeaseEnd::Returned(by, state, due_at))
                if by == verb && lease.id == handle.lease() =>
            {
                Some((state, due_at))
            }
            _ => None,
        }),
        // Only a failure can have been followed by a newer lease and still be asked about.
        Some(lease) if lease.epoch > handle.epoch() && verb == Verb::Fail => {
            history::failure_of(tx, execution, handle)
        }
        _ => Ok(None),
    }
}

/// Ends a run with success.
pub fn complete(tx: &mut Txn, args: &CompleteArgs) -> Step<RunOutcome> {
    let CompleteArgs { handle, or_fail, result, .. } = args;
    match input::bytes(tx, "result", result) {
        // Running it again would give the same.
        Err(Halt::Refuse(error)) if *or_fail && error.too_large().is_some() => {
            let final_reason = Some(EndReason::ResultTooLarge);
            let failure = Failure { final_reason, ..Failure::default() };
            return end_with_failure(tx, handle, failure, (None, false, None), &error.to_string());
        }
        checked => checked?,
    }
    end_run(tx, handle, Verb::Complete, |tx, execution, cause| {
        transition::finish(tx, execution, State::Completed, None, cause)?;
        Ok(Blob::Set(result.clone()))
    })
}

/// Ends a run with a failure.
pub fn fail(tx: &mut Txn, args: &FailArgs) -> Step<RunOutcome> {
    let FailArgs { handle, retry_after, step, error, in_doubt, .. } = args;
    retry_after.iter().try_for_each(|delay| input::span("retry_after", *delay))?;
    step.iter().try_for_each(|step| check_name("step name", step))?;
    let final_reason = (args.result_refused.then_some(EndReason::ResultRefused))
        .or(args.permanent.then_some(EndReason::PermanentFailure));
    let failure = Failure { final_reason, in_doubt: *in_doubt, retry_after: *retry_after };
    // A trace must not keep a failure from being recorded.
    let span = args.traceparent.as_deref().filter(|span| is_traceparent(span));
    end_with_failure(tx, handle, failure, (step.as_deref(), args.went_on, span), error)
}

fn end_with_failure(
    tx: &mut Txn,
    handle: &Handle,
    failure: Failure,
    (step, went_on, span): (Option<&str>, bool, Option<&str>),
    error: &str,
) -> Step<RunOutcome> {
    end_run(tx, handle, Verb::Fail, |tx, execution, cause| {
        execution.set(LAST_SPAN, span.map(Into::into));
        let counts = !failure.needs_repair(execution);
        step.into_iter().try_for_each(|step| streak::fails_at(tx, execution, step, counts))?;
        if went_on {
            execution.count_move();
        }
        if failure.in_doubt {
            execution.extra_mut().cut_short = true;
        }
        let aftermath = failure.aftermath(execution, cause.at);
        transition::fail_attempt(tx, execution, aftermath, cause.because(error))?;
        Ok(Blob::Keep)
    })
}

/// Puts an execution off, in the same attempt.
pub fn snooze(tx: &mut Txn, SnoozeArgs { handle, delay, .. }: &SnoozeArgs) -> Step<RunOutcome> {
    input::span("delay", *delay)?;
    end_run(tx, handle, Verb::Snooze, |tx, execution, cause| {
        execution.due_at = cause.at + *delay;
        execution.body.next_run = Some(HandleKind::Resumed);
        transition::queue(tx, execution, Transition::Snoozed, cause)?;
        released(tx, execution, cause)
    })
}

/// Gives unfinished work back, to its old place in line.
pub fn hand_back(
    tx: &mut Txn,
    HandleArgs { handle, unstarted, .. }: &HandleArgs,
) -> Step<RunOutcome> {
    let started = !unstarted;
    end_run(tx, handle, Verb::HandBack, |tx, execution, cause| {
        if started {
            execution.extra_mut().cut_short = true;
            execution.went_beyond();
        }
        if started && execution.policy().effect == Effect::Mutating {
            transition::leave_in_doubt(
                tx,
                execution,
                cause.because("its worker stopped before it had an outcome"),
            );
        } else {
            execution.body.next_run = Some(HandleKind::Resumed);
            execution.due_at = execution.due_at.min(cause.at);
            transition::queue(tx, execution, Transition::HandedBack, cause)?;
        }
        released(tx, execution, cause)
    })
}

pub(crate) fn released(tx: &mut Txn, execution: &Execution, cause: Cause) -> Step<Blob> {
    feed::emit(tx, EventType::Lease, EventAction::Released, execution, cause);
    Ok(Blob::Keep)
}

/// Records the outside system's reference.
pub fn record_receipt(
    tx: &mut Txn,
    ReceiptArgs { handle, receipt, .. }: &ReceiptArgs,
) -> Step<ChangeOutcome> {
    input::receipt(receipt)?;
    let mut execution = held(tx, handle)?;
    let changed = execution.extra().receipt.as_ref() != Some(receipt);
    if changed {
        execution.extra_mut().receipt = Some(receipt.clone());
        let worker = execution.worker.clone();
        let cause =
            Cause::at(tx.now).by(worker.as_ref().map(|worker| worker.as_str())).because(receipt);
        transition::advance(tx, &mut execution, Transition::Receipt, State::Running, cause);
        transition::save(tx, execution)?;
    }
    Ok(applied_if(changed))
}
