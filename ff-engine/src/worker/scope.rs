//! Where in its handler a call is made.

use ff_core::contracts::RaceSide;
use parking_lot::Mutex;
use std::sync::{
    Arc,
    atomic::{AtomicIsize, Ordering::Relaxed},
};

/// Where in its handler a call is made.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// The step whose own code makes it.
    pub(super) step: Option<Arc<str>>,
    /// Within a step that has attempts of its own: the names that this attempt has used.
    pub(super) names: Option<Arc<Mutex<Vec<String>>>>,
    /// The sides of races, from the outermost in.
    pub(super) sides: Vec<RaceSide>,
    /// Within a race: how many deciding calls are in flight.
    pub(super) deciding: Option<Arc<AtomicIsize>>,
}

impl Scope {
    /// Makes a call that begins a wait, looks a step up, or ends an inner race. A signal may have been
    /// consumed by then, so the other side of a race stands still until the answer is here.
    pub(super) async fn decide<T>(&self, call: impl Future<Output = T>) -> T {
        struct InFlight<'a>(&'a AtomicIsize);

        impl Drop for InFlight<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Relaxed);
            }
        }

        let _in_flight = self.deciding.as_deref().map(|count| {
            count.fetch_add(1, Relaxed);
            InFlight(count)
        });
        call.await
    }
}
