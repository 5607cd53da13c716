//! Ids and randomness.

use ff_core::Timestamp;
use ff_rules::txn::Entropy;
use parking_lot::Mutex;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};
use std::sync::atomic::{AtomicU64, Ordering};

/// The bits of a UUIDv7 that are neither time, version nor variant.
const COUNTER_BITS: u32 = 74;

pub(crate) struct Source {
    /// The generator, and the time and counter of the last id.
    ids: Mutex<(StdRng, u128)>,
    /// Apart from the ids, so that how often a commit is retried changes no id.
    jitter: Mutex<StdRng>,
    prefix: u64,
    serial: AtomicU64,
    turns: AtomicU64,
}

impl Source {
    pub(crate) fn new(seed: Option<u64>) -> Self {
        let mut rng =
            seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64);
        let (prefix, jitter) = (rng.random(), StdRng::from_rng(&mut rng));
        Self {
            ids: Mutex::new((rng, 0)),
            jitter: Mutex::new(jitter),
            prefix,
            serial: AtomicU64::new(0),
            turns: AtomicU64::new(0),
        }
    }

    /// The bytes of a commit's or a hold's id.
    pub(crate) fn serial(&self) -> [u8; 16] {
        (u128::from(self.prefix) << 64 | u128::from(self.serial.fetch_add(1, Ordering::Relaxed)))
            .to_be_bytes()
    }

    /// Counts the claimers that have chosen between lanes, so that those which live for one call go by turns too.
    pub(crate) fn turn(&self) -> usize {
        self.turns.fetch_add(1, Ordering::Relaxed) as usize
    }

    /// Tells this engine from all others.
    pub(crate) fn instance(&self) -> String {
        format!("{:08x}-{}", self.prefix >> 32, self.serial.fetch_add(1, Ordering::Relaxed))
    }

    /// A wait that doubles with each try up to `most`, uniform in its upper half.
    pub(crate) fn backoff(&self, tries: u32, first_ms: u64, most_ms: u64) -> std::time::Duration {
        let delay = (first_ms << tries.min(16)).min(most_ms);
        std::time::Duration::from_millis(self.jitter.lock().random_range(delay / 2..=delay))
    }
}

impl Entropy for Source {
    fn id(&self, now: Timestamp) -> [u8; 16] {
        let (rng, last) = &mut *self.ids.lock();
        let millis = now.as_millis().clamp(0, (1 << 48) - 1) as u128;
        *last = if millis > *last >> COUNTER_BITS {
            millis << COUNTER_BITS | rng.random::<u128>() >> (129 - COUNTER_BITS)
        } else {
            *last + 1 + u128::from(rng.random::<u32>())
        };
        let (time, high, low) =
            (*last >> COUNTER_BITS, *last >> 62 & 0xfff, *last & ((1 << 62) - 1));
        (time << 80 | 0x7 << 76 | high << 64 | 0b10 << 62 | low).to_be_bytes()
    }

    fn secret(&self) -> [u8; 32] {
        let mut secret = [0; 32];
        self.ids.lock().0.fill_bytes(&mut secret);
        secret
    }
}
