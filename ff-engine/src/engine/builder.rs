//! Starting an engine.

use super::handle::{Engine, Owned};
use crate::{
    layers::{Codec, Layers},
    partitions::{self, Opener, Router, Wanted},
    runtime::{Clock, Host, Source, current_runtime, own_runtime},
    site::Site,
    space::Space,
    worker::Middleware,
};
use ff_core::{
    EngineError, Namespace, Operations, Result,
    backend::{Backend, OpenOptions},
};
use ff_rules::{
    format::RELEASE,
    partitions::{Layout, Seat},
};
use futures_util::FutureExt;
use std::{
    fmt,
    sync::{Arc, Weak},
};
use tokio_util::sync::CancellationToken;

/// Starts an [`Engine`] on a backend of your own, or on a test's clock.
///
/// What all processes must agree on is stored in the namespace: see [`Engine::configure`].
///
/// ```
/// # use {ff_core::{*, backend::Backend}, ff_engine::*, std::sync::Arc};
/// # async fn example(backend: impl Backend) -> Result<()> {
/// let engine = Engine::builder().open(Arc::new(backend)).await?;
/// # Ok(()) }
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Builder {
    clock: Option<Arc<dyn Clock>>,
    seed: Option<u64>,
    is_next_release: bool,
    on_current_runtime: bool,
    layers: Layers,
    wanted: Wanted,
}

impl Engine {
    /// Begins an engine on a backend of your own. `fenceflow::connect` opens the built-in ones.
    pub fn builder() -> Builder {
        Builder::default()
    }
}

impl Builder {
    /// Takes the time from `clock` and not from the store. It is for tests: all engines on one namespace
    /// must agree on the time.
    pub fn clock(mut self, clock: Arc<dyn Clock>) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Adds middleware around this engine's enqueues and its workers' runs. The first that is added is the outermost.
    pub fn middleware(mut self, middleware: impl Middleware) -> Self {
        self.layers.middleware.push(Arc::new(middleware));
        self
    }

    /// Sets the codec through which this engine's values pass.
    pub fn codec(mut self, codec: impl Codec) -> Self {
        self.layers.codec = Some(Arc::new(codec));
        self
    }

    /// Has [`open_in`](Self::open_in) give a new namespace so many partitions, from 1 to 256, and refuse one that exists with
    /// another number. By default a new one has 1, and any is opened.
    pub fn partitions(mut self, count: u32) -> Self {
        self.wanted.count = Some(count as usize);
        self
    }

    /// Says which slot of a cluster a namespace gets, so that partitions are given names that spread them evenly.
    #[doc(hidden)]
    pub fn slots(mut self, slot_of: fn(&Namespace) -> u16) -> Self {
        self.wanted.slot_of = Some(slot_of);
        self
    }

    /// Puts its middleware inside another's, and takes that one's codec and partitions unless it has its own.
    #[doc(hidden)]
    pub fn inside(mut self, Self { layers: outer, wanted, .. }: Self) -> Self {
        self.wanted.count = self.wanted.count.or(wanted.count);
        self.layers.middleware.splice(..0, outer.middleware);
        self.layers.codec = self.layers.codec.or(outer.codec);
        self
    }

    /// Makes ids and jitter repeatable. No two engines on one store may ever share a seed, since the
    /// store would take the second one's commits for repeats.
    #[cfg(feature = "testing")]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Has the engine take itself for one of the next release.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn next_release(self) -> Self {
        Self { is_next_release: true, ..self }
    }

    /// Runs the engine on the caller's Tokio runtime, as a test on a paused clock needs.
    ///
    /// By default it has a thread of its own, so that leases are renewed even while handlers block every
    /// thread of the application's runtime.
    pub fn on_current_runtime(mut self) -> Self {
        self.on_current_runtime = true;
        self
    }

    /// Starts an engine over a backend that is open. Tasks that the backend has spawned stay where they
    /// are, so prefer [`open_with`](Self::open_with) for one that has any.
    pub async fn open(self, backend: Arc<dyn Backend>) -> Result<Engine> {
        self.open_with(std::future::ready(Ok(backend))).await
    }

    /// Opens a backend on the engine's own thread, so that its connections live there too, and starts an
    /// engine over it.
    pub async fn open_with(
        self,
        opening: impl Future<Output = Result<Arc<dyn Backend>>> + Send + 'static,
    ) -> Result<Engine> {
        if self.wanted.count.is_some_and(|count| count != 1) {
            return Err(EngineError::validation(
                "one backend cannot have partitions; use `open_in`",
            ));
        }
        self.start(|host| async move { site(host, opening.await?, None).await }).await
    }

    /// Opens a namespace of a store in which `open` opens any, as one with [partitions](Self::partitions) needs.
    /// `open` runs on the engine's own thread.
    pub async fn open_in<F: Future<Output = Result<Arc<dyn Backend>>> + Send + 'static>(
        self,
        options: OpenOptions,
        open: impl Fn(OpenOptions) -> F + Send + Sync + 'static,
    ) -> Result<Engine> {
        let (opener, wanted): (Opener, _) = (Arc::new(move |it| open(it).boxed()), self.wanted);
        let OpenOptions { namespace, create, .. } = options.clone();
        namespace.check().and_then(|()| wanted.check(&namespace))?;
        self.start(|host| async move {
            let root = opener(options).await?;
            if create {
                partitions::create(&host, &opener, (&namespace, &*root), wanted).await?;
            }
            let (namespace, site) = site(host, root, Some(opener)).await?;
            wanted.accept(&namespace, site.partitions()).map(|()| (namespace, site))
        })
        .await
    }

    /// Starts an engine whose calls all go to `operations`, such as a client of a server, so that typed calls and workers
    /// need no access to the store. `namespace` is only its name for what it reaches there.
    ///
    /// Its clock is this machine's. Middleware and a codec belong to the engine at the other end, and are refused here,
    /// as are transactions, moves and [`destroy`](Engine::destroy).
    pub async fn over(
        self,
        operations: Arc<dyn Operations>,
        namespace: impl Into<Namespace>,
    ) -> Result<Engine> {
        if !self.layers.is_empty() {
            return Err(EngineError::validation(
                "middleware and a codec need the store itself; give them to the server's engine",
            ));
        }
        let site = (namespace.into(), Site::Remote(operations));
        self.start(|_| std::future::ready(Ok(site))).await
    }

    async fn start<F: Future<Output = Result<(Namespace, Site)>> + Send + 'static>(
        self,
        open: impl FnOnce(Host) -> F,
    ) -> Result<Engine> {
        self.layers.check()?;
        let life = CancellationToken::new();
        let thread =
            if self.on_current_runtime { current_runtime()? } else { own_runtime(life.clone())? };
        let host = Host {
            thread,
            source: Arc::new(Source::new(self.seed)),
            test_clock: self.clock,
            release: RELEASE + u32::from(self.is_next_release),
            closed: life.child_token(),
            life: life.clone(),
        };
        let _life = life.drop_guard();
        let (namespace, site) = host.on_own_thread(open(host.clone())).await?;
        let owned = Arc::new(Owned { site, host, namespace, layers: self.layers, _life });
        Ok(Engine { owned, decodes_executions: true, run: Weak::new() })
    }
}

async fn site(
    host: Host,
    backend: Arc<dyn Backend>,
    opener: Option<Opener>,
) -> Result<(Namespace, Site)> {
    let (space, layout) = Space::start(host, backend, None).await?;
    let namespace = space.commits.runtime.env.namespace.clone();
    let refusal = match (layout, opener) {
        (None, _) => return Ok((namespace, Site::Whole(Arc::new(space)))),
        (Some(Layout::Root(names)), Some(opener)) if (2..=Seat::MOST).contains(&names.len()) => {
            return Ok((namespace, Site::Partitioned(Arc::new(Router::new(space, opener, names)))));
        }
        (Some(Layout::Root(_)), _) => {
            "has partitions; open it with `connect` or `Builder::open_in`".into()
        }
        (Some(Layout::Partition(root)), _) => format!("is one partition of {root:?}; open that"),
    };
    Err(EngineError::validation(format!("the namespace {namespace:?} {refusal}")))
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("on_current_runtime", &self.on_current_runtime)
            .finish_non_exhaustive()
    }
}
