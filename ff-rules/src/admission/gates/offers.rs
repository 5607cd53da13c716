//! Letting through the executions that could start now.

use super::passes;
use crate::{
    admission::room::Room,
    format::{
        Execution, Extra, Gate, GateRoute, Lane, Limit, Parked, RESERVED, Reservation, RouteId,
        keys,
    },
    lifecycle::{
        Cause, timers, transition,
        waiting::{self, MOST_OFFERS},
    },
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, State, Timestamp,
    backend::{Position, RecordKey},
    contracts::Transition,
};

/// An execution that could be among the offers.
struct Candidate {
    turn: Position,
    route: usize,
    standing: Standing,
}

enum Standing {
    Offered(u32),
    Waiting(RecordKey),
}

/// What came of offering.
#[derive(Default)]
pub(super) struct Offering {
    /// When the rate will let the next one through.
    pub(super) retry_at: Option<Timestamp>,
    /// Whether there may be more to offer at once.
    pub(super) again: bool,
}

/// The limit that bears on one of a gate's routes.
pub(super) fn limit_of(tx: &mut Txn, gate: &Gate, route: &RouteId) -> Step<Option<Limit>> {
    match &gate.limit {
        Some(limit) => Ok(Some(limit.clone())),
        None => {
            Ok(tx.get::<Lane>(&keys::lane(&route.lane))?.and_then(|lane| lane.limit_for(&gate.key)))
        }
    }
}

/// Lets through those of a gate's waiters that could start now. `left` counts down the waiters read.
pub(super) fn make(
    tx: &mut Txn,
    gate: &mut Gate,
    newcomers: bool,
    left: &mut u32,
) -> Step<Offering> {
    let mut all = Offering::default();
    gate.tail.set(RESERVED, Reservation::live(&gate.tail, tx.now));
    if gate.routes.iter().all(|route| !route.is_waiting() && route.offered.is_empty()) {
        gate.tail.set(RESERVED, None);
        return Ok(all);
    }
    // Each route is offered by itself, but those under an ordered limit form one line, apart from its owner's kin.
    let limits = tx.each(&gate.routes, |tx, route| limit_of(tx, gate, &route.id))?;
    let (ordered, others): (Vec<_>, Vec<_>) = (0..limits.len()).partition(|route| {
        limits[*route].as_ref().is_some_and(|limit| limit.ordered)
            && !gate.routes[*route].id.is_of_kin()
    });
    let groups = others
        .into_iter()
        .map(|route| vec![route])
        .chain(Some(ordered).filter(|routes| !routes.is_empty()));
    let offerings = tx.each(groups, |tx, routes| {
        let (limit, route) = (limits[routes[0]].as_ref(), &gate.routes[routes[0]]);
        let most_loose = limit.map_or(0, |limit| gate.most_loose(limit));
        let has_no_cap = limit.is_some_and(Limit::has_no_cap);
        if route.is_waiting() && most_loose > 2 * route.loose() {
            let room = most_loose - route.loose();
            let wanted = match has_no_cap {
                true => {
                    (4 * MOST_OFFERS).min(room.saturating_add(passes::missed(tx, gate, route)?))
                }
                false => MOST_OFFERS.min(room),
            };
            let mut offering = loosen(tx, gate, routes[0], (wanted, None), left)?;
            offering.again |= has_no_cap && gate.routes[routes[0]].has_urgent_waiter();
            Ok(offering)
        } else if has_no_cap && most_loose > 0 && route.has_urgent_waiter() {
            let before = route.last_loose;
            let again = loosen(tx, gate, routes[0], (MOST_OFFERS, before), left)?.again;
            Ok(Offering {
                again: again || gate.routes[routes[0]].has_urgent_waiter(),
                retry_at: None,
            })
        } else if limit.is_some_and(|limit| !limit.ordered) && route.is_supplied() {
            Ok(Offering::default())
        } else {
            offer(tx, gate, &routes, limit, newcomers, left)
        }
    })?;
    all.again = offerings.iter().any(|offering| offering.again);
    let lapses_at = gate.review_reservation(tx, &mut all.again)?;
    all.retry_at = offerings.iter().filter_map(|offering| offering.retry_at).chain(lapses_at).min();
    Ok(all)
}

impl Gate {
    /// Drops a reservation whose execution has left, and times one that is on offer. Says when it lapses.
    fn review_reservation(&mut self, tx: &mut Txn, again: &mut bool) -> Step<Option<Timestamp>> {
        let Some(mut reserved) = self.tail.get(RESERVED) else { return Ok(None) };
        let is_offered = self.offered().any(|id| id == reserved.turn.id());
        let waits =
            |it: &Execution| it.extra().parked == Some(Parked::Key) && it.turn() == reserved.turn;
        let stays =
            is_offered || tx.peek_execution(reserved.turn.id())?.as_stored().is_some_and(waits);
        reserved.until = reserved.until.or(is_offered.then(|| tx.now + Reservation::GRACE));
        *again |= !stays;
        self.tail.set(RESERVED, stays.then_some(reserved));
        Ok(reserved.until.filter(|_| stays))
    }
}

fn turn_of(entry: &RecordKey) -> Position {
    Position(entry.last_chunk().copied().unwrap_or_default())
}

/// The first entries of a waiting line, and if it may hold more, a turn that none of those is before.
fn first_waiters(
    tx: &mut Txn,
    line: &RecordKey,
    wanted: u32,
    left: &mut u32,
) -> Step<(Vec<RecordKey>, Option<Position>)> {
    *left = left.saturating_sub(wanted);
    let scan = tx.scan(line, None, wanted as usize)?;
    let entries: Vec<_> = scan.records.into_iter().map(|(key, _)| key).collect();
    let rest = scan.more.then(|| entries.last().map_or(Position([0; 28]), turn_of));
    Ok((entries, rest))
}

/// Sets some of the first waiters of a route loose, perhaps only those `before` a turn.
fn loosen(
    tx: &mut Txn,
    gate: &mut Gate,
    route: usize,
    (wanted, before): (u32, Option<Position>),
    left: &mut u32,
) -> Step<Offering> {
    let line = keys::gate_line(&gate.key, &gate.routes[route].id.digest);
    let (mut entries, mut rest) = first_waiters(tx, &line, wanted, left)?;
    if let Some(stay) =
        entries.iter().position(|entry| before.is_some_and(|before| turn_of(entry) >= before))
    {
        rest = entries.drain(stay..).next().as_ref().map(turn_of);
    }
    let waiters = tx.each(&entries, waiter)?;
    let again = rest.is_some() && !entries.is_empty() && waiters.iter().all(Option::is_none);
    for execution in waiters.into_iter().flatten() {
        gate.routes[route].add_loose(execution.turn());
        admit(tx, gate, execution, |extra| extra.loose = true)?;
    }
    gate.routes[route].first_waiter = rest;
    Ok(Offering { again, retry_at: None })
}

/// Makes the offers of some routes the first executions that fit under their limit.
fn offer(
    tx: &mut Txn,
    gate: &mut Gate,
    routes: &[usize],
    limit: Option<&Limit>,
    newcomers: bool,
    left: &mut u32,
) -> Step<Offering> {
    let now = tx.now;
    // With no cap the loose ones do the work, and one offer only keeps the line from stopping.
    let most = if limit.is_some_and(Limit::has_no_cap) { 1 } else { MOST_OFFERS };
    let free = limit.map_or(most, |limit| most.min(limit.free(&gate.usage, now)));
    let is_ordered = limit.is_some_and(|limit| limit.ordered);
    let owner = gate
        .owner
        .filter(|_| is_ordered && !gate.routes[routes[0]].id.is_of_kin())
        .map(|(id, _)| id);
    let mut reserved = gate.tail.get(RESERVED).filter(|_| !is_ordered);

    let mut candidates = Vec::new();
    // For each route, a turn that none of the waiters that were not read is before.
    let unread = tx.each(routes.iter().copied(), |tx, route| {
        let GateRoute { id, offered, first_waiter, .. } = &gate.routes[route];
        // Only a newcomer to the line can go before an offer.
        let wanted = if newcomers { free } else { free.saturating_sub(offered.len() as u32) };
        let offered = offered.iter().map(|(turn, weight)| Candidate {
            turn: *turn,
            route,
            standing: Standing::Offered(*weight),
        });
        candidates.extend(offered);
        let line = keys::gate_line(&gate.key, &id.digest);
        let (entries, unread) = match owner {
            _ if first_waiter.is_none() || wanted == 0 => (Vec::new(), *first_waiter),
            Some(owner) => {
                let entry = tx.execution(owner)?.as_stored().and_then(waiting::waiting_entry);
                (Vec::from_iter(entry.filter(|entry| entry.starts_with(&line))), *first_waiter)
            }
            None => first_waiters(tx, &line, wanted, left)?,
        };
        candidates.extend(entries.into_iter().map(|entry| Candidate {
            turn: turn_of(&entry),
            route,
            standing: Standing::Waiting(entry),
        }));
        Ok(unread)
    })?;
    candidates.sort_by_key(|candidate| (owner != Some(candidate.turn.id()), candidate.turn));
    let loaded =
        tx.each(candidates.iter().take(free as usize), |tx, candidate| {
            match &candidate.standing {
                Standing::Waiting(entry) => waiter(tx, entry),
                Standing::Offered(_) => Ok(None),
            }
        })?;

    for (route, unread) in routes.iter().zip(unread) {
        gate.routes[*route].offered.clear();
        gate.routes[*route].first_waiter = unread;
    }
    let (mut offering, mut usage) = (Offering::default(), gate.usage.clone());
    let mut room = limit.map_or(Room::Yes, |limit| limit.room(&usage, 1, now));
    let (mut loaded, mut retracted) = (loaded.into_iter(), Vec::new());
    for (place, Candidate { turn, route, standing }) in candidates.into_iter().enumerate() {
        let slot = loaded.next();
        let weight = match (&standing, &slot) {
            (Standing::Waiting(_), Some(None)) => {
                offering.again = true;
                continue;
            }
            (_, Some(Some(execution))) => execution.policy().weight,
            (Standing::Offered(weight), _) => *weight,
            (Standing::Waiting(_), None) => 1,
        };
        let eligible = slot.is_some() && owner.is_none_or(|owner| owner == turn.id());
        if let (Room::Yes, Some(limit), true) = (room, limit, eligible) {
            room = limit.room_beside(reserved, &usage, (turn, weight), now);
            // Room that earlier offers would take is looked at again when they are claimed.
            if room != Room::Yes && usage != gate.usage {
                room = Room::Full;
            }
        }
        // Lighter ones of other routes would never leave it room, so it is offered for a claim to reserve that.
        let is_early = matches!((place, room), (0, Room::NotUntil(_)))
            && weight > 1
            && !is_ordered
            && reserved.is_none_or(|reserved| turn < reserved.turn)
            && (matches!(standing, Standing::Offered(_)) || gate.routes.len() > 1);
        let route = &mut gate.routes[route];
        if room == Room::Yes && eligible || is_early {
            reserved = reserved.filter(|reserved| reserved.turn != turn);
            usage.start(limit, weight, now);
            route.offered.extend(limit.map(|_| (turn, weight)));
            if let Some(execution) = slot.flatten() {
                admit(tx, gate, execution, |extra| extra.offered = limit.is_some())?;
            }
        } else {
            route.add_waiter(turn);
            retracted.extend(matches!(standing, Standing::Offered(_)).then_some(turn.id()));
        }
    }
    if let Some(limit) = limit {
        tx.each(retracted, |tx, id| retract(tx, id, limit))?;
    }
    let waiting = routes.iter().any(|route| gate.routes[*route].is_waiting());
    offering.again |= waiting && limit.is_none();
    if let (Room::NotUntil(at), true) = (room, waiting) {
        offering.retry_at = Some(at);
    }
    Ok(offering)
}

/// The execution that an entry of a waiting line nominates, if it does wait there.
pub(crate) fn waiter(tx: &mut Txn, entry: &RecordKey) -> Step<Option<Execution>> {
    let execution = timers::current_if_whole(tx, keys::trailing_id(entry))?;
    let waits =
        execution.filter(|execution| waiting::waiting_entry(execution).as_ref() == Some(entry));
    if waits.is_none() {
        tx.delete(entry.clone());
    }
    Ok(waits)
}

fn admit(
    tx: &mut Txn,
    gate: &mut Gate,
    mut execution: Execution,
    mark: impl FnOnce(&mut Extra),
) -> Step {
    passes::give(tx, gate, &mut execution)?;
    transition::advance(tx, &mut execution, Transition::Admitted, State::Ready, Cause::at(tx.now));
    mark(execution.extra_mut());
    transition::save(tx, execution)
}

fn retract(tx: &mut Txn, id: ExecutionId, limit: &Limit) -> Step {
    let execution = timers::current_if_whole(tx, id)?;
    let Some(mut execution) = execution.filter(|execution| execution.extra().offered) else {
        return Ok(());
    };
    let cause = Cause::at(tx.now);
    transition::throttle(
        tx,
        &mut execution,
        Transition::Throttled,
        waiting::line_for(limit),
        cause,
    )?;
    transition::save(tx, execution)
}
