//! Putting a saved execution into the test kit.

use super::children;
use crate::{
    format::{Execution, Found, Role, StepFailure, StepRecord},
    jobs::enqueue,
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, HandleKind, backend::Blob, contracts::*};

/// Makes a saved execution ready to resume. Its children stay as they were saved, and never run.
pub fn plant(tx: &mut Txn, saved: &SavedExecution) -> Step {
    let SavedExecution { id, kind, options, payload, steps, .. } = saved;
    if !matches!(tx.execution(*id)?, Found::Absent) {
        return Err(EngineError::validation(format!(
            "the kit has execution {id} already; use a new kit"
        ))
        .into());
    }
    let mut options = options.clone();
    (options.key, options.unique, options.expires) = (None, None, None);
    (options.debounce, options.max_delay) = (None, None);
    enqueue::check(tx, &EnqueueArgs::new(kind).options(options.clone()))?;
    let mut execution = enqueue::draft(tx, *id, kind, &options, payload);
    (execution.attempt, execution.body.next_run) = (1, Some(HandleKind::Resumed));
    for StoredStep { name, kind, signal, outcome, .. } in steps {
        let mut step = StepRecord::begin(tx, &mut execution, name, *kind);
        (step.head.status, step.signal) = (outcome.status, signal.clone());
        step.head.until = outcome.remaining.map(|remaining| tx.now + remaining);
        let StepOutcome { failures: count, in_doubt, error, result, .. } = outcome.clone();
        match (kind, outcome.child) {
            (StepKind::Child, Some(child)) => {
                step.head.child = Some(child);
                plant_child(tx, &mut execution, child, name, outcome)?;
            }
            (StepKind::Patch, _) => {
                let since = result.and_then(|since| serde_json::from_slice(&since).ok());
                step.tail.set(StepRecord::SINCE, since);
            }
            _ => {
                step.result = result;
                step.tail.set(
                    StepRecord::FAILED,
                    error.map(|error| StepFailure { count, in_doubt, error }),
                );
            }
        }
        step.put(tx, &execution);
    }
    enqueue::start(tx, execution, payload).map(drop)
}

fn plant_child(
    tx: &mut Txn,
    parent: &mut Execution,
    id: ExecutionId,
    name: &str,
    saved: &StepOutcome,
) -> Step {
    let child = enqueue::draft(tx, id, &"saved".into(), &Options::new(), &[]);
    enqueue::block(
        tx,
        child.linked(name, Role::Child(parent.id, parent.root())),
        None,
        &Bytes::new(),
    );
    tx.put(children::owned_key(parent.id, id), &0u32);
    parent.extra_mut().has_children = true;
    let Some(state) = saved.child_state.filter(|state| state.is_terminal()) else { return Ok(()) };
    let mut child = timers::current(tx, id)?;
    child.extra_mut().error.clone_from(&saved.error);
    transition::finish(tx, &mut child, state, None, Cause::at(tx.now))?;
    transition::save_with(tx, child, saved.result.clone().map_or(Blob::Keep, Blob::Set))
}
