//! The test kit.

mod memory;

pub use memory::MemoryBackend;
