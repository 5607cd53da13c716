//! Who claims, and which lines they can serve.

use crate::{
    format::{Class, Route, topics},
    input,
};
use ff_core::{
    Capability, Kind, LaneId, Result, Span, WorkerId,
    backend::{Line, Wake},
    contracts::ClaimArgs,
    internal::check_name,
};
use std::collections::BTreeSet;

/// Who claims, and what they can serve.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Claimer {
    /// The worker.
    pub worker: WorkerId,
    /// Its lanes, each once.
    pub lanes: Vec<LaneId>,
    /// Its kinds, each once. None means every kind.
    pub kinds: Vec<Kind>,
    /// What it has.
    pub capabilities: Vec<Capability>,
    /// The length of its leases, in place of each execution's own.
    pub lease: Option<Span>,
    /// Names its process, if that claims again and again.
    pub instance: Option<String>,
}

impl From<ClaimArgs> for Claimer {
    fn from(args: ClaimArgs) -> Self {
        let ClaimArgs { worker, lane, lanes, lease, kinds, capabilities, instance, .. } = args;
        let lane = lane.or_else(|| lanes.is_empty().then(LaneId::default));
        let lanes = BTreeSet::from_iter(lanes.into_iter().chain(lane)).into_iter().collect();
        let kinds = BTreeSet::from_iter(kinds).into_iter().collect();
        Self { worker, lanes, kinds, capabilities, lease, instance }
    }
}

impl Claimer {
    /// Refuses bad names and lengths.
    pub fn check(&self) -> Result<()> {
        self.worker.check()?;
        self.instance.iter().try_for_each(|instance| check_name("instance", instance))?;
        self.lanes.iter().try_for_each(LaneId::check)?;
        self.kinds.iter().try_for_each(Kind::check)?;
        self.capabilities.iter().try_for_each(Capability::check)?;
        self.lease.into_iter().try_for_each(|lease| input::positive_span("lease", lease))
    }

    /// The hints that mean that there may be work.
    pub fn topics(&self) -> Wake {
        self.lanes.iter().fold(Wake::NONE, |all, lane| all | topics::lane(lane))
    }

    /// The lines to take from, where they can be named without looking at the store.
    pub fn known_lines(&self) -> Option<Vec<Line>> {
        let routes =
            self.lanes.iter().flat_map(|lane| self.kinds.iter().map(move |kind| (lane, kind)));
        let lines = routes
            .flat_map(|(lane, kind)| Class::CLAIMABLE.map(|class| class.line(lane, kind, &[])));
        (self.capabilities.is_empty() && (1..=4).contains(&(self.kinds.len() * self.lanes.len())))
            .then(|| lines.collect())
    }

    /// Whether it can run the executions of a line.
    pub(crate) fn serves(&self, line: &Line) -> bool {
        Route::of(line).is_some_and(|route| {
            self.lanes.iter().any(|lane| *lane == route.lane)
                && (self.kinds.is_empty() || self.kinds.iter().any(|kind| *kind == route.kind))
                && route.requires_only(&self.capabilities)
        })
    }
}
