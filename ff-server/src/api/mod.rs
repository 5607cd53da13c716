//! The routes for programs.

pub(crate) mod calls;
mod openapi;
mod probes;
mod routes;
mod streams;
pub(crate) mod waits;

pub(crate) use probes::probes;
pub(crate) use routes::{no_route, routes};
