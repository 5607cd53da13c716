//! Whether an execution must wait for its key or its budget, and what it tells those as it moves.

use super::owners;
use crate::{
    format::{
        BudgetNote, Chore, Execution, Gate, GateNote, GateRoute, KIN, Lane, LaneNote, Limit,
        Parked, Pass, RouteId, Stop, keys,
    },
    txn::{STEP, Step, Txn},
};
use ff_core::{
    ExecutionId,
    backend::{Position, RecordKey},
};
use std::sync::Arc;

/// Gates share their notes in this many groups, so that a commit about many keys leaves few records.
const SHARDS: u32 = 16;
/// How many times its concurrency a key may have loose.
const LOOSE_ROUNDS: u32 = 16;
/// For how many rounds a key that only takes turns has executions ready.
const ROUNDS_AHEAD: u32 = 64;
/// The most offers of one route. Under a higher limit, each claim brings more.
pub(crate) const MOST_OFFERS: u32 = STEP as u32;

/// What a gate says to an execution that is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// No limit bears on it.
    Free,
    Loose,
    Wait(Parked),
}

pub(crate) fn shard(key: &str) -> Chore {
    Chore::Gates((crc32fast::hash(key.as_bytes()) % SHARDS) as u8)
}

pub(crate) fn note_for(tx: &mut Txn, key: &str, note: &GateNote) {
    tx.note(shard(key), &(key, note));
}

pub(crate) fn note(tx: &mut Txn, execution: &Execution, note: &GateNote) {
    if let Some(key) = &execution.policy().limit_key {
        note_for(tx, key, note);
    }
}

pub(crate) fn line_for(limit: &Limit) -> Parked {
    if limit.ordered { Parked::OrderedKey } else { Parked::Key }
}

impl Gate {
    /// How many executions of one route may be loose. After the key was full, each start earns one
    /// more, so that at most one execution is sent back to wait for each that runs.
    pub(crate) fn most_loose(&self, limit: &Limit) -> u32 {
        if limit.tail.has(Limit::TAKING_STOCK) {
            return 0;
        } else if limit.has_no_cap() {
            return self.share().saturating_mul(ROUNDS_AHEAD).min(4 * MOST_OFFERS);
        }
        let Some(concurrency) = limit.concurrency() else { return 0 };
        let most = concurrency.saturating_mul(LOOSE_ROUNDS).min(4 * MOST_OFFERS);
        let most = most.min(self.calm.unwrap_or(most));
        let plain = limit.rate.is_none() && !limit.ordered;
        if plain && self.usage.running < concurrency && most > concurrency { most } else { 0 }
    }
}

/// Whether an execution that is due must wait for its gate's offer.
pub(crate) fn entry(tx: &mut Txn, execution: &Execution) -> Step<Entry> {
    let Some(key) = execution.policy().limit_key.as_ref().filter(|_| !execution.extra().owns_key)
    else {
        return Ok(Entry::Free);
    };
    let (gate, lane) =
        (tx.peek::<Gate>(&keys::gate(key)), tx.peek::<Lane>(&keys::lane(&execution.lane)));
    let (gate, lane) = (gate?.unwrap_or_default(), lane?);
    let each_key = lane.and_then(|lane| lane.limit_for(key));
    let Some(limit) = gate.limit.as_ref().or(each_key.as_ref()) else {
        return Ok(Entry::Free);
    };
    // An application's transaction can add any number before the gate hears of the first.
    let most = if tx.is_the_applications() { 0 } else { gate.most_loose(limit) };
    let digest = execution.route();
    let route = gate.routes.iter().find(|route| route.id.digest == digest);
    let fits = most > 0
        && route.is_none_or(|route| !route.is_waiting())
        && route.map_or(0, GateRoute::loose) + tx.tally(keys::gate_line(key, &digest)) < most;
    Ok(if fits { Entry::Loose } else { Entry::Wait(line_for(limit)) })
}

/// Whether an execution that is due must wait for its budget.
pub(crate) fn for_budget(tx: &mut Txn, execution: &Execution) -> Step<Option<Parked>> {
    let Some(name) = &execution.policy().budget else { return Ok(None) };
    let stop = tx.peek(&keys::budget_stop(name))?;
    Ok(is_stopped(tx, execution, stop)?.then_some(Parked::Budget))
}

/// Whether its budget's word holds an execution back.
pub(crate) fn is_stopped(tx: &mut Txn, execution: &Execution, stop: Option<Stop>) -> Step<bool> {
    Ok(stop.unwrap_or_default().holds(tx.now) && !owners::is_undoing(tx, execution)?)
}

/// Tells its gate of an execution that has become ready without an offer: that it is loose, and the pass that it took.
pub(super) fn tell_ready(
    tx: &mut Txn,
    execution: &mut Execution,
    is_loose: bool,
    pass: Option<Pass>,
) {
    if is_loose {
        execution.extra_mut().offered = false;
    }
    let is_loose = is_loose && !std::mem::replace(&mut execution.extra_mut().loose, true);
    if is_loose || pass.is_some() {
        let (route, turn) = (RouteId::of(execution), execution.turn());
        let told = match pass {
            Some(pass) => GateNote::Passed { route, turn, pass, is_loose },
            None => GateNote::Loose(route, turn),
        };
        note(tx, execution, &told);
    }
}

/// Tells its gate that an execution which was loose no longer is.
pub(crate) fn clear_loose(tx: &mut Txn, execution: &mut Execution) {
    if execution.extra().loose {
        execution.extra_mut().loose = false;
        note(tx, execution, &GateNote::NotLoose(RouteId::of(execution)));
    }
}

/// Frees the permits of a run that has ended.
pub(crate) fn release(tx: &mut Txn, execution: &mut Execution) {
    let Some(extra) = &mut execution.body.extra else { return };
    let (lane, key) =
        (std::mem::take(&mut extra.lane_permit), std::mem::take(&mut extra.key_permit));
    if lane {
        tx.note(Chore::Lane(execution.lane.clone()), &LaneNote::Released);
    }
    if key {
        note(tx, execution, &GateNote::Released);
    }
}

/// Frees the ordered key of an execution that has ended, as far as it is concerned.
pub(crate) fn disown(tx: &mut Txn, execution: &mut Execution) {
    if execution.extra().owns_key {
        let alone = execution.get(KIN).is_none() && !execution.extra().has_children;
        let ended = match alone {
            true => GateNote::Disowned(execution.id, execution.body.replays),
            false => GateNote::KinEnded(execution.head()),
        };
        execution.extra_mut().owns_key = false;
        execution.set(KIN, None);
        note(tx, execution, &ended);
    }
}

/// Takes an execution that holds nothing of its key off that.
pub(crate) fn leave_key(tx: &mut Txn, execution: &mut Execution) {
    note(tx, execution, &GateNote::Left(execution.id));
    execution.body.policy.iter_mut().for_each(|policy| Arc::make_mut(policy).limit_key = None);
}

/// Where a throttled execution stands in the line that it waits in.
fn waiting_turn(execution: &Execution, parked: Parked) -> Position {
    match parked {
        Parked::Key | Parked::Budget => execution.turn(),
        Parked::OrderedKey => turn_in_order(execution.id),
    }
}

/// The same on an ordered key.
pub(crate) fn turn_in_order(id: ExecutionId) -> Position {
    Position::new([0; 12], id)
}

/// The entry of a throttled execution in that line.
pub(crate) fn waiting_entry(execution: &Execution) -> Option<RecordKey> {
    let (policy, parked) = (execution.policy(), execution.extra().parked?);
    let line = match parked {
        Parked::Budget => keys::budget_line(policy.budget.as_ref()?),
        _ => keys::gate_line(policy.limit_key.as_ref()?, &RouteId::of(execution).digest),
    };
    Some(keys::waiter(&line, waiting_turn(execution, parked)))
}

/// Tells a gate or a budget that an execution has left its offers, or has joined its waiting line.
pub(crate) fn follow(tx: &mut Txn, before: Option<&Execution>, after: &Execution, joined: bool) {
    if before.is_some_and(|before| before.extra().offered)
        && !after.extra().offered
        && !after.extra().key_permit
    {
        note(tx, after, &GateNote::Left(after.id));
    }
    match after.extra().parked.filter(|_| joined) {
        Some(Parked::Budget) => after
            .policy()
            .budget
            .iter()
            .for_each(|name| tx.note(Chore::Budget(name.clone()), &BudgetNote::Waiters)),
        Some(parked) => {
            note(tx, after, &GateNote::Waits(RouteId::of(after), waiting_turn(after, parked)))
        }
        None => {}
    }
}
