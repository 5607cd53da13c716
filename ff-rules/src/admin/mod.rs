//! Looking at work, acting on it from outside, and removing it.

pub mod bulk;
mod candidates;
pub mod configure;
pub mod consumers;
pub mod endings;
pub mod events;
pub mod health;
pub mod histories;
pub mod listing;
pub mod operators;
pub mod retention;
pub(crate) mod shedding;
pub mod stats;
pub mod surplus;
pub mod tokens;
pub mod transfer;
pub mod verify;
pub mod view;
mod why;
pub mod workers;
