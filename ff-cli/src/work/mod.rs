//! `work`: any program as a worker.

mod batch;
mod command;
mod filters;
pub(crate) mod launcher;
mod parents;
mod pipes;
mod process;
mod program;
mod reach;
mod runner;
mod turns;

pub(crate) use command::Work;
