//! What a batch handler is given.

use super::handlers::{Batches, decoded, undecodable};
use crate::{
    engine::Engine,
    worker::{Batching, Item, JobError, Run},
};
use bytes::Bytes;
use ff_core::{Operations, Result, Span, contracts::*};
use futures_util::{FutureExt, TryFutureExt};
use std::{fmt, sync::Arc};

/// A batch handler's view of its jobs, and of the worker's shared state `S`. A batch has no durable steps.
pub struct BatchContext<S> {
    state: Arc<S>,
    engine: Engine,
    jobs: Vec<BatchJob>,
}

impl<S> BatchContext<S> {
    /// The worker's shared state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The engine that the jobs came from.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The runs of the jobs, in the order of the handler's argument.
    pub fn jobs(&self) -> &[BatchJob] {
        &self.jobs
    }
}

impl<S> fmt::Debug for BatchContext<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BatchContext").field("jobs", &self.jobs).finish_non_exhaustive()
    }
}

/// One job's run in a batch. It has the fields of [`Claim`], such as `id`, `attempt` and `stable_key`.
#[derive(Clone)]
pub struct BatchJob {
    engine: Engine,
    run: Arc<Run>,
}

impl BatchJob {
    /// Whether it was cancelled, timed out or lost its lease while the others go on. Its answer is then dropped, and it
    /// may be running elsewhere.
    pub fn is_stopped(&self) -> bool {
        self.run.is_stopped()
    }

    /// Records the outside system's reference, which an operator sees if the attempt is left in doubt.
    pub async fn receipt(&self, receipt: impl Into<String>) -> Result<(), JobError> {
        let args = ReceiptArgs::new(&self.run.claim.handle, receipt);
        Ok(self.run.persist(|| self.engine.record_receipt(args.clone())).await.map(drop)?)
    }
}

impl std::ops::Deref for BatchJob {
    type Target = Claim;

    fn deref(&self) -> &Claim {
        &self.run.claim
    }
}

impl fmt::Debug for BatchJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BatchJob")
            .field("id", &self.id)
            .field("attempt", &self.attempt)
            .finish_non_exhaustive()
    }
}

/// How a job is read, and how its answer is written.
type Forms<J, O> = (fn(Bytes) -> Result<J>, fn(Result<O, JobError>) -> Result<Bytes, JobError>);

pub(super) fn erased<S: Send + Sync + 'static, J: Send + 'static, O: 'static, F>(
    state: Arc<S>,
    (size, wait): (usize, Span),
    (read, write): Forms<J, O>,
    handler: impl Fn(BatchContext<S>, Vec<J>) -> F + Send + Sync + 'static,
) -> Batches
where
    F: Future<Output = Result<Vec<Result<O, JobError>>, JobError>> + Send + 'static,
{
    let handler = Arc::new(handler);
    let on = move |engine: Engine| {
        let (state, handler, reader) = (state.clone(), handler.clone(), engine.clone());
        let read = move |run: Arc<Run>| {
            let engine = reader.clone();
            async move {
                let job = read(decoded(&engine, run.take_payload()).await?).map_err(undecodable)?;
                Ok(Box::new(job) as Item)
            }
            .boxed()
        };
        let call = move |runs: Vec<Arc<Run>>, items: Vec<Item>| {
            let jobs =
                runs.into_iter().map(|run| BatchJob { engine: engine.clone(), run }).collect();
            let items =
                items.into_iter().filter_map(|item| item.downcast().ok()).map(|job| *job).collect();
            let answers =
                handler(BatchContext { state: state.clone(), engine: engine.clone(), jobs }, items);
            answers.map_ok(move |answers| answers.into_iter().map(write).collect()).boxed()
        };
        Batching { size, wait: wait.into(), read: Box::new(read), call: Box::new(call) }
    };
    Batches { size, wait, on: Box::new(on) }
}
