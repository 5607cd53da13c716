//! Stored schedules.

use super::{Audit, Effected, EnqueueArgs, Recorded};
use crate::{ExecutionId, Span, State, Timestamp};

args! {
    /// When a schedule fires: give `cron` or `every`.
    pub struct Cadence {
        @optional
        /// A cron expression of 5 or 6 fields (seconds first), or a name such as `@daily`.
        cron: String,
        /// The IANA time zone of the cron expression. The default is `UTC`.
        zone: String,
        /// An interval of at least a second, counted from when the schedule is set.
        every: Span,
    }
}

words! {
    /// What a schedule does about the instants that passed during an outage.
    pub enum CatchUp ("a catch-up policy") {
        /// It fires the latest one.
        Latest = "latest",
        /// It fires none that is more than a minute old.
        None = "none",
        /// It fires the latest 64.
        All = "all",
    }
}

words! {
    /// What a schedule does while its last execution is unfinished.
    pub enum Overlap ("an overlap policy") {
        /// It fires all the same.
        Allow = "allow",
        /// It lets the instant pass.
        Skip = "skip",
    }
}

args! {
    /// Creates or edits a schedule. While its cadence is unchanged, it keeps its next time. An instant
    /// that has already passed fires as the schedule was.
    pub struct ScheduleArgs {
        /// Its name.
        name: String,
        /// When it fires.
        cadence: Cadence,
        /// What it enqueues. It takes no `key` or `at`.
        job: EnqueueArgs,
        @optional
        /// The default is `latest`.
        catch_up: CatchUp,
        /// The default is `allow`.
        overlap: Overlap,
    }
}

contract! {
    /// The answer to setting a schedule.
    pub struct ScheduleOutcome {
        /// Whether the call changed anything.
        outcome: Effected,
        /// When it fires next.
        next_at: Option<Timestamp>,
    }
}

contract! {
    /// A stored schedule.
    pub struct ScheduleView {
        /// Its name.
        name: String,
        /// When it fires.
        cadence: Cadence,
        /// What it enqueues.
        job: EnqueueArgs,
        /// What it does after an outage.
        catch_up: CatchUp,
        /// What it does while its last execution is unfinished.
        overlap: Overlap,
        /// When it fires next, or `None` if it is paused or never fires again.
        next_at: Option<Timestamp>,
        /// The instant that it last fired for.
        last_at: Option<Timestamp>,
        /// The execution that it last enqueued.
        last_execution: Option<ExecutionId>,
        /// Its pause.
        paused: Option<Recorded>,
        /// How many firings it has recorded.
        #[serde(default)]
        fired: u64,
    }
}

args! {
    /// Pauses a schedule, resumes it, or runs it now.
    pub struct ScheduleActArgs {
        /// Its name.
        name: String,
        @optional
        /// Act only if it has still recorded so many firings.
        expected_fired: u64,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

contract! {
    /// The answer to an act on a schedule.
    #[must_use = "the act may have been refused; look at `outcome`"]
    pub struct ScheduleActOutcome {
        /// Whether the act changed anything.
        outcome: Effected,
        /// When it fires next.
        next_at: Option<Timestamp>,
        /// The execution that running it now has made, or the one that stood in the way.
        execution: Option<ExecutionId>,
    }
}

words! {
    /// What came of an instant of a schedule.
    pub enum Fired ("a firing") {
        /// Its job was enqueued.
        Enqueued = "enqueued",
        /// It was skipped, since the last job was unfinished.
        Overlapped = "overlapped",
        /// A job that had its unique or debounce key took its place.
        Merged = "merged",
        /// It passed while nothing ran the tick, and was not caught up.
        Missed = "missed",
        ..Unknown
    }
}

contract! {
    /// One instant of a schedule, or several in a row that were missed.
    pub struct Firing {
        /// The instant, or the first of them.
        at: Timestamp,
        /// What came of it.
        outcome: Fired,
        /// How many instants it stands for, counted up to 1,000.
        count: u32,
        /// Who had it run now.
        by_hand: Option<Recorded>,
        /// Its job, or the one that stood in the way.
        execution: Option<ExecutionId>,
        /// The state of the job that it enqueued, or the last if that is gone.
        state: Option<State>,
        /// That job's error, or its headline if the job is gone.
        error: Option<String>,
        /// Whether that job has been pruned or deleted.
        gone: bool,
    }
}

contract! {
    /// A schedule and what it has done.
    pub struct ScheduleRecord {
        /// The schedule.
        schedule: ScheduleView,
        /// Its last 100 firings, newest first.
        firings: Vec<Firing>,
    }
}

args! {
    /// Asks when a cadence would fire.
    pub struct PreviewArgs {
        /// The cadence.
        cadence: Cadence,
        @optional
        /// The instants after this one. The default is now.
        from: Timestamp,
        /// How many: 1 to 1,000. The default is 10.
        count: u32,
    }
}

contract! {
    /// When a cadence would fire.
    pub struct PreviewOutcome {
        /// The instants, in order.
        at: Vec<Timestamp>,
    }
}
