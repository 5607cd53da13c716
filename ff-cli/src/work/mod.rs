//! `work`: any program as a worker.

mod command;
pub(crate) mod launcher;
mod parents;
mod process;
mod program;
mod runner;

pub(crate) use command::Work;
