//! Stored schedules. A firing and the move to the next instant are one guarded commit, so each instant
//! fires once whoever runs the tick.

mod acts;
mod calendar;
mod logbook;

pub use acts::{pause_schedule, resume_schedule, run_schedule};
pub(crate) use logbook::keep_remains;

use crate::{
    format::{Chore, Deed, FIRING, Logbook, Rota, Schedule, keys},
    input::{self, applied_if, paging},
    jobs::enqueue,
    lifecycle::{timers, transition},
    txn::{Step, Txn},
};
use calendar::Calendar;
use ff_core::{
    EngineError, ExecutionId, Result, Span, Timestamp, backend::RecordKey, contracts::*,
    internal::check_name, make,
};
use std::iter::successors;

const MAX_CATCH_UP: usize = 64;
/// The payload bytes after which catching up goes on in another commit.
const BYTES_A_STEP: usize = 4 << 20;
/// How late an instant may be and still not count as missed.
const ON_TIME: Span = Span::from_secs(60);

fn key(name: &str) -> Result<RecordKey> {
    check_name("schedule", name).map(|()| keys::named(&keys::SCHEDULES, name))
}

fn first_instant(calendar: &Calendar, cadence: &Cadence, after: Timestamp) -> Result<Timestamp> {
    calendar.after(after).ok_or_else(|| {
        let cron = cadence.cron.as_deref().unwrap_or_default();
        EngineError::validation(format!(
            "the cron expression {cron:?} can never fire; check its day, month and year"
        ))
    })
}

/// Creates or edits a schedule, once the instants up to the time of the call have fired. `None` means
/// that those take another commit, and that the call must be made again.
pub fn set_schedule(
    tx: &mut Txn,
    (asked_at, args): &(Timestamp, ScheduleArgs),
) -> Step<Option<ScheduleOutcome>> {
    let key = key(&args.name)?;
    enqueue::check(tx, &args.job)?;
    if args.job.options.key.is_some() || args.job.options.at.is_some() {
        return Err(EngineError::validation(
            "a schedule's job takes no key or at option; use unique or delay",
        )
        .into());
    }
    let mut args = args.clone();
    (args.cadence, args.job.within) = (calendar::tidied(&args.cadence)?, None);
    let first = first_instant(&Calendar::new(&args.cadence, tx.now)?, &args.cadence, tx.now)?;
    args.catch_up.get_or_insert(CatchUp::Latest);
    args.overlap.get_or_insert(Overlap::Allow);

    if let Some(Schedule { next_at, .. }) = tx.get::<Schedule>(&key)?.filter(|it| it.args() == args)
    {
        return Ok(Some(make!(ScheduleOutcome { outcome: Effected::AlreadySatisfied, next_at })));
    }
    let (stored, is_paused) = (fire(tx, &args.name)?, Logbook::of(tx, &args.name)?.pause.is_some());
    let before = stored.as_ref().and_then(|stored| stored.next_at);
    let next_at = Some(first).filter(|_| !is_paused);
    let (since, rota) = (tx.now, Rota::from(args.clone()));
    let schedule = match stored {
        Some(stored) if stored.owes(tx.now.min(*asked_at)) => return Ok(None),
        Some(stored) if stored.args().cadence == args.cadence => Schedule { rota, ..stored },
        Some(stored) => Schedule { rota, since, next_at, ..stored },
        None => Schedule { rota, since, next_at, last_at: None, last_execution: None },
    };
    tx.move_timer(&Chore::Schedule(args.name), before, schedule.next_at);
    tx.put(key, &schedule);
    Ok(Some(make!(ScheduleOutcome { outcome: Effected::Applied, next_at: schedule.next_at })))
}

pub(crate) fn tick(tx: &mut Txn, name: &str) -> Step {
    fire(tx, name).map(drop)
}

/// Fires what is due and fits into one commit, and gives the schedule as that leaves it.
fn fire(tx: &mut Txn, name: &str) -> Step<Option<Schedule>> {
    let key = key(name)?;
    let Some(mut schedule) = tx.get::<Schedule>(&key)? else { return Ok(None) };
    let before = schedule.next_at;
    schedule.fire_due(tx)?;
    if schedule.next_at != before {
        tx.move_timer(&Chore::Schedule(name.into()), before, schedule.next_at);
        tx.put(key, &schedule);
    }
    Ok(Some(schedule))
}

impl Schedule {
    fn args(&self) -> ScheduleArgs {
        self.rota.clone().into()
    }

    fn owes(&self, by: Timestamp) -> bool {
        self.next_at.is_some_and(|next| next <= by)
    }

    /// Enqueues the job for the instants that have passed, or for the first of them, and moves on.
    fn fire_due(&mut self, tx: &mut Txn) -> Step {
        let Some(due) = self.next_at.filter(|due| *due <= tx.now) else { return Ok(()) };
        let calendar = Calendar::new(&self.args().cadence, self.since)?;
        let (instants, mut book) =
            (self.instants(&calendar, due, tx.now), Logbook::of(tx, &self.rota.name)?);
        let is_missed =
            |at: &Timestamp| *at <= tx.now && instants.last().is_none_or(|first| at < first);
        let missed = successors(Some(due), |at| calendar.after(*at))
            .take_while(is_missed)
            .take(1000)
            .count();
        if missed > 0 {
            book.record(tx, &self.rota.name, (due, Fired::Missed, missed as u32), None, None);
        }
        let mut instants = instants.into_iter().rev();
        let fit = (BYTES_A_STEP / self.rota.job.payload.len().max(1)).max(1);
        for at in instants.by_ref().take(fit) {
            match self.overlap(tx)? {
                Some(last) => {
                    _ = book.record(
                        tx,
                        &self.rota.name,
                        (at, Fired::Overlapped, 1),
                        Some(last),
                        None,
                    )
                }
                None => _ = self.enqueue(tx, &mut book, at, None)?,
            }
        }
        book.save(tx, &self.rota.name);
        self.next_at = instants.next().or_else(|| calendar.after(tx.now));
        Ok(())
    }

    /// The instants from `due` to `now` that are to fire, latest first.
    fn instants(&self, calendar: &Calendar, due: Timestamp, now: Timestamp) -> Vec<Timestamp> {
        let latest = calendar.by(now).unwrap_or(due).max(due);
        let earlier = |at: &Timestamp| {
            calendar.by(*at - Span::from_millis(1)).filter(|earlier| (due..*at).contains(earlier))
        };
        match self.rota.catch_up {
            Some(CatchUp::All) => successors(Some(latest), earlier).take(MAX_CATCH_UP).collect(),
            Some(CatchUp::None) if now.since(latest) > ON_TIME => Vec::new(),
            _ => vec![latest],
        }
    }

    /// The unfinished execution for which an instant is skipped.
    fn overlap(&self, tx: &mut Txn) -> Step<Option<ExecutionId>> {
        let last = self.last_execution.filter(|_| self.rota.overlap == Some(Overlap::Skip));
        let last = last.map(|last| timers::current_if_whole(tx, last)).transpose()?.flatten();
        Ok(last.filter(|last| !last.state.is_terminal()).map(|last| last.id))
    }

    /// Enqueues its job for an instant.
    fn enqueue(
        &mut self,
        tx: &mut Txn,
        book: &mut Logbook,
        at: Timestamp,
        by_hand: Option<Deed>,
    ) -> Step<EnqueueOutcome> {
        let (mut job, name) = (self.args().job, &self.rota.name);
        job.options.at =
            Some(at + job.options.delay.take().filter(|_| by_hand.is_none()).unwrap_or_default());
        let id = ExecutionId::from_bytes(tx.new_id());
        let added = enqueue::add(tx, id, &job)?;
        let outcome = if added.created { Fired::Enqueued } else { Fired::Merged };
        let slot = book.record(tx, name, (at, outcome, 1), Some(added.id), by_hand);
        if let Some(mut execution) =
            tx.overwritten(added.id)?.as_stored().filter(|_| added.created).cloned()
        {
            execution.set(FIRING, Some((name.clone(), slot)));
            transition::save(tx, execution)?;
        }
        (self.last_execution, self.last_at) = (Some(added.id), Some(at));
        Ok(added)
    }

    fn shown(self, tx: &mut Txn) -> Step<ScheduleView> {
        let Self { rota, next_at, last_at, last_execution, .. } = self;
        let ScheduleArgs { name, cadence, job, catch_up, overlap, .. } = rota.into();
        let (catch_up, overlap) =
            (catch_up.unwrap_or(CatchUp::Latest), overlap.unwrap_or(Overlap::Allow));
        let Logbook { fired, pause, .. } = Logbook::of(tx, &name)?;
        let paused = pause.map(Into::into);
        Ok(make!(ScheduleView {
            name,
            cadence,
            job,
            catch_up,
            overlap,
            next_at,
            last_at,
            last_execution,
            paused,
            fired
        }))
    }
}

fn missing(name: &str) -> EngineError {
    EngineError::not_found(format!("there is no schedule {name:?}; check the name, or set it"))
}

/// Lists the schedules.
pub fn list_schedules(tx: &mut Txn, args: &PageArgs) -> Step<Page<ScheduleView>> {
    paging::records(tx, &keys::SCHEDULES, args, |tx, schedule: Schedule| {
        schedule.shown(tx).map(Some)
    })
}

/// Reads a schedule and its firings.
pub fn get_schedule(tx: &mut Txn, NameArgs { name, .. }: &NameArgs) -> Step<ScheduleRecord> {
    let schedule = tx.get::<Schedule>(&key(name)?)?.ok_or_else(|| missing(name))?.shown(tx);
    let firings = logbook::firings(tx, name)?;
    Ok(make!(ScheduleRecord { schedule: schedule?, firings }))
}

/// Removes a schedule. What has passed fires first, as in [`set_schedule`].
pub fn delete_schedule(
    tx: &mut Txn,
    (asked_at, NameArgs { name, .. }): &(Timestamp, NameArgs),
) -> Step<Option<ChangeOutcome>> {
    let Some(schedule) = fire(tx, name)? else { return Ok(Some(applied_if(false))) };
    if schedule.owes(tx.now.min(*asked_at)) {
        return Ok(None);
    }
    tx.move_timer(&Chore::Schedule(name.into()), schedule.next_at, None);
    tx.delete(key(name)?);
    Logbook::of(tx, name)?.remove(tx, name);
    Ok(Some(applied_if(true)))
}

/// Says when a cadence would fire.
pub fn preview_schedule(
    tx: &mut Txn,
    PreviewArgs { cadence, from, count, .. }: &PreviewArgs,
) -> Step<PreviewOutcome> {
    let (from, count) = (from.unwrap_or(tx.now), count.unwrap_or(10));
    input::instant("from", from, tx.now)?;
    input::positive("count", count)?;
    input::count("count", count as usize, 1000)?;
    let cadence = &calendar::tidied(cadence)?;
    let calendar = Calendar::new(cadence, from)?;
    let instants =
        successors(Some(first_instant(&calendar, cadence, from)?), |at| calendar.after(*at));
    Ok(make!(PreviewOutcome { at: instants.take(count as usize).collect() }))
}
