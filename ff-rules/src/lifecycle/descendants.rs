//! Taking a cancel to all that descends from an execution.

use super::{cause::Cause, owners, timers, transition};
use crate::{
    format::{CANCELLED, Execution, Reach, keys},
    txn::{STEP, Step, Txn},
};
use ff_core::State;

/// Cancels an execution for its owner. If it has ended or needs repair, the cancel goes through it to its children.
pub(crate) fn cancel(tx: &mut Txn, mut execution: Execution, reach: Reach, cause: Cause) -> Step {
    if !execution.is_cancellable() {
        if !execution.extra().has_children {
            return Ok(());
        }
        go_through(tx, &mut execution, reach);
    } else if reach == Reach::Pending && execution.state == State::Running {
        return Ok(());
    } else {
        transition::cancel(tx, &mut execution, cause)?;
    }
    transition::save(tx, execution)
}

/// Takes a cancel to an execution's children, and leaves its own state as it is.
pub(crate) fn go_through(tx: &mut Txn, execution: &mut Execution, reach: Reach) {
    if execution.get(CANCELLED) != Some(Reach::Own) && !execution.was_cancelled() {
        execution.set(CANCELLED, Some(reach));
    }
    owners::cancel_children(tx, execution);
}

/// Whether a descendant that holds its root in this way is `wanted`. Among very many, one is taken to be.
fn any(tx: &mut Txn, ancestor: &Execution, hold: u8, wanted: fn(&Execution) -> bool) -> Step<bool> {
    if !ancestor.extra().has_children {
        return Ok(false);
    }
    let scan = tx.scan(&keys::of(ancestor.root().owner(), hold, &[]), None, STEP)?;
    let found = tx.each(&scan.records, |tx, (key, _)| {
        let holder = timers::glance(tx, keys::trailing_id(key))?;
        let Some(holder) = holder.filter(|it| it.id != ancestor.id && wanted(it)) else {
            return Ok(false);
        };
        Ok(owners::find_upwards(tx, &holder, |it| it.parent() == Some(ancestor.id))?.is_some())
    })?;
    Ok(scan.more || found.contains(&true))
}

pub(crate) fn any_cancellable(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    any(tx, ancestor, keys::UNFINISHED, Execution::is_cancellable)
}

/// Whether a descendant needs repair or is a dead letter. A cancel ends neither, but must stop its next run.
pub(crate) fn any_left_to_a_person(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    Ok(any(tx, ancestor, keys::UNFINISHED, |it| it.state == State::NeedsRepair)?
        || any(tx, ancestor, keys::DEAD_LETTER, |_| true)?)
}
