//! A namespace in several partitions, each an ordinary one to its backend. Nothing commits across two of them.

pub mod decrees;
pub mod placement;
pub mod reshape;
pub mod routing;

pub use crate::format::{Layout, MARKED, Seat, home_of, partition_of};

use crate::{
    format::{self, keys},
    input::releases,
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::backend::RecordKey;

impl Layout {
    /// The key of its record, which stays out of every copy and export.
    pub const KEY: RecordKey = keys::LAYOUT;

    /// The value of its record.
    pub fn encode(&self) -> Bytes {
        format::encode(self).into()
    }
}

/// Refuses a namespace that this release may not write to, and says what it is unless it is an ordinary one.
pub fn open(tx: &mut Txn, (): &()) -> Step<Option<Layout>> {
    let layout = tx.peek(&Layout::KEY);
    releases::check(tx, &()).and(layout)
}
