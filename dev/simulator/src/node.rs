//! One process: an engine, its typed workers, and a client that calls it at random.

use crate::{
    client,
    clock::SkewedClock,
    handlers,
    link::{Health, Link},
    rush, shop,
    switch::Switch,
    turns,
    world::{NAMESPACE, World},
};
use ff_conformance::workload::{CAPABILITY, LANES};
use ff_core::{
    Span,
    backend::{Backend, OpenOptions},
};
use ff_engine::{Builder, Engine};
use futures_util::future::join_all;
use std::{
    future::{poll_fn, ready},
    pin::pin,
    sync::Arc,
    time::Duration,
};
use tokio::{task::JoinHandle, time::sleep};

pub(crate) struct Node {
    pub(crate) name: String,
    pub(crate) clock: Arc<SkewedClock>,
    health: Switch<Health>,
    stop: Switch<bool>,
    task: JoinHandle<()>,
}

/// How every engine of a run is started.
pub(crate) fn builder(world: &Arc<World>, clock: Arc<SkewedClock>) -> Builder {
    Engine::builder().on_current_runtime().seed(world.dice().seed()).clock(clock)
}

impl Node {
    /// Starts a process. The first worker of a generalist serves everything.
    pub(crate) fn start(world: &Arc<World>, name: String, generalist: bool) -> Self {
        let (health, stop) = (Switch::new(Health::Up), Switch::new(false));
        let (store, clock) = (world.connect(&NAMESPACE.into()), SkewedClock::new(world));
        let is_next_release = world.releases.is_some() && world.dice().percent(50);
        let link = Link {
            name: name.clone(),
            world: world.clone(),
            store,
            health: health.clone(),
            is_next_release,
        };
        let builder = builder(world, clock.clone());
        let builder = if is_next_release { builder.next_release() } else { builder };
        let life = live(Arc::new(link), builder, generalist, stop.clone());
        let own = health.clone();
        let task = tokio::spawn(async move { unless_paused(&own, life).await });
        Self { name, clock, health, stop, task }
    }

    /// The engine's own tasks stay behind, with calls that never return.
    pub(crate) fn crash(&self) {
        self.health.set(Health::Dead);
        self.task.abort();
    }

    pub(crate) fn shut_down(&self) {
        self.stop.set(true);
    }

    pub(crate) fn pause_for(&self, length: Duration) {
        let health = self.health.clone();
        if health.is(Health::Up) {
            health.set(Health::Paused);
            tokio::spawn(async move {
                sleep(length).await;
                if health.is(Health::Paused) {
                    health.set(Health::Up);
                }
            });
        }
    }

    /// Waits for the process to end, and says whether it did so without a panic.
    pub(crate) async fn ended(self) -> bool {
        !self.task.await.is_err_and(|error| error.is_panic())
    }
}

/// Runs `work`, and does not poll it while its process is paused.
pub(crate) async fn unless_paused<T>(health: &Switch<Health>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        health.until(Health::Up).await;
        let step = poll_fn(|context| match health.is(Health::Up) {
            true => work.as_mut().poll(context).map(Some),
            false => None.into(),
        });
        if let Some(outcome) = step.await {
            return outcome;
        }
    }
}

async fn live(link: Arc<Link>, builder: Builder, generalist: bool, stop: Switch<bool>) {
    let (world, name) = (&link.world, &link.name);
    let engine = loop {
        let own = link.clone();
        let open = move |options: OpenOptions| {
            let link = Link { store: own.world.connect(&options.namespace), ..Link::clone(&own) };
            ready(Ok(Arc::new(link) as Arc<dyn Backend>))
        };
        match builder.clone().open_in(OpenOptions::existing(NAMESPACE), open).await {
            Ok(engine) => break engine,
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    };
    let stopped = || stop.until(true);
    let mut dice = world.dice();
    let workers = (0..dice.within(1..=2)).map(|index| {
        let serves_all = generalist && index == 0;
        // Processes share worker ids, which must not let one write under another's lease.
        let mut worker = engine.worker(link.clone()).id(format!("worker-{index}"));
        worker = worker
            .concurrency(dice.pick([1, 3, 8]) * if world.is_shop { 3 } else { 1 })
            .grace(dice.span(2))
            .lease(Span::from_secs(dice.within(1..=5).into()));
        worker = worker.lane(LANES[0]);
        if world.is_shop {
            return shop::handlers::serve(worker).run_until(stopped());
        }
        if serves_all || dice.percent(50) {
            worker = worker.lane(LANES[1]);
        }
        if serves_all || dice.percent(50) {
            worker = worker.capability(CAPABILITY);
        }
        worker = worker.lane(turns::LANE).handle(handlers::run::<0>);
        worker = match dice.percent(25) {
            true => worker.handle_batch(
                dice.pick([1, 2, 4]),
                Span::from_millis(dice.pick([0, 30, 700])),
                rush::run_batch,
            ),
            false => worker.handle(rush::run),
        };
        if serves_all || dice.percent(50) {
            worker = worker.handle(handlers::run::<1>);
        }
        worker.run_until(stopped())
    });
    let workers = join_all(workers.collect::<Vec<_>>());
    let client = async {
        tokio::select! {
            biased;
            () = stopped() => {}
            () = client::call_at_random(world, name, &engine) => {}
        }
    };
    let (outcomes, ()) = futures_util::join!(workers, client);
    for error in outcomes.into_iter().filter_map(Result::err) {
        world.state().ledger.object(format!("a worker of {name} gave up: {error:?}"));
    }
    engine.close().await;
}
