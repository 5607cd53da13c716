//! A saga: its header, and the undos that are not executions yet.

use super::{
    kept::Kept,
    tail::{Field, Tail, to_the_end},
    templates::{Template, or_json},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Kind, SagaId, Timestamp,
    contracts::{Bound, SagaState, Tags},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Saga {
    pub(crate) summary: SagaHead,
    pub(crate) steps: Vec<SagaEntry>,
    /// The step that is being run or undone.
    pub(crate) at: u32,
    /// Whether that step has ended and the later ones are skipped, so that undoing can begin.
    pub(crate) halted: bool,
    /// The retention of its defaults.
    pub(crate) retention: Option<Bound>,
    pub(crate) kept: Option<Kept>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl Saga {
    /// Its dead letters need nobody, and so do not keep it.
    pub(crate) const HANDLED: Field<()> = Field::tagged(1);
    /// Its tags with those of its defaults, where those add any.
    pub(crate) const SHARED_TAGS: Field<Tags> = Field::tagged(2);

    /// Whether it goes on without a person.
    pub(crate) fn is_moving(&self) -> bool {
        self.summary.state.is_moving()
    }
}

/// The part of a header that a listing shows.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SagaHead {
    pub(crate) id: SagaId,
    pub(crate) state: SagaState,
    pub(crate) key: Option<String>,
    pub(crate) tags: Tags,
    pub(crate) reason: Option<String>,
    pub(crate) created_at: Timestamp,
    pub(crate) ended_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SagaEntry {
    pub(crate) name: String,
    pub(crate) id: ExecutionId,
    pub(crate) kind: Kind,
    pub(crate) undo_kind: Option<Kind>,
    pub(crate) undo_id: Option<ExecutionId>,
}

/// An undo that may never be needed.
#[derive(Serialize, Deserialize)]
pub(crate) struct UndoSpec(#[serde(with = "or_json")] pub(crate) Template, pub(crate) Bytes);
