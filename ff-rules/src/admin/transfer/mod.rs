//! What moving a namespace needs to know of the stored format.

mod packing;

pub use packing::Packer;

use crate::format::{self, Class, Execution};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Result, State, Timestamp,
    backend::{ExecutionRow, Line, Place, Position, RecordKey},
};

/// The key of the record that says how much of a move has arrived.
pub const ARRIVAL: RecordKey = Bytes::from_static(b"M");

/// What the names of all lines start with.
pub fn all_lines() -> Vec<Line> {
    Class::all().map(|class| class.prefix(None)).collect()
}

/// What the names of the lines of leased executions start with. The last lease to end stands last.
pub fn leased_lines() -> Line {
    Class::State(State::Running).prefix(None)
}

/// When the lease at a position of such a line ends.
pub fn lease_end(position: Position) -> Timestamp {
    format::time_of(position)
}

/// When an entry of the feed was committed.
pub fn time_of_entry(entry: &[u8]) -> Timestamp {
    format::split_feed_entry(entry).0
}

/// A stored row and the place that it implies, unless it is damaged.
pub fn placed(id: ExecutionId, row: Option<ExecutionRow>) -> Result<(ExecutionRow, Place)> {
    let place = Execution::decode(id, row.clone()).required(id)?.as_stored().place();
    Ok((row.ok_or_else(|| format::damaged_execution(id))?, place))
}
