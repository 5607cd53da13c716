//! Several worker processes on a lane that takes turns.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store::{self, Servers},
    task::{Act, Task},
};
use anyhow::{Result, ensure};
use fenceflow::{Engine, ExecutionId, Operations, Span, State, contracts::*};
use std::collections::HashMap;

const SHARES: [u32; 8] = [1, 2, 4, 1, 1, 1, 1, 1];
const NEWCOMERS: u64 = 20;
/// How many starts a new key's job may be among.
const SOON: usize = 100;

fn is_start(event: &FeedEvent) -> bool {
    event.action == EventAction::Acquired
}

/// Enqueues a new key's job, and counts the starts from the answer to that until its own.
async fn newcomer(engine: &Engine, number: u64) -> Result<usize> {
    let job = engine
        .enqueue(Task { number, act: Act::Finish })
        .limit_key(format!("new-{number}"))
        .await?;
    let (mut cursor, mut starts) =
        (engine.read_feed(FeedArgs::new().from_now(true)).await?.cursor, 0);
    job.result().await?;
    loop {
        let page = engine.read_feed(FeedArgs::new().after(cursor).limit(1000)).await?;
        for event in &page.events {
            starts += usize::from(is_start(event));
            if event.execution == Some(job.id) {
                return Ok(if is_start(event) { starts } else { 0 });
            }
        }
        if page.events.is_empty() {
            return Ok(0);
        }
        cursor = page.cursor;
    }
}

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, (workers, jobs)) = (servers.fresh()?, settings.size((2, 2000), (8, 100_000)));
    let engine = store::connect(&url).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::each_key("default")).fair(true)).await?;
    for (key, share) in SHARES.into_iter().enumerate() {
        engine.set_limit(LimitArgs::new(LimitTarget::key(key.to_string())).share(share)).await?;
    }
    // One key's backlog after the other's.
    let each = jobs / SHARES.len() as u64;
    let keyed = |number: u64| {
        Options::new()
            .limit_key((number / each).to_string())
            .tag("key", (number / each).to_string())
    };
    audit::fill(&engine, 0..jobs, |number| (Act::Finish, keyed(number))).await?;
    let mut crew = Crew::start(
        &url,
        vec![Role::Work { concurrency: 16, lease: Span::from_secs(30) }; workers],
    )?;
    crew.until(|ledger| ledger.connected == workers).await?;
    let newcomers = async {
        let mut places = Vec::new();
        for number in jobs..jobs + NEWCOMERS {
            places.push(newcomer(&engine, number).await?);
        }
        anyhow::Ok(places)
    };
    let (places, ()) = tokio::try_join!(
        newcomers,
        crew.until(|ledger| ledger.completed.len() as u64 == jobs + NEWCOMERS)
    )?;
    crew.dismiss().await?;

    let (mut keys, mut args) = (HashMap::<ExecutionId, usize>::new(), ListArgs::new().limit(1000));
    loop {
        let page = engine.list_executions(args.clone()).await?;
        keys.extend(
            page.items.iter().filter_map(|job| Some((job.id, job.tags.get("key")?.parse().ok()?))),
        );
        let Some(next) = page.next else { break };
        args = args.cursor(next);
    }
    // Counted while every key has work.
    let mut starts = [0; SHARES.len()];
    audit::each_event(&engine, |event| {
        let key =
            event.execution.filter(|_| is_start(event) && starts.iter().all(|count| *count < each));
        key.and_then(|id| keys.get(&id)).into_iter().for_each(|key| starts[*key] += 1);
    })
    .await?;
    println!("  starts {starts:?} for the shares {SHARES:?}; new keys' jobs were start {places:?}");
    let round = starts.iter().sum::<u64>() as f64 / f64::from(SHARES.iter().sum::<u32>());
    let is_fair =
        |(count, share): (&u64, u32)| (*count as f64 / f64::from(share) / round - 1.0).abs() <= 0.1;
    ensure!(
        settings.short || starts.iter().zip(SHARES).all(is_fair),
        "a key is more than 10% off its share"
    );
    ensure!(
        settings.short || places.iter().all(|place| *place <= SOON),
        "a new key's job had to wait"
    );
    audit::expect(&engine, &[(State::Completed, jobs + NEWCOMERS)]).await?;
    audit::verify(&engine, jobs + NEWCOMERS).await
}
