//! What all the namespaces of one engine share: its thread, its ids and its life.

use super::{clock::Clock, entropy::Source, tasks::joined};
use ff_core::{EngineError, Result};
use std::sync::Arc;
use tokio::runtime::Handle;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) thread: Handle,
    pub(crate) source: Arc<Source>,
    /// What stands in for the store's clock.
    pub(crate) test_clock: Option<Arc<dyn Clock>>,
    pub(crate) release: u32,
    /// Cancelled when the engine is closed or dropped.
    pub(crate) closed: CancellationToken,
    /// Cancelled when it is dropped.
    pub(crate) life: CancellationToken,
}

impl Host {
    pub(crate) fn check_open(&self) -> Result<()> {
        if self.closed.is_cancelled() { Err(EngineError::closed()) } else { Ok(()) }
    }

    /// Runs a call where the connections and timers live. Dropping the future stops it.
    pub(crate) async fn on_own_thread<T: Send + 'static>(
        &self,
        call: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        self.check_open()?;
        joined(AbortOnDropHandle::new(self.thread.spawn(call))).await
    }
}
