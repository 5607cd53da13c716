//! The calls that take several rules, and that an application's transaction can carry too.

use crate::{
    commit::{Command, Commits, Rule},
    runtime::Runtime,
};
use ff_core::{
    Result, SagaId,
    contracts::{FlowArgs, FlowOutcome, SagaArgs, SagaOutcome},
};
use ff_rules::{
    input::settings,
    txn::Size,
    workflows::{flows, sagas},
};
use std::sync::Arc;

/// Where the calls that an application's transaction can carry run their rules.
pub(crate) trait Runner {
    fn run<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
        size: Size,
    ) -> impl Future<Output = Result<T>>;
}

impl Runner for &Commits {
    async fn run<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
        size: Size,
    ) -> Result<T> {
        let (command, reply) = Command::new(rule, args);
        self.send(command.sized(size.writes, size.bytes), reply).await
    }
}

/// The limit on sizes, for a check outside a rule. Only a large value costs a call.
pub(crate) async fn max_payload(runner: &mut impl Runner, largest: usize) -> Result<usize> {
    if largest <= settings::LEAST_PAYLOAD {
        return Ok(settings::LEAST_PAYLOAD);
    }
    runner.run(settings::max_payload, largest, Size::SMALL).await
}

/// Plans a flow, and writes as much of it as must come before its header.
pub(super) async fn stage_flow(
    runtime: &Arc<Runtime>,
    runner: &mut impl Runner,
    args: FlowArgs,
) -> Result<Arc<flows::Plan>> {
    let largest = args.members.iter().map(|member| member.payload.len()).max().unwrap_or(0);
    let max_payload = max_payload(runner, largest).await?;
    let ids = runtime.ids().await?;
    let plan = Arc::new(flows::Plan::new(args, ids, max_payload, runtime.now())?);
    for part in 0..plan.stages() {
        if !runner.run(flows::stage, (plan.clone(), part), Size::WHOLE_COMMIT).await? {
            break;
        }
    }
    Ok(plan)
}

pub(super) async fn submit_flow(
    runtime: &Arc<Runtime>,
    runner: &mut impl Runner,
    args: FlowArgs,
) -> Result<FlowOutcome> {
    let plan = stage_flow(runtime, runner, args).await?;
    let mut outcome = runner.run(flows::publish, plan.clone(), plan.size()).await?;
    while !outcome.created {
        let members = runner
            .run(flows::members_after, (outcome.id, outcome.members.len()), Size::SMALL)
            .await?;
        if members.is_empty() {
            break;
        }
        outcome.members.extend(members);
    }
    Ok(outcome)
}

pub(super) async fn submit_saga(
    runtime: &Arc<Runtime>,
    runner: &mut impl Runner,
    args: SagaArgs,
) -> Result<SagaOutcome> {
    let size = size_of(&args);
    let id = SagaId::from_bytes(runtime.ids().await?());
    runner.run(sagas::submit_saga, (id, args), size).await
}

pub(super) fn size_of(saga: &SagaArgs) -> Size {
    Size { writes: saga.steps.len(), bytes: saga.steps.iter().map(|step| step.payload.len()).sum() }
}
