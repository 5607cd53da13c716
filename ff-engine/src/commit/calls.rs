//! The ways in which the rest of the engine has a rule run.

use super::{
    batch::{Batch, Done},
    command::{Command, Reply, Rule, Ticket},
    ground::{Ground, Standby},
    outage::Outage,
    queue::{self, Message},
    store::{Shared, Store},
};
use crate::runtime::{Runtime, until};
use ff_core::{EngineError, Result};
use ff_rules::txn::{Cache, Errand, Trust};
use parking_lot::Mutex;
use std::{
    sync::{Arc, Weak},
    time::Duration,
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

/// How many callers' commands may wait for a commit, where each counts once more for each `UNIT` of its bytes. That comes
/// to 64 MiB. Further callers wait to get in.
const QUEUE_ROOM: usize = 16_384;
/// Partitions divide that, down to this.
const LEAST_ROOM: usize = 2 * CHUNK;
const UNIT: usize = 4096;
/// How much of a batch call is queued at once, in the same measure.
const CHUNK: usize = 1000;
/// How often a read is repeated because it applied due timers, whose consequences it should show.
const REREADS: usize = 3;
/// How many large reads an engine makes at once.
const BROWSERS: usize = 2;
/// How long one of them keeps the others waiting, so that a silent store does not fail them one by one.
const TURN: Duration = Duration::from_millis(250);

pub(crate) struct Commits {
    pub(crate) runtime: Arc<Runtime>,
    ground: Arc<Ground>,
    queue: mpsc::UnboundedSender<Message>,
    room: Arc<Semaphore>,
    browsers: Semaphore,
}

fn whole_room(runtime: &Runtime) -> usize {
    (QUEUE_ROOM / runtime.env.seat.count).max(LEAST_ROOM)
}

fn units(command: &Command) -> usize {
    1 + command.size.bytes / UNIT
}

impl Commits {
    /// Starts the task that forms batches, which lasts for the engine's life.
    pub(crate) fn start(runtime: Arc<Runtime>) -> Self {
        let (queue, inbox) = mpsc::unbounded_channel();
        let ground = Arc::new(Ground {
            runtime: runtime.clone(),
            cache: Mutex::default(),
            standbys: Mutex::default(),
            contended_at: Mutex::default(),
            fenced_at: Mutex::default(),
            outage: Outage::default(),
        });
        tokio::spawn(until(runtime.life.clone(), queue::serve(ground.clone(), inbox)));
        Self {
            room: Arc::new(Semaphore::new(whole_room(&runtime))),
            runtime,
            ground,
            queue,
            browsers: Semaphore::new(BROWSERS),
        }
    }

    /// Refuses further commands, and finishes those that are queued.
    pub(crate) async fn close(&self) {
        self.room.close();
        let (done, drained) = oneshot::channel();
        if self.queue.send(Message::Close(done)).is_ok() {
            drop(drained.await);
        }
    }

    /// See [`Host::on_own_thread`](crate::runtime::Host::on_own_thread).
    pub(crate) async fn on_own_thread<
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send + 'static,
    >(
        self: &Arc<Self>,
        call: impl FnOnce(Arc<Self>) -> F,
    ) -> Result<T> {
        self.runtime.on_own_thread(call(self.clone())).await
    }

    pub(crate) fn cache(&self) -> &Mutex<Cache> {
        &self.ground.cache
    }

    pub(crate) fn add_standby(&self, standby: Weak<dyn Standby>) {
        let mut standbys = self.ground.standbys.lock();
        standbys.retain(|standby| standby.strong_count() > 0);
        standbys.push(standby);
    }

    /// Queues commands, in order. If the engine is closed, their replies say so.
    pub(crate) fn submit(&self, commands: Vec<Command>) {
        drop(self.queue.send(Message::Commands(commands)));
    }

    /// Runs one command in the next shared commit, and waits for the chores that follow from it.
    pub(crate) async fn send<T>(&self, mut command: Command, reply: Reply<T>) -> Result<T> {
        command.room = Some(self.room_for(units(&command)).await?);
        self.submit(vec![command]);
        reply.with_chores().await
    }

    async fn room_for(&self, units: usize) -> Result<Arc<OwnedSemaphorePermit>> {
        let units = units.min(whole_room(&self.runtime));
        let room = self.room.clone().acquire_many_owned(units as u32).await;
        room.map(Arc::new).map_err(|_| EngineError::closed())
    }

    /// Runs any number of commands, a bounded number at a time, and answers for each.
    pub(crate) async fn commands<T>(
        &self,
        commands: impl IntoIterator<Item = (Command, Reply<T>)>,
    ) -> Vec<Result<T>> {
        let mut commands = commands.into_iter();
        let (mut answers, mut earlier) = (Vec::new(), Vec::<Reply<T>>::new());
        loop {
            let (mut chunk, mut replies, mut size) = (Vec::new(), Vec::new(), 0);
            while size < CHUNK
                && let Some((command, reply)) = commands.next()
            {
                size += units(&command);
                chunk.push(command);
                replies.push(reply);
            }
            // The next chunk is queued before the last is awaited, so that the store is never idle.
            if !chunk.is_empty()
                && let Ok(room) = self.room_for(size).await
            {
                chunk.iter_mut().for_each(|command| command.room = Some(room.clone()));
                self.submit(chunk);
            }
            for reply in std::mem::replace(&mut earlier, replies) {
                answers.push(reply.with_chores().await);
            }
            if earlier.is_empty() {
                return answers;
            }
        }
    }

    /// Does chores, and those that follow from them. One that fails is left to the next tick.
    pub(crate) async fn errands(&self, errands: Vec<Errand>) {
        if !errands.is_empty() {
            let (ticket, done) = Ticket::new();
            self.submit(
                errands
                    .into_iter()
                    .map(|errand| Command::chore(errand, Some(ticket.clone())))
                    .collect(),
            );
            drop(ticket);
            drop(done.await);
        }
    }

    /// Runs a rule that reads, apart from the shared commits and never from the cache.
    pub(crate) async fn query<A: Clone + Send + 'static, T: Send + 'static>(
        &self,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        for _ in 0..REREADS {
            let (command, reply) = Command::new(rule, args.clone());
            if !self.alone(command.reading()).await? {
                return reply.answer().await;
            }
        }
        self.solo(rule, args).await
    }

    /// The same for a rule that may read much. Few do at once, so that no claim or renewal queues behind hundreds.
    pub(crate) async fn browse<A: Clone + Send + 'static, T: Send + 'static>(
        &self,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        let (turn, mut read) = (self.browsers.acquire().await, Box::pin(self.query(rule, args)));
        let early = tokio::time::timeout(TURN, &mut read).await;
        drop(turn);
        match early {
            Ok(answer) => answer,
            Err(_) => read.await,
        }
    }

    /// Runs a rule in a commit of its own, since it reads too much to share one.
    pub(crate) async fn solo<A: Send + 'static, T: Send + 'static>(
        &self,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        let (command, reply) = Command::new(rule, args);
        self.alone(command).await?;
        reply.answer().await
    }

    /// Says whether the command wrote anything.
    async fn alone(&self, command: Command) -> Result<bool> {
        let done = self
            .run_alone(&mut Shared(&self.runtime, &self.ground.outage), Trust::Nothing, command)
            .await?;
        self.errands(done.errands.into_iter().map(|(errand, _)| errand).collect()).await;
        Ok(done.wrote)
    }

    /// Runs one command against a store until it has its answer.
    pub(crate) async fn run_alone(
        &self,
        store: &mut impl Store,
        trust: Trust,
        mut command: Command,
    ) -> Result<Done> {
        self.runtime.check_open()?;
        loop {
            let mut done = Batch::new(&self.ground, trust, vec![command]).run(store).await;
            let Some(again) = done.set_apart.pop() else { return Ok(done) };
            if let Some(at) = again.not_before {
                tokio::time::sleep_until(at).await;
            }
            command = again;
        }
    }
}
