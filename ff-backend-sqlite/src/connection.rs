//! Opening connections, and transactions on them.

use crate::{
    checkpoint::LONGEST_LOG,
    database_file,
    fault::{Fault, Outcome},
    query::Query,
    sql::Direct,
    url::{Location, Synchronous},
};
use ff_core::{EngineError, Result};
use rusqlite::{Connection, MAIN_DB, OpenFlags, config::DbConfig, ffi};
use std::time::Duration;

/// How long a call waits for someone else's lock on the file.
pub(crate) const PATIENCE: Duration = Duration::from_secs(4);

/// Opens a connection without writing anything.
pub(crate) fn connect(location: &Location, create: bool) -> Outcome<Connection> {
    let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    flags.set(OpenFlags::SQLITE_OPEN_CREATE, create);
    let connection = match &location.path {
        Some(path) => {
            if create {
                database_file::create(path);
            }
            Connection::open_with_flags(path, flags)?
        }
        None => Connection::open_in_memory()?,
    };
    // SQLite silently opens for reading what it may not write. Even a read would then leave -wal and
    // -shm files that belong to this user and lock the owner out.
    if create && connection.is_readonly(MAIN_DB)? {
        return Err(Fault::like(ffi::SQLITE_READONLY, "no permission to write"));
    }
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(Query::COUNT + 8);
    // The triggers are there for other connections, and would cost every update a statement journal.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    // Otherwise SQLite plans a statement again whenever a bound limit or range changes.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    let full = location.synchronous == Synchronous::Full;
    connection.pragma_update(None, "synchronous", if full { "FULL" } else { "NORMAL" })?;
    // On macOS a plain fsync leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", full)?;
    connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.pragma_update(None, "journal_size_limit", LONGEST_LOG)?;
    Ok(connection)
}

/// Runs a statement that has no parameters and no answer.
pub(crate) fn command(connection: &Connection, sql: &str) -> Outcome<()> {
    connection.prepare_cached(sql)?.raw_execute()?;
    Ok(())
}

/// Rolls back whatever transaction is open when it is dropped. After some errors SQLite has
/// done so already.
pub(crate) struct Rollback<'c>(pub(crate) &'c Connection);

impl Drop for Rollback<'_> {
    fn drop(&mut self) {
        if !self.0.is_autocommit()
            && let Err(fault) = command(self.0, "ROLLBACK")
        {
            tracing::warn!(?fault, "SQLite could not roll back");
        }
    }
}

/// Runs reads on one snapshot.
pub(crate) fn snapshot<T>(
    connection: &Connection,
    work: impl AsyncFnOnce(&mut Direct<'_>) -> Outcome<T>,
) -> Outcome<T> {
    command(connection, "BEGIN")?;
    let _end = Rollback(connection);
    Direct::run(connection, work)
}

/// Runs blocking work off the runtime's threads.
pub(crate) async fn unblock<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| {
        EngineError::unavailable(format!("a SQLite call was cut short ({error}); try again"))
    })
}

/// Starts one of the backend's threads.
pub(crate) fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> Result<std::thread::JoinHandle<()>> {
    std::thread::Builder::new().name(name.into()).spawn(work).map_err(|error| {
        EngineError::unavailable(format!(
            "cannot start the thread {name} ({error}); raise this user's limit on processes"
        ))
    })
}
