//! Durable steps and sleeps, and what waits and children share with them: all are matched by name.

use crate::{
    format::{
        Execution, Found, Policy, Root, StepEntry, StepFailure, StepHead, StepRecord, Tail, keys,
    },
    input::{self, paging},
    jobs::lease,
    lifecycle::transition,
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{EngineError, Handle, Timestamp, contracts::*, internal::check_name, make};

/// The running execution, and its step of this name and kind if one is stored.
pub(super) fn open(
    tx: &mut Txn,
    handle: &Handle,
    name: &str,
    kind: StepKind,
) -> Step<(Execution, Option<StepRecord>)> {
    check_name("step name", name)?;
    let execution = lease::held(tx, handle)?;
    let stored = execution.step(tx, name)?;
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
        self.put(tx, &execution);
        transition::save(tx, execution)
    }

    /// Stores it with its result, and gives its outcome.
    pub(super) fn finish(
        mut self,
        tx: &mut Txn,
        execution: Execution,
        result: Bytes,
    ) -> Step<StepOutcome> {
        (self.head.status, self.head.until, self.result) = (StepStatus::Done, None, Some(result));
        self.tail.set(Self::STARTED_IN, None);
        self.save(tx, execution)?;
        Ok(self.outcome(tx.now))
    }

    pub(super) fn outcome(self, now: Timestamp) -> StepOutcome {
        let (status, failed) = (status_at(&self.head, now), self.tail.get(Self::FAILED));
        let (group, until) = (self.tail.get(Self::GROUP), self.head.until);
        make!(StepOutcome {
            status,
            child: self.head.child,
            child_state: None,
            flow: if let Some(Root::Flow(id)) = group { Some(id) } else { None },
            saga: if let Some(Root::Saga(id)) = group { Some(id) } else { None },
            number: self.number,
            failures: failed.as_ref().map_or(0, |failed| failed.count),
            in_doubt: failed.as_ref().is_some_and(|failed| failed.in_doubt),
            error: failed.filter(|_| status != StepStatus::Done).map(|failed| failed.error),
            remaining: until
                .filter(|until| status == StepStatus::Pending && now < *until)
                .map(|until| until.since(now)),
            started_in: self.tail.get(Self::STARTED_IN),
            leader: None,
            signal: None,
            result: self.result,
        })
    }
}

impl StepEntry {
    /// The step that it lists, but for its result and its signal's name.
    pub(super) fn into_step(self, number: u32) -> StepRecord {
        StepRecord { head: self.head, number, signal: None, result: None, tail: self.tail }
    }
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
    let mut pending =
        StepRecord::begin(tx, &mut execution.clone(), name, StepKind::Step).outcome(tx.now);
    pending.number = 0;
    if execution.extra().steps > 0 {
        pending.leader = tx.peek(&execution.step_key(keys::RACE, name.as_bytes()))?;
    }
    Ok(pending)
}

/// Whether a run's execution has a step of this name, of any kind.
pub fn is_stored(tx: &mut Txn, StepArgs { handle, name, .. }: &StepArgs) -> Step<bool> {
    check_name("step name", name)?;
    Ok(lease::held(tx, handle)?.step(tx, name)?.is_some())
}

/// Stores a step's result, unless it has an outcome.
pub fn record_step(
    tx: &mut Txn,
    RecordStepArgs { handle, name, result, .. }: &RecordStepArgs,
) -> Step<StepOutcome> {
    input::bytes(tx, "step result", result)?;
    let (mut execution, stored) = open(tx, handle, name, StepKind::Step)?;
    let step =
        stored.unwrap_or_else(|| StepRecord::begin(tx, &mut execution, name, StepKind::Step));
    if step.head.status != StepStatus::Pending {
        return Ok(step.outcome(tx.now));
    }
    execution.step_is_stored(name);
    step.finish(tx, execution, result.clone())
}

/// Stores that an attempt of a step is under way, unless the step has an outcome.
pub fn start_step(tx: &mut Txn, StepArgs { handle, name, .. }: &StepArgs) -> Step<StepOutcome> {
    let (mut execution, stored) = open(tx, handle, name, StepKind::Step)?;
    let mut step =
        stored.unwrap_or_else(|| StepRecord::begin(tx, &mut execution, name, StepKind::Step));
    if step.head.status == StepStatus::Pending {
        step.head.until = None;
        step.tail.set(StepRecord::STARTED_IN, Some(execution.attempt));
        step.save(tx, execution)?;
    }
    Ok(step.outcome(tx.now))
}

/// Counts a failed attempt of a step, unless that is counted or the step has an outcome.
pub fn fail_step(tx: &mut Txn, args: &FailStepArgs) -> Step<StepOutcome> {
    let FailStepArgs { handle, name, attempt, error, retry_after, .. } = args;
    let mut own = Options::new();
    (own.max_attempts, own.backoff) = (args.max_attempts, args.backoff);
    input::check_options(&own, tx.now)?;
    input::positive("attempt", *attempt)?;
    retry_after.iter().try_for_each(|delay| input::span("retry_after", *delay))?;
    let (mut execution, stored) = open(tx, handle, name, StepKind::Step)?;
    let mut step =
        stored.unwrap_or_else(|| StepRecord::begin(tx, &mut execution, name, StepKind::Step));
    let before = step.tail.get(StepRecord::FAILED).unwrap_or_default();
    if step.head.status != StepStatus::Pending || *attempt <= before.count {
        return Ok(step.outcome(tx.now));
    }
    step.tail.set(StepRecord::STARTED_IN, None);
    if args.snooze {
        step.head.until = Some(tx.now + retry_after.unwrap_or_default());
        step.save(tx, execution)?;
        return Ok(step.outcome(tx.now));
    }
    let (count, policy) = (before.count + 1, Policy::stamp(&own.or(&execution.policy().options())));
    if args.permanent || count >= policy.max_attempts {
        (step.head.status, step.head.until) = (StepStatus::Failed, None);
    } else {
        let backoff = || policy.backoff_after(count, execution.id, step.number ^ count << 16);
        step.head.until = Some(tx.now + retry_after.unwrap_or_else(backoff));
    }
    let (in_doubt, error) = (before.in_doubt || args.in_doubt, input::cut(error, 1024).into());
    step.tail.set(StepRecord::FAILED, Some(StepFailure { count, in_doubt, error }));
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
    let page = make!(PageArgs { limit: *limit, cursor: cursor.clone(), filter: None });
    paging::records(tx, &order, &page, |tx, entry: StepEntry| {
        let child = entry.head.child.map(|child| tx.peek_execution(child)).transpose()?;
        let child = child.as_ref().and_then(Found::as_stored);
        let (ended, child_state) =
            (child.is_some_and(Execution::is_over), child.map(|child| child.state));
        let StepHead { name, kind, attempt, at, until, child, .. } = entry.head.clone();
        let child = child.or(entry.tail.get(StepRecord::TARGET));
        let StepOutcome { status, flow, saga, failures, error, .. } =
            entry.into_step(0).outcome(tx.now);
        let status = if ended { StepStatus::Done } else { status };
        Ok(Some(make!(StepView {
            name,
            kind,
            status,
            attempt,
            at,
            until,
            child,
            child_state,
            flow,
            saga,
            failures,
            error
        })))
    })
}
