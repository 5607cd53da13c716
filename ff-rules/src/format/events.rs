//! The events of the feed and of a history. Each is written once.

use super::{codec::checksum, keys, tail::Tail, word::Word};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, Kind, LaneId, LeaseEpoch, SagaId, Span, State, Timestamp,
    backend::StoredEvent,
    contracts::{EventAction, EventType, Tags, Transition},
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// An event of the feed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Event<'a> {
    pub(crate) event_type: Word<EventType>,
    pub(crate) action: Word<EventAction>,
    /// How long before its commit it happened.
    pub(crate) ago: Span,
    pub(crate) execution: Option<(ExecutionId, Cow<'a, Kind>, State, u32, LeaseEpoch)>,
    pub(crate) lane: Option<Cow<'a, LaneId>>,
    pub(crate) flow: Option<FlowId>,
    pub(crate) saga: Option<SagaId>,
    pub(crate) tags: Option<Cow<'a, Tags>>,
    pub(crate) actor: Option<Cow<'a, str>>,
    pub(crate) reason: Option<Cow<'a, str>>,
    pub(crate) name: Option<Cow<'a, str>>,
    pub(crate) step: Option<u32>,
    pub(crate) tail: Tail,
}

/// A feed entry: the commit's time, then its events.
pub(crate) fn feed_entry(at: Timestamp, events: &[u8]) -> Bytes {
    [&keys::time_bytes(at), events].concat().into()
}

pub(crate) fn split_feed_entry(entry: &[u8]) -> (Timestamp, &[u8]) {
    entry
        .split_first_chunk()
        .map_or((Timestamp::default(), &[]), |(at, events)| (keys::time_from(*at), events))
}

/// How much of the feed a reader has had: whole entries, and some events of the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Offset {
    pub(crate) entries: u64,
    pub(crate) events: u32,
}

/// An event of a history, before its checksum.
#[derive(Serialize, Deserialize)]
pub(crate) struct HistoryEntry<'a> {
    pub(crate) transition: Transition,
    /// Milliseconds after the time in the execution's id, which is shorter than an instant.
    pub(crate) at: i64,
    pub(crate) attempt: u32,
    pub(crate) epoch: LeaseEpoch,
    pub(crate) from: Option<State>,
    pub(crate) to: State,
    pub(crate) actor: Option<&'a str>,
    pub(crate) detail: Option<&'a str>,
    /// For a failure that a worker reported: its lease, and the due time that it was told.
    pub(crate) reported: Option<([u8; 8], Option<Timestamp>)>,
}

pub(crate) fn history_sum(id: ExecutionId, sequence: u32, body: &[u8]) -> [u8; 4] {
    checksum(&[id.as_bytes(), &sequence.to_be_bytes(), body])
}

/// An event, unless it was changed from outside.
pub(crate) fn history_entry(id: ExecutionId, stored: &StoredEvent) -> Option<HistoryEntry<'_>> {
    let (body, sum) = stored.body.split_last_chunk()?;
    postcard::from_bytes(body).ok().filter(|_| history_sum(id, stored.sequence, body) == *sum)
}
