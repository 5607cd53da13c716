//! What the engine tells the `metrics` crate's recorder, whoever the worker is.
//!
//! A rate misses a counter's first step unless it has seen the zero before it, so all counters of a lane and kind
//! begin together, as soon as the process learns of the pair. Only their keys are kept here and no handles, since a
//! recorder may be installed after work has begun.

use ff_core::{Kind, LaneId, Namespace, State, contracts::Transition};
use ff_rules::txn::Sample;
use foldhash::HashMap;
use metrics::{Counter, Histogram, Key, Label, Level, Metadata, with_recorder};
use parking_lot::Mutex;
use std::sync::{Arc, LazyLock};

/// The value of a label that stands for all the names beyond its bound.
pub const OTHER_LABEL: &str = "__other__";

/// How many pairs of a lane and a kind have series of their own, in one namespace.
const MAX_PAIRS: usize = 500;
/// How many of those may be taken by pairs that are only expected, and may never run.
const MAX_EXPECTED: usize = MAX_PAIRS / 2;
/// How many lanes keep their name beyond that, for their other kinds together.
const MAX_SPILLED: usize = 100;
/// A process that goes through more namespaces than this learns their pairs anew.
const MAX_NAMESPACES: usize = 1000;

const ORIGIN: Metadata<'static> = Metadata::new(module_path!(), Level::INFO, Some(module_path!()));

/// Engines of one namespace share their series, and so their bound.
static PAIRS: LazyLock<Mutex<HashMap<Namespace, Pairs>>> = LazyLock::new(Mutex::default);

type Pair = (LaneId, Kind);
type Pairs = HashMap<Pair, Arc<Series>>;

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Completed,
    Failed,
    Retried,
    Snoozed,
    Suspended,
    StartedOver,
    HandedBack,
    Reclaimable,
    NeedsRepair,
    Cancelled,
}

impl Outcome {
    /// In the order of the variants.
    const LABELS: [&str; 10] = [
        "completed",
        "failed",
        "retried",
        "snoozed",
        "suspended",
        "started_over",
        "handed_back",
        "reclaimable",
        "needs_repair",
        "cancelled",
    ];

    fn of(sample: &Sample) -> Option<Self> {
        sample.ends_run.then_some(match (sample.to, sample.transition) {
            (State::Completed, _) => Self::Completed,
            (State::Failed | State::Expired, _) => Self::Failed,
            (State::Cancelled | State::Skipped, _) => Self::Cancelled,
            (State::Suspended, _) => Self::Suspended,
            (State::Reclaimable, _) => Self::Reclaimable,
            (State::NeedsRepair, _) => Self::NeedsRepair,
            // It is back in line, and the state says only whether it is due.
            (_, Transition::AttemptFailed) => Self::Retried,
            (_, Transition::Snoozed) => Self::Snoozed,
            (_, Transition::StartedOver) => Self::StartedOver,
            _ => Self::HandedBack,
        })
    }
}

/// The series of one lane and kind.
struct Series {
    wait: Key,
    run: Key,
    runs: [Key; Outcome::LABELS.len()],
    failed: Key,
    expired: Key,
}

impl Series {
    fn new(namespace: &Namespace, (lane, kind): &Pair) -> Self {
        let names =
            [("namespace", namespace.as_str()), ("lane", lane.as_str()), ("kind", kind.as_str())];
        let labels = names.map(|(label, name)| Label::new(label, Arc::<str>::from(name)));
        let key = |name: &'static str, more: Option<Label>| {
            Key::from_shared_labels(name, labels.iter().cloned().chain(more).collect())
        };
        let runs = |outcome| key("ff_runs_total", Some(Label::new("outcome", outcome)));
        let dead =
            |state: State| key("ff_dead_letters_total", Some(Label::new("state", state.as_str())));
        Self {
            wait: key("ff_wait_seconds", None),
            run: key("ff_run_seconds", None),
            runs: Outcome::LABELS.map(runs),
            failed: dead(State::Failed),
            expired: dead(State::Expired),
        }
    }

    fn begin(&self) {
        let counters = self.runs.iter().chain([&self.failed, &self.expired]);
        counters.for_each(|key| counter(key).increment(0));
    }

    /// Records samples that differ only in their times.
    fn record(&self, alike: &[&Sample]) {
        let Some(first) = alike.first() else { return };
        let time = |key| {
            let times = histogram(key);
            alike.iter().for_each(|sample| times.record(sample.took.as_duration()));
        };
        let count = |key| counter(key).increment(alike.len() as u64);
        if let Some(outcome) = Outcome::of(first) {
            time(&self.run);
            count(&self.runs[outcome as usize]);
        }
        match first.to {
            State::Running => time(&self.wait),
            State::Failed => count(&self.failed),
            State::Expired => count(&self.expired),
            _ => {}
        }
    }
}

fn counter(key: &Key) -> Counter {
    with_recorder(|recorder| recorder.register_counter(key, &ORIGIN))
}

fn histogram(key: &Key) -> Histogram {
    with_recorder(|recorder| recorder.register_histogram(key, &ORIGIN))
}

fn with_pairs<T>(namespace: &Namespace, work: impl FnOnce(&mut Pairs) -> T) -> T {
    let mut all = PAIRS.lock();
    if let Some(pairs) = all.get_mut(namespace) {
        return work(pairs);
    }
    if all.len() >= MAX_NAMESPACES {
        all.clear();
    }
    work(all.entry(namespace.clone()).or_default())
}

/// The series that count a pair, and whether they are new: its own, or else its lane's, or else the namespace's.
fn series_of(pairs: &mut Pairs, namespace: &Namespace, mut pair: Pair) -> (Arc<Series>, bool) {
    static OTHER: LazyLock<Pair> = LazyLock::new(|| (OTHER_LABEL.into(), OTHER_LABEL.into()));
    if pairs.len() >= MAX_PAIRS && !pairs.contains_key(&pair) {
        pair.1 = OTHER.1.clone();
        if pairs.len() >= MAX_PAIRS + MAX_SPILLED && !pairs.contains_key(&pair) {
            pair.0 = OTHER.0.clone();
        }
    }
    let before = pairs.len();
    let series = pairs.entry(pair).or_insert_with_key(|pair| Series::new(namespace, pair).into());
    (series.clone(), pairs.len() > before)
}

/// Has the recorder begin the counters of these lanes and kinds, and of all that this process has met before.
pub fn expect_runs(namespace: &Namespace, expected: impl IntoIterator<Item = (LaneId, Kind)>) {
    let all = with_pairs(namespace, |pairs| {
        for pair in expected {
            if pairs.len() >= MAX_EXPECTED {
                break;
            }
            series_of(pairs, namespace, pair);
        }
        Vec::from_iter(pairs.values().cloned())
    });
    all.iter().for_each(|series| series.begin());
}

/// Records the runs that a commit began and ended, and its dead letters.
pub(crate) fn record(namespace: &Namespace, samples: &[Sample]) {
    fn class(sample: &Sample) -> (Option<Outcome>, u8, &Kind, &LaneId) {
        (Outcome::of(sample), sample.to as u8, &sample.kind, &sample.lane)
    }
    // Samples that are alike look their meters up once, however the kinds of a commit are mixed.
    let mut sorted = Vec::from_iter(samples);
    sorted.sort_unstable_by_key(|sample| class(sample));
    for alike in sorted.chunk_by(|a, b| class(a) == class(b)) {
        let pair = (alike[0].lane.clone(), alike[0].kind.clone());
        let (series, is_new) = with_pairs(namespace, |pairs| series_of(pairs, namespace, pair));
        if is_new {
            series.begin();
        }
        series.record(alike);
    }
}

/// Counts commits that met a conflict or a lock.
pub(crate) fn conflicts(namespace: &Namespace, count: u64) {
    metrics::counter!("ff_conflicts_total", "namespace" => namespace.to_string()).increment(count);
}
