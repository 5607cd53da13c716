//! Generated sequences of commands, whose outcomes must equal those of the reference backend.
//!
//! `FF_DIFFERENTIAL_CASES` sets how many cases each check runs, and `FF_DIFFERENTIAL_SEED` which.

mod play;
pub mod workload;

use crate::{Check, Store};
use ff_engine::testing::MemoryBackend;
use play::{Transcript, play};
use proptest::{
    collection::vec,
    prelude::{Strategy, any},
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use workload::{Feature, Feature::*};

const CASES: u64 = 1;
const COMMANDS: usize = 160;
/// How long a failing case is made shorter before it is reported.
const SHRINKING: Duration = Duration::from_secs(20);

pub(crate) fn checks() -> Vec<Check> {
    checks![
        leases_grants_and_operators_match_the_reference,
        flows_match_the_reference,
        sagas_match_the_reference,
        steps_signals_and_children_match_the_reference,
        undos_restarts_and_child_flows_match_the_reference,
        limits_budgets_and_schedules_match_the_reference,
        every_feature_at_once_matches_the_reference,
    ]
}

async fn leases_grants_and_operators_match_the_reference(store: &Store) {
    run(store, &[Keys, Timers, Effects, Grants, Operators, Reads, Pruning]).await;
}

async fn flows_match_the_reference(store: &Store) {
    run(store, &[Flows, Keys, Timers, Operators, Pruning]).await;
}

async fn sagas_match_the_reference(store: &Store) {
    run(store, &[Sagas, Keys, Timers, Effects, Operators]).await;
}

async fn steps_signals_and_children_match_the_reference(store: &Store) {
    run(store, &[Steps, Timers, Operators, Limits, Pruning]).await;
}

async fn undos_restarts_and_child_flows_match_the_reference(store: &Store) {
    run(store, &[Workflows, Steps, Keys, Operators]).await;
}

async fn limits_budgets_and_schedules_match_the_reference(store: &Store) {
    run(store, &[Limits, Budgets, Routing, Schedules, Locks, Operators, Grants]).await;
}

async fn every_feature_at_once_matches_the_reference(store: &Store) {
    run(store, Feature::ALL).await;
}

fn setting(name: &str, default: u64) -> u64 {
    let parse = |text: String| text.parse().unwrap_or_else(|_| panic!("{name} must be a number"));
    std::env::var(name).map_or(default, parse)
}

async fn run(store: &Store, features: &[Feature]) {
    let first = setting("FF_DIFFERENTIAL_SEED", 0);
    for seed in (first..).take(setting("FF_DIFFERENTIAL_CASES", CASES) as usize) {
        // A command is the seed of its choices, which it makes among what the commands before it made.
        let commands = vec(any::<u64>(), COMMANDS);
        let mut runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let case = commands.new_tree(&mut runner).expect("no case is filtered out").current();
        if let Err(why) = compare(store, features, &case).await {
            let why = shrink(store, features, case, why).await;
            panic!("with FF_DIFFERENTIAL_SEED={seed}: {why}");
        }
    }
}

/// Leaves out ever shorter runs of commands, while the case still fails.
async fn shrink(
    store: &Store,
    features: &[Feature],
    mut case: Vec<u64>,
    mut why: String,
) -> String {
    let (began, mut length) = (Instant::now(), case.len() / 2);
    while length > 0 {
        let mut end = case.len();
        while end > 0 && began.elapsed() < SHRINKING {
            let start = end.saturating_sub(length);
            let shorter = [&case[..start], &case[end..]].concat();
            if let Err(still) = compare(store, features, &shorter).await {
                (case, why) = (shorter, still);
            }
            end = start;
        }
        length /= 2;
    }
    why
}

async fn compare(store: &Store, features: &[Feature], commands: &[u64]) -> Result<(), String> {
    let store = store.fresh().await;
    let reference = MemoryBackend::new(store.namespace());
    let expected =
        play([Arc::new(reference.connect()), Arc::new(reference)], features, commands).await;
    let actual = play([store.backend(), store.connect().await.backend()], features, commands).await;
    if let Some(why) = &expected.failure {
        return Err(format!("on the reference backend, {why}\n{}", expected.story(usize::MAX)));
    }
    match Transcript::first_difference(&expected, &actual) {
        Some(difference) => Err(difference),
        None => actual.failure.map_or(Ok(()), Err),
    }
}
