//! The little that the logic needs of a driver, so that rusqlite and sqlx share all of it.

use crate::{fault::Outcome, query::Query};
use bytes::Bytes;
use ff_core::backend::CommitId;
use futures_util::FutureExt;
use rusqlite::{CachedStatement, Connection, types::ToSqlOutput, types::ValueRef};
use std::ops::ControlFlow;

/// A parameter, or a column as it is stored, which after an edit by hand may be of any type.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Value<'a> {
    Null,
    Int(i64),
    Text(&'a str),
    Blob(&'a [u8]),
    /// Something that the engine never writes: a float, or text that is not UTF-8.
    Foreign,
}

impl<'a> Value<'a> {
    /// A count or a position as a parameter, capped at what SQLite can hold.
    pub(crate) fn capped(number: impl TryInto<i64>) -> Self {
        Self::Int(number.try_into().unwrap_or(i64::MAX))
    }

    pub(crate) fn int<T: TryFrom<i64>>(self) -> Option<T> {
        if let Self::Int(number) = self { number.try_into().ok() } else { None }
    }

    pub(crate) fn text(self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn blob(self) -> Option<&'a [u8]> {
        if let Self::Blob(bytes) = self { Some(bytes) } else { None }
    }

    pub(crate) fn array<const N: usize>(self) -> Option<[u8; N]> {
        self.blob()?.try_into().ok()
    }

    /// The bytes of anything but NULL.
    pub(crate) fn bytes(self) -> Option<Bytes> {
        match self {
            Self::Null => None,
            Self::Blob(bytes) => Some(Bytes::copy_from_slice(bytes)),
            Self::Text(text) => Some(Bytes::copy_from_slice(text.as_bytes())),
            Self::Int(number) => Some(number.to_string().into()),
            Self::Foreign => Some(Bytes::new()),
        }
    }

    /// A stamp, or zeros if it is damaged.
    pub(crate) fn stamp(self) -> CommitId {
        CommitId(self.array().unwrap_or_default())
    }
}

/// One row of an answer.
pub(crate) trait Row {
    fn at(&self, column: usize) -> Value<'_>;
}

/// A connection, inside a transaction.
pub(crate) trait Sql {
    /// Runs a statement, and counts the rows that it changed.
    async fn execute(&mut self, query: Query, params: &[Value<'_>]) -> Outcome<u64>;

    /// Visits rows until they end or `visit` breaks.
    async fn each(
        &mut self,
        query: Query,
        params: &[Value<'_>],
        visit: &mut (dyn FnMut(&dyn Row) -> ControlFlow<()> + Send),
    ) -> Outcome<()>;

    /// Reads the first row.
    async fn first<T: Send>(
        &mut self,
        query: Query,
        params: &[Value<'_>],
        mut read: impl FnMut(&dyn Row) -> T + Send,
    ) -> Outcome<Option<T>> {
        let mut found = None;
        self.each(query, params, &mut |row| {
            found = Some(read(row));
            ControlFlow::Break(())
        })
        .await?;
        Ok(found)
    }

    /// Reads up to `limit` rows, passing over those that `read` cannot make sense of.
    async fn list<T: Send>(
        &mut self,
        query: Query,
        params: &[Value<'_>],
        limit: usize,
        mut read: impl FnMut(&dyn Row) -> Option<T> + Send,
    ) -> Outcome<Vec<T>> {
        let mut found = Vec::new();
        if limit > 0 {
            self.each(query, params, &mut |row| {
                found.extend(read(row));
                go_on(found.len() < limit)
            })
            .await?;
        }
        Ok(found)
    }
}

pub(crate) fn go_on(more: bool) -> ControlFlow<()> {
    if more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// A rusqlite connection. It keeps each statement at hand, since a batch runs the same few
/// thousands of times.
pub(crate) struct Direct<'c> {
    pub(crate) connection: &'c Connection,
    statements: [Option<Box<Prepared<'c>>>; Query::COUNT],
}

struct Prepared<'c> {
    statement: CachedStatement<'c>,
    /// What each parameter is bound to. Most are the same from row to row, and need no new copy.
    bound: Vec<Bound>,
}

/// A short value, kept for comparing.
#[derive(Clone, Copy)]
enum Bound {
    Unknown,
    Null,
    Int(i64),
    Bytes { text: bool, len: usize, bytes: [u8; Self::SHORT] },
}

impl Bound {
    const SHORT: usize = 96;

    /// Becomes `value`, and says whether that may be a change.
    fn replace(&mut self, value: Value<'_>) -> bool {
        let (is_text, new) = match (value, &*self) {
            (Value::Null | Value::Foreign, Self::Null) => return false,
            (Value::Int(new), Self::Int(old)) if new == *old => return false,
            (Value::Null | Value::Foreign, _) => return self.set(Self::Null),
            (Value::Int(new), _) => return self.set(Self::Int(new)),
            (Value::Text(new), _) => (true, new.as_bytes()),
            (Value::Blob(new), _) => (false, new),
        };
        match self {
            _ if new.len() > Self::SHORT => self.set(Self::Unknown),
            Self::Bytes { text, len, bytes } if *text == is_text && bytes[..*len] == *new => false,
            Self::Bytes { text, len, bytes } => {
                (*text, *len) = (is_text, new.len());
                bytes[..new.len()].copy_from_slice(new);
                true
            }
            _ => {
                *self = Self::Bytes { text: is_text, len: 0, bytes: [0; Self::SHORT] };
                self.replace(value);
                true
            }
        }
    }

    fn set(&mut self, bound: Self) -> bool {
        *self = bound;
        true
    }
}

impl<'c> Direct<'c> {
    /// Runs `work` to its end on this thread.
    pub(crate) fn run<T>(
        connection: &'c Connection,
        work: impl AsyncFnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut sql = Self { connection, statements: [const { None }; Query::COUNT] };
        work(&mut sql).now_or_never().expect("rusqlite answers without waiting on a future")
    }

    /// The steps that SQLite has taken in these statements since they were last counted.
    pub(crate) fn steps(&self) -> u64 {
        let steps =
            |it: &Prepared<'_>| it.statement.reset_status(rusqlite::StatementStatus::VmStep);
        self.statements.iter().flatten().map(|it| u64::from(steps(it).cast_unsigned())).sum()
    }

    fn bind(&mut self, query: Query, params: &[Value<'_>]) -> Outcome<&mut CachedStatement<'c>> {
        let Prepared { statement, bound } = &mut **match &mut self.statements[query as usize] {
            Some(prepared) => prepared,
            empty => empty.insert(Box::new(Prepared {
                statement: self.connection.prepare_cached(query.text())?,
                bound: vec![Bound::Unknown; params.len()],
            })),
        };
        for (index, param) in params.iter().enumerate() {
            if bound.get_mut(index).is_some_and(|bound| !bound.replace(*param)) {
                continue;
            }
            let value = match *param {
                Value::Null | Value::Foreign => ValueRef::Null,
                Value::Int(number) => ValueRef::Integer(number),
                Value::Text(text) => ValueRef::from(text),
                Value::Blob(bytes) => ValueRef::Blob(bytes),
            };
            statement.raw_bind_parameter(index + 1, ToSqlOutput::Borrowed(value))?;
        }
        Ok(statement)
    }
}

impl Sql for Direct<'_> {
    async fn execute(&mut self, query: Query, params: &[Value<'_>]) -> Outcome<u64> {
        Ok(self.bind(query, params)?.raw_execute()? as u64)
    }

    async fn each(
        &mut self,
        query: Query,
        params: &[Value<'_>],
        visit: &mut (dyn FnMut(&dyn Row) -> ControlFlow<()> + Send),
    ) -> Outcome<()> {
        let mut rows = self.bind(query, params)?.raw_query();
        while let Some(row) = rows.next()? {
            if visit(row).is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Row for rusqlite::Row<'_> {
    fn at(&self, column: usize) -> Value<'_> {
        match self.get_ref(column) {
            Ok(ValueRef::Null) => Value::Null,
            Ok(ValueRef::Integer(number)) => Value::Int(number),
            Ok(ValueRef::Blob(bytes)) => Value::Blob(bytes),
            Ok(other) => other.as_str().map_or(Value::Foreign, Value::Text),
            Err(_) => Value::Foreign,
        }
    }
}
