//! What keeps an execution, a flow or a saga from being removed.

use super::{timers, transition};
use crate::{
    format::{
        Chore, Kept, Root,
        keys::{self, Owner},
    },
    input::settings,
    txn::{STEP, Step, Txn},
};
use ff_core::{EngineError, ExecutionId, backend::RecordKey};

impl Kept {
    pub(crate) fn is_over(kept: Option<Self>, tx: &mut Txn) -> Step<bool> {
        let Some(kept) = kept else { return Ok(false) };
        Ok(kept.end(settings::read(tx)?.retention) <= tx.now)
    }

    /// Whether the key of something that is still there has lapsed, as happens only on the test kit.
    pub(crate) fn has_lost_key(kept: Option<Self>, tx: &mut Txn) -> Step<bool> {
        let Some(kept) = kept else { return Ok(false) };
        Ok(settings::key_retention(tx)?.is_some_and(|retention| kept.end(retention) <= tx.now))
    }

    /// Moves the entry by which pruning finds a flow or a saga, and so runs its chore.
    pub(crate) fn relist(tx: &mut Txn, chore: &Chore, from: Option<Self>, to: Option<Self>) {
        let entry = |kept| match kept {
            Self::Since(at) => keys::ended(at, chore),
            Self::Until(at) => keys::timer(at, chore),
        };
        tx.reindex(from.map(entry), to.map(entry));
    }
}

pub(crate) fn leave_to_sweep(tx: &mut Txn, owner: &Owner) {
    tx.note(Chore::Sweep(*owner), &0u8);
}

/// A descendant that holds an owner in this way.
pub(crate) fn holder(tx: &mut Txn, owner: &Owner, sort: u8) -> Step<Option<ExecutionId>> {
    Ok(tx
        .scan(&keys::of(owner, sort, &[]), None, 1)?
        .records
        .first()
        .map(|(key, _)| keys::trailing_id(key)))
}

/// Whether an owner holds a dead letter or an unfinished descendant.
///
/// The scans suffice: a hold appears only through an unfinished holder, or through a replay, which
/// writes the owner that the caller has read before and guards.
pub(crate) fn is_held(tx: &mut Txn, owner: &Owner) -> Step<bool> {
    // An unfinished one may become a dead letter, so that is looked for second.
    Ok(holder(tx, owner, keys::UNFINISHED)?.is_some()
        || holder(tx, owner, keys::DEAD_LETTER)?.is_some())
}

/// Whether a descendant has undos that have not completed.
pub(crate) fn owes_an_undo(tx: &mut Txn, owner: &Owner) -> Step<bool> {
    let scan = tx.scan(&keys::of(owner, keys::UNFINISHED, &[]), None, STEP)?;
    let owing = tx.each(&scan.records, |tx, (key, _)| {
        Ok(timers::glance(tx, keys::trailing_id(key))?.is_some_and(|it| it.undoing().is_some()))
    })?;
    Ok(owing.contains(&true))
}

pub(crate) fn refuse_if_unfinished(tx: &mut Txn, owner: &Owner) -> Step {
    let scan = tx.scan(&keys::of(owner, keys::UNFINISHED, &[]), None, STEP)?;
    let holders = tx.each(&scan.records, |tx, (key, _)| {
        let id = keys::trailing_id(key);
        let is_over = timers::glance(tx, id)?
            .is_some_and(|it| it.is_over() || it.undoing().is_some_and(|undos| undos.failed));
        Ok(Some(id).filter(|_| !is_over || scan.more))
    })?;
    let message = match holders.into_iter().flatten().next() {
        None => return Ok(()),
        Some(own) if own.as_bytes() == owner => {
            "its undos are still under way; wait for them to end".into()
        }
        Some(child) => format!("its child {child} is unfinished; cancel that, or let it end"),
    };
    Err(EngineError::state(message).into())
}

/// Frees the key of a flow or a saga that is being removed, unless another has it by now.
pub(crate) fn free_key(tx: &mut Txn, key: Option<RecordKey>, owner: &Owner) -> Step {
    if let Some(key) = key
        && tx.get::<Owner>(&key)? == Some(*owner)
    {
        tx.delete(key);
    }
    Ok(())
}

/// Writes a root execution with no change, if it exists.
pub(crate) fn touch(tx: &mut Txn, id: ExecutionId) -> Step<bool> {
    let Some(root) = timers::current_if_whole(tx, id)? else { return Ok(false) };
    transition::save(tx, root)?;
    Ok(true)
}

/// Guards what every replay of a descendant writes.
pub(crate) fn guard_root(tx: &mut Txn, root: Root) -> Step {
    match root {
        Root::Execution(id) => tx.execution(id).map(drop),
        Root::Flow(id) => tx.get_bytes(&keys::flow(id)).map(drop),
        Root::Saga(id) => tx.get_bytes(&keys::saga(id)).map(drop),
    }
}
