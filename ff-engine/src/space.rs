//! One namespace of a backend, with all that an engine keeps for it.

use crate::{
    claim::Searches,
    commit::Commits,
    ops::table,
    runtime::{EngineClock, Host, Reading, Runtime, Wakes, meters},
    waiters::Waiters,
};
use ff_core::{Request, Response, Result, backend::Backend};
use ff_rules::{input::releases, txn::Env};
use parking_lot::Mutex;
use std::sync::Arc;

pub(crate) struct Space {
    pub(crate) commits: Arc<Commits>,
    pub(crate) searches: Searches,
    waiters: Arc<Waiters>,
}

impl Space {
    /// This runs on the engine's thread.
    pub(crate) async fn start(host: Host, backend: Arc<dyn Backend>) -> Result<Self> {
        let info = backend.info().await?;
        let clock = match host.test_clock.clone() {
            Some(clock) => EngineClock::Injected(clock),
            None => EngineClock::Store(Mutex::new(Reading::take(&*backend).await?)),
        };
        let env = Env {
            store: info.id,
            namespace: info.namespace,
            release: host.release,
            reads_lines_at_once: backend.reads_lines_at_once(),
            entropy: host.source.clone(),
        };
        // So that the counter exists before the first conflict.
        meters::conflicts(&env.namespace, 0);
        let runtime = Runtime { backend, env, clock, wakes: Wakes::default(), host };
        let commits = Arc::new(Commits::start(Arc::new(runtime)));
        commits.query(releases::check, ()).await?;
        Ok(Self { commits, searches: Searches::default(), waiters: Arc::default() })
    }

    pub(crate) fn call(&self, request: Request) -> impl Future<Output = Result<Response>> {
        table::call(&self.commits, &self.searches, &self.waiters, request)
    }

    /// Finishes the calls that are under way, and closes the connections.
    pub(crate) async fn close(&self) {
        self.commits.close().await;
        self.commits.runtime.backend.close().await;
    }
}
