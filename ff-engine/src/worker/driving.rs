//! Driving a run's handler, and recording how it ended.

use super::{
    error::{ErrorSort, JobError, caught},
    middleware::{self, Ending, Middleware},
    run::{CURRENT, Handler, Run},
    seats::Seat,
    state::{End, Stop},
};
use crate::trace::Trace;
use bytes::Bytes;
use ff_core::{ErrorClass, Result, contracts::*};
use futures_util::FutureExt;
use std::{pin::Pin, sync::Arc, task::Poll};
use tracing::Instrument;

impl Run {
    /// How it ends if it was stopped before its handler could start.
    fn forestalled(&self) -> Option<End> {
        let stop = self.state.lock().stop.clone()?;
        Some(if let Stop::Shutdown = stop { End::NeverStarted } else { End::Stopped(stop) })
    }

    /// Runs the handler until it returns, must stop, or waits for longer than it can stay.
    async fn drive(self: &Arc<Self>, handler: &Handler, seat: Option<&Seat>) -> End {
        if let Some(end) = self.forestalled() {
            return end;
        }
        let handler = CURRENT.scope(self.clone(), async { handler(self.clone()).await });
        let mut handler = std::pin::pin!(caught(handler));
        loop {
            let end = self.poll(handler.as_mut()).await;
            match (&end, seat) {
                (End::Suspended(steps), Some(seat)) if Box::pin(self.stay(seat, steps)).await => {}
                (End::Suspended(_), _) if self.is_lost() => {
                    return self.forestalled().unwrap_or(end);
                }
                _ => return end,
            }
        }
    }

    /// Polls the handler until it returns, must stop, or has nothing left to do but wait.
    async fn poll(
        &self,
        mut handler: Pin<&mut impl Future<Output = Result<Result<Bytes, JobError>, String>>>,
    ) -> End {
        std::future::poll_fn(|context| {
            self.waker.register(context.waker());
            if let Some(stop) = self.state.lock().stop.clone() {
                return Poll::Ready(End::Stopped(stop));
            }
            let polled = handler.poll_unpin(context);
            let state = self.state.lock();
            match (polled, &state.stop) {
                (_, Some(stop @ Stop::Fail(_))) => Poll::Ready(End::Stopped(stop.clone())),
                (Poll::Ready(returned), _) => Poll::Ready(End::Returned(
                    returned.unwrap_or_else(|panic| Err(JobError::panicked("the handler", &panic))),
                )),
                (Poll::Pending, _) if state.busy == 0 && !state.waits.is_empty() => {
                    Poll::Ready(End::Suspended(
                        state.waits.iter().take(1000).map(|wait| wait.name.clone()).collect(),
                    ))
                }
                (Poll::Pending, _) => Poll::Pending,
            }
        })
        .await
    }

    async fn record(&self, end: &End) -> Result<()> {
        let (engine, handle) = (&self.engine, &self.claim.handle);
        let recorded = match end {
            End::Stopped(Stop::Lost(_)) => return Ok(()),
            End::Returned(Ok(result)) => {
                engine.complete(CompleteArgs::new(handle).or_fail(true).result(result.clone()))
            }
            End::Returned(Err(error)) | End::Stopped(Stop::Fail(error)) => match error.sort {
                ErrorSort::Snooze(delay) => engine.snooze(SnoozeArgs::new(handle, delay)),
                sort => {
                    let mut args = FailArgs::new(handle).error(&error.message);
                    (args.permanent, args.in_doubt, args.retry_after) = (
                        sort == ErrorSort::Permanent,
                        sort == ErrorSort::InDoubt,
                        error.retry_after,
                    );
                    (args.result_refused, args.step) =
                        (sort == ErrorSort::ResultRefused, self.source_of(error));
                    args.went_on = args.step.is_none() && self.state.lock().failed.is_some();
                    args.traceparent = self.trace.get().and_then(Trace::traceparent);
                    engine.fail(args)
                }
            },
            End::Suspended(names) => engine.suspend(SuspendArgs::new(handle).steps(names)),
            End::Stopped(Stop::Shutdown) => engine.hand_back(HandleArgs::new(handle)),
            End::NeverStarted => engine.hand_back(HandleArgs::new(handle).unstarted(true)),
        };
        recorded.await.map(drop)
    }

    fn span(&self) -> tracing::Span {
        let Claim { id, kind, lane, attempt, handle, .. } = &self.claim;
        tracing::info_span!("job", %id, %kind, %lane, attempt, namespace = %handle.namespace())
    }

    /// Runs the handler inside its middleware, leaves its slot, and records how it ended.
    pub(super) async fn execute(
        self: &Arc<Self>,
        (handler, layers): (&Handler, &[Arc<dyn Middleware>]),
        seat: Option<Seat>,
        leave: impl FnOnce(Seat),
    ) {
        let (end, span) = match self.forestalled() {
            Some(end) => (end, self.span()),
            None => {
                let trace = self.trace.get_or_init(|| Trace::process(&self.claim));
                let (span, driving) =
                    (trace.within(|| self.span()), self.drive(handler, seat.as_ref()));
                let running = async {
                    if layers.is_empty() {
                        driving.await
                    } else {
                        middleware::around(self, layers, driving.boxed()).boxed().await
                    }
                };
                let end = trace.around(running.instrument(span.clone())).await;
                let (word, error) = Ending::words(&end);
                trace.end(word, error);
                (end, span)
            }
        };
        self.state.lock().ending = true;
        seat.map(leave);
        self.finish(end, span).await;
    }

    /// Gives its lease back with no start.
    pub(super) async fn pass(&self) {
        self.state.lock().ending = true;
        self.finish(End::NeverStarted, self.span()).await;
    }

    async fn finish(&self, end: End, span: tracing::Span) {
        if let End::Returned(Err(error)) | End::Stopped(Stop::Fail(error)) = &end
            && !matches!(error.sort, ErrorSort::Snooze(_))
        {
            tracing::warn!(parent: &span, %error, "the attempt failed");
        }
        if let Err(error) = self.persist(|| self.record(&end)).await {
            let what = if error.class() == ErrorClass::LeaseLost {
                "was refused"
            } else {
                "could not be recorded"
            };
            tracing::warn!(parent: &span, %error, "the end of the run {what}");
        }
    }
}
