//! Stopping on request.

use crate::failure::{Doing, Result};
use tokio::signal::unix::{SignalKind, signal};

/// Resolves at the first SIGINT or SIGTERM after this call. A second one ends the process at once.
pub(crate) fn stop() -> Result<impl Future<Output = ()> + Send + 'static> {
    let mut interrupt = signal(SignalKind::interrupt()).doing("listen for SIGINT")?;
    let mut terminate = signal(SignalKind::terminate()).doing("listen for SIGTERM")?;
    let (asked, stop) = tokio::sync::oneshot::channel();
    tokio::spawn(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        let _ = asked.send(());
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        std::process::exit(1);
    });
    Ok(async {
        let _ = stop.await;
    })
}
