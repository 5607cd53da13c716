//! The gate of one limit key.
//!
//! Only a claim takes a permit, under a guard on the gate, and that alone keeps the limit. The rest is
//! about cost, and keeps a full key from standing in another's way:
//!
//! - Executions under a limit wait `throttled` in the gate's own lines, and the gate *offers* only as
//!   many as could start.
//! - That costs each of them a transition, which is wasted on a key that is seldom full. So while a key
//!   has room, a bounded number of its executions are *loose*: ready without an offer. A claim that
//!   finds the key full after all sends them to wait.
//! - Each route has its own offers, since no worker may serve it. A claim that finds no room for one proves that
//!   a worker does, and *reserves* the next room for it. A heavy one is offered early for that purpose.
//! - In a lane that takes turns, each execution gets a *pass* as it becomes ready, and stands by that.

mod fold;
mod offers;
mod passes;
mod permits;
mod recount;

pub(crate) use fold::{fold_key, fold_shard};
pub(crate) use offers::waiter;
pub(crate) use permits::{acquire, count_in, edit_limit, keep_turn, peek, set_share, take_turn};
pub(crate) use recount::recount;
