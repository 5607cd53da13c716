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
#[doc(hidden)]
pub mod audit;
mod differential;
mod factory;
mod forward;
mod help;
mod journal;
mod memory;
#[doc(hidden)]
pub mod releases;
mod scenarios;
mod storage;
mod store;
mod work;

pub use async_trait::async_trait;
pub use factory::{BoxError, Cut, Damage, Extra, Factory, Transacting, Unsupported};
pub(crate) use store::Store;
pub use work::Work;

// What is hidden serves `suite!` and Fenceflow's own tests, and is no part of the promised API.
#[doc(hidden)]
pub use {
    check::{Check, checks, run, trials},
    differential::workload,
    libtest_mimic::Trial,
    memory::MemoryFactory,
};

/// Defines `main` for a test target with `harness = false`, with every check as a named test.
///
/// The argument is a function that makes a [`Factory`]. It is called once for each check.
///
/// With several stores, each name goes before the names of its tests.
///
/// ```no_run
/// # use ff_conformance::{MemoryFactory as Single, MemoryFactory as Cluster};
/// ff_conformance::suite! {
///     single => Single::default,
///     #[cfg(unix)]
///     cluster => Cluster::default,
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
