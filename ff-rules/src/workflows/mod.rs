//! Jobs that wait for time, people and one another.

pub mod children;
pub(crate) mod family;
pub mod flows;
pub mod sagas;
pub mod schedules;
pub mod signals;
pub mod steps;
pub mod waits;
