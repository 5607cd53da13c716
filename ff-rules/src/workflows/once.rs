//! An enqueue or a signal that is made in the commit that stores its step, and so once.

use super::{signals, steps};
use crate::{
    format::{Found, StepRecord},
    input,
    jobs::{enqueue, lease},
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, Handle, contracts::*};

/// Enqueues a job under an id that the engine made for this call, unless its step is stored. It inherits the tags.
pub fn enqueue_once(tx: &mut Txn, (id, args): &(ExecutionId, StepJobArgs)) -> Step<StepOutcome> {
    let StepJobArgs { handle, name, job, .. } = args;
    once(tx, handle, name, StepKind::Enqueue, |tx| {
        enqueue::check(tx, job)?;
        let (mut job, mut inherited) = (job.clone().within(handle), Options::new());
        inherited.tags = lease::held(tx, handle)?.policy().tags.clone();
        job.options = job.options.or(&inherited);
        input::count(
            "a job's tags with its enqueuer's",
            job.options.tags.len(),
            2 * input::MAX_TAGS,
        )?;
        let id = enqueue::add(tx, *id, &job)?.id;
        Ok((id, id.to_string()))
    })
}

/// Sends a signal, unless its step is stored. An execution that is gone is not eligible.
pub fn signal_once(tx: &mut Txn, args: &StepSignalArgs) -> Step<StepOutcome> {
    let StepSignalArgs { handle, name, signal, .. } = args;
    once(tx, handle, name, StepKind::Send, |tx| {
        let delivery = match tx.execution(signal.id)? {
            Found::Absent => Delivery::NotEligible,
            _ => signals::signal(tx, signal)?.outcome,
        };
        Ok((signal.id, delivery.to_string()))
    })
}

/// `act` gives the execution that it is about, and a word that needs no escape in JSON.
fn once(
    tx: &mut Txn,
    handle: &Handle,
    name: &str,
    kind: StepKind,
    act: impl FnOnce(&mut Txn) -> Step<(ExecutionId, String)>,
) -> Step<StepOutcome> {
    if let (_, Some(step)) = steps::open(tx, handle, name, kind)? {
        return Ok(step.outcome(tx.now));
    }
    let (target, result) = act(tx)?;
    // The act may have changed this very execution.
    let mut execution = lease::held(tx, handle)?;
    let mut step = StepRecord::begin(tx, &mut execution, name, kind);
    step.tail.set(StepRecord::TARGET, Some(target));
    step.finish(tx, execution, format!("\"{result}\"").into())
}
