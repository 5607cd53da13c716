//! A handler's calls that need an id from the engine, several rules, or a wait.

use super::{
    queued::{Subject, on, under},
    submits::{self, Runner},
};
use crate::commit::Commits;
use ff_core::{ExecutionId, Result, SagaId, Span, contracts::*};
use ff_rules::{
    format::topics,
    workflows::{
        children,
        groups::{self, Looked},
        once, undos,
        waits::{self, Look},
    },
};
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

const LONGEST_WAIT: Span = Span::from_secs(10);
/// The most time between two looks while events keep coming.
const PACE: Duration = Duration::from_millis(50);

pub(super) async fn spawn_child(commits: &Commits, args: ChildArgs) -> Result<StepOutcome> {
    let id = ExecutionId::from_bytes(commits.runtime.ids().await?());
    on(commits, under(&args.handle), args.child.payload.len(), children::spawn_child, (id, args))
        .await
}

pub(super) async fn enqueue_once(commits: &Commits, args: StepJobArgs) -> Result<StepOutcome> {
    let id = ExecutionId::from_bytes(commits.runtime.ids().await?());
    on(commits, under(&args.handle), args.job.payload.len(), once::enqueue_once, (id, args)).await
}

pub(super) async fn signal_once(commits: &Commits, args: StepSignalArgs) -> Result<StepOutcome> {
    on(commits, under(&args.handle), args.signal.payload.len(), once::signal_once, args).await
}

pub(super) async fn register_undo(commits: &Commits, args: StepJobArgs) -> Result<StepOutcome> {
    on(commits, under(&args.handle), args.job.payload.len(), undos::register_undo, args).await
}

pub(super) async fn spawn_saga(commits: &Commits, args: ChildSagaArgs) -> Result<StepOutcome> {
    let (id, size) =
        (SagaId::from_bytes(commits.runtime.ids().await?()), submits::size_of(&args.saga));
    let subject = Subject(args.handle.execution(), args.handle.weight().map(|_| size.writes));
    on(commits, subject, size.bytes, groups::spawn_saga, (id, args)).await
}

pub(super) async fn spawn_flow(mut commits: &Commits, args: ChildFlowArgs) -> Result<StepOutcome> {
    let (args, runtime) = (Arc::new(args), &commits.runtime);
    let (tags, defaults) =
        match on(commits, under(&args.handle), 0, groups::look_for_flow, args.clone()).await? {
            Looked::Stored(outcome) => return Ok(outcome),
            Looked::New(tags, defaults) => (tags, *defaults),
        };
    let ChildFlowArgs { handle, name, mut flow, .. } = Arc::unwrap_or_clone(args);
    (flow.tags, flow.defaults) = (tags, defaults);
    let plan = submits::stage_flow(runtime, &mut commits, flow).await?;
    let size = plan.size();
    commits.run(groups::publish_flow, (StepArgs::new(handle, name), plan), size).await
}

pub(super) async fn await_steps(commits: &Commits, args: AwaitStepsArgs) -> Result<AwaitedSteps> {
    let (began, listener) = (Instant::now(), commits.runtime.listen(topics::FEED));
    let deadline = began + args.wait.min(LONGEST_WAIT).as_duration();
    loop {
        let (looked, heard, mut args) = (Instant::now(), listener.hints(), args.clone());
        args.wait = deadline.saturating_duration_since(looked).into();
        let (next, by_event) = match on(commits, under(&args.handle), 0, waits::look, args).await? {
            Look::Final(outcome) => return Ok(outcome),
            Look::Again(next, by_event) => {
                (deadline.min(Instant::now() + next.as_duration()), by_event)
            }
        };
        if !by_event {
            tokio::time::sleep_until(next).await;
        } else if listener.wait(heard, next).await && (looked - began) > PACE / 5 {
            tokio::time::sleep_until(next.min(looked + PACE.min((looked - began) / 4))).await;
        }
    }
}
