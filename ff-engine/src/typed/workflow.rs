//! What a typed handler does beside steps and waits.

use super::{
    context::Context,
    durable::scope,
    ending::unknown,
    flow::SubmitFlow,
    job::{IntoJob, Job},
    json::{from_json, to_json},
    saga::SubmitSaga,
    signal::Signal,
};
use crate::{
    engine::Engine,
    worker::{JobError, Run},
};
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, FlowId, Operations, Result, SagaId, contracts::*};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt, sync::Arc};

impl<S> Context<S> {
    /// Whether newer code applies here. It is `false` wherever this execution has gone past before, and `true` from
    /// then on, so in a loop it changes only the rounds that are still to come.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # async fn example(ctx: Context<()>) -> Result<(), JobError> {
    /// for month in 0..120 {
    ///     if ctx.patched("statements").await? {
    ///         ctx.run(format!("statement {month}"), || async { Ok(()) }).await?;
    ///     }
    ///     ctx.sleep(format!("month {month}"), Span::from_days(30)).await?;
    /// }
    /// # Ok(()) }
    /// ```
    pub async fn patched(&self, name: &str) -> Result<bool, JobError> {
        self.run.patched(&scope(), name).await
    }

    /// Ends this run, and starts the handler from the top with a new payload of the same kind. The execution keeps
    /// its id, options, keys, published state, unread signals and live children. It drops its steps, undos, ended
    /// children and history, and gets a new [stable key](Self::stable_key). It returns only if that is refused.
    pub async fn start_over<T>(&self, job: impl Job) -> Result<T, JobError> {
        let (EnqueueArgs { kind, payload, .. }, own) = (job.into_args()?, &self.run.claim.kind);
        if kind != *own {
            return Err(self.run.permanent(format_args!(
                "a job of kind {own:?} cannot start over as one of kind {kind:?}; enqueue that instead"
            )));
        }
        self.run.start_over(&scope(), payload).await
    }

    /// Registers a job that runs if this execution is cancelled or fails for good. Undos run last first.
    ///
    /// Register it before the step that it reverses, and have it cope with an effect that never happened.
    pub async fn undo(&self, name: impl Into<String>, job: impl IntoJob) -> Result<(), JobError> {
        let args = StepJobArgs::new(&self.run.claim.handle, name, job.into_args()?);
        self.run.undo(&scope(), args).await
    }

    /// Enqueues a job, once however often this runs. It is no child: it inherits only the tags, and no cancel follows it.
    pub async fn enqueue(
        &self,
        name: impl Into<String>,
        job: impl IntoJob,
    ) -> Result<ExecutionId, JobError> {
        let args = StepJobArgs::new(&self.run.claim.handle, name, job.into_args()?);
        Ok(from_json("id", &self.run.enqueue(&scope(), args).await?)?)
    }

    /// Sends a [`Signal`], once however often this runs.
    pub async fn send<T: Signal>(
        &self,
        name: impl Into<String>,
        to: ExecutionId,
        signal: T,
    ) -> Result<Delivery, JobError> {
        self.send_signal(name, to, T::NAME, signal).await
    }

    /// The same for a signal that is given by its name and its payload.
    pub async fn send_signal(
        &self,
        name: impl Into<String>,
        to: ExecutionId,
        signal: impl Into<String>,
        payload: impl Serialize,
    ) -> Result<Delivery, JobError> {
        let signal = SignalArgs::new(to, signal).payload(to_json("signal", &payload)?);
        let args = StepSignalArgs::new(&self.run.claim.handle, name, signal);
        Ok(from_json("delivery", &self.run.signal(&scope(), args).await?)?)
    }

    /// Shows a state of up to 64 KiB to the outside, in place of the last. See [`Engine::published`].
    pub async fn publish(&self, state: impl Serialize) -> Result<(), JobError> {
        let state = to_json("state", &state)?;
        self.run.publish(state).await
    }

    /// Submits a flow as a child, once, and waits for it. If it does not complete, the error is permanent.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # async fn example(ctx: Context<()>, fetch: impl Job, count: impl Job) -> Result<u32, JobError> {
    /// let flow = ctx.engine().flow().member("fetch", fetch).member("count", count).after(["fetch"]);
    /// ctx.child_flow("report", flow).await?.result("count").await
    /// # }
    /// ```
    pub async fn child_flow(
        &self,
        name: impl Into<String>,
        flow: SubmitFlow<'_>,
    ) -> Result<Finished, JobError> {
        let name = name.into();
        let args = ChildFlowArgs::new(&self.run.claim.handle, &name, flow.args?);
        Ok(self.finished(name, self.run.flow(&scope(), args).await?))
    }

    /// The same for a saga. One that fails has been compensated by the time of the error, unless an undo failed too.
    pub async fn child_saga(
        &self,
        name: impl Into<String>,
        saga: SubmitSaga<'_>,
    ) -> Result<Finished, JobError> {
        let name = name.into();
        let args = ChildSagaArgs::new(&self.run.claim.handle, &name, saga.args?);
        Ok(self.finished(name, self.run.saga(&scope(), args).await?))
    }

    #[doc(hidden)]
    pub fn finished(&self, name: String, StepOutcome { flow, saga, .. }: StepOutcome) -> Finished {
        Finished { run: self.run.clone(), engine: self.engine().clone(), name, flow, saga }
    }
}

/// A flow or a saga that has completed as a child.
pub struct Finished {
    run: Arc<Run>,
    engine: Engine,
    name: String,
    /// Its id, if it is a flow.
    pub flow: Option<FlowId>,
    /// Its id, if it is a saga.
    pub saga: Option<SagaId>,
}

impl fmt::Debug for Finished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Finished")
            .field("flow", &self.flow)
            .field("saga", &self.saga)
            .finish_non_exhaustive()
    }
}

impl Finished {
    /// The result of one of its members or steps. It is stored as the step `CHILD/NAME`, so read each once.
    pub async fn result<T: DeserializeOwned>(&self, name: &str) -> Result<T, JobError> {
        let read = |_| async { self.run.call(|| self.read(name)).await };
        let result = self.run.step(&scope(), &format!("{}/{name}", self.name), read).await?;
        Ok(from_json("result", &result)?)
    }

    async fn read(&self, name: &str) -> Result<Bytes> {
        let missing = || EngineError::validation(unknown(name).to_string());
        let id = self.find(name).await?.ok_or_else(missing)?;
        let view = self.engine.undecoding().get_execution(ExecutionArgs::new(id)).await?;
        let state = view.state;
        let result = view.result.ok_or_else(|| {
            EngineError::validation(format!("{name:?} is {state}, and has no result"))
        })?;
        self.engine.owned.layers.decode(result).await
    }

    async fn find(&self, name: &str) -> Result<Option<ExecutionId>> {
        if let Some(saga) = self.saga {
            let steps = self.engine.get_saga(GetSagaArgs::new(saga)).await?.steps;
            return Ok(steps.iter().find(|step| step.name == name).map(|step| step.id));
        }
        let Some(mut args) = self.flow.map(|flow| GetFlowArgs::new(flow).limit(1000)) else {
            return Ok(None);
        };
        loop {
            let FlowView { members, next, .. } = self.engine.get_flow(args.clone()).await?;
            let found = members.iter().find(|member| member.name == name).map(|member| member.id);
            if found.is_some() || next.is_none() {
                return Ok(found);
            }
            args.cursor = next;
        }
    }
}
