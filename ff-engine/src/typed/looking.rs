//! Looking at a workflow from outside.

use super::{job::Job, json::from_json};
use crate::engine::Engine;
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
        let state = self.get_execution(ExecutionArgs::new(id)).await?.published;
        state.map(|state| from_json("published state", &state)).transpose()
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
