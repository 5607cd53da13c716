//! Small changes, and waiting.

use bytes::Bytes;
use ff_backend_valkey::ValkeyBackend;
use ff_core::{
    EngineError, ErrorClass, ExecutionId, LeaseEpoch, Result, State, Timestamp,
    backend::{
        Backend, Blob, Change, CommitId, Committed, ExecutionAction, ExecutionPut, ExecutionRow,
        ExecutionWrite, Finding, Guard, HistoryRange, HoldId, LineRange, Load, OpenOptions, Place,
        Position, RecordAction, RecordRange, RecordWrite, StoredEvent, StoredExecution, Take,
    },
};
use std::time::{Duration, Instant};

pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) async fn try_open(url: &str) -> Result<ValkeyBackend> {
    ValkeyBackend::open(url, &OpenOptions::create("test")).await
}

pub(crate) async fn open(url: &str, namespace: &str) -> ValkeyBackend {
    let options = OpenOptions::create(namespace);
    retried(async || ValkeyBackend::open(url, &options).await).await
}

/// A new namespace on the shared server.
pub(crate) struct Shared {
    pub(crate) backend: ValkeyBackend,
    pub(crate) name: String,
    pub(crate) raw: redis::Connection,
}

impl Shared {
    pub(crate) async fn new() -> Self {
        let (url, name) = (ff_testbed::valkey_url(), format!("test-{:x}", rand::random::<u64>()));
        let client = redis::Client::open(url.replacen("valkey", "redis", 1)).unwrap();
        Self { backend: open(&url, &name).await, name, raw: client.get_connection().unwrap() }
    }

    pub(crate) fn key(&self, name: &str) -> String {
        format!("ff:{{{}}}:{name}", self.name)
    }
}

pub(crate) fn id(number: u64) -> ExecutionId {
    ExecutionId::from_bytes(u128::from(number).to_be_bytes())
}

pub(crate) fn line(name: &str) -> Bytes {
    Bytes::copy_from_slice(name.as_bytes())
}

pub(crate) fn place(name: &str, id: ExecutionId) -> Place {
    Place { line: line(name), position: Position::new([0; 12], id) }
}

pub(crate) fn change() -> Change {
    Change::new(CommitId(rand::random()))
}

pub(crate) fn put(place: Place, sequence: u32, payload: Option<Bytes>) -> ExecutionAction {
    let time = Timestamp::from_millis(1);
    let row = ExecutionRow {
        state: State::Ready,
        lane: "lane".into(),
        kind: "kind".into(),
        priority: 0,
        attempt: 0,
        epoch: LeaseEpoch::new(0),
        worker: None,
        created_at: time,
        due_at: time,
        updated_at: time,
        body: line("body"),
    };
    let events = vec![StoredEvent { sequence, body: line("event") }];
    ExecutionAction::Put(Box::new(ExecutionPut { row, place, payload, result: Blob::Keep, events }))
}

/// Adds executions to the line `ready`, with payloads of `size` bytes.
pub(crate) fn enqueue(numbers: impl IntoIterator<Item = u64>, size: usize) -> Change {
    let mut change = change();
    change.adds_work = true;
    change.executions.extend(numbers.into_iter().map(id).map(|id| {
        let action = put(place("ready", id), 1, Some(vec![7; size].into()));
        ExecutionWrite { id, guard: None, leaves: None, action }
    }));
    change
}

pub(crate) fn take(lines: &[&str], limit: usize) -> Take {
    let lines = lines.iter().copied().map(line).collect();
    Take { lines, limit, max_bytes: usize::MAX, hold: HoldId(rand::random()), hold_for: PATIENCE }
}

/// Moves up to `limit` executions from `ready` to `done`, and says how many.
pub(crate) async fn finish(backend: &ValkeyBackend, limit: usize) -> usize {
    let (take, mut change) = (take(&["ready"], limit), change());
    for taken in backend.take(&take).await.unwrap() {
        let (id, guard) = (taken.place.position.id(), taken.execution.map(|found| found.stamp));
        let action = put(place("done", id), 2, None);
        change.executions.push(ExecutionWrite { id, guard, leaves: Some(taken.place), action });
    }
    change.release.push(take.hold);
    apply(backend, &change).await;
    change.executions.len()
}

pub(crate) async fn apply(backend: &ValkeyBackend, change: &Change) {
    assert_eq!(backend.commit(change).await, Ok(Committed::Applied));
}

pub(crate) async fn load(backend: &ValkeyBackend, number: u64) -> Option<StoredExecution> {
    let load = Load { executions: vec![id(number)], blobs: true, records: Vec::new() };
    backend.load(&load).await.unwrap().executions.remove(0)
}

pub(crate) async fn count(backend: &ValkeyBackend, name: &str) -> u64 {
    retried(async || backend.count(&[line(name)], u64::MAX).await).await[0]
}

/// Writes to every key of a new namespace.
pub(crate) async fn fill(backend: &ValkeyBackend) {
    let mut change = enqueue(0..2, 1);
    change.executions[1].action = put(place("ready", id(1)), 9, Some(line("payload")));
    let (key, action) = (line("key"), RecordAction::Put(line("value")));
    change.records.push(RecordWrite { key, guard: Guard::Absent, action });
    change.feed = Some(line("entry"));
    apply(backend, &change).await;
}

/// Makes every sort of read, and expects what [`fill`] wrote.
pub(crate) async fn assert_filled(backend: &ValkeyBackend) {
    assert_eq!(backend.count(&[line("ready")], 9).await.unwrap(), [2]);
    assert_eq!(load(backend, 1).await.unwrap().payload.unwrap(), "payload");
    let range = RecordRange { start: line(""), end: line("z"), limit: 9 };
    assert_eq!(backend.scan(&[range]).await.unwrap()[0][0].value, "value");
    let range = LineRange { line: line("ready"), after: None, limit: 9, reverse: true };
    assert_eq!(backend.positions(&[range]).await.unwrap()[0].len(), 2);
    assert_eq!(backend.heads(&[line("r")]).await.unwrap(), [place("ready", id(0))]);
    assert_eq!(backend.ids(None, 9, false).await.unwrap(), [id(0), id(1)]);
    let range = HistoryRange { id: id(1), after: 0, limit: 9 };
    assert_eq!(backend.history(&[range]).await.unwrap()[0].events[0].sequence, 9);
    assert_eq!(backend.feed(0, 9).await.unwrap().entries[0].body, "entry");
    assert!(backend.now().await.unwrap().as_millis() > 0);
    assert!(!backend.info().await.unwrap().sealed);
}

pub(crate) async fn finding(backend: &ValkeyBackend, check: &str) -> Finding {
    let findings = backend.info().await.unwrap().findings;
    findings.into_iter().find(|finding| finding.check == check).unwrap()
}

/// Repeats a call for as long as the store is unavailable, as the engine does.
pub(crate) async fn retried<T>(mut call: impl AsyncFnMut() -> Result<T>) -> T {
    let start = Instant::now();
    loop {
        match call().await {
            Ok(answer) => return answer,
            Err(error) => assert!(error.is_retryable() && start.elapsed() < PATIENCE, "{error}"),
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// The error of a call that must fail in this class and with these words.
#[track_caller]
pub(crate) fn refused<T>(result: Result<T>, class: ErrorClass, words: &str) -> EngineError {
    let Err(error) = result else { panic!("the call succeeded; expected {words:?}") };
    assert!(error.class() == class && error.to_string().contains(words), "{error:?}");
    error
}
