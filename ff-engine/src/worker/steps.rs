//! Durable steps, sleeps, signals and children, as calls on a run.
//!
//! A wait that has no outcome yet never returns. Once nothing else is in flight, the run is suspended and
//! the handler dropped, so it cannot swallow that. A later run starts from the top, and finds what is stored.

use super::{
    error::JobError,
    run::{Failed, Run},
};
use bytes::Bytes;
use ff_core::{HandleKind, Result, Span, State, contracts::*, internal::check_name};
use std::sync::{
    Arc,
    atomic::{AtomicIsize, Ordering::Relaxed},
};

/// Where in its handler a call is made.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// The step whose own code makes it.
    step: Option<Arc<str>>,
    /// The sides of races, from the outermost in.
    pub(super) sides: Vec<RaceSide>,
    /// Within a race: how many deciding calls are in flight.
    pub(super) deciding: Option<Arc<AtomicIsize>>,
}

impl Scope {
    /// Makes a call that begins a wait, looks a step up, or ends an inner race. A signal may have been
    /// consumed by then, so the other side of a race stands still until the answer is here.
    pub(super) async fn decide<T>(&self, call: impl Future<Output = T>) -> T {
        struct InFlight<'a>(&'a AtomicIsize);

        impl Drop for InFlight<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Relaxed);
            }
        }

        let _in_flight = self.deciding.as_deref().map(|count| {
            count.fetch_add(1, Relaxed);
            InFlight(count)
        });
        call.await
    }
}

/// Counts a step among those that the handler waits on.
struct Waiting<'a>(&'a Run, &'a str);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.state.lock().waits.retain(|name| name != self.1);
    }
}

impl Run {
    async fn use_name(&self, name: &str) {
        if !self.state.lock().names.insert(name.into()) {
            let error = format!(
                "the step name {name:?} is used twice in one run; give each step, sleep and child its own"
            );
            self.abort(self.permanent(error)).await
        }
    }

    /// Takes a step's name for this run, and gives what earlier runs stored, if there were any.
    pub(super) async fn begin_step(
        &self,
        scope: &Scope,
        name: &str,
    ) -> Result<Option<StepOutcome>, JobError> {
        self.use_name(name).await;
        let is_first = self.claim.attempt == 1 && self.claim.handle.kind() == HandleKind::Fresh;
        // A name that the store would refuse goes there, so that it is refused before the step's code has run.
        if is_first && check_name("step name", name).is_ok() {
            return Ok(None);
        }
        let look = || self.engine.get_step(StepArgs::new(&self.claim.handle, name));
        scope.decide(self.call(look)).await.map(Some)
    }

    /// Gives the result as it was stored, so that this run sees what later ones will.
    pub(super) async fn record_step(&self, name: &str, result: Bytes) -> Result<Bytes, JobError> {
        let args = || RecordStepArgs::new(&self.claim.handle, name).result(result.clone());
        let record = || async {
            match self.engine.record_step(args()).await {
                Err(error) if error.too_large().is_some() => self.refuse_step(error).await,
                recorded => recorded,
            }
        };
        Ok(self.call(record).await?.result.unwrap_or_default())
    }

    /// Runs `step` and stores its result, unless one is stored. The step is given the scope of its own calls.
    pub async fn step<F: Future<Output = Result<Bytes, JobError>>>(
        &self,
        scope: &Scope,
        name: &str,
        step: impl FnOnce(Scope) -> F,
    ) -> Result<Bytes, JobError> {
        let _busy = self.busy();
        let stored = match self.begin_step(scope, name).await?.and_then(|stored| stored.result) {
            Some(stored) => stored,
            None => {
                let result = step(Scope { step: Some(name.into()), ..scope.clone() }).await;
                self.record_step(name, result.map_err(|error| self.failed(name, error))?).await?
            }
        };
        self.state.lock().has_stored = true;
        Ok(stored)
    }

    /// Remembers that an error comes from a step or a child, for the run's end to say so.
    fn failed(&self, name: &str, error: JobError) -> JobError {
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
        self.use_name(name).await;
        let sleep = || self.engine.sleep(SleepArgs::new(&self.claim.handle, name, duration));
        self.outcome_of(scope, name, scope.decide(self.call(sleep)).await?).await;
        Ok(())
    }

    /// Waits for a signal that `read` accepts, unless the wait times out. Each other one is set aside.
    pub async fn wait_for_signal<T>(
        &self,
        scope: &Scope,
        args: SignalWaitArgs,
        read: impl Fn(&[u8]) -> ff_core::Result<T>,
    ) -> Result<Option<T>, JobError> {
        self.use_name(&args.name).await;
        let mut args = args.races(scope.sides.clone());
        loop {
            let outcome =
                scope.decide(self.call(|| self.engine.wait_for_signal(args.clone()))).await?;
            let StepOutcome { result, signal, .. } =
                self.outcome_of(scope, &args.name, outcome).await;
            match (result.map(|payload| read(&payload)).transpose(), signal) {
                (Err(error), Some(signal)) => {
                    tracing::warn!(%error, step = args.name, "a signal is set aside");
                    args.unreadable = Some(Unreadable::new(signal, error.to_string()));
                }
                (read, _) => return Ok(read?),
            }
        }
    }

    /// Spawns a child, once, and says how it stands.
    pub async fn spawn(&self, scope: &Scope, args: &ChildArgs) -> Result<StepOutcome, JobError> {
        self.use_name(&args.name).await;
        scope.decide(self.call(|| self.engine.spawn_child(args.clone()))).await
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
        if failure(&outcome).is_some() && !was_awaited {
            // The store must know that the handler has seen this. It has the child, so none is given.
            let args = ChildArgs::new(&self.claim.handle, name, EnqueueArgs::new(""));
            outcome = scope.decide(self.call(|| self.engine.spawn_child(args.clone()))).await?;
        }
        let outcome = self.outcome_of(scope, name, outcome).await;
        let Some(state) = failure(&outcome) else { return Ok(outcome.result.unwrap_or_default()) };
        let error = outcome.error.unwrap_or_default();
        Err(self.failed(
            name,
            self.permanent(format_args!("its child {name:?} ended {state}: {error}")),
        ))
    }

    /// Gives a step's outcome, or suspends until it has one.
    async fn outcome_of(&self, scope: &Scope, name: &str, outcome: StepOutcome) -> StepOutcome {
        if outcome.status != StepStatus::Pending {
            self.state.lock().has_stored = true;
            return outcome;
        } else if scope.step.is_some() {
            let error = format!(
                "{name:?} waits inside a step, which cannot be suspended; move it out of the step"
            );
            return self.abort(self.permanent(error)).await;
        }
        self.state.lock().waits.push(name.into());
        let _waiting = Waiting(self, name);
        self.nudge();
        std::future::pending().await
    }
}
