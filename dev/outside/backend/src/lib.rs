//! A backend of ordered maps under one lock, written from the documentation of `ff_core::backend`.

mod shelf;

pub use shelf::Shelf;

use ff_core::{
    EngineError, ExecutionId, Namespace, Result, StoreId, Timestamp, async_trait, backend::*,
};
use futures_util::StreamExt;
use std::{
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    time::{Instant, SystemTime},
};
use tokio::sync::watch;

/// Any number of namespaces.
#[derive(Default)]
pub struct Store(Mutex<BTreeMap<Namespace, Arc<Space>>>);

struct Space {
    info: StoreInfo,
    shelf: Mutex<Shelf>,
    changed: watch::Sender<()>,
}

impl Store {
    /// Opens a namespace.
    pub fn open(&self, options: &OpenOptions) -> Result<Connection> {
        let (name, mut spaces) = (&options.namespace, self.0.lock().unwrap());
        spaces.retain(|_, space| !space.shelf.lock().unwrap().gone);
        if options.create && !spaces.contains_key(name) {
            let id =
                StoreId::from_bytes(u128::from(RandomState::new().hash_one(name)).to_be_bytes());
            let info = StoreInfo::new(id, name.clone(), "Maps");
            let (shelf, changed) = Default::default();
            spaces.insert(name.clone(), Arc::new(Space { info, shelf, changed }));
        }
        let space = spaces.get(name).ok_or_else(|| StoreInfo::missing(name, "maps:"))?;
        Ok(Connection { space: space.clone(), closed: false.into() })
    }
}

/// One namespace of a [`Store`].
pub struct Connection {
    space: Arc<Space>,
    closed: AtomicBool,
}

impl Connection {
    /// Locks the content.
    pub fn shelf(&self) -> Result<MutexGuard<'_, Shelf>> {
        match self.closed.load(Ordering::Relaxed) {
            true => Err(EngineError::closed()),
            false => Ok(self.space.shelf.lock().unwrap()),
        }
    }

    fn live_shelf(&self) -> Result<MutexGuard<'_, Shelf>> {
        let shelf = self.shelf()?;
        if shelf.gone { Err(StoreInfo::deleted(&self.space.info.namespace)) } else { Ok(shelf) }
    }
}

/// Up to `limit` of some sorted items beyond `after`, in either direction.
fn page<T: Ord>(
    items: impl DoubleEndedIterator<Item = T>,
    after: Option<T>,
    limit: usize,
    reverse: bool,
) -> Vec<T> {
    let beyond = items.filter(|item| {
        after.as_ref().is_none_or(|after| if reverse { item < after } else { item > after })
    });
    if reverse { beyond.rev().take(limit).collect() } else { beyond.take(limit).collect() }
}

/// Tells `take_while` to stop after the item that brings the total to `most` bytes.
fn budget(most: usize) -> impl FnMut(usize) -> bool {
    let mut total = None;
    move |size| total.replace(total.unwrap_or(0) + size).is_none_or(|before| before < most)
}

#[async_trait]
impl Backend for Connection {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let shelf = self.shelf()?;
        let execution = |id| {
            let stored = shelf.executions.get(id)?.clone();
            Some(match load.blobs {
                true => stored,
                false => StoredExecution { payload: None, result: None, ..stored },
            })
        };
        Ok(Loaded {
            executions: load.executions.iter().map(execution).collect(),
            records: load.records.iter().map(|key| shelf.records.get(key).cloned()).collect(),
        })
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let (mut shelf, name) = (self.shelf()?, &self.space.info.namespace);
        let mut stale = Vec::new();
        if !change.only_releases() && !shelf.applied.contains(&change.id) {
            if shelf.gone {
                return Err(StoreInfo::deleted(name));
            } else if shelf.sealed && !change.through_seal {
                return Err(StoreInfo::sealed_error(name));
            }
            stale = shelf.stale(change);
            if stale.is_empty() {
                shelf.apply(change);
            }
        }
        shelf.holds.retain(|hold, _| !change.release.contains(hold));
        if change.wake != Wake::NONE {
            self.space.changed.send_replace(());
        }
        Ok(if stale.is_empty() { Committed::Applied } else { Committed::Stale(stale) })
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let (mut shelf, now) = (self.shelf()?, Instant::now());
        shelf.holds.retain(|_, (until, _)| now < *until);
        let free = |place: &&Place| !shelf.holds.values().any(|(_, held)| held.contains(place));
        let heads =
            take.lines.iter().flat_map(|line| shelf.line(line).filter(free).take(take.limit));
        let mut places: Vec<_> = heads.cloned().collect();
        places.sort_by_key(|place| place.position);
        let read = |place: Place| {
            let stored = shelf.executions.get(&place.position.id()).cloned();
            Taken {
                place,
                execution: stored.map(|stored| StoredExecution { result: None, ..stored }),
            }
        };
        let size = |taken: &Taken| Some(taken.execution.as_ref()?.payload.as_ref()?.len());
        let (all, mut fits) = (places.into_iter().take(take.limit), budget(take.max_bytes));
        let taken: Vec<_> = all.map(read).take_while(|one| fits(size(one).unwrap_or(0))).collect();
        let held = taken.iter().map(|one| one.place.clone()).collect();
        shelf.holds.insert(take.hold, (now + take.hold_for, held));
        Ok(taken)
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let shelf = self.shelf()?;
        let read = |range: &RecordRange| {
            let from = shelf.records.range(range.start.clone()..).map(|(_, record)| record);
            from.take_while(|record| record.key < range.end).take(range.limit).cloned().collect()
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let shelf = self.shelf()?;
        let read = |range: &LineRange| {
            let positions = shelf.line(&range.line).map(|place| place.position);
            page(positions, range.after, range.limit, range.reverse)
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let (shelf, mut heads) = (self.shelf()?, Vec::new());
        let mut next = shelf.places.first();
        while let Some(head) = next {
            if prefixes.iter().any(|prefix| head.line.starts_with(prefix)) {
                heads.push(head.clone());
            }
            next = shelf
                .line(&head.line)
                .next_back()
                .and_then(|last| shelf.places.range(last..).nth(1));
        }
        Ok(heads)
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let shelf = self.shelf()?;
        Ok(lines.iter().map(|line| cap.min(shelf.line(line).count() as u64)).collect())
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        Ok(page(self.shelf()?.executions.keys().copied(), after, limit, reverse))
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let shelf = self.shelf()?;
        let read = |range: &HistoryRange| {
            let all = shelf.histories.get(&range.id)?;
            let events = all.iter().filter(|(sequence, _)| **sequence > range.after);
            let events =
                events.map(|(&sequence, body)| StoredEvent { sequence, body: body.clone() });
            Some(HistorySlice {
                events: events.take(range.limit).collect(),
                total: all.len() as u32,
            })
        };
        Ok(ranges.iter().map(|range| read(range).unwrap_or_default()).collect())
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let (shelf, mut fits) = (self.shelf()?, budget(4 << 20));
        let entries = shelf.feed.range(after.saturating_add(1)..).take(limit);
        let entries = entries.map(|(&position, body)| FeedEntry { position, body: body.clone() });
        let entries = entries.take_while(|entry| fits(entry.body.len())).collect();
        Ok(FeedSlice {
            entries,
            trimmed: shelf.newest - shelf.feed.len() as u64,
            newest: shelf.newest,
        })
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.shelf()?.feed.retain(|position, _| *position > through);
        Ok(())
    }

    async fn watch(&self) -> Result<WakeStream> {
        let changes = self.shelf().map(|_shelf| self.space.changed.subscribe())?;
        let next = |mut changes: watch::Receiver<()>| async move {
            changes.changed().await.ok().map(|()| (Wake::ALL, changes))
        };
        Ok(futures_util::stream::unfold(changes, next).boxed())
    }

    async fn now(&self) -> Result<Timestamp> {
        self.shelf().map(|_shelf| SystemTime::now().into())
    }

    async fn info(&self) -> Result<StoreInfo> {
        let mut info = self.space.info.clone();
        info.sealed = self.live_shelf()?.sealed;
        Ok(info)
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.live_shelf()?.sealed = sealed;
        Ok(())
    }

    async fn destroy(&self) -> Result<()> {
        *self.shelf()? = Shelf { gone: true, ..Shelf::default() };
        Ok(())
    }

    async fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }
}
