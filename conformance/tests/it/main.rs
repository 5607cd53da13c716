//! The suite on Fenceflow's own backends, and on backends that it must reject.

mod broken;
mod memory;
mod partitioned;
#[cfg(feature = "postgres")]
mod postgres;
#[cfg(any(feature = "postgres", feature = "valkey"))]
mod private;
#[cfg(all(feature = "postgres", feature = "valkey"))]
mod relay;
mod sqlite;
#[cfg(feature = "valkey")]
mod valkey;

ff_conformance::suite! {
    memory => ff_conformance::MemoryFactory::default,
    sqlite => sqlite::Sqlite::new,
    #[cfg(feature = "postgres")]
    postgres => postgres::Postgres::new,
    #[cfg(feature = "valkey")]
    valkey => valkey::Valkey::new;
    also more_trials()
}

fn more_trials() -> Vec<ff_conformance::Trial> {
    let mut trials = memory::trials();
    trials.extend(broken::trials());
    trials.extend(partitioned::trials());
    #[cfg(feature = "postgres")]
    trials.extend(postgres::behind_pgbouncer());
    #[cfg(feature = "valkey")]
    trials.extend(valkey::on_a_cluster());
    #[cfg(all(feature = "postgres", feature = "valkey"))]
    trials.extend(relay::trials());
    trials
}

/// Leaves out the checks that get a private server, which would be a plain one again.
#[cfg(any(feature = "postgres", feature = "valkey"))]
fn sharing_trials<F: ff_conformance::Factory>(
    store: &str,
    factory: fn() -> F,
) -> Vec<ff_conformance::Trial> {
    let trials = ff_conformance::trials(store, factory).into_iter().zip(ff_conformance::checks());
    trials.filter(|(_, check)| !check.disturbs()).map(|(trial, _)| trial).collect()
}

/// Adds the mend to the error of a server that is missing.
#[cfg(any(feature = "postgres", feature = "valkey"))]
fn how_to_start(error: ff_core::EngineError) -> ff_core::EngineError {
    match error.class() {
        ff_core::ErrorClass::Unavailable => error.context("run `scripts/test` to start a server"),
        _ => error,
    }
}
