//! Fresh stores, running workers, and a log that tests can wait on.

pub(crate) use fenceflow::{
    Context, Engine, ErrorClass, ExecutionId, Job, JobError, Operations, Span, State, Worker,
    contracts::*, testing::TestKit,
};
use std::{fmt::Debug, sync::Arc, thread, time::Duration};
use tokio::{
    sync::{oneshot, watch},
    task::JoinHandle,
};

pub(crate) const DAY: Span = Span::from_days(1);
pub(crate) const MOMENT: Span = Span::from_millis(20);
/// Only a test that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(100);

/// Declares a job whose kind is its type's name.
macro_rules! job {
    ($name:ident $(($payload:ty))? => $output:ty) => {
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name $((pub(crate) $payload))?;

        impl fenceflow::Job for $name {
            const KIND: &'static str = stringify!($name);
            type Output = $output;
        }
    };
}

job!(Double(u32) => u32);
job!(Task => ());

pub(crate) async fn double<S>(_: Context<S>, Double(number): Double) -> Result<u32, JobError> {
    Ok(2 * number)
}

/// Logs `started`, waits for `go`, and logs `dropped` however it ends.
pub(crate) async fn held(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
    struct Dropped(Log);
    impl Drop for Dropped {
        fn drop(&mut self) {
            self.0.push("dropped");
        }
    }
    let _dropped = Dropped(ctx.state().clone());
    ctx.state().push("started");
    ctx.state().until("go", 1).await;
    Ok(())
}

/// A namespace that no other test uses.
pub(crate) struct Store {
    pub(crate) url: String,
    pub(crate) engine: Engine,
}

impl Store {
    pub(crate) async fn open(url: &str) -> Self {
        let namespace = format!("test-{:x}", rand::random::<u64>());
        Self {
            url: url.into(),
            engine: fenceflow::connect(url).namespace(namespace).await.unwrap(),
        }
    }

    /// Another namespace of the same store, which has three partitions.
    pub(crate) async fn partitioned(&self) -> Self {
        let connect =
            fenceflow::connect(&self.url).namespace(format!("{}-3", self.engine.namespace()));
        Self { url: self.url.clone(), engine: connect.partitions(3).await.unwrap() }
    }

    /// Another engine on this namespace, as another process has.
    pub(crate) async fn connect(&self) -> Engine {
        fenceflow::connect(&self.url).namespace(self.engine.namespace()).await.unwrap()
    }
}

/// Runs a test on a runtime of two threads, and fails it if it hangs.
pub(crate) fn block_on(test: impl Future<Output = ()>) {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
    runtime.block_on(async { tokio::time::timeout(PATIENCE, test).await.expect("the test hangs") });
}

pub(crate) fn on_store(url: &str, test: impl AsyncFnOnce(&Store)) {
    block_on(async {
        let store = Store::open(url).await;
        test(&store).await;
        store.engine.destroy().await.unwrap();
    });
}

pub(crate) fn sqlite_url(folder: &tempfile::TempDir) -> String {
    format!("sqlite:{}", folder.path().join("jobs.db").display())
}

/// Runs a test on all stores at once, each on a thread with the store's name.
pub(crate) fn on_each_store(test: impl AsyncFn(&Store) + Sync) {
    let folder = tempfile::tempdir().unwrap();
    let stores = [
        cfg!(feature = "sqlite").then(|| ("sqlite", sqlite_url(&folder))),
        cfg!(feature = "postgres").then(|| ("postgres", ff_testbed::postgres_url())),
        cfg!(feature = "valkey").then(|| ("valkey", ff_testbed::valkey_url())),
    ];
    assert!(stores.iter().any(Option::is_some), "turn on the feature of a store");
    thread::scope(|scope| {
        for (name, url) in stores.iter().flatten() {
            let thread = thread::Builder::new().name((*name).into());
            thread.spawn_scoped(scope, || on_store(url, &test)).unwrap();
        }
    });
}

/// A worker that runs in the background.
pub(crate) struct Running(oneshot::Sender<()>, JoinHandle<fenceflow::Result<()>>);

pub(crate) fn start<S: Send + Sync + 'static>(worker: Worker<S>) -> Running {
    let (stop, stopped) = oneshot::channel();
    Running(stop, tokio::spawn(worker.run_until(stopped)))
}

impl Running {
    /// Begins the shutdown at once. The future waits for its end.
    pub(crate) fn stop(self) -> impl Future<Output = ()> {
        drop(self.0);
        async { self.1.await.unwrap().unwrap() }
    }
}

/// A test kit with one worker, whose state is the log.
pub(crate) async fn kit(handlers: impl FnOnce(Worker<Log>) -> Worker<Log>) -> (TestKit, Log) {
    let (mut kit, log) = (TestKit::new().await.unwrap(), Log::default());
    kit.add(handlers(kit.engine().worker(log.clone()))).unwrap();
    (kit, log)
}

/// What handlers and tests tell each other.
#[derive(Clone, Default)]
pub(crate) struct Log(Arc<watch::Sender<Vec<String>>>);

impl Log {
    pub(crate) fn push(&self, entry: impl ToString) {
        self.0.send_modify(|entries| entries.push(entry.to_string()));
    }

    /// The same, as a step's code.
    pub(crate) async fn step(&self, entry: impl ToString) -> Result<(), JobError> {
        self.push(entry);
        Ok(())
    }

    pub(crate) fn entries(&self) -> Vec<String> {
        self.0.borrow().clone()
    }

    pub(crate) fn count(&self, entry: &str) -> usize {
        self.0.borrow().iter().filter(|logged| *logged == entry).count()
    }

    pub(crate) async fn until(&self, entry: &str, times: usize) {
        let mut changes = self.0.subscribe();
        while self.count(entry) < times {
            changes.changed().await.unwrap();
        }
    }
}

pub(crate) async fn view(engine: &Engine, id: ExecutionId) -> ExecutionView {
    engine.get_execution(ExecutionArgs::new(id)).await.unwrap()
}

pub(crate) async fn ended(engine: &Engine, id: ExecutionId) -> ExecutionView {
    engine.await_execution(AwaitArgs::new(id)).await.unwrap()
}

pub(crate) async fn until_state(engine: &Engine, id: ExecutionId, state: State) -> ExecutionView {
    loop {
        let view = view(engine, id).await;
        if view.state == state {
            return view;
        }
        assert!(!view.state.is_terminal(), "it ended {}: {:?}", view.state, view.error);
        tokio::time::sleep(MOMENT.into()).await;
    }
}

pub(crate) async fn history(engine: &Engine, id: ExecutionId) -> Vec<&'static str> {
    let page = engine.read_history(HistoryArgs::new(id)).await.unwrap();
    page.events.iter().map(|event| event.transition.as_str()).collect()
}

pub(crate) async fn all(engine: &Engine) -> Vec<ExecutionSummary> {
    engine.list_executions(ListArgs::new().limit(1000)).await.unwrap().items
}

#[track_caller]
pub(crate) fn assert_refused<T: Debug>(
    answer: fenceflow::Result<T>,
    class: ErrorClass,
    text: &str,
) {
    let error = answer.unwrap_err();
    assert!(error.class() == class && error.to_string().contains(text), "{error:?}");
}

#[track_caller]
pub(crate) fn assert_error(view: &ExecutionView, state: State, text: &str) {
    let error = view.error.as_deref().unwrap_or_default();
    assert!(view.state == state && error.contains(text), "{}: {error}", view.state);
}
