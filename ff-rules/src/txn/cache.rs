//! What an engine remembers between batches.

use super::reads::BaseExecution;
use crate::format::{Execution, Notice, keys};
use bytes::Bytes;
use ff_core::{
    ExecutionId,
    backend::{CommitId, Key, RecordKey, Wake},
    contracts::Tags,
};
use foldhash::HashMap;
use std::{borrow::Borrow, hash::Hash, sync::Arc};

/// What an engine remembers between batches, so that its hot path needs no read: the executions that
/// it leased, those that an idle worker of its own may soon get, and the small records that many commands consult.
///
/// An entry may be out of date. A write that rests on one is guarded, and any other answer that rests
/// on one is worked out again from the store.
#[derive(Debug, Default)]
pub struct Cache {
    pub(super) executions: HashMap<ExecutionId, (CommitId, Arc<Execution>)>,
    pub(super) blocked: Shelf<ExecutionId, BaseExecution, { 16 << 20 }>,
    pub(super) records: Shelf<RecordKey, Option<(CommitId, Bytes)>, { 8 << 20 }>,
}

/// A map of about `BYTES` at the most. When it is full it drops half of its entries, and keeps the newer ones.
#[derive(Debug)]
pub(super) struct Shelf<K, V, const BYTES: usize> {
    /// Each with its size, and the number of its put.
    entries: HashMap<K, (V, usize, u64)>,
    bytes: usize,
    puts: u64,
}

impl<K, V, const BYTES: usize> Default for Shelf<K, V, BYTES> {
    fn default() -> Self {
        Self { entries: HashMap::default(), bytes: 0, puts: 0 }
    }
}

impl<K: Hash + Eq, V, const BYTES: usize> Shelf<K, V, BYTES> {
    pub(super) fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries.get(key).map(|(value, ..)| value)
    }

    pub(super) fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q)
    where
        K: Borrow<Q>,
    {
        self.bytes -= self.entries.remove(key).map_or(0, |(_, bytes, _)| bytes);
    }

    /// `held` is what the key and the value have on the heap.
    fn put(&mut self, key: K, value: V, held: usize) {
        if self.bytes > BYTES {
            let mut ages = Vec::from_iter(self.entries.values().map(|(.., put)| *put));
            let middle = *ages.select_nth_unstable(self.entries.len() / 2).1;
            self.entries.retain(|_, (.., put)| *put >= middle);
            self.bytes = self.entries.values().map(|(_, bytes, _)| bytes).sum();
        }
        let bytes = held + size_of::<(K, (V, usize, u64))>();
        (self.bytes, self.puts) = (self.bytes + bytes, self.puts + 1);
        self.bytes -=
            self.entries.insert(key, (value, bytes, self.puts)).map_or(0, |(_, old, _)| old);
    }
}

impl Cache {
    const MAX_ENTRIES: usize = 20_000;
    const MAX_VALUE: usize = 4096;
    pub(super) const MAX_PAYLOAD: usize = 1024;

    /// Drops entries.
    pub fn forget(&mut self, keys: &[Key]) {
        for key in keys {
            match key {
                Key::Execution(id) => self.forget_execution(id),
                Key::Record(key) => self.records.remove(key),
            }
        }
    }

    /// The tags of an execution that the engine has leased.
    pub fn tags(&self, id: ExecutionId) -> Option<Tags> {
        self.executions.get(&id).map(|(_, execution)| execution.policy().tags.clone())
    }

    /// See `Txn::turn_takers`.
    pub fn turn_takers(&self) -> Wake {
        let notice = self.records.get(&keys::OLDEST).and_then(Option::as_ref);
        Notice::turn_takers(notice.map(|(_, value)| &value[..]))
    }

    pub(super) fn forget_execution(&mut self, id: &ExecutionId) {
        self.executions.remove(id);
        self.blocked.remove(id);
    }

    pub(super) fn keep_blocked(
        &mut self,
        stamp: CommitId,
        execution: Arc<Execution>,
        payload: &[u8],
    ) {
        let (id, blobs) = (execution.id, Some((Some(Bytes::copy_from_slice(payload)), None)));
        let held = size_of::<Execution>() + payload.len();
        self.blocked.put(
            id,
            BaseExecution { blobs, ..BaseExecution::cached(stamp, execution) },
            held,
        );
    }

    pub(super) fn keep_execution(&mut self, stamp: CommitId, execution: Arc<Execution>) {
        if self.executions.len() >= Self::MAX_ENTRIES {
            self.executions.clear();
        }
        self.executions.insert(execution.id, (stamp, execution));
    }

    pub(super) fn keep_record(&mut self, key: &[u8], found: Option<(CommitId, &[u8])>) {
        if found.is_some_and(|(_, value)| value.len() > Self::MAX_VALUE) {
            self.records.remove(key);
        } else {
            // A copy, since a slice would keep a driver's whole reply alive.
            let found = found.map(|(stamp, value)| (stamp, Bytes::copy_from_slice(value)));
            let held = key.len() + found.as_ref().map_or(0, |(_, value)| value.len());
            self.records.put(Bytes::copy_from_slice(key), found, held);
        }
    }
}

#[test]
fn a_full_shelf_keeps_its_newer_half() {
    let mut shelf = Shelf::<u64, (), 10_000>::default();
    for key in 0..1000 {
        shelf.put(key, (), 76);
        assert!(shelf.bytes <= 10_100 && shelf.get(&key.saturating_sub(49)).is_some(), "at {key}");
    }
    (0..1000).for_each(|key| shelf.remove(&key));
    assert_eq!(shelf.bytes, 0);
}
