//! Keeping a worker's leases: renewing them, and stopping the handlers whose leases are gone.
//!
//! A shift that has a thread of its own goes on with this while handlers block theirs.

use super::{
    run::Run,
    runs::{Shift, renewal_due},
    state::{Loss, Stop},
};
use crate::runtime::POLL;
use ff_core::{
    Span,
    contracts::{ExecutionArgs, LeasesArgs},
};
use futures_util::{
    StreamExt,
    future::{join, join_all},
    stream::FuturesUnordered,
};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until};

/// How old a run must be before its lease is checked, and how long one check then waits for a loss.
const YOUNG: Duration = Duration::from_millis(200);
const WATCH: Span = Span::from_millis(500);
/// The most leases that one call can check.
const CHECKED: usize = 10_000;

/// A lease is distrusted a little before it ends, so that its handler has cleaned up by then.
fn distrusted(run: &Run, vouched_at: Instant) -> Instant {
    let lease = run.claim.lease.as_duration();
    vouched_at + lease - (lease / 10).min(Duration::from_secs(3))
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
                let ends = state
                    .timeout
                    .into_iter()
                    .fold(distrusted(&run, state.vouched_at), Instant::min);
                let renewal = renewal_due(&run, state.vouched_at);
                if ends <= now {
                    let has_timed_out = state.timeout.is_some_and(|at| at <= now);
                    drop(state);
                    run.stop(Stop::Lost(if has_timed_out { Loss::TimedOut } else { Loss::Lease }));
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
            drop(self.engine.get_execution(ExecutionArgs::new(run.claim.id)).await);
        }
    }

    async fn watch_fences(&self) {
        loop {
            // Most runs are over after the pause, and need no look.
            let mut runs = self.current();
            sleep(YOUNG).await;
            runs.retain(|run| !run.state.lock().ending && !run.is_lost());
            self.check(&runs, Some(WATCH)).await;
        }
    }

    /// Stops those runs whose leases are gone, or go within the `wait`.
    pub(super) async fn check(&self, runs: &[Arc<Run>], wait: Option<Span>) {
        let checks = runs.chunks(CHECKED).map(async |runs| {
            let mut args = LeasesArgs::new().handles(runs.iter().map(|run| &run.claim.handle));
            args.wait = wait;
            if let Ok(found) = self.engine.check_leases(args).await {
                runs.iter().zip(found.lost).for_each(|(run, lost)| run.lose(lost));
            }
        });
        join_all(Vec::from_iter(checks)).await;
    }
}
