//! Taking a key's permit, and whose turn it is.

use crate::{
    admission::room::Room,
    format::{
        Execution, Found, Gate, GateNote, GateRoute, KIN, Limit, Parked, RESERVED, Reservation,
        RouteId, Target, keys,
    },
    input,
    lifecycle::{
        timers, transition,
        waiting::{self, MOST_OFFERS},
    },
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, State, Timestamp};

pub(super) fn or_new(gate: Option<Gate>, key: &str) -> Gate {
    gate.unwrap_or_else(|| Gate { key: key.into(), ..Gate::default() })
}

pub(crate) fn peek(tx: &mut Txn, key: &str) -> Step<Gate> {
    Ok(or_new(tx.peek(&keys::gate(key))?, key))
}

/// Whether an execution has its pass and is under no cap. It then needs no permit, so claims of one key do not contend.
fn only_takes_turns(
    tx: &mut Txn,
    execution: &Execution,
    key: &str,
    each_key: Option<&Limit>,
) -> Step<bool> {
    let is_open = |limit: &Limit| limit.has_no_cap() && !limit.tail.has(Limit::TAKING_STOCK);
    if !each_key.is_some_and(is_open) || execution.pass().is_none() || execution.extra().owns_key {
        return Ok(false);
    }
    let own = tx.get::<(Target, Limit)>(&keys::limit(&Target::Key(key.into())))?;
    Ok(own.is_none_or(|(_, own)| own.has_no_cap()))
}

/// Gives its key's permit to a run that began under no cap.
pub(crate) fn count_in(tx: &mut Txn, target: &Target, id: ExecutionId) -> Step {
    let key_of = |it: &Execution| {
        let is_uncounted = it.state == State::Running && !it.extra().key_permit;
        it.policy()
            .limit_key
            .clone()
            .filter(|key| is_uncounted && !matches!(target, Target::Key(other) if other != key))
    };
    if tx.peek_execution(id)?.as_stored().and_then(key_of).is_none() {
        return Ok(());
    }
    let Some((key, mut execution)) =
        timers::current_if_whole(tx, id)?.and_then(|it| Some((key_of(&it)?, it)))
    else {
        return Ok(());
    };
    let mut gate = or_new(tx.get(&keys::gate(&key))?, &key);
    gate.usage.running = gate.usage.running.saturating_add(1);
    execution.extra_mut().key_permit = true;
    tx.put(keys::gate(&key), &gate);
    transition::save(tx, execution)
}

/// Takes a permit for an execution that is about to start, or says where it must wait.
pub(crate) fn acquire(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<&Limit>,
) -> Step<Option<Parked>> {
    let Some(key) = &execution.policy().limit_key else { return Ok(None) };
    if only_takes_turns(tx, execution, key, each_key)? {
        waiting::clear_loose(tx, execution);
        return Ok(None);
    }
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    let own = gate.limit.clone();
    let limit = own.as_ref().or(each_key);
    gate.check_kinship(execution);
    let room = limit.map_or(Some(Room::Yes), |limit| gate.room_for(execution, limit, tx.now));
    let parked = limit.filter(|_| room != Some(Room::Yes)).map(waiting::line_for);
    let reserves = parked == Some(Parked::Key)
        && room.is_some_and(|room| gate.reserve(execution, room, tx.now));
    let was_loose = std::mem::take(&mut execution.extra_mut().loose);
    if parked.is_some() && !was_loose && !reserves {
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

/// Says whether an execution that cannot start may wait away from its gate. If it is next on an ordered key, it takes
/// that key with it, so that none overtakes it.
pub(crate) fn keep_turn(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<&Limit>,
) -> Step<bool> {
    let key = execution.policy().limit_key.as_ref().filter(|_| execution.state == State::Ready);
    let Some(key) = key else { return Ok(true) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    if gate.limit.as_ref().or(each_key).is_some_and(|limit| limit.ordered) {
        gate.check_kinship(execution);
        if !gate.is_turn_of(execution) {
            return Ok(false);
        }
        gate.give_turn(execution);
        gate.withdraw(execution.id);
        tx.put(record, &gate);
    }
    Ok(true)
}

/// Changes a key's own limit, and says what `change` says.
pub(crate) fn edit_limit<T>(
    tx: &mut Txn,
    key: &str,
    change: impl FnOnce(&mut Option<Limit>) -> T,
) -> Step<T> {
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    let answer = change(&mut gate.limit);
    gate.tail.set(RESERVED, None);
    tx.put(record, &gate);
    waiting::note_for(tx, key, &GateNote::Review);
    Ok(answer)
}

pub(crate) fn set_share(tx: &mut Txn, key: &str, share: Option<u32>) -> Step {
    let mut gate = or_new(tx.get(&keys::gate(key))?, key);
    gate.tail.set(Gate::SHARE, share);
    tx.put(keys::gate(key), &gate);
    Ok(())
}

/// Whether an execution, or a descendant that shares its turn on an ordered key, is still unfinished.
pub(super) fn family_has_turn(tx: &mut Txn, head: ExecutionId) -> Step<bool> {
    // Only one that has the turn shares it, so the head is read first.
    if tx.execution(head)?.remains().is_some_and(|head| head.extra().owns_key) {
        return Ok(true);
    }
    let scan = tx.scan(&keys::of(head.as_bytes(), keys::SHARER, &[]), None, input::NAMED)?;
    let sharers =
        tx.each(&scan.records, |tx, (key, _)| tx.peek_execution(keys::trailing_id(key)))?;
    Ok(scan.more || sharers.iter().filter_map(Found::remains).any(|it| it.get(KIN) == Some(head)))
}

/// Gives the turn on a key that is becoming ordered to an execution that has started, unless an older one has it.
pub(crate) fn take_turn(
    tx: &mut Txn,
    execution: &mut Execution,
    each_key: Option<&Limit>,
) -> Step<bool> {
    let Some(key) = &execution.policy().limit_key else { return Ok(false) };
    let record = keys::gate(key);
    let mut gate = or_new(tx.get(&record)?, key);
    let is_new = gate
        .limit
        .as_ref()
        .or(each_key)
        .is_some_and(|it| it.ordered && it.tail.has(Limit::TAKING_STOCK));
    if !is_new || gate.owner.is_some_and(|(owner, _)| owner <= execution.id) {
        return Ok(false);
    }
    if let Some(mut younger) =
        gate.owner.map(|(owner, _)| timers::current_if_whole(tx, owner)).transpose()?.flatten()
    {
        younger.extra_mut().owns_key = false;
        transition::save(tx, younger)?;
    }
    gate.give_turn(execution);
    tx.put(record, &gate);
    Ok(true)
}

impl Gate {
    /// The room for an execution, unless it is not its turn.
    fn room_for(&self, execution: &Execution, limit: &Limit, now: Timestamp) -> Option<Room> {
        let in_turn =
            if limit.ordered { self.is_turn_of(execution) } else { !self.jumps_line(execution) };
        let reserved = Reservation::live(&self.tail, now).filter(|_| !limit.ordered);
        let own = (execution.turn(), execution.policy().weight);
        in_turn.then(|| limit.room_beside(reserved, &self.usage, own, now))
    }

    /// Keeps the next room for an execution, if one of another route could take it. Says whether it did.
    fn reserve(&mut self, execution: &Execution, room: Room, now: Timestamp) -> bool {
        let own = Reservation::new(execution, room);
        let has_rivals =
            own.weight > 1 || self.routes.iter().any(|it| it.id.digest != execution.route());
        let is_first =
            Reservation::live(&self.tail, now).is_none_or(|other| own.turn <= other.turn);
        if has_rivals && is_first {
            self.tail.set(RESERVED, Some(own));
        }
        has_rivals && is_first
    }

    /// Makes an execution wait like any other if its family has lost its turn, as it does through damage.
    fn check_kinship(&self, execution: &mut Execution) {
        if execution.get(KIN).is_some_and(|head| self.owner.is_none_or(|(owner, _)| owner != head))
        {
            execution.set(KIN, None);
            execution.extra_mut().owns_key = false;
        }
    }

    fn give_turn(&mut self, execution: &mut Execution) {
        if execution.get(KIN).is_none() {
            self.owner = Some((execution.id, execution.body.replays));
        }
        execution.extra_mut().owns_key = true;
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
            Some((owner, _)) => owner == execution.head(),
            None if execution.extra().offered => true,
            None => match self.offered().min() {
                Some(first) => execution.id < first,
                None => !self.routes.iter().any(GateRoute::is_waiting),
            },
        }
    }

    fn start(&mut self, execution: &mut Execution, limit: Option<&Limit>, now: Timestamp) {
        if limit.is_some_and(|limit| limit.ordered) {
            self.give_turn(execution);
        }
        self.tail.set(RESERVED, self.tail.get(RESERVED).filter(|it| it.turn.id() != execution.id));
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
