//! The suite on Fenceflow's own backends, and on backends that it must reject.

mod broken;
mod memory;
mod partitioned;
#[cfg(feature = "postgres")]
mod postgres;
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
    valkey => valkey::Valkey::new,
    #[cfg(feature = "valkey")]
    cluster => valkey::Valkey::cluster;
    also more_trials()
}

fn more_trials() -> Vec<ff_conformance::Trial> {
    let mut trials = memory::trials();
    trials.extend(broken::trials());
    trials.extend(partitioned::trials());
    #[cfg(feature = "postgres")]
    trials.extend(postgres::behind_pgbouncer());
    #[cfg(all(feature = "postgres", feature = "valkey"))]
    trials.extend(relay::trials());
    trials
}

/// Adds the mend to the error of a server that is missing.
#[cfg(any(feature = "postgres", feature = "valkey"))]
fn how_to_start(error: ff_core::EngineError) -> ff_core::EngineError {
    match error.class() {
        ff_core::ErrorClass::Unavailable => error.context("run `scripts/test` to start a server"),
        _ => error,
    }
}
