//! Reading an execution's stored steps in pages, so that a resume need not ask about each.

use super::waits;
use crate::{
    format::{Execution, Found, RESULT_BYTES, StepEntry, StepRecord, keys},
    jobs::lease,
    lifecycle::timers,
    txn::{Step, Txn},
};
use ff_core::{EngineError, LeaseLostReason, State, contracts::*, make};

const STEPS_A_PAGE: usize = 1000;
const BYTES_A_PAGE: usize = 1 << 20;
/// What a result is taken to weigh where format 1 does not say.
const UNKNOWN_BYTES: usize = BYTES_A_PAGE / 16;

/// Reads the next steps. A page has at least one, however large.
pub fn read_steps(
    tx: &mut Txn,
    ReadStepsArgs { id, handle, after, .. }: &ReadStepsArgs,
) -> Step<StoredSteps> {
    let execution = match handle {
        Some(handle) if handle.execution() != *id => {
            return Err(EngineError::validation(
                "the handle is another execution's; give this one's, or none",
            )
            .into());
        }
        Some(_) if matches!(tx.execution(*id)?, Found::Absent) => {
            return Err(EngineError::lease_lost(*id, LeaseLostReason::Superseded).into());
        }
        Some(handle) => lease::held(tx, handle)?,
        None => tx.peek_execution(*id)?.required(*id)?.as_stored().clone(),
    };
    if execution.extra().steps <= *after {
        return Ok(make!(StoredSteps { steps: Vec::new(), more: false }));
    }
    let after = execution.step_key(keys::STEP_ORDER, &after.to_be_bytes());
    let scan = tx.scan(&execution.step_key(keys::STEP_ORDER, &[]), Some(&after), STEPS_A_PAGE)?;
    let entries = scan.records.iter().zip(scan.values::<StepEntry>()?);
    let mut page = tx.each(entries, |tx, ((key, _), entry)| {
        let child = entry.head.child.filter(|_| entry.head.kind == StepKind::Child);
        let child = child.map(|child| timers::glance(tx, child)).transpose()?.flatten();
        let own = entry.tail.get(StepRecord::BYTES).unwrap_or(UNKNOWN_BYTES);
        let result = child.as_ref().and_then(|child| child.body.tail.get(RESULT_BYTES));
        Ok((entry.into_step(keys::trailing_number(key)), child, own + result.unwrap_or(0)))
    })?;
    let mut bytes = 0;
    let fit = page.iter().position(|(.., size)| {
        bytes += size;
        bytes > BYTES_A_PAGE
    });
    page.truncate(fit.map_or(usize::MAX, |fit| fit.max(1)));
    let more = scan.more || page.len() < scan.records.len();
    let steps = tx.each(page, |tx, (step, child, _)| read(tx, &execution, step, child))?;
    Ok(make!(StoredSteps { steps, more }))
}

fn read(
    tx: &mut Txn,
    execution: &Execution,
    mut step: StepRecord,
    child: Option<Execution>,
) -> Step<StoredStep> {
    let (name, kind) = (step.head.name.clone(), step.head.kind);
    if !matches!(kind, StepKind::Sleep | StepKind::Child | StepKind::Undo) {
        step = execution.step(tx, &name)?.unwrap_or(step);
    }
    let (signal, taken) = (step.signal.clone(), waits::returnable(tx, execution, &step)?);
    let mut outcome = match child {
        Some(child) if child.state == State::Completed => {
            let (child, _, result) = timers::with_blobs(tx, child.id)?;
            step.outcome_with(tx.now, &child, result)
        }
        Some(child) => step.outcome_with(tx.now, &child, None),
        None => step.outcome(tx.now),
    };
    outcome.signal = taken.map(|taken| taken.number);
    let settled = match kind {
        StepKind::Undo => true,
        // A bad ending is one that the store must know the handler to have seen.
        StepKind::Child => outcome.child_state == Some(State::Completed),
        _ => outcome.status != StepStatus::Pending,
    };
    Ok(make!(StoredStep { name, kind, signal, settled, outcome }))
}
