//! The handle that proves a lease, and its text.

use crate::{EngineError, ExecutionId, LeaseEpoch, Namespace, Result, StoreId, token::TokenKind};
use std::{fmt, str::FromStr};

const HANDLE: TokenKind = TokenKind { prefix: "ffh", what: "handle" };

words! {
    /// How a lease came about.
    pub enum HandleKind ("a kind of handle") {
        /// A claim began a new attempt.
        Fresh = "fresh",
        /// A claim went on with an attempt that was suspended, snoozed or handed back.
        Resumed = "resumed",
        /// A new attempt took over after a lost lease.
        Reclaimed = "reclaimed",
    }
}

/// The proof of one lease on one execution.
///
/// Its text (`Display` and `FromStr`) can be saved and used by another process. The text carries a
/// format version and a checksum, so a damaged handle is refused when it is parsed, and a handle of
/// another store or namespace is refused when it is used.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Handle {
    store: StoreId,
    namespace: Namespace,
    execution: ExecutionId,
    attempt: u32,
    epoch: LeaseEpoch,
    /// Random, so that a lease which a failover rolled back is never taken for its successor.
    lease: [u8; 8],
    kind: HandleKind,
    weight: u8,
}

made_of!(Handle {
    store: StoreId,
    namespace: Namespace,
    execution: ExecutionId,
    attempt: u32,
    epoch: LeaseEpoch,
    lease: [u8; 8],
    kind: HandleKind,
    weight: u8,
});

impl Handle {
    /// The identity of the namespace that issued it.
    pub fn store(&self) -> StoreId {
        self.store
    }

    /// The name of that namespace.
    pub fn namespace(&self) -> &Namespace {
        &self.namespace
    }

    /// The leased execution.
    pub fn execution(&self) -> ExecutionId {
        self.execution
    }

    /// The attempt's number, from 1.
    pub fn attempt(&self) -> u32 {
        self.attempt
    }

    /// The lease's fencing token.
    pub fn epoch(&self) -> LeaseEpoch {
        self.epoch
    }

    /// How the lease came about.
    pub fn kind(&self) -> HandleKind {
        self.kind
    }

    #[doc(hidden)]
    pub fn lease(&self) -> [u8; 8] {
        self.lease
    }

    /// For the lease of a claim that named an instance: about how many writes a call under it brings.
    #[doc(hidden)]
    pub fn weight(&self) -> Option<usize> {
        (self.weight > 0).then_some(self.weight.into())
    }
}

impl From<&Self> for Handle {
    fn from(handle: &Self) -> Self {
        handle.clone()
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { store, namespace, execution, attempt, epoch, lease, kind, weight } = self;
        let fixed = (store, namespace, execution, attempt, epoch, lease, kind);
        f.write_str(&if *weight == 0 {
            HANDLE.encode(&fixed)
        } else {
            HANDLE.encode(&(fixed, weight))
        })
    }
}

impl FromStr for Handle {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        let ((store, namespace, execution, attempt, epoch, lease, kind), weight) =
            HANDLE.decode(text).or_else(|_| HANDLE.decode(text).map(|fixed| (fixed, 0)))?;
        Ok(Self { store, namespace, execution, attempt, epoch, lease, kind, weight })
    }
}

text_only!(Handle, "The proof of a lease, as opaque text.");
