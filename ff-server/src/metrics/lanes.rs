//! Which lanes have gauges: also those that have emptied, and no more than a bounded number.

use ff_core::{LaneId, Namespace, State, contracts::LaneStats};
use ff_engine::OTHER_LABEL;
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};

const MAX_LANES: usize = 1000;
/// A process that goes through more namespaces than this forgets their empty lanes.
const MAX_NAMESPACES: usize = 1000;

/// The lanes of each namespace's last scrape. It is the process's, since a `Metrics` may be made for each scrape.
static SHOWN: Mutex<BTreeMap<Namespace, BTreeSet<LaneId>>> = Mutex::new(BTreeMap::new());

/// The first of the store's lanes, the rest of them as one, and as many emptied lanes as there is room for.
pub(super) fn shown(namespace: &Namespace, stored: Vec<LaneStats>) -> Vec<LaneStats> {
    let (mut lanes, mut rest) = (BTreeMap::new(), None);
    for lane in stored {
        if lanes.len() < MAX_LANES && lane.lane != OTHER_LABEL {
            lanes.insert(lane.lane.clone(), lane);
        } else {
            rest = Some(rest.into_iter().fold(lane, together));
        }
    }
    let mut shown = SHOWN.lock();
    let before = shown.remove(namespace).unwrap_or_default();
    for name in [LaneId::default()].into_iter().chain(before) {
        if lanes.len() < MAX_LANES {
            lanes.entry(name.clone()).or_insert_with(|| named(LaneStats::default(), name));
        }
    }
    if shown.len() >= MAX_NAMESPACES {
        shown.clear();
    }
    shown.insert(namespace.clone(), lanes.keys().cloned().collect());
    lanes.into_values().chain(rest.map(|rest| named(rest, OTHER_LABEL.into()))).collect()
}

fn named(mut lane: LaneStats, name: LaneId) -> LaneStats {
    lane.lane = name;
    lane
}

/// One worker may serve both, so workers are not added up.
fn together(mut one: LaneStats, other: LaneStats) -> LaneStats {
    for state in State::ALL {
        *one.count_mut(*state) = one.count(*state).saturating_add(other.count(*state));
    }
    one.oldest_ready_ms = one.oldest_ready_ms.max(other.oldest_ready_ms);
    one.workers = one.workers.max(other.workers);
    one.paused &= other.paused;
    one
}
