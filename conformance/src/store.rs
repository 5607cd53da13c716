//! What a check is given.

use crate::journal::{Journal, Noted, PATIENCE};
use crate::{Damage, Factory};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{ErrorClass, Namespace, Operations, Result};
use futures_util::future::join_all;
use parking_lot::Mutex;
use std::{collections::BTreeSet, ops::Deref, sync::Arc};

/// A fresh namespace of the store under test. It dereferences to its first connection.
#[derive(Clone)]
pub(crate) struct Store {
    namespace: Namespace,
    backend: Arc<Noted>,
    opened: Arc<Opened>,
}

/// All that one check has opened.
struct Opened {
    connections: Mutex<Vec<Arc<dyn Backend>>>,
    namespaces: Mutex<BTreeSet<Namespace>>,
    factory: Arc<dyn Factory>,
    journal: Arc<Journal>,
}

impl Opened {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<Noted>> {
        let inner = self.journal.note("open", self.factory.open(options)).await?;
        let backend = Arc::new(Noted { inner, journal: self.journal.clone() });
        if self.namespaces.lock().insert(options.namespace.clone()) {
            self.journal.learn_refusals_of(&options.namespace);
        }
        self.connections.lock().push(backend.clone());
        Ok(backend)
    }

    async fn store(self: &Arc<Self>, namespace: Namespace) -> Store {
        let backend = self.open(&OpenOptions::create(&namespace)).await;
        let backend = backend.unwrap_or_else(|error| panic!("cannot open {namespace:?}: {error}"));
        Store { namespace, backend, opened: self.clone() }
    }
}

fn fresh_name() -> Namespace {
    format!("check-{:016x}", rand::random::<u64>()).into()
}

impl Store {
    pub(crate) async fn create(factory: Arc<dyn Factory>) -> Self {
        Self::noted_in(Arc::new(Journal::new(PATIENCE)), factory).await
    }

    pub(crate) async fn noted_in(journal: Arc<Journal>, factory: Arc<dyn Factory>) -> Self {
        let (connections, namespaces) = Default::default();
        let opened = Opened { connections, namespaces, factory, journal };
        Arc::new(opened).store(fresh_name()).await
    }

    pub(crate) fn namespace(&self) -> &Namespace {
        &self.namespace
    }

    /// The first connection.
    pub(crate) fn backend(&self) -> Arc<dyn Backend> {
        self.backend.clone()
    }

    /// The first connection, as the factory gave it.
    pub(crate) fn bare(&self) -> Arc<dyn Backend> {
        self.backend.inner.clone()
    }

    pub(crate) fn factory(&self) -> &dyn Factory {
        &*self.opened.factory
    }

    pub(crate) fn journal(&self) -> &Arc<Journal> {
        &self.opened.journal
    }

    /// The same namespace on a new connection.
    pub(crate) async fn connect(&self) -> Self {
        self.try_connect().await.expect("a second connection opens")
    }

    pub(crate) async fn try_connect(&self) -> Result<Self> {
        let backend = self.opened.open(&OpenOptions::existing(&self.namespace)).await?;
        Ok(Self { backend, ..self.clone() })
    }

    /// Another fresh namespace of the same store.
    pub(crate) async fn fresh(&self) -> Self {
        self.named(fresh_name()).await
    }

    /// The namespace with this name in the same store, created if it is missing.
    pub(crate) async fn named(&self, namespace: impl Into<Namespace>) -> Self {
        self.opened.store(namespace.into()).await
    }

    /// The ordinary namespaces that hold it: itself, or those of its partitions that the check has opened.
    pub(crate) async fn parts(&self) -> Vec<Self> {
        let is_own = |name: &&Namespace| {
            ff_engine::partition_of_name(name).is_some_and(|(root, _)| root == self.namespace)
        };
        let names = Vec::from_iter(self.opened.namespaces.lock().iter().filter(is_own).cloned());
        if names.is_empty() {
            return vec![self.clone()];
        }
        join_all(names.into_iter().map(|name| self.named(name))).await
    }

    /// Opens a namespace of the same store, which is removed with the others.
    pub(crate) async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        Ok(self.opened.open(options).await?)
    }

    pub(crate) async fn reach(&self, engine: Arc<dyn Operations>) -> Arc<dyn Operations> {
        self.opened.factory.reach(engine).await
    }

    pub(crate) async fn damage(&self, damage: Damage) {
        let done = self.opened.factory.damage(&self.namespace, &damage).await;
        done.unwrap_or_else(|error| panic!("the factory cannot do {damage:?}: {error}"));
    }

    /// Closes every connection that the check opened.
    pub(crate) async fn close_all(&self) {
        let connections = std::mem::take(&mut *self.opened.connections.lock());
        for connection in connections {
            connection.close().await;
        }
    }

    /// Closes them, and destroys every namespace.
    pub(crate) async fn remove_all(&self) {
        self.close_all().await;
        let namespaces = std::mem::take(&mut *self.opened.namespaces.lock());
        for namespace in namespaces {
            match self.opened.open(&OpenOptions::existing(namespace)).await {
                Ok(backend) => {
                    backend.destroy().await.expect("destroy succeeds");
                    backend.close().await;
                }
                Err(error) => assert_eq!(error.class(), ErrorClass::NotFound, "{error}"),
            }
        }
    }
}

impl Deref for Store {
    type Target = dyn Backend;

    fn deref(&self) -> &Self::Target {
        &*self.backend
    }
}
