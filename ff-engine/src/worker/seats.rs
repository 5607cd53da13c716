//! How many of a worker's slots are in use, so that a handler waits in one only while others are free.

use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc};
use tokio::sync::{OwnedSemaphorePermit, oneshot};

/// The slots that have a handler in them. The free ones may be with claims that wait for work.
pub struct Seats(Mutex<State>);

struct State {
    free: usize,
    is_closed: bool,
    /// The handlers that only wait, oldest first. Dropping a sender asks for its slot.
    waiting: BTreeMap<u64, oneshot::Sender<()>>,
    next: u64,
}

impl Seats {
    /// Those of a worker with this concurrency.
    pub fn new(concurrency: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State {
            free: concurrency,
            is_closed: false,
            waiting: BTreeMap::new(),
            next: 0,
        })))
    }

    /// Puts a handler in a slot. If that was the last, one that only waits is asked for its own.
    pub(super) fn take(self: &Arc<Self>, slot: OwnedSemaphorePermit) -> Seat {
        let mut state = self.0.lock();
        state.free = state.free.saturating_sub(1);
        if state.free == 0 {
            state.waiting.pop_first();
        }
        Seat { taken: Taken(self.clone()), slot }
    }

    /// Asks all who wait for their slots, and lets none wait from now on.
    pub(super) fn close(&self) {
        let mut state = self.0.lock();
        state.is_closed = true;
        state.waiting.clear();
    }
}

/// One handler's slot.
pub(crate) struct Seat {
    taken: Taken,
    slot: OwnedSemaphorePermit,
}

/// Counts a slot as in use, until it is dropped.
struct Taken(Arc<Seats>);

impl Seat {
    /// Gives the slot up, for another handler or to be dropped.
    pub(super) fn leave(self) -> OwnedSemaphorePermit {
        self.slot
    }

    /// Runs a wait, unless or until the slot is wanted.
    pub(super) async fn while_spare<T>(&self, wait: impl Future<Output = T>) -> Option<T> {
        let (sender, wanted) = oneshot::channel();
        let turn = {
            let mut state = self.taken.0.0.lock();
            if state.free == 0 || state.is_closed {
                return None;
            }
            state.next += 1;
            let turn = state.next;
            state.waiting.insert(turn, sender);
            turn
        };
        let outcome = tokio::select! {
            biased;
            outcome = wait => Some(outcome),
            _ = wanted => None,
        };
        self.taken.0.0.lock().waiting.remove(&turn);
        outcome
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        self.0.0.lock().free += 1;
    }
}
