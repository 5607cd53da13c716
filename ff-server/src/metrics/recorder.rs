//! Keeps what the process records through the `metrics` crate.
//!
//! `metrics-exporter-prometheus` takes a backslash in a label for an escape that is already made. The
//! lanes `a"` and `a\"` then give one series twice, and their samples are lost.

use super::text;
use metrics::{
    Counter, Gauge, Histogram, HistogramFn, Key, KeyName, Metadata, Recorder, SharedString, Unit,
    atomics::AtomicU64,
};
use parking_lot::{Mutex, RwLock};
use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, atomic::Ordering},
};

/// In seconds: from a millisecond to a day.
const BOUNDS: [f64; 19] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0,
    300.0, 900.0, 3600.0, 86400.0,
];
/// Callers choose the names of lanes, so series past this many are not kept.
const MAX_SERIES: usize = 20_000;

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

#[derive(Default)]
struct Buckets(Mutex<([u64; BOUNDS.len() + 1], f64)>);

impl HistogramFn for Buckets {
    fn record(&self, value: f64) {
        let (counts, sum) = &mut *self.0.lock();
        counts[BOUNDS.partition_point(|bound| *bound < value)] += 1;
        *sum += value;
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
        self.help.lock().insert(text::identifier(name), help);
    }

    /// Writes the series that are `wanted`, by name and then labels.
    pub(super) fn write(&self, out: &mut String, wanted: impl Fn(&Key) -> bool) {
        let mut families = BTreeMap::<_, BTreeMap<Vec<_>, _>>::new();
        for (key, series) in self.series.read().iter().filter(|(key, _)| wanted(key)) {
            let labels = key.labels().map(|l| (text::identifier(l.key()), l.value().to_owned()));
            let family = families.entry(text::identifier(key.name())).or_default();
            family.insert(labels.collect(), series.clone());
        }
        for (name, family) in families {
            let Some(kind) = family.values().next().map(Series::kind) else { continue };
            text::family(out, &name, kind, self.help.lock().get(&name).map(|help| &**help));
            for (labels, series) in family.iter().filter(|(_, series)| series.kind() == kind) {
                series.write(out, &name, labels);
            }
        }
    }
}

impl Series {
    fn kind(&self) -> &'static str {
        match self {
            Self::Counter(_) => "counter",
            Self::Gauge(_) => "gauge",
            Self::Histogram(_) => "histogram",
        }
    }

    fn write(&self, out: &mut String, name: &str, labels: &[(String, String)]) {
        let labels = || labels.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        match self {
            Self::Counter(count) => {
                text::sample(out, name, labels(), count.load(Ordering::Relaxed));
            }
            Self::Gauge(bits) => {
                text::sample(out, name, labels(), f64::from_bits(bits.load(Ordering::Relaxed)));
            }
            Self::Histogram(buckets) => {
                let (counts, sum) = *buckets.0.lock();
                let (bucket, mut total) = (format!("{name}_bucket"), 0);
                let bounds = BOUNDS.iter().map(f64::to_string).chain(["+Inf".into()]);
                for (bound, count) in bounds.zip(counts) {
                    total += count;
                    let labels = labels().map(|pair| pair as (&str, &str));
                    text::sample(out, &bucket, labels.chain([("le", bound.as_str())]), total);
                }
                text::sample(out, &format!("{name}_sum"), labels(), sum);
                text::sample(out, &format!("{name}_count"), labels(), total);
            }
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
        match self.series(key, || Series::Histogram(Arc::default())) {
            Some(Series::Histogram(buckets)) => Histogram::from_arc(buckets),
            _ => Histogram::noop(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buckets_are_cumulative_and_hold_their_bound() {
        let registry = Registry::default();
        metrics::with_local_recorder(&registry, || {
            let histogram = metrics::histogram!("a.b", "lane" => "x");
            [0.5, 1.0, 100_000.0].into_iter().for_each(|value| histogram.record(value));
        });
        let mut out = String::new();
        registry.write(&mut out, |_| true);
        for line in [
            "# TYPE a_b histogram",
            r#"a_b_bucket{lane="x",le="0.25"} 0"#,
            r#"a_b_bucket{lane="x",le="0.5"} 1"#,
            r#"a_b_bucket{lane="x",le="86400"} 2"#,
            r#"a_b_bucket{lane="x",le="+Inf"} 3"#,
            r#"a_b_sum{lane="x"} 100001.5"#,
            r#"a_b_count{lane="x"} 3"#,
        ] {
            assert!(out.lines().any(|written| written == line), "{line} is not in\n{out}");
        }
    }
}
