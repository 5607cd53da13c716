//! What lies under a running execution: its steps, signals and output.

use bytes::Bytes;
use ff_core::{
    ExecutionId, Timestamp,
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
