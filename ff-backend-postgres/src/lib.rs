//! Fenceflow's PostgreSQL backend, for PostgreSQL 14 and later.
//!
//! [`PostgresBackend`] keeps any number of namespaces in the schema `fenceflow`. A
//! [`tokio_postgres::Transaction`], and with the feature `sqlx` an sqlx transaction, can carry its
//! writes through [`AppTransaction`](ff_core::backend::AppTransaction).

mod addresses;
mod backend;
mod cancel;
mod commit;
mod connect;
mod connection;
mod crowd;
mod errors;
mod functions;
mod health;
mod lines;
mod passfile;
mod pool;
mod reads;
mod schema;
mod session;
mod settings;
mod space;
#[cfg(feature = "sqlx")]
mod sqlx;
mod tls;
mod transaction;
mod url;
mod wake;
mod width;
mod wire;

pub use backend::PostgresBackend;
pub use schema::{migrate, namespaces};
pub use tokio_postgres;
