//! Leasing ahead: which executions may wait under a lease for a slot of their worker.

use super::claimer::Claimer;
use crate::format::{Execution, Found, Policy};
use ff_core::{
    Kind, Span, State,
    backend::Taken,
    contracts::{ClaimArgs, Effect, ReclaimMode},
};
use std::sync::Arc;

/// The detail of the history event of such a lease.
pub(super) const AHEAD: &str = "ahead";
/// The shortest lease and timeout of which the wait is no great part.
const SHORTEST_LEASE: Span = Span::from_secs(1);
const SHORTEST_TIMEOUT: Span = Span::from_secs(10);

const MOST_BYTES: u64 = 64 << 20;

/// How many leases a claim asks for.
#[derive(Debug, Clone)]
pub struct Want {
    /// Those that start at once.
    pub now: usize,
    /// Those that may wait for a slot.
    pub ahead: usize,
    /// The kinds of those. None means every kind.
    pub kinds: Arc<[Kind]>,
    /// None is leased once their payloads come to this.
    pub bytes: usize,
}

impl From<&ClaimArgs> for Want {
    fn from(ClaimArgs { max, max_bytes, ahead, ahead_kinds, .. }: &ClaimArgs) -> Self {
        let (now, ahead) = (max.unwrap_or(1) as usize, ahead.unwrap_or(0) as usize);
        let bytes = max_bytes.unwrap_or(u64::MAX).clamp(1, MOST_BYTES) as usize;
        Self { now, ahead, kinds: ahead_kinds[..].into(), bytes }
    }
}

impl Want {
    /// Both together.
    pub fn total(&self) -> usize {
        self.now.saturating_add(self.ahead)
    }

    /// The same, for no more than `most` in all.
    #[must_use]
    pub fn at_most(&self, most: usize) -> Self {
        let now = self.now.min(most);
        Self { now, ahead: self.ahead.min(most - now), ..self.clone() }
    }

    /// Whether something that was taken seems fit to be leased ahead. The claim decides.
    pub fn could_wait(&self, claimer: &Claimer, Taken { place, execution }: &Taken) -> bool {
        let row = execution.as_ref().and_then(|execution| execution.row.clone());
        let found = Execution::decode(place.position.id(), row);
        matches!(&found, Found::Whole(it) if self.may_wait(claimer, it.as_stored()))
    }

    /// Whether an execution loses nothing by the wait or by being handed back, and no more than one reclaim if its
    /// worker dies meanwhile. A saga would undo a step that never began.
    pub(super) fn may_wait(&self, claimer: &Claimer, execution: &Execution) -> bool {
        let policy @ Policy { effect, reclaim, limit_key, budget, timeout, .. } =
            execution.policy();
        (self.kinds.is_empty() || self.kinds.contains(&execution.kind))
            && *effect == Effect::Idempotent
            && (limit_key, budget) == (&None, &None)
            && (execution.state, execution.body.reclaims) == (State::Ready, 0)
            && *reclaim == ReclaimMode::Auto
            && policy.max_reclaims > 0
            && execution.body.deadline.is_none()
            && execution.saga().is_none()
            && claimer.lease.unwrap_or(policy.lease) >= SHORTEST_LEASE
            && timeout.is_none_or(|timeout| timeout >= SHORTEST_TIMEOUT)
    }
}
