//! Listing checks and running them.

use crate::{Factory, Store, differential, scenarios, storage};
use futures_util::{FutureExt, future::LocalBoxFuture};
use libtest_mimic::{Arguments, Trial};
use std::{panic::AssertUnwindSafe, process::ExitCode, sync::Arc, time::Duration};

/// Long enough for a debug build on a busy machine: it only turns a hang into a failure.
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// Lists checks: each is an `async fn(&Store)` that panics on failure.
///
/// A check is named by its layer and its function, whichever module of the layer holds it.
macro_rules! checks {
    ($($check:ident),* $(,)?) => {
        vec![$($crate::Check::new(stringify!($check), |store| Box::pin($check(store)))),*]
    };
}

type Body = for<'a> fn(&'a Store) -> LocalBoxFuture<'a, ()>;

/// One check of the suite.
#[derive(Debug, Clone)]
pub struct Check {
    name: String,
    body: Body,
}

impl Check {
    pub(crate) fn new(name: &str, body: Body) -> Self {
        Self { name: name.into(), body }
    }

    /// Its layer and the sentence that it proves, such as `storage::stale_guard_writes_nothing`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs the check in a fresh namespace, on a runtime of its own and within a time limit, and
    /// removes the namespace. The error says why the check failed.
    ///
    /// This blocks, so call it outside any async runtime.
    pub fn run<F: Factory>(&self, factory: impl FnOnce() -> F) -> Result<(), String> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .enable_all()
            .build()
            .map_err(|error| format!("cannot start a runtime: {error}"))?;
        let outcome = runtime.block_on(async {
            let store = guarded(async { Store::create(Arc::new(factory())).await }).await?;
            let checked = guarded((self.body)(&store)).await;
            let removed = guarded(store.remove_all()).await;
            checked.and(removed.map_err(|why| format!("removing the namespace failed: {why}")))
        });
        runtime.shutdown_timeout(Duration::from_secs(5));
        outcome
    }
}

/// Turns a panic or a hang into an error.
async fn guarded<T>(work: impl Future<Output = T>) -> Result<T, String> {
    match tokio::time::timeout(TIME_LIMIT, AssertUnwindSafe(work).catch_unwind()).await {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(panic)) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            Err(text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked").into())
        }
        Err(_) => Err(format!("it did not end within {} s", TIME_LIMIT.as_secs())),
    }
}

/// Every check of the suite.
pub fn checks() -> Vec<Check> {
    let layers = [
        ("storage", storage::checks()),
        ("scenarios", scenarios::checks()),
        ("differential", differential::checks()),
    ];
    let named = layers.into_iter().flat_map(|(layer, checks)| {
        checks.into_iter().map(move |one| Check::new(&format!("{layer}::{}", one.name), one.body))
    });
    named.collect()
}

/// Every check as a test of one store, with `store` before its name unless that is empty.
pub fn trials<F: Factory>(
    store: &str,
    factory: impl Fn() -> F + Send + Sync + 'static,
) -> Vec<Trial> {
    let factory = Arc::new(factory);
    let separator = if store.is_empty() { "" } else { "::" };
    let trial = |check: Check| {
        let factory = factory.clone();
        Trial::test(format!("{store}{separator}{}", check.name), move || Ok(check.run(&*factory)?))
    };
    checks().into_iter().map(trial).collect()
}

/// Runs tests as `cargo test` does, with the filters and flags of the command line.
pub fn run(trials: Vec<Trial>) -> ExitCode {
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
