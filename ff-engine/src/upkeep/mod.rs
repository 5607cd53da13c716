//! The tick: due timers, left-over chores, the inbox, pruning and trimming.
//!
//! No outcome depends on it, and two processes that run it at once only waste work.

mod inbox;
pub(crate) mod overdue;
pub(crate) mod pruning;
pub(crate) mod tick;
