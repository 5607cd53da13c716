//! How a handler ends without a result.

use ff_core::Span;
use std::{error::Error, fmt};

/// Why a handler did not succeed.
///
/// `?` turns any error into one that is [`in_doubt`](Self::in_doubt). For that reason it does not
/// implement `std::error::Error` itself.
///
/// ```
/// # use {ff_core::Span, ff_engine::*};
/// fn check(status: &str) -> Result<(), JobError> {
///     match status.parse()? {
///         200..300 => Ok(()),
///         429 => Err(JobError::snooze(Span::from_secs(60))),
///         400..500 => Err(JobError::permanent("the request was refused")),
///         _ => Err(JobError::retryable("the server is down")),
///     }
/// }
///
/// assert_eq!(check("?"), Err(JobError::in_doubt("invalid digit found in string")));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JobError {
    pub(super) sort: Sort,
    pub(super) message: String,
    pub(super) retry_after: Option<Span>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Retryable,
    Permanent,
    InDoubt,
    /// The work is done, and its result cannot be stored.
    ResultRefused,
    Snooze(Span),
}

impl JobError {
    fn new(sort: Sort, message: impl fmt::Display) -> Self {
        Self { sort, message: message.to_string(), retry_after: None }
    }

    /// The attempt failed and had no effect: try again after the backoff, while attempts are left.
    pub fn retryable(message: impl fmt::Display) -> Self {
        Self::new(Sort::Retryable, message)
    }

    /// No attempt can succeed: the execution fails now.
    pub fn permanent(message: impl fmt::Display) -> Self {
        Self::new(Sort::Permanent, message)
    }

    /// The attempt failed, and its effect may or may not have happened. An idempotent execution is
    /// retried; a mutating one needs repair.
    pub fn in_doubt(message: impl fmt::Display) -> Self {
        Self::new(Sort::InDoubt, message)
    }

    /// Nothing failed: run again after `delay`, in the same attempt.
    pub fn snooze(delay: impl Into<Span>) -> Self {
        Self::new(Sort::Snooze(delay.into().min(Span::MAX)), "snoozed")
    }

    pub(crate) fn result_refused(message: impl fmt::Display) -> Self {
        Self::new(Sort::ResultRefused, message)
    }

    /// Sets the wait before the next attempt, in place of the backoff.
    #[must_use]
    pub fn retry_after(self, delay: impl Into<Span>) -> Self {
        Self { retry_after: Some(delay.into().min(Span::MAX)), ..self }
    }
}

impl<E: Into<Box<dyn Error + Send + Sync>>> From<E> for JobError {
    fn from(error: E) -> Self {
        let error = error.into();
        let mut message = error.to_string();
        for cause in std::iter::successors(error.source(), |cause| (*cause).source())
            .take(16)
            .map(ToString::to_string)
        {
            if !message.contains(&cause) {
                message = format!("{message}: {cause}");
            }
        }
        Self::in_doubt(message)
    }
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
