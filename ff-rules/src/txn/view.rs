//! One run of a batch of rules.

use super::{
    arena::Arena,
    cache::Cache,
    effects::{Effects, Mark, Sample},
    overlay::Overlay,
    reads::{Needs, Reads},
};
use crate::format;
use crate::format::Seat;
use ff_core::{
    EngineError, Namespace, Result, StoreId, Timestamp,
    backend::{CommitId, Key, RecordKey, Wake},
};
use foldhash::HashMap;
use std::sync::Arc;

/// Why a rule stopped short. Nothing that it wrote is kept.
#[derive(Debug)]
pub enum Halt {
    /// It needs something that has not been read.
    Need,
    /// It refuses the call.
    Refuse(EngineError),
}

impl From<EngineError> for Halt {
    fn from(error: EngineError) -> Self {
        Self::Refuse(error)
    }
}

impl Halt {
    /// Says what a refusal is about.
    pub(crate) fn context(self, about: impl std::fmt::Display) -> Self {
        match self {
            Self::Refuse(error) => Self::Refuse(error.context(about)),
            Self::Need => Self::Need,
        }
    }
}

/// What a rule, or a part of one, comes to.
pub type Step<T = ()> = Result<T, Halt>;

/// The engine's randomness.
pub trait Entropy: Send + Sync {
    /// The bytes of a new UUIDv7, above all earlier ones.
    fn id(&self, now: Timestamp) -> [u8; 16];

    /// Bytes that are fit for a signing key.
    fn secret(&self) -> [u8; 32];
}

/// What all rules of one engine share.
pub struct Env {
    /// The namespace's identity.
    pub store: StoreId,
    /// The namespace's name.
    pub namespace: Namespace,
    /// Which of the namespace's partitions this is. They all have its identity and its name.
    pub seat: Seat,
    /// The release that the engine runs.
    pub release: u32,
    /// See `Backend::reads_lines_at_once`.
    pub reads_lines_at_once: bool,
    /// The engine's randomness.
    pub entropy: Arc<dyn Entropy>,
}

/// How far a batch may lean on what it has not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// It uses the cache, and takes a new id to be unused.
    Cache,
    /// It reads everything: for queries, and for commands that were found stale.
    Nothing,
    /// It runs in the application's transaction, and reads only executions and records.
    Transaction,
}

/// Where a batch reads, and what it still needs.
pub(super) struct Source<'a> {
    pub(super) trust: Trust,
    pub(super) reads: &'a mut Reads,
    pub(super) cache: &'a mut Cache,
    pub(super) needs: Needs,
}

/// What the rule that is running rests on.
#[derive(Default)]
pub(super) struct Footing {
    pub(super) from_cache: Vec<Key>,
    pub(super) is_claim: bool,
    /// Where its guards begin.
    pub(super) first_guard: usize,
    /// The tick since which all that it has guarded has had its stamp.
    pub(super) floor: u32,
}

/// One run of a batch of rules over what has been read so far.
pub struct Txn<'a> {
    /// The time on the store's clock.
    pub(crate) now: Timestamp,
    pub(crate) env: &'a Env,
    /// Names the commit that this run would become.
    pub(crate) id: CommitId,
    /// Whether a worker stands by for what the batch makes ready.
    pub hands_over: bool,
    pub(crate) arena: Arena,
    pub(super) source: Source<'a>,
    pub(super) footing: Footing,
    /// The highest floor that any of the batch's rules has had.
    pub(super) highest_floor: u32,
    pub(super) overlay: Overlay,
    pub(super) effects: Effects,
    pub(super) turn_takers: Option<Wake>,
    tallies: HashMap<RecordKey, u32>,
    ids_drawn: usize,
}

impl<'a> Txn<'a> {
    /// Begins a run of some commands that would become the commit `id`.
    pub fn new(
        env: &'a Env,
        now: Timestamp,
        id: CommitId,
        trust: Trust,
        reads: &'a mut Reads,
        cache: &'a mut Cache,
        commands: usize,
    ) -> Self {
        // Growing these one doubling at a time is a large part of a big batch's cost.
        let expected = reads.executions.len().max(commands);
        reads.executions.reserve(commands);
        let (mut overlay, mut effects) = (Overlay::default(), Effects::default());
        overlay.executions.reserve(expected);
        overlay.undo.reserve(expected);
        effects.guards.reserve(expected);
        effects.events.reserve(expected);
        Self {
            now,
            env,
            id,
            hands_over: false,
            arena: Arena::default(),
            source: Source { trust, reads, cache, needs: Needs::default() },
            footing: Footing::default(),
            highest_floor: 0,
            overlay,
            effects,
            turn_takers: None,
            tallies: HashMap::default(),
            ids_drawn: 0,
        }
    }

    /// Whether the application decides when, and whether, this commits.
    pub(crate) fn is_the_applications(&self) -> bool {
        self.source.trust == Trust::Transaction
    }

    /// Runs `rule` for each item. One item's need does not stop the others from stating theirs, so a
    /// list costs as many round trips as its deepest item.
    pub(crate) fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut rule: impl FnMut(&mut Self, I) -> Step<T>,
    ) -> Step<Vec<T>> {
        let items = items.into_iter();
        let (mut done, mut in_need) = (Vec::with_capacity(items.size_hint().0), false);
        // The items are read side by side, so one's guards vouch for nothing of another's.
        let (floor, mut highest) = (self.footing.floor, self.footing.floor);
        for item in items {
            let mark = self.mark();
            self.footing.floor = floor;
            let outcome = rule(self, item);
            highest = highest.max(self.footing.floor);
            self.footing.floor = highest;
            match outcome {
                Ok(value) => done.push(value),
                Err(Halt::Need) => {
                    self.roll_back(mark);
                    in_need = true;
                }
                // A refusal counts only once all before it has been decided.
                Err(Halt::Refuse(_)) if in_need => break,
                Err(refusal) => return Err(refusal),
            }
        }
        if in_need { Err(Halt::Need) } else { Ok(done) }
    }

    /// Runs a rule for its answer alone.
    pub(crate) fn dry_run<T>(&mut self, rule: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        let (mark, answer) = (self.mark(), rule(self));
        self.roll_back(mark);
        answer
    }

    /// Runs a rule whose refusal the caller outlives.
    pub(crate) fn all_or_nothing<T>(&mut self, rule: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        let mark = self.mark();
        rule(self).inspect_err(|_| self.roll_back(mark))
    }

    pub(super) fn guard(&mut self, key: Key, since: u32) {
        self.effects.guards.push(key);
        self.footing.floor = self.footing.floor.max(since);
        self.highest_floor = self.highest_floor.max(since);
    }

    /// A new id, of any sort. Each run of a batch gets the same ones, so that no outcome depends on how many it takes.
    pub(crate) fn new_id(&mut self) -> [u8; 16] {
        if self.source.reads.ids.len() == self.ids_drawn {
            self.source.reads.ids.push(self.env.entropy.id(self.now));
        }
        self.ids_drawn += 1;
        self.source.reads.ids[self.ids_drawn - 1]
    }

    /// Likewise, bytes that are fit for a signing key.
    pub(crate) fn secret(&mut self) -> [u8; 32] {
        *self.source.reads.secret.get_or_insert_with(|| self.env.entropy.secret())
    }

    /// Hints to watchers that something happened.
    pub(crate) fn wake(&mut self, topics: Wake) {
        self.effects.wake |= topics;
    }

    /// How often the batch has asked this before, counting rules that were then refused.
    pub(crate) fn tally(&mut self, of: RecordKey) -> u32 {
        let count = self.tallies.entry(of).or_default();
        std::mem::replace(count, *count + 1)
    }

    pub(crate) fn measure(&mut self, sample: Sample) {
        self.effects.samples.push(sample);
    }

    /// Marks the commit as one that a full store may refuse.
    pub(crate) fn adds_work(&mut self) {
        self.effects.adds_work = true;
    }

    /// Appends an event to the commit's feed entry.
    pub(crate) fn append_to_feed(&mut self, event: &impl serde::Serialize) {
        format::append(&mut self.effects.feed, event);
    }

    /// Runs a rule, and drops the events that it emits.
    pub(crate) fn unannounced<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.effects.feed.len();
        let answer = rule(self);
        self.effects.feed.truncate(before);
        answer
    }

    /// Whether the engine remembers a record from an earlier commit.
    pub(crate) fn remembers(&self, key: &RecordKey) -> bool {
        self.source.trust == Trust::Cache
            && self.source.cache.records.get(key).is_some_and(Option::is_some)
    }

    pub(super) fn mark(&self) -> Mark {
        self.effects.mark(self.overlay.undo.len())
    }

    pub(super) fn roll_back(&mut self, mark: Mark) {
        self.overlay.roll_back(mark.undo);
        self.effects.roll_back(mark);
    }
}
