//! The typed API: jobs as Rust types, and builders that are awaited.

mod ending;
mod enqueue;
mod events;
mod flow;
mod job;
mod saga;
mod schedule;
mod settings;
mod signal;

pub use ending::{SubmittedFlow, SubmittedSaga};
pub use enqueue::{Enqueue, Enqueued, Lane};
pub use events::Events;
pub use flow::SubmitFlow;
pub use job::{IntoJob, Job, WithOptions};
pub(crate) use job::{from_json, to_json};
pub use saga::SubmitSaga;
pub use schedule::SetSchedule;
pub use settings::Configure;
pub use signal::SendSignal;
