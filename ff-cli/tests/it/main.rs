//! The real `ff` binary, run as users run it.

#[macro_use]
mod kit;

mod access;
mod bad_input;
mod crashes;
mod demo;
mod enqueue;
mod flows;
mod leases;
mod leftovers;
mod limits;
mod notices;
mod operators;
mod output;
mod partitions;
mod remote;
mod secrets;
mod served;
mod stopping;
mod stores;
mod tenants;
mod work;
