//! What the engine tells the `metrics` crate's recorder, whoever the worker is.

use ff_core::Namespace;
use ff_rules::txn::Sample;

/// Records the runs that a commit began and ended.
pub(crate) fn record(namespace: &Namespace, samples: &[Sample]) {
    // A commit's samples are mostly alike, so each run of them looks its meters up once.
    for alike in samples.chunk_by(|a, b| a.lane == b.lane && a.outcome == b.outcome) {
        let Sample { lane, outcome, .. } = &alike[0];
        let mut labels = vec![("namespace", namespace.to_string()), ("lane", lane.to_string())];
        let times = match outcome {
            None => metrics::histogram!("ff_wait_seconds", &labels),
            Some(_) => metrics::histogram!("ff_run_seconds", &labels),
        };
        alike.iter().for_each(|sample| times.record(sample.took.as_duration()));
        if let Some(state) = outcome {
            labels.push(("outcome", state.to_string()));
            metrics::counter!("ff_runs_total", &labels).increment(alike.len() as u64);
        }
    }
}

/// Counts commits that met a conflict or a lock.
pub(crate) fn conflicts(namespace: &Namespace, count: u64) {
    metrics::counter!("ff_conflicts_total", "namespace" => namespace.to_string()).increment(count);
}
