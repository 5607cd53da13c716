//! The pages for people. They are rendered here and work with no script, which only keeps them live.

mod acts;
mod assets;
mod bulk;
mod chart;
mod controls;
mod execution;
mod executions;
mod filters;
mod flows;
mod format;
mod graph;
mod health;
mod notices;
mod overview;
mod parts;
mod routes;
mod sagas;
mod schedules;
mod sign_in;
mod timeline;
mod view;
mod workers;

pub(crate) use routes::{other_paths, routes};
