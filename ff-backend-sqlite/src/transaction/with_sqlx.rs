//! A sqlx transaction.

use super::{apply, conclude, explain};
use crate::{
    SqliteBackend,
    backend::Store,
    fault::{Fault, Outcome},
    query::Query,
    sql::{Row, Sql, Value},
};
use ff_core::{
    Result,
    backend::{AppTransaction, Change, Committed, Load, Loaded, RecordRange, StoredRecord},
};
use sqlx::{
    Connection, Row as _, Sqlite, SqliteConnection, Transaction, TypeInfo, ValueRef,
    sqlite::{SqliteArguments, SqliteRow},
};
use std::ops::ControlFlow;

/// The calls wait for the write lock as long as the connection's `busy_timeout` says.
impl AppTransaction<SqliteBackend> for Transaction<'_, Sqlite> {
    async fn load(&mut self, backend: &SqliteBackend, load: &Load) -> Result<Loaded> {
        let store = backend.store()?;
        explain(backend, super::load(&mut **self, &store, load).await)
    }

    async fn scan(
        &mut self,
        backend: &SqliteBackend,
        ranges: &[RecordRange],
    ) -> Result<Vec<Vec<StoredRecord>>> {
        let store = backend.store()?;
        explain(backend, super::scan(&mut **self, &store, ranges).await)
    }

    async fn commit(&mut self, backend: &SqliteBackend, change: &Change) -> Result<Committed> {
        let store = backend.store()?;
        conclude(backend, change, in_savepoint(self, &store, change).await)
    }
}

/// sqlx rolls a savepoint back when it is dropped, so a dropped future leaves no half of a change.
async fn in_savepoint(
    connection: &mut SqliteConnection,
    store: &Store,
    change: &Change,
) -> Outcome<Committed> {
    let mut savepoint = connection.begin().await?;
    let answer = apply(&mut *savepoint, store, change).await?;
    match answer {
        Committed::Applied => savepoint.commit().await?,
        _ => savepoint.rollback().await?,
    }
    Ok(answer)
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

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse().ok());
        Self::Driver { code: code.unwrap_or(0), source: error.into() }
    }
}
