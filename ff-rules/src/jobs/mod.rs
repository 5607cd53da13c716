//! One job's way from its enqueue, through its leases, to its end.

mod ahead;
mod alarms;
pub mod claim;
mod claimer;
pub(crate) mod debounce;
pub mod due;
pub mod enqueue;
pub(crate) mod holders;
pub mod inbox;
pub mod lease;
pub mod locks;
pub mod output;
pub mod reclaim;
pub(crate) mod replay;
pub mod rivals;
pub mod rotation;
mod start;
pub(crate) mod streak;

pub use {
    ahead::Want,
    claimer::{Claimer, Outlook},
};
