//! One call of a rule, on its way through a commit.

use super::subjects::Turn;
use ff_core::{
    EngineError, ExecutionId, Result,
    backend::{HoldId, Taken},
};
use ff_rules::{
    dispatch,
    txn::{Errand, Ran, Size, Step, Txn},
};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::{OwnedSemaphorePermit, oneshot},
    time::Instant,
};

/// How long a command is tried again while others change or lock its records.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) type Rule<A, T> = fn(&mut Txn, &A) -> Step<T>;

/// Keeps some callers waiting. Each chore that follows from their commands holds a clone.
#[derive(Clone)]
pub(crate) struct Ticket(Arc<[Arc<oneshot::Sender<()>>]>);

impl Ticket {
    /// The receiver ends when the last clone is dropped.
    pub(crate) fn new() -> (Self, oneshot::Receiver<()>) {
        let (send, receive) = oneshot::channel();
        (Self(Arc::new([Arc::new(send)])), receive)
    }

    /// One ticket for all the callers that still wait, in the order of their arrival.
    pub(super) fn merge(mut tickets: Vec<Self>) -> Option<Self> {
        let mut seen = foldhash::HashSet::default();
        tickets.retain(|ticket| seen.insert(ticket.0.as_ptr()));
        if tickets.len() < 2 {
            return tickets.pop();
        }
        let callers = tickets.iter().flat_map(|ticket| ticket.0.iter());
        let mut seen = foldhash::HashSet::default();
        let waiting =
            callers.filter(|caller| !caller.is_closed() && seen.insert(Arc::as_ptr(caller)));
        Some(Self(waiting.cloned().collect()))
    }
}

type Answer<T> = (Result<T>, Option<oneshot::Receiver<()>>);

pub(crate) struct Reply<T>(oneshot::Receiver<Answer<T>>);

impl<T> Reply<T> {
    /// The answer, as soon as its commit has landed.
    pub(crate) async fn answer(self) -> Result<T> {
        self.0.await.map_err(|_| EngineError::closed())?.0
    }

    /// The answer, once the chores that follow from it are done too.
    pub(crate) async fn with_chores(self) -> Result<T> {
        let (answer, chores) = self.0.await.map_err(|_| EngineError::closed())?;
        if let Some(chores) = chores {
            drop(chores.await);
        }
        answer
    }
}

pub(super) trait Call: Send {
    fn run(&mut self, tx: &mut Txn) -> Option<Ran>;

    fn is_awaited(&self) -> bool;

    /// Replies with what the last run gave, or with an error.
    fn reply(self: Box<Self>, error: Option<EngineError>, chores: Option<oneshot::Receiver<()>>);
}

struct Typed<A, T> {
    rule: Rule<A, T>,
    args: A,
    answer: Option<Result<T>>,
    reply: oneshot::Sender<Answer<T>>,
}

impl<A: Send, T: Send> Call for Typed<A, T> {
    fn run(&mut self, tx: &mut Txn) -> Option<Ran> {
        let (answer, ran) = tx.run(|tx| (self.rule)(tx, &self.args))?;
        self.answer = Some(answer);
        Some(ran)
    }

    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }

    fn reply(self: Box<Self>, error: Option<EngineError>, chores: Option<oneshot::Receiver<()>>) {
        if let Some(answer) = error.map(Err).or(self.answer) {
            drop(self.reply.send((answer, chores)));
        }
    }
}

pub(super) enum Work {
    Call(Box<dyn Call>),
    /// A chore, the callers that wait for it, and why its last run refused.
    Chore(Box<Errand>, Option<Ticket>, Option<EngineError>),
}

pub(crate) struct Command {
    pub(super) work: Work,
    /// The execution whose commands must run in order.
    pub(super) subject: Option<ExecutionId>,
    pub(super) turn: Option<Turn>,
    pub(super) size: Size,
    /// What a take has already read for it, and that take's hold.
    pub(super) taken: Vec<Taken>,
    pub(super) hold: Option<HoldId>,
    /// Whether it is a read, whose answer stands even if the timers that it applied cannot be stored.
    pub(super) reading: bool,
    pub(super) room: Option<Arc<OwnedSemaphorePermit>>,
    pub(super) patience: Duration,
    /// How often it was set apart, and since when.
    pub(super) tries: Option<(u32, Instant)>,
    pub(super) not_before: Option<Instant>,
    /// Whether it was last set apart for a lock.
    pub(super) busy: bool,
    /// Whether it is likely to write what chores write, and so takes turns with them.
    pub(super) among_chores: bool,
    /// Whether its caller waits for no chore.
    pub(super) detached: bool,
}

impl Command {
    pub(crate) fn new<A: Send + 'static, T: Send + 'static>(
        rule: Rule<A, T>,
        args: A,
    ) -> (Self, Reply<T>) {
        let (reply, answer) = oneshot::channel();
        (Self::of(Work::Call(Box::new(Typed { rule, args, answer: None, reply }))), Reply(answer))
    }

    pub(super) fn chore(errand: Errand, ticket: Option<Ticket>) -> Self {
        Self::of(Work::Chore(Box::new(errand), ticket, None))
    }

    fn of(work: Work) -> Self {
        Self {
            work,
            subject: None,
            turn: None,
            size: Size::SMALL,
            taken: Vec::new(),
            hold: None,
            reading: false,
            room: None,
            patience: PATIENCE,
            tries: None,
            not_before: None,
            busy: false,
            among_chores: false,
            detached: false,
        }
    }

    pub(crate) fn about(self, subject: Option<ExecutionId>) -> Self {
        Self { subject, ..self }
    }

    pub(crate) fn sized(self, writes: usize, bytes: usize) -> Self {
        Self { size: Size { writes, bytes }, ..self }
    }

    pub(crate) fn detached(self) -> Self {
        Self { detached: true, ..self }
    }

    pub(super) fn reading(self) -> Self {
        Self { reading: true, ..self }
    }

    /// A claim, which had better take again than wait long.
    pub(crate) fn impatient(self) -> Self {
        Self { patience: Duration::from_secs(2), ..self }
    }

    pub(crate) fn after_take(
        self,
        taken: Vec<Taken>,
        hold: Option<HoldId>,
        among_chores: bool,
    ) -> Self {
        let command = self.impatient().sized(taken.len(), 0);
        Self { taken, hold, among_chores, ..command }
    }

    /// Whether it is a caller's, who has left. One that was not yet sent is then dropped.
    pub(super) fn is_abandoned(&self) -> bool {
        self.room.is_some() && matches!(&self.work, Work::Call(call) if !call.is_awaited())
    }

    /// Whether somebody outside takes its answer as proof of a write.
    pub(super) fn acknowledges(&self) -> bool {
        matches!(self.work, Work::Call(_)) && !self.reading && !self.detached
    }

    pub(super) fn run(&mut self, tx: &mut Txn) -> Option<Ran> {
        match &mut self.work {
            Work::Call(call) => call.run(tx),
            Work::Chore(errand, _, refusal) => {
                tx.run(|tx| dispatch::run(tx, errand)).map(|(answer, ran)| {
                    *refusal = answer.err();
                    ran
                })
            }
        }
    }

    /// Answers the caller. If chores follow, gives the ticket that they are to hold.
    pub(super) fn finish(self, error: Option<EngineError>, chores_follow: bool) -> Option<Ticket> {
        // First, so that the caller's next call finds nothing of this one in its way.
        drop(self.turn);
        match self.work {
            Work::Call(call) => {
                let (ticket, chores) = chores_follow.then(Ticket::new).unzip();
                call.reply(error, chores);
                ticket
            }
            Work::Chore(errand, ticket, refusal) => {
                if let Some(error) = error.or(refusal) {
                    tracing::warn!(chore = ?errand.chore, %error, "a chore is left for the next tick");
                }
                ticket
            }
        }
    }
}
