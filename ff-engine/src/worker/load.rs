//! A worker's budget of payload bytes.

use parking_lot::Mutex;
use std::sync::Arc;
use tokio::sync::Notify;

/// The bytes of a worker's leases, and those that its claims in flight may bring.
pub struct Load {
    budget: usize,
    held: Mutex<usize>,
    has_room: Notify,
}

/// Some of those bytes, until it is dropped.
pub(super) struct Burden(Arc<Load>, usize);

impl Load {
    /// That of a worker with this budget.
    pub fn new(budget: usize) -> Arc<Self> {
        Arc::new(Self { budget, held: Mutex::new(0), has_room: Notify::new() })
    }

    pub(super) fn has_room(&self) -> bool {
        *self.held.lock() < self.budget
    }

    pub(super) async fn until_room(&self) {
        loop {
            let told = self.has_room.notified();
            if self.has_room() {
                return;
            }
            told.await;
        }
    }

    /// Sets one of so many `parts` of what is left aside for a claim.
    pub(super) fn share(self: &Arc<Self>, parts: usize) -> Burden {
        let left = self.budget.saturating_sub(*self.held.lock());
        self.add(left.div_ceil(parts).max(1))
    }

    pub(super) fn add(self: &Arc<Self>, bytes: usize) -> Burden {
        *self.held.lock() += bytes;
        Burden(self.clone(), bytes)
    }
}

impl Burden {
    pub(super) fn bytes(&self) -> usize {
        self.1
    }
}

impl Drop for Burden {
    fn drop(&mut self) {
        let mut held = self.0.held.lock();
        let was_full = *held >= self.0.budget;
        *held -= self.1;
        if was_full {
            self.0.has_room.notify_waiters();
        }
    }
}
