//! What a search has taken and not yet offered to a claim.

use ff_core::{
    backend::{HoldId, Taken},
    internal::full_size,
};
use ff_rules::jobs::{Claimer, Want};
use std::{collections::VecDeque, time::Duration};
use tokio::time::Instant;

/// How long it is kept from other workers. A take is sized to last for half of that.
pub(super) const KEPT: Duration = Duration::from_millis(20);
/// By how much the part of a take that is made ahead may grow from one to the next.
const GROWTH: usize = 4;

pub(super) fn payload_bytes(taken: &Taken) -> usize {
    taken
        .execution
        .as_ref()
        .and_then(|it| it.payload.as_ref())
        .map_or(0, |payload| full_size(payload))
}

#[derive(Default)]
pub(super) struct Stock {
    left: VecDeque<Taken>,
    /// The take's hold, its time and its size, until all of it is drawn.
    take: Option<(HoldId, Instant, usize)>,
    reach: usize,
}

impl Stock {
    pub(super) fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// How many to take beyond those that start at once.
    pub(super) fn reach(&self) -> usize {
        self.reach.max(GROWTH)
    }

    pub(super) fn fill(&mut self, hold: HoldId, taken: Vec<Taken>) {
        self.take = Some((hold, Instant::now(), taken.len()));
        self.left = taken.into();
    }

    /// The first `at_once`, and those behind them that can be leased ahead. With the last comes the hold, to release.
    pub(super) fn draw(
        &mut self,
        at_once: usize,
        want: &Want,
        claimer: &Claimer,
    ) -> (Vec<Taken>, Option<HoldId>) {
        let behind = self.left.iter().skip(at_once).take(want.ahead);
        let count = at_once + behind.take_while(|it| want.could_wait(claimer, it)).count();
        let mut bytes = 0;
        let fits = |taken: &&Taken| {
            let before = bytes;
            bytes += payload_bytes(taken);
            before < want.bytes
        };
        let count = self.left.iter().take(count).take_while(fits).count();
        // Only an instance comes back for more.
        if count < self.left.len() && claimer.instance.is_some() {
            return (self.left.drain(..count).collect(), None);
        }
        (std::mem::take(&mut self.left).into(), self.close())
    }

    pub(super) fn holds(&self, hold: HoldId) -> bool {
        self.take.is_some_and(|(own, ..)| own == hold)
    }

    /// Drops what is left, and gives the hold to release.
    pub(super) fn close(&mut self) -> Option<HoldId> {
        let (hold, taken_at, count) = self.take.take()?;
        let used = count - std::mem::take(&mut self.left).len();
        let lasting =
            (used as u128 * (KEPT / 2).as_micros()) / taken_at.elapsed().as_micros().max(1);
        self.reach = lasting.min((GROWTH * count.max(self.reach())).min(1 << 16) as u128) as usize;
        Some(hold)
    }

    /// Takes less ahead, since a claim could not use what it drew.
    pub(super) fn shrink(&mut self, leased: usize) {
        self.reach = self.reach.min(2 * leased);
    }
}
