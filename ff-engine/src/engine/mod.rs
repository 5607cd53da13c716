//! The handle that applications hold, and how it is started.

mod builder;
mod handle;

pub use builder::Builder;
pub use handle::Engine;
