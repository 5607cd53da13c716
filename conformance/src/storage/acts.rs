//! Every sort of write and every call, for the checks that must cover them all.

use super::kit::*;
use ff_core::{LeaseEpoch, Result, State, Timestamp};

/// One guard and action, on the execution or the record that has a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    KeepExecution,
    PutExecution,
    ClearResult,
    MoveExecution,
    DeleteExecution,
    CreateExecution,
    KeepNoExecution,
    DeleteNoExecution,
    KeepRecord,
    PutRecord,
    DeleteRecord,
    PutRecordUnguarded,
    DeleteRecordUnguarded,
    CreateRecord,
    CreateRecordUnguarded,
    KeepNoRecord,
    DeleteNoRecord,
}

use Act::*;

/// The acts in one group start from the same thing.
pub(super) const GROUPS: [&[Act]; 4] = [
    &[KeepExecution, PutExecution, ClearResult, MoveExecution, DeleteExecution],
    &[CreateExecution, KeepNoExecution, DeleteNoExecution],
    &[KeepRecord, PutRecord, DeleteRecord, PutRecordUnguarded, DeleteRecordUnguarded],
    &[CreateRecord, CreateRecordUnguarded, KeepNoRecord, DeleteNoRecord],
];

/// Each act with a number of its own.
pub(super) fn acts() -> impl Iterator<Item = (u32, Act)> {
    (0..).zip(GROUPS.concat())
}

pub(super) fn key(n: u32) -> Bytes {
    bytes(format!("key {n:04}"))
}

/// A row that differs from [`row`] in all that a put may change.
pub(super) fn other_row() -> ExecutionRow {
    ExecutionRow {
        state: State::Running,
        priority: 7,
        attempt: 2,
        epoch: LeaseEpoch::new(3),
        worker: Some("worker".into()),
        created_at: Timestamp::from_millis(4),
        due_at: Timestamp::from_millis(5),
        updated_at: Timestamp::from_millis(6),
        body: bytes("other body"),
        ..row()
    }
}

impl Act {
    pub(super) fn needs_existing(self) -> bool {
        GROUPS[0].contains(&self) || GROUPS[2].contains(&self)
    }

    pub(super) fn is_guarded(self) -> bool {
        !matches!(self, PutRecordUnguarded | DeleteRecordUnguarded | CreateRecordUnguarded)
    }

    pub(super) fn writes(self) -> bool {
        let keeps = [KeepExecution, KeepNoExecution, KeepRecord, KeepNoRecord];
        !keeps.contains(&self) && !matches!(self, DeleteNoExecution | DeleteNoRecord)
    }

    pub(super) fn key(self, n: u32) -> Key {
        match GROUPS[..2].concat().contains(&self) {
            true => Key::Execution(id(n)),
            false => Key::Record(key(n)),
        }
    }

    /// Adds what the act needs to find.
    pub(super) fn prepare(self, change: Draft, n: u32) -> Draft {
        if self.needs_existing() { change.furnish(n, "old") } else { change }
    }

    /// Adds the act. `stamp` is that of the change which prepared it.
    pub(super) fn add(self, change: Draft, n: u32, stamp: CommitId) -> Draft {
        let (at, to, same) = (place("line", n, n), place("moved", n, n), Guard::Stamp(stamp));
        match self {
            KeepExecution => change.act(&at, stamp, ExecutionAction::Keep),
            PutExecution => change.update(&at, stamp, |put| {
                (put.row, put.place, put.result) = (other_row(), to, Blob::Set(bytes("new")));
                put.events = vec![event(21)];
            }),
            ClearResult => change.update(&at, stamp, |put| put.result = Blob::Clear),
            MoveExecution => change.act(&at, stamp, ExecutionAction::Move(to)),
            DeleteExecution => change.act(&at, stamp, ExecutionAction::Delete),
            CreateExecution => change.create_whole(n, "new"),
            KeepNoExecution => change.require_execution(id(n), None),
            DeleteNoExecution => {
                let (leaves, action) = (Some(at), ExecutionAction::Delete);
                change.execution(ExecutionWrite { id: id(n), guard: None, leaves, action })
            }
            KeepRecord => change.require(key(n), same),
            PutRecord => change.put_if(key(n), same, "new"),
            DeleteRecord => change.record(key(n), same, RecordAction::Delete),
            PutRecordUnguarded | CreateRecordUnguarded => change.put(key(n), "new"),
            DeleteRecordUnguarded => change.record(key(n), Guard::Any, RecordAction::Delete),
            CreateRecord => change.put_if(key(n), Guard::Absent, "new"),
            KeepNoRecord => change.require(key(n), Guard::Absent),
            DeleteNoRecord => change.record(key(n), Guard::Absent, RecordAction::Delete),
        }
    }
}

impl Draft {
    /// Creates an execution in `line` with `text` in every value. A store may keep late events apart.
    pub(super) fn create_whole(self, n: u32, text: &str) -> Self {
        self.create_with(&place("line", n, n), |put| {
            (put.payload, put.result) = (Some(bytes(text)), Blob::Set(bytes(text)));
            put.row.body = bytes(text);
            put.events = [1, 20].map(|sequence| StoredEvent { sequence, body: bytes(text) }).into();
        })
    }

    /// Creates both the execution and the record with this number.
    pub(super) fn furnish(self, n: u32, text: &str) -> Self {
        self.create_whole(n, text).put(key(n), text)
    }
}

/// A change that prepares every act.
pub(super) fn preparation() -> Draft {
    acts().fold(change(), |change, (n, act)| act.prepare(change, n)).feed("prepared")
}

/// Every act in one change.
pub(super) fn all_acts(stamp: CommitId) -> Draft {
    acts().fold(change(), |change, (n, act)| act.add(change, n, stamp)).feed("acted")
}

/// The methods that only read.
pub(super) const READS: [&str; 9] =
    ["load", "take", "scan", "positions", "heads", "count", "ids", "history", "feed"];

/// Calls a method about what [`Draft::furnish`] makes for the number 1, and says how many things it found.
pub(super) async fn call(store: &Store, method: &str) -> Result<usize> {
    let line = bytes("line");
    Ok(match method {
        "load" => {
            let load = Load { executions: vec![id(1)], blobs: true, records: vec![key(1)] };
            let Loaded { executions, records } = store.load(&load).await?;
            executions.iter().flatten().count() + records.iter().flatten().count()
        }
        "take" => {
            let take = Take { hold_for: Default::default(), ..take(&["line"], 1000) };
            store.take(&take).await?.len().min(1)
        }
        "scan" => store.scan(&[range("key", "kez", 1)]).await?.concat().len(),
        "positions" => {
            let range = LineRange { line, after: None, limit: 1, reverse: false };
            store.positions(&[range]).await?.concat().len()
        }
        "heads" => store.heads(&[line]).await?.len(),
        "count" => only(store.count(&[line], 1).await?) as usize,
        "ids" => store.ids(None, 1, false).await?.len(),
        "history" => {
            let range = HistoryRange { id: id(1), after: 0, limit: 1 };
            only(store.history(&[range]).await?).events.len()
        }
        "feed" => store.feed(0, 1).await?.entries.len(),
        "commit" => store.commit(&change().put("called", "").0).await.map(|_| 0)?,
        "trim" => store.trim(0).await.map(|()| 0)?,
        "watch" => store.watch().await.map(|_| 0)?,
        "now" => store.now().await.map(|_| 0)?,
        "info" => store.info().await.map(|_| 0)?,
        "seal" => store.seal(false).await.map(|()| 0)?,
        "destroy" => store.destroy().await.map(|()| 0)?,
        _ => unreachable!("{method} is no method"),
    })
}
