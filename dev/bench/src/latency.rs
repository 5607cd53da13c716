//! How long one job takes: to start, to give its result, and to do so under load.

use crate::{
    Args, Workload,
    drain::drain,
    jobs::{Noop, Stepped, Working},
    workloads::SETTLE,
};
use anyhow::{Context, Result, ensure};
use fenceflow::Engine;
use serde_json::{Value, json};
use std::{
    process::Stdio,
    time::{Duration, Instant},
};
use tokio::{task::JoinSet, time::sleep};

const WARM_UP: usize = 20;
const STEPS: usize = 3;
/// How many results a second the producer of `steady` waits for.
const SAMPLES: usize = 200;

fn percentiles(samples: &mut [Duration]) -> Value {
    samples.sort();
    let at = |percent: usize| {
        samples[(samples.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1000.0
    };
    json!({ "value": at(50), "unit": "ms p50", "p99_ms": at(99) })
}

/// The engine to enqueue through, once the worker is idle.
async fn producer(engine: &Engine, args: &Args) -> Result<Engine> {
    let producer =
        if args.apart { args.connect(engine.namespace().as_str()).await? } else { engine.clone() };
    sleep(SETTLE).await;
    Ok(producer)
}

pub(crate) async fn pickup(engine: &Engine, args: &Args) -> Result<Value> {
    let (n, (started, mut starts)) = (WARM_UP + args.n(), tokio::sync::mpsc::unbounded_channel());
    let mut working =
        Working::start(engine, args.concurrency, n, move |_, _| _ = started.send(Instant::now()));
    let (producer, mut samples) = (producer(engine, args).await?, Vec::new());
    for i in 0..n {
        sleep(Duration::from_micros(rand::random_range(10_000..20_000))).await;
        let start = Instant::now();
        producer.enqueue(Noop::new(i)).await?;
        samples.push(starts.recv().await.context("the worker stopped")? - start);
    }
    working.finished().await?;
    working.check(n).await?;
    Ok(percentiles(&mut samples[WARM_UP..]))
}

pub(crate) async fn invoke(engine: &Engine, args: &Args) -> Result<Value> {
    let n = WARM_UP + args.n();
    let mut working = Working::start(engine, args.concurrency, n * STEPS, |_, _| {});
    let (producer, mut samples) = (producer(engine, args).await?, Vec::new());
    for i in 0..n {
        let start = Instant::now();
        producer.enqueue(Stepped(STEPS, Noop::new(i))).await?.result().await?;
        samples.push(start.elapsed());
    }
    working.finished().await?;
    working.check(n).await?;
    Ok(percentiles(&mut samples[WARM_UP..]))
}

pub(crate) async fn steady(engine: &Engine, args: &Args) -> Result<Value> {
    let rate = match args.rate {
        Some(rate) => rate,
        None => drain_rate(engine, args).await?.div_ceil(2),
    };
    let (args, n) = (Args { rate: Some(rate), ..args.clone() }, rate as usize * args.n());
    let mut working = Working::start(engine, args.concurrency, n, |_, _| {});
    let produced = args.again(engine, "--produce")?.stderr(Stdio::inherit()).output().await?;
    ensure!(produced.status.success(), "the producer failed");
    working.finished().await?;
    // Beyond a million, the finished ones are pruned and cannot be counted.
    ensure!(working.stop().await?.into_iter().eq(0..n), "a job ran twice or not at all");
    let mut figures: Value = serde_json::from_slice(&produced.stdout)?;
    figures["rate"] = rate.into();
    Ok(figures)
}

async fn drain_rate(engine: &Engine, args: &Args) -> Result<u32> {
    let apart = args.connect(&format!("{}_drain", engine.namespace())).await?;
    let drained = drain(&apart, &Args { workload: Workload::Drain, n: None, ..args.clone() }).await;
    apart.destroy().await?;
    Ok(drained?["value"].as_u64().context("`drain` gave no rate")?.try_into()?)
}

/// Enqueues what is due each millisecond, without waiting for the calls before. A sample counts from when its job was
/// due, so a producer that falls behind hides nothing.
pub(crate) async fn produce(engine: &Engine, args: &Args) -> Result<()> {
    let rate = args.rate.context("the producer needs a rate")? as usize;
    let (n, every) = (rate * args.n(), rate.div_ceil(SAMPLES));
    sleep(SETTLE).await;
    let (start, mut sent, mut calls, mut samples) = (Instant::now(), 0, JoinSet::new(), Vec::new());
    let mut ticks = tokio::time::interval(Duration::from_millis(1));
    while sent < n {
        ticks.tick().await;
        let due = n.min((start.elapsed().as_secs_f64() * rate as f64) as usize);
        let (engine, numbers) = (engine.clone(), std::mem::replace(&mut sent, due)..due);
        calls.spawn(async move {
            let (jobs, mut samples) =
                (engine.enqueue_all(numbers.clone().map(Noop::new)).await, Vec::new());
            for (i, job) in numbers.zip(jobs) {
                let job = job?;
                if i % every == 0 {
                    job.result().await?;
                    samples.push(start.elapsed() - Duration::from_secs_f64(i as f64 / rate as f64));
                }
            }
            anyhow::Ok(samples)
        });
        while let Some(ended) = calls.try_join_next() {
            samples.extend(ended??);
        }
    }
    for ended in calls.join_all().await {
        samples.extend(ended?);
    }
    println!("{}", percentiles(&mut samples));
    Ok(())
}
