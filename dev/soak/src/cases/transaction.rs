//! An application's open transaction holds up only the job that it completes.

use super::Settings;
use crate::{
    audit,
    store::{self, Servers},
    task::{Act, Done, Task},
};
use anyhow::{Result, ensure};
use fenceflow::{Context, Job, JobError, Span, State};
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};
use tokio::sync::watch;

/// A job that is completed in an application's transaction, which stays open for as long as told.
#[derive(Serialize, Deserialize)]
struct Booking;

impl Job for Booking {
    const KIND: &'static str = "booking";
    type Output = ();
}

async fn book(context: Context<(String, watch::Sender<bool>)>, _: Booking) -> Result<(), JobError> {
    let (url, open) = context.state();
    let mut session = store::session(url).await.map_err(JobError::permanent)?;
    let completion = context.completion().await?;
    let mut transaction = session.transaction().await?;
    completion.in_tx(&mut transaction, ()).await?;
    open.send_replace(true);
    open.subscribe().wait_for(|open| !open).await?;
    Ok(transaction.commit().await?)
}

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, length) = (servers.fresh()?, Duration::from_millis(settings.size(300, 5000)));
    let (engine, open) = (store::connect(&url).await?, watch::Sender::new(false));
    let slow = move |_, Slow| tokio::time::sleep(length).map(Ok);
    let quick = async |_, Task { number, .. }| Ok(Done { number, epoch: 1 });
    let worker = engine.worker((url, open.clone())).handle(book).handle(slow).handle(quick);
    let case = async {
        let booking = engine.enqueue(Booking).lease(Span::from_days(1)).await?;
        open.subscribe().wait_for(|open| *open).await?;
        // At full size this job outlasts its lease, so it keeps its first one only if renewals go on.
        let slow = engine.enqueue(Slow).lease(Span::from_secs(settings.size(60, 2))).await?;
        let (end, mut jobs, mut longest) = (Instant::now() + length, 0, Duration::ZERO);
        while Instant::now() < end {
            let began = Instant::now();
            engine.enqueue(Task { number: jobs, act: Act::Finish }).await?.result().await?;
            (jobs, longest) = (jobs + 1, longest.max(began.elapsed()));
        }
        slow.result().await?;
        audit::expect(&engine, &[(State::Running, 1), (State::Completed, jobs + 1)]).await?;
        open.send_replace(false);
        booking.result().await?;
        println!("  {jobs} jobs ran in turn during {length:.0?}; the slowest took {longest:.0?}");
        ensure!(settings.short || longest < Duration::from_secs(1), "a job was held up");
        let lost = audit::ended_once(&engine, jobs + 2).await?;
        ensure!(lost == 0, "{lost} leases were lost");
        audit::verify(&engine, jobs + 2).await
    };
    super::beside(worker, case).await
}

#[derive(Serialize, Deserialize)]
struct Slow;

impl Job for Slow {
    const KIND: &'static str = "slow";
    type Output = ();
}
