//! Undos that a handler registers. Once its execution has ended badly they run as its children, on a saga's rules:
//! after its other descendants have stopped, one at a time, last first.

use super::{children, family, steps};
use crate::{
    format::{
        AWAITED_BY, Chore, Deferred, Event, Execution, Reach, StepRecord, UNDONE, UNDOS, Undos,
        keys,
    },
    input,
    jobs::enqueue,
    lifecycle::{Cause, descendants, owners, timers, transition, waiting},
    txn::{Errand, Step, Txn},
};
use ff_core::{ExecutionId, State, contracts::*};

/// Registers an undo, once for each name.
pub fn register_undo(
    tx: &mut Txn,
    StepJobArgs { handle, name, job, .. }: &StepJobArgs,
) -> Step<StepOutcome> {
    let (mut execution, stored) = steps::open(tx, handle, name, StepKind::Undo)
        .map_err(|halt| halt.context(format_args!("the undo {name:?} cannot be registered")))?;
    if let Some(step) = stored {
        return Ok(step.outcome(tx.now));
    }
    enqueue::check(tx, job)?;
    input::check_owned_options(&job.options, "an undo", tx.now)?;
    // An undo runs where its execution does, unless it says otherwise.
    let options =
        children::inherit(&execution, &job.options)?.or(&Options::new().lane(&execution.lane));
    let left = execution.get(UNDOS).map_or(0, |undos| undos.left).saturating_add(1);
    tx.put(execution.step_key(keys::UNDO, &left.to_be_bytes()), &Deferred::new(name, job, options));
    execution.set(UNDOS, Some(Undos { left, ..Undos::default() }));
    let step = StepRecord::begin(tx, &mut execution, name, StepKind::Undo);
    step.save(tx, execution)?;
    Ok(step.outcome(tx.now))
}

/// Makes the next move. An undo that is damaged or gone holds the rest, until `verify` accepts it.
pub(crate) fn fold(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let (notes, found) = (errand.notes::<u8>(tx), timers::current_if_whole(tx, id));
    let (_, Some(mut execution)) = (notes?, found?) else { return Ok(()) };
    let Some(mut undos) = execution.undoing() else { return Ok(()) };
    match undos.current {
        None if let Some(other) = descendants::first_unfinished(tx, &execution)? => {
            return wait_for(tx, execution, other);
        }
        None => {}
        Some(undo) => match timers::current_if_whole(tx, undo)? {
            Some(undo) if undo.state == State::Completed => {
                undos.left = undos.left.saturating_sub(1)
            }
            Some(undo) if undo.state.is_terminal() != undos.failed => {
                undos.failed = !undos.failed;
                children::bring_along(tx, &execution, undo)?;
                return store(tx, execution, undos);
            }
            Some(undo) => return children::bring_along(tx, &execution, undo),
            None => return Ok(()),
        },
    }
    (undos.current, undos.failed) = (None, false);
    if undos.left > 0 {
        let undo: Deferred =
            tx.peek_expected(&execution.step_key(keys::UNDO, &undos.left.to_be_bytes()))?;
        let (name, id) = (undo.name.clone(), ExecutionId::from_bytes(tx.new_id()));
        if let Some(mut step) = execution.step(tx, &name)? {
            step.head.child = Some(id);
            step.put(tx, &execution);
        }
        children::start(tx, &mut execution, id, &name, &undo.job(), true)?;
        undos.current = Some(id);
    }
    store(tx, execution, undos)
}

/// Cancels an execution's descendants, and has one of them say when it has ended.
fn wait_for(tx: &mut Txn, mut execution: Execution, other: ExecutionId) -> Step {
    let id = execution.id;
    if execution.extra().owns_key {
        children::bring_descendants_along(tx, &execution, &execution)?;
    }
    if !execution.is_under_cancel() {
        descendants::go_through(tx, &mut execution, Reach::Owner);
        transition::save(tx, execution)?;
    }
    let Some(mut other) = timers::current_if_whole(tx, other)?.filter(|other| other.id != id)
    else {
        return Ok(());
    };
    let mut waiting = other.get(AWAITED_BY).unwrap_or_default();
    if !waiting.contains(&id) {
        waiting.push(id);
        other.set(AWAITED_BY, Some(waiting));
        // It may have ended since the scan.
        tx.note(Chore::Undo(id), &0u8);
        transition::save(tx, other)?;
    }
    Ok(())
}

fn store(tx: &mut Txn, mut execution: Execution, undos: Undos) -> Step {
    execution.set(UNDOS, Some(undos).filter(|undos| undos.left > 0));
    execution.set(UNDONE, (undos.left == 0).then_some(()));
    if undos.failed || undos.left == 0 {
        waiting::disown(tx, &mut execution);
        let action = if undos.failed { EventAction::Failed } else { EventAction::Compensated };
        let event = Event::new(tx, EventType::Saga, action, Cause::at(tx.now)).about(&execution);
        // With its saga's id it would read as the end of that.
        Event { saga: None, ..event }.emit(tx);
        owners::tell(tx, &execution);
    }
    transition::save(tx, execution.clone())?;
    // A parent that was replayed meanwhile could not take it up again.
    if let Some(parent) = execution.parent().filter(|_| undos.left == 0)
        && let Some(parent) =
            timers::current_if_whole(tx, parent)?.filter(|it| !it.is_under_cancel())
    {
        family::follow_replay(tx, &parent, execution)?;
    }
    Ok(())
}
