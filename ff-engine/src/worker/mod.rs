//! The untyped worker: it claims executions, runs a handler, keeps the leases and records the ends.
//!
//! It knows its engine only as [`Operations`](ff_core::Operations), so it works as well through a client. What a
//! handler does is an explicit call on its [`Run`].

mod batches;
mod claiming;
mod driving;
mod error;
mod gathering;
mod keeper;
mod load;
mod memo;
mod middleware;
mod pace;
mod race;
mod reserve;
mod retries;
mod run;
mod runs;
mod scope;
mod seats;
mod shift;
mod state;
mod steps;
mod waits;
mod workflow;

pub use batches::{Answers, Batching, Item};
pub use error::{ErrorSort, JobError};
pub(crate) use error::{caught, check_decoded};
pub use load::Load;
pub use middleware::{Ending, Middleware, Next};
pub use retries::{StepAttempt, StepOptions};
pub use run::{Busy, Handler, Pause, Run};
pub use runs::{Plan, Shift, Work};
pub use scope::Scope;
pub use seats::Seats;
