//! Reading and writing generic records.

use super::{
    overlay::Undo,
    reads::{Age, Answer, BaseRecord, Query},
    view::{Halt, Step, Trust, Txn},
};
use crate::format::{self, Notice, keys};
use bytes::Bytes;
use ff_core::backend::{Key, RecordKey, RecordRange, StoredRecord, Wake};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// The records in a range, as a batch has left them.
pub(crate) struct Scan {
    pub(crate) records: Vec<(RecordKey, Bytes)>,
    /// Whether the range may hold more beyond them.
    pub(crate) more: bool,
}

impl Scan {
    pub(crate) fn values<T: DeserializeOwned>(&self) -> Step<Vec<T>> {
        self.records.iter().map(|(key, value)| Ok(format::decode(key, value)?)).collect()
    }
}

impl Txn<'_> {
    /// A record's bytes, with no guard.
    pub(crate) fn peek_bytes(&mut self, key: &RecordKey) -> Step<Option<Bytes>> {
        let is_recent = |base: &BaseRecord| !base.cached && base.age.at >= self.footing.floor;
        if !self.overlay.records.contains_key(key)
            && !self.source.reads.records.get(key).is_some_and(is_recent)
        {
            self.source.needs.records.insert(key.clone());
            return Err(Halt::Need);
        }
        self.at_hand(key)
    }

    /// A record with no guard.
    pub(crate) fn peek<T: DeserializeOwned>(&mut self, key: &RecordKey) -> Step<Option<T>> {
        self.peek_bytes(key)?.map(|value| self.decode(key, &value)).transpose()
    }

    /// Has a record read that the rule may go on to guard.
    pub(crate) fn want(&mut self, key: &RecordKey) -> Step {
        self.at_hand(key).map(drop)
    }

    /// The topics of the lanes that take turns, as far as the engine has heard. It costs no read, and may be a second behind.
    pub(crate) fn turn_takers(&mut self) -> Step<Wake> {
        if let Some(known) = self.turn_takers {
            return Ok(known);
        }
        let rested_on = self.footing.from_cache.len();
        let notice = self.at_hand(&keys::OLDEST)?;
        self.footing.from_cache.truncate(rested_on);
        Ok(*self.turn_takers.insert(Notice::turn_takers(notice.as_deref())))
    }

    /// A record of any age.
    fn at_hand(&mut self, key: &RecordKey) -> Step<Option<Bytes>> {
        if let Some(written) = self.overlay.records.get(key) {
            return Ok(written.clone());
        }
        if !self.source.reads.records.contains_key(key) {
            let trusted = self.source.trust == Trust::Cache || *key == keys::OLDEST;
            let Some(found) = self.source.cache.records.get(key).filter(|_| trusted) else {
                self.source.needs.records.insert(key.clone());
                return Err(Halt::Need);
            };
            let base = BaseRecord { found: found.clone(), cached: true, age: Age::default() };
            self.source.reads.records.insert(key.clone(), base);
        }
        let base = &self.source.reads.records[key];
        if base.cached {
            self.footing.from_cache.push(Key::Record(key.clone()));
        }
        Ok(base.found.as_ref().map(|(_, value)| value.clone()))
    }

    /// A record's bytes. The rule's writes land only if nobody else has changed, made or removed it.
    pub(crate) fn get_bytes(&mut self, key: &RecordKey) -> Step<Option<Bytes>> {
        let value = self.at_hand(key)?;
        let since = self.source.reads.records.get(key).map_or(0, |base| base.age.since);
        self.guard(Key::Record(key.clone()), since);
        Ok(value)
    }

    /// A record, guarded likewise.
    pub(crate) fn get<T: DeserializeOwned>(&mut self, key: &RecordKey) -> Step<Option<T>> {
        self.get_bytes(key)?.map(|value| self.decode(key, &value)).transpose()
    }

    fn decode<T: DeserializeOwned>(&mut self, key: &RecordKey, value: &Bytes) -> Step<T> {
        let (known, unknown) = format::decode_known(key, value)?;
        if !unknown.is_empty() {
            self.overlay.unknown.insert(key.clone(), value.slice_ref(unknown));
        }
        Ok(known)
    }

    /// A record that another record says is there.
    pub(crate) fn expect<T: DeserializeOwned>(&mut self, key: &RecordKey) -> Step<T> {
        let found = self.get(key)?;
        self.present(key, found)
    }

    /// The same with no guard, for a record that never changes or that another's guard covers.
    pub(crate) fn peek_expected<T: DeserializeOwned>(&mut self, key: &RecordKey) -> Step<T> {
        let found = self.peek(key)?;
        self.present(key, found)
    }

    /// What names a record may have been read before someone removed both. So a missing one is damage only
    /// if it is still missing when it is read together with all that the rule has guarded.
    fn present<T>(&mut self, key: &RecordKey, found: Option<T>) -> Step<T> {
        if found.is_none() && !self.source.reads.missed.contains(key) {
            self.source.needs.missed.push(key.clone());
            self.source.needs.records.insert(key.clone());
            self.effects.guards[self.footing.first_guard..]
                .iter()
                .for_each(|key| self.source.needs.add(key.clone()));
            return Err(Halt::Need);
        }
        found.ok_or_else(|| format::damaged_record(key, "is missing").into())
    }

    /// Writes a record, with the fields of a later release that it had when it was read. Only reading it with a
    /// guard makes the write conditional.
    pub(crate) fn put(&mut self, key: RecordKey, value: &impl Serialize) {
        let value = self.arena.bytes(|bytes| {
            format::append(bytes, value);
            bytes.extend_from_slice(self.overlay.unknown.get(&key).map_or(&[], |unknown| unknown));
        });
        self.set(key, Some(value));
    }

    /// Removes a record, if it exists.
    pub(crate) fn delete(&mut self, key: RecordKey) {
        self.overlay.unknown.remove(&key);
        self.set(key, None);
    }

    /// Writes or removes a record.
    pub(crate) fn set(&mut self, key: RecordKey, value: Option<Bytes>) {
        self.overlay.bytes += value.as_ref().map_or(0, Bytes::len);
        let before = self.overlay.records.insert(key.clone(), value);
        self.overlay.undo.push(Undo::Record(key, before));
    }

    /// Replaces one index entry, a record with no value, by another.
    pub(crate) fn reindex(&mut self, before: Option<RecordKey>, after: Option<RecordKey>) {
        if before != after {
            before.into_iter().for_each(|key| self.delete(key));
            after.into_iter().for_each(|key| self.put(key, &()));
        }
    }

    /// The first records whose keys start with `prefix` and lie beyond `after`.
    pub(crate) fn scan(
        &mut self,
        prefix: &RecordKey,
        after: Option<&[u8]>,
        limit: usize,
    ) -> Step<Scan> {
        let start = after
            .filter(|after| *after >= &prefix[..])
            .map_or(prefix.clone(), |key| [key, &[0]].concat().into());
        self.scan_range(RecordRange { start, end: keys::beyond(prefix), limit })
    }

    /// The first records in a range, and none only if it is empty. None of them is guarded until it is read
    /// with `get`.
    pub(crate) fn scan_range(&mut self, range: RecordRange) -> Step<Scan> {
        let scan = self.scan_once(range.clone(), range.limit)?;
        if !(scan.records.is_empty() && scan.more) {
            return Ok(scan);
        }
        // This batch has deleted all that the store gave.
        let written = self.overlay.records.range(range.start.clone()..range.end.clone()).count();
        let wider = RecordRange { limit: range.limit.saturating_add(written), ..range };
        self.scan_once(wider, range.limit)
    }

    fn scan_once(&mut self, range: RecordRange, most: usize) -> Step<Scan> {
        if range.start >= range.end {
            return Ok(Scan { records: Vec::new(), more: false });
        }
        let Answer::Scan(stored) = self.ask(Query::Scan(range.clone()))? else {
            return Err(Halt::Need);
        };
        // Whoever deleted one of these may have seen what came in its place after this was read.
        let is_deleted =
            |record: &StoredRecord| self.overlay.records.get(&record.key) == Some(&None);
        if self.footing.floor < self.highest_floor && stored.iter().any(is_deleted) {
            self.footing.floor = self.highest_floor;
            return self.scan_once(range, most);
        }
        let mut found: BTreeMap<_, _> =
            stored.into_iter().map(|record| (record.key, record.value)).collect();
        let last = found.keys().next_back().filter(|_| found.len() >= range.limit).cloned();
        for (key, written) in self.overlay.records.range(range.start..range.end) {
            if last.as_ref().is_some_and(|last| key > last) {
                break;
            }
            match written {
                Some(value) => found.insert(key.clone(), value.clone()),
                None => found.remove(key),
            };
        }
        let more = last.is_some() || found.len() > most;
        Ok(Scan { records: found.into_iter().take(most).collect(), more })
    }
}
