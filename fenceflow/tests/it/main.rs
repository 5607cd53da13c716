//! The typed API as an application uses it, on each store whose feature is on.

#[macro_use]
mod support;

mod ahead;
mod batches;
mod codecs;
mod durable;
mod enqueueing;
mod events;
mod failures;
mod flows;
mod formats;
mod handovers;
#[cfg(all(feature = "sqlite", feature = "postgres"))]
mod inbox;
mod kit;
mod leases;
mod long_lives;
mod middleware;
#[cfg(any(feature = "postgres", feature = "valkey"))]
mod outages;
mod partitions;
mod payments;
mod resumes;
#[cfg(any(feature = "sqlite", feature = "postgres"))]
mod transactions;
mod values;
mod waiters;
mod waits;
mod workers;
mod workflows;
