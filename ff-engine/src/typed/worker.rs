//! The typed worker: handlers by kind, over the untyped one.

use super::{
    context::Context,
    job::Job,
    json::{from_json, to_json},
};
use crate::{
    commit::Commits,
    engine::Engine,
    runtime::{process_name, until, until_shutdown},
    upkeep::{overdue, tick},
    worker::{Handler, JobError, Load, Plan, Run, Seats, Shift},
};
use bytes::Bytes;
use ff_core::{
    Capability, EngineError, Kind, LaneId, Result, Span, WorkerId, contracts::ClaimArgs,
};
use ff_rules::jobs::Claimer;
use futures_util::{
    FutureExt,
    future::{BoxFuture, join, join_all},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::Arc,
    time::Duration,
};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

const MAX_CONCURRENCY: usize = 1_000_000;
const TO_FOLD: Duration = Duration::from_secs(10);

type Typed =
    Box<dyn Fn(Engine, Arc<Run>) -> BoxFuture<'static, Result<Bytes, JobError>> + Send + Sync>;

type Posting = (Engine, Arc<Shift>);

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
            handlers: BTreeMap::new(),
            any: None,
            repeated: None,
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
    handlers: BTreeMap<Kind, Typed>,
    any: Option<Typed>,
    repeated: Option<Kind>,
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
        worker.field("kinds", &self.handlers.keys()).field("lanes", &self.lanes);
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
        let erased: Typed =
            Box::new(move |engine, run| match from_json("payload", &run.take_payload()) {
                Ok(job) => handler(Context::new(state.clone(), engine, run), job)
                    .map(|output| to_json("result", &output?).map_err(JobError::result_refused))
                    .boxed(),
                // The handler never started, so even a mutating execution can be tried again.
                Err(error) => std::future::ready(Err(JobError::retryable(error))).boxed(),
            });
        if self.handlers.insert(J::KIND.into(), erased).is_some() {
            self.repeated = Some(J::KIND.into());
        }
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
        self.any = Some(Box::new(move |engine, run| {
            let payload = run.take_payload();
            handler(Context::new(state.clone(), engine, run), payload).boxed()
        }));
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

    /// Checks the worker, and gives its plan and its shift on each of its engines.
    pub(crate) fn into_shifts(self) -> Result<(Plan, Vec<Posting>)> {
        let Self { engines, handlers, any, concurrency, grace, drain, .. } = self;
        if let Some(kind) = self.repeated {
            return Err(EngineError::validation(format!(
                "the kind {kind:?} has two handlers; remove one"
            )));
        } else if handlers.is_empty() && any.is_none() {
            return Err(EngineError::validation("the worker has no handler; add one"));
        } else if !(1..=MAX_CONCURRENCY).contains(&concurrency) {
            return Err(EngineError::validation(format!(
                "concurrency is {concurrency}; give 1 to {MAX_CONCURRENCY}"
            )));
        } else if self.max_bytes == 0 {
            return Err(EngineError::validation("max_bytes is 0; give at least 1"));
        }
        let kinds = handlers.keys().filter(|_| any.is_none());
        let serves = ClaimArgs::new(self.id.unwrap_or_else(|| process_name().into())).drain(drain);
        let mut serves = serves.lanes(self.lanes).kinds(kinds).capabilities(self.capabilities);
        serves.lease = self.lease;
        Claimer::from(serves.clone()).check()?;
        let slots = Arc::new(Semaphore::new(concurrency));
        let plan = Plan {
            serves,
            concurrency,
            slots,
            seats: Seats::new(concurrency),
            load: Load::new(self.max_bytes.min(usize::MAX / 2)),
            shares_slots: engines.len() > 1,
            grace,
        };
        let by_kind = Arc::new((handlers, any));
        let shifts = engines.into_iter().map(|engine| {
            let (by_kind, own) = (by_kind.clone(), engine.clone());
            let handler: Handler =
                Box::new(move |run| match by_kind.0.get(&run.claim.kind).or(by_kind.1.as_ref()) {
                    Some(handler) => handler(own.clone(), run),
                    None => std::future::ready(Err(JobError::retryable(
                        "the worker has no handler for its kind",
                    )))
                    .boxed(),
                });
            let instance = engine.commits.runtime.source.instance();
            Shift::new(Arc::new(engine.clone()), plan.clone(), instance, handler)
                .map(|shift| (engine, shift))
        });
        shifts.collect::<Result<_>>().map(|shifts| (plan, shifts))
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
        let ((_, shifts), stop) = (self.into_shifts()?, CancellationToken::new());
        let shifts = shifts.iter().map(|(engine, shift)| {
            engine.commits.on_own_thread(|commits| work(commits, shift.clone(), stop.clone()))
        });
        until_shutdown(join_all(shifts), shutdown, &stop).await.into_iter().collect()
    }
}

/// Runs a shift, and its engine's tick beside it.
async fn work(commits: Arc<Commits>, shift: Arc<Shift>, stop: CancellationToken) -> Result<()> {
    let over = CancellationToken::new();
    let working = async {
        let worked = shift.work(stop.clone()).await;
        // The ends that were just recorded may have left chores, which a process about to exit would drop.
        drop(tokio::time::timeout(TO_FOLD, overdue::fold_notes(&commits, 1)).await);
        over.cancel();
        worked
    };
    let both = join(working, tick::keep_ticking(&commits, over.clone()));
    let worked = until(commits.runtime.closed.clone(), both).await;
    worked
        .map_or_else(|| Err(EngineError::closed()), |(worked, ())| worked)
        .inspect_err(|_| stop.cancel())
}
