//! What one namespace holds, and how a change is judged and written.

use super::flaws::{Flaw, Value, Write};
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, Result, StoreId, backend::*};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

#[derive(Clone)]
pub(super) struct Space {
    pub(super) id: StoreId,
    pub(super) format: u32,
    pub(super) sealed: bool,
    pub(super) executions: BTreeMap<ExecutionId, StoredExecution>,
    pub(super) histories: BTreeMap<ExecutionId, BTreeMap<u32, Bytes>>,
    pub(super) places: BTreeSet<Place>,
    pub(super) records: BTreeMap<RecordKey, StoredRecord>,
    pub(super) feed: BTreeMap<u64, Bytes>,
    pub(super) trimmed: u64,
    pub(super) newest: u64,
    /// When each hold ends, and its places.
    pub(super) holds: BTreeMap<HoldId, (Duration, BTreeSet<Place>)>,
    /// When each commit was applied, and how many came before it.
    pub(super) applied: BTreeMap<CommitId, (Duration, usize)>,
}

fn sort_of_execution(write: &ExecutionWrite) -> Write {
    match write.action {
        ExecutionAction::Keep => Write::Keep,
        ExecutionAction::Put(_) if write.guard.is_none() => Write::Create,
        ExecutionAction::Put(_) => Write::Update,
        ExecutionAction::Move(_) => Write::Move,
        ExecutionAction::Delete => Write::Delete,
    }
}

fn sort_of_record(write: &RecordWrite) -> Write {
    match write.action {
        RecordAction::Keep => Write::KeepRecord,
        RecordAction::Put(_) => Write::PutRecord,
        RecordAction::Delete => Write::DeleteRecord,
    }
}

/// The change with only those of its guards and writes that `keep` accepts.
pub(super) fn part(change: &Change, keep: impl Fn(Write) -> bool) -> Change {
    let mut part = change.clone();
    part.executions.retain(|write| keep(sort_of_execution(write)));
    part.records.retain(|write| keep(sort_of_record(write)));
    part
}

pub(super) fn check_sizes(change: &Change, flaw: Flaw) -> Result<()> {
    let Flaw::Limits(limited, mebibytes) = flaw else { return Ok(()) };
    let mut sizes = Vec::from_iter(change.feed.iter().map(|it| (Value::Entry, it.len())));
    for write in &change.executions {
        let ExecutionAction::Put(put) = &write.action else { continue };
        sizes.push((Value::Body, put.row.body.len()));
        sizes.extend(put.payload.iter().map(|it| (Value::Payload, it.len())));
        sizes.extend(put.events.iter().map(|it| (Value::Event, it.body.len())));
        if let Blob::Set(result) = &put.result {
            sizes.push((Value::Result, result.len()));
        }
    }
    for write in &change.records {
        if let RecordAction::Put(value) = &write.action {
            sizes.push((Value::Record, value.len()));
        }
    }
    sizes.push((Value::Packet, sizes.iter().map(|(_, size)| size).sum()));
    match sizes.iter().any(|&(value, size)| value == limited && size >= mebibytes << 20) {
        true => Err(EngineError::validation(format!("{limited:?} is too large"))),
        false => Ok(()),
    }
}

impl Space {
    pub(super) fn new() -> Self {
        let (executions, histories, places, records, feed, holds, applied) = Default::default();
        let (id, format) = (StoreId::from_bytes(rand::random()), FORMAT_VERSION);
        let (sealed, trimmed, newest) = (false, 0, 0);
        Self {
            id,
            format,
            sealed,
            executions,
            histories,
            places,
            records,
            feed,
            trimmed,
            newest,
            holds,
            applied,
        }
    }

    pub(super) fn line(&self, line: &Line) -> impl DoubleEndedIterator<Item = &Place> {
        let end = |byte| Place { line: line.clone(), position: Position([byte; 28]) };
        self.places.range(end(0)..=end(u8::MAX))
    }

    pub(super) fn remembers(&self, id: CommitId, now: Duration, flaw: Flaw) -> bool {
        self.applied.get(&id).is_some_and(|&(at, number)| match flaw {
            Flaw::RemembersCommits(most) => self.applied.len() - number <= most,
            Flaw::RemembersCommitsFor(time) => now - at <= time,
            _ => now - at <= Duration::from_secs(600),
        })
    }

    /// The keys whose guards fail.
    pub(super) fn stale(&self, change: &Change, flaw: Flaw) -> Vec<Key> {
        let change = part(change, |write| flaw != Flaw::IgnoresGuardOf(write));
        let from = if flaw == Flaw::ComparesHalfOfStamps { 8 } else { 0 };
        let differ = |found: Option<CommitId>, guard: Option<CommitId>| {
            found.as_ref().map(|it| &it.0[from..]) != guard.as_ref().map(|it| &it.0[from..])
        };
        let executions = change.executions.iter().filter(|write| {
            differ(self.executions.get(&write.id).map(|found| found.stamp), write.guard)
        });
        let records = change.records.iter().filter(|write| {
            let found = self.records.get(&write.key).map(|found| found.stamp);
            match write.guard {
                Guard::Any => false,
                Guard::Absent => found.is_some(),
                Guard::Stamp(stamp) => differ(found, Some(stamp)),
            }
        });
        let records = records.map(|write| Key::Record(write.key.clone()));
        executions.map(|write| Key::Execution(write.id)).chain(records).collect()
    }

    pub(super) fn apply(&mut self, change: &Change, now: Duration, flaw: Flaw) {
        self.write(change, flaw);
        if let Some(entry) = &change.feed {
            self.newest += 1;
            self.feed.insert(self.newest, entry.clone());
        }
        self.applied.insert(change.id, (now, self.applied.len()));
    }

    pub(super) fn write(&mut self, change: &Change, flaw: Flaw) {
        change.executions.iter().for_each(|write| self.write_execution(write, change.id, flaw));
        for RecordWrite { key, action, .. } in &change.records {
            match action {
                RecordAction::Keep => {}
                RecordAction::Delete => drop(self.records.remove(key)),
                RecordAction::Put(value) => {
                    let mut it =
                        StoredRecord { key: key.clone(), stamp: change.id, value: value.clone() };
                    match flaw {
                        Flaw::ManglesBytes => {
                            it.value = String::from_utf8_lossy(value).into_owned().into()
                        }
                        Flaw::TruncatesKeys => it.key.truncate(1000),
                        Flaw::ReusesStamps if !self.records.contains_key(key) => {
                            it.stamp = CommitId([1; 16])
                        }
                        _ => {}
                    }
                    self.records.insert(it.key.clone(), it);
                }
            }
        }
    }

    fn write_execution(&mut self, write: &ExecutionWrite, stamp: CommitId, flaw: Flaw) {
        if let Some(place) = write.leaves.as_ref().filter(|_| write.action != ExecutionAction::Keep)
        {
            self.places.remove(place);
        }
        match &write.action {
            ExecutionAction::Keep => {}
            ExecutionAction::Move(place) => {
                self.executions.entry(write.id).and_modify(|found| found.stamp = stamp);
                self.places.insert(place.clone());
            }
            ExecutionAction::Delete => {
                self.executions.remove(&write.id);
                self.histories.remove(&write.id);
            }
            ExecutionAction::Put(put) => {
                let old = self.executions.remove(&write.id).map(|old| (old.payload, old.result));
                let (payload, result) = old.unwrap_or_default();
                let result = match &put.result {
                    Blob::Keep => result,
                    Blob::Set(new) if new.is_empty() && flaw == Flaw::DropsEmptyResults => None,
                    Blob::Set(new) => Some(new.clone()),
                    Blob::Clear => None,
                };
                let (row, payload) = (Some(put.row.clone()), put.payload.clone().or(payload));
                self.executions.insert(write.id, StoredExecution { stamp, row, payload, result });
                self.places.insert(put.place.clone());
                let kept = if flaw == Flaw::LosesHistory { 1 } else { usize::MAX };
                let events = put.events.iter().rev().take(kept);
                let history = self.histories.entry(write.id).or_default();
                history.extend(events.map(|event| (event.sequence, event.body.clone())));
            }
        }
    }

    pub(super) fn load(&self, load: &Load) -> Loaded {
        let execution = |id| {
            let found = self.executions.get(id)?.clone();
            let (payload, result) =
                (found.payload.filter(|_| load.blobs), found.result.filter(|_| load.blobs));
            Some(StoredExecution { payload, result, ..found })
        };
        Loaded {
            executions: load.executions.iter().map(execution).collect(),
            records: load.records.iter().map(|key| self.records.get(key).cloned()).collect(),
        }
    }

    pub(super) fn scan(&self, ranges: &[RecordRange]) -> Vec<Vec<StoredRecord>> {
        let read = |range: &RecordRange| {
            let from = self.records.range(range.start.clone()..).map(|(_, record)| record);
            from.take_while(|record| record.key < range.end).take(range.limit).cloned().collect()
        };
        ranges.iter().map(read).collect()
    }

    pub(super) fn clear(&mut self, part: &str) {
        match part {
            "executions" => self.executions.clear(),
            "records" => self.records.clear(),
            "histories" => self.histories.clear(),
            "places" => self.places.clear(),
            "feed" => self.feed.clear(),
            _ => unreachable!("{part} is no part of a namespace"),
        }
    }

    pub(super) fn trim(&mut self, through: u64) {
        self.trimmed = self.trimmed.max(through.min(self.newest));
        self.feed = self.feed.split_off(&(self.trimmed + 1));
    }
}
