//! Emitting events. Each commit's events are one entry of the feed.

use super::cause::Cause;
use crate::{
    format::{Event, Execution, Tail, topics},
    input,
    txn::Txn,
};
use ff_core::contracts::{EventAction, EventType, Tags};
use std::borrow::Cow;

impl<'a> Event<'a> {
    pub(crate) fn new(
        tx: &Txn,
        event_type: EventType,
        action: EventAction,
        cause: Cause<'a>,
    ) -> Self {
        Self {
            event_type: event_type.into(),
            action: action.into(),
            ago: tx.now.since(cause.at),
            execution: None,
            lane: None,
            flow: None,
            saga: None,
            tags: None,
            actor: cause.actor.map(Cow::Borrowed),
            reason: cause.detail.map(|reason| input::cut(reason, 1024).into()),
            name: None,
            step: None,
            tail: Tail::default(),
        }
    }

    pub(crate) fn about(self, execution: &'a Execution) -> Self {
        let Execution { id, kind, state, attempt, epoch, lane, .. } = execution;
        Self {
            execution: Some((*id, Cow::Borrowed(kind), *state, *attempt, *epoch)),
            lane: Some(Cow::Borrowed(lane)),
            flow: execution.flow(),
            saga: execution.saga(),
            ..self.tagged(&execution.policy().tags)
        }
    }

    pub(crate) fn tagged(self, tags: &'a Tags) -> Self {
        Self { tags: (!tags.is_empty()).then_some(Cow::Borrowed(tags)), ..self }
    }

    pub(crate) fn emit(self, tx: &mut Txn) {
        tx.append_to_feed(&self);
        tx.wake(topics::FEED);
    }
}

/// Emits an event about an execution.
pub(crate) fn emit(
    tx: &mut Txn,
    event_type: EventType,
    action: EventAction,
    execution: &Execution,
    cause: Cause,
) {
    Event::new(tx, event_type, action, cause).about(execution).emit(tx);
}
