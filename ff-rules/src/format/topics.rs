//! What the bits of a wake-up hint mean.

use ff_core::{LaneId, backend::Wake};

/// The feed has a new entry, as it has whenever an execution ends.
pub const FEED: Wake = Wake(1);
/// A lease was taken away.
pub const FENCE: Wake = Wake(1 << 1);
/// An execution has new output.
pub const OUTPUT: Wake = Wake(1 << 2);
/// A timer was set, which may be the earliest.
pub const TIMER: Wake = Wake(1 << 3);
/// The inbox has a new entry. PostgreSQL's `enqueue` sends this bit.
pub const INBOX: Wake = Wake(1 << 4);

/// A lane may have work to claim. Lanes share the remaining bits.
pub fn lane(lane: &LaneId) -> Wake {
    Wake(1 << (8 + crc32fast::hash(lane.as_str().as_bytes()) % 56))
}
