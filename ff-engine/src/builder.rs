//! Starting an engine.

use crate::{Clock, Engine};
use ff_core::{EngineError, Result, backend::Backend};
use std::{fmt, sync::Arc};
use tokio::runtime::{self, Handle};
use tokio_util::sync::CancellationToken;

/// Starts an [`Engine`] on a backend of your own, or on a test's clock.
///
/// What all processes must agree on is stored in the namespace: see [`Engine::configure`].
///
/// ```
/// # use {ff_core::{*, backend::Backend}, ff_engine::*, std::sync::Arc};
/// # async fn example(backend: impl Backend) -> Result<()> {
/// let engine = Engine::builder().open(Arc::new(backend)).await?;
/// # Ok(()) }
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Builder {
    pub(crate) clock: Option<Arc<dyn Clock>>,
    pub(crate) seed: Option<u64>,
    on_current_runtime: bool,
}

impl Builder {
    /// Takes the time from `clock` and not from the store. It is for tests: all engines on one namespace
    /// must agree on the time.
    pub fn clock(mut self, clock: Arc<dyn Clock>) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Makes ids and jitter repeatable. No two engines on one store may ever share a seed, since the
    /// store would take the second one's commits for repeats.
    #[cfg(feature = "testing")]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Runs the engine on the caller's Tokio runtime, as a test on a paused clock needs.
    ///
    /// By default it has a thread of its own, so that leases are renewed even while handlers block every
    /// thread of the application's runtime.
    pub fn on_current_runtime(mut self) -> Self {
        self.on_current_runtime = true;
        self
    }

    /// Starts an engine over a backend that is open. Tasks that the backend has spawned stay where they
    /// are, so prefer [`open_with`](Self::open_with) for one that has any.
    pub async fn open(self, backend: Arc<dyn Backend>) -> Result<Engine> {
        self.open_with(std::future::ready(Ok(backend))).await
    }

    /// Opens a backend on the engine's own thread, so that its connections live there too, and starts an
    /// engine over it.
    pub async fn open_with(
        self,
        opening: impl Future<Output = Result<Arc<dyn Backend>>> + Send + 'static,
    ) -> Result<Engine> {
        let life = CancellationToken::new();
        let runtime =
            if self.on_current_runtime { current_runtime()? } else { own_runtime(life.clone())? };
        let life = life.drop_guard();
        let starting =
            runtime.spawn(async move { Engine::start(opening.await?, self, life).await });
        crate::engine::joined(tokio_util::task::AbortOnDropHandle::new(starting)).await
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("on_current_runtime", &self.on_current_runtime)
            .finish_non_exhaustive()
    }
}

pub(crate) fn current_runtime() -> Result<Handle> {
    Handle::try_current().map_err(|error| {
        EngineError::state("this call needs a Tokio runtime; make it inside one").with_source(error)
    })
}

/// A runtime on a thread that lasts until `life` is cancelled.
fn own_runtime(life: CancellationToken) -> Result<Handle> {
    let failed = |error: std::io::Error| {
        EngineError::unavailable(format!("the engine's thread cannot start: {error}"))
            .with_source(error)
    };
    let (send, receive) = std::sync::mpsc::sync_channel(1);
    let run = move || match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            drop(send.send(Ok(runtime.handle().clone())));
            runtime.block_on(life.cancelled());
        }
        Err(error) => drop(send.send(Err(error))),
    };
    std::thread::Builder::new().name("fenceflow".into()).spawn(run).map_err(failed)?;
    receive.recv().map_err(|_| EngineError::closed())?.map_err(failed)
}
