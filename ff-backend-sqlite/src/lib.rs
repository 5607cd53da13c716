//! Fenceflow's SQLite backend: one file, shared by any number of processes and namespaces.
//!
//! [`SqliteBackend::open`] opens a namespace and [`migrate`] upgrades a store. An application's own
//! [`rusqlite::Transaction`], and with the feature `sqlx` its sqlx transaction, is an
//! [`AppTransaction`](ff_core::backend::AppTransaction).

mod admin;
mod backend;
mod checkpoint;
mod clock;
mod commit;
mod connection;
mod copier;
mod database_file;
mod executions;
mod fault;
mod health;
mod holds;
mod lines;
mod load;
mod logs;
mod place;
mod query;
mod readers;
mod schema;
mod side_file;
mod sql;
mod transaction;
mod turn;
mod url;
mod wake;
mod wal;
mod writer;

pub use backend::SqliteBackend;
pub use rusqlite;
pub use schema::{migrate, namespaces};
