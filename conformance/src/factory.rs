//! What the suite needs from the author of a backend.

use async_trait::async_trait;
use ff_core::backend::{Backend, OpenOptions, Place};
use ff_core::{ExecutionId, Namespace, Operations};
use std::sync::Arc;

/// Any error.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// One store, in which the suite opens namespaces.
///
/// Each check gets a factory of its own, and drops it at the end. Checks run in parallel, under
/// random namespace names, so their factories may share a server.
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
