//! Budgets: limits on what executions use, such as tokens or money.

use super::Recorded;
use crate::{Handle, Span, Timestamp};

args! {
    /// One thing that a budget counts.
    pub struct Dimension {
        /// Its name, such as `tokens`.
        name: String,
        @optional
        /// From this much on, reporters are warned.
        soft: u64,
        /// From this much on, none of the budget's executions start.
        hard: u64,
    }
}

args! {
    /// Creates or edits a budget. What it has counted stays.
    pub struct BudgetArgs {
        /// Its name.
        name: String,
        @optional
        /// The counts start again each time this has passed.
        period: Span,
        @lists
        /// 1 to 32 dimensions.
        #[serde(deserialize_with = "crate::lists::bounded")]
        dimensions: Dimension,
    }
}

words! {
    /// How a budget stands.
    pub enum BudgetStatus ("a budget status") {
        /// No limit is reached.
        Within = "within",
        /// A soft limit is reached.
        SoftLimit = "soft_limit",
        /// A hard limit is reached: none of its executions start until it is raised or reset.
        HardLimit = "hard_limit",
        /// Only to a report: nobody has set its budget or its dimension, so nothing limits it.
        Unset = "unset",
    }
}

contract! {
    /// A budget and what it has counted.
    pub struct BudgetView {
        /// Its name.
        name: String,
        /// How it stands.
        status: BudgetStatus,
        /// How often the counts start again.
        period: Option<Span>,
        /// When they next do.
        resets_at: Option<Timestamp>,
        /// Its dimensions, by name.
        dimensions: Vec<DimensionView>,
        /// Its last reset by hand.
        last_reset: Option<Recorded>,
    }
}

contract! {
    /// One dimension of a budget.
    pub struct DimensionView {
        /// Its name.
        name: String,
        /// How much is used.
        used: u64,
        /// Its soft limit.
        soft: Option<u64>,
        /// Its hard limit.
        hard: Option<u64>,
    }
}

words! {
    /// Within what the repeats of a usage report count once.
    pub enum UsageScope ("a scope of usage") {
        /// One lease: for a report inside a step, whose code runs at most once in that.
        Run = "run",
        /// One attempt.
        Attempt = "attempt",
        /// As long as the stable key lasts: for a report of what a stored step has used.
        Key = "key",
    }
}

args! {
    /// Counts usage against the budget that the execution names. It is counted even if the lease is lost.
    pub struct UsageArgs {
        /// A handle of the execution.
        handle: Handle,
        /// Names this report within the execution, so that a repeat counts once.
        key: String,
        /// The dimension.
        dimension: String,
        /// How much was used.
        amount: u64,
        @optional
        /// The default is `key` once the execution has stored a step, and `attempt` until then.
        scope: UsageScope,
        /// The step that reports it, so that other steps can use the same `key`.
        step: String,
    }
}

contract! {
    /// The answer to a usage report.
    pub struct UsageOutcome {
        /// False for a repeat, and where the execution names no budget.
        counted: bool,
        /// How the budget stands with it.
        status: BudgetStatus,
    }
}
