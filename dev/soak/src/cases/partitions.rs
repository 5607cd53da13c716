//! One namespace over all the shards of a Valkey Cluster.

use super::{Settings, rig::Rig};
use crate::{
    audit,
    crew::Crew,
    roles::Role,
    store,
    task::{Act, Task},
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, Options, State};
use ff_testbed::{Valkey, ValkeyCluster};
use std::time::{Duration, Instant};
use tokio::task::spawn_blocking;

const SHARDS: usize = 3;

async fn connect(cluster: &ValkeyCluster, partitions: u32) -> Result<Engine> {
    Ok(store::keeping_all(fenceflow::connect(cluster.url()).partitions(partitions).await?).await?)
}

/// The slots in which a shard has namespaces.
fn used_slots(cluster: &ValkeyCluster, shard: usize) -> Result<Vec<u16>> {
    let keys = cluster.nodes()[shard].command(&["KEYS", "ff:*:meta"])?;
    keys.lines().map(|key| cluster.slot_of(key)).collect()
}

pub(super) async fn under_upheaval(settings: &Settings) -> Result<()> {
    let mut cluster = ValkeyCluster::start_with_replicas()?;
    connect(&cluster, settings.size(6, 48)).await?.close().await;
    let mut rig = Rig::start(&cluster.url(), &cluster.url()).await?;
    let (jobs, rounds) =
        (settings.jobs.unwrap_or(settings.size(1500, 1_000_000)), settings.size(1, 4));
    let mut primaries = Vec::from_iter(0..SHARDS);
    for step in 0..rounds * SHARDS {
        rig.load(jobs.div_ceil((rounds * SHARDS) as u64)).await?;
        let upheaval = spawn_blocking(move || {
            let shard = step % SHARDS;
            let from = primaries[shard];
            if step == 1 {
                primaries.push(cluster.add_shard()?);
            }
            let to = if step == 0 { primaries[1] } else { primaries[SHARDS] };
            cluster
                .move_slot(*used_slots(&cluster, from)?.first().context("a shard is empty")?, to)?;
            // An orderly handover loses no write.
            if step % 2 == 0 {
                primaries[shard] = cluster.replica_of(from)?;
                cluster.promote(primaries[shard])?;
            }
            anyhow::Ok((cluster, primaries))
        });
        while !upheaval.is_finished() {
            rig.crew.pause(Duration::from_millis(20)).await?;
        }
        (cluster, primaries) = upheaval.await??;
    }
    println!(
        "  {} slots moved, a shard added, {} failovers",
        rounds * SHARDS,
        (rounds * SHARDS).div_ceil(2)
    );
    rig.audit().await
}

/// A shard's processor time in seconds, its commands and its bytes.
fn usage(shard: &Valkey) -> Result<[f64; 3]> {
    let info = shard.command(&["INFO", "everything"])?;
    let number = |name: &str| -> Result<f64> {
        let value = info.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        Ok(value.with_context(|| format!("the server does not tell {name}"))?.trim().parse()?)
    };
    let seconds = number("used_cpu_sys")? + number("used_cpu_user")?;
    Ok([seconds, number("total_commands_processed")?, number("used_memory")?])
}

/// What each shard spends on some jobs, from their enqueue to their end.
async fn spent(partitions: u32, jobs: u64, is_keyed: bool) -> Result<Vec<[f64; 3]>> {
    let cluster = ValkeyCluster::start()?;
    let engine = connect(&cluster, partitions).await?;
    let before = cluster.nodes().iter().map(usage).collect::<Result<Vec<_>>>()?;
    let options = |number: u64| {
        if is_keyed { Options::new().key(number.to_string()) } else { Options::new() }
    };
    audit::fill(&engine, 0..jobs, |number| (Act::Finish, options(number))).await?;
    Crew::start(&cluster.url(), [Role::Drain])?.finish().await?;
    let after = cluster.nodes().iter().map(usage).collect::<Result<Vec<_>>>()?;
    audit::expect(&engine, &[(State::Completed, jobs)]).await?;
    Ok(after
        .iter()
        .zip(before)
        .map(|(after, before)| [0, 1, 2].map(|at| after[at] - before[at]))
        .collect())
}

pub(super) async fn costs(settings: &Settings) -> Result<()> {
    let jobs = settings.jobs.unwrap_or(settings.size(1000, 300_000));
    let sum = |shards: &[[f64; 3]], at: usize| shards.iter().map(|shard| shard[at]).sum::<f64>();
    let mut misses = Vec::new();
    for (sort, is_keyed) in
        settings.size(&[("keyed", true)][..], &[("plain", false), ("keyed", true)])
    {
        let (whole, parts) =
            (spent(1, jobs, *is_keyed).await?, spent(settings.size(6, 48), jobs, *is_keyed).await?);
        let [one, many] = [&whole, &parts].map(|shards| sum(shards, 0) * 1e6 / jobs as f64);
        let [commands, memory] = [1, 2].map(|at| {
            let even = sum(&parts, at) / SHARDS as f64;
            parts.iter().map(|shard| (shard[at] / even - 1.0).abs() * 100.0).fold(0.0, f64::max)
        });
        println!(
            "  a {sort} job costs the servers {one:.1} µs on one partition and {many:.1} µs on many, {:.2} times that; \
             commands are within {commands:.1}% of an even share, and memory within {memory:.1}%",
            many / one
        );
        misses.extend((many > 1.3 * one || commands.max(memory) > 20.0).then_some(*sort));
    }
    let idle = idle_share(settings).await?;
    println!("  an idle worker takes {:.2}% of a core", idle * 100.0);
    ensure!(settings.short || misses.is_empty(), "{misses:?} jobs cost too much, or are uneven");
    ensure!(settings.short || idle < 0.02, "an idle worker costs too much");
    Ok(())
}

async fn idle_share(settings: &Settings) -> Result<f64> {
    let cluster = ValkeyCluster::start()?;
    let engine = connect(&cluster, settings.size(6, 64)).await?;
    let (settling, span) = settings.size((0.1, 0.1), (10.0, 40.0));
    let used = || {
        let time = rustix::time::clock_gettime(rustix::time::ClockId::ProcessCPUTime);
        time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
    };
    let mut share = 0.0;
    let measure = async {
        tokio::time::sleep(Duration::from_secs_f64(settling)).await;
        let (before, began) = (used(), Instant::now());
        tokio::time::sleep(Duration::from_secs_f64(span)).await;
        share = (used() - before) / began.elapsed().as_secs_f64();
    };
    engine.worker(()).handle(Task::run).run_until(measure).await?;
    Ok(share)
}
