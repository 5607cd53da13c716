//! What lies under a running execution: its steps, signals and output.

use super::{
    execution::Root,
    tail::{Field, Tail, to_the_end},
    templates::{Template, or_json},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Kind, LeaseEpoch, Timestamp,
    contracts::{EnqueueArgs, Options, StepKind, StepStatus},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StepRecord {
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
    pub(crate) const FAILED: Field<StepFailure> = Field::tagged(3);
    /// Its flow or saga.
    pub(crate) const GROUP: Field<Root> = Field::tagged(4);
    /// That has ended its parent, which has been replayed. A flow's members from this one on have still to be.
    pub(crate) const REOPENED: Field<u32> = Field::tagged(5);
    /// The size of its result, or of its child's payload.
    pub(crate) const BYTES: Field<usize> = Field::tagged(6);
    /// The execution that it enqueued or signalled.
    pub(crate) const TARGET: Field<ExecutionId> = Field::tagged(7);
    /// The first turn of a patch at which the newer code applies.
    pub(crate) const SINCE: Field<u32> = Field::tagged(8);
    /// The execution's attempt in which an attempt of its own began that has no outcome.
    pub(crate) const STARTED_IN: Field<u32> = Field::tagged(9);
}

/// A step under its number, without its result.
#[derive(Serialize, Deserialize)]
pub(crate) struct StepEntry {
    pub(crate) head: StepHead,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct StepFailure {
    pub(crate) count: u32,
    pub(crate) in_doubt: bool,
    pub(crate) error: String,
}

/// A job that may never be enqueued, and the name of the undo or the signal that it is for.
#[derive(Serialize, Deserialize)]
pub(crate) struct Deferred {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    #[serde(with = "or_json")]
    pub(crate) options: Template,
    pub(crate) payload: Bytes,
}

impl Deferred {
    pub(crate) fn new(name: &str, job: &EnqueueArgs, options: Options) -> Self {
        let (kind, payload) = (job.kind.clone(), job.payload.clone());
        Self { name: name.into(), kind, options: options.into(), payload }
    }

    pub(crate) fn job(self) -> EnqueueArgs {
        EnqueueArgs::new(self.kind).options(self.options.into()).payload(self.payload)
    }
}

/// In the header of a flow or a saga: the execution whose child it is.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Guardian {
    pub(crate) parent: ExecutionId,
    pub(crate) root: Root,
    pub(crate) step: String,
    /// Whether that is an undo or descends from one.
    pub(crate) undoing: bool,
}

pub(crate) const GUARDIAN: Field<Guardian> = Field::tagged(2);
/// In the same header: it was cancelled with that execution.
pub(crate) const WITH_GUARDIAN: Field<()> = Field::tagged(3);

/// The same under that execution, with its replays and its generation of steps at the time.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ward {
    pub(crate) group: Root,
    pub(crate) replays: u32,
    pub(crate) generation: u32,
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

#[derive(Debug, Clone, Serialize, Deserialize)]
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

/// In a key: when an execution that starts over may drop it.
pub(crate) const LAPSES: Field<Timestamp> = Field::tagged(2);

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
