//! Fenceflow's types, traits and rules, with no runtime, driver, clock read or I/O.

#[macro_use]
mod text;

pub mod backend;
mod error;
mod ids;
mod names;
mod state;
mod time;

pub use error::{EngineError, ErrorClass, LeaseLostReason, Result, TooLarge};
pub use ids::{ExecutionId, FlowId, LeaseEpoch, SagaId, StoreId};
pub use names::{Capability, Kind, LaneId, Namespace, WorkerId};
pub use state::State;
pub use time::{Span, Timestamp};
