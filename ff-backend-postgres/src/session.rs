//! Running statements on one connection, whoever owns it.

use crate::{
    errors::Failure,
    wire::{Param, Row, Statement},
};
use bytes::BytesMut;
use futures_util::{FutureExt, TryStreamExt};
use parking_lot::Mutex;
use std::{collections::HashMap, error::Error, fmt, pin::pin, time::Duration};
use tokio::time::timeout;
use tokio_postgres::{
    Client,
    types::{FromSql, IsNull, ToSql, Type, to_sql_checked},
};

/// How long a server may stay silent. Every wait for a lock ends well before this.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

/// The patience for statements that take time to send: a second more for each MiB.
pub(crate) fn patience(statements: &[Statement]) -> Duration {
    let bytes: usize = statements.iter().map(Statement::size).sum();
    PATIENCE + Duration::from_secs(bytes as u64 >> 20)
}

/// The rows of each statement.
pub(crate) type Answers<R = tokio_postgres::Row> = Vec<Vec<R>>;

/// The statements that a connection has prepared, by their text.
pub(crate) type Prepared = Mutex<HashMap<&'static str, tokio_postgres::Statement>>;

/// Prepares those of some statements that are not yet.
pub(crate) async fn prepare(
    client: &Client,
    prepared: &Prepared,
    statements: impl Iterator<Item = &Statement>,
) -> Result<(), Failure> {
    for Statement { sql, params } in statements {
        if !prepared.lock().contains_key(sql) {
            let types = Vec::from_iter(params.iter().map(|param| param.sql_type.clone()));
            let statement = timeout(PATIENCE, client.prepare_typed(sql, &types)).await??;
            prepared.lock().insert(sql, statement);
        }
    }
    Ok(())
}

/// Sends all the statements at once, and reads their answers to the end. One that is not prepared goes unnamed.
pub(crate) async fn pipeline(
    client: &Client,
    prepared: &Prepared,
    statements: &[Statement],
) -> Result<Answers, Failure> {
    let patience = patience(statements);
    let mut sent = Vec::with_capacity(statements.len());
    for statement in statements {
        let (params, named) =
            (statement.params.iter(), prepared.lock().get(statement.sql).cloned());
        let mut query = Box::pin(async move {
            match named {
                Some(named) => client.query_raw(&named, params).await,
                None => {
                    let typed = params.map(|param| (param, param.sql_type.clone()));
                    client.query_typed_raw(statement.sql, typed).await
                }
            }
        });
        // The first poll queues the statement. Nothing here yields, so all are queued or none.
        let early = query.as_mut().now_or_never();
        sent.push((query, early));
    }
    let mut answers = Vec::with_capacity(statements.len());
    for (query, early) in sent {
        let rows = match early {
            Some(rows) => rows,
            None => timeout(patience, query).await?,
        };
        let mut rows = pin!(rows?);
        let mut answer = Vec::new();
        while let Some(row) = timeout(patience, rows.try_next()).await?? {
            answer.push(row);
        }
        answers.push(answer);
    }
    Ok(answers)
}

type Outcome<T> = Result<T, Box<dyn Error + Sync + Send>>;

impl ToSql for Param {
    fn to_sql(&self, _: &Type, out: &mut BytesMut) -> Outcome<IsNull> {
        let Some(bytes) = &self.bytes else { return Ok(IsNull::Yes) };
        out.extend_from_slice(bytes);
        Ok(IsNull::No)
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

/// Drivers may log their parameters, so this shows no content.
impl fmt::Debug for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sql_type.fmt(f)
    }
}

struct Cell<'a>(&'a [u8]);

impl<'a> FromSql<'a> for Cell<'a> {
    fn from_sql(_: &Type, raw: &'a [u8]) -> Outcome<Self> {
        Ok(Self(raw))
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl Row for tokio_postgres::Row {
    fn bytes(&self, column: usize) -> Option<&[u8]> {
        self.try_get::<_, Option<Cell<'_>>>(column).ok()?.map(|cell| cell.0)
    }
}
