//! Durable steps, sleeps, signals, children and races, as a typed handler uses them.

use super::{
    context::Context,
    job::IntoJob,
    json::{from_json, to_json},
    signal::Signal,
};
use crate::worker::{JobError, Run, Scope, StepAttempt, StepOptions};
use bytes::Bytes;
use ff_core::{ExecutionId, Result, Span, contracts::*};
use ff_rules::input;
use futures_util::{FutureExt, TryFutureExt};
use serde::{Serialize, de::DeserializeOwned};
use std::{marker::PhantomData, sync::Arc};
use tokio::task::futures::TaskLocalFuture;

tokio::task_local! {
    /// Set while a step's own code or a side of a race is polled, since those are given no context of their own.
    static SCOPE: Scope;
}

pub(super) fn scope() -> Scope {
    SCOPE.try_with(Scope::clone).unwrap_or_default()
}

impl<S> Context<S> {
    /// Runs `step` and stores its result before returning it. A later run gets the stored result.
    ///
    /// An error is not stored, so the step runs again in the next attempt. Code outside steps runs again
    /// on every resume.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # async fn make_coupon() -> std::io::Result<String> { Ok("TEA".into()) }
    /// # async fn example(ctx: Context<()>) -> Result<String, JobError> {
    /// let code = ctx.step("coupon", make_coupon).await?;
    /// ctx.sleep("wait", Span::from_days(1)).await?;
    /// Ok(code) // a day later, perhaps in another process, with no second coupon made
    /// # }
    /// ```
    pub async fn step<T, E, F>(
        &self,
        name: impl Into<String>,
        step: impl FnOnce() -> F,
    ) -> Result<T, JobError>
    where
        T: Serialize + DeserializeOwned,
        E: Into<JobError>,
        F: Future<Output = Result<T, E>>,
    {
        let step = |inside| self.inside(inside, async { step().await.map_err(Into::into) });
        Ok(from_json("step's stored result", &self.run.step(&scope(), &name.into(), step).await?)?)
    }

    /// The same for code whose error is a [`JobError`], and whose `Ok` therefore needs no annotation.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # async fn example(ctx: Context<()>) -> Result<u32, JobError> {
    /// ctx.run("parse", || async { Ok("7".parse::<u32>()? + 1) }).await
    /// # }
    /// ```
    pub async fn run<T, F>(
        &self,
        name: impl Into<String>,
        step: impl FnOnce() -> F,
    ) -> Result<T, JobError>
    where
        T: Serialize + DeserializeOwned,
        F: Future<Output = Result<T, JobError>>,
    {
        self.step(name, step).await
    }

    /// Runs a step with attempts of its own, which use none of the job's. Its final failure is stored like a result,
    /// so the handler can go another way and every resume goes the same. That error is permanent.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # async fn charge(key: String) -> std::io::Result<String> { Ok(key) }
    /// # async fn example(ctx: Context<()>) -> Result<String, JobError> {
    /// let patience = StepOptions::new().max_attempts(3).timeout(Span::from_secs(10));
    /// match ctx.step_with("card", patience, |attempt| async { Ok(charge(attempt.key).await?) }).await {
    ///     Err(error) if !error.may_have_had_effect() => Ok("by invoice".into()),
    ///     charged => charged,
    /// }
    /// # }
    /// ```
    pub async fn step_with<T, F>(
        &self,
        name: impl Into<String>,
        options: StepOptions,
        mut step: impl FnMut(StepAttempt) -> F,
    ) -> Result<T, JobError>
    where
        T: Serialize + DeserializeOwned,
        F: Future<Output = Result<T, JobError>>,
    {
        let name = name.into();
        input::check_options(&options.as_options(), self.engine().now())
            .map_err(|error| self.run.permanent(format_args!("the step {name:?}: {error}")))?;
        let step = |inside, attempt| self.inside(inside, step(attempt));
        Ok(from_json(
            "step's stored result",
            &self.run.step_with(&scope(), &name, options, step).await?,
        )?)
    }

    async fn inside<T: Serialize>(
        &self,
        step: Scope,
        code: impl Future<Output = Result<T, JobError>>,
    ) -> Result<Bytes, JobError> {
        let result = to_json("step's result", &SCOPE.scope(step, code).await?);
        match result {
            Ok(result) => Ok(result),
            Err(error) => self.run.refuse_step(error).await,
        }
    }

    /// Sleeps durably, and uses no attempt. It keeps no other work from a slot.
    pub async fn sleep(
        &self,
        name: impl Into<String>,
        duration: impl Into<Span>,
    ) -> Result<(), JobError> {
        self.run.sleep(&scope(), &name.into(), duration.into()).await
    }

    /// Waits for the signal `name`, which may have been sent earlier. `None` means that `timeout` passed first.
    ///
    /// One that does not decode as `T` is set aside, and the wait goes on.
    pub async fn wait_for_signal<T: DeserializeOwned>(
        &self,
        name: &str,
        timeout: impl Into<Bound>,
    ) -> Result<Option<T>, JobError> {
        self.wait_for_signal_as(name, name, timeout).await
    }

    /// The same under a step name of its own, so that one run can wait for several signals of one name.
    pub async fn wait_for_signal_as<T: DeserializeOwned>(
        &self,
        step: impl Into<String>,
        signal: &str,
        timeout: impl Into<Bound>,
    ) -> Result<Option<T>, JobError> {
        let mut args = SignalWaitArgs::new(&self.run.claim.handle, step).signal(signal);
        args.timeout = timeout.into().span();
        let read = |payload: Bytes| async move { from_json("signal", &payload) };
        self.run.wait_for_signal(&scope(), args, read).await
    }

    /// The same for a [`Signal`], whose type gives its name.
    pub async fn receive<T: Signal>(
        &self,
        step: impl Into<String>,
        timeout: impl Into<Bound>,
    ) -> Result<Option<T>, JobError> {
        self.wait_for_signal_as(step, T::NAME, timeout).await
    }

    /// Spawns a child, once, and goes on. The child is cancelled with this execution. It has this one's tags,
    /// and its budget and limit key unless it has its own.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # async fn example<J: Job<Output = u32>>(ctx: Context<()>, left: J, right: J) -> Result<u32, JobError> {
    /// let (left, right) = (ctx.spawn("left", left).await?, ctx.spawn("right", right).await?);
    /// Ok(left.result().await? + right.result().await?)
    /// # }
    /// ```
    pub async fn spawn<J: IntoJob>(
        &self,
        name: impl Into<String>,
        job: J,
    ) -> Result<Child<J::Output>, JobError> {
        self.begin_child(name.into(), job.into_args()?, false).await
    }

    async fn begin_child<O>(
        &self,
        name: String,
        job: EnqueueArgs,
        awaited: bool,
    ) -> Result<Child<O>, JobError> {
        let args = ChildArgs::new(&self.run.claim.handle, name, job).unawaited(!awaited);
        let outcome = self.run.spawn(&scope(), &args).await?;
        let id = outcome.child.ok_or("the child has no id")?;
        Ok(Child {
            run: self.run.clone(),
            name: args.name,
            id,
            outcome,
            awaited,
            output: PhantomData,
        })
    }

    /// Spawns a child, once, and waits for its result.
    pub async fn child<J: IntoJob<Output: DeserializeOwned>>(
        &self,
        name: impl Into<String>,
        job: J,
    ) -> Result<J::Output, JobError> {
        self.begin_child(name.into(), job.into_args()?, true).await?.result().await
    }

    /// Counts usage against the execution's budget, and says how the budget stands.
    ///
    /// A `key` counts once for each run of the step that reports it. Outside steps it counts once for each
    /// attempt, or once in all if it comes after a stored step.
    pub async fn report_usage(
        &self,
        key: impl Into<String>,
        dimension: impl Into<String>,
        amount: u64,
    ) -> Result<BudgetStatus, JobError> {
        let args = UsageArgs::new(&self.run.claim.handle, key, dimension, amount);
        Ok(self.run.report_usage(&scope(), args).await?.status)
    }

    /// Waits for the first of two sleeps, signals, children or steps, drops the other, and stores which won.
    /// If both have their outcome, `first` wins. A wait for a signal that loses consumes none, even if
    /// the worker dies at any point. A child that loses runs on, unless it is cancelled.
    ///
    /// Use it in place of `select!`, which can choose differently when a later run finds both done.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # async fn example(ctx: Context<()>, quote: impl Job<Output = u32>) -> Result<u32, JobError> {
    /// let (quote, patience) = (ctx.child("quote", quote), ctx.sleep("patience", Span::from_days(1)));
    /// match ctx.race("quote in time", quote, patience).await? {
    ///     Winner::First(price) => Ok(price),
    ///     Winner::Second(()) => Err(JobError::permanent("no quote within a day")),
    /// }
    /// # }
    /// ```
    pub async fn race<A, B>(
        &self,
        name: impl Into<String>,
        first: impl Future<Output = Result<A, JobError>>,
        second: impl Future<Output = Result<B, JobError>>,
    ) -> Result<Winner<A, B>, JobError> {
        let sides = [
            first.map_ok(Winner::First).left_future(),
            second.map_ok(Winner::Second).right_future(),
        ];
        Ok(self.race_all(name, sides).await?.1)
    }

    /// The same for up to 1,000 waits. It gives the winner's index too. Box them if they are of different types.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # async fn example<J: Job<Output = u32>>(ctx: Context<()>, bids: Vec<J>) -> Result<u32, JobError> {
    /// let bids = bids.into_iter().enumerate().map(|(n, bid)| ctx.child(format!("bid {n}"), bid));
    /// let (_bidder, price) = ctx.race_all("first bid", bids).await?;
    /// # Ok(price) }
    /// ```
    pub fn race_all<T, F: Future<Output = Result<T, JobError>>>(
        &self,
        name: impl Into<String>,
        sides: impl IntoIterator<Item = F>,
    ) -> impl Future<Output = Result<(usize, T), JobError>> {
        let (name, sides) = (name.into(), Vec::from_iter(sides.into_iter().map(in_scope)));
        async move { self.run.race(&scope(), &name, sides).await }
    }
}

fn in_scope<F: Future>(side: F) -> impl FnOnce(Scope) -> TaskLocalFuture<Scope, F> {
    |scope| SCOPE.scope(scope, side)
}

/// Which side of a [`Context::race`] won, and what it gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Winner<A, B> {
    /// The first.
    First(A),
    /// The second.
    Second(B),
}

/// A child execution. See [`Context::spawn`].
pub struct Child<O> {
    run: Arc<Run>,
    name: String,
    id: ExecutionId,
    outcome: StepOutcome,
    awaited: bool,
    output: PhantomData<fn() -> O>,
}

impl<O: DeserializeOwned> Child<O> {
    /// Its id.
    pub fn id(&self) -> ExecutionId {
        self.id
    }

    /// Waits for it to end. If it did not complete, the error is permanent, since it has had its retries.
    pub async fn result(self) -> Result<O, JobError> {
        let result =
            self.run.child_result(&scope(), &self.name, self.outcome, self.awaited).await?;
        Ok(from_json("child's result", &result)?)
    }
}
