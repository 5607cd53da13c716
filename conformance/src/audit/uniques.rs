//! Who holds each unique key, in the order of the feed.

use ff_core::{ExecutionId, State};
use std::collections::{BTreeMap, BTreeSet};

/// Each key is the digest of a kind and a name.
#[derive(Debug, Default)]
pub(super) struct Uniques {
    /// The unfinished holder of each, and whether that has been replayed.
    holders: BTreeMap<u64, (ExecutionId, bool)>,
    /// The keys under which a job has made its successor.
    pub(super) chained: BTreeSet<u64>,
}

impl Uniques {
    /// A successor waits without the key, and a job that is replayed behind its successor runs without.
    pub(super) fn must_hold(&self, key: u64, state: State, replayed: bool) -> bool {
        !(state.is_terminal() || state == State::Blocked || replayed && self.chained.contains(&key))
    }

    /// Notes that an execution is in a state, and names another that holds its key too.
    pub(super) fn see(
        &mut self,
        key: u64,
        id: ExecutionId,
        state: State,
        replayed: bool,
    ) -> Option<ExecutionId> {
        if !self.must_hold(key, state, replayed) {
            if self.holders.get(&key).is_some_and(|(holder, _)| *holder == id) {
                self.holders.remove(&key);
            }
            return None;
        }
        let (other, replayed) = self.holders.insert(key, (id, replayed))?;
        (other != id && self.must_hold(key, state, replayed)).then_some(other)
    }
}
