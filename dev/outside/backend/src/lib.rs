//! A backend of ordered maps under one lock, written from the documentation of `ff_core::backend`.
//! It leaves `take`, `watch` and `close` to their defaults.
//!
//! It falls short of the contract in two ways that a real backend must not. It stores no `FORMAT_VERSION`, since
//! nothing outlives its process. And it breaks the rule on costs: `positions`, `ids`, `count` and `trim`, among others, go
//! through more than they return. Its factory has no `set_format` or `rows_read`, so the suite checks neither.

mod shelf;

pub use shelf::Shelf;

use ff_core::{ExecutionId, Namespace, Result, StoreId, Timestamp, async_trait, backend::*};
use std::{
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    sync::{Arc, Mutex, MutexGuard},
    time::SystemTime,
};

/// Any number of namespaces.
#[derive(Default)]
pub struct Store(Mutex<BTreeMap<Namespace, Arc<Space>>>);

struct Space {
    info: StoreInfo,
    shelf: Mutex<Shelf>,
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
            spaces.insert(name.clone(), Arc::new(Space { info, shelf: Mutex::default() }));
        }
        let space = spaces.get(name).ok_or_else(|| StoreInfo::missing(name, "maps:"))?;
        Ok(Connection { space: space.clone() })
    }
}

/// One namespace of a [`Store`].
pub struct Connection {
    space: Arc<Space>,
}

impl Connection {
    /// Locks the content.
    pub fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.space.shelf.lock().unwrap()
    }

    fn live_shelf(&self) -> Result<MutexGuard<'_, Shelf>> {
        let shelf = self.shelf();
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

#[async_trait]
impl Backend for Connection {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let shelf = self.shelf();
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
        let (mut shelf, name) = (self.shelf(), &self.space.info.namespace);
        if change.only_releases() || shelf.applied.contains(&change.id) {
            return Ok(Committed::Applied);
        } else if shelf.gone {
            return Err(StoreInfo::deleted(name));
        } else if shelf.sealed && !change.through_seal {
            return Err(StoreInfo::sealed_error(name));
        }
        let stale = shelf.stale(change);
        if !stale.is_empty() {
            return Ok(Committed::Stale(stale));
        }
        shelf.apply(change);
        Ok(Committed::Applied)
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let shelf = self.shelf();
        let read = |range: &RecordRange| {
            let from = shelf.records.range(range.start.clone()..).map(|(_, record)| record);
            from.take_while(|record| record.key < range.end).take(range.limit).cloned().collect()
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let shelf = self.shelf();
        let read = |range: &LineRange| {
            let positions = shelf.line(&range.line).map(|place| place.position);
            page(positions, range.after, range.limit, range.reverse)
        };
        Ok(ranges.iter().map(read).collect())
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let (shelf, mut heads) = (self.shelf(), Vec::new());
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
        let shelf = self.shelf();
        Ok(lines.iter().map(|line| cap.min(shelf.line(line).count() as u64)).collect())
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        Ok(page(self.shelf().executions.keys().copied(), after, limit, reverse))
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let shelf = self.shelf();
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
        let (shelf, mut bytes) = (self.shelf(), 0);
        let entries = shelf.feed.range(after.saturating_add(1)..).take(limit);
        let entries = entries.map(|(&position, body)| FeedEntry { position, body: body.clone() });
        let fits = |entry: &FeedEntry| {
            bytes += entry.body.len();
            bytes - entry.body.len() < 4 << 20
        };
        let entries = entries.take_while(fits).collect();
        Ok(FeedSlice {
            entries,
            trimmed: shelf.newest - shelf.feed.len() as u64,
            newest: shelf.newest,
        })
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.shelf().feed.retain(|position, _| *position > through);
        Ok(())
    }

    async fn now(&self) -> Result<Timestamp> {
        Ok(SystemTime::now().into())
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
        *self.shelf() = Shelf { gone: true, ..Shelf::default() };
        Ok(())
    }
}
