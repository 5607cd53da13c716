//! The tagged fields of an execution.

use super::{execution::Execution, records::KeyHolder, tail::Field};
use ff_core::{ExecutionId, Timestamp, contracts::RunKey, make};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

// These three and its pass are in a body's own tail, and all others in that of its `Extra`.
/// How many of its replays kept its stable key.
pub(crate) const KEY_KEPT: Field<u32> = Field::tagged(1);
/// The size of a child's result, unless that is small.
pub(crate) const RESULT_BYTES: Field<usize> = Field::tagged(2);
/// It stands in a quiet line.
pub(crate) const QUIET: Field<()> = Field::tagged(3);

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
/// Its undos, from when the first is registered until it completes or they all have.
pub(crate) const UNDOS: Field<Undos> = Field::tagged(10);
/// All its undos have completed, so what its steps did no longer stands.
pub(crate) const UNDONE: Field<()> = Field::tagged(11);
/// It is a registered undo (`true`), or descends from one.
pub(crate) const UNDOING: Field<bool> = Field::tagged(12);
/// The ancestors whose undos wait for it to end.
pub(crate) const AWAITED_BY: Field<Vec<ExecutionId>> = Field::tagged(13);
/// It has started over.
pub(crate) const LIFE: Field<Life> = Field::tagged(14);
/// Its number of steps when a run last ended somewhere beyond them.
pub(crate) const WENT_BEYOND: Field<u32> = Field::tagged(15);
/// It has a published state.
pub(crate) const HAS_STATE: Field<()> = Field::tagged(16);
/// It may have signals that are to start another execution if it completes without them.
pub(crate) const HAS_STARTERS: Field<()> = Field::tagged(17);
/// The span of its last failed run.
pub(crate) const LAST_SPAN: Field<String> = Field::tagged(18);
/// How often a repeat under its debounce key has replaced its payload.
pub(crate) const REPEATS: Field<u32> = Field::tagged(19);
/// The schedule that enqueued it, and the slot of that firing.
pub(crate) const FIRING: Field<(String, u8)> = Field::tagged(20);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Undos {
    /// How many have not completed, which is the last one's number.
    pub(crate) left: u32,
    pub(crate) current: Option<ExecutionId>,
    /// Whether that has ended badly.
    pub(crate) failed: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Life {
    pub(crate) restarts: u32,
    /// The last history event before it last started over.
    pub(crate) after_event: u32,
    /// When its lapsed signal keys were last dropped.
    pub(crate) keys_shed_at: Timestamp,
}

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
    /// Whether it is a saga's undo, or one that a handler has registered.
    pub(crate) fn is_undo(&self) -> bool {
        matches!(self.role(), Some(super::execution::Role::Undo(..)))
            || self.get(UNDOING) == Some(true)
    }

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
        let replays = self.body.replays.saturating_sub(self.body.tail.get(KEY_KEPT).unwrap_or(0));
        replays.saturating_add(self.restarts())
    }

    pub(crate) fn restarts(&self) -> u32 {
        self.get(LIFE).map_or(0, |life| life.restarts)
    }

    /// Its undos, if it has ended badly and they have not all completed.
    pub(crate) fn undoing(&self) -> Option<Undos> {
        self.ended_badly().then(|| self.get(UNDOS))?
    }

    /// Whether it has ended, and has no undo left to complete.
    pub(crate) fn is_over(&self) -> bool {
        self.state.is_terminal() && self.undoing().is_none()
    }

    /// Remembers that a run may have got further than its stored steps show.
    pub(crate) fn went_beyond(&mut self) {
        self.set(WENT_BEYOND, Some(self.extra().steps));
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
