//! Counts what an engine asks of its backend.

use crate::ledger::Note;
use async_trait::async_trait;
use fenceflow::{ExecutionId, Result, State, Timestamp, backend::*};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    sync::Arc,
    time::{Duration, Instant},
};

/// What a piece of work cost.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) took: Duration,
    /// Executions, records and positions that were read, guarded or written.
    pub(crate) touched: usize,
    pub(crate) commits: usize,
    pub(crate) conflicts: usize,
    /// The most keys in one commit.
    pub(crate) largest_keys: usize,
    /// The most bytes in one commit.
    pub(crate) largest_bytes: usize,
    /// The process's peak resident memory, where the system tells.
    pub(crate) peak_kib: Option<u64>,
}

impl Usage {
    /// The cost of two processes that ran side by side.
    pub(crate) fn beside(self, other: Self) -> Self {
        Self {
            took: self.took.max(other.took),
            touched: self.touched + other.touched,
            commits: self.commits + other.commits,
            conflicts: self.conflicts + other.conflicts,
            largest_keys: self.largest_keys.max(other.largest_keys),
            largest_bytes: self.largest_bytes.max(other.largest_bytes),
            peak_kib: self.peak_kib.max(other.peak_kib),
        }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { took, touched, commits, conflicts, largest_keys, .. } = self;
        write!(f, "{took:.2?}, {touched} keys touched, {commits} commits, {conflicts} conflicts")?;
        write!(f, ", largest {largest_keys} keys and {} KiB", self.largest_bytes / 1024)?;
        self.peak_kib.map_or(Ok(()), |peak| write!(f, ", peak {} MiB", peak / 1024))
    }
}

#[derive(Clone)]
pub(crate) struct Meter {
    counts: Arc<Mutex<(Instant, Usage)>>,
    notes_completions: bool,
}

impl Meter {
    /// With `notes_completions`, each completion that the store acknowledges becomes a [`Note`].
    pub(crate) fn new(notes_completions: bool) -> Self {
        Self { counts: Arc::new(Mutex::new((Instant::now(), Usage::default()))), notes_completions }
    }

    pub(crate) fn around(self, backend: Arc<dyn Backend>) -> Arc<dyn Backend> {
        Arc::new(Metered { backend, meter: self })
    }

    /// The cost since the last lap.
    pub(crate) fn lap(&self) -> Usage {
        let fresh = (Instant::now(), Usage::default());
        let (since, usage) = std::mem::replace(&mut *self.counts.lock(), fresh);
        Usage { took: since.elapsed(), peak_kib: peak_kib(), ..usage }
    }

    fn touch(&self, keys: usize) {
        self.counts.lock().1.touched += keys;
    }

    fn count(&self, change: &Change, outcome: &Committed) {
        let keys = change.executions.len() + change.records.len();
        let usage = &mut self.counts.lock().1;
        usage.touched += keys;
        usage.commits += 1;
        usage.conflicts += usize::from(*outcome != Committed::Applied);
        usage.largest_keys = usage.largest_keys.max(keys);
        usage.largest_bytes = usage.largest_bytes.max(bytes(change));
    }
}

fn peak_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

fn puts(change: &Change) -> impl Iterator<Item = (ExecutionId, &ExecutionPut)> {
    change.executions.iter().filter_map(|write| match &write.action {
        ExecutionAction::Put(put) => Some((write.id, &**put)),
        _ => None,
    })
}

fn bytes(change: &Change) -> usize {
    let executions = puts(change).map(|(_, put)| {
        let result = if let Blob::Set(result) = &put.result { result.len() } else { 0 };
        let events: usize = put.events.iter().map(|event| event.body.len()).sum();
        put.row.body.len() + put.payload.as_deref().map_or(0, <[u8]>::len) + result + events
    });
    let records = change.records.iter().map(|write| {
        write.key.len() + if let RecordAction::Put(value) = &write.action { value.len() } else { 0 }
    });
    executions.chain(records).sum::<usize>() + change.feed.as_deref().map_or(0, <[u8]>::len)
}

struct Metered {
    backend: Arc<dyn Backend>,
    meter: Meter,
}

#[async_trait]
impl Backend for Metered {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        self.meter.touch(load.executions.len() + load.records.len());
        self.backend.load(load).await
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let outcome = self.backend.commit(change).await?;
        self.meter.count(change, &outcome);
        if self.meter.notes_completions && outcome == Committed::Applied {
            let runs: Vec<_> = puts(change)
                .filter(|(_, put)| put.row.state == State::Completed)
                .map(|(id, put)| (id, put.row.epoch.get()))
                .collect();
            if !runs.is_empty() {
                Note::Completed(runs).tell();
            }
        }
        Ok(outcome)
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        self.backend.take(take).await.inspect(|taken| self.meter.touch(taken.len()))
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let found = self.backend.scan(ranges).await?;
        self.meter.touch(found.iter().map(Vec::len).sum());
        Ok(found)
    }

    fn reads_lines_at_once(&self) -> bool {
        self.backend.reads_lines_at_once()
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let found = self.backend.positions(ranges).await?;
        self.meter.touch(found.iter().map(Vec::len).sum());
        Ok(found)
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        self.backend.heads(prefixes).await.inspect(|heads| self.meter.touch(heads.len()))
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        self.backend.count(lines, cap).await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        self.backend.ids(after, limit, reverse).await.inspect(|ids| self.meter.touch(ids.len()))
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        self.backend.history(ranges).await
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        self.backend.feed(after, limit).await
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.backend.trim(through).await
    }

    async fn watch(&self) -> Result<WakeStream> {
        self.backend.watch().await
    }

    async fn now(&self) -> Result<Timestamp> {
        self.backend.now().await
    }

    async fn info(&self) -> Result<StoreInfo> {
        self.backend.info().await
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.backend.seal(sealed).await
    }

    async fn destroy(&self) -> Result<()> {
        self.backend.destroy().await
    }

    async fn close(&self) {
        self.backend.close().await;
    }
}
