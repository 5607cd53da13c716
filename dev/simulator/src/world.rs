//! What all parts of one run share.

use crate::{ledger::Ledger, shop::books::Books};
use ff_conformance::{
    audit::{Ack, Auditor},
    releases::Releases,
    workload::{Dice, Feature, Workload},
};
use ff_core::{Handle, Namespace, Request, Response, StoreId, Timestamp};
use ff_engine::testing::MemoryBackend;
use parking_lot::{Mutex, MutexGuard};
use std::{
    collections::BTreeMap,
    fmt::{self, Write},
    hash::{DefaultHasher, Hash},
    sync::Arc,
    time::Duration,
};
use tokio::time::Instant;

pub(crate) const NAMESPACE: &str = "simulated";
pub(crate) const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);

/// Whether a seed runs the shop. The others make random calls.
pub fn is_shop(seed: u64) -> bool {
    seed % 2 == 1
}

/// How many partitions a seed's namespace has.
pub fn partitions(seed: u64) -> u32 {
    if seed % 8 == 6 { 3 } else { 1 }
}

/// Something that goes wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A process dies with its calls in flight, and another takes its place.
    Crash,
    /// A process is told to shut down, and another takes its place.
    Shutdown,
    /// A process's workers and calls stand still for seconds. A leader's lock can lapse meanwhile.
    Pause,
    /// A call or its reply takes long, so that others overtake it.
    Delay,
    /// A call never reaches the store.
    LostCall,
    /// A commit lands, and its reply is lost.
    LostReply,
    /// A commit is given up for lost, and lands later.
    LateCommit,
    /// The store answers that it is busy.
    Busy,
    /// A wake-up hint is dropped.
    LostWakeUp,
    /// Every clock jumps, forwards or back.
    ClockJump,
    /// One process's clock moves away from the others'.
    ClockSkew,
    /// A process runs the tick whoever leads.
    SecondLeader,
    /// A client drops a call half way.
    DroppedCall,
}

impl Fault {
    /// Every fault.
    pub const ALL: [Self; 13] = {
        use Fault::*;
        [
            Crash,
            Shutdown,
            Pause,
            Delay,
            LostCall,
            LostReply,
            LateCommit,
            Busy,
            LostWakeUp,
            ClockJump,
            ClockSkew,
            SecondLeader,
            DroppedCall,
        ]
    };
}

/// What a client knows, on its way to the auditor.
pub(crate) enum Evidence {
    Call(Request, Response),
    Ack(Ack),
}

pub(crate) struct World {
    pub(crate) store: MemoryBackend,
    pub(crate) partitions: u32,
    stored_partitions: Mutex<BTreeMap<Namespace, MemoryBackend>>,
    pub(crate) began: Instant,
    pub(crate) is_shop: bool,
    /// The faults that this seed uses.
    pub(crate) faults: Vec<Fault>,
    /// How many calls in a thousand meet each fault.
    pub(crate) rate: u32,
    /// Where some processes are of the next release.
    pub(crate) releases: Option<Releases>,
    state: Mutex<State>,
}

pub(crate) struct State {
    pub(crate) dice: Dice,
    pub(crate) workload: Workload,
    pub(crate) ledger: Ledger,
    pub(crate) books: Books,
    pub(crate) evidence: Vec<Evidence>,
    /// Calls that the next clients make in place of random ones.
    pub(crate) errands: Vec<Request>,
    /// The leases under which every process is to record steps.
    pub(crate) duels: Vec<Handle>,
    /// Whether the faults have stopped.
    pub(crate) calm: bool,
    /// When the last pause ends, or the last late commit lands.
    pub(crate) settled_at: Instant,
    /// How far the store's clock has jumped, in milliseconds.
    pub(crate) jumped: i64,
    pub(crate) struck: BTreeMap<Fault, u32>,
    /// How many leases were made ahead.
    pub(crate) ahead: usize,
    pub(crate) fingerprint: DefaultHasher,
    pub(crate) trace: Option<String>,
}

impl World {
    pub(crate) fn new(seed: u64, traced: bool) -> Arc<Self> {
        let mut dice = Dice::new(seed);
        let is_shop = is_shop(seed);
        let of_features = if is_shop { 0 } else { dice.pick([25, 50, 100]) };
        let of_faults = dice.pick([25, 60, 100]);
        let features: Vec<_> =
            Feature::ALL.iter().copied().filter(|_| dice.percent(of_features)).collect();
        let faults = Fault::ALL.into_iter().filter(|_| dice.percent(of_faults)).collect();
        let rate = dice.pick([5, 15, 40]);
        // Keys, gates and what operators delete can go and come again within one commit.
        let releases =
            (dice.percent(30) && partitions(seed) == 1).then(|| Releases::apart_from(b"uigwBCLS"));
        let state = State {
            dice,
            workload: Workload::new(&features).in_partitions(partitions(seed) > 1),
            ledger: Ledger::default(),
            books: Books::default(),
            evidence: Vec::new(),
            errands: Vec::new(),
            duels: Vec::new(),
            calm: false,
            settled_at: Instant::now(),
            jumped: 0,
            struck: BTreeMap::new(),
            ahead: 0,
            fingerprint: DefaultHasher::new(),
            trace: traced.then(String::new),
        };
        let store = MemoryBackend::starting_at(NAMESPACE, StoreId::from_bytes([7; 16]), START);
        let world = Self {
            store,
            partitions: partitions(seed),
            stored_partitions: Mutex::default(),
            began: Instant::now(),
            is_shop,
            faults,
            rate,
            releases,
            state: Mutex::new(state),
        };
        world.log(format_args!("{features:?}, under {:?} at {rate} in 1,000", world.faults));
        Arc::new(world)
    }

    /// A connection to the namespace, or to one of its partitions.
    pub(crate) fn connect(&self, name: &Namespace) -> Arc<MemoryBackend> {
        if *name == NAMESPACE {
            return Arc::new(self.store.connect());
        }
        let mut stored = self.stored_partitions.lock();
        let id = StoreId::from_bytes([8 + stored.len() as u8; 16]);
        Arc::new(
            stored
                .entry(name.clone())
                .or_insert_with(|| MemoryBackend::starting_at(name, id, START))
                .connect(),
        )
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Dice for one part, so that its choices follow from the seed.
    pub(crate) fn dice(&self) -> Dice {
        Dice::new(self.state().dice.seed())
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.state().workload.has(feature)
    }

    pub(crate) fn is_calm(&self) -> bool {
        self.state().calm
    }

    /// Whether a fault strikes now, given so many chances in a thousand.
    pub(crate) fn strikes(&self, fault: Fault, chances: u32) -> bool {
        let mut state = self.state();
        let strikes =
            !state.calm && self.faults.contains(&fault) && state.dice.below(1000) < chances;
        if strikes {
            *state.struck.entry(fault).or_default() += 1;
        }
        strikes
    }

    /// Notes that a fault is felt for this long yet.
    pub(crate) fn lingers(&self, length: Duration) {
        let mut state = self.state();
        state.settled_at = state.settled_at.max(Instant::now() + length);
    }

    /// Adds something that happened now to the run's fingerprint.
    pub(crate) fn mark(&self, what: impl Hash) {
        (self.began.elapsed(), what).hash(&mut self.state().fingerprint);
    }

    pub(crate) fn log(&self, line: fmt::Arguments) {
        if let Some(trace) = &mut self.state().trace {
            _ = writeln!(trace, "{:9.3} {line}", self.began.elapsed().as_secs_f64());
        }
    }

    pub(crate) fn acknowledge(&self, ack: Ack) {
        self.state().evidence.push(Evidence::Ack(ack));
    }

    pub(crate) fn hand_evidence_to(&self, auditor: &mut Auditor) {
        for evidence in std::mem::take(&mut self.state().evidence) {
            match evidence {
                Evidence::Call(request, response) => auditor.observe(&request, &response),
                Evidence::Ack(ack) => auditor.acknowledge(ack),
            }
        }
    }

    /// The store's clock.
    pub(crate) fn now(&self) -> Timestamp {
        let passed = self.began.elapsed().as_millis() as i64;
        Timestamp::from_millis(START.as_millis() + passed + self.state().jumped)
    }
}
