//! Taking a cancel to all that descends from an execution.

use super::{cause::Cause, owners, timers, transition};
use crate::{
    format::{CANCELLED, Execution, Reach, UNDOING, keys},
    txn::{STEP, Step, Txn},
};
use ff_core::{ExecutionId, State, backend::RecordKey};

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

/// What holds a root: an execution, or a flow or saga that is under way, given by its parent.
enum Holder {
    Execution(Execution),
    Group(Execution),
}

/// The descendants among the next that hold their root in this way, and the key to go on after.
fn holders(
    tx: &mut Txn,
    ancestor: &Execution,
    hold: u8,
    after: Option<&[u8]>,
) -> Step<(Vec<Holder>, Option<RecordKey>)> {
    if !ancestor.extra().has_children {
        return Ok((Vec::new(), None));
    }
    let prefix = keys::of(ancestor.root().owner(), hold, &[]);
    let scan = tx.scan(&prefix, after, STEP)?;
    let found = tx.each(&scan.records, |tx, (key, _)| {
        let (id, is_group) = keys::holder(key);
        let holder = timers::glance(tx, id)?.filter(|it| is_group || it.id != ancestor.id);
        let Some(holder) = holder else { return Ok(None) };
        let descends = owners::find_upwards(tx, &holder, |it| it.id == ancestor.id)?.is_some();
        Ok(descends.then_some(holder).map(if is_group { Holder::Group } else { Holder::Execution }))
    })?;
    let next = scan.records.last().filter(|_| scan.more).map(|(key, _)| key.clone());
    Ok((found.into_iter().flatten().collect(), next))
}

/// Whether a descendant that holds its root in this way is `wanted`. Among very many, one is taken to be.
fn any(
    tx: &mut Txn,
    ancestor: &Execution,
    hold: u8,
    wanted: impl Fn(&Holder) -> bool,
) -> Step<bool> {
    let (found, next) = holders(tx, ancestor, hold, None)?;
    Ok(next.is_some() || found.iter().any(wanted))
}

pub(crate) fn any_unfinished(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    any(tx, ancestor, keys::UNFINISHED, |_| true)
}

pub(crate) fn any_dead_letter(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    any(tx, ancestor, keys::DEAD_LETTER, |_| true)
}

pub(crate) fn any_cancellable(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    // No cancel goes down through an undo, but one may be meant for that undo's own descendants.
    let is_exposed = |it: &Execution| it.get(UNDOING).is_none() || ancestor.get(UNDOING).is_some();
    any(tx, ancestor, keys::UNFINISHED, |holder| match holder {
        Holder::Execution(it) => it.is_cancellable() && is_exposed(it),
        Holder::Group(parent) => is_exposed(parent),
    })
}

/// Whether a descendant needs repair, is being undone or is a dead letter. A cancel ends none of those, but must stop its next run.
pub(crate) fn any_left_to_a_person(tx: &mut Txn, ancestor: &Execution) -> Step<bool> {
    let is_left = |it: &Holder| matches!(it, Holder::Execution(it) if it.state == State::NeedsRepair || it.undoing().is_some());
    Ok(any(tx, ancestor, keys::UNFINISHED, is_left)? || any_dead_letter(tx, ancestor)?)
}

/// The first of the unfinished executions that descend from one.
pub(crate) fn unfinished(tx: &mut Txn, ancestor: &Execution) -> Step<Vec<ExecutionId>> {
    let id = |holder| if let Holder::Execution(it) = holder { Some(it.id) } else { None };
    Ok(holders(tx, ancestor, keys::UNFINISHED, None)?.0.into_iter().filter_map(id).collect())
}

/// An unfinished descendant, or the parent of a flow or saga that is one, however many others there are.
pub(crate) fn first_unfinished(tx: &mut Txn, ancestor: &Execution) -> Step<Option<ExecutionId>> {
    let mut after = None;
    loop {
        let (mut found, next) = holders(tx, ancestor, keys::UNFINISHED, after.as_deref())?;
        match (found.pop(), next) {
            (Some(Holder::Execution(it) | Holder::Group(it)), _) => return Ok(Some(it.id)),
            (None, None) => return Ok(None),
            (None, next) => after = next,
        }
    }
}
