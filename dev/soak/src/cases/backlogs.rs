//! Large backlogs move in bounded commits, with flat memory.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    meter::Usage,
    roles::Role,
    store::{self, Servers},
    task::Act,
};
use anyhow::{Result, ensure};
use fenceflow::{Clock, Operations, Span, State, Timestamp, contracts::*};
use std::sync::Arc;

/// Room for caches that fill, such as SQLite's pages.
const SLACK_KIB: u64 = 24 * 1024;

struct Stopped(Timestamp);

impl Clock for Stopped {
    fn now(&self) -> Timestamp {
        self.0
    }
}

pub(super) async fn expiry(servers: &mut Servers, settings: &Settings) -> Result<()> {
    flat(settings.size(400, 20_000), async |jobs| {
        let url = servers.fresh()?;
        let engine = store::connect(&url).await?;
        // On a clock that stands still in the past, every lease gets the same deadline.
        let past = fenceflow::Engine::builder()
            .clock(Arc::new(Stopped(engine.now() - Span::from_secs(60))));
        let past = fenceflow::connect(&url).engine(past).await?;
        audit::fill(&past, 0..jobs, |_| (Act::Finish, Options::new())).await?;
        while !past.claim(ClaimArgs::new("lost").max(1000)).await?.claims.is_empty() {}
        audit::expect(&past, &[(State::Running, jobs)]).await?;

        let usage = Crew::measure(&url, Role::Tick).await?;
        println!("  {jobs} leases expire: {usage}");
        audit::expect(&engine, &[(State::Reclaimable, jobs)]).await?;
        println!("  {jobs} run again: {}", Crew::measure(&url, Role::Drain).await?);
        audit::expect(&engine, &[(State::Completed, jobs)]).await?;
        let reclaims = audit::ended_once(&engine, jobs).await?;
        ensure!(reclaims >= jobs, "only {reclaims} were reclaimed");
        audit::verify(&engine, jobs).await.map(|()| usage)
    })
    .await
}

pub(super) async fn replay(servers: &mut Servers, settings: &Settings) -> Result<()> {
    flat(settings.size(600, 100_000), async |jobs| {
        let url = servers.fresh()?;
        let engine = store::connect(&url).await?;
        audit::fill(&engine, 0..jobs, |_| (Act::Die, Options::new())).await?;
        Crew::measure(&url, Role::Drain).await?;
        audit::expect(&engine, &[(State::Failed, jobs)]).await?;

        let usage = Crew::measure(&url, Role::ReplayDeadLetters).await?;
        println!("  {jobs} dead letters are replayed: {usage}");
        audit::expect(&engine, &[(State::Ready, jobs)]).await?;
        Crew::measure(&url, Role::Drain).await?;
        audit::expect(&engine, &[(State::Completed, jobs)]).await?;
        audit::verify(&engine, jobs).await.map(|()| usage)
    })
    .await
}

/// Does the work at a quarter of its size and at its whole size, and compares the peaks of memory.
async fn flat(size: u64, mut work: impl AsyncFnMut(u64) -> Result<Usage>) -> Result<()> {
    let (quarter, whole) = (work(size / 4).await?, work(size).await?);
    ensure!(
        whole.peak_kib <= quarter.peak_kib.map(|peak| peak + SLACK_KIB),
        "memory grows with the backlog"
    );
    Ok(())
}
