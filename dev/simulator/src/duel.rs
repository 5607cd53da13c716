//! Every process records the same steps under one lease at once, which random calls hardly ever do.

use crate::{client::Client, world::World};
use ff_conformance::audit::Ack;
use ff_core::{Handle, Operations, Result, Span, contracts::*};
use ff_engine::Engine;
use futures_util::future::{join, join_all, join3};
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
        join(join_all((0..2 * STEPS).map(record)), overflow(client, &handle, had)).await;
    }
}

/// Sometimes sends more than fits into one commit, between two results for one step. The first must win.
async fn overflow(client: &Client<'_>, handle: &Handle, duel: usize) {
    let (mut dice, name) = (client.world.dice(), format!("{}-{duel}", client.name));
    if !dice.percent(5) {
        return;
    }
    sleep(Duration::from_millis(dice.below(300).into())).await;
    let record =
        |result| client.engine.record_step(RecordStepArgs::new(handle, &name).result(result));
    // A wait that consumes a signal writes a record for each of its races.
    let races = Vec::from_iter((0..1000).map(|race| RaceSide::new(format!("race-{race}"), 0)));
    let write = |index| {
        let wait = SignalWaitArgs::new(handle, format!("{name}-{index}")).races(races.clone());
        let signal = SignalArgs::new(handle.execution(), &wait.name);
        join(client.engine.signal(signal), client.engine.wait_for_signal(wait))
    };
    let (first, ..) = join3(record("1"), join_all((0..4).map(write)), record("2")).await;
    if first.is_ok_and(|step| step.result.is_some_and(|result| result != "1")) {
        let objection = format!("a call on {} overtook an earlier one", handle.execution());
        client.world.state().ledger.object(objection);
    }
}
