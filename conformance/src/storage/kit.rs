//! Short ways to write changes and to read a store.

pub(super) use super::compare::{brief, only, same, same_bytes};
pub(super) use crate::{Check, Store};
pub(super) use bytes::Bytes;
pub(super) use ff_core::{ExecutionId, backend::*};

use ff_core::{LeaseEpoch, State, Timestamp};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// A limit that no check reaches.
pub(super) const ALL: usize = 100_000;

/// Bytes for a commit's or a hold's id, shaped as one engine's are.
fn unique() -> [u8; 16] {
    static ENGINE: LazyLock<u64> = LazyLock::new(rand::random);
    static NEXT: AtomicU64 = AtomicU64::new(1);
    (u128::from(*ENGINE) << 64 | u128::from(NEXT.fetch_add(1, Ordering::Relaxed))).to_be_bytes()
}

/// A stamp that nothing has.
pub(super) fn unknown_stamp() -> CommitId {
    CommitId(unique())
}

pub(super) fn bytes(bytes: impl AsRef<[u8]>) -> Bytes {
    Bytes::copy_from_slice(bytes.as_ref())
}

/// Bytes that do not compress, and that differ with the seed.
pub(super) fn noise(seed: u32, length: usize) -> Bytes {
    let mut state = u64::from(seed) + 1;
    let mut noise = Vec::with_capacity(length + 4);
    while noise.len() < length {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        noise.extend_from_slice(&state.to_be_bytes()[..4]);
    }
    noise.truncate(length);
    noise.into()
}

/// Values that a store which handles text, JSON or numbers would alter.
pub(super) fn awkward_values() -> Vec<Bytes> {
    let texts =
        ["", "\0", "a\0b ", r#"{"a":[], "b":{},"c":null}"#, "1e3", "007", "\\x00'\r\n", "NULL"];
    texts.into_iter().map(bytes).chain([(0..=255).collect()]).collect()
}

pub(super) fn id(n: u32) -> ExecutionId {
    ExecutionId::from_bytes((0x0190_u128 << 112 | u128::from(n)).to_be_bytes())
}

/// The place of execution `n` in a line, at a rank.
pub(super) fn place(line: impl AsRef<[u8]>, rank: u32, n: u32) -> Place {
    let mut ranked = [0; 12];
    ranked[8..].copy_from_slice(&rank.to_be_bytes());
    Place { line: bytes(line), position: Position::new(ranked, id(n)) }
}

pub(super) fn row() -> ExecutionRow {
    ExecutionRow {
        state: State::Ready,
        lane: "lane".into(),
        kind: "kind".into(),
        priority: 0,
        attempt: 0,
        epoch: LeaseEpoch::new(0),
        worker: None,
        created_at: Timestamp::from_millis(1_700_000_000_001),
        due_at: Timestamp::from_millis(1_700_000_000_002),
        updated_at: Timestamp::from_millis(1_700_000_000_003),
        body: bytes("body"),
    }
}

pub(super) fn event(sequence: u32) -> StoredEvent {
    StoredEvent { sequence, body: bytes(format!("event {sequence}")) }
}

/// A change in the making. It keeps its writes in the order that the contract asks for.
pub(super) struct Draft(pub(super) Change);

pub(super) fn change() -> Draft {
    Draft(Change::new(CommitId(unique())))
}

impl Draft {
    pub(super) fn record(mut self, key: impl AsRef<[u8]>, guard: Guard, act: RecordAction) -> Self {
        let key = bytes(key);
        let at = self.0.records.partition_point(|write| write.key < key);
        self.0.records.insert(at, RecordWrite { key, guard, action: act });
        self
    }

    pub(super) fn put(self, key: impl AsRef<[u8]>, value: impl AsRef<[u8]>) -> Self {
        self.put_if(key, Guard::Any, value)
    }

    pub(super) fn put_if(self, key: impl AsRef<[u8]>, guard: Guard, to: impl AsRef<[u8]>) -> Self {
        self.record(key, guard, RecordAction::Put(bytes(to)))
    }

    pub(super) fn require(self, key: impl AsRef<[u8]>, guard: Guard) -> Self {
        self.record(key, guard, RecordAction::Keep)
    }

    pub(super) fn execution(mut self, write: ExecutionWrite) -> Self {
        let at = self.0.executions.partition_point(|other| other.id < write.id);
        self.0.executions.insert(at, write);
        self
    }

    pub(super) fn require_execution(self, id: ExecutionId, guard: Option<CommitId>) -> Self {
        self.execution(ExecutionWrite { id, guard, leaves: None, action: ExecutionAction::Keep })
    }

    /// Acts on the execution that stands at `from`.
    pub(super) fn act(self, from: &Place, stamp: CommitId, action: ExecutionAction) -> Self {
        let (id, leaves) = (from.position.id(), Some(from.clone()));
        self.execution(ExecutionWrite { id, guard: Some(stamp), leaves, action })
    }

    /// Creates an execution with the payload `payload` and event 1.
    pub(super) fn create(self, place: &Place) -> Self {
        self.create_with(place, |_| {})
    }

    pub(super) fn create_with(mut self, at: &Place, edit: impl FnOnce(&mut ExecutionPut)) -> Self {
        let mut put = content(at);
        (put.payload, put.events) = (Some(bytes("payload")), vec![event(1)]);
        edit(&mut put);
        self.0.adds_work = true;
        let (id, action) = (at.position.id(), ExecutionAction::Put(put));
        self.execution(ExecutionWrite { id, guard: None, leaves: None, action })
    }

    pub(super) fn create_all<'a>(self, places: impl IntoIterator<Item = &'a Place>) -> Self {
        places.into_iter().fold(self, Self::create)
    }

    /// Puts an existing execution, at the same place unless `edit` gives another.
    pub(super) fn update(
        self,
        from: &Place,
        stamp: CommitId,
        edit: impl FnOnce(&mut ExecutionPut),
    ) -> Self {
        let mut put = content(from);
        edit(&mut put);
        self.act(from, stamp, ExecutionAction::Put(put))
    }

    pub(super) fn feed(mut self, entry: impl AsRef<[u8]>) -> Self {
        self.0.feed = Some(bytes(entry));
        self
    }

    pub(super) fn release(mut self, take: &Take) -> Self {
        self.0.release.push(take.hold);
        self
    }

    pub(super) fn through_seal(mut self) -> Self {
        self.0.through_seal = true;
        self
    }

    pub(super) fn waking(mut self, topics: Wake) -> Self {
        self.0.wake = topics;
        self
    }

    /// Adds writes that no other side touches, which keep the commit in progress for longer.
    pub(super) fn slowed(self, side: u8, writes: u8) -> Self {
        (0..writes).fold(self, |change, n| change.put([b'z', side, n], "filler"))
    }

    /// Commits, and again while the answer is `Busy`, which a loaded machine can cause at any time.
    pub(super) async fn try_send(&self, store: &Store) -> ff_core::Result<Committed> {
        let (start, patience) = (Instant::now(), store.journal().patience);
        loop {
            match store.commit(&self.0).await? {
                Committed::Busy(_) if start.elapsed() > patience => {
                    panic!(
                        "a commit has been Busy for {patience:?}: an earlier call has kept a lock"
                    )
                }
                Committed::Busy(_) => tokio::time::sleep(Duration::from_millis(2)).await,
                answer => return Ok(answer),
            }
        }
    }

    pub(super) async fn send(&self, store: &Store) -> Committed {
        self.try_send(store).await.expect("the commit is answered")
    }

    /// Commits a change that must apply, and gives its stamp.
    pub(super) async fn apply(&self, store: &Store) -> CommitId {
        same("a commit whose guards all hold", self.send(store).await, Committed::Applied);
        self.0.id
    }

    /// Commits a change whose guard on `key` must fail, and no other.
    pub(super) async fn stale_on(&self, store: &Store, key: Key) {
        let (write, stored) = (self.describe(&key), stamp_of(store, &key).await);
        let what = format_args!(
            "a commit with one wrong guard: {write}, where the stored stamp is {stored:?}"
        );
        same(what, self.send(store).await, Committed::Stale(vec![key]));
    }

    /// The action and the guard on a key, without the values.
    fn describe(&self, key: &Key) -> String {
        let executions =
            self.0.executions.iter().filter(|it| Key::Execution(it.id) == *key).map(|it| {
                let action = match it.action {
                    ExecutionAction::Put(_) => "Put".into(),
                    ref other => format!("{other:?}"),
                };
                format!("{action} of execution {} with the guard {:?}", it.id, it.guard)
            });
        let records =
            self.0.records.iter().filter(|it| Key::Record(it.key.clone()) == *key).map(|it| {
                let action = match it.action {
                    RecordAction::Put(_) => "Put".into(),
                    ref other => format!("{other:?}"),
                };
                format!("{action} of record {} with the guard {:?}", brief(&it.key), it.guard)
            });
        executions.chain(records).collect()
    }
}

async fn stamp_of(store: &Store, key: &Key) -> Option<CommitId> {
    match key {
        Key::Execution(id) => store.execution(*id).await.map(|it| it.stamp),
        Key::Record(key) => store.record(key).await.map(|it| it.stamp),
    }
}

fn content(place: &Place) -> Box<ExecutionPut> {
    let place = place.clone();
    Box::new(ExecutionPut { row: row(), place, payload: None, result: Blob::Keep, events: vec![] })
}

pub(super) fn record_key(key: &str) -> Key {
    Key::Record(bytes(key))
}

/// A take whose hold outlasts the check.
pub(super) fn take(lines: &[&str], limit: usize) -> Take {
    Take {
        lines: lines.iter().map(bytes).collect(),
        limit,
        max_bytes: 1 << 30,
        hold: HoldId(unique()),
        hold_for: Duration::from_secs(600),
    }
}

pub(super) fn range(start: impl AsRef<[u8]>, end: impl AsRef<[u8]>, limit: usize) -> RecordRange {
    RecordRange { start: bytes(start), end: bytes(end), limit }
}

pub(super) fn positions_of(places: &[Place]) -> Vec<Position> {
    places.iter().map(|place| place.position).collect()
}

/// All that a namespace holds.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Contents {
    executions: Vec<(ExecutionId, Option<StoredExecution>, HistorySlice)>,
    lines: Vec<(Place, u64, Vec<Position>)>,
    pub(super) records: Vec<StoredRecord>,
    feed: FeedSlice,
}

/// Reads that must succeed.
pub(super) trait Reads {
    async fn record(&self, key: impl AsRef<[u8]>) -> Option<StoredRecord>;
    async fn execution(&self, id: ExecutionId) -> Option<StoredExecution>;
    async fn existing(&self, id: ExecutionId) -> StoredExecution;
    async fn existing_record(&self, key: impl AsRef<[u8]>) -> StoredRecord;
    async fn events(&self, id: ExecutionId) -> HistorySlice;
    async fn line(&self, line: impl AsRef<[u8]>) -> Vec<Position>;
    async fn all_records(&self) -> Vec<StoredRecord>;
    async fn feed_bodies(&self) -> Vec<Bytes>;
    async fn taken(&self, take: &Take) -> Vec<Place>;
    /// Takes, and releases.
    async fn peek(&self, take: &Take) -> Vec<Place>;
    async fn contents(&self) -> Contents;
}

impl Reads for Store {
    async fn record(&self, key: impl AsRef<[u8]>) -> Option<StoredRecord> {
        let load = Load { records: vec![bytes(key)], ..Load::default() };
        only(self.load(&load).await.unwrap().records)
    }

    async fn execution(&self, id: ExecutionId) -> Option<StoredExecution> {
        let load = Load { executions: vec![id], blobs: true, ..Load::default() };
        only(self.load(&load).await.unwrap().executions)
    }

    async fn existing(&self, id: ExecutionId) -> StoredExecution {
        let found = self.execution(id).await;
        found.unwrap_or_else(|| panic!("execution {id} was committed, and `load` does not find it"))
    }

    async fn existing_record(&self, key: impl AsRef<[u8]>) -> StoredRecord {
        let (found, key) = (self.record(&key).await, brief(key.as_ref()));
        found.unwrap_or_else(|| panic!("record {key} was committed, and `load` does not find it"))
    }

    async fn events(&self, id: ExecutionId) -> HistorySlice {
        only(self.history(&[HistoryRange { id, after: 0, limit: ALL }]).await.unwrap())
    }

    async fn line(&self, line: impl AsRef<[u8]>) -> Vec<Position> {
        let range = LineRange { line: bytes(line), after: None, limit: ALL, reverse: false };
        only(self.positions(&[range]).await.unwrap())
    }

    async fn all_records(&self) -> Vec<StoredRecord> {
        only(self.scan(&[range("", [0xFF; 1025], ALL)]).await.unwrap())
    }

    async fn feed_bodies(&self) -> Vec<Bytes> {
        let entries = self.feed(0, ALL).await.unwrap().entries;
        entries.into_iter().map(|entry| entry.body).collect()
    }

    async fn taken(&self, take: &Take) -> Vec<Place> {
        self.take(take).await.unwrap().into_iter().map(|taken| taken.place).collect()
    }

    async fn peek(&self, take: &Take) -> Vec<Place> {
        let taken = self.taken(take).await;
        change().release(take).apply(self).await;
        taken
    }

    async fn contents(&self) -> Contents {
        let (records, feed) = (self.all_records().await, self.feed(0, ALL).await.unwrap());
        let mut contents = Contents { records, feed, ..Contents::default() };
        let ids = self.ids(None, ALL, false).await.unwrap();
        let ranges: Vec<_> =
            ids.iter().map(|&id| HistoryRange { id, after: 0, limit: ALL }).collect();
        let load = Load { executions: ids, blobs: true, ..Load::default() };
        let found = self.load(&load).await.unwrap().executions;
        let all = load.executions.into_iter().zip(found).zip(self.history(&ranges).await.unwrap());
        contents.executions.extend(all.map(|((id, found), history)| (id, found, history)));
        let prefixes: Vec<_> = (b'a'..=b'z').map(|letter| bytes([letter])).collect();
        for head in self.heads(&prefixes).await.unwrap() {
            let count = only(self.count(std::slice::from_ref(&head.line), u64::MAX).await.unwrap());
            contents.lines.push((head.clone(), count, self.line(head.line).await));
        }
        contents
    }
}
