//! The names of chores, which keys hold.

use ff_core::{ExecutionId, FlowId, Kind, LaneId, SagaId};
use serde::{Deserialize, Serialize};

/// Something that needs seeing to. New variants go at the end, and a process passes over those that it
/// does not know.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Chore {
    /// An execution's deadline.
    Timers(ExecutionId),
    /// An idempotency key that has outlived its execution.
    LapseKey(Kind, String),
    /// A lane's permits, and changes to its limit for each key.
    Lane(LaneId),
    /// A limit key's permits and waiting lines.
    Gate(String),
    /// The same for a group of keys.
    Gates(u8),
    /// A budget's counts and waiting line.
    Budget(String),
    /// A schedule's next instant.
    Schedule(String),
    /// A flow's joins and backlogs.
    Flow(FlowId),
    /// A saga's next move.
    Saga(SagaId),
    /// What an execution and its children must tell each other.
    Family(ExecutionId),
    /// All that a removed execution, flow or saga owned.
    Sweep([u8; 16]),
    /// A large flow whose submit may have been abandoned.
    Draft(FlowId),
    /// Putting the due executions of a key in order.
    SortKey(String),
    /// The same for each key of a lane.
    SortKeys(LaneId),
    /// Counting the runs of a lane that has got a limit.
    CountLane(LaneId),
    /// The next undo of an execution that has ended badly.
    Undo(ExecutionId),
    /// What an execution has left behind by starting over.
    Shed(ExecutionId),
    /// The signals that a completed execution did not read, and that are to start another.
    PassOn(ExecutionId),
    /// The clock of a lane that takes turns.
    Clock(LaneId),
    /// The execution that waits behind one which has ended, under their debounce key.
    Debounce(Kind, LaneId, String),
    /// An id from SQL that leads to another execution.
    LapseAlias(ExecutionId),
}

impl Chore {
    /// How many variants there are.
    pub(crate) const KNOWN: u8 = 21;
}
