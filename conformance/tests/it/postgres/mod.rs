//! PostgreSQL, on the server that tests share.

use ff_backend_postgres::PostgresBackend;
use ff_conformance::{BoxError, Damage, Factory, async_trait};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{Namespace, Result};
use std::sync::Arc;
use tokio_postgres::{NoTls, types::ToSql};

pub(crate) struct Postgres {
    url: String,
}

impl Postgres {
    pub(crate) fn new() -> Self {
        Self { url: ff_testbed::postgres_url() }
    }
}

#[async_trait]
impl Factory for Postgres {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let backend = PostgresBackend::open(&self.url, options).await;
        Ok(Arc::new(backend.map_err(crate::how_to_start)?))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let (sql, id, sequence) = match *damage {
            Damage::EditRow(id) => (include_str!("edit_row.sql"), id, None),
            Damage::GarbleRow(id) => (include_str!("garble_row.sql"), id, None),
            Damage::RemoveRow(id) => (include_str!("remove_row.sql"), id, None),
            Damage::RemoveEvent(id, n @ ..=3) => {
                (include_str!("remove_early_event.sql"), id, Some(n))
            }
            Damage::RemoveEvent(id, n) => (include_str!("remove_later_event.sql"), id, Some(n)),
            Damage::LosePlace(ref at) => (include_str!("lose_place.sql"), at.position.id(), None),
        };
        let (mut client, connection) = tokio_postgres::connect(&self.url, NoTls).await?;
        tokio::spawn(connection);
        let transaction = client.transaction().await?;
        transaction.batch_execute(include_str!("allow_edits.sql")).await?;
        let all: [&(dyn ToSql + Sync); 3] =
            [&namespace.as_str(), &id.to_string(), &sequence.map(i64::from)];
        let changed = transaction.execute(sql, &all[..2 + usize::from(sequence.is_some())]).await?;
        transaction.commit().await?;
        if changed == 1 { Ok(()) } else { Err(format!("{changed} rows were changed").into()) }
    }
}
