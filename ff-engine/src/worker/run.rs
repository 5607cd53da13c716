//! One run of one handler: its lease, and the calls that are made under it.

use super::{
    error::{ErrorSort, JobError},
    state::{Failed, Loss, Memo, RunState, Stop},
};
use crate::{runtime::Source, trace::Trace};
use bytes::Bytes;
use ff_core::{ErrorClass, LeaseLostReason, Operations, Result, contracts::*};
use futures_util::{future::BoxFuture, task::AtomicWaker};
use parking_lot::Mutex;
use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, OnceLock},
    task::Poll,
    time::Duration,
};
use tokio::{sync::Notify, time::Instant};

/// Turns a run into its result.
pub type Handler =
    Box<dyn Fn(Arc<Run>) -> BoxFuture<'static, Result<Bytes, JobError>> + Send + Sync>;

/// One run of one execution, under one lease.
pub struct Run {
    pub(super) engine: Arc<dyn Operations>,
    jitter: Arc<Source>,
    /// What was leased, without its payload.
    pub claim: Claim,
    payload: Mutex<Bytes>,
    pub(super) memo: tokio::sync::Mutex<Memo>,
    pub(super) state: Mutex<RunState>,
    pub(super) waker: AtomicWaker,
    /// Tells its middleware that it must stop.
    pub(super) halted: Notify,
    /// Its span, once it has started.
    pub(super) trace: OnceLock<Trace>,
}

tokio::task_local! {
    pub(super) static CURRENT: Arc<Run>;
}

/// Keeps a run from suspending while a step or a call is in flight.
pub struct Busy<'a>(&'a Run);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state.lock();
        state.busy -= 1;
        if state.busy == 0 && !state.waits.is_empty() {
            drop(state);
            self.0.nudge();
        }
    }
}

/// See [`Run::pause_renewals`].
pub struct Pause(Arc<Run>);

impl Drop for Pause {
    fn drop(&mut self) {
        self.0.state.lock().transactions -= 1;
    }
}

impl Run {
    /// The lease was made at `vouched_at`, or later.
    pub(super) fn new(
        engine: Arc<dyn Operations>,
        jitter: Arc<Source>,
        mut claim: Claim,
        vouched_at: Instant,
    ) -> Self {
        let timeout = claim.timeout_at.map(|at| {
            Instant::now()
                + at.since(claim.lease_until - claim.lease).as_duration()
                + Duration::from_millis(1)
        });
        let state = RunState {
            stop: None,
            vouched_at,
            renewing: false,
            transactions: 0,
            ending: false,
            has_joined: false,
            names: BTreeMap::new(),
            timeout,
            reached: 0,
            patches: BTreeMap::new(),
            waits: Vec::new(),
            busy: 0,
            has_stored: false,
            failed: None,
        };
        Self {
            engine,
            jitter,
            payload: Mutex::new(std::mem::take(&mut claim.payload)),
            claim,
            memo: Default::default(),
            state: Mutex::new(state),
            waker: AtomicWaker::new(),
            halted: Notify::new(),
            trace: OnceLock::new(),
        }
    }

    /// The payload, of which the run then keeps no copy.
    pub fn take_payload(&self) -> Bytes {
        std::mem::take(&mut self.payload.lock())
    }

    /// The run whose handler is making this call.
    pub(crate) fn current() -> Option<Arc<Self>> {
        CURRENT.try_with(Arc::clone).ok()
    }

    /// Has a job that may be this one's successor name this run's lease.
    pub(crate) fn vouch_for(&self, job: &mut EnqueueArgs) {
        if job.kind == self.claim.kind {
            job.within.get_or_insert_with(|| self.claim.handle.clone());
        }
    }

    /// The step or child that an error comes from: one that it quotes, or the last thing that the handler did.
    /// What another attempt could mend does not come from a final failure, though.
    pub(super) fn source_of(&self, error: &JobError) -> Option<String> {
        let state = self.state.lock();
        let Failed { name, message, sort, names } = state.failed.as_ref()?;
        let is_last =
            *names == state.names.len() && (*sort != ErrorSort::Permanent || error.sort == *sort);
        (is_last || error.message.contains(message)).then(|| name.clone())
    }

    /// Stops the handler at its next await. The first reason counts.
    pub(super) fn stop(&self, stop: Stop) {
        self.state.lock().stop.get_or_insert(stop);
        self.halted.notify_one();
        self.nudge();
    }

    /// Stops the handler and gives its work back, as the end of the grace does.
    pub fn hand_back(&self) {
        self.stop(Stop::Shutdown);
    }

    pub(super) fn is_lost(&self) -> bool {
        matches!(self.state.lock().stop, Some(Stop::Lost(_)))
    }

    /// Whether it has been told to stop.
    pub fn is_stopped(&self) -> bool {
        self.state.lock().stop.is_some()
    }

    pub(super) async fn stopped(&self) {
        std::future::poll_fn(|context| {
            self.waker.register(context.waker());
            if self.state.lock().stop.is_some() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// Has the run look again at whether it should suspend.
    pub(super) fn nudge(&self) {
        self.waker.wake();
    }

    /// Repeats a call through an outage, for as long as the lease may be good.
    pub(crate) async fn persist<T, F: Future<Output = Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> Result<T> {
        let mut tries = 0;
        loop {
            match call().await {
                Err(error) if error.is_retryable() && !self.is_lost() => {
                    tokio::time::sleep(self.jitter.backoff(tries, 50, 1000)).await;
                    tries += 1;
                }
                answer => return answer,
            }
        }
    }

    /// Keeps it from suspending while the answer is kept.
    pub fn busy(&self) -> Busy<'_> {
        self.state.lock().busy += 1;
        Busy(self)
    }

    /// Makes a call on behalf of the handler.
    pub async fn call<T, F: Future<Output = Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> Result<T, JobError> {
        let _busy = self.busy();
        let error = match self.persist(call).await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        self.lose(error.lease_lost_reason());
        match error.class() {
            _ if self.is_lost() => std::future::pending().await,
            ErrorClass::Validation => Err(self.permanent(error)),
            _ => Err(error.into()),
        }
    }

    /// A failure that no attempt can mend. A mutating run may have had its effect by then.
    pub fn permanent(&self, error: impl fmt::Display) -> JobError {
        if self.claim.effect == Effect::Mutating {
            JobError::in_doubt(error)
        } else {
            JobError::permanent(error)
        }
    }

    /// Fails the execution in a way that the handler cannot catch.
    pub(super) async fn abort<T>(&self, error: JobError) -> T {
        self.stop(Stop::Fail(error));
        std::future::pending().await
    }

    /// Ends the execution since a step has done its work and its result cannot be stored. Going on would do that
    /// work again in each later run.
    pub async fn refuse_step<T>(&self, error: impl fmt::Display) -> T {
        let is_mutating = self.claim.effect == Effect::Mutating;
        self.abort(if is_mutating {
            JobError::in_doubt(error)
        } else {
            JobError::result_refused(error)
        })
        .await
    }

    pub(super) async fn renew(&self) -> Result<()> {
        let asked_at = Instant::now();
        match self.engine.renew(RenewArgs::new(&self.claim.handle)).await {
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
            self.stop(Stop::Lost(match reason {
                LeaseLostReason::Cancelled => Loss::Cancelled,
                LeaseLostReason::TimedOut => Loss::TimedOut,
                _ => Loss::Lease,
            }));
        }
    }

    /// Renews the lease, and then not again while the answer is kept, since a transaction may lock its row.
    pub async fn pause_renewals(self: &Arc<Self>) -> Result<Pause, JobError> {
        self.state.lock().transactions += 1;
        let pause = Pause(self.clone());
        self.call(|| self.renew()).await.map(|()| pause)
    }
}
