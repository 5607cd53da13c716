//! The gate of one limit key.

use super::{
    execution::Execution,
    limits::{Limit, Usage},
    marks::KIN,
    tail::{Tail, to_the_end},
};
use ff_core::{ExecutionId, LaneId, Timestamp, backend::Position};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gate {
    pub(crate) key: String,
    /// The key's own limit. Without one, each lane's limit for each key applies.
    pub(crate) limit: Option<Limit>,
    pub(crate) usage: Usage,
    /// The execution, and its replay, that has an ordered key until it and its family have ended.
    pub(crate) owner: Option<(ExecutionId, u32)>,
    pub(crate) routes: Vec<GateRoute>,
    /// How many runs have started since the key was last full, if it was since it was last idle.
    pub(crate) calm: Option<u32>,
    pub(crate) timer: Option<Timestamp>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RouteId {
    pub(crate) digest: [u8; 8],
    pub(crate) lane: LaneId,
}

impl RouteId {
    pub(crate) fn of(execution: &Execution) -> Self {
        let mut digest = execution.route();
        if execution.get(KIN).is_some() {
            digest[..Self::OF_KIN.len()].copy_from_slice(&Self::OF_KIN);
        }
        Self { digest, lane: execution.lane.clone() }
    }

    /// The executions that share an ancestor's turn wait apart from all others.
    const OF_KIN: [u8; 4] = *b"\xffkin";

    pub(crate) fn is_of_kin(&self) -> bool {
        self.digest.starts_with(&Self::OF_KIN)
    }
}

/// A key's executions of one lane, kind and set of capabilities. Each route has its own offers, so that
/// one which no worker serves holds up no other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GateRoute {
    pub(crate) id: RouteId,
    /// The turn and the weight of each execution that is ready on the gate's word.
    pub(crate) offered: Vec<(Position, u32)>,
    /// No waiter has an earlier turn than this. Without it, none waits.
    pub(crate) first_waiter: Option<Position>,
    /// How many are loose. A claim can count one off before the note that counts it in is folded.
    pub(crate) loose: i32,
    /// No loose execution has a later turn than this.
    pub(crate) last_loose: Option<Position>,
    pub(crate) tail: Tail,
}

impl GateRoute {
    pub(crate) fn new(id: RouteId) -> Self {
        Self {
            id,
            offered: Vec::new(),
            first_waiter: None,
            loose: 0,
            last_loose: None,
            tail: Tail::default(),
        }
    }

    pub(crate) fn is_used(&self) -> bool {
        self.is_waiting() || !self.offered.is_empty() || self.loose != 0
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.first_waiter.is_some()
    }

    /// Whether one may wait that comes before a loose one.
    pub(crate) fn has_urgent_waiter(&self) -> bool {
        self.is_waiting() && self.first_waiter < self.last_loose
    }

    pub(crate) fn add_waiter(&mut self, turn: Position) {
        self.first_waiter = Some(self.first_waiter.map_or(turn, |first| first.min(turn)));
    }

    pub(crate) fn loose(&self) -> u32 {
        self.loose.max(0).cast_unsigned()
    }

    pub(crate) fn add_loose(&mut self, turn: Position) {
        self.loose = self.loose.saturating_add(1);
        self.last_loose = self.last_loose.max(Some(turn));
    }

    pub(crate) fn remove_loose(&mut self) {
        self.loose = self.loose.saturating_sub(1);
        self.last_loose = self.last_loose.filter(|_| self.loose > 0);
    }

    /// Whether claims have enough to go on with, all of it ahead of those that wait. One offer must be
    /// among it, so that a loose execution which was removed from outside cannot stop the line.
    pub(crate) fn is_supplied(&self) -> bool {
        let last = self.offered.iter().map(|(turn, _)| Some(*turn)).fold(self.last_loose, Ord::max);
        self.loose > 0
            && self.first_waiter.is_none_or(|first| !self.offered.is_empty() && last <= Some(first))
    }
}
