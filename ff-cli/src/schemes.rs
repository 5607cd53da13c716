//! From a URL's scheme to the store that it names.

use fenceflow::{
    Builder, Engine, EngineError, Namespace, Result, async_trait,
    backend::{Backend, NamespaceEntry, OpenOptions},
};
use std::{collections::BTreeMap, sync::Arc};

/// What `ff` needs of a store. Each method is given the whole URL, which may hold a password: keep that out of errors.
#[async_trait]
pub trait Scheme: Send + Sync + 'static {
    /// Opens a namespace, which may be one partition of the user's. It runs on the engine's own thread, so that is where its connections live.
    async fn open(&self, url: &str, options: &OpenOptions) -> Result<Arc<dyn Backend>>;

    /// For `ff migrate`: upgrades the store to this program's format, and gives the version that it found, or 0 if there was
    /// no store. By default it is refused.
    async fn migrate(&self, _url: &str, _namespace: &Namespace) -> Result<u32> {
        Err(lacks("migrate", "migrate"))
    }

    /// For `ff namespace list`: lists the namespaces in the byte order of their names, and creates nothing. By default it is refused.
    async fn namespaces(&self, _url: &str) -> Result<Vec<NamespaceEntry>> {
        Err(lacks("namespace list", "namespaces"))
    }
}

fn lacks(command: &str, method: &str) -> EngineError {
    EngineError::validation(format!(
        "this store does not offer `ff {command}`; its backend must implement `Scheme::{method}`"
    ))
}

/// The stores that were added, and behind them the built-in ones.
#[derive(Default)]
pub(crate) struct Schemes(pub(crate) BTreeMap<String, Arc<dyn Scheme>>);

impl Schemes {
    fn added(&self, url: &str) -> Option<&Arc<dyn Scheme>> {
        self.0.get(url.split_once(':')?.0.split('+').next()?)
    }

    pub(crate) fn is_server(&self, url: &str) -> bool {
        self.added(url).is_none() && matches!(url.split_once(':'), Some(("http" | "https", _)))
    }

    /// Refuses a server's URL.
    pub(crate) fn need_store(&self, url: &str, what: &str) -> Result<()> {
        if !self.is_server(url) {
            return Ok(());
        }
        Err(EngineError::validation(format!(
            "{what} needs the store itself, which a server does not offer; give the store's URL"
        )))
    }

    pub(crate) async fn connect(
        &self,
        builder: Builder,
        url: &str,
        namespace: &Namespace,
        create: bool,
    ) -> Result<Engine> {
        let Some(scheme) = self.added(url).cloned() else {
            return fenceflow::connect(url)
                .namespace(namespace)
                .create(create)
                .engine(builder)
                .await;
        };
        let (url, mut options) = (Arc::<str>::from(url), OpenOptions::existing(namespace));
        options.create = create;
        let open = move |options| {
            let (scheme, url) = (scheme.clone(), url.clone());
            async move { scheme.open(&url, &options).await }
        };
        builder.open_in(options, open).await
    }

    pub(crate) async fn migrate(&self, url: &str, namespace: &Namespace) -> Result<u32> {
        namespace.check()?;
        match self.added(url) {
            Some(scheme) => scheme.migrate(url, namespace).await,
            None => fenceflow::migrate(url, namespace).await,
        }
    }

    pub(crate) async fn namespaces(&self, url: &str) -> Result<Vec<NamespaceEntry>> {
        match self.added(url) {
            Some(scheme) => scheme.namespaces(url).await.map(fenceflow::whole_namespaces),
            None => fenceflow::namespaces(url).await,
        }
    }
}
