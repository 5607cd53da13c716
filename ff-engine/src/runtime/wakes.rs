//! Passing wake-up hints on to those who wait.

use ff_core::backend::Wake;
use parking_lot::Mutex;
use std::sync::{
    Arc, Weak,
    atomic::{AtomicU64, Ordering::SeqCst},
};
use tokio::{sync::Notify, time::Instant};

#[derive(Default)]
pub(crate) struct Wakes(Mutex<Option<Vec<Weak<Listener>>>>);

/// Counts the hints on some topics.
pub(crate) struct Listener {
    topics: Wake,
    hints: AtomicU64,
    hinted: Notify,
}

impl Wakes {
    /// `watch` is called for the first listener.
    pub(super) fn listen(&self, topics: Wake, watch: impl FnOnce()) -> Arc<Listener> {
        let listener =
            Arc::new(Listener { topics, hints: AtomicU64::new(0), hinted: Notify::new() });
        let mut listeners = self.0.lock();
        let listeners = listeners.get_or_insert_with(|| {
            watch();
            Vec::new()
        });
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Arc::downgrade(&listener));
        listener
    }

    pub(crate) fn send(&self, wake: Wake) {
        for listener in self.0.lock().iter().flatten().filter_map(Weak::upgrade) {
            if listener.topics.intersects(wake) {
                listener.hints.fetch_add(1, SeqCst);
                listener.hinted.notify_waiters();
            }
        }
    }
}

impl Listener {
    pub(crate) fn hints(&self) -> u64 {
        self.hints.load(SeqCst)
    }

    /// Waits until there have been more hints than were `heard`, and says whether that came before the deadline.
    pub(crate) async fn wait(&self, heard: u64, deadline: Instant) -> bool {
        let hinted = self.hinted.notified();
        self.hints() != heard || tokio::time::timeout_at(deadline, hinted).await.is_ok()
    }
}
