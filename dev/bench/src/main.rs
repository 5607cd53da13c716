//! `ff-bench URL WORKLOAD [N]`: one workload through the public API and the typed worker, with history
//! and the feed on and finished jobs kept. It checks that every job ran once, and prints one JSON line.

mod drain;
mod jobs;
mod latency;
mod steady;
mod workloads;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use fenceflow::{Engine, Operations, contracts::NoArgs};
use ff_testbed::Proxy;
use serde_json::json;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use tokio::process::Command;

/// Runs one workload in a fresh namespace, which is removed afterwards.
#[derive(Clone, Parser)]
struct Args {
    /// The store.
    url: String,
    /// What to time.
    workload: Workload,
    /// How many jobs, flows, executions, parents or seconds.
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    n: Option<u32>,
    /// How many handlers the worker runs at once.
    #[arg(long, env = "CONCURRENCY", default_value_t = 2000)]
    concurrency: usize,
    /// How many batches `enqueue` has in flight.
    #[arg(long, env = "IN_FLIGHT", default_value_t = 4)]
    in_flight: usize,
    /// How many seconds the workload may take.
    #[arg(long, env = "TIMEOUT_S", default_value_t = 300)]
    timeout: u64,
    /// For `drain`: first stores this many scheduled jobs, and as many finished ones.
    #[arg(long, default_value_t = 0)]
    beside: usize,
    /// For `drain`: how many worker processes share the jobs.
    #[arg(long, default_value_t = 1)]
    processes: usize,
    /// For `pickup` and `invoke`: enqueues through an engine other than the worker's.
    #[arg(long)]
    apart: bool,
    /// For `steady`: the jobs a second. The default is half of what `drain` reaches just before.
    #[arg(long, env = "RATE", value_parser = clap::value_parser!(u32).range(1..))]
    rate: Option<u32>,
    /// Adds this many milliseconds to each round trip, through a proxy to a server on loopback.
    #[arg(long)]
    delay_ms: Option<u64>,
    /// Leaves the namespace in the store.
    #[arg(long)]
    keep: bool,
    /// Is one of several worker processes, on this namespace.
    #[arg(long, hide = true)]
    work: Option<String>,
    /// Only loads the jobs, into this namespace.
    #[arg(long, hide = true)]
    preload: Option<String>,
    /// Is the producer of `steady`, on this namespace.
    #[arg(long, hide = true)]
    produce: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Workload {
    /// 50,000 jobs in batches of 1,000.
    Enqueue,
    /// 10,000 jobs, a call each, from 64 callers.
    EnqueueSingle,
    /// 50,000 loaded jobs, until the store shows all finished.
    Drain,
    /// From before the enqueue call to the handler's start, on an idle worker.
    Pickup,
    /// From before the enqueue of a job of three steps to its result, one at a time.
    Invoke,
    /// From enqueue to result, while another process offers jobs at a fixed rate for 60 seconds.
    Steady,
    /// Creating and running 200 flows of 10 members in a row.
    Chain,
    /// Enqueueing and running 200 executions of 10 durable steps.
    Steps,
    /// One execution of 1,000 rounds, each a step and a sleep of 1 ms.
    Loop,
    /// The peak memory of a worker that suspends a million executions, each after one step.
    Suspended,
    /// Creating and running 10,000 parents and their one join.
    FanIn,
    /// `drain` over 1,000 limit keys, each limited to 5 at a time.
    Limited,
    /// `drain` over 10,000 limit keys, in a lane that takes turns.
    Fair,
    /// `drain` through a batch handler of 100.
    Batch,
    /// The processor time of a worker that has nothing to do for 20 seconds.
    Idle,
    /// Enqueueing and running a million jobs at once, each pruned a second after its end.
    Sustained,
}

impl Args {
    fn n(&self) -> usize {
        self.n.unwrap_or(match self.workload {
            Workload::Enqueue
            | Workload::Drain
            | Workload::Limited
            | Workload::Fair
            | Workload::Batch => 50_000,
            Workload::EnqueueSingle | Workload::FanIn => 10_000,
            Workload::Pickup => 300,
            Workload::Steady => 60,
            Workload::Chain | Workload::Steps => 200,
            Workload::Idle => 20,
            Workload::Loop | Workload::Invoke => 1000,
            Workload::Sustained | Workload::Suspended => 1_000_000,
        }) as usize
    }

    async fn connect(&self, namespace: &str) -> Result<Engine> {
        Ok(fenceflow::connect(&self.url).namespace(namespace).await?)
    }

    /// This program again, on an engine's namespace and in one of its hidden roles.
    fn again(&self, engine: &Engine, role: &str) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([
            &self.url,
            &self.workload_name()?,
            &self.n().to_string(),
            role,
            engine.namespace().as_str(),
        ]);
        let numbers = [
            ("concurrency", self.concurrency),
            ("in-flight", self.in_flight),
            ("beside", self.beside),
        ];
        command.args(numbers.map(|(flag, number)| format!("--{flag}={number}")));
        command.args(self.rate.map(|rate| format!("--rate={rate}"))).kill_on_drop(true);
        Ok(command)
    }

    fn workload_name(&self) -> Result<String> {
        Ok(self.workload.to_possible_value().context("the workload has no name")?.get_name().into())
    }

    /// Puts a proxy before the server, if a delay is asked for.
    fn delay(&mut self) -> Result<Option<Proxy>> {
        let Some(delay) = self.delay_ms else { return Ok(None) };
        let mut url = url::Url::parse(&self.url)?;
        let server = url.socket_addrs(|| None).ok().and_then(|mut all| all.pop());
        let proxy = Proxy::start(server.context("a delay needs a URL with a host and a port")?)?;
        proxy.delay(Duration::from_millis(delay));
        _ = url.set_ip_host(proxy.address().ip());
        _ = url.set_port(Some(proxy.address().port()));
        self.url = url.into();
        Ok(Some(proxy))
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let mut args = Args::parse();
    let _proxy = args.delay()?;
    let fresh = format!(
        "bench_{}_{}",
        SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis(),
        std::process::id()
    );
    let given = args.preload.as_ref().or(args.work.as_ref()).or(args.produce.as_ref());
    let engine = args.connect(given.unwrap_or(&fresh)).await?;
    if given.is_some() {
        match (&args.work, &args.produce) {
            (Some(_), _) => drain::work(&engine, &args).await?,
            (_, Some(_)) => latency::produce(&engine, &args).await?,
            _ => drain::preload(&engine, &args).await?,
        }
        engine.close().await;
        return Ok(());
    }
    let store = engine.diagnose(NoArgs::new()).await?.store.store;
    let measured =
        tokio::time::timeout(Duration::from_secs(args.timeout), workloads::run(&engine, &args))
            .await;
    if args.keep {
        engine.close().await
    } else {
        engine.destroy().await?
    }

    let mut line = measured.context("the workload timed out")??;
    let settings = json!({
        "peer": "fenceflow",
        "version": env!("CARGO_PKG_VERSION"),
        "workload": args.workload_name()?,
        "n": args.n(),
        "store": store,
        "concurrency": args.concurrency,
        "finished_jobs": if args.workload == Workload::Sustained { "pruned" } else { "kept" },
    });
    line.as_object_mut()
        .zip(settings.as_object())
        .into_iter()
        .for_each(|(line, settings)| line.extend(settings.clone()));
    println!("{line}");
    Ok(())
}
