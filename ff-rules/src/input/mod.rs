//! What many calls share before they decide: the limits on input, the settings, pages, and who may write.

mod limits;
mod options;
pub(crate) mod paging;
pub mod releases;
pub(crate) mod searching;
pub mod settings;

pub use options::check_options;
pub(crate) use {limits::*, options::*};
