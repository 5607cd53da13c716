//! A flow: its header, its members, and the members that are not executions yet.

use super::{
    kept::Kept,
    tail::{Tail, to_the_end},
    templates::{Template, or_json},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, Kind, State, Timestamp,
    contracts::{CancelPolicy, FlowState, Join, Tags},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Flow {
    pub(crate) summary: FlowHead,
    #[serde(with = "or_json")]
    pub(crate) defaults: Template,
    /// The first member that has no execution yet, and how many were submitted.
    pub(crate) building: Option<(u32, u32)>,
    /// The first member that a cancel has still to reach.
    pub(crate) cancelling: Option<u32>,
    /// How many members have changed in a way that their children have not all been told.
    pub(crate) unsettled: u32,
    /// How many members have ended badly with no join to absorb it.
    pub(crate) unabsorbed: u32,
    /// How many replays have been allowed and not yet folded.
    pub(crate) replaying: u32,
    pub(crate) kept: Option<Kept>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

/// The part of a header that callers are shown.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct FlowHead {
    pub(crate) id: FlowId,
    pub(crate) state: FlowState,
    pub(crate) key: Option<String>,
    pub(crate) tags: Tags,
    pub(crate) total: u32,
    pub(crate) ended: u32,
    pub(crate) created_at: Timestamp,
    pub(crate) ended_at: Option<Timestamp>,
    pub(crate) cancel_policy: Option<CancelPolicy>,
    pub(crate) cancel_reason: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct MemberRecord {
    pub(crate) id: ExecutionId,
    /// Its place in the order of declaration.
    pub(crate) ordinal: u32,
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// Whether its payload is small enough to be read on the chance that a worker takes it at once.
    pub(crate) light: bool,
    pub(crate) join: Join,
    pub(crate) cancel_remaining: bool,
    pub(crate) parents: Edges,
    pub(crate) children: Edges,
    /// How many of its parents are counted as completed, and as having ended otherwise.
    pub(crate) good: u32,
    pub(crate) bad: u32,
    /// Its latest known history event, and its ending as of that.
    pub(crate) sequence: u32,
    pub(crate) ended: Option<State>,
    /// Whether a join fired on a success of it that a replay took back, and so absorbs no later failure.
    pub(crate) relied_on: bool,
    /// What its children count it as.
    pub(crate) counted: Tally,
    /// What they are being told instead, and how many have been.
    pub(crate) spreading: Option<(Tally, u32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tally {
    Open,
    Good,
    Bad,
}

/// The ordinals of a member's parents or children.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Edges {
    pub(crate) count: u32,
    pub(crate) first: Vec<u32>,
}

/// A member that is not an execution yet.
#[derive(Serialize, Deserialize)]
pub(crate) struct Spec {
    pub(crate) id: ExecutionId,
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) is_root: bool,
    #[serde(with = "or_json")]
    pub(crate) options: Template,
    pub(crate) payload: Bytes,
}
