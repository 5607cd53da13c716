//! Positions in lines, as a group and a time.

use super::keys::{time_bytes, time_from};
use ff_core::{ExecutionId, Timestamp, backend::Position};

pub(crate) const NEVER: Timestamp = Timestamp::from_millis(i64::MAX);

/// A position that orders by `group`, then by `at`, then by id.
pub(crate) fn position(group: u32, at: Timestamp, id: ExecutionId) -> Position {
    let mut rank = [0; 12];
    rank[..4].copy_from_slice(&group.to_be_bytes());
    rank[4..].copy_from_slice(&time_bytes(at));
    Position::new(rank, id)
}

pub(crate) fn group_of(position: Position) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|i| position.0[i]))
}

pub(crate) fn time_of(position: Position) -> Timestamp {
    time_from(std::array::from_fn(|i| position.0[4 + i]))
}

/// When the execution at a position of a timed line is next due, if ever.
pub(crate) fn timer_of(position: Position) -> Option<Timestamp> {
    Some(time_of(position)).filter(|at| group_of(position) == 0 && *at != NEVER)
}
