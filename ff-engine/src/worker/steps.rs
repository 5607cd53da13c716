//! Durable steps, sleeps, signals and children, as calls on a run.
//!
//! A wait that has no outcome yet never returns. Once nothing else is in flight, the run is suspended and
//! the handler dropped, so it cannot swallow that. A later run starts from the top, and finds what is stored.

use super::{error::JobError, run::Run};
use bytes::Bytes;
use ff_core::{HandleKind, Result, Span, contracts::*, internal::check_name};
use std::sync::{
    Arc,
    atomic::{AtomicIsize, Ordering::Relaxed},
};

/// Where in its handler a call is made.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    in_step: bool,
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
            self.abort(format!("the step name {name:?} is used twice in one run; give each step, sleep and child its own")).await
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
        Ok(self.call(|| self.engine.record_step(args())).await?.result.unwrap_or_default())
    }

    /// Runs `step` and stores its result, unless one is stored. The step is given the scope of its own calls.
    pub async fn step<F: Future<Output = Result<Bytes, JobError>>>(
        &self,
        scope: &Scope,
        name: &str,
        step: impl FnOnce(Scope) -> F,
    ) -> Result<Bytes, JobError> {
        let _busy = self.busy();
        match self.begin_step(scope, name).await?.and_then(|stored| stored.result) {
            Some(stored) => Ok(stored),
            None => {
                self.record_step(name, step(Scope { in_step: true, ..scope.clone() }).await?).await
            }
        }
    }

    /// Sleeps durably.
    pub async fn sleep(&self, scope: &Scope, name: &str, duration: Span) -> Result<(), JobError> {
        self.use_name(name).await;
        let sleep = || self.engine.sleep(SleepArgs::new(&self.claim.handle, name, duration));
        self.outcome_of(scope, name, scope.decide(self.call(sleep)).await?).await;
        Ok(())
    }

    /// Waits for a signal, and gives its payload unless the wait timed out.
    pub async fn wait_for_signal(
        &self,
        scope: &Scope,
        args: SignalWaitArgs,
    ) -> Result<Option<Bytes>, JobError> {
        self.use_name(&args.name).await;
        let wait = || self.engine.wait_for_signal(args.clone().races(scope.sides.clone()));
        Ok(self.outcome_of(scope, &args.name, scope.decide(self.call(wait)).await?).await.result)
    }

    /// Spawns a child, once, and says how it stands.
    pub async fn spawn(
        &self,
        scope: &Scope,
        name: &str,
        child: EnqueueArgs,
    ) -> Result<StepOutcome, JobError> {
        self.use_name(name).await;
        let spawn =
            || self.engine.spawn_child(ChildArgs::new(&self.claim.handle, name, child.clone()));
        scope.decide(self.call(spawn)).await
    }

    /// Gives a step's outcome, or suspends until it has one.
    pub async fn outcome_of(&self, scope: &Scope, name: &str, outcome: StepOutcome) -> StepOutcome {
        if outcome.status != StepStatus::Pending {
            return outcome;
        } else if scope.in_step {
            return self.abort(format!("{name:?} waits inside a step, which cannot be suspended; move it out of the step")).await;
        }
        self.state.lock().waits.push(name.into());
        let _waiting = Waiting(self, name);
        self.nudge();
        std::future::pending().await
    }
}
