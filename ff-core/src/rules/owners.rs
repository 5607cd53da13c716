//! What an execution must tell its flow, saga, parent and children.

use super::{
    Chore, Step, Txn,
    chores::{Errand, STEP},
    flows, keys,
    record::{Execution, LeaseEnd, Role, Root, Wait},
    retention, sagas, timers,
    transition::{self, Cause},
};
use crate::{ExecutionId, LeaseLostReason, State};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
enum Note {
    ChildEnded(ExecutionId),
    /// The children beyond `after` must go too, unless a later replay of the parent spawned them.
    Cancelled {
        replays: u32,
        after: Option<ExecutionId>,
    },
}

impl Execution {
    /// Whether a cancel that is not meant for it alone reaches it. Such a one never buries a doubt.
    pub(crate) fn is_cancellable(&self) -> bool {
        !self.state.is_terminal() && self.state != State::NeedsRepair
    }

    /// Whether a cancel has ended it, or has left it in doubt.
    pub(crate) fn was_cancelled(&self) -> bool {
        let fenced = Some(LeaseEnd::Lost(LeaseLostReason::Cancelled));
        match self.state {
            State::NeedsRepair => self.body.lease.is_some_and(|lease| lease.end == fenced),
            state => state == State::Cancelled,
        }
    }
}

/// Tells those who depend on an execution that it has ended, or is to run again.
pub(crate) fn tell(tx: &mut Txn, execution: &Execution) {
    match execution.role() {
        Some(Role::Member(flow, ordinal)) => flows::note_change(tx, flow, ordinal, execution),
        Some(Role::Step(saga, _) | Role::Undo(saga, _)) => {
            tx.note(Chore::Saga(saga), &sagas::Note::Review)
        }
        Some(Role::Child(parent, _)) if execution.state.is_terminal() => {
            tx.note(Chore::Family(parent), &Note::ChildEnded(execution.id));
        }
        _ => {}
    }
    if execution.was_cancelled() && execution.extra().has_children {
        tx.note(
            Chore::Family(execution.id),
            &Note::Cancelled { replays: execution.body.replays, after: None },
        );
    }
}

/// Cancels an execution that its owner's cancel passed over, while it was damaged or needed repair.
pub(crate) fn catch_up_with_cancel(tx: &mut Txn, execution: &mut Execution) -> Step {
    let why = match execution.role().filter(|_| execution.is_cancellable()) {
        Some(Role::Member(flow, _)) if flows::stops_members(tx, flow)? => "its flow was cancelled",
        Some(Role::Step(saga, index)) if sagas::stops_at(tx, saga, index)? => {
            "its saga is being compensated"
        }
        Some(Role::Child(parent, _))
            if tx.execution(parent)?.whole().is_some_and(|parent| parent.was_cancelled()) =>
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
        Root::Execution(root) => retention::touch(tx, root),
    }
}

pub(crate) fn fold(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let notes: Vec<Note> = errand.notes(tx)?;
    let ended = |wait: &Wait| {
        notes
            .iter()
            .any(|note| matches!(note, Note::ChildEnded(child) if *wait == Wait::Child(*child)))
    };
    if let Some(mut parent) =
        timers::current_if_whole(tx, id)?.filter(|parent| parent.extra().waits.iter().any(ended))
    {
        timers::wake(tx, &mut parent, Cause::at(tx.now))?;
        transition::save(tx, parent)?;
    }
    for note in &notes {
        let Note::Cancelled { replays, after } = *note else { continue };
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
                &Note::Cancelled { replays, after: children.last().copied() },
            );
        }
    }
    Ok(())
}
