//! Reclaim grants, for supervisors that decide who recovers what.

use super::Claim;
use crate::{Capability, ExecutionId, Span, State, Timestamp, WorkerId};
use serde::{Deserialize, Serialize};

opaque_text! {
    /// One worker's exclusive right to reclaim one execution. It can be saved as text.
    Grant
}

args! {
    /// Reserves a reclaimable execution for one worker.
    pub struct GrantArgs {
        /// The execution.
        id: ExecutionId,
        /// The worker that is to reclaim it.
        worker: WorkerId,
        @optional
        /// How long the grant lasts. The default is `30s`.
        ttl: Span,
        @lists
        /// What the worker has.
        #[serde(deserialize_with = "crate::lists::served")]
        capabilities: Capability,
    }
}

/// The answer to a request for a grant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "outcome", rename_all = "snake_case")]
#[non_exhaustive]
#[must_use = "the grant may have been refused"]
pub enum GrantOutcome {
    /// The execution is reserved. Asking again for the same worker extends the same grant.
    #[non_exhaustive]
    Granted {
        /// The grant.
        grant: Grant,
        /// When it lapses.
        expires_at: Timestamp,
    },
    /// The execution is not reclaimable, or another worker holds a live grant.
    #[non_exhaustive]
    NotReclaimable {
        /// The state that was found.
        state: State,
        /// The worker that holds a live grant.
        granted_to: Option<WorkerId>,
    },
}

#[doc(hidden)]
impl GrantOutcome {
    pub fn granted(grant: Grant, expires_at: Timestamp) -> Self {
        Self::Granted { grant, expires_at }
    }

    pub fn not_reclaimable(state: State, granted_to: Option<WorkerId>) -> Self {
        Self::NotReclaimable { state, granted_to }
    }
}

args! {
    /// Uses a grant.
    pub struct ReclaimArgs {
        /// The grant.
        grant: Grant,
        /// The worker that it was issued to.
        worker: WorkerId,
        @optional
        /// The length of the lease. The default is the execution's own.
        lease: Span,
        /// The cap on reclaims, in place of the stamped one.
        max_reclaims: u32,
    }
}

/// The answer to the use of a grant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "outcome", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
#[must_use = "the reclaim may have been refused"]
pub enum ReclaimOutcome {
    /// The worker holds a new lease, and the grant is used.
    Claimed(Box<Claim>),
    /// The grant is unknown, used or expired.
    GrantNotFound,
    /// The execution has moved on.
    #[non_exhaustive]
    NotReclaimable {
        /// The state that was found.
        state: State,
    },
    /// The execution was at its cap, and has now failed.
    #[non_exhaustive]
    ReclaimCapExceeded {
        /// How often it had been reclaimed.
        reclaims: u32,
    },
    /// A pause, a limit or a budget lets nothing start now. The grant stays.
    Throttled,
}

#[doc(hidden)]
impl ReclaimOutcome {
    pub fn not_reclaimable(state: State) -> Self {
        Self::NotReclaimable { state }
    }

    pub fn cap_exceeded(reclaims: u32) -> Self {
        Self::ReclaimCapExceeded { reclaims }
    }
}
