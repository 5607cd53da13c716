//! Flows that are large, deep or wide.

use super::Settings;
use crate::{
    audit,
    crew::Crew,
    meter::Usage,
    roles::{Role, Shape},
    store::{self, Servers},
    task::Act,
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, Operations, Span, State, contracts::*};
use std::time::Duration;

pub(super) async fn large(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (members, width) = settings.size((400, 50), (100_000, 1000));
    let quarter = life(servers, members / 4, width).await?;
    let whole = life(servers, members, width).await?;
    for ((what, quarter), whole) in ["submit", "run", "cancel"].iter().zip(quarter).zip(whole) {
        let time = whole.took.div_duration_f64(quarter.took);
        let keys = whole.touched as f64 / quarter.touched as f64;
        println!("  {what}: 4 times the members take {time:.1} times as long, {keys:.1} the keys");
        // Linear is 4 and quadratic is 16. A small flow is mostly fixed costs and first layer.
        ensure!(keys < settings.size(10.0, 6.0), "the work to {what} is not linear");
        ensure!(settings.short || time < 10.0, "the time to {what} is not linear");
    }
    Ok(())
}

/// The costs of submitting a flow, of running it, and of cancelling another.
async fn life(servers: &mut Servers, members: u64, width: u64) -> Result<[Usage; 3]> {
    let url = servers.fresh()?;
    let engine = store::connect(&url).await?;
    let submit = Role::Submit(Shape::Layers { members, width });
    let submitted = Crew::measure(&url, submit.clone()).await?;
    println!("  submit {members}: {submitted}");
    audit::expect(&engine, &[(State::Ready, width), (State::Blocked, members - width)]).await?;
    let ran = Crew::measure(&url, Role::Drain).await?;
    println!("  run {members}: {ran}");
    expect_end(&engine, FlowState::Completed).await?;

    Crew::measure(&url, submit).await?;
    engine.claim(ClaimArgs::new("cancelled").max(10).lease(Span::from_days(1))).await?;
    let cancelled = Crew::measure(&url, Role::Cancel(newest(&engine).await?.id)).await?;
    println!("  cancel {members}: {cancelled}");
    expect_end(&engine, FlowState::Cancelled).await?;
    audit::expect(&engine, &[(State::Completed, members), (State::Cancelled, members)]).await?;
    audit::ended_once(&engine, 2 * members).await?;
    audit::verify(&engine, 2 * members).await?;
    Ok([submitted, ran, cancelled])
}

pub(super) async fn chain(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, members) = (servers.fresh()?, settings.size(40, 10_000));
    let engine = store::connect(&url).await?;
    for (what, head, end) in
        [("skip", Act::Die, FlowState::Failed), ("run", Act::Finish, FlowState::Completed)]
    {
        Crew::measure(&url, Role::Submit(Shape::Chain { members, head })).await?;
        println!("  {what} {members}: {}", Crew::measure(&url, Role::Drain).await?);
        expect_end(&engine, end).await?;
    }
    let ends = [(State::Failed, 1), (State::Skipped, members - 1), (State::Completed, members)];
    audit::expect(&engine, &ends).await?;
    audit::ended_once(&engine, 2 * members).await?;
    audit::verify(&engine, 2 * members).await
}

pub(super) async fn fan_in(servers: &mut Servers, settings: &Settings) -> Result<()> {
    let (url, parents) = (servers.fresh()?, settings.size(300, 10_000));
    let engine = store::connect(&url).await?;
    let worker = Role::Work { concurrency: 16, lease: Span::from_secs(settings.size(30, 5)) };
    let mut crew = Crew::start(&url, vec![worker; 8])?;
    crew.until(|ledger| ledger.connected == 8).await?;
    Crew::measure(&url, Role::Submit(Shape::FanIn { parents })).await?;
    while newest(&engine).await?.state == FlowState::Running {
        crew.pause(Duration::from_millis(100)).await?;
    }
    println!("  8 workers, {parents} parents: {}", crew.dismiss().await?.spent);
    expect_end(&engine, FlowState::Completed).await?;
    audit::expect(&engine, &[(State::Completed, parents + 1)]).await?;
    let lost = audit::ended_once(&engine, parents + 1).await?;
    ensure!(lost == 0, "{lost} leases were lost");
    audit::verify(&engine, parents + 1).await
}

async fn newest(engine: &Engine) -> Result<FlowSummary> {
    engine.list_flows(PageArgs::new().limit(1)).await?.items.pop().context("there is no flow")
}

async fn expect_end(engine: &Engine, state: FlowState) -> Result<()> {
    let flow = newest(engine).await?;
    ensure!(flow.state == state && flow.ended == flow.total, "expected {state}, found {flow:?}");
    Ok(())
}
