//! Writing items into a sealed namespace, so that the writing can stop anywhere and go on later.
//!
//! Every commit also stores the fingerprint of all that has arrived. A move that resumes reads its
//! source from the start, and writes nothing until it has reached that very fingerprint.

use super::{
    item::{self, Events, Execution, Fingerprint, Item, Tally},
    verify,
    walk::records_from,
};
use crate::commit::Commits;
use bytes::Bytes;
use ff_core::{
    EngineError, ErrorClass, ExecutionId, Result,
    backend::{
        Blob, Change, CommitId, Committed, ExecutionAction, ExecutionPut, ExecutionWrite, Guard,
        Load, RecordAction, RecordWrite, StoredEvent, Wake,
    },
};
use ff_rules::{admin::transfer, partitions::Layout, txn::Cache};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MOST_RECORDS: usize = 1000;
/// How often a commit is sent to a store that is locked.
const TRIES: u32 = 30;

/// How far a move into a namespace has come.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Arrival {
    written: Fingerprint,
    /// Whether all has arrived and was read back, so that the namespace may be open and in use.
    pub(super) verified: bool,
}

impl Arrival {
    pub(super) async fn read(commits: &Commits) -> Result<Option<(CommitId, Self)>> {
        let load = Load { records: vec![transfer::ARRIVAL], ..Load::default() };
        let Some(record) = commits.runtime.backend.load(&load).await?.records.pop().flatten()
        else {
            return Ok(None);
        };
        let arrival = postcard::from_bytes(&record.value).map_err(|_| other_move(commits))?;
        Ok(Some((record.stamp, arrival)))
    }

    /// The same, for a namespace that must otherwise be empty.
    async fn of_target(commits: &Commits) -> Result<Option<(CommitId, Self)>> {
        let (arrival, backend) = (Self::read(commits).await?, &commits.runtime.backend);
        let (first, seal) = ([records_from(Bytes::new(), 3)], commits.runtime.seal());
        if arrival.is_some()
            || (backend.ids(None, 1, false).await?.is_empty()
                && backend
                    .scan(&first)
                    .await?
                    .iter()
                    .flatten()
                    .all(|it| it.key == Layout::KEY || seal.is_at_rest(it))
                && backend.feed(0, 0).await?.newest == 0)
        {
            return Ok(arrival);
        }
        Err(occupied(commits, "is not empty"))
    }
}

/// Refuses a namespace that holds anything but a part of a move, and says whether it holds such a part.
pub(super) async fn check(all: &[Arc<Commits>]) -> Result<bool> {
    let mut is_begun = false;
    for commits in all {
        let found = commits.on_own_thread(|it| async move { Arrival::of_target(&it).await });
        is_begun |= found.await?.is_some();
    }
    Ok(is_begun)
}

/// Seals a namespace that holds nothing at all, so that it stays empty. Any other is left as it is.
pub(super) async fn seal_if_unused(all: &[Arc<Commits>]) -> Result<()> {
    if check(all).await? || Target::open_all(all).await?.iter().any(|it| it.guard != Guard::Absent)
    {
        return Err(other_move(&all[0]));
    }
    Ok(())
}

fn occupied(commits: &Commits, how: &str) -> EngineError {
    let message = format!(
        "the target namespace {:?} {how}; name a new one, or remove it with `ff namespace delete`",
        commits.runtime.env.namespace
    );
    EngineError::new(ErrorClass::Conflict, message)
}

fn other_move(commits: &Commits) -> EngineError {
    occupied(
        commits,
        "holds a part of another copy or import, or of a source that has changed since",
    )
}

fn rival() -> EngineError {
    let message = "another copy or import is writing to the target; let it finish";
    EngineError::new(ErrorClass::Contention, message)
}

pub(super) struct Target {
    commits: Arc<Commits>,
    /// What the store holds, and the guard on the record that says so.
    arrival: Arrival,
    guard: Guard,
    /// All items so far, those of an earlier try included.
    seen: Tally,
    pending: Change,
    has_trimmed: bool,
}

impl Target {
    /// Seals all of a namespace's partitions before any is filled, or takes up the move that they hold a part of.
    ///
    /// If one has been written to since [`check`], its writer finds them all open again.
    pub(super) async fn open_all(all: &[Arc<Commits>]) -> Result<Vec<Self>> {
        let (mut targets, mut were_open) = (Vec::new(), Vec::new());
        let opening = async {
            for commits in all {
                were_open.extend(commits.on_own_thread(seal_if_empty).await?);
                targets.push(commits.on_own_thread(Self::open).await?);
            }
            Ok::<_, EngineError>(())
        };
        match opening.await {
            Err(error) if !error.is_retryable() => unseal(&were_open).await.and(Err(error)),
            opened => opened.map(|()| targets),
        }
    }

    async fn open(commits: Arc<Commits>) -> Result<Self> {
        let found = Arrival::of_target(&commits).await?;
        let seen = Tally::default();
        let nothing = Arrival { written: seen.fingerprint(), verified: false };
        Ok(Self {
            arrival: found.map_or(nothing, |(_, arrival)| arrival),
            guard: found.map_or(Guard::Absent, |(stamp, _)| Guard::Stamp(stamp)),
            seen,
            pending: change(&commits),
            has_trimmed: false,
            commits,
        })
    }

    pub(super) fn items(&self) -> u64 {
        self.seen.items
    }

    /// Writes a batch on the engine's thread.
    pub(super) async fn step(mut self, batch: Vec<Item>) -> Result<Self> {
        let commits = self.commits.clone();
        commits
            .on_own_thread(|_| async {
                for item in batch {
                    self.add(item).await?;
                }
                self.flush().await.map(|()| self)
            })
            .await
    }

    async fn add(&mut self, item: Item) -> Result<()> {
        self.has_trimmed |= matches!(item, Item::Trimmed);
        let written = self.arrival.written;
        if self.seen.items < written.items {
            self.seen.add(&item);
            let differs = self.seen.items == written.items && self.seen.fingerprint() != written;
            return if differs { Err(other_move(&self.commits)) } else { Ok(()) };
        }
        if self.arrival.verified {
            return Err(other_move(&self.commits));
        }
        // A change names an execution once, and has one feed entry.
        if matches!(item, Item::History(..))
            || self.pending.feed.is_some()
            || self.pending.records.len() >= MOST_RECORDS
        {
            self.flush().await?;
        }
        self.seen.add(&item);
        match item {
            Item::Execution(execution) => self.pending.executions.push(creation(*execution)?),
            Item::History(id, events) => {
                let write = continuation(&self.commits, id, events).await?;
                self.pending.executions.push(write);
            }
            Item::Record(key, value) => {
                let action = RecordAction::Put(value);
                self.pending.records.push(RecordWrite { key, guard: Guard::Any, action });
            }
            Item::Trimmed => self.pending.feed = Some(Bytes::from_static(&[0; 8])),
            Item::Feed(entry) => self.pending.feed = Some(entry),
            Item::Partition(..) => return Err(other_move(&self.commits)),
        }
        Ok(())
    }

    async fn flush(&mut self) -> Result<()> {
        if self.pending.only_releases() {
            return Ok(());
        }
        self.pending.adds_work = true;
        self.commit(Some(Arrival { written: self.seen.fingerprint(), verified: false })).await
    }

    /// Commits what is pending, and stores or removes the record of the arrival.
    async fn commit(&mut self, arrival: Option<Arrival>) -> Result<()> {
        let mut change = std::mem::replace(&mut self.pending, change(&self.commits));
        let action = arrival.map_or(RecordAction::Delete, |arrival| {
            RecordAction::Put(item::encode(&arrival).into())
        });
        let at = change.records.partition_point(|write| write.key < transfer::ARRIVAL);
        let write = RecordWrite { key: transfer::ARRIVAL, guard: self.guard, action };
        change.records.insert(at, write);
        for tries in 0..TRIES {
            match self.commits.runtime.backend.commit(&change).await? {
                Committed::Applied => {
                    self.guard = Guard::Stamp(change.id);
                    self.arrival = arrival.unwrap_or(self.arrival);
                    return Ok(());
                }
                Committed::Stale(_) => return Err(rival()),
                Committed::Busy(_) => {
                    tokio::time::sleep(self.commits.runtime.source.backoff(tries, 10, 1000)).await;
                }
            }
        }
        let message = "another transaction keeps the target locked; try again";
        Err(EngineError::new(ErrorClass::Contention, message))
    }

    /// The fingerprint of a source that has ended, unless the target holds more than that.
    pub(super) fn sent(&self) -> Result<Fingerprint> {
        let sent = self.seen.fingerprint();
        if sent == self.arrival.written { Ok(sent) } else { Err(other_move(&self.commits)) }
    }

    /// Reads everything back.
    pub(super) async fn verify(&self) -> Result<()> {
        let sent = self.sent()?;
        if self.arrival.verified {
            return Ok(());
        }
        if self.has_trimmed {
            self.commits
                .on_own_thread(|commits| async move { commits.runtime.backend.trim(1).await })
                .await?;
        }
        verify::target(&self.commits, sent).await
    }

    /// Opens the verified partitions of a namespace. Their records go last, so that every step before can be resumed.
    pub(super) async fn finish(mut all: Vec<Self>) -> Result<u64> {
        let Some(commits) = all.first().map(|first| first.commits.clone()) else { return Ok(0) };
        let finishing = async move {
            for it in all.iter_mut().filter(|it| !it.arrival.verified) {
                it.commit(Some(Arrival { verified: true, ..it.arrival })).await?;
            }
            for Self { commits, .. } in &all {
                // The engine may remember that records are absent which have now arrived.
                *commits.cache().lock() = Cache::default();
                commits.runtime.backend.seal(false).await?;
            }
            for it in &mut all {
                it.pending.wake = Wake::ALL;
                // The move is done, and could not go on once some of these have gone. One that stays does no harm.
                drop(it.commit(None).await);
                it.commits.runtime.wakes.send(Wake::ALL);
            }
            Ok(all.iter().map(Self::items).sum())
        };
        commits.runtime.on_own_thread(finishing).await
    }
}

/// Gives the partition back if it was open until now.
async fn seal_if_empty(commits: Arc<Commits>) -> Result<Option<Arc<Commits>>> {
    if Arrival::of_target(&commits).await?.is_some() {
        return Ok(None);
    }
    let was_sealed = commits.runtime.backend.info().await?.sealed;
    commits.runtime.backend.seal(true).await?;
    Ok((!was_sealed).then_some(commits))
}

pub(super) async fn unseal(all: &[Arc<Commits>]) -> Result<()> {
    for commits in all {
        commits.on_own_thread(|it| async move { it.runtime.backend.seal(false).await }).await?;
    }
    Ok(())
}

fn change(commits: &Commits) -> Change {
    let mut change = Change::new(CommitId(commits.runtime.source.serial()));
    change.through_seal = true;
    change
}

fn stored(events: Events) -> Vec<StoredEvent> {
    events.into_iter().map(|(sequence, body)| StoredEvent { sequence, body }).collect()
}

fn creation(Execution { id, row, payload, result, events }: Execution) -> Result<ExecutionWrite> {
    let (row, place) = transfer::placed(id, Some(row))?;
    let result = result.map_or(Blob::Keep, Blob::Set);
    let put = ExecutionPut { row, place, payload: Some(payload), result, events: stored(events) };
    let action = ExecutionAction::Put(Box::new(put));
    Ok(ExecutionWrite { id, guard: None, leaves: None, action })
}

async fn continuation(
    commits: &Commits,
    id: ExecutionId,
    events: Events,
) -> Result<ExecutionWrite> {
    let load = Load { executions: vec![id], ..Load::default() };
    let found = commits.runtime.backend.load(&load).await?.executions.pop().flatten();
    let found = found.ok_or_else(|| other_move(commits))?;
    let (row, place) = transfer::placed(id, found.row)?;
    let leaves = Some(place.clone());
    let put =
        ExecutionPut { row, place, payload: None, result: Blob::Keep, events: stored(events) };
    let action = ExecutionAction::Put(Box::new(put));
    Ok(ExecutionWrite { id, guard: Some(found.stamp), leaves, action })
}
