//! Sending a typed signal.

use super::json::to_json;
use crate::{
    engine::Engine,
    ops::{InTx, Runner},
};
use ff_core::{
    ExecutionId, Operations, Result,
    backend::{AppTransaction, Backend},
    contracts::{SignalArgs, SignalOutcome},
};
use ff_rules::{txn::Size, workflows::signals};
use futures_util::future::BoxFuture;
use serde::Serialize;

impl Engine {
    /// Sends a signal with a JSON payload when it is awaited.
    ///
    /// ```
    /// # use {ff_core::*, ff_engine::*};
    /// # async fn example(engine: Engine, id: ExecutionId, ctx: Context<()>) -> Result<(), JobError> {
    /// let sent = engine.send_signal(id, "approved", "ada").key("click-1").await?;
    /// let came_too_late = sent.outcome == contracts::Delivery::NotEligible;
    /// // In the handler of that execution:
    /// let approver: Option<String> = ctx.wait_for_signal("approved", Span::from_days(3)).await?;
    /// # Ok(()) }
    /// ```
    pub fn send_signal(
        &self,
        id: ExecutionId,
        name: impl Into<String>,
        payload: impl Serialize,
    ) -> SendSignal<'_> {
        SendSignal {
            engine: self,
            args: to_json("signal", &payload)
                .map(|payload| SignalArgs::new(id, name).payload(payload)),
        }
    }
}

/// A signal that is sent when it is awaited.
#[derive(Debug)]
#[must_use = "nothing is sent until this is awaited"]
pub struct SendSignal<'a> {
    engine: &'a Engine,
    args: Result<SignalArgs>,
}

impl SendSignal<'_> {
    /// Sets a key that makes a repeat of this signal do nothing.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { args: self.args.map(|args| args.key(key)), ..self }
    }

    /// Sends it inside the application's transaction.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        self,
        transaction: &mut T,
    ) -> Result<SignalOutcome> {
        InTx::new(&self.engine.commits, transaction)
            .await?
            .run(signals::signal, self.args?, Size::SMALL)
            .await
    }
}

impl<'a> IntoFuture for SendSignal<'a> {
    type Output = Result<SignalOutcome>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.engine.signal(self.args?).await })
    }
}
