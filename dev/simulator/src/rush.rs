//! A backlog of jobs whose handler is fast, so that workers take and lease ahead. A few are slow, or may not wait.

use crate::{handlers::on_record, link::Link, node::unless_paused, world::World};
use ff_conformance::{
    audit::Ack,
    workload::{Dice, LANES},
};
use ff_core::{Request, contracts::*};
use ff_engine::{BatchContext, BatchJob, Context, Job, JobError};
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};
use tokio::time::sleep;

#[derive(Serialize, Deserialize)]
pub(crate) struct Brisk(u64);

impl Job for Brisk {
    const KIND: &'static str = "brisk";
    type Output = u64;
}

pub(crate) fn jobs(world: &World, dice: &mut Dice) -> Request {
    let jobs = (0..dice.within(80..=160)).map(|_| {
        let options = match dice.below(100) {
            0..3 => world.state().workload.child_options(dice),
            3..6 => Options::new().effect(Effect::Mutating),
            6..8 => Options::new().limit_key("rush"),
            _ => Options::new(),
        };
        EnqueueArgs::new(Brisk::KIND).payload(dice.number()).options(options.lane(LANES[0]))
    });
    Request::EnqueueBatch(Batch::from_iter(jobs).into())
}

pub(crate) async fn run(
    context: Context<Arc<Link>>,
    Brisk(number): Brisk,
) -> Result<u64, JobError> {
    let world = &context.state().world;
    on_record(&context, work(world).map(|()| Ok(number))).await
}

/// Now and then it leaves the last job unanswered.
pub(crate) async fn run_batch(
    context: BatchContext<Arc<Link>>,
    jobs: Vec<Brisk>,
) -> Result<Vec<Result<u64, JobError>>, JobError> {
    let Link { world, health, .. } = &**context.state();
    context.jobs().iter().for_each(|run| world.acknowledge(Ack::Leased(run.id, run.epoch)));
    unless_paused(health, work(world)).await;
    let answered = jobs.len() - usize::from(!world.is_calm() && world.dice().percent(3));
    let answer = |(run, Brisk(number)): (&BatchJob, Brisk)| {
        world.acknowledge(Ack::Returned(run.id, run.epoch, number.to_string().into()));
        Ok(number)
    };
    Ok(context.jobs().iter().zip(jobs).take(answered).map(answer).collect())
}

async fn work(world: &Arc<World>) {
    let mut dice = world.dice();
    let most = if world.is_calm() || dice.percent(98) { 2 } else { 400 };
    sleep(Duration::from_millis(dice.below(most).into())).await;
}
