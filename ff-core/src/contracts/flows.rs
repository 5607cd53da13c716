//! Flows: executions that wait for one another.

use super::{Audit, Cursor, Effected, Options, RunKey, Tags};
use crate::{EngineError, ExecutionId, FlowId, Kind, Result, Span, State, Timestamp, text::quoted};
use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{collections::BTreeMap, fmt, str::FromStr};

args! {
    /// Submits a DAG of executions. It appears whole or not at all.
    pub struct FlowArgs {
        @optional
        /// An idempotency key: a repeat returns the first flow, while that is retained.
        key: String,
        @defaulted
        /// The flow's tags, which its members get too.
        tags: Tags,
        /// Options for the members that do not set them.
        defaults: Options,
        @lists
        /// 1 to 100,000 members, in any order.
        #[serde(deserialize_with = "crate::lists::bounded")]
        members: Member,
    }
}

args! {
    /// One execution of a flow.
    pub struct Member {
        /// Its name in the flow.
        name: String,
        /// What sort of job it is.
        kind: Kind,
        @defaulted
        /// How many of its parents must succeed. The default is `all`.
        join: Join,
        /// Whether to cancel the parents that are still unfinished when an `any` or `quorum` join fires.
        cancel_remaining: bool,
        @lists
        /// The names of its parents.
        #[serde(deserialize_with = "crate::lists::bounded")]
        after: String,
        @flat
        /// How it is to be run. A delay counts from when its join fires. It takes no `key` or `unique`.
        options: Options,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

/// When a member starts. Its text is `all`, `any`, `quorum(2)` or `finished`; JSON may also say `{"quorum": 2}`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Join {
    /// When every parent has completed.
    #[default]
    All,
    /// When one parent has completed.
    Any,
    /// When this many parents have completed.
    Quorum(u32),
    /// When every parent has ended, however it did.
    Finished,
}

impl fmt::Display for Join {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Any => f.write_str("any"),
            Self::Quorum(count) => write!(f, "quorum({count})"),
            Self::Finished => f.write_str("finished"),
        }
    }
}

impl FromStr for Join {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        let quorum =
            || text.strip_prefix("quorum(")?.strip_suffix(')')?.parse().ok().map(Self::Quorum);
        match text {
            "all" => Ok(Self::All),
            "any" => Ok(Self::Any),
            "finished" => Ok(Self::Finished),
            _ => quorum().ok_or_else(|| {
                EngineError::validation(format!(
                    "{} is not a join; use all, any, quorum(N) or finished",
                    quoted(text)
                ))
            }),
        }
    }
}

impl Serialize for Join {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Join {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a join must be all, any, quorum(N) or finished")]
        enum Form {
            Text(String),
            Quorum { quorum: u32 },
        }
        let form = if from.is_human_readable() {
            Form::deserialize(from)
        } else {
            String::deserialize(from).map(Form::Text)
        };
        match form? {
            Form::Text(text) => text.parse().map_err(D::Error::custom),
            Form::Quorum { quorum } => Ok(Self::Quorum(quorum)),
        }
    }
}

text_schema!(Join, "all, any, quorum(N) or finished.");

words! {
    /// Where a flow stands.
    pub enum FlowState ("a flow state") {
        /// Some member has not ended.
        Running = "running",
        /// Every member has ended, and a join absorbed each bad ending.
        Completed = "completed",
        /// Every member has ended, and some bad ending was not absorbed.
        Failed = "failed",
        /// It was cancelled. Members may still be running, as the policy allows.
        Cancelled = "cancelled",
    }
}

contract! {
    /// The flow that a submit made, found or extended.
    pub struct FlowOutcome {
        /// Its id.
        id: FlowId,
        /// False if the key led to an earlier flow.
        created: bool,
        /// Its state.
        state: FlowState,
        /// The execution of each member that the call named.
        members: BTreeMap<String, ExecutionId>,
    }
}

args! {
    /// Adds members to a running flow, all or none. Their parents may be old or new members.
    pub struct ExtendFlowArgs {
        /// The flow.
        id: FlowId,
        @lists
        /// Up to 1,000 new members. Adding the very same names again changes nothing.
        #[serde(deserialize_with = "crate::lists::added_members")]
        members: Member,
    }
}

args! {
    /// Waits for a flow to end. It has once its `ended_at` is set.
    pub struct AwaitFlowArgs {
        /// The flow.
        id: FlowId,
        @optional
        /// How long to wait before answering with the flow as it stands. The default is no limit.
        wait: Span,
    }
}

args! {
    /// Asks for a flow and one page of its members.
    pub struct GetFlowArgs {
        /// The flow.
        id: FlowId,
        @optional
        /// The most members: 1 to 1,000. The default is 100.
        limit: u32,
        /// The `next` of the page before.
        cursor: Cursor,
        @defaulted
        /// Whether to count all its members, which costs by their number.
        census: bool,
    }
}

contract! {
    /// A flow as a listing shows it.
    pub struct FlowSummary {
        /// Its id.
        id: FlowId,
        /// Its state.
        state: FlowState,
        /// Its idempotency key.
        key: Option<String>,
        /// Its tags.
        tags: Tags,
        /// How many members it has.
        total: u32,
        /// How many of them have ended.
        ended: u32,
        /// When it was submitted.
        created_at: Timestamp,
        /// When its last member ended.
        ended_at: Option<Timestamp>,
        /// The policy that it was cancelled with.
        cancel_policy: Option<CancelPolicy>,
        /// Why it was cancelled.
        cancel_reason: Option<String>,
    }
}

contract! {
    /// A flow and one page of its members.
    pub struct FlowView {
        /// What a listing shows.
        #[serde(flatten)]
        summary: FlowSummary,
        /// The members, in the order of their declaration.
        members: Vec<MemberView>,
        /// Where the next page starts, or `None` after the last.
        next: Option<Cursor>,
        /// The count of all its members, if that was asked for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        census: Option<Census>,
    }
}

contract! {
    /// How the members of a flow stand.
    pub struct Census {
        /// How many are in each state that has any.
        states: BTreeMap<State, u32>,
        /// The unfinished ones beyond the first 1,000, which are in none of those counts.
        unfinished: u32,
        /// The first 50 by name of those that are dead letters or need repair.
        failed: Vec<MemberView>,
    }
}

impl std::ops::Deref for FlowView {
    type Target = FlowSummary;

    fn deref(&self) -> &FlowSummary {
        &self.summary
    }
}

contract! {
    /// One member of a flow.
    pub struct MemberView {
        /// Its name.
        name: String,
        /// Its execution.
        id: ExecutionId,
        /// Its kind.
        kind: Kind,
        /// Its state.
        state: State,
        /// Its join.
        join: Join,
        /// How many parents it has.
        parents: u32,
        /// The names of the first hundred of them.
        after: Vec<String>,
        /// The error of its latest failed attempt, or why it ended without success.
        error: Option<String>,
    }
}

words! {
    /// What cancelling a flow does to its members.
    pub enum CancelPolicy ("a cancel policy") {
        /// Every unfinished member is cancelled, unless it needs repair.
        All = "all",
        /// Members that are running finish; the others are cancelled.
        Pending = "pending",
        /// The members are left alone.
        FlowOnly = "flow_only",
    }
}

args! {
    /// Cancels a flow.
    pub struct CancelFlowArgs {
        /// The flow.
        id: FlowId,
        @optional
        /// What happens to its members. The default is `all`.
        policy: CancelPolicy,
        /// Act only if it is still in this state.
        expected_state: FlowState,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

args! {
    /// Deletes a flow.
    pub struct FlowActArgs {
        /// The flow.
        id: FlowId,
        @optional
        /// Act only if it is still in this state.
        expected_state: FlowState,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

contract! {
    /// The answer to cancelling a flow.
    #[must_use = "the act may have been refused; look at `outcome`"]
    pub struct CancelFlowOutcome {
        /// Whether the call changed anything.
        outcome: Effected,
        /// The flow, with the policy and the reason of the first cancel.
        #[serde(flatten)]
        flow: FlowSummary,
    }
}

args! {
    /// Asks for one page of what an execution follows: a member's parents in their declared order, the
    /// steps before a saga's step, or an undo's step.
    pub struct ParentsArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// Only the parent with this name.
        name: String,
        /// The most parents: 1 to 1,000. The default is 100. Fewer come where they are large.
        limit: u32,
        /// The `next` of the page before.
        cursor: Cursor,
    }
}

contract! {
    /// An execution that another follows.
    pub struct Parent {
        /// Its name as a member or a step.
        name: String,
        /// Its id.
        id: ExecutionId,
        /// Its state.
        state: State,
        /// The stable key that its handler had.
        stable_key: RunKey,
        /// The receipt that it recorded.
        receipt: Option<String>,
        /// Its latest error.
        error: Option<String>,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
        /// Its output, if it completed.
        result (result_text, result_base64, "super::blob::result"): Option<Bytes>,
    }
}
