//! An execution as callers see it.

use super::why;
use crate::{
    format::{Execution, Flow, REPEATS, UNDONE, Undos, keys},
    jobs::holders,
    lifecycle::timers,
    txn::{Step, Txn},
    workflows::{published, signals},
};
use ff_core::{
    EngineError, ExecutionId, FlowId, HandleKind, State, contracts::*, internal::check_name, make,
};

pub(crate) fn summary(execution: &Execution) -> ExecutionSummary {
    make!(ExecutionSummary {
        id: execution.id,
        kind: execution.kind.clone(),
        lane: execution.lane.clone(),
        state: execution.state,
        priority: execution.priority,
        attempt: execution.attempt,
        epoch: execution.epoch,
        tags: execution.policy().tags.clone(),
        worker: execution.worker.clone(),
        lease_until: execution.live_lease().map(|lease| lease.until),
        created_at: execution.created_at,
        due_at: execution.due_at,
        updated_at: execution.updated_at,
        error: execution.error(),
        flow: execution.flow(),
        saga: execution.saga(),
        parent: execution.parent(),
        name: execution.body.link.as_ref().map(|link| link.name.clone()),
    })
}

fn vector(execution: &Execution, waits_for: Option<WaitReason>) -> StateVector {
    let state = execution.state;
    let lifecycle = match state {
        State::Running => Lifecycle::Active,
        State::Suspended | State::NeedsRepair => Lifecycle::Suspended,
        _ if state.is_terminal() => Lifecycle::Terminal,
        _ => Lifecycle::Waiting,
    };
    let ownership = match state {
        State::Running => Ownership::Leased,
        State::Reclaimable if execution.extra().grant.is_some() => Ownership::Granted,
        State::Reclaimable => Ownership::LeaseLost,
        _ => Ownership::Unowned,
    };
    let eligibility = match waits_for {
        None => Eligibility::NotApplicable,
        Some(WaitReason::Turn | WaitReason::Worker) => Eligibility::Eligible,
        Some(WaitReason::Time) => Eligibility::NotDue,
        Some(_) => Eligibility::Held,
    };
    let attempt = match (state, execution.body.next_run) {
        (State::Completed, _) => AttemptState::Succeeded,
        _ if !execution.body.started => AttemptState::None,
        (State::Running, _) => AttemptState::Running,
        (State::NeedsRepair, _) | (_, Some(HandleKind::Reclaimed)) => AttemptState::Interrupted,
        (State::Cancelled, _) if execution.extra().cut_short => AttemptState::Interrupted,
        (_, Some(_)) if !state.is_terminal() => AttemptState::Paused,
        _ => AttemptState::Failed,
    };
    make!(StateVector { lifecycle, ownership, eligibility, attempt })
}

/// Reads one execution.
pub fn get_execution(
    tx: &mut Txn,
    ExecutionArgs { id, .. }: &ExecutionArgs,
) -> Step<ExecutionView> {
    let (execution, payload, result) = timers::with_blobs(tx, *id)?;
    let (waits_for, why) = why::explain(tx, &execution)?.unzip();
    let (extra, policy) = (execution.extra(), execution.policy());
    Ok(make!(ExecutionView {
        summary: summary(&execution),
        vector: vector(&execution, waits_for),
        waits_for,
        why,
        reason: extra.reason.map(|reason| reason.get()),
        failures: execution.body.failures,
        reclaims: execution.body.reclaims,
        replays: execution.body.replays,
        effect: policy.effect,
        receipt: extra.receipt.clone(),
        progress: extra
            .progress
            .clone()
            .map(|(percent, message)| make!(Progress { percent, message })),
        set_aside: signals::unread(tx, &execution)?,
        restarts: execution.restarts(),
        repeats: execution.get(REPEATS).unwrap_or(0),
        undoing: (execution.undoing().or(execution.get(UNDONE).map(|()| Undos::default())))
            .map(|Undos { left, current, failed }| make!(Undoing { left, current, failed })),
        published: published::read(tx, &execution)?,
        options: policy.options().lane(&execution.lane).priority(execution.priority),
        payload,
        result,
    }))
}

/// Reads the execution that has a key.
pub fn find_execution(tx: &mut Txn, args: &FindArgs) -> Step<ExecutionView> {
    let id = holder_of(tx, args)?;
    get_execution(tx, &ExecutionArgs::new(id))
}

/// The id of that execution.
pub fn holder_of(tx: &mut Txn, FindArgs { kind, key, .. }: &FindArgs) -> Step<ExecutionId> {
    kind.check()?;
    check_name("key", key)?;
    let missing =
        || EngineError::not_found(format!("no execution of kind {kind:?} has the key {key:?}"));
    Ok(holders::find(tx, kind, key)?.ok_or_else(missing)?)
}

/// An execution's state as of now.
pub fn state_of(tx: &mut Txn, id: &ExecutionId) -> Step<State> {
    Ok(timers::current(tx, *id)?.state)
}

/// Whose tags a value goes by.
#[derive(Debug, Clone)]
pub enum Tagged {
    /// An execution's.
    Execution(ExecutionId),
    /// Those that a flow gives its members.
    Flow(FlowId),
    /// Those of the execution that a token names.
    Waitpoint(WaitpointToken),
}

/// Reads them.
pub fn tags_of(tx: &mut Txn, tagged: &Tagged) -> Step<Tags> {
    let id = match tagged {
        Tagged::Execution(id) => *id,
        Tagged::Waitpoint(token) => signals::target_of(tx, token)?,
        Tagged::Flow(id) => {
            let missing = || EngineError::not_found(format!("there is no flow {id}"));
            return Ok(tx.peek::<Flow>(&keys::flow(*id))?.ok_or_else(missing)?.defaults.tags);
        }
    };
    Ok(tx.peek_execution(id)?.required(id)?.as_stored().policy().tags.clone())
}
