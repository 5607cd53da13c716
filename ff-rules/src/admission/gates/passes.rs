//! The passes that a gate gives out.

use crate::{
    format::{Clock, Execution, Gate, GateNote, Lane, Parked, Pass, group_of, keys},
    lifecycle::{Cause, timers, transition, turns},
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, State, contracts::Transition};

/// Gives an execution that the gate lets through its pass, if its lane takes turns. One that had a pass before it was
/// sent back to wait is not charged again.
pub(super) fn give(tx: &mut Txn, gate: &mut Gate, execution: &mut Execution) -> Step {
    let (lane, turn) = (execution.lane.clone(), execution.turn());
    if tx.get::<Lane>(&keys::lane(&lane))?.is_none_or(|lane| lane.each_key.is_none()) {
        execution.set_pass(None);
        return Ok(());
    }
    let now = tx.peek::<Clock>(&keys::clock(&lane))?.unwrap_or_default().at(group_of(turn));
    let pass = match execution.pass() {
        Some(old) => old.max(now),
        None => {
            let last = gate.last_pass(&lane, turn);
            let is_idle = last == Pass::default();
            let from = if is_idle { turns::entrance(tx, execution, now)? } else { last.max(now) };
            let pass = from.after(1, gate.share());
            gate.set_last_pass(&lane, turn, pass);
            pass
        }
    };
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
