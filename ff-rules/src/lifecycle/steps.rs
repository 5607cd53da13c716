//! Where an execution's steps lie, and which of them a replay opens again.

use crate::{
    format::{Execution, FAILED_STEP, StepEntry, StepFailure, StepRecord, keys},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::contracts::{StepKind, StepStatus};

impl Execution {
    /// Its step of a name. Every write of a step writes its execution too, whose guard therefore covers the step.
    pub(crate) fn step(&self, tx: &mut Txn, name: &str) -> Step<Option<StepRecord>> {
        match self.extra().steps {
            0 => Ok(None),
            _ => tx.peek(&self.step_key(keys::STEP, name.as_bytes())),
        }
    }

    /// Gives the step whose own failure ended it its attempts back.
    pub(crate) fn reopen_failed_step(&self, tx: &mut Txn) -> Step {
        let Some((name, _)) = self.get(FAILED_STEP) else { return Ok(()) };
        let has_failed = |step: &StepRecord| step.head.status == StepStatus::Failed;
        let Some(mut step) = self.step(tx, &name)?.filter(has_failed) else { return Ok(()) };
        (step.head.status, step.head.until) = (StepStatus::Pending, None);
        // What an earlier attempt may have done still stands.
        let failure = step
            .tail
            .get(StepRecord::FAILED)
            .filter(|it| it.in_doubt && step.head.kind == StepKind::Step);
        step.tail
            .set(StepRecord::FAILED, failure.map(|failure| StepFailure { count: 0, ..failure }));
        step.tail.set(StepRecord::REOPENED, (step.head.kind != StepKind::Step).then_some(0));
        step.put(tx, self);
        Ok(())
    }
}

impl StepRecord {
    /// Writes it under its name and under its number. The caller stores the execution.
    pub(crate) fn put(&self, tx: &mut Txn, execution: &Execution) {
        let mut entry = StepEntry { head: self.head.clone(), tail: self.tail.clone() };
        if self.head.kind != StepKind::Child {
            entry.tail.set(Self::BYTES, Some(self.result.as_ref().map_or(0, Bytes::len)));
        }
        tx.put(execution.step_key(keys::STEP, self.head.name.as_bytes()), self);
        tx.put(execution.step_key(keys::STEP_ORDER, &self.number.to_be_bytes()), &entry);
    }
}
