//! What an engine stands on: its backend, thread, clock, randomness and wake-up hints.

mod clock;
mod entropy;
mod host;
pub(crate) mod meters;
mod shared;
mod tasks;
mod wakes;

pub use clock::Clock;
pub(crate) use {clock::*, entropy::*, host::*, shared::*, tasks::*, wakes::*};
