//! The namespace's feed of events, and its named consumers.

use super::{Cursor, Tags};
use crate::{
    ExecutionId, FlowId, Kind, LaneId, LeaseEpoch, Namespace, SagaId, Span, State, Timestamp,
};
use serde::{Deserializer, de::Error};

args! {
    /// Reads the next events of the feed.
    ///
    /// It starts after `after`; else after the consumer's stored cursor; else at the oldest event, or
    /// after the newest if `from_now`.
    pub struct FeedArgs {
        @optional
        /// The cursor of the last event or page that was handled.
        after: Cursor,
        /// The consumer whose stored cursor to start from. Reading does not move that cursor.
        consumer: String,
        /// The most events: 1 to 1,000. The default is 100.
        limit: u32,
        /// How long to wait for an event if there is none.
        wait: Span,
        @defaulted
        /// Whether to skip all that has happened so far, where no cursor applies.
        from_now: bool,
        /// Only events with all of these tags.
        tags: Tags,
        @lists
        /// Only events of these types. None means every type.
        #[serde(deserialize_with = "known_types")]
        types: EventType,
    }
}

/// A misspelt type must not be taken for one from a later release.
fn known_types<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<EventType>, D::Error> {
    crate::lists::bounded::<String, D>(from)?
        .iter()
        .map(|word| word.parse().map_err(Error::custom))
        .collect()
}

contract! {
    /// A part of the feed.
    pub struct FeedPage {
        /// The events, in order. None means that the reader has caught up.
        events: Vec<FeedEvent>,
        /// Where to go on: after these events, and after any that the filter dropped.
        cursor: Cursor,
        /// The partitions that did not answer, whose events come on later pages.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        missing: Vec<u32>,
    }
}

contract! {
    /// Something that happened, committed with its cause. It never holds a payload.
    pub struct FeedEvent {
        /// Resumes the feed after this event.
        cursor: Cursor,
        /// Its family.
        #[serde(rename = "type")]
        event_type: EventType,
        /// What happened.
        action: EventAction,
        /// When.
        at: Timestamp,
        /// The namespace.
        namespace: Namespace,
        /// The execution.
        execution: Option<ExecutionId>,
        /// The execution's kind.
        kind: Option<Kind>,
        /// The execution's lane, or the lane that was acted on.
        lane: Option<LaneId>,
        /// The execution's state afterwards.
        state: Option<State>,
        /// The execution's attempt.
        attempt: Option<u32>,
        /// The execution's lease epoch afterwards.
        epoch: Option<LeaseEpoch>,
        /// The flow.
        flow: Option<FlowId>,
        /// The saga.
        saga: Option<SagaId>,
        /// The tags of the execution, flow or saga.
        tags: Tags,
        /// The worker or the operator.
        actor: Option<String>,
        /// The operator's reason, or why an execution ended without success.
        reason: Option<String>,
        /// The name of the signal or of the saga's step, or the settings that changed, as `NAME=VALUE`.
        name: Option<String>,
        /// The index of the saga's step, from 0.
        step: Option<u32>,
    }
}

words! {
    /// A family of feed events.
    pub enum EventType ("an event type") {
        /// A lease began, or ended without ending its execution.
        Lease = "lease",
        /// An execution ended. Every ending gives exactly one.
        Completion = "completion",
        /// An operator acted.
        Operator = "operator",
        /// A signal was sent.
        Signal = "signal",
        /// A flow began or ended.
        Flow = "flow",
        /// A saga moved.
        Saga = "saga",
        ..Unknown
    }
}

words! {
    /// What a feed event records. Each action names the types that have it.
    pub enum EventAction ("an event action") {
        /// Lease: a worker claimed the execution.
        Acquired = "acquired",
        /// Lease: a worker recovered the execution.
        Reclaimed = "reclaimed",
        /// Lease: the run ended with a retry, a snooze, a suspension, a hand-back or a doubt.
        Released = "released",
        /// Lease: the deadline passed. Completion: the execution had not started in time.
        Expired = "expired",
        /// Lease and operator: the lease was taken away.
        Revoked = "revoked",
        /// Lease: the execution was at its reclaim cap.
        ReclaimCapExceeded = "reclaim_cap_exceeded",
        /// Completion, flow and saga.
        Completed = "completed",
        /// Completion and flow. Saga: an undo failed.
        Failed = "failed",
        /// Completion, operator and flow.
        Cancelled = "cancelled",
        /// Completion.
        Skipped = "skipped",
        /// Operator.
        PriorityChanged = "priority_changed",
        /// Operator.
        RunNow = "run_now",
        /// Operator.
        Replayed = "replayed",
        /// Operator.
        Repaired = "repaired",
        /// Operator.
        Deleted = "deleted",
        /// Operator: a reclaim grant was issued.
        Granted = "granted",
        /// Operator: damage was accepted.
        GapAccepted = "gap_accepted",
        /// Operator: a lane was paused.
        Paused = "paused",
        /// Operator: a lane or a saga's compensation was resumed.
        Resumed = "resumed",
        /// Signal.
        Sent = "sent",
        /// Flow and saga.
        Submitted = "submitted",
        /// Flow: a replay made a flow that had ended run again.
        Reopened = "reopened",
        /// Saga: a step completed.
        StepAdvanced = "step_advanced",
        /// Saga: a step's undo was enqueued.
        CompensateStep = "compensate_step",
        /// Saga: every undo has completed.
        Compensated = "compensated",
        /// Operator: the namespace's settings were changed.
        Configured = "configured",
        /// A handler could not read a signal.
        SetAside = "set_aside",
        /// A budget's counts were set to zero.
        Reset = "reset",
        ..Unknown
    }
}

args! {
    /// Stores a consumer's cursor, and creates the consumer if it is new. A cursor only moves forward.
    pub struct AckArgs {
        /// The consumer.
        consumer: String,
        /// The cursor of the last event or page that it has handled.
        cursor: Cursor,
    }
}

contract! {
    /// A named reader of the feed, which holds back trimming for up to seven days.
    pub struct ConsumerView {
        /// Its name.
        name: String,
        /// Its stored cursor.
        cursor: Cursor,
        /// When the cursor last moved.
        acked_at: Timestamp,
        /// How many commits' events it has still to read.
        lag: u64,
        /// Whether the feed was trimmed past it.
        expired: bool,
    }
}
