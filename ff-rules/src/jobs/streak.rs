//! Failures and reclaims count only until a handler has got past them, so that a long life does not use them up.

use crate::{
    format::{Execution, FAILED_STEP, Regard, StepHead, StepRecord},
    txn::{Step, Txn},
};

impl Execution {
    /// Starts both counts, and with them the backoff, again.
    pub(crate) fn end_streak(&mut self) {
        (self.body.failures, self.body.reclaims) = (0, 0);
        self.body.extra.iter_mut().for_each(|extra| extra.error = None);
    }

    pub(crate) fn step_is_stored(&mut self, name: &str) {
        if self.get(FAILED_STEP).is_some_and(|(failed, _)| failed == name) {
            self.set(FAILED_STEP, None);
            self.end_streak();
        }
    }

    /// Every failure and reclaim begins a new attempt, so a wait of this attempt began after the last of them.
    pub(crate) fn wait_is_over(&mut self, wait: &StepHead) {
        if wait.attempt == self.attempt {
            self.end_streak();
        }
    }
}

/// Notes where an attempt fails, before that failure is counted.
pub(super) fn fails_at(tx: &mut Txn, execution: &mut Execution, name: &str, counts: bool) -> Step {
    // A wait between two failures of one step has got it nowhere.
    if let Some((_, failures)) = execution.get(FAILED_STEP).filter(|(failed, _)| failed == name) {
        execution.body.failures = execution.body.failures.max(failures);
    }
    let failures = execution.body.failures.saturating_add(counts.into());
    execution.set(FAILED_STEP, Some((name.into(), failures)));
    let step = execution.step(tx, name)?;
    if step.is_none() {
        execution.went_beyond();
    }
    if !execution.extra().has_children {
        return Ok(());
    }
    match step.filter(|step| step.head.child.is_some()) {
        // Whatever it did on its way out, it has not gone on from a child whose failure is its own.
        Some(mut step) => {
            let told = step.tail.get(StepRecord::REGARD).and_then(|regard| regard.told);
            let regard = Regard { awaited: true, moves: execution.moves(), told };
            step.tail.set(StepRecord::REGARD, Some(regard));
            step.put(tx, execution);
        }
        None => execution.count_move(),
    }
    Ok(())
}
