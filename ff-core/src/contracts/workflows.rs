//! What a workflow does beside steps and waits, and how it is reached from outside.

use super::{Delivery, EnqueueArgs, FlowArgs, SagaArgs, SignalArgs};
use crate::{ExecutionId, Handle, Kind};

args! {
    /// Asks whether newer code applies at a place in a handler. It does unless an earlier run has gone past that place.
    pub struct PatchArgs {
        /// The lease.
        handle: Handle,
        /// The change's name. It is stored as the step `patch:NAME`.
        name: String,
        /// How often this run has asked about this change before.
        turn: u32,
        /// The highest `number` among the outcomes that this run has been given.
        reached: u32,
    }
}

contract! {
    /// Whether newer code applies.
    pub struct PatchOutcome {
        /// The first `turn` at which it does, if that is known yet. At earlier ones, take the old branch.
        since: Option<u32>,
        /// The marker's number as a step. Without `since`, the number to reach before it is worth asking again.
        number: u32,
    }
}

args! {
    /// Ends a run, and has its execution start from the top with a new payload and no steps.
    pub struct StartOverArgs {
        /// The lease.
        handle: Handle,
        @bytes
        /// Its new input.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

args! {
    /// A job that a handler enqueues, or registers as an undo, once for each name.
    pub struct StepJobArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// The job.
        job: EnqueueArgs,
    }
}

args! {
    /// A signal that a handler sends, once for each name.
    pub struct StepSignalArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// The signal.
        signal: SignalArgs,
    }
}

args! {
    /// Submits a flow as a child, once for each name, or asks how it stands.
    pub struct ChildFlowArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// The flow. It takes no `key`, and inherits what a child does.
        flow: FlowArgs,
    }
}

args! {
    /// Submits a saga as a child, once for each name, or asks how it stands.
    pub struct ChildSagaArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// The saga. It takes no `key`, and inherits what a child does.
        saga: SagaArgs,
    }
}

args! {
    /// Replaces the state that an execution shows as `published`.
    pub struct PublishArgs {
        /// The lease.
        handle: Handle,
        @bytes
        /// The state, of up to 64 KiB.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

args! {
    /// Names an execution by its key.
    pub struct FindArgs {
        /// Its kind.
        kind: Kind,
        /// Its `unique`, while it holds that, or else its `key`.
        key: String,
    }
}

args! {
    /// Signals the holder of a job's `key` or `unique`, and enqueues the job first if there is none.
    pub struct SignalOrStartArgs {
        /// The job.
        job: EnqueueArgs,
        /// The signal's name.
        name: String,
        @optional
        /// A key that makes a repeat of this signal to the same execution do nothing.
        key: String,
        @bytes
        /// What the signal says.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

contract! {
    /// The answer to a signal that may have started its execution.
    #[must_use = "the signal may have been refused; look at `outcome`"]
    pub struct SignalOrStartOutcome {
        /// What became of the signal.
        outcome: Delivery,
        /// The execution.
        id: ExecutionId,
        /// Whether this call made it.
        created: bool,
    }
}
