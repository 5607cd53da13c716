//! What a workflow does beside steps and waits: version markers, undos, flows and sagas as children, a published
//! state, and starting over.

use super::{
    error::JobError,
    run::Run,
    scope::Scope,
    state::{Loss, Patch, Stop},
};
use bytes::Bytes;
use ff_core::{Result, contracts::*};

impl Run {
    async fn refuse_in_step(&self, scope: &Scope, what: &str) {
        if scope.step.is_some() {
            let error = format!(
                "{what} is inside a step, whose code does not run at a resume; move it out of the step"
            );
            self.abort(self.permanent(error)).await
        }
    }

    /// Whether newer code applies here, which it does unless an earlier run has gone past this place.
    pub async fn patched(&self, scope: &Scope, name: &str) -> Result<bool, JobError> {
        self.refuse_in_step(scope, &format!("the version marker {name:?}")).await;
        let (Patch { turns: turn, mut since, mut number }, reached) = {
            let mut state = self.state.lock();
            let patch = state.patches.entry(name.into()).or_default();
            let before = *patch;
            patch.turns = patch.turns.saturating_add(1);
            (before, state.reached)
        };
        if since.is_none() && reached >= number {
            let args = PatchArgs::new(&self.claim.handle, name, turn, reached);
            PatchOutcome { since, number, .. } =
                scope.decide(self.call(|| self.engine.check_patch(args.clone()))).await?;
            let mut state = self.state.lock();
            let patch = state.patches.entry(name.into()).or_default();
            (patch.since, patch.number) = (since, number);
        }
        let applies = since.is_some_and(|since| since <= turn);
        if applies {
            self.reach(number);
        }
        Ok(applies)
    }

    /// Registers an undo, once.
    pub async fn undo(&self, scope: &Scope, args: StepJobArgs) -> Result<(), JobError> {
        let register = || self.engine.register_undo(args.clone());
        self.begin(scope, (&args.name, StepKind::Undo), register).await.map(drop)
    }

    /// Enqueues a job, once, and gives its id as JSON.
    pub async fn enqueue(&self, scope: &Scope, args: StepJobArgs) -> Result<Bytes, JobError> {
        let enqueue = || self.engine.enqueue_once(args.clone());
        self.result_of(
            &args.name,
            self.begin(scope, (&args.name, StepKind::Enqueue), enqueue).await?,
        )
    }

    /// Sends a signal, once, and gives what became of it as JSON.
    pub async fn signal(&self, scope: &Scope, args: StepSignalArgs) -> Result<Bytes, JobError> {
        let send = || self.engine.signal_once(args.clone());
        self.result_of(&args.name, self.begin(scope, (&args.name, StepKind::Send), send).await?)
    }

    /// Submits a flow as a child, once, and waits for it to complete.
    pub async fn flow(&self, scope: &Scope, args: ChildFlowArgs) -> Result<StepOutcome, JobError> {
        self.group(scope, (&args.name, StepKind::Flow), || self.engine.spawn_flow(args.clone()))
            .await
    }

    /// The same for a saga.
    pub async fn saga(&self, scope: &Scope, args: ChildSagaArgs) -> Result<StepOutcome, JobError> {
        self.group(scope, (&args.name, StepKind::Saga), || self.engine.spawn_saga(args.clone()))
            .await
    }

    async fn group<F: Future<Output = Result<StepOutcome>>>(
        &self,
        scope: &Scope,
        (name, kind): (&str, StepKind),
        call: impl Fn() -> F,
    ) -> Result<StepOutcome, JobError> {
        let begun = self.begin(scope, (name, kind), &call).await?;
        let outcome = self.settle(scope, name, begun, &call).await?;
        match &outcome.error {
            Some(error) => {
                Err(self.ended(name, format!("its {kind} {name:?} {error}"), outcome.in_doubt))
            }
            None => Ok(outcome),
        }
    }

    /// Publishes a state, unless an earlier run has gone on from here and so has published this or a later one.
    pub async fn publish(&self, state: Bytes) -> Result<(), JobError> {
        if !self.is_behind().await? {
            let args = PublishArgs::new(&self.claim.handle).payload(state);
            self.call(|| self.engine.publish_state(args.clone())).await?;
        }
        Ok(())
    }

    /// Ends this run, and has the execution start from the top with a new payload. It returns only a refusal.
    pub async fn start_over<T>(&self, scope: &Scope, payload: Bytes) -> Result<T, JobError> {
        self.refuse_in_step(scope, "starting over").await;
        let args = StartOverArgs::new(&self.claim.handle).payload(payload);
        self.call(|| self.engine.start_over(args.clone())).await?;
        self.stop(Stop::Lost(Loss::StartedOver));
        std::future::pending().await
    }
}
