//! Each call of [`Operations`](ff_core::Operations), as the rule or the few rules that it runs.

pub(crate) mod calls;
pub(crate) mod from_sql;
mod handlers;
mod in_tx;
pub(crate) mod queued;
pub(crate) mod submits;
pub(crate) mod table;

pub(crate) use in_tx::InTx;
pub(crate) use submits::Runner;
