use bytes::Bytes;
use ff_backend_sqlite::{SqliteBackend, rusqlite::Connection, rusqlite::types::FromSql};
use ff_core::{EngineError, ErrorClass, ExecutionId, LeaseEpoch, State, Timestamp, backend::*};
use std::{fmt::Debug, path::PathBuf, time::Duration};
use tempfile::TempDir;

pub(crate) const LINE: Bytes = Bytes::from_static(b"ready");

/// A database file that does not exist yet.
pub(crate) struct File {
    pub(crate) folder: TempDir,
    pub(crate) path: PathBuf,
    pub(crate) url: String,
}

impl File {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("jobs.db");
        let url = format!("sqlite:{}?synchronous=normal", path.display());
        Self { folder, path, url }
    }

    pub(crate) async fn open(&self) -> SqliteBackend {
        open(&self.url).await.unwrap()
    }

    /// A connection such as an application or an operator has.
    pub(crate) fn outside(&self) -> Connection {
        Connection::open(&self.path).unwrap()
    }

    pub(crate) fn ask<T: FromSql>(&self, sql: &str) -> T {
        self.outside().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    /// Gets past the edit guard as the manual describes.
    pub(crate) fn edit(&self, sql: &str) {
        let batch = format!(
            "BEGIN IMMEDIATE; INSERT INTO ff_editing VALUES ('a test'); {sql};
             DELETE FROM ff_editing; COMMIT"
        );
        self.outside().execute_batch(&batch).unwrap();
    }

    /// The names of the files in the folder, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

pub(crate) async fn open(url: &str) -> ff_core::Result<SqliteBackend> {
    SqliteBackend::open(url, &OpenOptions::create("default")).await
}

pub(crate) fn id(number: u32) -> ExecutionId {
    ExecutionId::from_bytes(u128::from(number).to_be_bytes())
}

pub(crate) fn row(state: State) -> ExecutionRow {
    ExecutionRow {
        state,
        lane: "mail".into(),
        kind: "welcome".into(),
        priority: -3,
        attempt: 1,
        epoch: LeaseEpoch::new(2),
        worker: Some("w1".into()),
        created_at: Timestamp::from_millis(10),
        due_at: Timestamp::from_millis(20),
        updated_at: Timestamp::from_millis(30),
        body: Bytes::from_static(b"body"),
    }
}

/// Creates an execution with five events in [`LINE`], or with a guard completes it.
pub(crate) fn put(id: ExecutionId, guard: Option<CommitId>) -> ExecutionWrite {
    let new = guard.is_none();
    let event = |sequence| StoredEvent { sequence, body: Bytes::from_static(b"event") };
    let put = ExecutionPut {
        row: row(if new { State::Ready } else { State::Completed }),
        place: Place {
            line: if new { LINE } else { "done".into() },
            position: Position::new([1; 12], id),
        },
        payload: new.then(|| Bytes::from_static(b"payload")),
        result: if new { Blob::Keep } else { Blob::Set(Bytes::new()) },
        events: if new { (1..=5).map(event).collect() } else { vec![event(6)] },
    };
    ExecutionWrite { id, guard, leaves: None, action: ExecutionAction::Put(put.into()) }
}

pub(crate) fn change(executions: impl IntoIterator<Item = ExecutionWrite>) -> Change {
    let mut change = Change::new(CommitId(rand::random()));
    change.executions = executions.into_iter().collect();
    change.feed = Some("entry".into());
    change.wake = Wake(4);
    change
}

pub(crate) fn create(numbers: impl IntoIterator<Item = u32>) -> Change {
    change(numbers.into_iter().map(|number| put(id(number), None)))
}

/// Commits, as often as the store is busy, and returns the stamp.
pub(crate) async fn apply(backend: &SqliteBackend, change: Change) -> CommitId {
    loop {
        match backend.commit(&change).await.unwrap() {
            Committed::Applied => return change.id,
            Committed::Busy(_) => {}
            stale => panic!("{stale:?}"),
        }
    }
}

pub(crate) fn load(number: u32) -> Load {
    Load { executions: vec![id(number)], blobs: true, records: Vec::new() }
}

pub(crate) async fn stored(backend: &SqliteBackend, number: u32) -> Option<StoredExecution> {
    backend.load(&load(number)).await.unwrap().executions.remove(0)
}

pub(crate) fn take(limit: usize) -> Take {
    let (hold, hold_for) = (HoldId(rand::random()), Duration::from_secs(600));
    Take { lines: vec![LINE], limit, max_bytes: usize::MAX, hold, hold_for }
}

pub(crate) async fn finding(backend: &SqliteBackend, check: &str) -> Finding {
    let findings = backend.info().await.unwrap().findings;
    findings.into_iter().find(|finding| finding.check == check).unwrap()
}

#[track_caller]
pub(crate) fn refused<T: Debug>(answer: Result<T, EngineError>, class: ErrorClass, words: &str) {
    let error = answer.unwrap_err();
    assert!(error.class() == class && error.to_string().contains(words), "{error:?}");
}
