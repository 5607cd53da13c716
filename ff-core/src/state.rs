//! The one stored state of an execution.

words! {
    /// Where an execution stands.
    pub enum State ("a state") {
        /// Due later: a delay or a retry's backoff.
        Scheduled = "scheduled",
        /// Waits for its dependencies.
        Blocked = "blocked",
        /// Waits for a limit or a budget.
        Throttled = "throttled",
        /// Can be claimed.
        Ready = "ready",
        /// Leased to one worker.
        Running = "running",
        /// Its lease expired or was revoked.
        Reclaimable = "reclaimable",
        /// Waits for a signal, a timer or a child, and holds no worker.
        Suspended = "suspended",
        /// An effect may or may not have happened; an operator must say which.
        NeedsRepair = "needs_repair",
        /// Ended with a result.
        Completed = "completed",
        /// Ended with an error.
        Failed = "failed",
        /// Ended by a cancel.
        Cancelled = "cancelled",
        /// Ended because it had not started in time.
        Expired = "expired",
        /// Ended because its join could no longer be met.
        Skipped = "skipped",
    }
}

impl State {
    /// Whether the execution has ended.
    pub const fn is_terminal(self) -> bool {
        matches!(
            self,
            Self::Completed | Self::Failed | Self::Cancelled | Self::Expired | Self::Skipped
        )
    }

    /// Whether the execution is a dead letter: `failed` or `expired`.
    pub const fn is_dead_letter(self) -> bool {
        matches!(self, Self::Failed | Self::Expired)
    }
}
