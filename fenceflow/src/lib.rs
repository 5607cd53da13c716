//! Durable jobs, flows and sagas, with identical outcomes on SQLite, PostgreSQL and Valkey.
//!
//! [`connect`] gives an [`Engine`]. It enqueues [`Job`]s, builds flows and sagas, runs a [`Worker`], and
//! offers every other call through [`Operations`].
//!
//! ```
//! use fenceflow::{Context, Job, JobError};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Double(u32);
//!
//! impl Job for Double {
//!     const KIND: &'static str = "double";
//!     type Output = u32;
//! }
//!
//! async fn double(_: Context<()>, job: Double) -> Result<u32, JobError> {
//!     Ok(2 * job.0)
//! }
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> fenceflow::Result<()> {
//! let engine = fenceflow::connect("sqlite::memory:").await?;
//! let job = engine.enqueue(Double(21)).await?;
//! engine.worker(()).handle(double).drain(true).run().await?;
//! assert_eq!(job.result().await?, 42);
//! # Ok(()) }
//! ```
//!
//! | feature | what it adds |
//! |---|---|
//! | `sqlite` (default), `postgres`, `valkey` | that store |
//! | `sqlx` | writing inside an sqlx transaction, on the SQL stores that are on |
//! | `opentelemetry` | spans for enqueues, runs and steps, through the global tracer provider |
//! | `testing` | the test kit |

mod connect;
mod shutdown;

pub use connect::{Connect, connect, migrate, namespaces, whole_namespaces};
#[cfg(feature = "postgres")]
pub use ff_backend_postgres::{PostgresBackend, tokio_postgres};
#[cfg(feature = "sqlite")]
pub use ff_backend_sqlite::{SqliteBackend, rusqlite};
#[cfg(feature = "valkey")]
pub use ff_backend_valkey::ValkeyBackend;
pub use ff_core::contracts::{Backoff, Effect, Join, Options};
pub use ff_core::{
    Bytes, Capability, EngineError, ErrorClass, ExecutionId, FlowId, Handle, HandleKind, Kind,
    LaneId, LeaseEpoch, LeaseLostReason, Namespace, NewJob, Operations, Request, Response, Result,
    SagaId, Span, State, StoreId, Timestamp, TooLarge, WorkerId, async_trait, backend, contracts,
};
#[cfg(feature = "testing")]
pub use ff_engine::testing;
pub use ff_engine::{
    BatchContext, BatchJob, Builder, Child, Clock, Codec, Completion, Configure, Context, Ending,
    Engine, Enqueue, Enqueued, ErrorSort, Events, Finished, IntoJob, Job, JobError, Lane,
    Middleware, Next, SendOrStart, SendSignal, SetSchedule, Signal, StepAttempt, StepOptions,
    SubmitFlow, SubmitSaga, SubmittedFlow, SubmittedSaga, Winner, WithOptions, Worker,
    check_export, export_partitions,
};
pub use shutdown::shutdown;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
