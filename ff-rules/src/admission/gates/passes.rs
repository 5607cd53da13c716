//! The passes that a gate gives out.

use crate::{
    format::{Clock, Execution, Gate, GateNote, GateRoute, Lane, Parked, Pass, group_of, keys},
    lifecycle::{Cause, timers, transition, turns},
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, LaneId, State, backend::Position, contracts::Transition};

/// How many rounds a key with no cap makes up for. It misses turns when claims outrun its gate.
const CATCH_UP: u32 = 1024;

fn clock(tx: &mut Txn, lane: &LaneId, turn: Position) -> Step<Pass> {
    Ok(tx.peek::<Clock>(&keys::clock(lane))?.unwrap_or_default().at(group_of(turn)))
}

/// How many turns a route of a key with no cap has missed.
pub(super) fn missed(tx: &mut Txn, gate: &Gate, route: &GateRoute) -> Step<u32> {
    let Some(turn) = route.first_waiter else { return Ok(0) };
    let (last, now) = (gate.last_pass(&route.id.lane, turn), clock(tx, &route.id.lane, turn)?);
    let is_idle = last == Pass::default();
    Ok(if is_idle { 0 } else { last.max(now.before(CATCH_UP)).turns_to(now, gate.share()) })
}

/// Gives an execution that the gate lets through its pass, if its lane takes turns. One that had a pass before it was
/// sent back to wait is not charged again.
pub(super) fn give(tx: &mut Txn, gate: &mut Gate, execution: &mut Execution) -> Step {
    let (lane, turn) = (execution.lane.clone(), execution.turn());
    let Some(each_key) = tx.get::<Lane>(&keys::lane(&lane))?.and_then(|it| it.limit_for(&gate.key))
    else {
        execution.set_pass(None);
        return Ok(());
    };
    let (last, now) = (gate.last_pass(&lane, turn), clock(tx, &lane, turn)?);
    if let Some(old) = execution.pass() {
        execution.set_pass(Some(old.max(now)));
        return Ok(());
    }
    let from = if last == Pass::default() {
        turns::entrance(tx, execution, now)?
    } else if gate.limit.as_ref().unwrap_or(&each_key).has_no_cap() {
        last.max(now.before(CATCH_UP))
    } else {
        last.max(now)
    };
    let pass = from.after(1, gate.share());
    gate.set_last_pass(&lane, turn, pass);
    execution.set_pass(Some(pass));
    Ok(())
}

/// An execution that took a pass without knowing of its key's earlier ones.
pub(super) struct Clash {
    id: ExecutionId,
    taken: Pass,
    /// Its right pass. With none, it must wait behind others.
    right: Option<Pass>,
}

impl Gate {
    /// Learns of the pass that a note tells of, if it does.
    pub(super) fn hear(&mut self, note: &GateNote) -> Option<Clash> {
        let &GateNote::Passed { ref route, turn, pass, is_loose } = note else { return None };
        let clash = |right| Some(Clash { id: turn.id(), taken: pass, right });
        let waits_before = self
            .routes
            .iter()
            .any(|it| it.id == *route && it.first_waiter.is_some_and(|first| first < turn));
        if is_loose && waits_before {
            return clash(None);
        }
        let last = self.last_pass(&route.lane, turn);
        let right = if pass > last { pass } else { last.after(1, self.share()) };
        self.set_last_pass(&route.lane, turn, right);
        clash(Some(right)).filter(|_| right != pass)
    }
}

pub(super) fn mend(tx: &mut Txn, Clash { id, taken, right }: Clash) -> Step {
    let is_as_it_was = |it: &Execution| it.state == State::Ready && it.pass() == Some(taken);
    let Some(mut execution) = timers::current_if_whole(tx, id)?.filter(is_as_it_was) else {
        return Ok(());
    };
    execution.set_pass(right);
    if right.is_none() {
        transition::throttle(
            tx,
            &mut execution,
            Transition::Throttled,
            Parked::Key,
            Cause::at(tx.now),
        )?;
    }
    transition::save(tx, execution)
}
