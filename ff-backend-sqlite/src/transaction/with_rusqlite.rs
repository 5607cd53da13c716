//! A rusqlite transaction.

use super::{apply, conclude, explain};
use crate::{SqliteBackend, backend::Store, connection::command, fault::Outcome, sql::Direct};
use ff_core::{
    EngineError, Result,
    backend::{AppTransaction, Change, Committed, Load, Loaded, RecordRange, StoredRecord},
};
use rusqlite::{Connection, Transaction};

/// The calls block, as all of rusqlite's do, and wait for the write lock as long as the connection's
/// `busy_timeout` says.
impl AppTransaction<SqliteBackend> for Transaction<'_> {
    async fn load(&mut self, backend: &SqliteBackend, load: &Load) -> Result<Loaded> {
        let store = backend.store()?;
        explain(backend, Direct::run(self, async |sql| super::load(sql, &store, load).await))
    }

    async fn scan(
        &mut self,
        backend: &SqliteBackend,
        ranges: &[RecordRange],
    ) -> Result<Vec<Vec<StoredRecord>>> {
        let store = backend.store()?;
        explain(backend, Direct::run(self, async |sql| super::scan(sql, &store, ranges).await))
    }

    async fn commit(&mut self, backend: &SqliteBackend, change: &Change) -> Result<Committed> {
        let store = backend.store()?;
        conclude(backend, change, in_savepoint(self, &store, change))
    }
}

fn in_savepoint(connection: &Connection, store: &Store, change: &Change) -> Outcome<Committed> {
    // Outside a transaction, releasing the savepoint would commit the change on its own.
    if connection.is_autocommit() {
        let message = "the transaction has already ended, perhaps after an error; begin a new one";
        return Err(EngineError::state(message).into());
    }
    command(connection, "SAVEPOINT ff_commit")?;
    let outcome = Direct::run(connection, async |sql| apply(sql, store, change).await);
    // After a full disk or an I/O error, SQLite may have rolled back the whole transaction.
    if !connection.is_autocommit() {
        if !matches!(outcome, Ok(Committed::Applied)) {
            command(connection, "ROLLBACK TO ff_commit")?;
        }
        command(connection, "RELEASE ff_commit")?;
    }
    outcome
}
