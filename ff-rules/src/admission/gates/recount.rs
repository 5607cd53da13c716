//! Recounting what limits have given out, since an execution that is gone gives nothing back.
//!
//! A permit is with a running execution, or in the note that frees it. It moves only that way while its
//! lane's or key's record is unchanged, so the executions are read first and the notes second. A record
//! that changes meanwhile is passed over. The same goes for an offer, and for an ordered key.

use super::permits::family_has_turn;
use crate::{
    format::{
        self, Chore, Class, Execution, Extra, Found, Gate, GateNote, GateRoute, Lane, LaneNote,
        keys,
    },
    lifecycle::waiting,
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, State,
    backend::RecordKey,
    contracts::{Damage, Problem},
    make,
};
use foldhash::HashMap;
use serde::de::DeserializeOwned;

const RECORDS_A_STEP: usize = 100;
/// A chore with more notes than this is too far behind for a count.
const MOST_NOTES: usize = 1000;
/// Nobody knows which execution took a permit that has leaked.
const UNKNOWN: ExecutionId = ExecutionId::from_bytes([0; 16]);

/// Checks the gates, and then the lanes, beyond a key. Gives what it found, and where to go on.
pub(crate) fn recount(
    tx: &mut Txn,
    after: &[u8],
    accept: bool,
) -> Step<(Vec<Damage>, Option<RecordKey>)> {
    let of_lanes = after >= &keys::LANES[..];
    let family = if of_lanes { keys::LANES } else { keys::GATES };
    let scan = tx.scan(&family, Some(after), RECORDS_A_STEP)?;
    let keys = scan.records.iter().map(|(key, _)| key);
    let damage = if of_lanes {
        let lanes: Vec<Lane> = scan.values()?;
        let held = held(tx, lanes.iter().any(|lane| lane.usage.running > 0))?;
        tx.each(keys.zip(lanes), |tx, (key, lane)| check_lane(tx, key, &lane, &held, accept))?
    } else {
        let gates: Vec<Gate> = scan.values()?;
        let held = held(tx, gates.iter().any(|gate| gate.usage.running > 0))?;
        tx.each(keys.zip(gates), |tx, (key, gate)| check_gate(tx, key, &gate, &held, accept))?
    };
    let next = scan.records.last().filter(|_| scan.more).map(|(key, _)| key.clone());
    Ok((damage.concat(), next.or((!of_lanes).then_some(keys::LANES))))
}

/// How many permits running executions hold, by the key of the record that counts them.
type Held = HashMap<RecordKey, usize>;

fn held(tx: &mut Txn, needed: bool) -> Step<Held> {
    let lines = needed.then(|| tx.heads(vec![Class::State(State::Running).prefix(None)]));
    // Each line in one read, since a renewal moves an execution within it.
    let running = tx.each(lines.transpose()?.unwrap_or_default(), |tx, head| {
        tx.positions(&head.line, None, usize::MAX, false)
    })?;
    let mut held = Held::default();
    for found in tx.each(running.concat(), |tx, position| tx.peek_execution(position.id()))? {
        let Some(run) = found.remains() else { continue };
        let lane = run.extra().lane_permit.then(|| keys::lane(&run.lane));
        let key = run.policy().limit_key.as_deref().filter(|_| run.extra().key_permit);
        for record in lane.into_iter().chain(key.map(keys::gate)) {
            *held.entry(record).or_default() += 1;
        }
    }
    Ok(held)
}

fn unheld(held: &Held, key: &RecordKey, counted: u32) -> usize {
    (counted as usize).saturating_sub(held.get(key).copied().unwrap_or(0))
}

fn check_lane(
    tx: &mut Txn,
    key: &RecordKey,
    Lane { name, usage, .. }: &Lane,
    held: &Held,
    accept: bool,
) -> Step<Vec<Damage>> {
    let (chore, unheld) = (Chore::Lane(name.clone()), unheld(held, key, usage.running));
    let notes = if unheld > 0 { unfolded::<LaneNote>(tx, &chore)? } else { None };
    let leaked = notes.map_or(0, |notes| {
        let released = notes.iter().filter(|note| matches!(note, LaneNote::Released));
        unheld.saturating_sub(released.count())
    });
    if leaked == 0 || !confirm(tx, key, accept)? {
        return Ok(Vec::new());
    }
    if accept {
        (0..leaked).for_each(|_| tx.note(chore.clone(), &LaneNote::Released));
    }
    Ok(vec![leak(&format!("lane {name:?}"), leaked)])
}

fn check_gate(
    tx: &mut Txn,
    key: &RecordKey,
    gate: &Gate,
    held: &Held,
    accept: bool,
) -> Step<Vec<Damage>> {
    if accept && gate.usage.running == 0 && gate.routes.iter().any(GateRoute::is_waiting) {
        // Its waiters may stand behind loose executions that are gone, and that it knows by number only.
        waiting::note_for(tx, &gate.key, &GateNote::Review);
    }
    let offers = gate.offered().map(|id| (id, GateNote::Left(id)));
    let owner = gate.owner.map(|(id, replays)| (id, GateNote::Disowned(id, replays)));
    let lost = tx.each(offers.chain(owner), |tx, (id, note)| {
        let holds =
            |extra: &Extra| if note == GateNote::Left(id) { extra.offered } else { extra.owns_key };
        let is_lost = |it: &Execution| it.extra().gap_accepted_at.is_some() && !holds(it.extra());
        let lost = match tx.peek_execution(id)? {
            Found::Absent => true,
            found
                if note != GateNote::Left(id)
                    && found.as_stored().is_some_and(|it| it.extra().has_children) =>
            {
                return Ok((!family_has_turn(tx, id)?).then_some((id, GateNote::KinEnded(id))));
            }
            found => found.as_stored().is_some_and(is_lost),
        };
        Ok(lost.then_some((id, note)))
    })?;
    let mut lost: Vec<_> = lost.into_iter().flatten().collect();
    let unheld = unheld(held, key, gate.usage.running);
    if unheld == 0 && lost.is_empty() {
        return Ok(Vec::new());
    }

    let Some(notes) = notes_of(tx, &gate.key)? else { return Ok(Vec::new()) };
    lost.retain(|(_, note)| !notes.contains(note));
    let leaked =
        unheld.saturating_sub(notes.iter().filter(|it| **it == GateNote::Released).count());
    if (leaked == 0 && lost.is_empty()) || !confirm(tx, key, accept)? {
        return Ok(Vec::new());
    }
    if accept {
        (0..leaked).for_each(|_| waiting::note_for(tx, &gate.key, &GateNote::Released));
        lost.iter().for_each(|(_, note)| waiting::note_for(tx, &gate.key, note));
    }
    let target = format!("key {:?}", gate.key);
    let lost = lost.into_iter().map(|(id, _)| {
        make!(Damage {
            id,
            problem: Problem::IndexOutOfStep,
            message: format!("{target} keeps a turn for it, which it cannot take"),
        })
    });
    Ok(lost.chain((leaked > 0).then(|| leak(&target, leaked))).collect())
}

/// A gate's notes pass from its group's chore to its own, and are read in that order.
fn notes_of(tx: &mut Txn, key: &str) -> Step<Option<Vec<GateNote>>> {
    let Some(shared) = unfolded::<(String, GateNote)>(tx, &waiting::shard(key))? else {
        return Ok(None);
    };
    let shared = shared.into_iter().filter(|(of, _)| of == key).map(|(_, note)| note);
    Ok(unfolded(tx, &Chore::Gate(key.into()))?.map(|own| shared.chain(own).collect()))
}

/// All of a chore's notes, unless they are too many or cannot be read.
fn unfolded<T: DeserializeOwned>(tx: &mut Txn, chore: &Chore) -> Step<Option<Vec<T>>> {
    let scan = tx.scan(&keys::notes(chore), None, MOST_NOTES)?;
    let notes: Option<Vec<_>> =
        scan.records.iter().map(|(_, note)| format::decode_all(note)).collect();
    Ok(notes.filter(|_| !scan.more).map(|notes| notes.into_iter().flatten().collect()))
}

/// Whether a finding about a record stands. Accepting writes the record, so that only one process does.
fn confirm(tx: &mut Txn, key: &RecordKey, accept: bool) -> Step<bool> {
    let stands = tx.record_unchanged(key)?;
    if stands && accept {
        let value = tx.get_bytes(key)?;
        tx.set(key.clone(), value);
    }
    Ok(stands)
}

fn leak(target: &str, permits: usize) -> Damage {
    let message = format!("{target} has given out permits that no execution holds: {permits}");
    make!(Damage { id: UNKNOWN, problem: Problem::IndexOutOfStep, message })
}
