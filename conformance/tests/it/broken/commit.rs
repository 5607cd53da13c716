//! The statements of a commit.

use super::connection::{Connection, PATIENCE, round_trip};
use super::flaws::Flaw;
use super::space::{Space, check_sizes, part};
use ff_core::{Result, backend::*};
use tokio::time::timeout;

impl Connection {
    pub(super) fn admit(&self, space: &Space, change: &Change) -> Result<()> {
        if space.format != FORMAT_VERSION && !self.has(Flaw::IgnoresFormat) {
            Err(StoreInfo::wrong_format(space.format))
        } else if space.sealed && !change.through_seal && !self.has(Flaw::IgnoresSeal) {
            Err(StoreInfo::sealed_error(&self.name))
        } else {
            check_sizes(change, self.server.flaw)
        }
    }

    pub(super) async fn write(&self, change: &Change) -> Result<Committed> {
        let (flaw, now) = (self.server.flaw, self.server.now());
        let is_unlocked = |write| flaw == Flaw::DoesNotLock(write);
        let judge = |space: &mut Space| {
            let stale = space.stale(&part(change, is_unlocked), flaw);
            (space.remembers(change.id, now, flaw), self.admit(space, change), stale)
        };
        let (was_known, was_admitted, mut stale) = self.statement(judge).await?;
        let Ok(lock) = timeout(PATIENCE, self.server.lock.clone().lock_owned()).await else {
            return Ok(Committed::Busy(Vec::new()));
        };
        if flaw == Flaw::CommitsHalf {
            let mut half = change.clone();
            half.records.clear();
            self.statement(|space| space.write(&half, flaw)).await?;
        }
        let (is_known, admitted, _) = self.statement(judge).await?;
        if if flaw == Flaw::RemembersCommitsLate { was_known } else { is_known } {
            return Ok(Committed::Applied);
        }
        if flaw == Flaw::SealsLate { was_admitted } else { admitted }?;
        let mut locked = part(change, |write| !is_unlocked(write));
        locked.executions.retain(|_| flaw != Flaw::CommitsHalf);
        stale.extend(self.statement(|space| space.stale(&locked, flaw)).await?);
        if !stale.is_empty() {
            self.server.state.lock().kept_lock =
                Some(lock).filter(|_| flaw == Flaw::KeepsLockWhenStale);
            return Ok(Committed::Stale(stale));
        }
        let (first, batches) = in_batches(change, flaw);
        self.statement(|space| space.apply(&first, now, flaw)).await?;
        for batch in &batches {
            round_trip().await;
            self.statement(|space| space.write(batch, flaw)).await?;
        }
        if let Flaw::ForgetsNamespaceIn(sort) = flaw {
            let (stray, mut state) =
                (part(change, |write| write == sort), self.server.state.lock());
            state.spaces.values_mut().for_each(|space| space.write(&stray, flaw));
        }
        Ok(Committed::Applied)
    }
}

/// What is written at once, and what the flaw puts off.
fn in_batches(change: &Change, flaw: Flaw) -> (Change, Vec<Change>) {
    let Flaw::WritesInBatches(sort) = flaw else { return (change.clone(), Vec::new()) };
    let (mut first, mut late) = (part(change, |it| it != sort), part(change, |it| it == sort));
    let mut batches = Vec::new();
    while !late.executions.is_empty() || !late.records.is_empty() {
        let mut batch = Change::new(change.id);
        batch.executions.extend(late.executions.drain(..late.executions.len().min(1000)));
        batch.records.extend(late.records.drain(..late.records.len().min(1000)));
        batches.push(batch);
    }
    if !batches.is_empty() {
        let batch = batches.remove(0);
        first.executions.extend(batch.executions);
        first.records.extend(batch.records);
    }
    (first, batches)
}
