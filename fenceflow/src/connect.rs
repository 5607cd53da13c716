//! Choosing a backend by URL.

use crate::{
    Builder, Codec, Engine, EngineError, Middleware, Namespace, Result,
    backend::{Backend, NamespaceEntry, OpenOptions},
};
use std::{collections::BTreeMap, fmt, pin::Pin, sync::Arc};

/// Opens the store at `url` when it is awaited, and creates what is missing.
///
/// | store | URLs |
/// |---|---|
/// | SQLite | `sqlite:jobs.db`, `sqlite:///abs/jobs.db`, `sqlite::memory:` |
/// | PostgreSQL | `postgres://` and `postgresql://`, as psql reads them |
/// | Valkey | `valkey://`, `valkeys://`, `redis://`, `rediss://`, `valkey+cluster://host:port,host:port`, `valkey+sentinel://host,host/name`, `valkey+unix:///path` |
///
/// ```
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> fenceflow::Result<()> {
/// let engine = fenceflow::connect("sqlite::memory:").namespace("shop").await?;
/// assert_eq!(*engine.namespace(), "shop");
/// # Ok(()) }
/// ```
pub fn connect(url: impl Into<String>) -> Connect {
    Connect {
        url: url.into(),
        options: OpenOptions::create(Namespace::default()),
        engine: Builder::default(),
    }
}

/// A connection that is made when this is awaited. See [`connect`].
#[derive(Clone)]
#[must_use = "nothing is opened until this is awaited"]
pub struct Connect {
    url: String,
    options: OpenOptions,
    engine: Builder,
}

impl Connect {
    /// Sets the namespace. The default is `default`.
    pub fn namespace(mut self, namespace: impl Into<Namespace>) -> Self {
        self.options.namespace = namespace.into();
        self
    }

    /// Sets whether a missing store or namespace is created, as it is by default, or is `NotFound`.
    pub fn create(mut self, create: bool) -> Self {
        self.options.create = create;
        self
    }

    /// Gives a new namespace so many partitions, from 1 to 256, and refuses one that exists with another number.
    /// By default a new one has 1, and any is opened.
    pub fn partitions(self, count: u32) -> Self {
        Self { engine: self.engine.partitions(count), ..self }
    }

    /// Sets how the engine is started, such as on a test's clock. Middleware and a codec that were given before stay.
    pub fn engine(self, engine: Builder) -> Self {
        Self { engine: engine.inside(self.engine), ..self }
    }

    /// See [`Builder::middleware`].
    pub fn middleware(self, middleware: impl Middleware) -> Self {
        Self { engine: self.engine.middleware(middleware), ..self }
    }

    /// See [`Builder::codec`].
    pub fn codec(self, codec: impl Codec) -> Self {
        Self { engine: self.engine.codec(codec), ..self }
    }
}

/// The URL may hold a password, and is left out.
impl fmt::Debug for Connect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut connect = f.debug_struct("Connect");
        connect
            .field("options", &self.options)
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}

impl IntoFuture for Connect {
    type Output = Result<Engine>;
    type IntoFuture = Pin<Box<dyn Future<Output = Self::Output> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        let Self { url, options, engine } = self;
        #[cfg(feature = "valkey")]
        let engine = match Store::of(&url) {
            Ok(Store::Valkey) => engine.slots(ff_backend_valkey::slot_of),
            _ => engine,
        };
        let url = Arc::<str>::from(url);
        Box::pin(engine.open_in(options, move |options| {
            let url = url.clone();
            async move { open(&url, &options).await }
        }))
    }
}

/// The stores that this build has.
enum Store {
    #[cfg(feature = "sqlite")]
    Sqlite,
    #[cfg(feature = "postgres")]
    Postgres,
    #[cfg(feature = "valkey")]
    Valkey,
}

impl Store {
    fn of(url: &str) -> Result<Self> {
        // The rest of the URL may hold a password, and is never shown.
        let scheme = url.split_once(':').map_or("", |(scheme, _)| scheme);
        let feature = match scheme.split_once('+').unwrap_or((scheme, "")) {
            ("sqlite", "") => "sqlite",
            ("postgres" | "postgresql", "") => "postgres",
            ("valkey" | "valkeys" | "redis" | "rediss", "" | "cluster" | "sentinel" | "unix") => {
                "valkey"
            }
            _ => {
                let shown = scheme.len() <= 20
                    && !scheme.is_empty()
                    && scheme.chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
                let cause = if shown {
                    format!("has the unknown scheme {scheme:?}")
                } else {
                    "has no scheme".into()
                };
                return Err(EngineError::validation(format!(
                    "the store's URL {cause}; start it with sqlite:, postgres:// or valkey://"
                )));
            }
        };
        match feature {
            #[cfg(feature = "sqlite")]
            "sqlite" => Ok(Self::Sqlite),
            #[cfg(feature = "postgres")]
            "postgres" => Ok(Self::Postgres),
            #[cfg(feature = "valkey")]
            "valkey" => Ok(Self::Valkey),
            _ => Err(EngineError::validation(format!(
                "this program was built without the store for {scheme}: URLs; turn on the feature `{feature}` of fenceflow"
            ))),
        }
    }
}

#[allow(unused_variables, reason = "a build may have no store")]
async fn open(url: &str, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
    match Store::of(url)? {
        #[cfg(feature = "sqlite")]
        Store::Sqlite => Ok(Arc::new(crate::SqliteBackend::open(url, options).await?)),
        #[cfg(feature = "postgres")]
        Store::Postgres => Ok(Arc::new(crate::PostgresBackend::open(url, options).await?)),
        #[cfg(feature = "valkey")]
        Store::Valkey => Ok(Arc::new(crate::ValkeyBackend::open(url, options).await?)),
    }
}

/// Upgrades the store at `url` to this program's format, and gives the version that it found, or 0 if
/// there was no store. Nothing else upgrades a store.
///
/// A SQL database has one version for all its namespaces. On Valkey each namespace has its own.
pub async fn migrate(url: &str, namespace: impl Into<Namespace>) -> Result<u32> {
    let namespace = namespace.into();
    namespace.check()?;
    match Store::of(url)? {
        #[cfg(feature = "sqlite")]
        Store::Sqlite => ff_backend_sqlite::migrate(url).await,
        #[cfg(feature = "postgres")]
        Store::Postgres => ff_backend_postgres::migrate(url).await,
        #[cfg(feature = "valkey")]
        Store::Valkey => ff_backend_valkey::migrate(url, &namespace).await,
    }
}

/// Lists the namespaces of the store at `url`, in the byte order of their names. It creates nothing, and
/// works before a migration too.
///
/// On Valkey it scans the keys of the database, or of every shard, so its cost follows their number.
///
/// ```no_run
/// # async fn example() -> fenceflow::Result<()> {
/// for entry in fenceflow::namespaces("sqlite:jobs.db").await? {
///     println!("{}", entry.namespace);
/// }
/// # Ok(()) }
/// ```
pub async fn namespaces(url: &str) -> Result<Vec<NamespaceEntry>> {
    stored_namespaces(url).await.map(whole_namespaces)
}

/// A store's namespaces, with the partitions of each as one entry.
#[doc(hidden)]
pub fn whole_namespaces(stored: Vec<NamespaceEntry>) -> Vec<NamespaceEntry> {
    let mut entries = BTreeMap::<Namespace, NamespaceEntry>::new();
    // A root sorts before its partitions, and is always sealed.
    for entry in stored {
        let root = ff_engine::partition_of_name(&entry.namespace);
        match root.and_then(|(root, count)| Some((entries.get_mut(&root)?, count))) {
            Some((root, count)) if root.sealed || root.partitions > 1 => {
                root.sealed = entry.sealed || root.sealed && root.partitions > 1;
                root.partitions = count;
            }
            _ => _ = entries.insert(entry.namespace.clone(), entry),
        }
    }
    entries.into_values().collect()
}

async fn stored_namespaces(url: &str) -> Result<Vec<NamespaceEntry>> {
    match Store::of(url)? {
        #[cfg(feature = "sqlite")]
        Store::Sqlite => ff_backend_sqlite::namespaces(url).await,
        #[cfg(feature = "postgres")]
        Store::Postgres => ff_backend_postgres::namespaces(url).await,
        #[cfg(feature = "valkey")]
        Store::Valkey => ff_backend_valkey::namespaces(url).await,
    }
}
