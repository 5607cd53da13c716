//! Starting, joining and stopping tasks.

use ff_core::{EngineError, Result};
use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

pub(crate) fn current_runtime() -> Result<Handle> {
    Handle::try_current().map_err(|error| {
        EngineError::state("this call needs a Tokio runtime; make it inside one").with_source(error)
    })
}

/// A runtime on a thread that lasts until `life` is cancelled.
pub(crate) fn own_runtime(life: CancellationToken) -> Result<Handle> {
    let failed = |error: std::io::Error| {
        EngineError::unavailable(format!("the engine's thread cannot start: {error}"))
            .with_source(error)
    };
    let (send, receive) = std::sync::mpsc::sync_channel(1);
    let run = move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => {
            drop(send.send(Ok(runtime.handle().clone())));
            runtime.block_on(life.cancelled());
        }
        Err(error) => drop(send.send(Err(error))),
    };
    std::thread::Builder::new().name("fenceflow".into()).spawn(run).map_err(failed)?;
    receive.recv().map_err(|_| EngineError::closed())?.map_err(failed)
}

pub(crate) async fn joined<T>(task: AbortOnDropHandle<Result<T>>) -> Result<T> {
    match task.await {
        Ok(answer) => answer,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        Err(_) => Err(EngineError::closed()),
    }
}

/// Runs a task until it ends or `stop` is cancelled.
pub(crate) async fn until<T>(stop: CancellationToken, task: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        () = stop.cancelled() => None,
        value = task => Some(value),
    }
}

/// Runs `work` to its end, and cancels `stop` when `shutdown` comes.
pub(crate) async fn until_shutdown<T>(
    work: impl Future<Output = T>,
    shutdown: impl Future,
    stop: &CancellationToken,
) -> T {
    let mut work = std::pin::pin!(work);
    tokio::select! {
        biased;
        () = shutdown.map(drop) => stop.cancel(),
        done = &mut work => return done,
    }
    work.await
}

/// The host's name and the process id.
pub(crate) fn process_name() -> String {
    let host: String = gethostname::gethostname()
        .to_string_lossy()
        .chars()
        .filter(|c| !c.is_control())
        .take(50)
        .collect();
    format!("{host}:{}", std::process::id())
}
