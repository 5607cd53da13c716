//! Chores: the work that follows a commit, or that a timer sets off.
//!
//! An enqueue or an ending never writes a record that many share. It leaves a *note* for a chore in its
//! own commit. The chore folds notes into the shared record and deletes them under guards, so each is
//! counted once whoever folds it. Its writer tries at once, and the tick covers crashes. Large work is
//! a chore that leaves a note for itself after each bounded step.

use super::{
    Step, Txn, budgets, enqueue, flows, gates, keys, lanes, owners, record, retention, sagas,
    schedules, timers,
};
use crate::{
    ExecutionId, FlowId, Kind, LaneId, SagaId,
    backend::{CommitId, RecordKey},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// How many executions one step of a chore may change.
pub(crate) const STEP: usize = 250;
const NOTES_A_STEP: usize = 64;
const NOTE_BYTES_A_STEP: usize = 8192;

/// Something that needs seeing to. Keys hold its encoding, so new variants go at the end.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Chore {
    /// An execution's deadline.
    Timers(ExecutionId),
    /// An idempotency key that has outlived its execution.
    LapseKey(Kind, String),
    /// A lane's permits, and changes to its limit for each key.
    Lane(LaneId),
    /// A limit key's permits and waiting lines.
    Gate(String),
    /// The same for a group of keys.
    Gates(u8),
    /// A budget's counts and waiting line.
    Budget(String),
    /// A schedule's next instant.
    Schedule(String),
    /// A flow's joins and backlogs.
    Flow(FlowId),
    /// A saga's next move.
    Saga(SagaId),
    /// What an execution and its children must tell each other.
    Family(ExecutionId),
    /// All that a removed execution, flow or saga owned.
    Sweep([u8; 16]),
    /// A large flow whose submit may have been abandoned.
    Draft(FlowId),
}

/// One run of a chore.
#[derive(Debug, Clone)]
pub struct Errand {
    /// The chore.
    pub chore: Chore,
    /// Commits that are known to have left it a note.
    pub noted_by: Vec<CommitId>,
    /// Whether to look for other notes too.
    pub search: bool,
    /// Its timers that are due.
    pub timers: Vec<RecordKey>,
}

impl Errand {
    /// A run that looks for its notes, or that knows of one.
    pub fn new(chore: Chore, noted_by: Option<CommitId>) -> Self {
        Self {
            chore,
            search: noted_by.is_none(),
            noted_by: noted_by.into_iter().collect(),
            timers: Vec::new(),
        }
    }

    /// Joins another run of the same chore.
    pub fn merge(&mut self, other: Self) {
        self.search |= other.search;
        if self.noted_by.last() != other.noted_by.last() {
            self.noted_by.extend(other.noted_by);
        }
        self.timers.extend(other.timers);
    }

    /// Takes a bounded number of the chore's notes, and asks for another run if there are more.
    pub(crate) fn notes<T: DeserializeOwned>(&self, tx: &mut Txn) -> Step<Vec<T>> {
        let (keys, mut more): (Vec<_>, _) = if self.search {
            let scan = tx.scan(&keys::notes(&self.chore), None, NOTES_A_STEP)?;
            (scan.records.into_iter().map(|(key, _)| key).collect(), scan.more)
        } else {
            let known = self.noted_by.iter().take(NOTES_A_STEP);
            (
                known.map(|commit| keys::note(&self.chore, *commit)).collect(),
                self.noted_by.len() > NOTES_A_STEP,
            )
        };
        tx.each(&keys, Txn::want)?;
        let (mut items, mut bytes) = (Vec::new(), 0);
        for key in keys {
            if bytes >= NOTE_BYTES_A_STEP {
                more = true;
            } else if let Some(note) = tx.get_bytes(&key)? {
                bytes += note.len();
                items.extend(
                    record::decode_all(&note)
                        .ok_or_else(|| record::damaged_record(&key, "cannot be read"))?,
                );
                tx.delete(key);
            }
        }
        if more {
            tx.follow_up(self.chore.clone());
        }
        Ok(items)
    }
}

/// Whether a batch has left notes that [`fold_own`] would fold.
pub fn has_own(tx: &Txn) -> bool {
    own_notes(tx).next().is_some()
}

/// The batch's notes for flows whose header this engine remembers, and so has probably written last.
fn own_notes(tx: &Txn) -> impl Iterator<Item = (usize, FlowId)> {
    tx.noted().filter_map(|(note, chore)| match chore {
        Chore::Flow(id) if tx.remembers(&keys::flow(*id)) => Some((note, *id)),
        _ => None,
    })
}

/// Folds those notes before they are ever stored. That saves a flow a commit for each link, but writes
/// its header, so it pays only where nobody else does.
pub fn fold_own(tx: &mut Txn, (): &()) -> Step {
    let mut by_flow = BTreeMap::<_, Vec<_>>::new();
    own_notes(tx).for_each(|(note, id)| by_flow.entry(id).or_default().push(note));
    let most = tx.size().writes + 8 * STEP;
    let folded = tx.each(by_flow, |tx, (id, own)| {
        if tx.size().writes >= most {
            return Ok(());
        }
        let notes = own.into_iter().filter_map(|note| tx.take_note(note)).collect();
        flows::fold(tx, id, Ok(notes))
    });
    folded.map(drop)
}

/// Does one bounded step of a chore.
pub fn run(tx: &mut Txn, errand: &Errand) -> Step {
    for timer in &errand.timers {
        if keys::parse_timer(timer).is_some_and(|(at, _)| at <= tx.now) {
            tx.delete(timer.clone());
        }
    }
    match &errand.chore {
        Chore::Timers(id) => timers::current_if_whole(tx, *id).map(drop),
        Chore::LapseKey(kind, name) => enqueue::lapse_key(tx, kind, name),
        Chore::Lane(lane) => lanes::fold(tx, lane, errand),
        Chore::Gate(key) => gates::fold_key(tx, key, errand),
        Chore::Gates(_) => gates::fold_shard(tx, errand),
        Chore::Budget(name) => budgets::fold(tx, name, errand),
        Chore::Schedule(name) => schedules::tick(tx, name),
        Chore::Flow(id) => {
            let notes = errand.notes(tx);
            flows::fold(tx, *id, notes)
        }
        Chore::Saga(id) => sagas::fold(tx, *id, errand),
        Chore::Family(id) => owners::fold(tx, *id, errand),
        Chore::Sweep(owner) => retention::sweep(tx, owner, errand),
        Chore::Draft(id) => flows::abandon_draft(tx, *id),
    }
}
