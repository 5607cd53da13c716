//! An execution that is heavier than its partition's part of a rate, since it was stored before that was set.
//!
//! Under a whole rate such a one starts alone, but here the other partitions would go on beside it. So it is put off,
//! out of the way of those behind it, until the rate has been raised.

use crate::{
    format::{Execution, Gate, Lane, Limit, Seat, keys},
    txn::{Step, Txn},
};
use ff_core::{Span, Timestamp};

/// It is put off for a tenth of its age, within these bounds, so that its history grows slowly.
const SHORTEST: Span = Span::from_secs(60);
const LONGEST: Span = Span::from_hours(1);

/// Says what an execution is too heavy for, if anything.
pub(crate) fn explain(tx: &mut Txn, execution: &Execution) -> Step<Option<String>> {
    let policy = execution.policy();
    if policy.weight <= 1 || tx.env.seat == Seat::WHOLE {
        return Ok(None);
    }
    let lane = tx.get::<Lane>(&keys::lane(&execution.lane));
    let gate = policy.limit_key.as_ref().map(|key| tx.get::<Gate>(&keys::gate(key))).transpose();
    let limits = [lane?.and_then(|it| it.limit), gate?.flatten().and_then(|it| it.limit)];
    let parts = limits.into_iter().flatten().filter(|it| it.tail.get(Limit::DECLARED).is_some());
    let part = parts.filter_map(|it| it.rate).find(|(starts, _)| *starts < policy.weight);
    Ok(part.map(|(starts, per)| {
        format!(
            "its weight of {} is above the {starts}/{per} that partition {} has of a rate; raise that rate, or cancel it",
            policy.weight, tx.env.seat.index
        )
    }))
}

/// When it is looked at again.
pub(crate) fn next_look(execution: &Execution, now: Timestamp) -> Timestamp {
    now + Span::from_millis(now.since(execution.created_at).as_millis() / 10)
        .clamp(SHORTEST, LONGEST)
}
