//! The settings of a namespace, which are stored in it and hold for every process.

use super::{Audit, Bound, Effected};
use crate::Span;

contract! {
    /// What a namespace keeps, and how large a value it takes.
    pub struct Settings {
        /// How long executions, flows and sagas with no retention of their own are kept after they
        /// end. Dead letters are kept until they are deleted. The default is `1d`.
        retention: Bound,
        /// How many ended executions are kept, dead letters apart. The default is a million.
        max_finished: u64,
        /// How long the feed keeps an event. The default is `1d`.
        feed_retention: Bound,
        /// How many commits' events the feed keeps. The default is a million.
        max_feed: u64,
        /// The most bytes in a payload, a result, a signal or a step's result. The default is 1 MiB.
        max_payload: u64,
    }
}

/// A namespace in which none was set has these, which are thereby part of the stored format.
impl Default for Settings {
    fn default() -> Self {
        Self {
            retention: Span::from_days(1).into(),
            max_finished: 1_000_000,
            feed_retention: Span::from_days(1).into(),
            max_feed: 1_000_000,
            max_payload: 1 << 20,
        }
    }
}

args! {
    /// Changes the settings that it gives, and leaves the rest. They apply to what has already ended too.
    pub struct SettingsArgs {
        @optional
        /// How long executions, flows and sagas with no retention of their own are kept after they end.
        retention: Bound,
        /// How many ended executions are kept, dead letters apart.
        max_finished: u64,
        /// How long the feed keeps an event.
        feed_retention: Bound,
        /// How many commits' events the feed keeps.
        max_feed: u64,
        /// The most bytes in a payload, a result, a signal or a step's result: 1 MiB to 64 MiB.
        max_payload: u64,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

contract! {
    /// The answer to a change of settings.
    pub struct SettingsOutcome {
        /// Whether the call changed anything.
        outcome: Effected,
        /// All the settings afterwards.
        #[serde(flatten)]
        settings: Settings,
    }
}
