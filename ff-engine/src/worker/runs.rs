//! One worker's runs on one namespace.

use super::{
    batches::Batching,
    load::{Burden, Load},
    middleware::Middleware,
    reserve::{Leased, Reserve},
    run::{Handler, Run},
    seats::{Seat, Seats},
};
use crate::runtime::{Source, current_runtime};
use ff_core::{
    ExecutionId, LeaseEpoch, Operations, Result, Span, Timestamp,
    contracts::{Claim, ClaimArgs},
    internal::full_size,
};
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::{
    runtime::Handle,
    sync::{Notify, OwnedSemaphorePermit, Semaphore},
    task::JoinHandle,
    time::{Instant, timeout_at},
};

/// What a worker serves, and how.
#[derive(Clone)]
pub struct Plan {
    /// Its id, lanes, kinds, capabilities and lease, and whether it stops once those are drained.
    pub serves: ClaimArgs,
    /// How many handlers run at once.
    pub concurrency: usize,
    /// One permit for each of them.
    pub slots: Arc<Semaphore>,
    /// Which of them are in use.
    pub seats: Arc<Seats>,
    /// The bytes that it holds.
    pub load: Arc<Load>,
    /// Whether the worker has other shifts, which work from the same slots.
    pub shares_slots: bool,
    /// How long handlers may go on after the shutdown.
    pub grace: Duration,
    /// What stands around each run, from the outermost in.
    pub middleware: Vec<Arc<dyn Middleware>>,
}

/// How a shift runs what it claims.
pub enum Work {
    /// Each in a slot of its own.
    Each(Handler),
    /// Several in one.
    Batches(Arc<Batching>),
}

/// One worker's time on one namespace.
pub struct Shift {
    pub(super) engine: Arc<dyn Operations>,
    pub(crate) plan: Plan,
    pub(super) instance: String,
    pub(super) jitter: Arc<Source>,
    work: Work,
    /// The runtime that handlers run on.
    pub(super) handlers: Handle,
    pub(super) runs: Mutex<BTreeMap<(ExecutionId, LeaseEpoch), Arc<Run>>>,
    pub(super) reserve: Reserve,
    /// How long its next claim may keep slots that are shared.
    pub(super) loan: Mutex<Duration>,
    /// Tells the keeper of a lease that needs it sooner than it planned.
    pub(super) sooner: Notify,
    pub(super) keeper_due: Mutex<Instant>,
    emptied: Notify,
}

/// A lease is renewed after a third of its length.
pub(super) fn renewal_due(run: &Run, vouched_at: Instant) -> Instant {
    vouched_at + run.claim.lease.as_duration() / 3
}

impl Shift {
    /// Handlers will run on the caller's Tokio runtime. No other process of the worker may have the same `instance`.
    pub fn new(
        engine: Arc<dyn Operations>,
        plan: Plan,
        instance: String,
        work: Work,
    ) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            engine,
            plan,
            jitter: Arc::new(Source::new(Some(crc32fast::hash(instance.as_bytes()).into()))),
            instance,
            work,
            handlers: current_runtime()?,
            runs: Mutex::default(),
            reserve: Reserve::default(),
            loan: Mutex::default(),
            sooner: Notify::new(),
            keeper_due: Mutex::new(Instant::now()),
            emptied: Notify::new(),
        }))
    }

    /// Counts a claim that was made at `vouched_at`, or later, against the worker's budget.
    pub(super) fn hold(&self, claim: Claim, vouched_at: Instant) -> Leased {
        Leased { burden: self.plan.load.add(full_size(&claim.payload)), claim, vouched_at }
    }

    /// The same for those of an answer that has just come, to a call that was made when `asked` and arrived at `asked_at`.
    pub(super) fn leasing(&self, asked: Instant, asked_at: Timestamp) -> impl Fn(Claim) -> Leased {
        let now = Instant::now();
        move |claim| {
            // The call arrived after it was made, and times on the store's clock are rounded.
            let began = claim.lease_until - claim.lease - Span::from_millis(1);
            // A slow partition's lease may be from an earlier call.
            let (waited, age) = (began.since(asked_at), asked_at.since(began));
            let asked = asked.checked_sub(age.as_duration()).unwrap_or(asked);
            self.hold(claim, now.min(asked + waited.as_duration()))
        }
    }

    /// A slot for leases that have had none `since`, if one comes free in time.
    pub(super) async fn late_slot(&self, since: Instant) -> Option<OwnedSemaphorePermit> {
        let by = since + ClaimArgs::LONGEST_AHEAD.as_duration();
        timeout_at(by, self.plan.slots.clone().acquire_owned()).await.ok()?.ok()
    }

    pub(crate) fn batching(&self) -> Option<&Arc<Batching>> {
        if let Work::Batches(batching) = &self.work { Some(batching) } else { None }
    }

    /// How many executions share a slot.
    pub(crate) fn per_slot(&self) -> usize {
        self.batching().map_or(1, |batching| batching.size)
    }

    /// Starts the handlers of some claims, outside the slots and with no gathering.
    #[cfg(feature = "testing")]
    pub(crate) fn start_now(self: &Arc<Self>, claims: Vec<Claim>) -> Vec<JoinHandle<()>> {
        let mut leases =
            claims.into_iter().map(|claim| self.hold(claim, Instant::now())).peekable();
        let start = || {
            leases.peek()?;
            match self.batching() {
                Some(batching) => {
                    let members =
                        leases.by_ref().take(batching.size).map(|leased| self.register(leased));
                    Some(self.start_batch(batching, members.collect(), None))
                }
                None => leases.next().map(|leased| self.start(leased, None)),
            }
        };
        std::iter::from_fn(start).collect()
    }

    pub(super) fn start(
        self: &Arc<Self>,
        leased: Leased,
        slot: Option<OwnedSemaphorePermit>,
    ) -> JoinHandle<()> {
        let ((registered, burden), began) = (self.register(leased), Instant::now());
        let seat = slot.map(|slot| self.plan.seats.take(slot));
        self.handlers.spawn(async move {
            let Registered(shift, run) = &registered;
            let leave = |seat: Seat| {
                shift.reserve.count(&run.claim.kind, burden.bytes(), began.elapsed());
                drop(burden);
                shift.fill(seat.leave());
            };
            if let Work::Each(handler) = &shift.work {
                run.execute((handler, &shift.plan.middleware), seat, leave).await;
            }
        })
    }

    /// Gives a free slot to the first in the reserve, if one waits.
    pub(super) fn fill(self: &Arc<Self>, slot: OwnedSemaphorePermit) {
        if let Some((leased, slot)) = self.reserve.next(slot) {
            self.start(leased, Some(slot));
        }
    }

    /// Gives a lease back unstarted. That needs no thread of the handlers, which may all be blocked.
    pub(super) fn hand_back(self: &Arc<Self>, leased: Leased) {
        let (registered, _) = self.register(leased);
        drop(registered.1.take_payload());
        tokio::spawn(async move { registered.run().pass().await });
    }

    pub(super) fn register(
        self: &Arc<Self>,
        Leased { claim, vouched_at, burden }: Leased,
    ) -> (Registered, Burden) {
        let run = Arc::new(Run::new(self.engine.clone(), self.jitter.clone(), claim, vouched_at));
        self.runs.lock().insert((run.claim.id, run.claim.epoch), run.clone());
        let timeout = run.state.lock().timeout;
        if timeout.into_iter().fold(renewal_due(&run, vouched_at), Instant::min)
            < *self.keeper_due.lock()
        {
            self.sooner.notify_one();
        }
        (Registered(self.clone(), run), burden)
    }

    pub(super) fn forget(&self, run: &Run) {
        let mut runs = self.runs.lock();
        runs.remove(&(run.claim.id, run.claim.epoch));
        if runs.is_empty() {
            self.emptied.notify_waiters();
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.runs.lock().is_empty()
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
}

/// Keeps a run among its worker's, until its task ends or is dropped.
pub(super) struct Registered(Arc<Shift>, Arc<Run>);

impl Registered {
    pub(super) fn run(&self) -> &Arc<Run> {
        &self.1
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        self.0.forget(&self.1);
    }
}
