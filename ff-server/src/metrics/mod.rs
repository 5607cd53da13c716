//! Metrics: gauges read from the store, and what this process's engine has recorded.

mod gauges;
mod lanes;
mod recorder;
mod scrape;

pub use gauges::Metrics;
