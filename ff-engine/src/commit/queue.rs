//! The task that forms batches.
//!
//! Callers' commands, chores, and commands that met a conflict or a lock each have a track of their
//! own, so that none holds up another.

use super::{
    batch::{Batch, Done},
    command::{Command, Ticket, Work},
    ground::Ground,
    store::Shared,
    subjects::Subjects,
};
use ff_core::EngineError;
use ff_rules::{
    format::Chore,
    txn::{Errand, Trust},
};
use foldhash::HashMap;
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::Instant,
};

const MAX_EXECUTIONS: usize = 1000;
const MAX_BYTES: usize = 4 << 20;
/// How many of the callers' batches may be in flight, and how large one must be to go beside another.
const MAX_IN_FLIGHT: usize = 3;
const WORTH_A_COMMIT: usize = 100;

pub(super) enum Message {
    Commands(Vec<Command>),
    /// Answered when all that was queued is done.
    Close(oneshot::Sender<()>),
}

impl Message {
    fn is_a_workers(&self) -> bool {
        matches!(self, Self::Commands(commands) if commands.iter().any(|it| it.detached))
    }
}

#[derive(Clone, Copy)]
enum Track {
    Calls,
    Chores,
    Stale,
    Busy,
}

#[derive(Default)]
struct Queue {
    calls: VecDeque<Command>,
    /// Runs of one chore merge while they wait, and are served in the order of their arrival.
    chores: BTreeMap<Chore, (Errand, Vec<Ticket>)>,
    chore_order: VecDeque<Chore>,
    among_chores: Vec<Command>,
    set_apart: Vec<Command>,
    in_flight: [usize; 4],
    subjects: Arc<Subjects>,
}

pub(super) async fn serve(ground: Arc<Ground>, mut inbox: mpsc::UnboundedReceiver<Message>) {
    let (mut queue, mut batches, mut closers) = (Queue::default(), JoinSet::new(), Vec::new());
    // Whether its owner is gone without closing, as after a partition has failed to open.
    let mut is_orphaned = false;
    loop {
        if let Some(error) = ground.outage.refusal() {
            queue.refuse_callers(&error);
        }
        while let Some((track, commands)) = queue.next_batch() {
            let trust = if matches!(track, Track::Calls | Track::Chores) {
                Trust::Cache
            } else {
                Trust::Nothing
            };
            let ground = ground.clone();
            batches.spawn(async move {
                (
                    track,
                    Batch::new(&ground, trust, commands)
                        .run(&mut Shared(&ground.runtime, &ground.outage))
                        .await,
                )
            });
            // The driver sends this batch before the next is decided, so that the store works meanwhile.
            tokio::task::yield_now().await;
        }
        if (is_orphaned || !closers.is_empty()) && batches.is_empty() && queue.set_apart.is_empty()
        {
            return;
        }
        let retry_at = queue.retry_at();
        let mut message = tokio::select! {
            biased;
            Some(ended) = batches.join_next() => {
                // After a panic the engine's calls fail with `Closed`.
                let Ok((track, done)) = ended else { return };
                queue.finish(track, done);
                inbox.try_recv().ok()
            }
            message = inbox.recv(), if !is_orphaned => {
                is_orphaned = message.is_none();
                message
            }
            () = ground.outage.news.notified() => None,
            () = tokio::time::sleep_until(retry_at.unwrap_or_else(Instant::now)), if retry_at.is_some() => None,
        };
        // The slot that a run frees is claimed for at once, and that claim is to share the commit of its end.
        if batches.is_empty() && message.as_ref().is_some_and(Message::is_a_workers) {
            tokio::task::yield_now().await;
        }
        while let Some(arrived) = message {
            match arrived {
                Message::Commands(commands) if closers.is_empty() => {
                    commands.into_iter().for_each(|command| queue.push(command))
                }
                Message::Commands(_) => {}
                Message::Close(closer) => closers.push(closer),
            }
            message = inbox.try_recv().ok();
        }
    }
}

impl Queue {
    fn push(&mut self, command: Command) {
        match command.work {
            Work::Chore(errand, ticket, _) => self.push_chore(*errand, ticket),
            Work::Call(_) if command.among_chores => self.among_chores.push(command),
            Work::Call(_) => self.calls.push_back(command),
        }
    }

    fn push_chore(&mut self, errand: Errand, ticket: Option<Ticket>) {
        if let Some((waiting, held)) = self.chores.get_mut(&errand.chore) {
            waiting.merge(errand);
            held.extend(ticket);
        } else {
            self.chore_order.push_back(errand.chore.clone());
            self.chores.insert(errand.chore.clone(), (errand, Vec::from_iter(ticket)));
        }
    }

    fn finish(&mut self, track: Track, done: Done) {
        self.in_flight[track as usize] -= 1;
        self.set_apart.extend(done.set_apart);
        done.errands.into_iter().for_each(|(errand, ticket)| self.push_chore(errand, ticket));
    }

    /// Fails the calls that have not been sent. A worker's stay, since it would only make them again.
    fn refuse_callers(&mut self, error: &EngineError) {
        let (callers, workers): (VecDeque<_>, _) =
            std::mem::take(&mut self.calls).into_iter().partition(|command| command.room.is_some());
        self.calls = workers;
        callers.into_iter().for_each(|command| drop(command.finish(Some(error.clone()), false)));
    }

    fn is_free(&self, track: Track) -> bool {
        self.in_flight[track as usize] == 0
    }

    fn track_of(command: &Command) -> Track {
        if command.busy { Track::Busy } else { Track::Stale }
    }

    /// When the next command that was set apart can go, if its track is free.
    fn retry_at(&self) -> Option<Instant> {
        self.set_apart
            .iter()
            .filter(|command| self.is_free(Self::track_of(command)))
            .filter_map(|command| command.not_before)
            .min()
    }

    fn next_batch(&mut self) -> Option<(Track, Vec<Command>)> {
        let (track, commands) = [Track::Calls, Track::Chores, Track::Stale, Track::Busy]
            .into_iter()
            .find_map(|track| {
                let commands = match track {
                    Track::Calls => self.next_calls(),
                    _ if !self.is_free(track) => Vec::new(),
                    Track::Chores => self.next_chores(),
                    Track::Stale | Track::Busy => self.next_retries(matches!(track, Track::Busy)),
                };
                (!commands.is_empty()).then_some((track, commands))
            })?;
        self.in_flight[track as usize] += 1;
        Some((track, commands))
    }

    fn next_calls(&mut self) -> Vec<Command> {
        let in_flight = self.in_flight[Track::Calls as usize];
        let waiting = || {
            self.calls.iter().take(WORTH_A_COMMIT).map(|command| command.size.writes).sum::<usize>()
        };
        if in_flight >= MAX_IN_FLIGHT || (in_flight > 0 && waiting() < WORTH_A_COMMIT) {
            return Vec::new();
        }
        let (mut batch, mut held_back, mut fits) = (Vec::new(), Vec::new(), room());
        while let Some(command) = self.calls.pop_front() {
            if command.is_abandoned() {
                continue;
            } else if command.subject.is_some_and(|subject| self.subjects.has(subject)) {
                held_back.push(command);
            } else if fits(&command) {
                batch.push(command);
            } else {
                self.calls.push_front(command);
                break;
            }
        }
        held_back.into_iter().rev().for_each(|command| self.calls.push_front(command));
        batch.iter_mut().for_each(|it| it.turn = it.subject.map(|id| self.subjects.turn(id)));
        batch
    }

    fn next_chores(&mut self) -> Vec<Command> {
        let next = self.chore_order.drain(..self.chore_order.len().min(MAX_EXECUTIONS));
        let waiting = next.filter_map(|chore| self.chores.remove(&chore));
        let chores =
            waiting.map(|(errand, tickets)| Command::chore(errand, Ticket::merge(tickets)));
        // Claims come last, to have the permits that the chores free.
        chores.chain(self.among_chores.drain(..)).collect()
    }

    /// One execution's commands go together, as soon as the first of them may.
    fn next_retries(&mut self, busy: bool) -> Vec<Command> {
        if self.set_apart.is_empty() {
            return Vec::new();
        }
        let (now, mut fits, mut first) = (Instant::now(), room(), HashMap::default());
        let goes = |command: &mut Command| {
            let mut is_due = || {
                command.busy == busy
                    && command.not_before.is_none_or(|at| at <= now)
                    && fits(command)
            };
            match command.subject {
                Some(subject) => *first.entry(subject).or_insert_with(is_due),
                None => is_due(),
            }
        };
        let batch = self.set_apart.extract_if(.., goes).collect();
        // One that waits behind another must not keep the timer firing.
        let mut seen = foldhash::HashSet::default();
        self.set_apart
            .iter_mut()
            .filter(|command| command.subject.is_some_and(|subject| !seen.insert(subject)))
            .for_each(|command| command.not_before = None);
        batch
    }
}

/// Says of each command in turn whether a batch still has room for it. The first always fits.
fn room() -> impl FnMut(&Command) -> bool {
    let (mut executions, mut bytes) = (0, 0);
    move |command| {
        let first = executions == 0;
        executions += command.size.writes.max(1);
        bytes += command.size.bytes;
        first || (executions <= MAX_EXECUTIONS && bytes <= MAX_BYTES)
    }
}
