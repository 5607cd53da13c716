//! A sqlx transaction.

use super::steps::{self, RELEASE, ROLLBACK, SAVEPOINT, apply, conclude, ended, explain};
use crate::{
    backend::{SqliteBackend, Store},
    fault::Outcome,
    query::Query,
    sql::{Row, Sql, Value},
};
use ff_core::{
    Result,
    backend::{AppTransaction, Change, Committed, Load, Loaded, RecordRange, StoredRecord},
};
use futures_util::FutureExt;
use sqlx::{
    Row as _, Sqlite, SqliteConnection, Transaction, TypeInfo, ValueRef,
    sqlite::{SqliteArguments, SqliteRow},
};
use std::ops::ControlFlow;

/// The calls wait for the write lock as long as the connection's `busy_timeout` says.
impl AppTransaction<SqliteBackend> for Transaction<'_, Sqlite> {
    async fn load(&mut self, backend: &SqliteBackend, load: &Load) -> Result<Loaded> {
        let store = backend.store()?;
        explain(backend, steps::load(&mut **self, &store, load).await)
    }

    async fn scan(
        &mut self,
        backend: &SqliteBackend,
        ranges: &[RecordRange],
    ) -> Result<Vec<Vec<StoredRecord>>> {
        let store = backend.store()?;
        explain(backend, steps::scan(&mut **self, &store, ranges).await)
    }

    async fn commit(&mut self, backend: &SqliteBackend, change: &Change) -> Result<Committed> {
        let store = backend.store()?;
        conclude(backend, change, in_savepoint(self, &store, change).await)
    }
}

/// sqlx's own nested transaction will not do: dropped while it begins, it rolls back the application's.
async fn in_savepoint(
    connection: &mut SqliteConnection,
    store: &Store,
    change: &Change,
) -> Outcome<Committed> {
    // sqlx does not notice when SQLite ends a transaction, but BEGIN succeeds only outside one.
    if command(connection, "BEGIN").await.is_ok() {
        command(connection, "ROLLBACK").await?;
        return Err(ended());
    }
    command(connection, SAVEPOINT).await?;
    let mut undo = Undo { connection, armed: true };
    let outcome = apply(undo.connection, store, change).await;
    if !matches!(outcome, Ok(Committed::Applied))
        && let Err(fault) = command(undo.connection, ROLLBACK).await
    {
        return outcome.and(Err(fault));
    }
    undo.armed = false;
    command(undo.connection, RELEASE).await?;
    outcome
}

/// Undoes the half of a change that a dropped future leaves. The savepoint itself stays, and ends with
/// the transaction.
struct Undo<'c> {
    connection: &'c mut SqliteConnection,
    armed: bool,
}

impl Drop for Undo<'_> {
    fn drop(&mut self) {
        if self.armed {
            // One poll hands the statement to the connection's thread, which runs it before any other.
            let _ = command(self.connection, ROLLBACK).now_or_never();
        }
    }
}

async fn command(connection: &mut SqliteConnection, sql: &'static str) -> Outcome<()> {
    sqlx::query(sql).execute(connection).await?;
    Ok(())
}

fn bind(
    query: Query,
    params: &[Value<'_>],
) -> sqlx::query::Query<'static, Sqlite, SqliteArguments> {
    params.iter().fold(sqlx::query(query.text()), |query, param| match *param {
        Value::Null | Value::Foreign => query.bind(None::<i64>),
        Value::Int(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
        Value::Blob(bytes) => query.bind(bytes),
    })
}

impl Sql for SqliteConnection {
    async fn execute(&mut self, query: Query, params: &[Value<'_>]) -> Outcome<u64> {
        Ok(bind(query, params).execute(self).await?.rows_affected())
    }

    /// It reads all rows, so the statements that come here bound their own answers.
    async fn each(
        &mut self,
        query: Query,
        params: &[Value<'_>],
        visit: &mut (dyn FnMut(&dyn Row) -> ControlFlow<()> + Send),
    ) -> Outcome<()> {
        let _ = bind(query, params).fetch_all(self).await?.iter().try_for_each(|row| visit(row));
        Ok(())
    }
}

impl Row for SqliteRow {
    fn at(&self, column: usize) -> Value<'_> {
        let Ok(raw) = self.try_get_raw(column) else { return Value::Foreign };
        let value = match raw.type_info().name() {
            _ if raw.is_null() => return Value::Null,
            "INTEGER" => self.try_get_unchecked(column).map(Value::Int),
            "TEXT" => self.try_get_unchecked(column).map(Value::Text),
            "BLOB" => self.try_get_unchecked(column).map(Value::Blob),
            _ => return Value::Foreign,
        };
        value.unwrap_or(Value::Foreign)
    }
}
