//! Puts the routes together.

use crate::{Auth, Metrics, api, dashboard, refusal::Refusal, slots::Slots};
use axum::Router;
use ff_core::{Namespace, Operations, contracts::NoArgs};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use std::{fmt, future::pending, sync::Arc};

/// The HTTP API, the metrics and the dashboard as an axum [`Router`], which may be nested under any path.
///
/// It runs no tick, and installs no [metrics recorder](Metrics::install_recorder).
pub struct Mount(App);

/// What the routes share.
pub(crate) struct App {
    pub(crate) ops: Arc<dyn Operations>,
    pub(crate) auth: Auth,
    pub(crate) metrics: Metrics,
    pub(crate) activity: dashboard::Activity,
    pub(crate) waits: Slots,
    pub(crate) streams: Slots,
    pub(crate) waitpoints: Slots,
    stopping: Shared<BoxFuture<'static, ()>>,
}

impl Mount {
    /// Serves these operations to those whom `auth` lets in.
    pub fn new(operations: Arc<dyn Operations>, auth: Auth) -> Self {
        Self(App {
            metrics: Metrics::new(operations.clone()),
            ops: operations,
            auth,
            activity: dashboard::Activity::default(),
            waits: Slots::new(2048, "long polls"),
            streams: Slots::new(256, "event streams"),
            waitpoints: Slots::new(128, "waitpoint requests"),
            stopping: pending().boxed().shared(),
        })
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

    /// Every route.
    pub fn router<S: Clone + Send + Sync + 'static>(self) -> Router<S> {
        let app = Arc::new(self.0);
        api::routes(&app).merge(api::probes(&app)).merge(dashboard::routes(&app)).with_state(app)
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

impl App {
    /// The limit for a request's body: `least`, or eight times the namespace's `max_payload`, which
    /// leaves room for JSON's escapes. Only a body that may be large costs a look at the store.
    pub(crate) async fn body_limit(
        &self,
        hint: Option<u64>,
        least: usize,
    ) -> Result<usize, Refusal> {
        if hint.is_some_and(|length| length <= least as u64) {
            return Ok(least);
        }
        let max_payload = self.ops.get_settings(NoArgs::new()).await?.max_payload;
        Ok(least.max((max_payload as usize).saturating_mul(8)))
    }

    /// Resolves when the server begins to stop.
    pub(crate) fn stopping(&self) -> impl Future<Output = ()> + use<> {
        self.stopping.clone()
    }
}
