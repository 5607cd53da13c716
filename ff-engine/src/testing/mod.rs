//! Testing jobs on the real engine and worker, with no server and on a clock that the test moves.

mod kit;
mod memory;

pub use kit::{ManualClock, Rehearsal, TestKit};
pub use memory::MemoryBackend;
