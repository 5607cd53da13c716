//! Reading and writing executions.

use super::{Halt, Step, Trust, Txn, Undo, Written, WrittenState, reads::BaseExecution};
use crate::{
    ExecutionId, State,
    backend::{Blob, CommitId, Key, Place, StoredEvent},
    rules::record::{Execution, Found},
};
use bytes::Bytes;
use std::{collections::hash_map::Entry, sync::Arc};

impl Txn<'_> {
    fn base(&mut self, id: ExecutionId) -> Step<&BaseExecution> {
        let base = match self.reads.executions.entry(id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                match self.cache.executions.get(&id).filter(|_| self.trust == Trust::Cache) {
                    Some((stamp, execution)) => {
                        entry.insert(BaseExecution::cached(*stamp, execution.clone()))
                    }
                    None => {
                        self.needs.executions.insert(id);
                        return Err(Halt::Need);
                    }
                }
            }
        };
        if base.cached {
            self.from_cache.push(Key::Execution(id));
        }
        Ok(base)
    }

    /// An execution as this batch has left it, for a rule that has read it and is about to write it.
    pub(crate) fn overwritten(&mut self, id: ExecutionId) -> Step<Found> {
        match self.executions.get(&id).map(|written| &written.state) {
            Some(WrittenState::Put(execution)) => Ok(Found::Whole(execution.clone())),
            Some(WrittenState::Deleted) => Ok(Found::Absent),
            Some(WrittenState::Moved(_)) | None => Ok(self.base(id)?.found.clone()),
        }
    }

    /// An execution as this batch has left it, with no guard and no timers applied.
    pub(crate) fn peek_execution(&mut self, id: ExecutionId) -> Step<Found> {
        let is_recent = |base: &BaseExecution| !base.cached && base.age.at >= self.floor;
        if !self.executions.contains_key(&id)
            && !self.reads.executions.get(&id).is_some_and(is_recent)
        {
            self.needs.executions.insert(id);
            return Err(Halt::Need);
        }
        self.overwritten(id)
    }

    /// The same, and the rule's writes land only if nobody else has changed it.
    pub(crate) fn execution(&mut self, id: ExecutionId) -> Step<Found> {
        let found = self.overwritten(id)?;
        let since = self.reads.executions.get(&id).map_or(0, |base| base.age.since);
        self.guard(Key::Execution(id), since);
        Ok(found)
    }

    /// Whether an id that the engine made for this call is in use, which it is only if an earlier
    /// sending of the call has landed.
    pub(crate) fn already_created(&mut self, id: ExecutionId) -> Step<bool> {
        Ok(self.trust == Trust::Nothing && !matches!(self.peek_execution(id)?, Found::Absent))
    }

    /// The stamp that an execution was read with.
    pub(crate) fn stamp(&mut self, id: ExecutionId) -> Step<Option<CommitId>> {
        Ok(self.base(id)?.stamp)
    }

    /// An execution's payload and result, unchecked. Asking for them first saves a round trip.
    pub(crate) fn blobs(&mut self, id: ExecutionId) -> Step<(Option<Bytes>, Option<Bytes>)> {
        if let Some(blocked) = self.cache.blocked.get(&id).filter(|_| self.trust == Trust::Cache) {
            self.reads.executions.entry(id).or_insert_with(|| blocked.clone());
        }
        let written = self.executions.get(&id);
        let stored = match written.and_then(|written| written.payload.clone()) {
            Some(payload) => Some((Some(payload), None)),
            None => self.reads.executions.get(&id).and_then(|base| base.blobs.clone()),
        };
        let Some((payload, result)) = stored else {
            self.needs.with_blobs.insert(id);
            return Err(Halt::Need);
        };
        Ok(match written.map(|written| &written.result) {
            Some(Blob::Set(result)) => (payload, Some(result.clone())),
            Some(Blob::Clear) => (payload, None),
            Some(Blob::Keep) | None => (payload, result),
        })
    }

    /// The executions that the batch has left ready, each with whether its payload is at hand.
    pub(crate) fn made_ready(&self) -> impl Iterator<Item = (&Execution, bool)> {
        self.executions.iter().filter_map(|(id, written)| match &written.state {
            WrittenState::Put(execution) if execution.state == State::Ready => {
                let read =
                    || self.reads.executions.get(id).is_some_and(|base| base.blobs.is_some());
                Some((&**execution, written.payload.is_some() || read()))
            }
            _ => None,
        })
    }

    fn write(&mut self, id: ExecutionId, state: WrittenState) -> &mut Written {
        match self.executions.entry(id) {
            Entry::Occupied(entry) => {
                let written = entry.into_mut();
                self.undo.push(Undo::Execution(id, Some(written.clone())));
                written.state = state;
                written
            }
            Entry::Vacant(entry) => {
                self.undo.push(Undo::Execution(id, None));
                entry.insert(Written { state, leaves: None, payload: None, result: Blob::Keep })
            }
        }
    }

    /// Stores a new execution.
    pub(crate) fn insert_execution(&mut self, execution: Execution, payload: Bytes) {
        let id = execution.id;
        self.bytes += payload.len();
        self.reads.executions.entry(id).or_insert_with(BaseExecution::absent);
        self.write(id, WrittenState::Put(Arc::new(execution))).payload = Some(payload);
    }

    /// Stores an execution that the rule has read.
    pub(crate) fn update_execution(&mut self, execution: Execution, result: Blob) {
        if let Blob::Set(result) = &result {
            self.bytes += result.len();
        }
        let written = self.write(execution.id, WrittenState::Put(Arc::new(execution)));
        if result != Blob::Keep {
            written.result = result;
        }
    }

    /// Removes an execution that the rule has read.
    pub(crate) fn remove_execution(&mut self, id: ExecutionId) {
        self.write(id, WrittenState::Deleted);
    }

    /// Takes an execution that the rule has read out of a place where it does not belong, and puts it
    /// at `to`, or nowhere if it is gone.
    pub(crate) fn displace(&mut self, from: Place, to: Option<Place>) {
        let id = from.position.id();
        let state = match self.executions.get(&id) {
            Some(written) => written.state.clone(),
            None => to.map_or(WrittenState::Deleted, WrittenState::Moved),
        };
        self.write(id, state).leaves.get_or_insert(from);
    }

    /// Appends an event to an execution that the rule goes on to store.
    pub(crate) fn append_to_history(&mut self, id: ExecutionId, event: StoredEvent) {
        self.events.push((id, event));
    }
}
