//! Going on with a damaged execution.

use crate::{
    format::{self, Execution, Found, LeaseEnd, keys, topics},
    jobs::enqueue,
    lifecycle::{Cause, feed, history, owners, timers, transition, waiting},
    txn::{Step, Txn},
    workflows::family,
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, HandleKind, LeaseLostReason, State,
    backend::{Blob, RecordKey},
    contracts::*,
};

/// Takes an execution as it stands, and rebuilds its index entries.
pub(super) fn as_it_stands(tx: &mut Txn, id: ExecutionId, problem: Problem, cause: Cause) -> Step {
    let (payload, result) = tx.blobs(id)?;
    let (mut execution, place, edited) = match tx.execution(id)? {
        Found::Whole(whole) => (whole.as_stored().clone(), whole.as_stored().place(), false),
        Found::Damaged(Some(rest)) => (rest.as_stored().clone(), format::damaged_place(id), true),
        Found::Damaged(None) | Found::Absent => (stand_in(tx, id), format::damaged_place(id), true),
    };
    let mut keep = Blob::Keep;
    if problem != Problem::IndexOutOfStep {
        execution.body.payload_sum = crc32fast::hash(payload.as_deref().unwrap_or_default());
        if timers::payload(tx, &execution, payload)?.is_none() {
            tx.put(keys::of(id.as_bytes(), keys::PAYLOAD, &[]), &Bytes::new());
        }
        keep = result.map_or(Blob::Clear, Blob::Set);
        let state = if edited { reconcile(tx, &mut execution) } else { execution.state };
        record_gap(tx, &mut execution, state, cause)?;
        if edited {
            family::catch_up_with_cancel(tx, &mut execution)?;
        }
    }
    execution.choose_line();
    let entries = entries(&execution);
    waiting::follow(tx, None, &execution, true);
    tx.wake(topics::lane(&execution.lane));
    transition::save_with(tx, execution, keep)?;
    entries.into_iter().for_each(|key| tx.put(key, &()));
    tx.displace(place.clone(), Some(place));
    Ok(())
}

/// What stands in for an execution of which nothing can be read.
pub(super) fn stand_in(tx: &Txn, id: ExecutionId) -> Execution {
    enqueue::draft(tx, id, &"damaged".into(), &Options::new().lane("damaged"), &[])
}

/// Brings the rest of an edited record in line with its state, and gives the state to go on in.
fn reconcile(tx: &mut Txn, execution: &mut Execution) -> State {
    if execution.lane.check().is_err() || execution.kind.check().is_err() {
        (execution.lane, execution.kind) = ("damaged".into(), "damaged".into());
    }
    execution.raise_epoch();
    if execution.body.lease.is_some_and(|lease| lease.end.is_none()) {
        transition::end_lease(tx, execution, LeaseEnd::Lost(LeaseLostReason::Superseded.into()));
    }
    // A record whose body was lost has lost its options too, and so must not run again by itself.
    let lost = execution.body.sequence == 0;
    if lost {
        let extra = execution.extra_mut();
        (extra.has_records, extra.has_children) = (true, true);
    }
    match execution.state {
        state if lost && !state.is_terminal() => State::NeedsRepair,
        State::Running if execution.policy().effect == Effect::Mutating => State::NeedsRepair,
        State::Running | State::Reclaimable => {
            execution.body.next_run = Some(HandleKind::Reclaimed);
            State::Reclaimable
        }
        State::Blocked if !execution.extra().unjoined => State::Ready,
        State::Throttled if execution.extra().parked.is_none() => State::Ready,
        // It may have missed a child's ending. If not, its next run suspends again.
        State::Suspended => State::Ready,
        state => state,
    }
}

/// Marks an execution's history as having a gap for good, and moves it to a state.
pub(super) fn record_gap(
    tx: &mut Txn,
    execution: &mut Execution,
    state: State,
    cause: Cause,
) -> Step {
    let kept = loop {
        let beyond = history::read(tx, execution, execution.body.sequence, 1000)?;
        let Some(last) = beyond.events.last() else { break beyond.total };
        execution.body.sequence = last.sequence;
    };
    let sequence = execution.body.sequence;
    let extra = execution.extra_mut();
    (extra.events_lost, extra.gap_accepted_at) =
        (sequence.saturating_sub(kept), Some(sequence + 1));
    transition::advance(tx, execution, Transition::GapAccepted, state, cause);
    feed::emit(tx, EventType::Operator, EventAction::GapAccepted, execution, cause);
    if state.is_terminal() || state == State::NeedsRepair {
        execution.body.deadline = None;
    }
    if state.is_terminal() {
        waiting::disown(tx, execution);
    }
    // Its flow, saga or parent may have passed it over while it was damaged.
    owners::tell(tx, execution);
    Ok(())
}

/// The records that list an execution.
pub(super) fn entries(execution: &Execution) -> Vec<RecordKey> {
    let by_state = transition::state_entries(execution).into_iter().flatten();
    by_state.chain(transition::tag_entries(execution)).collect()
}
