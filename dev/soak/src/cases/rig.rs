//! Producers and workers to cause faults among, and the audit of what they were told.

use crate::{
    audit,
    crew::Crew,
    ledger::Ledger,
    roles::{Order, PRODUCERS, Role, is_mutating},
    store,
    task::{Done, Task},
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, ExecutionId, Operations, Span, State, contracts::ExecutionArgs};
use futures_util::future::join_all;
use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

pub(super) const LEASE: Span = Span::from_secs(2);
const WORKERS: usize = 4;
const WORKER: Role = Role::Work { concurrency: 200, lease: LEASE };
/// Work that makes no progress for this long is stuck.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) struct Rig {
    pub(super) crew: Crew,
    /// Leads to the store past any proxy.
    url: String,
    released: u64,
}

impl Rig {
    pub(super) async fn start(url: &str, clients_url: &str) -> Result<Self> {
        let producers = (0..PRODUCERS).map(|first| Role::Produce { first });
        let mut crew = Crew::start(clients_url, producers.chain([WORKER; WORKERS]))?;
        crew.until(|ledger| ledger.connected == PRODUCERS as usize + WORKERS).await?;
        Ok(Self { crew, url: url.to_owned(), released: 0 })
    }

    pub(super) fn release(&mut self, jobs: u64) -> Result<()> {
        self.released += jobs;
        self.crew.order_all(&Order::Release(self.released))
    }

    /// Releases more jobs, and returns while both producers and workers are likely to be busy.
    pub(super) async fn load(&mut self, jobs: u64) -> Result<()> {
        let (earlier, completed) = (self.released, self.crew.ledger().completed.len());
        self.release(jobs)?;
        let goal = (earlier + rand::random_range(1..=jobs.div_ceil(2))) as usize;
        let end = Instant::now() + PATIENCE;
        let busy =
            |ledger: &Ledger| ledger.enqueued.len() >= goal && ledger.completed.len() > completed;
        self.crew.until(|ledger| busy(ledger) || Instant::now() > end).await?;
        let ledger = self.crew.ledger();
        ensure!(busy(&ledger), "stuck after {earlier} jobs; refused: {:?}", ledger.refusals.last());
        Ok(())
    }

    pub(super) fn any_worker() -> usize {
        PRODUCERS as usize + rand::random_range(0..WORKERS)
    }

    pub(super) fn any_producer() -> usize {
        rand::random_range(0..PRODUCERS as usize)
    }

    /// Kills a client and starts its successor. A producer's sends again the last jobs that were
    /// acknowledged, which must get the same ids.
    pub(super) fn kill(&mut self, index: usize) -> Result<()> {
        self.crew.replace(index, |ledger| {
            let mut first = index as u64;
            if first >= PRODUCERS {
                return WORKER;
            }
            while ledger.enqueued.contains_key(&(first + 50 * PRODUCERS))
                && ledger.enqueued.contains_key(&first)
            {
                first += PRODUCERS;
            }
            Role::Produce { first }
        })?;
        self.release(0)
    }

    /// Waits for all work to end, and checks the store against the clients' record.
    pub(super) async fn audit(mut self) -> Result<()> {
        let (engine, jobs) = (store::connect(&self.url).await?, self.released);
        let (mut ended, mut since) = (0, Instant::now());
        while ended < jobs || (self.crew.ledger().enqueued.len() as u64) < jobs {
            self.crew.pause(Duration::from_millis(100 + jobs / 500)).await?;
            let counts = audit::counts(&engine).await?;
            if counts.completed + counts.needs_repair > ended {
                (ended, since) = (counts.completed + counts.needs_repair, Instant::now());
            }
            ensure!(
                since.elapsed() < PATIENCE,
                "of {jobs} jobs, some are stuck or lost: {counts:?}"
            );
        }
        let ledger = self.crew.dismiss().await?;
        let in_doubt = compare(&engine, &ledger).await?;
        let ends = [(State::Completed, jobs - in_doubt), (State::NeedsRepair, in_doubt)];
        audit::expect(&engine, &ends).await?;
        let reclaims = audit::ended_once(&engine, jobs - in_doubt).await?;
        audit::verify(&engine, jobs).await?;
        println!(
            "  {jobs} jobs: none lost, completed twice or stuck; {reclaims} reclaims, {} refused \
             batches, {in_doubt} mutating jobs left for repair",
            ledger.refusals.len()
        );
        println!("  the last clients: {}", ledger.spent);
        Ok(())
    }
}

/// Checks each acknowledged job in the store, and counts those that need repair.
async fn compare(engine: &Engine, ledger: &Ledger) -> Result<u64> {
    let mut runs = HashMap::<ExecutionId, u32>::new();
    ledger.started.keys().for_each(|(id, _)| *runs.entry(*id).or_default() += 1);
    let mut jobs: Vec<_> = ledger.enqueued.iter().map(|(number, id)| (*id, *number)).collect();
    jobs.sort_unstable();
    let known: HashSet<_> = ledger.enqueued.values().collect();
    let stray = ledger.completed.keys().chain(runs.keys()).find(|id| !known.contains(id));
    ensure!(stray.is_none(), "{stray:?} ran, and is no producer's job");

    let mut in_doubt = 0;
    for jobs in jobs.chunks(500) {
        let views =
            join_all(jobs.iter().map(|(id, _)| engine.get_execution(ExecutionArgs::new(*id))))
                .await;
        for (&(id, number), view) in jobs.iter().zip(views) {
            let view =
                view.with_context(|| format!("{id} was acknowledged, and is lost or damaged"))?;
            let (task, row): (Task, _) = (serde_json::from_slice(&view.payload)?, view.summary);
            ensure!(task.number == number, "{id} has the payload of job {}", task.number);
            let told = ledger.completed.get(&id);
            if is_mutating(number) {
                ensure!(runs.get(&id) <= Some(&1), "{id} is mutating, and ran twice");
                if row.state == State::NeedsRepair && told.is_none() {
                    in_doubt += 1;
                    continue;
                }
            }
            ensure!(row.state == State::Completed, "{id} is {}", row.state);
            let done: Done = serde_json::from_slice(&view.result.unwrap_or_default())?;
            ensure!(
                done == Done { number, epoch: row.epoch.get() }
                    && told.is_none_or(|epoch| *epoch == done.epoch),
                "{id} has the result {done:?} at epoch {}; a worker was told {told:?}",
                row.epoch
            );
        }
    }
    Ok(in_doubt)
}
