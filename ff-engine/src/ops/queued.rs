//! The calls that only join the queue. They need no task of their own, so any thread can make them.

use crate::commit::{Command, Commits, Reply, Rule};
use ff_core::{ExecutionId, Handle, Result, backend::Wake, contracts::*};
use ff_rules::{
    jobs::{enqueue, lease},
    workflows::{starters, steps},
};

/// The execution whose commands must run in order, and the weight of a working instance's lease on it.
#[derive(Clone, Copy)]
pub(super) struct Subject(pub(super) ExecutionId, pub(super) Option<usize>);

pub(super) fn under(handle: &Handle) -> Subject {
    Subject(handle.execution(), handle.weight())
}

/// Runs a rule about one execution, after that execution's earlier commands.
pub(super) async fn on<A: Send + 'static, T: Send + 'static>(
    commits: &Commits,
    Subject(id, weight): Subject,
    bytes: usize,
    rule: Rule<A, T>,
    args: A,
) -> Result<T> {
    let (command, reply) = Command::new(rule, args);
    let command = command.about(Some(id)).sized(weight.unwrap_or(1), bytes);
    if weight.is_none() {
        return commits.send(command, reply).await;
    }
    // A worker's commands are bounded by its slots, so they skip the callers' limit. They wait for no chore.
    commits.submit(vec![command.detached()]);
    reply.answer().await
}

fn enqueuing(
    id: [u8; 16],
    args: EnqueueArgs,
    turn_takers: Wake,
) -> (Command, Reply<EnqueueOutcome>) {
    let (bytes, order) = (args.payload.len(), enqueue::order(&args, turn_takers));
    let (command, reply) = Command::new(enqueue::enqueue, (ExecutionId::from_bytes(id), args));
    (command.about(order).sized(1, bytes), reply)
}

pub(crate) async fn enqueue_one(commits: &Commits, args: EnqueueArgs) -> Result<EnqueueOutcome> {
    let (command, reply) = enqueuing(commits.runtime.ids().await?(), args, Wake::NONE);
    commits.send(command, reply).await
}

pub(super) async fn enqueue_all(
    commits: &Commits,
    items: Vec<EnqueueArgs>,
) -> Vec<Result<EnqueueOutcome>> {
    let turn_takers = commits.cache().lock().turn_takers();
    match commits.runtime.ids().await {
        Ok(id) => {
            commits.commands(items.into_iter().map(|args| enqueuing(id(), args, turn_takers))).await
        }
        Err(error) => vec![Err(error); items.len()],
    }
}

pub(crate) fn complete(
    commits: &Commits,
    args: CompleteArgs,
) -> impl Future<Output = Result<RunOutcome>> {
    on(commits, under(&args.handle), args.result.len(), lease::complete, args)
}

pub(crate) fn record_step(
    commits: &Commits,
    args: RecordStepArgs,
) -> impl Future<Output = Result<StepOutcome>> {
    on(commits, under(&args.handle), args.result.len(), steps::record_step, args)
}

pub(super) async fn complete_all(
    commits: &Commits,
    items: Vec<CompleteArgs>,
) -> Vec<Result<RunOutcome>> {
    let completion = |args: CompleteArgs| {
        let (subject, bytes) = (args.handle.execution(), args.result.len());
        let (command, reply) = Command::new(lease::complete, args);
        (command.about(Some(subject)).sized(1, bytes), reply)
    };
    commits.commands(items.into_iter().map(completion)).await
}

pub(super) async fn signal_or_start(
    commits: &Commits,
    args: SignalOrStartArgs,
) -> Result<SignalOrStartOutcome> {
    let (id, bytes) = (commits.runtime.ids().await?(), args.payload.len() + args.job.payload.len());
    let (command, reply) =
        Command::new(starters::signal_or_start, (ExecutionId::from_bytes(id), args));
    commits.send(command.sized(2, bytes), reply).await
}
