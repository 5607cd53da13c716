//! Clearing up processes and files, even after SIGKILL.
//!
//! A command that outlived its killed worker would run beside its own next attempt. So a small second
//! process is told of all that is to be cleared up, and does so when its standard input closes.

mod client;
mod leftover;
mod line;
mod process;

pub(crate) use client::{Janitor, Watched};
pub(crate) use leftover::Leftover;
pub(crate) use process::run_if_asked;
