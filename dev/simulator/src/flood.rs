//! More jobs on one key than it keeps ready, which random calls never pile up.

use crate::world::World;
use ff_conformance::workload::{Dice, KINDS};
use ff_core::{Request, contracts::*};

/// A key with room keeps up to this many times its concurrency ready, and throttles the rest.
const READY_ROUNDS: u32 = 16;

pub(crate) struct Flood {
    limit: LimitArgs,
    jobs: Vec<EnqueueArgs>,
}

impl Flood {
    /// Picks one of the workload's own keys, so that other jobs and changes of limits meet the flood.
    pub(crate) fn new(world: &World, dice: &mut Dice) -> Self {
        let options = std::iter::repeat_with(|| world.state().workload.options(dice));
        let key = options.take(50).find_map(|options| options.limit_key).unwrap_or("flood".into());
        let (concurrency, kind) = (dice.pick([1, 1, 2, 3]), dice.pick(KINDS));
        let jobs = (0..READY_ROUNDS * concurrency + dice.within(1..=6)).map(|_| {
            let options = Options::new().limit_key(&*key).backoff(Backoff::fixed(dice.span(1)));
            EnqueueArgs::new(kind).payload(dice.number()).options(options.max_attempts(2))
        });
        let jobs = jobs.collect();
        Self { limit: LimitArgs::new(LimitTarget::key(&*key)).concurrency(concurrency), jobs }
    }

    pub(crate) fn limit(&self) -> Request {
        Request::SetLimit(self.limit.clone().into())
    }

    pub(crate) fn jobs(self) -> Request {
        Request::EnqueueBatch(Batch::from_iter(self.jobs).into())
    }
}
