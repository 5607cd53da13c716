//! The workers that would do a claimer's work if it did not.

use super::Claimer;
use crate::{
    format::{Presence, keys},
    txn::{Step, Txn},
};
use std::sync::Arc;

/// No more of the registry is read, so a count costs the same in any larger fleet.
const MOST_READ: usize = 256;

/// Counts the other live workers that have a free slot and can run all that a claimer can.
pub fn count(tx: &mut Txn, claimer: &Arc<Claimer>) -> Step<usize> {
    let Claimer { worker, instance, lanes, kinds, capabilities, .. } = &**claimer;
    let workers = tx.scan(&keys::WORKERS, None, MOST_READ)?.values::<Presence>()?;
    let is_rival = |it: &&Presence| {
        let has_kinds = || !kinds.is_empty() && has_all(&it.kinds, kinds);
        (&it.worker, Some(&it.instance)) != (worker, instance.as_ref())
            && tx.now < it.until
            && it.running < it.concurrency
            && has_all(&it.lanes, lanes)
            && (it.kinds.is_empty() || has_kinds())
            && has_all(&it.capabilities, capabilities)
    };
    Ok(workers.iter().filter(is_rival).count())
}

fn has_all<T: std::hash::Hash + Eq>(own: &[T], needed: &[T]) -> bool {
    let own = foldhash::HashSet::from_iter(own);
    needed.iter().all(|it| own.contains(it))
}
