//! Flows: a header, and a record for each member with its join's tallies and its edges.
//!
//! A member's ending or replay only leaves a note. The flow's chore folds those into the header and the
//! members, and always guards and writes the header, so that folds take turns.

mod fold;
mod members;
mod plan;
mod read;
mod specs;
mod submit;

pub(crate) use fold::fold;
pub use fold::{fold_own, has_own};
pub(crate) use members::{execution_of, executions};
pub use plan::Plan;
pub(crate) use read::{ended_parents, explain_join};
pub use read::{get_flow, list_flows, members_after, read_parents};
pub(crate) use submit::abandon_draft;
pub use submit::{extend_flow, publish, stage};

use crate::{
    format::{
        CANCELLED, Chore, Event, Execution, Flow, FlowHead, FlowNote, GUARDIAN, Kept, MemberRecord,
        Reach, Role, Root, UNDOING, WITH_GUARDIAN, keys,
    },
    input,
    jobs::replay,
    lifecycle::{Cause, feed, keeping, owners, timers, transition},
    txn::{STEP, Step, Txn},
};
use ff_core::{EngineError, FlowId, State, backend::Blob, contracts::*, make};
use members::Verdict;

impl Flow {
    fn required(tx: &mut Txn, id: FlowId) -> Step<Self> {
        let missing = || {
            EngineError::not_found(format!(
                "there is no flow {id}; check the id and the namespace, or it was pruned"
            ))
        };
        Ok(tx.get(&keys::flow(id))?.ok_or_else(missing)?)
    }

    fn shown(self) -> FlowSummary {
        let FlowHead {
            id,
            state,
            key,
            tags,
            total,
            ended,
            created_at,
            ended_at,
            cancel_policy,
            cancel_reason,
        } = self.summary;
        make!(FlowSummary {
            id,
            state,
            key,
            tags,
            total,
            ended,
            created_at,
            ended_at,
            cancel_policy,
            cancel_reason
        })
    }

    pub(super) fn save(&self, tx: &mut Txn) {
        tx.put(keys::flow(self.summary.id), self);
    }

    fn note(&self, tx: &mut Txn, note: &FlowNote) {
        tx.note(Chore::Flow(self.summary.id), note);
    }

    fn emit(&self, tx: &mut Txn, event_type: EventType, action: EventAction, cause: Cause) {
        Event {
            flow: Some(self.summary.id),
            ..Event::new(tx, event_type, action, cause).tagged(&self.summary.tags)
        }
        .emit(tx);
    }

    /// Whether a cancel has ended the hopes of the members that had not started.
    fn stops_members(&self) -> bool {
        self.summary.cancel_policy.is_some_and(|policy| policy != CancelPolicy::FlowOnly)
    }

    /// Keeps a call from handing out the ids of members that are not executions yet.
    fn finish_building(&self, tx: &mut Txn) {
        if self.building.is_some() {
            tx.follow_up(Chore::Flow(self.summary.id));
        }
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.summary.ended_at.is_some() && self.replaying == 0
    }

    pub(super) fn keep(&mut self, tx: &mut Txn, kept: Option<Kept>) {
        Kept::relist(tx, &Chore::Flow(self.summary.id), self.kept, kept);
        self.kept = kept;
    }

    pub(super) fn remove(mut self, tx: &mut Txn) -> Step {
        let (id, key) = (self.summary.id, self.summary.key.as_deref().map(keys::flow_key));
        keeping::free_key(tx, key, id.as_bytes())?;
        self.keep(tx, None);
        tx.delete(keys::flow(id));
        keeping::leave_to_sweep(tx, id.as_bytes());
        Ok(())
    }

    /// Whether its joins have counted every replay.
    fn is_calm(&self) -> bool {
        self.replaying == 0 && self.unsettled == 0
    }
}

/// Whether a flow lets a member or a member's child run again. If so, it is not pruned meanwhile. A member whose
/// parents may be running again too must wait for its join once more.
pub(crate) fn allow_replay(tx: &mut Txn, id: FlowId, execution: &mut Execution) -> Step<bool> {
    let is_undoing = execution.get(UNDOING).is_some();
    let flow = tx.get::<Flow>(&keys::flow(id))?;
    let Some(mut flow) = flow.filter(|flow| is_undoing || !flow.stops_members()) else {
        return Ok(false);
    };
    if let Some(Role::Member(_, ordinal)) = execution.role() {
        let member = MemberRecord::get(tx, id, ordinal)?;
        if member.parents.count > 0 && !(flow.is_calm() && member.verdict() == Verdict::Met) {
            execution.extra_mut().unjoined = true;
        }
    }
    // It is under way again, and its parent's undos must wait for it.
    if let Some(guardian) = flow.tail.get(GUARDIAN) {
        tx.put(guardian.hold(Root::Flow(id)), &());
    }
    flow.replaying += 1;
    flow.note(tx, &FlowNote::Replayed);
    flow.save(tx);
    Ok(true)
}

/// A member's name, its latest known history event and whether it has ended, unless its flow is gone
/// or is still being built.
pub(crate) fn known_of(
    tx: &mut Txn,
    id: FlowId,
    ordinal: u32,
) -> Step<Option<(String, u32, bool)>> {
    if tx.get::<Flow>(&keys::flow(id))?.is_none_or(|flow| flow.building.is_some()) {
        return Ok(None);
    }
    let member = MemberRecord::get(tx, id, ordinal)?;
    Ok(Some((member.name, member.sequence, member.ended.is_some())))
}

/// Whether a flow was cancelled with its members.
pub(crate) fn stops_members(tx: &mut Txn, id: FlowId) -> Step<bool> {
    Ok(tx.get::<Flow>(&keys::flow(id))?.is_some_and(|flow| flow.stops_members()))
}

/// Whether a flow has gone on from a member's bad ending.
pub(crate) fn absorbed(tx: &mut Txn, id: FlowId, ordinal: u32) -> Step<bool> {
    let (flow, member) = (Flow::required(tx, id)?, MemberRecord::get(tx, id, ordinal)?);
    let verdicts = tx.each(&member.children.first, |tx, child| {
        Ok(MemberRecord::get(tx, id, *child)?.verdict())
    })?;
    let is_joined = !member.relied_on && verdicts.contains(&Verdict::Met);
    Ok(is_joined || flow.summary.state == FlowState::Completed)
}

/// Replays the next of the members that made a flow fail, or that its parent's cancel ended, for that `reason`. Says
/// which member to go on from.
pub(super) fn revive(tx: &mut Txn, id: FlowId, from: u32, reason: &str) -> Step<Option<u32>> {
    let Some(mut flow) = tx.get::<Flow>(&keys::flow(id))? else { return Ok(None) };
    if flow.tail.has(WITH_GUARDIAN) {
        flow.tail.set(WITH_GUARDIAN, None);
        (flow.summary.cancel_policy, flow.summary.cancel_reason, flow.cancelling) =
            (None, None, None);
        if flow.summary.state == FlowState::Cancelled {
            flow.summary.state = FlowState::Running;
            flow.emit(tx, EventType::Flow, EventAction::Reopened, Cause::at(tx.now));
        }
        // It is not at rest until its chore has looked at it again.
        flow.replaying += 1;
        flow.note(tx, &FlowNote::Replayed);
        flow.save(tx);
    }
    let page = members::scan(tx, id, from, STEP)?;
    let cause = Cause::at(tx.now).because("the parent of its flow was replayed");
    tx.each(&page, |tx, record| {
        let Some(mut member) = timers::current_if_whole(tx, record.id)?.filter(Execution::is_over)
        else {
            return Ok(());
        };
        let revives = match member.state {
            _ if member.get(CANCELLED) == Some(Reach::Own) => return Ok(()),
            State::Cancelled => member.is_cancelled_for(reason),
            state => state.is_dead_letter() && !absorbed(tx, id, record.ordinal)?,
        };
        if revives && allow_replay(tx, id, &mut member)? {
            replay::restart(tx, &mut member, false, cause.at, cause)?;
            feed::emit(tx, EventType::Operator, EventAction::Replayed, &member, cause);
            transition::save_with(tx, member, Blob::Clear)?;
        } else if member.state == State::Completed
            && member.get(CANCELLED).is_some()
            && !stops_members(tx, id)?
        {
            owners::revive_children(tx, &mut member);
            transition::save(tx, member)?;
        }
        Ok(())
    })?;
    Ok(page.get(STEP - 1).map(|last| last.ordinal + 1))
}

/// Names a dead letter among a flow's first members, with its error.
pub(super) fn first_failure(tx: &mut Txn, id: FlowId) -> Step<Option<String>> {
    let page = members::scan(tx, id, 0, 4 * STEP)?;
    let Some(member) = page.into_iter().find(|it| it.ended.is_some_and(State::is_dead_letter))
    else {
        return Ok(None);
    };
    let error = timers::glance(tx, member.id)?.and_then(|it| it.error()).unwrap_or_default();
    Ok(Some(format!("member {:?}: {}", member.name, input::cut(&error, 512))))
}

/// Cancels a flow: the header now, and its members through a backlog.
pub fn cancel_flow(
    tx: &mut Txn,
    CancelFlowArgs { id, policy, expected_state, audit, .. }: &CancelFlowArgs,
) -> Step<CancelFlowOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let mut flow = Flow::required(tx, *id)?;
    let has_completed = flow.is_at_rest() && flow.summary.state == FlowState::Completed;
    let outcome = match () {
        () if expected_state.is_some_and(|state| state != flow.summary.state) => {
            Effected::NotEligible
        }
        () if flow.summary.cancel_policy.is_some() => Effected::AlreadySatisfied,
        () if has_completed
            && (*policy == Some(CancelPolicy::FlowOnly)
                || !keeping::is_held(tx, id.as_bytes())?) =>
        {
            Effected::NotEligible
        }
        () => {
            flow.summary.cancel_policy = Some(policy.unwrap_or(CancelPolicy::All));
            flow.summary.cancel_reason = cause.detail.map(|reason| input::cut(reason, 1024).into());
            flow.cancelling = flow.stops_members().then_some(0);
            flow.emit(tx, EventType::Operator, EventAction::Cancelled, cause);
            // One that has completed stays so, and only what descends from it is cancelled.
            if !has_completed {
                flow.summary.state = FlowState::Cancelled;
                flow.emit(tx, EventType::Flow, EventAction::Cancelled, cause);
            }
            flow.note(tx, &FlowNote::Continue);
            flow.save(tx);
            Effected::Applied
        }
    };
    Ok(make!(CancelFlowOutcome { outcome, flow: flow.shown() }))
}

/// Removes a flow whose members have all ended.
pub fn delete_flow(
    tx: &mut Txn,
    FlowActArgs { id, expected_state, audit, .. }: &FlowActArgs,
) -> Step<DeleteOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let flow = Flow::required(tx, *id)?;
    if !flow.is_at_rest() || expected_state.is_some_and(|state| state != flow.summary.state) {
        return Ok(make!(DeleteOutcome { outcome: Effected::NotEligible }));
    }
    keeping::refuse_if_unfinished(tx, id.as_bytes())?;
    flow.emit(tx, EventType::Operator, EventAction::Deleted, cause);
    flow.remove(tx)?;
    Ok(make!(DeleteOutcome { outcome: Effected::Applied }))
}
