//! What earlier runs have stored, read in pages as the handler comes to it.

use super::{error::JobError, run::Run, scope::Scope, state::Memo};
use ff_core::{HandleKind, contracts::*, internal::check_name};

/// How much of the results is held that the handler has not come to. Beyond that, each step is asked about alone.
const MOST_HELD: usize = 16 << 20;

/// What is known of a step without a call of its own.
pub(super) enum Known {
    /// No earlier run has stored it.
    New,
    Settled(StepOutcome),
    Nothing,
}

fn weight(step: &StoredStep) -> usize {
    step.outcome.result.as_ref().map_or(0, |result| result.len())
}

impl Run {
    pub(super) fn is_first(&self) -> bool {
        self.claim.attempt == 1 && self.claim.handle.kind() == HandleKind::Fresh
    }

    /// Reads pages until there is `enough`, there are no more, or too much is held.
    async fn with_memo<T>(
        &self,
        enough: impl Fn(&Memo) -> bool,
        then: impl FnOnce(&mut Memo) -> T,
    ) -> Result<T, JobError> {
        let _busy = self.busy();
        let mut memo = self.memo.lock().await;
        while !(enough(&memo) || memo.is_whole || memo.bytes > MOST_HELD) {
            let args =
                ReadStepsArgs::new(self.claim.id).handle(&self.claim.handle).after(memo.last);
            let StoredSteps { steps, more, .. } =
                self.call(|| self.engine.read_steps(args.clone())).await?;
            memo.is_whole = !more;
            for step in steps {
                (memo.last, memo.bytes) = (step.outcome.number, memo.bytes + weight(&step));
                memo.steps.insert(step.name.clone(), step);
            }
        }
        Ok(then(&mut memo))
    }

    /// Takes a step's name for this run, and gives what earlier runs have stored under it.
    pub(super) async fn recall(
        &self,
        scope: &Scope,
        name: &str,
        kind: StepKind,
    ) -> Result<Known, JobError> {
        // A name that the store would refuse goes there, so that it is refused before the step's code has run.
        if self.use_name(scope, name).await || check_name("step name", name).is_err() {
            return Ok(Known::Nothing);
        } else if self.is_first() {
            return Ok(Known::New);
        }
        let take = |memo: &mut Memo| {
            let Some(step) = memo.steps.remove(name) else {
                return if memo.is_whole { Known::New } else { Known::Nothing };
            };
            memo.bytes -= weight(&step);
            if step.kind == kind && step.settled {
                Known::Settled(step.outcome)
            } else {
                Known::Nothing
            }
        };
        let known =
            scope.decide(self.with_memo(|memo| memo.steps.contains_key(name), take)).await?;
        if let Known::Settled(outcome) = &known {
            self.come_to(outcome).await;
        }
        Ok(known)
    }

    /// Whether an earlier run has stored a step beyond all that this one has come to.
    pub(super) async fn is_behind(&self) -> Result<bool, JobError> {
        let reached = self.state.lock().reached;
        let is_behind = |memo: &Memo| memo.last > reached;
        Ok(!self.is_first() && self.with_memo(is_behind, |memo| is_behind(memo)).await?)
    }

    pub(super) fn reach(&self, number: u32) {
        let mut state = self.state.lock();
        state.reached = state.reached.max(number);
    }
}
