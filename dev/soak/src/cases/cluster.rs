//! One worker serves a namespace on each shard of a Valkey Cluster, which changes under it.

use super::Settings;
use crate::{
    audit, store,
    task::{Act, Task},
};
use anyhow::{Result, ensure};
use fenceflow::{Engine, Job, Operations, Span, contracts::*};
use ff_testbed::ValkeyCluster;
use futures_util::future::try_join_all;
use std::{collections::BTreeMap, time::Duration};
use tokio::task::spawn_blocking;

/// These would pick slots of their own if they ever reached a key's name unescaped.
const LANES: [&str; 2] = ["{a}:b", "}c{:{d}"];
const MEMBERS: u64 = 3;

pub(super) async fn run(settings: &Settings) -> Result<()> {
    let cluster = ValkeyCluster::start_with_replicas()?;
    let mut homes = BTreeMap::new();
    for name in (0..).map(|number| format!("shop-{number}")) {
        let slot = cluster.slot_of(&name)?;
        homes.entry(cluster.owner_of(slot)?).or_insert((name, slot));
        if homes.len() == 3 {
            break;
        }
    }
    let mut engines = Vec::new();
    for (name, _) in homes.values() {
        engines.push(
            store::keeping_all(fenceflow::connect(cluster.url()).namespace(name.as_str()).await?)
                .await?,
        );
    }
    let worker = engines[0].worker(()).handle(Task::run).lane(LANES[0]).lane(LANES[1]);
    let worker = worker.also(&engines[1]).also(&engines[2]).lease(Span::from_secs(2));

    let slots: Vec<_> = homes.values().map(|(_, slot)| *slot).collect();
    let (moves, slot) = (settings.size(1, 30), slots[0]);
    let case = async {
        try_join_all(engines.iter().map(|engine| run_flow(engine, 0))).await?;
        let upheaval = spawn_blocking(move || {
            let mut cluster = cluster;
            for &slot in slots.iter().cycle().take(moves) {
                cluster.move_slot(slot, (cluster.owner_of(slot)? + 1) % 3)?;
            }
            // An orderly handover loses no write. The old primary then dies.
            let primary = cluster.owner_of(slot)?;
            cluster.promote(cluster.replica_of(primary)?)?;
            cluster.node_mut(primary).kill()?;
            anyhow::Ok(cluster)
        });
        let (mut flows, mut settled) = (1, false);
        while !settled {
            settled = upheaval.is_finished();
            try_join_all(engines.iter().map(|engine| run_flow(engine, flows))).await?;
            flows += 1;
        }
        let _cluster = upheaval.await??;
        println!("  {flows} flows in each of 3 namespaces, through {moves} moves and a promotion");
        for engine in &engines {
            audit::ended_once(engine, flows * MEMBERS).await?;
            audit::verify(engine, flows * MEMBERS).await?;
        }
        Ok(())
    };
    super::beside(worker.grace(Span::ZERO), case).await
}

/// Submits a flow over both lanes, and waits for it to complete.
async fn run_flow(engine: &Engine, number: u64) -> Result<()> {
    let task = |lane: usize, number, act| {
        Task { number, act }.with(Options::new().lane(LANES[lane]).max_reclaims(1000))
    };
    let submit = async || {
        let flow = engine.flow().key(format!("{{{number}}}"));
        let flow =
            flow.member("{x}", task(0, 0, Act::Finish)).member("y:}", task(1, 0, Act::Finish));
        flow.member("{}", task(1, 2, Act::Join)).after(["{x}", "y:}"]).await
    };
    let id = insisting(submit).await?.id;
    loop {
        let state =
            insisting(async || engine.get_flow(GetFlowArgs::new(id)).await).await?.summary.state;
        if state != FlowState::Running {
            ensure!(state == FlowState::Completed, "flow {id} is {state}");
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

async fn insisting<T>(call: impl AsyncFn() -> fenceflow::Result<T>) -> Result<T> {
    loop {
        match call().await {
            Err(error) if error.is_retryable() => {
                tokio::time::sleep(Duration::from_millis(20)).await
            }
            outcome => return Ok(outcome?),
        }
    }
}
