//! Finding damage from outside, and accepting it.
//!
//! First every line is walked, for entries that no record accounts for; then every execution, for an
//! edited record, a missing event or a missing index entry; then the owners and the limits, which may
//! wait for an execution that is gone. Work goes on meanwhile, so a finding counts only if its execution
//! was unchanged from before the evidence was read until after.

mod accept;
mod owned;

use super::histories;
use crate::{
    admission::gates,
    format::{self, Class, Execution, Found},
    input::{paging, settings},
    lifecycle::{Cause, history, timers},
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId,
    backend::{Line, Place, Position},
    contracts::{Damage, Problem, VerifyArgs, VerifyOutcome},
    make,
};
use serde::{Deserialize, Serialize};

const LISTING: &[u8] = b"verify";
const ENTRIES_A_STEP: usize = 500;
const MOST_A_STEP: usize = 100;
/// The most that one step reads, if every payload and result is as large as it can be.
const BYTES_A_STEP: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
enum Stage {
    /// Beyond this position of this line.
    Lines(Vec<u8>, Option<Position>),
    Executions(Option<ExecutionId>),
    /// From this key on.
    Owned(Vec<u8>),
    /// Beyond this key.
    Permits(Vec<u8>),
}

/// Checks the next part of the namespace.
pub fn verify(
    tx: &mut Txn,
    VerifyArgs { cursor, accept, audit, .. }: &VerifyArgs,
) -> Step<VerifyOutcome> {
    let accept = Some(Cause::operator(tx, audit)?).filter(|_| *accept);
    let fit = (BYTES_A_STEP / (2 * settings::read(tx)?.max_payload as usize).max(1))
        .clamp(1, MOST_A_STEP);
    let (checked, damage, next) = match paging::resume(tx, LISTING, cursor.as_ref())?
        .unwrap_or(Stage::Lines(Vec::new(), None))
    {
        Stage::Lines(line, after) => {
            let (places, next) = next_entries(tx, &line, after)?;
            (0, tx.each(places, |tx, place| check_entry(tx, place, accept.is_some()))?, Some(next))
        }
        Stage::Executions(after) => {
            let ids = tx.ids(after, fit, false)?;
            let last = ids.get(fit - 1).copied();
            let next = last.map_or(Stage::Owned(Vec::new()), |last| Stage::Executions(Some(last)));
            (ids.len() as u64, tx.each(ids, |tx, id| check_execution(tx, id, accept))?, Some(next))
        }
        Stage::Owned(from) => {
            let (damage, next) = owned::check_next(tx, &from, 2 * fit, accept)?;
            (
                0,
                damage,
                Some(next.map_or(Stage::Permits(Vec::new()), |key| Stage::Owned(key.into()))),
            )
        }
        Stage::Permits(after) => {
            let (damage, next) = gates::recount(tx, &after, accept.is_some())?;
            (0, damage.into_iter().map(Some).collect(), next.map(|key| Stage::Permits(key.into())))
        }
    };
    let next = next.map(|stage| paging::cursor(tx, LISTING, &stage));
    Ok(make!(VerifyOutcome { checked, damage: damage.into_iter().flatten().collect(), next }))
}

fn next_entries(tx: &mut Txn, from: &[u8], after: Option<Position>) -> Step<(Vec<Place>, Stage)> {
    let heads = tx.heads(Class::all().map(|class| class.prefix(None)).collect())?;
    let mut places = Vec::new();
    for Place { line, .. } in heads.into_iter().filter(|head| head.line[..] >= *from) {
        let positions =
            tx.positions(&line, after.filter(|_| line == from), ENTRIES_A_STEP, false)?;
        places.extend(
            positions.iter().map(|position| Place { line: line.clone(), position: *position }),
        );
        if places.len() >= ENTRIES_A_STEP {
            return Ok((places, Stage::Lines(line.to_vec(), positions.last().copied())));
        }
    }
    Ok((places, Stage::Executions(None)))
}

fn is_listed(tx: &mut Txn, line: &Line, position: Position) -> Step<bool> {
    let mut before = position.0;
    let borrowed = before.iter_mut().rev().all(|byte| {
        *byte = byte.wrapping_sub(1);
        *byte == u8::MAX
    });
    Ok(tx.positions(line, Some(Position(before)).filter(|_| !borrowed), 1, false)? == [position])
}

fn check_entry(tx: &mut Txn, place: Place, accept: bool) -> Step<Option<Damage>> {
    let id = place.position.id();
    let found = tx.peek_execution(id)?;
    let belongs = match &found {
        Found::Whole(execution) => Some(execution.as_stored().place()),
        Found::Damaged(_) => Some(format::damaged_place(id)),
        Found::Absent => None,
    };
    if belongs.as_ref() == Some(&place)
        || !is_listed(tx, &place.line, place.position)?
        || !tx.unchanged(id)?
    {
        return Ok(None);
    }
    // What was set aside, or is about to be, is reported for its own damage.
    let set_aside = matches!(found, Found::Damaged(_))
        || (belongs.is_some() && place == format::damaged_place(id));
    let message = if belongs.is_some() {
        "an index lists it where it does not belong"
    } else {
        "an index lists it, but its record is gone"
    };
    if accept {
        tx.execution(id)?;
        tx.displace(place, belongs);
    }
    Ok((!set_aside)
        .then(|| make!(Damage { id, problem: Problem::IndexOutOfStep, message: message.into() })))
}

fn check_execution(tx: &mut Txn, id: ExecutionId, accept: Option<Cause>) -> Step<Option<Damage>> {
    let (payload, result) = tx.blobs(id)?;
    let found = tx.peek_execution(id)?;
    let edited = |part| Some((Problem::EditedRecord, format!("its {part} fails its checksum")));
    let problem = match found.as_stored() {
        None if matches!(found, Found::Absent) => None,
        None => edited("record"),
        Some(execution) if timers::payload(tx, execution, payload)?.is_none() => edited("payload"),
        Some(execution) if execution.checked_result(result).is_err() => edited("result"),
        Some(execution) => examine(tx, execution)?,
    };
    let Some((problem, message)) = problem else { return Ok(None) };
    if !tx.unchanged(id)? {
        return Ok(None);
    }
    if let Some(cause) = accept {
        let cause = cause.because(cause.detail.unwrap_or(&message));
        accept::as_it_stands(tx, id, problem, cause)?;
    }
    Ok(Some(make!(Damage { id, problem, message })))
}

fn examine(tx: &mut Txn, execution: &Execution) -> Step<Option<(Problem, String)>> {
    let Place { line, position } = execution.place();
    let vouched_for = execution.extra().gap_accepted_at.map_or(0, |accepted| accepted - 1);
    let missing = histories::first_missing(tx, execution, vouched_for);
    let beyond = history::read(tx, execution, execution.body.sequence, 1);
    let listed = is_listed(tx, &line, position);
    let entries = tx.each(accept::entries(execution), |tx, key| tx.peek_bytes(&key));
    let (missing, beyond, listed, entries) = (missing?, beyond?, listed?, entries?);
    Ok(if let Some(sequence) = missing {
        Some((Problem::MissingEvent, format!("history event {sequence} is missing or was changed")))
    } else if beyond.total.saturating_add(execution.extra().events_lost) < execution.body.sequence {
        Some((
            Problem::MissingEvent,
            "a history event from before its accepted gap is missing".into(),
        ))
    } else if !beyond.events.is_empty() {
        Some((Problem::EditedRecord, "its history goes on beyond its record".into()))
    } else if !listed || entries.contains(&None) {
        Some((Problem::IndexOutOfStep, "an index that should list it does not".into()))
    } else {
        None
    })
}
