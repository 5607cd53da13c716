//! The `ff` command as a library, for building it with a store of your own.
//!
//! ```no_run
//! use ff_core::{Result, async_trait, backend::{Backend, OpenOptions}};
//! use std::{process::ExitCode, sync::Arc};
//! # use fenceflow::testing::MemoryBackend;
//! # async fn my_backend(_: &str, options: &OpenOptions) -> Result<MemoryBackend> {
//! #     Ok(MemoryBackend::new(&options.namespace))
//! # }
//!
//! struct MariaDb;
//!
//! #[async_trait]
//! impl ff_cli::Scheme for MariaDb {
//!     async fn open(&self, url: &str, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
//!         Ok(Arc::new(my_backend(url, options).await?))
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     ff_cli::Ff::new().scheme("mariadb", MariaDb).run()
//! }
//! ```
//!
//! The features `sqlite`, `postgres` and `valkey` are the built-in stores, and `https` reaches a server through
//! OpenSSL. All are on by default.

mod app;
mod cli;
mod commands;
mod demo;
mod entry;
mod failure;
mod flags;
mod input;
mod janitor;
mod log;
mod output;
mod own_program;
mod schemes;
mod session;
mod signals;
mod sqlite_url;
mod usage;
mod work;

pub use entry::Ff;
pub use schemes::Scheme;
