//! Chores: the work that follows a commit, or that a timer sets off.
//!
//! An enqueue or an ending never writes a record that many share. It leaves a *note* for a chore in its
//! own commit. The chore folds notes into the shared record and deletes them under guards, so each is
//! counted once whoever folds it. Its writer tries at once, and the tick covers crashes. Large work is
//! a chore that leaves a note for itself after each bounded step.

use super::{
    effects::FollowUp,
    view::{Step, Txn},
};
use crate::format::{self, Chore, keys, topics};
use ff_core::{
    Timestamp,
    backend::{CommitId, RecordKey},
};
use serde::de::DeserializeOwned;

/// How many executions one step of a chore may change.
pub(crate) const STEP: usize = 250;
const NOTES_A_STEP: usize = 64;
const NOTE_BYTES_A_STEP: usize = 8192;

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
                    format::decode_all(&note)
                        .ok_or_else(|| format::damaged_record(&key, "cannot be read"))?,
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

impl Txn<'_> {
    /// Leaves an item for a chore to fold, in place of writing a record that many share.
    pub(crate) fn note(&mut self, chore: Chore, item: &impl serde::Serialize) {
        let item = self.arena.bytes(|bytes| format::append(bytes, item));
        self.effects.notes.push((chore.clone(), item));
        self.effects.follow_ups.push(FollowUp { chore, noted: true });
    }

    /// The number and the chore of each note that the batch has left.
    pub(crate) fn noted(&self) -> impl Iterator<Item = (usize, &Chore)> {
        self.effects.notes.iter().map(|(chore, _)| chore).enumerate()
    }

    /// Takes one of those notes back, to fold it at once.
    pub(crate) fn take_note<T: serde::de::DeserializeOwned>(&mut self, number: usize) -> Option<T> {
        let item = postcard::from_bytes(&self.effects.notes.get(number)?.1).ok()?;
        self.effects.folded.push(number);
        Some(item)
    }

    /// Asks for a chore to be done after the commit. Only a note or a timer makes that durable.
    pub(crate) fn follow_up(&mut self, chore: Chore) {
        self.effects.follow_ups.push(FollowUp { chore, noted: false });
    }

    /// Sets, moves or removes the timer that runs a chore.
    pub(crate) fn move_timer(
        &mut self,
        chore: &Chore,
        from: Option<Timestamp>,
        to: Option<Timestamp>,
    ) {
        if to.is_some() && to != from {
            self.wake(topics::TIMER);
        }
        let [from, to] = [from, to].map(|at| at.map(|at| keys::timer(at, chore)));
        self.reindex(from, to);
    }

    /// Up to `most` of the first entries of `keys::TIMERS` or `keys::ENDED`. Those up to `now` that name no
    /// chore of this release are passed over, and left for a process that knows theirs.
    pub(crate) fn timers(
        &mut self,
        family: &RecordKey,
        most: usize,
    ) -> Step<Vec<(RecordKey, Timestamp, Option<Chore>)>> {
        let mut scan = self.scan(family, None, most)?;
        loop {
            let entries = scan.records.iter().map(|(key, _)| (key, keys::parse_timer(key)));
            let ours = entries.filter(|(_, (at, chore))| chore.is_some() || *at > self.now);
            let ours =
                Vec::from_iter(ours.take(most).map(|(key, (at, chore))| (key.clone(), at, chore)));
            match scan.records.pop().filter(|_| ours.is_empty() && scan.more) {
                Some((last, _)) => scan = self.scan(family, Some(&last), 4 * STEP)?,
                None => return Ok(ours),
            }
        }
    }
}
