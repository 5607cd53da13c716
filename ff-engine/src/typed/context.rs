//! What a handler is given.

use super::json::{from_json, to_json};
use crate::{
    engine::Engine,
    worker::{JobError, Pause, Run},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Handle, Operations, Request, Result, Span,
    backend::{AppTransaction, Backend},
    contracts::*,
};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt, sync::Arc};

/// A handler's view of its run, and of the worker's shared state `S`.
///
/// Its calls wait out a short outage of the store. If the lease is lost, they never return: the handler
/// is dropped there. So make them in the handler's own future, and not in a task that it spawns.
pub struct Context<S> {
    state: Arc<S>,
    engine: Engine,
    pub(super) run: Arc<Run>,
}

impl<S> Clone for Context<S> {
    fn clone(&self) -> Self {
        Self::new(self.state.clone(), self.engine.clone(), self.run.clone())
    }
}

impl<S> fmt::Debug for Context<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut context = f.debug_struct("Context");
        context.field("id", &self.id()).field("attempt", &self.attempt()).finish_non_exhaustive()
    }
}

impl<S> Context<S> {
    pub(super) fn new(state: Arc<S>, engine: Engine, run: Arc<Run>) -> Self {
        Self { state, engine: engine.within(&run), run }
    }

    /// Its run, for a handler in another language.
    #[doc(hidden)]
    pub fn untyped(&self) -> &Run {
        &self.run
    }

    /// The worker's shared state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The engine that this execution came from.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// All about this run's lease: kind, lane, tags, epoch, flow, and more. The payload is the handler's argument, and not here.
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

    /// An idempotency key for outside systems that is the same in every attempt. Only a replay after it has
    /// completed, or one that forgets its steps, changes it.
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
        self.run.call(|| self.engine.record_receipt(args.clone())).await.map(drop)
    }

    /// Reports how far the run has come, from 0 to 100.
    pub async fn progress(&self, percent: u32, message: impl Into<String>) -> Result<(), JobError> {
        let args = ProgressArgs::new(&self.run.claim.handle, percent.min(100)).message(message);
        self.run.call(|| self.engine.report_progress(args.clone())).await.map(drop)
    }

    /// Appends a frame of up to 64 KiB to the output that clients can tail. After a lost reply it may
    /// appear twice.
    pub async fn output(&self, frame: impl Into<Bytes>) -> Result<(), JobError> {
        let args = OutputArgs::new(&self.run.claim.handle).payload(frame);
        self.run.call(|| self.engine.append_output(args.clone())).await.map(drop)
    }

    /// Makes a token with which an outside party can send this execution one signal of this name.
    pub async fn waitpoint(
        &self,
        signal: impl Into<String>,
        ttl: impl Into<Span>,
    ) -> Result<WaitpointToken, JobError> {
        let args = WaitpointArgs::new(self.id(), signal, ttl);
        Ok(self.run.call(|| self.engine.create_waitpoint(args.clone())).await?.token)
    }

    /// All that this execution follows: a member's parents in their declared order, the steps before a
    /// saga's step, or an undo's step. Page through `read_parents` where they are too many to hold.
    pub async fn parents(&self) -> Result<Vec<Parent>, JobError> {
        self.parents_from(&self.engine).await
    }

    async fn parents_from(&self, engine: &Engine) -> Result<Vec<Parent>, JobError> {
        let (mut parents, mut args) = (Vec::new(), ParentsArgs::new(self.id()).limit(1000));
        let claim = &self.run.claim;
        while claim.flow.is_some() || claim.saga.is_some() {
            let page = self.run.call(|| engine.read_parents(args.clone())).await?;
            parents.extend(page.items);
            let Some(next) = page.next else { break };
            args.cursor = Some(next);
        }
        Ok(parents)
    }

    /// The results of those [`parents`](Self::parents) that have completed, in their order.
    pub async fn parent_results<T: DeserializeOwned>(&self) -> Result<Vec<T>, JobError> {
        let (parents, mut results) =
            (self.parents_from(&self.engine.undecoding()).await?, Vec::new());
        for result in parents.into_iter().filter_map(|parent| parent.result) {
            results.push(self.parent_result(result).await?);
        }
        Ok(results
            .iter()
            .map(|result| from_json("parent's result", result))
            .collect::<Result<_>>()?)
    }

    /// As it was before the codec.
    async fn parent_result(&self, stored: Bytes) -> Result<Bytes> {
        let _busy = self.run.busy();
        let decoded = self.run.persist(|| self.engine.owned.layers.decode(stored.clone())).await;
        decoded.map_err(|error| error.context("the parent's result cannot be read"))
    }

    /// The result of the parent or the earlier step with this name, which must have completed.
    pub async fn parent<T: DeserializeOwned>(&self, name: &str) -> Result<T, JobError> {
        let (args, engine) = (ParentsArgs::new(self.id()).name(name), self.engine.undecoding());
        let parent = self.run.call(|| engine.read_parents(args.clone())).await?.items.pop();
        match parent
            .ok_or_else(|| self.run.permanent(format_args!("it has no parent named {name:?}")))?
        {
            Parent { result: Some(result), .. } => {
                Ok(from_json("parent's result", &self.parent_result(result).await?)?)
            }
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
        let _pause = self.run.pause_renewals().await?;
        Ok(Completion {
            engine: self.engine.clone(),
            handle: self.run.claim.handle.clone(),
            _pause,
        })
    }
}

/// The right to complete a run inside the application's transaction. See [`Context::completion`].
///
/// If the transaction commits, the execution is completed with this result, whatever the handler then
/// returns. If it rolls back, the handler should return an error.
#[must_use = "renewals are paused only while this is kept"]
pub struct Completion {
    engine: Engine,
    handle: Handle,
    _pause: Pause,
}

impl Completion {
    /// Writes the completion. If the lease is lost, this fails, and the transaction should be rolled back.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        &self,
        transaction: &mut T,
        output: impl Serialize,
    ) -> Result<()> {
        let args = CompleteArgs::new(&self.handle).result(to_json("result", &output)?);
        self.engine.call_in(transaction, Request::Complete(args.into())).await.map(drop)
    }
}
