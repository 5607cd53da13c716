//! A saga's next move.

use super::header::{own, undo_key};
use crate::{
    format::{GUARDIAN, Kept, Parked, Reach, Role, Root, Saga, SagaNote, UndoSpec, keys},
    input,
    jobs::enqueue,
    lifecycle::{Cause, descendants, keeping, owners, timers, transition},
    txn::{Errand, Step, Txn},
};
use ff_core::{ExecutionId, Kind, SagaId, State, contracts::*};

pub(crate) fn fold(tx: &mut Txn, id: SagaId, errand: &Errand) -> Step {
    let (notes, saga) = (errand.notes::<SagaNote>(tx), tx.get::<Saga>(&keys::saga(id)));
    let (notes, Some(mut saga)) = (notes?, saga?) else { return Ok(()) };
    if saga.summary.ended_at.is_some() {
        let due = Kept::is_over(saga.kept, tx)?;
        let surplus = saga.kept.is_some() && notes.contains(&SagaNote::Prune);
        if (due || surplus) && !saga.is_held(tx)? {
            saga.remove(tx)?;
        } else if due {
            saga.keep(tx, saga.kept.map(|kept| kept.longer(tx.now)));
            saga.save(tx);
        }
        return Ok(());
    }
    saga.catch_up(tx)
}

impl Saga {
    /// Makes and stores the moves that its executions call for. One that is damaged or gone holds the
    /// saga, until `verify` accepts it and leaves another note.
    pub(super) fn catch_up(&mut self, tx: &mut Txn) -> Step {
        let before = self.progress();
        while self.make_a_move(tx)? {}
        if self.progress() != before {
            self.save(tx);
        }
        Ok(())
    }

    fn progress(&self) -> (SagaState, u32, bool, Option<ExecutionId>) {
        (self.summary.state, self.at, self.halted, self.current_undo())
    }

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
        self.tail.set(Self::HANDLED, (state == SagaState::Compensated).then_some(()));
        let stands_alone = self.tail.get(GUARDIAN).is_none();
        self.keep(tx, Kept::new(self.retention, tx.now).filter(|_| stands_alone));
        owners::tell_guardian(tx, Root::Saga(self.summary.id), &self.tail);
        self.tell(tx, action, None);
        Ok(false)
    }

    fn run(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let Some(mut step) = timers::current_if_whole(tx, id)? else { return Ok(false) };
        match step.state {
            State::Blocked => {
                transition::unblock(tx, &mut step, tx.now)?;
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
                self.cancel_again(tx)?;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Stops the current step and all the steps' descendants, and skips the later steps. One that needs repair holds
    /// the saga, so that no undo comes before the effect that it reverses.
    fn halt(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let cause = Cause::at(tx.now).because("its saga is being compensated");
        let skipped = tx.each(&self.steps[self.at as usize + 1..], |tx, later| {
            let Some(mut later) = timers::current_if_whole(tx, later.id)? else { return Ok(false) };
            if !later.state.is_terminal() {
                let reason = Some(EndReason::JoinUnmet);
                transition::finish(tx, &mut later, State::Skipped, reason, cause)?;
                transition::save(tx, later)?;
            }
            Ok(true)
        });
        let (step, skipped) = (timers::current_if_whole(tx, id), skipped?);
        let Some(mut step) = step? else { return Ok(false) };
        if step.is_cancellable() {
            transition::cancel(tx, &mut step, cause)?;
            transition::save(tx, step.clone())?;
        }
        if keeping::holder(tx, self.summary.id.as_bytes(), keys::UNFINISHED)?.is_some() {
            return self.cancel_descendants(tx, cause).map(|_| false);
        } else if !step.state.is_terminal() || skipped.contains(&false) {
            return Ok(false);
        } else if step.state == State::Completed {
            self.tell(tx, EventAction::StepAdvanced, Some(self.at));
        }
        self.halted = true;
        Ok(true)
    }

    /// Takes a cancel through the steps that have children, and says whether it had not reached one of them yet.
    pub(super) fn cancel_descendants(&self, tx: &mut Txn, cause: Cause) -> Step<bool> {
        let reached = tx.each(&self.steps, |tx, entry| {
            let step = timers::current_if_whole(tx, entry.id)?;
            let step = step.filter(|step| step.extra().has_children && !step.is_under_cancel());
            step.map(|step| descendants::cancel(tx, step, Reach::Owner, cause)).transpose()
        })?;
        Ok(reached.contains(&Some(())))
    }

    /// Takes a cancel through the steps that have ended, even if one has been through them before: a child may
    /// have been replayed since. Says whether any had something to cancel.
    pub(super) fn cancel_again(&self, tx: &mut Txn) -> Step<bool> {
        if keeping::holder(tx, self.summary.id.as_bytes(), keys::UNFINISHED)?.is_none() {
            return Ok(false);
        }
        let reached = tx.each(&self.steps, |tx, entry| {
            let step = timers::current_if_whole(tx, entry.id)?.filter(|it| !it.is_cancellable());
            let Some(step) = step else { return Ok(false) };
            let is_live = descendants::any_cancellable(tx, &step)?;
            if is_live {
                descendants::cancel(tx, step, Reach::Owner, Cause::at(tx.now))?;
            }
            Ok(is_live)
        })?;
        Ok(reached.contains(&true))
    }

    fn undo(&mut self, tx: &mut Txn, id: ExecutionId) -> Step<bool> {
        let entry = &self.steps[self.at as usize];
        let undone = match (entry.undo_id, entry.undo_kind.clone()) {
            (Some(undo), _) => match undo_state(tx, undo)? {
                Some(State::Completed) => true,
                Some(state) if state.is_terminal() => {
                    self.summary.state = SagaState::CompensationFailed;
                    owners::tell_guardian(tx, Root::Saga(self.summary.id), &self.tail);
                    self.tell(tx, EventAction::Failed, Some(self.at));
                    false
                }
                _ => false,
            },
            (None, Some(kind)) => self.begin_undo(tx, id, &kind)?,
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

    /// Enqueues the undo of the current step. Says whether the step needs none.
    fn begin_undo(&mut self, tx: &mut Txn, id: ExecutionId, kind: &Kind) -> Step<bool> {
        let (input, _) = tx.blobs(id)?;
        let step = timers::current_if_whole(tx, id)?.filter(|step| step.state.is_terminal());
        let Some(step) = step else { return Ok(false) };
        if !step.may_have_had_effect() {
            return Ok(true);
        }
        let Some(input) = timers::payload(tx, &step, input)? else { return Ok(false) };
        let (saga, entry) = (self.summary.id, &mut self.steps[self.at as usize]);
        let UndoSpec(options, payload) = tx.peek_expected(&undo_key(saga, self.at))?;
        let payload = if payload.is_empty() { input } else { payload };
        let undo_id = *entry.undo_id.insert(ExecutionId::from_bytes(tx.new_id()));
        let undo = enqueue::draft(tx, undo_id, kind, &options.into(), &payload)
            .linked(&entry.name, Role::Undo(saga, self.at));
        own(tx, saga, &undo);
        enqueue::start(tx, undo, &payload)?;
        self.tell(tx, EventAction::CompensateStep, Some(self.at));
        Ok(false)
    }
}

fn undo_state(tx: &mut Txn, id: ExecutionId) -> Step<Option<State>> {
    let Some(mut undo) = timers::current_if_whole(tx, id)? else { return Ok(None) };
    // Format 1 can hold one that waits for its budget.
    if undo.extra().parked == Some(Parked::Budget) {
        transition::queue(tx, &mut undo, Transition::Admitted, Cause::at(tx.now))?;
        transition::save(tx, undo.clone())?;
    }
    Ok(Some(undo.state))
}
