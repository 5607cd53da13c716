//! Enqueueing typed jobs, and awaiting their results.

use super::job::IntoJob;
use crate::{
    engine::{Engine, outcome},
    site::Site,
};
use ff_core::{
    Capability, EngineError, LaneId, Operations, Request, Result, Span, Timestamp,
    backend::{AppTransaction, Backend},
    contracts::*,
};
use ff_rules::{input::settings::LEAST_PAYLOAD, jobs::enqueue};
use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;
use std::{fmt, marker::PhantomData};

impl Engine {
    /// Enqueues a job when it is awaited. Its setters come before the job type's own options.
    ///
    /// ```
    /// # use {ff_core::{*, contracts::*}, ff_engine::*};
    /// # async fn example(engine: Engine, resize: impl Job<Output = u64>) -> Result<()> {
    /// let job = engine.enqueue(resize).key("cat.png").delay(Span::from_secs(60)).await?;
    /// let bytes: u64 = job.result().await?;
    /// # Ok(()) }
    /// ```
    pub fn enqueue<J: IntoJob>(&self, job: J) -> Enqueue<'_, J::Output> {
        Enqueue::new(self, job.into_args())
    }

    /// Enqueues any number of jobs, in as few commits as their size allows, and answers for each.
    pub async fn enqueue_all<J: IntoJob>(
        &self,
        jobs: impl IntoIterator<Item = J>,
    ) -> Vec<Result<Enqueued<J::Output>>> {
        self.enqueue_each(jobs.into_iter().map(J::into_args)).await
    }

    async fn enqueue_each<O>(
        &self,
        jobs: impl Iterator<Item = Result<EnqueueArgs>>,
    ) -> Vec<Result<Enqueued<O>>> {
        let mut items = Vec::new();
        let refusals: Vec<_> = jobs.map(|args| args.map(|args| items.push(args))).collect();
        let mut answers =
            self.enqueue_batch(items.into_iter().collect()).await.map(|it| it.items.into_iter());
        let answer = |refusal: Result<()>| {
            refusal?;
            answers
                .as_mut()
                .map_err(|error| error.clone())?
                .next()
                .ok_or_else(EngineError::closed)?
        };
        refusals
            .into_iter()
            .map(answer)
            .map(|answer| answer.map(|outcome| Enqueued::new(self, outcome)))
            .collect()
    }

    /// Refuses a job that is past a limit or contradicts itself, as an enqueue would, and writes nothing.
    pub async fn check_job(&self, job: &EnqueueArgs) -> Result<()> {
        self.owned.host.check_open()?;
        let max_payload = match job.payload.len() {
            ..=LEAST_PAYLOAD => LEAST_PAYLOAD,
            _ => self.get_settings(NoArgs::new()).await?.max_payload as usize,
        };
        enqueue::check_enqueue(job, max_payload, self.now())?;
        if let Site::Partitioned(router) = &self.owned.site {
            router.check(job).await
        } else {
            Ok(())
        }
    }

    /// A handle that enqueues into one lane.
    pub fn lane(&self, lane: impl Into<LaneId>) -> Lane {
        Lane { engine: self.clone(), defaults: Options::new().lane(lane) }
    }
}

/// Enqueues into one lane, with options for the jobs that set none.
#[derive(Debug, Clone)]
pub struct Lane {
    engine: Engine,
    defaults: Options,
}

impl Lane {
    /// Sets the options that apply where neither the call nor the job type sets them.
    #[must_use]
    pub fn defaults(self, options: Options) -> Self {
        Self { defaults: options.or(&self.defaults), ..self }
    }

    fn fill(&self, job: impl IntoJob) -> Result<EnqueueArgs> {
        let mut args = job.into_args()?;
        args.options = args.options.or(&self.defaults);
        Ok(args)
    }

    /// See [`Engine::enqueue`].
    pub fn enqueue<J: IntoJob>(&self, job: J) -> Enqueue<'_, J::Output> {
        Enqueue::new(&self.engine, self.fill(job))
    }

    /// See [`Engine::enqueue_all`].
    pub async fn enqueue_all<J: IntoJob>(
        &self,
        jobs: impl IntoIterator<Item = J>,
    ) -> Vec<Result<Enqueued<J::Output>>> {
        self.engine.enqueue_each(jobs.into_iter().map(|job| self.fill(job))).await
    }
}

/// An enqueue that happens when it is awaited.
#[derive(Debug)]
#[must_use = "nothing is enqueued until this is awaited"]
pub struct Enqueue<'a, O> {
    engine: &'a Engine,
    args: Result<EnqueueArgs>,
    options: Options,
    output: PhantomData<fn() -> O>,
}

macro_rules! forward {
    ($($name:ident($($argument:ident: $ty:ty),+);)+) => {$(
        #[doc = concat!("See [`Options::", stringify!($name), "`](Options::", stringify!($name), "()).")]
        pub fn $name(self, $($argument: $ty),+) -> Self {
            Self { options: self.options.$name($($argument),+), ..self }
        }
    )+};
}

impl<'a, O> Enqueue<'a, O> {
    fn new(engine: &'a Engine, args: Result<EnqueueArgs>) -> Self {
        Self { engine, args, options: Options::new(), output: PhantomData }
    }

    forward! {
        lane(lane: impl Into<LaneId>);
        priority(priority: i32);
        delay(delay: impl Into<Span>);
        at(at: impl Into<Timestamp>);
        expires(expires: impl Into<Span>);
        max_attempts(max_attempts: u32);
        backoff(backoff: Backoff);
        timeout(timeout: impl Into<Bound>);
        lease(lease: impl Into<Span>);
        max_reclaims(max_reclaims: u32);
        reclaim(reclaim: ReclaimMode);
        effect(effect: Effect);
        key(key: impl Into<String>);
        unique(unique: impl Into<String>);
        debounce(debounce: impl Into<String>);
        max_delay(max_delay: impl Into<Span>);
        tag(key: impl Into<String>, value: impl Into<String>);
        require(capability: impl Into<Capability>);
        limit_key(limit_key: impl Into<String>);
        weight(weight: u32);
        budget(budget: impl Into<String>);
        retention(retention: impl Into<Bound>);
    }

    fn into_args(self) -> Result<EnqueueArgs> {
        let mut args = self.args?;
        args.options = self.options.or(&args.options);
        Ok(args)
    }

    /// Enqueues inside the application's transaction, so that the job commits or rolls back with its rows.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        self,
        transaction: &mut T,
    ) -> Result<Enqueued<O>> {
        let (engine, args) = (self.engine, self.into_args()?);
        Ok(Enqueued::new(
            engine,
            outcome!(Enqueue, engine.call_in(transaction, Request::Enqueue(args.into())).await?)?,
        ))
    }
}

impl<'a, O: 'a> IntoFuture for Enqueue<'a, O> {
    type Output = Result<Enqueued<O>>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        let (engine, args) = (self.engine, self.into_args());
        Box::pin(
            async move { Ok(Enqueued::new(engine, Operations::enqueue(engine, args?).await?)) },
        )
    }
}

/// The execution that an enqueue made or found. It has the fields of [`EnqueueOutcome`], such as `id`.
pub struct Enqueued<O> {
    engine: Engine,
    outcome: EnqueueOutcome,
    output: PhantomData<fn() -> O>,
}

impl<O> Enqueued<O> {
    fn new(engine: &Engine, outcome: EnqueueOutcome) -> Self {
        Self { engine: engine.clone(), outcome, output: PhantomData }
    }

    /// Waits for it to end. See [`Engine::result`].
    pub async fn result(&self) -> Result<O>
    where
        O: DeserializeOwned,
    {
        self.engine.result(self.outcome.id).await
    }
}

impl<O> std::ops::Deref for Enqueued<O> {
    type Target = EnqueueOutcome;

    fn deref(&self) -> &EnqueueOutcome {
        &self.outcome
    }
}

impl<O> Clone for Enqueued<O> {
    fn clone(&self) -> Self {
        Self::new(&self.engine, self.outcome.clone())
    }
}

impl<O> fmt::Debug for Enqueued<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outcome.fmt(f)
    }
}
