//! One process's idea of the time.

use crate::world::World;
use ff_core::Timestamp;
use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

/// The most that a process's clock is off, in milliseconds.
pub(crate) const MOST_SKEW: u32 = 1000;

pub(crate) struct SkewedClock {
    world: Arc<World>,
    skew: AtomicI64,
}

impl SkewedClock {
    pub(crate) fn new(world: &Arc<World>) -> Arc<Self> {
        Arc::new(Self { world: world.clone(), skew: AtomicI64::new(0) })
    }

    pub(crate) fn set_skew(&self, millis: i64) {
        self.skew.store(millis, Relaxed);
    }
}

impl ff_engine::Clock for SkewedClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millis(self.world.now().as_millis() + self.skew.load(Relaxed))
    }
}
