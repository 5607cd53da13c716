//! Durable steps and sleeps, and what waits and children share with them: all are matched by name.

use crate::{
    format::{Execution, Found, StepHead, StepRecord, Tail, keys},
    input::{self, paging},
    jobs::lease,
    lifecycle::transition,
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{EngineError, Handle, Timestamp, contracts::*, internal::check_name, make};

/// The running execution, and its step of this name and kind if one is stored.
///
/// Every write of a step writes its execution too, whose guard therefore covers the step.
pub(super) fn open(
    tx: &mut Txn,
    handle: &Handle,
    name: &str,
    kind: StepKind,
) -> Step<(Execution, Option<StepRecord>)> {
    check_name("step name", name)?;
    let execution = lease::held(tx, handle)?;
    let stored: Option<StepRecord> = match execution.extra().steps {
        0 => None,
        _ => tx.peek(&execution.step_key(keys::STEP, name.as_bytes()))?,
    };
    match stored.as_ref().map(|stored| stored.head.kind) {
        Some(was) if was != kind => {
            let message = format!(
                "the name {name:?} is stored as a {was} and is now used for a {kind}; give each its own name"
            );
            Err(EngineError::validation(message).into())
        }
        _ => Ok((execution, stored)),
    }
}

impl StepRecord {
    pub(super) fn begin(tx: &Txn, execution: &mut Execution, name: &str, kind: StepKind) -> Self {
        let (attempt, extra) = (execution.attempt, execution.extra_mut());
        extra.has_records = true;
        extra.steps += 1;
        let head = StepHead {
            name: name.into(),
            kind,
            status: StepStatus::Pending,
            attempt,
            at: tx.now,
            until: None,
            child: None,
        };
        Self { head, number: extra.steps, signal: None, result: None, tail: Tail::default() }
    }

    pub(super) fn save(&self, tx: &mut Txn, execution: Execution) -> Step {
        tx.put(execution.step_key(keys::STEP, self.head.name.as_bytes()), self);
        tx.put(execution.step_key(keys::STEP_ORDER, &self.number.to_be_bytes()), &self.head);
        transition::save(tx, execution)
    }

    pub(super) fn outcome(self, now: Timestamp) -> StepOutcome {
        outcome(status_at(&self.head, now), self.result)
    }
}

pub(super) fn outcome(status: StepStatus, result: Option<Bytes>) -> StepOutcome {
    make!(StepOutcome {
        status,
        child: None,
        child_state: None,
        error: None,
        leader: None,
        signal: None,
        result
    })
}

/// A sleep is done when its time is up, with nothing more to store.
fn status_at(head: &StepHead, now: Timestamp) -> StepStatus {
    let slept = head.kind == StepKind::Sleep && head.until.is_some_and(|until| until <= now);
    if slept { StepStatus::Done } else { head.status }
}

/// Reads a step's stored result.
pub fn get_step(tx: &mut Txn, StepArgs { handle, name, .. }: &StepArgs) -> Step<StepOutcome> {
    let (execution, stored) = open(tx, handle, name, StepKind::Step)?;
    if let Some(stored) = stored {
        return Ok(stored.outcome(tx.now));
    }
    let mut pending = outcome(StepStatus::Pending, None);
    if execution.extra().steps > 0 {
        pending.leader = tx.peek(&execution.step_key(keys::RACE, name.as_bytes()))?;
    }
    Ok(pending)
}

/// Stores a step's result, unless one is stored.
pub fn record_step(
    tx: &mut Txn,
    RecordStepArgs { handle, name, result, .. }: &RecordStepArgs,
) -> Step<StepOutcome> {
    input::bytes(tx, "step result", result)?;
    let (mut execution, stored) = open(tx, handle, name, StepKind::Step)?;
    if let Some(stored) = stored {
        return Ok(stored.outcome(tx.now));
    }
    let mut step = StepRecord::begin(tx, &mut execution, name, StepKind::Step);
    (step.head.status, step.result) = (StepStatus::Done, Some(result.clone()));
    execution.step_is_stored(name);
    step.save(tx, execution)?;
    Ok(step.outcome(tx.now))
}

/// Begins a sleep, or says how it stands.
pub fn sleep(
    tx: &mut Txn,
    SleepArgs { handle, name, duration, .. }: &SleepArgs,
) -> Step<StepOutcome> {
    input::span("duration", *duration)?;
    let (mut execution, stored) = open(tx, handle, name, StepKind::Sleep)?;
    if let Some(stored) = stored {
        return Ok(stored.outcome(tx.now));
    }
    let mut step = StepRecord::begin(tx, &mut execution, name, StepKind::Sleep);
    step.head.until = Some(tx.now + *duration);
    step.save(tx, execution)?;
    Ok(step.outcome(tx.now))
}

/// Lists an execution's named steps.
pub fn list_steps(
    tx: &mut Txn,
    ListStepsArgs { id, limit, cursor, .. }: &ListStepsArgs,
) -> Step<Page<StepView>> {
    let execution = tx.peek_execution(*id)?.required(*id)?;
    let order = execution.as_stored().step_key(keys::STEP_ORDER, &[]);
    let page = make!(PageArgs { limit: *limit, cursor: cursor.clone() });
    paging::records(tx, &order, &page, |tx, head: StepHead| {
        let child = head.child.map(|child| tx.peek_execution(child)).transpose()?;
        let ended =
            child.as_ref().and_then(Found::as_stored).is_some_and(|it| it.state.is_terminal());
        let status = if ended { StepStatus::Done } else { status_at(&head, tx.now) };
        let StepHead { name, kind, attempt, at, until, child, .. } = head;
        Ok(Some(make!(StepView { name, kind, status, attempt, at, until, child })))
    })
}
