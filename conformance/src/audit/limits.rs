//! Counting runs and starts against the stored limits, in the order of the feed.

use super::{Invariant, listed, violation::Found};
use ff_core::{ExecutionId, LaneId, Operations, Result, Span, Timestamp, contracts::*};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// What is counted together: a target, and the key where that is each key of a lane.
type Pool = (LimitTarget, Option<String>);

#[derive(Debug, Default)]
pub(super) struct Limits {
    pub(super) skew: Span,
    pub(super) has_partitions: bool,
    stored: BTreeMap<LimitTarget, LimitView>,
    paused: BTreeSet<LaneId>,
    running: BTreeMap<ExecutionId, Run>,
    /// The recent starts under each rate, with their weights.
    starts: BTreeMap<Pool, VecDeque<(Timestamp, u32)>>,
    /// The unfinished executions that have started under each ordered key, with their families.
    owners: BTreeMap<Pool, BTreeMap<ExecutionId, ExecutionId>>,
}

#[derive(Debug)]
struct Run {
    lane: LaneId,
    key: Option<String>,
    /// Whether it started under the limits that are known now. A lane counts no earlier run.
    recent: bool,
}

impl Run {
    fn is_in(&self, (target, key): &Pool) -> bool {
        match target {
            LimitTarget::Lane(lane) => self.recent && self.lane == *lane,
            LimitTarget::Key(key) => self.key.as_ref() == Some(key),
            LimitTarget::EachKey(lane) => self.lane == *lane && self.key == *key,
            _ => false,
        }
    }
}

pub(super) async fn stored(engine: &dyn Operations) -> Result<Vec<LimitView>> {
    listed(|page| engine.list_limits(page)).await
}

impl Limits {
    pub(super) fn learn(&mut self, limits: Vec<LimitView>) {
        self.stored = limits.into_iter().map(|limit| (limit.target.clone(), limit)).collect();
        self.running.values_mut().for_each(|run| run.recent = false);
        self.starts.clear();
        self.owners.clear();
    }

    pub(super) fn share(&self, key: &str) -> u32 {
        self.stored.get(&LimitTarget::key(key)).and_then(|limit| limit.share).unwrap_or(1)
    }

    pub(super) fn has_order(&self) -> bool {
        self.stored.values().any(|limit| limit.ordered)
    }

    pub(super) fn see_pause(&mut self, event: &FeedEvent) {
        match (&event.lane, event.action) {
            (Some(lane), EventAction::Paused) => _ = self.paused.insert(lane.clone()),
            (Some(lane), EventAction::Resumed) => _ = self.paused.remove(lane),
            _ => {}
        }
    }

    pub(super) fn start(
        &mut self,
        event: &FeedEvent,
        (id, family): (ExecutionId, ExecutionId),
        key: Option<&str>,
        weight: u32,
        found: &mut Found,
    ) {
        let lane = event.lane.clone().unwrap_or_default();
        if self.paused.contains(&lane) && !self.has_partitions {
            found.add(Invariant::Limits, id, format!("it started while lane {lane} was paused"));
        }
        let by_key = key.map(|key| match LimitTarget::key(key) {
            own if self
                .stored
                .get(&own)
                .is_some_and(|it| it.concurrency.is_some() || it.rate.is_some() || it.ordered) =>
            {
                (own, None)
            }
            _ => (LimitTarget::each_key(&lane), Some(key.into())),
        });
        let pools = [(LimitTarget::lane(&lane), None)].into_iter().chain(by_key);
        self.running.insert(id, Run { lane, key: key.map(Into::into), recent: true });
        for pool in pools {
            if let Some(excess) = self.excess(&pool, (id, family), event.at, weight) {
                found.add(Invariant::Limits, id, format!("under {}, {excess}", pool.0));
            }
        }
    }

    /// Counts a start in a pool, and says how that breaks its limit.
    fn excess(
        &mut self,
        pool: &Pool,
        (id, family): (ExecutionId, ExecutionId),
        at: Timestamp,
        weight: u32,
    ) -> Option<String> {
        let limit = self.stored.get(&pool.0)?;
        let running = self.running.values().filter(|run| run.is_in(pool)).count();
        let most = if limit.ordered { Some(1) } else { limit.concurrency };
        if let Some(most) = most.filter(|most| running > *most as usize) {
            return Some(format!("it made {running} runs at once, where {most} are allowed"));
        }
        if limit.ordered {
            let owners = self.owners.entry(pool.clone()).or_default();
            owners.insert(id, family);
            if let Some((owner, _)) = owners.iter().find(|(_, other)| **other != family) {
                return Some(format!("it started before {owner} had ended"));
            }
        }
        let rate = limit.rate?;
        let starts = self.starts.entry(pool.clone()).or_default();
        starts.push_back((at, weight.min(rate.starts)));
        let in_window = |start: Timestamp| at + self.skew < start + rate.per;
        while starts.pop_front_if(|(start, _)| !in_window(*start)).is_some() {}
        let recent = starts.iter().filter(|(start, _)| in_window(*start) && *start <= at);
        let total: u64 = recent.map(|(_, weight)| u64::from(*weight)).sum();
        (total > rate.starts.into()).then(|| format!("{total} starts by {at} pass the rate {rate}"))
    }

    pub(super) fn stop(&mut self, id: ExecutionId, ended: bool) {
        self.running.remove(&id);
        if ended {
            self.owners.retain(|_, owners| {
                owners.remove(&id);
                !owners.is_empty()
            });
        }
    }

    /// At rest, no limit holds more permits than it has runs.
    pub(super) fn check_permits(&self, stored: &[LimitView], found: &mut Found) {
        for LimitView { target, running: permits, .. } in stored {
            let under = |run: &&Run| match target {
                LimitTarget::Lane(lane) => run.lane == *lane,
                _ => run.is_in(&(target.clone(), None)),
            };
            let runs = self.running.values().filter(under).count();
            if let Some(permits) = permits.filter(|permits| *permits as usize > runs) {
                found.add(Invariant::Limits, target, format!("{runs} runs hold {permits} permits"));
            }
        }
    }
}
