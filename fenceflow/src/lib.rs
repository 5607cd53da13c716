//! Durable jobs, flows and sagas, with identical outcomes on SQLite, PostgreSQL and Valkey.
//!
//! [`connect`] gives an [`Engine`]. It enqueues [`Job`]s, builds flows and sagas, runs a [`Worker`], and
//! offers every other call through [`Operations`].
//!
//! | feature | what it adds |
//! |---|---|
//! | `sqlite` (default), `postgres`, `valkey` | that store |
//! | `sqlx` | writing inside an sqlx transaction, on the SQL stores that are on |
//! | `testing` | the test kit |

mod connect;

pub use bytes::Bytes;
pub use connect::{Connect, connect, migrate};
#[cfg(feature = "postgres")]
pub use ff_backend_postgres::{PostgresBackend, tokio_postgres};
#[cfg(feature = "sqlite")]
pub use ff_backend_sqlite::{SqliteBackend, rusqlite};
#[cfg(feature = "valkey")]
pub use ff_backend_valkey::ValkeyBackend;
pub use ff_core::{
    Capability, EngineError, ErrorClass, ExecutionId, FlowId, Handle, HandleKind, Kind, LaneId,
    LeaseEpoch, LeaseLostReason, Namespace, Operations, Request, Response, Result, SagaId, Span,
    State, StoreId, Timestamp, TooLarge, WorkerId, backend, contracts,
};
pub use ff_engine::*;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
