//! SQLite, in a temporary file for each check.

use ff_backend_sqlite::SqliteBackend;
use ff_conformance::{BoxError, Damage, Factory, Transacting, Work, async_trait};
use ff_core::backend::{Backend, OpenOptions};
use ff_core::{Namespace, Result};
use parking_lot::Mutex;
use rusqlite::{Connection, params};
use std::{path::PathBuf, sync::Arc, time::Duration};
use tempfile::TempDir;

pub(crate) struct Sqlite {
    /// The store is in the last.
    folders: Mutex<Vec<TempDir>>,
    opened: Mutex<Vec<Arc<SqliteBackend>>>,
}

impl Sqlite {
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().expect("a temporary folder can be made");
        Self { folders: Mutex::new(vec![folder]), opened: Mutex::default() }
    }

    fn file(&self) -> PathBuf {
        self.folders.lock().last().expect("there is a folder").path().join("store.db")
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        let connection = Connection::open(self.file())?;
        connection.busy_timeout(Duration::from_secs(60))?;
        Ok(connection)
    }
}

#[async_trait]
impl Factory for Sqlite {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let url = format!("sqlite:{}", self.file().display());
        let backend = Arc::new(SqliteBackend::open(&url, options).await?);
        self.opened.lock().push(backend.clone());
        Ok(backend)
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
        let connection = self.connect()?;
        connection.execute_batch(include_str!("begin.sql"))?;
        let all = params![namespace.as_str(), id.as_bytes(), sequence];
        let changed = connection.execute(sql, &all[..2 + usize::from(sequence.is_some())])?;
        connection.execute_batch(include_str!("end.sql"))?;
        if changed == 1 { Ok(()) } else { Err(format!("{changed} rows were changed").into()) }
    }

    fn isolate(&mut self) -> bool {
        true
    }

    /// There is no server, so new connections get a copy of the files as a killed process leaves them.
    async fn restart(&self) -> Result<(), BoxError> {
        let (old, new) = (self.file(), TempDir::new()?);
        for name in ["store.db", "store.db-wal"] {
            std::fs::copy(old.with_file_name(name), new.path().join(name))?;
        }
        self.folders.lock().push(new);
        Ok(())
    }

    async fn age(&self, _: &Namespace, by: Duration) -> Result<(), BoxError> {
        self.connect()?.execute(include_str!("age.sql"), [i64::try_from(by.as_secs())?])?;
        Ok(())
    }

    async fn rows_read(&self) -> Result<u64, BoxError> {
        Ok(self.opened.lock().iter().map(|backend| backend.steps()).sum())
    }

    async fn set_format(&self, _: &Namespace, version: u32) -> Result<(), BoxError> {
        self.connect()?.execute("UPDATE ff_store SET format = ?1", [version])?;
        Ok(())
    }

    fn transact(&self, work: Work) -> Transacting<'_> {
        Box::pin(async {
            let mut connection = self.connect()?;
            let mut transaction = connection.transaction()?;
            let keep = work.run(&mut transaction).await;
            Ok(if keep { transaction.commit() } else { transaction.rollback() }?)
        })
    }
}
