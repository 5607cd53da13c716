//! Reading flows, and what a member, a step or an undo follows.

use super::members;
use crate::{
    format::{Flow, Found, MemberRecord, Role, keys},
    input::{self, paging, searching::Searching, settings},
    lifecycle::timers,
    txn::{Step, Txn},
    workflows::sagas,
};
use ff_core::{ExecutionId, FlowId, State, contracts::*, internal::check_name, make};
use std::collections::BTreeMap;

/// How many parents' payloads and results are read at once, and the bytes after which a page ends.
const PARENTS_AT_ONCE: usize = 100;
const BYTES_AT_ONCE: usize = 256 << 20;
const BYTES_A_PAGE: usize = 16 << 20;
const COUNTED_UNFINISHED: usize = 1000;
const NAMED_FAILURES: usize = 50;

/// Reads a flow and one page of its members.
pub fn get_flow(
    tx: &mut Txn,
    GetFlowArgs { id, limit, cursor, census, .. }: &GetFlowArgs,
) -> Step<FlowView> {
    let (id, limit) = (*id, input::page(*limit)?);
    let first: u32 = paging::resume(tx, id.as_bytes(), cursor.as_ref())?.unwrap_or(0);
    let (records, flow) = (members::scan(tx, id, first, limit), Flow::required(tx, id));
    let (flow, records) = (flow?, records?);
    flow.finish_building(tx);
    let census = census.then(|| count_members(tx, id, flow.summary.total)).transpose();
    let (members, census) = (tx.each(records, |tx, member| show(tx, id, member))?, census?);
    let next = Some(first.saturating_add(limit as u32)).filter(|next| *next < flow.summary.total);
    Ok(make!(FlowView {
        summary: flow.shown(),
        members,
        next: next.map(|next| paging::cursor(tx, id.as_bytes(), &next)),
        census,
    }))
}

/// A member's state and error.
fn standing(tx: &mut Txn, member: &MemberRecord) -> Step<(State, Option<String>)> {
    Ok(match tx.execution(member.id)? {
        Found::Whole(stored) => timers::settle(tx, stored).map(|it| (it.state, it.error()))?,
        Found::Damaged(Some(stored)) => (stored.as_stored().state, None),
        Found::Damaged(None) | Found::Absent => (member.ended.unwrap_or(State::Blocked), None),
    })
}

fn show(tx: &mut Txn, flow: FlowId, member: MemberRecord) -> Step<MemberView> {
    let after =
        tx.each(&member.parents.first, |tx, parent| Ok(MemberRecord::get(tx, flow, *parent)?.name));
    let (state, error) = standing(tx, &member)?;
    let MemberRecord { name, id, kind, join, parents, .. } = member;
    Ok(make!(MemberView {
        name,
        id,
        kind,
        state,
        join,
        parents: parents.count,
        after: after?,
        error
    }))
}

/// A member's record knows how it has ended, so only unfinished ones need their executions read.
fn count_members(tx: &mut Txn, flow: FlowId, total: u32) -> Step<Census> {
    let pages =
        tx.each((0..total).step_by(1000), |tx, from| members::scan(tx, flow, from, 1000))?;
    let (ended, mut open): (Vec<_>, Vec<_>) =
        pages.into_iter().flatten().partition(|it| it.ended.is_some());
    let unfinished = open.drain(open.len().min(COUNTED_UNFINISHED)..).count() as u32;
    let open = tx.each(open, |tx, member| Ok((standing(tx, &member)?.0, member)))?;
    let (mut states, mut failed) = (BTreeMap::new(), Vec::new());
    for (state, member) in ended.into_iter().filter_map(|it| Some((it.ended?, it))).chain(open) {
        *states.entry(state).or_default() += 1;
        failed.extend((state.is_dead_letter() || state == State::NeedsRepair).then_some(member));
    }
    failed.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    let failed =
        tx.each(failed.into_iter().take(NAMED_FAILURES), |tx, member| show(tx, flow, member))?;
    Ok(make!(Census { states, unfinished, failed }))
}

/// The names and executions of up to a thousand members, from an ordinal on.
pub fn members_after(
    tx: &mut Txn,
    (flow, first): &(FlowId, usize),
) -> Step<Vec<(String, ExecutionId)>> {
    Ok(members::scan(tx, *flow, *first as u32, 1000)?
        .into_iter()
        .map(|member| (member.name, member.id))
        .collect())
}

/// Lists flows, newest first.
pub fn list_flows(tx: &mut Txn, args: &PageArgs) -> Step<Page<FlowSummary>> {
    let search = Searching::new(args)?;
    paging::search(tx, &keys::FLOWS, args, |_, flow: Flow| {
        let (head, at) = (&flow.summary, flow.summary.created_at);
        // Its members' defaults have its own tags too.
        let matches = search.has(head.key.as_deref(), head.state)
            && (search.covers(at, &head.tags) || search.covers(at, &flow.defaults.tags));
        Ok((Some(at), matches.then(|| flow.shown())))
    })
}

/// Says which parents a blocked member waits for.
pub(crate) fn explain_join(tx: &mut Txn, flow: FlowId, ordinal: u32) -> Step<String> {
    let member = MemberRecord::get(tx, flow, ordinal)?;
    let parents =
        tx.each(&member.parents.first, |tx, parent| MemberRecord::get(tx, flow, *parent))?;
    let open = parents.iter().filter(|parent| parent.ended.is_none()).take(input::NAMED);
    let open = input::list(open.map(|parent| format!("{:?} ({})", parent.name, parent.id)));
    let (join, good, count) = (member.join, member.good, member.parents.count);
    let waits = if open.is_empty() { String::new() } else { format!("; it waits for {open}") };
    Ok(format!("it joins on {join} of its {count} parents, of which {good} completed{waits}"))
}

/// The names and executions of a member's parents from an index on, or of the one with a name.
fn parents_of(
    tx: &mut Txn,
    flow: FlowId,
    ordinal: u32,
    name: Option<&str>,
    range: std::ops::Range<u32>,
) -> Step<Vec<(String, ExecutionId)>> {
    let member = MemberRecord::get(tx, flow, ordinal)?;
    let (range, wanted) = match name {
        Some(name) => (0..u32::MAX, Some(members::ordinals(tx, flow, [name])?.remove(name))),
        None => (range, None),
    };
    let end = range.end.min(member.parents.count);
    let starts =
        (range.start..end).filter(|index| *index == range.start || index % members::PAGE == 0);
    let ordinals =
        tx.each(starts, |tx, start| member.edges(tx, flow, keys::PARENT_PAGE, start))?.concat();
    let ordinals = ordinals
        .into_iter()
        .take(range.len())
        .filter(|parent| wanted.is_none_or(|wanted| wanted == Some(*parent)));
    tx.each(ordinals, |tx, parent| {
        MemberRecord::get(tx, flow, parent).map(|parent| (parent.name, parent.id))
    })
}

/// The executions of a member's parents, unless its join counts none of them as ended.
pub(crate) fn ended_parents(
    tx: &mut Txn,
    flow: FlowId,
    ordinal: u32,
    has_run: bool,
) -> Step<Vec<ExecutionId>> {
    let member = MemberRecord::get(tx, flow, ordinal)?;
    // The tallies lag behind a parent that has run again.
    let all = if has_run || member.good + member.bad > 0 { 0..member.parents.count } else { 0..0 };
    Ok(parents_of(tx, flow, ordinal, None, all)?.into_iter().map(|(_, id)| id).collect())
}

/// Reads one page of what an execution follows.
pub fn read_parents(
    tx: &mut Txn,
    ParentsArgs { id, name, limit, cursor, .. }: &ParentsArgs,
) -> Step<Page<Parent>> {
    let limit = input::page(*limit)?;
    name.iter().try_for_each(|name| check_name("name", name))?;
    let first: u32 = paging::resume(tx, id.as_bytes(), cursor.as_ref())?.unwrap_or(0);
    let settings = settings::read(tx);
    let role = tx.peek_execution(*id)?.required(*id)?.as_stored().role();
    let named = match role {
        Some(Role::Member(flow, ordinal)) => parents_of(
            tx,
            flow,
            ordinal,
            name.as_deref(),
            first..first.saturating_add(limit as u32 + 1),
        )?,
        Some(Role::Step(saga, index) | Role::Undo(saga, index)) => {
            let steps =
                sagas::parents(tx, saga, index, matches!(role, Some(Role::Undo(..))))?.into_iter();
            steps
                .filter(|(step, _)| name.as_ref().is_none_or(|name| name == step))
                .skip(first as usize)
                .collect()
        }
        Some(Role::Child(..)) | None => Vec::new(),
    };

    let (mut items, mut bytes) = (Vec::new(), 0);
    let at_once =
        (BYTES_AT_ONCE / (2 * settings?.max_payload as usize).max(1)).clamp(1, PARENTS_AT_ONCE);
    for some in named[..named.len().min(limit)].chunks(at_once) {
        if bytes >= BYTES_A_PAGE {
            break;
        }
        for parent in tx.each(some, |tx, (name, id)| parent(tx, name, *id))? {
            bytes += parent.payload.len() + parent.result.as_ref().map_or(0, |result| result.len());
            items.push(parent);
        }
    }
    let next = (items.len() < named.len())
        .then(|| paging::cursor(tx, id.as_bytes(), &(first + items.len() as u32)));
    Ok(Page::new(items, next))
}

fn parent(tx: &mut Txn, name: &str, id: ExecutionId) -> Step<Parent> {
    let (execution, payload, result) = timers::with_blobs(tx, id)?;
    let (stable_key, receipt, error) =
        (execution.run_key(None), execution.extra().receipt.clone(), execution.error());
    Ok(make!(Parent {
        name: name.into(),
        id,
        state: execution.state,
        stable_key,
        receipt,
        error,
        payload,
        result,
    }))
}
