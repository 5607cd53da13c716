//! A value that tasks wait on. Tokio's `watch` will not do, since it wakes them in a random order.

use parking_lot::Mutex;
use std::sync::Arc;
use tokio::sync::Notify;

#[derive(Clone)]
pub(crate) struct Switch<T>(Arc<(Mutex<T>, Notify)>);

impl<T: Copy + PartialEq> Switch<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Arc::new((Mutex::new(value), Notify::new())))
    }

    pub(crate) fn is(&self, value: T) -> bool {
        *self.0.0.lock() == value
    }

    pub(crate) fn set(&self, value: T) {
        *self.0.0.lock() = value;
        self.0.1.notify_waiters();
    }

    pub(crate) async fn until(&self, value: T) {
        while !self.is(value) {
            self.0.1.notified().await;
        }
    }
}
