//! An execution as a row, and what reading one comes to.

use super::{
    codec::{append, checksum},
    execution::{Body, Execution},
    tail::Tail,
};
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, Result, WorkerId, backend::ExecutionRow};
use std::sync::Arc;

/// What the store holds under an id.
#[derive(Debug, Clone)]
pub(crate) enum Found {
    Absent,
    Whole(Unsettled),
    /// It fails its checksum. This is as much of it as can be read.
    Damaged(Option<Unsettled>),
}

impl Found {
    pub(crate) fn whole(self) -> Option<Unsettled> {
        if let Self::Whole(execution) = self { Some(execution) } else { None }
    }

    /// See [`Unsettled::as_stored`].
    pub(crate) fn as_stored(&self) -> Option<&Execution> {
        if let Self::Whole(execution) = self { Some(execution.as_stored()) } else { None }
    }

    /// The same, or what is left of a damaged one.
    pub(crate) fn remains(&self) -> Option<&Execution> {
        let (Self::Whole(it) | Self::Damaged(Some(it))) = self else { return None };
        Some(it.as_stored())
    }

    pub(crate) fn required(self, id: ExecutionId) -> Result<Unsettled> {
        match self {
            Self::Whole(execution) => Ok(execution),
            Self::Damaged(_) => Err(damaged_execution(id)),
            Self::Absent => Err(EngineError::not_found(format!(
                "there is no execution {id}; check the id and the namespace, or it was pruned or deleted"
            ))),
        }
    }
}

pub(crate) fn damaged_execution(id: ExecutionId) -> EngineError {
    EngineError::maintenance_required(format!(
        "execution {id} was changed from outside the engine; run `ff verify`, and `ff verify --accept` to go on with it"
    ))
}

/// An execution as it was stored, whose timers may be due. A rule decides and acts only on what
/// `timers::settle` makes of it.
#[derive(Debug, Clone)]
pub(crate) struct Unsettled(Arc<Execution>);

impl Unsettled {
    pub(crate) fn new(execution: Arc<Execution>) -> Self {
        Self(execution)
    }

    /// For what no timer changes, and for showing or checking the store as it is.
    pub(crate) fn as_stored(&self) -> &Execution {
        &self.0
    }
}

impl Execution {
    pub(crate) fn checked_payload(&self, payload: Option<Bytes>) -> Option<Bytes> {
        Some(payload.unwrap_or_default())
            .filter(|bytes| crc32fast::hash(bytes) == self.body.payload_sum)
    }

    pub(crate) fn checked_result(&self, result: Option<Bytes>) -> Result<Option<Bytes>> {
        let whole = result.as_deref().map(crc32fast::hash) == self.body.result_sum;
        if whole { Ok(result) } else { Err(damaged_execution(self.id)) }
    }

    pub(crate) fn write_body(&self, body: &mut Vec<u8>) {
        append(body, &self.body);
        body.extend_from_slice(self.body.tail.bytes());
        body.extend(self.checksum(body));
    }

    pub(crate) fn row(&self, body: Bytes) -> ExecutionRow {
        ExecutionRow {
            state: self.state,
            lane: self.lane.clone(),
            kind: self.kind.clone(),
            priority: self.priority,
            attempt: self.attempt,
            epoch: self.epoch,
            worker: self.worker.clone(),
            created_at: self.created_at,
            due_at: self.due_at,
            updated_at: self.updated_at,
            body,
        }
    }

    pub(crate) fn decode(id: ExecutionId, row: Option<ExecutionRow>) -> Found {
        let Some(row) = row else { return Found::Damaged(None) };
        let ExecutionRow {
            state,
            lane,
            kind,
            priority,
            attempt,
            epoch,
            worker,
            created_at,
            due_at,
            updated_at,
            body,
        } = row;
        let (bytes, sum) = body.split_last_chunk().unwrap_or((&[], &[0; 4]));
        let read = postcard::take_from_bytes::<Body>(bytes).ok();
        let readable = read.is_some();
        let body =
            read.map(|(body, tail)| Body { tail: Tail::of(tail), ..body }).unwrap_or_default();
        let execution = Self {
            id,
            state,
            lane,
            kind,
            priority,
            attempt,
            epoch,
            worker,
            created_at,
            due_at,
            updated_at,
            body,
        };
        if readable && execution.checksum(bytes) == *sum {
            Found::Whole(Unsettled(Arc::new(execution)))
        } else {
            Found::Damaged(Some(Unsettled(Arc::new(execution))))
        }
    }

    fn checksum(&self, body: &[u8]) -> [u8; 4] {
        let worker = self.worker.as_ref().map_or("", WorkerId::as_str);
        let names = [self.lane.as_str(), self.kind.as_str(), worker];
        let numbers = [
            (self.state as u64) << 32 | u64::from(self.priority.cast_unsigned()),
            names.iter().fold(self.attempt.into(), |all, name| all << 8 | name.len() as u64 & 0xff),
            self.epoch.get(),
            self.created_at.as_millis().cast_unsigned(),
            self.due_at.as_millis().cast_unsigned(),
            self.updated_at.as_millis().cast_unsigned(),
        ];
        let numbers = numbers.map(u64::to_le_bytes);
        let [lane, kind, worker] = names.map(str::as_bytes);
        checksum(&[self.id.as_bytes(), numbers.as_flattened(), lane, kind, worker, body])
    }
}
