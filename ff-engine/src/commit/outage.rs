//! Knowing that the store is away, so that callers who have only queued are told and do not wait in turn.

use ff_core::{EngineError, ErrorClass};
use parking_lot::Mutex;
use std::time::Duration;
use tokio::{sync::Notify, time::Instant};

/// A call that fails sooner holds nobody up, and may have met no more than a broken connection.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Outage {
    state: Mutex<State>,
    pub(super) news: Notify,
}

#[derive(Default)]
struct State {
    /// How many commits are being sent again to a store that is away.
    resending: usize,
    cause: Option<EngineError>,
}

/// Keeps an outage going.
pub(super) struct Lasting<'a>(&'a Outage);

impl Lasting<'_> {
    /// The store has answered, so nobody else is to be refused.
    pub(super) fn end(self) {
        self.0.state.lock().cause = None;
    }
}

impl Drop for Lasting<'_> {
    fn drop(&mut self) {
        self.0.state.lock().resending -= 1;
        // So that the cause is used up now, and not on a caller who comes much later.
        self.0.news.notify_one();
    }
}

impl Outage {
    /// Hears of the failure of a call that `began` then. If the store is away, those who wait now are told, and so are
    /// all who come while the answer is kept.
    pub(super) fn hear(&self, error: &EngineError, began: Instant) -> Option<Lasting<'_>> {
        if error.class() != ErrorClass::Unavailable || began.elapsed() < SILENCE {
            return None;
        }
        let mut state = self.state.lock();
        state.resending += 1;
        state.cause = Some(error.clone().unsent());
        self.news.notify_one();
        Some(Lasting(self))
    }

    /// The error for those who wait, if they are to have one.
    pub(super) fn refusal(&self) -> Option<EngineError> {
        let mut state = self.state.lock();
        if state.resending > 0 { state.cause.clone() } else { state.cause.take() }
    }
}
