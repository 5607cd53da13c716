//! The one error type, classed by what the caller should do.

use crate::ExecutionId;
use serde::{Deserialize, Serialize};
use std::{error::Error, fmt, sync::Arc};

/// A result whose error is an [`EngineError`].
pub type Result<T, E = EngineError> = std::result::Result<T, E>;

words! {
    /// What the caller should do about an error. The word is the error's stable code.
    pub enum ErrorClass ("an error code") {
        /// The input is wrong: mend the call.
        Validation = "validation",
        /// What the call names does not exist.
        NotFound = "not_found",
        /// Another record stands in the way, such as the holder of a unique key.
        Conflict = "conflict",
        /// The thing is not in a state that allows the call.
        State = "state",
        /// The handle is no longer the current, unexpired lease: stop the work.
        LeaseLost = "lease_lost",
        /// Others kept changing or locking the same records: try again.
        Contention = "contention",
        /// The store cannot be reached, or cannot take the write now: try again.
        Unavailable = "unavailable",
        /// An operator must act: verify, migrate, unseal or configure the store.
        MaintenanceRequired = "maintenance_required",
        /// The engine was closed.
        Closed = "closed",
        /// The feed was trimmed past the cursor: start again from the oldest event.
        CursorExpired = "cursor_expired",
        ..Unknown
    }
}

words! {
    /// Why a handle no longer holds its lease.
    pub enum LeaseLostReason ("a reason for a lost lease") {
        /// Its deadline passed.
        Expired = "expired",
        /// An operator revoked it.
        Revoked = "revoked",
        /// The execution was cancelled.
        Cancelled = "cancelled",
        /// The run reached its timeout.
        TimedOut = "timed_out",
        /// The execution has had a newer lease, or was replayed.
        Superseded = "superseded",
        /// Its holder already ended the run.
        Released = "released",
        ..Unknown
    }
}

/// An input that is past a limit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TooLarge {
    /// The input's name.
    pub field: String,
    /// Its size: bytes, items or milliseconds.
    pub size: u64,
    /// The most that is allowed, in the same unit.
    pub limit: u64,
}

/// Why a call was refused or failed. Its text names the cause and the mend, and never a password.
///
/// ```
/// # use ff_core::*;
/// fn http_status(error: &EngineError) -> u16 {
///     match error.class() {
///         ErrorClass::Validation => 400,
///         ErrorClass::NotFound => 404,
///         _ if error.is_retryable() => 503,
///         _ => 500,
///     }
/// }
///
/// assert_eq!(http_status(&"soon".parse::<Span>().unwrap_err()), 400);
/// ```
#[derive(Clone, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error(transparent)]
#[serde(transparent)]
pub struct EngineError(Box<ErrorBody>);

/// Why a call was refused or failed.
#[derive(Debug, Clone, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}{}", if *may_have_committed { IN_DOUBT } else { "" })]
struct ErrorBody {
    code: ErrorClass,
    message: String,
    /// Whether the same call can succeed later.
    #[serde(default)]
    retryable: bool,
    /// Whether the call's commit may have landed all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    may_have_committed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<LeaseLostReason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    too_large: Option<TooLarge>,
    /// The execution that holds a unique key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    holder: Option<ExecutionId>,
    #[serde(skip)]
    source: Option<Source>,
}

const IN_DOUBT: &str = " (the write may or may not have been committed)";

/// No error itself, as a bare `Arc` would be, so that callers can downcast to what it holds.
#[derive(Debug, Clone)]
struct Source(Arc<dyn Error + Send + Sync>);

impl std::ops::Deref for Source {
    type Target = dyn Error + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl EngineError {
    /// An error of any class.
    pub fn new(class: ErrorClass, message: impl Into<String>) -> Self {
        Self(Box::new(ErrorBody {
            code: class,
            message: message.into(),
            retryable: matches!(class, ErrorClass::Contention | ErrorClass::Unavailable),
            may_have_committed: false,
            reason: None,
            too_large: None,
            holder: None,
            source: None,
        }))
    }

    /// An [`ErrorClass::Validation`] error.
    pub fn validation(message: impl Into<String>) -> Self {
        Self::new(ErrorClass::Validation, message)
    }

    /// An [`ErrorClass::NotFound`] error.
    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(ErrorClass::NotFound, message)
    }

    /// An [`ErrorClass::State`] error.
    pub fn state(message: impl Into<String>) -> Self {
        Self::new(ErrorClass::State, message)
    }

    /// An [`ErrorClass::Unavailable`] error.
    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::new(ErrorClass::Unavailable, message)
    }

    /// An [`ErrorClass::MaintenanceRequired`] error.
    pub fn maintenance_required(message: impl Into<String>) -> Self {
        Self::new(ErrorClass::MaintenanceRequired, message)
    }

    /// An [`ErrorClass::Closed`] error.
    pub fn closed() -> Self {
        Self::new(ErrorClass::Closed, "the engine is closed; connect again")
    }

    /// An [`ErrorClass::LeaseLost`] error.
    pub fn lease_lost(execution: ExecutionId, reason: LeaseLostReason) -> Self {
        let why = match reason {
            LeaseLostReason::Expired => "it expired",
            LeaseLostReason::Revoked => "it was revoked",
            LeaseLostReason::Cancelled => "the execution was cancelled",
            LeaseLostReason::TimedOut => "the run timed out",
            LeaseLostReason::Superseded => "a newer lease or a replay superseded it",
            LeaseLostReason::Released => "its run has already ended",
            LeaseLostReason::Unknown => "for a reason that this program does not know",
        };
        let message = format!("the lease on execution {execution} is lost: {why}; stop this run");
        let mut error = Self::new(ErrorClass::LeaseLost, message);
        error.0.reason = Some(reason);
        error
    }

    /// An [`ErrorClass::Conflict`] error that names the holder of a unique key.
    pub fn conflict(holder: ExecutionId, message: impl Into<String>) -> Self {
        let mut error = Self::new(ErrorClass::Conflict, message);
        error.0.holder = Some(holder);
        error
    }

    /// A validation error for `size` bytes where `limit` are allowed.
    pub fn over_limit(field: &str, size: usize, limit: usize, mend: &str) -> Self {
        let (mut has, mut allowed) = (byte_size(size), byte_size(limit));
        if size >= 1024 {
            has = format!("{has} ({size} bytes)");
        }
        if limit >= 1024 {
            allowed = format!("{allowed} ({limit} bytes)");
        }
        Self::validation(format!("{field} is {has}; the limit is {allowed} ({mend})")).sized(
            field,
            size as u64,
            limit as u64,
        )
    }

    #[doc(hidden)]
    #[must_use]
    pub fn sized(mut self, field: &str, size: u64, limit: u64) -> Self {
        self.0.too_large = Some(TooLarge { field: field.into(), size, limit });
        self
    }

    /// Keeps the error that caused this one.
    #[must_use]
    pub fn with_source(mut self, source: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        self.0.source = Some(Source(source.into().into()));
        self
    }

    /// Puts `context` and a colon before the message.
    #[must_use]
    pub fn context(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    /// Marks a commit that was sent and never answered.
    #[must_use]
    pub fn in_doubt(mut self) -> Self {
        self.0.may_have_committed = true;
        self
    }

    /// The same cause, for a call that was never sent.
    #[doc(hidden)]
    #[must_use]
    pub fn unsent(mut self) -> Self {
        self.0.may_have_committed = false;
        self.context("the call was not sent, since the store is away")
    }

    /// What the caller should do.
    pub fn class(&self) -> ErrorClass {
        self.0.code
    }

    /// The class as a stable snake_case word, such as `lease_lost`.
    pub fn code(&self) -> &'static str {
        self.0.code.as_str()
    }

    /// Whether the same call can succeed later.
    pub fn is_retryable(&self) -> bool {
        self.0.retryable
    }

    /// Whether the call's commit may have landed all the same.
    pub fn may_have_committed(&self) -> bool {
        self.0.may_have_committed
    }

    /// Why the lease was lost, for [`ErrorClass::LeaseLost`].
    pub fn lease_lost_reason(&self) -> Option<LeaseLostReason> {
        self.0.reason
    }

    /// The field, its size and the limit, for input that is past a limit.
    pub fn too_large(&self) -> Option<&TooLarge> {
        self.0.too_large.as_ref()
    }

    /// The execution that holds the unique key, for [`ErrorClass::Conflict`].
    pub fn holder(&self) -> Option<ExecutionId> {
        self.0.holder
    }
}

fn byte_size(bytes: usize) -> String {
    let (unit, size) = match bytes {
        0..1024 => return format!("{bytes} bytes"),
        1024..1_048_576 => ("KiB", bytes as f64 / 1024.0),
        _ => ("MiB", bytes as f64 / 1_048_576.0),
    };
    format!("{} {unit}", format!("{size:.1}").trim_end_matches(".0"))
}

impl fmt::Debug for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.code())
    }
}

/// Errors are equal when their class and text are.
impl PartialEq for EngineError {
    fn eq(&self, other: &Self) -> bool {
        self.0.code == other.0.code && self.0.message == other.0.message
    }
}

impl Eq for EngineError {}
