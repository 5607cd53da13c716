//! `demo`: real worker processes, a real SIGKILL, and every result checked.

mod crew;
mod job;
mod play;
mod scenes;
mod stage;

pub(crate) use job::Job;
pub(crate) use play::run;
