//! Many workers on one lane, and many readers of one feed.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::Act,
};
use anyhow::{Result, ensure};
use fenceflow::{Engine, Operations, Span, State, contracts::*};
use futures_util::future::try_join_all;
use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

/// The longest that a claim or a check of health may take among the readers.
const PROMPT: Duration = Duration::from_millis(250);

pub(super) async fn fleet(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (workers, jobs)) = (servers.fresh()?, settings.size((4, 1000), (200, 100_000)));
    let engine = store::connect(&url).await?;
    let mut crew = Crew::start(
        &url,
        vec![Role::Work { concurrency: 16, lease: Span::from_secs(30) }; workers],
    )?;
    crew.until(|ledger| ledger.connected == workers).await?;
    let began = Instant::now();
    audit::fill(&engine, 0..jobs, |_| (Act::Finish, Options::new())).await?;
    crew.until(|ledger| ledger.completed.len() as u64 == jobs).await?;
    let (took, ledger) = (began.elapsed(), crew.dismiss().await?);

    let (mut shares, mut args) = (BTreeMap::<_, u64>::new(), ListArgs::new().limit(1000));
    loop {
        let page = engine.list_executions(args.clone()).await?;
        page.items.into_iter().for_each(|job| *shares.entry(job.worker).or_default() += 1);
        let Some(next) = page.next else { break };
        args = args.cursor(next);
    }
    let (least, most) = (shares.values().min().unwrap_or(&0), shares.values().max().unwrap_or(&0));
    println!(
        "  {jobs} jobs in {took:.1?}: {least} to {most} for each of {} workers; {}",
        shares.len(),
        ledger.spent
    );
    ensure!(settings.short || shares.len() == workers, "a worker was starved");
    audit::expect(&engine, &[(State::Completed, jobs)]).await?;
    ensure!(audit::ended_once(&engine, jobs).await? == 0, "a lease was lost");
    audit::verify(&engine, jobs).await
}

pub(super) async fn readers(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (readers, jobs)) = (servers.fresh()?, settings.size((8, 200), (256, 10_000)));
    let engine = store::connect(&url).await?;
    audit::fill(&engine, 0..jobs, |_| (Act::Finish, Options::new())).await?;
    Crew::measure(&url, Role::Drain).await?;
    let read = |_| {
        let engine = engine.clone();
        tokio::spawn(async move {
            let mut events = 0;
            audit::each_event(&engine, |_| events += 1).await.map(|()| events)
        })
    };
    let (began, mut slowest) = (Instant::now(), Duration::ZERO);
    let counts = tokio::select! {
        counts = try_join_all((0..readers).map(read)) => counts?,
        failure = probe(&engine, &mut slowest) => return failure,
    };
    println!(
        "  {readers} readers in {:.1?}; the slowest claim and read took {slowest:.1?}",
        began.elapsed()
    );
    let mut events = 0;
    audit::each_event(&engine, |_| events += 1).await?;
    for count in counts {
        ensure!(count? == events && events >= 2 * jobs, "a reader missed events");
    }
    ensure!(settings.short || slowest < PROMPT, "the readers held other calls up");
    Ok(())
}

/// Makes a claim, and the read behind `/healthz`, again and again.
async fn probe(engine: &Engine, slowest: &mut Duration) -> Result<()> {
    loop {
        let began = Instant::now();
        engine.claim(ClaimArgs::new("probe")).await?;
        engine.list_tokens(PageArgs::new().limit(1)).await?;
        *slowest = began.elapsed().max(*slowest);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
