//! Counting the first starts of each key, in a lane that takes turns.

use super::{Auditor, Invariant, violation::Found};
use ff_core::{ExecutionId, LaneId};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub(super) struct Turns {
    lane: LaneId,
    slack: u32,
    keys: BTreeMap<String, Key>,
}

#[derive(Debug)]
struct Key {
    backlog: u32,
    share: u32,
    started: u32,
}

impl Auditor {
    /// Expects that the keys of a lane start their backlogs by their shares, as the learnt limits give those: while two
    /// have work, neither gets more than `slack` rounds ahead. None may have started, and all must have one priority.
    ///
    /// It holds until the next call, or until one of the lane ends unstarted.
    pub fn expect_turns(&mut self, lane: LaneId, backlogs: BTreeMap<String, u32>, slack: u32) {
        let key = |(name, backlog): (String, u32)| {
            let share = self.limits.share(&name);
            (name, Key { backlog, share, started: 0 })
        };
        self.turns = Turns { lane, slack, keys: backlogs.into_iter().map(key).collect() };
    }
}

impl Turns {
    /// Notes an execution's first start. With no key that is expected, such as at an end before any start, counting stops.
    pub(super) fn see(
        &mut self,
        lane: Option<&LaneId>,
        id: ExecutionId,
        key: Option<&str>,
        found: &mut Found,
    ) {
        if lane != Some(&self.lane) {
            return;
        }
        let Some(own) = key.and_then(|key| self.keys.get_mut(key)) else {
            return self.keys.clear();
        };
        own.started += 1;
        let round = own.started / own.share;
        let is_behind = |(_, it): &(&String, &Key)| {
            it.started < it.backlog && it.started / it.share + self.slack < round
        };
        if let Some((name, Key { started, share, .. })) = self.keys.iter().find(is_behind) {
            let evidence = format!(
                "it started in round {round}, while key {name:?} with a share of {share} had had {started} starts"
            );
            found.add(Invariant::Turns, id, evidence);
            self.keys.clear();
        }
    }
}
