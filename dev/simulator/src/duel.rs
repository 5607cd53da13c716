//! Every process records the same steps under one lease at once, which random calls hardly ever do.

use crate::{client::Client, world::World};
use ff_conformance::audit::Ack;
use ff_core::{Operations, Result, Span, contracts::*};
use ff_engine::Engine;
use futures_util::future::join_all;
use std::time::Duration;
use tokio::time::sleep;

const STEPS: u32 = 12;

/// Calls a duel under a new lease, which no client hears of and so ends early.
pub(crate) async fn call(world: &World, engine: &Engine) -> Result<()> {
    let args = ClaimArgs::new("duellist").lease(Span::from_secs(2));
    for claim in engine.claim(args).await?.claims {
        world.acknowledge(Ack::Leased(claim.id, claim.epoch));
        let mut state = world.state();
        state.ledger.lease(&claim);
        state.duels.push(claim.handle);
    }
    Ok(())
}

/// Takes part in each duel that is called, until the faults stop.
pub(crate) async fn take_part(client: &Client<'_>) {
    let (world, mut had) = (client.world, client.world.state().duels.len());
    while !world.is_calm() {
        let Some(handle) = world.state().duels.get(had).cloned() else {
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        had += 1;
        let record = async |step: u32| {
            let (mut dice, name) = (world.dice(), format!("duel-{had}-{}", step % STEPS));
            // Each step is asked for twice, and at about the time that the other processes ask for it.
            sleep(Duration::from_millis((step % STEPS * 25 + dice.below(80)).into())).await;
            _ = client.record_step(RecordStepArgs::new(&handle, name).result(dice.number())).await;
        };
        join_all((0..2 * STEPS).map(record)).await;
    }
}
