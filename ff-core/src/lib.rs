//! Fenceflow's types and traits, with no runtime, driver, clock read or I/O.
//!
//! - A client uses [`contracts`], [`Handle`] and [`EngineError`], and calls an engine through
//!   [`Operations`].
//! - A store implements [`backend::Backend`].
//!
//! ```
//! use ff_core::{ExecutionId, Operations, Result, contracts::EnqueueArgs};
//!
//! async fn welcome(jobs: &dyn Operations, user: u64) -> Result<ExecutionId> {
//!     let job = EnqueueArgs::new("welcome").payload(format!(r#"{{"user":{user}}}"#));
//!     Ok(jobs.enqueue(job).await?.id)
//! }
//! ```
//!
//! The feature `schema` adds JSON Schemas for the contracts.

#[macro_use]
mod text;
#[macro_use]
mod fields;

pub mod backend;
pub mod contracts;
mod envelope;
mod error;
mod handle_codec;
mod id_text;
mod ids;
mod lists;
mod names;
mod new_jobs;
mod nulls;
mod operations;
mod state;
mod store_info;
mod time;
mod token;
mod trace;

/// What Fenceflow's own crates share. It is no promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        envelope::{encoded_by, envelop, full_size},
        fields::{Fields, Made},
        lists::{
            MOST_ADDED, MOST_HANDLES, MOST_SERVED, MOST_STEPS, MOST_WAITS, added_members,
            refused_length,
        },
        names::check_name,
        text::{cause, headline, quoted},
        token::TokenKind,
        trace::{is_traceparent, is_tracestate},
    };
}

pub use async_trait::async_trait;
pub use bytes::Bytes;
pub use error::{EngineError, ErrorClass, LeaseLostReason, Result, TooLarge};
pub use handle_codec::{Handle, HandleKind};
pub use ids::{ExecutionId, FlowId, LeaseEpoch, SagaId, StoreId};
pub use names::{Capability, Kind, LaneId, Namespace, WorkerId};
pub use new_jobs::NewJob;
pub use operations::{Operations, Request, Response};
pub use state::State;
pub use time::{Span, Timestamp};
