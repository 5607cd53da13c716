//! A step with attempts of its own. The store counts them, and the wait between two is a wait like any other.

use super::{
    error::{ErrorSort, JobError},
    run::Run,
    scope::Scope,
    steps::traced,
};
use bytes::Bytes;
use ff_core::{Span, contracts::*};
use std::sync::Arc;

/// Options for one step. See [`Context::step_with`](crate::Context::step_with).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[must_use]
pub struct StepOptions {
    max_attempts: Option<u32>,
    backoff: Option<Backoff>,
    timeout: Option<Span>,
}

impl StepOptions {
    /// As many attempts as the job has, with its backoff, and no timeout but the run's.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how many attempts the step has.
    pub fn max_attempts(self, max_attempts: u32) -> Self {
        Self { max_attempts: Some(max_attempts), ..self }
    }

    /// Sets the wait between them.
    pub fn backoff(self, backoff: Backoff) -> Self {
        Self { backoff: Some(backoff), ..self }
    }

    /// Sets how long one attempt may take. It is then dropped, and has failed in doubt.
    pub fn timeout(self, timeout: impl Into<Span>) -> Self {
        Self { timeout: Some(timeout.into().min(Span::MAX)), ..self }
    }

    /// The same as a job's options, whose limits they share.
    pub(crate) fn as_options(self) -> Options {
        let mut options = Options::new();
        (options.max_attempts, options.backoff) = (self.max_attempts, self.backoff);
        options.timeout = self.timeout.map(Into::into);
        options
    }
}

/// One attempt of a step.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepAttempt {
    /// Its number, from 1.
    pub number: u32,
    /// An idempotency key for outside systems that is the same in all of this step's attempts, and no other step's:
    /// the job's stable key, a colon and the step's name.
    pub key: String,
}

impl Run {
    /// Runs `step` until it succeeds or has failed for good, and stores either.
    pub async fn step_with<F: Future<Output = Result<Bytes, JobError>>>(
        &self,
        scope: &Scope,
        name: &str,
        options: StepOptions,
        mut step: impl FnMut(Scope, StepAttempt) -> F,
    ) -> Result<Bytes, JobError> {
        let mut stored = self.begin_step(scope, name).await?;
        loop {
            let (failures, remaining) = match stored {
                Some(outcome) if outcome.status != StepStatus::Pending => {
                    return self.result_of(name, outcome);
                }
                // Where a mutating job is in a later attempt, a person has found that the effect did not happen.
                Some(StepOutcome { failures, started_in: Some(attempt), .. })
                    if attempt == self.claim.attempt || self.claim.effect != Effect::Mutating =>
                {
                    let error = JobError::in_doubt(format_args!(
                        "an attempt of the step {name:?} was cut short"
                    ));
                    stored = Some(
                        self.fail_step(name, failures.saturating_add(1), options, error).await?,
                    );
                    continue;
                }
                Some(outcome) => (outcome.failures, outcome.remaining),
                None => (0, None),
            };
            if remaining.is_some() {
                self.park_for(scope, name, remaining).await;
            }
            let (_busy, number) = (self.busy(), failures.saturating_add(1));
            self.call(|| self.engine.start_step(StepArgs::new(&self.claim.handle, name))).await?;
            // Usage counts once for each run of a step, and so each attempt needs a label of its own.
            let label = format!("{:08x} {number}", crc32fast::hash(name.as_bytes()));
            let inside =
                Scope { step: Some(label.into()), names: Some(Arc::default()), ..scope.clone() };
            let attempt = StepAttempt { number, key: format!("{}:{name}", self.claim.stable_key) };
            let result = traced(
                name,
                within(options.timeout, async { step(inside.clone(), attempt).await }),
            )
            .await;
            let used =
                inside.names.map(|names| std::mem::take(&mut *names.lock())).unwrap_or_default();
            stored = Some(match result {
                Ok(result) => self.record_step(name, result).await?,
                Err(error) => {
                    self.state.lock().names.extend(used.iter().map(|name| (name.clone(), false)));
                    self.fail_step(name, number, options, error).await?
                }
            });
            scope.names.iter().for_each(|names| names.lock().extend_from_slice(&used));
        }
    }

    async fn fail_step(
        &self,
        name: &str,
        attempt: u32,
        options: StepOptions,
        error: JobError,
    ) -> Result<StepOutcome, JobError> {
        let in_doubt = error.may_have_had_effect();
        // A mutating job's doubt is for a person to settle, and not for its handler to catch.
        if in_doubt && self.claim.effect == Effect::Mutating {
            return self.abort(self.failed(name, error.with_sort(ErrorSort::InDoubt))).await;
        }
        let snooze = if let ErrorSort::Snooze(delay) = error.sort { Some(delay) } else { None };
        if snooze.is_none() {
            tracing::warn!(%error, step = name, attempt, "a step's attempt failed");
        }
        let mut args =
            FailStepArgs::new(&self.claim.handle, name, attempt, error.message).in_doubt(in_doubt);
        (args.max_attempts, args.backoff, args.retry_after) =
            (options.max_attempts, options.backoff, snooze.or(error.retry_after));
        args.snooze = snooze.is_some();
        args.permanent = matches!(error.sort, ErrorSort::Permanent | ErrorSort::ResultRefused);
        self.call(|| self.engine.fail_step(args.clone()))
            .await
            .inspect(|outcome| self.reach(outcome.number))
    }
}

async fn within(
    timeout: Option<Span>,
    attempt: impl Future<Output = Result<Bytes, JobError>>,
) -> Result<Bytes, JobError> {
    let Some(timeout) = timeout else { return attempt.await };
    let timed_out = |_| Err(JobError::in_doubt(format_args!("it timed out after {timeout}")));
    tokio::time::timeout(timeout.as_duration(), attempt).await.unwrap_or_else(timed_out)
}
