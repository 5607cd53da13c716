//! Limits, lanes and budgets.

use super::{
    policy::is_keyless,
    tail::{Field, Tail, to_the_end},
};
use ff_core::contracts::Recorded;
use ff_core::{LaneId, Span, Timestamp, backend::Position};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limit {
    pub(crate) concurrency: Option<u32>,
    pub(crate) rate: Option<(u32, Span)>,
    pub(crate) ordered: bool,
    pub(crate) tail: Tail,
}

/// What a lane or a key has in use.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) running: u32,
    /// The weight that started at each time, in order, for as long as it matters.
    pub(crate) starts: Vec<(Timestamp, u32)>,
    /// The longest window that those starts count in.
    pub(crate) window: Span,
}

/// Room that is kept for an execution which a worker came for and could not start. Others would take it bit by
/// bit, or from another worker each time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reservation {
    pub(crate) turn: Position,
    pub(crate) weight: u32,
    /// When it lapses, once it is known when there will be room.
    pub(crate) until: Option<Timestamp>,
}

/// In the tail of a lane or a gate.
pub(crate) const RESERVED: Field<Reservation> = Field::tagged(1);

impl Limit {
    /// It is new, and nothing starts until it has taken stock of what was there before.
    pub(crate) const TAKING_STOCK: Field<()> = Field::tagged(1);
    /// In the record of a key's limit. Its gate has a copy.
    pub(crate) const SHARE: Field<u32> = Field::tagged(2);

    /// Whether it only takes turns.
    pub(crate) fn has_no_cap(&self) -> bool {
        self.concurrency().is_none() && self.rate.is_none()
    }

    pub(crate) fn concurrency(&self) -> Option<u32> {
        if self.ordered { Some(1) } else { self.concurrency }
    }
}

/// What a limit applies to. The record of a limit is this, and then the limit.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Target {
    Lane(LaneId),
    Key(String),
    EachKey(LaneId),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Lane {
    pub(crate) name: LaneId,
    pub(crate) pause: Option<Deed>,
    pub(crate) limit: Option<Limit>,
    pub(crate) each_key: Option<Limit>,
    pub(crate) usage: Usage,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl Lane {
    /// Its limit for a key that has none of its own. The executions with no key take turns, and have no cap.
    pub(crate) fn limit_for(&self, limit_key: &str) -> Option<Limit> {
        let limit = self.each_key.clone()?;
        Some(if is_keyless(limit_key) {
            Limit { tail: limit.tail, ..Limit::default() }
        } else {
            limit
        })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub(crate) at: Timestamp,
    pub(crate) actor: Option<String>,
    pub(crate) reason: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Budget {
    pub(crate) name: String,
    /// Its length, and when the current one began.
    pub(crate) period: Option<(Span, Timestamp)>,
    /// By name.
    pub(crate) dimensions: Vec<Meter>,
    /// Whether its waiting line may hold any.
    pub(crate) waiting: bool,
    pub(crate) stop: Stop,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl Budget {
    /// The dimensions that were set with no limit, only to be counted.
    pub(crate) const COUNTED: Field<Vec<String>> = Field::tagged(1);
    pub(crate) const LAST_RESET: Field<Deed> = Field::tagged(2);
}

/// One dimension of a budget.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Meter {
    pub(crate) name: String,
    pub(crate) used: u64,
    pub(crate) soft: Option<u64>,
    pub(crate) hard: Option<u64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stop {
    #[default]
    No,
    Until(Timestamp),
    UntilChanged,
}

impl Stop {
    pub(crate) fn holds(self, now: Timestamp) -> bool {
        self == Self::UntilChanged || matches!(self, Self::Until(end) if now < end)
    }

    pub(crate) fn until(self) -> Option<Timestamp> {
        if let Self::Until(end) = self { Some(end) } else { None }
    }
}

impl From<Deed> for Recorded {
    fn from(Deed { at, actor, reason }: Deed) -> Self {
        ff_core::make!(Recorded { at, actor, reason })
    }
}
