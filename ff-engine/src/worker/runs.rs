//! One worker's runs on one namespace.

use super::{
    load::{Burden, Load},
    reserve::{Leased, Reserve},
    run::{Handler, Run},
    seats::{Seat, Seats},
    state::Stop,
};
use crate::runtime::{Source, current_runtime};
use ff_core::{
    ExecutionId, LeaseEpoch, Operations, Result,
    contracts::{Claim, ClaimArgs},
};
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::{
    runtime::Handle,
    sync::{Notify, OwnedSemaphorePermit, Semaphore},
    task::JoinHandle,
    time::Instant,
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
    /// Whether the worker serves other namespaces from the same slots.
    pub shares_slots: bool,
    /// How long handlers may go on after the shutdown.
    pub grace: Duration,
}

/// One worker's time on one namespace.
pub struct Shift {
    pub(super) engine: Arc<dyn Operations>,
    pub(super) plan: Plan,
    pub(super) instance: String,
    pub(super) jitter: Arc<Source>,
    handler: Handler,
    /// The runtime that handlers run on.
    handlers: Handle,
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
        handler: Handler,
    ) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            engine,
            plan,
            jitter: Arc::new(Source::new(Some(crc32fast::hash(instance.as_bytes()).into()))),
            instance,
            handler,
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
        Leased { burden: self.plan.load.add(claim.payload.len()), claim, vouched_at }
    }

    /// Starts the handler of a claim, outside the slots.
    #[cfg(feature = "testing")]
    pub(crate) fn start_now(self: &Arc<Self>, claim: Claim) -> JoinHandle<()> {
        self.start(self.hold(claim, Instant::now()), None)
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
            run.execute(&shift.handler, seat, leave).await;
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
        registered.1.stop(Stop::Shutdown);
        tokio::spawn(async move {
            let Registered(shift, run) = &registered;
            run.execute(&shift.handler, None, drop).await;
        });
    }

    fn register(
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
struct Registered(Arc<Shift>, Arc<Run>);

impl Drop for Registered {
    fn drop(&mut self) {
        self.0.forget(&self.1);
    }
}
