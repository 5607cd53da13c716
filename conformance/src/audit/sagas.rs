//! Checking that a saga's steps run in order, and that its undos complete once each, last first.

use super::{
    Auditor, Invariant,
    feed::{Moment, precedes},
    listed,
};
use ff_core::{ExecutionId, Operations, Result, State, contracts::*};
use std::collections::BTreeSet;

/// What the feed has said of one saga.
#[derive(Debug, Default)]
pub(super) struct Facts {
    /// Its events of the type `saga`, each with its step.
    events: Vec<(EventAction, Option<u32>)>,
    deleted: bool,
    /// Whether it is known to be no child. A parent answers for the removal of those.
    pub(super) stands_alone: bool,
    /// The step or undo that ended last.
    pub(super) last_ended: Option<ExecutionId>,
}

impl Facts {
    fn has(&self, action: EventAction, step: Option<u32>) -> bool {
        self.events.iter().any(|event| event.0 == action && (step.is_none() || event.1 == step))
    }

    fn has_ended(&self) -> bool {
        self.has(EventAction::Completed, None) || self.has(EventAction::Compensated, None)
    }
}

impl Auditor {
    pub(super) fn see_saga(&mut self, event: &FeedEvent) {
        let Some(id) = event.saga else { return };
        let facts = self.sagas.entry(id).or_default();
        if event.event_type != EventType::Saga {
            facts.deleted |= event.action == EventAction::Deleted;
            let resumed = facts.last_ended.filter(|_| event.action == EventAction::Resumed);
            if let Some(undo) = resumed.and_then(|undo| self.executions.get_mut(&undo)) {
                (undo.state, undo.undone) = (Some(State::Ready), false);
                undo.replays += 1;
            }
            return;
        }
        // A compensation that is resumed can fail again.
        let repeated = event.action != EventAction::Failed && facts.has(event.action, event.step);
        if repeated || facts.has_ended() {
            let evidence = format!("the event {} follows {:?}", event.action, facts.events);
            self.found.add(Invariant::Sagas, format!("saga {id}"), evidence);
        }
        facts.events.push((event.action, event.step));
    }

    pub(super) async fn check_sagas(
        &mut self,
        engine: &dyn Operations,
        finished: bool,
    ) -> Result<()> {
        let sagas = listed(|page| engine.list_sagas(page)).await?;
        let listed: BTreeSet<_> = sagas.iter().map(|saga| saga.id).collect();
        for SagaSummary { id, state, .. } in sagas {
            let saga = engine.get_saga(GetSagaArgs::new(id)).await?;
            let ended = matches!(state, SagaState::Completed | SagaState::Compensated);
            let objection = self.objection_to_order(&saga).or(self.objection_to_state(&saga));
            let unfinished =
                (finished && !ended).then_some((Invariant::Finished, "it has not ended"));
            if let Some((invariant, why)) =
                objection.map(|why| (Invariant::Sagas, why)).or(unfinished)
            {
                let steps: Vec<_> =
                    saga.steps.iter().map(|it| (it.id, it.state, it.undo_state)).collect();
                let evidence = format!("it is {state}, and {why}: {steps:?}");
                self.found.add(invariant, format!("saga {id}"), evidence);
            }
        }

        for (id, facts) in self.sagas.iter().filter(|(id, _)| !listed.contains(id)) {
            if !(facts.deleted || ((self.pruning || !facts.stands_alone) && facts.has_ended())) {
                self.found.add(Invariant::NothingLost, format!("saga {id}"), "it is gone");
            }
        }
        Ok(())
    }

    /// When an execution first started, first ended, and first completed.
    fn moments(&self, id: ExecutionId) -> [Moment; 3] {
        let facts = self.executions.get(&id);
        facts.map_or([None; 3], |it| [it.first_started, it.first_ended, it.first_completed])
    }

    fn objection_to_order(&self, saga: &SagaView) -> Option<&'static str> {
        let follows = |completed: ExecutionId, next: ExecutionId| {
            let ([.., completed], [started, ..]) = (self.moments(completed), self.moments(next));
            started.is_none() || precedes(completed, started)
        };
        let undos: Vec<_> = saga.steps.iter().rev().filter_map(|step| step.undo_id).collect();
        let overlaps = |step: &SagaStepView| {
            let [started, ended, _] = self.moments(step.id);
            let undone = undos.first().and_then(|undo| self.moments(*undo)[0]);
            started.is_some() && undone.is_some() && !precedes(ended, undone)
        };
        let never_ran =
            |step: &SagaStepView| step.undo_id.is_some() && self.moments(step.id)[0].is_none();
        if !saga.steps.is_sorted_by(|step, next| follows(step.id, next.id)) {
            Some("a step started before the one before it had completed")
        } else if !undos.is_sorted_by(|undo, next| follows(*undo, *next)) {
            Some("an undo started before that of a later step had completed")
        } else if saga.steps.iter().any(overlaps) {
            Some("an undo started before every step had ended")
        } else if saga.steps.iter().any(never_ran) {
            Some("a step that never started has an undo")
        } else {
            None
        }
    }

    fn objection_to_state(&self, saga: &SagaView) -> Option<&'static str> {
        use {EventAction as A, SagaState as S};
        let no_facts = Facts::default();
        let facts = self.sagas.get(&saga.id).unwrap_or(&no_facts);
        let any = |test: &dyn Fn(&SagaStepView) -> bool| saga.steps.iter().any(test);
        let done = Some(State::Completed);
        let owes_undo = |step: &SagaStepView| {
            let owed =
                step.undo_id.is_some() || (step.undo_kind.is_some() && Some(step.state) == done);
            owed && step.undo_state != done
        };
        let is_live = |step: &SagaStepView| {
            let live = |state: State| !state.is_terminal() && state != State::Blocked;
            live(step.state) || step.undo_state.is_some_and(live)
        };
        let undone_twice = |step: &SagaStepView| {
            let undo = step.undo_id.and_then(|id| self.executions.get(&id));
            undo.is_some_and(|undo| undo.completions > 1)
        };
        let unannounced = (0..).zip(&saga.steps).any(|(index, step)| {
            step.undo_id.is_some() != facts.has(A::CompensateStep, Some(index))
                || (saga.state == S::Completed && !facts.has(A::StepAdvanced, Some(index)))
        });
        Some(match saga.state {
            _ if any(&undone_twice) => "an undo completed twice",
            S::Running | S::Completed if any(&|step| step.undo_id.is_some()) => "it has an undo",
            S::Completed if any(&|step| Some(step.state) != done) => "a step has not completed",
            S::Compensated if any(&owes_undo) => "an undo has not completed",
            S::Compensated if any(&|step| !step.state.is_terminal()) => "a step has not ended",
            S::Running | S::Compensating if !any(&is_live) => "nothing of it can run",
            S::CompensationFailed if !any(&owes_undo) => "no undo has failed",
            state
                if unannounced
                    || (state == S::Completed) != facts.has(A::Completed, None)
                    || (state == S::Compensated) != facts.has(A::Compensated, None) =>
            {
                "its events say otherwise"
            }
            _ => return None,
        })
    }
}
