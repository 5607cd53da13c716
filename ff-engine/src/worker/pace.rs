//! How fast a worker's handlers have proved to be, and so how much it may lease ahead.

use ff_core::Kind;
use std::time::Duration;

/// No more is leased ahead than is expected to start in this time.
const HORIZON: f64 = 0.020;
/// A kind is fast once so many of its runs have kept their slots for no longer than this, on average.
const PROOF: usize = 8;
const FAST: f64 = 0.010;
/// About how many runs a mean remembers.
const WINDOW: usize = 64;
const MOST_KINDS: usize = 64;
/// The most slots and executions that wait for one, together, and the most payload bytes of those.
const MOST: usize = 1500;
const MOST_BYTES: f64 = (4 << 20) as f64;

#[derive(Default)]
struct Mean {
    value: f64,
    count: usize,
}

impl Mean {
    fn add(&mut self, sample: f64) {
        self.count = self.count.saturating_add(1);
        self.value += (sample - self.value) / self.count.min(WINDOW) as f64;
    }
}

#[derive(Default)]
pub(super) struct Pace {
    /// The seconds for which a run keeps its slot.
    seconds: Mean,
    payload: Mean,
    kinds: Vec<(Kind, Mean)>,
}

impl Pace {
    pub(super) fn add(&mut self, kind: &Kind, bytes: usize, took: Duration) {
        self.seconds.add(took.as_secs_f64());
        self.payload.add(bytes as f64);
        let index = self.kinds.iter().position(|(known, _)| known == kind).unwrap_or_else(|| {
            self.kinds.truncate(MOST_KINDS - 1);
            self.kinds.push((kind.clone(), Mean::default()));
            self.kinds.len() - 1
        });
        self.kinds[index].1.add(took.as_secs_f64());
    }

    pub(super) fn fast_kinds(&self) -> impl Iterator<Item = &Kind> {
        let fast = self.kinds.iter().filter(|(_, it)| it.count >= PROOF && it.value <= FAST);
        fast.map(|(kind, _)| kind)
    }

    /// How many may wait for some slots. That is never more than have run, so a wrong guess costs no more than those.
    pub(super) fn allowance(&self, slots: usize) -> usize {
        if self.fast_kinds().next().is_none() {
            return 0;
        }
        let expected = slots as f64 * HORIZON / self.seconds.value.max(1e-6);
        (expected.min(MOST_BYTES / self.payload.value.max(1.0)) as usize)
            .min(MOST.saturating_sub(slots))
            .min(self.seconds.count)
    }
}
