//! SQLite, in a temporary file for each check.

use ff_backend_sqlite::SqliteBackend;
use ff_conformance::{BoxError, Damage, Factory, async_trait};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{Namespace, Result};
use rusqlite::{Connection, params};
use std::{path::PathBuf, sync::Arc, time::Duration};
use tempfile::TempDir;

pub(crate) struct Sqlite {
    folder: TempDir,
}

impl Sqlite {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder can be made") }
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("store.db")
    }
}

#[async_trait]
impl Factory for Sqlite {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let url = format!("sqlite:{}", self.file().display());
        Ok(Arc::new(SqliteBackend::open(&url, options).await?))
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
        let connection = Connection::open(self.file())?;
        connection.busy_timeout(Duration::from_secs(60))?;
        connection.execute_batch(include_str!("begin.sql"))?;
        let all = params![namespace.as_str(), id.as_bytes(), sequence];
        let changed = connection.execute(sql, &all[..2 + usize::from(sequence.is_some())])?;
        connection.execute_batch(include_str!("end.sql"))?;
        if changed == 1 { Ok(()) } else { Err(format!("{changed} rows were changed").into()) }
    }
}
