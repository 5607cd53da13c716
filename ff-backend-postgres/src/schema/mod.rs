//! The schema `fenceflow`: its format, the revision of its functions, and its namespaces.

mod list;
mod open;
#[cfg(test)]
mod tests;
mod upgrade;

pub use list::namespaces;
pub(crate) use open::open;
pub(crate) use upgrade::Schema;
pub use upgrade::migrate;
