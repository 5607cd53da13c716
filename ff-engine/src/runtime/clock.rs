//! The store's time, without asking the store each time.

use ff_core::{Result, Span, Timestamp, backend::Backend};
use parking_lot::Mutex;
use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};
use tokio::time::Instant;

/// How long a reading of the store's clock is used.
const READING_LIFE: Duration = Duration::from_secs(60);
/// How far wall and monotonic time may drift apart before the machine is taken to have slept.
const DIVERGENCE: Duration = Duration::from_millis(250);

/// A source of time that stands in for the store's clock, in tests.
pub trait Clock: Send + Sync {
    /// The time.
    fn now(&self) -> Timestamp;
}

pub(crate) enum EngineClock {
    Injected(Arc<dyn Clock>),
    Store(Mutex<Reading>),
}

pub(crate) struct Reading {
    store: Timestamp,
    monotonic: Instant,
    wall: SystemTime,
    /// The latest time given out, so that a new reading's small error never turns time back.
    floor: Timestamp,
}

impl Reading {
    pub(crate) async fn take(backend: &dyn Backend) -> Result<Self> {
        let store = backend.now().await?;
        Ok(Self { store, monotonic: Instant::now(), wall: SystemTime::now(), floor: store })
    }

    fn now(&mut self) -> Timestamp {
        self.floor = self
            .floor
            .max(self.store + Span::from_millis(self.monotonic.elapsed().as_millis() as u64));
        self.floor
    }

    fn is_good(&self) -> bool {
        let elapsed = self.monotonic.elapsed();
        elapsed < READING_LIFE
            && self.wall.elapsed().is_ok_and(|wall| wall.abs_diff(elapsed) < DIVERGENCE)
    }
}

impl EngineClock {
    pub(crate) fn now(&self) -> Timestamp {
        match self {
            Self::Injected(clock) => clock.now(),
            Self::Store(reading) => reading.lock().now(),
        }
    }

    pub(crate) fn is_good(&self) -> bool {
        match self {
            Self::Injected(_) => true,
            Self::Store(reading) => reading.lock().is_good(),
        }
    }

    /// Reads the store's clock again, if the last reading is old or the machine has slept since.
    pub(crate) async fn refresh(&self, backend: &dyn Backend) -> Result<()> {
        let Self::Store(reading) = self else { return Ok(()) };
        if !reading.lock().is_good() {
            let mut new = Reading::take(backend).await?;
            let mut old = reading.lock();
            // A store whose clock was really set back is followed.
            if old.floor.since(new.store) < Span::from_secs(1) {
                new.floor = new.floor.max(old.floor);
            }
            *old = new;
        }
        Ok(())
    }
}
