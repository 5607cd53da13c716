//! Removing executions: by age, as surplus, and with what owns them.

use crate::{
    format::{
        self, Chore, Class, Execution, FlowNote, Found, Kept, Root, SagaNote, Ward,
        keys::{self, Owner},
    },
    input::settings,
    jobs::{debounce, holders},
    lifecycle::{keeping, timers, transition},
    txn::{Errand, STEP, Step, Txn},
    workflows::{flows, groups},
};
use ff_core::{
    ExecutionId, State, Timestamp,
    backend::{Line, Place, Position, RecordKey},
};

/// How many executions one round of pruning nominates: enough to keep several commits in flight, as the
/// workers that it must keep up with do.
pub(super) const ROUND: usize = 40 * STEP;

/// Removes an execution that the rule has read, and leaves what it owns to a sweep.
pub(crate) fn remove(tx: &mut Txn, execution: &Execution) -> Step {
    holders::orphan_key(tx, execution)?;
    debounce::forget(tx, execution)?;
    crate::workflows::schedules::keep_remains(tx, execution)?;
    if execution.is_undo() && execution.state != ff_core::State::Completed {
        tx.delete(keys::failed_undo(execution.id));
    }
    let entries = transition::state_entries(execution).into_iter().flatten();
    entries.chain(transition::tag_entries(execution)).for_each(|key| tx.delete(key));
    if execution.extra().has_records {
        keeping::leave_to_sweep(tx, execution.id.as_bytes());
    }
    tx.remove_execution(execution.id);
    Ok(())
}

/// Removes the next of the records and executions that a removed owner had.
pub(crate) fn sweep(tx: &mut Txn, owner: &Owner, errand: &Errand) -> Step {
    let (notes, scan) = (errand.notes::<u8>(tx), tx.scan(&keys::all_of(owner), None, STEP / 4));
    let (notes, scan) = (notes?, scan?);
    if notes.is_empty() {
        return Ok(());
    }
    tx.each(scan.records, |tx, (key, value)| {
        let owned = match keys::sort_of(&key) {
            Some(keys::OWNED) => Some(keys::trailing_id(&key)),
            Some(keys::MEMBER) => flows::execution_of(&value),
            Some(keys::GROUP) => {
                groups::let_go(tx, format::decode::<Ward>(&key, &value)?.group, true)?;
                None
            }
            _ => None,
        };
        tx.delete(key);
        match owned.map(|id| tx.execution(id)).transpose()? {
            Some(Found::Whole(execution)) => remove(tx, execution.as_stored()),
            _ => Ok(()),
        }
    })?;
    if scan.more {
        keeping::leave_to_sweep(tx, owner);
    }
    Ok(())
}

/// One of the runs of a line of ended executions, and how far it has been read.
#[derive(Debug, Clone)]
pub(super) struct Run {
    pub(super) line: Line,
    group: u32,
    pub(super) after: Option<Position>,
}

impl Run {
    pub(super) fn all(lines: &[Line], groups: &[u32]) -> Vec<Self> {
        let (time, id) = (Timestamp::from_millis(i64::MAX), ExecutionId::from_bytes([u8::MAX; 16]));
        let run = |line: &Line, group: u32| Self {
            line: line.clone(),
            group,
            after: group.checked_sub(1).map(|before| format::position(before, time, id)),
        };
        lines.iter().flat_map(|line| groups.iter().map(|group| run(line, *group))).collect()
    }

    pub(super) fn next(&self, tx: &mut Txn, most: usize) -> Step<Vec<Position>> {
        let mut positions = tx.positions(&self.line, self.after, most, false)?;
        positions.retain(|position| format::group_of(*position) == self.group);
        Ok(positions)
    }
}

pub(super) fn terminal_lines(tx: &mut Txn, with_dead_letters: bool) -> Step<Vec<Line>> {
    let states = State::ALL
        .iter()
        .filter(|state| state.is_terminal() && (with_dead_letters || !state.is_dead_letter()));
    let heads = tx.heads(states.map(|state| Class::State(*state).prefix(None)).collect())?;
    Ok(heads.into_iter().map(|head| head.line).collect())
}

/// A round's worth of what is past its retention.
#[derive(Debug)]
pub struct Aged {
    /// Executions.
    pub places: Vec<Place>,
    /// The entries of flows and sagas.
    pub owners: Vec<RecordKey>,
    /// How many lines were looked at.
    pub lines: usize,
}

/// Finds what is past its retention.
pub fn aged(tx: &mut Txn, (): &()) -> Step<Aged> {
    let (settings, lines) = (settings::read(tx), terminal_lines(tx, true));
    let (owners, now) = (tx.timers(&keys::ENDED, 4 * STEP)?, tx.now);
    let retention = settings?.retention;
    let is_over = |kept: Option<Kept>| kept.is_some_and(|kept| kept.end(retention) <= now);
    let over = |tx: &mut Txn, run: &Run, most| {
        let over = run.next(tx, most)?.into_iter().filter(|at| is_over(Kept::at(*at)));
        Ok(over.map(|position| Place { line: run.line.clone(), position }).collect::<Vec<_>>())
    };
    let lines = lines?;
    let runs = Run::all(&lines, &[format::SINCE, format::UNTIL]);
    let due = tx.each(runs, |tx, run| Ok(over(tx, &run, 1)?.pop().map(|_| run)))?;
    let due: Vec<_> = due.into_iter().flatten().take(ROUND / 10).collect();
    let places = tx.each(&due, |tx, run| over(tx, run, ROUND / due.len()))?.concat();
    let owners = owners
        .into_iter()
        .filter(|(_, at, _)| is_over(Some(Kept::Since(*at))))
        .map(|(key, ..)| key);
    Ok(Aged { places, owners: owners.collect(), lines: lines.len() })
}

/// Prunes the execution that a place nominates, if it is past its retention or `surplus`. Says whether
/// it was removed, or `None` if nothing changed.
pub fn prune(tx: &mut Txn, (place, surplus): &(Place, bool)) -> Step<Option<bool>> {
    let id = place.position.id();
    let (is_over, found) = (Kept::is_over(Kept::at(place.position), tx), tx.execution(id));
    let (found, is_over) = (found?, is_over?);
    let mut execution = match found {
        Found::Whole(stored) if stored.as_stored().place() == *place => timers::settle(tx, stored)?,
        Found::Damaged(_) => {
            tx.displace(place.clone(), Some(format::damaged_place(id)));
            return Ok(Some(false));
        }
        Found::Absent => {
            tx.displace(place.clone(), None);
            return Ok(Some(false));
        }
        Found::Whole(_) => return Ok(None),
    };
    match execution.root() {
        Root::Flow(flow) if *surplus => tx.note(Chore::Flow(flow), &FlowNote::Prune),
        Root::Saga(saga) if *surplus => tx.note(Chore::Saga(saga), &SagaNote::Prune),
        _ if execution.kept().is_none() || !(is_over || *surplus) => return Ok(None),
        _ if execution.extra().has_children && keeping::is_held(tx, id.as_bytes())? => {
            execution.extra_mut().kept_longer = execution.kept().map(|kept| kept.longer(tx.now));
            transition::save(tx, execution)?;
        }
        _ => return remove(tx, &execution).map(|()| Some(true)),
    }
    Ok(Some(false))
}
