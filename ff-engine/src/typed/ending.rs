//! Waiting for an execution, a flow or a saga to end.

use crate::engine::Engine;
use ff_core::{EngineError, ExecutionId, FlowId, Operations, Result, SagaId, State, contracts::*};
use serde::de::DeserializeOwned;

impl Engine {
    /// Waits for an execution to end, and decodes its result. Any other ending is a `State` error with its cause.
    pub async fn result<O: DeserializeOwned>(&self, id: ExecutionId) -> Result<O> {
        let view = self.undecoding().await_execution(AwaitArgs::new(id)).await?;
        match view.state {
            State::Completed => self.read_value("result", view.result.unwrap_or_default()).await,
            state => Err(EngineError::state(format!(
                "execution {id} ended {state}: {}",
                view.error.as_deref().unwrap_or_default()
            ))),
        }
    }

    /// Waits until every member of a flow has ended. The answer's `state` says how the flow did.
    ///
    /// It waits without limit, and can be dropped at any time, as by `tokio::time::timeout`.
    pub async fn flow_ended(&self, id: FlowId) -> Result<FlowSummary> {
        self.await_flow(AwaitFlowArgs::new(id)).await
    }

    /// Waits until a saga is `completed` or `compensated`, or is `compensation_failed` and so waits for a
    /// person. The answer's `state` says which.
    ///
    /// It waits without limit, and can be dropped at any time, as by `tokio::time::timeout`.
    pub async fn saga_ended(&self, id: SagaId) -> Result<SagaSummary> {
        self.await_saga(AwaitSagaArgs::new(id)).await
    }
}

macro_rules! submitted {
    ($(#[$doc:meta])* $name:ident($outcome:ident), $ended:ident -> $summary:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone)]
        pub struct $name {
            pub(super) engine: Engine,
            pub(super) outcome: $outcome,
        }

        impl $name {
            #[doc = concat!("Waits for it to end. See [`Engine::", stringify!($ended), "`].")]
            pub async fn ended(&self) -> Result<$summary> {
                self.engine.$ended(self.outcome.id).await
            }

            /// Waits for the execution with this name to end, and decodes its result. See [`Engine::result`].
            pub async fn result<O: DeserializeOwned>(&self, name: &str) -> Result<O> {
                let id = self.outcome.members.get(name).ok_or_else(|| unknown(name))?;
                self.engine.result(*id).await
            }
        }

        impl std::ops::Deref for $name {
            type Target = $outcome;

            fn deref(&self) -> &$outcome {
                &self.outcome
            }
        }
    };
}

submitted! {
    /// The flow that a submit made or found. It has the fields of [`FlowOutcome`], such as `id` and `members`.
    SubmittedFlow(FlowOutcome), flow_ended -> FlowSummary
}

submitted! {
    /// The saga that a submit made or found. It has the fields of [`SagaOutcome`], such as `id` and `members`.
    SubmittedSaga(SagaOutcome), saga_ended -> SagaSummary
}

pub(super) fn unknown(name: &str) -> EngineError {
    EngineError::not_found(format!(
        "no member or step is named {name:?}; use a name that was submitted"
    ))
}
