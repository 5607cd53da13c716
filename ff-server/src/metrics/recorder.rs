//! Keeps what the process records through the `metrics` crate.
//!
//! `metrics-exporter-prometheus` would do this, but it holds every sample of a histogram until someone
//! scrapes, and writes the lanes `a"` and `a\"` as one series.

use super::scrape::{Scrape, Value};
use metrics::{
    Counter, Gauge, Histogram, HistogramFn, Key, KeyName, Metadata, Recorder, SharedString, Unit,
    atomics::AtomicU64,
};
use parking_lot::{Mutex, RwLock};
use prometheus_client::metrics::histogram;
use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering},
};

/// In seconds: from a millisecond to a day.
const BOUNDS: [f64; 19] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0,
    300.0, 900.0, 3600.0, 86400.0,
];
/// The engine bounds the labels of each namespace. This bounds the namespaces, and what the application records.
const MAX_SERIES: usize = 100_000;

#[derive(Default)]
pub(super) struct Registry {
    series: RwLock<HashMap<Key, Series>>,
    help: Mutex<HashMap<String, SharedString>>,
}

#[derive(Clone)]
enum Series {
    Counter(Arc<AtomicU64>),
    /// The bits of an `f64`.
    Gauge(Arc<AtomicU64>),
    Histogram(Arc<Buckets>),
}

struct Buckets(histogram::Histogram);

impl HistogramFn for Buckets {
    fn record(&self, value: f64) {
        self.0.observe(value);
    }
}

impl Registry {
    fn series(&self, key: &Key, new: fn() -> Series) -> Option<Series> {
        if let Some(series) = self.series.read().get(key) {
            return Some(series.clone());
        }
        let mut all = self.series.write();
        (all.len() < MAX_SERIES).then(|| all.entry(key.clone()).or_insert_with(new).clone())
    }

    pub(super) fn describe(&self, name: &str, help: SharedString) {
        self.help.lock().insert(name.into(), help);
    }

    pub(super) fn add_to(&self, scrape: &mut Scrape, wanted: impl Fn(&Key) -> bool) {
        let help = self.help.lock();
        for (key, series) in self.series.read().iter().filter(|(key, _)| wanted(key)) {
            let value = match series {
                Series::Counter(count) => Value::Counter(count.load(Ordering::Relaxed)),
                Series::Gauge(bits) => Value::Gauge(f64::from_bits(bits.load(Ordering::Relaxed))),
                Series::Histogram(buckets) => Value::Histogram(buckets.0.clone()),
            };
            let labels = key.labels().map(|label| (label.key(), label.value()));
            scrape.add(key.name(), help.get(key.name()).map_or("", |help| help), labels, value);
        }
    }
}

impl Recorder for Registry {
    fn describe_counter(&self, key: KeyName, _: Option<Unit>, help: SharedString) {
        self.describe(key.as_str(), help);
    }

    fn describe_gauge(&self, key: KeyName, _: Option<Unit>, help: SharedString) {
        self.describe(key.as_str(), help);
    }

    fn describe_histogram(&self, key: KeyName, _: Option<Unit>, help: SharedString) {
        self.describe(key.as_str(), help);
    }

    fn register_counter(&self, key: &Key, _: &Metadata<'_>) -> Counter {
        match self.series(key, || Series::Counter(Arc::default())) {
            Some(Series::Counter(count)) => Counter::from_arc(count),
            _ => Counter::noop(),
        }
    }

    fn register_gauge(&self, key: &Key, _: &Metadata<'_>) -> Gauge {
        match self.series(key, || Series::Gauge(Arc::default())) {
            Some(Series::Gauge(bits)) => Gauge::from_arc(bits),
            _ => Gauge::noop(),
        }
    }

    fn register_histogram(&self, key: &Key, _: &Metadata<'_>) -> Histogram {
        let new = || Series::Histogram(Arc::new(Buckets(histogram::Histogram::new(BOUNDS))));
        match self.series(key, new) {
            Some(Series::Histogram(buckets)) => Histogram::from_arc(buckets),
            _ => Histogram::noop(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_written(record: impl FnOnce(), lines: &[&str]) {
        let (registry, mut scrape) = (Registry::default(), Scrape::default());
        metrics::with_local_recorder(&registry, record);
        registry.add_to(&mut scrape, |_| true);
        let text = scrape.into_text();
        for line in lines {
            assert!(text.lines().any(|written| written == *line), "{line} is not in\n{text}");
        }
    }

    #[test]
    fn buckets_are_cumulative_and_hold_their_bound() {
        let record = || {
            let histogram = metrics::histogram!("a.b", "lane" => "x");
            [0.5, 1.0, 100_000.5].into_iter().for_each(|value| histogram.record(value));
        };
        let lines = [
            "# TYPE a_b histogram",
            r#"a_b_bucket{lane="x",le="0.25"} 0"#,
            r#"a_b_bucket{lane="x",le="0.5"} 1"#,
            r#"a_b_bucket{lane="x",le="86400"} 2"#,
            r#"a_b_bucket{lane="x",le="+Inf"} 3"#,
            r#"a_b_sum{lane="x"} 100002.0"#,
            r#"a_b_count{lane="x"} 3"#,
        ];
        assert_written(record, &lines);
    }

    #[test]
    fn counters_keep_their_names_and_whole_gauges_have_no_point() {
        let record = || {
            metrics::counter!("runs_total").increment(2);
            metrics::counter!("visits").increment(3);
            metrics::gauge!("up").set(1.0);
            metrics::gauge!("lag").set(1.5);
        };
        let lines = ["# TYPE runs_total counter", "runs_total 2", "visits 3", "up 1", "lag 1.5"];
        assert_written(record, &lines);
    }
}
