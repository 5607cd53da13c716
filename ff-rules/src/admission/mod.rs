//! Who may start: the records of lanes, gates and budgets, and the chores that fold their notes.

pub mod budgets;
pub(crate) mod gates;
pub mod lanes;
pub mod limits;
pub(crate) mod overweight;
mod room;
pub(crate) mod stock;

pub(crate) use room::Room;
