//! What a namespace in memory holds, and how a change is applied to it.

use bytes::Bytes;
use ff_core::ExecutionId;
use ff_core::backend::{
    Blob, Change, CommitId, ExecutionAction, ExecutionWrite, Guard, HoldId, Key, Line, Place,
    Position, RecordAction, RecordKey, StoredExecution, StoredRecord,
};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};
use tokio::time::Instant;

const REMEMBER_COMMITS: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Data {
    pub(super) executions: BTreeMap<ExecutionId, Execution>,
    /// No line in here is empty.
    pub(super) lines: BTreeMap<Line, BTreeSet<Position>>,
    pub(super) records: BTreeMap<RecordKey, StoredRecord>,
    pub(super) feed: VecDeque<Bytes>,
    pub(super) trimmed: u64,
    pub(super) holds: BTreeMap<HoldId, Hold>,
    applied: BTreeSet<CommitId>,
    pub(super) applied_at: VecDeque<(Instant, CommitId)>,
    pub(super) sealed: bool,
    pub(super) destroyed: bool,
}

pub(super) struct Execution {
    pub(super) stored: StoredExecution,
    pub(super) history: BTreeMap<u32, Bytes>,
}

pub(super) struct Hold {
    pub(super) since: Instant,
    pub(super) lasts: Duration,
    pub(super) places: BTreeSet<Place>,
}

impl Data {
    pub(super) fn destroy(&mut self) {
        *self = Self { destroyed: true, ..Self::default() };
    }

    pub(super) fn remembers(&mut self, id: CommitId) -> bool {
        while let Some((_, old)) =
            self.applied_at.pop_front_if(|(at, _)| at.elapsed() > REMEMBER_COMMITS)
        {
            self.applied.remove(&old);
        }
        self.applied.contains(&id)
    }

    pub(super) fn failed_guards(&self, change: &Change) -> Vec<Key> {
        let executions = change.executions.iter().filter(|write| {
            self.executions.get(&write.id).map(|found| found.stored.stamp) != write.guard
        });
        let records = change.records.iter().filter(|write| {
            let found = self.records.get(&write.key).map(|found| found.stamp);
            match write.guard {
                Guard::Any => false,
                Guard::Absent => found.is_some(),
                Guard::Stamp(stamp) => found != Some(stamp),
            }
        });
        let executions = executions.map(|write| Key::Execution(write.id));
        executions.chain(records.map(|write| Key::Record(write.key.clone()))).collect()
    }

    pub(super) fn apply(&mut self, change: &Change) {
        let stamp = change.id;
        for write in &change.executions {
            self.write_execution(write, stamp);
        }
        for write in &change.records {
            let key = write.key.clone();
            match &write.action {
                RecordAction::Keep => {}
                RecordAction::Put(value) => {
                    let record = StoredRecord { key: key.clone(), stamp, value: value.clone() };
                    self.records.insert(key, record);
                }
                RecordAction::Delete => drop(self.records.remove(&key)),
            }
        }
        self.feed.extend(change.feed.clone());
        self.applied.insert(stamp);
        self.applied_at.push_back((Instant::now(), stamp));
    }

    fn write_execution(&mut self, write: &ExecutionWrite, stamp: CommitId) {
        if let Some(place) = &write.leaves
            && write.action != ExecutionAction::Keep
        {
            self.leave(place);
        }
        match &write.action {
            ExecutionAction::Keep => {}
            ExecutionAction::Put(put) => {
                let payload = put.payload.clone();
                let Execution { stored, history } =
                    self.executions.entry(write.id).or_insert_with(|| Execution {
                        stored: StoredExecution { stamp, row: None, payload, result: None },
                        history: BTreeMap::new(),
                    });
                stored.stamp = stamp;
                stored.row = Some(put.row.clone());
                match &put.result {
                    Blob::Keep => {}
                    Blob::Set(result) => stored.result = Some(result.clone()),
                    Blob::Clear => stored.result = None,
                }
                history.extend(put.events.iter().map(|event| (event.sequence, event.body.clone())));
                self.enter(&put.place);
            }
            ExecutionAction::Move(place) => {
                if let Some(execution) = self.executions.get_mut(&write.id) {
                    execution.stored.stamp = stamp;
                    self.enter(place);
                }
            }
            ExecutionAction::Delete => drop(self.executions.remove(&write.id)),
        }
    }

    fn enter(&mut self, place: &Place) {
        self.lines.entry(place.line.clone()).or_default().insert(place.position);
    }

    pub(super) fn leave(&mut self, place: &Place) {
        if let Some(line) = self.lines.get_mut(&place.line)
            && line.remove(&place.position)
            && line.is_empty()
        {
            self.lines.remove(&place.line);
        }
    }

    pub(super) fn unheld<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = Place> + 'a {
        let positions = self.lines.get(line).into_iter().flatten();
        positions
            .map(|&position| Place { line: line.clone(), position })
            .filter(|place| !self.holds.values().any(|hold| hold.places.contains(place)))
    }
}
