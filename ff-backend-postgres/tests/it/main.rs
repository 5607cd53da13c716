//! What is particular to PostgreSQL. The conformance suite checks the contract itself.

mod connecting;
mod crowds;
mod edits;
mod health;
mod migrating;
mod outages;
mod pooler;
mod schema;
mod subscribers;
mod support;
mod synchronous;
mod tls;
mod transactions;
#[cfg(feature = "sqlx")]
mod with_sqlx;
