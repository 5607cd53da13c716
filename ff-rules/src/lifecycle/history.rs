//! An execution's history: one event for each transition, in the same commit.

use super::cause::Cause;
use crate::{
    format::{self, Execution, HistoryEntry, LeaseEnd, Verb},
    txn::{Step, Txn},
};
use ff_core::{Handle, State, Timestamp, backend::StoredEvent, contracts::Transition};

pub(crate) fn append(
    tx: &mut Txn,
    execution: &mut Execution,
    transition: Transition,
    from: Option<State>,
    cause: Cause,
) {
    let Execution { id, attempt, epoch, state: to, .. } = *execution;
    let reported = execution.body.lease.filter(|lease| {
        from == Some(State::Running)
            && matches!(lease.end, Some(LeaseEnd::Returned(Verb::Fail, ..)))
    });
    let event = HistoryEntry {
        transition,
        at: cause.at.as_millis().saturating_sub(id.timestamp().as_millis()),
        attempt,
        epoch,
        from,
        to,
        actor: cause.actor,
        detail: cause.detail,
        reported: reported.map(|lease| (lease.id, execution.scheduled_for())),
    };
    execution.body.sequence += 1;
    let sequence = execution.body.sequence;
    let body = tx.arena.bytes(|body| {
        format::append(body, &event);
        body.extend(format::history_sum(id, sequence, body));
    });
    tx.append_to_history(id, StoredEvent { sequence, body });
}

/// What a worker was told when it reported a failure under an earlier lease, since the last replay.
pub(crate) fn failure_of(
    tx: &mut Txn,
    execution: &Execution,
    handle: &Handle,
) -> Step<Option<(State, Option<Timestamp>)>> {
    const PAGE: u32 = 200;
    let mut before = execution.body.sequence;
    while before > 0 {
        let after = before.saturating_sub(PAGE);
        let slice = tx.history(execution.id, after, (before - after) as usize)?;
        for event in slice
            .events
            .iter()
            .rev()
            .filter_map(|stored| format::history_entry(execution.id, stored))
        {
            match event.reported {
                Some((lease, due_at))
                    if lease == handle.lease() && event.epoch == handle.epoch() =>
                {
                    return Ok(Some((event.to, due_at)));
                }
                _ if event.transition == Transition::Replayed || event.epoch < handle.epoch() => {
                    return Ok(None);
                }
                _ => {}
            }
        }
        before = after;
    }
    Ok(None)
}
