//! Stored schedules.

use super::{Effected, EnqueueArgs};
use crate::{ExecutionId, Span, Timestamp};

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
        /// When it fires next, or `None` if never again.
        next_at: Option<Timestamp>,
        /// The instant that it last fired for.
        last_at: Option<Timestamp>,
        /// The execution that it last enqueued.
        last_execution: Option<ExecutionId>,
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
