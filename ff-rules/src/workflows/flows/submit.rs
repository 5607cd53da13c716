//! Submitting and extending a flow.
//!
//! A small flow is one commit. A large one is *staged* in parts that nothing can see, and *published* by
//! its header, after which its chore makes the executions. Before the header, an abandoned draft is
//! swept away; after it, any process finishes the job.

use super::{
    fold::Folding,
    members,
    plan::{self, Plan},
    specs::spec_key,
};
use crate::{
    format::{Chore, Flow, FlowHead, FlowNote, Kept, MemberRecord, Spec, Tail, Tally, keys},
    input::{self, settings},
    lifecycle::{Cause, keeping},
    txn::{Step, Txn},
};
use ff_core::{EngineError, ErrorClass, ExecutionId, FlowId, Span, Timestamp, contracts::*, make};
use std::sync::Arc;

/// How long a draft lasts after its last part.
const DRAFT_LIFE: Span = Span::from_secs(3600);
const MAX_EXTENSION_EDGES: usize = 10_000;
const MAX_EXTENSION_BYTES: usize = 16 << 20;

fn set_draft(tx: &mut Txn, id: FlowId, before: Option<Timestamp>, until: Option<Timestamp>) {
    tx.move_timer(&Chore::Draft(id), before, until);
    match until {
        Some(until) => tx.put(keys::draft(id), &until),
        None => tx.delete(keys::draft(id)),
    }
}

fn draft_lapsed() -> EngineError {
    EngineError::new(
        ErrorClass::Contention,
        "the submit stalled for an hour and was given up; submit the flow again",
    )
}

fn keyed(tx: &mut Txn, plan: &Plan) -> Step<Option<FlowId>> {
    let holder = plan.args.key.as_ref().map(|key| tx.get::<FlowId>(&keys::flow_key(key)));
    let Some(id) = holder.transpose()?.flatten() else { return Ok(None) };
    let kept = tx.peek::<Flow>(&keys::flow(id))?.and_then(|flow| flow.kept);
    let lapsed = Kept::has_lost_key(kept, tx)? && !keeping::is_held(tx, id.as_bytes())?;
    Ok(Some(id).filter(|_| !lapsed))
}

/// Writes one part of a large flow. Says whether to go on, which is pointless once its key is taken.
pub fn stage(tx: &mut Txn, (plan, part): &(Arc<Plan>, usize)) -> Step<bool> {
    let (draft, earlier) = (tx.get::<Timestamp>(&keys::draft(plan.id)), keyed(tx, plan));
    let (draft, earlier) = (draft?, earlier?);
    if earlier.is_some() {
        return Ok(false);
    } else if draft.is_none() && *part > 0 {
        return Err(draft_lapsed().into());
    }
    tx.adds_work();
    set_draft(tx, plan.id, draft, Some(tx.now + DRAFT_LIFE));
    let members = plan.parts[*part].clone();
    members
        .clone()
        .flat_map(|index| plan.records(index))
        .for_each(|(key, value)| tx.set(key, Some(value)));
    let specs: Vec<_> = members.clone().map(|index| Spec::of(plan.member(index))).collect();
    tx.put(spec_key(plan.id, members.start as u32), &specs);
    Ok(true)
}

/// Makes a flow appear, or finds the one that has its key, whose members the caller must then list.
pub fn publish(tx: &mut Txn, plan: &Arc<Plan>) -> Step<FlowOutcome> {
    let (id, staged) = (plan.id, plan.stages() > 0);
    let outcome = |id, created, state| {
        make!(FlowOutcome {
            id,
            created,
            state,
            members: if created { plan.names() } else { Default::default() },
        })
    };
    let draft = staged.then(|| tx.get::<Timestamp>(&keys::draft(id))).transpose();
    let earlier = keyed(tx, plan);
    // The header is there only if an earlier sending of this call has landed.
    let own = if staged || tx.may_be_resent() { tx.get::<Flow>(&keys::flow(id)) } else { Ok(None) };
    let (draft, earlier) = (draft?.flatten(), earlier?);
    if let Some(own) = own? {
        return Ok(outcome(id, true, own.summary.state));
    }
    if draft.is_some() {
        set_draft(tx, id, draft, None);
    }
    if let Some(earlier) = earlier {
        draft.iter().for_each(|_| keeping::leave_to_sweep(tx, id.as_bytes()));
        let flow = Flow::required(tx, earlier)?;
        flow.finish_building(tx);
        return Ok(outcome(earlier, false, flow.summary.state));
    } else if staged && draft.is_none() {
        return Err(draft_lapsed().into());
    }

    tx.adds_work();
    let FlowArgs { key, tags, members, .. } = &plan.args;
    let total = members.len() as u32;
    let summary = FlowHead {
        id,
        state: FlowState::Running,
        key: key.clone(),
        tags: tags.clone(),
        total,
        ended: 0,
        created_at: tx.now,
        ended_at: None,
        cancel_policy: None,
        cancel_reason: None,
    };
    let (defaults, building) = (plan.defaults.clone().into(), staged.then_some((0, total)));
    let flow = Flow {
        summary,
        defaults,
        building,
        cancelling: None,
        unsettled: 0,
        unabsorbed: 0,
        replaying: 0,
        kept: None,
        tail: Tail::default(),
    };
    key.iter().for_each(|key| tx.put(keys::flow_key(key), &id));
    flow.emit(tx, EventType::Flow, EventAction::Submitted, Cause::at(tx.now));
    flow.save(tx);
    if staged {
        flow.note(tx, &FlowNote::Continue);
    } else {
        tx.each(0..members.len(), |tx, index| {
            plan.records(index).into_iter().for_each(|(key, value)| tx.set(key, Some(value)));
            Spec::of(plan.member(index)).create(tx, &flow, index as u32)
        })?;
    }
    Ok(outcome(id, true, FlowState::Running))
}

pub(crate) fn abandon_draft(tx: &mut Txn, id: FlowId) -> Step {
    let now = tx.now;
    if let Some(until) = tx.get::<Timestamp>(&keys::draft(id))?.filter(|until| *until <= now) {
        set_draft(tx, id, Some(until), None);
        keeping::leave_to_sweep(tx, id.as_bytes());
    }
    Ok(())
}

/// Adds members to a running flow, in one commit.
pub fn extend_flow(
    tx: &mut Txn,
    ExtendFlowArgs { id, members: new, .. }: &ExtendFlowArgs,
) -> Step<FlowOutcome> {
    let id = *id;
    input::count("members", new.len(), ff_core::internal::MOST_ADDED)?;
    input::count(
        "the new members' parents",
        new.iter().map(|member| member.after.len()).sum(),
        MAX_EXTENSION_EDGES,
    )?;
    let bytes = new.iter().map(|member| member.payload.len()).sum();
    let max_payload = settings::max_payload(tx, &bytes)?;
    let most = MAX_EXTENSION_BYTES.max(max_payload);
    if bytes > most {
        return Err(EngineError::over_limit(
            "the sum of the new members' payloads",
            bytes,
            most,
            "add them in several calls",
        )
        .into());
    }
    let mut flow = Flow::required(tx, id)?;
    let defaults = Options::from(flow.defaults.clone());
    let tags = |member: &Member| member.options.clone().or(&defaults).tags.len();
    input::count("the new members' tags", new.iter().map(tags).sum(), MAX_EXTENSION_EDGES)?;
    let indexes = plan::check_members(new, &defaults, max_payload, tx.now)?;
    let names = new.iter().flat_map(|member| member.after.iter().chain([&member.name]));
    let old = members::ordinals(tx, id, names.map(String::as_str))?;

    let repeated: Vec<_> =
        new.iter().filter_map(|member| Some((member, *old.get(member.name.as_str())?))).collect();
    let stored = tx.each(&repeated, |tx, (_, ordinal)| MemberRecord::get(tx, id, *ordinal))?;
    if stored.len() == new.len()
        && stored.iter().zip(new).all(|(stored, new)| stored.kind == new.kind)
    {
        let members = stored.into_iter().map(|member| (member.name, member.id)).collect();
        return Ok(make!(FlowOutcome { id, created: false, state: flow.summary.state, members }));
    } else if let Some((member, _)) = repeated.first() {
        return Err(EngineError::validation(format!(
            "the member name {:?} is repeated: the flow has it; choose another",
            member.name
        ))
        .into());
    }
    plan::unknown_parents(new, |name| indexes.contains_key(name) || old.contains_key(name))
        .map_or(Ok(()), Err)?;
    let (_, children) = plan::link(new, &indexes)?;
    let first = flow.summary.total;
    input::count("members", first as usize + new.len(), plan::MAX_MEMBERS)?;
    if flow.summary.state != FlowState::Running {
        return Err(EngineError::state(format!(
            "flow {id} is {}; only a running flow can gain members",
            flow.summary.state
        ))
        .into());
    } else if flow.building.is_some() {
        return Err(EngineError::new(
            ErrorClass::Contention,
            format!("flow {id} is still being submitted; try again"),
        )
        .into());
    }
    tx.each(old.values(), |tx, parent| MemberRecord::get(tx, id, *parent))?;

    tx.adds_work();
    flow.summary.total += new.len() as u32;
    let mut added = Vec::new();
    for ((member, children), ordinal) in new.iter().zip(children).zip(first..) {
        let ordinal_of = |name: &String| {
            old.get(name.as_str()).copied().unwrap_or_else(|| first + indexes[name.as_str()])
        };
        let parents: Vec<_> = member.after.iter().map(ordinal_of).collect();
        let children: Vec<_> = children.into_iter().map(|child| first + child).collect();
        let mut record = plan::new_record(
            ExecutionId::from_bytes(tx.new_id()),
            ordinal,
            member,
            &parents,
            &children,
        );
        for parent in parents.iter().filter(|parent| **parent < first) {
            let mut parent = MemberRecord::get(tx, id, *parent)?;
            // A parent that is telling its children reaches the new one last.
            record.recount(Tally::Open, parent.counted);
            flow.unabsorbed -= u32::from(parent.is_unabsorbed());
            parent.add_child(tx, id, ordinal)?;
            flow.unabsorbed += u32::from(parent.is_unabsorbed());
            parent.save(tx, id);
        }
        Spec::of((record.id, member)).create(tx, &flow, ordinal)?;
        added.push(record.clone());
        plan::records(id, record, &parents, &children)
            .into_iter()
            .for_each(|(key, value)| tx.set(key, Some(value)));
    }
    let members = added.iter().map(|member| (member.name.clone(), member.id)).collect();
    let mut folding = Folding::new(flow);
    tx.each(added, |tx, member| folding.judge(tx, &member))?;
    folding.flow.save(tx);
    Ok(make!(FlowOutcome { id, created: true, state: FlowState::Running, members }))
}
