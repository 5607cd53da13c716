//! What each chore is told. A note's items follow one another with no lengths, so they cannot grow: what a later
//! release has to tell goes to a chore of its own.

use super::{execution::Root, gates::RouteId, turns::Pass};
use ff_core::{ExecutionId, State, backend::Position};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum LaneNote {
    Released,
    /// The gates beyond this key have still to see a new limit for each key.
    Regate(Option<Vec<u8>>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GateNote {
    /// A run has ended.
    Released,
    /// An execution that was offered is no longer ready.
    Left(ExecutionId),
    /// An execution has joined a route's waiting line at this turn.
    Waits(RouteId, Position),
    /// An execution with this turn has become loose.
    Loose(RouteId, Position),
    /// One that was loose is no longer ready.
    NotLoose(RouteId),
    /// The owner has ended.
    Disowned(ExecutionId, u32),
    /// Something else may have made room.
    Review,
    /// One has ended of the family that has this execution's turn.
    KinEnded(ExecutionId),
    /// An execution with this turn has taken this pass for itself, and has perhaps become loose with it.
    Passed { route: RouteId, turn: Position, pass: Pass, is_loose: bool },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum BudgetNote {
    Used(String, u64),
    /// Executions may be waiting that should not be.
    Waiters,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FlowNote {
    /// As of this history event, a member has this terminal state, or none.
    Changed { member: u32, sequence: u32, ended: Option<State> },
    /// A member's children have still to be told.
    Spread(u32),
    /// The parents of a member, from this one on, are to be cancelled.
    CancelParents { member: u32, from: u32 },
    /// A replay that the header counts has landed.
    Replayed,
    /// The header has a backlog.
    Continue,
    /// There are too many finished executions.
    Prune,
    /// A replayed member is to start, if its join is still met once all replays are counted.
    Rejoin(u32),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SagaNote {
    Review,
    /// There are too many finished executions.
    Prune,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum FamilyNote {
    ChildEnded(ExecutionId),
    /// The children beyond `after` must go too, unless a later replay of the parent wants them.
    Cancelled {
        replays: u32,
        after: Option<ExecutionId>,
    },
    /// The children beyond this one that ended with the parent must run again with it.
    Replayed(Option<ExecutionId>),
    GroupEnded(Root),
    /// As `Cancelled`, for the flows and sagas beyond a key.
    GroupsCancelled {
        replays: u32,
        after: Vec<u8>,
    },
}

/// The next thing to drop of what lies before a generation of steps, and the key to go on after.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ShedNote {
    pub(crate) stage: ShedStage,
    pub(crate) after: Vec<u8>,
    pub(crate) generation: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ShedStage {
    Children,
    Groups,
    Records,
    SignalKeys,
}

/// How far a new limit has got in taking stock.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StockNote {
    pub(crate) line: Vec<u8>,
    pub(crate) after: Option<Position>,
}
