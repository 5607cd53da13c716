//! A saga's header, and the records beside it.

use crate::{
    format::{Chore, Event, Execution, Kept, Saga, keys},
    lifecycle::{Cause, keeping},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, SagaId,
    backend::RecordKey,
    contracts::{EventAction, EventType, SagaOutcome},
    make,
};

pub(super) fn undo_key(saga: SagaId, index: u32) -> RecordKey {
    keys::of(saga.as_bytes(), keys::SPEC, &[&index.to_be_bytes()])
}

/// Stores that an execution goes with a saga.
pub(super) fn own(tx: &mut Txn, saga: SagaId, execution: &Execution) {
    tx.put(keys::of(saga.as_bytes(), keys::OWNED, &[execution.id.as_bytes()]), &0u32);
}

impl Saga {
    pub(super) fn required(tx: &mut Txn, id: SagaId) -> Step<Self> {
        let missing = || {
            EngineError::not_found(format!(
                "there is no saga {id}; check the id and the namespace, or it was pruned"
            ))
        };
        Ok(tx.get(&keys::saga(id))?.ok_or_else(missing)?)
    }

    pub(super) fn current_undo(&self) -> Option<ExecutionId> {
        self.steps.get(self.at as usize)?.undo_id
    }

    pub(in crate::workflows) fn save(&self, tx: &mut Txn) {
        tx.put(keys::saga(self.summary.id), self);
    }

    pub(super) fn emit(
        &self,
        tx: &mut Txn,
        event_type: EventType,
        action: EventAction,
        step: Option<u32>,
        cause: Cause,
    ) {
        let name = step
            .and_then(|step| self.steps.get(step as usize))
            .map(|step| step.name.as_str().into());
        Event {
            saga: Some(self.summary.id),
            name,
            step,
            ..Event::new(tx, event_type, action, cause).tagged(&self.summary.tags)
        }
        .emit(tx);
    }

    pub(in crate::workflows) fn keep(&mut self, tx: &mut Txn, kept: Option<Kept>) {
        Kept::relist(tx, &Chore::Saga(self.summary.id), self.kept, kept);
        self.kept = kept;
    }

    /// Whether a descendant keeps it from being pruned.
    pub(super) fn is_held(&self, tx: &mut Txn) -> Step<bool> {
        let owner = self.summary.id.as_bytes();
        match self.tail.has(Self::HANDLED) {
            true => Ok(keeping::holder(tx, owner, keys::UNFINISHED)?.is_some()),
            false => keeping::is_held(tx, owner),
        }
    }

    pub(in crate::workflows) fn remove(mut self, tx: &mut Txn) -> Step {
        let (id, key) = (self.summary.id, self.summary.key.as_deref().map(keys::saga_key));
        keeping::free_key(tx, key, id.as_bytes())?;
        self.keep(tx, None);
        tx.delete(keys::saga(id));
        keeping::leave_to_sweep(tx, id.as_bytes());
        Ok(())
    }

    pub(super) fn outcome(&self, created: bool) -> SagaOutcome {
        let members = self.steps.iter().map(|step| (step.name.clone(), step.id)).collect();
        make!(SagaOutcome { id: self.summary.id, created, state: self.summary.state, members })
    }
}
