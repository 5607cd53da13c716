//! What a commit carries.

use super::{CommitId, ExecutionRow, HoldId, Place, RecordKey, StoredEvent};
use crate::ExecutionId;
use bytes::Bytes;
use std::ops::{BitOr, BitOrAssign};

/// Guards and writes that are applied together or not at all.
///
/// The engine keeps a change to a few thousand keys and a few megabytes, unless it carries large
/// values: see [`LARGEST_CHANGE`](super::LARGEST_CHANGE).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Names the commit, and stamps what it writes.
    pub id: CommitId,
    /// In rising order of id, each id once.
    pub executions: Vec<ExecutionWrite>,
    /// In rising order of key, each key once.
    pub records: Vec<RecordWrite>,
    /// An entry to append to the feed.
    pub feed: Option<Bytes>,
    /// Holds to release. Unknown ones are ignored.
    pub release: Vec<HoldId>,
    /// A hint for watchers, to send once the change is applied.
    pub wake: Wake,
    /// Whether the change adds work. One that does not must succeed on a store that is out of
    /// memory, where that can be arranged, so that a full store still drains.
    pub adds_work: bool,
    /// Whether the change applies to a sealed namespace too.
    pub through_seal: bool,
}

impl Change {
    /// A change that does nothing yet.
    pub fn new(id: CommitId) -> Self {
        Self {
            id,
            executions: Vec::new(),
            records: Vec::new(),
            feed: None,
            release: Vec::new(),
            wake: Wake::NONE,
            adds_work: false,
            through_seal: false,
        }
    }

    /// Whether the change has no guard, write or feed entry. It then only releases holds and sends
    /// its [`wake`](Self::wake), and needs no transaction and none of the checks of a commit.
    pub fn only_releases(&self) -> bool {
        self.executions.is_empty() && self.records.is_empty() && self.feed.is_none()
    }
}

/// A guard on one execution, and what to do with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExecutionWrite {
    /// The execution.
    pub id: ExecutionId,
    /// The stamp that it must have, or `None` if it must not exist.
    pub guard: Option<CommitId>,
    /// The place where it stands now, which it leaves unless the action is `Keep`. It may be the very
    /// place that it takes next. A store that keeps the place in the execution's row can ignore this.
    pub leaves: Option<Place>,
    /// What to do.
    pub action: ExecutionAction,
}

/// What a change does with an execution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExecutionAction {
    /// Nothing: only the guard counts.
    Keep,
    /// Creates it, if the guard is `None`, or else replaces its row and place.
    Put(Box<ExecutionPut>),
    /// Gives an existing execution a new place and stamp, and leaves its row as it is.
    Move(Place),
    /// Removes it with its payload, result and history. With a guard of `None` this only vacates a
    /// place whose execution is gone.
    Delete,
}

/// The new content of an execution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExecutionPut {
    /// Its row. The lane and the kind change only when a damaged execution is mended.
    pub row: ExecutionRow,
    /// Its place.
    pub place: Place,
    /// Its payload: `Some` exactly when the execution is created.
    pub payload: Option<Bytes>,
    /// Its result.
    pub result: Blob,
    /// Events to add to its history, in rising order and above all that it has, but not always by one.
    /// Where outside damage has left an event at the same number, the commit succeeds all the same.
    pub events: Vec<StoredEvent>,
}

/// What a change does with an execution's result.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Blob {
    /// Leaves it.
    #[default]
    Keep,
    /// Stores these bytes.
    Set(Bytes),
    /// Removes it.
    Clear,
}

/// A guard on one record, and what to do with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordWrite {
    /// The record.
    pub key: RecordKey,
    /// What must be true of it.
    pub guard: Guard,
    /// What to do.
    pub action: RecordAction,
}

/// What must be true of a record for a change to apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    /// Nothing.
    Any,
    /// It does not exist.
    Absent,
    /// It exists with this stamp.
    Stamp(CommitId),
}

/// What a change does with a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordAction {
    /// Nothing: only the guard counts.
    Keep,
    /// Creates or replaces it.
    Put(Bytes),
    /// Removes it, if it exists.
    Delete,
}

/// Names an execution or a record.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// An execution.
    Execution(ExecutionId),
    /// A record.
    Record(RecordKey),
}

/// How a commit ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Committed {
    /// All of it was written, now or by an earlier sending.
    Applied,
    /// Nothing was written: the guards on these keys failed.
    Stale(Vec<Key>),
    /// Nothing was written: someone else holds locks on these keys, or, if the list is empty, on the
    /// whole store.
    Busy(Vec<Key>),
}

/// A wake-up hint: a set of 64 topics, whose meaning is the engine's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Wake(pub u64);

impl Wake {
    /// No topic: nothing needs sending.
    pub const NONE: Self = Self(0);
    /// Every topic: for a store that knows only that something changed.
    pub const ALL: Self = Self(u64::MAX);

    /// Whether the two share a topic.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Wake {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Wake {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
