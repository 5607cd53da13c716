//! Sagas: ordered steps, undone in reverse if one fails.

use super::{Audit, Effected, Options, Tags};
use crate::{ExecutionId, Kind, LeaseEpoch, SagaId, Span, State, Timestamp};
use std::collections::BTreeMap;

args! {
    /// Submits a saga.
    pub struct SagaArgs {
        @optional
        /// An idempotency key: a repeat returns the first saga, while that is retained.
        key: String,
        @defaulted
        /// The saga's tags, which its steps and undos get too.
        tags: Tags,
        /// Options for the steps and undos that do not set them.
        defaults: Options,
        @lists
        /// 1 to 250 steps, in order.
        #[serde(deserialize_with = "crate::lists::steps")]
        steps: SagaStep,
    }
}

args! {
    /// One step of a saga.
    pub struct SagaStep {
        /// Its name in the saga.
        name: String,
        /// What sort of job it is.
        kind: Kind,
        @optional
        /// What reverses it.
        undo: Undo,
        @flat
        /// How it is to be run. Its `timeout`, the default one too, counts from its first start, over all
        /// its attempts and waits. It takes no `key` or `unique`.
        options: Options,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

args! {
    /// What reverses a step.
    pub struct Undo {
        /// What sort of job it is.
        kind: Kind,
        @flat
        /// How it is to be run. It takes no `key` or `unique`.
        options: Options,
        @bytes
        /// Its input. The default is the step's.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

words! {
    /// Where a saga stands.
    pub enum SagaState ("a saga state") {
        /// Its steps are being run.
        Running = "running",
        /// Every step has completed.
        Completed = "completed",
        /// Its undos are being run.
        Compensating = "compensating",
        /// Every undo has completed.
        Compensated = "compensated",
        /// An undo has failed; an operator can resume.
        CompensationFailed = "compensation_failed",
    }
}

contract! {
    /// The saga that a submit made or found.
    pub struct SagaOutcome {
        /// Its id.
        id: SagaId,
        /// False if the key led to an earlier saga.
        created: bool,
        /// Its state.
        state: SagaState,
        /// The execution of each step. A step is `blocked` until its turn.
        members: BTreeMap<String, ExecutionId>,
    }
}

args! {
    /// Waits until a saga is neither `running` nor `compensating`.
    pub struct AwaitSagaArgs {
        /// Its id.
        id: SagaId,
        @optional
        /// How long to wait before answering with the saga as it stands. The default is no limit.
        wait: Span,
    }
}

impl SagaState {
    /// Whether a saga in this state goes on without a person.
    pub fn is_moving(self) -> bool {
        matches!(self, Self::Running | Self::Compensating)
    }
}

args! {
    /// Names one saga.
    pub struct GetSagaArgs {
        /// Its id.
        id: SagaId,
    }
}

args! {
    /// Cancels a saga, resumes its failed compensation, or deletes it.
    pub struct SagaActArgs {
        /// The saga.
        id: SagaId,
        @optional
        /// Act only if it is still in this state.
        expected_state: SagaState,
        /// Act only if this is still the undo that has failed.
        expected_undo: ExecutionId,
        /// Act only if the undo that has failed still has this epoch.
        expected_epoch: LeaseEpoch,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

contract! {
    /// The answer to an operator's act on a saga.
    #[must_use = "the act may have been refused; look at `outcome`"]
    pub struct SagaActOutcome {
        /// Whether the act changed anything.
        outcome: Effected,
        /// The saga.
        id: SagaId,
        /// Its state just after the act.
        state: SagaState,
    }
}

contract! {
    /// A saga as a listing shows it.
    pub struct SagaSummary {
        /// Its id.
        id: SagaId,
        /// Its state.
        state: SagaState,
        /// Its idempotency key.
        key: Option<String>,
        /// Its tags.
        tags: Tags,
        /// Why it is or was compensated.
        reason: Option<String>,
        /// When it was submitted.
        created_at: Timestamp,
        /// When it was completed or compensated.
        ended_at: Option<Timestamp>,
        /// The undo that has failed, while its state is `compensation_failed`.
        failed_undo: Option<FailedUndo>,
    }
}

contract! {
    /// The undo that keeps a saga from being compensated.
    pub struct FailedUndo {
        /// Its execution.
        id: ExecutionId,
        /// Its epoch.
        epoch: LeaseEpoch,
        /// Its kind.
        kind: Kind,
        /// Its error.
        error: String,
    }
}

contract! {
    /// A saga with its steps and undos.
    pub struct SagaView {
        /// What a listing shows.
        #[serde(flatten)]
        summary: SagaSummary,
        /// Its steps, in order.
        steps: Vec<SagaStepView>,
    }
}

impl std::ops::Deref for SagaView {
    type Target = SagaSummary;

    fn deref(&self) -> &SagaSummary {
        &self.summary
    }
}

contract! {
    /// One step of a saga.
    pub struct SagaStepView {
        /// Its name.
        name: String,
        /// Its execution.
        id: ExecutionId,
        /// Its kind.
        kind: Kind,
        /// Its state. A step that was never reached ends `skipped`.
        state: State,
        /// The kind of its undo, if it has one.
        undo_kind: Option<Kind>,
        /// The execution of its undo, once that is enqueued.
        undo_id: Option<ExecutionId>,
        /// The state of that execution.
        undo_state: Option<State>,
    }
}
