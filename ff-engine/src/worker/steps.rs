//! Durable steps, sleeps, signals and children, as calls on a run. A later run starts from the top, and finds what
//! is stored.

use super::{
    error::{ErrorSort, JobError, check_decoded},
    memo::Known,
    run::Run,
    scope::Scope,
    state::Failed,
};
use crate::trace::Trace;
use bytes::Bytes;
use ff_core::{ErrorClass, Result, Span, State, contracts::*};
use futures_util::future::OptionFuture;

/// Runs a step's code in a span of its own.
pub(super) async fn traced(
    name: &str,
    code: impl Future<Output = Result<Bytes, JobError>>,
) -> Result<Bytes, JobError> {
    let trace = Trace::step(name);
    trace.around(code).await.inspect_err(|error| trace.end("failed", Some(&error.message)))
}

impl Run {
    /// Takes a name, and says whether an earlier attempt of the step around it has had it in this run.
    pub(super) async fn use_name(&self, scope: &Scope, name: &str) -> bool {
        scope.names.iter().for_each(|names| names.lock().push(name.into()));
        let before = self.state.lock().names.insert(name.into(), true);
        if before == Some(true) {
            let error = format!(
                "the step name {name:?} is used twice in one run; give each step, sleep and child its own"
            );
            return self.abort(self.permanent(error)).await;
        }
        before.is_some()
    }

    /// Makes a step's own call.
    pub(super) async fn ask<F: Future<Output = Result<StepOutcome>>>(
        &self,
        scope: &Scope,
        call: impl Fn() -> F,
    ) -> Result<StepOutcome, JobError> {
        let outcome = scope.decide(self.call(call)).await?;
        self.come_to(&outcome).await;
        Ok(outcome)
    }

    /// Takes in a stored outcome. A handler must not go on as if one that a codec cannot read had failed.
    pub(super) async fn come_to(&self, outcome: &StepOutcome) {
        self.reach(outcome.number);
        if let Err(error) =
            check_decoded("outcome of a step", outcome.result.as_deref().unwrap_or_default())
        {
            self.abort(JobError::in_doubt(error)).await
        }
    }

    /// Takes a step's name, and gives its outcome from what is stored or else by its call.
    pub(super) async fn begin<F: Future<Output = Result<StepOutcome>>>(
        &self,
        scope: &Scope,
        (name, kind): (&str, StepKind),
        call: impl Fn() -> F,
    ) -> Result<StepOutcome, JobError> {
        match self.recall(scope, name, kind).await? {
            Known::Settled(outcome) => Ok(outcome),
            _ => self.ask(scope, call).await,
        }
    }

    /// Waits, with the step's call after each wake-up, until it has an outcome.
    pub(super) async fn settle<F: Future<Output = Result<StepOutcome>>>(
        &self,
        scope: &Scope,
        name: &str,
        mut outcome: StepOutcome,
        call: impl Fn() -> F,
    ) -> Result<StepOutcome, JobError> {
        while outcome.status == StepStatus::Pending {
            self.park(scope, name, false).await;
            outcome = self.ask(scope, &call).await?;
        }
        self.state.lock().has_stored = true;
        Ok(outcome)
    }

    /// Takes the name of a step of code, and gives what earlier runs stored, if they stored anything.
    pub(super) async fn begin_step(
        &self,
        scope: &Scope,
        name: &str,
    ) -> Result<Option<StepOutcome>, JobError> {
        let look = || self.engine.get_step(StepArgs::new(&self.claim.handle, name));
        match self.recall(scope, name, StepKind::Step).await? {
            Known::New => Ok(None),
            Known::Settled(outcome) => Ok(Some(outcome)),
            Known::Nothing => self.ask(scope, look).await.map(Some),
        }
    }

    /// Gives the outcome as it was stored, so that this run sees what later ones will.
    pub(super) async fn record_step(
        &self,
        name: &str,
        result: Bytes,
    ) -> Result<StepOutcome, JobError> {
        let args = || RecordStepArgs::new(&self.claim.handle, name).result(result.clone());
        let record = || async {
            match self.engine.record_step(args()).await {
                Err(error)
                    if error.too_large().is_some() || error.class() == ErrorClass::Validation =>
                {
                    self.refuse_step(error).await
                }
                recorded => recorded,
            }
        };
        let outcome = self.call(record).await?;
        self.come_to(&outcome).await;
        Ok(outcome)
    }

    /// Runs `step` and stores its result, unless it has an outcome. The step is given the scope of its own calls.
    pub async fn step<F: Future<Output = Result<Bytes, JobError>>>(
        &self,
        scope: &Scope,
        name: &str,
        step: impl FnOnce(Scope) -> F,
    ) -> Result<Bytes, JobError> {
        let _busy = self.busy();
        let outcome =
            match self.begin_step(scope, name).await?.filter(|it| it.status != StepStatus::Pending)
            {
                Some(stored) => stored,
                None => {
                    let inside = Scope { step: Some(name.into()), ..scope.clone() };
                    let result = traced(name, async { step(inside).await }).await;
                    self.record_step(name, result.map_err(|error| self.failed(name, error))?)
                        .await?
                }
            };
        self.result_of(name, outcome)
    }

    /// The result or the final failure of a step of code.
    pub(super) fn result_of(&self, name: &str, outcome: StepOutcome) -> Result<Bytes, JobError> {
        self.state.lock().has_stored = true;
        let StepOutcome { status, failures, error, in_doubt, result, .. } = outcome;
        if status != StepStatus::Failed {
            return Ok(result.unwrap_or_default());
        }
        let (error, times) =
            (error.unwrap_or_default(), if failures == 1 { "attempt" } else { "attempts" });
        Err(self.ended(
            name,
            format!("its step {name:?} failed after {failures} {times}: {error}"),
            in_doubt,
        ))
    }

    /// The error for something that has had its retries.
    pub(super) fn ended(&self, name: &str, message: String, in_doubt: bool) -> JobError {
        let mut error = self.failed(name, self.permanent(message));
        error.step = Some((name.into(), in_doubt));
        error
    }

    /// Remembers that an error comes from a step or a child, for the run's end to say so.
    pub(super) fn failed(&self, name: &str, mut error: JobError) -> JobError {
        let in_doubt = error.sort == ErrorSort::InDoubt || error.may_have_had_effect();
        error.step = Some((name.into(), in_doubt));
        let mut state = self.state.lock();
        let (name, message, names) = (name.into(), error.message.clone(), state.names.len());
        state.failed = Some(Failed { name, message, sort: error.sort, names });
        error
    }

    /// Counts usage once for each time that it is spent, going by where the handler is.
    pub async fn report_usage(
        &self,
        scope: &Scope,
        args: UsageArgs,
    ) -> Result<UsageOutcome, JobError> {
        let args = match &scope.step {
            Some(step) => args.scope(UsageScope::Run).step(&**step),
            None if self.state.lock().has_stored => args.scope(UsageScope::Key),
            None => args.scope(UsageScope::Attempt),
        };
        self.call(|| self.engine.report_usage(args.clone())).await
    }

    /// Sleeps durably.
    pub async fn sleep(&self, scope: &Scope, name: &str, duration: Span) -> Result<(), JobError> {
        let sleep = || self.engine.sleep(SleepArgs::new(&self.claim.handle, name, duration));
        let outcome = self.begin(scope, (name, StepKind::Sleep), sleep).await?;
        if outcome.status == StepStatus::Pending {
            self.park_for(scope, name, outcome.remaining).await;
        }
        self.state.lock().has_stored = true;
        Ok(())
    }

    /// Waits for a signal that `read` accepts, unless the wait times out. Each other one is set aside.
    pub async fn wait_for_signal<T, F: Future<Output = Result<T>>>(
        &self,
        scope: &Scope,
        args: SignalWaitArgs,
        read: impl Fn(Bytes) -> F,
    ) -> Result<Option<T>, JobError> {
        let mut args = args.races(scope.sides.clone());
        let mut outcome = self
            .begin(scope, (&args.name, StepKind::Signal), || {
                self.engine.wait_for_signal(args.clone())
            })
            .await?;
        loop {
            let StepOutcome { result, signal, .. } = self
                .settle(scope, &args.name, outcome, || self.engine.wait_for_signal(args.clone()))
                .await?;
            let _busy = self.busy();
            let read = scope.decide(OptionFuture::from(result.map(&read))).await;
            match (read.transpose(), signal) {
                (Err(error), Some(signal)) => {
                    tracing::warn!(%error, step = args.name, "a signal is set aside");
                    args.unreadable = Some(Unreadable::new(signal, error.to_string()));
                }
                (read, _) => return Ok(read?),
            }
            outcome = self.ask(scope, || self.engine.wait_for_signal(args.clone())).await?;
        }
    }

    /// Spawns a child, once, and says how it stands.
    pub async fn spawn(&self, scope: &Scope, args: &ChildArgs) -> Result<StepOutcome, JobError> {
        self.begin(scope, (&args.name, StepKind::Child), || self.engine.spawn_child(args.clone()))
            .await
    }

    /// Waits for the result of a child that stood so when it was spawned.
    pub async fn child_result(
        &self,
        scope: &Scope,
        name: &str,
        mut outcome: StepOutcome,
        was_awaited: bool,
    ) -> Result<Bytes, JobError> {
        let failure = |it: &StepOutcome| {
            it.child_state.filter(|state| state.is_terminal() && *state != State::Completed)
        };
        // The store has the child, so none is given.
        let look = || {
            self.engine.spawn_child(ChildArgs::new(&self.claim.handle, name, EnqueueArgs::new("")))
        };
        if failure(&outcome).is_some() && !was_awaited {
            // The store must know that the handler has seen this.
            outcome = self.ask(scope, look).await?;
        }
        let outcome = self.settle(scope, name, outcome, look).await?;
        let Some(state) = failure(&outcome) else { return Ok(outcome.result.unwrap_or_default()) };
        let error = outcome.error.unwrap_or_default();
        Err(self.ended(
            name,
            format!("its child {name:?} ended {state}: {error}"),
            outcome.in_doubt,
        ))
    }
}
