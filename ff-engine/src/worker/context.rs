//! What a handler is given.

use super::{
    JobError,
    run::{Run, Stop},
};
use crate::{
    Engine,
    in_tx::InTx,
    operations::Runner,
    typed::{from_json, to_json},
};
use bytes::Bytes;
use ff_core::{
    ErrorClass, ExecutionId, Operations, Result, Span,
    backend::{AppTransaction, Backend},
    contracts::*,
    rules,
};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt, sync::Arc};

/// A handler's view of its run, and of the worker's shared state `S`.
///
/// Its calls wait out a short outage of the store. If the lease is lost, they never return: the handler
/// is dropped there. So make them in the handler's own future, and not in a task that it spawns.
pub struct Context<S> {
    state: Arc<S>,
    pub(super) run: Arc<Run>,
}

impl<S> Clone for Context<S> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), run: self.run.clone() }
    }
}

impl<S> fmt::Debug for Context<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut context = f.debug_struct("Context");
        context.field("id", &self.id()).field("attempt", &self.attempt()).finish_non_exhaustive()
    }
}

/// Keeps a run from suspending while a step or a call is in flight.
pub(super) struct Busy<'a>(&'a Run);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state.lock();
        state.busy -= 1;
        if state.busy == 0 && !state.waits.is_empty() {
            drop(state);
            self.0.nudge();
        }
    }
}

impl Run {
    pub(super) fn busy(&self) -> Busy<'_> {
        self.state.lock().busy += 1;
        Busy(self)
    }

    /// Makes a call on behalf of the handler.
    pub(super) async fn call<T, F: Future<Output = Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> Result<T, JobError> {
        let _busy = self.busy();
        let error = match self.persist(call).await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        self.lose(error.lease_lost_reason());
        match error.class() {
            _ if self.is_lost() => std::future::pending().await,
            ErrorClass::Validation => Err(self.permanent(error)),
            _ => Err(error.into()),
        }
    }

    /// A failure that no attempt can mend. A mutating run may have had its effect by then.
    pub(super) fn permanent(&self, error: impl fmt::Display) -> JobError {
        if self.claim.effect == Effect::Mutating {
            JobError::in_doubt(error)
        } else {
            JobError::permanent(error)
        }
    }

    /// Fails the execution in a way that the handler cannot catch.
    pub(super) async fn abort<T>(&self, error: String) -> T {
        self.stop(Stop::Fail(self.permanent(error)));
        std::future::pending().await
    }
}

impl<S> Context<S> {
    pub(super) fn new(state: Arc<S>, run: Arc<Run>) -> Self {
        Self { state, run }
    }

    /// The worker's shared state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The engine that this execution came from.
    pub fn engine(&self) -> &Engine {
        &self.run.engine
    }

    /// All about this run's lease: kind, lane, tags, epoch, flow, and more.
    pub fn claim(&self) -> &Claim {
        &self.run.claim
    }

    /// The execution's id.
    pub fn id(&self) -> ExecutionId {
        self.run.claim.id
    }

    /// The attempt's number, from 1.
    pub fn attempt(&self) -> u32 {
        self.run.claim.attempt
    }

    /// An idempotency key for outside systems that is the same in every attempt. It changes on replay.
    pub fn stable_key(&self) -> RunKey {
        self.run.claim.stable_key
    }

    /// An idempotency key for outside systems that is new in each attempt.
    pub fn attempt_key(&self) -> RunKey {
        self.run.claim.attempt_key
    }

    /// Records the outside system's reference, which an operator sees if the attempt is left in doubt.
    pub async fn receipt(&self, receipt: impl Into<String>) -> Result<(), JobError> {
        let args = ReceiptArgs::new(&self.run.claim.handle, receipt);
        self.run
            .call(|| self.run.command(rules::lease::record_receipt, args.clone(), 0))
            .await
            .map(drop)
    }

    /// Reports how far the run has come, from 0 to 100.
    pub async fn progress(&self, percent: u32, message: impl Into<String>) -> Result<(), JobError> {
        let args = ProgressArgs::new(&self.run.claim.handle, percent.min(100)).message(message);
        self.run
            .call(|| self.run.command(rules::output::report_progress, args.clone(), 0))
            .await
            .map(drop)
    }

    /// Appends a frame of up to 64 KiB to the output that clients can tail. After a lost reply it may
    /// appear twice.
    pub async fn output(&self, frame: impl Into<Bytes>) -> Result<(), JobError> {
        let args = OutputArgs::new(&self.run.claim.handle).payload(frame);
        self.run
            .call(|| {
                self.run.command(rules::output::append_output, args.clone(), args.payload.len())
            })
            .await
            .map(drop)
    }

    /// Counts usage against the execution's budget, once for each `key`, and says how the budget stands.
    pub async fn report_usage(
        &self,
        key: impl Into<String>,
        dimension: impl Into<String>,
        amount: u64,
    ) -> Result<BudgetStatus, JobError> {
        let args = UsageArgs::new(&self.run.claim.handle, key, dimension, amount);
        Ok(self.run.call(|| self.run.engine.report_usage(args.clone())).await?.status)
    }

    /// Makes a token with which an outside party can send this execution one signal of this name.
    pub async fn waitpoint(
        &self,
        signal: impl Into<String>,
        ttl: impl Into<Span>,
    ) -> Result<WaitpointToken, JobError> {
        let args = WaitpointArgs::new(self.id(), signal, ttl);
        Ok(self.run.call(|| self.run.engine.create_waitpoint(args.clone())).await?.token)
    }

    /// All that this execution follows: a member's parents in their declared order, the steps before a
    /// saga's step, or an undo's step. Page through `read_parents` where they are too many to hold.
    pub async fn parents(&self) -> Result<Vec<Parent>, JobError> {
        let (mut parents, mut args) = (Vec::new(), ParentsArgs::new(self.id()).limit(1000));
        let claim = &self.run.claim;
        while claim.flow.is_some() || claim.saga.is_some() {
            let page = self.run.call(|| self.run.engine.read_parents(args.clone())).await?;
            parents.extend(page.items);
            let Some(next) = page.next else { break };
            args.cursor = Some(next);
        }
        Ok(parents)
    }

    /// The results of those [`parents`](Self::parents) that have completed, in their order.
    pub async fn parent_results<T: DeserializeOwned>(&self) -> Result<Vec<T>, JobError> {
        let results = self.parents().await?.into_iter().filter_map(|parent| parent.result);
        Ok(results.map(|result| from_json("parent's result", &result)).collect::<Result<_>>()?)
    }

    /// The result of the parent or the earlier step with this name, which must have completed.
    pub async fn parent<T: DeserializeOwned>(&self, name: &str) -> Result<T, JobError> {
        let args = ParentsArgs::new(self.id()).name(name);
        let parent =
            self.run.call(|| self.run.engine.read_parents(args.clone())).await?.items.pop();
        match parent
            .ok_or_else(|| self.run.permanent(format_args!("it has no parent named {name:?}")))?
        {
            Parent { result: Some(result), .. } => Ok(from_json("parent's result", &result)?),
            Parent { state, .. } => {
                Err(format!("its parent {name:?} is {state}, and has no result").into())
            }
        }
    }

    /// Prepares to complete this execution inside the application's transaction. Call it before that begins.
    ///
    /// It renews the lease, and pauses renewals until the [`Completion`] is dropped, so the transaction
    /// must end within one lease.
    pub async fn completion(&self) -> Result<Completion, JobError> {
        self.run.state.lock().transactions += 1;
        let completion = Completion(self.run.clone());
        self.run.call(|| self.run.renew()).await?;
        Ok(completion)
    }
}

/// The right to complete a run inside the application's transaction. See [`Context::completion`].
///
/// If the transaction commits, the execution is completed with this result, whatever the handler then
/// returns. If it rolls back, the handler should return an error.
#[must_use = "renewals are paused only while this is kept"]
pub struct Completion(Arc<Run>);

impl Completion {
    /// Writes the completion. If the lease is lost, this fails, and the transaction should be rolled back.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        &self,
        transaction: &mut T,
        output: impl Serialize,
    ) -> Result<()> {
        let args = CompleteArgs::new(&self.0.claim.handle).result(to_json("result", &output)?);
        InTx::new(&self.0.engine.core, transaction)
            .await?
            .run(rules::lease::complete, args, rules::Size::SMALL)
            .await
            .map(drop)
    }
}

impl Drop for Completion {
    fn drop(&mut self) {
        self.0.state.lock().transactions -= 1;
    }
}
