//! Jobs that wait for time, people and one another.

pub mod children;
pub(crate) mod family;
pub mod flows;
pub mod groups;
pub mod once;
pub mod patches;
pub mod published;
#[cfg(feature = "testing")]
pub mod rehearsal;
pub mod restarts;
pub mod resume;
pub mod sagas;
pub mod schedules;
pub mod signals;
pub mod starters;
pub mod steps;
pub mod undos;
pub mod waits;
