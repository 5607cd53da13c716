//! The benchmark's jobs, and a worker that counts their runs.

use anyhow::{Result, ensure};
use fenceflow::{
    BatchContext, Context, Engine, Job, JobError, Operations, Span, State, Worker,
    contracts::StatsArgs,
};
use serde::{Deserialize, Serialize};
use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};
use tokio::{
    sync::{Notify, oneshot},
    task::JoinHandle,
};

/// A job that does nothing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Noop {
    i: usize,
    pad: String,
}

impl Noop {
    /// Exactly 256 bytes as JSON.
    pub(crate) fn new(i: usize) -> Self {
        Self { i, pad: "x".repeat(240 - i.checked_ilog10().unwrap_or(0) as usize) }
    }
}

impl Job for Noop {
    const KIND: &'static str = "job";
    type Output = ();
}

/// A job of so many steps, each of which stores its payload.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stepped(pub(crate) usize, pub(crate) Noop);

impl Job for Stepped {
    const KIND: &'static str = "stepped";
    type Output = ();
}

/// A job of so many rounds, each a step and a sleep.
#[derive(Serialize, Deserialize)]
pub(crate) struct Looping(pub(crate) usize, pub(crate) Noop);

impl Job for Looping {
    const KIND: &'static str = "looping";
    type Output = ();
}

/// A job that stores its payload in a step, and sleeps for a month.
#[derive(Serialize, Deserialize)]
pub(crate) struct Dormant(pub(crate) Noop);

impl Job for Dormant {
    const KIND: &'static str = "dormant";
    type Output = ();
}

type Watcher = Box<dyn Fn(usize, &[AtomicU8]) + Send + Sync>;

struct Tally {
    runs: Vec<AtomicU8>,
    count: AtomicUsize,
    all_ran: Notify,
    watcher: Watcher,
}

impl Tally {
    fn record(&self, i: usize) {
        (self.watcher)(i, &self.runs);
        self.runs[i].fetch_add(1, SeqCst);
        if self.count.fetch_add(1, SeqCst) + 1 == self.runs.len() {
            self.all_ran.notify_one();
        }
    }
}

async fn noop(ctx: Context<Arc<Tally>>, job: Noop) -> Result<(), JobError> {
    ctx.state().record(job.i);
    Ok(())
}

async fn noops(
    ctx: BatchContext<Arc<Tally>>,
    jobs: Vec<Noop>,
) -> Result<Vec<Result<(), JobError>>, JobError> {
    jobs.iter().for_each(|job| ctx.state().record(job.i));
    Ok(vec![Ok(()); jobs.len()])
}

async fn stepped(ctx: Context<Arc<Tally>>, Stepped(steps, job): Stepped) -> Result<(), JobError> {
    for step in 0..steps {
        ctx.step(step.to_string(), || async {
            ctx.state().record(job.i * steps + step);
            Ok::<_, JobError>(job.clone())
        })
        .await?;
    }
    Ok(())
}

async fn looping(ctx: Context<Arc<Tally>>, Looping(rounds, _): Looping) -> Result<(), JobError> {
    for round in 0..rounds {
        ctx.run(format!("step {round}"), || async {
            ctx.state().record(round);
            Ok(round)
        })
        .await?;
        ctx.sleep(format!("sleep {round}"), Duration::from_millis(1)).await?;
    }
    Ok(())
}

async fn dormant(ctx: Context<Arc<Tally>>, Dormant(job): Dormant) -> Result<(), JobError> {
    ctx.run("step", || async {
        ctx.state().record(job.i);
        Ok(job.clone())
    })
    .await?;
    ctx.sleep("month", Span::from_days(30)).await
}

/// A worker that is running.
pub(crate) struct Working {
    engine: Engine,
    tally: Arc<Tally>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<fenceflow::Result<()>>,
}

impl Working {
    /// Expects the runs 0 to `runs`, and shows each to `watcher` just before it is counted.
    pub(crate) fn start(
        engine: &Engine,
        concurrency: usize,
        runs: usize,
        watcher: impl Fn(usize, &[AtomicU8]) + Send + Sync + 'static,
    ) -> Self {
        Self::with(engine, runs, Box::new(watcher), |worker| {
            worker
                .handle(noop)
                .handle(stepped)
                .handle(looping)
                .handle(dormant)
                .concurrency(concurrency)
        })
    }

    /// The same with a batch handler, and as many slots as hold `concurrency` jobs.
    pub(crate) fn in_batches(engine: &Engine, concurrency: usize, runs: usize) -> Self {
        const SIZE: usize = 100;
        Self::with(engine, runs, Box::new(|_, _| {}), |worker| {
            worker
                .handle_batch(SIZE, Span::from_millis(10), noops)
                .concurrency(concurrency.div_ceil(SIZE))
        })
    }

    fn with(
        engine: &Engine,
        runs: usize,
        watcher: Watcher,
        handlers: impl FnOnce(Worker<Arc<Tally>>) -> Worker<Arc<Tally>>,
    ) -> Self {
        let runs = (0..runs).map(|_| AtomicU8::new(0)).collect();
        let tally =
            Arc::new(Tally { runs, count: AtomicUsize::new(0), all_ran: Notify::new(), watcher });
        let (stop, stopped) = oneshot::channel();
        let worker = handlers(engine.worker(tally.clone()));
        Self { engine: engine.clone(), tally, stop, task: tokio::spawn(worker.run_until(stopped)) }
    }

    /// Waits until everything has run, and the store shows nothing unfinished.
    pub(crate) async fn finished(&mut self) -> Result<()> {
        tokio::select! {
            () = self.tally.all_ran.notified() => {}
            ended = &mut self.task => anyhow::bail!("the worker stopped early: {:?}", ended?),
        }
        until_none_is_due(&self.engine, Duration::from_millis(2)).await
    }

    /// Stops the worker, and gives the runs that it has had, rising, each as often as it happened.
    pub(crate) async fn stop(self) -> Result<Vec<usize>> {
        drop(self.stop);
        self.task.await??;
        let runs = self.tally.runs.iter().enumerate();
        Ok(runs.flat_map(|(i, runs)| std::iter::repeat_n(i, runs.load(SeqCst).into())).collect())
    }

    /// Stops the worker, and checks that each run happened once and that `executions` completed.
    pub(crate) async fn check(self, executions: usize) -> Result<()> {
        let (engine, runs) = (self.engine.clone(), self.tally.runs.len());
        ensure!(self.stop().await?.into_iter().eq(0..runs), "a job ran twice or not at all");
        let completed = count(&engine, u64::MAX, |state| state == State::Completed).await?;
        ensure!(
            completed == executions as u64,
            "the store shows {completed} of {executions} executions as completed"
        );
        Ok(())
    }
}

/// Waits until the store shows nothing unfinished but what is scheduled.
pub(crate) async fn until_none_is_due(engine: &Engine, pause: Duration) -> Result<()> {
    while count(engine, 1, |state| !state.is_terminal() && state != State::Scheduled).await? > 0 {
        tokio::time::sleep(pause).await;
    }
    Ok(())
}

/// How many executions are in some states, each counted up to `cap`.
pub(crate) async fn count(
    engine: &Engine,
    cap: u64,
    counts: impl Fn(State) -> bool,
) -> Result<u64> {
    let lanes = engine.stats(StatsArgs::new().cap(cap)).await?.lanes;
    Ok(State::ALL
        .iter()
        .filter(|state| counts(**state))
        .flat_map(|state| lanes.iter().map(|lane| lane.count(*state)))
        .sum())
}

#[test]
fn a_payload_is_256_bytes_whatever_its_number() {
    for i in [0, 9, 10, 49_999, 1_000_000] {
        assert_eq!(serde_json::to_vec(&Noop::new(i)).unwrap().len(), 256);
    }
}
