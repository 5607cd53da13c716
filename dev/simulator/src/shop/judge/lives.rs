//! The feed sorted by execution, with the calls and the runs behind its events.

use crate::shop::{
    books::{Books, Call, Deed},
    jobs::Refund,
};
use ff_core::{ExecutionId, FlowId, LeaseEpoch, Request, Response, SagaId, State, contracts::*};
use ff_engine::Job;
use std::{collections::BTreeMap, ops::Range};

pub(super) struct Lives<'a> {
    pub(super) books: &'a Books,
    lives: BTreeMap<ExecutionId, Life<'a>>,
}

/// One execution.
pub(super) struct Life<'a> {
    pub(super) id: ExecutionId,
    pub(super) kind: &'a str,
    pub(super) flow: Option<FlowId>,
    pub(super) saga: Option<SagaId>,
    tags: &'a Tags,
    pub(super) moves: Vec<Move<'a>>,
}

/// One event of an execution.
pub(super) struct Move<'a> {
    pub(super) at: usize,
    pub(super) event: &'a FeedEvent,
    /// Its state before the act or the ending.
    pub(super) from: Option<State>,
    /// Whether its undos had completed by then.
    pub(super) was_undone: bool,
    /// The operator's call that it comes from.
    pub(super) call: Option<&'a Call>,
}

/// One lease whose handler started.
pub(super) struct Run<'a> {
    pub(super) start: &'a Move<'a>,
    pub(super) end: Option<&'a Move<'a>>,
    pub(super) key: RunKey,
    pub(super) deeds: &'a [Deed],
}

pub(super) fn call_of<'a>(books: &'a Books, event: &FeedEvent) -> Option<&'a Call> {
    let reason = event.reason.as_ref().filter(|_| event.event_type == EventType::Operator)?;
    books.calls.get(reason.parse::<usize>().ok()?)
}

impl<'a> Lives<'a> {
    pub(super) fn new(books: &'a Books) -> Self {
        let mut lives = BTreeMap::new();
        for (at, event) in books.events.iter().enumerate() {
            let FeedEvent {
                execution: Some(id), kind: Some(ref kind), flow, saga, ref tags, ..
            } = *event
            else {
                continue;
            };
            let life = Life { id, kind: kind.as_str(), flow, saga, tags, moves: Vec::new() };
            let moves = &mut lives.entry(id).or_insert(life).moves;
            // An operator's cancel shows right after the ending that it caused.
            let is_its_ending = |last: &Move| {
                event.action == EventAction::Cancelled
                    && last.is(EventType::Completion, EventAction::Cancelled)
                    && (last.at + 1, &last.event.actor) == (at, &event.actor)
            };
            let from = moves
                .last()
                .and_then(|it| if is_its_ending(it) { it.from } else { it.event.state });
            let was_undone = moves.last().is_some_and(|it| {
                it.is(EventType::Saga, EventAction::Compensated) || it.was_undone && !it.is_replay()
            });
            moves.push(Move { at, event, from, was_undone, call: call_of(books, event) });
        }
        Self { books, lives }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Life<'a>> {
        self.lives.values()
    }

    pub(super) fn get(&self, id: ExecutionId) -> Option<&Life<'a>> {
        self.lives.get(&id)
    }

    pub(super) fn parent(&self, life: &Life) -> Option<&Life<'a>> {
        self.get(life.tag("parent")?.split('.').next()?.parse().ok()?)
    }

    /// An execution and its ancestors, upwards.
    pub(super) fn line(&'a self, life: &'a Life<'a>) -> Vec<&'a Life<'a>> {
        std::iter::successors(Some(life), |life| self.parent(life)).collect()
    }

    /// The child that the runs with a stable key know by a name.
    pub(super) fn child(&self, key: &str, name: &str) -> Option<&Life<'a>> {
        self.all().find(|life| life.tag("parent") == Some(key) && life.tag("name") == Some(name))
    }

    pub(super) fn runs(&self, life: &'a Life<'a>) -> Vec<Run<'a>> {
        let run = |start: &'a Move<'a>| {
            let (key, deeds) = self.books.runs.get(&(life.id, start.event.epoch?))?;
            let end = life.during(start.at..usize::MAX).find(|it| !it.ends_in(State::Running));
            Some(Run { start, end, key: *key, deeds })
        };
        life.moves.iter().filter(|it| it.is_lease()).filter_map(run).collect()
    }

    /// The calls that were answered without an error.
    pub(super) fn answers(&self) -> impl Iterator<Item = (&'a Call, &'a Request, &'a Response)> {
        self.books
            .calls
            .iter()
            .filter_map(|it| Some((it, &it.request, it.answer.as_ref()?.as_ref().ok()?)))
    }
}

impl<'a> Life<'a> {
    pub(super) fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.get(name)
    }

    pub(super) fn during(&self, moments: Range<usize>) -> impl Iterator<Item = &Move<'a>> {
        self.moves.iter().filter(move |it| moments.contains(&it.at))
    }

    /// Every state that it had during some moments.
    pub(super) fn states(&self, moments: Range<usize>) -> impl Iterator<Item = Option<State>> {
        let first = self.during(0..moments.start).last().and_then(|it| it.event.state);
        [first].into_iter().chain(self.during(moments).map(|it| it.event.state))
    }

    /// How often it had been told to begin afresh before a lease.
    pub(super) fn round(&self, epoch: LeaseEpoch) -> usize {
        self.moves.iter().filter(|it| it.event.epoch < Some(epoch) && it.is_afresh()).count()
    }

    pub(super) fn is_undo(&self) -> bool {
        self.kind == Refund::KIND && self.tag("name") != Some("clerk")
    }

    /// Whether an undo of its own has ended badly, which holds its replay up.
    pub(super) fn was_held_up(&self) -> bool {
        self.moves.iter().any(|it| it.is(EventType::Saga, EventAction::Failed))
    }

    pub(super) fn was_replayed_by_id(&self) -> bool {
        self.moves.iter().any(|it| it.is_replay() && it.is_by_id())
    }
}

impl Move<'_> {
    pub(super) fn is(&self, event_type: EventType, action: EventAction) -> bool {
        (self.event.event_type, self.event.action) == (event_type, action)
    }

    pub(super) fn ends_in(&self, state: State) -> bool {
        self.event.state == Some(state)
    }

    pub(super) fn is_lease(&self) -> bool {
        self.event.event_type == EventType::Lease && self.ends_in(State::Running)
    }

    pub(super) fn is_replay(&self) -> bool {
        self.is(EventType::Operator, EventAction::Replayed)
    }

    pub(super) fn is_cancel(&self) -> bool {
        self.is(EventType::Operator, EventAction::Cancelled)
    }

    /// The filter of the bulk act that it comes from.
    pub(super) fn filter(&self) -> Option<&Filter> {
        if let Request::Bulk(bulk) = &self.call?.request { Some(&bulk.filter) } else { None }
    }

    pub(super) fn is_by_id(&self) -> bool {
        self.call.is_some() && self.filter().is_none()
    }

    pub(super) fn names_a_state(&self) -> bool {
        self.filter().is_some_and(|filter| filter.state.is_some())
    }

    pub(super) fn is_of_the_same_call(&self, other: &Move) -> bool {
        self.call.zip(other.call).is_some_and(|(own, other)| std::ptr::eq(own, other))
    }

    pub(super) fn forgets(&self) -> bool {
        matches!(self.call, Some(Call { request: Request::ReplayExecution(args), .. }) if args.forget_steps)
    }

    /// Whether its effects are to happen again: they were undone, or an operator asked for that.
    pub(super) fn is_afresh(&self) -> bool {
        let is_meant = self.is_by_id() || self.names_a_state();
        self.forgets()
            || self.is_replay()
                && (self.was_undone || self.from == Some(State::Completed) && is_meant)
    }
}

impl Run<'_> {
    pub(super) fn ended_at(&self) -> usize {
        self.end.map_or(usize::MAX, |end| end.at)
    }

    pub(super) fn ended_in(&self, state: State) -> bool {
        self.end.is_some_and(|end| end.ends_in(state))
    }

    /// Whether the store took its handler's word for how it ended.
    pub(super) fn was_released(&self) -> bool {
        self.end.is_some_and(|end| end.is(EventType::Lease, EventAction::Released))
    }
}
