//! The pass of an execution that becomes ready without an offer, in a lane that takes turns.

use crate::{
    format::{Clock, Execution, Gate, Lane, Pass, group_of, keyless, keys, topics},
    txn::{Step, Txn},
};
use ff_core::{LaneId, contracts::Transition};
use std::sync::Arc;

/// Whether an execution that makes a transition can still come back to the place that it had.
pub(super) fn keeps_place(transition: Transition) -> bool {
    use Transition::*;
    matches!(
        transition,
        Claimed | Resumed | Reclaimed | Prepared | Receipt | HandedBack | Throttled | Admitted
    )
}

/// A lane's clock, if it takes turns.
fn clock(tx: &mut Txn, lane: &LaneId) -> Step<Option<Clock>> {
    if tx.peek::<Lane>(&keys::lane(lane))?.is_none_or(|lane| lane.each_key.is_none()) {
        return Ok(None);
    }
    Ok(Some(tx.peek(&keys::clock(lane))?.unwrap_or_default()))
}

/// Where a key with no backlog joins in: at the lane's clock, or at the first pass in its line if that is behind. A
/// line falls behind while the workers of other kinds are faster than its own.
pub(crate) fn entrance(tx: &mut Txn, execution: &Execution, clock: Pass) -> Step<Pass> {
    Ok(first_pass(tx, execution)?.map_or(clock, |first| first.min(clock)))
}

fn first_pass(tx: &mut Txn, execution: &Execution) -> Step<Option<Pass>> {
    let (line, start) = execution.before_all_passes();
    let first = tx.positions(&line, Some(start), 1, false)?.pop();
    Ok(first.filter(|first| group_of(*first) == group_of(start)).map(Pass::at))
}

/// Puts an execution that has no limit key under the one that stands for all such.
pub(crate) fn count_as_keyless(execution: &mut Execution) {
    let mut policy = execution.policy().clone();
    policy.limit_key.get_or_insert_with(|| keyless(&execution.lane));
    execution.body.policy = Some(Arc::new(policy));
}

/// Sees to it that an execution has a key, if its lane is known to take turns. A claim sees to those that this misses.
pub(super) fn enlist(tx: &mut Txn, execution: &mut Execution) -> Step {
    let (topics, lane) = (tx.turn_takers()?, &execution.lane);
    if topics.0 == 0 || !topics.intersects(topics::lane(lane)) {
        return Ok(());
    }
    let key = execution.policy().limit_key.clone().unwrap_or_else(|| keyless(lane));
    // All that its pass depends on is read in one round.
    let records = [keys::lane(lane), keys::clock(lane), keys::gate(&key)];
    let records = tx.each(records, |tx, key| tx.peek_bytes(&key));
    first_pass(tx, execution).and(records)?;
    if execution.policy().limit_key.is_none() && clock(tx, lane)?.is_some() {
        count_as_keyless(execution);
    }
    Ok(())
}

/// Gives a ready execution its pass. One that is new to its key's gate is returned, for a note to that. Enqueues do not
/// see each other's, so the gate may then replace it.
pub(super) fn take_pass(tx: &mut Txn, execution: &mut Execution) -> Step<Option<Pass>> {
    let Some(key) = execution.policy().limit_key.clone() else { return Ok(None) };
    let (lane, turn, old) = (execution.lane.clone(), execution.turn(), execution.pass());
    let now = clock(tx, &lane)?.map(|clock| clock.at(group_of(turn)));
    let (Some(now), None) = (now, old) else {
        execution.set_pass(now.and(now.max(old)));
        return Ok(None);
    };
    let gate = tx.peek::<Gate>(&keys::gate(&key))?.unwrap_or_default();
    let now = entrance(tx, execution, now)?;
    let before =
        tx.tally([&keys::clock(&lane), &[0][..], key.as_bytes(), &turn.0[..4]].concat().into());
    let pass = gate.last_pass(&lane, turn).max(now).after(before + 1, gate.share());
    execution.set_pass(Some(pass));
    Ok(Some(pass))
}
