//! Putting executions in order for a limit that has become ordered.
//!
//! Those that were due before stand by priority and kind, and nothing lists them by key. So all that is due is
//! looked at, and the limit lets nothing start meanwhile.

use super::{gates, lanes};
use crate::{
    format::{Chore, Class, Execution, Limit, Parked, SortNote, Target},
    lifecycle::{
        Cause, timers, transition,
        waiting::{self, Entry},
    },
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{ExecutionId, State, contracts::Transition};

fn edit<T>(tx: &mut Txn, target: &Target, change: impl FnOnce(&mut Option<Limit>) -> T) -> Step<T> {
    match target {
        Target::Key(key) => gates::edit_limit(tx, key, change),
        Target::Lane(lane) | Target::EachKey(lane) => lanes::edit_each_key(tx, lane, change),
    }
}

/// Sets the limit of a key, or of each key of a lane.
pub(super) fn set_limit(tx: &mut Txn, target: &Target, mut limit: Option<Limit>) -> Step {
    let sorts = edit(tx, target, |stored| {
        let was_sorted =
            stored.as_ref().is_some_and(|it| it.ordered && !it.tail.has(Limit::SORTING));
        let unsorted = limit.as_mut().filter(|limit| limit.ordered && !was_sorted);
        let sorts = unsorted.map(|limit| limit.tail.set(Limit::SORTING, Some(()))).is_some();
        *stored = limit;
        sorts
    })?;
    if sorts {
        let chore = match target {
            Target::Key(key) => Chore::SortKey(key.clone()),
            Target::Lane(lane) | Target::EachKey(lane) => Chore::SortLane(lane.clone()),
        };
        tx.note(chore, &SortNote::default());
    }
    Ok(())
}

pub(crate) fn sort(tx: &mut Txn, target: &Target, errand: &Errand) -> Step {
    let Some(SortNote { line: from, after }) = errand.notes(tx)?.into_iter().min() else {
        return Ok(());
    };
    let lane = if let Target::EachKey(lane) = target { Some(lane) } else { None };
    let classes = [State::Throttled, State::Ready].map(|state| Class::State(state).prefix(lane));
    let mut lines = Vec::from_iter(tx.heads(classes.to_vec())?.into_iter().map(|head| head.line));
    lines.sort();
    let Some(line) = lines.into_iter().find(|line| line[..] >= from[..]) else {
        let sorted = |limit: &mut Limit| limit.tail.set(Limit::SORTING, None);
        return edit(tx, target, |limit| limit.iter_mut().for_each(sorted));
    };
    let positions = tx.positions(&line, after.filter(|_| line == from), STEP, false)?;
    tx.each(&positions, |tx, position| put_in_line(tx, target, position.id()))?;
    let next = match positions.get(STEP - 1) {
        Some(last) => SortNote { line: line.to_vec(), after: Some(*last) },
        None => SortNote { line: [&line[..], &[0]].concat(), after: None },
    };
    tx.note(errand.chore.clone(), &next);
    Ok(())
}

fn put_in_line(tx: &mut Txn, target: &Target, id: ExecutionId) -> Step {
    let is_unsorted = |it: &Execution| {
        let (extra, key) = (it.extra(), it.policy().limit_key.as_ref());
        let is_due =
            it.state == State::Ready || matches!(extra.parked, Some(Parked::Key | Parked::Budget));
        let is_meant = key.is_some_and(|key| !matches!(target, Target::Key(other) if other != key));
        is_due && is_meant && !extra.owns_key
    };
    if !tx.peek_execution(id)?.as_stored().is_some_and(is_unsorted) {
        return Ok(());
    }
    let Some(mut execution) = timers::current_if_whole(tx, id)?.filter(is_unsorted) else {
        return Ok(());
    };
    if waiting::entry(tx, &execution)? != Entry::Wait(Parked::OrderedKey) {
        return Ok(());
    }
    let cause = Cause::at(tx.now);
    transition::throttle(tx, &mut execution, Transition::Throttled, Parked::OrderedKey, cause);
    transition::save(tx, execution)
}
