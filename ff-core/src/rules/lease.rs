//! What a worker does with its lease. Every write needs the current, unexpired one.

use super::{
    Step, Trust, Txn, feed, history, input,
    record::{Execution, LeaseEnd, Verb},
    settings, timers,
    transition::{self, Aftermath, Cause, Failure},
};
use crate::{
    EngineError, Handle, HandleKind, LeaseLostReason, Result, State, Timestamp, backend::Blob,
    contracts::*,
};

/// Refuses a handle that another store or namespace issued.
pub(crate) fn check_origin(tx: &Txn, handle: &Handle) -> Result<()> {
    let (theirs, ours) = (&handle.namespace, &tx.env.namespace);
    if theirs != ours {
        Err(EngineError::validation(format!(
            "the handle is foreign: it belongs to the namespace {theirs:?}, not {ours:?}; use that namespace"
        )))
    } else if handle.store != tx.env.store {
        Err(EngineError::validation(
            "the handle is foreign: another store issued it; use that store's URL",
        ))
    } else {
        Ok(())
    }
}

/// Why a handle is not an execution's current lease, if it is not.
fn lost(execution: &Execution, handle: &Handle) -> Option<LeaseLostReason> {
    match execution
        .body
        .lease
        .filter(|lease| lease.id == handle.lease && lease.epoch == handle.epoch)
    {
        None => Some(LeaseLostReason::Superseded),
        Some(lease) => match lease.end {
            None if execution.state == State::Running => None,
            Some(LeaseEnd::Returned(..)) => Some(LeaseLostReason::Released),
            _ if execution.state == State::Cancelled => Some(LeaseLostReason::Cancelled),
            Some(LeaseEnd::Lost(reason)) => Some(reason),
            None => Some(LeaseLostReason::Superseded),
        },
    }
}

/// The execution that a handle holds the lease on.
pub(crate) fn held(tx: &mut Txn, handle: &Handle) -> Step<Execution> {
    check_origin(tx, handle)?;
    let execution = timers::current(tx, handle.execution)?;
    match lost(&execution, handle) {
        None => Ok(execution),
        Some(reason) => Err(EngineError::lease_lost(execution.id, reason).into()),
    }
}

/// For each handle, why its lease is no longer held, as the store has it.
pub fn lost_leases(tx: &mut Txn, handles: &Vec<Handle>) -> Step<Vec<Option<LeaseLostReason>>> {
    tx.each(handles, |tx, handle| {
        let found = tx.peek_execution(handle.execution)?.whole();
        Ok(found.map_or(Some(LeaseLostReason::Superseded), |execution| lost(&execution, handle)))
    })
}

/// Sets a lease's deadline to now plus its length.
pub fn renew(tx: &mut Txn, RenewArgs { handle, lease: ttl }: &RenewArgs) -> Step<RenewOutcome> {
    ttl.iter().try_for_each(|ttl| input::positive_span("lease", *ttl))?;
    let mut execution = held(tx, handle)?;
    let mut lease_until = tx.now;
    if let Some(lease) = &mut execution.body.lease {
        lease.ttl = ttl.unwrap_or(lease.ttl);
        lease.until = tx.now + lease.ttl;
        lease_until = lease.until;
    }
    transition::save(tx, execution)?;
    Ok(RenewOutcome { state: State::Running, lease_until })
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
    check_origin(tx, handle)?;
    let mut execution = timers::current(tx, handle.execution)?;
    let id = execution.id;
    if let Some(reason) = lost(&execution, handle) {
        // A repeat must not let an application commit its own rows a second time.
        let first = if tx.trust == Trust::Transaction {
            None
        } else {
            first_answer(tx, &execution, handle, verb)?
        };
        let (state, due_at) = first.ok_or_else(|| EngineError::lease_lost(id, reason))?;
        return Ok(RunOutcome { id, state, due_at });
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
    Ok(RunOutcome { id, state, due_at })
}

impl Execution {
    pub(crate) fn scheduled_for(&self) -> Option<Timestamp> {
        (self.state == State::Scheduled).then_some(self.due_at)
    }
}

fn first_answer(
    tx: &mut Txn,
    execution: &Execution,
    handle: &Handle,
    verb: Verb,
) -> Step<Option<(State, Option<Timestamp>)>> {
    match execution.body.lease {
        Some(lease) if lease.epoch == handle.epoch => Ok(match lease.end {
            Some(LeaseEnd::Returned(by, state, due_at))
                if by == verb && lease.id == handle.lease =>
            {
                Some((state, due_at))
            }
            _ => None,
        }),
        // Only a failure can have been followed by a newer lease and still be asked about.
        Some(lease) if lease.epoch > handle.epoch && verb == Verb::Fail => {
            history::failure_of(tx, execution, handle)
        }
        _ => Ok(None),
    }
}

/// Ends a run with success.
pub fn complete(tx: &mut Txn, CompleteArgs { handle, result }: &CompleteArgs) -> Step<RunOutcome> {
    input::bytes(tx, "result", result)?;
    end_run(tx, handle, Verb::Complete, |tx, execution, cause| {
        transition::finish(tx, execution, State::Completed, None, cause);
        Ok(Blob::Set(result.clone()))
    })
}

/// Ends a run with what its handler returned. A result past the limit fails the execution, since
/// running it again would give the same.
pub fn complete_or_fail(tx: &mut Txn, args: &CompleteArgs) -> Step<RunOutcome> {
    let limit = settings::max_payload(tx, &args.result.len())?;
    let Err(error) = input::bytes_within("result", &args.result, limit) else {
        return complete(tx, args);
    };
    let failure = Failure { final_reason: Some(EndReason::ResultTooLarge), ..Failure::default() };
    end_with_failure(tx, &args.handle, failure, &error.to_string())
}

/// Ends a run with a failure.
pub fn fail(tx: &mut Txn, args: &FailArgs) -> Step<RunOutcome> {
    let FailArgs { handle, retry_after, error, permanent, in_doubt } = args;
    retry_after.iter().try_for_each(|delay| input::span("retry_after", *delay))?;
    let final_reason = permanent.then_some(EndReason::PermanentFailure);
    end_with_failure(
        tx,
        handle,
        Failure { final_reason, in_doubt: *in_doubt, retry_after: *retry_after },
        error,
    )
}

fn end_with_failure(
    tx: &mut Txn,
    handle: &Handle,
    failure: Failure,
    error: &str,
) -> Step<RunOutcome> {
    end_run(tx, handle, Verb::Fail, |tx, execution, cause| {
        let aftermath: Aftermath = failure.aftermath(execution, cause.at);
        transition::fail_attempt(tx, execution, aftermath, cause.because(error))?;
        Ok(Blob::Keep)
    })
}

/// Puts an execution off, in the same attempt.
pub fn snooze(tx: &mut Txn, SnoozeArgs { handle, delay }: &SnoozeArgs) -> Step<RunOutcome> {
    input::span("delay", *delay)?;
    end_run(tx, handle, Verb::Snooze, |tx, execution, cause| {
        execution.due_at = cause.at + *delay;
        execution.body.next_run = Some(HandleKind::Resumed);
        transition::queue(tx, execution, Transition::Snoozed, cause)?;
        released(tx, execution, cause)
    })
}

/// Gives unfinished work back, to its old place in line.
pub fn hand_back(tx: &mut Txn, HandleArgs { handle }: &HandleArgs) -> Step<RunOutcome> {
    give_back(tx, handle, true)
}

/// Gives back work whose handler never started, which is safe even for a mutating execution.
pub fn return_unstarted(tx: &mut Txn, HandleArgs { handle }: &HandleArgs) -> Step<RunOutcome> {
    give_back(tx, handle, false)
}

fn give_back(tx: &mut Txn, handle: &Handle, started: bool) -> Step<RunOutcome> {
    end_run(tx, handle, Verb::HandBack, |tx, execution, cause| {
        if started {
            execution.extra_mut().cut_short = true;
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
    ReceiptArgs { handle, receipt }: &ReceiptArgs,
) -> Step<ChangeOutcome> {
    if receipt.len() > input::MAX_TEXT {
        return Err(EngineError::over_limit(
            "receipt",
            receipt.len(),
            input::MAX_TEXT,
            "shorten it",
        )
        .into());
    }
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
    Ok(ChangeOutcome::applied_if(changed))
}

impl ChangeOutcome {
    pub(crate) fn applied_if(changed: bool) -> Self {
        Self { outcome: if changed { Effected::Applied } else { Effected::AlreadySatisfied } }
    }
}
