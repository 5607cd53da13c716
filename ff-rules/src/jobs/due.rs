//! Finding what is due, for the tick and for claims.

use super::{alarms, claimer::Outlook, inbox};
use crate::{
    format::{self, Class, keys},
    lifecycle::timers,
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{
    State, Timestamp,
    backend::{Line, Place, RecordKey},
};

/// How many executions one round nominates from lines, and how many from alarms.
const ROUND: usize = 4 * STEP;
/// A lease that expires in any lane may free a permit.
const RUNNING: Class = Class::State(State::Running);

/// The place of an execution whose timer is due, and the alarm that says so.
pub type Nominee = (Place, Option<RecordKey>);

/// A bounded part of what is due.
#[derive(Debug, Default)]
pub struct Due {
    /// For [`settle`]. Those of the highest priority are among them.
    pub nominees: Vec<Nominee>,
    /// Chores whose timers are due.
    pub errands: Vec<Errand>,
    /// The earliest timer, due or not.
    pub earliest: Option<Timestamp>,
    /// The first places of the lines that hold work for the claimer.
    pub claimable: Vec<Place>,
    /// How many were found that hold work for others.
    pub foreign: usize,
}

/// Finds the timers that are due: all, or those that can give a claimer work.
pub fn find(tx: &mut Txn, outlook: &Option<Outlook>) -> Step<Due> {
    let claimer = outlook.as_ref().map(|outlook| &outlook.claimer);
    let prefixes = match outlook {
        None => Class::WATCHED.map(|class| class.prefix(None)).to_vec(),
        Some(outlook) => {
            let own =
                outlook.claimer.prefixes(Class::WATCHED.into_iter().filter(|it| *it != RUNNING));
            [own, outlook.claimable_prefixes(), vec![RUNNING.prefix(None)]].concat()
        }
    };
    let (heads, first) = (tx.heads(prefixes), tx.timers(&keys::TIMERS, 1));
    let alarms = alarms::find(tx, |line| claimer.is_none_or(|it| it.has_lane_of(line)), ROUND);
    let (mut heads, first, alarms) = (heads?, first?, alarms?);
    // So that a crowd in another lane, or of another kind, does not hold its own timers up.
    if let Some(claimer) = claimer.filter(|_| alarms.is_partial)
        && alarms.due.iter().filter(|alarm| claimer.serves(&alarm.place.line)).count() < ROUND
    {
        heads.extend(tx.heads(claimer.prefixes(Class::QUIET))?);
    }
    let (timed, ready): (Vec<_>, Vec<_>) =
        heads.into_iter().partition(|head| Class::of(&head.line).is_some_and(Class::is_timed));
    let (claimable, foreign): (Vec<_>, Vec<_>) =
        ready.into_iter().partition(|head| claimer.is_some_and(|it| it.serves(&head.line)));

    let now = tx.now;
    let mut timed: Vec<_> = timed
        .into_iter()
        .filter_map(|head| Some((format::timer_of(head.position)?, head.line)))
        .collect();
    timed.sort();
    let first_chore = first.first().map(|(_, at, _)| *at);
    let earliest = [timed.first().map(|(at, _)| *at), first_chore, alarms.earliest]
        .into_iter()
        .flatten()
        .min();
    let lines: Vec<_> =
        timed.into_iter().filter(|(at, _)| *at <= now).map(|(_, line)| line).collect();
    let places = due_places(tx, &lines, ROUND);

    let mut errands = Vec::new();
    if first_chore.is_some_and(|at| at <= now) {
        for (key, at, chore) in tx.timers(&keys::TIMERS, STEP)? {
            if let Some(chore) = chore.filter(|_| at <= now) {
                errands.push(Errand { timers: vec![key], ..Errand::new(chore, None) });
            }
        }
    }
    let by_alarm = alarms.due.into_iter().map(|alarm| (alarm.place, Some(alarm.key)));
    let mut seen = foldhash::HashSet::default();
    let nominees = by_alarm.chain(places?.into_iter().map(|place| (place, None)));
    let nominees = nominees.filter(|(place, _)| seen.insert(place.position)).collect();
    Ok(Due { nominees, errands, earliest, claimable, foreign: foreign.len() })
}

/// Up to `most` of the due places at the front of some lines.
fn due_places(tx: &mut Txn, lines: &[Line], most: usize) -> Step<Vec<Place>> {
    let (now, each) = (tx.now, (most / lines.len().max(1)).max(10));
    let places = tx.each(lines.iter().take(most / each), |tx, line| {
        let due = tx
            .positions(line, None, each, false)?
            .into_iter()
            .filter(|at| format::timer_of(*at).is_some_and(|at| at <= now));
        Ok(due.map(|position| Place { line: line.clone(), position }).collect::<Vec<_>>())
    })?;
    Ok(places.concat())
}

/// Applies the timers of an execution that was nominated, and says whether any was due.
pub fn settle(tx: &mut Txn, (place, alarm): &Nominee) -> Step<bool> {
    let was_due = timers::settle_at(tx, place)?;
    // Damage from outside can leave an alarm that no execution has.
    if let Some(alarm) = alarm
        && tx.execution(place.position.id())?.as_stored().and_then(|it| it.alarm()).as_ref()
            != Some(alarm)
    {
        tx.delete(alarm.clone());
    }
    Ok(was_due)
}

/// What others have left to do.
#[derive(Debug)]
pub struct Noted {
    /// Chores that have notes.
    pub errands: Vec<Errand>,
    /// Where to go on.
    pub next: Option<RecordKey>,
    /// Whether the inbox has entries.
    pub has_entries: bool,
}

/// Finds chores that have notes, beyond a key, and looks at the inbox in the same round trip.
pub fn noted(tx: &mut Txn, after: &Option<RecordKey>) -> Step<Noted> {
    let inbox = inbox::look(tx, &());
    let scan = tx.scan_range(keys::known_notes(after.as_deref(), STEP))?;
    let mut chores: Vec<_> =
        scan.records.iter().filter_map(|(key, _)| keys::chore_of_note(key)).collect();
    chores.dedup();
    let next = scan.records.last().filter(|_| scan.more).map(|(key, _)| key.clone());
    let errands = chores.into_iter().map(|chore| Errand::new(chore, None)).collect();
    Ok(Noted { errands, next, has_entries: inbox?.has_entries })
}
