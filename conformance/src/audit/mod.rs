//! An auditor that checks the engine's promises from outside.
//!
//! It shares no code with the rules. Its evidence is what [`Operations`] shows, and the clients' own
//! record of what they were told. It reads in pages, and keeps a few hundred bytes for each execution.
//!
//! ```no_run
//! # async fn example(engine: &dyn ff_core::Operations) -> ff_core::Result<()> {
//! use ff_conformance::audit::{Ack, Auditor};
//! use ff_core::contracts::EnqueueArgs;
//!
//! let mut auditor = Auditor::new();
//! auditor.learn_limits(engine).await?;
//! let id = engine.enqueue(EnqueueArgs::new("mail")).await?.id;
//! auditor.acknowledge(Ack::Enqueued(id));
//! auditor.follow(engine).await?; // while workers run
//! auditor.check_finished(engine).await?; // once they have stopped
//! assert_eq!(auditor.violations(), []);
//! # Ok(()) }
//! ```

mod acks;
mod executions;
mod feed;
mod flows;
mod history;
mod limits;
mod sagas;
#[cfg(test)]
mod tests;
mod turns;
mod undos;
mod uniques;
mod violation;

pub use acks::Ack;
pub use violation::{Invariant, Violation};

use ff_core::{ErrorClass, ExecutionId, LeaseEpoch, Operations, Result, Span, contracts::*};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// How many items one read asks for.
const PAGE: u32 = 500;

/// Checks one namespace, whose feed it must see from the first event on.
///
/// A method's error is a failed read, after which it can be called again. What it finds is in
/// [`violations`](Self::violations).
#[derive(Debug, Default)]
pub struct Auditor {
    pruning: bool,
    one_read_at_a_time: bool,
    cursor: Option<Cursor>,
    /// How many feed events were read. An event's number is its place in the order of commits.
    events: u32,
    executions: BTreeMap<ExecutionId, feed::Facts>,
    runs: BTreeMap<(ExecutionId, LeaseEpoch), acks::Run>,
    flows: BTreeMap<ff_core::FlowId, flows::Facts>,
    sagas: BTreeMap<ff_core::SagaId, sagas::Facts>,
    uniques: uniques::Uniques,
    /// The digests of the kinds and payloads that schedules enqueue.
    schedules: BTreeSet<u64>,
    limits: limits::Limits,
    turns: turns::Turns,
    /// The unfinished execution that has started under each debounce key, by the digest of that.
    debounced: BTreeMap<u64, ExecutionId>,
    found: violation::Found,
}

impl Auditor {
    /// An auditor that expects every execution to be kept until it is deleted.
    pub fn new() -> Self {
        Self::default()
    }

    /// Accepts that finished work may have been pruned, unless it is a dead letter to be kept.
    #[must_use]
    pub fn with_pruning(mut self) -> Self {
        self.pruning = true;
        self
    }

    /// Accepts that the engines' clocks differ by this much, which blurs the windows of rate limits.
    #[must_use]
    pub fn with_clock_skew(mut self, skew: impl Into<Span>) -> Self {
        self.limits.skew = skew.into();
        self
    }

    /// Accepts that a pause reaches the partitions one by one, and that the feed has no one order between them.
    #[must_use]
    pub fn with_partitions(mut self) -> Self {
        self.limits.has_partitions = true;
        self
    }

    /// Makes its calls in an order that no store's speed affects.
    pub(crate) fn one_read_at_a_time(mut self) -> Self {
        self.one_read_at_a_time = true;
        self
    }

    /// The first hundred violations that were found.
    pub fn violations(&self) -> &[Violation] {
        self.found.as_slice()
    }

    /// How many executions it knows of.
    pub fn executions(&self) -> usize {
        self.executions.len()
    }

    /// Holds what happens from now on to the limits that are stored now. Call it after they are set.
    pub async fn learn_limits(&mut self, engine: &dyn Operations) -> Result<()> {
        self.follow(engine).await?;
        self.limits.learn(limits::stored(engine).await?);
        Ok(())
    }

    /// Stops checking limits until they are learnt again. Call it before one is changed.
    pub async fn forget_limits(&mut self, engine: &dyn Operations) -> Result<()> {
        self.follow(engine).await?;
        self.limits.learn(Vec::new());
        Ok(())
    }

    /// Checks all that is stored against the feed and the acknowledgements.
    ///
    /// Nothing may be changing, and a tick must have seen to all that is due.
    pub async fn check(&mut self, engine: &dyn Operations) -> Result<()> {
        self.check_all(engine, false).await
    }

    /// Does what [`check`](Self::check) does, and requires that every execution, flow and saga has ended.
    pub async fn check_finished(&mut self, engine: &dyn Operations) -> Result<()> {
        self.check_all(engine, true).await
    }

    async fn check_all(&mut self, engine: &dyn Operations, finished: bool) -> Result<()> {
        self.follow(engine).await?;
        self.check_executions(engine, finished).await?;
        self.check_flows(engine, finished).await?;
        self.check_sagas(engine, finished).await?;
        self.limits.check_permits(&limits::stored(engine).await?, &mut self.found);

        let mut args = VerifyArgs::new();
        loop {
            let step = engine.verify(args.clone()).await?;
            for Damage { id, problem, message, .. } in step.damage {
                self.found.add(Invariant::Undamaged, id, format!("{problem}: {message}"));
            }
            args.cursor = step.next;
            if args.cursor.is_none() {
                return Ok(());
            }
        }
    }
}

async fn read_all<T>(
    reads: Vec<impl Future<Output = Result<T>>>,
    one_at_a_time: bool,
) -> Result<Vec<T>> {
    if !one_at_a_time {
        return futures_util::future::try_join_all(reads).await;
    }
    let mut answers = Vec::new();
    for read in reads {
        answers.push(read.await?);
    }
    Ok(answers)
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// What a read found, or `None` if it is gone.
fn if_present<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(error) if error.class() == ErrorClass::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Every item of a listing.
async fn listed<T, F: Future<Output = Result<Page<T>>>>(
    read: impl Fn(PageArgs) -> F,
) -> Result<Vec<T>> {
    let (mut items, mut args) = (Vec::new(), PageArgs::new().limit(PAGE));
    loop {
        let page = read(args.clone()).await?;
        items.extend(page.items);
        let Some(next) = page.next else { return Ok(items) };
        args.cursor = Some(next);
    }
}
