//! Counts, the tick, and health.

use crate::{
    LaneId, Span, State, Timestamp,
    store_info::{Finding, StoreInfo},
};

args! {
    /// Asks for the counts of each lane that holds executions, is paused, or has a live worker.
    pub struct StatsArgs {
        @optional
        /// Only this lane.
        lane: LaneId,
        /// Stop each count here, so that the answer is quick however much is stored.
        cap: u64,
    }
}

contract! {
    /// The counts of the lanes, as stored: due timers may not show until the tick.
    pub struct Stats {
        /// When they were taken, on the store's clock.
        at: Timestamp,
        /// The lanes, by name.
        lanes: Vec<LaneStats>,
        /// How long the most overdue timer has waited for the tick.
        tick_lag: Span,
        /// The partitions that did not answer, and so are left out.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        missing: Vec<u32>,
    }
}

macro_rules! lane_stats {
    ($($field:ident $state:ident),+) => {
        contract! {
            /// The counts of one lane.
            #[derive(Default)]
            pub struct LaneStats {
                /// The lane.
                lane: LaneId,
                $(#[doc = concat!("How many executions are `", stringify!($field), "`.")] $field: u64,)+
                /// How long the oldest ready execution has been due, in milliseconds.
                oldest_ready_ms: Option<u64>,
                /// How many live workers serve it.
                workers: u32,
                /// Whether it is paused.
                paused: bool,
            }
        }

        impl LaneStats {
            /// How many executions are in a state.
            pub fn count(&self, state: State) -> u64 {
                match state { $(State::$state => self.$field,)+ }
            }

            #[doc(hidden)]
            pub fn count_mut(&mut self, state: State) -> &mut u64 {
                match state { $(State::$state => &mut self.$field,)+ }
            }
        }
    };
}

lane_stats!(
    scheduled Scheduled, blocked Blocked, throttled Throttled, ready Ready, running Running,
    reclaimable Reclaimable, suspended Suspended, needs_repair NeedsRepair, completed Completed,
    failed Failed, cancelled Cancelled, expired Expired, skipped Skipped
);

contract! {
    /// What a tick did.
    #[derive(Default)]
    pub struct TickOutcome {
        /// How many due timers and left-over chores it saw to.
        handled: u64,
        /// How many executions past their retention it removed.
        pruned: u64,
    }
}

contract! {
    /// The health of a namespace and its store.
    pub struct Diagnosis {
        /// The store.
        store: StoreInfo,
        /// Every check: the store's own, then the connection, clock, lanes, tick and consumers.
        findings: Vec<Finding>,
    }
}
