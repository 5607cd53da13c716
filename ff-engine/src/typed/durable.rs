//! Durable steps, sleeps, signals, children and races, as a typed handler uses them.

use super::{
    context::Context,
    job::IntoJob,
    json::{from_json, to_json},
};
use crate::worker::{JobError, Run, Scope, Winner};
use ff_core::{ExecutionId, Result, Span, contracts::*};
use serde::{Serialize, de::DeserializeOwned};
use std::{marker::PhantomData, sync::Arc};

tokio::task_local! {
    /// Set while a step's own code or a side of a race is polled, since those are given no context of their own.
    static SCOPE: Scope;
}

fn scope() -> Scope {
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
        let step = |inside| {
            SCOPE.scope(inside, async {
                let result = to_json("step's result", &step().await.map_err(Into::into)?);
                match result {
                    Ok(result) => Ok(result),
                    Err(error) => self.run.refuse_step(error).await,
                }
            })
        };
        Ok(from_json("step's stored result", &self.run.step(&scope(), &name.into(), step).await?)?)
    }

    /// Sleeps durably, with no worker slot, lease or attempt in use.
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
        self.run.wait_for_signal(&scope(), args, |payload| from_json("signal", payload)).await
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
    /// the worker dies at any point.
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
        let (first, second) = (|side| SCOPE.scope(side, first), |side| SCOPE.scope(side, second));
        self.run.race(&scope(), &name.into(), first, second).await
    }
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
