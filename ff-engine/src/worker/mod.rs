//! The untyped worker: it claims executions, runs a handler, keeps the leases and records the ends.
//!
//! It knows its engine only as [`Operations`](ff_core::Operations), so it works as well through a client. What a
//! handler does is an explicit call on its [`Run`].

mod claiming;
mod error;
mod keeper;
mod race;
mod run;
mod runs;
mod shift;
mod steps;

pub use error::JobError;
pub use race::Winner;
pub use run::{Handler, Pause, Run};
pub use runs::{Plan, Shift};
pub use steps::Scope;
