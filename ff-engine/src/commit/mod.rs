//! Group commit: commands that arrive while a commit is in flight form the next one.
//!
//! There is no timer, so an idle engine adds no latency.

mod batch;
mod calls;
mod command;
mod ground;
mod outage;
mod queue;
mod shortcuts;
mod store;
mod subjects;

pub(crate) use calls::Commits;
pub(crate) use command::{Command, Reply, Rule};
pub(crate) use ground::Standby;
pub(crate) use store::Store;
