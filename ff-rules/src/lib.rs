//! Fenceflow's rules: pure functions from records, a command and the time to an outcome, guarded writes and
//! events. Each layer imports only those that are declared before it.
//!
//! This crate serves `ff-engine` alone, and is no part of the promised API.

// An engine hands every rule a reference to the arguments that it owns.
#![allow(clippy::ptr_arg)]

pub mod format;

pub mod txn;

pub mod input;

mod lifecycle;

pub mod admission;

pub mod jobs;

pub mod workflows;

pub mod admin;

pub mod partitions;

pub mod dispatch;
