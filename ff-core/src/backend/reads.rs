//! What reads ask and answer.

use super::{HoldId, Line, Place, Position, RecordKey, StoredEvent, StoredExecution, StoredRecord};
use crate::ExecutionId;
use bytes::Bytes;
use std::time::Duration;

/// What to read from one snapshot.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Load {
    /// Executions, in any order.
    pub executions: Vec<ExecutionId>,
    /// Whether to read their payloads and results too.
    pub blobs: bool,
    /// Records, in any order.
    pub records: Vec<RecordKey>,
}

/// The answer to a [`Load`], in its order, with `None` for what does not exist.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Loaded {
    /// The executions.
    pub executions: Vec<Option<StoredExecution>>,
    /// The records.
    pub records: Vec<Option<StoredRecord>>,
}

/// What to take.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Take {
    /// The lines to merge, each named once.
    pub lines: Vec<Line>,
    /// The most executions to return, up to a thousand or so.
    pub limit: usize,
    /// Stop after the execution whose payload brings the total to this many bytes. The first is
    /// returned whatever its size, even if this is 0.
    pub max_bytes: usize,
    /// Names the hold.
    pub hold: HoldId,
    /// How long the hold lasts if no change releases it.
    pub hold_for: Duration,
}

/// One execution that was taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Taken {
    /// Where it stands.
    pub place: Place,
    /// The execution with its payload but not its result, or `None` if outside damage has left the
    /// place without one.
    pub execution: Option<StoredExecution>,
}

/// The first `limit` records with `start <= key < end`. Either bound may be longer than a key, and
/// `start` may be empty.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct RecordRange {
    /// The lowest key.
    pub start: RecordKey,
    /// The first key beyond the range.
    pub end: RecordKey,
    /// The most records to return.
    pub limit: usize,
}

/// Up to `limit` positions of a line beyond `after`, rising, or falling if `reverse`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct LineRange {
    /// The line.
    pub line: Line,
    /// The position to start beyond, or `None` to start at the line's end.
    pub after: Option<Position>,
    /// The most positions to return.
    pub limit: usize,
    /// Whether to read from the last position towards the first.
    pub reverse: bool,
}

/// The first `limit` events of an execution with a sequence above `after`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct HistoryRange {
    /// The execution.
    pub id: ExecutionId,
    /// The sequence to start beyond.
    pub after: u32,
    /// The most events to return, perhaps none.
    pub limit: usize,
}

/// The answer to a [`HistoryRange`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HistorySlice {
    /// The events, in rising order.
    pub events: Vec<StoredEvent>,
    /// How many events the execution has in all, counted in the store.
    pub total: u32,
}

/// One entry of the feed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FeedEntry {
    /// Its position, from 1.
    pub position: u64,
    /// The entry.
    pub body: Bytes,
}

/// A part of the feed, with the feed's bounds at the time of the read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct FeedSlice {
    /// The entries, in rising order.
    pub entries: Vec<FeedEntry>,
    /// The highest position that was trimmed, or 0.
    pub trimmed: u64,
    /// The position of the newest entry, trimmed or not, or 0.
    pub newest: u64,
}
