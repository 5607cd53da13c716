//! What the routes share.

use crate::{
    activity::Activity,
    auth::{Auth, Policy},
    body::Budget,
    keyring::Keyring,
    metrics::Metrics,
    refusal::Refusal,
    slots::Slots,
};
use ff_core::{Operations, contracts::NoArgs};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use std::{future::pending, sync::Arc};

pub(crate) struct App {
    pub(crate) ops: Arc<dyn Operations>,
    pub(crate) auth: Auth,
    pub(crate) keyring: Arc<Keyring>,
    pub(crate) metrics: Metrics,
    pub(crate) activity: Arc<Activity>,
    pub(crate) bodies: Budget,
    /// Workers' long polls are counted apart, since those of clients end only when workers get through.
    pub(crate) claims: Slots,
    pub(crate) waits: Slots,
    pub(crate) streams: Slots,
    pub(crate) waitpoints: Slots,
    pub(crate) stopping: Shared<BoxFuture<'static, ()>>,
}

impl App {
    pub(crate) fn new(operations: Arc<dyn Operations>, auth: Auth) -> Self {
        Self {
            metrics: Metrics::new(operations.clone()),
            keyring: Keyring::new(operations.clone()),
            ops: operations,
            auth,
            activity: Arc::default(),
            bodies: Budget::default(),
            claims: Slots::new(2048, "long polls of workers"),
            waits: Slots::new(10_240, "long polls of clients"),
            streams: Slots::new(256, "event streams"),
            waitpoints: Slots::new(128, "waitpoint requests"),
            stopping: pending().boxed().shared(),
        }
    }

    /// Whether people sign in here, as far as is known.
    pub(crate) fn has_sign_in(&self) -> bool {
        match self.auth.0 {
            Policy::Token(_) => true,
            Policy::LoopbackUntilTokens => self.keyring.is_required(),
            Policy::Loopback | Policy::Application(_) => false,
        }
    }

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
