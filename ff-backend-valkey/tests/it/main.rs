//! What is particular to Valkey, on real servers. The conformance suite checks the contract itself.

mod cluster;
mod connections;
mod layout;
mod numbers;
mod refusals;
mod servers;
mod support;
mod urls;
