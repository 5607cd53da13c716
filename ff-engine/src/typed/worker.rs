//! The typed worker: handlers by kind, over the untyped one.

use super::{
    batches::{self, BatchContext},
    context::Context,
    handlers::{self, Handlers},
    job::Job,
    json::{from_json, to_json},
    shifts::{self, Posting},
};
use crate::{
    engine::Engine,
    runtime::{process_name, until_shutdown},
    worker::{JobError, Load, Plan, Seats},
};
use bytes::Bytes;
use ff_core::{
    Capability, EngineError, Kind, LaneId, Result, Span, WorkerId, contracts::ClaimArgs,
};
use futures_util::{
    FutureExt,
    future::{BoxFuture, join_all},
};
use std::{collections::BTreeSet, convert::identity, fmt, sync::Arc, time::Duration};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

const MAX_CONCURRENCY: usize = 1_000_000;

impl Engine {
    /// Begins a worker whose handlers share `state`.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # #[derive(serde::Serialize, serde::Deserialize)]
    /// # struct Greet;
    /// # impl Job for Greet { const KIND: &'static str = "greet"; type Output = String; }
    /// struct App { greeting: String }
    ///
    /// async fn greet(ctx: Context<App>, _: Greet) -> Result<String, JobError> {
    ///     Ok(ctx.state().greeting.clone())
    /// }
    ///
    /// # async fn example(engine: Engine, app: App, shutdown: impl Future) -> ff_core::Result<()> {
    /// engine.worker(app).handle(greet).concurrency(32).run_until(shutdown).await?;
    /// # Ok(()) }
    /// ```
    ///
    /// A handler that needs other state than the worker has does not compile:
    ///
    /// ```compile_fail,E0631
    /// # use ff_engine::*;
    /// # #[derive(serde::Serialize, serde::Deserialize)]
    /// # struct Greet;
    /// # impl Job for Greet { const KIND: &'static str = "greet"; type Output = String; }
    /// # struct App { greeting: String }
    /// # async fn greet(ctx: Context<App>, _: Greet) -> Result<String, JobError> {
    /// #     Ok(ctx.state().greeting.clone())
    /// # }
    /// # async fn example(engine: Engine, shutdown: impl Future) -> ff_core::Result<()> {
    /// engine.worker(()).handle(greet).run_until(shutdown).await?;
    /// # Ok(()) }
    /// ```
    pub fn worker<S: Send + Sync + 'static>(&self, state: S) -> Worker<S> {
        Worker {
            engines: vec![self.clone()],
            state: Arc::new(state),
            handlers: Handlers::default(),
            id: None,
            lanes: BTreeSet::new(),
            capabilities: BTreeSet::new(),
            concurrency: 16,
            max_bytes: 256 << 20,
            lease: None,
            grace: Duration::from_secs(25),
            drain: false,
        }
    }
}

/// A worker's handlers and settings. [`run_until`](Self::run_until) runs it.
///
/// It claims only the kinds that it has handlers for, and leaves the rest to others.
#[must_use = "a worker does nothing until it is run"]
pub struct Worker<S> {
    engines: Vec<Engine>,
    state: Arc<S>,
    handlers: Handlers,
    id: Option<WorkerId>,
    lanes: BTreeSet<LaneId>,
    capabilities: BTreeSet<Capability>,
    concurrency: usize,
    max_bytes: usize,
    lease: Option<Span>,
    grace: Duration,
    drain: bool,
}

impl<S> fmt::Debug for Worker<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut worker = f.debug_struct("Worker");
        worker.field("kinds", &Vec::from_iter(self.handlers.kinds())).field("lanes", &self.lanes);
        worker.field("concurrency", &self.concurrency).finish_non_exhaustive()
    }
}

impl<S: Send + Sync + 'static> Worker<S> {
    /// Runs jobs of type `J` with an `async fn(Context<S>, J) -> Result<J::Output, JobError>`.
    pub fn handle<J: Job, F>(
        mut self,
        handler: impl Fn(Context<S>, J) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<J::Output, JobError>> + Send + 'static,
    {
        let state = self.state.clone();
        let run = move |engine, run, payload: Bytes| match from_json("payload", &payload) {
            Ok(job) => {
                handler(Context::new(state.clone(), engine, run), job).map(written::<J>).boxed()
            }
            Err(error) => std::future::ready(Err(handlers::undecodable(error))).boxed(),
        };
        self.handlers.add(J::KIND.into(), Box::new(run));
        self
    }

    /// Runs up to `size` jobs of type `J` in one call and one slot, gathered for at most `wait`. The handler gives an
    /// answer for each job in their order, or one error for all. Jobs that it does not answer for are tried again.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # #[derive(serde::Serialize, serde::Deserialize)]
    /// # struct Index(String);
    /// # impl Job for Index { const KIND: &'static str = "index"; type Output = usize; }
    /// async fn index(_: BatchContext<()>, jobs: Vec<Index>) -> Result<Vec<Result<usize, JobError>>, JobError> {
    ///     Ok(jobs.iter().map(|job| Ok(job.0.len())).collect())
    /// }
    ///
    /// # async fn example(engine: Engine) -> ff_core::Result<()> {
    /// engine.worker(()).handle_batch(100, Span::from_secs(1), index).run().await?;
    /// # Ok(()) }
    /// ```
    pub fn handle_batch<J: Job, F>(
        mut self,
        size: usize,
        wait: impl Into<Span>,
        handler: impl Fn(BatchContext<S>, Vec<J>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Vec<Result<J::Output, JobError>>, JobError>> + Send + 'static,
    {
        let read = |payload: Bytes| from_json("payload", &payload);
        let batches =
            batches::erased(self.state.clone(), (size, wait.into()), (read, written::<J>), handler);
        self.handlers.add_batches(J::KIND.into(), batches);
        self
    }

    /// The same for a kind with no type, from the payloads' bytes to the results'.
    pub fn handle_batch_of<F>(
        mut self,
        kind: impl Into<Kind>,
        size: usize,
        wait: impl Into<Span>,
        handler: impl Fn(BatchContext<S>, Vec<Bytes>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Vec<Result<Bytes, JobError>>, JobError>> + Send + 'static,
    {
        let batches =
            batches::erased(self.state.clone(), (size, wait.into()), (Ok, identity), handler);
        self.handlers.add_batches(kind.into(), batches);
        self
    }

    /// Runs every kind that has no handler of its own, from the payload's bytes to the result's.
    pub fn handle_any<F>(
        mut self,
        handler: impl Fn(Context<S>, Bytes) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Bytes, JobError>> + Send + 'static,
    {
        let state = self.state.clone();
        let run = move |engine, run, payload| {
            handler(Context::new(state.clone(), engine, run), payload).boxed()
        };
        self.handlers.any = Some(Box::new(run));
        self
    }

    /// The same for one kind.
    #[doc(hidden)]
    pub fn handle_kind(
        mut self,
        kind: Kind,
        handler: impl Fn(Context<S>, Bytes) -> BoxFuture<'static, Result<Bytes, JobError>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let state = self.state.clone();
        let run =
            move |engine, run, payload| handler(Context::new(state.clone(), engine, run), payload);
        self.handlers.add(kind, Box::new(run));
        self
    }

    /// Sets the name that its leases carry. The default is the host's name and the process id.
    pub fn id(mut self, id: impl Into<WorkerId>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// Adds a lane to serve. With none, it serves `default`. Priority counts across its lanes.
    pub fn lane(mut self, lane: impl Into<LaneId>) -> Self {
        self.lanes.insert(lane.into());
        self
    }

    /// Adds a capability that it has.
    pub fn capability(mut self, capability: impl Into<Capability>) -> Self {
        self.capabilities.insert(capability.into());
        self
    }

    /// Serves another engine's namespace too, with the same handlers and the same slots.
    pub fn also(mut self, engine: &Engine) -> Self {
        self.engines.push(engine.clone());
        self
    }

    /// Sets how many handlers run at once. The default is 16.
    pub fn concurrency(mut self, concurrency: usize) -> Self {
        self.concurrency = concurrency;
        self
    }

    /// Sets how many bytes of payloads it holds before it stops claiming. The default is 256 MiB.
    pub fn max_bytes(mut self, max_bytes: usize) -> Self {
        self.max_bytes = max_bytes;
        self
    }

    /// Sets the length of its leases, in place of each execution's own.
    pub fn lease(mut self, lease: impl Into<Span>) -> Self {
        self.lease = Some(lease.into());
        self
    }

    /// Sets how long running handlers may go on after the shutdown. The default is 25 seconds.
    pub fn grace(mut self, grace: impl Into<Span>) -> Self {
        self.grace = grace.into().min(Span::MAX).into();
        self
    }

    /// Has it stop by itself when all that it could serve has ended, or waits for a person: a signal, a
    /// repair or a grant.
    pub fn drain(mut self, drain: bool) -> Self {
        self.drain = drain;
        self
    }

    /// Checks the worker, and gives its shifts on each of its engines.
    pub(crate) fn into_postings(self) -> Result<Vec<Posting>> {
        let Self { engines, handlers, concurrency, grace, drain, .. } = self;
        handlers.check()?;
        if !(1..=MAX_CONCURRENCY).contains(&concurrency) {
            return Err(EngineError::validation(format!(
                "concurrency is {concurrency}; give 1 to {MAX_CONCURRENCY}"
            )));
        } else if self.max_bytes == 0 {
            return Err(EngineError::validation("max_bytes is 0; give at least 1"));
        }
        let serves = ClaimArgs::new(self.id.unwrap_or_else(|| process_name().into())).drain(drain);
        let mut serves = serves.lanes(self.lanes).capabilities(self.capabilities);
        serves.lease = self.lease;
        let plan = Plan {
            serves,
            concurrency,
            slots: Arc::new(Semaphore::new(concurrency)),
            seats: Seats::new(concurrency),
            load: Load::new(self.max_bytes.min(usize::MAX / 2)),
            shares_slots: engines.len() > 1,
            grace,
            middleware: Vec::new(),
        };
        let handlers = Arc::new(handlers);
        engines.into_iter().map(|engine| Posting::new(engine, plan.clone(), &handlers)).collect()
    }

    /// Works with no shutdown: until it has [drained](Self::drain), or its future is dropped.
    pub async fn run(self) -> Result<()> {
        self.run_until(std::future::pending::<()>()).await
    }

    /// Works until `shutdown`. It then stops claiming, lets handlers go on for the grace, stops those that
    /// are left at their next await, and hands their work back.
    ///
    /// Handlers run as tasks of the caller's Tokio runtime. An unreachable store is waited for; only an
    /// error that no retry can mend ends the worker early. Dropping the future, or closing the engine,
    /// stops the handlers at once and leaves their leases to expire.
    pub async fn run_until(self, shutdown: impl Future) -> Result<()> {
        let (postings, stop) = (self.into_postings()?, CancellationToken::new());
        let working = postings.into_iter().map(|posting| shifts::work(posting, stop.clone()));
        until_shutdown(join_all(working), shutdown, &stop).await.into_iter().collect()
    }
}

fn written<J: Job>(output: Result<J::Output, JobError>) -> Result<Bytes, JobError> {
    to_json("result", &output?).map_err(JobError::result_refused)
}
