//! The reference backend: ordered maps behind one lock.

mod data;

use async_trait::async_trait;
use bytes::Bytes;
use data::{Data, Hold};
use ff_core::backend::{
    Backend, Change, Committed, ExecutionRow, FeedEntry, FeedSlice, HistoryRange, HistorySlice,
    Line, LineRange, Load, Loaded, Place, Position, RecordRange, StoreInfo, StoredEvent,
    StoredExecution, StoredRecord, Take, Taken, Wake, WakeStream,
};
use ff_core::{EngineError, ExecutionId, Namespace, Result, StoreId, Timestamp};
use parking_lot::{Mutex, MutexGuard};
use std::{
    collections::BTreeSet,
    fmt,
    ops::Bound::{Excluded, Unbounded},
    sync::Arc,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    time::SystemTime,
};
use tokio::{sync::broadcast, time::Instant};

const FEED_PAGE_BYTES: usize = 4 << 20;

/// One namespace in memory, for tests.
///
/// Its answers depend only on its calls and on tokio's clock, so a paused runtime replays them.
pub struct MemoryBackend {
    shared: Arc<Shared>,
    closed: AtomicBool,
}

struct Shared {
    id: StoreId,
    namespace: Namespace,
    wakes: broadcast::Sender<Wake>,
    started: (Instant, Timestamp),
    data: Mutex<Data>,
    reads: AtomicU64,
}

impl MemoryBackend {
    /// An empty namespace with a random identity.
    pub fn new(namespace: impl Into<Namespace>) -> Self {
        Self::starting_at(namespace, StoreId::from_bytes(rand::random()), SystemTime::now().into())
    }

    /// An empty namespace with this identity, whose clock starts at `now`.
    #[doc(hidden)]
    pub fn starting_at(namespace: impl Into<Namespace>, id: StoreId, now: Timestamp) -> Self {
        let shared = Shared {
            id,
            namespace: namespace.into(),
            wakes: broadcast::Sender::new(64),
            started: (Instant::now(), now),
            data: Mutex::default(),
            reads: AtomicU64::new(0),
        };
        Self { shared: Arc::new(shared), closed: AtomicBool::new(false) }
    }

    /// Another connection to the same namespace, which closes independently.
    pub fn connect(&self) -> Self {
        Self { shared: self.shared.clone(), closed: AtomicBool::new(false) }
    }

    /// Damage: edits a row and leaves its stamp. `None` is a row that cannot be read.
    #[doc(hidden)]
    pub fn edit_row(&self, id: ExecutionId, edit: impl FnOnce(&mut Option<ExecutionRow>)) {
        if let Some(execution) = self.shared.data.lock().executions.get_mut(&id) {
            edit(&mut execution.stored.row);
        }
    }

    /// Damage: removes an execution and leaves its place.
    #[doc(hidden)]
    pub fn remove_execution(&self, id: ExecutionId) {
        self.shared.data.lock().executions.remove(&id);
    }

    /// Damage: removes one event of a history.
    #[doc(hidden)]
    pub fn remove_event(&self, id: ExecutionId, sequence: u32) {
        if let Some(execution) = self.shared.data.lock().executions.get_mut(&id) {
            execution.history.remove(&sequence);
        }
    }

    /// Damage: removes a place and leaves its execution.
    #[doc(hidden)]
    pub fn remove_place(&self, place: &Place) {
        self.shared.data.lock().leave(place);
    }

    /// Makes the commits that it remembers older.
    #[doc(hidden)]
    pub fn age(&self, by: std::time::Duration) {
        for (at, _) in &mut self.shared.data.lock().applied_at {
            *at = at.checked_sub(by).unwrap_or(*at);
        }
    }

    /// How many calls have read from the namespace.
    pub(super) fn reads(&self) -> u64 {
        self.shared.reads.load(Ordering::Relaxed)
    }

    fn read(&self) -> Result<MutexGuard<'_, Data>> {
        self.shared.reads.fetch_add(1, Ordering::Relaxed);
        self.data()
    }

    fn data(&self) -> Result<MutexGuard<'_, Data>> {
        if self.closed.load(Ordering::Relaxed) {
            return Err(EngineError::closed());
        }
        Ok(self.shared.data.lock())
    }

    fn exists(&self, data: &Data) -> Result<()> {
        if data.destroyed { Err(StoreInfo::deleted(&self.shared.namespace)) } else { Ok(()) }
    }
}

impl fmt::Debug for MemoryBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryBackend").field(&self.shared.namespace).finish()
    }
}

/// The bounds of what lies beyond `after` in the direction of reading.
fn beyond<T>(after: Option<T>, reverse: bool) -> impl std::ops::RangeBounds<T> {
    let after = after.map_or(Unbounded, Excluded);
    if reverse { (Unbounded, after) } else { (after, Unbounded) }
}

fn page<'a, T: Copy + 'a>(
    items: impl DoubleEndedIterator<Item = &'a T>,
    limit: usize,
    reverse: bool,
) -> Vec<T> {
    let items = items.copied();
    if reverse { items.rev().take(limit).collect() } else { items.take(limit).collect() }
}

#[async_trait]
impl Backend for MemoryBackend {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let data = self.read()?;
        let execution = |id| {
            let stored = data.executions.get(id)?.stored.clone();
            let payload = stored.payload.filter(|_| load.blobs);
            let result = stored.result.filter(|_| load.blobs);
            Some(StoredExecution { payload, result, ..stored })
        };
        Ok(Loaded {
            executions: load.executions.iter().map(execution).collect(),
            records: load.records.iter().map(|key| data.records.get(key).cloned()).collect(),
        })
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let mut data = self.data()?;
        let mut answer = Committed::Applied;
        if !change.only_releases() && !data.remembers(change.id) {
            self.exists(&data)?;
            if data.sealed && !change.through_seal {
                return Err(StoreInfo::sealed_error(&self.shared.namespace));
            }
            match data.failed_guards(change) {
                failed if failed.is_empty() => data.apply(change),
                failed => answer = Committed::Stale(failed),
            }
        }
        for hold in &change.release {
            data.holds.remove(hold);
        }
        if answer == Committed::Applied && change.wake != Wake::NONE {
            // Sending fails only when nobody watches.
            let _ = self.shared.wakes.send(change.wake);
        }
        Ok(answer)
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let mut data = self.read()?;
        data.holds.retain(|_, hold| hold.since.elapsed() < hold.lasts);
        let mut places: Vec<_> =
            take.lines.iter().flat_map(|line| data.unheld(line).take(take.limit)).collect();
        places.sort_by_key(|place| place.position);
        let (mut taken, mut bytes) = (Vec::new(), 0);
        for place in places.into_iter().take(take.limit) {
            let found = data.executions.get(&place.position.id());
            bytes += found.and_then(|found| found.stored.payload.as_ref()).map_or(0, Bytes::len);
            let execution =
                found.map(|found| StoredExecution { result: None, ..found.stored.clone() });
            taken.push(Taken { place, execution });
            if bytes >= take.max_bytes {
                break;
            }
        }
        if !taken.is_empty() {
            let places = taken.iter().map(|taken| taken.place.clone()).collect();
            data.holds
                .insert(take.hold, Hold { since: Instant::now(), lasts: take.hold_for, places });
        }
        Ok(taken)
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let data = self.read()?;
        let read = |range: &RecordRange| {
            let records = data.records.range(range.start.clone()..).map(|(_, record)| record);
            records.take_while(|record| record.key < range.end).take(range.limit).cloned().collect()
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let data = self.read()?;
        let read = |range: &LineRange| {
            let Some(line) = data.lines.get(&range.line) else { return Vec::new() };
            page(line.range(beyond(range.after, range.reverse)), range.limit, range.reverse)
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let data = self.read()?;
        let lines = prefixes.iter().flat_map(|prefix| {
            data.lines.range(prefix.clone()..).take_while(|(line, _)| line.starts_with(prefix))
        });
        let mut heads: Vec<_> = lines
            .filter_map(|(line, all)| Some(Place { line: line.clone(), position: *all.first()? }))
            .collect();
        heads.sort();
        Ok(heads)
    }

    fn reads_lines_at_once(&self) -> bool {
        true
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let data = self.read()?;
        let length = |line| data.lines.get(line).map_or(0, BTreeSet::len) as u64;
        Ok(lines.iter().map(|line| length(line).min(cap)).collect())
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        let data = self.read()?;
        Ok(page(data.executions.range(beyond(after, reverse)).map(|(id, _)| id), limit, reverse))
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let data = self.read()?;
        let read = |range: &HistoryRange| {
            let history = &data.executions.get(&range.id)?.history;
            let events = history.range((Excluded(range.after), Unbounded)).take(range.limit);
            let events =
                events.map(|(&sequence, body)| StoredEvent { sequence, body: body.clone() });
            Some(HistorySlice { events: events.collect(), total: history.len() as u32 })
        };
        Ok(ranges.iter().map(|range| read(range).unwrap_or_default()).collect())
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let data = self.read()?;
        let (trimmed, newest) = (data.trimmed, data.trimmed + data.feed.len() as u64);
        let (mut entries, mut bytes) = (Vec::new(), 0);
        for position in (after.clamp(trimmed, newest) + 1..=newest).take(limit) {
            let body = data.feed[(position - trimmed - 1) as usize].clone();
            bytes += body.len();
            entries.push(FeedEntry { position, body });
            if bytes > FEED_PAGE_BYTES {
                break;
            }
        }
        Ok(FeedSlice { entries, trimmed, newest })
    }

    async fn trim(&self, through: u64) -> Result<()> {
        let mut data = self.data()?;
        while data.trimmed < through && data.feed.pop_front().is_some() {
            data.trimmed += 1;
        }
        Ok(())
    }

    async fn watch(&self) -> Result<WakeStream> {
        drop(self.data()?);
        let next = |mut wakes: broadcast::Receiver<Wake>| async {
            match wakes.recv().await {
                Ok(wake) => Some((wake, wakes)),
                Err(broadcast::error::RecvError::Lagged(_)) => Some((Wake::ALL, wakes)),
                Err(broadcast::error::RecvError::Closed) => None,
            }
        };
        Ok(Box::pin(futures_util::stream::unfold(self.shared.wakes.subscribe(), next)))
    }

    async fn now(&self) -> Result<Timestamp> {
        drop(self.data()?);
        let (instant, time) = self.shared.started;
        Ok(time + instant.elapsed())
    }

    async fn info(&self) -> Result<StoreInfo> {
        let data = self.data()?;
        self.exists(&data)?;
        let mut info = StoreInfo::new(self.shared.id, self.shared.namespace.clone(), "memory");
        info.sealed = data.sealed;
        Ok(info)
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        let mut data = self.data()?;
        self.exists(&data)?;
        data.sealed = sealed;
        Ok(())
    }

    async fn destroy(&self) -> Result<()> {
        self.data()?.destroy();
        Ok(())
    }

    async fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }
}
