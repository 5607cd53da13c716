//! Building a saga from typed jobs.

use super::{ending::SubmittedSaga, job::IntoJob};
use crate::engine::{Engine, outcome};
use ff_core::{
    EngineError, Operations, Request, Result,
    backend::{AppTransaction, Backend},
    contracts::{Options, SagaArgs, SagaStep, Undo},
};
use futures_util::future::BoxFuture;

impl Engine {
    /// Begins a saga, which is submitted when it is awaited.
    ///
    /// ```
    /// # use {ff_core::{*, contracts::*}, ff_engine::*};
    /// # async fn example<J: Job>(engine: Engine, charge: J, refund: J, ship: J) -> Result<()> {
    /// let saga = engine.saga().key("order-7").step("pay", charge).undo(refund).step("ship", ship).await?;
    /// let shipped = saga.ended().await?.state == SagaState::Completed;
    /// # Ok(()) }
    /// ```
    pub fn saga(&self) -> SubmitSaga<'_> {
        SubmitSaga { engine: self, args: Ok(SagaArgs::new()) }
    }
}

/// A saga that is being built. [`undo`](Self::undo) applies to the last step.
#[derive(Debug)]
#[must_use = "nothing is submitted until this is awaited"]
pub struct SubmitSaga<'a> {
    engine: &'a Engine,
    pub(super) args: Result<SagaArgs>,
}

impl SubmitSaga<'_> {
    fn edit(mut self, edit: impl FnOnce(&mut SagaArgs) -> Result<()>) -> Self {
        self.args = self.args.and_then(|mut args| edit(&mut args).map(|()| args));
        self
    }

    /// Sets the saga's idempotency key.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { args: self.args.map(|args| args.key(key)), ..self }
    }

    /// Adds a tag to the saga, its steps and its undos.
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        if let Ok(args) = &mut self.args {
            args.tags.insert(key, value);
        }
        self
    }

    /// Sets the options for the steps and undos that set none.
    pub fn defaults(self, options: Options) -> Self {
        Self { args: self.args.map(|args| args.defaults(options)), ..self }
    }

    /// Adds the next step.
    pub fn step(self, name: impl Into<String>, job: impl IntoJob) -> Self {
        self.edit(|args| {
            let job = job.into_args()?;
            args.steps
                .push(SagaStep::new(name, job.kind).options(job.options).payload(job.payload));
            Ok(())
        })
    }

    /// Sets what reverses the last step.
    pub fn undo(self, job: impl IntoJob) -> Self {
        self.edit(|args| {
            let none = || EngineError::validation("undo applies to the last step; add one first");
            let (step, job) = (args.steps.last_mut().ok_or_else(none)?, job.into_args()?);
            step.undo = Some(Undo::new(job.kind).options(job.options).payload(job.payload));
            Ok(())
        })
    }

    /// Submits inside the application's transaction.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        self,
        transaction: &mut T,
    ) -> Result<SubmittedSaga> {
        let request = Request::SubmitSaga(self.args?.into());
        let outcome = outcome!(SubmitSaga, self.engine.call_in(transaction, request).await?)?;
        Ok(SubmittedSaga { engine: self.engine.clone(), outcome })
    }
}

impl<'a> IntoFuture for SubmitSaga<'a> {
    type Output = Result<SubmittedSaga>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let outcome = self.engine.submit_saga(self.args?).await?;
            Ok(SubmittedSaga { engine: self.engine.clone(), outcome })
        })
    }
}
