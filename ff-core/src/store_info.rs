//! Opening a namespace, and what a backend says about it.

use crate::{EngineError, Namespace, StoreId};
use serde::{Deserialize, Serialize};

/// The version of the stored format that this build reads and writes.
pub const FORMAT_VERSION: u32 = 2;

/// How to open a namespace.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenOptions {
    /// The namespace.
    pub namespace: Namespace,
    /// Whether to create the store's schema and the namespace if they are missing, which must be safe
    /// when many processes do so at once. Otherwise nothing is written, and what is missing gives
    /// [`StoreInfo::missing`].
    pub create: bool,
}

impl OpenOptions {
    /// Opens the namespace, and creates it if it is missing.
    pub fn create(namespace: impl Into<Namespace>) -> Self {
        Self { namespace: namespace.into(), create: true }
    }

    /// Opens the namespace only if it exists.
    pub fn existing(namespace: impl Into<Namespace>) -> Self {
        Self { namespace: namespace.into(), create: false }
    }
}

/// A namespace and its store.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StoreInfo {
    /// The namespace's identity.
    pub id: StoreId,
    /// The namespace's name.
    pub namespace: Namespace,
    /// The store's product and version, such as `PostgreSQL 18.1`.
    pub store: String,
    /// The version of the stored format.
    pub format: u32,
    /// Whether the namespace is sealed against writes.
    pub sealed: bool,
    /// What was examined, and what is amiss.
    pub findings: Vec<Finding>,
}

impl StoreInfo {
    /// Describes an unsealed namespace of the current format, with no findings.
    pub fn new(id: StoreId, namespace: Namespace, store: impl Into<String>) -> Self {
        Self {
            id,
            namespace,
            store: store.into(),
            format: FORMAT_VERSION,
            sealed: false,
            findings: Vec::new(),
        }
    }

    /// The error for a namespace that was not to be created. `url` must show no password.
    pub fn missing(namespace: &Namespace, url: &str) -> EngineError {
        EngineError::not_found(format!(
            "there is no Fenceflow store with the namespace {namespace:?} at {url}; \
             check the URL and the namespace, or enqueue a job to create it"
        ))
    }

    /// The error for a namespace that was deleted while it was open.
    pub fn deleted(namespace: &Namespace) -> EngineError {
        EngineError::maintenance_required(format!(
            "the namespace {namespace:?} was deleted or replaced while it was open; connect again"
        ))
    }

    /// The error for a store whose format is not [`FORMAT_VERSION`].
    pub fn wrong_format(found: u32) -> EngineError {
        let mend = if found > FORMAT_VERSION { "upgrade this program" } else { "run `ff migrate`" };
        EngineError::maintenance_required(format!(
            "the store has format version {found} and this program needs version {FORMAT_VERSION}; {mend}"
        ))
    }

    /// The error for a commit to a sealed namespace.
    pub fn sealed_error(namespace: &Namespace) -> EngineError {
        EngineError::maintenance_required(format!(
            "the namespace {namespace:?} is sealed by a copy or an import; \
             let that finish, or run `ff unseal`"
        ))
    }
}

words! {
    /// How much a finding matters.
    pub enum Severity ("a severity") {
        /// All is well.
        Ok = "ok",
        /// Work goes on, but something should be mended.
        Warning = "warning",
        /// Work is stopped, or data is at risk.
        Error = "error",
    }
}

/// The result of one health check.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    /// What was checked, as a stable snake_case word such as `durability`.
    pub check: String,
    /// How much it matters.
    pub severity: Severity,
    /// What was found.
    pub message: String,
    /// What to do about it.
    pub mend: Option<String>,
}

impl Finding {
    /// A check that passed.
    pub fn ok(check: &str, message: impl Into<String>) -> Self {
        Self { check: check.into(), severity: Severity::Ok, message: message.into(), mend: None }
    }

    /// Something that should be mended.
    pub fn warning(check: &str, message: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, mend: Some(mend.into()), ..Self::ok(check, message) }
    }

    /// Something that stops work or puts data at risk.
    pub fn error(check: &str, message: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { severity: Severity::Error, ..Self::warning(check, message, mend) }
    }
}
