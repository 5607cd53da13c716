//! What an audit finds.

use std::fmt;

const MOST: usize = 100;

/// A promise that the auditor checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Invariant {
    /// A history is a gapless sequence of legal transitions that ends in the stored state.
    History,
    /// Epochs, attempts and the counts of failures, reclaims and replays move as they should.
    Numbering,
    /// The feed tells each lease and each ending once, in the order of the history.
    Feed,
    /// Nothing that was acknowledged is lost.
    NothingLost,
    /// An execution ends once, with the result of the run that ended it.
    OneResult,
    /// An execution never has two valid leases.
    OneLease,
    /// An idempotency key or a unique key has one holder.
    Keys,
    /// A mutating attempt without an outcome is not run again until it is repaired.
    Effects,
    /// A join fires once, and only when it is met. A flow's state follows from its members'.
    Flows,
    /// A saga's steps run in order, and its undos complete once each, last first.
    Sagas,
    /// The undos of an execution run only once it has ended badly, and then all of them, last first.
    Undos,
    /// Nothing starts past a limit, an expiry or a pause, and no permit is leaked.
    Limits,
    /// Each instant of a schedule fires once.
    Schedules,
    /// Every execution, flow and saga ends.
    Finished,
    /// `verify` finds no damage.
    Undamaged,
    /// The keys of a lane that takes turns start by their shares.
    Turns,
    /// The runs under a debounce key do not overlap, and have the last payload that was acknowledged.
    Debounce,
}

/// A broken promise.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The promise.
    pub invariant: Invariant,
    /// What it is about, and the evidence.
    pub message: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.invariant, self.message)
    }
}

#[derive(Debug, Default)]
pub(super) struct Found(Vec<Violation>);

impl Found {
    pub(super) fn add(
        &mut self,
        invariant: Invariant,
        subject: impl fmt::Display,
        evidence: impl fmt::Display,
    ) {
        let violation = Violation { invariant, message: format!("{subject}: {evidence}") };
        if self.0.len() < MOST && !self.0.contains(&violation) {
            self.0.push(violation);
        }
    }

    pub(super) fn as_slice(&self) -> &[Violation] {
        &self.0
    }
}
