//! The view through which a rule reads and writes.
//!
//! A rule is straight-line code over a [`Txn`]. When it reads something that has not been loaded, it
//! halts with [`Halt::Need`]; the engine loads all that a batch of rules needs, and runs them again.
//! Rules in one batch see each other's writes, and all of those become one guarded [`Change`].
//!
//! A guard vouches for all that changes only together with its record, but only if that was read after the
//! record. Rules share their reads, so one may be older than its place in a rule suggests. Whatever a rule
//! reads without a guard is therefore read again if it is older than a record that the rule has guarded by then.
//!
//! [`Change`]: crate::backend::Change

mod arena;
mod commit;
mod executions;
mod queries;
mod reads;
mod records;
#[cfg(test)]
mod tests;

pub(crate) use arena::Arena;
pub use commit::{Ran, Size, Writes};
pub use reads::{Answer, Cache, Needs, Query, Reads};

use super::{Chore, record::Execution};
use crate::{
    EngineError, ExecutionId, LaneId, Namespace, Span, State, StoreId, Timestamp,
    backend::{Blob, CommitId, Key, Place, RecordKey, StoredEvent, Wake},
};
use bytes::Bytes;
use foldhash::HashMap;
use std::{collections::BTreeMap, sync::Arc};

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

/// What a batch has done to an execution.
#[derive(Debug, Clone)]
struct Written {
    state: WrittenState,
    /// The place to leave, where that is not the one that its stored row implies.
    leaves: Option<Place>,
    payload: Option<Bytes>,
    result: Blob,
}

#[derive(Debug, Clone)]
enum WrittenState {
    Put(Arc<Execution>),
    Moved(Place),
    Deleted,
}

/// How to take back one write.
#[derive(Debug)]
enum Undo {
    Execution(ExecutionId, Option<Written>),
    Record(RecordKey, Option<Option<Bytes>>),
}

/// The lengths of a batch's logs at one moment.
#[derive(Debug, Clone, Copy)]
struct Mark {
    undo: usize,
    guards: usize,
    events: usize,
    feed: usize,
    notes: usize,
    folded: usize,
    follow_ups: usize,
    samples: usize,
    wake: Wake,
    adds_work: bool,
}

/// One run of a batch of rules over what has been read so far.
pub struct Txn<'a> {
    /// The time on the store's clock.
    pub(crate) now: Timestamp,
    pub(crate) env: &'a Env,
    /// Names the commit that this run would become.
    pub(crate) id: CommitId,
    pub(crate) trust: Trust,
    /// Whether a worker stands by for what the batch makes ready.
    pub hands_over: bool,
    pub(crate) arena: Arena,
    reads: &'a mut Reads,
    cache: &'a mut Cache,
    needs: Needs,

    executions: HashMap<ExecutionId, Written>,
    /// `None` is a delete.
    records: BTreeMap<RecordKey, Option<Bytes>>,
    undo: Vec<Undo>,
    guards: Vec<Key>,
    events: Vec<(ExecutionId, StoredEvent)>,
    feed: Vec<u8>,
    notes: Vec<(Chore, Bytes)>,
    /// The numbers of the notes that the batch has folded itself.
    folded: Vec<usize>,
    follow_ups: Vec<FollowUp>,
    samples: Vec<Sample>,
    wake: Wake,
    adds_work: bool,
    tallies: HashMap<RecordKey, u32>,
    /// The bytes of the payloads, results and records that were written, even if they were taken back.
    bytes: usize,
    /// What the current rule read from the cache.
    from_cache: Vec<Key>,
    /// Where the current rule's guards begin.
    first_guard: usize,
    /// The tick since which all that the current rule has guarded has had its stamp.
    floor: u32,
}

/// A chore to do once a commit has landed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FollowUp {
    /// The chore.
    pub chore: Chore,
    /// Whether that commit left a note for it. If not, the chore must look for its notes.
    pub noted: bool,
}

/// The beginning or the end of a run, for the engine's metrics.
#[derive(Debug, Clone)]
pub struct Sample {
    /// The execution's lane.
    pub lane: LaneId,
    /// The state that a run's end left, or `None` for a beginning.
    pub outcome: Option<State>,
    /// How long it ran, or had been due.
    pub took: Span,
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
        Self {
            now,
            env,
            id,
            trust,
            hands_over: false,
            arena: Arena::default(),
            reads,
            cache,
            needs: Needs::default(),
            executions: HashMap::with_capacity_and_hasher(expected, Default::default()),
            records: BTreeMap::new(),
            undo: Vec::with_capacity(expected),
            guards: Vec::with_capacity(expected),
            events: Vec::with_capacity(expected),
            feed: Vec::new(),
            notes: Vec::new(),
            folded: Vec::new(),
            follow_ups: Vec::new(),
            samples: Vec::new(),
            wake: Wake::NONE,
            adds_work: false,
            tallies: HashMap::default(),
            bytes: 0,
            from_cache: Vec::new(),
            first_guard: 0,
            floor: 0,
        }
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
        let (floor, mut highest) = (self.floor, self.floor);
        for item in items {
            let mark = self.mark();
            self.floor = floor;
            let outcome = rule(self, item);
            highest = highest.max(self.floor);
            self.floor = highest;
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

    fn guard(&mut self, key: Key, since: u32) {
        self.guards.push(key);
        self.floor = self.floor.max(since);
    }

    /// A new id, of any sort.
    pub(crate) fn new_id(&self) -> [u8; 16] {
        self.env.entropy.id(self.now)
    }

    /// Hints to watchers that something happened.
    pub(crate) fn wake(&mut self, topics: Wake) {
        self.wake |= topics;
    }

    /// How often the batch has asked this before, counting rules that were then refused.
    pub(crate) fn tally(&mut self, of: RecordKey) -> u32 {
        let count = self.tallies.entry(of).or_default();
        std::mem::replace(count, *count + 1)
    }

    pub(crate) fn measure(&mut self, sample: Sample) {
        self.samples.push(sample);
    }

    /// Marks the commit as one that a full store may refuse.
    pub(crate) fn adds_work(&mut self) {
        self.adds_work = true;
    }

    /// Appends an event to the commit's feed entry.
    pub(crate) fn append_to_feed(&mut self, event: &impl serde::Serialize) {
        super::record::append(&mut self.feed, event);
    }

    /// Leaves an item for a chore to fold, in place of writing a record that many share.
    pub(crate) fn note(&mut self, chore: Chore, item: &impl serde::Serialize) {
        let item = self.arena.bytes(|bytes| super::record::append(bytes, item));
        self.notes.push((chore.clone(), item));
        self.follow_ups.push(FollowUp { chore, noted: true });
    }

    /// The number and the chore of each note that the batch has left.
    pub(crate) fn noted(&self) -> impl Iterator<Item = (usize, &Chore)> {
        self.notes.iter().map(|(chore, _)| chore).enumerate()
    }

    /// Takes one of those notes back, to fold it at once.
    pub(crate) fn take_note<T: serde::de::DeserializeOwned>(&mut self, number: usize) -> Option<T> {
        let item = postcard::from_bytes(&self.notes.get(number)?.1).ok()?;
        self.folded.push(number);
        Some(item)
    }

    /// Whether the engine remembers a record from an earlier commit.
    pub(crate) fn remembers(&self, key: &RecordKey) -> bool {
        self.trust == Trust::Cache && self.cache.records.get(key).is_some_and(Option::is_some)
    }

    /// Asks for a chore to be done after the commit. Only a note or a timer makes that durable.
    pub(crate) fn follow_up(&mut self, chore: Chore) {
        self.follow_ups.push(FollowUp { chore, noted: false });
    }

    fn mark(&self) -> Mark {
        Mark {
            undo: self.undo.len(),
            guards: self.guards.len(),
            events: self.events.len(),
            feed: self.feed.len(),
            notes: self.notes.len(),
            folded: self.folded.len(),
            follow_ups: self.follow_ups.len(),
            samples: self.samples.len(),
            wake: self.wake,
            adds_work: self.adds_work,
        }
    }

    fn roll_back(&mut self, mark: Mark) {
        for undo in self.undo.drain(mark.undo..).rev() {
            match undo {
                Undo::Execution(id, Some(before)) => drop(self.executions.insert(id, before)),
                Undo::Execution(id, None) => drop(self.executions.remove(&id)),
                Undo::Record(key, Some(before)) => drop(self.records.insert(key, before)),
                Undo::Record(key, None) => drop(self.records.remove(&key)),
            }
        }
        self.guards.truncate(mark.guards);
        self.events.truncate(mark.events);
        self.feed.truncate(mark.feed);
        self.notes.truncate(mark.notes);
        self.folded.truncate(mark.folded);
        self.follow_ups.truncate(mark.follow_ups);
        self.samples.truncate(mark.samples);
        (self.wake, self.adds_work) = (mark.wake, mark.adds_work);
    }
}
