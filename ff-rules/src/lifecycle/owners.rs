//! What an execution must tell its flow, saga, parent and children.

use crate::{
    format::{
        AWAITED_BY, CANCELLED, Chore, Execution, FamilyNote, Flow, FlowNote, Found, GUARDIAN,
        Guardian, LeaseEnd, Reach, Role, Root, Saga, SagaNote, Tail, UNDOING, keys,
    },
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, FlowId, LeaseLostReason, State, backend::RecordKey, contracts::EndReason,
};
use std::borrow::Cow;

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

    /// Whether a cancel that did not name it has ended it, with this reason.
    pub(crate) fn is_cancelled_for(&self, reason: &str) -> bool {
        self.state == State::Cancelled
            && self.get(CANCELLED) != Some(Reach::Own)
            && self.extra().reason.is_some_and(|it| it.get() == EndReason::Cancelled)
            && self.extra().error.as_deref() == Some(reason)
    }

    /// Whether a cancel has reached it, and so is meant for its descendants too.
    pub(crate) fn is_under_cancel(&self) -> bool {
        self.was_cancelled() || self.get(CANCELLED).is_some()
    }

    /// One whose result could not be stored did its work all the same, and one with stored steps did some of it.
    pub(crate) fn may_have_had_effect(&self) -> bool {
        let reason = self.extra().reason.map(|reason| reason.get());
        self.state == State::Completed
            || self.extra().cut_short
            || self.extra().steps > 0
            || matches!(reason, Some(EndReason::ResultTooLarge | EndReason::ResultRefused))
    }

    pub(crate) fn parent(&self) -> Option<ExecutionId> {
        if let Some(Role::Child(parent, _)) = self.role() { Some(parent) } else { None }
    }
}

/// Tells those who depend on an execution that it has ended, or is to run again.
pub(crate) fn tell(tx: &mut Txn, execution: &Execution) {
    match execution.role() {
        Some(Role::Member(flow, ordinal)) => note_change(tx, flow, ordinal, execution),
        Some(Role::Step(saga, _) | Role::Undo(saga, _)) => {
            tx.note(Chore::Saga(saga), &SagaNote::Review)
        }
        Some(Role::Child(parent, root)) if execution.state.is_terminal() => {
            tx.note(Chore::Family(parent), &FamilyNote::ChildEnded(execution.id));
            if let Root::Saga(saga) = root {
                tx.note(Chore::Saga(saga), &SagaNote::Review);
            }
        }
        _ => {}
    }
    if execution.is_under_cancel() {
        cancel_children(tx, execution);
    }
    tell_undos(tx, execution);
}

/// Has the undos go on that may be waiting for an execution: its own, those that it is one of, and its ancestors'.
pub(crate) fn tell_undos(tx: &mut Txn, execution: &Execution) {
    let own = execution.undoing().map(|_| execution.id);
    let parents = execution.parent().filter(|_| execution.get(UNDOING) == Some(true));
    for id in execution.get(AWAITED_BY).into_iter().flatten().chain(own).chain(parents) {
        tx.note(Chore::Undo(id), &0u8);
    }
}

impl Guardian {
    /// The entry by which a flow or a saga that is under way holds its parent's root.
    pub(crate) fn hold(&self, group: Root) -> RecordKey {
        keys::of(self.root.owner(), keys::UNFINISHED, &[self.parent.as_bytes(), group.owner()])
    }
}

/// Tells the parent of a flow or a saga, if its header names one, that it has ended.
pub(crate) fn tell_guardian(tx: &mut Txn, group: Root, header: &Tail) {
    let Some(guardian) = header.get(GUARDIAN) else { return };
    tx.delete(guardian.hold(group));
    tx.note(Chore::Family(guardian.parent), &FamilyNote::GroupEnded(group));
    if let Root::Saga(saga) = guardian.root {
        tx.note(Chore::Saga(saga), &SagaNote::Review);
    }
}

/// The parent of a flow or a saga.
pub(crate) fn guardian(tx: &mut Txn, root: Root) -> Step<Option<Guardian>> {
    let header = match root {
        Root::Execution(_) => None,
        Root::Flow(id) => tx.peek::<Flow>(&keys::flow(id))?.map(|flow| flow.tail),
        Root::Saga(id) => tx.peek::<Saga>(&keys::saga(id))?.map(|saga| saga.tail),
    };
    Ok(header.and_then(|tail| tail.get(GUARDIAN)))
}

/// Whether it is part of a child flow or saga, and has no share in a key that an ancestor of that has too.
pub(crate) fn has_guardians_key(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    let has_key = |it: &Execution| it.policy().limit_key == execution.policy().limit_key;
    let mut root = execution.root();
    while !execution.extra().owns_key
        && let Some(guardian) = guardian(tx, root)?
    {
        if let Some(parent) = tx.peek_execution(guardian.parent)?.as_stored()
            && find_upwards(tx, parent, has_key)?.is_some()
        {
            return Ok(true);
        }
        root = guardian.root;
    }
    Ok(false)
}

pub(crate) fn cancel_children(tx: &mut Txn, execution: &Execution) {
    if execution.extra().has_children {
        let note = FamilyNote::Cancelled { replays: execution.body.replays, after: None };
        tx.note(Chore::Family(execution.id), &note);
    }
}

/// Has the children that ended with an execution run again with it.
pub(crate) fn revive_children(tx: &mut Txn, execution: &mut Execution) {
    execution.set(CANCELLED, None);
    if execution.extra().has_children {
        tx.note(Chore::Family(execution.id), &FamilyNote::Replayed(None));
    }
}

/// The nearest of an execution and its ancestors that is `wanted`, as it is stored.
pub(crate) fn find_upwards(
    tx: &mut Txn,
    execution: &Execution,
    wanted: impl Fn(&Execution) -> bool,
) -> Step<Option<ExecutionId>> {
    let mut at = Cow::Borrowed(execution);
    while !wanted(&at) {
        let parent = at.parent().map(|parent| tx.peek_execution(parent)).transpose()?;
        let Some(parent) = parent.as_ref().and_then(Found::as_stored) else { return Ok(None) };
        at = Cow::Owned(parent.clone());
    }
    Ok(Some(at.id))
}

/// Whether it is an undo or descends from one. Nothing that is meant for other work stops those.
pub(crate) fn is_undoing(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    let is_undo = |it: &Execution| matches!(it.role(), Some(Role::Undo(..)));
    Ok(execution.get(UNDOING).is_some()
        || matches!(execution.root(), Root::Saga(_))
            && find_upwards(tx, execution, is_undo)?.is_some()
        || guardian(tx, execution.root())?.is_some_and(|guardian| guardian.undoing))
}

pub(crate) fn note_change(tx: &mut Txn, flow: FlowId, member: u32, execution: &Execution) {
    let ended = Some(execution.state).filter(|state| state.is_terminal());
    tx.note(
        Chore::Flow(flow),
        &FlowNote::Changed { member, sequence: execution.body.sequence, ended },
    );
}
