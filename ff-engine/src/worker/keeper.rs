//! Keeping a worker's leases: renewing them, and stopping the handlers whose leases are gone.
//!
//! This runs on the engine's thread, so it goes on while handlers block theirs.

use super::{
    run::{Run, Stop},
    shift::Shift,
};
use crate::waits::POLL;
use ff_core::{
    ErrorClass, LeaseLostReason,
    contracts::RenewArgs,
    rules::{self, topics},
};
use futures_util::{StreamExt, future::join, stream::FuturesUnordered};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until};

/// The least time between two looks for revoked leases, however many hints come.
const FENCE_PACE: Duration = Duration::from_millis(200);

/// A lease is renewed after a third of its length.
fn renewal_due(run: &Run, vouched_at: Instant) -> Instant {
    vouched_at + run.claim.lease.as_duration() / 3
}

/// A lease is distrusted a little before it ends.
fn distrusted(run: &Run, vouched_at: Instant) -> Instant {
    let lease = run.claim.lease.as_duration();
    vouched_at + lease - (lease / 20).min(Duration::from_secs(1))
}

pub(super) fn first_duty(run: &Run, vouched_at: Instant) -> Instant {
    run.timeout.into_iter().fold(renewal_due(run, vouched_at), Instant::min)
}

impl Shift {
    pub(super) async fn keep_leases(&self) {
        join(self.renew_leases(), self.watch_fences()).await;
    }

    async fn renew_leases(&self) {
        let mut duties = FuturesUnordered::new();
        loop {
            let now = Instant::now();
            let mut next = now + POLL;
            // Until the plan is made, every new run asks for another look.
            *self.keeper_due.lock() = next;
            for run in self.current().into_iter().filter(|run| !run.is_lost()) {
                let mut state = run.state.lock();
                let ends =
                    run.timeout.into_iter().fold(distrusted(&run, state.vouched_at), Instant::min);
                let renewal = renewal_due(&run, state.vouched_at);
                if ends <= now {
                    drop(state);
                    run.stop(Stop::Lost);
                    duties.push(self.duty(run, false));
                    continue;
                }
                next = next.min(ends);
                if state.transactions > 0 || state.renewing {
                    next = next.min(now + run.claim.lease.as_duration() / 6);
                } else if now < renewal {
                    next = next.min(renewal);
                } else {
                    state.renewing = true;
                    next = next.min(now + run.claim.lease.as_duration() / 6);
                    drop(state);
                    duties.push(self.duty(run, true));
                }
            }
            let next = next.max(now + Duration::from_millis(1));
            *self.keeper_due.lock() = next;
            loop {
                tokio::select! {
                    biased;
                    Some(()) = duties.next() => {}
                    () = self.sooner.notified() => break,
                    () = sleep_until(next) => break,
                }
            }
        }
    }

    async fn duty(&self, run: Arc<Run>, renews: bool) {
        if renews {
            drop(run.renew().await);
            run.state.lock().renewing = false;
        } else {
            tracing::warn!(id = %run.claim.id, "the run timed out or its lease could not be renewed, so its handler is stopped");
            // Applies the timeout now, rather than at the next tick.
            drop(self.engine.core.query(rules::view::state_of, run.claim.id).await);
        }
    }

    async fn watch_fences(&self) {
        let core = &self.engine.core;
        let fences = core.listen(topics::FENCE);
        loop {
            fences.wait(POLL - FENCE_PACE).await;
            // Most runs are over after the pause, and need no look.
            let mut runs = self.current();
            sleep(FENCE_PACE).await;
            runs.retain(|run| !run.state.lock().ending && !run.is_lost());
            if runs.is_empty() {
                continue;
            }
            let handles = runs.iter().map(|run| run.claim.handle.clone()).collect();
            for (run, lost) in runs
                .iter()
                .zip(core.query(rules::lease::lost_leases, handles).await.unwrap_or_default())
            {
                run.lose(lost);
            }
        }
    }
}

impl Run {
    pub(super) async fn renew(&self) -> ff_core::Result<()> {
        let asked_at = Instant::now();
        match self.command(rules::lease::renew, RenewArgs::new(&self.claim.handle), 0).await {
            Err(error) if error.lease_lost_reason() != Some(LeaseLostReason::Released) => {
                let gone =
                    (error.class() == ErrorClass::NotFound).then_some(LeaseLostReason::Superseded);
                self.lose(error.lease_lost_reason().or(gone));
                Err(error)
            }
            // A handler that has completed its execution in a transaction needs no lease to go on.
            answer => {
                let mut state = self.state.lock();
                state.vouched_at = state.vouched_at.max(asked_at);
                answer.map(drop)
            }
        }
    }

    /// A lease that the handler ended itself, inside a transaction, is no reason to stop it.
    pub(super) fn lose(&self, reason: Option<LeaseLostReason>) {
        if let Some(reason) = reason.filter(|reason| *reason != LeaseLostReason::Released) {
            tracing::info!(id = %self.claim.id, %reason, "the lease is lost, so its handler is stopped");
            self.stop(Stop::Lost);
        }
    }
}
