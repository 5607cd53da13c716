//! Holding the executions that were there before a limit to it.
//!
//! A lane with no limit counts no runs, and neither does a key that only takes turns. Due executions stand by priority and kind, and nothing lists them by key.
//! So a new cap looks at all the runs, one that has become ordered looks at all that is unfinished, a lane
//! that begins to take turns looks at all that is ready, and none lets anything start meanwhile.

use super::{gates, lanes};
use crate::{
    format::{Chore, Class, Execution, Limit, Parked, StockNote, Target, Wait},
    lifecycle::{
        Cause, timers, transition, turns,
        waiting::{self, Entry},
    },
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{ExecutionId, LaneId, State, backend::Wake, contracts::Transition};

fn edit<T>(tx: &mut Txn, target: &Target, change: impl FnOnce(&mut Option<Limit>) -> T) -> Step<T> {
    match target {
        Target::Key(key) => gates::edit_limit(tx, key, change),
        Target::Lane(lane) => lanes::edit_limit(tx, lane, change),
        Target::EachKey(lane) => lanes::edit_each_key(tx, lane, change),
    }
}

pub(super) fn set_limit(tx: &mut Txn, target: &Target, mut limit: Option<Limit>) -> Step {
    // How much a limit must look at.
    let are_all_counted = tx.turn_takers()? == Wake::NONE;
    let reach = |limit: &Limit| match target {
        _ if limit.ordered => 3,
        Target::Key(_) if are_all_counted => 0,
        Target::EachKey(_) if limit.has_no_cap() => 1,
        _ => 2,
    };
    let begins = edit(tx, target, |stored| {
        let has = stored.as_ref().filter(|it| !it.tail.has(Limit::TAKING_STOCK)).map_or(0, reach);
        let new = limit.as_mut().filter(|limit| reach(limit) > has);
        let begins = new.map(|limit| limit.tail.set(Limit::TAKING_STOCK, Some(()))).is_some();
        *stored = limit;
        // Passes would keep what is ready behind all that comes later.
        begins || stored.is_none() && matches!(target, Target::EachKey(_))
    })?;
    if begins {
        let chore = match target {
            Target::Key(key) => Chore::SortKey(key.clone()),
            Target::EachKey(lane) => Chore::SortKeys(lane.clone()),
            Target::Lane(lane) => Chore::CountLane(lane.clone()),
        };
        tx.note(chore, &StockNote::default());
    }
    Ok(())
}

pub(crate) fn take(tx: &mut Txn, target: &Target, errand: &Errand) -> Step {
    let Some(StockNote { line: from, after }) = errand.notes(tx)?.into_iter().min() else {
        return Ok(());
    };
    const IN_ORDER: &[State] = &[
        State::Throttled,
        State::Ready,
        State::Scheduled,
        State::Suspended,
        State::Running,
        State::Reclaimable,
    ];
    let (states, lane) = match target {
        Target::Key(key) if gates::peek(tx, key)?.limit.is_some_and(|it| it.ordered) => {
            (IN_ORDER, None)
        }
        Target::Key(_) => (&[State::Running][..], None),
        Target::EachKey(lane) if lanes::peek(tx, lane)?.each_key.is_some_and(|it| it.ordered) => {
            (IN_ORDER, Some(lane))
        }
        Target::EachKey(lane) => (&[State::Ready, State::Running][..], Some(lane)),
        Target::Lane(lane) => (&[State::Running][..], Some(lane)),
    };
    let classes = Class::with_states(|state| states.contains(&state));
    let heads = tx.heads(classes.map(|class| class.prefix(lane)).collect())?;
    let lines = heads.into_iter().map(|head| head.line);
    let Some(line) = lines.filter(|line| line[..] >= from[..]).min() else {
        let done = |limit: &mut Limit| limit.tail.set(Limit::TAKING_STOCK, None);
        return edit(tx, target, |limit| limit.iter_mut().for_each(done));
    };
    let positions = tx.positions(&line, after.filter(|_| line == from), STEP, false)?;
    tx.each(&positions, |tx, position| match target {
        Target::Lane(_) => lanes::count_in(tx, position.id()),
        Target::Key(_) => {
            gates::count_in(tx, target, position.id())?;
            put_in_line(tx, target, position.id())
        }
        Target::EachKey(lane) => {
            gates::count_in(tx, target, position.id())?;
            put_in_line(tx, target, position.id())?;
            see_to_pass(tx, lane, position.id())
        }
    })?;
    let next = match positions.get(STEP - 1) {
        Some(last) => StockNote { line: line.to_vec(), after: Some(*last) },
        None => StockNote { line: [&line[..], &[0]].concat(), after: None },
    };
    tx.note(errand.chore.clone(), &next);
    Ok(())
}

fn put_in_line(tx: &mut Txn, target: &Target, id: ExecutionId) -> Step {
    let is_due = |it: &Execution| {
        it.state == State::Ready || matches!(it.extra().parked, Some(Parked::Key | Parked::Budget))
    };
    let is_unsorted = |it: &Execution| {
        let (extra, key) = (it.extra(), it.policy().limit_key.as_ref());
        let is_under_way = it.body.started && !it.state.is_terminal() && extra.parked.is_none();
        let is_meant = key.is_some_and(|key| !matches!(target, Target::Key(other) if other != key));
        (is_due(it) || is_under_way) && is_meant && !extra.owns_key
    };
    if !tx.peek_execution(id)?.as_stored().is_some_and(is_unsorted) {
        return Ok(());
    }
    let Some(mut execution) = timers::current_if_whole(tx, id)?.filter(is_unsorted) else {
        return Ok(());
    };
    if !is_due(&execution) {
        let key = execution.policy().limit_key.as_deref().unwrap_or_default();
        let each_key = lanes::peek(tx, &execution.lane)?.limit_for(key);
        if !gates::take_turn(tx, &mut execution, each_key.as_ref())? {
            return Ok(());
        } else if execution.extra().waits.iter().any(|wait| matches!(wait, Wait::Child(_))) {
            // Its children get their share in the turn when it suspends again.
            timers::wake(tx, &mut execution, Cause::at(tx.now))?;
        }
        return transition::save(tx, execution);
    } else if waiting::entry(tx, &execution)? != Entry::Wait(Parked::OrderedKey) {
        return Ok(());
    }
    let cause = Cause::at(tx.now);
    transition::throttle(tx, &mut execution, Transition::Throttled, Parked::OrderedKey, cause)?;
    transition::save(tx, execution)
}

/// Sends a ready execution to its gate if it lacks the pass that its lane needs, or takes away one that it does not.
fn see_to_pass(tx: &mut Txn, lane: &LaneId, id: ExecutionId) -> Step {
    let takes_turns = lanes::peek(tx, lane)?.each_key.is_some();
    let is_amiss = |it: &Execution| {
        let has_word = it.extra().offered || it.extra().owns_key;
        it.state == State::Ready && it.pass().is_some() != takes_turns && !(takes_turns && has_word)
    };
    let Some(mut execution) = timers::current_if_whole(tx, id)?.filter(is_amiss) else {
        return Ok(());
    };
    execution.set_pass(None);
    if takes_turns {
        turns::count_as_keyless(&mut execution);
        let parked = if let Entry::Wait(parked) = waiting::entry(tx, &execution)? {
            parked
        } else {
            Parked::Key
        };
        transition::throttle(tx, &mut execution, Transition::Throttled, parked, Cause::at(tx.now))?;
    }
    transition::save(tx, execution)
}
