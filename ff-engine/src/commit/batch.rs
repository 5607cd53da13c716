//! One batch: run the rules, read what they need, commit, and set apart whatever stands in the way.

use super::{
    command::{Command, Ticket},
    ground::Ground,
    shortcuts::Shortcuts,
    store::Store,
};
use crate::runtime::{POLL, meters};
use ff_core::{
    EngineError, ErrorClass, Result,
    backend::{CommitId, Committed, HoldId, Key},
};
use ff_rules::{
    input::releases,
    txn::{Cache, Errand, Needs, Ran, Reads, Size, Trust, Txn, Writes},
};
use tokio::time::Instant;

/// The writes and the bytes after which a commit takes no further command.
const MAX_WRITES: usize = 4000;
const MAX_BYTES: usize = 8 << 20;
/// A rule that still lacks something after this many reads is being given wrong answers.
const MAX_READS: usize = 10_000;

pub(super) struct Batch<'a> {
    ground: &'a Ground,
    /// Whether it must show that this release may still write, even if it reads nothing.
    is_overdue: bool,
    trust: Trust,
    commands: Vec<Command>,
    /// The commands that did not fit, for the commit after this one.
    later: Vec<Command>,
    reads: Reads,
    holds: Vec<HoldId>,
    shortcuts: Shortcuts,
    has_met_conflict: bool,
    done: Done,
}

/// What is left when a batch has ended.
#[derive(Default)]
pub(crate) struct Done {
    /// Commands that met a conflict or a lock, to try again.
    pub(super) set_apart: Vec<Command>,
    pub(super) errands: Vec<(Errand, Option<Ticket>)>,
    pub(super) wrote: bool,
}

impl<'a> Batch<'a> {
    pub(super) fn new(ground: &'a Ground, trust: Trust, mut commands: Vec<Command>) -> Self {
        let (mut reads, mut holds) = (Reads::default(), Vec::new());
        for command in &mut commands {
            reads.add_taken(std::mem::take(&mut command.taken));
            holds.extend(command.hold.take());
        }
        Self {
            ground,
            is_overdue: ground.fenced_at.lock().is_none_or(|at| at.elapsed() >= POLL),
            trust,
            commands,
            later: Vec::new(),
            reads,
            holds,
            shortcuts: Shortcuts::default(),
            has_met_conflict: false,
            done: Done::default(),
        }
    }

    pub(super) async fn run<S: Store>(mut self, store: &mut S) -> Done {
        while !self.commands.is_empty() {
            if let Err(error) = self.commit_once(store).await {
                let failed = self.commands.drain(..).chain(self.later.drain(..));
                failed.for_each(|command| drop(command.finish(Some(error.clone()), false)));
            }
            if self.commands.is_empty() {
                (self.commands, self.reads) = (std::mem::take(&mut self.later), Reads::default());
            }
        }
        self.done
    }

    async fn commit_once<S: Store>(&mut self, store: &mut S) -> Result<()> {
        if S::SHARED {
            self.ground.runtime.clock.refresh(&*self.ground.runtime.backend).await?;
        }
        let (mut writes, ran) = self.decide(store).await?;
        writes.change.release.clone_from(&self.holds);
        let idle = writes.change.only_releases();
        // A repeat that finds its write done acknowledges that write, which the store may still be making durable.
        let acknowledges = S::SHARED && self.commands.iter().any(Command::acknowledges);
        let committed = if idle && self.holds.is_empty() && !acknowledges {
            Ok(Committed::Applied)
        } else {
            store.commit(&writes.change).await
        };
        match committed {
            Ok(Committed::Applied) => {
                self.holds.clear();
                self.done.wrote |= !idle;
                if S::SHARED && !idle {
                    if self.is_overdue {
                        *self.ground.fenced_at.lock() = Some(Instant::now());
                    }
                    writes.remember(&mut self.ground.cache.lock());
                    self.ground.runtime.wakes.send(writes.change.wake);
                    meters::record(&self.ground.runtime.env.namespace, &writes.samples);
                }
                self.answer(&writes, ran);
            }
            Ok(Committed::Stale(keys)) => {
                self.holds.clear();
                self.ground.cache.lock().forget(&keys);
                self.reads.forget(&keys);
                if !releases::is_fence(&keys) {
                    self.set_apart(&writes, ran, keys, false);
                }
            }
            Ok(Committed::Busy(keys)) => self.set_apart(&writes, ran, keys, true),
            Err(error) => self.refused(error, ran)?,
        }
        Ok(())
    }

    /// Runs the rules until none of them needs anything read.
    async fn decide(&mut self, store: &mut impl Store) -> Result<(Writes, Vec<Ran>)> {
        let id = CommitId(self.ground.runtime.source.serial());
        for _ in 0..MAX_READS {
            match self.pass(id) {
                Ok(decided) => return decided,
                Err(needs) => store.fetch(needs, &mut self.reads).await?,
            }
        }
        Err(EngineError::state(
            "the backend does not answer what it is asked; run the conformance suite on it",
        ))
    }

    fn pass(&mut self, id: CommitId) -> Result<Result<(Writes, Vec<Ran>)>, Needs> {
        // What a transaction reads may be rolled back, and must not be remembered.
        let (mut shared, mut own) = (self.ground.cache.lock(), Cache::default());
        let cache = if self.trust == Trust::Transaction { &mut own } else { &mut *shared };
        let mut tx = Txn::new(
            &self.ground.runtime.env,
            self.ground.runtime.now(),
            id,
            self.trust,
            &mut self.reads,
            cache,
            self.commands.len(),
        );
        let standbys = if self.trust == Trust::Cache { self.ground.standbys() } else { Vec::new() };
        tx.hands_over = !standbys.is_empty() || self.shortcuts.are_taken();
        let mut ran = Vec::with_capacity(self.commands.len());
        for command in &mut self.commands {
            ran.push(command.run(&mut tx));
            let Size { writes, bytes } = tx.size();
            if writes >= MAX_WRITES || bytes >= MAX_BYTES {
                break;
            }
        }
        self.later.splice(..0, self.commands.drain(ran.len()..));
        self.shortcuts.take(self.ground, &standbys, &mut tx, &mut self.commands, &mut ran);
        let Some(ran) = ran.into_iter().collect::<Option<Vec<_>>>() else {
            return Err(tx.into_needs());
        };
        let wrote = ran.iter().any(|ran| ran.wrote);
        match tx.run_for_all(|tx| if wrote { releases::fence(tx, self.is_overdue) } else { Ok(()) })
        {
            Some(allowed) => Ok(allowed.map(|()| (tx.into_writes(), ran))),
            None => Err(tx.into_needs()),
        }
    }

    fn answer(&mut self, writes: &Writes, ran: Vec<Ran>) {
        for (command, ran) in self.commands.drain(..).zip(ran) {
            let mut follow_ups = writes.follow_ups(&ran).peekable();
            let awaited = !command.detached && follow_ups.peek().is_some();
            let ticket = command.finish(None, awaited);
            for follow_up in follow_ups {
                let errand = Errand::new(
                    follow_up.chore.clone(),
                    follow_up.noted.then_some(writes.change.id),
                );
                self.done.errands.push((errand, ticket.clone()));
            }
        }
    }

    /// Takes out the commands that touched some keys, so that their neighbours can go on.
    fn set_apart(&mut self, writes: &Writes, ran: Vec<Ran>, mut keys: Vec<Key>, busy: bool) {
        meters::conflicts(&self.ground.runtime.env.namespace, 1);
        self.shortcuts.met_conflict(self.ground);
        keys.sort();
        let involved: Vec<_> = ran.iter().map(|ran| writes.involves(ran, &keys)).collect();
        let all = !involved.contains(&true);
        // A worker that goes through the same executions in the same order would spoil every try. So from the second
        // conflict on, the half that lies furthest ahead of it goes first.
        let first = involved.iter().position(|it| *it).filter(|_| self.has_met_conflict);
        let near = first.map_or(0..0, |first| first..(first + involved.len()) / 2);
        self.has_met_conflict = true;
        let (mut subjects, mut put_off) =
            (foldhash::HashSet::default(), foldhash::HashSet::default());
        let earlier = self.done.set_apart.len();
        let ran =
            std::mem::take(&mut self.commands).into_iter().zip(involved.into_iter().map(Some));
        let later = std::mem::take(&mut self.later).into_iter().map(|command| (command, None));
        for (index, (mut command, involved)) in ran.chain(later).enumerate() {
            // A later command on the same execution must not overtake, even from the next commit.
            let follows = command.subject.is_some_and(|subject| subjects.contains(&subject));
            if !(follows || involved.is_some_and(|involved| all || involved)) {
                put_off.extend(command.subject.filter(|_| near.contains(&index)));
                let waits =
                    involved.is_none() || command.subject.is_some_and(|it| put_off.contains(&it));
                if waits { &mut self.later } else { &mut self.commands }.push(command);
                continue;
            }
            subjects.extend(command.subject);
            let (tries, since) = command
                .tries
                .map_or_else(|| (0, Instant::now()), |(tries, since)| (tries + 1, since));
            if since.elapsed() >= command.patience {
                let cause = if busy {
                    "another transaction kept its records locked"
                } else {
                    "others kept changing its records"
                };
                let error = EngineError::new(
                    ErrorClass::Contention,
                    format!("the call was given up, since {cause}; try again"),
                );
                command.finish(Some(error), false);
                continue;
            }
            let wait = (busy || tries >= 2)
                .then(|| self.ground.runtime.source.backoff(tries, 1, if busy { 200 } else { 30 }));
            (command.tries, command.busy, command.not_before) =
                (Some((tries, since)), busy, wait.map(|wait| Instant::now() + wait));
            self.done.set_apart.push(command);
        }
        // What was still in the batch comes before what an earlier conflict took out of it.
        self.done.set_apart.rotate_left(earlier);
    }

    /// Fails only the commands that an error of the commit is about, where that can be told.
    fn refused(&mut self, error: EngineError, ran: Vec<Ran>) -> Result<()> {
        let spared: fn(&Ran) -> bool = match error.class() {
            _ if error.may_have_committed() => return Err(error),
            ErrorClass::MaintenanceRequired | ErrorClass::Unavailable
                if self.commands.iter().all(|command| command.reading) =>
            {
                self.commands.drain(..).for_each(|command| drop(command.finish(None, false)));
                return Ok(());
            }
            // A full store refuses new work, and still takes the rest.
            ErrorClass::Unavailable if ran.iter().any(|ran| ran.adds_work) => |ran| !ran.adds_work,
            _ => return Err(error),
        };
        for (command, ran) in std::mem::take(&mut self.commands).into_iter().zip(ran) {
            if spared(&ran) {
                self.commands.push(command);
            } else {
                command.finish(Some(error.clone()), false);
            }
        }
        Ok(())
    }
}
