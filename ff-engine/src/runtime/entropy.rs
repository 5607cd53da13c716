//! Ids and randomness.

use ff_core::Timestamp;
use ff_rules::{
    partitions::{MARKED, Seat},
    txn::Entropy,
};
use parking_lot::Mutex;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};
use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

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

    /// A number below `count`, by chance.
    pub(crate) fn pick(&self, count: usize) -> usize {
        self.jitter.lock().random_range(0..count)
    }

    /// A wait that doubles with each try up to `most`, uniform in its upper half.
    pub(crate) fn backoff(&self, tries: u32, first_ms: u64, most_ms: u64) -> std::time::Duration {
        let delay = (first_ms << tries.min(16)).min(most_ms);
        std::time::Duration::from_millis(self.jitter.lock().random_range(delay / 2..=delay))
    }
}

/// The ids of one namespace.
pub(crate) struct Ids(pub(crate) Arc<Source>, pub(crate) Seat);

impl Entropy for Ids {
    fn id(&self, now: Timestamp) -> [u8; 16] {
        let (rng, last) = &mut *self.0.ids.lock();
        let millis = now.as_millis().clamp(0, (1 << 48) - 1) as u128;
        let first = (millis > *last >> COUNTER_BITS)
            .then(|| millis << COUNTER_BITS | rng.random::<u128>() >> (129 - COUNTER_BITS));
        let mut mark = 0;
        if self.1 == Seat::WHOLE {
            *last = first.unwrap_or_else(|| *last + 1 + u128::from(rng.random::<u32>()));
        } else {
            // It counts above the partition's byte, so that ids rise across partitions. A short id stays random.
            let count = first.map_or((*last >> 40) + 1, |first| first >> 40 & !(1 << 32));
            *last = count << 40 | (self.1.index as u128) << 32 | u128::from(rng.random::<u32>());
            mark = MARKED;
        }
        let (time, high, low) =
            (*last >> COUNTER_BITS, *last >> 62 & 0xfff, *last & ((1 << 62) - 1));
        (time << 80 | 0x7 << 76 | mark | high << 64 | 0b10 << 62 | low).to_be_bytes()
    }

    fn secret(&self) -> [u8; 32] {
        let mut secret = [0; 32];
        self.0.ids.lock().0.fill_bytes(&mut secret);
        secret
    }
}

#[test]
fn ids_rise_across_partitions_and_each_names_its_own() {
    use ff_rules::partitions::partition_of;
    let (source, mut last) = (Arc::new(Source::new(Some(1))), [0; 16]);
    for n in 0..5000 {
        let (seat, now) =
            (Seat { index: n * 77 % 256, count: 256 }, Timestamp::from_millis(n as i64 / 9));
        let id = Ids(source.clone(), seat).id(now);
        assert!(id > last && partition_of(&id, 256) == seat.index);
        last = id;
        let whole = Ids(Arc::new(Source::new(Some(n as u64))), Seat::WHOLE).id(now);
        assert_eq!(partition_of(&whole, 256), 0);
    }
}
