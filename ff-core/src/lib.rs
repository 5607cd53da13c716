//! Fenceflow's types, traits and rules, with no runtime, driver, clock read or I/O.
//!
//! - A client uses [`contracts`], [`Handle`] and [`EngineError`], and calls an engine through
//!   [`Operations`].
//! - A store implements [`backend::Backend`].
//!
//! The feature `rules` adds what an engine runs, and `schema` adds JSON Schemas for the contracts.

#[macro_use]
mod text;

pub mod backend;
pub mod contracts;
mod error;
mod handle_codec;
mod ids;
mod names;
mod operations;
#[cfg(feature = "rules")]
#[doc(hidden)]
pub mod rules;
mod state;
mod time;
mod token;

pub use error::{EngineError, ErrorClass, LeaseLostReason, Result, TooLarge};
pub use handle_codec::{Handle, HandleKind};
pub use ids::{ExecutionId, FlowId, LeaseEpoch, SagaId, StoreId};
pub use names::{Capability, Kind, LaneId, Namespace, WorkerId};
pub use operations::{Operations, Request, Response};
pub use state::State;
pub use time::{Span, Timestamp};
