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
use std::{collections::BTreeSet, sync::Arc};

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
        input::worker_lists(&self.lanes, &self.kinds, &self.capabilities)?;
        self.lease.into_iter().try_for_each(|lease| input::positive_span("lease", lease))
    }

    /// The hints that mean that there may be work.
    pub fn topics(&self) -> Wake {
        self.lanes.iter().fold(Wake::NONE, |all, lane| all | topics::lane(lane))
    }

    /// The lines to take from, where they can be named without looking at the store.
    pub fn known_lines(&self) -> Option<Vec<Line>> {
        (self.capabilities.is_empty() && (1..=4).contains(&self.routes())).then(|| self.lines())
    }

    fn routes(&self) -> usize {
        self.kinds.len() * self.lanes.len()
    }

    /// The lines to take from that require nothing. The names of all others start with theirs.
    fn lines(&self) -> Vec<Line> {
        let routes =
            self.lanes.iter().flat_map(|lane| self.kinds.iter().map(move |kind| (lane, kind)));
        routes
            .flat_map(|(lane, kind)| Class::CLAIMABLE.map(|class| class.line(lane, kind, &[])))
            .collect()
    }

    /// What the names of its lanes' lines of some classes start with.
    pub(crate) fn prefixes(&self, classes: impl IntoIterator<Item = Class>) -> Vec<Line> {
        let of = |class: Class| self.lanes.iter().map(move |lane| class.prefix(Some(lane)));
        classes.into_iter().flat_map(of).collect()
    }

    pub(crate) fn has_lane_of(&self, line: &Line) -> bool {
        Route::of(line).is_some_and(|route| self.lanes.iter().any(|lane| *lane == route.lane))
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

/// A claimer, and what it has seen of its lanes.
#[derive(Debug, Clone)]
pub struct Outlook {
    /// The claimer.
    pub claimer: Arc<Claimer>,
    /// The most lines that a look has found to hold work for others.
    pub foreign: usize,
}

impl Outlook {
    /// What the lines that may hold its work start with: its lanes, or its kinds in those where that finds fewer.
    pub(crate) fn claimable_prefixes(&self) -> Vec<Line> {
        let Self { claimer, foreign } = self;
        if (1..=(*foreign).max(4)).contains(&claimer.routes()) {
            claimer.lines()
        } else {
            claimer.prefixes(Class::CLAIMABLE)
        }
    }
}
