//! A cancel reaches all that it is meant for, and nothing else.

use super::lives::{Life, Lives, Move, call_of};
use crate::shop::jobs::Refund;
use ff_core::{ExecutionId, FlowId, Request, Response, SagaId, State, contracts::*};
use ff_engine::Job;
use std::{collections::BTreeSet, ops::Range};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Execution(ExecutionId),
    Flow(FlowId, CancelPolicy),
    /// Its steps, and not its undos.
    Saga(SagaId),
}

#[derive(Debug)]
pub(super) struct Cancel {
    pub(super) target: Target,
    /// The moments in which it was made.
    pub(super) window: Range<usize>,
    /// The moment by which it had reached everything.
    pub(super) done: usize,
    /// Whether it was answered that there was nothing to cancel.
    found_nothing: bool,
}

/// Those that the feed shows, and those that were answered as changing nothing.
pub(super) fn all(lives: &Lives) -> Vec<Cancel> {
    let books = lives.books;
    let cancel = |target, window: Range<usize>| {
        let sweep = books.sweeps.iter().find(|sweep| window.end <= sweep.start);
        let done = sweep.map_or(usize::MAX, |sweep| sweep.end);
        Cancel { target, window, done, found_nothing: false }
    };
    let mut undone = BTreeSet::new();
    let shown = books.events.iter().enumerate().filter_map(|(at, event)| {
        let made = |target| cancel(target, at..at + 1);
        Some(match (event.action, call_of(books, event).map(|call| &call.request)) {
            (EventAction::CompensateStep | EventAction::Compensated, _)
                if event.execution.is_none() && undone.insert(event.saga) =>
            {
                Cancel { done: at, ..made(Target::Saga(event.saga?)) }
            }
            (_, Some(Request::CancelSaga(args))) => made(Target::Saga(args.id)),
            (_, Some(Request::CancelFlow(args))) => made(Target::Flow(args.id, args.policy?)),
            (EventAction::Cancelled, Some(_))
                if event.state != Some(State::Skipped)
                    && goes_with_an_ancestor(lives, event.execution?, at)
                        .is_none_or(State::is_dead_letter) =>
            {
                made(Target::Execution(event.execution?))
            }
            _ => return None,
        })
    });
    let answered = lives.answers().filter_map(|(call, request, response)| {
        let (target, outcome) = match (request, response) {
            // A skipped member refuses a cancel, and runs once its parents have been replayed.
            (_, Response::CancelExecution(it)) if it.state != State::Skipped => {
                (Target::Execution(it.id), it.outcome)
            }
            (_, Response::CancelSaga(it)) => (Target::Saga(it.id), it.outcome),
            // A flow keeps the policy of its first cancel.
            (Request::CancelFlow(args), Response::CancelFlow(it))
                if it.flow.cancel_policy.is_none() =>
            {
                (Target::Flow(args.id, args.policy?), it.outcome)
            }
            _ => return None,
        };
        let found_nothing = outcome == Effected::NotEligible;
        (outcome != Effected::Applied)
            .then(|| Cancel { found_nothing, ..cancel(target, call.window.clone()) })
    });
    shown.chain(answered).collect()
}

/// The state from which a bulk act cancelled an execution at a moment, if it cancelled an ancestor too.
fn goes_with_an_ancestor(lives: &Lives, id: ExecutionId, at: usize) -> Option<State> {
    let life = lives.get(id)?;
    let own = life.during(at..at + 1).next()?;
    let mut above = lives.line(life).into_iter().skip(1).flat_map(|it| &it.moves);
    above.any(|it| it.is_of_the_same_call(own)).then(|| own.from.unwrap_or(State::Ready))
}

impl Cancel {
    /// The part of an execution's line that it is meant for, if any.
    pub(super) fn reach<'a>(&self, line: &'a [&'a Life<'a>]) -> Option<&'a [&'a Life<'a>]> {
        // None goes down through an undo.
        let line = line.split_inclusive(|life| life.is_undo()).next()?;
        let top = line.last()?;
        match self.target {
            Target::Execution(id) => line.get(..=line.iter().position(|life| life.id == id)?),
            Target::Flow(_, CancelPolicy::FlowOnly) => None,
            Target::Flow(id, _) => (top.flow == Some(id)).then_some(line),
            Target::Saga(id) => (top.saga == Some(id) && top.kind != Refund::KIND).then_some(line),
        }
    }

    /// Whether an operator has had something run again in spite of it.
    fn is_overruled_by(&self, life: &Life, it: &Move) -> bool {
        let is_target = self.target == Target::Execution(life.id);
        if it.event.action == EventAction::Repaired {
            // A retry takes its own cancel back, even where an ancestor's then ends it.
            return is_target && !it.ends_in(State::Completed) && !it.ends_in(State::Failed);
        }
        it.is_replay()
            && (it.is_by_id()
                || it.names_a_state() && (is_target || self.found_nothing)
                || self.window.contains(&it.at))
    }

    fn spares(&self, lives: &Lives, reach: &[&Life], until: usize) -> bool {
        let since = self.window.start;
        let was_running =
            |life: &&Life| life.states(since..self.done).any(|it| it == Some(State::Running));
        let is_resumed = |undo: &&&Life| {
            let resumes =
                |it: &FeedEvent| it.action == EventAction::Resumed && it.saga == undo.saga;
            undo.kind == Refund::KIND && lives.books.events[since..until].iter().any(resumes)
        };
        reach.iter().any(|life| life.during(since..until).any(|it| self.is_overruled_by(life, it)))
            || matches!(self.target, Target::Flow(_, CancelPolicy::Pending))
                && reach.iter().any(was_running)
            || reach.last().filter(is_resumed).is_some()
            // A dead letter that was taken along comes back with its parent.
            || matches!(self.target, Target::Execution(id) if goes_with_an_ancestor(lives, id, since).is_some())
    }
}

/// Nothing is leased once its own or an ancestor's cancel is done.
pub(super) fn leased_all_the_same(lives: &Lives, cancels: &[Cancel]) -> Vec<String> {
    let objection = |life| {
        let line = lives.line(life);
        cancels.iter().find_map(|cancel| {
            let reach = cancel.reach(&line)?;
            let lease = life.during(cancel.done..usize::MAX).find(|it| it.is_lease())?;
            let (id, epoch, target) = (life.id, lease.event.epoch?, cancel.target);
            (!cancel.spares(lives, reach, lease.at)).then(|| {
                format!("{id} was leased at epoch {epoch}, after the cancel of {target:?}")
            })
        })
    };
    lives.all().filter_map(objection).collect()
}

/// Only a cancel by id reaches an undo. A bulk cancel leaves what needs a person, unless it names that.
pub(super) fn gone_too_far(lives: &Lives) -> Vec<String> {
    let mut found = Vec::new();
    for life in lives.all() {
        let is_named = |life: &&Life| life.moves.iter().any(|it| it.is_cancel() && it.is_by_id());
        if life.kind == Refund::KIND
            && life.moves.iter().any(|it| it.ends_in(State::Cancelled))
            && !lives.line(life).iter().any(is_named)
        {
            found.push(format!("the refund {} was cancelled with other work", life.id));
        }
        for it in life.moves.iter().filter(|it| it.is_cancel() && it.ends_in(State::Cancelled)) {
            let Some((filter, from)) = it.filter().zip(it.from) else { continue };
            if from == State::NeedsRepair || from.is_dead_letter() && !filter.dead {
                found.push(format!("a bulk cancel buried {}, which was {from}", life.id));
            }
        }
    }
    found
}
