//! Resuming a handler, retrying one of its steps, and staying with it through a short wait.

use super::{Backoff, Options, StepKind, StepOutcome};
use crate::{ExecutionId, Handle, Kind, Span};
use bytes::Bytes;

args! {
    /// Asks for one page of an execution's stored steps with their outcomes, of about a MiB.
    pub struct ReadStepsArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// A lease on it, which must still be good.
        handle: Handle,
        @defaulted
        /// The `number` of the last step that was read.
        after: u32,
    }
}

contract! {
    /// Some of an execution's stored steps.
    pub struct StoredSteps {
        /// The steps, in the order in which they were first stored.
        steps: Vec<StoredStep>,
        /// Whether there may be more.
        more: bool,
    }
}

contract! {
    /// A stored step.
    pub struct StoredStep {
        /// Its name.
        name: String,
        /// What it is.
        kind: StepKind,
        /// The name of the signal that it waits for.
        signal: Option<String>,
        /// Whether `outcome` is what its own call would answer. If not, make that call.
        settled: bool,
        /// How it stands.
        outcome: StepOutcome,
    }
}

contract! {
    /// An execution with all its stored steps, for a test to run new code against.
    pub struct SavedExecution {
        /// Its id.
        id: ExecutionId,
        /// Its kind.
        kind: Kind,
        /// Its options.
        options: Options,
        /// Its steps.
        steps: Vec<StoredStep>,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
    }
}

args! {
    /// Counts a failed attempt of one step. It is then `pending` until its next is due, or has `failed` for good.
    pub struct FailStepArgs {
        /// The lease.
        handle: Handle,
        /// The step's name.
        name: String,
        /// Which of the step's attempts it was, from 1. One that is counted already changes nothing.
        attempt: u32,
        /// What went wrong. It is cut at 1 KiB.
        error: String,
        @optional
        /// How many attempts the step has. The default is the execution's.
        max_attempts: u32,
        /// The wait between them. The default is the execution's.
        backoff: Backoff,
        /// The wait before the next, in place of the backoff.
        retry_after: Span,
        @defaulted
        /// Whether no attempt can succeed.
        permanent: bool,
        /// Whether its effect may have happened.
        in_doubt: bool,
        /// Whether nothing failed, and the same attempt is only put off by `retry_after`.
        snooze: bool,
    }
}

args! {
    /// Waits, under the lease, until one of some pending steps has an outcome. It answers at once with none where
    /// keeping the lease could change an outcome or hold other work up.
    pub struct AwaitStepsArgs {
        /// The lease.
        handle: Handle,
        /// How long to wait, up to 10 seconds.
        wait: Span,
        @lists
        /// The names of 1 to 1,000 steps.
        #[serde(deserialize_with = "crate::lists::waits")]
        steps: String,
    }
}

contract! {
    /// What a wait under a lease came to.
    pub struct AwaitedSteps {
        /// The steps to ask about again. If there are none, suspend.
        over: Vec<String>,
        /// How long until the run times out. That counts from now again, as it would after a resume.
        timeout: Option<Span>,
    }
}
