//! A producer that sends each job, under its idempotency key, until it is acknowledged.

use super::{Orders, RETRY};
use crate::{
    ledger::Note,
    task::{Act, Task},
};
use anyhow::Result;
use fenceflow::{
    Engine, IntoJob, Job,
    contracts::{Effect, Options},
};
use tokio::sync::watch;

pub(crate) const PRODUCERS: u64 = 2;
const BATCH: usize = 250;

pub(crate) fn is_mutating(number: u64) -> bool {
    number % 101 == 7
}

fn job(number: u64) -> impl IntoJob {
    let options = Options::new().key(number.to_string()).max_reclaims(1000);
    let (act, options) = match number % 101 {
        _ if is_mutating(number) => (Act::Linger(20), options.effect(Effect::Mutating)),
        13 | 64 => (Act::Linger(100), options),
        29 => (Act::Stumble, options),
        _ => (Act::Finish, options),
    };
    Task { number, act }.with(options)
}

pub(super) async fn produce(
    engine: &Engine,
    mut next: u64,
    mut orders: watch::Receiver<Orders>,
) -> Result<()> {
    loop {
        let Orders { released, stop } =
            *orders.wait_for(|orders| orders.stop || orders.released > next).await?;
        if stop {
            return Ok(());
        }
        let numbers: Vec<_> = (next..released).step_by(PRODUCERS as usize).take(BATCH).collect();
        let answers = engine.enqueue_all(numbers.iter().copied().map(job)).await;
        let acknowledged = numbers.iter().zip(&answers);
        let acknowledged =
            acknowledged.filter_map(|(number, answer)| Some((*number, answer.as_ref().ok()?.id)));
        Note::Enqueued(acknowledged.collect()).tell();
        match answers.into_iter().find_map(Result::err) {
            None => next += numbers.len() as u64 * PRODUCERS,
            Some(error) if error.is_retryable() => {
                Note::Refused(error.to_string()).tell();
                tokio::time::sleep(RETRY).await;
            }
            Some(error) => return Err(error.into()),
        }
    }
}
