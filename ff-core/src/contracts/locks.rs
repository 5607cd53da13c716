//! Named locks with fencing tokens.

use crate::{LeaseEpoch, Span, Timestamp};

args! {
    /// Takes a named lock if it is free, or extends it if this holder has it.
    pub struct LockArgs {
        /// The lock.
        name: String,
        /// Who takes it. Each contender needs a name of its own.
        holder: String,
        /// How long it is held unless it is extended.
        ttl: Span,
    }
}

contract! {
    /// Who holds a lock.
    #[must_use = "another may hold the lock; look at `acquired`"]
    pub struct LockOutcome {
        /// Whether the caller does.
        acquired: bool,
        /// The holder.
        holder: String,
        /// The holder's fencing token. It rises each time that the lock is taken anew.
        token: LeaseEpoch,
        /// When the lock lapses.
        expires_at: Timestamp,
    }
}

args! {
    /// Frees a lock, if it is still held under this token.
    pub struct UnlockArgs {
        /// The lock.
        name: String,
        /// The token that taking it gave.
        token: LeaseEpoch,
    }
}
