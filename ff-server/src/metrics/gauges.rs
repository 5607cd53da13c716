//! The gauges, which are read from the store, and the ways to give them out.

use super::{
    lanes,
    recorder::Registry,
    scrape::{Scrape, Value},
};
use ff_core::{
    EngineError, Namespace, Operations, Result, State,
    contracts::{ListArgs, NoArgs, PageArgs, StatsArgs},
};
use futures_util::future::try_join;
use metrics::Label;
use parking_lot::Mutex;
use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, LazyLock, OnceLock},
    time::Duration,
};
use tokio::sync::OnceCell;

/// Each count stops here, so that a scrape costs no more however much is stored.
const COUNT_CAP: u64 = 1_000_000;
/// Less than Prometheus's own default timeout, so that it learns `ff_up 0`.
const READ_TIME: Duration = Duration::from_secs(8);
/// How many workers, and how many of the newest executions, a scrape learns lanes and kinds from.
const LOOKED_AT: u32 = 100;

const UP: &str = "ff_up";
const MISSING: &str = "ff_partitions_missing";
const EXECUTIONS: &str = "ff_executions";
const OLDEST_READY: &str = "ff_oldest_ready_seconds";
const WORKERS: &str = "ff_workers";
const PAUSED: &str = "ff_lane_paused";
const TICK_LAG: &str = "ff_tick_lag_seconds";
const CONFLICTS: &str = "ff_conflicts_total";
const CONSUMER_LAG: &str = "ff_consumer_lag";

const GAUGES: [(&str, &str); 8] = [
    (UP, "Whether the store could be read."),
    (MISSING, "Partitions that did not answer, and that the other gauges leave out."),
    (EXECUTIONS, "Executions by lane and state, counted up to a million."),
    (OLDEST_READY, "How long the lane's oldest ready execution has been due."),
    (WORKERS, "Live workers that serve the lane."),
    (PAUSED, "Whether the lane is paused."),
    (TICK_LAG, "How long the most overdue timer has waited for the tick."),
    (CONSUMER_LAG, "Commits whose events the consumer has still to read."),
];
const RECORDED: [(&str, &str); 5] = [
    ("ff_wait_seconds", "Time from due to claimed, for the workers of this process."),
    ("ff_run_seconds", "Time from claimed to ended, for the workers of this process."),
    ("ff_runs_total", "Runs that the workers of this process have ended."),
    ("ff_dead_letters_total", "Dead letters that this process has stored, with or without a run."),
    (CONFLICTS, "Commits of this process that lost a race and were made again."),
];

static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::default);

/// Gauges by name and labels.
type Readings = BTreeMap<(&'static str, Vec<(&'static str, String)>), f64>;

/// The metrics of one namespace, with no listener.
///
/// A process with no recorder of its own calls [`install_recorder`](Self::install_recorder) at its
/// start, and serves [`render`](Self::render). One that has a recorder already gets the engine's
/// histograms and counters there, and adds the gauges with [`publish`](Self::publish).
pub struct Metrics {
    ops: Arc<dyn Operations>,
    namespace: OnceCell<Namespace>,
    published: Mutex<Readings>,
}

impl Metrics {
    /// The metrics of the namespace behind these operations.
    pub fn new(operations: Arc<dyn Operations>) -> Self {
        Self { ops: operations, namespace: OnceCell::new(), published: Mutex::default() }
    }

    /// Makes ours the process's `metrics` recorder. False if another is installed, which then stays.
    ///
    /// Call it before work begins. Calling it again does no harm.
    pub fn install_recorder() -> bool {
        static INSTALLED: OnceLock<bool> = OnceLock::new();
        *INSTALLED.get_or_init(|| {
            RECORDED.iter().for_each(|(name, help)| REGISTRY.describe(name, (*help).into()));
            metrics::set_global_recorder(&*REGISTRY).is_ok()
        })
    }

    /// Everything in Prometheus's text format. If the store cannot be read, `ff_up` is 0 and the other
    /// gauges are left out.
    pub async fn render(&self) -> String {
        let readings = self.read().await.unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot read the gauges");
            Readings::from([((UP, self.labels([])), 0.0)])
        });
        let mut scrape = Scrape::default();
        for (name, help) in GAUGES {
            for ((_, labels), value) in readings.iter().filter(|((other, _), _)| *other == name) {
                let labels = labels.iter().map(|(key, value)| (*key, value.as_str()));
                scrape.add(name, help, labels, Value::Gauge(*value));
            }
        }
        let ours = self.namespace.get().map(Namespace::as_str);
        REGISTRY.add_to(&mut scrape, |key| {
            let foreign = |label: &Label| label.key() == "namespace" && Some(label.value()) != ours;
            !key.labels().any(foreign) && GAUGES.iter().all(|(name, _)| *name != key.name())
        });
        scrape.into_text()
    }

    /// Reads the gauges from the store, and sets them on the process's `metrics` recorder. Call it as
    /// often as that is scraped. The gauges of a consumer that has gone are set to 0.
    pub async fn publish(&self) -> Result<()> {
        let set = |(name, labels): &(&'static str, Vec<(&'static str, String)>), value: f64| {
            metrics::gauge!(*name, labels.as_slice()).set(value);
        };
        let read = self.read().await;
        let readings = read.inspect_err(|_| set(&(UP, self.labels([])), 0.0))?;
        GAUGES.iter().for_each(|(name, help)| metrics::describe_gauge!(*name, *help));
        let mut published = self.published.lock();
        published.keys().filter(|key| !readings.contains_key(key)).for_each(|key| set(key, 0.0));
        readings.iter().for_each(|(key, value)| set(key, *value));
        *published = readings;
        Ok(())
    }

    pub(crate) fn named(mut self, namespace: Namespace) -> Self {
        self.namespace = OnceCell::from(namespace);
        self
    }

    /// The namespace's name, which the store is asked for once.
    pub(crate) async fn namespace(&self) -> Result<&Namespace> {
        let ask = async || Ok(self.ops.diagnose(NoArgs::new()).await?.store.namespace);
        self.namespace.get_or_try_init(ask).await
    }

    pub(crate) fn known_namespace(&self) -> Option<&Namespace> {
        self.namespace.get()
    }

    fn labels<const N: usize>(
        &self,
        more: [(&'static str, &str); N],
    ) -> Vec<(&'static str, String)> {
        let namespace = self.namespace.get().map(|name| ("namespace", name.as_str()));
        namespace.into_iter().chain(more).map(|(key, value)| (key, value.into())).collect()
    }

    async fn read(&self) -> Result<Readings> {
        tokio::time::timeout(READ_TIME, self.read_store()).await.unwrap_or_else(|_| {
            Err(EngineError::unavailable("the store did not give its counts in time; try again"))
        })
    }

    /// A rate needs the zero before a counter's first step. The store tells what this process may come to count:
    /// the runs of workers over HTTP, and whatever its tick finds expired or abandoned.
    async fn start_counters(&self, namespace: &Namespace) -> Result<()> {
        metrics::counter!(CONFLICTS, "namespace" => namespace.to_string()).increment(0);
        let newest = self.ops.list_executions(ListArgs::new().reverse(true).limit(LOOKED_AT));
        let workers = self.ops.list_workers(PageArgs::new().limit(LOOKED_AT));
        let (newest, workers) = try_join(newest, workers).await?;
        let served = workers.items.iter().flat_map(|worker| {
            let kinds = |lane| worker.kinds.iter().map(move |kind| (lane, kind));
            worker.lanes.iter().flat_map(kinds)
        });
        let pairs = newest.items.iter().map(|job| (&job.lane, &job.kind)).chain(served);
        ff_engine::expect_runs(namespace, pairs.map(|(lane, kind)| (lane.clone(), kind.clone())));
        Ok(())
    }

    async fn read_store(&self) -> Result<Readings> {
        let namespace = self.namespace().await?;
        let stats = self.ops.stats(StatsArgs::new().cap(COUNT_CAP));
        let (stats, ()) = try_join(stats, self.start_counters(namespace)).await?;
        let seconds = |millis: u64| millis as f64 / 1000.0;
        let mut readings = Readings::from([
            ((UP, self.labels([])), 1.0),
            ((MISSING, self.labels([])), stats.missing.len() as f64),
            ((TICK_LAG, self.labels([])), seconds(stats.tick_lag.as_millis())),
        ]);
        for lane in &lanes::shown(namespace, stats.lanes) {
            let name = ("lane", lane.lane.as_str());
            readings.extend(State::ALL.iter().map(|state| {
                let labels = self.labels([name, ("state", state.as_str())]);
                ((EXECUTIONS, labels), lane.count(*state) as f64)
            }));
            readings.extend([
                ((OLDEST_READY, self.labels([name])), seconds(lane.oldest_ready_ms.unwrap_or(0))),
                ((WORKERS, self.labels([name])), lane.workers.into()),
                ((PAUSED, self.labels([name])), lane.paused.into()),
            ]);
        }
        for consumer in self.ops.list_consumers(PageArgs::new().limit(1000)).await?.items {
            let labels = self.labels([("consumer", &consumer.name)]);
            readings.insert((CONSUMER_LAG, labels), consumer.lag as f64);
        }
        Ok(readings)
    }
}

impl fmt::Debug for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Metrics").field("namespace", &self.namespace.get()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ff_core::contracts::{ActArgs, Effected, EnqueueArgs};
    use ff_engine::{Engine, testing::MemoryBackend};

    #[tokio::test]
    async fn publish_sets_gauges_on_another_recorder_and_zeroes_those_that_are_gone() {
        let engine = Engine::builder().open(Arc::new(MemoryBackend::new("n"))).await.unwrap();
        let ops: Arc<dyn Operations> = Arc::new(engine);
        let (metrics, theirs) = (Metrics::new(ops.clone()), Registry::default());
        let _theirs = metrics::set_default_local_recorder(&theirs);
        let shows = async |count: u32| {
            metrics.publish().await.unwrap();
            let mut scrape = Scrape::default();
            theirs.add_to(&mut scrape, |_| true);
            let out = scrape.into_text();
            let line = r#"ff_executions{namespace="n",lane="default",state="ready"}"#;
            assert!(out.contains(&format!("{line} {count}\n")), "{out}");
        };
        let id = ops.enqueue(EnqueueArgs::new("k")).await.unwrap().id;
        shows(1).await;
        assert_eq!(
            ops.cancel_execution(ActArgs::new(id)).await.unwrap().outcome,
            Effected::Applied
        );
        assert_eq!(
            ops.delete_execution(ActArgs::new(id)).await.unwrap().outcome,
            Effected::Applied
        );
        shows(0).await;
    }
}
