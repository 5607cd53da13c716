//! What an execution must tell its flow, saga, parent and children.

use crate::{
    format::{Chore, Execution, FamilyNote, FlowNote, LeaseEnd, Role, SagaNote},
    txn::Txn,
};
use ff_core::{FlowId, LeaseLostReason, State};

impl Execution {
    /// Whether a cancel that is not meant for it alone reaches it. Such a one never buries a doubt.
    pub(crate) fn is_cancellable(&self) -> bool {
        !self.state.is_terminal() && self.state != State::NeedsRepair
    }

    /// Whether a cancel has ended it, or has left it in doubt.
    pub(crate) fn was_cancelled(&self) -> bool {
        let fenced = Some(LeaseEnd::Lost(LeaseLostReason::Cancelled.into()));
        match self.state {
            State::NeedsRepair => self.body.lease.is_some_and(|lease| lease.end == fenced),
            state => state == State::Cancelled,
        }
    }
}

/// Tells those who depend on an execution that it has ended, or is to run again.
pub(crate) fn tell(tx: &mut Txn, execution: &Execution) {
    match execution.role() {
        Some(Role::Member(flow, ordinal)) => note_change(tx, flow, ordinal, execution),
        Some(Role::Step(saga, _) | Role::Undo(saga, _)) => {
            tx.note(Chore::Saga(saga), &SagaNote::Review)
        }
        Some(Role::Child(parent, _)) if execution.state.is_terminal() => {
            tx.note(Chore::Family(parent), &FamilyNote::ChildEnded(execution.id));
        }
        _ => {}
    }
    if execution.was_cancelled() && execution.extra().has_children {
        tx.note(
            Chore::Family(execution.id),
            &FamilyNote::Cancelled { replays: execution.body.replays, after: None },
        );
    }
}

pub(crate) fn note_change(tx: &mut Txn, flow: FlowId, member: u32, execution: &Execution) {
    let ended = Some(execution.state).filter(|state| state.is_terminal());
    tx.note(
        Chore::Flow(flow),
        &FlowNote::Changed { member, sequence: execution.body.sequence, ended },
    );
}
