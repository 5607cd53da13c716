//! The view through which a rule reads and writes.
//!
//! A rule is straight-line code over a [`Txn`]. When it reads something that has not been loaded, it
//! halts with [`Halt::Need`]; the engine loads all that a batch of rules needs, and runs them again.
//! Rules in one batch see each other's writes, and all of those become one guarded [`Change`].
//!
//! A guard vouches for all that changes only together with its record, but only if that was read after the
//! record. Rules share their reads, so one may be older than its place in a rule suggests. Whatever a rule
//! reads without a guard is therefore read again if it is older than a record that the rule has guarded by then.
//!
//! [`Change`]: ff_core::backend::Change

mod arena;
mod cache;
mod chores;
mod commit;
mod effects;
mod executions;
mod overlay;
mod queries;
mod reads;
mod records;
#[cfg(test)]
mod tests;
mod view;

pub use cache::Cache;
pub use chores::Errand;
pub(crate) use chores::STEP;
pub use commit::{Ran, Size, Writes};
pub use effects::{FollowUp, Sample};
pub use reads::{Answer, Needs, Query, Reads};
pub use view::{Entropy, Env, Halt, Step, Trust, Txn};
