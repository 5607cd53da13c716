//! Durable steps, waits, signals, children and output.

use super::{Cursor, EnqueueArgs};
use crate::{ExecutionId, FlowId, Handle, LeaseEpoch, SagaId, Span, State, Timestamp};
use bytes::Bytes;

args! {
    /// Names a step of the running execution.
    pub struct StepArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
    }
}

args! {
    /// Stores a step's result, unless one is stored.
    pub struct RecordStepArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        @bytes
        /// Its output.
        result (result_text, result_base64, "super::blob::result"),
    }
}

args! {
    /// Begins a sleep, or asks how it stands. It counts from the first call with this name.
    pub struct SleepArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// How long to sleep.
        duration: Span,
    }
}

args! {
    /// Begins a wait for a signal, or asks how it stands. It consumes the oldest such signal, once.
    pub struct SignalWaitArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        @optional
        /// The signal's name. The default is the step's.
        signal: String,
        /// How long to wait, from the first call with this name. The default is no limit.
        timeout: Span,
        /// Sets the signal that this wait was given aside, and goes on waiting.
        unreadable: Unreadable,
        @lists
        /// The sides of races that the wait stands in. If it consumes a signal, each becomes its race's `leader`.
        #[serde(deserialize_with = "crate::lists::waits")]
        races: RaceSide,
    }
}

args! {
    /// A signal that a handler cannot read.
    pub struct Unreadable {
        /// The `signal` of the wait's outcome.
        signal: u64,
        /// Why not. It is cut at 1 KiB.
        error: String,
    }
}

args! {
    /// One side of a race. A race is a step whose result says which side won.
    pub struct RaceSide {
        /// The race's name as a step.
        race: String,
        /// The side's number, from 0.
        side: u32,
    }
}

args! {
    /// Spawns a child, once for each name, or asks how it stands.
    pub struct ChildArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// The child. It takes no `key` or `unique`. It has its parent's tags too, and its parent's
        /// `budget` and `limit_key` unless it has its own.
        child: EnqueueArgs,
        @defaulted
        /// Whether the handler goes on without looking at how the child ends.
        unawaited: bool,
    }
}

words! {
    /// What a named step is.
    pub enum StepKind ("a kind of step") {
        /// Code whose result is stored.
        Step = "step",
        /// A sleep.
        Sleep = "sleep",
        /// A wait for a signal.
        Signal = "signal",
        /// A child execution.
        Child = "child",
        /// A flow as a child.
        Flow = "flow",
        /// A saga as a child.
        Saga = "saga",
        /// A job that runs if the execution ends badly.
        Undo = "undo",
        /// A job that was enqueued.
        Enqueue = "enqueue",
        /// A signal that was sent.
        Send = "send",
        /// The place from which newer code applies.
        Patch = "patch",
        ..Unknown
    }
}

words! {
    /// How a named step stands.
    pub enum StepStatus ("a step status") {
        /// It has no outcome yet: run it, or suspend on it.
        Pending = "pending",
        /// It has its result, its time is up, its signal came, or its child has ended.
        Done = "done",
        /// Its signal did not come in time.
        TimedOut = "timed_out",
        /// It has failed for good, or its flow or saga did not complete.
        Failed = "failed",
    }
}

contract! {
    /// How a named step stands.
    pub struct StepOutcome {
        /// Whether it has an outcome.
        status: StepStatus,
        /// The child's id.
        child: Option<ExecutionId>,
        /// The child's state.
        child_state: Option<State>,
        /// The child flow's id.
        flow: Option<FlowId>,
        /// The child saga's id.
        saga: Option<SagaId>,
        /// Why the child did not complete, or the step's last error.
        error: Option<String>,
        /// Its place among the execution's stored steps, or 0 if it is not stored.
        #[serde(default)]
        number: u32,
        /// How many of its own attempts have failed.
        #[serde(default)]
        failures: u32,
        /// Whether one of those, or a child, flow or saga that did not complete, may have left an effect.
        #[serde(default)]
        in_doubt: bool,
        /// The execution's attempt in which one of the step's own was started and has had no outcome.
        started_in: Option<u32>,
        /// How long until its sleep ends, its wait times out, or its next attempt is due.
        remaining: Option<Span>,
        /// For a race with no winner yet, the side that last consumed a signal. Look at that side first.
        leader: Option<u32>,
        /// The number of the signal that a wait was given, while it can still be set aside.
        signal: Option<u64>,
        @bytes
        /// The step's result, the signal's payload, or the child's result.
        result (result_text, result_base64, "super::blob::result"): Option<Bytes>,
    }
}

args! {
    /// Ends a run until one of its pending sleeps, signals or children has an outcome. If one has
    /// already, the execution is ready again at once.
    pub struct SuspendArgs {
        /// The lease.
        handle: Handle,
        @lists
        /// The names of 1 to 1,000 steps.
        #[serde(deserialize_with = "crate::lists::waits")]
        steps: String,
    }
}

args! {
    /// Asks for one page of an execution's named steps, in the order in which they were first stored.
    pub struct ListStepsArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// The most steps: 1 to 1,000. The default is 100.
        limit: u32,
        /// The `next` of the page before.
        cursor: Cursor,
    }
}

contract! {
    /// A named step as a listing shows it.
    pub struct StepView {
        /// Its name.
        name: String,
        /// What it is.
        kind: StepKind,
        /// How it stands.
        status: StepStatus,
        /// The attempt that first stored it.
        attempt: u32,
        /// When that was.
        at: Timestamp,
        /// When its sleep ends, its wait times out, or its next attempt is due.
        until: Option<Timestamp>,
        /// Its child, its undo once that has started, or the execution that it enqueued or signalled.
        child: Option<ExecutionId>,
        /// The state of its child or its undo.
        child_state: Option<State>,
        /// Its flow.
        flow: Option<FlowId>,
        /// Its saga.
        saga: Option<SagaId>,
        /// How many of its own attempts have failed.
        #[serde(default)]
        failures: u32,
        /// The last error, unless it has succeeded since.
        error: Option<String>,
    }
}

args! {
    /// Sends a signal. It is kept, in order, until a wait consumes it.
    pub struct SignalArgs {
        /// The execution.
        id: ExecutionId,
        /// The signal's name.
        name: String,
        @optional
        /// A key that makes a repeat of this signal do nothing.
        key: String,
        /// Act only if it is still in this state.
        expected_state: State,
        /// Act only if it still has this epoch.
        expected_epoch: LeaseEpoch,
        @bytes
        /// What it says.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

words! {
    /// What became of a signal.
    pub enum Delivery ("a signal outcome") {
        /// It woke the execution.
        Delivered = "delivered",
        /// It is kept until the execution waits for it.
        Buffered = "buffered",
        /// Its key or its token was used before.
        Duplicate = "duplicate",
        /// The execution has ended, and is no dead letter.
        NotEligible = "not_eligible",
    }
}

contract! {
    /// The answer to a signal.
    #[must_use = "the signal may have been refused; look at `outcome`"]
    pub struct SignalOutcome {
        /// What became of it.
        outcome: Delivery,
        /// The execution.
        id: ExecutionId,
    }
}

opaque_text! {
    /// A signed token that lets its holder send one signal, once, and nothing else.
    WaitpointToken
}

args! {
    /// Makes a waitpoint token.
    pub struct WaitpointArgs {
        /// The execution.
        id: ExecutionId,
        /// The signal's name.
        name: String,
        /// How long the token is good for.
        ttl: Span,
    }
}

contract! {
    /// A new waitpoint token.
    pub struct WaitpointOutcome {
        /// The token.
        token: WaitpointToken,
        /// When it lapses.
        expires_at: Timestamp,
    }
}

args! {
    /// Sends the signal that a waitpoint token allows.
    pub struct RedeemArgs {
        /// The token.
        token: WaitpointToken,
        @bytes
        /// What the signal says.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

args! {
    /// Reports how far a run has come.
    pub struct ProgressArgs {
        /// The lease.
        handle: Handle,
        /// From 0 to 100.
        percent: u32,
        @optional
        /// What it is doing. It is cut at 1 KiB.
        message: String,
    }
}

args! {
    /// Appends a frame to an execution's output. The newest 1,000 frames are kept.
    pub struct OutputArgs {
        /// The lease.
        handle: Handle,
        @bytes
        /// The frame, of up to 64 KiB.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

args! {
    /// Reads an execution's output.
    pub struct ReadOutputArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// The most frames: 1 to 1,000. The default is 100.
        limit: u32,
        /// How long to wait for a frame if there is none and the execution has not ended.
        wait: Span,
        @defaulted
        /// The sequence of the last frame that was read.
        after: u64,
    }
}

contract! {
    /// A part of an execution's output.
    pub struct OutputPage {
        /// The frames, in order. A jump in their sequence shows where old ones were dropped.
        frames: Vec<Frame>,
        /// Whether the execution has ended and these are its last frames.
        ended: bool,
    }
}

contract! {
    /// One frame of output.
    pub struct Frame {
        /// Its number, from 1.
        sequence: u64,
        /// The attempt that wrote it.
        attempt: u32,
        /// When.
        at: Timestamp,
        @bytes
        /// Its content.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
    }
}
