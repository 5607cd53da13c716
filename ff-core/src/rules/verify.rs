//! Finding damage from outside, and accepting it.
//!
//! First every line is walked, for entries that no record accounts for; then every execution, for an
//! edited record, a missing event or a missing index entry. Work goes on meanwhile, so a finding counts
//! only if its execution was unchanged from before the evidence was read until after.

use super::{
    Step, Txn, feed, gates, history, owners, paging,
    record::{self, Class, Execution, Found, LeaseEnd},
    transition::{self, Cause},
};
use crate::{
    ExecutionId, HandleKind, LeaseLostReason, State,
    backend::{Blob, Line, Place, Position},
    contracts::*,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const LISTING: &[u8] = b"verify";
const ENTRIES_A_STEP: usize = 500;
/// Fewer, since each is read with its payload and result.
const EXECUTIONS_A_STEP: usize = 100;

#[derive(Serialize, Deserialize)]
enum Stage {
    /// Beyond this position of this line.
    Lines(Vec<u8>, Option<Position>),
    Executions(Option<ExecutionId>),
}

/// Checks the next part of the namespace.
pub fn verify(
    tx: &mut Txn,
    VerifyArgs { cursor, accept, audit }: &VerifyArgs,
) -> Step<VerifyOutcome> {
    let accept = Some(Cause::operator(tx, audit)?).filter(|_| *accept);
    let (checked, damage, next) = match paging::resume(tx, LISTING, cursor.as_ref())?
        .unwrap_or(Stage::Lines(Vec::new(), None))
    {
        Stage::Lines(line, after) => {
            let (places, next) = next_entries(tx, &line, after)?;
            (0, tx.each(places, |tx, place| check_entry(tx, place, accept.is_some()))?, Some(next))
        }
        Stage::Executions(after) => {
            let ids = tx.ids(after, EXECUTIONS_A_STEP, false)?;
            let next =
                (ids.len() == EXECUTIONS_A_STEP).then(|| Stage::Executions(ids.last().copied()));
            (ids.len() as u64, tx.each(ids, |tx, id| check_execution(tx, id, accept))?, next)
        }
    };
    let next = next.map(|stage| paging::cursor(tx, LISTING, &stage));
    Ok(VerifyOutcome { checked, damage: damage.into_iter().flatten().collect(), next })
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
        Found::Whole(execution) => Some(execution.place()),
        Found::Damaged(_) => Some(record::damaged_place(id)),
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
        || (belongs.is_some() && place == record::damaged_place(id));
    let message = if belongs.is_some() {
        "an index lists it where it does not belong"
    } else {
        "an index lists it, but its record is gone"
    };
    if accept {
        tx.execution(id)?;
        tx.displace(place, belongs);
    }
    Ok((!set_aside).then(|| Damage {
        id,
        problem: Problem::IndexOutOfStep,
        message: message.into(),
    }))
}

fn check_execution(tx: &mut Txn, id: ExecutionId, accept: Option<Cause>) -> Step<Option<Damage>> {
    let (payload, result) = tx.blobs(id)?;
    let found = tx.peek_execution(id)?;
    let problem = match &found {
        Found::Absent => None,
        Found::Damaged(_) => Some((Problem::EditedRecord, "its record fails its checksum".into())),
        Found::Whole(execution) if execution.checked_payload(payload.clone()).is_err() => {
            Some((Problem::EditedRecord, "its payload fails its checksum".into()))
        }
        Found::Whole(execution) if execution.checked_result(result.clone()).is_err() => {
            Some((Problem::EditedRecord, "its result fails its checksum".into()))
        }
        Found::Whole(execution) => examine(tx, execution)?,
    };
    let Some((problem, message)) = problem else { return Ok(None) };
    if !tx.unchanged(id)? {
        return Ok(None);
    }
    if let Some(cause) = accept {
        tx.execution(id)?;
        let mut execution = match &found {
            Found::Whole(execution) | Found::Damaged(Some(execution)) => {
                Execution::clone(execution)
            }
            _ => unreadable(tx, id),
        };
        let place = if let Found::Whole(whole) = &found {
            whole.place()
        } else {
            record::damaged_place(id)
        };
        let mut keep = Blob::Keep;
        if problem != Problem::IndexOutOfStep {
            execution.body.payload_sum = crc32fast::hash(payload.as_deref().unwrap_or_default());
            keep = result.map_or(Blob::Clear, Blob::Set);
            record_gap(
                tx,
                &mut execution,
                !matches!(found, Found::Whole(_)),
                cause.because(cause.detail.unwrap_or(&message)),
            )?;
        }
        let entries = transition::state_entries(&execution)
            .into_iter()
            .flatten()
            .chain(transition::tag_entries(&execution));
        let entries: Vec<_> = entries.collect();
        gates::follow(tx, None, &execution, true);
        tx.wake(super::topics::lane(&execution.lane));
        transition::save_with(tx, execution, keep)?;
        entries.into_iter().for_each(|key| tx.put(key, &()));
        tx.displace(place.clone(), Some(place));
    }
    Ok(Some(Damage { id, problem, message }))
}

fn examine(tx: &mut Txn, execution: &Arc<Execution>) -> Step<Option<(Problem, String)>> {
    let Place { line, position } = execution.place();
    let vouched_for = execution.extra().gap_accepted_at.map_or(0, |accepted| accepted - 1);
    let missing = history::first_missing(tx, execution, vouched_for);
    let beyond = tx.history(execution.id, execution.body.sequence, 1);
    let listed = is_listed(tx, &line, position);
    let entries = transition::state_entries(execution)
        .into_iter()
        .flatten()
        .chain(transition::tag_entries(execution));
    let entries = tx.each(entries, |tx, key| tx.peek_bytes(&key));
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

/// What stands in for an execution of which nothing can be read.
fn unreadable(tx: &Txn, id: ExecutionId) -> Execution {
    let options = Options::new().lane("damaged");
    super::enqueue::draft(tx, id, &"damaged".into(), &options, &[])
}

/// Takes an execution as it stands, marks its history as having a gap for good, and brings the rest of
/// an edited record in line with its state.
fn record_gap(tx: &mut Txn, execution: &mut Execution, edited: bool, cause: Cause) -> Step {
    // A record whose body was lost has lost its options too, and so must not run again by itself.
    let lost = execution.body.sequence == 0;
    while let Some(last) = tx.history(execution.id, execution.body.sequence, 1000)?.events.last() {
        execution.body.sequence = last.sequence;
    }
    let kept = tx.history(execution.id, execution.body.sequence, 1000)?.total;
    execution.extra_mut().events_lost = execution.body.sequence.saturating_sub(kept);
    let mut state = execution.state;
    if edited {
        if execution.lane.check().is_err() || execution.kind.check().is_err() {
            (execution.lane, execution.kind) = ("damaged".into(), "damaged".into());
        }
        execution.raise_epoch();
        if execution.body.lease.is_some_and(|lease| lease.end.is_none()) {
            transition::end_lease(tx, execution, LeaseEnd::Lost(LeaseLostReason::Superseded));
        }
        let extra = execution.extra();
        state = match state {
            _ if lost && !state.is_terminal() => State::NeedsRepair,
            State::Running if execution.policy().effect == Effect::Mutating => State::NeedsRepair,
            State::Running | State::Reclaimable => State::Reclaimable,
            State::Blocked if !extra.unjoined => State::Ready,
            State::Throttled if extra.parked.is_none() => State::Ready,
            State::Suspended if extra.waits.is_empty() => State::Ready,
            state => state,
        };
        if state == State::Reclaimable {
            execution.body.next_run = Some(HandleKind::Reclaimed);
        }
    }
    execution.extra_mut().gap_accepted_at = Some(execution.body.sequence + 1);
    transition::advance(tx, execution, Transition::GapAccepted, state, cause);
    feed::emit(tx, EventType::Operator, EventAction::GapAccepted, execution, cause);
    if state.is_terminal() {
        execution.body.deadline = None;
        gates::disown(tx, execution);
    }
    // Its flow, saga or parent may have passed it over while it was damaged.
    owners::tell(tx, execution);
    Ok(())
}
