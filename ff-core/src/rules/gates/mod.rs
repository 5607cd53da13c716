//! The gate of one limit key.
//!
//! Only a claim takes a permit, under a guard on the gate, and that alone keeps the limit. The rest is
//! about cost, and keeps a full key from standing in another's way:
//!
//! - Executions under a limit wait `throttled` in the gate's own lines, and the gate *offers* only as
//!   many as could start.
//! - That costs each of them a transition, which is wasted on a key that is seldom full. So while a key
//!   has room, a bounded number of its executions are *loose*: ready without an offer. A claim that
//!   finds the key full after all sends them to wait.

mod fold;
mod offers;
mod recount;
mod route;

pub(crate) use fold::{fold_key, fold_shard};
pub(crate) use offers::waiter;
pub(crate) use recount::recount;

use super::{
    Chore, Step, Trust, Txn, budgets, keys, lanes,
    limits::{Limit, Room, Usage},
    record::{Execution, Parked},
};
use crate::{
    ExecutionId, LaneId, State, Timestamp,
    backend::{Position, RecordKey},
};
use route::{Route, RouteId};
use serde::{Deserialize, Serialize};

/// Gates share their notes in this many groups, so that a commit about many keys leaves few records.
const SHARDS: u32 = 16;
/// How many times its concurrency a key may have loose.
const LOOSE_ROUNDS: u32 = 16;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gate {
    key: String,
    /// The key's own limit. Without one, each lane's limit for each key applies.
    pub(crate) limit: Option<Limit>,
    pub(crate) usage: Usage,
    /// The execution, and its replay, that has an ordered key to itself until it ends.
    pub(crate) owner: Option<(ExecutionId, u32)>,
    routes: Vec<Route>,
    /// How many runs have started since the key was last full, if it was since it was last idle.
    calm: Option<u32>,
    timer: Option<Timestamp>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Note {
    /// A run has ended.
    Released,
    /// An execution that was offered is no longer ready.
    Left(ExecutionId),
    /// An execution has joined a route's waiting line at this turn.
    Waits(RouteId, Position),
    /// An execution with this turn has become loose.
    Loose(RouteId, Position),
    /// One that was loose is no longer ready.
    NotLoose(RouteId),
    /// The owner has ended.
    Disowned(ExecutionId, u32),
    /// Something else may have made room.
    Review,
}

/// What a gate says to an execution that is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// No limit bears on it.
    Free,
    Loose,
    Wait(Parked),
}

fn or_new(gate: Option<Gate>, key: &str) -> Gate {
    gate.unwrap_or_else(|| Gate { key: key.into(), ..Gate::default() })
}

pub(crate) fn peek(tx: &mut Txn, key: &str) -> Step<Gate> {
    Ok(or_new(tx.peek(&keys::gate(key))?, key))
}

fn shard(key: &str) -> Chore {
    Chore::Gates((crc32fast::hash(key.as_bytes()) % SHARDS) as u8)
}

fn note_for(tx: &mut Txn, key: &str, note: &Note) {
    tx.note(shard(key), &(key, note));
}

fn note(tx: &mut Txn, execution: &Execution, note: &Note) {
    if let Some(key) = &execution.policy().limit_key {
        note_for(tx, key, note);
    }
}

fn line_for(limit: Limit) -> Parked {
    if limit.ordered { Parked::OrderedKey } else { Parked::Key }
}

/// Whether an execution that is due must wait for its gate's offer.
pub(crate) fn entry(tx: &mut Txn, execution: &Execution) -> Step<Entry> {
    let Some(key) = execution.policy().limit_key.as_ref().filter(|_| !execution.extra().owns_key)
    else {
        return Ok(Entry::Free);
    };
    let (gate, lane) =
        (tx.peek::<Gate>(&keys::gate(key)), tx.peek::<lanes::Lane>(&keys::lane(&execution.lane)));
    let (gate, lane) = (gate?.unwrap_or_default(), lane?);
    let Some(limit) = gate.limit.or(lane.and_then(|lane| lane.each_key)) else {
        return Ok(Entry::Free);
    };
    // An application's transaction can add any number before the gate hears of the first.
    let most = if tx.trust == Trust::Transaction { 0 } else { gate.most_loose(limit) };
    let digest = execution.route();
    let route = gate.routes.iter().find(|route| route.id.digest == digest);
    let fits = most > 0
        && route.is_none_or(|route| !route.is_waiting())
        && route.map_or(0, Route::loose) + tx.tally(keys::gate_line(key, &digest)) < most;
    Ok(if fits { Entry::Loose } else { Entry::Wait(line_for(limit)) })
}

/// Marks a ready execution as loose, and tells its gate.
pub(crate) fn set_loose(tx: &mut Txn, execution: &mut Execution) {
    execution.extra_mut().offered = false;
    if !std::mem::replace(&mut execution.extra_mut().loose, true) {
        note(tx, execution, &Note::Loose(RouteId::of(execution), execution.turn()));
    }
}

/// Tells its gate that an execution which was loose no longer is.
pub(crate) fn clear_loose(tx: &mut Txn, execution: &mut Execution) {
    if execution.extra().loose {
        execution.extra_mut().loose = false;
        note(tx, execution, &Note::NotLoose(RouteId::of(execution)));
    }
}

/// Takes a permit for an execution that is about to start, or says where it must wait.
pub(crate) fn acquire(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<Limit>,
) -> Step<Option<Parked>> {
    let Some(key) = &execution.policy().limit_key else { return Ok(None) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    let limit = gate.limit.or(each_key);
    let parked = limit.filter(|limit| !gate.lets_start(execution, *limit, tx.now)).map(line_for);
    let was_loose = std::mem::take(&mut execution.extra_mut().loose);
    if parked.is_some() && !was_loose {
        return Ok(parked);
    }

    // The end of this run brings the next offers, unless something else is what limits them.
    let mut needs_offers = gate.routes.iter().any(Route::is_waiting)
        && limit.is_some_and(|limit| {
            limit.rate.is_some() || limit.concurrency().is_some_and(|most| most > offers::MOST)
        });
    if was_loose {
        let route = gate.route(RouteId::of(execution));
        route.remove_loose();
        needs_offers |= route.is_waiting() && route.loose() == 0;
        if parked.is_some() {
            route.add_waiter(execution.turn());
        }
    } else if execution.extra().offered {
        needs_offers |= gate.routes.iter().any(|route| route.is_waiting() && route.loose() > 0);
    }
    match parked {
        Some(_) => gate.calm = Some(0),
        None => gate.start(execution, limit, tx.now),
    }
    if needs_offers && parked.is_none() {
        note(tx, execution, &Note::Review);
    }
    tx.put(record, &gate);
    Ok(parked)
}

/// Says where an execution that its budget stops must wait. If it is next on an ordered key, it takes
/// that key with it, so that none overtakes it.
pub(crate) fn keep_turn(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<Limit>,
) -> Step<Parked> {
    let key = execution.policy().limit_key.as_ref().filter(|_| execution.state == State::Ready);
    let Some(key) = key else { return Ok(Parked::Budget) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    if gate.limit.or(each_key).is_some_and(|limit| limit.ordered) {
        if !gate.is_turn_of(execution) {
            return Ok(Parked::OrderedKey);
        }
        gate.owner = Some((execution.id, execution.body.replays));
        gate.withdraw(execution.id);
        tx.put(record, &gate);
        execution.extra_mut().owns_key = true;
    }
    Ok(Parked::Budget)
}

/// Frees the permits of a run that has ended.
pub(crate) fn release(tx: &mut Txn, execution: &mut Execution) {
    let Some(extra) = &mut execution.body.extra else { return };
    let (lane, key) =
        (std::mem::take(&mut extra.lane_permit), std::mem::take(&mut extra.key_permit));
    if lane {
        tx.note(Chore::Lane(execution.lane.clone()), &lanes::Note::Released);
    }
    if key {
        note(tx, execution, &Note::Released);
    }
}

/// Frees the ordered key of an execution that has ended.
pub(crate) fn disown(tx: &mut Txn, execution: &mut Execution) {
    if execution.extra().owns_key {
        execution.extra_mut().owns_key = false;
        note(tx, execution, &Note::Disowned(execution.id, execution.body.replays));
    }
}

/// Where a throttled execution stands in the line that it waits in.
fn waiting_turn(execution: &Execution, parked: Parked) -> Position {
    match parked {
        Parked::Key | Parked::Budget => execution.turn(),
        Parked::OrderedKey => Position::new([0; 12], execution.id),
    }
}

/// The entry of a throttled execution in that line.
pub(crate) fn waiting_entry(execution: &Execution) -> Option<RecordKey> {
    let (policy, parked) = (execution.policy(), execution.extra().parked?);
    let line = match parked {
        Parked::Budget => keys::budget_line(policy.budget.as_ref()?),
        _ => keys::gate_line(policy.limit_key.as_ref()?, &execution.route()),
    };
    Some(keys::waiter(&line, waiting_turn(execution, parked)))
}

/// Tells a gate or a budget that an execution has left its offers, or has joined its waiting line.
pub(crate) fn follow(tx: &mut Txn, before: Option<&Execution>, after: &Execution, joined: bool) {
    if before.is_some_and(|before| before.extra().offered)
        && !after.extra().offered
        && !after.extra().key_permit
    {
        note(tx, after, &Note::Left(after.id));
    }
    match after.extra().parked.filter(|_| joined) {
        Some(Parked::Budget) => budgets::note_waiter(tx, after),
        Some(parked) => {
            note(tx, after, &Note::Waits(RouteId::of(after), waiting_turn(after, parked)))
        }
        None => {}
    }
}

pub(crate) fn set_limit(tx: &mut Txn, key: &str, limit: Option<Limit>) -> Step {
    let record = keys::gate(key);
    let gate = Gate { limit, ..or_new(tx.get(&record)?, key) };
    tx.put(record, &gate);
    note_for(tx, key, &Note::Review);
    Ok(())
}

impl Gate {
    /// How many executions of one route may be loose. After the key was full, each start earns one
    /// more, so that at most one execution is sent back to wait for each that runs.
    fn most_loose(&self, limit: Limit) -> u32 {
        let Some(concurrency) = limit.concurrency() else { return 0 };
        let most = concurrency.saturating_mul(LOOSE_ROUNDS).min(4 * offers::MOST);
        let most = most.min(self.calm.unwrap_or(most));
        let plain = limit.rate.is_none() && !limit.ordered;
        if plain && self.usage.running < concurrency && most > concurrency { most } else { 0 }
    }

    fn lets_start(&self, execution: &Execution, limit: Limit, now: Timestamp) -> bool {
        let in_turn =
            if limit.ordered { self.is_turn_of(execution) } else { !self.jumps_line(execution) };
        in_turn && limit.room(&self.usage, execution.policy().weight, now) == Room::Yes
    }

    /// Whether an execution that has no offer would pass one that waits.
    fn jumps_line(&self, execution: &Execution) -> bool {
        let passes = |route: &Route| {
            route.first_waiter.is_some_and(|first| first < execution.turn())
                && route.id.digest == execution.route()
        };
        execution.state == State::Ready
            && !execution.extra().offered
            && self.routes.iter().any(passes)
    }

    /// Whether an execution is next on an ordered key. One that was ready before the key became ordered
    /// has had no offer, and goes before a younger one that has.
    fn is_turn_of(&self, execution: &Execution) -> bool {
        match self.owner {
            Some(owner) => owner == (execution.id, execution.body.replays),
            None if execution.extra().offered => true,
            None => match self.offered().min() {
                Some(first) => execution.id < first,
                None => !self.routes.iter().any(Route::is_waiting),
            },
        }
    }

    fn start(&mut self, execution: &mut Execution, limit: Option<Limit>, now: Timestamp) {
        if limit.is_some_and(|limit| limit.ordered) {
            self.owner = Some((execution.id, execution.body.replays));
            execution.extra_mut().owns_key = true;
        }
        self.usage.start(limit, execution.policy().weight, now);
        let full =
            limit.and_then(Limit::concurrency).is_some_and(|most| self.usage.running >= most);
        self.calm = if full { Some(0) } else { self.calm.map(|calm| calm.saturating_add(1)) };
        self.withdraw(execution.id);
        execution.extra_mut().key_permit = true;
    }

    fn route(&mut self, id: RouteId) -> &mut Route {
        let index = self.routes.iter().position(|route| route.id == id).unwrap_or_else(|| {
            self.routes.push(Route::new(id));
            self.routes.len() - 1
        });
        &mut self.routes[index]
    }

    fn withdraw(&mut self, id: ExecutionId) {
        self.routes.iter_mut().for_each(|route| route.offered.retain(|(turn, _)| turn.id() != id));
        self.routes.retain(Route::is_used);
    }

    /// Has the gate look at its offers again, if a lane's limit for each key bears on them.
    pub(crate) fn review_if_in(&self, tx: &mut Txn, lane: &LaneId) {
        if self.limit.is_none() && self.routes.iter().any(|route| route.id.lane == *lane) {
            note_for(tx, &self.key, &Note::Review);
        }
    }

    /// The executions that are ready on the gate's word.
    pub(crate) fn offered(&self) -> impl Iterator<Item = ExecutionId> {
        self.routes.iter().flat_map(|route| &route.offered).map(|(turn, _)| turn.id())
    }
}
