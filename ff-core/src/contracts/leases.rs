//! Claiming executions, and what a worker does with its lease.

use super::{Effect, Tags};
use crate::{
    Capability, EngineError, ExecutionId, FlowId, Handle, Kind, LaneId, LeaseEpoch,
    LeaseLostReason, Result, SagaId, Span, State, Timestamp, WorkerId, text::quoted,
};
use bytes::Bytes;
use std::{fmt, str::FromStr};

args! {
    /// Leases the first executions in some lanes that the worker can serve.
    pub struct ClaimArgs {
        /// Who claims.
        worker: WorkerId,
        @optional
        /// The lane. The default is `default`, unless `lanes` names any.
        lane: LaneId,
        /// The most executions. The default is 1. No more than 10,000 come.
        /// With 0, and none `ahead`, it only waits until there may be some.
        max: u32,
        /// It ends with the execution whose payload, as it was before any codec, brings the total to this. The default and the most is 64 MiB.
        max_bytes: u64,
        /// How many more to lease beyond `max`, which the worker starts within 100 ms or hands back unstarted. They end
        /// at the first execution that this could harm, such as one that is mutating, limited, budgeted or reclaimed.
        ahead: u32,
        /// The length of the leases. The default is each execution's own.
        lease: Span,
        /// How long to wait for work if there is none.
        wait: Span,
        /// Names a process of the worker that claims again and again, in the same way. The engine then
        /// remembers where it found work and answers as soon as it has any. It answers a call under one of
        /// these leases as soon as that is stored, before a flow, saga or limit has gone on from it.
        instance: String,
        @defaulted
        /// Whether to stop waiting once the lanes are `drained`. With a `max` of 0 and no wait, it only asks that.
        drain: bool,
        @lists
        /// More lanes. Priority counts across all of them.
        #[serde(deserialize_with = "crate::lists::served")]
        lanes: LaneId,
        /// The kinds that the worker can run. None means every kind.
        #[serde(deserialize_with = "crate::lists::served")]
        kinds: Kind,
        /// The kinds that may be leased `ahead`. None means every kind.
        #[serde(deserialize_with = "crate::lists::served")]
        ahead_kinds: Kind,
        /// What the worker has.
        #[serde(deserialize_with = "crate::lists::served")]
        capabilities: Capability,
    }
}

impl ClaimArgs {
    /// How long an execution that was leased [`ahead`](field@Self::ahead) may wait for its start.
    pub const LONGEST_AHEAD: Span = Span::from_millis(100);
}

contract! {
    /// What a claim leased.
    pub struct ClaimOutcome {
        /// The executions, in order. None if there is no work.
        claims: Vec<Claim>,
        /// Whether there may be more to claim at once.
        #[serde(default)]
        more: bool,
        /// Where that was asked: whether all that the worker could run has ended, or waits for a person.
        #[serde(default)]
        drained: bool,
        /// When the call arrived, on the store's clock. Count from that to know when a lease ends on your own.
        #[serde(default)]
        asked_at: Timestamp,
    }
}

args! {
    /// Names one process of a worker.
    pub struct InstanceArgs {
        /// The worker.
        worker: WorkerId,
        /// The instance that its claims name.
        instance: String,
    }
}

args! {
    /// Asks whether some leases are still held.
    pub struct LeasesArgs {
        @optional
        /// How long to wait for one of them to be taken away, up to a second.
        wait: Span,
        @lists
        /// Up to 10,000 leases.
        #[serde(deserialize_with = "crate::lists::handles")]
        handles: Handle,
    }
}

contract! {
    /// How some leases stand.
    pub struct LeasesOutcome {
        /// For each, in order, why it is lost, or nothing while it is held.
        lost: Vec<Option<LeaseLostReason>>,
        /// The partitions that did not answer, whose leases are shown as held.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        missing: Vec<u32>,
    }
}

contract! {
    /// One leased execution.
    pub struct Claim {
        /// Its id.
        id: ExecutionId,
        /// The proof of the lease, which every write of this run needs.
        handle: Handle,
        /// Its kind.
        kind: Kind,
        /// Its lane.
        lane: LaneId,
        /// The attempt's number, from 1.
        attempt: u32,
        /// The lease's fencing token.
        epoch: LeaseEpoch,
        /// Its tags.
        tags: Tags,
        /// A key for outside systems that is the same in every attempt. Only a replay after it has completed,
        /// or one that forgets its steps, changes it.
        stable_key: RunKey,
        /// A key for outside systems that is new in each attempt.
        attempt_key: RunKey,
        /// The length of the lease.
        lease: Span,
        /// When the lease expires unless it is renewed.
        lease_until: Timestamp,
        /// When this run times out.
        timeout_at: Option<Timestamp>,
        /// Whether it is safe to run again.
        effect: Effect,
        /// The flow that it is a member of.
        flow: Option<FlowId>,
        /// The saga that it is a step or an undo of.
        saga: Option<SagaId>,
        /// The W3C trace context of its enqueue.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        traceparent: Option<String>,
        /// The vendors' part of that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tracestate: Option<String>,
        /// The `traceparent` that its last failed run gave, for this one to link to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        retry_of: Option<String>,
        /// Whether it has the turn on an ordered key, whose other executions wait for its end.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        ordered: bool,
        @bytes
        /// Its input. A Rust handler is given that as its argument, and finds none here.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
    }
}

/// An idempotency key for a handler to give to an outside system, as text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RunKey {
    id: ExecutionId,
    round: u32,
    attempt: Option<u32>,
}

made_of!(RunKey { id: ExecutionId, round: u32, attempt: Option<u32>, });

impl fmt::Display for RunKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.id, self.round)?;
        self.attempt.map_or(Ok(()), |attempt| write!(f, ".{attempt}"))
    }
}

impl FromStr for RunKey {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.splitn(3, '.');
        let mut parse = || {
            let (id, round) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Self { id, round, attempt: parts.next().map(str::parse).transpose().ok()? })
        };
        parse().ok_or_else(|| {
            EngineError::validation(format!("{} is not a key that a claim gave", quoted(text)))
        })
    }
}

text_only!(RunKey, "An idempotency key for outside systems.");

args! {
    /// Moves a lease's deadline to now plus its length.
    pub struct RenewArgs {
        /// The lease.
        handle: Handle,
        @optional
        /// The new length. The default is the length that it was last given.
        lease: Span,
    }
}

contract! {
    /// A lease that is still held.
    pub struct RenewOutcome {
        /// Always `running`.
        state: State,
        /// When the lease expires unless it is renewed.
        lease_until: Timestamp,
    }
}

args! {
    /// Ends a run with success.
    pub struct CompleteArgs {
        /// The lease.
        handle: Handle,
        @defaulted
        /// Whether a result past the size limit fails the execution. Otherwise it is refused, and the lease stays.
        or_fail: bool,
        @bytes
        /// The execution's output.
        result (result_text, result_base64, "super::blob::result"),
    }
}

args! {
    /// Ends a run with a failure.
    pub struct FailArgs {
        /// The lease.
        handle: Handle,
        @optional
        /// The wait before the next attempt, in place of the backoff.
        retry_after: Span,
        /// The step or the child whose failure this is.
        step: String,
        /// The span of this run, for the next to link to.
        traceparent: String,
        @defaulted
        /// What went wrong. It is cut at 16 KiB.
        error: String,
        /// Whether another attempt is pointless.
        permanent: bool,
        /// Whether it is unknown if the effect happened, as after a panic. A mutating execution then
        /// needs repair; any other is retried.
        in_doubt: bool,
        /// Whether the work was done, and only its result cannot be stored. There is no further attempt.
        result_refused: bool,
        /// Whether the handler had gone on from the last failure of a child that it was told of.
        went_on: bool,
    }
}

args! {
    /// Ends a run and makes the execution due later, with no failure and in the same attempt.
    pub struct SnoozeArgs {
        /// The lease.
        handle: Handle,
        /// How much later.
        delay: Span,
    }
}

args! {
    /// Gives a lease back.
    pub struct HandleArgs {
        /// The lease.
        handle: Handle,
        @defaulted
        /// Whether none of the work was begun, so that even a mutating execution can simply run again.
        unstarted: bool,
    }
}

contract! {
    /// Where the end of a run left its execution.
    pub struct RunOutcome {
        /// The execution.
        id: ExecutionId,
        /// Its state.
        state: State,
        /// When it is due again, if it is `scheduled`.
        due_at: Option<Timestamp>,
    }
}

args! {
    /// Records the outside system's reference for a running attempt.
    pub struct ReceiptArgs {
        /// The lease.
        handle: Handle,
        /// The reference, of up to 16 KiB.
        receipt: String,
    }
}
