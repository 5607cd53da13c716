//! The moves that many rules share. Every change of state, and every ending, passes through here.

use super::{
    cause::Cause,
    feed, history, owners, turns,
    waiting::{self, Entry},
};
use crate::{
    format::{
        Chore, DEBOUNCE, Execution, HAS_STARTERS, KEYLESS, KIN, KeyHolder, LeaseEnd, Parked,
        RESULT_BYTES, Role, SUCCESSOR, UNDOS, keys, topics,
    },
    txn::{Sample, Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    HandleKind, LeaseLostReason, Span, State, Timestamp,
    backend::{Blob, RecordKey, Wake},
    contracts::*,
};

pub(crate) const WITH_PREDECESSOR: &str = "the job that it succeeds was cancelled";

/// Moves an execution to a state, and appends the event.
pub(crate) fn advance(
    tx: &mut Txn,
    execution: &mut Execution,
    transition: Transition,
    to: State,
    cause: Cause,
) {
    let from = Some(execution.state).filter(|_| execution.body.sequence > 0);
    if from != Some(to) {
        let ends_run = from == Some(State::Running);
        if ends_run || to == State::Running || to.is_dead_letter() {
            let since = if ends_run { execution.updated_at } else { execution.due_at };
            let (lane, kind) = (execution.lane.clone(), execution.kind.clone());
            tx.measure(Sample {
                lane,
                kind,
                ends_run,
                transition,
                to,
                took: cause.at.since(since),
            });
        }
        execution.updated_at = cause.at;
    }
    execution.state = to;
    if !turns::keeps_place(transition) {
        execution.set_pass(None);
    }
    if to != State::Ready {
        waiting::clear_loose(tx, execution);
    }
    if let Some(extra) = &mut execution.body.extra {
        extra.parked = extra.parked.filter(|_| to == State::Throttled);
        extra.offered &= to == State::Ready;
        if to != State::Suspended {
            extra.waits.clear();
        }
    }
    history::append(tx, execution, transition, from, cause);
}

/// Puts an execution in line for its due time: `scheduled`, `throttled` or `ready`.
pub(crate) fn queue(
    tx: &mut Txn,
    execution: &mut Execution,
    transition: Transition,
    cause: Cause,
) -> Step {
    if execution.due_at > cause.at {
        advance(tx, execution, transition, State::Scheduled, cause);
        return Ok(());
    }
    turns::enlist(tx, execution)?;
    let entry = match waiting::entry(tx, execution)? {
        // It keeps its turn on an ordered key, and meets its budget when that turn comes.
        ordered @ Entry::Wait(Parked::OrderedKey) => ordered,
        at_gate => waiting::for_budget(tx, execution)?.map_or(at_gate, Entry::Wait),
    };
    if let Entry::Wait(parked) = entry {
        return throttle(tx, execution, transition, parked, cause);
    }
    advance(tx, execution, transition, State::Ready, cause);
    let pass = turns::take_pass(tx, execution)?;
    waiting::tell_ready(tx, execution, entry == Entry::Loose, pass);
    Ok(())
}

/// Sends an execution to wait for a limit or a budget. One that could wait for ever for its turn leaves its key.
pub(crate) fn throttle(
    tx: &mut Txn,
    execution: &mut Execution,
    transition: Transition,
    parked: Parked,
    cause: Cause,
) -> Step {
    let leaves = parked == Parked::OrderedKey && owners::has_guardians_key(tx, execution)?;
    advance(tx, execution, transition, State::Throttled, cause);
    if leaves {
        waiting::leave_key(tx, execution);
        return queue(tx, execution, Transition::Admitted, cause);
    }
    if parked == Parked::Budget {
        // Any number wait for a budget, and all their passes would be due at once when it lets them go.
        execution.set_pass(None);
    }
    execution.extra_mut().parked = Some(parked);
    Ok(())
}

/// Ends the lease of a running execution, and frees its permits.
pub(crate) fn end_lease(tx: &mut Txn, execution: &mut Execution, end: LeaseEnd) {
    if let Some(lease) = &mut execution.body.lease {
        lease.end = Some(end);
    }
    if let LeaseEnd::Lost(_) = end {
        execution.extra_mut().cut_short = true;
        execution.went_beyond();
        tx.wake(topics::FENCE);
    }
    waiting::release(tx, execution);
}

/// Closes an attempt whose lease expired or was revoked.
pub(crate) fn interrupt(
    tx: &mut Txn,
    execution: &mut Execution,
    reason: LeaseLostReason,
    cause: Cause,
) {
    end_lease(tx, execution, LeaseEnd::Lost(reason.into()));
    let (action, why) = match reason {
        LeaseLostReason::Revoked => (EventAction::Revoked, "the lease was revoked"),
        _ => (EventAction::Expired, "the lease expired"),
    };
    let cause = cause.because(cause.detail.unwrap_or(why));
    if execution.policy().effect == Effect::Mutating {
        leave_in_doubt(tx, execution, cause);
    } else {
        execution.body.next_run = Some(HandleKind::Reclaimed);
        advance(tx, execution, Transition::Interrupted, State::Reclaimable, cause);
    }
    feed::emit(tx, EventType::Lease, action, execution, cause);
}

/// Stops a mutating execution whose attempt ended without an outcome.
pub(crate) fn leave_in_doubt(tx: &mut Txn, execution: &mut Execution, cause: Cause) {
    execution.extra_mut().error = cause.detail.map(Into::into);
    execution.body.deadline = None;
    advance(tx, execution, Transition::InDoubt, State::NeedsRepair, cause);
}

/// How an attempt failed.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Failure {
    /// Ends the execution, whatever attempts are left.
    pub(crate) final_reason: Option<EndReason>,
    /// Whether it is unknown if the effect happened.
    pub(crate) in_doubt: bool,
    pub(crate) retry_after: Option<Span>,
}

/// What a failure leads to.
pub(crate) enum Aftermath {
    Repair,
    End(EndReason),
    Retry(Timestamp),
}

impl Failure {
    pub(crate) fn needs_repair(self, execution: &Execution) -> bool {
        self.in_doubt && execution.policy().effect == Effect::Mutating
    }

    pub(crate) fn aftermath(self, execution: &Execution, at: Timestamp) -> Aftermath {
        let (policy, failures) = (execution.policy(), execution.body.failures.saturating_add(1));
        if self.needs_repair(execution) {
            Aftermath::Repair
        } else if let Some(reason) = self.final_reason {
            Aftermath::End(reason)
        } else if failures >= policy.max_attempts {
            Aftermath::End(EndReason::AttemptsExhausted)
        } else {
            let backoff = || policy.backoff_after(failures, execution.id, execution.attempt);
            Aftermath::Retry(at + self.retry_after.unwrap_or_else(backoff))
        }
    }
}

/// Counts a failed attempt, whose error is the cause's detail.
pub(crate) fn fail_attempt(
    tx: &mut Txn,
    execution: &mut Execution,
    aftermath: Aftermath,
    cause: Cause,
) -> Step {
    match aftermath {
        Aftermath::Repair => leave_in_doubt(tx, execution, cause),
        Aftermath::End(reason) => {
            execution.body.failures += 1;
            return finish(tx, execution, State::Failed, Some(reason), cause);
        }
        Aftermath::Retry(due_at) => {
            execution.body.failures += 1;
            execution.extra_mut().error = cause.detail.map(Into::into);
            execution.due_at = due_at;
            queue(tx, execution, Transition::AttemptFailed, cause)?;
        }
    }
    feed::emit(
        tx,
        EventType::Lease,
        EventAction::Released,
        execution,
        Cause { detail: None, ..cause },
    );
    Ok(())
}

/// Cancels an unfinished execution, and fences its worker. A mutating attempt that this cuts short may have
/// had its effect, and so needs repair.
pub(crate) fn cancel(tx: &mut Txn, execution: &mut Execution, cause: Cause) -> Step {
    if let Some(mut successor) = waiting_successor(tx, execution, cause.at)? {
        execution.set(SUCCESSOR, None);
        cancel(tx, &mut successor, cause.because(WITH_PREDECESSOR))?;
        save(tx, successor)?;
    }
    let running = execution.state == State::Running;
    if running {
        end_lease(tx, execution, LeaseEnd::Lost(LeaseLostReason::Cancelled.into()));
    } else if execution.body.next_run == Some(HandleKind::Resumed)
        || execution.state == State::NeedsRepair
    {
        execution.extra_mut().cut_short = true;
    }
    execution.raise_epoch();
    if running && execution.policy().effect == Effect::Mutating {
        let reason = cause.detail.map(|reason| format!(": {reason}")).unwrap_or_default();
        leave_in_doubt(
            tx,
            execution,
            cause.because(&format!("it was cancelled while it ran{reason}")),
        );
        feed::emit(tx, EventType::Lease, EventAction::Released, execution, cause);
        owners::tell(tx, execution);
        Ok(())
    } else {
        finish(tx, execution, State::Cancelled, Some(EndReason::Cancelled), cause)
    }
}

/// Every ending: it frees the execution's keys, tells its dependants, and emits one completion event.
pub(crate) fn finish(
    tx: &mut Txn,
    execution: &mut Execution,
    state: State,
    reason: Option<EndReason>,
    cause: Cause,
) -> Step {
    let (transition, action) = match state {
        State::Completed => (Transition::Completed, EventAction::Completed),
        State::Cancelled => (Transition::Cancelled, EventAction::Cancelled),
        State::Expired => (Transition::Expired, EventAction::Expired),
        State::Skipped => (Transition::Skipped, EventAction::Skipped),
        _ => (Transition::Failed, EventAction::Failed),
    };
    execution.body.deadline = None;
    if let Some(reason) = reason {
        let extra = execution.extra_mut();
        extra.reason = Some(reason.into());
        extra.error = Some(cause.detail.unwrap_or(reason.as_str()).into());
    }
    if state == State::Completed {
        execution.set(UNDOS, None);
        if execution.get(HAS_STARTERS).is_some() {
            tx.note(Chore::PassOn(execution.id), &0u8);
        }
    }
    if let Some(name) = execution.policy().tail.get(DEBOUNCE) {
        tx.note(Chore::Debounce(execution.kind.clone(), execution.lane.clone(), name), &0u8);
    }
    if execution.is_undo() && state != State::Completed {
        tx.put(keys::failed_undo(execution.id), &());
    } else if execution.is_undo() && execution.body.replays > 0 {
        tx.delete(keys::failed_undo(execution.id));
    }
    advance(tx, execution, transition, state, cause);
    feed::emit(
        tx,
        EventType::Completion,
        action,
        execution,
        Cause { detail: reason.map(EndReason::as_str), ..cause },
    );
    // Its undos run in its turn.
    if execution.undoing().is_none() {
        waiting::disown(tx, execution);
    }
    owners::tell(tx, execution);
    pass_unique_on(tx, execution, cause.at)
}

/// The successor of an execution, while it waits for that to end.
fn waiting_successor(
    tx: &mut Txn,
    execution: &Execution,
    at: Timestamp,
) -> Step<Option<Execution>> {
    let Some(KeyHolder { id, .. }) = execution.get(SUCCESSOR) else { return Ok(None) };
    // Its expiry is the only timer that it can have.
    let waits =
        |it: &&Execution| it.state == State::Blocked && it.body.deadline.is_none_or(|end| at < end);
    Ok(tx.execution(id)?.as_stored().filter(waits).cloned())
}

/// Frees the unique key of an execution that has just ended, or gives it to its successor.
fn pass_unique_on(tx: &mut Txn, execution: &Execution, at: Timestamp) -> Step {
    let unique = execution.policy().unique.as_ref().filter(|_| execution.get(KEYLESS).is_none());
    let Some(key) = unique.map(|unique| keys::unique(&execution.kind, unique)) else {
        return Ok(());
    };
    let Some(mut successor) = waiting_successor(tx, execution, at)? else {
        tx.delete(key);
        return Ok(());
    };
    execution.get(SUCCESSOR).into_iter().for_each(|holder| tx.put(key.clone(), &holder));
    successor.set(KEYLESS, None);
    unblock(tx, &mut successor, at)?;
    save(tx, successor)
}

/// Lets a blocked execution go.
pub(crate) fn unblock(tx: &mut Txn, execution: &mut Execution, at: Timestamp) -> Step {
    execution.extra_mut().unjoined = false;
    execution.due_at = execution.due_at.max(at + execution.policy().join_delay.unwrap_or_default());
    queue(tx, execution, Transition::Unblocked, Cause::at(at))
}

/// The index entries that an execution has for as long as it exists.
pub(crate) fn tag_entries(execution: &Execution) -> impl Iterator<Item = RecordKey> {
    execution.policy().tags.iter().map(|(name, value)| keys::tag(name, value, execution.id))
}

/// The index entries that come and go with its state: its deadline, its waiting line, its hold on
/// its owner, its share in an ancestor's turn, and its alarm.
pub(crate) fn state_entries(execution: &Execution) -> [Option<RecordKey>; 5] {
    let hold = match execution.role() {
        _ if execution.undoing().is_some() => Some(keys::UNFINISHED),
        Some(Role::Child(..)) if !execution.state.is_terminal() => Some(keys::UNFINISHED),
        Some(_) if execution.is_kept_dead_letter() => Some(keys::DEAD_LETTER),
        _ => None,
    };
    [
        execution.body.deadline.map(|at| keys::timer(at, &Chore::Timers(execution.id))),
        waiting::waiting_entry(execution),
        hold.map(|sort| keys::of(execution.root().owner(), sort, &[execution.id.as_bytes()])),
        execution
            .get(KIN)
            .map(|head| keys::of(head.as_bytes(), keys::SHARER, &[execution.id.as_bytes()])),
        execution.alarm(),
    ]
}

/// Stores a new execution.
pub(crate) fn create(tx: &mut Txn, mut execution: Execution, payload: Bytes) {
    execution.choose_line();
    tag_entries(&execution).for_each(|key| tx.put(key, &()));
    follow(tx, None, &execution);
    let wake = wakes(&execution);
    tx.insert_execution(execution, payload, wake);
}

/// Stores an execution that the rule has read and changed.
pub(crate) fn save(tx: &mut Txn, execution: Execution) -> Step {
    save_with(tx, execution, Blob::Keep)
}

pub(crate) fn save_with(tx: &mut Txn, mut execution: Execution, result: Blob) -> Step {
    match &result {
        Blob::Keep => {}
        Blob::Set(bytes) => {
            execution.body.result_sum = Some(crc32fast::hash(bytes));
            let is_large = execution.parent().is_some() && bytes.len() > 256;
            execution.body.tail.set(RESULT_BYTES, is_large.then_some(bytes.len()));
        }
        Blob::Clear => execution.body.result_sum = None,
    }
    execution.choose_line();
    let (before, wake) = (tx.overwritten(execution.id)?, wakes(&execution));
    follow(tx, before.remains(), &execution);
    tx.update_execution(execution, result, wake);
    Ok(())
}

/// A sleeping worker of the lane must learn of a new due time, as of new work.
fn wakes(execution: &Execution) -> Wake {
    match execution.state {
        State::Ready | State::Reclaimable | State::Scheduled | State::Suspended => {
            topics::lane(&execution.lane)
        }
        _ => Wake::NONE,
    }
}

/// Keeps the indexes, the gates and the watchers in step with a change.
fn follow(tx: &mut Txn, before: Option<&Execution>, after: &Execution) {
    let (old, new) = (before.map(state_entries).unwrap_or_default(), state_entries(after));
    if new[0].is_some() && new[0] != old[0] {
        tx.wake(topics::TIMER);
    }
    waiting::follow(tx, before, after, new[1].is_some() && new[1] != old[1]);
    old.into_iter().zip(new).for_each(|(old, new)| tx.reindex(old, new));
}
