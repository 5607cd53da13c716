//! What reaches an execution from its flow, saga, parent and children.

use super::{flows, sagas};
use crate::{
    format::{Execution, FamilyNote, Role, Root, Wait, keys},
    lifecycle::{Cause, keeping, timers, transition},
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::ExecutionId;

/// Cancels an execution that its owner's cancel passed over, while it was damaged or needed repair.
pub(crate) fn catch_up_with_cancel(tx: &mut Txn, execution: &mut Execution) -> Step {
    let why = match execution.role().filter(|_| execution.is_cancellable()) {
        Some(Role::Member(flow, _)) if flows::stops_members(tx, flow)? => "its flow was cancelled",
        Some(Role::Step(saga, index)) if sagas::stops_at(tx, saga, index)? => {
            "its saga is being compensated"
        }
        Some(Role::Child(parent, _))
            if timers::current_if_whole(tx, parent)?
                .is_some_and(|parent| parent.was_cancelled()) =>
        {
            "its parent was cancelled"
        }
        _ => return Ok(()),
    };
    transition::cancel(tx, execution, Cause::at(tx.now).because(why));
    Ok(())
}

/// Whether what an execution goes with lets it run again. If so, that is written too, so that the
/// replay and a pruning cannot both land.
pub(crate) fn allow_replay(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    match execution.root() {
        Root::Flow(flow) => flows::allow_replay(tx, flow),
        Root::Saga(saga) => sagas::touch(tx, saga),
        Root::Execution(root) if root == execution.id => Ok(true),
        Root::Execution(root) => keeping::touch(tx, root),
    }
}

pub(crate) fn fold(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let notes: Vec<FamilyNote> = errand.notes(tx)?;
    let ended = |wait: &Wait| {
        notes.iter().any(
            |note| matches!(note, FamilyNote::ChildEnded(child) if *wait == Wait::Child(*child)),
        )
    };
    if let Some(mut parent) =
        timers::current_if_whole(tx, id)?.filter(|parent| parent.extra().waits.iter().any(ended))
    {
        timers::wake(tx, &mut parent, Cause::at(tx.now))?;
        transition::save(tx, parent)?;
    }
    for note in &notes {
        let FamilyNote::Cancelled { replays, after } = *note else { continue };
        let after = after.map(|child| keys::of(id.as_bytes(), keys::OWNED, &[child.as_bytes()]));
        let scan = tx.scan(&keys::of(id.as_bytes(), keys::OWNED, &[]), after.as_deref(), STEP)?;
        let children: Vec<_> = scan.records.iter().map(|(key, _)| keys::trailing_id(key)).collect();
        tx.each(children.iter().zip(scan.values::<u32>()?), |tx, (child, spawned)| {
            match timers::current_if_whole(tx, *child)? {
                Some(mut child) if child.is_cancellable() && spawned <= replays => {
                    transition::cancel(
                        tx,
                        &mut child,
                        Cause::at(tx.now).because("its parent was cancelled"),
                    );
                    transition::save(tx, child)
                }
                _ => Ok(()),
            }
        })?;
        if scan.more {
            tx.note(
                errand.chore.clone(),
                &FamilyNote::Cancelled { replays, after: children.last().copied() },
            );
        }
    }
    Ok(())
}
