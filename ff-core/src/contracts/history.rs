//! An execution's history, and checking the store against it.

use super::{Audit, Cursor};
use crate::{ExecutionId, LeaseEpoch, State, Timestamp};

args! {
    /// Asks for one page of an execution's history.
    pub struct HistoryArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// The most events: 1 to 1,000. The default is 100.
        limit: u32,
        /// The `next` of the page before. It is pinned to the last event at the time of the first page.
        cursor: Cursor,
    }
}

contract! {
    /// One page of an execution's history.
    pub struct HistoryPage {
        /// The events, in order.
        events: Vec<HistoryEvent>,
        /// Whether the events account for the stored record.
        coverage: Coverage,
        /// Where the next page starts, or `None` after the last.
        next: Option<Cursor>,
    }
}

words! {
    /// Whether a history accounts for its execution.
    pub enum Coverage ("a coverage") {
        /// It does.
        Complete = "complete",
        /// An event is missing, or the record was changed from outside.
        Gap = "gap",
    }
}

contract! {
    /// One transition of an execution.
    pub struct HistoryEvent {
        /// Its number, from 1, without gaps.
        sequence: u32,
        /// What happened.
        #[serde(rename = "type")]
        transition: Transition,
        /// When.
        at: Timestamp,
        /// The attempt that it belongs to, or 0 before the first.
        attempt: u32,
        /// The lease epoch afterwards.
        epoch: LeaseEpoch,
        /// The worker or the operator, or `None` for the engine and for an enqueue.
        actor: Option<String>,
        /// The state before, or `None` for the first event.
        from: Option<State>,
        /// The state after.
        to: State,
        /// The error, reason or receipt.
        detail: Option<String>,
        /// A SHA-256 in hex that names this event for good, in any store.
        operation_id: String,
    }
}

words! {
    /// What a history event records.
    pub enum Transition ("a history event type") {
        /// The execution was made.
        Enqueued = "enqueued",
        /// Its delay or backoff ended.
        Due = "due",
        /// A worker leased it for a new attempt.
        Claimed = "claimed",
        /// A worker leased it to go on with the same attempt.
        Resumed = "resumed",
        /// A worker leased it after a lost lease.
        Reclaimed = "reclaimed",
        /// It ended with a result.
        Completed = "completed",
        /// An attempt failed, and another will follow.
        AttemptFailed = "attempt_failed",
        /// It ended with an error.
        Failed = "failed",
        /// Its handler put it off.
        Snoozed = "snoozed",
        /// Its worker gave it back unfinished.
        HandedBack = "handed_back",
        /// Its lease expired or was revoked.
        Interrupted = "interrupted",
        /// It was cancelled.
        Cancelled = "cancelled",
        /// It had not started in time.
        Expired = "expired",
        /// Its join could no longer be met.
        Skipped = "skipped",
        /// An operator ran it again.
        Replayed = "replayed",
        /// An operator changed its priority.
        PriorityChanged = "priority_changed",
        /// An operator ended its delay.
        RunNow = "run_now",
        /// A reclaim grant was issued.
        Granted = "granted",
        /// A mutating attempt is about to start.
        Prepared = "prepared",
        /// An attempt recorded the outside system's reference.
        Receipt = "receipt",
        /// A mutating attempt ended without an outcome.
        InDoubt = "in_doubt",
        /// An operator said what became of an effect.
        Repaired = "repaired",
        /// It gave up its worker to wait.
        Suspended = "suspended",
        /// What it waited for happened.
        Woken = "woken",
        /// Its join fired.
        Unblocked = "unblocked",
        /// It was skipped, and waits again because a parent was replayed.
        Reopened = "reopened",
        /// A limit or a budget held it back.
        Throttled = "throttled",
        /// A limit or a budget let it through.
        Admitted = "admitted",
        /// An operator accepted damage to it.
        GapAccepted = "gap_accepted",
        /// Its handler started over with a new payload. Its history begins here.
        StartedOver = "started_over",
        /// It was due, and a repeat under its debounce key put it off.
        Debounced = "debounced",
        ..Unknown
    }
}

args! {
    /// Checks the next part of the namespace. Call again with `next` until there is none.
    pub struct VerifyArgs {
        @optional
        /// The `next` of the call before.
        cursor: Cursor,
        @defaulted
        /// Whether to accept what is found: to record each gap for good and rebuild the indexes.
        accept: bool,
        @flat
        /// Who accepts, and why.
        audit: Audit,
    }
}

contract! {
    /// One step of a verification.
    pub struct VerifyOutcome {
        /// How many executions were checked.
        checked: u64,
        /// What was found.
        damage: Vec<Damage>,
        /// Where to go on, or `None` when all is checked.
        next: Option<Cursor>,
    }
}

contract! {
    /// Something that did not come from the engine.
    pub struct Damage {
        /// The execution, or all zeros for a permit whose holder is unknown.
        id: ExecutionId,
        /// What sort of damage it is.
        problem: Problem,
        /// What was found.
        message: String,
    }
}

words! {
    /// A sort of damage.
    pub enum Problem ("a sort of damage") {
        /// The record, its payload or its result was changed.
        EditedRecord = "edited_record",
        /// A history event is missing or was changed.
        MissingEvent = "missing_event",
        /// An index does not agree with the record.
        IndexOutOfStep = "index_out_of_step",
        ..Unknown
    }
}
