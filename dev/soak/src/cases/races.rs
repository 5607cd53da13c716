//! Clients that race for one signal, one key or one file, on the real clock.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::{Act, Task},
};
use anyhow::{Context as _, Result, ensure};
use fenceflow::{Context, Engine, Job, JobError, Operations, Span, State, contracts::*, rusqlite};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tokio::time::sleep;

const LEASE: Span = Span::from_secs(30);
const TIMEOUT: Span = Span::from_millis(200);

/// Waits for a signal until [`TIMEOUT`], and then for one that says that it has been sent. Says
/// whether the first wait got the signal, and whether a later one did.
#[derive(Serialize, Deserialize)]
struct Waiter;

impl Job for Waiter {
    const KIND: &'static str = "waiter";
    type Output = (bool, bool);
}

async fn wait(context: Context<()>, _: Waiter) -> Result<(bool, bool), JobError> {
    let first = context.wait_for_signal_as::<()>("first", "go", TIMEOUT).await?;
    context.wait_for_signal::<()>("sent", Bound::NONE).await?;
    let later = context.wait_for_signal_as::<()>("later", "go", Span::from_millis(1)).await?;
    Ok((first.is_some(), later.is_some()))
}

pub(super) async fn signals(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, races) = (servers.fresh()?, settings.size(20, 1000));
    let (engine, sender) = (store::connect(&url).await?, store::connect(&url).await?);
    let case = async {
        let outcomes = stream::iter(0..races).map(|_| race(&sender)).buffer_unordered(20);
        let won = outcomes.try_collect::<Vec<_>>().await?.iter().filter(|won| **won).count() as u64;
        println!("  {won} signals and {} timeouts won, each alone", races - won);
        ensure!(settings.short || (0 < won && won < races), "one side won every race");
        audit::ended_once(&engine, races).await?;
        audit::verify(&engine, races).await
    };
    super::beside(engine.worker(()).handle(wait), case).await
}

/// Sends a signal within some milliseconds of its wait's timeout, and says whether it won.
async fn race(engine: &Engine) -> Result<bool> {
    let job = engine.enqueue(Waiter).await?;
    let deadline = loop {
        let steps = engine.list_steps(ListStepsArgs::new(job.id)).await?.items;
        match steps.first() {
            Some(step) => break step.until.context("the wait has no timeout")?,
            None => sleep(Duration::from_millis(20)).await,
        }
    };
    let left = deadline.as_millis() - engine.now().as_millis() + rand::random_range(-12..4);
    sleep(Duration::from_millis(left.try_into().unwrap_or(0))).await;
    let delivery = engine.send_signal(job.id, "go", ()).await?.outcome;
    let _ = engine.send_signal(job.id, "sent", ()).await?;
    let (first, later) = job.result().await?;
    ensure!(
        first != later,
        "the signal of {} was {delivery}, and its waits got it: {first} and {later}",
        job.id
    );
    Ok(first)
}

pub(super) async fn crossed_keys(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (rounds, keys)) = (servers.fresh()?, settings.size((1, 100), (40, 500)));
    let (rising, falling) = (store::connect(&url).await?, store::connect(&url).await?);
    let mut crew = Crew::start(&url, vec![Role::Work { concurrency: 50, lease: LEASE }; 2])?;
    crew.until(|ledger| ledger.connected == 2).await?;
    let job = |number: u64| {
        Task { number, act: Act::Finish }.with(Options::new().key(number.to_string()))
    };
    for numbers in (0..rounds).map(|round| round * keys..(round + 1) * keys) {
        let (up, down) = tokio::join!(
            rising.enqueue_all(numbers.clone().map(job)),
            falling.enqueue_all(numbers.rev().map(job))
        );
        for (up, down) in up.into_iter().zip(down.into_iter().rev()) {
            let (up, down) = (up?, down?);
            ensure!(up.id == down.id, "one key made both {} and {}", up.id, down.id);
            ensure!(up.created != down.created, "both or neither created {}", up.id);
        }
    }
    println!("  {rounds} times {keys} keys: one job for each, and no error");
    finish(crew, &rising, rounds * keys).await
}

pub(super) async fn locked_file(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (jobs, millis)) = (servers.fresh()?, settings.size((100, 300), (1000, 3000)));
    let mut crew = Crew::start(&url, vec![Role::Work { concurrency: 4, lease: LEASE }; 8])?;
    crew.until(|ledger| ledger.connected == 8).await?;
    let engine = store::connect(&url).await?;
    let once = |_| (Act::Linger(20), Options::new().max_attempts(1).max_reclaims(0));
    audit::fill(&engine, 0..jobs, once).await?;
    crew.until(|ledger| !ledger.started.is_empty()).await?;

    let application = rusqlite::Connection::open(store::file_of(&url).context("no file")?)?;
    application.busy_timeout(Duration::from_secs(60))?;
    application.execute_batch("BEGIN IMMEDIATE")?;
    let hold = async {
        sleep(Duration::from_millis(millis)).await;
        Ok(application.execute_batch("COMMIT")?)
    };
    tokio::try_join!(hold, audit::fill(&engine, jobs..2 * jobs, once))?;
    println!("  {} jobs with one attempt each, around a lock of {millis} ms", 2 * jobs);
    finish(crew, &engine, 2 * jobs).await
}

/// Waits for the jobs to end, and checks that each completed under its first lease.
async fn finish(mut crew: Crew, engine: &Engine, jobs: u64) -> Result<()> {
    while audit::counts(engine).await.map(|counts| counts.completed + counts.failed)? < jobs {
        crew.pause(Duration::from_millis(100)).await?;
    }
    crew.dismiss().await?;
    audit::expect(engine, &[(State::Completed, jobs)]).await?;
    let lost = audit::ended_once(engine, jobs).await?;
    ensure!(lost == 0, "{lost} leases were lost");
    audit::verify(engine, jobs).await
}
