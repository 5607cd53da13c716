//! A saga's next move.

use super::{Note, Saga, UndoSpec, own, undo_key};
use crate::{
    ExecutionId, SagaId, State,
    contracts::{EndReason, EventAction, EventType, SagaState},
    rules::{
        Step, Txn,
        chores::Errand,
        enqueue, input, keys,
        record::{Execution, Role},
        retention, timers,
        transition::{self, Cause},
        view,
    },
};

pub(crate) fn fold(tx: &mut Txn, id: SagaId, errand: &Errand) -> Step {
    let (notes, saga) = (errand.notes::<Note>(tx), tx.get::<Saga>(&keys::saga(id)));
    let (notes, Some(mut saga)) = (notes?, saga?) else { return Ok(()) };
    if saga.summary.ended_at.is_some() {
        let due = saga.prune_at.is_some_and(|at| at <= tx.now);
        if (due || notes.contains(&Note::Prune)) && !retention::is_held(tx, id.as_bytes())? {
            saga.remove(tx);
        } else if due {
            saga.set_prune_at(tx, Some(retention::look_again_at(tx)));
            saga.save(tx);
        }
        return Ok(());
    }
    while saga.make_a_move(tx)? {}
    saga.save(tx);
    Ok(())
}

impl Saga {
    /// Says whether another move may be possible at once.
    fn make_a_move(&mut self, tx: &mut Txn) -> Step<bool> {
        let Some(id) = self.steps.get(self.at as usize).map(|step| step.id) else {
            return Ok(false);
        };
        match self.summary.state {
            SagaState::Running => self.run(tx, id),
            SagaState::Compensating if !self.halted => self.halt(tx, id),
            SagaState::Compensating => self.undo(tx, id),
            _ => Ok(false),
        }
    }

    fn tell(&self, tx: &mut Txn, action: EventAction, step: Option<u32>) {
        self.emit(tx, EventType::Saga, action, step, Cause::at(tx.now));
    }

    fn end(&mut self, tx: &mut Txn, state: SagaState, action: EventAction) -> Step<bool> {
        (self.summary.state, self.summary.ended_at) = (state, Some(tx.now));
        self.set_prune_at(tx, Some(tx.now + tx.env.config.retention));
        self.tell(tx, action, None);
        Ok(false)
    }

    fn run(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let mut step = timers::current(tx, id)?;
        match step.state {
            State::Blocked => {
                enqueue::unblock(tx, &mut step)?;
                transition::save(tx, step)?;
                Ok(false)
            }
            State::Completed => {
                self.tell(tx, EventAction::StepAdvanced, Some(self.at));
                if self.at as usize + 1 == self.steps.len() {
                    return self.end(tx, SagaState::Completed, EventAction::Completed);
                }
                self.at += 1;
                Ok(true)
            }
            state if state.is_terminal() => {
                let (name, error) = (
                    &self.steps[self.at as usize].name,
                    step.extra().error.as_deref().unwrap_or_default(),
                );
                self.summary.reason =
                    Some(format!("step {name:?} ended {state}: {}", input::cut(error, 1024)));
                self.summary.state = SagaState::Compensating;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Stops the current step and skips those after it. One that needs repair holds the saga.
    fn halt(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let cause = Cause::at(tx.now).because("its saga is being compensated");
        tx.each(&self.steps[self.at as usize + 1..], |tx, later| {
            let Some(mut later) =
                timers::current_if_whole(tx, later.id)?.filter(|step| !step.state.is_terminal())
            else {
                return Ok(());
            };
            transition::finish(tx, &mut later, State::Skipped, Some(EndReason::JoinUnmet), cause);
            transition::save(tx, later)
        })?;
        let mut step = timers::current(tx, id)?;
        match step.state {
            State::NeedsRepair => return Ok(false),
            State::Completed => self.tell(tx, EventAction::StepAdvanced, Some(self.at)),
            state if state.is_terminal() => {}
            _ => {
                transition::cancel(tx, &mut step, cause);
                transition::save(tx, step)?;
            }
        }
        self.halted = true;
        Ok(true)
    }

    fn undo(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let entry = &self.steps[self.at as usize];
        let undone = match (entry.undo_id, &entry.undo_kind) {
            (Some(undo), _) => match timers::current(tx, undo)?.state {
                State::Completed => true,
                state if state.is_terminal() => {
                    self.summary.state = SagaState::CompensationFailed;
                    self.tell(tx, EventAction::Failed, Some(self.at));
                    false
                }
                _ => false,
            },
            (None, Some(kind)) => {
                let (step, input, _) = view::with_blobs(tx, id)?;
                if may_have_had_effect(&step) {
                    let UndoSpec(options, payload) =
                        tx.peek_expected(&undo_key(self.summary.id, self.at))?;
                    let payload = if payload.is_empty() { input } else { payload };
                    let undo = enqueue::draft(
                        tx,
                        ExecutionId::from_bytes(tx.new_id()),
                        kind,
                        &options,
                        &payload,
                    );
                    let undo = undo.linked(&entry.name, Role::Undo(self.summary.id, self.at));
                    own(tx, self.summary.id, &undo);
                    self.steps[self.at as usize].undo_id = Some(undo.id);
                    enqueue::start(tx, undo, &payload)?;
                    self.tell(tx, EventAction::CompensateStep, Some(self.at));
                }
                !may_have_had_effect(&step)
            }
            (None, None) => true,
        };
        match self.at.checked_sub(1) {
            _ if !undone => Ok(false),
            None => self.end(tx, SagaState::Compensated, EventAction::Compensated),
            Some(previous) => {
                self.at = previous;
                Ok(true)
            }
        }
    }
}

fn may_have_had_effect(step: &Execution) -> bool {
    step.state == State::Completed || step.extra().cut_short
}
