//! How executions, events, records and places are laid out as bytes.
//!
//! An execution's value is its stamp, the length of its row, the row, and then its first events,
//! newest first. A transition sends a new front, which the server joins to the old events, so most
//! executions cost one field however often they change.

use bytes::{Buf, Bytes};
use ff_core::{
    EngineError, ExecutionId, Result,
    backend::{
        CommitId, ExecutionPut, ExecutionRow, Place, Position, RecordKey, StoredEvent,
        StoredExecution, StoredRecord,
    },
};

const STAMP: usize = 16;

/// Whether an event lives in its execution's value, as those of a job that is retried once all do.
/// Later ones are members of a sorted set, so that a long history does not slow a transition.
pub(crate) fn is_early(sequence: u32) -> bool {
    (1..=5).contains(&sequence)
}

/// Appends the front of an execution's value.
pub(crate) fn write_front(to: &mut Vec<u8>, stamp: CommitId, put: &ExecutionPut) -> Result<()> {
    to.extend_from_slice(&stamp.0);
    to.extend_from_slice(&[0; 4]);
    let start = to.len();
    postcard::to_io(&put.row, &mut *to)
        .map_err(|error| EngineError::validation(format!("a row cannot be encoded: {error}")))?;
    let length = (to.len() - start) as u32;
    to[start - 4..start].copy_from_slice(&length.to_be_bytes());
    for event in put.events.iter().rev().filter(|event| is_early(event.sequence)) {
        to.push(event.sequence as u8);
        to.extend_from_slice(&(event.body.len() as u32).to_be_bytes());
        to.extend_from_slice(&event.body);
    }
    Ok(())
}

/// A value too short for a stamp has the stamp that zeros fill it up to, as in `commit.lua`.
fn stamp(value: &[u8]) -> CommitId {
    CommitId(std::array::from_fn(|i| value.get(i).copied().unwrap_or(0)))
}

/// Splits off the bytes that a leading length counts.
fn counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u32::from_be_bytes(*length) as usize)
}

fn row(value: &[u8]) -> Option<ExecutionRow> {
    let (row, rest) = postcard::take_from_bytes(counted(value.get(STAMP..)?)?.0).ok()?;
    rest.is_empty().then_some(row)
}

pub(crate) fn execution(
    value: &[u8],
    payload: Option<Bytes>,
    result: Option<Bytes>,
) -> StoredExecution {
    StoredExecution { stamp: stamp(value), row: row(value), payload, result }
}

/// The readable events in an execution's value, rising. Of two with one number the newer counts.
pub(crate) fn early_events(value: &Bytes) -> Vec<StoredEvent> {
    let mut events = Vec::new();
    let mut rest = value.get(STAMP..).and_then(counted).map_or(&[][..], |(_, events)| events);
    while let Some((&sequence, after)) = rest.split_first()
        && is_early(sequence.into())
        && let Some((body, after)) = counted(after)
    {
        events.push(StoredEvent { sequence: sequence.into(), body: value.slice_ref(body) });
        rest = after;
    }
    events.sort_by_key(|event| event.sequence);
    events.dedup_by_key(|event| event.sequence);
    events
}

/// A later event's member is its execution's id, its number and its body.
pub(crate) fn later_event(mut member: Bytes) -> Option<StoredEvent> {
    member.try_get_u128().ok()?;
    Some(StoredEvent { sequence: member.try_get_u32().ok()?, body: member })
}

/// The lexical bounds of an execution's later events with numbers from `first` to `last`.
pub(crate) fn event_bounds(id: ExecutionId, first: u64, last: u32) -> [Vec<u8>; 2] {
    let start = |sequence: u64| {
        // Past the highest number lies the next id.
        let carry = u128::from(sequence >> 32);
        let id = u128::from_be_bytes(*id.as_bytes()).checked_add(carry)?;
        Some([&id.to_be_bytes()[..], &(sequence as u32).to_be_bytes()].concat())
    };
    [(b"[", first), (b"(", u64::from(last) + 1)].map(|(kind, sequence)| {
        start(sequence).map_or_else(|| b"+".into(), |start| [kind, &start[..]].concat())
    })
}

pub(crate) fn record(key: RecordKey, value: Bytes) -> StoredRecord {
    StoredRecord { key, stamp: stamp(&value), value: value.slice(value.len().min(STAMP)..) }
}

/// Reads a line's name that a position follows.
pub(crate) fn place(joined: &Bytes) -> Option<Place> {
    let (line, position) = joined.split_last_chunk()?;
    Some(Place { line: joined.slice_ref(line), position: Position(*position) })
}

/// Reads positions that follow each other.
pub(crate) fn positions(joined: &[u8]) -> impl DoubleEndedIterator<Item = Position> {
    joined.as_chunks().0.iter().copied().map(Position)
}
