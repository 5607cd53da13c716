//! One namespace goes from SQLite to PostgreSQL to Valkey to SQLite.

use crate::{postgres::Postgres, sqlite::Sqlite, valkey::Valkey};
use ff_conformance::{BoxError, Damage, Factory, Trial, async_trait};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{Namespace, Result};
use parking_lot::Mutex;
use std::sync::Arc;

const CHECK: &str = "namespace_is_equal_after_three_copies_and_then_runs_to_its_end";

/// Puts each new namespace into the next store.
struct Relay {
    stores: [Box<dyn Factory>; 4],
    namespaces: Mutex<Vec<Namespace>>,
}

impl Relay {
    fn new() -> Self {
        let stores: [Box<dyn Factory>; 4] = [
            Box::new(Sqlite::new()),
            Box::new(Postgres::new()),
            Box::new(Valkey::new()),
            Box::new(Sqlite::new()),
        ];
        Self { stores, namespaces: Mutex::default() }
    }

    fn store_of(&self, namespace: &Namespace) -> &dyn Factory {
        let mut known = self.namespaces.lock();
        let index = known.iter().position(|name| name == namespace).unwrap_or_else(|| {
            known.push(namespace.clone());
            known.len() - 1
        });
        &*self.stores[index]
    }
}

#[async_trait]
impl Factory for Relay {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        self.store_of(&options.namespace).open(options).await
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        self.store_of(namespace).damage(namespace, damage).await
    }
}

pub(crate) fn trials() -> Vec<Trial> {
    vec![Trial::test(format!("relay::{CHECK}"), || {
        let check = ff_conformance::checks().into_iter().find(|it| it.name().ends_with(CHECK));
        Ok(check.ok_or("there is no such check")?.run(Relay::new)?)
    })]
}
