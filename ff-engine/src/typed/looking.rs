//! Looking at a workflow from outside.

use super::{job::Job, json::from_json};
use crate::engine::Engine;
use bytes::Bytes;
use ff_core::{ErrorClass, ExecutionId, Operations, Result, contracts::*};
use serde::de::DeserializeOwned;

impl Engine {
    /// The execution of type `J` that holds this `unique`, or else has this `key`.
    pub async fn find<J: Job>(&self, key: impl Into<String>) -> Result<Option<ExecutionView>> {
        match self.find_execution(FindArgs::new(J::KIND, key)).await {
            Err(error) if error.class() == ErrorClass::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    /// The state that an execution's handler has last [published](crate::Context::publish).
    pub async fn published<T: DeserializeOwned>(&self, id: ExecutionId) -> Result<Option<T>> {
        let state = self.undecoding().get_execution(ExecutionArgs::new(id)).await?.published;
        let Some(state) = state else { return Ok(None) };
        self.read_value("published state", state).await.map(Some)
    }

    /// A stored value as a `T`.
    pub(super) async fn read_value<T: DeserializeOwned>(
        &self,
        what: &str,
        mut value: Bytes,
    ) -> Result<T> {
        if self.owned.layers.codec.is_some() {
            let decoded = self.owned.layers.decode(value).await;
            value = decoded
                .map_err(|error| error.context(format_args!("the {what} cannot be read")))?;
        }
        from_json(what, &value)
    }

    /// Reads an execution with all its steps, for the test kit to run new code against. It is JSON through serde, as
    /// `ff save` prints it.
    pub async fn save(&self, id: ExecutionId) -> Result<SavedExecution> {
        loop {
            let (before, mut steps) =
                (self.get_execution(ExecutionArgs::new(id)).await?, Vec::<StoredStep>::new());
            loop {
                let after = steps.last().map_or(0, |last| last.outcome.number);
                let page = self.read_steps(ReadStepsArgs::new(id).after(after)).await?;
                steps.extend(page.steps);
                if !page.more {
                    break;
                }
            }
            let ExecutionView { summary, options, payload, restarts, replays, .. } =
                self.get_execution(ExecutionArgs::new(id)).await?;
            // Otherwise the steps may be those of two payloads.
            if (restarts, replays) == (before.restarts, before.replays) {
                return Ok(ff_core::make!(SavedExecution {
                    id,
                    kind: summary.kind,
                    options,
                    steps,
                    payload
                }));
            }
        }
    }
}
