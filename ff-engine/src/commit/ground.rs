//! What all batches of one engine share.

use super::{command::Command, outage::Outage};
use crate::runtime::Runtime;
use ff_rules::txn::{Cache, Txn};
use parking_lot::Mutex;
use std::sync::{Arc, Weak};
use tokio::time::Instant;

/// A claimer that can have work leased to it by the very commit that makes that ready.
pub(crate) trait Standby: Send + Sync {
    /// Whether it waits, and knows that whatever becomes ready next is first in line.
    fn is_on(&self) -> bool;

    /// The commands that claim what a batch has made ready for it.
    fn claims(&self, tx: &Txn) -> Vec<Command>;
}

pub(super) struct Ground {
    pub(super) runtime: Arc<Runtime>,
    pub(super) cache: Mutex<Cache>,
    pub(super) standbys: Mutex<Vec<Weak<dyn Standby>>>,
    /// When a commit that folded its own notes last met a conflict.
    pub(super) contended_at: Mutex<Option<Instant>>,
    /// When a commit last had to show that this release may still write.
    pub(super) fenced_at: Mutex<Option<Instant>>,
    pub(super) outage: Outage,
}

impl Ground {
    /// The claimers of this engine, whether they stand by or not.
    pub(super) fn standbys(&self) -> Vec<Arc<dyn Standby>> {
        self.standbys.lock().iter().filter_map(Weak::upgrade).collect()
    }
}
