//! What a backend stores.

use crate::{ExecutionId, Kind, LaneId, LeaseEpoch, State, Timestamp, WorkerId};
use bytes::Bytes;
use serde::{Deserialize, Serialize};

/// Names one commit. It is also the *stamp* of all that the commit writes, so that a record which was
/// deleted and made again, or rolled back by a failover, never passes an old guard.
///
/// One engine's ids share their first eight bytes and rise in the last eight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CommitId(pub [u8; 16]);

/// Names the hold of one [`Take`](super::Take).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HoldId(pub [u8; 16]);

/// A record's key: 1 to 1,024 arbitrary bytes.
pub type RecordKey = Bytes;

/// The name of a line of executions: 1 to 1,024 bytes, none of them 0x00 or 0xFF.
pub type Line = Bytes;

/// Where an execution stands in its line: a rank of 12 bytes, then its id. It orders as its bytes do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position(pub [u8; 28]);

impl Position {
    /// The position of an execution with this rank.
    pub fn new(rank: [u8; 12], id: ExecutionId) -> Self {
        let mut bytes = [0; 28];
        bytes[..12].copy_from_slice(&rank);
        bytes[12..].copy_from_slice(id.as_bytes());
        Self(bytes)
    }

    /// The part that orders it.
    pub fn rank(&self) -> [u8; 12] {
        std::array::from_fn(|i| self.0[i])
    }

    /// The execution that stands here.
    pub fn id(&self) -> ExecutionId {
        ExecutionId::from_bytes(std::array::from_fn(|i| self.0[12 + i]))
    }
}

/// A line and a position in it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line.
    pub line: Line,
    /// The position.
    pub position: Position,
}

/// An execution's columns, which an operator can read, and the rest of it as an opaque body.
///
/// A store without columns can keep it through serde.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExecutionRow {
    /// Its state, best stored as [`State::as_str`].
    pub state: State,
    /// Its lane.
    pub lane: LaneId,
    /// Its kind.
    pub kind: Kind,
    /// Its priority.
    pub priority: i32,
    /// Its attempt number, which fits an `i32`.
    pub attempt: u32,
    /// Its lease epoch, which fits an `i64`.
    pub epoch: LeaseEpoch,
    /// The worker that holds or last held its lease.
    pub worker: Option<WorkerId>,
    /// When it was enqueued.
    pub created_at: Timestamp,
    /// When it is or was due.
    pub due_at: Timestamp,
    /// When its state last changed.
    pub updated_at: Timestamp,
    /// Everything else, with a checksum that covers the columns too.
    pub body: Bytes,
}

/// An execution as it was read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredExecution {
    /// The commit that last wrote it. Whatever the store holds, a guard with this stamp passes.
    pub stamp: CommitId,
    /// Its row, or `None` if what is stored cannot be read as one.
    pub row: Option<ExecutionRow>,
    /// Its payload, if that was asked for and is there.
    pub payload: Option<Bytes>,
    /// Its result, if that was asked for and it has one. An empty result is a result.
    pub result: Option<Bytes>,
}

/// A record as it was read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredRecord {
    /// Its key.
    pub key: RecordKey,
    /// The commit that last wrote it.
    pub stamp: CommitId,
    /// Its value, which may be empty.
    pub value: Bytes,
}

/// One event of an execution's history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredEvent {
    /// Its number in that history, from 1.
    pub sequence: u32,
    /// The event.
    pub body: Bytes,
}
