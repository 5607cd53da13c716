//! Fenceflow's HTTP API, metrics and dashboard.
//!
//! - [`Server`] listens by itself, and runs the engine's tick.
//! - [`Mount`] gives the same as an axum `Router` for an application's own server.
//! - [`Metrics`] gives the metrics with no listener at all.
//! - `Client`, behind the feature `client`, implements `Operations` over HTTP.
//!
//! ```
//! use ff_server::{Auth, Mount};
//! # fn app(engine: std::sync::Arc<dyn ff_core::Operations>, token: &str) -> ff_core::Result<axum::Router> {
//! let app = axum::Router::new().nest("/jobs", Mount::new(engine, Auth::token(token)?).router());
//! # Ok(app) }
//! ```

mod activity;
mod api;
mod app;
mod auth;
mod base_path;
mod body;
mod caller;
#[cfg(feature = "client")]
mod client;
mod credentials;
mod dashboard;
mod fields;
mod guard;
mod id;
mod keyring;
mod log;
mod metrics;
mod mount;
mod refusal;
mod server;
#[doc(hidden)]
pub mod shared;
mod slots;

pub use auth::Auth;
pub use caller::Caller;
#[cfg(feature = "client")]
pub use client::Client;
pub use metrics::Metrics;
pub use mount::Mount;
pub use server::Server;
