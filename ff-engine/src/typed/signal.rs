//! Sending a typed signal.

use super::{job::IntoJob, json::to_json};
use crate::engine::{Engine, outcome};
use ff_core::{
    ExecutionId, Operations, Request, Result,
    backend::{AppTransaction, Backend},
    contracts::*,
};
use futures_util::future::BoxFuture;
use serde::{Serialize, de::DeserializeOwned};

/// A sort of signal, so that its senders and its waiter agree on its name and its payload.
///
/// ```
/// # use {ff_core::*, ff_engine::*};
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Approved { by: String }
///
/// impl Signal for Approved {
///     const NAME: &'static str = "approved";
/// }
///
/// # async fn example(engine: Engine, id: ExecutionId, ctx: Context<()>) -> Result<(), JobError> {
/// let sent = engine.send(id, Approved { by: "ada".into() }).await?;
/// // In the handler of that execution:
/// let approval = ctx.receive::<Approved>("approval", Span::from_days(3)).await?;
/// # Ok(()) }
/// ```
pub trait Signal: Serialize + DeserializeOwned {
    /// The name under which it is sent and awaited.
    const NAME: &'static str;
}

impl Engine {
    /// Sends a [`Signal`] when it is awaited.
    pub fn send<T: Signal>(&self, id: ExecutionId, signal: T) -> SendSignal<'_> {
        self.send_signal(id, T::NAME, signal)
    }

    /// Sends a [`Signal`] to the holder of a job's `unique` or `key`. If there is none, the job is enqueued in the same
    /// commit. Should the holder of a `unique` complete without reading the signal, that starts the next.
    pub fn send_or_start<T: Signal>(&self, job: impl IntoJob, signal: T) -> SendOrStart<'_> {
        let args =
            |job| Ok(SignalOrStartArgs::new(job, T::NAME).payload(to_json("signal", &signal)?));
        SendOrStart { engine: self, args: job.into_args().and_then(args) }
    }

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
        outcome!(
            Signal,
            self.engine.call_in(transaction, Request::Signal(self.args?.into())).await?
        )
    }
}

impl<'a> IntoFuture for SendSignal<'a> {
    type Output = Result<SignalOutcome>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.engine.signal(self.args?).await })
    }
}

/// A signal that is sent, and may start its execution, when it is awaited.
#[derive(Debug)]
#[must_use = "nothing is sent until this is awaited"]
pub struct SendOrStart<'a> {
    engine: &'a Engine,
    args: Result<SignalOrStartArgs>,
}

impl SendOrStart<'_> {
    /// Sets a key that makes a repeat of this signal to the same execution do nothing.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { args: self.args.map(|args| args.key(key)), ..self }
    }
}

impl<'a> IntoFuture for SendOrStart<'a> {
    type Output = Result<SignalOrStartOutcome>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.engine.signal_or_start(self.args?).await })
    }
}
