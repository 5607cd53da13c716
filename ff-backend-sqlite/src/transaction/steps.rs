//! What is done in an application's transaction, on any driver.

use crate::{
    backend::{SqliteBackend, Store},
    commit,
    fault::{Fault, Outcome},
    load,
    query::Query,
    schema::check_format,
    sql::{Sql, Value},
};
use ff_core::{
    EngineError, Result,
    backend::{Change, Committed, Load, Loaded, RecordRange, StoredRecord},
};
use rusqlite::ffi;
use std::path::PathBuf;

pub(super) const SAVEPOINT: &str = "SAVEPOINT ff_commit";
pub(super) const ROLLBACK: &str = "ROLLBACK TO ff_commit";
pub(super) const RELEASE: &str = "RELEASE ff_commit";

/// Some errors end a transaction, and releasing the savepoint would then commit a change on its own.
pub(super) fn ended() -> Fault {
    let message = "the transaction has already ended, perhaps after an error; begin a new one";
    EngineError::state(message).into()
}

/// Refuses another database, and takes the write lock.
///
/// Reads take it too: they come before a commit, and SQLite does not let a transaction that has only
/// read wait for the lock, or take it at all once someone else has written.
async fn enter(sql: &mut impl Sql, store: &Store) -> Outcome<()> {
    let file = sql.first(Query::StoreFile, &[], |row| row.at(2).text().map(PathBuf::from)).await?;
    let file = file.flatten().filter(|file| !file.as_os_str().is_empty());
    if file.is_none() || file != store.location.path {
        let theirs = file.map_or("memory".into(), |file| file.display().to_string());
        return Err(EngineError::validation(format!(
            "the transaction is on another database ({theirs}) than the engine ({}); \
             open both on the same file",
            store.location.url
        ))
        .into());
    }
    store.opened.check()?;
    let locked = sql.execute(Query::StoreLock, &[]).await;
    if locked.as_ref().is_err_and(|fault| fault.primary() == ffi::SQLITE_ERROR) {
        check_format(sql).await?;
    }
    locked.map(drop)
}

pub(super) async fn load(sql: &mut impl Sql, store: &Store, load: &Load) -> Outcome<Loaded> {
    enter(sql, store).await?;
    store.scope.check(sql).await?;
    load::load(sql, &store.scope, load).await
}

pub(super) async fn scan(
    sql: &mut impl Sql,
    store: &Store,
    ranges: &[RecordRange],
) -> Outcome<Vec<Vec<StoredRecord>>> {
    enter(sql, store).await?;
    store.scope.check(sql).await?;
    load::scan(sql, &store.scope, ranges).await
}

/// Runs within a savepoint, which the caller keeps only if the answer is `Applied`.
pub(super) async fn apply(
    sql: &mut impl Sql,
    store: &Store,
    change: &Change,
) -> Outcome<Committed> {
    enter(sql, store).await?;
    let theirs = sql.first(Query::StoreLastRowid, &[], |row| row.at(0).int()).await?.flatten();
    sql.execute(Query::StoreBeginEditing, &[]).await?;
    let answer = commit::apply(sql, &store.scope, change).await;
    // After an error of SQLite's own, the transaction may have ended.
    if matches!(answer, Ok(_) | Err(Fault::Engine(_))) {
        sql.execute(Query::StoreSetLastRowid, &[Value::Int(theirs.unwrap_or(0))]).await?;
        sql.execute(Query::StoreEndEditing, &[]).await?;
    }
    answer
}

/// Turns the outcome of [`apply`] into the caller's answer.
pub(super) fn conclude(
    backend: &SqliteBackend,
    change: &Change,
    outcome: Outcome<Committed>,
) -> Result<Committed> {
    match outcome {
        Ok(Committed::Applied) => {
            backend.writer.wake_when_unlocked(change.wake);
            Ok(Committed::Applied)
        }
        // An old snapshot is no `Busy`: trying again in the same transaction cannot help.
        Err(fault) if fault.is_busy() && fault.code() != ffi::SQLITE_BUSY_SNAPSHOT => {
            Ok(Committed::Busy(Vec::new()))
        }
        outcome => explain(backend, outcome),
    }
}

pub(super) fn explain<T>(backend: &SqliteBackend, outcome: Outcome<T>) -> Result<T> {
    outcome.map_err(|fault| fault.explain(&backend.store.location.url))
}
