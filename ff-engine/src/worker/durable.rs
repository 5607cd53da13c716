//! Durable steps, sleeps, signals and children, as a handler uses them.
//!
//! A wait that has no outcome yet never returns. Once nothing else is in flight, the run is suspended and
//! the handler dropped, so it cannot swallow that. A later run starts from the top, and finds what is stored.

use super::{
    Context, JobError,
    race::{deciding, sides},
    run::Run,
};
use crate::{
    IntoJob,
    typed::{from_json, to_json},
};
use bytes::Bytes;
use ff_core::{ExecutionId, HandleKind, Kind, Span, State, contracts::*, rules::steps};
use serde::{Serialize, de::DeserializeOwned};
use std::{marker::PhantomData, sync::Arc};

tokio::task_local! {
    /// Set while a step's own code is polled.
    static IN_STEP: ();
}

/// Counts a step among those that the handler waits on.
struct Waiting<'a>(&'a Run, &'a str);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.state.lock().waits.retain(|name| name != self.1);
    }
}

impl Run {
    /// Whether this is its execution's very first run, for which nothing is stored.
    pub(super) fn is_first(&self) -> bool {
        self.claim.attempt == 1 && self.claim.handle.kind() == HandleKind::Fresh
    }

    async fn use_name(&self, name: &str) {
        if !self.state.lock().names.insert(name.into()) {
            self.abort(format!("the step name {name:?} is used twice in one run; give each step, sleep and child its own")).await
        }
    }

    /// Takes a step's name for this run, and gives the result that an earlier run stored.
    pub(super) async fn begin_step<T: DeserializeOwned>(
        &self,
        name: &str,
    ) -> Result<Option<T>, JobError> {
        self.use_name(name).await;
        // A name that the store would refuse goes there, so that it is refused before the step's code has run.
        if self.is_first() && Kind::from(name).check().is_ok() {
            return Ok(None);
        }
        let args = StepArgs::new(&self.claim.handle, name);
        let stored =
            deciding(self.call(|| self.command(steps::get_step, args.clone(), 0))).await?.result;
        Ok(stored.map(|stored| from_json("step's stored result", &stored)).transpose()?)
    }

    /// Gives the value as it was stored, so that this run sees what later ones will.
    pub(super) async fn record_step<T: DeserializeOwned>(
        &self,
        name: String,
        result: Bytes,
    ) -> Result<T, JobError> {
        let args = RecordStepArgs::new(&self.claim.handle, name).result(result);
        let stored =
            self.call(|| self.command(steps::record_step, args.clone(), args.result.len())).await?;
        Ok(from_json("step's stored result", &stored.result.unwrap_or_default())?)
    }

    /// Gives a step's outcome, or suspends until it has one.
    async fn outcome_of(&self, name: &str, outcome: StepOutcome) -> StepOutcome {
        if outcome.status != StepStatus::Pending {
            return outcome;
        }
        if IN_STEP.try_with(|()| ()).is_ok() {
            return self.abort(format!("{name:?} waits inside a step, which cannot be suspended; move it out of the step")).await;
        }
        self.state.lock().waits.push(name.into());
        let _waiting = Waiting(self, name);
        self.nudge();
        std::future::pending().await
    }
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
        let (run, name) = (&*self.run, name.into());
        let _busy = run.busy();
        if let Some(stored) = run.begin_step(&name).await? {
            return Ok(stored);
        }
        let result = IN_STEP.scope((), step()).await.map_err(Into::into)?;
        run.record_step(name, to_json("step's result", &result)?).await
    }

    /// Sleeps durably, with no worker slot, lease or attempt in use.
    pub async fn sleep(
        &self,
        name: impl Into<String>,
        duration: impl Into<Span>,
    ) -> Result<(), JobError> {
        let (run, args) = (&*self.run, SleepArgs::new(&self.run.claim.handle, name, duration));
        run.use_name(&args.name).await;
        let outcome = deciding(run.call(|| run.command(steps::sleep, args.clone(), 0))).await?;
        run.outcome_of(&args.name, outcome).await;
        Ok(())
    }

    /// Waits for the signal `name`, which may have been sent earlier. `None` means that `timeout` passed first.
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
        let (run, mut args) =
            (&*self.run, SignalWaitArgs::new(&self.run.claim.handle, step).signal(signal));
        args.timeout = timeout.into().span();
        run.use_name(&args.name).await;
        let wait = (args.clone(), sides());
        let outcome =
            deciding(run.call(|| run.command(steps::wait_in_races, wait.clone(), 0))).await?;
        Ok(run
            .outcome_of(&args.name, outcome)
            .await
            .result
            .map(|payload| from_json("signal", &payload))
            .transpose()?)
    }

    /// Spawns a child, once, and goes on. The child is cancelled with this execution.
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
        let (run, args) =
            (&self.run, ChildArgs::new(&self.run.claim.handle, name, job.into_args()?));
        run.use_name(&args.name).await;
        let outcome = deciding(run.call(|| run.engine.core.spawn_child(args.clone()))).await?;
        let id = outcome.child.ok_or("the child has no id")?;
        Ok(Child { run: run.clone(), name: args.name, id, outcome, output: PhantomData })
    }

    /// Spawns a child, once, and waits for its result.
    pub async fn child<J: IntoJob<Output: DeserializeOwned>>(
        &self,
        name: impl Into<String>,
        job: J,
    ) -> Result<J::Output, JobError> {
        self.spawn(name, job).await?.result().await
    }
}

/// A child execution. See [`Context::spawn`].
pub struct Child<O> {
    run: Arc<Run>,
    name: String,
    id: ExecutionId,
    outcome: StepOutcome,
    output: PhantomData<fn() -> O>,
}

impl<O: DeserializeOwned> Child<O> {
    /// Its id.
    pub fn id(&self) -> ExecutionId {
        self.id
    }

    /// Waits for it to end. If it did not complete, the error is permanent, since it has had its retries.
    pub async fn result(self) -> Result<O, JobError> {
        let StepOutcome { child_state, result, error, .. } =
            self.run.outcome_of(&self.name, self.outcome).await;
        match child_state.filter(|state| *state != State::Completed) {
            None => Ok(from_json("child's result", &result.unwrap_or_default())?),
            Some(state) => Err(self.run.permanent(format_args!(
                "its child {:?} ended {state}: {}",
                self.name,
                error.unwrap_or_default()
            ))),
        }
    }
}
