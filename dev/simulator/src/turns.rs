//! Backlogs of keys with different shares, in a lane of their own that takes turns.

use crate::{client::Client, rush::Brisk};
use ff_conformance::{audit::Auditor, workload::Dice};
use ff_core::{Operations, Result, contracts::*};
use ff_engine::Job;
use std::collections::BTreeMap;

pub(crate) const LANE: &str = "turns";
/// By how many rounds a key may get ahead. A claim that a fault holds up keeps its executions from the others.
const SLACK: u32 = 12;

pub(crate) async fn begin(
    director: &Client<'_>,
    auditor: &mut Auditor,
    dice: &mut Dice,
) -> Result<()> {
    let (mut backlogs, mut jobs) = (BTreeMap::new(), Vec::new());
    director.pause_lane(LaneArgs::new(LANE)).await?;
    auditor.forget_limits(director.engine).await?;
    director.set_limit(LimitArgs::new(LimitTarget::each_key(LANE)).fair(true)).await?;
    for share in 1..=3 {
        // Some are longer than a key keeps ready.
        let (key, backlog) = (format!("share-{share}"), dice.within(30..=90));
        director.set_limit(LimitArgs::new(LimitTarget::key(&*key)).share(share)).await?;
        let options = Options::new().lane(LANE).limit_key(&*key);
        jobs.extend((0..backlog).map(|_| {
            EnqueueArgs::new(Brisk::KIND).payload(dice.number()).options(options.clone())
        }));
        // Such a claim may hold all that is left of one key, which then falls behind by any number of rounds.
        backlogs.insert(key, backlog.saturating_sub(SLACK * share));
    }
    auditor.learn_limits(director.engine).await?;
    auditor.expect_turns(LANE.into(), backlogs, SLACK);
    director
        .enqueue_batch(Batch::from_iter(jobs))
        .await?
        .items
        .into_iter()
        .try_for_each(|job| job.map(drop))?;
    director.resume_lane(LaneArgs::new(LANE)).await.map(drop)
}
