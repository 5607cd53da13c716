//! The typed API: jobs as Rust types, and builders that are awaited.

mod batches;
mod context;
mod durable;
mod ending;
mod enqueue;
mod events;
mod finite;
mod flow;
mod handlers;
mod job;
mod json;
mod looking;
mod saga;
mod schedule;
mod settings;
mod shifts;
mod signal;
mod worker;
mod workflow;

pub use batches::{BatchContext, BatchJob};
pub use context::{Completion, Context};
pub use durable::{Child, Winner};
pub use ending::{SubmittedFlow, SubmittedSaga};
pub use enqueue::{Enqueue, Enqueued, Lane};
pub use events::Events;
pub use flow::SubmitFlow;
pub use job::{IntoJob, Job, WithOptions};
pub use saga::SubmitSaga;
pub use schedule::SetSchedule;
pub use settings::Configure;
pub use signal::{SendOrStart, SendSignal, Signal};
pub use worker::Worker;
pub use workflow::Finished;
