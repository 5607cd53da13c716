//! Running rules one after another, and turning their writes into one change.

use super::{
    cache::Cache,
    effects::{FollowUp, Sample},
    overlay::{Undo, Written, WrittenState},
    reads::Needs,
    view::{Halt, Step, Txn},
};
use crate::format::{self, Chore, Execution, keys};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Result, State,
    backend::{
        Change, ExecutionAction, ExecutionPut, ExecutionWrite, Guard, Key, RecordAction,
        RecordWrite,
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::Arc,
};

/// Where one rule's work stands in its batch's [`Writes`].
#[derive(Debug, Clone, Default)]
pub struct Ran {
    undo: Range<usize>,
    guards: Range<usize>,
    follow_ups: Range<usize>,
    /// Whether the rule wrote anything.
    pub wrote: bool,
    /// Whether the rule added work.
    pub adds_work: bool,
}

impl Ran {
    /// Whether the rule asked for chores.
    pub fn has_follow_ups(&self) -> bool {
        !self.follow_ups.is_empty()
    }
}

/// About how much a command or a batch writes.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    /// How many executions and records.
    pub writes: usize,
    /// The bytes of their payloads, results and values.
    pub bytes: usize,
}

impl Size {
    /// One small write.
    pub const SMALL: Self = Self { writes: 1, bytes: 0 };
    /// So much that it shares its commit with nothing.
    pub const WHOLE_COMMIT: Self = Self { writes: usize::MAX >> 8, bytes: 0 };
}

/// All that a batch of rules wrote.
#[derive(Debug)]
pub struct Writes {
    /// The change to commit.
    pub change: Change,
    /// The runs that it begins and ends.
    pub samples: Vec<Sample>,
    undo: Vec<Undo>,
    guards: Vec<Key>,
    follow_ups: Vec<FollowUp>,
    /// The chores that the change leaves a note for. The batch has folded the others' notes itself.
    noted: BTreeSet<Chore>,
    kept: Vec<Likely>,
}

/// An execution that the engine is likely to write next.
#[derive(Debug)]
enum Likely {
    Leased(Arc<Execution>),
    Blocked(Arc<Execution>, Bytes),
}

impl Txn<'_> {
    /// Runs one rule after those before it. `None` means that it needs something read.
    pub fn run<T>(&mut self, rule: impl FnOnce(&mut Self) -> Step<T>) -> Option<(Result<T>, Ran)> {
        let mark = self.mark();
        self.footing.from_cache.clear();
        self.footing.is_claim = false;
        (self.footing.first_guard, self.footing.floor) = (mark.guards, 0);
        self.effects.adds_work = false;
        let answer = match rule(self) {
            Ok(value) => Some(Ok(value)),
            Err(Halt::Refuse(error)) => Some(Err(error)),
            Err(Halt::Need) => None,
        };
        if !matches!(answer, Some(Ok(_))) {
            self.roll_back(mark);
        }
        let wrote = self.overlay.undo.len() > mark.undo
            || self.effects.notes.len() > mark.notes
            || self.effects.feed.len() > mark.feed;
        let adds_work = wrote && self.effects.adds_work;
        self.effects.adds_work = adds_work || mark.adds_work;
        let answer = answer?;
        if !wrote {
            self.effects.guards.truncate(mark.guards);
            // No guard will vouch for this answer, so it may not rest on the cache.
            if !self.footing.from_cache.is_empty() {
                self.footing.from_cache.drain(..).for_each(|key| self.source.needs.add(key));
                return None;
            }
        }
        let ran = Ran {
            undo: mark.undo..self.overlay.undo.len(),
            guards: mark.guards..self.effects.guards.len(),
            follow_ups: mark.follow_ups..self.effects.follow_ups.len(),
            wrote,
            adds_work,
        };
        Some((answer, ran))
    }

    /// Runs a rule whose guards stand for the whole batch, although it may write nothing itself.
    pub fn run_for_all(&mut self, rule: impl FnOnce(&mut Self) -> Step) -> Option<Result<()>> {
        self.footing.floor = 0;
        match rule(self) {
            Ok(()) => Some(Ok(())),
            Err(Halt::Refuse(error)) => Some(Err(error)),
            Err(Halt::Need) => None,
        }
    }

    /// Whether the batch rests on nothing that it has read, and on no record.
    pub(crate) fn is_blind(&self) -> bool {
        let no_record = self.effects.guards.iter().all(|key| matches!(key, Key::Execution(_)));
        self.source.reads.fetches == 0
            && self.overlay.records.is_empty()
            && self.effects.notes.is_empty()
            && no_record
    }

    /// How much the batch has written so far.
    pub fn size(&self) -> Size {
        Size { writes: self.overlay.undo.len(), bytes: self.overlay.bytes }
    }

    /// Gives up the run, for what must be read before the next.
    pub fn into_needs(mut self) -> Needs {
        self.source.reads.fetches += 1;
        self.source.reads.missed.extend(self.source.needs.missed.drain(..));
        self.source.needs
    }

    /// Ends a run in which no rule was in need.
    pub fn into_writes(mut self) -> Writes {
        let mut change = Change::new(self.id);
        change.feed = (!self.effects.feed.is_empty())
            .then(|| format::feed_entry(self.now, &self.effects.feed));
        let (mut kept, noted) = (Vec::new(), self.store_notes());
        change.executions = self.execution_writes(&mut kept);
        change.records = self.record_writes();
        (change.wake, change.adds_work) = (self.effects.wake, self.effects.adds_work);
        for (key, base) in
            self.source.reads.records.iter().filter(|(key, base)| !base.cached && keys::is_hot(key))
        {
            self.source
                .cache
                .keep_record(key, base.found.as_ref().map(|(stamp, value)| (*stamp, &value[..])));
        }
        Writes {
            change,
            samples: self.effects.samples,
            undo: self.overlay.undo,
            guards: self.effects.guards,
            follow_ups: self.effects.follow_ups,
            noted,
            kept,
        }
    }

    fn execution_writes(&mut self, kept: &mut Vec<Likely>) -> Vec<ExecutionWrite> {
        let guarded = self
            .effects
            .guards
            .iter()
            .filter_map(|key| if let Key::Execution(id) = key { Some(id) } else { None });
        let mut ids: Vec<ExecutionId> =
            guarded.chain(self.overlay.executions.keys()).copied().collect();
        ids.sort_unstable();
        ids.dedup();
        self.effects.events.sort_by_key(|(id, _)| *id);
        let mut events = std::mem::take(&mut self.effects.events).into_iter();

        let writes = ids.into_iter().map(|id| {
            let base = &self.source.reads.executions[&id];
            let count = events.as_slice().iter().take_while(|(of, _)| *of == id).count();
            let events = events.by_ref().take(count).map(|(_, event)| event).collect();
            let Some(Written { state, leaves, payload, result, wake }) =
                self.overlay.executions.remove(&id)
            else {
                return ExecutionWrite {
                    id,
                    guard: base.stamp,
                    leaves: None,
                    action: ExecutionAction::Keep,
                };
            };
            self.effects.wake |= wake;
            let leaves = leaves.or_else(|| Some(self.arena.place(base.found.as_stored()?)));
            let action = match state {
                WrittenState::Deleted if base.stamp.is_none() && leaves.is_none() => {
                    ExecutionAction::Keep
                }
                WrittenState::Deleted => ExecutionAction::Delete,
                WrittenState::Moved(place) => ExecutionAction::Move(place),
                WrittenState::Put(execution) => {
                    let put = ExecutionPut {
                        row: execution.row(self.arena.bytes(|body| execution.write_body(body))),
                        place: self.arena.place(&execution),
                        payload,
                        result,
                        events,
                    };
                    match execution.state {
                        State::Running => kept.push(Likely::Leased(execution)),
                        State::Blocked if self.hands_over => {
                            let small =
                                put.payload.clone().filter(|it| it.len() <= Cache::MAX_PAYLOAD);
                            kept.extend(small.map(|payload| Likely::Blocked(execution, payload)));
                        }
                        _ => {}
                    }
                    ExecutionAction::Put(Box::new(put))
                }
            };
            ExecutionWrite { id, guard: base.stamp, leaves, action }
        });
        writes.collect()
    }

    /// Writes one note for each chore, however many items the batch has left for it, and gives the chores.
    fn store_notes(&mut self) -> BTreeSet<Chore> {
        let mut notes = BTreeMap::<_, Vec<u8>>::new();
        self.effects.folded.sort_unstable();
        for (number, (chore, item)) in self.effects.notes.drain(..).enumerate() {
            if self.effects.folded.binary_search(&number).is_err() {
                notes.entry(chore).or_default().extend_from_slice(&item);
            }
        }
        let stored = notes.into_iter().map(|(chore, items)| {
            self.overlay.records.insert(keys::note(&chore, self.id), Some(items.into()));
            chore
        });
        stored.collect()
    }

    fn record_writes(&mut self) -> Vec<RecordWrite> {
        let written = std::mem::take(&mut self.overlay.records);
        let written = written.into_iter().map(|(key, value)| {
            let action = value.map_or(RecordAction::Delete, RecordAction::Put);
            RecordWrite { key, guard: Guard::Any, action }
        });
        let mut writes: Vec<_> = written.collect();
        let sorted = writes.len();
        for key in &self.effects.guards {
            if let Key::Record(key) = key
                && let Some(base) = self.source.reads.records.get(key)
            {
                let guard =
                    base.found.as_ref().map_or(Guard::Absent, |(stamp, _)| Guard::Stamp(*stamp));
                match writes[..sorted].binary_search_by(|write| write.key.cmp(key)) {
                    Ok(index) => writes[index].guard = guard,
                    Err(_) => writes.push(RecordWrite {
                        key: key.clone(),
                        guard,
                        action: RecordAction::Keep,
                    }),
                }
            }
        }
        writes.sort_by(|a, b| a.key.cmp(&b.key));
        writes.dedup_by(|a, b| a.key == b.key);
        writes
    }
}

impl Writes {
    /// Whether a rule guarded or wrote any of these keys, which are in order.
    pub fn involves(&self, ran: &Ran, keys: &[Key]) -> bool {
        let written = self.undo[ran.undo.clone()].iter().map(|undo| match undo {
            Undo::Execution(id, _) => Key::Execution(*id),
            Undo::Record(key, _) => Key::Record(key.clone()),
        });
        self.guards[ran.guards.clone()]
            .iter()
            .cloned()
            .chain(written)
            .any(|key| keys.binary_search(&key).is_ok())
    }

    /// The chores that a rule asked for.
    pub fn follow_ups(&self, ran: &Ran) -> impl Iterator<Item = &FollowUp> {
        let asked = self.follow_ups[ran.follow_ups.clone()].iter();
        asked.filter(|it| !it.noted || self.noted.contains(&it.chore))
    }

    /// Brings the cache up to date, once the change has landed.
    pub fn remember(&mut self, cache: &mut Cache) {
        let stamp = self.change.id;
        for write in self.change.executions.iter().filter(|write| write.guard.is_some()) {
            if write.action != ExecutionAction::Keep {
                cache.forget_execution(&write.id);
            }
        }
        for kept in self.kept.drain(..) {
            match kept {
                Likely::Leased(execution) => cache.keep_execution(stamp, execution),
                Likely::Blocked(execution, payload) => {
                    cache.keep_blocked(stamp, execution, &payload)
                }
            }
        }
        for RecordWrite { key, action, .. } in
            self.change.records.iter().filter(|write| keys::is_hot(&write.key))
        {
            match action {
                RecordAction::Put(value) => cache.keep_record(key, Some((stamp, value))),
                RecordAction::Delete => cache.records.remove(key),
                RecordAction::Keep => {}
            }
        }
    }
}
