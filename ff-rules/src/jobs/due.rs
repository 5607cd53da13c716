//! Finding what is due, for the tick and for claims.

use super::claimer::Claimer;
use crate::{
    format::{self, Class, keys},
    lifecycle::timers,
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{
    State, Timestamp,
    backend::{Line, Place, RecordKey},
};
use std::sync::Arc;

/// How many executions one round nominates.
const ROUND: usize = 4 * STEP;

/// A bounded part of what is due.
#[derive(Debug, Default)]
pub struct Due {
    /// Executions whose timers are due, for [`settle`].
    pub places: Vec<Place>,
    /// Chores whose timers are due.
    pub errands: Vec<Errand>,
    /// The earliest timer, due or not.
    pub earliest: Option<Timestamp>,
    /// The lines that hold work for the claimer.
    pub claimable: Vec<Line>,
}

/// Finds the timers that are due: all, or those that can give a claimer work.
pub fn find(tx: &mut Txn, claimer: &Option<Arc<Claimer>>) -> Step<Due> {
    // A lease that expires in any lane may free a permit.
    const RUNNING: Class = Class::State(State::Running);
    let prefixes = match claimer {
        None => Class::TIMED.map(|class| class.prefix(None)).to_vec(),
        Some(claimer) => {
            let classes =
                Class::TIMED.into_iter().chain(Class::CLAIMABLE).filter(|class| *class != RUNNING);
            let own = classes
                .flat_map(|class| claimer.lanes.iter().map(move |lane| class.prefix(Some(lane))));
            own.chain([RUNNING.prefix(None)]).collect()
        }
    };
    let (heads, first) = (tx.heads(prefixes), tx.timers(&keys::TIMERS, 1));
    let (heads, first) = (heads?, first?);
    let (timed, ready): (Vec<_>, Vec<_>) = heads
        .into_iter()
        .partition(|head| Class::of(&head.line).is_some_and(|class| Class::TIMED.contains(&class)));
    let claimable = ready.into_iter().map(|head| head.line);
    let claimable = claimable
        .filter(|line| claimer.as_ref().is_some_and(|claimer| claimer.serves(line)))
        .collect();

    let now = tx.now;
    let mut timed: Vec<_> = timed
        .into_iter()
        .filter_map(|head| Some((format::timer_of(head.position)?, head.line)))
        .collect();
    timed.sort();
    let first_chore = first.first().map(|(_, at, _)| *at);
    let earliest = timed.first().map(|(at, _)| *at).into_iter().chain(first_chore).min();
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
    Ok(Due { places: places?, errands, earliest, claimable })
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

/// Applies the timers of the execution at a place, and says whether any was due.
pub fn settle(tx: &mut Txn, place: &Place) -> Step<bool> {
    timers::settle_at(tx, place)
}

/// Finds chores that have notes, beyond a key, and says where to go on.
pub fn noted(tx: &mut Txn, after: &Option<RecordKey>) -> Step<(Vec<Errand>, Option<RecordKey>)> {
    let scan = tx.scan_range(keys::known_notes(after.as_deref(), STEP))?;
    let mut chores: Vec<_> =
        scan.records.iter().filter_map(|(key, _)| keys::chore_of_note(key)).collect();
    chores.dedup();
    let next = scan.records.last().filter(|_| scan.more).map(|(key, _)| key.clone());
    Ok((chores.into_iter().map(|chore| Errand::new(chore, None)).collect(), next))
}
