//! Taking a key's permit, and whose turn it is.

use crate::{
    admission::room::Room,
    format::{Execution, Gate, GateNote, GateRoute, Limit, Parked, RouteId, keys},
    lifecycle::waiting::{self, MOST_OFFERS},
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, State, Timestamp};

pub(super) fn or_new(gate: Option<Gate>, key: &str) -> Gate {
    gate.unwrap_or_else(|| Gate { key: key.into(), ..Gate::default() })
}

pub(crate) fn peek(tx: &mut Txn, key: &str) -> Step<Gate> {
    Ok(or_new(tx.peek(&keys::gate(key))?, key))
}

/// Takes a permit for an execution that is about to start, or says where it must wait.
pub(crate) fn acquire(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<&Limit>,
) -> Step<Option<Parked>> {
    let Some(key) = &execution.policy().limit_key else { return Ok(None) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    let own = gate.limit.clone();
    let limit = own.as_ref().or(each_key);
    let parked =
        limit.filter(|limit| !gate.lets_start(execution, limit, tx.now)).map(waiting::line_for);
    let was_loose = std::mem::take(&mut execution.extra_mut().loose);
    if parked.is_some() && !was_loose {
        return Ok(parked);
    }

    // The end of this run brings the next offers, unless something else is what limits them.
    let mut needs_offers = gate.routes.iter().any(GateRoute::is_waiting)
        && limit.is_some_and(|limit| {
            limit.rate.is_some() || limit.concurrency().is_some_and(|most| most > MOST_OFFERS)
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
        waiting::note(tx, execution, &GateNote::Review);
    }
    tx.put(record, &gate);
    Ok(parked)
}

/// Says where an execution that its budget stops must wait. If it is next on an ordered key, it takes
/// that key with it, so that none overtakes it.
pub(crate) fn keep_turn(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<&Limit>,
) -> Step<Parked> {
    let key = execution.policy().limit_key.as_ref().filter(|_| execution.state == State::Ready);
    let Some(key) = key else { return Ok(Parked::Budget) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    if gate.limit.as_ref().or(each_key).is_some_and(|limit| limit.ordered) {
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

pub(crate) fn set_limit(tx: &mut Txn, key: &str, limit: Option<Limit>) -> Step {
    let record = keys::gate(key);
    let gate = Gate { limit, ..or_new(tx.get(&record)?, key) };
    tx.put(record, &gate);
    waiting::note_for(tx, key, &GateNote::Review);
    Ok(())
}

impl Gate {
    fn lets_start(&self, execution: &Execution, limit: &Limit, now: Timestamp) -> bool {
        let in_turn =
            if limit.ordered { self.is_turn_of(execution) } else { !self.jumps_line(execution) };
        in_turn && limit.room(&self.usage, execution.policy().weight, now) == Room::Yes
    }

    /// Whether an execution that has no offer would pass one that waits.
    fn jumps_line(&self, execution: &Execution) -> bool {
        let passes = |route: &GateRoute| {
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
                None => !self.routes.iter().any(GateRoute::is_waiting),
            },
        }
    }

    fn start(&mut self, execution: &mut Execution, limit: Option<&Limit>, now: Timestamp) {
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

    pub(super) fn route(&mut self, id: RouteId) -> &mut GateRoute {
        let index = self.routes.iter().position(|route| route.id == id).unwrap_or_else(|| {
            self.routes.push(GateRoute::new(id));
            self.routes.len() - 1
        });
        &mut self.routes[index]
    }

    pub(super) fn withdraw(&mut self, id: ExecutionId) {
        self.routes.iter_mut().for_each(|route| route.offered.retain(|(turn, _)| turn.id() != id));
        self.routes.retain(GateRoute::is_used);
    }

    /// The executions that are ready on the gate's word.
    pub(crate) fn offered(&self) -> impl Iterator<Item = ExecutionId> {
        self.routes.iter().flat_map(|route| &route.offered).map(|(turn, _)| turn.id())
    }
}
