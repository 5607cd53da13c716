//! The one claimer, behind every claim: it applies due timers, takes, lets the rule decide, and stands by.

mod crowd;
mod search;
mod searches;
mod stock;

pub(crate) use search::Search;
pub(crate) use searches::Searches;
