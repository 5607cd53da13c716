//! What an operator does to a schedule.

use super::{calendar::Calendar, fire, key, missing};
use crate::{
    format::{Chore, Event, Logbook, Schedule},
    lifecycle::Cause,
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, Timestamp, contracts::*, make};

/// Makes an act on a schedule whose due instants have fired. The act says what came of it, and of which execution.
fn act(
    tx: &mut Txn,
    ScheduleActArgs { name, expected_fired, audit, .. }: &ScheduleActArgs,
    action: EventAction,
    act: impl FnOnce(
        &mut Txn,
        &mut Schedule,
        &mut Logbook,
        Cause,
    ) -> Step<(Effected, Option<ExecutionId>)>,
) -> Step<ScheduleActOutcome> {
    let (cause, mut schedule) =
        (Cause::operator(tx, audit)?, fire(tx, name)?.ok_or_else(|| missing(name))?);
    let (mut book, before) = (Logbook::of(tx, name)?, schedule.next_at);
    let (outcome, execution) = match expected_fired.is_some_and(|fired| fired != book.fired) {
        true => (Effected::NotEligible, None),
        false => act(tx, &mut schedule, &mut book, cause)?,
    };
    if outcome == Effected::Applied {
        Event { name: Some(name.into()), ..Event::new(tx, EventType::Operator, action, cause) }
            .emit(tx);
        tx.move_timer(&Chore::Schedule(name.clone()), before, schedule.next_at);
        tx.put(key(name)?, &schedule);
        book.save(tx, name);
    }
    Ok(make!(ScheduleActOutcome { outcome, next_at: schedule.next_at, execution }))
}

/// Pauses a schedule. What has passed fires first, as in [`set_schedule`](super::set_schedule).
pub fn pause_schedule(
    tx: &mut Txn,
    (asked_at, args): &(Timestamp, ScheduleActArgs),
) -> Step<Option<ScheduleActOutcome>> {
    if fire(tx, &args.name)?.is_some_and(|schedule| schedule.owes(tx.now.min(*asked_at))) {
        return Ok(None);
    }
    let paused = act(tx, args, EventAction::Paused, |_, schedule, book, cause| {
        if book.pause.is_some() {
            return Ok((Effected::AlreadySatisfied, None));
        }
        (book.pause, schedule.next_at) = (Some(cause.deed()), None);
        Ok((Effected::Applied, None))
    });
    paused.map(Some)
}

/// Ends a pause. The instants that have passed meanwhile do not fire.
pub fn resume_schedule(tx: &mut Txn, args: &ScheduleActArgs) -> Step<ScheduleActOutcome> {
    act(tx, args, EventAction::Resumed, |tx, schedule, book, _| {
        if book.pause.take().is_none() {
            return Ok((Effected::AlreadySatisfied, None));
        }
        schedule.next_at = Calendar::new(&schedule.args().cadence, schedule.since)?.after(tx.now);
        Ok((Effected::Applied, None))
    })
}

/// Enqueues a schedule's job now.
pub fn run_schedule(tx: &mut Txn, args: &ScheduleActArgs) -> Step<ScheduleActOutcome> {
    act(tx, args, EventAction::RunNow, |tx, schedule, book, cause| {
        Ok(match schedule.overlap(tx)? {
            Some(last) => (Effected::NotEligible, Some(last)),
            None => (
                Effected::Applied,
                Some(schedule.enqueue(tx, book, cause.at, Some(cause.deed()))?.id),
            ),
        })
    })
}
