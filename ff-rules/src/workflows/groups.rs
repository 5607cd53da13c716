//! Flows and sagas as children. The parent's step stores how one ended, so that every resume goes the same way.

use super::{children, flows, sagas, steps};
use crate::{
    format::{
        CANCELLED, Execution, FamilyNote, Flow, GUARDIAN, Guardian, Kept, Parked, Reach, Root,
        Saga, StepFailure, StepRecord, Tail, Template, WITH_GUARDIAN, Ward, keys,
    },
    lifecycle::{Cause, keeping, owners, timers, transition},
    txn::{Step, Txn},
};
use ff_core::{EngineError, ExecutionId, Result, SagaId, contracts::*};
use std::sync::Arc;

/// What a handler finds under a step's name.
pub enum Looked {
    /// How its flow or saga stands.
    Stored(StepOutcome),
    /// There is none yet. These are its tags and defaults, with what it inherits.
    New(Tags, Box<Options>),
}

/// The step of a flow, or what to submit that with.
pub fn look_for_flow(tx: &mut Txn, args: &Arc<ChildFlowArgs>) -> Step<Looked> {
    let ChildFlowArgs { handle, name, flow, .. } = &**args;
    let (parent, stored) = steps::open(tx, handle, name, StepKind::Flow)?;
    if let Some(step) = stored {
        return look_again(tx, parent, step).map(Looked::Stored);
    }
    let own = flow.members.iter().map(|member| &member.options);
    let (tags, defaults) = inherit(&parent, &flow.key, &flow.tags, &flow.defaults, own)?;
    Ok(Looked::New(tags, defaults.into()))
}

/// Makes a flow appear as a child, unless its step has one by now. A draft is then left to lapse.
pub fn publish_flow(
    tx: &mut Txn,
    (args, plan): &(StepArgs, Arc<flows::Plan>),
) -> Step<StepOutcome> {
    let (mut parent, stored) = steps::open(tx, &args.handle, &args.name, StepKind::Flow)?;
    if let Some(step) = stored {
        return look_again(tx, parent, step);
    }
    let members = flows::publish(tx, plan)?.members;
    let (key, group) = (keys::flow(plan.id()), Root::Flow(plan.id()));
    let step = StepRecord::begin(tx, &mut parent, &args.name, StepKind::Flow);
    let mut flow: Flow = tx.expect(&key)?;
    let outcome = adopt(tx, parent, step, group, &mut flow.tail)?;
    flow.save(tx);
    // Those of a large flow are made later, and find their guardian then.
    leave_ordered_keys(tx, members.into_values().filter(|_| plan.stages() == 0))?;
    Ok(outcome)
}

/// Submits a saga as a child under an id that the engine made for this call, or says how it stands.
pub fn spawn_saga(tx: &mut Txn, (id, args): &(SagaId, ChildSagaArgs)) -> Step<StepOutcome> {
    let ChildSagaArgs { handle, name, saga, .. } = args;
    let (mut parent, stored) = steps::open(tx, handle, name, StepKind::Saga)?;
    let step = match stored {
        Some(step) if !is_to_run_anew(tx, &step)? => return look_again(tx, parent, step),
        Some(step) => step,
        None => StepRecord::begin(tx, &mut parent, name, StepKind::Saga),
    };
    let (own, mut whole) = (saga.steps.iter().map(|step| &step.options), saga.clone());
    (whole.tags, whole.defaults) = inherit(&parent, &saga.key, &saga.tags, &saga.defaults, own)?;
    let members = sagas::submit_saga(tx, &(*id, whole))?.members;
    let mut saga: Saga = tx.expect(&keys::saga(*id))?;
    let outcome = adopt(tx, parent, step, Root::Saga(*id), &mut saga.tail)?;
    saga.save(tx);
    leave_ordered_keys(tx, members.into_values())?;
    Ok(outcome)
}

/// Puts those that were made before their guardian was stored in line again, which takes them off its ordered key.
fn leave_ordered_keys(tx: &mut Txn, members: impl Iterator<Item = ExecutionId>) -> Step {
    let left = tx.each(members, |tx, id| {
        let mut member = timers::current(tx, id)?;
        if member.extra().parked == Some(Parked::OrderedKey)
            && owners::has_guardians_key(tx, &member)?
        {
            let cause = Cause::at(tx.now);
            transition::throttle(
                tx,
                &mut member,
                Transition::Throttled,
                Parked::OrderedKey,
                cause,
            )?;
            transition::save(tx, member)?;
        }
        Ok(())
    });
    left.map(drop)
}

fn inherit<'a>(
    parent: &Execution,
    key: &Option<String>,
    tags: &Tags,
    defaults: &'a Options,
    own: impl Iterator<Item = &'a Options>,
) -> Result<(Tags, Options)> {
    if key.is_some() {
        return Err(EngineError::validation(
            "a flow or saga that is a child takes no key; remove it",
        ));
    }
    let mut all =
        defaults.clone().or(&Template { tags: tags.clone(), ..Template::default() }.into());
    all = children::inherit(parent, &all)?;
    // Its members have no share in the turn, and so would wait for a parent that waits for them.
    if let Some(turn) = parent.policy().limit_key.as_ref().filter(|_| parent.extra().owns_key) {
        if own.chain([defaults]).any(|options| options.limit_key.as_ref() == Some(turn)) {
            return Err(EngineError::validation(format!(
                "a flow or saga cannot have the ordered key {turn:?} of its parent, which has the turn; remove it"
            )));
        }
        all.limit_key.clone_from(&defaults.limit_key);
    }
    Ok((all.tags.clone(), all))
}

fn adopt(
    tx: &mut Txn,
    mut parent: Execution,
    mut step: StepRecord,
    group: Root,
    header: &mut Tail,
) -> Step<StepOutcome> {
    let undoing = owners::is_undoing(tx, &parent)?;
    let guardian =
        Guardian { parent: parent.id, root: parent.root(), step: step.head.name.clone(), undoing };
    tx.put(guardian.hold(group), &());
    header.set(GUARDIAN, Some(guardian));
    let ward = Ward { group, replays: parent.body.replays, generation: parent.extra().generation };
    tx.put(keys::of(parent.id.as_bytes(), keys::GROUP, &[group.owner()]), &ward);
    parent.extra_mut().has_children = true;
    step.tail.set(StepRecord::GROUP, Some(group));
    step.tail.set(StepRecord::REOPENED, None);
    step.save(tx, parent)?;
    Ok(step.outcome(tx.now))
}

/// Whether a replayed parent is to get a new saga, since all is undone of one that ended it or was cancelled with it.
fn is_to_run_anew(tx: &mut Txn, step: &StepRecord) -> Step<bool> {
    let group =
        step.tail.get(StepRecord::GROUP).filter(|_| step.head.status == StepStatus::Pending);
    let Some(Root::Saga(id)) = group else { return Ok(false) };
    Ok(tx.get::<Saga>(&keys::saga(id))?.is_some_and(|Saga { summary, tail, .. }| {
        summary.state == SagaState::Compensated
            && (step.tail.get(StepRecord::REOPENED).is_some() || tail.has(WITH_GUARDIAN))
    }))
}

/// How a flow or a saga has ended.
struct Ending {
    state: EndState,
    reason: Option<String>,
    /// Whether its parent's cancel is what ended it.
    with_guardian: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum EndState {
    Flow(FlowState),
    Saga(SagaState),
    Deleted,
}

fn ending(tx: &mut Txn, group: Root) -> Step<Option<Ending>> {
    let ended = |state, reason, header: &Tail| Ending {
        state,
        reason,
        with_guardian: header.has(WITH_GUARDIAN),
    };
    let gone = Some(ended(EndState::Deleted, None, &Tail::default()));
    Ok(match group {
        Root::Flow(id) => tx.get::<Flow>(&keys::flow(id))?.map_or(gone, |flow| {
            let state = EndState::Flow(flow.summary.state);
            flow.is_at_rest().then(|| ended(state, flow.summary.cancel_reason, &flow.tail))
        }),
        Root::Saga(id) => tx.get::<Saga>(&keys::saga(id))?.map_or(gone, |saga| {
            let state = EndState::Saga(saga.summary.state);
            (!saga.is_moving()).then(|| ended(state, saga.summary.reason, &saga.tail))
        }),
        Root::Execution(_) => None,
    })
}

fn look_again(tx: &mut Txn, parent: Execution, mut step: StepRecord) -> Step<StepOutcome> {
    let group =
        step.tail.get(StepRecord::GROUP).filter(|_| step.head.status == StepStatus::Pending);
    let Some(group) = group else { return Ok(step.outcome(tx.now)) };
    let ending = ending(tx, group)?;
    let was_cancelled_with_it = ending.as_ref().is_some_and(|ending| ending.with_guardian);
    match (
        group,
        step.tail.get(StepRecord::REOPENED).or(was_cancelled_with_it.then_some(0)),
        ending,
    ) {
        (Root::Flow(id), Some(from), _) => {
            step.tail
                .set(StepRecord::REOPENED, flows::revive(tx, id, from, children::WITH_PARENT)?);
        }
        (_, _, None) => return Ok(step.outcome(tx.now)),
        (
            _,
            _,
            Some(Ending {
                state: EndState::Flow(FlowState::Completed) | EndState::Saga(SagaState::Completed),
                ..
            }),
        ) => step.head.status = StepStatus::Done,
        (_, _, Some(Ending { state, mut reason, .. })) => {
            if let (Root::Flow(id), EndState::Flow(FlowState::Failed)) = (group, state) {
                reason = flows::first_failure(tx, id)?;
            }
            let word = match state {
                EndState::Flow(state) => state.as_str(),
                EndState::Saga(state) => state.as_str(),
                EndState::Deleted => "deleted",
            };
            let error =
                format!("ended {word}{}", reason.map(|it| format!(": {it}")).unwrap_or_default());
            let in_doubt = state != EndState::Saga(SagaState::Compensated);
            step.head.status = StepStatus::Failed;
            step.tail.set(StepRecord::FAILED, Some(StepFailure { count: 0, in_doubt, error }));
            step.tail.set(StepRecord::REOPENED, None);
        }
    }
    step.save(tx, parent)?;
    Ok(step.outcome(tx.now))
}

/// Whether a step's own call would get further now.
pub(super) fn is_over(tx: &mut Txn, step: &StepRecord, group: Root) -> Step<bool> {
    let is_reviving =
        step.head.kind == StepKind::Flow && step.tail.get(StepRecord::REOPENED).is_some();
    Ok(is_reviving || ending(tx, group)?.is_some())
}

/// Takes a parent's cancel to the next of its flows and sagas, and gives the note to go on with.
pub(super) fn follow_cancel(
    tx: &mut Txn,
    parent: &Execution,
    replays: u32,
    after: &[u8],
) -> Step<Option<FamilyNote>> {
    let scan = tx.scan(&keys::of(parent.id.as_bytes(), keys::GROUP, &[]), Some(after), 8)?;
    let audit = Audit::new().reason(children::WITH_PARENT);
    tx.each(scan.values()?, |tx, ward: Ward| {
        // A parent that runs again by now keeps what it has not forgotten.
        let is_forgotten = ward.replays <= replays && ward.generation != parent.extra().generation;
        let is_live = ending(tx, ward.group)?.is_none()
            || owners::guardian(tx, ward.group)?.is_some()
                && keeping::holder(tx, ward.group.owner(), keys::UNFINISHED)?.is_some();
        match ward.group {
            _ if !(is_live && (parent.is_under_cancel() || is_forgotten)) => Ok(()),
            Root::Flow(id) => {
                let mut args = CancelFlowArgs::new(id).audit(audit.clone());
                args.policy = (parent.get(CANCELLED) == Some(Reach::Pending))
                    .then_some(CancelPolicy::Pending);
                if flows::cancel_flow(tx, &args)?.outcome == Effected::Applied {
                    let mut flow: Flow = tx.expect(&keys::flow(id))?;
                    flow.tail.set(WITH_GUARDIAN, Some(()));
                    flow.save(tx);
                }
                Ok(())
            }
            Root::Saga(id) => {
                let mut saga: Saga = tx.expect(&keys::saga(id))?;
                if saga.summary.state == SagaState::Running {
                    saga.tail.set(WITH_GUARDIAN, Some(()));
                    saga.save(tx);
                }
                sagas::cancel_saga(tx, &SagaActArgs::new(id).audit(audit.clone())).map(drop)
            }
            Root::Execution(_) => Ok(()),
        }
    })?;
    let last = scan.records.last().filter(|_| scan.more);
    Ok(last.map(|(key, _)| FamilyNote::GroupsCancelled { replays, after: key.to_vec() }))
}

/// Removes a flow or a saga that its parent no longer needs, unless it is under way or waits for a person. If the
/// parent `is_gone`, such a one goes on by itself. Says whether the parent is rid of it.
pub(crate) fn let_go(tx: &mut Txn, group: Root, is_gone: bool) -> Step<bool> {
    let is_busy = ending(tx, group)?.is_none()
        || keeping::holder(tx, group.owner(), keys::UNFINISHED)?.is_some();
    match group {
        Root::Flow(id) if let Some(mut flow) = tx.get::<Flow>(&keys::flow(id))? => {
            if !is_busy {
                return flow.remove(tx).map(|()| true);
            } else if is_gone {
                flow.tail.set(GUARDIAN, None);
                flow.keep(
                    tx,
                    flow.summary.ended_at.and_then(|at| Kept::new(flow.defaults.retention, at)),
                );
                flow.save(tx);
            }
        }
        Root::Saga(id) if let Some(mut saga) = tx.get::<Saga>(&keys::saga(id))? => {
            if !is_busy && saga.summary.ended_at.is_some() {
                return saga.remove(tx).map(|()| true);
            } else if is_gone {
                saga.tail.set(GUARDIAN, None);
                saga.keep(tx, saga.summary.ended_at.and_then(|at| Kept::new(saga.retention, at)));
                saga.save(tx);
            }
        }
        _ => return Ok(true),
    }
    Ok(is_gone)
}
