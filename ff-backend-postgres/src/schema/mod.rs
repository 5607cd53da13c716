//! The schema `fenceflow`: its format, the revision of its functions, and its namespaces.

mod open;
#[cfg(test)]
mod tests;
mod upgrade;

pub(crate) use open::open;
pub(crate) use upgrade::Schema;
pub use upgrade::migrate;
