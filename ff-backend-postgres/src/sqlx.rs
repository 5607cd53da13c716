//! Carries our statements in an sqlx transaction.

use crate::{
    errors::Failure,
    session::{Answers, patience},
    transaction::{Driver, app_transaction},
    wire::{Param, Row, Statement},
};
use sqlx::{
    Encode, Postgres, Row as _, Transaction, Type,
    encode::IsNull,
    error::BoxDynError,
    postgres::{PgArgumentBuffer, PgRow, PgTypeInfo, types::Oid},
};
use tokio::time::timeout;

app_transaction!(sqlx::Transaction<'_, sqlx::Postgres>);

impl Driver for Transaction<'_, Postgres> {
    type Row = PgRow;

    async fn run(&mut self, statements: &[Statement]) -> Result<Answers<PgRow>, Failure> {
        let mut answers = Vec::with_capacity(statements.len());
        for statement in statements {
            // An unnamed statement leaves nothing behind on a pooler's connection.
            let mut query = sqlx::query(statement.sql).persistent(false);
            for param in &statement.params {
                query = query.bind(param);
            }
            answers.push(timeout(patience(statements), query.fetch_all(&mut **self)).await??);
        }
        Ok(answers)
    }
}

impl Type<Postgres> for Param {
    /// Never used: each value names its own type in `produces`.
    fn type_info() -> PgTypeInfo {
        <[u8] as Type<Postgres>>::type_info()
    }
}

impl Encode<'_, Postgres> for Param {
    fn encode_by_ref(&self, out: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        let Some(bytes) = &self.bytes else { return Ok(IsNull::Yes) };
        out.extend_from_slice(bytes);
        Ok(IsNull::No)
    }

    fn produces(&self) -> Option<PgTypeInfo> {
        Some(PgTypeInfo::with_oid(Oid(self.sql_type.oid())))
    }
}

impl Row for PgRow {
    fn bytes(&self, column: usize) -> Option<&[u8]> {
        self.try_get_raw(column).ok()?.as_bytes().ok()
    }
}
