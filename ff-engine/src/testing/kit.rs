//! The test kit.

use super::memory::MemoryBackend;
use crate::{
    claim::Search,
    commit::Commits,
    engine::{Builder, Engine},
    runtime::Clock,
    typed::Worker,
    upkeep::{overdue, pruning, tick},
    worker::Shift,
};
use ff_core::{EngineError, Operations, Result, Span, Timestamp, contracts::*};
use ff_rules::jobs::Want;
use ff_rules::{input::settings, workflows::rehearsal};
use parking_lot::Mutex;
use std::sync::Arc;

/// A clock that stands still until it is moved.
#[derive(Debug)]
pub struct ManualClock(Mutex<Timestamp>);

impl ManualClock {
    /// A clock that shows `now`.
    pub fn new(now: Timestamp) -> Self {
        Self(Mutex::new(now))
    }

    /// Moves it forward.
    pub fn advance(&self, by: impl Into<Span>) {
        let mut now = self.0.lock();
        *now = *now + by;
    }

    /// Sets it, forward or back.
    pub fn set(&self, now: Timestamp) {
        *self.0.lock() = now;
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        *self.0.lock()
    }
}

/// What new code did with a saved execution. See [`TestKit::rehearse`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Rehearsal {
    /// The steps, waits and children that it stored and the saved execution did not have, in their order.
    pub anew: Vec<String>,
    /// Where that left the execution.
    pub execution: ExecutionView,
}

/// An engine in memory whose workers run only when the test says, and whose time the test moves.
///
/// Its clock starts at 2030-01-01T00:00:00Z. A handler takes no time on it, so a handler that never
/// returns makes the test hang rather than time out.
///
/// ```
/// # use {ff_core::Span, ff_engine::{*, testing::TestKit}};
/// # #[derive(serde::Serialize, serde::Deserialize)]
/// # struct Remind;
/// # impl Job for Remind { const KIND: &'static str = "remind"; type Output = String; }
/// async fn remind(ctx: Context<()>, _: Remind) -> Result<String, JobError> {
///     ctx.sleep("a week", Span::from_days(7)).await?;
///     Ok(ctx.engine().now().to_string())
/// }
///
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> ff_core::Result<()> {
/// let mut kit = TestKit::new().await?;
/// kit.add(kit.engine().worker(()).handle(remind))?;
/// let job = kit.engine().enqueue(Remind).await?;
/// kit.advance(Span::from_days(30)).await?;
/// assert_eq!(job.result().await?, "2030-01-08T00:00:00Z");
/// # Ok(()) }
/// ```
pub struct TestKit {
    engine: Engine,
    commits: Arc<Commits>,
    backend: Arc<MemoryBackend>,
    clock: Arc<ManualClock>,
    workers: Vec<Arc<Shift>>,
}

impl TestKit {
    /// A kit that keeps all finished work and events, unless its engine is [configured](Engine::configure).
    /// Idempotency keys lapse all the same, as under the default retention.
    pub async fn new() -> Result<Self> {
        Self::with(Engine::builder()).await
    }

    /// The same with an engine from this builder, such as one with a [seed](Builder::seed).
    pub async fn with(builder: Builder) -> Result<Self> {
        let clock = Arc::new(ManualClock::new(Timestamp::from_millis(1_893_456_000_000)));
        let builder = builder.clock(clock.clone()).on_current_runtime();
        let backend = Arc::new(MemoryBackend::new("default"));
        let engine = builder.open(backend.clone()).await?;
        let commits = engine.owned.site.stores("the test kit").await?.remove(0);
        commits.solo(settings::keep_all, ()).await?;
        Ok(Self { engine, commits, backend, clock, workers: Vec::new() })
    }

    /// The engine, to enqueue with and to look at.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// How many calls have read from its store, for a test of how a workflow's cost grows.
    pub fn store_reads(&self) -> u64 {
        self.backend.reads()
    }

    /// Adds a worker of this kit's engine.
    pub fn add<S: Send + Sync + 'static>(&mut self, worker: Worker<S>) -> Result<()> {
        let postings = worker.into_postings()?;
        if !postings.iter().all(|it| Arc::ptr_eq(&it.engine.owned, &self.engine.owned)) {
            return Err(EngineError::validation(
                "the worker is another engine's; make it with `kit.engine().worker(...)`",
            ));
        }
        self.workers.extend(postings.into_iter().take(1).flat_map(|it| it.shifts));
        Ok(())
    }

    /// Runs all that can run now, and what that leads to, without moving the clock.
    pub async fn run(&self) -> Result<()> {
        self.advance(Span::ZERO).await
    }

    /// Resumes an execution that was [saved](Engine::save) from another store, under the workers of this kit, and says
    /// which steps ran anew, or gives the error that the run ended with. Their code does run.
    /// The execution stays on the kit, to [advance](Self::advance).
    pub async fn rehearse(&self, saved: &SavedExecution) -> Result<Rehearsal> {
        let (engine, id) = (&self.engine, saved.id);
        self.commits.solo(rehearsal::plant, saved.clone()).await?;
        let planted = engine.get_execution(ExecutionArgs::new(id)).await?.epoch;
        self.run().await?;
        let execution = engine.get_execution(ExecutionArgs::new(id)).await?;
        if execution.epoch == planted {
            let (kind, lane) = (&execution.kind, &execution.lane);
            return Err(EngineError::validation(format!(
                "no worker of the kit runs the kind {kind:?} in the lane {lane:?} with the capabilities {:?}; add one",
                execution.options.require
            )));
        } else if let Some(error) = &execution.error {
            return Err(EngineError::state(format!(
                "the saved execution fails under this code: {error}"
            )));
        }
        let steps = engine.save(id).await?.steps.into_iter();
        let is_new = |step: &StoredStep| {
            step.outcome.number as usize > saved.steps.len() && step.kind != StepKind::Patch
        };
        let anew = steps.filter(is_new).map(|step| step.name).collect();
        Ok(Rehearsal { anew, execution })
    }

    /// Moves the clock forward, stopping at each timer, retry and schedule on the way to run what is due.
    pub async fn advance(&self, by: impl Into<Span>) -> Result<()> {
        let end = self.clock.now() + by;
        loop {
            let (next, now) = (self.run_now().await?, self.clock.now());
            if now == end {
                return tick::once(&self.commits).await.map(drop);
            }
            self.clock.set(next.filter(|next| *next > now).map_or(end, |next| next.min(end)));
        }
    }

    /// Says when something is next due.
    async fn run_now(&self) -> Result<Option<Timestamp>> {
        let commits = &self.commits;
        // Pruning frees keys, and so comes before the runs of its instant.
        pruning::prune_aged(commits, usize::MAX).await?;
        loop {
            overdue::fold_notes(commits, usize::MAX).await?;
            let (mut next, mut runs) =
                (overdue::catch_up(commits, None, usize::MAX).await?.earliest, Vec::new());
            for shift in &self.workers {
                let (plan, most) =
                    (&shift.plan, shift.plan.concurrency.saturating_mul(shift.per_slot()));
                let search = Search::new(commits, plan.serves.clone().into(), false);
                let want = Want::from(&plan.serves.clone().max(most.min(u32::MAX as usize) as u32));
                let claims = search.claim(want, Span::ZERO, false).await?.claims;
                next = next.into_iter().chain(search.next_due()).min();
                runs.extend(shift.start_now(claims));
            }
            if runs.is_empty() {
                return Ok(next);
            }
            futures_util::future::join_all(runs).await;
        }
    }
}
