//! How a handler ends without a result.

use ff_core::{EngineError, Span, internal::encoded_by};
use futures_util::FutureExt;
use std::{error::Error, fmt, panic::AssertUnwindSafe, sync::Arc};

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
///
/// In a function that returns `anyhow::Result`, `?` takes it along, and it comes back with its sort.
#[derive(Debug, Clone)]
pub struct JobError {
    pub(super) sort: ErrorSort,
    pub(super) message: String,
    pub(super) retry_after: Option<Span>,
    source: Option<Arc<dyn Error + Send + Sync>>,
    /// The step or child that it comes from, and whether an attempt of that may have had its effect.
    pub(super) step: Option<(Box<str>, bool)>,
    pub(super) origin: Origin,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Origin {
    Handler,
    Panic,
    Payload,
}

/// Runs users' code, and gives the text of its panic.
pub(crate) fn caught<F: Future>(code: F) -> impl Future<Output = Result<F::Output, String>> {
    AssertUnwindSafe(code).catch_unwind().map(|ended| {
        ended.map_err(|panic| {
            let text = panic.downcast_ref::<&str>().copied();
            text.or_else(|| panic.downcast_ref::<String>().map(String::as_str))
                .unwrap_or("with a value that is no text")
                .into()
        })
    })
}

/// Refuses a value that is still as a codec made it.
pub(crate) fn check_decoded(what: &str, value: &[u8]) -> ff_core::Result<()> {
    encoded_by(value).map_or(Ok(()), |(codec, _)| {
        Err(EngineError::validation(format!(
            "the {what} was encoded by the codec {codec:?}, which this engine lacks or which cannot decode it"
        )))
    })
}

/// What a [`JobError`] leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorSort {
    /// See [`JobError::retryable`].
    Retryable,
    /// See [`JobError::permanent`].
    Permanent,
    /// See [`JobError::in_doubt`].
    InDoubt,
    /// The work is done, and its result cannot be stored.
    ResultRefused,
    /// See [`JobError::snooze`].
    Snooze(Span),
}

impl JobError {
    fn new(sort: ErrorSort, message: impl fmt::Display) -> Self {
        Self {
            sort,
            message: message.to_string(),
            retry_after: None,
            source: None,
            step: None,
            origin: Origin::Handler,
        }
    }

    /// The attempt failed and had no effect: try again after the backoff, while attempts are left.
    pub fn retryable(message: impl fmt::Display) -> Self {
        Self::new(ErrorSort::Retryable, message)
    }

    /// No attempt can succeed: the execution fails now.
    pub fn permanent(message: impl fmt::Display) -> Self {
        Self::new(ErrorSort::Permanent, message)
    }

    /// The attempt failed, and its effect may or may not have happened. An idempotent execution is
    /// retried; a mutating one needs repair.
    pub fn in_doubt(message: impl fmt::Display) -> Self {
        Self::new(ErrorSort::InDoubt, message)
    }

    /// Nothing failed: run again after `delay`, in the same attempt.
    pub fn snooze(delay: impl Into<Span>) -> Self {
        Self::new(ErrorSort::Snooze(delay.into().min(Span::MAX)), "snoozed")
    }

    pub(crate) fn result_refused(message: impl fmt::Display) -> Self {
        Self::new(ErrorSort::ResultRefused, message)
    }

    pub(super) fn panicked(who: &str, text: &str) -> Self {
        Self { origin: Origin::Panic, ..Self::in_doubt(format_args!("{who} panicked: {text}")) }
    }

    /// Says that the handler never started, since the payload could not be read.
    pub(crate) fn of_payload(self) -> Self {
        Self { origin: Origin::Payload, ..self }
    }

    /// Sets the wait before the next attempt, in place of the backoff.
    #[must_use]
    pub fn retry_after(self, delay: impl Into<Span>) -> Self {
        Self { retry_after: Some(delay.into().min(Span::MAX)), ..self }
    }

    /// The same error with another sort, as in `JobError::from(error).with_sort(ErrorSort::Permanent)`.
    #[must_use]
    pub fn with_sort(self, sort: ErrorSort) -> Self {
        let sort =
            if let ErrorSort::Snooze(delay) = sort { Self::snooze(delay).sort } else { sort };
        Self { sort, ..self }
    }

    /// What it leads to.
    pub fn sort(&self) -> ErrorSort {
        self.sort
    }

    /// The name of the step, child, flow or saga that it comes from.
    pub fn step(&self) -> Option<&str> {
        self.step.as_ref().map(|(name, _)| &**name)
    }

    /// Whether the effect may have happened: it is in doubt, or is the last of a step's failures of which one was.
    pub fn may_have_had_effect(&self) -> bool {
        self.step.as_ref().map_or(self.sort == ErrorSort::InDoubt, |(_, in_doubt)| *in_doubt)
    }

    /// The error that it was made from. A step's stored failure has none, since every resume must see the same.
    pub fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.source.as_deref().map(|source| source as _)
    }

    /// The first error of this type among its [`source`](Self::source) and that one's causes.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        chain(self.source()).find_map(|cause| cause.downcast_ref())
    }
}

/// Errors are equal if they say the same and lead to the same.
impl PartialEq for JobError {
    fn eq(&self, other: &Self) -> bool {
        (self.sort, &self.message, self.retry_after)
            == (other.sort, &other.message, other.retry_after)
    }
}

impl Eq for JobError {}

fn chain<'a>(
    first: Option<&'a (dyn Error + 'static)>,
) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(first, |cause| (*cause).source()).take(32)
}

impl<E: Into<Box<dyn Error + Send + Sync>>> From<E> for JobError {
    fn from(error: E) -> Self {
        let source: Arc<dyn Error + Send + Sync> = error.into().into();
        let mut message = source.to_string();
        for cause in chain(source.source()) {
            if let Some(Sorted(carried)) = cause.downcast_ref() {
                return Self { message, ..carried.clone() };
            }
            let cause = cause.to_string();
            if !message.contains(&cause) {
                message = format!("{message}: {cause}");
            }
        }
        Self { source: Some(source), ..Self::in_doubt(message) }
    }
}

/// A [`JobError`] on its way through anyhow. Only the causes of a boxed `anyhow::Error` can be told by their type, so
/// it travels one level down.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.0)]
struct Carried(#[source] Sorted);

#[derive(Debug, thiserror::Error)]
#[error("{:?}", .0.sort)]
struct Sorted(JobError);

impl From<JobError> for anyhow::Error {
    fn from(error: JobError) -> Self {
        Self::new(Carried(Sorted(error)))
    }
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
