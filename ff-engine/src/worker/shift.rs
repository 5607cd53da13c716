//! One worker's time on one namespace: its runs, its entry in the registry, and its shutdown.

use super::{
    Plan,
    run::{Run, Stop},
};
use crate::{Engine, engine::until};
use ff_core::{
    ExecutionId, LeaseEpoch, Result, Span,
    contracts::{Claim, HandleArgs, WorkerArgs},
    rules,
};
use futures_util::future::{join, join_all};
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::{
    runtime::Handle,
    sync::{Notify, OwnedSemaphorePermit},
    task::JoinHandle,
    time::{Instant, timeout},
};
use tokio_util::sync::CancellationToken;

const HEARTBEAT: Duration = Duration::from_secs(5);
const ALIVE_FOR: Span = Span::from_secs(15);
/// How long stopped handlers get to reach an await, and how long their ends then get to be recorded.
const TO_STOP: Duration = Duration::from_secs(1);
const TO_RECORD: Duration = Duration::from_secs(10);

pub(crate) struct Shift {
    pub(super) engine: Engine,
    pub(super) plan: Arc<Plan>,
    /// The application's runtime.
    handlers: Handle,
    pub(super) runs: Mutex<BTreeMap<(ExecutionId, LeaseEpoch), Arc<Run>>>,
    /// Tells the keeper of a lease that needs it sooner than it planned.
    pub(super) sooner: Notify,
    pub(super) keeper_due: Mutex<Instant>,
    pub(super) emptied: Notify,
}

impl Shift {
    pub(crate) fn new(engine: Engine, plan: Arc<Plan>, handlers: Handle) -> Arc<Self> {
        Arc::new(Self {
            engine,
            plan,
            handlers,
            runs: Mutex::default(),
            sooner: Notify::new(),
            keeper_due: Mutex::new(Instant::now()),
            emptied: Notify::new(),
        })
    }

    /// Starts the handler of a claim. `stopping` gives the work back unstarted.
    pub(crate) fn start(
        self: &Arc<Self>,
        claim: Claim,
        asked_at: Instant,
        slot: Option<OwnedSemaphorePermit>,
        stopping: bool,
    ) -> JoinHandle<()> {
        let run = Arc::new(Run::new(self.engine.clone(), claim, asked_at));
        if stopping {
            run.stop(Stop::Shutdown);
        }
        self.runs.lock().insert((run.claim.id, run.claim.epoch), run.clone());
        if super::keeper::first_duty(&run, asked_at) < *self.keeper_due.lock() {
            self.sooner.notify_one();
        }
        self.handlers.spawn(run.execute(self.clone(), slot))
    }

    pub(super) fn forget(&self, run: &Run) {
        let mut runs = self.runs.lock();
        runs.remove(&(run.claim.id, run.claim.epoch));
        if runs.is_empty() {
            self.emptied.notify_waiters();
        }
    }

    pub(super) fn current(&self) -> Vec<Arc<Run>> {
        self.runs.lock().values().cloned().collect()
    }

    pub(super) async fn until_empty(&self) {
        loop {
            let emptied = self.emptied.notified();
            if self.runs.lock().is_empty() {
                return;
            }
            emptied.await;
        }
    }

    /// Works until `stop`, which it cancels itself on an error that no retry can mend.
    pub(super) async fn work(self: Arc<Self>, stop: CancellationToken) -> Result<()> {
        let _abandoned = Abandon(&self);
        let (core, over) = (&self.engine.core, CancellationToken::new());
        let instance = core.source.instance();
        let work = async {
            let claimed = self.claim_until(&stop).await.inspect_err(|_| stop.cancel());
            self.wind_down().await;
            over.cancel();
            claimed
        };
        let present = async {
            until(over.clone(), join(self.keep_leases(), self.beat(&instance))).await;
            drop(timeout(TO_STOP, self.report(&instance, Span::ZERO)).await);
        };
        futures_util::future::join3(work, present, core.keep_ticking(over.clone())).await.0
    }

    async fn wind_down(&self) {
        if timeout(self.plan.grace, self.until_empty()).await.is_err() {
            self.current().iter().for_each(|run| run.stop(Stop::Shutdown));
            drop(timeout(TO_STOP, self.until_empty()).await);
            // A handler that blocks its thread cannot hand its own work back.
            let blocked: Vec<_> =
                self.current().into_iter().filter(|run| !run.state.lock().ending).collect();
            blocked.iter().for_each(|run| self.forget(run));
            let handed_back = blocked.iter().map(|run| {
                run.command(rules::lease::hand_back, HandleArgs::new(&run.claim.handle), 0)
            });
            drop(timeout(TO_RECORD, join(join_all(handed_back), self.until_empty())).await);
        }
        // The ends that were just recorded may have left chores, which a process about to exit would drop.
        drop(timeout(TO_RECORD, self.engine.core.fold_notes(1)).await);
    }

    async fn beat(&self, instance: &str) {
        loop {
            if let Err(error) = self.report(instance, ALIVE_FOR).await {
                tracing::debug!(%error, "the worker could not report to the registry");
            }
            tokio::time::sleep(HEARTBEAT).await;
        }
    }

    async fn report(&self, instance: &str, ttl: Span) -> Result<()> {
        let claimer = &self.plan.claimer;
        let running = self.runs.lock().len() as u32;
        let args = WorkerArgs::new(&claimer.worker, instance, ttl)
            .concurrency(self.plan.concurrency as u32)
            .running(running);
        let args =
            args.lanes(&claimer.lanes).kinds(&claimer.kinds).capabilities(&claimer.capabilities);
        self.engine.core.solo(rules::workers::report_worker, args).await.map(drop)
    }
}

/// Stops every handler when nobody keeps their leases any more.
struct Abandon<'a>(&'a Shift);

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        self.0.current().iter().for_each(|run| run.stop(Stop::Lost));
    }
}
