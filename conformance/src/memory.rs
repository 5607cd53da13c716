//! The factory of the reference backend.

use crate::{BoxError, Damage, Factory};
use async_trait::async_trait;
use ff_core::backend::{Backend, OpenOptions, StoreInfo};
use ff_core::{Namespace, Result};
use ff_engine::testing::MemoryBackend;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::sync::Mutex;

/// A store of [`MemoryBackend`]s.
#[derive(Debug, Default)]
pub struct MemoryFactory {
    namespaces: Mutex<BTreeMap<Namespace, MemoryBackend>>,
}

#[async_trait]
impl Factory for MemoryFactory {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let mut namespaces = self.namespaces.lock().await;
        if let Some(backend) = namespaces.get(&options.namespace)
            && backend.info().await.is_ok()
        {
            return Ok(Arc::new(backend.connect()));
        }
        if !options.create {
            return Err(StoreInfo::missing(&options.namespace, "memory"));
        }
        let backend = MemoryBackend::new(&options.namespace);
        namespaces.insert(options.namespace.clone(), backend.connect());
        Ok(Arc::new(backend))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let namespaces = self.namespaces.lock().await;
        let backend = namespaces.get(namespace).ok_or("the namespace was never opened")?;
        match damage {
            Damage::EditRow(id) => {
                backend.edit_row(*id, |row| row.iter_mut().for_each(|row| row.priority += 1));
            }
            Damage::GarbleRow(id) => backend.edit_row(*id, |row| *row = None),
            Damage::RemoveRow(id) => backend.remove_execution(*id),
            Damage::RemoveEvent(id, sequence) => backend.remove_event(*id, *sequence),
            Damage::LosePlace(place) => backend.remove_place(place),
        }
        Ok(())
    }

    fn isolate(&mut self) -> bool {
        true
    }

    async fn age(&self, namespace: &Namespace, by: Duration) -> Result<(), BoxError> {
        let namespaces = self.namespaces.lock().await;
        namespaces.get(namespace).ok_or("the namespace was never opened")?.age(by);
        Ok(())
    }
}
