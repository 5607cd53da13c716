//! What the `ff` command shares with the dashboard and the API. It is no part of the promised API.

pub mod bulk;
mod frugal;
pub mod groups;
pub mod human;
pub mod json;
