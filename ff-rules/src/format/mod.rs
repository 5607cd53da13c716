//! All that is stored: keys, values, and their encoding. Nothing here reads or writes.
//!
//! A value is postcard, which names no field, so the order of its fields and variants never changes. It grows
//! by tagged fields in a `Tail`. Old values are read as they lie, and rewritten when they next change.

mod alarm;
mod chore;
mod codec;
mod events;
mod execution;
mod firings;
mod flows;
mod found;
mod gates;
mod inbox;
mod kept;
pub(crate) mod keys;
mod limits;
mod marks;
#[cfg(feature = "testing")]
pub mod next_release;
mod notes;
mod partitions;
mod place;
mod policy;
mod position;
mod records;
mod sagas;
mod steps;
mod tail;
mod templates;
#[cfg(test)]
mod tests;
mod tokens;
pub mod topics;
mod turns;
mod word;

pub use chore::Chore;
pub use inbox::is_from_sql;
pub use partitions::{Layout, MARKED, Seat, hash_tag, home_of, partition_of};
pub use records::RELEASE;
pub(crate) use {
    alarm::*, codec::*, events::*, execution::*, firings::*, flows::*, found::*, gates::*,
    inbox::*, kept::*, limits::*, marks::*, notes::*, partitions::Rates, place::*, policy::*,
    position::*, records::*, sagas::*, steps::*, tail::*, templates::*, tokens::*, turns::*,
};
