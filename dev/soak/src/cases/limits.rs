//! Concurrency limits under faults, and under a long line.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    ledger::Ledger,
    meter::{Meter, Usage},
    roles::Role,
    store::{self, Servers},
    task::{Act, Task},
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, Operations, Span, State, contracts::*};
use std::{collections::HashSet, time::Duration};

const LIMIT: usize = 5;

pub(super) async fn under_faults(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (jobs, faults)) = (servers.fresh()?, settings.size((40, 2), (3000, 40)));
    let engine = store::connect(&url).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(LIMIT as u32)).await?;
    let lease = Span::from_secs(1);
    let worker = Role::Work { concurrency: 2, lease };
    let mut crew = Crew::start(&url, vec![worker.clone(); 8])?;
    crew.until(|ledger| ledger.connected == 8).await?;
    let options = Options::new().limit_key("k").max_reclaims(1000);
    audit::fill(&engine, 0..jobs, |number| (Act::Linger(10 + number % 30), options.clone()))
        .await?;
    for fault in 0..faults {
        let due = (jobs * (fault + 1) / (faults + 2)) as usize;
        crew.until(|ledger| ledger.started.len() >= due).await?;
        // Half of the workers at once, so that some permit is likely to be held by one of them.
        for index in rand::seq::index::sample(&mut rand::rng(), 8, 4) {
            if fault % 2 == 0 {
                crew.replace(index, |_| worker.clone())?;
            } else {
                crew.freeze(index, lease.as_duration().mul_f64(1.3))?;
            }
        }
    }
    while audit::counts(&engine).await?.completed < jobs {
        crew.pause(Duration::from_millis(100)).await?;
    }
    let ledger = crew.dismiss().await?;

    let (leases, handlers) = (most_leases(&engine).await?, most_handlers(&ledger));
    let reclaims = audit::ended_once(&engine, jobs).await?;
    println!(
        "  {jobs} jobs, {} kills and freezes, {reclaims} reclaims: {}",
        4 * faults,
        ledger.spent
    );
    println!("  limit {LIMIT}: at most {leases} leases and {handlers} counted handlers at once");
    ensure!(leases <= LIMIT && handlers <= LIMIT, "the limit was passed");
    ensure!(settings.short || (leases == LIMIT && reclaims > 0), "the limit was never tried");
    // A killed worker can leave its last release for the tick.
    engine.tick(NoArgs::new()).await?;
    let limit = engine.list_limits(PageArgs::new()).await?.items.pop().context("no limit")?;
    ensure!(limit.running == Some(0), "permits leaked: {limit:?}");
    audit::verify(&engine, jobs).await
}

/// The most leases at once, by the order of the feed.
async fn most_leases(engine: &Engine) -> Result<usize> {
    let (mut running, mut most) = (HashSet::new(), 0);
    audit::each_event(engine, |event| {
        if event.state == Some(State::Running) {
            running.insert(event.execution);
        } else {
            running.remove(&event.execution);
        }
        most = most.max(running.len());
    })
    .await?;
    Ok(most)
}

/// The most handlers at once, by the workers' own clock. Only a run whose result was accepted is sure
/// to have held its lease throughout.
fn most_handlers(ledger: &Ledger) -> usize {
    let runs = ledger.completed.iter().map(|(id, epoch)| (*id, *epoch));
    let spans = runs.filter_map(|run| ledger.started.get(&run).zip(ledger.returned.get(&run)));
    let mut steps: Vec<_> = spans.flat_map(|(from, to)| [(from, 1), (to, -1)]).collect();
    steps.sort();
    let levels = steps.iter().scan(0_usize, |level, (_, step)| {
        *level = level.saturating_add_signed(*step);
        Some(*level)
    });
    levels.max().unwrap_or(0)
}

pub(super) async fn hot_key(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (few, many) = settings.size((300, 1500), (1000, 500_000));
    let (few, many) = (beside_line(servers, few).await?, beside_line(servers, many).await?);
    for (few, many) in few.iter().zip(many) {
        ensure!(many.touched <= 2 * few.touched, "a claim costs more behind a longer line");
        ensure!(settings.short || many.took < Duration::from_secs(1), "a start was not prompt");
    }
    Ok(())
}

/// The costs of starting another key's job, and the full key's next, while `waiting` jobs wait.
async fn beside_line(servers: &mut Servers, waiting: u64) -> Result<[Usage; 2]> {
    let (url, meter) = (servers.fresh()?, Meter::new(false));
    let engine = store::connect_metered(&url, &meter).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(1)).await?;
    audit::fill(&engine, 0..waiting + 1, |_| (Act::Finish, Options::new().limit_key("a"))).await?;
    println!("  {waiting} join one key's line: {}", meter.lap());
    let claim_one = async || {
        let args = ClaimArgs::new("worker").max(10).lease(Span::from_days(1));
        let mut claims = engine.claim(args).await?.claims;
        ensure!(claims.len() == 1, "{} jobs were claimed, where one may start", claims.len());
        claims.pop().context("no claim")
    };
    let first = claim_one().await?;
    println!("    its first starts: {}", meter.lap());

    let other = engine.enqueue(Task { number: 0, act: Act::Finish }).limit_key("b").await?;
    ensure!(claim_one().await?.id == other.id, "the full key started a second job");
    let other = meter.lap();
    println!("    another key's job starts: {other}");

    engine.complete(CompleteArgs::new(first.handle)).await?;
    let second: Task = serde_json::from_slice(&claim_one().await?.payload)?;
    let next = meter.lap();
    println!("    its next starts: {next}");
    ensure!(second.number == 1, "job {} left the line second", second.number);
    Ok([other, next])
}
