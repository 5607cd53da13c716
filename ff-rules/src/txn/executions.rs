//! Reading and writing executions.

use super::{
    overlay::{Undo, Written, WrittenState},
    reads::BaseExecution,
    view::{Halt, Step, Trust, Txn},
};
use crate::format::{Execution, Found, Unsettled};
use bytes::Bytes;
use ff_core::{
    ExecutionId, State,
    backend::{Blob, CommitId, Key, Place, StoredEvent, Wake},
};
use std::{collections::hash_map::Entry, sync::Arc};

impl Txn<'_> {
    fn base(&mut self, id: ExecutionId) -> Step<&BaseExecution> {
        let base = match self.source.reads.executions.entry(id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                match self
                    .source
                    .cache
                    .executions
                    .get(&id)
                    .filter(|_| self.source.trust == Trust::Cache)
                {
                    Some((stamp, execution)) => {
                        entry.insert(BaseExecution::cached(*stamp, execution.clone()))
                    }
                    None => {
                        self.source.needs.executions.insert(id);
                        return Err(Halt::Need);
                    }
                }
            }
        };
        if base.may_be_old(self.footing.is_claim) {
            self.footing.from_cache.push(Key::Execution(id));
        }
        Ok(base)
    }

    /// An execution as this batch has left it, for a rule that has read it and is about to write it.
    pub(crate) fn overwritten(&mut self, id: ExecutionId) -> Step<Found> {
        match self.overlay.executions.get(&id).map(|written| &written.state) {
            Some(WrittenState::Put(execution)) => {
                Ok(Found::Whole(Unsettled::new(execution.clone())))
            }
            Some(WrittenState::Deleted) => Ok(Found::Absent),
            Some(WrittenState::Moved(_)) | None => Ok(self.base(id)?.found.clone()),
        }
    }

    /// An execution as this batch has left it, with no guard and no timers applied.
    pub(crate) fn peek_execution(&mut self, id: ExecutionId) -> Step<Found> {
        let is_recent = |base: &BaseExecution| {
            !base.may_be_old(self.footing.is_claim) && base.age.at >= self.footing.floor
        };
        if !self.overlay.executions.contains_key(&id)
            && !self.source.reads.executions.get(&id).is_some_and(is_recent)
        {
            self.source.needs.executions.insert(id);
            return Err(Halt::Need);
        }
        self.overwritten(id)
    }

    /// The same, and the rule's writes land only if nobody else has changed it.
    pub(crate) fn execution(&mut self, id: ExecutionId) -> Step<Found> {
        let found = self.overwritten(id)?;
        let since = self.source.reads.executions.get(&id).map_or(0, |base| base.age.since);
        self.guard(Key::Execution(id), since);
        Ok(found)
    }

    /// Lets a claim answer by what was taken for it.
    pub(crate) fn trust_taken(&mut self) {
        self.footing.is_claim = true;
    }

    /// Whether an id that the engine made for this call may be in use, since an earlier sending may have landed.
    pub(crate) fn may_be_resent(&self) -> bool {
        self.source.trust == Trust::Nothing
    }

    /// The stamp that an execution was read with.
    pub(crate) fn stamp(&mut self, id: ExecutionId) -> Step<Option<CommitId>> {
        Ok(self.base(id)?.stamp)
    }

    /// An execution's payload and result, unchecked. Asking for them first saves a round trip.
    pub(crate) fn blobs(&mut self, id: ExecutionId) -> Step<(Option<Bytes>, Option<Bytes>)> {
        if let Some(blocked) =
            self.source.cache.blocked.get(&id).filter(|_| self.source.trust == Trust::Cache)
        {
            self.source.reads.executions.entry(id).or_insert_with(|| blocked.clone());
        }
        let written = self.overlay.executions.get(&id);
        let stored = match written.and_then(|written| written.payload.clone()) {
            Some(payload) => Some((Some(payload), None)),
            None => self.source.reads.executions.get(&id).and_then(|base| base.blobs.clone()),
        };
        let Some((payload, result)) = stored else {
            self.source.needs.with_blobs.insert(id);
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
        self.overlay.executions.iter().filter_map(|(id, written)| match &written.state {
            WrittenState::Put(execution) if execution.state == State::Ready => {
                let read = || {
                    self.source.reads.executions.get(id).is_some_and(|base| base.blobs.is_some())
                };
                Some((&**execution, written.payload.is_some() || read()))
            }
            _ => None,
        })
    }

    fn write(&mut self, id: ExecutionId, state: WrittenState) -> &mut Written {
        match self.overlay.executions.entry(id) {
            Entry::Occupied(entry) => {
                let written = entry.into_mut();
                self.overlay.undo.push(Undo::Execution(id, Some(written.clone())));
                (written.state, written.wake) = (state, Wake::NONE);
                written
            }
            Entry::Vacant(entry) => {
                self.overlay.undo.push(Undo::Execution(id, None));
                entry.insert(Written {
                    state,
                    leaves: None,
                    payload: None,
                    result: Blob::Keep,
                    wake: Wake::NONE,
                })
            }
        }
    }

    /// Stores a new execution.
    pub(crate) fn insert_execution(&mut self, execution: Execution, payload: Bytes, wake: Wake) {
        let id = execution.id;
        self.overlay.bytes += payload.len();
        self.source.reads.executions.entry(id).or_insert_with(BaseExecution::absent);
        let written = self.write(id, WrittenState::Put(Arc::new(execution)));
        (written.payload, written.wake) = (Some(payload), wake);
    }

    /// Stores an execution that the rule has read.
    pub(crate) fn update_execution(&mut self, execution: Execution, result: Blob, wake: Wake) {
        if let Blob::Set(result) = &result {
            self.overlay.bytes += result.len();
        }
        let written = self.write(execution.id, WrittenState::Put(Arc::new(execution)));
        written.wake = wake;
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
        let (state, wake) = match self.overlay.executions.get(&id) {
            Some(written) => (written.state.clone(), written.wake),
            None => (to.map_or(WrittenState::Deleted, WrittenState::Moved), Wake::NONE),
        };
        let written = self.write(id, state);
        written.leaves.get_or_insert(from);
        written.wake = wake;
    }

    /// Appends an event to an execution that the rule goes on to store.
    pub(crate) fn append_to_history(&mut self, id: ExecutionId, event: StoredEvent) {
        self.effects.events.push((id, event));
    }
}
