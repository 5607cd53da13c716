//! What is particular to Valkey, on real servers. The conformance suite checks the contract itself.

mod cluster;
mod connections;
mod crowds;
mod layout;
mod namespaces;
mod numbers;
mod refusals;
mod sentinel;
mod servers;
mod sockets;
mod support;
mod urls;
