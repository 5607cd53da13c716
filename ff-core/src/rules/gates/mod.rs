//! The gate of one limit key.
//!
//! Only a claim takes a permit, under a guard on the gate, and that alone keeps the limit. The rest is
//! about cost: executions under a limit wait `throttled` in the gate's own lines, and the gate *offers*
//! only as many as could start, so that a full key never stands in another's way.

mod offers;

pub(crate) use offers::{fold, waiter};

use super::{
    Chore, Step, Txn, budgets, keys, lanes,
    limits::{Limit, Room, Usage},
    record::{Execution, Parked},
};
use crate::{
    ExecutionId, LaneId, State, Timestamp,
    backend::{Position, RecordKey},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gate {
    key: String,
    /// The key's own limit. Without one, each lane's limit for each key applies.
    pub(crate) limit: Option<Limit>,
    pub(crate) usage: Usage,
    /// The execution, and its replay, that has an ordered key to itself until it ends.
    pub(crate) owner: Option<(ExecutionId, u32)>,
    routes: Vec<Route>,
    timer: Option<Timestamp>,
}

/// The key's executions of one lane, kind and set of capabilities. Each route has its own offers, so
/// that one which no worker serves holds up no other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Route {
    digest: [u8; 8],
    lane: LaneId,
    /// The turn and the weight of each execution that is ready on the gate's word.
    offered: Vec<(Position, u32)>,
    /// Whether its waiting line may hold any.
    waiting: bool,
}

#[derive(Debug, Serialize, Deserialize)]
enum Note {
    /// A run has ended.
    Released,
    /// An execution that was offered is no longer ready.
    Left(ExecutionId),
    /// An execution has joined a route's waiting line.
    Waits([u8; 8], LaneId),
    /// The owner has ended.
    Disowned(ExecutionId, u32),
    /// Something else may have made room.
    Review,
}

fn or_new(gate: Option<Gate>, key: &str) -> Gate {
    gate.unwrap_or_else(|| Gate { key: key.into(), ..Gate::default() })
}

pub(crate) fn peek(tx: &mut Txn, key: &str) -> Step<Gate> {
    Ok(or_new(tx.peek(&keys::gate(key))?, key))
}

fn note(tx: &mut Txn, execution: &Execution, note: &Note) {
    if let Some(key) = &execution.policy().limit_key {
        tx.note(Chore::Gate(key.clone()), note);
    }
}

fn line_for(limit: Limit) -> Parked {
    if limit.ordered { Parked::OrderedKey } else { Parked::Key }
}

/// Whether an execution that is due must wait for its gate's offer.
pub(crate) fn must_wait(tx: &mut Txn, execution: &Execution) -> Step<Option<Parked>> {
    let Some(key) = execution.policy().limit_key.as_ref().filter(|_| !execution.extra().owns_key)
    else {
        return Ok(None);
    };
    let (gate, lane) = (
        tx.peek_fresh::<Gate>(&keys::gate(key)),
        tx.peek_fresh::<lanes::Lane>(&keys::lane(&execution.lane)),
    );
    Ok(gate?.and_then(|gate| gate.limit).or(lane?.and_then(|lane| lane.each_key)).map(line_for))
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
    let (limit, weight) = (gate.limit.or(each_key), execution.policy().weight);
    let own = (execution.id, execution.body.replays);
    let waiting = gate.routes.iter().any(|route| route.waiting);
    if let Some(limit) = limit {
        if (limit.ordered && !gate.is_turn_of(execution))
            || limit.room(&gate.usage, weight, tx.now) != Room::Yes
        {
            return Ok(Some(line_for(limit)));
        }
        if limit.ordered {
            gate.owner = Some(own);
            execution.extra_mut().owns_key = true;
        }
        // The end of this run brings the next offers, unless time or the cap on offers is what limits them.
        if waiting
            && (limit.rate.is_some()
                || limit.concurrency().is_some_and(|most| most as usize > offers::MOST))
        {
            note(tx, execution, &Note::Review);
        }
    }
    gate.usage.start(limit, weight, tx.now);
    gate.withdraw(execution.id);
    tx.put(record, &gate);
    execution.extra_mut().key_permit = true;
    Ok(None)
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

/// The entry of a throttled execution in the line that it waits in.
pub(crate) fn waiting_entry(execution: &Execution) -> Option<RecordKey> {
    let policy = execution.policy();
    let gate_line = || Some(keys::gate_line(policy.limit_key.as_ref()?, &execution.route()));
    Some(match execution.extra().parked? {
        Parked::Key => keys::waiter(&gate_line()?, execution.turn()),
        Parked::OrderedKey => keys::waiter(&gate_line()?, Position::new([0; 12], execution.id)),
        Parked::Budget => {
            keys::waiter(&keys::budget_line(policy.budget.as_ref()?), execution.turn())
        }
    })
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
        Some(Parked::Key | Parked::OrderedKey) => {
            note(tx, after, &Note::Waits(after.route(), after.lane.clone()))
        }
        None => {}
    }
}

pub(crate) fn set_limit(tx: &mut Txn, key: &str, limit: Option<Limit>) -> Step {
    let record = keys::gate(key);
    let gate = Gate { limit, ..or_new(tx.get(&record)?, key) };
    tx.put(record, &gate);
    tx.note(Chore::Gate(key.into()), &Note::Review);
    Ok(())
}

impl Gate {
    /// Whether an execution is next on an ordered key. One that was ready before the key became ordered
    /// has had no offer, and goes before a younger one that has.
    fn is_turn_of(&self, execution: &Execution) -> bool {
        match self.owner {
            Some(owner) => owner == (execution.id, execution.body.replays),
            None if execution.extra().offered || self.routes.is_empty() => true,
            None => self.offered().min().is_some_and(|first| execution.id < first),
        }
    }

    fn withdraw(&mut self, id: ExecutionId) {
        self.routes.iter_mut().for_each(|route| route.offered.retain(|(turn, _)| turn.id() != id));
        self.routes.retain(|route| route.waiting || !route.offered.is_empty());
    }

    /// Has the gate look at its offers again, if a lane's limit for each key bears on them.
    pub(crate) fn review_if_in(&self, tx: &mut Txn, lane: &LaneId) {
        if self.limit.is_none() && self.routes.iter().any(|route| route.lane == *lane) {
            tx.note(Chore::Gate(self.key.clone()), &Note::Review);
        }
    }

    /// The executions that are ready on the gate's word.
    pub(crate) fn offered(&self) -> impl Iterator<Item = ExecutionId> {
        self.routes.iter().flat_map(|route| &route.offered).map(|(turn, _)| turn.id())
    }
}
