//! A signal that starts its execution if there is none.
//!
//! The holder of a unique key may complete just after such a signal has reached it. The signal then starts the next.

use super::signals;
use crate::{
    format::{Deferred, Found, HAS_STARTERS, Letter, keys},
    jobs::enqueue,
    lifecycle::{timers, transition},
    txn::{Errand, Step, Txn},
};
use ff_core::{EngineError, ExecutionId, State, contracts::*, make};

/// Signals the holder of a job's key, or a new execution under an id that the engine made for this call.
pub fn signal_or_start(
    tx: &mut Txn,
    (id, args): &(ExecutionId, SignalOrStartArgs),
) -> Step<SignalOrStartOutcome> {
    let SignalOrStartArgs { job, name, key, payload, .. } = args;
    let Options { key: job_key, unique, .. } = &job.options;
    if job_key.is_none() && unique.is_none() {
        let message = "the job has no key or unique option to find its execution by; give it one";
        return Err(EngineError::validation(message).into());
    }
    let EnqueueOutcome { id, created, .. } = enqueue::enqueue(tx, &(*id, job.clone()))?;
    let mut signal = SignalArgs::new(id, name).payload(payload.clone());
    signal.key.clone_from(key);
    // A key outlives its execution.
    let outcome = match tx.execution(id)? {
        Found::Absent => Delivery::NotEligible,
        _ => signals::signal(tx, &signal)?.outcome,
    };
    // The one that starts an execution is never passed on, so a handler that reads none cannot make a chain endless.
    if !created && job_key.is_none() && matches!(outcome, Delivery::Delivered | Delivery::Buffered)
    {
        let mut execution = timers::current(tx, id)?;
        let number = signals::mailbox(tx, &execution, name)?.sent - 1;
        let starter = Deferred::new(name, job, job.options.clone());
        tx.put(signals::letter_key(id, keys::STARTER, name, number), &starter);
        if execution.get(HAS_STARTERS).is_none() {
            execution.set(HAS_STARTERS, Some(()));
            transition::save(tx, execution)?;
        }
    }
    Ok(make!(SignalOrStartOutcome { outcome, id, created }))
}

/// Sends the next of the signals that a completed execution has left to the one that follows it.
pub(crate) fn pass_on(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let (notes, found) = (errand.notes::<u8>(tx), timers::current_if_whole(tx, id));
    let (_, found) = (notes?, found?);
    let Some(mut execution) = found.filter(|it| it.state == State::Completed) else {
        return Ok(());
    };
    let scan = tx.scan(&keys::of(id.as_bytes(), keys::STARTER, &[]), None, 4)?;
    for ((key, _), starter) in scan.records.iter().zip(scan.values::<Deferred>()?) {
        let number = u64::from_be_bytes(key.last_chunk().copied().unwrap_or_default());
        let (name, letter) =
            (starter.name.clone(), signals::letter_key(id, keys::SIGNAL, &starter.name, number));
        if let Some(Letter { payload, .. }) = tx.get(&letter)? {
            let (next, job) = (ExecutionId::from_bytes(tx.new_id()), starter.job());
            drop(signal_or_start(tx, &(next, SignalOrStartArgs::new(job, name).payload(payload)))?);
        }
        tx.delete(letter);
        tx.delete(key.clone());
    }
    if scan.more {
        tx.note(errand.chore.clone(), &0u8);
    }
    execution.set(HAS_STARTERS, scan.more.then_some(()));
    transition::save(tx, execution)
}
