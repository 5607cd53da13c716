//! The series of one scrape, which `prometheus-client` writes out.

use prometheus_client::{
    collector::Collector,
    encoding::{DescriptorEncoder, EncodeMetric, prometheus_text},
    metrics::{MetricType, counter::ConstCounter, gauge::ConstGauge, histogram::Histogram},
    registry::Registry,
};
use std::{collections::BTreeMap, fmt};

#[derive(Debug)]
pub(super) enum Value {
    Counter(u64),
    Gauge(f64),
    Histogram(Histogram),
}

/// Each family's help and series, by its name.
#[derive(Debug, Default)]
pub(super) struct Scrape(BTreeMap<String, (String, BTreeMap<Labels, Value>)>);

type Labels = Vec<(String, String)>;

impl Scrape {
    pub(super) fn add<'a>(
        &mut self,
        name: &str,
        help: &str,
        labels: impl Iterator<Item = (&'a str, &'a str)>,
        value: Value,
    ) {
        let family = self.0.entry(identifier(name));
        let (_, series) = family.or_insert_with(|| (help.into(), BTreeMap::new()));
        series.insert(labels.map(|(key, value)| (identifier(key), value.into())).collect(), value);
    }

    pub(super) fn into_text(self) -> String {
        let (mut registry, mut text) = (Registry::default(), String::new());
        registry.register_collector(Box::new(self));
        prometheus_text::encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}

impl Collector for Scrape {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        for (name, (help, series)) in &self.0 {
            // The encoder puts `_total` after a counter's name, which would rename an application's.
            let (name, kind) = match (series.values().next(), name.strip_suffix("_total")) {
                (Some(Value::Counter(_)), Some(stem)) => (stem, MetricType::Counter),
                (Some(Value::Gauge(_)), _) => (&**name, MetricType::Gauge),
                (Some(Value::Histogram(_)), _) => (&**name, MetricType::Histogram),
                _ => (&**name, MetricType::Unknown),
            };
            let mut family = encoder.encode_descriptor(name, help, None, kind)?;
            for (labels, value) in series {
                let one = family.encode_family(labels)?;
                match *value {
                    Value::Counter(count) => ConstCounter::new(count).encode(one),
                    // Scripts look for `1`, where the encoder would write `1.0`.
                    Value::Gauge(value) if value as i64 as f64 == value => {
                        ConstGauge::new(value as i64).encode(one)
                    }
                    Value::Gauge(value) => ConstGauge::new(value).encode(one),
                    Value::Histogram(ref buckets) => buckets.encode(one),
                }?;
            }
        }
        Ok(())
    }
}

/// A metric's or a label's name, with `_` for each character that the format does not allow.
fn identifier(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if name.starts_with(|c: char| !c.is_ascii_digit()) { name } else { format!("_{name}") }
}
