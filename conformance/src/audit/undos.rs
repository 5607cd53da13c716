//! Checking the undos that a handler has registered: all run after a bad ending, last first, and none before.

use super::{Auditor, Invariant, feed::precedes};
use ff_core::{ExecutionId, State, contracts::*};

fn is_bad_ending(state: State) -> bool {
    state.is_terminal() && state != State::Completed
}

impl Auditor {
    /// Sees an event that says how the undos of an execution have ended.
    pub(super) fn see_undos(&mut self, event: &FeedEvent, id: ExecutionId, state: State) {
        let facts = self.executions.entry(id).or_default();
        let was_undone =
            std::mem::replace(&mut facts.undone, event.action == EventAction::Compensated);
        if was_undone || !is_bad_ending(state) {
            let evidence = format!("its undos are {} again, or while it is {state}", event.action);
            self.found.add(Invariant::Undos, id, evidence);
        }
    }

    pub(super) fn check_undos(&mut self, view: &ExecutionView, steps: &[StepView], finished: bool) {
        let undos = steps.iter().rev().filter(|step| step.kind == StepKind::Undo);
        let undos = Vec::from_iter(undos.map(|step| step.child));
        let facts = |id: &Option<ExecutionId>| self.executions.get(id.as_ref()?);
        let completed = |undo: &_| facts(undo).and_then(|it| it.first_completed);
        let follows = |undo: &_, next: &_| {
            let started = facts(next).and_then(|it| it.first_started);
            started.is_none() || precedes(completed(undo), started)
        };
        let is_owed = !undos.is_empty() && is_bad_ending(view.state);
        let is_undoing = view.undoing.as_ref().is_some_and(|undoing| undoing.left > 0);
        let is_undone = is_owed && !is_undoing;
        let (invariant, why) = match () {
            () if !is_owed && (view.undoing.is_some() || undos.iter().any(Option::is_some)) => {
                (Invariant::Undos, "it is being undone")
            }
            () if !undos.is_sorted_by(follows) => {
                (Invariant::Undos, "an undo started before a later one had completed")
            }
            () if is_undone && undos.iter().any(|undo| completed(undo).is_none()) => {
                (Invariant::Undos, "an undo was left out")
            }
            () if is_undone != facts(&Some(view.id)).is_some_and(|it| it.undone) => {
                (Invariant::Feed, "the feed says otherwise of its undos")
            }
            () if finished && is_undoing => (Invariant::Finished, "its undos have not completed"),
            () => return,
        };
        let evidence = format!("it is {}, and {why}: {undos:?} {:?}", view.state, view.undoing);
        self.found.add(invariant, view.id, evidence);
    }
}
