//! Users' code around enqueues and runs.

use super::{
    error::{ErrorSort, JobError, Origin, caught},
    run::Run,
    state::{End, Loss, Stop},
};
use async_trait::async_trait;
use bytes::Bytes;
use ff_core::{EngineError, ExecutionId, Kind, NewJob, Result, contracts::Claim};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use std::{fmt, sync::Arc, time::Duration};

/// How long middleware may go on once its run must stop.
const TO_STOP: Duration = Duration::from_secs(1);

/// Code around every enqueue of an engine, and every run of its workers. Each method has a default that does nothing.
///
/// ```
/// # use {ff_core::{*, contracts::Claim}, ff_engine::*};
/// struct Tenants;
///
/// #[async_trait]
/// impl Middleware for Tenants {
///     async fn enqueue(&self, job: &mut NewJob<'_>) -> Result<()> {
///         let tags = job.tags();
///         let tenant = tags.get("tenant").ok_or_else(|| EngineError::validation("tag it with a tenant"))?;
///         job.options.limit_key = Some(tenant.into());
///         Ok(())
///     }
///
///     async fn run(&self, claim: &Claim, next: Next<'_>) -> Ending {
///         let ending = next.run().await;
///         println!("{} {}", claim.kind, ending.name());
///         ending
///     }
/// }
/// ```
#[async_trait]
#[allow(unused_variables, reason = "the names document the methods")]
pub trait Middleware: Send + Sync + 'static {
    /// Sees each job before it is stored, and may change it. An error refuses it, and with it its flow or saga.
    async fn enqueue(&self, job: &mut NewJob<'_>) -> Result<()> {
        Ok(())
    }

    /// Learns what became of each such job: the error, or the id of a plain job or a child.
    async fn enqueued(&self, kind: &Kind, outcome: Result<Option<ExecutionId>, &EngineError>) {}

    /// Stands around a run, whose ending is recorded afterwards. To refuse the run, give an ending and leave `next` be.
    async fn run(&self, claim: &Claim, next: Next<'_>) -> Ending {
        next.run().await
    }
}

/// How a run ended. Middleware can turn any of the first four into another of those. The rest are facts, and stand
/// whatever it gives.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The handler gave this result.
    Completed(Bytes),
    /// It gave this error, or snoozed.
    Failed(JobError),
    /// It panicked.
    Panicked(JobError),
    /// It never started, since the payload does not decode.
    Undecodable(JobError),
    /// It was stopped at its timeout.
    TimedOut,
    /// It was stopped since its execution was cancelled.
    Cancelled,
    /// It was stopped since its lease was revoked, or could not be renewed.
    LeaseLost,
    /// It was stopped since its worker shut down.
    HandedBack,
    /// It waits for a sleep, a signal or a child, and will be run again.
    Suspended,
    /// It started over with a new payload.
    StartedOver,
}

impl Ending {
    /// A word for it, such as `timed_out`, for a log or a metric.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Completed(_) => "completed",
            Self::Failed(JobError { sort: ErrorSort::Snooze(_), .. }) => "snoozed",
            Self::Failed(_) => "failed",
            Self::Panicked(_) => "panicked",
            Self::Undecodable(_) => "undecodable",
            Self::TimedOut => "timed_out",
            Self::Cancelled => "cancelled",
            Self::LeaseLost => "lease_lost",
            Self::HandedBack => "handed_back",
            Self::Suspended => "suspended",
            Self::StartedOver => "started_over",
        }
    }

    fn of(end: &End) -> Self {
        match end {
            End::Returned(Ok(result)) => Self::Completed(result.clone()),
            End::Returned(Err(error)) | End::Stopped(Stop::Fail(error)) => match error.origin {
                Origin::Handler => Self::Failed(error.clone()),
                Origin::Panic => Self::Panicked(error.clone()),
                Origin::Payload => Self::Undecodable(error.clone()),
            },
            End::Suspended(_) => Self::Suspended,
            End::Stopped(Stop::Lost(Loss::TimedOut)) => Self::TimedOut,
            End::Stopped(Stop::Lost(Loss::Cancelled)) => Self::Cancelled,
            End::Stopped(Stop::Lost(Loss::StartedOver)) => Self::StartedOver,
            End::Stopped(Stop::Lost(Loss::Lease)) => Self::LeaseLost,
            End::Stopped(Stop::Shutdown) | End::NeverStarted => Self::HandedBack,
        }
    }

    /// The name of an end, and what went wrong if anything did.
    pub(super) fn words(end: &End) -> (&'static str, Option<&str>) {
        let name = match end {
            End::Returned(Ok(_)) => return (Self::Completed(Bytes::new()).name(), None),
            _ => Self::of(end).name(),
        };
        match end {
            End::Returned(Err(error)) | End::Stopped(Stop::Fail(error))
                if !matches!(error.sort, ErrorSort::Snooze(_)) =>
            {
                (name, Some(&error.message))
            }
            End::Stopped(Stop::Lost(Loss::TimedOut | Loss::Lease)) => (name, Some(name)),
            _ => (name, None),
        }
    }

    fn returned(self) -> Option<End> {
        match self {
            Self::Completed(result) => Some(End::Returned(Ok(result))),
            Self::Failed(error) | Self::Panicked(error) | Self::Undecodable(error) => {
                Some(End::Returned(Err(error)))
            }
            _ => None,
        }
    }
}

/// The rest of the middleware, and the handler.
#[must_use = "the handler runs only in `run`"]
pub struct Next<'a> {
    claim: &'a Claim,
    rest: &'a [Arc<dyn Middleware>],
    handler: BoxFuture<'a, Ending>,
}

impl Next<'_> {
    /// Runs them.
    pub async fn run(self) -> Ending {
        match self.rest.split_first() {
            Some((first, rest)) => first.run(self.claim, Next { rest, ..self }).await,
            None => self.handler.await,
        }
    }
}

impl fmt::Debug for Next<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Next").finish_non_exhaustive()
    }
}

/// How far the handler has come.
enum Reached {
    Nothing,
    Start,
    End(End),
}

/// Runs a handler inside middleware.
pub(super) async fn around(
    run: &Run,
    rest: &[Arc<dyn Middleware>],
    handler: BoxFuture<'_, End>,
) -> End {
    let reached = Mutex::new(Reached::Nothing);
    let handler = Box::pin(async {
        *reached.lock() = Reached::Start;
        let end = handler.await;
        let ending = Ending::of(&end);
        *reached.lock() = Reached::End(end);
        ending
    });
    let given = tokio::select! {
        biased;
        given = caught(Next { claim: &run.claim, rest, handler }.run()) => given,
        () = async { run.halted.notified().await; tokio::time::sleep(TO_STOP).await } => Ok(Ending::LeaseLost),
    };
    if let Err(panic) = &given {
        tracing::warn!(panic, "a middleware panicked");
    }
    let (given, stop) = (given.map(Ending::returned), run.state.lock().stop.clone());
    match (reached.into_inner(), given, stop) {
        (Reached::End(End::Returned(_)) | Reached::Nothing | Reached::Start, Ok(Some(end)), _) => {
            end
        }
        // What the handler has done must not be lost, or done again, through a fault of the middleware.
        (Reached::End(end), ..) => end,
        (Reached::Nothing, _, Some(Stop::Shutdown)) => End::NeverStarted,
        (_, _, Some(stop)) => End::Stopped(stop),
        (reached, given, None) => {
            let made_up =
                |_| JobError::in_doubt("a middleware gave an ending that only the worker can");
            let error =
                given.map_or_else(|panic| JobError::panicked("a middleware", &panic), made_up);
            let has_started = matches!(reached, Reached::Start);
            End::Returned(Err(if has_started {
                error
            } else {
                error.with_sort(ErrorSort::Retryable)
            }))
        }
    }
}
