//! An engine on a clock that only the scenario moves.

use super::{faults::Faulty, kit::*};
use crate::{MemoryFactory, Store, releases::Releases};
use ff_core::backend::{Backend, OpenOptions};
use ff_engine::{Builder, Clock, Engine, testing::ManualClock};
use std::{
    panic::Location,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

/// One engine. It has every method of [`Operations`], and each must succeed.
pub(super) struct World {
    pub(super) store: Store,
    pub(super) engine: Engine,
    /// For calls that may go either way.
    pub(super) operations: Arc<dyn Operations>,
    shared: Shared,
}

/// What the engines of a scenario share.
#[derive(Clone)]
struct Shared {
    clock: Arc<ManualClock>,
    /// No two engines on one store may have the same seed.
    seeds: Arc<AtomicU64>,
}

/// Has every method of [`Operations`], and each must be refused.
pub(super) struct Refusing<'a>(&'a dyn Operations);

macro_rules! calls {
    ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
        // A call that no scenario makes shows up as dead code here.
        impl World {$(
            #[track_caller]
            pub(super) fn $method(&self, args: impl Arg<$args>) -> impl Future<Output = $outcome> {
                let (line, call) = (Location::caller(), self.operations.$method(args.arg()));
                async move {
                    call.await.unwrap_or_else(|error| {
                        panic!("{} at {line} was refused: {error:?}", stringify!($method))
                    })
                }
            }
        )+}

        #[allow(dead_code, reason = "some calls have nothing to refuse")]
        impl<'a> Refusing<'a> {$(
            #[track_caller]
            pub(super) fn $method(self, args: impl Arg<$args>) -> impl Future<Output = EngineError> {
                let (line, call) = (Location::caller(), self.0.$method(args.arg()));
                async move {
                    call.await.map_or_else(|error| error, |outcome| {
                        let outcome = format!("{outcome:?}");
                        panic!("{} at {line} was not refused: {outcome:.500}", stringify!($method))
                    })
                }
            }
        )+}
    };
}

ff_core::for_each_operation!(calls);

/// Engines and time.
impl World {
    pub(super) async fn open(store: &Store) -> Self {
        Self::at_the_start(store.clone(), Arc::default()).await
    }

    /// An empty namespace of the memory backend, with as many partitions and a clock that shows the same time.
    pub(super) async fn in_memory(&self) -> Self {
        let store = Store::create(Arc::new(MemoryFactory::default())).await;
        let shared =
            Shared { clock: Arc::new(ManualClock::new(self.now())), seeds: Arc::default() };
        let builder = Engine::builder().partitions(self.engine.partitions());
        Self::build_with(builder, store, None, shared).await
    }

    async fn at_the_start(store: Store, seeds: Arc<AtomicU64>) -> Self {
        let shared = Shared { clock: Arc::new(ManualClock::new(START)), seeds };
        Self::build(store, None, shared).await
    }

    async fn build(store: Store, faulty: Option<Arc<Faulty>>, shared: Shared) -> Self {
        Self::build_with(Engine::builder(), store, faulty, shared).await
    }

    async fn build_with(
        builder: Builder,
        store: Store,
        faulty: Option<Arc<Faulty>>,
        shared: Shared,
    ) -> Self {
        let own = store.namespace().clone();
        let wrap = move |namespace: &Namespace, backend| match &faulty {
            Some(faulty) if *namespace == own => faulty.clone(),
            Some(faulty) => Arc::new(faulty.beside(backend)) as _,
            None => backend,
        };
        Self::build_around(builder, store, wrap, shared).await
    }

    /// `wrap` is given the connection to the namespace, and to each of its partitions.
    async fn build_around(
        builder: Builder,
        store: Store,
        wrap: impl Fn(&Namespace, Arc<dyn Backend>) -> Arc<dyn Backend> + Clone + Send + Sync + 'static,
        shared: Shared,
    ) -> Self {
        let seed = shared.seeds.fetch_add(1, Ordering::Relaxed);
        let (builder, own) =
            (builder.clock(shared.clock.clone()).seed(seed).on_current_runtime(), store.clone());
        let open = move |options: OpenOptions| {
            let (store, wrap) = (own.clone(), wrap.clone());
            async move {
                let is_own = options.namespace == *store.namespace();
                let backend = if is_own { store.backend() } else { store.open(&options).await? };
                Ok(wrap(&options.namespace, backend))
            }
        };
        let engine = builder.open_in(OpenOptions::create(store.namespace()), open).await;
        let engine = engine.expect("the engine opens");
        if engine.partitions() > 1 {
            engine.stats(StatsArgs::new()).await.expect("the partitions open");
        }
        let operations = store.reach(Arc::new(engine.clone())).await;
        Self { store, engine, operations, shared }
    }

    /// Another engine on another connection, as another process would have.
    pub(super) async fn second(&self) -> Self {
        let store = self.store.connect().await;
        Self::build(store, None, self.shared.clone()).await
    }

    /// Changes the settings through another engine.
    pub(super) async fn configure(&self, args: SettingsArgs) {
        self.second().await.set_settings(args).await;
    }

    /// Another engine, on a connection that the scenario can watch and break.
    pub(super) async fn faulty(&self) -> (Self, Arc<Faulty>) {
        let store = self.store.connect().await;
        let faulty = Arc::new(Faulty::new(store.backend()));
        (Self::build(store, Some(faulty.clone()), self.shared.clone()).await, faulty)
    }

    /// Two more engines: one of this release, and one of the next.
    pub(super) async fn releases(&self) -> (Self, Self, Arc<Releases>) {
        let releases = Arc::default();
        let open = async |builder, is_next| {
            let store = self.store.connect().await;
            let backend = Arc::new(Faulty::of_release(store.backend(), &releases, is_next));
            Self::build_with(builder, store, Some(backend), self.shared.clone()).await
        };
        (
            open(Engine::builder(), false).await,
            open(Engine::builder().next_release(), true).await,
            releases,
        )
    }

    /// Another engine, which dies after one commit and before the chores that follow from it.
    pub(super) async fn dying(&self) -> Self {
        let (doomed, connection) = self.faulty().await;
        connection.crash_after(1);
        doomed
    }

    /// An engine on another namespace of the same store, with a clock of its own.
    pub(super) async fn elsewhere(&self) -> Self {
        Self::at_the_start(self.store.fresh().await, self.shared.seeds.clone()).await
    }

    /// An engine on another namespace of the same store, which has so many partitions and this one's clock.
    pub(super) async fn partitioned(&self, count: u32) -> Self {
        Self::build_with(
            Engine::builder().partitions(count),
            self.store.fresh().await,
            None,
            self.shared.clone(),
        )
        .await
    }

    /// Another engine, whose connection to each partition the scenario can break by itself.
    pub(super) async fn with_shards(&self) -> (Self, Vec<Arc<Faulty>>) {
        let (store, count) = (self.store.connect().await, self.engine.partitions());
        let shards = Vec::from_iter((0..count).map(|_| Arc::new(Faulty::new(store.backend()))));
        let plans = shards.clone();
        let wrap = move |name: &Namespace, backend| {
            let is_it = |index: &usize| name.as_str().contains(&format!(".{index}-of-"));
            match (0..plans.len()).find(is_it) {
                Some(index) => Arc::new(plans[index].beside(backend)) as _,
                None => backend,
            }
        };
        (Self::build_around(Engine::builder(), store, wrap, self.shared.clone()).await, shards)
    }

    /// Destroys the namespace, and opens a new one under its name.
    pub(super) async fn made_anew(&self) -> Self {
        self.engine.destroy().await.expect("the namespace is destroyed");
        let store = self.store.named(self.store.namespace()).await;
        Self::at_the_start(store, self.shared.seeds.clone()).await
    }

    pub(super) fn refuses(&self) -> Refusing<'_> {
        Refusing(&*self.operations)
    }

    pub(super) fn now(&self) -> Timestamp {
        self.shared.clock.now()
    }

    pub(super) fn advance(&self, span: Span) {
        self.shared.clock.advance(span);
    }

    pub(super) fn advance_to(&self, time: Timestamp) {
        assert!(time >= self.now(), "{time} is in the past");
        self.shared.clock.set(time);
    }

    pub(super) async fn tick_after(&self, span: Span) -> TickOutcome {
        self.advance(span);
        self.tick(()).await
    }
}
