//! Puts the routes together.

use crate::{api, app::App, auth::Auth, dashboard, keyring::Keyring};
use axum::Router;
use ff_core::{Namespace, Operations};
use futures_util::FutureExt;
use std::{fmt, sync::Arc};

/// The HTTP API, the metrics and the dashboard as an axum [`Router`], which may be nested under any path.
///
/// It runs no tick, and installs no [metrics recorder](crate::Metrics::install_recorder).
pub struct Mount(App);

impl Mount {
    /// Serves these operations to those whom `auth` lets in.
    pub fn new(operations: Arc<dyn Operations>, auth: Auth) -> Self {
        Self(App::new(operations, auth))
    }

    /// Ends long polls and event streams once `shutdown` resolves, so that they do not hold up a
    /// graceful shutdown.
    #[must_use]
    pub fn until(mut self, shutdown: impl Future<Output = ()> + Send + 'static) -> Self {
        self.0.stopping = shutdown.boxed().shared();
        self
    }

    /// Spares the call that asks the store for the namespace's name.
    pub(crate) fn namespace(mut self, namespace: Namespace) -> Self {
        self.0.metrics = self.0.metrics.named(namespace);
        self
    }

    /// Goes on from tokens that have been read already.
    pub(crate) fn keyring(mut self, keyring: Arc<Keyring>) -> Self {
        self.0.keyring = keyring;
        self
    }

    /// Every route.
    pub fn router<S: Clone + Send + Sync + 'static>(self) -> Router<S> {
        self.router_with(|_| Router::new())
    }

    pub(crate) fn router_with<S: Clone + Send + Sync + 'static>(
        self,
        more: fn(&Arc<App>) -> Router<Arc<App>>,
    ) -> Router<S> {
        let app = Arc::new(self.0);
        let parts = [api::probes, dashboard::routes, more];
        parts.iter().fold(api::routes(&app), |all, part| all.merge(part(&app))).with_state(app)
    }

    /// Only `/metrics` and `/healthz`: nothing that shows an execution or changes anything.
    pub fn metrics_router<S: Clone + Send + Sync + 'static>(self) -> Router<S> {
        let app = Arc::new(self.0);
        api::probes(&app).with_state(app)
    }
}

impl fmt::Debug for Mount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mount").field("auth", &self.0.auth).finish_non_exhaustive()
    }
}
