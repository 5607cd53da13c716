//! Keeping a worker's free slots asked for.

use super::runs::{Plan, Shift};
use crate::runtime::until;
use ff_core::{
    EngineError, Result, Span,
    contracts::{ClaimOutcome, InstanceArgs},
};
use futures_util::{StreamExt, future::join, stream::FuturesUnordered};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

/// How long one claim waits for work, and how many wait at once, so that work never finds none of them waiting.
const WAIT: Span = Span::from_secs(5);
const WAITING: usize = 4;
const MOST_A_CLAIM: usize = 1000;
/// How long a worker waits for more slots, so that its claims stay large.
const GATHER: Duration = Duration::from_millis(1);
/// From this many slots on, a backlog has two claims in flight, so that one's take overlaps the other's commit.
const TWO_CLAIMS: usize = 400;

impl Shift {
    /// Claims until `stop`, until the lanes are drained if that was asked for, or until an error that no
    /// retry can mend.
    pub(super) async fn claim_until(self: &Arc<Self>, stop: &CancellationToken) -> Result<()> {
        let (Plan { concurrency, shares_slots, .. }, done) = (&self.plan, stop.child_token());
        let (mut claims, mut backlog, mut failures) = (FuturesUnordered::new(), false, 0);
        let outcome = loop {
            let (at_once, shares) = match backlog {
                true if *concurrency >= TWO_CLAIMS => (2, 2),
                false if !shares_slots && failures == 0 => (WAITING, WAITING),
                _ => (1, 1),
            };
            // Slots that others may need are not kept waiting: the claim then only asks whether there is work.
            let most = if *shares_slots && !backlog {
                0
            } else {
                concurrency.div_ceil(shares).min(MOST_A_CLAIM)
            };
            let gathers = backlog || !claims.is_empty();
            tokio::select! {
                biased;
                () = done.cancelled() => break Ok(()),
                Some(more) = claims.next() => match more {
                    Ok(more) => (backlog, failures) = (more, 0),
                    Err(error) if EngineError::is_retryable(&error) => {
                        if failures == 0 {
                            tracing::warn!(%error, "the worker cannot claim, and will keep trying");
                        }
                        (backlog, failures) = (false, failures + 1);
                    }
                    Err(error) => break Err(error),
                },
                Some(slots) = self.free_slots(most, gathers, failures), if claims.len() < at_once => {
                    claims.push(self.claim(slots, &done));
                }
            }
        };
        // Those that are on their way may hold leases, and must be received.
        done.cancel();
        let stopping = async {
            let args = InstanceArgs::new(&self.plan.serves.worker, &self.instance);
            self.engine.stop_claiming(args).await
        };
        drop(join(claims.count(), stopping).await);
        outcome
    }

    async fn free_slots(
        &self,
        most: usize,
        gathers: bool,
        failures: u32,
    ) -> Option<OwnedSemaphorePermit> {
        if let Some(tries) = failures.checked_sub(1) {
            sleep(self.jitter.backoff(tries, 50, 1000)).await;
        }
        let slots = &self.plan.slots;
        let acquire = |count: usize| slots.clone().acquire_many_owned(count as u32);
        if gathers && let Ok(all) = timeout(GATHER, acquire(most)).await {
            return all.ok();
        }
        let mut some = acquire(most.min(1)).await.ok()?;
        let more = slots.available_permits().min(most.saturating_sub(1));
        slots
            .clone()
            .try_acquire_many_owned(more as u32)
            .into_iter()
            .for_each(|more| some.merge(more));
        Some(some)
    }

    /// Claims once for some slots, starts the handlers, and says whether there may be more.
    async fn claim(
        self: &Arc<Self>,
        mut slots: OwnedSemaphorePermit,
        done: &CancellationToken,
    ) -> Result<bool> {
        let max = slots.num_permits() as u32;
        let args = self.plan.serves.clone().instance(&self.instance).max(max);
        let args =
            if self.plan.shares_slots && max > 0 { args.drain(false) } else { args.wait(WAIT) };
        let asked = Instant::now();
        let ClaimOutcome { claims, more, drained, asked_at, .. } = self.engine.claim(args).await?;
        let now = Instant::now();
        for claim in claims {
            // The call arrived after it was made, and times on the store's clock are rounded.
            let waited = (claim.lease_until - claim.lease - Span::from_millis(1)).since(asked_at);
            self.start(
                claim,
                now.min(asked + waited.as_duration()),
                slots.split(1),
                done.is_cancelled(),
            );
        }
        if drained {
            drop(slots);
            if self.runs.lock().is_empty() {
                done.cancel();
            }
            // A handler that has completed in its own transaction may still make more work.
            until(done.clone(), self.until_empty()).await;
        }
        Ok(more)
    }
}
