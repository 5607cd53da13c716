//! Checks that the cases share.

use crate::task::{Act, Task};
use anyhow::{Result, ensure};
use fenceflow::{Engine, Job, Operations, State, contracts::*};
use std::{collections::HashSet, ops::Range};

/// Enqueues one job for each number.
pub(crate) async fn fill(
    engine: &Engine,
    numbers: Range<u64>,
    job: impl Fn(u64) -> (Act, Options),
) -> Result<()> {
    for first in numbers.clone().step_by(5000) {
        let jobs = (first..numbers.end.min(first + 5000)).map(|number| {
            let (act, options) = job(number);
            Task { number, act }.with(options)
        });
        engine.enqueue_all(jobs).await.into_iter().try_for_each(|answer| answer.map(drop))?;
    }
    Ok(())
}

/// The counts of the one lane that the cases use.
pub(crate) async fn counts(engine: &Engine) -> fenceflow::Result<LaneStats> {
    Ok(engine.stats(StatsArgs::new()).await?.lanes.pop().unwrap_or_default())
}

/// Checks the count of each state. One that is not listed must be empty.
pub(crate) async fn expect(engine: &Engine, expected: &[(State, u64)]) -> Result<()> {
    let counts = counts(engine).await?;
    let wanted = |state| expected.iter().find(|pair| pair.0 == state).map_or(0, |pair| pair.1);
    ensure!(
        State::ALL.iter().all(|state| counts.count(*state) == wanted(*state)),
        "expected {expected:?}, and found {counts:?}"
    );
    Ok(())
}

/// Checks that `verify` sees this many executions, and no damage.
pub(crate) async fn verify(engine: &Engine, executions: u64) -> Result<()> {
    let (mut args, mut checked) = (VerifyArgs::new(), 0);
    loop {
        let step = engine.verify(args.clone()).await?;
        ensure!(step.damage.is_empty(), "verify found {:?}", step.damage.first());
        (checked, args.cursor) = (checked + step.checked, step.next);
        if args.cursor.is_none() {
            ensure!(checked == executions, "verify checked {checked} of {executions} executions");
            return Ok(());
        }
    }
}

/// Hands over every event of the feed, in order.
pub(crate) async fn each_event(engine: &Engine, mut see: impl FnMut(&FeedEvent)) -> Result<()> {
    let mut args = FeedArgs::new().limit(1000);
    loop {
        let page = engine.read_feed(args.clone()).await?;
        if page.events.is_empty() {
            return Ok(());
        }
        page.events.iter().for_each(&mut see);
        args.after = Some(page.cursor);
    }
}

/// Checks that the feed has one ending for each of this many executions, and counts the reclaims.
pub(crate) async fn ended_once(engine: &Engine, executions: u64) -> Result<u64> {
    let (mut ended, mut twice, mut reclaims) = (HashSet::new(), None, 0);
    each_event(engine, |event| {
        if event.event_type == EventType::Completion && !ended.insert(event.execution) {
            twice = event.execution;
        }
        reclaims += u64::from(event.action == EventAction::Reclaimed);
    })
    .await?;
    ensure!(twice.is_none(), "the feed has two endings of {twice:?}");
    ensure!(ended.len() as u64 == executions, "the feed ends {} of {executions}", ended.len());
    Ok(reclaims)
}
