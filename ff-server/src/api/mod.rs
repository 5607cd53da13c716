//! The routes for programs.

mod actor;
pub(crate) mod calls;
pub(crate) mod namespace;
mod openapi;
mod probes;
mod roles;
mod routes;
mod schemas;
mod streams;
pub(crate) mod waits;

pub(crate) use probes::probes;
pub(crate) use routes::{no_route, routes};
