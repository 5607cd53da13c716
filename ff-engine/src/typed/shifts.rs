//! A worker's shifts on one engine: one for each batch handler, and one for all other kinds.

use super::handlers::Handlers;
use crate::{
    engine::Engine,
    runtime::{meters, until, until_shutdown},
    worker::{Plan, Shift, Work},
};
use ff_core::{EngineError, LaneId, Operations, Result, contracts::ClaimArgs};
use ff_rules::jobs::Claimer;
use futures_util::future::{join, join_all};
use std::{sync::Arc, time::Duration};
use tokio_util::sync::CancellationToken;

const TO_FOLD: Duration = Duration::from_secs(10);
/// How often a worker with several shifts looks whether it has drained.
const DRAIN_PACE: Duration = Duration::from_millis(20);

pub(crate) struct Posting {
    pub(crate) engine: Engine,
    pub(crate) shifts: Vec<Arc<Shift>>,
    /// What its shifts serve together, where none can tell alone that they have drained: one may make work for another.
    drains: Option<ClaimArgs>,
}

impl Posting {
    pub(super) fn new(engine: Engine, mut plan: Plan, handlers: &Arc<Handlers>) -> Result<Self> {
        let all = plan.serves.clone().kinds(handlers.kinds().filter(|_| handlers.any.is_none()));
        Claimer::from(all.clone()).check()?;
        announce(&engine, &plan, handlers);
        let mut works = Vec::from_iter(handlers.batches.iter().map(|(kind, batches)| {
            let mut batching = (batches.on)(engine.clone());
            // A worker that drains expects no more work, and what its own leases hold back would never come.
            if plan.serves.drain {
                batching.wait = Duration::ZERO;
            }
            (vec![kind], Work::Batches(Arc::new(batching)))
        }));
        if handlers.any.is_some() || !handlers.each.is_empty() {
            let kinds = handlers.each.keys().filter(|_| handlers.any.is_none()).collect();
            works.push((kinds, Work::Each(handlers.clone().on(engine.clone()))));
        }
        let drains =
            (works.len() > 1 && std::mem::take(&mut plan.serves.drain)).then(|| all.max(0));
        plan.shares_slots |= works.len() > 1;
        plan.middleware.clone_from(&engine.owned.layers.middleware);
        let own = engine.undecoding();
        let shifts = works.into_iter().map(|(kinds, work)| {
            let serves = plan.serves.clone().kinds(kinds);
            let instance = engine.owned.host.source.instance();
            Shift::new(Arc::new(own.clone()), Plan { serves, ..plan.clone() }, instance, work)
        });
        Ok(Self { shifts: shifts.collect::<Result<_>>()?, engine, drains })
    }

    async fn until_drained(&self) {
        let Some(args) = &self.drains else { return std::future::pending().await };
        let is_idle = || self.shifts.iter().all(|shift| shift.is_idle());
        while !(is_idle()
            && self.engine.claim(args.clone()).await.is_ok_and(|found| found.drained)
            && is_idle())
        {
            tokio::time::sleep(DRAIN_PACE).await;
        }
    }

    async fn work(self, stop: CancellationToken) -> Result<()> {
        let (site, closed) = (&self.engine.owned.site, self.engine.owned.host.closed.clone());
        let (own, over) = (stop.child_token(), CancellationToken::new());
        let working = async {
            let shifts = join_all(self.shifts.iter().map(|shift| shift.clone().work(own.clone())));
            let worked = until_shutdown(shifts, self.until_drained(), &own).await;
            let worked = worked.into_iter().collect::<Result<()>>().inspect_err(|_| stop.cancel());
            // The ends that were just recorded may have left chores, which a process about to exit would drop.
            drop(tokio::time::timeout(TO_FOLD, site.fold_notes()).await);
            over.cancel();
            worked
        };
        let both = join(working, site.keep_ticking(over.clone()));
        let worked = until(closed, both).await;
        worked
            .map_or_else(|| Err(EngineError::closed()), |(worked, ())| worked)
            .inspect_err(|_| stop.cancel())
    }
}

/// Has the counters of a worker's lanes and kinds stand at zero before its first run.
fn announce(engine: &Engine, plan: &Plan, handlers: &Handlers) {
    let mut lanes = Vec::from_iter(plan.serves.lane.iter().chain(&plan.serves.lanes).cloned());
    if lanes.is_empty() {
        lanes.push(LaneId::default());
    }
    let kinds = |lane: LaneId| handlers.kinds().map(move |kind| (lane.clone(), kind.clone()));
    meters::expect_runs(engine.namespace(), lanes.into_iter().flat_map(kinds));
}

/// Runs the shifts on their engine's thread, and its tick beside them.
pub(super) async fn work(posting: Posting, stop: CancellationToken) -> Result<()> {
    posting.engine.owned.host.clone().on_own_thread(posting.work(stop)).await
}
