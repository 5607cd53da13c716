//! A shop whose workflows last for months and move money at a bank, while people cancel and replay them.

pub(crate) mod bank;
pub(crate) mod books;
pub(crate) mod handlers;
mod jobs;
mod judge;
pub(crate) mod manager;
pub(crate) mod people;
mod workflows;
