//! The tagged fields of an execution.

use super::{execution::Execution, records::KeyHolder, tail::Field};
use ff_core::{ExecutionId, contracts::RunKey, make};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// How many of its replays kept its stable key. It is the one field of a body's own tail.
pub(crate) const KEY_KEPT: Field<u32> = Field::tagged(1);

/// The step that last failed and has not been stored since, and how many failures that came to.
pub(crate) const FAILED_STEP: Field<(String, u32)> = Field::tagged(1);
/// How often its handler went somewhere that no stored step shows.
pub(crate) const UNSTORED_MOVES: Field<u32> = Field::tagged(2);
/// A cancel that could not end it has gone through it to its descendants.
pub(crate) const CANCELLED: Field<Reach> = Field::tagged(3);
/// How often its signals were dropped.
pub(crate) const SIGNAL_ROUND: Field<u32> = Field::tagged(4);
/// How many of its signals are set aside.
pub(crate) const SET_ASIDE: Field<u32> = Field::tagged(5);
/// The job that takes its unique key over.
pub(crate) const SUCCESSOR: Field<KeyHolder> = Field::tagged(6);
/// The job that made it as its successor, and the first of their chain.
pub(crate) const FOLLOWS: Field<(ExecutionId, ExecutionId)> = Field::tagged(7);
/// Another job of its chain holds its unique key.
pub(crate) const KEYLESS: Field<()> = Field::tagged(8);
/// The ancestor whose turn on an ordered key it shares.
pub(crate) const KIN: Field<ExecutionId> = Field::tagged(9);

/// Where a cancel comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reach {
    /// It names this execution.
    Own,
    Owner,
    /// From a flow's cancel that spares what is running.
    Pending,
}

impl Execution {
    pub(crate) fn get<T: DeserializeOwned>(&self, field: Field<T>) -> Option<T> {
        self.body.extra.as_ref()?.tail.get(field)
    }

    pub(crate) fn set<T: Serialize>(&mut self, field: Field<T>, value: Option<T>) {
        if value.is_some() || self.body.extra.is_some() {
            self.extra_mut().tail.set(field, value);
        }
    }

    /// The number in its stable key.
    pub(crate) fn round(&self) -> u32 {
        self.body.replays.saturating_sub(self.body.tail.get(KEY_KEPT).unwrap_or(0))
    }

    /// The key for outside systems, of all attempts or of one.
    pub(crate) fn run_key(&self, attempt: Option<u32>) -> RunKey {
        make!(RunKey { id: self.id, round: self.round(), attempt })
    }

    /// A number that rises whenever its handler gets somewhere new.
    pub(crate) fn moves(&self) -> u32 {
        self.extra().steps.saturating_add(self.get(UNSTORED_MOVES).unwrap_or(0))
    }

    pub(crate) fn count_move(&mut self) {
        self.set(UNSTORED_MOVES, Some(self.get(UNSTORED_MOVES).unwrap_or(0).saturating_add(1)));
    }

    /// Whose turn on an ordered key it runs in.
    pub(crate) fn head(&self) -> ExecutionId {
        self.get(KIN).unwrap_or(self.id)
    }
}
