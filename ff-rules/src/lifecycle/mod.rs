//! The life of one execution: its transitions, timers, history and events. It reads gates and budgets, and
//! leaves notes for them and for its owner, but writes none of their records.

mod cause;
pub(crate) mod descendants;
pub(crate) mod feed;
pub(crate) mod history;
pub(crate) mod keeping;
pub(crate) mod owners;
mod steps;
pub(crate) mod timers;
pub(crate) mod transition;
pub(crate) mod turns;
pub(crate) mod waiting;

pub(crate) use cause::Cause;
