//! Folding a gate's notes, and offering the executions that could start now.

use super::{Gate, Note, Route, line_for, or_new, waiting_entry};
use crate::{
    ExecutionId, State, Timestamp,
    backend::{Position, RecordKey},
    contracts::Transition,
    rules::{
        Step, Txn,
        chores::{Errand, STEP},
        keys, lanes,
        limits::{Limit, Room},
        record::Execution,
        timers,
        transition::{self, Cause},
    },
};

/// The most offers of one route. Under a higher limit, each claim brings more.
pub(super) const MOST: usize = STEP;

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
struct Offering {
    /// When the rate will let the next one through.
    retry_at: Option<Timestamp>,
    /// Whether there may be more to offer at once.
    again: bool,
}

pub(crate) fn fold(tx: &mut Txn, key: &str, errand: &Errand) -> Step {
    let record = keys::gate(key);
    let (notes, stored) = (errand.notes::<Note>(tx), tx.get::<Gate>(&record));
    let (notes, stored) = (notes?, stored?);
    let mut gate = or_new(stored.clone(), key);
    let newcomers = notes.iter().any(|note| matches!(note, Note::Waits(..) | Note::Review));
    notes.into_iter().for_each(|note| gate.apply(note));
    gate.usage.forget_old(tx.now);

    // Each route is offered by itself, but those under an ordered limit form one line.
    let limits = tx.each(&gate.routes, |tx, route| match gate.limit {
        Some(limit) => Ok(Some(limit)),
        None => Ok(lanes::peek(tx, &route.lane)?.each_key),
    })?;
    let (ordered, others): (Vec<_>, Vec<_>) =
        (0..limits.len()).partition(|route| limits[*route].is_some_and(|limit| limit.ordered));
    let groups = others
        .into_iter()
        .map(|route| vec![route])
        .chain(Some(ordered).filter(|routes| !routes.is_empty()));
    let offerings =
        tx.each(groups, |tx, routes| offer(tx, &mut gate, &routes, limits[routes[0]], newcomers))?;
    if offerings.iter().any(|offering| offering.again) {
        tx.note(errand.chore.clone(), &Note::Review);
    }
    gate.routes.retain(|route| route.waiting || !route.offered.is_empty());

    let unused = gate.limit.is_none()
        && gate.usage.running == 0
        && gate.owner.is_none()
        && gate.routes.is_empty();
    let retry_at = offerings.iter().filter_map(|offering| offering.retry_at).min();
    let timer = if unused { gate.usage.quiet_at() } else { retry_at };
    let timer_key = |at: Option<Timestamp>| at.map(|at| keys::timer(at, &errand.chore));
    if timer.is_some() && timer != gate.timer {
        tx.wake(crate::rules::topics::TIMER);
    }
    tx.reindex(timer_key(gate.timer), timer_key(timer));
    gate.timer = timer;
    match stored {
        None if unused && timer.is_none() => {}
        Some(_) if unused && timer.is_none() => tx.delete(record),
        stored if stored.as_ref() != Some(&gate) => tx.put(record, &gate),
        _ => {}
    }
    Ok(())
}

impl Gate {
    fn apply(&mut self, note: Note) {
        match note {
            Note::Released => self.usage.running = self.usage.running.saturating_sub(1),
            Note::Left(id) => self.withdraw(id),
            Note::Waits(digest, lane) => {
                match self.routes.iter_mut().find(|route| route.digest == digest) {
                    Some(route) => route.waiting = true,
                    None => {
                        self.routes.push(Route { digest, lane, offered: Vec::new(), waiting: true })
                    }
                }
            }
            Note::Disowned(id, replays) => {
                self.owner = self.owner.filter(|owner| *owner != (id, replays))
            }
            Note::Review => {}
        }
    }
}

/// Makes the offers of some routes the first executions that fit under their limit.
fn offer(
    tx: &mut Txn,
    gate: &mut Gate,
    routes: &[usize],
    limit: Option<Limit>,
    newcomers: bool,
) -> Step<Offering> {
    let now = tx.now;
    let free = limit.map_or(MOST, |limit| MOST.min(limit.free(&gate.usage, now) as usize));
    let owner = gate.owner.filter(|_| limit.is_some_and(|limit| limit.ordered)).map(|(id, _)| id);

    let mut candidates = Vec::new();
    // The routes whose waiting lines hold more than was read.
    let mut unread = Vec::new();
    tx.each(routes.iter().copied(), |tx, route| {
        let Route { digest, offered, waiting, .. } = &gate.routes[route];
        // Only a newcomer to the line can go before an offer.
        let wanted = if newcomers { free } else { free.saturating_sub(offered.len()) };
        let offered = offered.iter().map(|(turn, weight)| Candidate {
            turn: *turn,
            route,
            standing: Standing::Offered(*weight),
        });
        candidates.extend(offered);
        let line = keys::gate_line(&gate.key, digest);
        let entries = match owner {
            _ if !waiting => return Ok(()),
            _ if wanted == 0 => Vec::new(),
            Some(owner) => {
                let entry = tx.execution(owner)?.whole().and_then(|owner| waiting_entry(&owner));
                entry.into_iter().filter(|entry| entry.starts_with(&line)).collect()
            }
            None => {
                let scan = tx.scan(&line, None, wanted)?;
                unread.extend(scan.more.then_some(route));
                scan.records.into_iter().map(|(key, _)| key).collect()
            }
        };
        unread.extend((wanted == 0 || owner.is_some()).then_some(route));
        candidates.extend(entries.into_iter().filter_map(|entry| {
            Some(Candidate {
                turn: Position(*entry.last_chunk()?),
                route,
                standing: Standing::Waiting(entry),
            })
        }));
        Ok(())
    })?;
    candidates.sort_by_key(|candidate| (owner != Some(candidate.turn.id()), candidate.turn));
    let loaded =
        tx.each(candidates.iter().take(free), |tx, candidate| match &candidate.standing {
            Standing::Waiting(entry) => waiter(tx, entry),
            Standing::Offered(_) => Ok(None),
        })?;

    for route in routes {
        gate.routes[*route].offered.clear();
        gate.routes[*route].waiting = unread.contains(route);
    }
    let (mut offering, mut usage) = (Offering::default(), gate.usage.clone());
    let mut room = limit.map_or(Room::Yes, |limit| limit.room(&usage, 1, now));
    let (mut loaded, mut retracted) = (loaded.into_iter(), Vec::new());
    for Candidate { turn, route, standing } in candidates {
        let (slot, route) = (loaded.next(), &mut gate.routes[route]);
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
            room = limit.room(&usage, weight, now);
            // Room that earlier offers would take is looked at again when they are claimed.
            if room != Room::Yes && usage != gate.usage {
                room = Room::Full;
            }
        }
        if room == Room::Yes && eligible {
            usage.start(limit, weight, now);
            route.offered.extend(limit.map(|_| (turn, weight)));
            slot.flatten().map_or(Ok(()), |execution| admit(tx, execution, limit.is_some()))?;
        } else {
            route.waiting = true;
            retracted.extend(matches!(standing, Standing::Offered(_)).then_some(turn.id()));
        }
    }
    if let Some(limit) = limit {
        tx.each(retracted, |tx, id| retract(tx, id, limit))?;
    }
    let waiting = routes.iter().any(|route| gate.routes[*route].waiting);
    offering.again |= waiting && limit.is_none();
    if let (Room::NotUntil(at), true) = (room, waiting) {
        offering.retry_at = Some(at);
    }
    Ok(offering)
}

/// The execution that an entry of a waiting line nominates, if it does wait there.
pub(crate) fn waiter(tx: &mut Txn, entry: &RecordKey) -> Step<Option<Execution>> {
    let execution = timers::current_if_whole(tx, keys::trailing_id(entry))?;
    let waits = execution.filter(|execution| waiting_entry(execution).as_ref() == Some(entry));
    if waits.is_none() {
        tx.delete(entry.clone());
    }
    Ok(waits)
}

fn admit(tx: &mut Txn, mut execution: Execution, offered: bool) -> Step {
    transition::advance(tx, &mut execution, Transition::Admitted, State::Ready, Cause::at(tx.now));
    execution.extra_mut().offered = offered;
    transition::save(tx, execution)
}

fn retract(tx: &mut Txn, id: ExecutionId, limit: Limit) -> Step {
    let execution = timers::current_if_whole(tx, id)?;
    let Some(mut execution) = execution.filter(|execution| execution.extra().offered) else {
        return Ok(());
    };
    transition::advance(
        tx,
        &mut execution,
        Transition::Throttled,
        State::Throttled,
        Cause::at(tx.now),
    );
    execution.extra_mut().parked = Some(line_for(limit));
    transition::save(tx, execution)
}
