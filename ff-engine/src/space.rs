//! One namespace of a backend, with all that an engine keeps for it.

use crate::{
    claim::Searches,
    commit::Commits,
    ops::table,
    runtime::{EngineClock, Host, Ids, Reading, Runtime, Wakes, meters},
    waiters::Waiters,
};
use async_trait::async_trait;
use ff_core::{Operations, Request, Response, Result, backend::Backend};
use ff_rules::{
    partitions::{self, Layout, Seat},
    txn::Env,
};
use parking_lot::Mutex;
use std::sync::Arc;

pub(crate) struct Space {
    pub(crate) commits: Arc<Commits>,
    searches: Searches,
    waiters: Arc<Waiters>,
}

impl Space {
    /// Starts a namespace, or the partition of a `root` that has this seat. This runs on the engine's thread.
    pub(crate) async fn start(
        host: Host,
        backend: Arc<dyn Backend>,
        root: Option<(&Env, Seat)>,
    ) -> Result<(Self, Option<Layout>)> {
        let info = backend.info().await?;
        let seat = root.map_or(Seat::WHOLE, |(_, seat)| seat);
        let clock = match host.test_clock.clone() {
            Some(clock) => EngineClock::Injected(clock),
            None => EngineClock::Store(Mutex::new(Reading::take(&*backend).await?)),
        };
        let env = Env {
            store: root.map_or(info.id, |(root, _)| root.store),
            namespace: root.map_or(&info.namespace, |(root, _)| &root.namespace).clone(),
            seat,
            release: host.release,
            reads_lines_at_once: backend.reads_lines_at_once(),
            entropy: Arc::new(Ids(host.source.clone(), seat)),
        };
        // So that the counter exists before the first conflict.
        meters::conflicts(&env.namespace, 0);
        let stored_as = info.namespace;
        let runtime = Runtime { backend, env, stored_as, clock, wakes: Wakes::default(), host };
        let commits = Arc::new(Commits::start(Arc::new(runtime)));
        let layout = commits.query(partitions::open, ()).await?;
        Ok((Self { commits, searches: Searches::default(), waiters: Arc::default() }, layout))
    }

    pub(crate) fn answer(&self, request: Request) -> impl Future<Output = Result<Response>> {
        table::call(&self.commits, &self.searches, &self.waiters, request)
    }

    /// Finishes the calls that are under way, and closes the connections.
    pub(crate) async fn close(&self) {
        self.commits.close().await;
        self.commits.runtime.backend.close().await;
    }
}

#[async_trait]
impl Operations for Space {
    async fn call(&self, request: Request) -> Result<Response> {
        self.answer(request).await
    }
}
