//! Draining a backlog that another process has loaded, so that the peak memory is the worker's alone.

use crate::{
    Args, Workload,
    jobs::{Noop, Working, count, until_none_is_due},
    workloads::{load, per_second},
};
use anyhow::{Context, Result, ensure};
use fenceflow::{Engine, Job, Span, State, contracts::Options};
use serde_json::{Value, json};
use std::{process::Stdio, time::Instant};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

pub(crate) async fn drain(engine: &Engine, args: &Args) -> Result<Value> {
    ensure!(
        args.again(engine, "--preload")?.status().await?.success(),
        "the jobs could not be loaded"
    );
    let (n, beside) = (args.n(), args.beside);
    let loaded = count(engine, u64::MAX, |_| true).await?;
    ensure!(
        loaded == (n + 2 * beside) as u64,
        "{loaded} jobs were loaded; this workload needs a store that two processes can share"
    );
    if args.processes > 1 {
        return drain_together(engine, args).await;
    }
    let start = Instant::now();
    let mut working = worker(engine, args);
    working.finished().await?;
    let (value, peak_rss_mb) = (per_second(n, start), peak_rss_mb());
    working.check(n + beside).await?;
    Ok(json!({ "value": value, "unit": "jobs/s", "peak_rss_mb": peak_rss_mb }))
}

fn worker(engine: &Engine, args: &Args) -> Working {
    match args.workload {
        Workload::Batch => Working::in_batches(engine, args.concurrency, args.n()),
        _ => Working::start(engine, args.concurrency, args.n(), |_, _| {}),
    }
}

/// Loads the backlog, after what is to be stored beside it.
pub(crate) async fn preload(engine: &Engine, args: &Args) -> Result<()> {
    const AT_ONCE: usize = 10_000;
    // Beyond the default of a million, finished jobs would be pruned before they are counted.
    engine.configure().max_finished((args.n() + args.beside).max(1_000_000) as u64).await?;
    if args.beside > 0 {
        let mut working = Working::start(engine, args.concurrency, args.beside, |_, _| {});
        for first in (0..args.beside).step_by(AT_ONCE) {
            let numbers = first..args.beside.min(first + AT_ONCE);
            let later = |i| Noop::new(i).with(Options::new().delay(Span::from_days(1)));
            let mut answers = engine.enqueue_all(numbers.clone().map(Noop::new)).await;
            answers.extend(engine.enqueue_all(numbers.map(later)).await);
            answers.into_iter().try_for_each(|answer| answer.map(drop))?;
        }
        working.finished().await?;
        working.check(args.beside).await?;
    }
    load(engine, args).await
}

/// Each process says when it has connected, starts at a line of input, and at the end of its input
/// prints the jobs that it ran.
async fn drain_together(engine: &Engine, args: &Args) -> Result<Value> {
    let mut workers = Vec::new();
    for _ in 0..args.processes {
        let mut child =
            args.again(engine, "--work")?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut output = BufReader::new(output).lines();
        output.next_line().await?.context("a worker could not connect")?;
        workers.push((child, input, output));
    }
    let (n, start) = (args.n(), Instant::now());
    for (_, input, _) in &mut workers {
        input.write_all(b"\n").await?;
    }
    // A look can miss jobs that pass from one state to the next during it, so the count must agree.
    let value = loop {
        until_none_is_due(engine, std::time::Duration::from_millis(20)).await?;
        let value = per_second(n, start);
        let completed = count(engine, u64::MAX, |state| state == State::Completed).await?;
        if completed >= (n + args.beside) as u64 {
            break value;
        }
    };

    let (mut all, mut shares) = (Vec::new(), Vec::new());
    for (_child, input, mut output) in workers {
        drop(input);
        let ran = output.next_line().await?.context("a worker failed")?;
        let ran: Vec<usize> = serde_json::from_str(&ran)?;
        shares.push(ran.len());
        all.extend(ran);
    }
    all.sort_unstable();
    ensure!(all.into_iter().eq(0..n), "a job ran twice or not at all");
    let completed = count(engine, u64::MAX, |state| state == State::Completed).await?;
    ensure!(completed == (n + args.beside) as u64, "the store shows {completed} as completed");
    Ok(json!({ "value": value, "unit": "jobs/s", "jobs_by_process": shares }))
}

/// One of several worker processes.
pub(crate) async fn work(engine: &Engine, args: &Args) -> Result<()> {
    let mut input = BufReader::new(tokio::io::stdin()).lines();
    println!("connected");
    input.next_line().await?;
    let working = worker(engine, args);
    input.next_line().await?;
    println!("{}", json!(working.stop().await?));
    Ok(())
}

/// Only Linux tells.
pub(crate) fn peak_rss_mb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
