//! A namespace in several partitions: the router that makes them one to its callers.

mod calls;
mod claims;
mod decrees;
mod feed;
mod layout;
mod listings;
mod partition;
mod placing;
mod round;
mod set;
mod totals;
mod tours;

pub use layout::partition_of_name;
pub(crate) use {
    calls::Router,
    layout::{Opener, Wanted, create},
};
