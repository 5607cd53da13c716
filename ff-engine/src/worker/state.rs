//! What a run remembers.

use super::error::{ErrorSort, JobError};
use ff_core::contracts::StoredStep;
use foldhash::HashMap;
use std::{collections::BTreeMap, task::Waker};
use tokio::time::Instant;

pub(super) struct RunState {
    /// Why the handler must stop.
    pub(super) stop: Option<Stop>,
    /// When the run times out.
    pub(super) timeout: Option<Instant>,
    /// When the lease was last known to be good, for its whole length.
    pub(super) vouched_at: Instant,
    pub(super) renewing: bool,
    /// How many of the application's transactions may hold the execution's row.
    pub(super) transactions: usize,
    /// Whether the handler is over, and its end is being recorded.
    pub(super) ending: bool,
    /// Whether its payload has been given to a batch.
    pub(super) has_joined: bool,
    /// The step names that this run has used. Those of a step's failed attempt are free again, and `false`.
    pub(super) names: BTreeMap<String, bool>,
    /// The highest number among the stored steps that it has come to.
    pub(super) reached: u32,
    pub(super) patches: BTreeMap<String, Patch>,
    /// The steps that the handler waits on, and how many other calls it has in flight.
    pub(super) waits: Vec<Parked>,
    pub(super) busy: usize,
    /// Whether a step, a sleep, a wait or a child has given it a stored outcome.
    pub(super) has_stored: bool,
    pub(super) failed: Option<Failed>,
}

/// The step or the child that last gave the handler an error.
pub(super) struct Failed {
    pub(super) name: String,
    pub(super) message: String,
    pub(super) sort: ErrorSort,
    /// How many names the run had used by then.
    pub(super) names: usize,
}

#[derive(Debug, Clone)]
pub(super) enum Stop {
    /// The lease is over or can no longer be vouched for, or the run has timed out. The store decides the rest.
    Lost(Loss),
    Shutdown,
    /// The handler broke a rule, and may not catch that.
    Fail(JobError),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Loss {
    TimedOut,
    Cancelled,
    StartedOver,
    Lease,
}

/// How a run ends.
#[derive(Clone)]
pub(super) enum End {
    Returned(Result<bytes::Bytes, JobError>),
    Suspended(Vec<String>),
    Stopped(Stop),
    NeverStarted,
}

/// The stored steps that a run has read and its handler has not come to.
#[derive(Default)]
pub(super) struct Memo {
    pub(super) steps: HashMap<String, StoredStep>,
    pub(super) bytes: usize,
    /// The number of the last step that was read.
    pub(super) last: u32,
    pub(super) is_whole: bool,
}

/// A step that the handler waits on.
pub(super) struct Parked {
    pub(super) name: String,
    /// Whether only time can end it, and more of that than a handler stays for.
    pub(super) is_long: bool,
    pub(super) is_over: bool,
    pub(super) waker: Waker,
}

/// What a run knows of one change to its code.
#[derive(Clone, Copy, Default)]
pub(super) struct Patch {
    /// How often it has been asked about.
    pub(super) turns: u32,
    /// The store's last answer.
    pub(super) since: Option<u32>,
    pub(super) number: u32,
}
