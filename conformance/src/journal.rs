//! What the backend under test has answered, for the message of a check that fails.

use async_trait::async_trait;
use ff_core::{EngineError, ErrorClass, ExecutionId, Namespace, Result, Timestamp, backend::*};
use futures_util::FutureExt;
use parking_lot::Mutex;
use std::time::{Duration, Instant};
use std::{collections::BTreeMap, fmt, sync::Arc};

/// Long enough for one call, or one condition, on a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// The calls of one check, on all its connections.
pub(crate) struct Journal {
    /// How long a call or a condition may take.
    pub(crate) patience: Duration,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    calls: u64,
    /// The calls in progress, oldest first.
    pending: BTreeMap<u64, (&'static str, Instant)>,
    /// The last error that is no refusal, and how many calls had begun by then.
    last_error: Option<(String, u64)>,
    /// The errors that the contract prescribes. Checks provoke them, and show any that they did not expect.
    refusals: Vec<EngineError>,
    /// The keys of the last commit, if that was `Busy`.
    busy: Option<Vec<Key>>,
}

/// A call in progress, which may be dropped.
struct Pending<'a>(&'a Journal, u64);

impl Drop for Pending<'_> {
    fn drop(&mut self) {
        self.0.notes.lock().pending.remove(&self.1);
    }
}

impl Journal {
    pub(crate) fn new(patience: Duration) -> Self {
        let formats = [FORMAT_VERSION - 1, FORMAT_VERSION + 1].map(StoreInfo::wrong_format);
        Self { patience, notes: Mutex::new(Notes { refusals: formats.into(), ..Notes::default() }) }
    }

    pub(crate) fn learn_refusals_of(&self, namespace: &Namespace) {
        self.notes
            .lock()
            .refusals
            .extend([StoreInfo::sealed_error(namespace), StoreInfo::deleted(namespace)]);
    }

    pub(crate) async fn note<T>(
        &self,
        method: &'static str,
        call: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let _pending = {
            let notes = &mut *self.notes.lock();
            notes.calls += 1;
            notes.pending.insert(notes.calls, (method, Instant::now()));
            Pending(self, notes.calls)
        };
        let answer = call.await;
        if let Err(error) = &answer {
            let notes = &mut *self.notes.lock();
            if !matches!(error.class(), ErrorClass::NotFound | ErrorClass::Closed)
                && !notes.refusals.contains(error)
            {
                notes.last_error = Some((format!("from `{method}`: {error:?}"), notes.calls));
            }
        }
        answer
    }

    /// Ends once a call has taken too long, and says which.
    pub(crate) async fn hang(&self) -> String {
        loop {
            tokio::time::sleep(self.patience / 10).await;
            if let Some((method, since)) = self.notes.lock().pending.values().next()
                && since.elapsed() > self.patience
            {
                return format!(
                    "no call waits without bound, but `{method}` has not answered in {:?}: \
                     it waits for a lock that was kept, or for a silent server",
                    self.patience
                );
            }
        }
    }
}

impl fmt::Display for Journal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notes = self.notes.lock();
        if let Some(keys) = &notes.busy {
            writeln!(f, "the last commit was Busy on {:?}", &keys[..keys.len().min(5)])?;
        }
        match &notes.last_error {
            Some((error, at)) if *at == notes.calls => {
                write!(f, "the backend's last error was {error}")
            }
            Some((error, at)) => write!(
                f,
                "the backend's last error, {} calls earlier and perhaps unrelated, was {error}",
                notes.calls - at
            ),
            None => write!(
                f,
                "the backend gave no error in {} calls, apart from any refusals that the contract prescribes",
                notes.calls
            ),
        }
    }
}

/// A connection whose calls go into a journal.
pub(crate) struct Noted {
    pub(crate) inner: Arc<dyn Backend>,
    pub(crate) journal: Arc<Journal>,
}

#[async_trait]
impl Backend for Noted {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        self.journal.note("load", self.inner.load(load)).await
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let answer = self.journal.note("commit", self.inner.commit(change)).await;
        self.journal.notes.lock().busy = match &answer {
            Ok(Committed::Busy(keys)) => Some(keys.clone()),
            _ => None,
        };
        answer
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        self.journal.note("take", self.inner.take(take)).await
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        self.journal.note("scan", self.inner.scan(ranges)).await
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        self.journal.note("positions", self.inner.positions(ranges)).await
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        self.journal.note("heads", self.inner.heads(prefixes)).await
    }

    fn reads_lines_at_once(&self) -> bool {
        self.inner.reads_lines_at_once()
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        self.journal.note("count", self.inner.count(lines, cap)).await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        self.journal.note("ids", self.inner.ids(after, limit, reverse)).await
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        self.journal.note("history", self.inner.history(ranges)).await
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        self.journal.note("feed", self.inner.feed(after, limit)).await
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.journal.note("trim", self.inner.trim(through)).await
    }

    async fn watch(&self) -> Result<WakeStream> {
        self.journal.note("watch", self.inner.watch()).await
    }

    async fn now(&self) -> Result<Timestamp> {
        self.journal.note("now", self.inner.now()).await
    }

    async fn info(&self) -> Result<StoreInfo> {
        self.journal.note("info", self.inner.info()).await
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.journal.note("seal", self.inner.seal(sealed)).await
    }

    async fn destroy(&self) -> Result<()> {
        self.journal.note("destroy", self.inner.destroy()).await
    }

    async fn close(&self) {
        let _ = self.journal.note("close", self.inner.close().map(Ok)).await;
    }
}
