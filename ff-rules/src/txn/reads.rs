//! What has been read for a batch of rules, and what they still need.

use crate::format::{Execution, Found, Unsettled};
use bytes::Bytes;
use ff_core::{
    ExecutionId,
    backend::{
        CommitId, FeedSlice, HistoryRange, HistorySlice, Key, Line, LineRange, Load, Loaded, Place,
        Position, RecordKey, RecordRange, StoredExecution, StoredRecord, Taken,
    },
};
use foldhash::HashMap;
use std::{collections::BTreeSet, sync::Arc};

/// A read that only nominates: no guard can rest on its answer.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Query {
    /// See `Backend::scan`.
    Scan(RecordRange),
    /// See `Backend::positions`.
    Positions(LineRange),
    /// See `Backend::heads`.
    Heads(Vec<Line>),
    /// See `Backend::count`.
    Count(Vec<Line>, u64),
    /// See `Backend::ids`.
    Ids(Option<ExecutionId>, usize, bool),
    /// See `Backend::history`.
    History(HistoryRange),
    /// See `Backend::feed`.
    Feed(u64, usize),
    /// An execution's stamp, read anew.
    Stamp(ExecutionId),
}

/// The answer to the [`Query`] of the same name.
#[derive(Debug, Clone)]
pub enum Answer {
    /// Records.
    Scan(Vec<StoredRecord>),
    /// Positions.
    Positions(Vec<Position>),
    /// First places.
    Heads(Vec<Place>),
    /// Counts.
    Count(Vec<u64>),
    /// Ids.
    Ids(Vec<ExecutionId>),
    /// Events.
    History(HistorySlice),
    /// Entries.
    Feed(FeedSlice),
    /// The stamp, if the execution exists.
    Stamp(Option<CommitId>),
}

/// What rules asked for and did not get.
#[derive(Debug, Default)]
pub struct Needs {
    pub(super) executions: BTreeSet<ExecutionId>,
    pub(super) with_blobs: BTreeSet<ExecutionId>,
    pub(super) records: BTreeSet<RecordKey>,
    pub(super) queries: Vec<Query>,
    /// Those of the records that were missed, and are read a second time.
    pub(super) missed: Vec<RecordKey>,
}

impl Needs {
    pub(super) fn add(&mut self, key: Key) {
        match key {
            Key::Execution(id) => self.executions.insert(id),
            Key::Record(key) => self.records.insert(key),
        };
    }

    /// The loads and the queries that meet these needs.
    pub fn into_reads(mut self) -> (Vec<Load>, Vec<Query>) {
        let mut seen = foldhash::HashSet::default();
        self.queries.retain(|query| seen.insert(query.clone()));
        let plain = Load {
            executions: self.executions.difference(&self.with_blobs).copied().collect(),
            blobs: false,
            records: self.records.into_iter().collect(),
        };
        let with_blobs = Load {
            executions: self.with_blobs.into_iter().collect(),
            blobs: true,
            records: Vec::new(),
        };
        let loads = [plain, with_blobs]
            .into_iter()
            .filter(|load| load.executions.len() + load.records.len() > 0);
        (loads.collect(), self.queries)
    }
}

/// When something was read, in ticks that order a batch's reads. Each fetch is three: its plain load is one
/// snapshot in the middle, and the reads that run beside that may come before or after it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Age {
    /// It was so at this tick or later.
    pub(super) at: u32,
    /// It has had its stamp since this tick or earlier.
    pub(super) since: u32,
}

impl Age {
    /// Reading a record again does not make it younger, unless it has changed.
    fn after(self, earlier: Option<Self>) -> Self {
        Self { since: earlier.map_or(self.since, |earlier| earlier.since), ..self }
    }
}

/// An execution as the store had it.
#[derive(Debug, Clone)]
pub(crate) struct BaseExecution {
    pub(crate) stamp: Option<CommitId>,
    pub(crate) found: Found,
    /// Its payload and result, if they were read.
    pub(crate) blobs: Option<(Option<Bytes>, Option<Bytes>)>,
    /// Whether it was remembered rather than read, and so may be out of date.
    pub(super) cached: bool,
    /// Whether it came with a take, which may be older than every other command of the batch.
    pub(super) taken: bool,
    pub(super) age: Age,
}

impl BaseExecution {
    /// Whether it may have changed before a rule's command was made. A take is as young as its own claim.
    pub(super) fn may_be_old(&self, is_claim: bool) -> bool {
        self.cached || self.taken && !is_claim
    }

    pub(super) fn absent() -> Self {
        Self {
            stamp: None,
            found: Found::Absent,
            blobs: None,
            cached: false,
            taken: false,
            age: Age::default(),
        }
    }

    pub(super) fn cached(stamp: CommitId, execution: Arc<Execution>) -> Self {
        Self {
            stamp: Some(stamp),
            found: Found::Whole(Unsettled::new(execution)),
            cached: true,
            ..Self::absent()
        }
    }

    fn read(id: ExecutionId, stored: Option<StoredExecution>, blobs: bool, age: Age) -> Self {
        let Some(StoredExecution { stamp, row, payload, result }) = stored else {
            return Self { blobs: Some((None, None)), age, ..Self::absent() };
        };
        Self {
            stamp: Some(stamp),
            found: Execution::decode(id, row),
            blobs: blobs.then_some((payload, result)),
            cached: false,
            taken: false,
            age,
        }
    }
}

/// A record as the store had it.
#[derive(Debug, Clone)]
pub(super) struct BaseRecord {
    pub(super) found: Option<(CommitId, Bytes)>,
    pub(super) cached: bool,
    pub(super) age: Age,
}

/// What has been read for one batch.
#[derive(Debug, Default)]
pub struct Reads {
    pub(super) executions: HashMap<ExecutionId, BaseExecution>,
    pub(super) records: HashMap<RecordKey, BaseRecord>,
    pub(super) answers: HashMap<Query, (Answer, Age)>,
    /// How many fetches have been asked for.
    pub(super) fetches: u32,
    /// The randomness that rules have drawn.
    pub(super) ids: Vec<[u8; 16]>,
    pub(super) secret: Option<[u8; 32]>,
    /// The records that were missed, and have been read a second time.
    pub(super) missed: BTreeSet<RecordKey>,
}

impl Reads {
    fn age(&self, is_plain_load: bool) -> Age {
        let (middle, beside) = (2 * self.fetches, u32::from(!is_plain_load));
        Age { at: middle.saturating_sub(beside), since: middle + beside }
    }

    /// Adds the answer to a load.
    pub fn add_loaded(&mut self, load: Load, loaded: Loaded) {
        let age = self.age(!load.blobs);
        for (id, stored) in load.executions.into_iter().zip(loaded.executions) {
            let mut read = BaseExecution::read(id, stored, load.blobs, age);
            if let Some(same) = self.executions.remove(&id).filter(|old| old.stamp == read.stamp) {
                (read.age, read.blobs) = (age.after(Some(same.age)), read.blobs.or(same.blobs));
            }
            self.executions.insert(id, read);
        }
        for (key, stored) in load.records.into_iter().zip(loaded.records) {
            let found = stored.map(|record| (record.stamp, record.value));
            let stamp = |found: &Option<(CommitId, Bytes)>| found.as_ref().map(|(stamp, _)| *stamp);
            let same = self.records.get(&key).filter(|old| stamp(&old.found) == stamp(&found));
            let age = age.after(same.map(|same| same.age));
            self.records.insert(key, BaseRecord { found, cached: false, age });
        }
    }

    /// Adds executions that were taken.
    pub fn add_taken(&mut self, taken: Vec<Taken>) {
        self.executions.reserve(taken.len());
        for Taken { place, execution } in taken {
            let id = place.position.id();
            let read = BaseExecution::read(id, execution, true, self.age(false));
            self.executions.insert(id, BaseExecution { taken: true, ..read });
        }
    }

    /// Adds the answer to a query. A record that was read before stays, since other reads rest on it.
    pub fn add_answer(&mut self, query: Query, answer: Answer) {
        let age = self.age(false);
        if let Answer::Scan(records) = &answer {
            for StoredRecord { key, stamp, value } in records {
                let found = Some((*stamp, value.clone()));
                self.records.entry(key.clone()).or_insert(BaseRecord { found, cached: false, age });
            }
        }
        self.answers.insert(query, (answer, age));
    }

    /// Drops what a commit found to be out of date.
    pub fn forget(&mut self, keys: &[Key]) {
        self.answers.clear();
        for key in keys {
            match key {
                Key::Execution(id) => drop(self.executions.remove(id)),
                Key::Record(key) => drop(self.records.remove(key)),
            }
        }
    }
}
