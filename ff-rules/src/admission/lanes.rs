//! A lane's own record: its pause and its limits.
//!
//! A lane that is paused or full is simply not claimed from, so its executions stay `ready` and keep
//! their order at no cost.

use super::room::Room;
use crate::{
    format::{
        Chore, Class, Clock, Event, Execution, Gate, GateNote, Lane, LaneNote, Limit, Pass,
        RESERVED, Reservation, group_of, keys, topics,
    },
    input::{applied_if, releases},
    lifecycle::{Cause, timers, transition, waiting},
    txn::{Errand, STEP, Step, Txn},
};
use ff_core::{
    ExecutionId, LaneId, State, Timestamp,
    contracts::{ChangeOutcome, EventAction, EventType, LaneArgs},
};
use std::{borrow::Cow, collections::BTreeMap};

fn or_new(lane: Option<Lane>, name: &LaneId) -> Lane {
    lane.unwrap_or_else(|| Lane { name: name.clone(), ..Lane::default() })
}

pub(crate) fn peek(tx: &mut Txn, name: &LaneId) -> Step<Lane> {
    Ok(or_new(tx.peek(&keys::lane(name))?, name))
}

fn edit<T>(tx: &mut Txn, name: &LaneId, edit: impl FnOnce(&mut Lane) -> T) -> Step<T> {
    let key = keys::lane(name);
    let mut lane = or_new(tx.get(&key)?, name);
    let answer = edit(&mut lane);
    tx.put(key, &lane);
    tx.wake(topics::lane(name));
    Ok(answer)
}

/// Gives lanes their records ahead of their first claims, which would otherwise all try to make them.
pub fn open(tx: &mut Txn, names: &Vec<LaneId>) -> Step {
    let opened = tx.each(names, |tx, name| {
        if tx.get_bytes(&keys::lane(name))?.is_none() {
            tx.put(keys::lane(name), &or_new(None, name));
        }
        Ok(())
    });
    opened.map(drop)
}

/// The lanes that one claim has met, so that each is read and written once.
#[derive(Default)]
pub(crate) struct Lanes(Vec<Met>);

struct Met {
    lane: Lane,
    changed: bool,
    /// Once one execution finds no room, none behind it may pass.
    room: Room,
    /// The highest pass that has started, in each priority.
    passes: BTreeMap<u32, Pass>,
}

impl Lanes {
    fn met(&mut self, name: &LaneId) -> Option<&mut Met> {
        self.0.iter_mut().find(|met| met.lane.name == *name)
    }

    fn meet(&mut self, tx: &mut Txn, name: &LaneId) -> Step<&mut Met> {
        if let Some(index) = self.0.iter().position(|met| met.lane.name == *name) {
            return Ok(&mut self.0[index]);
        }
        let stored: Option<Lane> = tx.get(&keys::lane(name))?;
        // A lane gets its record at once, since a stamp is cheaper to guard than an absence.
        let (changed, lane) = (stored.is_none(), or_new(stored, name));
        let room = if lane.pause.is_some() { Room::Full } else { Room::Yes };
        Ok(self.0.push_mut(Met { lane, changed, room, passes: BTreeMap::new() }))
    }

    pub(crate) fn is_limited(&mut self, tx: &mut Txn, name: &LaneId) -> Step<bool> {
        Ok(self.meet(tx, name)?.lane.limit.is_some())
    }

    pub(crate) fn has_room(&mut self, tx: &mut Txn, execution: &Execution) -> Step<bool> {
        let met = self.meet(tx, &execution.lane)?;
        if let (Room::Yes, Some(limit)) = (met.room, &met.lane.limit) {
            let (own, now) = ((execution.turn(), execution.policy().weight), tx.now);
            let mut ahead = Reservation::live(&met.lane.tail, now).filter(|it| it.turn < own.0);
            if let Some(Reservation { turn, .. }) = ahead {
                let waits = |it: &Execution| {
                    it.turn() == turn && Class::CLAIMABLE.contains(&it.standing().0)
                };
                let holder = tx.peek_execution(turn.id())?;
                ahead = ahead.filter(|_| holder.as_stored().is_some_and(waits));
            }
            met.room = limit.room_beside(ahead, &met.lane.usage, own, now);
            // Nothing passes it in this claim, but lighter work would in another worker's.
            let reserved = Some(Reservation::new(execution, met.room));
            if ahead.is_none() && own.1 > 1 && matches!(met.room, Room::NotUntil(_)) {
                met.changed |= met.lane.tail.get(RESERVED) != reserved;
                met.lane.tail.set(RESERVED, reserved);
            }
        }
        Ok(met.room == Room::Yes)
    }

    pub(crate) fn takes_turns(&mut self, name: &LaneId) -> bool {
        self.met(name).is_some_and(|met| met.lane.each_key.is_some())
    }

    /// The limit that an execution's lane has for its key.
    pub(crate) fn limit_for(&mut self, tx: &mut Txn, execution: &Execution) -> Step<Option<Limit>> {
        let Some(key) = &execution.policy().limit_key else { return Ok(None) };
        Ok(self.meet(tx, &execution.lane)?.lane.limit_for(key))
    }

    pub(crate) fn acquire(&mut self, now: Timestamp, execution: &mut Execution) {
        if let Some(pass) = execution.pass()
            && let Some(met) = self.met(&execution.lane)
        {
            let highest = met.passes.entry(group_of(execution.turn())).or_default();
            *highest = pass.max(*highest);
        }
        if let Some(met) = self.met(&execution.lane).filter(|met| met.lane.limit.is_some()) {
            met.lane.usage.start(met.lane.limit.as_ref(), execution.policy().weight, now);
            met.changed = true;
            execution.extra_mut().lane_permit = true;
        }
    }

    /// Stores what changed, and gives the lanes that had no room, each with when it will.
    pub(crate) fn save(self, tx: &mut Txn) -> Vec<(LaneId, Option<Timestamp>)> {
        self.0
            .iter()
            .filter(|met| met.changed)
            .for_each(|met| tx.put(keys::lane(&met.lane.name), &met.lane));
        for Met { lane, passes, .. } in &self.0 {
            passes.iter().for_each(|started| tx.note(Chore::Clock(lane.name.clone()), &started));
        }
        let closed = self.0.into_iter().filter_map(|Met { lane, room, .. }| match room {
            Room::Yes => None,
            Room::Full => Some((lane.name, None)),
            Room::NotUntil(at) => Some((lane.name, Some(at))),
        });
        closed.collect()
    }
}

pub(crate) fn fold(tx: &mut Txn, name: &LaneId, errand: &Errand) -> Step {
    let notes: Vec<LaneNote> = errand.notes(tx)?;
    let released = notes.iter().filter(|note| matches!(note, LaneNote::Released)).count() as u32;
    if released > 0 {
        edit(tx, name, |lane| lane.usage.running = lane.usage.running.saturating_sub(released))?;
    }
    let regate = notes
        .into_iter()
        .filter_map(|note| if let LaneNote::Regate(after) = note { Some(after) } else { None });
    if let Some(after) = regate.min() {
        let scan = tx.scan(&keys::GATES, after.as_deref(), STEP)?;
        for gate in scan.values::<Gate>()? {
            if gate.limit.is_none() && gate.routes.iter().any(|route| route.id.lane == *name) {
                waiting::note_for(tx, &gate.key, &GateNote::Review);
            }
        }
        if let Some((last, _)) = scan.records.last().filter(|_| scan.more) {
            tx.note(errand.chore.clone(), &LaneNote::Regate(Some(last.to_vec())));
        }
    }
    Ok(())
}

/// Moves a lane's clock on to the passes that have started.
pub(crate) fn fold_clock(tx: &mut Txn, name: &LaneId, errand: &Errand) -> Step {
    let (started, clock) = (errand.notes::<(u32, Pass)>(tx), tx.get::<Clock>(&keys::clock(name)));
    let (started, mut clock) = (started?, clock?.unwrap_or_default());
    if started.into_iter().fold(false, |moved, (group, pass)| clock.advance(group, pass) | moved) {
        tx.put(keys::clock(name), &clock);
    }
    Ok(())
}

/// Changes a lane's limit, and says what `change` says.
pub(crate) fn edit_limit<T>(
    tx: &mut Txn,
    name: &LaneId,
    change: impl FnOnce(&mut Option<Limit>) -> T,
) -> Step<T> {
    edit(tx, name, |lane| {
        lane.tail.set(RESERVED, None);
        change(&mut lane.limit)
    })
}

/// Gives its lane's permit to a run that began before the lane had a limit.
pub(crate) fn count_in(tx: &mut Txn, id: ExecutionId) -> Step {
    let is_uncounted = |it: &Execution| it.state == State::Running && !it.extra().lane_permit;
    let Some(mut execution) = timers::current_if_whole(tx, id)?.filter(is_uncounted) else {
        return Ok(());
    };
    edit(tx, &execution.lane, |lane| lane.usage.running = lane.usage.running.saturating_add(1))?;
    execution.extra_mut().lane_permit = true;
    transition::save(tx, execution)
}

/// Changes a lane's limit for each key, and says what `change` says.
pub(crate) fn edit_each_key<T>(
    tx: &mut Txn,
    name: &LaneId,
    change: impl FnOnce(&mut Option<Limit>) -> T,
) -> Step<T> {
    releases::announce_turns(tx, name)?;
    tx.note(Chore::Lane(name.clone()), &LaneNote::Regate(None));
    edit(tx, name, |lane| change(&mut lane.each_key))
}

/// Stops claims on a lane.
pub fn pause_lane(tx: &mut Txn, args: &LaneArgs) -> Step<ChangeOutcome> {
    set_paused(tx, args, true)
}

/// Allows claims on a lane again.
pub fn resume_lane(tx: &mut Txn, args: &LaneArgs) -> Step<ChangeOutcome> {
    set_paused(tx, args, false)
}

fn set_paused(
    tx: &mut Txn,
    LaneArgs { lane: name, audit, .. }: &LaneArgs,
    paused: bool,
) -> Step<ChangeOutcome> {
    name.check()?;
    let cause = Cause::operator(tx, audit)?;
    let changes = peek(tx, name)?.pause.is_some() != paused;
    if changes {
        edit(tx, name, |lane| lane.pause = paused.then(|| cause.deed()))?;
        let action = if paused { EventAction::Paused } else { EventAction::Resumed };
        Event {
            lane: Some(Cow::Borrowed(name)),
            ..Event::new(tx, EventType::Operator, action, cause)
        }
        .emit(tx);
    }
    Ok(applied_if(changes))
}
