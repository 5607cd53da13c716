//! Running rules one after another, and turning their writes into one change.

use super::{Cache, FollowUp, Halt, Needs, Step, Txn, Undo, Written, WrittenState};
use crate::{
    ExecutionId, Result, State,
    backend::*,
    rules::{Chore, feed, keys, record::Execution, record::Found, topics},
};
use bytes::Bytes;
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
    pub samples: Vec<super::Sample>,
    undo: Vec<Undo>,
    guards: Vec<Key>,
    follow_ups: Vec<FollowUp>,
    /// The chores that the change leaves a note for. The batch has folded the others' notes itself.
    noted: BTreeSet<Chore>,
    kept: Vec<Kept>,
}

/// An execution that the engine is likely to write next.
#[derive(Debug)]
enum Kept {
    Leased(Arc<Execution>),
    Blocked(Arc<Execution>, Bytes),
}

impl Txn<'_> {
    /// Runs one rule after those before it. `None` means that it needs something read.
    pub fn run<T>(&mut self, rule: impl FnOnce(&mut Self) -> Step<T>) -> Option<(Result<T>, Ran)> {
        let mark = self.mark();
        self.from_cache.clear();
        (self.first_guard, self.floor) = (mark.guards, 0);
        self.adds_work = false;
        let answer = match rule(self) {
            Ok(value) => Some(Ok(value)),
            Err(Halt::Refuse(error)) => Some(Err(error)),
            Err(Halt::Need) => None,
        };
        if !matches!(answer, Some(Ok(_))) {
            self.roll_back(mark);
        }
        let wrote = self.undo.len() > mark.undo
            || self.notes.len() > mark.notes
            || self.feed.len() > mark.feed;
        let adds_work = wrote && self.adds_work;
        self.adds_work = adds_work || mark.adds_work;
        let answer = answer?;
        if !wrote {
            self.guards.truncate(mark.guards);
            // No guard will vouch for this answer, so it may not rest on the cache.
            if !self.from_cache.is_empty() {
                self.from_cache.drain(..).for_each(|key| self.needs.add(key));
                return None;
            }
        }
        let ran = Ran {
            undo: mark.undo..self.undo.len(),
            guards: mark.guards..self.guards.len(),
            follow_ups: mark.follow_ups..self.follow_ups.len(),
            wrote,
            adds_work,
        };
        Some((answer, ran))
    }

    /// How much the batch has written so far.
    pub fn size(&self) -> Size {
        Size { writes: self.undo.len(), bytes: self.bytes }
    }

    /// Gives up the run, for what must be read before the next.
    pub fn into_needs(mut self) -> Needs {
        self.reads.fetches += 1;
        self.reads.missed.extend(self.needs.missed.drain(..));
        self.needs
    }

    /// Ends a run in which no rule was in need.
    pub fn into_writes(mut self) -> Writes {
        let mut change = Change::new(self.id);
        change.feed = (!self.feed.is_empty()).then(|| feed::entry(self.now, &self.feed));
        let (mut kept, noted) = (Vec::new(), self.store_notes());
        change.executions = self.execution_writes(&mut kept);
        change.records = self.record_writes();
        (change.wake, change.adds_work) = (self.wake, self.adds_work);
        for (key, base) in
            self.reads.records.iter().filter(|(key, base)| !base.cached && keys::is_hot(key))
        {
            self.cache
                .keep_record(key, base.found.as_ref().map(|(stamp, value)| (*stamp, &value[..])));
        }
        Writes {
            change,
            samples: self.samples,
            undo: self.undo,
            guards: self.guards,
            follow_ups: self.follow_ups,
            noted,
            kept,
        }
    }

    fn execution_writes(&mut self, kept: &mut Vec<Kept>) -> Vec<ExecutionWrite> {
        let guarded = self
            .guards
            .iter()
            .filter_map(|key| if let Key::Execution(id) = key { Some(id) } else { None });
        let mut ids: Vec<ExecutionId> = guarded.chain(self.executions.keys()).copied().collect();
        ids.sort_unstable();
        ids.dedup();
        self.events.sort_by_key(|(id, _)| *id);
        let mut events = std::mem::take(&mut self.events).into_iter();

        let writes = ids.into_iter().map(|id| {
            let base = &self.reads.executions[&id];
            let count = events.as_slice().iter().take_while(|(of, _)| *of == id).count();
            let events = events.by_ref().take(count).map(|(_, event)| event).collect();
            let Some(Written { state, leaves, payload, result }) = self.executions.remove(&id)
            else {
                return ExecutionWrite {
                    id,
                    guard: base.stamp,
                    leaves: None,
                    action: ExecutionAction::Keep,
                };
            };
            let leaves = leaves.or_else(|| match &base.found {
                Found::Whole(execution) => Some(self.arena.place(execution)),
                Found::Absent | Found::Damaged(_) => None,
            });
            let action = match state {
                WrittenState::Deleted if base.stamp.is_none() && leaves.is_none() => {
                    ExecutionAction::Keep
                }
                WrittenState::Deleted => ExecutionAction::Delete,
                WrittenState::Moved(place) => ExecutionAction::Move(place),
                WrittenState::Put(execution) => {
                    let put = ExecutionPut {
                        row: execution.encode(&mut self.arena),
                        place: self.arena.place(&execution),
                        payload,
                        result,
                        events,
                    };
                    match execution.state {
                        State::Running => kept.push(Kept::Leased(execution)),
                        State::Blocked if self.hands_over => {
                            let small =
                                put.payload.clone().filter(|it| it.len() <= Cache::MAX_PAYLOAD);
                            kept.extend(small.map(|payload| Kept::Blocked(execution, payload)));
                        }
                        // A sleeping worker of the lane must learn of a new due time, as of new work.
                        State::Ready | State::Reclaimable | State::Scheduled | State::Suspended => {
                            self.wake |= topics::lane(&execution.lane)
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
        self.folded.sort_unstable();
        for (number, (chore, item)) in self.notes.drain(..).enumerate() {
            if self.folded.binary_search(&number).is_err() {
                notes.entry(chore).or_default().extend_from_slice(&item);
            }
        }
        let stored = notes.into_iter().map(|(chore, items)| {
            self.records.insert(keys::note(&chore, self.id), Some(items.into()));
            chore
        });
        stored.collect()
    }

    fn record_writes(&mut self) -> Vec<RecordWrite> {
        let written = std::mem::take(&mut self.records);
        let written = written.into_iter().map(|(key, value)| {
            let action = value.map_or(RecordAction::Delete, RecordAction::Put);
            RecordWrite { key, guard: Guard::Any, action }
        });
        let mut writes: Vec<_> = written.collect();
        let sorted = writes.len();
        for key in &self.guards {
            if let Key::Record(key) = key
                && let Some(base) = self.reads.records.get(key)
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
                Kept::Leased(execution) => cache.keep_execution(stamp, execution),
                Kept::Blocked(execution, payload) => cache.keep_blocked(stamp, execution, &payload),
            }
        }
        for RecordWrite { key, action, .. } in
            self.change.records.iter().filter(|write| keys::is_hot(&write.key))
        {
            match action {
                RecordAction::Put(value) => cache.keep_record(key, Some((stamp, value))),
                RecordAction::Delete => drop(cache.records.remove(key)),
                RecordAction::Keep => {}
            }
        }
    }
}
