//! What lies under a running execution: its steps, signals and output.

use super::tail::{Field, Tail, to_the_end};
use bytes::Bytes;
use ff_core::{
    ExecutionId, LeaseEpoch, Timestamp,
    contracts::{StepKind, StepStatus},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StepRecord {
    /// Kept under its number too, so that a listing reads no results.
    pub(crate) head: StepHead,
    pub(crate) number: u32,
    pub(crate) signal: Option<String>,
    pub(crate) result: Option<Bytes>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl StepRecord {
    pub(crate) const REGARD: Field<Regard> = Field::tagged(1);
    pub(crate) const CONSUMED: Field<Consumed> = Field::tagged(2);
}

/// How a handler stands to a child.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Regard {
    /// Whether it cares how the child ends.
    pub(crate) awaited: bool,
    /// Its moves when it last stood at this child.
    pub(crate) moves: u32,
    /// The child's replays when the handler was told that it had ended badly.
    pub(crate) told: Option<u32>,
}

/// Which signal a wait took, so that it can be put back.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Consumed {
    pub(crate) number: u64,
    pub(crate) sent_at: Timestamp,
    /// Whether it had been set aside before.
    pub(crate) again: bool,
    /// The execution's epoch and its number of steps at the time.
    pub(crate) epoch: LeaseEpoch,
    pub(crate) steps: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StepHead {
    pub(crate) name: String,
    pub(crate) kind: StepKind,
    pub(crate) status: StepStatus,
    pub(crate) attempt: u32,
    pub(crate) at: Timestamp,
    pub(crate) until: Option<Timestamp>,
    pub(crate) child: Option<ExecutionId>,
}

/// Counts one execution's signals of one name.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mailbox {
    pub(crate) sent: u64,
    pub(crate) consumed: u64,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

/// A key that a signal was sent with.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SignalKey(#[serde(with = "to_the_end")] pub(crate) Tail);

/// In either of those: the execution's round of signals when it was written.
pub(crate) const IN_ROUND: Field<u32> = Field::tagged(1);

/// A signal that a handler could not read.
#[derive(Serialize, Deserialize)]
pub(crate) struct Aside {
    pub(crate) name: String,
    pub(crate) number: u64,
    pub(crate) sent_at: Timestamp,
    pub(crate) error: String,
    pub(crate) payload: Bytes,
}

/// A signal that no wait has consumed yet.
#[derive(Serialize, Deserialize)]
pub(crate) struct Letter {
    pub(crate) sent_at: Timestamp,
    pub(crate) payload: Bytes,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct OutputFrame {
    pub(crate) sequence: u64,
    pub(crate) attempt: u32,
    pub(crate) at: Timestamp,
    pub(crate) payload: Bytes,
}
