//! What the suite needs from the author of a backend.

use crate::Work;
use async_trait::async_trait;
use ff_core::backend::{Backend, OpenOptions, Place};
use ff_core::{ExecutionId, Namespace, Operations};
use std::{fmt, pin::Pin, sync::Arc, time::Duration};

/// Any error.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// What [`Factory::transact`] returns. It need not be `Send`.
pub type Transacting<'a> = Pin<Box<dyn Future<Output = Result<(), BoxError>> + 'a>>;

/// One store, in which the suite opens namespaces.
///
/// Each check gets a factory of its own, and drops it at the end. Checks run in parallel, under
/// random namespace names, so their factories may share a server.
///
/// Only `open` and `damage` are needed. A check that gets [`Unsupported`] from another method is listed as
/// ignored, with that method's name.
#[async_trait]
pub trait Factory: Send + Sync + 'static {
    /// Opens a namespace on a new connection, which shares as little with the others as another
    /// process would.
    async fn open(&self, options: &OpenOptions) -> ff_core::Result<Arc<dyn Backend>>;

    /// Changes the store behind the backend's back, as a careless operator would.
    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError>;

    /// The way to each engine that a scenario opens: the engine itself, unless a client in front of
    /// it is under test.
    async fn reach(&self, engine: Arc<dyn Operations>) -> Arc<dyn Operations> {
        engine
    }

    /// What the backend does without, since it leaves a method to its default. The checks of that are ignored.
    fn lacks(&self) -> &[Extra] {
        &[]
    }

    /// Comes before the first `open` in a check that would disturb others: one that calls `restart`, `cut`,
    /// `age`, `rows_read` or `set_format`, or writes the largest values.
    ///
    /// Answer `true` if no other factory uses this one's store, or after moving to a store of its own.
    /// Otherwise the check waits until it is the only one in the process.
    fn isolate(&mut self) -> bool {
        false
    }

    /// Kills the server, with no chance to save anything, and returns once it serves the same data again.
    async fn restart(&self) -> Result<(), BoxError> {
        Err(Unsupported.into())
    }

    /// Breaks the way from the backends to the server. A factory may support only some of the cuts.
    async fn cut(&self, _cut: Cut) -> Result<(), BoxError> {
        Err(Unsupported.into())
    }

    /// Makes what the namespace has just stored this much older: moves the store's clock forward, or the
    /// times that the backend keeps for itself back.
    async fn age(&self, _namespace: &Namespace, _by: Duration) -> Result<(), BoxError> {
        Err(Unsupported.into())
    }

    /// How many rows and index entries the store has read so far. Any count that grows in step with those
    /// will do. The suite closes its connections before it asks.
    async fn rows_read(&self) -> Result<u64, BoxError> {
        Err(Unsupported.into())
    }

    /// Overwrites the format version that is stored for the namespace, and nothing else.
    async fn set_format(&self, _namespace: &Namespace, _version: u32) -> Result<(), BoxError> {
        Err(Unsupported.into())
    }

    /// Begins a transaction as an application would, gives it to [`Work::run`], and ends it as that says.
    fn transact(&self, _work: Work) -> Transacting<'_> {
        Box::pin(async { Err(Unsupported.into()) })
    }
}

/// The error of a factory that cannot do what it is asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unsupported;

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the factory cannot do this")
    }
}

impl std::error::Error for Unsupported {}

/// What a backend gains by writing a method that has a default.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extra {
    /// `take` hides what it returns from other takers.
    Holds,
    /// `watch` gives the hints of other connections.
    Hints,
    /// `close` makes later calls fail.
    Closing,
}

/// A break in the way to the server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// Closes every connection, and lets new ones through. This also ends the other cuts.
    Once,
    /// Closes every connection, and refuses new ones.
    Lasting,
    /// The connections that are open go on carrying requests, and lose the replies. New ones work.
    Replies,
}

/// Harm done to a store from outside. It leaves stamps alone.
///
/// The list is closed, since every factory must be able to do all of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Damage {
    /// Adds one to the priority in this execution's row.
    EditRow(ExecutionId),
    /// Makes this execution's row unreadable or, where the store's types rule that out, replaces its
    /// body with other bytes.
    GarbleRow(ExecutionId),
    /// Removes this execution's row. Its place and its history may stay behind.
    RemoveRow(ExecutionId),
    /// Removes the event with this sequence from this execution's history.
    RemoveEvent(ExecutionId, u32),
    /// Takes the execution that stands here out of its line. A store that keeps the place in the
    /// execution's row moves it to the line `lost` instead.
    LosePlace(Place),
}
