//! How long something that has ended is kept, and where it stands meanwhile.

use super::position::{group_of, position, time_of};
use ff_core::{ExecutionId, Span, Timestamp, backend::Position, contracts::Bound};
use serde::{Deserialize, Serialize};

/// A line of ended executions has three runs, each in order of time: those that are kept
/// [`Since`](Kept::Since) then, those that ended then and stay or go with an owner, and those that are
/// kept [`Until`](Kept::Until) then.
pub(crate) const SINCE: u32 = 0;
pub(crate) const STAYING: u32 = 1;
pub(crate) const UNTIL: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kept {
    /// For the namespace's retention, whatever that is by then.
    Since(Timestamp),
    /// For a retention of its own.
    Until(Timestamp),
}

impl Kept {
    /// `None` is for good.
    pub(crate) fn new(own_retention: Option<Bound>, ended: Timestamp) -> Option<Self> {
        match own_retention {
            None => Some(Self::Since(ended)),
            Some(retention) => retention.span().map(|span| Self::Until(ended + span)),
        }
    }

    pub(crate) fn position(kept: Option<Self>, ended: Timestamp, id: ExecutionId) -> Position {
        match kept {
            Some(Self::Since(at)) => position(SINCE, at, id),
            None => position(STAYING, ended, id),
            Some(Self::Until(at)) => position(UNTIL, at, id),
        }
    }

    pub(crate) fn at(position: Position) -> Option<Self> {
        match group_of(position) {
            SINCE => Some(Self::Since(time_of(position))),
            UNTIL => Some(Self::Until(time_of(position))),
            _ => None,
        }
    }

    /// When it is over, under the namespace's retention.
    pub(crate) fn end(self, retention: Bound) -> Timestamp {
        match self {
            Self::Since(at) => at + retention.span().unwrap_or(Span::from_millis(u64::MAX)),
            Self::Until(at) => at,
        }
    }

    /// When to look again at something that had to stay.
    pub(crate) fn longer(self, now: Timestamp) -> Self {
        match self {
            Self::Since(_) => Self::Since(now + Span::from_hours(1)),
            Self::Until(_) => Self::Until(now + Span::from_days(1)),
        }
    }
}
