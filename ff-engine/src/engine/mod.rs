//! The handle that applications hold, and how it is started.

mod builder;
mod calls;
mod handle;

pub use builder::Builder;
pub(crate) use calls::outcome;
pub use handle::Engine;
