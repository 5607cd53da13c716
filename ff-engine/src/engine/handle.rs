//! The engine and its life.

use crate::{
    layers::Layers,
    runtime::{Host, until_shutdown},
    site::Site,
    worker::Run,
};
use ff_core::{Namespace, Result, Timestamp};
use futures_util::FutureExt;
use std::{
    fmt,
    sync::{Arc, Weak},
};
use tokio_util::sync::{CancellationToken, DropGuard};

/// One namespace of one store. It is cheap to clone, and its clones share their commits.
///
/// It implements [`Operations`](ff_core::Operations), and adds typed calls such as
/// [`enqueue`](Self::enqueue) and [`worker`](Self::worker). It does nothing in the background unless a
/// worker or [`keep_ticking`](Self::keep_ticking) runs.
#[derive(Clone)]
pub struct Engine {
    /// Its own tasks hold none of this, and so end when the last clone is dropped.
    pub(crate) owned: Arc<Owned>,
    /// See [`Self::undecoding`].
    pub(super) decodes_executions: bool,
    /// The run whose context gave it out, which may use it from another task or thread.
    pub(super) run: Weak<Run>,
}

pub(crate) struct Owned {
    pub(crate) site: Site,
    pub(crate) host: Host,
    pub(super) namespace: Namespace,
    pub(crate) layers: Layers,
    pub(super) _life: DropGuard,
}

impl Engine {
    pub(crate) fn within(self, run: &Arc<Run>) -> Self {
        Self { run: Arc::downgrade(run), ..self }
    }

    /// A handle whose claims, executions and parents come as they are stored. Its user decodes only the value that it needs,
    /// so that a failure has its cause, and another value that cannot be decoded does not stand in its way.
    pub(crate) fn undecoding(&self) -> Self {
        Self { decodes_executions: false, ..self.clone() }
    }

    /// The namespace.
    pub fn namespace(&self) -> &Namespace {
        &self.owned.namespace
    }

    /// How many partitions the namespace has. An engine that only calls a server says 1.
    pub fn partitions(&self) -> u32 {
        self.owned.site.partitions() as u32
    }

    /// The time on the store's clock.
    pub fn now(&self) -> Timestamp {
        self.owned.site.now()
    }

    /// Removes the namespace and all that it holds, and closes the engine.
    pub async fn destroy(&self) -> Result<()> {
        let site = self.owned.site.clone();
        self.owned.host.on_own_thread(async move { site.destroy().await }).await?;
        self.close().await;
        Ok(())
    }

    /// Finishes the calls that are under way and closes the connections. Later calls fail with `Closed`.
    pub async fn close(&self) {
        let (site, closed) = (self.owned.site.clone(), self.owned.host.closed.clone());
        let closing = self.owned.host.thread.spawn(async move {
            closed.cancel();
            site.close().await;
        });
        drop(closing.await);
    }

    /// Runs the tick in the background until `shutdown`, as a server that has no worker should.
    ///
    /// Every worker does this by itself. One process at a time leads, to save work.
    pub async fn keep_ticking(&self, shutdown: impl Future) {
        let stop = CancellationToken::new();
        let (site, own) = (self.owned.site.clone(), stop.clone());
        let ticking =
            self.owned.host.on_own_thread(async move { site.keep_ticking(own).map(Ok).await });
        drop(until_shutdown(ticking, shutdown, &stop).await);
    }

    /// Begins to use a feature that came with this engine's release.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub async fn require_own_release(&self, feature: &str) -> Result<()> {
        let args = (self.owned.host.release, feature.to_owned());
        for commits in self.owned.site.stores(feature).await? {
            let (rule, args) = (ff_rules::input::releases::require, args.clone());
            commits.on_own_thread(|it| async move { it.solo(rule, args).await }).await?;
        }
        Ok(())
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("namespace", self.namespace()).finish_non_exhaustive()
    }
}
