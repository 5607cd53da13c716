//! Runs Fenceflow's real engines and workers over the in-memory backend, in one thread and on virtual
//! time. A seed chooses the workload and the faults, and replays exactly.
//!
//! `docs/simulation.md` says what is simulated and what is checked.

mod chaos;
mod client;
mod clock;
mod duel;
mod flood;
mod handlers;
mod ledger;
mod link;
mod node;
mod run;
mod rush;
mod shop;
mod switch;
mod turns;
mod world;

pub use run::{Report, simulate};
pub use world::{Fault, is_shop, partitions};
