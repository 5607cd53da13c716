//! What an engine remembers between batches.

use super::reads::BaseExecution;
use crate::format::Execution;
use bytes::Bytes;
use ff_core::{
    ExecutionId,
    backend::{CommitId, Key, RecordKey},
};
use foldhash::HashMap;
use std::sync::Arc;

/// What an engine remembers between batches, so that its hot path needs no read: the executions that
/// it leased, those that an idle worker of its own may soon get, and the small records that many commands consult.
///
/// An entry may be out of date. A write that rests on one is guarded, and any other answer that rests
/// on one is worked out again from the store.
#[derive(Debug, Default)]
pub struct Cache {
    pub(super) executions: HashMap<ExecutionId, (CommitId, Arc<Execution>)>,
    pub(super) blocked: HashMap<ExecutionId, BaseExecution>,
    pub(super) records: HashMap<RecordKey, Option<(CommitId, Bytes)>>,
}

impl Cache {
    const MAX_ENTRIES: usize = 20_000;
    const MAX_VALUE: usize = 4096;
    const MAX_BLOCKED: usize = 4000;
    pub(super) const MAX_PAYLOAD: usize = 1024;

    /// Drops entries.
    pub fn forget(&mut self, keys: &[Key]) {
        for key in keys {
            match key {
                Key::Execution(id) => self.forget_execution(id),
                Key::Record(key) => drop(self.records.remove(key)),
            }
        }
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
        if self.blocked.len() >= Self::MAX_BLOCKED {
            self.blocked.clear();
        }
        let (id, blobs) = (execution.id, Some((Some(Bytes::copy_from_slice(payload)), None)));
        self.blocked.insert(id, BaseExecution { blobs, ..BaseExecution::cached(stamp, execution) });
    }

    pub(super) fn keep_execution(&mut self, stamp: CommitId, execution: Arc<Execution>) {
        if self.executions.len() >= Self::MAX_ENTRIES {
            self.executions.clear();
        }
        self.executions.insert(execution.id, (stamp, execution));
    }

    pub(super) fn keep_record(&mut self, key: &[u8], found: Option<(CommitId, &[u8])>) {
        if self.records.len() >= Self::MAX_ENTRIES {
            self.records.clear();
        }
        if found.is_some_and(|(_, value)| value.len() > Self::MAX_VALUE) {
            self.records.remove(key);
        } else {
            // A copy, since a slice would keep a driver's whole reply alive.
            let found = found.map(|(stamp, value)| (stamp, Bytes::copy_from_slice(value)));
            self.records.insert(Bytes::copy_from_slice(key), found);
        }
    }
}
