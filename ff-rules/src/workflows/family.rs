//! What reaches an execution from its flow, saga, parent and children.

use super::{children, flows, groups, sagas};
use crate::{
    format::{
        CANCELLED, Execution, FAILED_STEP, FOLLOWS, FamilyNote, Guardian, Reach, Role, Root,
        StepRecord, UNDOING, UNDONE, Wait, keys,
    },
    lifecycle::{Cause, descendants, keeping, owners, timers, transition},
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{ExecutionId, State, contracts::StepStatus};

/// Cancels an execution that its owner's cancel passed over, while it was damaged or needed repair.
pub(crate) fn catch_up_with_cancel(tx: &mut Txn, execution: &mut Execution) -> Step {
    let is_exposed = execution.is_cancellable() && execution.get(UNDOING) != Some(true);
    let why = match execution.role().filter(|_| is_exposed) {
        Some(Role::Member(flow, _)) if flows::stops_members(tx, flow)? => "its flow was cancelled",
        Some(Role::Step(saga, index)) if sagas::stops_at(tx, saga, index)? => {
            "its saga is being compensated"
        }
        Some(Role::Child(parent, _))
            if timers::current_if_whole(tx, parent)?
                .is_some_and(|parent| parent.is_under_cancel()) =>
        {
            children::WITH_PARENT
        }
        _ => return Ok(()),
    };
    transition::cancel(tx, execution, Cause::at(tx.now).because(why))
}

/// Whether what an execution goes with lets it run again. If so, that is written too, so that the
/// replay and a pruning cannot both land.
pub(crate) fn allow_replay(tx: &mut Txn, execution: &mut Execution) -> Step<bool> {
    match execution.root() {
        Root::Flow(flow) => flows::allow_replay(tx, flow, execution),
        Root::Saga(saga) => sagas::touch(tx, saga),
        Root::Execution(root) if root == execution.id => Ok(true),
        Root::Execution(root) => keeping::touch(tx, root),
    }
}

/// Whether running an ended execution again would come too late: it lies under a cancel, or an owner has gone
/// on from it, or from the ancestor that it brought down.
pub(crate) fn is_left_behind(tx: &mut Txn, execution: &Execution, names_flow: bool) -> Step<bool> {
    if execution.state.is_dead_letter() && execution.get(CANCELLED) == Some(Reach::Own) {
        return Ok(true);
    } else if execution.get(FOLLOWS).is_some()
        && execution.is_cancelled_for(transition::WITH_PREDECESSOR)
    {
        // The replay of that job makes another in its place.
        return Ok(true);
    }
    let mut at = execution.clone();
    loop {
        if at.undoing().is_some() || at.get(UNDONE).is_some() {
            return Ok(true);
        } else if at.get(UNDOING) == Some(true) {
            return Ok(at.state == State::Completed);
        }
        let Some(parent) = at.parent() else { break };
        let Some(parent) = timers::current_if_whole(tx, parent)? else { return Ok(true) };
        let Some(step) = children::step_of(tx, &parent, &at)? else {
            // What outlives its parent's starting over is what that had not looked at.
            let spawned: Option<u32> = tx.peek(&children::owned_key(parent.id, at.id))?;
            if parent.is_under_cancel() || spawned != Some(parent.body.replays) {
                return Ok(true);
            }
            at = parent;
            continue;
        };
        let matters = at.id == execution.id || at.ended_badly();
        // An ancestor's failure stands whatever runs below it, and its parent is about to go on from that.
        let stands = at.id != execution.id && children::will_be_told(&parent, &step, &at);
        if parent.is_under_cancel() || matters && (stands || children::went_on(&parent, &step, &at))
        {
            return Ok(true);
        }
        at = parent;
    }
    Ok(match at.role() {
        Some(Role::Member(flow, ordinal)) => {
            tx.get_bytes(&keys::flow(flow))?.is_none()
                || flows::stops_members(tx, flow)?
                || !names_flow && group_is_left_behind(tx, at.root())?
                || at.ended_badly() && !names_flow && flows::absorbed(tx, flow, ordinal)?
        }
        Some(Role::Step(saga, _)) => {
            at.ended_badly()
                || sagas::has_turned_back(tx, saga)?
                || group_is_left_behind(tx, at.root())?
        }
        _ => false,
    })
}

/// Whether the parent of a flow or a saga is left behind itself, lies under a cancel, or has gone on from it.
fn group_is_left_behind(tx: &mut Txn, group: Root) -> Step<bool> {
    let Some(Guardian { parent, step: name, .. }) = owners::guardian(tx, group)? else {
        return Ok(false);
    };
    let Some(parent) = timers::current_if_whole(tx, parent)? else { return Ok(true) };
    let step =
        parent.step(tx, &name)?.filter(|step| step.tail.get(StepRecord::GROUP) == Some(group));
    let fell_with_it =
        parent.state.is_dead_letter() && parent.get(FAILED_STEP).is_some_and(|(at, _)| at == name);
    let went_on = match step.map(|step| step.head.status) {
        Some(StepStatus::Failed) => !fell_with_it,
        Some(_) => parent.state == State::Completed,
        None => true,
    };
    Ok(went_on || parent.is_under_cancel() || is_left_behind(tx, &parent, false)?)
}

pub(crate) fn fold(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let notes: Vec<FamilyNote> = errand.notes(tx)?;
    let ended = |wait: &Wait| {
        notes.iter().any(|note| match note {
            FamilyNote::ChildEnded(child) => *wait == Wait::Child(*child),
            FamilyNote::GroupEnded(group) => *wait == Wait::Group(*group),
            _ => false,
        })
    };
    let mut parent = timers::current_if_whole(tx, id)?;
    if let Some(parent) = parent.as_mut().filter(|parent| parent.extra().waits.iter().any(ended)) {
        timers::wake(tx, parent, Cause::at(tx.now))?;
        transition::save(tx, parent.clone())?;
    }
    for note in &notes {
        let next = match (note, &parent) {
            (FamilyNote::GroupEnded(_), Some(parent)) => {
                owners::tell_undos(tx, parent);
                None
            }
            (FamilyNote::GroupsCancelled { replays, after }, Some(parent)) => {
                groups::follow_cancel(tx, parent, *replays, after)?
            }
            (&FamilyNote::Cancelled { replays, after }, parent) => {
                if let Some(parent) = parent.as_ref().filter(|_| after.is_none())
                    && let Some(more) = groups::follow_cancel(tx, parent, replays, &[])?
                {
                    tx.note(errand.chore.clone(), &more);
                }
                let cancel = |tx: &mut Txn, child, spawned| {
                    follow_cancel(tx, parent.as_ref(), child, spawned <= replays)
                };
                each_child(tx, id, after, cancel)?
                    .map(|last| FamilyNote::Cancelled { replays, after: Some(last) })
            }
            (&FamilyNote::Replayed(after), Some(parent)) if !parent.is_under_cancel() => {
                let revive = |tx: &mut Txn, child, _| follow_replay(tx, parent, child);
                each_child(tx, id, after, revive)?.map(|last| FamilyNote::Replayed(Some(last)))
            }
            _ => None,
        };
        next.iter().for_each(|next| tx.note(errand.chore.clone(), next));
    }
    Ok(())
}

/// Visits the next children, each with the parent's replay that it last ran in. Says after which to go on.
fn each_child(
    tx: &mut Txn,
    parent: ExecutionId,
    after: Option<ExecutionId>,
    visit: impl Fn(&mut Txn, Execution, u32) -> Step,
) -> Step<Option<ExecutionId>> {
    let after = after.map(|child| children::owned_key(parent, child));
    let scan = tx.scan(&keys::of(parent.as_bytes(), keys::OWNED, &[]), after.as_deref(), STEP)?;
    let ids: Vec<_> = scan.records.iter().map(|(key, _)| keys::trailing_id(key)).collect();
    tx.each(ids.iter().zip(scan.values()?), |tx, (id, replays)| {
        timers::current_if_whole(tx, *id)?.map_or(Ok(()), |child| visit(tx, child, replays))
    })?;
    Ok(ids.last().copied().filter(|_| scan.more))
}

fn follow_cancel(
    tx: &mut Txn,
    parent: Option<&Execution>,
    child: Execution,
    is_older: bool,
) -> Step {
    if child.get(UNDOING) == Some(true) {
        return Ok(());
    }
    // A parent that runs again by now keeps the children that it has not forgotten.
    if let Some(parent) = parent.filter(|parent| !parent.is_under_cancel())
        && (!is_older || children::step_of(tx, parent, &child)?.is_some())
    {
        return Ok(());
    }
    let pending = parent.and_then(|parent| parent.get(CANCELLED)) == Some(Reach::Pending);
    let reach = if pending { Reach::Pending } else { Reach::Owner };
    descendants::cancel(tx, child, reach, Cause::at(tx.now).because(children::WITH_PARENT))
}

pub(super) fn follow_replay(tx: &mut Txn, parent: &Execution, mut child: Execution) -> Step {
    let was_reached = child.get(CANCELLED).is_some_and(|reach| reach != Reach::Own);
    if child.state == State::Completed && !was_reached {
        return Ok(());
    }
    let Some(step) = children::step_of(tx, parent, &child)? else { return Ok(()) };
    if children::revive(tx, parent, &step, &mut child)? {
        return Ok(());
    } else if !child.state.is_terminal() {
        children::own(tx, parent, child.id)?;
    }
    let stays_cancelled =
        child.state == State::Cancelled || child.undoing().is_some() || child.get(UNDONE).is_some();
    if was_reached && !stays_cancelled {
        owners::revive_children(tx, &mut child);
        transition::save(tx, child)?;
    }
    Ok(())
}
