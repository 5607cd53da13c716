//! One call of a handler for several runs. Each is a run as any other, whose handler hands its job in and waits for its
//! answer. All of a batch are polled by one task, and the calls after them.

use super::{
    error::{JobError, caught},
    run::{Handler, Run},
};
use crate::trace::Trace;
use bytes::Bytes;
use ff_core::contracts::Effect;
use futures_util::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use std::{
    any::Any,
    future::poll_fn,
    sync::{Arc, Weak},
    task::Poll,
    time::Duration,
};
use tokio::{sync::oneshot, time::timeout};

/// How long a batch waits for runs that middleware or a codec holds up. Those that come later get a call of their own.
const STRAGGLERS: Duration = Duration::from_secs(1);

/// A job as its handler takes it.
pub type Item = Box<dyn Any + Send>;
/// An answer for each job in their order, or one error for all.
pub type Answers = Result<Vec<Result<Bytes, JobError>>, JobError>;

type Reader = dyn Fn(Arc<Run>) -> BoxFuture<'static, Result<Item, JobError>> + Send + Sync;
type Caller = dyn Fn(Vec<Arc<Run>>, Vec<Item>) -> BoxFuture<'static, Answers> + Send + Sync;

/// A batch handler.
pub struct Batching {
    /// The most jobs of one call.
    pub size: usize,
    /// How long a batch is gathered.
    pub wait: Duration,
    /// Reads a run's payload.
    pub read: Box<Reader>,
    /// Handles the jobs.
    pub call: Box<Caller>,
}

/// A call of the handler, which only its runs own. So it is dropped with the last that is stopped, before that is recorded.
type Call = Mutex<Option<BoxFuture<'static, Answers>>>;

type Arrival = (Arc<Run>, Item, oneshot::Sender<Result<Bytes, JobError>>);

/// Those who wait for the next call.
#[derive(Default)]
struct Waiting(Mutex<(Vec<Arrival>, Weak<Call>)>);

impl Waiting {
    async fn join(&self, run: Arc<Run>, item: Item) -> Result<Bytes, JobError> {
        let (sender, answer) = oneshot::channel();
        run.state.lock().has_joined = true;
        let _call = {
            let (arrivals, next) = &mut *self.0.lock();
            let call = next.upgrade().unwrap_or_default();
            *next = Arc::downgrade(&call);
            arrivals.push((run, item, sender));
            call
        };
        answer.await?
    }
}

impl Batching {
    /// The handler for some runs, and the calls that answer them. Those end when all the runs have.
    pub(super) fn meeting(
        self: Arc<Self>,
        runs: Vec<Arc<Run>>,
    ) -> (Handler, impl Future<Output = ()>) {
        let waiting = Arc::new(Waiting::default());
        let (batching, joined) = (self.clone(), waiting.clone());
        let handler: Handler = Box::new(move |run| {
            let (item, joined) = ((batching.read)(run.clone()), joined.clone());
            async move { joined.join(run, item.await?).await }.boxed()
        });
        let calls = async move {
            let are_here = || {
                runs.iter()
                    .map(|run| run.state.lock())
                    .all(|state| state.ending || state.has_joined)
            };
            let has_any = || !waiting.0.lock().0.is_empty();
            loop {
                when(|| has_any() || are_here()).await;
                if !are_here() {
                    drop(timeout(STRAGGLERS, when(are_here)).await);
                }
                let (arrivals, call) = std::mem::take(&mut *waiting.0.lock());
                if arrivals.is_empty() {
                    return when(|| runs.iter().all(|run| run.state.lock().ending)).await;
                }
                self.answer(arrivals, call).await;
            }
        };
        (handler, calls)
    }

    async fn answer(self: &Arc<Self>, mut arrivals: Vec<Arrival>, call: Weak<Call>) {
        arrivals.retain(|(run, _, sender)| !sender.is_closed() && !run.is_stopped());
        let (runs, items, senders): (Vec<_>, Vec<_>, Vec<_>) = arrivals.into_iter().collect();
        let (Some(first), Some(owned)) = (runs.first(), call.upgrade()) else { return };
        let trace = Trace::batch(&first.claim, runs.iter().filter_map(|run| run.trace.get()));
        let span = trace
            .within(|| tracing::info_span!("batch", kind = %first.claim.kind, jobs = runs.len()));
        let (batching, own) = (self.clone(), runs.clone());
        let calling = caught(async move { (batching.call)(own, items).await });
        let calling = calling.map(|it| {
            it.unwrap_or_else(|panic| Err(JobError::panicked("the batch handler", &panic)))
        });
        *owned.lock() = Some(trace.around(tracing::Instrument::instrument(calling, span)).boxed());
        drop(owned);
        let answers = poll_fn(|context| match call.upgrade() {
            Some(call) => call
                .lock()
                .as_mut()
                .map_or(Poll::Pending, |call| call.poll_unpin(context).map(Some)),
            None => Poll::Ready(None),
        });
        let Some(answers) = answers.await else { return };
        let (jobs, given) = (runs.len(), answers.as_ref().map_or(0, Vec::len));
        let miscount =
            || format!("the batch handler was given {jobs} jobs, and answered for {given}");
        // No answer can be told to be the right job's.
        let answers = answers.and_then(|all| {
            if given > jobs { Err(JobError::in_doubt(miscount())) } else { Ok(all) }
        });
        let mut answers = answers
            .inspect_err(|error| trace.end("failed", Some(&error.message)))
            .map(Vec::into_iter);
        for (run, sender) in runs.iter().zip(senders) {
            let missing = || match run.claim.effect {
                Effect::Mutating => Err(JobError::in_doubt(miscount())),
                _ => Err(JobError::retryable(miscount())),
            };
            let answer = answers.as_mut().map_or_else(
                |error| Err(error.clone()),
                |rest| rest.next().unwrap_or_else(missing),
            );
            drop(sender.send(answer));
        }
    }
}

/// Waits for something that only the runs of this task bring about.
async fn when(holds: impl Fn() -> bool) {
    poll_fn(|_| if holds() { Poll::Ready(()) } else { Poll::Pending }).await;
}
