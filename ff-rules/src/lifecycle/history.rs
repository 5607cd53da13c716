//! An execution's history: one event for each transition, in the same commit.

use super::cause::Cause;
use crate::{
    format::{self, Execution, HistoryEntry, LIFE, LeaseEnd, Verb, keys},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Handle, State, Timestamp,
    backend::{HistorySlice, RecordKey, StoredEvent},
    contracts::Transition,
};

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
    match execution.get(LIFE) {
        Some(_) => tx.put(event_key(id, sequence), &body),
        None => tx.append_to_history(id, StoredEvent { sequence, body }),
    }
}

pub(crate) fn event_key(id: ExecutionId, sequence: u32) -> RecordKey {
    keys::of(id.as_bytes(), keys::EVENT, &[&sequence.to_be_bytes()])
}

/// The event after which an execution's history begins.
pub(crate) fn start(execution: &Execution) -> u32 {
    execution.get(LIFE).map_or(0, |life| life.after_event)
}

/// Some events of an execution's history, and how many it has had.
pub(crate) fn read(
    tx: &mut Txn,
    execution: &Execution,
    after: u32,
    limit: usize,
) -> Step<HistorySlice> {
    let id = execution.id;
    let Some(life) = execution.get(LIFE) else { return tx.history(id, after, limit) };
    let after = event_key(id, after.max(life.after_event));
    let scan = tx.scan(&keys::of(id.as_bytes(), keys::EVENT, &[]), Some(&after), limit)?;
    let event = |(key, value): &(RecordKey, Bytes)| StoredEvent {
        sequence: keys::trailing_number(key),
        body: format::decode(key, value).unwrap_or_default(),
    };
    Ok(HistorySlice {
        events: scan.records.iter().map(event).collect(),
        total: execution.body.sequence,
    })
}

/// What a worker was told when it reported a failure under an earlier lease, since the last replay.
pub(crate) fn failure_of(
    tx: &mut Txn,
    execution: &Execution,
    handle: &Handle,
) -> Step<Option<(State, Option<Timestamp>)>> {
    const PAGE: u32 = 200;
    let mut before = execution.body.sequence;
    while before > start(execution) {
        let after = before.saturating_sub(PAGE);
        let slice = read(tx, execution, after, (before - after) as usize)?;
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
