//! Durable steps, sleeps, waits for signals, and children: all matched by name.
//!
//! Beginning a wait and suspending on it are two calls, so that a handler can begin several, and finish
//! its steps in flight, before it gives up its lease.

use super::signals;
use crate::{
    format::{Execution, Found, Role, StepHead, StepRecord, Verb, Wait, keys},
    input::{self, paging},
    jobs::{enqueue, lease},
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Handle, HandleKind, State, Timestamp, backend::RecordKey,
    contracts::*, internal::check_name, make,
};

const MAX_WAITS: usize = 1000;

fn key(execution: &Execution, sort: u8, rest: &[u8]) -> RecordKey {
    keys::of(execution.id.as_bytes(), sort, &[&execution.extra().generation.to_be_bytes(), rest])
}

/// The running execution, and its step of this name and kind if one is stored.
///
/// Every write of a step writes its execution too, whose guard therefore covers the step.
fn open(
    tx: &mut Txn,
    handle: &Handle,
    name: &str,
    kind: StepKind,
) -> Step<(Execution, Option<StepRecord>)> {
    check_name("step name", name)?;
    let execution = lease::held(tx, handle)?;
    let stored: Option<StepRecord> = match execution.extra().steps {
        0 => None,
        _ => tx.peek(&key(&execution, keys::STEP, name.as_bytes()))?,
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
    fn begin(tx: &Txn, execution: &mut Execution, name: &str, kind: StepKind) -> Self {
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
        Self { head, number: extra.steps, signal: None, result: None }
    }

    fn save(&self, tx: &mut Txn, execution: Execution) -> Step {
        tx.put(key(&execution, keys::STEP, self.head.name.as_bytes()), self);
        tx.put(key(&execution, keys::STEP_ORDER, &self.number.to_be_bytes()), &self.head);
        transition::save(tx, execution)
    }

    fn outcome(self, now: Timestamp) -> StepOutcome {
        outcome(status_at(&self.head, now), self.result)
    }
}

fn outcome(status: StepStatus, result: Option<Bytes>) -> StepOutcome {
    make!(StepOutcome { status, child: None, child_state: None, error: None, leader: None, result })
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
        pending.leader = tx.peek(&key(&execution, keys::RACE, name.as_bytes()))?;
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

/// Begins a wait for a signal, or says how it stands. Its outcome is stored, and so there is one winner.
///
/// The commit that consumes the signal says so to each race, since the worker may die before it has stored their winners.
pub fn wait_for_signal(tx: &mut Txn, args: &SignalWaitArgs) -> Step<StepOutcome> {
    let SignalWaitArgs { handle, name, signal, timeout, races, .. } = args;
    input::count("races", races.len(), MAX_WAITS)?;
    races.iter().try_for_each(|side| check_name("race", &side.race))?;
    signal.iter().try_for_each(|signal| check_name("signal name", signal))?;
    timeout.iter().try_for_each(|timeout| input::span("timeout", *timeout))?;
    let (mut execution, stored) = open(tx, handle, name, StepKind::Signal)?;
    let is_new = stored.is_none();
    let mut step = stored.unwrap_or_else(|| {
        let mut step = StepRecord::begin(tx, &mut execution, name, StepKind::Signal);
        step.head.until = timeout.map(|timeout| tx.now + timeout);
        StepRecord { signal: Some(signal.as_ref().unwrap_or(name).clone()), ..step }
    });
    if step.head.status == StepStatus::Pending {
        let signal = step.signal.as_deref().unwrap_or(name);
        step.result =
            signals::consume(tx, execution.id, signal, step.head.until.filter(|_| !is_new))?;
        if step.result.is_some() {
            step.head.status = StepStatus::Done;
            for RaceSide { race, side, .. } in races {
                tx.put(key(&execution, keys::RACE, race.as_bytes()), side);
            }
        } else if step.head.until.is_some_and(|until| until <= tx.now) {
            step.head.status = StepStatus::TimedOut;
        }
        if is_new || step.head.status != StepStatus::Pending {
            step.save(tx, execution)?;
        }
    }
    Ok(step.outcome(tx.now))
}

/// Spawns a child under an id that the engine made for this call, or says how the one of this name stands.
pub fn spawn_child(
    tx: &mut Txn,
    (id, ChildArgs { handle, name, child, .. }): &(ExecutionId, ChildArgs),
) -> Step<StepOutcome> {
    enqueue::check(tx, child)?;
    input::check_owned_options(&child.options, "a child", tx.now)?;
    let (mut parent, stored) = open(tx, handle, name, StepKind::Child)?;
    if let Some(id) = stored.and_then(|stored| stored.head.child) {
        let (child, _, result) = timers::with_blobs(tx, id)?;
        let status = if child.state.is_terminal() { StepStatus::Done } else { StepStatus::Pending };
        let error = child.error().filter(|_| status == StepStatus::Done);
        return Ok(make!(StepOutcome {
            status,
            child: Some(id),
            child_state: Some(child.state),
            leader: None,
            error,
            result,
        }));
    }
    tx.adds_work();
    let draft = enqueue::draft(tx, *id, &child.kind, &child.options, &child.payload);
    enqueue::start(tx, draft.linked(name, Role::Child(parent.id, parent.root())), &child.payload)?;
    tx.put(keys::of(parent.id.as_bytes(), keys::OWNED, &[id.as_bytes()]), &parent.body.replays);
    parent.extra_mut().has_children = true;
    let mut step = StepRecord::begin(tx, &mut parent, name, StepKind::Child);
    step.head.child = Some(*id);
    step.save(tx, parent)?;
    let mut pending = outcome(StepStatus::Pending, None);
    (pending.child, pending.child_state) = (Some(*id), Some(timers::current(tx, *id)?.state));
    Ok(pending)
}

/// Gives up the lease until one of some pending steps has an outcome.
pub fn suspend(tx: &mut Txn, SuspendArgs { handle, steps, .. }: &SuspendArgs) -> Step<RunOutcome> {
    input::count("steps", steps.len(), MAX_WAITS)?;
    steps.iter().try_for_each(|name| check_name("step name", name))?;
    if steps.is_empty() {
        return Err(EngineError::validation(
            "steps is empty; name the sleeps, signals or children to wait for",
        )
        .into());
    }
    lease::end_run(tx, handle, Verb::Suspend, |tx, execution, cause| {
        let waits = tx.each(steps, |tx, name| pending(tx, execution, name))?;
        execution.body.next_run = Some(HandleKind::Resumed);
        transition::advance(tx, execution, Transition::Suspended, State::Suspended, cause);
        match waits.into_iter().collect::<Option<Vec<_>>>() {
            Some(waits) => execution.extra_mut().waits = waits.concat(),
            None => timers::wake(tx, execution, Cause::at(cause.at))?,
        }
        lease::released(tx, execution, cause)
    })
}

/// What a step waits for, or `None` if it has an outcome. The guards keep a wake-up from being lost.
fn pending(tx: &mut Txn, execution: &Execution, name: &str) -> Step<Option<Vec<Wait>>> {
    let unknown = || {
        EngineError::validation(format!(
            "the step {name:?} has not begun; begin a sleep, a wait or a child first"
        ))
    };
    let StepRecord { head, signal, .. } =
        tx.peek(&key(execution, keys::STEP, name.as_bytes()))?.ok_or_else(unknown)?;
    let over = head.status != StepStatus::Pending
        || head.until.is_some_and(|until| until <= tx.now)
        || signal
            .as_ref()
            .map(|signal| signals::is_buffered(tx, execution.id, signal))
            .transpose()?
            == Some(true)
        || head
            .child
            .map(|child| timers::current(tx, child))
            .transpose()?
            .is_some_and(|child| child.state.is_terminal());
    let waits = [head.until.map(Wait::Time), signal.map(Wait::Signal), head.child.map(Wait::Child)];
    Ok((!over).then(|| waits.into_iter().flatten().collect()))
}

/// Lists an execution's named steps.
pub fn list_steps(
    tx: &mut Txn,
    ListStepsArgs { id, limit, cursor, .. }: &ListStepsArgs,
) -> Step<Page<StepView>> {
    let execution = tx.peek_execution(*id)?.required(*id)?;
    let order = key(execution.as_stored(), keys::STEP_ORDER, &[]);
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
