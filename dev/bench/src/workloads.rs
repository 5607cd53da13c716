//! What is timed.

use crate::{
    Args, Workload,
    jobs::{Looping, Noop, Stepped, Working, count},
};
use anyhow::{Result, ensure};
use fenceflow::{
    Engine, Job, Operations,
    contracts::{LimitArgs, LimitTarget, Options},
};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};
use tokio::time::sleep;

const BATCH: usize = 1000;
const CALLERS: usize = 64;
const CHAIN_LENGTH: usize = 10;
const STEPS: usize = 10;
const KEYS: usize = 1000;
const FAIR_KEYS: usize = 10_000;
const KEY_LIMIT: u32 = 5;
/// How long a new worker is given to become idle.
pub(crate) const SETTLE: Duration = Duration::from_millis(500);

pub(crate) async fn run(engine: &Engine, args: &Args) -> Result<Value> {
    match args.workload {
        Workload::Enqueue | Workload::EnqueueSingle => enqueue(engine, args).await,
        Workload::Drain | Workload::Limited | Workload::Fair | Workload::Batch => {
            crate::drain::drain(engine, args).await
        }
        Workload::Idle => crate::steady::idle(engine, args).await,
        Workload::Sustained => crate::steady::sustained(engine, args).await,
        Workload::Pickup => crate::latency::pickup(engine, args).await,
        Workload::Invoke => crate::latency::invoke(engine, args).await,
        Workload::Steady => crate::latency::steady(engine, args).await,
        Workload::Chain => chain(engine, args).await,
        Workload::Steps => steps(engine, args).await,
        Workload::Loop => looping(engine, args).await,
        Workload::Suspended => crate::steady::suspended(engine, args).await,
        Workload::FanIn => fan_in(engine, args).await,
    }
}

pub(crate) fn per_second(count: usize, start: Instant) -> u64 {
    (count as f64 / start.elapsed().as_secs_f64()).round() as u64
}

/// Enqueues the workload's jobs.
pub(crate) async fn load(engine: &Engine, args: &Args) -> Result<()> {
    let (n, next, workload) = (args.n(), Arc::new(AtomicUsize::new(0)), args.workload);
    if workload == Workload::Limited {
        engine
            .set_limit(LimitArgs::new(LimitTarget::each_key("default")).concurrency(KEY_LIMIT))
            .await?;
    } else if workload == Workload::Fair {
        engine.set_limit(LimitArgs::new(LimitTarget::each_key("default")).fair(true)).await?;
    }
    let keys = if workload == Workload::Fair { FAIR_KEYS } else { KEYS };
    let (callers, batch) =
        if workload == Workload::EnqueueSingle { (CALLERS, 1) } else { (args.in_flight, BATCH) };
    let caller = |_| {
        let (engine, next) = (engine.clone(), next.clone());
        tokio::spawn(async move {
            while let Some(first) = Some(next.fetch_add(batch, SeqCst)).filter(|first| *first < n) {
                let numbers = first..n.min(first + batch);
                let keyed =
                    |i| Noop::new(i).with(Options::new().limit_key(format!("key-{}", i % keys)));
                let answers = match workload {
                    Workload::EnqueueSingle => vec![engine.enqueue(Noop::new(first)).await],
                    Workload::Limited | Workload::Fair => {
                        engine.enqueue_all(numbers.map(keyed)).await
                    }
                    _ => engine.enqueue_all(numbers.map(Noop::new)).await,
                };
                answers.into_iter().try_for_each(|answer| answer.map(drop))?;
            }
            anyhow::Ok(())
        })
    };
    try_join_all((0..callers).map(caller)).await?.into_iter().collect()
}

async fn enqueue(engine: &Engine, args: &Args) -> Result<Value> {
    let (n, start) = (args.n(), Instant::now());
    load(engine, args).await?;
    let value = per_second(n, start);
    ensure!(
        count(engine, u64::MAX, |state| !state.is_terminal()).await? == n as u64,
        "not every job was stored"
    );
    // Not timed: it shows that the jobs can run.
    let mut working = Working::start(engine, args.concurrency, n, |_, _| {});
    working.finished().await?;
    working.check(n).await?;
    Ok(match args.workload {
        Workload::Enqueue => {
            json!({ "value": value, "unit": "jobs/s", "batch": BATCH, "in_flight": args.in_flight })
        }
        _ => json!({ "value": value, "unit": "jobs/s", "callers": CALLERS }),
    })
}

/// Times a submit and the runs that follow it, on an idle worker. `may_run` says of a run whether the
/// runs that it must follow have happened.
async fn submit_and_run(
    engine: &Engine,
    args: &Args,
    (runs, executions): (usize, usize),
    may_run: impl Fn(usize, &dyn Fn(usize) -> bool) -> bool + Send + Sync + 'static,
    submit: impl Future<Output = Result<()>>,
) -> Result<Value> {
    let in_order = Arc::new(AtomicBool::new(true));
    let watched = in_order.clone();
    let mut working = Working::start(engine, args.concurrency, runs, move |i, runs| {
        watched.fetch_and(may_run(i, &|earlier| runs[earlier].load(SeqCst) > 0), SeqCst);
    });
    sleep(SETTLE).await;
    let start = Instant::now();
    submit.await?;
    let create_ms = start.elapsed().as_millis() as u64;
    working.finished().await?;
    let value = per_second(runs, start);
    working.check(executions).await?;
    ensure!(in_order.load(SeqCst), "something ran before what it follows");
    let unit = if runs == executions { "nodes/s" } else { "steps/s" };
    Ok(json!({ "value": value, "unit": unit, "create_ms": create_ms }))
}

async fn chain(engine: &Engine, args: &Args) -> Result<Value> {
    let flow = |number: usize| {
        let flow = (0..CHAIN_LENGTH).fold(engine.flow(), |flow, at| {
            let before = at.checked_sub(1).map(|before| before.to_string());
            flow.member(at.to_string(), Noop::new(number * CHAIN_LENGTH + at)).after(before)
        });
        flow.into_future()
    };
    let nodes = args.n() * CHAIN_LENGTH;
    let submit = async { Ok(try_join_all((0..args.n()).map(flow)).await.map(drop)?) };
    submit_and_run(
        engine,
        args,
        (nodes, nodes),
        |i, ran| i % CHAIN_LENGTH == 0 || ran(i - 1),
        submit,
    )
    .await
}

async fn looping(engine: &Engine, args: &Args) -> Result<Value> {
    let submit = async { Ok(engine.enqueue(Looping(args.n(), Noop::new(0))).await.map(drop)?) };
    let mut figures =
        submit_and_run(engine, args, (args.n(), 1), |i, ran| i == 0 || ran(i - 1), submit).await?;
    figures["unit"] = "rounds/s".into();
    Ok(figures)
}

async fn steps(engine: &Engine, args: &Args) -> Result<Value> {
    let n = args.n();
    let submit = async {
        Ok(engine
            .enqueue_all((0..n).map(|i| Stepped(STEPS, Noop::new(i))))
            .await
            .into_iter()
            .try_for_each(|answer| answer.map(drop))?)
    };
    submit_and_run(engine, args, (n * STEPS, n), |i, ran| i % STEPS == 0 || ran(i - 1), submit)
        .await
}

async fn fan_in(engine: &Engine, args: &Args) -> Result<Value> {
    let n = args.n();
    let parents = (0..n).fold(engine.flow(), |flow, i| flow.member(i.to_string(), Noop::new(i)));
    let flow = parents.member("join", Noop::new(n)).after((0..n).map(|i| i.to_string()));
    submit_and_run(engine, args, (n + 1, n + 1), move |i, ran| i < n || (0..n).all(ran), async {
        Ok(flow.await.map(drop)?)
    })
    .await
}
