//! What people must do for a workload to end. Limits stay, so that a leaked permit shows.

use super::{BUDGET, CAPABILITY, Dice, LANES, NAMES, SIGNALS, WORKERS};
use ff_core::{Operations, Result, State, contracts::*};

/// Resumes the lanes, and removes the schedules and the budget that has a hard limit.
pub async fn open_up(engine: &dyn Operations) -> Result<()> {
    for lane in LANES {
        engine.resume_lane(LaneArgs::new(lane)).await?;
    }
    for name in NAMES {
        engine.delete_schedule(NameArgs::new(name)).await?;
    }
    engine.delete_budget(NameArgs::new(BUDGET)).await.map(drop)
}

/// Gives each grant, signal, resumption and replay of an undo that something waits for, and perhaps its `repairs`. Says whether
/// all had ended.
///
/// It finds them by listings, which apply no timer, so it does none of the engine's own work.
pub async fn unstick(engine: &dyn Operations, dice: &mut Dice, repairs: bool) -> Result<bool> {
    let mut ended = true;
    let mut args = ListArgs::new().limit(1000);
    loop {
        let page = engine.list_executions(args.clone()).await?;
        for execution in page.items.iter().filter(|execution| !execution.state.is_terminal()) {
            ended = false;
            if repairs || execution.state != State::NeedsRepair {
                // It may have moved on, or even be gone, since it was listed.
                _ = help(engine, execution, dice).await;
            }
        }
        let is_bad =
            |it: &&ExecutionSummary| it.state.is_terminal() && it.state != State::Completed;
        for execution in page.items.iter().filter(is_bad) {
            let view = engine.get_execution(ExecutionArgs::new(execution.id)).await;
            let Some(undoing) = view.ok().and_then(|view| view.undoing).filter(|it| it.left > 0)
            else {
                continue;
            };
            ended = false;
            if let Some(undo) = undoing.current.filter(|_| undoing.failed) {
                _ = engine.replay_execution(ReplayArgs::new(undo)).await;
            }
        }
        args.cursor = page.next;
        if args.cursor.is_none() {
            break;
        }
    }
    for saga in engine.list_sagas(PageArgs::new().limit(1000)).await?.items {
        ended &= saga.ended_at.is_some();
        if saga.state == SagaState::CompensationFailed {
            _ = engine.resume_saga(SagaActArgs::new(saga.id)).await;
        }
    }
    let flows = engine.list_flows(PageArgs::new().limit(1000)).await?.items;
    Ok(ended && flows.iter().all(|flow| flow.ended == flow.total))
}

async fn help(
    engine: &dyn Operations,
    execution: &ExecutionSummary,
    dice: &mut Dice,
) -> Result<()> {
    let ExecutionSummary { id, state, .. } = *execution;
    match state {
        State::NeedsRepair => {
            let repair = RepairArgs::new(id, Resolution::Completed).result(dice.number());
            let _ = engine.repair_execution(repair).await?;
        }
        State::Suspended => {
            let steps = engine.list_steps(ListStepsArgs::new(id)).await?.items;
            let is_endless = |step: &StepView| {
                (step.kind, step.status, step.until)
                    == (StepKind::Signal, StepStatus::Pending, None)
            };
            for name in SIGNALS.into_iter().filter(|_| steps.iter().any(is_endless)) {
                let _ = engine.signal(SignalArgs::new(id, name).payload(dice.number())).await?;
            }
        }
        State::Reclaimable => {
            let view = engine.get_execution(ExecutionArgs::new(id)).await?;
            if view.options.reclaim != Some(ReclaimMode::Grant) {
                return Ok(());
            }
            let args = GrantArgs::new(id, WORKERS[0]).capabilities([CAPABILITY]);
            if let GrantOutcome::Granted { grant, .. } = engine.issue_reclaim_grant(args).await?
                && let ReclaimOutcome::Claimed(claim) =
                    engine.reclaim_execution(ReclaimArgs::new(grant, WORKERS[0])).await?
            {
                engine.complete(CompleteArgs::new(claim.handle).result(dice.number())).await?;
            }
        }
        _ => {}
    }
    Ok(())
}
