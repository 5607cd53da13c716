//! Fenceflow's backend for Valkey 7.2+ and Redis 7, alone, under Sentinel or as a cluster.
//!
//! A namespace is fourteen keys under one hash tag, and every operation is one call of a Lua function
//! library, which is loaded whenever a server lacks it.
//!
//! ```no_run
//! use ff_backend_valkey::ValkeyBackend;
//! use ff_core::backend::OpenOptions;
//!
//! # async fn example() -> ff_core::Result<()> {
//! let backend = ValkeyBackend::open("valkey://127.0.0.1", &OpenOptions::create("default")).await?;
//! # Ok(())
//! # }
//! ```

mod address;
mod backend;
mod commit;
mod encoding;
mod errors;
mod health;
mod library;
mod link;
mod migrate;
mod namespaces;
mod pulse;
mod router;
mod sentinel;
mod tls;
mod watch;

pub use backend::ValkeyBackend;
#[doc(hidden)]
pub use library::slot_of;
pub use migrate::migrate;
pub use namespaces::namespaces;
