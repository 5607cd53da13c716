//! The rules: pure functions from records, a command and the time to an outcome, guarded writes and
//! events. One module for each concept.
//!
//! This module serves `ff-engine` alone, and is no part of the promised API.

// An engine hands every rule a reference to the arguments that it owns.
#![allow(clippy::ptr_arg)]

pub mod budgets;
pub mod bulk;
pub mod chores;
pub mod claim;
pub mod consumers;
pub mod due;
pub mod enqueue;
pub mod feed;
pub mod flows;
mod gates;
pub mod health;
pub mod history;
mod input;
mod kept;
mod keys;
pub mod lanes;
pub mod lease;
pub mod limits;
pub mod listing;
pub mod locks;
pub mod operators;
pub mod output;
mod owners;
mod paging;
pub mod reclaim;
mod record;
pub mod retention;
pub mod sagas;
pub mod schedules;
pub mod settings;
pub mod signals;
mod start;
pub mod stats;
pub mod steps;
mod timers;
pub mod topics;
pub mod transfer;
mod transition;
mod txn;
pub mod verify;
pub mod view;
mod why;
pub mod workers;

pub use chores::Chore;
pub use txn::{
    Answer, Cache, Entropy, Env, FollowUp, Halt, Needs, Query, Ran, Reads, Sample, Size, Step,
    Trust, Txn, Writes,
};
