//! The backend: which connection each call runs on.

use crate::{
    admin, clock, commit,
    connection::{snapshot, unblock},
    database_file::Opened,
    fault::Outcome,
    health,
    holds::Holds,
    lines, load, logs,
    readers::Readers,
    schema::{self, Scope},
    sql::Direct,
    url::Location,
    wake::Wakes,
    writer::Writer,
};
use async_trait::async_trait;
use ff_core::{
    EngineError, ExecutionId, Result, Timestamp,
    backend::{
        Backend, Change, Committed, FeedSlice, HistoryRange, HistorySlice, Line, LineRange, Load,
        Loaded, OpenOptions, Place, Position, RecordRange, StoreInfo, StoredRecord, Take, Taken,
        WakeStream,
    },
};
use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

/// One namespace of a SQLite database.
///
/// It needs a tokio runtime, and blocks none of its threads.
pub struct SqliteBackend {
    pub(crate) store: Arc<Store>,
    /// `None` for a database in memory, whose only connection is the writer's.
    readers: Option<Arc<Readers>>,
    pub(crate) writer: Writer,
    closed: AtomicBool,
}

/// What calls need on whichever thread they run.
pub(crate) struct Store {
    /// Its path is as SQLite names it, with links resolved, and so the same for all who open it.
    pub(crate) location: Location,
    pub(crate) scope: Scope,
    pub(crate) opened: Opened,
    holds: Holds,
    wakes: Arc<Wakes>,
    steps: AtomicU64,
}

impl Store {
    fn counted<T>(&self, answer: T, sql: &Direct<'_>) -> T {
        self.steps.fetch_add(sql.steps(), Ordering::Relaxed);
        answer
    }
}

impl SqliteBackend {
    /// Opens a namespace of the database at `sqlite:jobs.db`, `sqlite://jobs.db`,
    /// `sqlite:///absolute/jobs.db` or `sqlite::memory:`.
    ///
    /// Every commit waits for the disk, unless the URL ends in `?synchronous=normal`. A store of
    /// another format is refused: see [`migrate`](crate::migrate).
    pub async fn open(url: &str, options: &OpenOptions) -> Result<Self> {
        let location = Location::parse(url)?;
        options.namespace.check()?;
        let options = options.clone();
        unblock(move || Self::start(location, &options)).await?
    }

    fn start(mut location: Location, options: &OpenOptions) -> Result<Self> {
        let (connection, scope) = schema::open(&location, options)?;
        // Later connections must reach this file even if a link in the path is changed.
        location.path = location.path.map(|path| connection.path().map_or(path, Into::into));
        let file = location.path.as_deref();
        let wakes = Arc::new(Wakes::new(file, scope.number));
        let writer = Writer::start(connection, &location, wakes.clone())
            .map_err(|fault| fault.explain(&location.url))?;
        let readers = file.is_some().then(|| Arc::new(Readers::new(location.clone())));
        let holds = Holds::new(file, scope.id);
        let opened = Opened::at(file);
        let store = Arc::new(Store { location, scope, opened, holds, wakes, steps: 0.into() });
        Ok(Self { store, readers, writer, closed: AtomicBool::new(false) })
    }

    /// How many steps SQLite has taken for this backend's reads and commits, for the checks of costs.
    #[doc(hidden)]
    pub fn steps(&self) -> u64 {
        self.store.steps.load(Ordering::Relaxed)
    }

    /// The store, unless the backend is closed.
    pub(crate) fn store(&self) -> Result<Arc<Store>> {
        match self.closed.load(Ordering::Acquire) {
            true => Err(EngineError::closed()),
            false => Ok(self.store.clone()),
        }
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&mut Direct<'_>, &Store) -> Outcome<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.store()?;
        let work = async move |sql: &mut Direct<'_>| store.counted(work(sql, &store).await, sql);
        match &self.readers {
            Some(readers) => readers.run(work).await,
            None => self.writer.run(move |desk| snapshot(&desk.connection, work)).await,
        }
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&mut Direct<'_>, &Scope) -> Outcome<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.store()?;
        let work = async move |sql: &mut Direct<'_>| {
            store.opened.check()?;
            work(sql, &store.scope).await
        };
        self.writer.run(move |desk| desk.transact(work, |_| true)).await
    }
}

#[async_trait]
impl Backend for SqliteBackend {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let load = load.clone();
        self.read(async move |sql, store| load::load(sql, &store.scope, &load).await).await
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let (store, change) = (self.store()?, change.clone());
        if change.only_releases() {
            return unblock(move || {
                store.holds.release(&change.release);
                store.wakes.send(change.wake);
                Committed::Applied
            })
            .await;
        }
        let applied = |answer: &Committed| *answer == Committed::Applied;
        self.writer
            .run(move |desk| {
                store.opened.check()?;
                let work = async |sql: &mut Direct<'_>| {
                    store.counted(commit::apply(sql, &store.scope, &change).await, sql)
                };
                let answer = match desk.transact(work, applied) {
                    Err(fault) if fault.is_busy() => return Ok(Committed::Busy(Vec::new())),
                    answer => answer?,
                };
                store.holds.release(&change.release);
                if applied(&answer) {
                    store.wakes.send(change.wake);
                }
                desk.discard(change);
                Ok(answer)
            })
            .await
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let take = take.clone();
        self.read(async move |sql, store| lines::take(sql, &store.scope, &store.holds, &take).await)
            .await
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let ranges = ranges.to_vec();
        self.read(async move |sql, store| load::scan(sql, &store.scope, &ranges).await).await
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let ranges = ranges.to_vec();
        self.read(async move |sql, store| {
            let mut found = Vec::with_capacity(ranges.len());
            for range in &ranges {
                found.push(lines::positions(sql, &store.scope, range).await?);
            }
            Ok(found)
        })
        .await
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let prefixes = prefixes.to_vec();
        self.read(async move |sql, store| lines::heads(sql, &store.scope, prefixes).await).await
    }

    fn reads_lines_at_once(&self) -> bool {
        true
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let lines = lines.to_vec();
        self.read(async move |sql, store| {
            let mut counts = Vec::with_capacity(lines.len());
            for line in &lines {
                counts.push(lines::count(sql, &store.scope, line, cap).await?);
            }
            Ok(counts)
        })
        .await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        self.read(async move |sql, store| load::ids(sql, &store.scope, after, limit, reverse).await)
            .await
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let ranges = ranges.to_vec();
        self.read(async move |sql, store| {
            let mut slices = Vec::with_capacity(ranges.len());
            for range in &ranges {
                slices.push(logs::history(sql, &store.scope, range).await?);
            }
            Ok(slices)
        })
        .await
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        self.read(async move |sql, store| logs::feed(sql, &store.scope, after, limit).await).await
    }

    async fn trim(&self, through: u64) -> Result<()> {
        let mut next = Some(through);
        while let Some(through) = next {
            next =
                self.write(async move |sql, scope| admin::trim(sql, scope, through).await).await?;
        }
        Ok(())
    }

    async fn watch(&self) -> Result<WakeStream> {
        let store = self.store()?;
        unblock(move || store.wakes.watch()).await?
    }

    async fn now(&self) -> Result<Timestamp> {
        self.store().map(|_| clock::now())
    }

    async fn info(&self) -> Result<StoreInfo> {
        self.read(async |sql, store| {
            health::info(
                sql,
                &store.scope,
                store.location.path.as_deref(),
                &store.opened,
                store.location.synchronous,
            )
            .await
        })
        .await
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.write(async move |sql, scope| admin::seal(sql, scope, sealed).await).await
    }

    async fn destroy(&self) -> Result<()> {
        self.write(async |sql, scope| admin::abandon(sql, scope).await).await?;
        while self.write(async |sql, _| admin::sweep(sql).await).await? {}
        Ok(())
    }

    async fn close(&self) {
        self.closed.store(true, Ordering::Release);
        if let Some(readers) = &self.readers {
            readers.close().await;
        }
        self.writer.close().await;
        self.store.wakes.close();
    }
}

impl fmt::Debug for SqliteBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SqliteBackend")
            .field("url", &self.store.location.url)
            .field("namespace", &self.store.scope.name)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ff_core::backend::CommitId;

    #[tokio::test]
    async fn a_full_disk_refuses_a_commit_cleanly_until_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}/jobs.db", folder.path().display());
        let backend = SqliteBackend::open(&url, &OpenOptions::create("default")).await.unwrap();
        // SQLite reports this limit exactly as it does a full disk.
        let allow = |pages: u32| {
            let limit =
                move |it: &rusqlite::Connection| it.pragma_update(None, "max_page_count", pages);
            backend.writer.run(move |desk| Ok(limit(&desk.connection)?))
        };
        let mut change = Change::new(CommitId([1; 16]));
        change.feed = Some(vec![0; 1 << 20].into());

        allow(1).await.unwrap();
        let error = backend.commit(&change).await.unwrap_err();
        assert!(error.to_string().contains(&format!("{url} cannot grow: the disk is full")));
        assert!(error.is_retryable() && !error.may_have_committed());
        assert_eq!(backend.feed(0, 1).await.unwrap().newest, 0);

        allow(1000).await.unwrap();
        assert_eq!(backend.commit(&change).await, Ok(Committed::Applied));
        assert_eq!(backend.feed(0, 1).await.unwrap().newest, 1);
    }
}
