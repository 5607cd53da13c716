//! What slows other queues on PostgreSQL.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::Act,
};
use anyhow::{Result, ensure};
use fenceflow::{Engine, Operations, State, backend::Severity, contracts::*};
use std::time::{Duration, Instant};

/// The largest slowdown that a shared machine's noise is allowed to explain.
const NOISE: f64 = 3.0;

pub(super) async fn old_snapshot(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (batch, seconds)) = (servers.fresh()?, settings.size((100, 0), (5000, 120)));
    let engine = store::connect(&url).await?;
    let mut jobs = 0;
    let mut best_of = async |rounds| {
        let mut best = 0.0_f64;
        for _ in 0..rounds {
            audit::fill(&engine, jobs..jobs + batch, |_| (Act::Finish, Options::new())).await?;
            jobs += batch;
            best = best.max(drain(&url, batch).await?);
        }
        anyhow::Ok(best)
    };
    let rounds = settings.size(1, 3);
    let before = best_of(rounds).await?;

    let holder = store::session(&url).await?;
    holder.batch_execute("BEGIN ISOLATION LEVEL REPEATABLE READ").await?;
    let pid: i32 = holder.query_one("SELECT pg_backend_pid()", &[]).await?.try_get(0)?;
    let end = Instant::now() + Duration::from_secs(seconds);
    while Instant::now() < end {
        tokio::try_join!(best_of(1), async {
            tokio::time::sleep(Duration::from_secs(2)).await;
            Ok(())
        })?;
    }
    let during = best_of(rounds).await?;
    if settings.short {
        store::session(&url).await?.batch_execute(include_str!("age_snapshots.sql")).await?;
    }
    ensure!(doctor_names(&engine, pid).await?, "doctor does not name pid {pid}");
    holder.batch_execute("COMMIT").await?;
    ensure!(!doctor_names(&engine, pid).await?, "doctor names a transaction that has ended");

    let after = best_of(rounds).await?;
    println!(
        "  {jobs} jobs; a second: {before:.0} before, {during:.0} after {seconds} s of the snapshot, \
         {after:.0} once it has ended"
    );
    ensure!(settings.short || after * NOISE > before, "the speed did not recover");
    audit::expect(&engine, &[(State::Completed, jobs)]).await?;
    audit::ended_once(&engine, jobs).await?;
    audit::verify(&engine, jobs).await
}

async fn doctor_names(engine: &Engine, pid: i32) -> Result<bool> {
    let (findings, name) = (engine.diagnose(NoArgs::new()).await?.findings, format!("pid {pid} "));
    Ok(findings.iter().any(|found| found.severity != Severity::Ok && found.message.contains(&name)))
}

pub(super) async fn stale_statistics(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let jobs = settings.size(500, 50_000);
    let mut speed = async |analysed_full| {
        let url = servers.fresh()?;
        let (engine, session) = (store::connect(&url).await?, store::session(&url).await?);
        session.batch_execute(include_str!("stop_autovacuum.sql")).await?;
        session.batch_execute("VACUUM ANALYZE").await?;
        audit::fill(&engine, 0..jobs, |_| (Act::Finish, Options::new())).await?;
        if analysed_full {
            session.batch_execute("ANALYZE").await?;
        }
        let speed = drain(&url, jobs).await?;
        audit::expect(&engine, &[(State::Completed, jobs)]).await.map(|()| speed)
    };
    let (fresh, stale) = (speed(true).await?, speed(false).await?);
    println!("  {jobs} jobs; a second: {fresh:.0} if analysed full, {stale:.0} if analysed empty");
    ensure!(settings.short || stale * NOISE > fresh, "stale statistics slow the workers");
    Ok(())
}

/// Runs the waiting jobs, and says how many that was a second.
async fn drain(url: &str, jobs: u64) -> Result<f64> {
    Ok(jobs as f64 / Crew::measure(url, Role::Drain).await?.took.as_secs_f64())
}
