//! Stored schedules. A firing and the move to the next instant are one guarded commit, so each instant
//! fires once whoever runs the tick.

mod calendar;

use super::{Chore, Step, Txn, enqueue, input, keys, paging, record::as_json, timers, topics};
use crate::{
    EngineError, ExecutionId, Result, Span, Timestamp, backend::RecordKey, contracts::*,
    names::check_name,
};
use calendar::Calendar;
use serde::{Deserialize, Serialize};

const MAX_CATCH_UP: usize = 64;
/// How late an instant may be and still not count as missed.
const ON_TIME: Span = Span::from_secs(60);

#[derive(Debug, Serialize, Deserialize)]
struct Schedule {
    #[serde(with = "as_json")]
    args: ScheduleArgs,
    /// When its cadence was set.
    since: Timestamp,
    next_at: Option<Timestamp>,
    last_at: Option<Timestamp>,
    last_execution: Option<ExecutionId>,
}

fn key(name: &str) -> Result<RecordKey> {
    check_name("schedule", name).map(|()| keys::named(&keys::SCHEDULES, name))
}

fn move_timer(tx: &mut Txn, name: &str, from: Option<Timestamp>, to: Option<Timestamp>) {
    let timer = |at: Option<Timestamp>| at.map(|at| keys::timer(at, &Chore::Schedule(name.into())));
    tx.reindex(timer(from), timer(to));
    tx.wake(topics::TIMER);
}

fn first_instant(calendar: &Calendar, cadence: &Cadence, after: Timestamp) -> Result<Timestamp> {
    calendar.after(after).ok_or_else(|| {
        let cron = cadence.cron.as_deref().unwrap_or_default();
        EngineError::validation(format!(
            "the cron expression {cron:?} can never fire; check its day and month"
        ))
    })
}

/// Creates or edits a schedule.
pub fn set_schedule(tx: &mut Txn, args: &ScheduleArgs) -> Step<ScheduleOutcome> {
    let key = key(&args.name)?;
    enqueue::check_enqueue(&args.job, &tx.env.config, tx.now)?;
    if args.job.options.key.is_some() || args.job.options.at.is_some() {
        return Err(EngineError::validation(
            "a schedule's job takes no key or at option; use unique or delay",
        )
        .into());
    }
    let first = first_instant(&Calendar::new(&args.cadence, tx.now)?, &args.cadence, tx.now)?;
    let args = args
        .clone()
        .catch_up(args.catch_up.unwrap_or(CatchUp::Latest))
        .overlap(args.overlap.unwrap_or(Overlap::Allow));

    let stored = tx.get::<Schedule>(&key)?;
    let before = stored.as_ref().and_then(|stored| stored.next_at);
    let schedule = match stored {
        Some(stored) if stored.args == args => {
            return Ok(ScheduleOutcome { outcome: Effected::AlreadySatisfied, next_at: before });
        }
        Some(stored) if stored.args.cadence == args.cadence => Schedule { args, ..stored },
        Some(stored) => Schedule { args, since: tx.now, next_at: Some(first), ..stored },
        None => Schedule {
            args,
            since: tx.now,
            next_at: Some(first),
            last_at: None,
            last_execution: None,
        },
    };
    move_timer(tx, &schedule.args.name, before, schedule.next_at);
    tx.put(key, &schedule);
    Ok(ScheduleOutcome { outcome: Effected::Applied, next_at: schedule.next_at })
}

pub(crate) fn fire(tx: &mut Txn, name: &str) -> Step {
    let (key, now) = (key(name)?, tx.now);
    let Some(mut schedule) = tx.get::<Schedule>(&key)? else { return Ok(()) };
    let Some(due) = schedule.next_at.filter(|due| *due <= now) else { return Ok(()) };
    let ScheduleArgs { cadence, job, catch_up, overlap, .. } = schedule.args.clone();
    let calendar = Calendar::new(&cadence, schedule.since)?;

    let latest = calendar.by(now).unwrap_or(due).max(due);
    let earlier = |at: &Timestamp| {
        calendar
            .by(*at - Span::from_millis(1))
            .filter(|earlier| *at > due && *earlier >= due && earlier < at)
    };
    let wanted = match catch_up {
        Some(CatchUp::All) => MAX_CATCH_UP,
        Some(CatchUp::None) if now.since(latest) > ON_TIME => 0,
        _ => 1,
    };
    let instants: Vec<_> = std::iter::successors(Some(latest), earlier).take(wanted).collect();
    for at in instants.into_iter().rev() {
        let last = schedule.last_execution.filter(|_| overlap == Some(Overlap::Skip));
        if last
            .map(|last| timers::current_if_whole(tx, last))
            .transpose()?
            .flatten()
            .is_some_and(|last| !last.state.is_terminal())
        {
            continue;
        }
        let mut job = job.clone();
        job.options.at = Some(at + job.options.delay.take().unwrap_or_default());
        let id = ExecutionId::from_bytes(tx.new_id());
        schedule.last_execution = Some(enqueue::add(tx, id, &job)?.id);
        schedule.last_at = Some(at);
    }
    schedule.next_at = calendar.after(now);
    move_timer(tx, name, Some(due), schedule.next_at);
    tx.put(key, &schedule);
    Ok(())
}

/// Lists the schedules.
pub fn list_schedules(tx: &mut Txn, args: &PageArgs) -> Step<Page<ScheduleView>> {
    paging::records(
        tx,
        &keys::SCHEDULES,
        args,
        |_, Schedule { args, next_at, last_at, last_execution, .. }| {
            let ScheduleArgs { name, cadence, job, catch_up, overlap } = args;
            let (catch_up, overlap) =
                (catch_up.unwrap_or(CatchUp::Latest), overlap.unwrap_or(Overlap::Allow));
            Ok(Some(ScheduleView {
                name,
                cadence,
                job,
                catch_up,
                overlap,
                next_at,
                last_at,
                last_execution,
            }))
        },
    )
}

/// Removes a schedule.
pub fn delete_schedule(tx: &mut Txn, NameArgs { name }: &NameArgs) -> Step<ChangeOutcome> {
    let key = key(name)?;
    let stored = tx.get::<Schedule>(&key)?;
    if let Some(schedule) = &stored {
        move_timer(tx, name, schedule.next_at, None);
        tx.delete(key);
    }
    Ok(ChangeOutcome::applied_if(stored.is_some()))
}

/// Says when a cadence would fire.
pub fn preview_schedule(
    tx: &mut Txn,
    PreviewArgs { cadence, from, count }: &PreviewArgs,
) -> Step<PreviewOutcome> {
    let (from, count) = (from.unwrap_or(tx.now), count.unwrap_or(10));
    input::instant("from", from, tx.now)?;
    input::positive("count", count)?;
    input::count("count", count as usize, 1000)?;
    let calendar = Calendar::new(cadence, from)?;
    let instants = std::iter::successors(Some(first_instant(&calendar, cadence, from)?), |at| {
        calendar.after(*at)
    });
    Ok(PreviewOutcome { at: instants.take(count as usize).collect() })
}
