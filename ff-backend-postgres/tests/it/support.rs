//! Databases and changes for tests.

use bytes::Bytes;
use ff_backend_postgres::{
    PostgresBackend,
    tokio_postgres::{self, Client, NoTls, SimpleQueryMessage},
};
use ff_core::{backend::*, *};
use std::time::{Duration, Instant};

pub(crate) const LINE: Bytes = Bytes::from_static(b"ready");

pub(crate) const FORMAT_1: &str =
    include_str!("../../../fenceflow/tests/formats/1/postgres/store.sql");

/// An empty database on the shared server, which is dropped with this.
pub(crate) struct Database {
    pub(crate) name: String,
    pub(crate) url: String,
}

impl Database {
    pub(crate) async fn new() -> Self {
        Self::with("").await
    }

    /// A store that format 1 wrote, with work in the namespace `default`.
    pub(crate) async fn of_format_1() -> Self {
        let database = Self::new().await;
        sql(&database.url, FORMAT_1).await;
        database
    }

    pub(crate) async fn with(options: &str) -> Self {
        let (name, shared) = (unique("ff_test"), ff_testbed::postgres_url());
        sql(&shared, &format!("CREATE DATABASE {name} {options}")).await;
        Self { url: with_parameter(&shared, &format!("dbname={name}")), name }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let drop = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        let runtime =
            || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let run = move || runtime().block_on(sql(&ff_testbed::postgres_url(), &drop));
        _ = std::thread::spawn(run).join();
    }
}

/// What the manual says to grant the role `app`.
pub(crate) fn documented_grants() -> &'static str {
    let mut blocks = include_str!("../../../docs/stores/postgres.md").split("```");
    blocks
        .find_map(|block| block.strip_prefix("sql\n").filter(|it| it.starts_with("GRANT")))
        .unwrap()
}

pub(crate) fn unique(prefix: &str) -> String {
    format!("{prefix}_{:x}", rand::random::<u64>())
}

pub(crate) fn with_parameter(url: &str, parameter: &str) -> String {
    format!("{url}{}{parameter}", if url.contains('?') { '&' } else { '?' })
}

pub(crate) async fn client(url: &str) -> Client {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

/// The first value that the statements give, if any.
pub(crate) async fn sql(url: &str, statements: &str) -> Option<String> {
    let messages = client(url).await.simple_query(statements).await.unwrap();
    messages.into_iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(Into::into),
        _ => None,
    })
}

pub(crate) async fn try_open(url: &str) -> Result<PostgresBackend> {
    PostgresBackend::open(url, &OpenOptions::create("test")).await
}

pub(crate) async fn open(url: &str) -> PostgresBackend {
    try_open(url).await.unwrap()
}

/// A new namespace in the shared database, and that database's URL.
pub(crate) async fn shared() -> (PostgresBackend, String) {
    let url = ff_testbed::postgres_url();
    (PostgresBackend::open(&url, &OpenOptions::create(unique("test"))).await.unwrap(), url)
}

/// Tries until there is an answer.
pub(crate) async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt().await {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "the condition never held");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

pub(crate) fn id(number: u128) -> ExecutionId {
    ExecutionId::from_bytes(number.to_be_bytes())
}

pub(crate) fn row() -> ExecutionRow {
    let time = Timestamp::from_millis(1_800_000_000_123);
    ExecutionRow {
        state: State::Ready,
        lane: "mail".into(),
        kind: "welcome".into(),
        priority: 0,
        attempt: 0,
        epoch: LeaseEpoch::new(0),
        worker: None,
        created_at: time,
        due_at: time,
        updated_at: time,
        body: Bytes::from_static(b"body"),
    }
}

pub(crate) fn change() -> Change {
    Change::new(CommitId(rand::random()))
}

/// Creates or replaces executions in [`LINE`], with these events each.
pub(crate) fn put(numbers: &[u128], guard: Option<CommitId>, events: &[u32]) -> Change {
    let event = |&sequence| StoredEvent { sequence, body: Bytes::from_static(b"event") };
    let write = |&number| ExecutionWrite {
        id: id(number),
        guard,
        leaves: None,
        action: ExecutionAction::Put(Box::new(ExecutionPut {
            row: row(),
            place: Place { line: LINE, position: Position::new([0; 12], id(number)) },
            payload: guard.is_none().then(|| Bytes::from_static(b"payload")),
            result: Blob::Keep,
            events: events.iter().map(event).collect(),
        })),
    };
    let mut change = change();
    change.executions = numbers.iter().map(write).collect();
    change
}

pub(crate) fn enqueue(numbers: &[u128]) -> Change {
    let mut change = put(numbers, None, &[1]);
    change.feed = Some(format!("{numbers:?}").into());
    change.wake = Wake(4);
    change
}

pub(crate) fn record(key: &'static str, guard: Guard, action: RecordAction) -> RecordWrite {
    RecordWrite { key: key.into(), guard, action }
}

pub(crate) fn value() -> RecordAction {
    RecordAction::Put(Bytes::from_static(b"value"))
}

/// Commits a change that must apply, and returns its stamp.
pub(crate) async fn apply(backend: &PostgresBackend, change: Change) -> CommitId {
    assert_eq!(backend.commit(&change).await, Ok(Committed::Applied));
    change.id
}

pub(crate) fn loading(number: u128) -> Load {
    Load { executions: vec![id(number)], blobs: true, records: Vec::new() }
}

pub(crate) async fn load(backend: &PostgresBackend, number: u128) -> Option<StoredExecution> {
    backend.load(&loading(number)).await.unwrap().executions.remove(0)
}

/// The executions that a take finds, without holding them.
pub(crate) async fn takeable(backend: &PostgresBackend) -> Result<Vec<ExecutionId>> {
    let hold = HoldId(rand::random());
    let take =
        Take { lines: vec![LINE], limit: 1000, max_bytes: 1 << 20, hold, hold_for: Duration::ZERO };
    Ok(backend.take(&take).await?.iter().map(|taken| taken.place.position.id()).collect())
}

pub(crate) async fn feed(backend: &PostgresBackend, after: u64) -> Vec<Bytes> {
    backend.feed(after, 100).await.unwrap().entries.into_iter().map(|entry| entry.body).collect()
}

#[track_caller]
pub(crate) fn assert_error<T>(result: Result<T>, class: ErrorClass, words: &str) -> EngineError {
    let Err(error) = result else { panic!("there was no error about {words:?}") };
    assert!(error.class() == class && error.to_string().contains(words), "{error:?}");
    error
}
