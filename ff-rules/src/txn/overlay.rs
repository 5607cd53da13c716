//! What a batch has written so far.

use crate::format::Execution;
use bytes::Bytes;
use ff_core::{
    ExecutionId,
    backend::{Blob, Place, RecordKey, Wake},
};
use foldhash::HashMap;
use std::{collections::BTreeMap, sync::Arc};

#[derive(Default)]
pub(super) struct Overlay {
    pub(super) executions: HashMap<ExecutionId, Written>,
    /// `None` is a delete.
    pub(super) records: BTreeMap<RecordKey, Option<Bytes>>,
    pub(super) undo: Vec<Undo>,
    /// The bytes of the payloads, results and records that were written, even if they were taken back.
    pub(super) bytes: usize,
    /// The fields of a later release in the records that were read, to append when those are written.
    pub(super) unknown: HashMap<RecordKey, Bytes>,
}

/// What a batch has done to an execution.
#[derive(Debug, Clone)]
pub(super) struct Written {
    pub(super) state: WrittenState,
    /// The place to leave, where that is not the one that its stored row implies.
    pub(super) leaves: Option<Place>,
    pub(super) payload: Option<Bytes>,
    pub(super) result: Blob,
    /// Who is to hear of it, unless it changes again.
    pub(super) wake: Wake,
}

#[derive(Debug, Clone)]
pub(super) enum WrittenState {
    Put(Arc<Execution>),
    Moved(Place),
    Deleted,
}

/// How to take back one write.
#[derive(Debug)]
pub(super) enum Undo {
    Execution(ExecutionId, Option<Written>),
    Record(RecordKey, Option<Option<Bytes>>),
}

impl Overlay {
    /// Takes back all but the first `kept` writes.
    pub(super) fn roll_back(&mut self, kept: usize) {
        for undo in self.undo.drain(kept..).rev() {
            match undo {
                Undo::Execution(id, Some(before)) => drop(self.executions.insert(id, before)),
                Undo::Execution(id, None) => drop(self.executions.remove(&id)),
                Undo::Record(key, Some(before)) => drop(self.records.insert(key, before)),
                Undo::Record(key, None) => drop(self.records.remove(&key)),
            }
        }
    }
}
