//! What a batch does besides writing executions and records.

use crate::format::Chore;
use bytes::Bytes;
use ff_core::{
    ExecutionId, Kind, LaneId, Span, State,
    backend::{Key, StoredEvent, Wake},
    contracts::Transition,
};

#[derive(Default)]
pub(super) struct Effects {
    pub(super) guards: Vec<Key>,
    pub(super) events: Vec<(ExecutionId, StoredEvent)>,
    pub(super) feed: Vec<u8>,
    pub(super) notes: Vec<(Chore, Bytes)>,
    /// The numbers of the notes that the batch has folded itself.
    pub(super) folded: Vec<usize>,
    pub(super) follow_ups: Vec<FollowUp>,
    pub(super) samples: Vec<Sample>,
    pub(super) wake: Wake,
    pub(super) adds_work: bool,
}

/// A chore to do once a commit has landed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FollowUp {
    /// The chore.
    pub chore: Chore,
    /// Whether that commit left a note for it. If not, the chore must look for its notes.
    pub noted: bool,
}

/// A change of state that begins a run, ends one or makes a dead letter, for the engine's metrics.
#[derive(Debug, Clone)]
pub struct Sample {
    /// The execution's lane.
    pub lane: LaneId,
    /// Its kind.
    pub kind: Kind,
    /// Whether it was running until now.
    pub ends_run: bool,
    /// What happened.
    pub transition: Transition,
    /// The state that it came to.
    pub to: State,
    /// How long it ran, or else had been due.
    pub took: Span,
}

/// How far a batch had come at one moment.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mark {
    pub(super) undo: usize,
    pub(super) guards: usize,
    events: usize,
    pub(super) feed: usize,
    pub(super) notes: usize,
    folded: usize,
    pub(super) follow_ups: usize,
    samples: usize,
    wake: Wake,
    pub(super) adds_work: bool,
}

impl Effects {
    pub(super) fn mark(&self, undo: usize) -> Mark {
        let Self { guards, events, feed, notes, folded, follow_ups, samples, wake, adds_work } =
            self;
        Mark {
            undo,
            guards: guards.len(),
            events: events.len(),
            feed: feed.len(),
            notes: notes.len(),
            folded: folded.len(),
            follow_ups: follow_ups.len(),
            samples: samples.len(),
            wake: *wake,
            adds_work: *adds_work,
        }
    }

    pub(super) fn roll_back(&mut self, mark: Mark) {
        self.guards.truncate(mark.guards);
        self.events.truncate(mark.events);
        self.feed.truncate(mark.feed);
        self.notes.truncate(mark.notes);
        self.folded.truncate(mark.folded);
        self.follow_ups.truncate(mark.follow_ups);
        self.samples.truncate(mark.samples);
        (self.wake, self.adds_work) = (mark.wake, mark.adds_work);
    }
}
