//! Random changes and reads, which must be answered as the memory backend answers them.

use super::{acts::other_row, kit::*};
use ff_core::{LeaseEpoch, State, Timestamp};
use ff_engine::testing::MemoryBackend;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use std::collections::BTreeMap;

pub(super) fn checks() -> Vec<Check> {
    checks![random_changes_and_reads_agree_with_the_memory_backend]
}

const STEPS: u32 = 400;
const LINES: [&[u8]; 7] = [b"a", b"a/", b"a/b", b"A", b"a ", b"b%", b"\xfe"];
const PREFIXES: [&[&[u8]]; 4] =
    [&[b"a", b"\xfe", b"A"], &[b"b", b"a/"], &[b"a/b"], &[b"a_", b"b%"]];
const KEYS: [&[u8]; 9] =
    [b"\0", b"A", b"a", b"a\0", b"a ", b"a/", b"aaaaaaaaaaaaaaaa", b"b", b"\xff"];

/// A namespace on two connections, its twin in memory, and where its executions stand.
struct Pair {
    connections: [Store; 2],
    twin: MemoryBackend,
    live: BTreeMap<ExecutionId, (Place, u32)>,
}

struct Dice(StdRng);

impl Dice {
    fn of<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.0).cloned().expect("there are items")
    }

    fn flag(&mut self) -> bool {
        self.0.random()
    }

    fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.0.random_range(0..=most)).map(|_| item(self)).collect()
    }

    fn set<T: Ord>(&mut self, most: usize, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut items = self.list(most, item);
        items.sort();
        items.dedup();
        items
    }

    fn limit(&mut self) -> usize {
        self.of(&[0, 1, 2, 3, 5, 1 << 32, usize::MAX])
    }

    /// Ids that differ in one byte, at either end or in the middle.
    fn id(&mut self) -> ExecutionId {
        let mut id = [b'a'; 16];
        id[self.of(&[0, 6, 8, 15])] = self.of(&[0, b'A', b'a', 0xFF]);
        ExecutionId::from_bytes(id)
    }

    fn key(&mut self) -> RecordKey {
        bytes(self.of(&KEYS))
    }

    fn line(&mut self) -> Line {
        bytes(self.of(&LINES))
    }

    fn position(&mut self, id: ExecutionId) -> Position {
        let mut rank = [0; 12];
        rank[self.of(&[0, 11])] = self.of(&[0, 1, 0x80]);
        Position::new(rank, id)
    }

    fn value(&mut self) -> Bytes {
        self.of(&awkward_values())
    }

    fn row(&mut self) -> ExecutionRow {
        let mut time =
            || Timestamp::from_millis(self.of(&[0, -1, 999, 1 << 32, 1_700_000_000_123]));
        ExecutionRow {
            created_at: time(),
            due_at: time(),
            updated_at: time(),
            state: self.of(State::ALL),
            priority: self.of(&[0, -1, 1 << 16, i32::MIN]),
            attempt: self.of(&[0, 1, 1 << 16]),
            epoch: LeaseEpoch::new(self.of(&[0, 1, (1 << 53) + 1])),
            worker: self.of(&[None, Some("w"), Some("W"), Some("w ")]).map(Into::into),
            body: self.value(),
            ..other_row()
        }
    }

    fn execution(
        &mut self,
        id: ExecutionId,
        stamp: Option<CommitId>,
        pair: &Pair,
    ) -> ExecutionWrite {
        let (leaves, last) = pair.live.get(&id).cloned().unzip();
        let (place, mut sequence) =
            (Place { line: self.line(), position: self.position(id) }, last.unwrap_or(0));
        let action = match self.0.random_range(0..8) {
            0 => ExecutionAction::Keep,
            1 if stamp.is_some() => ExecutionAction::Delete,
            2 | 3 if stamp.is_some() => ExecutionAction::Move(place),
            _ => {
                let events = self.list(2, |dice| {
                    sequence += dice.of(&[1, 1, 1, 2, 300]);
                    StoredEvent { sequence, body: dice.value() }
                });
                let (payload, set) =
                    (stamp.is_none().then(|| self.value()), Blob::Set(self.value()));
                let result = self.of(&[Blob::Keep, Blob::Clear, set]);
                // Executions in one change differ in lane and kind too, which a put keeps.
                let [lane, kind] = [0, 15].map(|at| format!("Name {}", id.as_bytes()[at]));
                let row = ExecutionRow { lane: lane.into(), kind: kind.into(), ..self.row() };
                ExecutionAction::Put(Box::new(ExecutionPut { row, place, payload, result, events }))
            }
        };
        ExecutionWrite { id, guard: stamp, leaves, action }
    }

    /// A change in which at most one guard fails.
    async fn change(&mut self, pair: &Pair) -> Draft {
        let (executions, records) = (self.set(4, Self::id), self.set(4, Self::key));
        let load = Load { executions, blobs: false, records };
        let (found, mut draft) = (pair.twin.load(&load).await.unwrap(), change());
        for (id, found) in load.executions.into_iter().zip(found.executions) {
            draft = draft.execution(self.execution(id, found.map(|it| it.stamp), pair));
        }
        for (key, found) in load.records.into_iter().zip(found.records) {
            let guard = found.map_or(Guard::Absent, |it| Guard::Stamp(it.stamp));
            let (guard, put) = (self.of(&[guard, Guard::Any]), RecordAction::Put(self.value()));
            let action = self.of(&[RecordAction::Keep, RecordAction::Delete, put.clone(), put]);
            draft = draft.record(key, guard, action);
        }
        if let Some(write) = draft.0.records.last_mut().filter(|_| self.0.random_ratio(1, 8)) {
            write.guard = Guard::Stamp(unknown_stamp());
        }
        (draft.0.feed, draft.0.adds_work) = (self.flag().then(|| self.value()), self.flag());
        draft
    }
}

impl Pair {
    async fn new(store: Store) -> Self {
        let twin = MemoryBackend::new(store.namespace());
        Self { connections: [store.connect().await, store], twin, live: BTreeMap::new() }
    }

    async fn write(&mut self, dice: &mut Dice, step: u32) {
        let (change, store) = (dice.change(self).await, dice.of(&self.connections));
        let expected = self.twin.commit(&change.0).await.unwrap();
        same(format_args!("step {step}: {:?}", change.0), &change.send(&store).await, &expected);
        for write in change.0.executions.iter().filter(|_| expected == Committed::Applied) {
            let last = self.live.get(&write.id).map_or(0, |(_, last)| *last);
            match &write.action {
                ExecutionAction::Keep => None,
                ExecutionAction::Delete => self.live.remove(&write.id),
                ExecutionAction::Move(to) => self.live.insert(write.id, (to.clone(), last)),
                ExecutionAction::Put(put) => {
                    let last = put.events.last().map_or(last, |event| event.sequence);
                    self.live.insert(write.id, (put.place.clone(), last))
                }
            };
        }
    }

    async fn read(&self, dice: &mut Dice, step: u32) {
        let store = dice.of(&self.connections);
        macro_rules! ask {
            ($method:ident($($argument:expr),*)) => {{
                let (found, expected) =
                    (store.$method($($argument),*).await, self.twin.$method($($argument),*).await);
                let call = (stringify!($method), $($argument),*);
                same(format_args!("step {step}: {call:?}"), found, expected)
            }};
        }
        let (limit, flag, id) = (dice.limit(), dice.flag(), dice.id());
        match dice.0.random_range(0..10) {
            0 | 1 => {
                let (executions, records) = (dice.list(9, Dice::id), dice.list(9, Dice::key));
                let load = Load { executions, blobs: flag, records };
                ask!(load(&load));
            }
            2 => {
                let ranges = dice.list(4, |it| range(it.key(), it.key(), it.limit()));
                ask!(scan(&ranges));
            }
            3 => {
                let ranges = dice.list(6, |it| {
                    let after = it.flag().then(|| it.position(id));
                    LineRange { line: it.line(), after, limit: it.limit(), reverse: it.flag() }
                });
                ask!(positions(&ranges));
            }
            4 => {
                let prefixes: Vec<_> = dice.of(&PREFIXES).iter().map(bytes).collect();
                ask!(heads(&prefixes));
            }
            5 => {
                let lines = dice.list(6, Dice::line);
                ask!(count(&lines, limit as u64));
            }
            6 => {
                let after = dice.flag().then_some(id);
                ask!(ids(after, limit, flag));
            }
            7 => {
                let ranges = dice.list(5, |it| {
                    let after = it.of(&[0, 0, 1, 3, 5, 300]);
                    HistoryRange { id: it.id(), after, limit: it.limit() }
                });
                ask!(history(&ranges));
            }
            8 => {
                let newest = self.twin.feed(0, 0).await.unwrap().newest;
                let [after, through] =
                    [(); 2].map(|()| (newest + 1).saturating_sub(dice.of(&[0, 2, 5, 9])));
                ask!(feed(after, limit));
                ask!(trim(through));
            }
            _ => {
                let (lines, max_bytes) =
                    (dice.set(5, Dice::line), dice.of(&[1, 4, 30, usize::MAX]));
                let take = Take { lines, max_bytes, ..take(&[], limit.min(1000)) };
                ask!(take(&take));
                let release = change().release(&take);
                ask!(commit(&release.0));
            }
        }
    }
}

async fn random_changes_and_reads_agree_with_the_memory_backend(store: &Store) {
    let dice = &mut Dice(StdRng::seed_from_u64(1));
    let mut pairs = [Pair::new(store.clone()).await, Pair::new(store.fresh().await).await];
    for step in 0..STEPS {
        let pair = &mut pairs[usize::from(dice.flag())];
        pair.write(dice, step).await;
        for _ in 0..4 {
            pair.read(dice, step).await;
        }
    }
}
