//! Keeping a worker's free slots asked for, and its reserve filled.

use super::{
    load::Burden,
    reserve::{Leased, Share},
    runs::{Plan, Shift},
};
use crate::runtime::until;
use ff_core::{
    EngineError, Result, Span,
    contracts::{ClaimOutcome, InstanceArgs},
};
use futures_util::{
    StreamExt,
    future::{BoxFuture, join},
    stream::FuturesUnordered,
};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{Instant, sleep, sleep_until, timeout},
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
const SHORTEST_LOAN: Duration = Duration::from_millis(20);

/// What the last claim found.
#[derive(Clone, Copy, PartialEq)]
enum Supply {
    /// All that there was, so the next claims wait with their slots.
    Dry,
    Backlog,
    /// A backlog that can be leased ahead. The next claims then hold no slot, and all slots serve the reserve.
    Flowing,
    /// A backlog that filled all its batches, so that two claims will not split one between them.
    Full,
}

impl Shift {
    /// Claims until `stop`, until the lanes are drained if that was asked for, or until an error that no
    /// retry can mend.
    pub(super) async fn claim_until(self: &Arc<Self>, stop: &CancellationToken) -> Result<()> {
        let (&Plan { concurrency, shares_slots, ref load, .. }, done) =
            (&self.plan, stop.child_token());
        let (mut claims, mut supply, mut failures) = (FuturesUnordered::new(), Supply::Dry, 0);
        // Claims with slots and without are never in flight together: one could keep the slots that the other needs.
        let mut hold_slots = true;
        let (per_slot, probes) = (self.per_slot(), self.probes());
        let outcome = loop {
            let (backlog, flows) = (
                supply != Supply::Dry,
                supply == Supply::Flowing && self.reserve.allowance(concurrency) >= concurrency,
            );
            let at_once = match backlog {
                true if flows || supply == Supply::Full => 2,
                true if concurrency >= TWO_CLAIMS && self.batching().is_none() => 2,
                false if !probes && failures == 0 => WAITING,
                _ => 1,
            };
            let most = if probes && !backlog {
                0
            } else {
                concurrency.div_ceil(at_once).min(MOST_A_CLAIM.div_ceil(per_slot))
            };
            let gathers = backlog || !claims.is_empty();
            let may_claim = claims.is_empty() || claims.len() < at_once && hold_slots != flows;
            let (half, overdue) = (Share { concurrency, slots: None }, self.reserve.deadline());
            // A claim on a store that has stopped must leave bytes for the others, as one that only waits must.
            let parts = if shares_slots { 2 } else { at_once.saturating_sub(claims.len()).max(1) };
            let bytes = || load.share(if most == 0 { usize::MAX } else { parts });
            tokio::select! {
                biased;
                () = done.cancelled() => break Ok(()),
                Some(found) = claims.next() => match found {
                    Ok(found) => (supply, failures) = (found, 0),
                    Err(error) if EngineError::is_retryable(&error) => {
                        if failures == 0 {
                            tracing::warn!(%error, "the worker cannot claim, and will keep trying");
                        }
                        (supply, failures) = (Supply::Dry, failures + 1);
                    }
                    Err(error) => break Err(error),
                },
                () = sleep_until(overdue.unwrap_or_else(Instant::now)), if overdue.is_some() => {}
                () = async { self.reserve.until_room(half).await; load.until_room().await }, if may_claim && flows => {
                    hold_slots = false;
                    claims.push(self.claim(None, (half, bytes()), &done));
                }
                Some(slots) = self.free_slots(most, gathers, failures), if may_claim && !flows => {
                    // The reserve goes first.
                    if self.reserve.deadline().is_some() {
                        drop(slots);
                    } else {
                        hold_slots = true;
                        let share = Share { slots: (!backlog).then_some(slots.num_permits()), ..half };
                        claims.push(self.claim(Some(slots), (share, bytes()), &done));
                    }
                }
            }
            self.start_reserve();
        };
        // Those that are on their way may hold leases, and must be received.
        done.cancel();
        self.reserve.clear().for_each(|leased| self.hand_back(leased));
        let stopping = async {
            let args = InstanceArgs::new(&self.plan.serves.worker, &self.instance);
            self.engine.stop_claiming(args).await
        };
        drop(join(claims.count(), stopping).await);
        outcome
    }

    /// Whether a claim that waits holds no slot, and only asks whether there is work. So it is where others may need the
    /// slots, and where one batch must gather all that comes.
    fn probes(&self) -> bool {
        self.plan.shares_slots || self.batching().is_some()
    }

    /// Gives the free slots to the reserve, or hands that back if it is overdue.
    fn start_reserve(self: &Arc<Self>) {
        while let Some(deadline) = self.reserve.deadline() {
            if deadline <= Instant::now() {
                return self.reserve.clear().for_each(|leased| self.hand_back(leased));
            }
            let Ok(slot) = self.plan.slots.clone().try_acquire_owned() else { return };
            self.fill(slot);
        }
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
        self.plan.load.until_room().await;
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

    /// Claims once, for some slots and for a share of the reserve, and starts the handlers.
    fn claim<'a>(
        self: &'a Arc<Self>,
        mut slots: Option<OwnedSemaphorePermit>,
        (share, bytes): (Share, Burden),
        done: &'a CancellationToken,
    ) -> impl Future<Output = Result<Supply>> + use<'a> {
        let Plan { serves, concurrency, shares_slots, .. } = &self.plan;
        let max = slots.as_ref().map_or(0, OwnedSemaphorePermit::num_permits) * self.per_slot();
        // A reserve would keep the slots from the worker's other namespaces.
        let most_ahead = if self.probes() { 0 } else { MOST_A_CLAIM - max };
        let args =
            serves.clone().instance(&self.instance).max(max as u32).max_bytes(bytes.bytes() as u64);
        let args = self.reserve.ask(args, share, most_ahead);
        let ahead = args.ahead.unwrap_or(0) as usize;
        let waits = slots.is_some() && !(self.probes() && max > 0);
        let args = if waits { args.wait(WAIT) } else { args.drain(false) };
        async move {
            let (asked, is_probe) = (Instant::now(), max == 0);
            let call = self.engine.claim(args);
            let outcome = if *shares_slots && max > 0 {
                self.lend(&mut slots, call).await
            } else {
                call.await
            };
            let ClaimOutcome { mut claims, mut more, drained, asked_at, .. } =
                outcome.inspect_err(|_| self.reserve.add(ahead, std::iter::empty()))?;
            let leased = self.leasing(asked, asked_at);
            if done.is_cancelled() {
                claims.drain(..).for_each(|claim| self.hand_back(leased(claim)));
            }
            let is_full = self.batching().is_some() && !is_probe && claims.len() >= max;
            let later = claims.split_off(max.min(claims.len()));
            let flows = later.len() >= *concurrency;
            self.reserve.add(ahead, later.into_iter().map(&leased));
            let claims = Vec::from_iter(claims.into_iter().map(&leased));
            drop(bytes);
            match (self.batching(), &mut slots) {
                (Some(_), _) if is_probe => {}
                (Some(batching), _) => {
                    more = self.start_batches(batching, (claims, more), slots.take(), done).await
                }
                (None, Some(slots)) => {
                    claims.into_iter().for_each(|leased| drop(self.start(leased, slots.split(1))))
                }
                (None, None) => self.start_late(claims).await,
            }
            if drained {
                drop(slots);
                if self.is_idle() {
                    done.cancel();
                }
                // A handler that has completed in its own transaction may still make more work.
                until(done.clone(), self.until_empty()).await;
            }
            Ok(match (more, flows) {
                (false, _) => Supply::Dry,
                (true, _) if is_full => Supply::Full,
                (true, false) => Supply::Backlog,
                (true, true) => Supply::Flowing,
            })
        }
    }

    /// Lets a claim keep slots that other namespaces need for only a few times as long as a claim takes here.
    async fn lend<T>(
        &self,
        slots: &mut Option<OwnedSemaphorePermit>,
        mut call: BoxFuture<'_, Result<T>>,
    ) -> Result<T> {
        let (began, loan) = (Instant::now(), (*self.loan.lock()).max(SHORTEST_LOAN));
        let outcome = match timeout(loan, &mut call).await {
            Ok(outcome) => outcome,
            Err(_) => {
                *slots = None;
                call.await
            }
        };
        *self.loan.lock() =
            outcome.as_ref().map_or(Duration::ZERO, |_| (3 * began.elapsed()).min(2 * loan));
        outcome
    }

    /// Starts the leases of a claim that gave its slots up, as far as slots come free in time.
    async fn start_late(self: &Arc<Self>, leases: Vec<Leased>) {
        let since = Instant::now();
        for leased in leases {
            match self.late_slot(since).await {
                Some(slot) => drop(self.start(leased, Some(slot))),
                None => self.hand_back(leased),
            }
        }
    }
}
