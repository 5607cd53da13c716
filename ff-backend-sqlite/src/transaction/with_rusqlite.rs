//! A rusqlite transaction.

use super::steps::{self, RELEASE, ROLLBACK, SAVEPOINT, apply, conclude, ended, explain};
use crate::{
    backend::{SqliteBackend, Store},
    connection::command,
    fault::Outcome,
    sql::Direct,
};
use ff_core::{
    Result,
    backend::{AppTransaction, Change, Committed, Load, Loaded, RecordRange, StoredRecord},
};
use rusqlite::{Connection, Transaction};

/// The calls block, as all of rusqlite's do, and wait for the write lock as long as the connection's
/// `busy_timeout` says.
impl AppTransaction<SqliteBackend> for Transaction<'_> {
    async fn load(&mut self, backend: &SqliteBackend, load: &Load) -> Result<Loaded> {
        let store = backend.store()?;
        explain(backend, Direct::run(self, async |sql| steps::load(sql, &store, load).await))
    }

    async fn scan(
        &mut self,
        backend: &SqliteBackend,
        ranges: &[RecordRange],
    ) -> Result<Vec<Vec<StoredRecord>>> {
        let store = backend.store()?;
        explain(backend, Direct::run(self, async |sql| steps::scan(sql, &store, ranges).await))
    }

    async fn commit(&mut self, backend: &SqliteBackend, change: &Change) -> Result<Committed> {
        let store = backend.store()?;
        conclude(backend, change, in_savepoint(self, &store, change))
    }
}

fn in_savepoint(connection: &Connection, store: &Store, change: &Change) -> Outcome<Committed> {
    if connection.is_autocommit() {
        return Err(ended());
    }
    command(connection, SAVEPOINT)?;
    let outcome = Direct::run(connection, async |sql| apply(sql, store, change).await);
    // After a full disk or an I/O error, SQLite may have rolled back the whole transaction.
    if !connection.is_autocommit() {
        if !matches!(outcome, Ok(Committed::Applied)) {
            command(connection, ROLLBACK)?;
        }
        command(connection, RELEASE)?;
    }
    outcome
}
