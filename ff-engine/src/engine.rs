//! The engine's shared state and its life.

use crate::{
    Builder,
    clock::{EngineClock, Reading},
    commit::{self, Message},
    entropy::Source,
    waits::Wakes,
};
use ff_core::{
    EngineError, ExecutionId, Namespace, Result, SagaId, Timestamp,
    backend::Backend,
    contracts::FlowArgs,
    rules::{Cache, Entropy, Env, flows::Plan},
};
use parking_lot::Mutex;
use std::{
    fmt,
    sync::{Arc, atomic::AtomicBool},
};
use tokio::{
    runtime::Handle,
    sync::{Semaphore, mpsc, oneshot},
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::AbortOnDropHandle,
};

/// How many callers' commands may wait for a commit. Further callers wait to get in.
const QUEUE_ROOM: usize = 16_384;

/// One namespace of one store. It is cheap to clone, and its clones share their commits.
///
/// It implements [`Operations`](ff_core::Operations), and adds typed calls such as
/// [`enqueue`](Self::enqueue) and [`worker`](Self::worker). It does nothing in the background unless a
/// worker or [`keep_ticking`](Self::keep_ticking) runs.
#[derive(Clone)]
pub struct Engine {
    pub(crate) core: Arc<Core>,
    _life: Arc<DropGuard>,
}

/// What an engine's own tasks share. They end when the last [`Engine`] is dropped.
pub(crate) struct Core {
    pub(crate) backend: Arc<dyn Backend>,
    pub(crate) env: Env,
    pub(crate) clock: EngineClock,
    pub(crate) source: Arc<Source>,
    pub(crate) cache: Mutex<Cache>,
    pub(crate) queue: mpsc::UnboundedSender<Message>,
    pub(crate) room: Arc<Semaphore>,
    pub(crate) wakes: Wakes,
    /// Whether the last claim met a limit, as the next one then probably will.
    pub(crate) claims_take_permits: AtomicBool,
    /// When a commit that folded its own notes last met a conflict.
    pub(crate) contended_at: Mutex<Option<tokio::time::Instant>>,
    pub(crate) runtime: Handle,
    /// Cancelled when the engine is closed or dropped.
    pub(crate) closed: CancellationToken,
}

impl Engine {
    /// Begins an engine on a backend of your own. `fenceflow::connect` opens the built-in ones.
    pub fn builder() -> Builder {
        Builder::default()
    }

    pub(crate) async fn start(
        backend: Arc<dyn Backend>,
        builder: Builder,
        life: DropGuard,
    ) -> Result<Self> {
        let info = backend.info().await?;
        let clock = match builder.clock {
            Some(clock) => EngineClock::Injected(clock),
            None => EngineClock::Store(Mutex::new(Reading::take(&*backend).await?)),
        };
        let source = Arc::new(Source::new(builder.seed));
        let env = Env { store: info.id, namespace: info.namespace, entropy: source.clone() };
        // So that the counter exists before the first conflict.
        crate::meters::conflicts(&env.namespace, 0);
        let (queue, inbox) = mpsc::unbounded_channel();
        let life = life.disarm();
        let core = Arc::new(Core {
            backend,
            env,
            clock,
            source,
            cache: Mutex::default(),
            queue,
            room: Arc::new(Semaphore::new(QUEUE_ROOM)),
            wakes: Wakes::default(),
            claims_take_permits: AtomicBool::new(false),
            contended_at: Mutex::default(),
            runtime: Handle::current(),
            closed: life.child_token(),
        });
        tokio::spawn(until(life.clone(), commit::serve(core.clone(), inbox)));
        Ok(Self { core, _life: Arc::new(life.drop_guard()) })
    }

    /// The namespace.
    pub fn namespace(&self) -> &Namespace {
        &self.core.env.namespace
    }

    /// The time on the store's clock.
    pub fn now(&self) -> Timestamp {
        self.core.now()
    }

    /// Removes the namespace and all that it holds, and closes the engine.
    pub async fn destroy(&self) -> Result<()> {
        self.core.on_own_thread(|core| async move { core.backend.destroy().await }).await?;
        self.close().await;
        Ok(())
    }

    /// Finishes the calls that are under way and closes the connections. Later calls fail with `Closed`.
    pub async fn close(&self) {
        let core = self.core.clone();
        let closing = self.core.runtime.spawn(async move {
            core.closed.cancel();
            core.room.close();
            let (done, drained) = oneshot::channel();
            if core.queue.send(Message::Close(done)).is_ok() {
                drop(drained.await);
            }
            core.backend.close().await;
        });
        drop(closing.await);
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("namespace", self.namespace()).finish_non_exhaustive()
    }
}

impl Core {
    pub(crate) fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// The only source of ids outside a rule. Work is dated by its id, so the clock is checked first.
    pub(crate) async fn ids(self: &Arc<Self>) -> Result<Ids<'_>> {
        if !self.clock.is_good() {
            self.on_own_thread(|core| async move { core.clock.refresh(&*core.backend).await })
                .await?;
        }
        Ok(Ids(self))
    }

    pub(crate) fn check_open(&self) -> Result<()> {
        if self.closed.is_cancelled() { Err(EngineError::closed()) } else { Ok(()) }
    }

    /// Runs a call where the connections and timers live. Dropping the future stops it.
    pub(crate) async fn on_own_thread<T: Send + 'static, F>(
        self: &Arc<Self>,
        call: impl FnOnce(Arc<Self>) -> F,
    ) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        self.check_open()?;
        joined(AbortOnDropHandle::new(self.runtime.spawn(call(self.clone())))).await
    }
}

/// Makes ids on a clock that has just been checked.
#[derive(Clone, Copy)]
pub(crate) struct Ids<'a>(&'a Core);

impl Ids<'_> {
    fn next(self) -> [u8; 16] {
        self.0.source.id(self.0.now())
    }

    pub(crate) fn execution(self) -> ExecutionId {
        ExecutionId::from_bytes(self.next())
    }

    pub(crate) fn saga(self) -> SagaId {
        SagaId::from_bytes(self.next())
    }

    /// Checks a flow, and gives it and its members their ids.
    pub(crate) fn flow(self, args: FlowArgs, max_payload: usize) -> Result<Plan> {
        Plan::new(args, &self.0.env, max_payload, self.0.now())
    }
}

pub(crate) async fn joined<T>(task: AbortOnDropHandle<Result<T>>) -> Result<T> {
    match task.await {
        Ok(answer) => answer,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        Err(_) => Err(EngineError::closed()),
    }
}

/// Runs a task until it ends or `stop` is cancelled.
pub(crate) async fn until<T>(stop: CancellationToken, task: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        () = stop.cancelled() => None,
        value = task => Some(value),
    }
}
