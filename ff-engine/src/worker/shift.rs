//! A shift from its start to its end: its entry in the registry, and its shutdown.

use super::{
    runs::Shift,
    state::{Loss, Stop},
};
use crate::runtime::until;
use ff_core::{
    Result, Span,
    contracts::{ClaimArgs, HandleArgs, WorkerArgs},
};
use futures_util::future::{join, join_all};
use std::{sync::Arc, time::Duration};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

const HEARTBEAT: Duration = Duration::from_secs(5);
const ALIVE_FOR: Span = Span::from_secs(15);
/// How long stopped handlers get to reach an await, and how long their ends then get to be recorded.
const TO_STOP: Duration = Duration::from_secs(1);
const TO_RECORD: Duration = Duration::from_secs(10);

impl Shift {
    /// Works until `stop`, which it cancels itself on an error that no retry can mend.
    pub async fn work(self: Arc<Self>, stop: CancellationToken) -> Result<()> {
        let (_abandoned, over) = (Abandon(&self), CancellationToken::new());
        let work = async {
            let claimed = self.claim_until(&stop).await.inspect_err(|_| stop.cancel());
            self.wind_down().await;
            over.cancel();
            claimed
        };
        let present = async {
            until(over.clone(), join(self.keep_leases(), self.beat())).await;
            drop(timeout(TO_STOP, self.report(Span::ZERO)).await);
        };
        join(work, present).await.0
    }

    async fn wind_down(&self) {
        self.plan.seats.close();
        if timeout(self.plan.grace, self.until_empty()).await.is_err() {
            self.current().iter().for_each(|run| run.stop(Stop::Shutdown));
            drop(timeout(TO_STOP, self.until_empty()).await);
            // A handler that blocks its thread cannot hand its own work back.
            let blocked: Vec<_> =
                self.current().into_iter().filter(|run| !run.state.lock().ending).collect();
            blocked.iter().for_each(|run| self.forget(run));
            let handed_back =
                blocked.iter().map(|run| self.engine.hand_back(HandleArgs::new(&run.claim.handle)));
            drop(timeout(TO_RECORD, join(join_all(handed_back), self.until_empty())).await);
        }
    }

    async fn beat(&self) {
        loop {
            if let Err(error) = self.report(ALIVE_FOR).await {
                tracing::debug!(%error, "the worker could not report to the registry");
            }
            tokio::time::sleep(HEARTBEAT).await;
        }
    }

    async fn report(&self, ttl: Span) -> Result<()> {
        let ClaimArgs { worker, lane, lanes, kinds, capabilities, .. } = &self.plan.serves;
        let at_once = self.plan.concurrency.saturating_mul(self.per_slot()).min(u32::MAX as usize);
        let args = WorkerArgs::new(worker, &self.instance, ttl).concurrency(at_once as u32);
        let mut args = args.running(self.runs.lock().len() as u32).lanes(lane.iter().chain(lanes));
        args.holding = self.runs.lock().keys().take(100).map(|(id, _)| *id).collect();
        if let Some(batching) = self.batching() {
            args = args.batch(batching.size as u32).gather(batching.wait);
        }
        self.engine.report_worker(args.kinds(kinds).capabilities(capabilities)).await.map(drop)
    }
}

/// Stops every handler when nobody keeps their leases any more.
struct Abandon<'a>(&'a Shift);

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        drop(self.0.reserve.clear());
        self.0.current().iter().for_each(|run| run.stop(Stop::Lost(Loss::Lease)));
    }
}
