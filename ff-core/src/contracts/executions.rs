//! Enqueueing executions and looking at them.

use super::{Cursor, Effect, Options, Tags};
use crate::{
    ExecutionId, FlowId, Handle, Kind, LaneId, LeaseEpoch, SagaId, Span, State, Timestamp, WorkerId,
};
use bytes::Bytes;

args! {
    /// Adds one execution.
    pub struct EnqueueArgs {
        /// What sort of job it is.
        kind: Kind,
        @optional
        /// The lease of the run that enqueues it. A job that holds the same `unique` thereby makes its
        /// successor. The engine fills it in for a Rust handler.
        within: Handle,
        @flat
        /// How it is to be run.
        options: Options,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"),
    }
}

contract! {
    /// The execution that an enqueue made or found.
    pub struct EnqueueOutcome {
        /// Its id.
        id: ExecutionId,
        /// False if a key led to an earlier execution.
        created: bool,
        /// Whether that earlier execution has another payload.
        payload_differs: bool,
        /// Where this call has replaced the payload of a debounced execution: how often that has now happened.
        #[serde(default)]
        repeats: u32,
        /// Its state, unless it has been pruned or deleted.
        state: Option<State>,
    }
}

args! {
    /// Names one execution.
    pub struct ExecutionArgs {
        /// Its id.
        id: ExecutionId,
    }
}

args! {
    /// Waits for an execution to end.
    pub struct AwaitArgs {
        /// Its id.
        id: ExecutionId,
        @optional
        /// How long to wait before answering with the execution as it stands. The default is no limit.
        wait: Span,
    }
}

contract! {
    /// An execution as a listing shows it.
    pub struct ExecutionSummary {
        /// Its id.
        id: ExecutionId,
        /// Its kind.
        kind: Kind,
        /// Its lane.
        lane: LaneId,
        /// Its state.
        state: State,
        /// Its priority.
        priority: i32,
        /// The number of its current or latest attempt: 0 before the first.
        attempt: u32,
        /// Its lease epoch.
        epoch: LeaseEpoch,
        /// Its tags.
        tags: Tags,
        /// The worker that holds or last held its lease.
        worker: Option<WorkerId>,
        /// When its lease expires, while it is running.
        lease_until: Option<Timestamp>,
        /// When it was enqueued.
        created_at: Timestamp,
        /// When it is or was due.
        due_at: Timestamp,
        /// When its state last changed.
        updated_at: Timestamp,
        /// The error of its latest failed attempt, or why it ended without success.
        error: Option<String>,
        /// The flow that it is a member of.
        flow: Option<FlowId>,
        /// The saga that it is a step or an undo of.
        saga: Option<SagaId>,
        /// The execution that spawned it.
        parent: Option<ExecutionId>,
        /// Its name as a member, step or child.
        name: Option<String>,
    }
}

contract! {
    /// All about one execution, with its due timers applied.
    pub struct ExecutionView {
        /// What a listing shows.
        #[serde(flatten)]
        summary: ExecutionSummary,
        /// Its state, dimension by dimension.
        vector: StateVector,
        /// What it waits for, unless it is running or has ended.
        waits_for: Option<WaitReason>,
        /// The same in plain words, naming the limit and its holders, the budget, parent, signal, pause
        /// or missing worker.
        why: Option<String>,
        /// Why it ended without success.
        reason: Option<EndReason>,
        /// Failures since its enqueue or replay, or since it got past the last one.
        failures: u32,
        /// Reclaims, counted likewise.
        reclaims: u32,
        /// How often it was replayed.
        replays: u32,
        /// Whether it is safe to run again.
        effect: Effect,
        /// The outside system's reference that a mutating attempt recorded.
        receipt: Option<String>,
        /// What it last reported.
        progress: Option<Progress>,
        /// Up to five of the signals that its handler could not read.
        #[serde(default)]
        set_aside: Vec<UnreadSignal>,
        /// How often it has started over.
        #[serde(default)]
        restarts: u32,
        /// How often a repeat under its debounce key has replaced its payload.
        #[serde(default)]
        repeats: u32,
        /// How its undos stand, if it has ended badly with some registered.
        undoing: Option<Undoing>,
        /// The options that are stamped on it.
        options: Options,
        @bytes
        /// Its input.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
        /// Its output, once it has completed.
        result (result_text, result_base64, "super::blob::result"): Option<Bytes>,
        /// The state that its handler last published.
        published (published_text, published_base64, "super::blob::published"): Option<Bytes>,
    }
}

impl ExecutionSummary {
    /// The line of its error that says what went wrong: the last that is not indented, as a stack's frames are.
    pub fn headline(&self) -> Option<&str> {
        self.error.as_deref().map(crate::text::headline)
    }

    /// What it has in common with others that failed alike: its [headline](Self::headline), with `#` for each word that
    /// has a digit, apart from HTTP's error statuses.
    pub fn cause(&self) -> String {
        crate::text::cause(self.error.as_deref().unwrap_or_default())
    }
}

impl std::ops::Deref for ExecutionView {
    type Target = ExecutionSummary;

    fn deref(&self) -> &ExecutionSummary {
        &self.summary
    }
}

contract! {
    /// A signal that a handler could not read. It is offered again at each resume.
    pub struct UnreadSignal {
        /// Its name.
        name: String,
        /// When it was sent.
        sent_at: Timestamp,
        /// Why it could not be read.
        error: String,
        @bytes
        /// What it says.
        payload (payload_text, payload_base64, "super::blob::payload"): Bytes,
    }
}

contract! {
    /// How far a run has come.
    pub struct Progress {
        /// From 0 to 100.
        percent: u32,
        /// What it is doing.
        message: Option<String>,
    }
}

contract! {
    /// The dimensions that are derived from an execution's one stored state.
    pub struct StateVector {
        /// How far it is through its life.
        lifecycle: Lifecycle,
        /// Who has it.
        ownership: Ownership,
        /// Whether it can be claimed.
        eligibility: Eligibility,
        /// How its current or latest attempt stands.
        attempt: AttemptState,
    }
}

words! {
    /// How far an execution is through its life.
    pub enum Lifecycle ("a lifecycle") {
        /// It waits to be run.
        Waiting = "waiting",
        /// It is being run.
        Active = "active",
        /// It has started, and waits for something outside.
        Suspended = "suspended",
        /// It has ended.
        Terminal = "terminal",
    }
}

words! {
    /// Who has an execution.
    pub enum Ownership ("an ownership") {
        /// Nobody.
        Unowned = "unowned",
        /// A worker, under a lease.
        Leased = "leased",
        /// Nobody, since its lease expired or was revoked.
        LeaseLost = "lease_lost",
        /// The holder of a live reclaim grant.
        Granted = "granted",
    }
}

words! {
    /// Whether an execution can be claimed.
    pub enum Eligibility ("an eligibility") {
        /// Yes.
        Eligible = "eligible",
        /// Not before its time.
        NotDue = "not_due",
        /// Not until something else happens.
        Held = "held",
        /// It is running or has ended.
        NotApplicable = "not_applicable",
    }
}

words! {
    /// How an execution's current or latest attempt stands.
    pub enum AttemptState ("an attempt state") {
        /// There has been none since the enqueue or replay.
        None = "none",
        /// It is running.
        Running = "running",
        /// It will go on in a later run.
        Paused = "paused",
        /// It was cut short.
        Interrupted = "interrupted",
        /// It failed.
        Failed = "failed",
        /// It succeeded.
        Succeeded = "succeeded",
    }
}

words! {
    /// What an execution that is not running waits for.
    pub enum WaitReason ("a reason to wait") {
        /// Its due time, or the end of a sleep.
        Time = "time",
        /// Its parents in a flow, the steps before it in a saga, or the job that it succeeds.
        Parents = "parents",
        /// A concurrency or rate limit.
        Limit = "limit",
        /// A budget that is past a hard limit.
        Budget = "budget",
        /// Its lane to be resumed.
        Pause = "pause",
        /// A live worker that serves its lane, kind and capabilities.
        Worker = "worker",
        /// Its turn: a worker that serves it is live.
        Turn = "turn",
        /// A reclaim grant, or its use.
        Grant = "grant",
        /// A signal.
        Signal = "signal",
        /// A child.
        Child = "child",
        /// An operator's repair.
        Repair = "repair",
        ..Unknown
    }
}

words! {
    /// Why an execution ended without success.
    pub enum EndReason ("a reason for an ending") {
        /// Its failures reached `max_attempts`.
        AttemptsExhausted = "attempts_exhausted",
        /// Its handler declared a permanent failure.
        PermanentFailure = "permanent_failure",
        /// Its lease was lost once more than it may be reclaimed.
        ReclaimCapExceeded = "reclaim_cap_exceeded",
        /// Its result was past the size limit.
        ResultTooLarge = "result_too_large",
        /// An operator's repair said that it failed.
        Repaired = "repaired",
        /// It was cancelled.
        Cancelled = "cancelled",
        /// It had not started by its expiry.
        Expired = "expired",
        /// Its join could no longer be met.
        JoinUnmet = "join_unmet",
        /// As a saga's step, it did not end within its timeout.
        StepTimedOut = "step_timed_out",
        /// Its handler did its work, but the result of that could not be stored.
        ResultRefused = "result_refused",
        /// It was enqueued from SQL with a kind, options or a payload that are not valid.
        EnqueueRefused = "enqueue_refused",
        ..Unknown
    }
}

args! {
    /// Selects executions. Every field that is set must match.
    pub struct Filter {
        @optional
        /// In this state.
        state: State,
        /// In this lane.
        lane: LaneId,
        /// Of this kind.
        kind: Kind,
        /// A member of this flow.
        flow: FlowId,
        /// With this idempotency key, unique key or debounce key.
        key: String,
        /// With an id that ends or begins with these digits.
        id: String,
        /// With this text in its error, in any case.
        error: String,
        /// With exactly this [cause](ExecutionSummary::cause).
        cause: String,
        /// Whose state last changed at this time or later.
        since: Timestamp,
        /// Whose state last changed at this time or earlier.
        until: Timestamp,
        /// With this limit key.
        limit_key: String,
        /// That draws on this budget.
        budget: String,
        @defaulted
        /// With all of these tags.
        tags: Tags,
        /// A dead letter: `failed` or `expired`.
        dead: bool,
    }
}

args! {
    /// Asks for one page of executions, as they are stored: due timers may not show until the tick.
    ///
    /// The order is by id. Where the filter names a state or dead letters, and no tag or flow, it is
    /// that state's own: the order of claiming for `ready`, and of time for the others. The one holder of an
    /// idempotency key that the filter names comes first.
    pub struct ListArgs {
        @optional
        /// The most items: 1 to 1,000. The default is 100.
        limit: u32,
        /// The `next` of the page before, with the same filter.
        cursor: Cursor,
        /// How long a search may take before it answers with a short page. The default is no limit.
        patience: Span,
        @defaulted
        /// Which executions.
        filter: Filter,
        /// Whether to list from last to first. A tag or a flow is always listed from first to last.
        reverse: bool,
    }
}

contract! {
    /// How the undos of an execution stand.
    pub struct Undoing {
        /// How many have not completed.
        left: u32,
        /// The one that has been started last, unless all have completed.
        current: Option<ExecutionId>,
        /// Whether that has ended badly. The rest wait for its replay.
        failed: bool,
    }
}
