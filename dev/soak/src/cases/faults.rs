//! Clients, the server and the network fail under load.

use super::{
    Settings,
    rig::{LEASE, Rig},
};
use crate::store::Servers;
use anyhow::{Context, Result, ensure};
use ff_testbed::Proxy;
use rand::seq::SliceRandom;
use std::{
    collections::BTreeMap,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    KillWorker,
    KillProducer,
    FreezeWorker,
    FreezeProducer,
    KillServer,
    Cut,
    BlackHole,
    LoseReplies,
}

const OF_CLIENTS: [Fault; 4] =
    [Fault::KillWorker, Fault::KillProducer, Fault::FreezeWorker, Fault::FreezeProducer];
const OF_SERVERS: [Fault; 4] =
    [Fault::KillServer, Fault::Cut, Fault::BlackHole, Fault::LoseReplies];

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let url = servers.fresh()?;
    println!("  {}", servers.describe()?);
    let proxy = servers.address().map(Proxy::start).transpose()?;
    let mut sorts = OF_CLIENTS.to_vec();
    sorts.extend(proxy.iter().flat_map(|_| OF_SERVERS));
    let jobs = settings.jobs.unwrap_or(settings.size(1000, 1_000_000));
    let count = settings.faults.unwrap_or(settings.size(sorts.len() as u64, 100));
    let mut faults: Vec<_> = sorts.into_iter().cycle().take(count as usize).collect();
    faults.shuffle(&mut rand::rng());
    let slice = jobs / (count + 1);
    ensure!(slice >= 10, "{jobs} jobs are too few for {count} faults; give 10 for each");

    let mut rig = Rig::start(&url, &servers.url(proxy.as_ref())?).await?;
    let mut caused = BTreeMap::<_, u32>::new();
    let past_a_lease = LEASE.as_duration().mul_f64(1.25);
    let began = Instant::now();
    for fault in faults {
        rig.load(slice).await.with_context(|| format!("after {caused:?}"))?;
        let times = caused.entry(fault).or_default();
        *times += 1;
        match fault {
            Fault::KillWorker => rig.kill(Rig::any_worker())?,
            Fault::KillProducer => rig.kill(Rig::any_producer())?,
            Fault::FreezeWorker => rig.crew.freeze(Rig::any_worker(), past_a_lease)?,
            Fault::FreezeProducer => rig.crew.freeze(Rig::any_producer(), past_a_lease / 4)?,
            Fault::KillServer => servers.restart()?,
            Fault::Cut | Fault::BlackHole | Fault::LoseReplies => {
                let proxy = proxy.as_ref().context("this store has no network")?;
                // The clients take many seconds to give up on a silent connection by themselves.
                let stays_silent = !settings.short && *times % 4 == 1;
                break_network(&mut rig, proxy, fault, stays_silent).await?;
            }
        }
    }
    println!("  {count} faults in {:.0?}: {caused:?}", began.elapsed());
    rig.release(jobs - slice * count)?;
    rig.audit().await?;
    settings.ff.as_deref().map_or(Ok(()), |ff| verify_with(ff, &url))
}

fn verify_with(ff: &Path, url: &str) -> Result<()> {
    let output = Command::new(ff).args(["--url", url, "--namespace=default", "verify"]).output();
    let output = output.with_context(|| format!("cannot run {}", ff.display()))?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "`ff verify` ended with {}: {said}", output.status);
    println!("  ff verify: {}", said.trim());
    Ok(())
}

async fn break_network(
    rig: &mut Rig,
    proxy: &Proxy,
    fault: Fault,
    stays_silent: bool,
) -> Result<()> {
    match fault {
        Fault::BlackHole => proxy.black_hole(),
        Fault::LoseReplies => proxy.lose_replies(),
        _ => proxy.cut(),
    }
    rig.crew.pause(Duration::from_millis(rand::random_range(100..600))).await?;
    if !stays_silent {
        proxy.cut();
    }
    proxy.restore();
    Ok(())
}
