//! Listing checks and running them.

use crate::{
    Factory, Store, differential,
    help::Ignored,
    journal::{Journal, PATIENCE},
    scenarios, storage,
};
use futures_util::{
    FutureExt,
    future::{Either, LocalBoxFuture},
};
use libtest_mimic::{Arguments, Completion, Trial};
use std::{panic::AssertUnwindSafe, pin::pin, process::ExitCode, sync::Arc, time::Duration};
use tokio::sync::RwLock;

/// Long enough for a debug build on a busy machine: it only turns a hang into a failure.
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// Shared by the checks that run, unless one must run alone.
static RUNNING: RwLock<()> = RwLock::const_new(());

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
    disturbs: bool,
    patience: Duration,
}

/// Why a check did not pass.
enum Stop {
    Ignored(String),
    Failed(String),
}

impl Check {
    pub(crate) fn new(name: &str, body: Body) -> Self {
        Self { name: name.into(), body, disturbs: false, patience: PATIENCE }
    }

    /// Marks checks that need the store to themselves.
    pub(crate) fn disturbing(checks: Vec<Self>) -> Vec<Self> {
        checks.into_iter().map(|check| Self { disturbs: true, ..check }).collect()
    }

    /// Whether it needs the store to itself.
    pub fn disturbs(&self) -> bool {
        self.disturbs
    }

    /// The same check, which waits only this long for a call or a condition.
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Its layer and the sentence that it proves, such as `storage::stale_guard_writes_nothing`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs the check in a fresh namespace, on a runtime of its own and within a time limit, and
    /// removes the namespace. The error says why the check failed, or could not run.
    ///
    /// This blocks, so call it outside any async runtime.
    pub fn run<F: Factory>(&self, factory: impl FnOnce() -> F) -> Result<(), String> {
        self.attempt(factory).map_err(|(Stop::Ignored(why) | Stop::Failed(why))| why)
    }

    fn attempt<F: Factory>(&self, factory: impl FnOnce() -> F) -> Result<(), Stop> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .enable_all()
            .build()
            .map_err(|error| Stop::Failed(format!("cannot start a runtime: {error}")))?;
        let journal = Arc::new(Journal::new(self.patience));
        let outcome = runtime.block_on(async {
            let beside_others = RUNNING.read().await;
            let making = async {
                let mut factory = factory();
                (self.disturbs && !factory.isolate(), Arc::new(factory))
            };
            let (must_be_alone, factory) = guarded("no factory", &journal, making).await?;
            let _turn = if must_be_alone {
                drop(beside_others);
                Either::Left(RUNNING.write().await)
            } else {
                Either::Right(beside_others)
            };
            let creating = Store::noted_in(journal.clone(), factory);
            let store = guarded("opening failed", &journal, creating).await?;
            let sentence = self.name.rsplit("::").next().unwrap_or_default().replace('_', " ");
            let promise = format!("broken promise: {sentence}");
            let checked = guarded(&promise, &journal, (self.body)(&store)).await;
            if self.disturbs && matches!(checked, Err(Stop::Failed(_))) {
                // The checks that follow must find the store as it was.
                let _ = guarded("", &journal, store.undo_disturbances()).await;
            }
            checked
                .and(guarded("removing the namespace failed", &journal, store.remove_all()).await)
        });
        runtime.shutdown_timeout(Duration::from_secs(5));
        outcome
    }
}

/// Turns a panic or a hang into an error, which begins with `heading` and ends with what the journal knows.
async fn guarded<T>(
    heading: &str,
    journal: &Journal,
    work: impl Future<Output = T>,
) -> Result<T, Stop> {
    let mut work = pin!(AssertUnwindSafe(work).catch_unwind());
    let why = tokio::select! {
        ended = &mut work => match ended.map_err(|panic| panic.downcast::<Ignored>()) {
            Ok(value) => return Ok(value),
            Err(Ok(ignored)) => return Err(Stop::Ignored(ignored.0)),
            Err(Err(panic)) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked").into()
            }
        },
        hang = journal.hang() => hang,
        () = tokio::time::sleep(TIME_LIMIT) => format!("it did not end within {TIME_LIMIT:?}"),
    };
    Err(Stop::Failed(format!("{heading}\n{why}\n{journal}")))
}

/// Every check of the suite.
pub fn checks() -> Vec<Check> {
    let layers = [
        ("storage", storage::checks()),
        ("scenarios", scenarios::checks()),
        ("differential", differential::checks()),
    ];
    let named = layers.into_iter().flat_map(|(layer, checks)| {
        checks.into_iter().map(move |one| Check { name: format!("{layer}::{}", one.name), ..one })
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
        let name = format!("{store}{separator}{}", check.name);
        Trial::ignorable_test(name, move || match check.attempt(&*factory) {
            Ok(()) => Ok(Completion::Completed),
            Err(Stop::Ignored(why)) => Ok(Completion::ignored_with(why)),
            Err(Stop::Failed(why)) => Err(why.into()),
        })
    };
    checks().into_iter().map(trial).collect()
}

/// Runs tests as `cargo test` does, with the filters and flags of the command line.
pub fn run(trials: Vec<Trial>) -> ExitCode {
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
