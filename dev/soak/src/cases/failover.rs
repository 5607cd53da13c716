//! The clients' address leads to a read-only standby, which is later promoted.

use super::{Settings, rig::Rig};
use crate::store::Servers;
use anyhow::{Context, Result, ensure};
use ff_testbed::Proxy;
use std::time::{Duration, Instant};

/// More new connections a second than this, from the rig's six clients, is a hot loop.
const MOST_CONNECTIONS: f64 = 200.0;

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (jobs, length) = settings.size((200, 500), (5000, 20_000));
    servers.fresh()?;
    let standby = servers.standby()?;
    let proxy = Proxy::start(servers.address().context("this store has no server")?)?;
    let mut rig = Rig::start(&standby.url(None)?, &servers.url(Some(&proxy))?).await?;
    rig.load(jobs).await?;

    // Nothing is acknowledged from here on, so a standby that has caught up lacks nothing.
    proxy.cut();
    servers.give_way_to(standby)?;
    proxy.retarget(servers.address().context("the standby has no address")?)?;
    proxy.restore();
    let (began, earlier) = (Instant::now(), proxy.connections());
    rig.release(jobs)?;
    let names_it = |error: &String| error.contains("read-only") || error.contains("replica");
    rig.crew.until(|ledger| ledger.refusals.iter().any(names_it)).await?;
    rig.crew.pause(Duration::from_millis(length)).await?;
    let (waited, connections) = (began.elapsed(), proxy.connections() - earlier);

    servers.promote()?;
    let (promoted, completed) = (Instant::now(), rig.crew.ledger().completed.len());
    rig.crew.until(|ledger| ledger.completed.len() > completed).await?;
    println!(
        "  {connections} connections in {waited:.1?} at the standby; work went on {:.1?} after its \
         promotion",
        promoted.elapsed()
    );
    ensure!(
        settings.short || connections as f64 <= MOST_CONNECTIONS * waited.as_secs_f64(),
        "the clients did not back off"
    );
    rig.release(jobs)?;
    rig.audit().await
}
