//! What a client process does.

mod flows;
mod producer;
mod writer;

pub(crate) use flows::Shape;
pub(crate) use producer::{PRODUCERS, is_mutating};

use crate::{ledger::Note, meter::Meter, store, task::Task};
use anyhow::{Result, ensure};
use fenceflow::{Engine, FlowId, Operations, Span, contracts::*};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};
use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};
use tokio::sync::watch;

const RETRY: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
pub(crate) struct Part {
    pub(crate) url: String,
    pub(crate) role: Role,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Role {
    /// Enqueues every [`PRODUCERS`]th job from this number on, as far as it is ordered to.
    Produce {
        first: u64,
    },
    /// Works until it is stopped, and notes each completion.
    Work {
        concurrency: usize,
        lease: Span,
    },
    /// Works until nothing is left.
    Drain,
    /// Works through the application's own transactions, where the store has them.
    Write,
    Tick,
    ReplayDeadLetters,
    Submit(Shape),
    Cancel(FlowId),
}

/// One line of a client's input.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// Producers enqueue the jobs below this number.
    Release(u64),
    /// No file may be written beyond this size.
    LimitFiles(Option<u64>),
    Stop,
}

/// The orders so far.
#[derive(Clone, Copy, Default)]
struct Orders {
    released: u64,
    stop: bool,
}

pub(crate) async fn play(Part { url, role }: Part) -> Result<()> {
    let mut orders = listen()?;
    let meter = Meter::new(matches!(role, Role::Work { .. }));
    let engine = loop {
        let connected = match role {
            Role::Write => store::connect(&url).await,
            _ => store::connect_metered(&url, &meter).await,
        };
        match connected {
            Err(error) if error.is_retryable() => tokio::time::sleep(RETRY).await,
            connected => break connected?,
        }
    };
    Note::Connected.tell();
    meter.lap();
    let worker = engine.worker(()).handle(Task::run);
    match role {
        Role::Produce { first } => producer::produce(&engine, first, orders).await?,
        Role::Work { concurrency, lease } => {
            worker.concurrency(concurrency).lease(lease).run_until(stopped(&mut orders)).await?;
        }
        Role::Drain => worker.concurrency(500).drain(true).run_until(stopped(&mut orders)).await?,
        Role::Write => writer::write(&engine, url, stopped(&mut orders)).await?,
        Role::Tick => engine.tick(NoArgs::new()).await.map(drop)?,
        Role::ReplayDeadLetters => replay(&engine).await?,
        Role::Submit(shape) => drop(engine.submit_flow(shape.flow()?).await?),
        Role::Cancel(flow) => drop(engine.cancel_flow(CancelFlowArgs::new(flow)).await?),
    }
    Note::Spent(meter.lap()).tell();
    engine.close().await;
    Ok(())
}

async fn stopped(orders: &mut watch::Receiver<Orders>) {
    drop(orders.wait_for(|orders| orders.stop).await);
}

/// Follows standard input, and ends the process when that closes, so that none outlives its case.
fn listen() -> Result<watch::Receiver<Orders>> {
    // With a handler, a write past the file-size limit fails and does not end the process.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    let (orders, receiver) = watch::channel(Orders::default());
    std::thread::spawn(move || {
        let lines = std::io::stdin().lines().map_while(Result::ok);
        for order in lines.map_while(|line| serde_json::from_str(&line).ok()) {
            match order {
                Order::Release(jobs) => orders.send_modify(|orders| orders.released = jobs),
                Order::Stop => orders.send_modify(|orders| orders.stop = true),
                Order::LimitFiles(size) => {
                    let maximum = getrlimit(Resource::Fsize).maximum;
                    let limit = Rlimit { current: size.or(maximum), maximum };
                    if let Err(error) = setrlimit(Resource::Fsize, limit) {
                        eprintln!("cannot limit the size of files: {error}");
                        break;
                    }
                }
            }
        }
        std::process::exit(1);
    });
    Ok(receiver)
}

async fn replay(engine: &Engine) -> Result<()> {
    let mut args = BulkArgs::new(BulkAction::Replay, Filter::new().dead(true));
    loop {
        let step = engine.bulk(args.clone()).await?;
        ensure!(step.refused.is_empty(), "a replay was refused: {:?}", step.refused.first());
        args.cursor = step.next;
        if args.cursor.is_none() {
            return Ok(());
        }
    }
}
