//! Limits, lanes and budgets.

use super::{
    partitions::{Rates, Seat},
    policy::is_keyless,
    tail::{Field, Tail, to_the_end},
};
use ff_core::contracts::Recorded;
use ff_core::{EngineError, LaneId, Result, Span, Timestamp, backend::Position};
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

    /// The concurrency and the starts that were set, where it has only its partition's part of them.
    pub(crate) const DECLARED: Field<(Option<u32>, Option<u32>)> = Field::tagged(3);
    /// It is a key's, and is divided wherever there are partitions.
    pub(crate) const SPLIT: Field<()> = Field::tagged(4);

    /// Whether partitions have a part of it each.
    pub(crate) fn is_divided(&self, target: &Target) -> bool {
        matches!(target, Target::Lane(_)) || self.tail.has(Self::SPLIT)
    }

    /// The limit as it was set.
    pub(crate) fn declared(mut self) -> Self {
        if let Some((concurrency, starts)) = self.tail.get(Self::DECLARED) {
            self.rate = starts.zip(self.rate.map(|(_, per)| per));
            (self.concurrency, self.tail) = (concurrency, self.tail.with(Self::DECLARED, None));
        }
        self
    }

    /// One partition's part of it.
    pub(crate) fn divided(self, seat: Seat) -> Result<Self> {
        let (mut limit, count) = (self.declared(), seat.count);
        let (concurrency, starts) = (limit.concurrency, limit.rate.map(|(starts, _)| starts));
        let portion = |what: &str, total: u32| match total as usize >= count {
            true => Ok(seat.portion(total.into()) as u32),
            false => Err(EngineError::validation(format!(
                "{what} {total} cannot be divided among {count} partitions; give at least {count}, \
                 or set it on a limit key that is not split"
            ))),
        };
        limit.concurrency = concurrency.map(|it| portion("a concurrency of", it)).transpose()?;
        if let Some((starts, _)) = &mut limit.rate {
            *starts = portion("a rate of", *starts)?;
        }
        limit.tail.set(Self::DECLARED, (count > 1).then_some((concurrency, starts)));
        Ok(limit)
    }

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

impl Rates {
    pub(crate) fn set(&mut self, target: &Target, limit: Option<&Limit>) {
        let starts = limit.map(|limit| limit.clone().declared().rate.map(|(starts, _)| starts));
        match (target, starts) {
            (Target::Lane(lane), Some(starts)) => _ = self.lanes.insert(lane.clone(), starts),
            (Target::Lane(lane), None) => _ = self.lanes.remove(lane),
            (Target::Key(key), Some(starts)) => _ = self.keys.insert(key.clone(), starts),
            _ => {}
        }
    }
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
