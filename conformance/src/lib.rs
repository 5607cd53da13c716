//! The suite that every Fenceflow backend must pass.
//!
//! Implement [`Factory`] for your store, and name it in a test target that has `harness = false`:
//!
//! ```no_run
//! # use ff_conformance::MemoryFactory as MyFactory;
//! ff_conformance::suite!(MyFactory::default);
//! ```
//!
//! Every check is then a named test, such as `storage::stale_guard_writes_nothing`.

#[macro_use]
mod check;
pub mod audit;
mod differential;
mod factory;
mod memory;
mod scenarios;
mod storage;
mod store;

pub use async_trait::async_trait;
pub use check::{Check, checks, run, trials};
#[doc(hidden)]
pub use differential::workload;
pub use factory::{BoxError, Damage, Factory};
pub use libtest_mimic::Trial;
pub use memory::MemoryFactory;
pub(crate) use store::Store;

/// Defines `main` for a test target with `harness = false`, with every check as a named test.
///
/// The argument is a function that makes a [`Factory`]. It is called once for each check.
///
/// With several stores, each name goes before the names of its tests. `also` adds a list of
/// [`Trial`]s of your own.
///
/// ```no_run
/// # use ff_conformance::{MemoryFactory as Single, MemoryFactory as Cluster};
/// # fn my_trials() -> Vec<ff_conformance::Trial> { Vec::new() }
/// ff_conformance::suite! {
///     single => Single::default,
///     #[cfg(unix)]
///     cluster => Cluster::default;
///     also my_trials()
/// }
/// ```
#[macro_export]
macro_rules! suite {
    ($($(#[$meta:meta])* $name:ident => $factory:expr),+ $(,)? $(; also $more:expr)?) => {
        fn main() -> ::std::process::ExitCode {
            let mut trials = ::std::vec::Vec::new();
            $($(#[$meta])* trials.extend($crate::trials(::std::stringify!($name), $factory));)+
            $(trials.extend($more);)?
            $crate::run(trials)
        }
    };
    ($factory:expr $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            $crate::run($crate::trials("", $factory))
        }
    };
}
