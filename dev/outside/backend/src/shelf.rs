//! What one namespace holds, and how a change is applied to it.

use ff_core::{
    Bytes, ExecutionId,
    backend::{
        Blob, Change, CommitId, ExecutionAction, ExecutionWrite, Guard, Key, Line, Place, Position,
        RecordAction, RecordKey, StoredExecution, StoredRecord,
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// A namespace's content. It is public so that a test can damage it.
#[derive(Default)]
pub struct Shelf {
    /// The executions.
    pub executions: BTreeMap<ExecutionId, StoredExecution>,
    /// Their events, by sequence.
    pub histories: BTreeMap<ExecutionId, BTreeMap<u32, Bytes>>,
    /// Their places.
    pub places: BTreeSet<Place>,
    pub(crate) records: BTreeMap<RecordKey, StoredRecord>,
    pub(crate) feed: BTreeMap<u64, Bytes>,
    pub(crate) newest: u64,
    pub(crate) applied: BTreeSet<CommitId>,
    pub(crate) sealed: bool,
    pub(crate) gone: bool,
}

impl Shelf {
    pub(crate) fn line(&self, line: &Line) -> impl DoubleEndedIterator<Item = &Place> {
        let end = |byte| Place { line: line.clone(), position: Position([byte; 28]) };
        self.places.range(end(0)..=end(u8::MAX))
    }

    /// The keys whose guards fail.
    pub(crate) fn stale(&self, change: &Change) -> Vec<Key> {
        let executions = change.executions.iter().filter(|write| {
            self.executions.get(&write.id).map(|stored| stored.stamp) != write.guard
        });
        let records = change.records.iter().filter(|write| {
            let stamp = self.records.get(&write.key).map(|stored| stored.stamp);
            match write.guard {
                Guard::Any => false,
                Guard::Absent => stamp.is_some(),
                Guard::Stamp(expected) => stamp != Some(expected),
            }
        });
        let records = records.map(|write| Key::Record(write.key.clone()));
        executions.map(|write| Key::Execution(write.id)).chain(records).collect()
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        let stamp = change.id;
        change.executions.iter().for_each(|write| self.write(write, stamp));
        for write in &change.records {
            let key = write.key.clone();
            match write.action.clone() {
                RecordAction::Keep => None,
                RecordAction::Put(value) => {
                    self.records.insert(key.clone(), StoredRecord { key, stamp, value })
                }
                RecordAction::Delete => self.records.remove(&key),
            };
        }
        if let Some(entry) = &change.feed {
            self.newest += 1;
            self.feed.insert(self.newest, entry.clone());
        }
        self.applied.insert(stamp);
    }

    fn write(&mut self, write: &ExecutionWrite, stamp: CommitId) {
        if let Some(place) = write.leaves.as_ref().filter(|_| write.action != ExecutionAction::Keep)
        {
            self.places.remove(place);
        }
        match &write.action {
            ExecutionAction::Keep => {}
            ExecutionAction::Move(place) => {
                self.executions.entry(write.id).and_modify(|stored| stored.stamp = stamp);
                self.places.insert(place.clone());
            }
            ExecutionAction::Delete => {
                self.executions.remove(&write.id);
                self.histories.remove(&write.id);
            }
            ExecutionAction::Put(put) => {
                let old = self.executions.remove(&write.id);
                let (payload, result) =
                    old.map(|old| (old.payload, old.result)).unwrap_or_default();
                let result = match &put.result {
                    Blob::Keep => result,
                    Blob::Set(result) => Some(result.clone()),
                    Blob::Clear => None,
                };
                let (row, payload) = (Some(put.row.clone()), put.payload.clone().or(payload));
                self.executions.insert(write.id, StoredExecution { stamp, row, payload, result });
                self.places.insert(put.place.clone());
                let events = put.events.iter().map(|event| (event.sequence, event.body.clone()));
                self.histories.entry(write.id).or_default().extend(events);
            }
        }
    }
}
