//! Building a saga from typed jobs.

use super::IntoJob;
use crate::{Engine, in_tx::InTx, operations::submit_saga};
use ff_core::{
    EngineError, Operations, Result,
    backend::{AppTransaction, Backend},
    contracts::{Options, SagaArgs, SagaOutcome, SagaStep, Undo},
};
use futures_util::future::BoxFuture;

impl Engine {
    /// Begins a saga, which is submitted when it is awaited.
    ///
    /// ```
    /// # use {ff_core::{*, contracts::*}, ff_engine::*};
    /// # async fn example<J: Job>(engine: Engine, charge: J, refund: J, ship: J) -> Result<()> {
    /// engine.saga().key("order-7").step("pay", charge).undo(refund).step("ship", ship).await?;
    /// # Ok(()) }
    /// ```
    pub fn saga(&self) -> SubmitSaga<'_> {
        SubmitSaga { engine: self, args: SagaArgs::new(), refusal: None }
    }
}

/// A saga that is being built. [`undo`](Self::undo) applies to the last step.
#[must_use = "nothing is submitted until this is awaited"]
pub struct SubmitSaga<'a> {
    engine: &'a Engine,
    args: SagaArgs,
    /// The first mistake.
    refusal: Option<EngineError>,
}

impl SubmitSaga<'_> {
    /// Sets the saga's idempotency key.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { args: self.args.key(key), ..self }
    }

    /// Adds a tag to the saga, its steps and its undos.
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.args.tags.insert(key, value);
        self
    }

    /// Sets the options for the steps and undos that set none.
    pub fn defaults(self, options: Options) -> Self {
        Self { args: self.args.defaults(options), ..self }
    }

    /// Adds the next step.
    pub fn step(mut self, name: impl Into<String>, job: impl IntoJob) -> Self {
        let added = job.into_args().map(|job| {
            self.args
                .steps
                .push(SagaStep::new(name, job.kind).options(job.options).payload(job.payload))
        });
        Self { refusal: self.refusal.or(added.err()), ..self }
    }

    /// Sets what reverses the last step.
    pub fn undo(mut self, job: impl IntoJob) -> Self {
        let step =
            self.args.steps.last_mut().ok_or_else(|| {
                EngineError::validation("undo applies to the last step; add one first")
            });
        let set = step.and_then(|step| {
            job.into_args().map(|job| {
                step.undo = Some(Undo::new(job.kind).options(job.options).payload(job.payload))
            })
        });
        Self { refusal: self.refusal.or(set.err()), ..self }
    }

    /// Submits inside the application's transaction.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        self,
        transaction: &mut T,
    ) -> Result<SagaOutcome> {
        let (core, args) = (&self.engine.core, self.refusal.map_or(Ok(self.args), Err)?);
        submit_saga(core, &mut InTx::new(core, transaction).await?, args).await
    }
}

impl<'a> IntoFuture for SubmitSaga<'a> {
    type Output = Result<SagaOutcome>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(
            async move { self.engine.submit_saga(self.refusal.map_or(Ok(self.args), Err)?).await },
        )
    }
}
