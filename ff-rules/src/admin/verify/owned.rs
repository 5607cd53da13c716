//! Finding the members, steps and children that are gone, or that no longer say whose they are.
//!
//! Their owner would wait for them for good. Accepting puts each back in its place as an execution that
//! needs repair, so that an operator says how it ended and the owner goes on from that.

use super::accept::{record_gap, stand_in};
use crate::{
    format::{
        Found, Role,
        keys::{self, Owner},
    },
    lifecycle::{Cause, transition},
    txn::{Step, Txn},
    workflows::{flows, sagas},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, SagaId, State,
    backend::{RecordKey, RecordRange},
    contracts::{Damage, Problem},
    make,
};

/// What an owner knows of one of its executions.
struct Known {
    name: String,
    role: Role,
    /// The latest history event that it has heard of.
    sequence: u32,
    awaited: bool,
}

/// Checks up to `limit` owned records from a key on, and says where to go on.
pub(super) fn check_next(
    tx: &mut Txn,
    from: &[u8],
    limit: usize,
    accept: Option<Cause>,
) -> Step<(Vec<Option<Damage>>, Option<RecordKey>)> {
    let start = keys::all_of(&[0; 16]).max(Bytes::copy_from_slice(from));
    let end = keys::beyond(&keys::all_of(&[u8::MAX; 16]));
    let scan = tx.scan_range(RecordRange { start, end, limit })?;
    let damage = tx.each(&scan.records, |tx, (key, value)| check(tx, key, value, accept))?;
    let next = scan.records.last().filter(|_| scan.more).map(|(key, _)| {
        match owner_of(key).zip(keys::sort_of(key)) {
            // The rest of an owner's frames or steps name no execution.
            Some((owner, sort)) if ![keys::OWNED, keys::MEMBER].contains(&sort) => {
                keys::beyond(&keys::of(owner, sort, &[]))
            }
            _ => [key, &[0][..]].concat().into(),
        }
    });
    Ok((damage, next))
}

fn owner_of(key: &[u8]) -> Option<&Owner> {
    key.get(1..)?.first_chunk()
}

fn check(tx: &mut Txn, key: &[u8], value: &[u8], accept: Option<Cause>) -> Step<Option<Damage>> {
    let id = match keys::sort_of(key) {
        Some(keys::OWNED) => Some(keys::trailing_id(key)),
        Some(keys::MEMBER) => flows::execution_of(value),
        _ => None,
    };
    let Some(id) = id else { return Ok(None) };
    let (stray, problem, message) = match tx.peek_execution(id)? {
        Found::Absent => (None, Problem::IndexOutOfStep, "its record is gone"),
        Found::Whole(stray) if stray.as_stored().role().is_none() => {
            (Some(stray.as_stored().clone()), Problem::EditedRecord, "its record no longer says so")
        }
        _ => return Ok(None),
    };
    // The owner is read second, since it is removed before what it owns.
    let known = known(tx, key, id)?.filter(|known| known.awaited || stray.is_some());
    let Some(Known { name, role, sequence, .. }) = known else { return Ok(None) };
    if !tx.unchanged(id)? {
        return Ok(None);
    }
    let message = format!("it goes with its {}, but {message}", role.owner());
    if let Some(cause) = accept {
        tx.execution(id)?;
        let execution = stray.clone().unwrap_or_else(|| stand_in(tx, id));
        let state = stray.as_ref().map_or(State::NeedsRepair, |stray| stray.state);
        let mut execution = execution.linked(&name, role);
        execution.body.sequence = execution.body.sequence.max(sequence);
        record_gap(tx, &mut execution, state, cause.because(cause.detail.unwrap_or(&message)))?;
        if stray.is_some() {
            transition::save(tx, execution)?;
        } else {
            let extra = execution.extra_mut();
            (extra.has_records, extra.has_children) = (true, true);
            transition::create(tx, execution, Bytes::new());
        }
    }
    Ok(Some(make!(Damage { id, problem, message })))
}

fn known(tx: &mut Txn, key: &[u8], id: ExecutionId) -> Step<Option<Known>> {
    let (Some(&owner), Some(&ordinal)) = (owner_of(key), key.last_chunk()) else { return Ok(None) };
    if keys::sort_of(key) == Some(keys::MEMBER) {
        let (flow, ordinal) = (FlowId::from_bytes(owner), u32::from_be_bytes(ordinal));
        return Ok(flows::known_of(tx, flow, ordinal)?.map(|(name, sequence, ended)| Known {
            name,
            role: Role::Member(flow, ordinal),
            sequence,
            awaited: !ended,
        }));
    } else if let Some((name, role, ended)) = sagas::known_of(tx, SagaId::from_bytes(owner), id)? {
        return Ok(Some(Known { name, role, sequence: 0, awaited: !ended }));
    }
    let parent = tx.execution(ExecutionId::from_bytes(owner))?;
    let Some(parent) = parent.as_stored() else { return Ok(None) };
    let hold = keys::of(parent.root().owner(), keys::UNFINISHED, &[id.as_bytes()]);
    let (role, awaited) = (Role::Child(parent.id, parent.root()), tx.get_bytes(&hold)?.is_some());
    Ok(Some(Known { name: "damaged".into(), role, sequence: 0, awaited }))
}
