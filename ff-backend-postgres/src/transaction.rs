//! Reading and committing inside an application's transaction, whichever driver carries it.

use crate::{
    backend::PostgresBackend,
    commit::{self, Owner},
    errors::Failure,
    health, reads,
    session::{self, Answers},
    wire::{Row, Statement, expected},
};
use ff_core::{
    EngineError, Result,
    backend::{
        Change, Committed, FORMAT_VERSION, Load, Loaded, RecordRange, StoreInfo, StoredRecord,
    },
};

const PLACE: &str = "the application's connection";

/// A driver's open transaction.
pub(crate) trait Driver {
    type Row: Row;

    fn run(
        &mut self,
        statements: &[Statement],
    ) -> impl Future<Output = Result<Answers<Self::Row>, Failure>> + Send;
}

impl Driver for tokio_postgres::Transaction<'_> {
    type Row = tokio_postgres::Row;

    async fn run(&mut self, statements: &[Statement]) -> Result<Answers, Failure> {
        session::pipeline(self.client(), &session::Prepared::default(), statements).await
    }
}

/// Implements `AppTransaction` for a [`Driver`], which the orphan rule forbids doing once for all.
macro_rules! app_transaction {
    ($transaction:ty) => {
        const _: () = {
            use ff_core::{Result, backend::*};
            use $crate::{backend::PostgresBackend, transaction};

            impl AppTransaction<PostgresBackend> for $transaction {
                async fn load(&mut self, backend: &PostgresBackend, load: &Load) -> Result<Loaded> {
                    transaction::load(self, backend, load).await
                }

                async fn scan(
                    &mut self,
                    backend: &PostgresBackend,
                    ranges: &[RecordRange],
                ) -> Result<Vec<Vec<StoredRecord>>> {
                    transaction::scan(self, backend, ranges).await
                }

                async fn commit(
                    &mut self,
                    backend: &PostgresBackend,
                    change: &Change,
                ) -> Result<Committed> {
                    transaction::commit(self, backend, change).await
                }
            }
        };
    };
}
#[cfg(feature = "sqlx")]
pub(crate) use app_transaction;

app_transaction!(tokio_postgres::Transaction<'_>);

pub(crate) async fn load(
    driver: &mut impl Driver,
    backend: &PostgresBackend,
    load: &Load,
) -> Result<Loaded> {
    reads::loaded(load, &read(driver, backend, reads::load(&backend.space, load)).await?)
}

pub(crate) async fn scan(
    driver: &mut impl Driver,
    backend: &PostgresBackend,
    ranges: &[RecordRange],
) -> Result<Vec<Vec<StoredRecord>>> {
    reads::scanned(ranges, &read(driver, backend, reads::scan(&backend.space, ranges)).await?)
}

pub(crate) async fn commit(
    driver: &mut impl Driver,
    backend: &PostgresBackend,
    change: &Change,
) -> Result<Committed> {
    if admit(driver, backend).await? == Access::ReadOnly {
        return Err(EngineError::validation(
            "the transaction is read-only; begin one that can write, on the primary",
        ));
    }
    if change.only_releases() {
        return Ok(Committed::Applied);
    }
    let statement =
        commit::statement(&backend.space, change, Owner::Application, Default::default());
    let answers =
        driver.run(&[statement]).await.map_err(|failure| match failure.is_definite() {
            true => failure.explain(PLACE),
            false => failure.explain(PLACE).in_doubt(),
        })?;
    let row = expected(answers.iter().flatten().next())?;
    let committed = commit::outcome(&backend.space, change, row)?;
    if committed == Committed::Applied {
        backend.waker.wake_after(expected(commit::transaction_id(row))?, change.wake);
    }
    Ok(committed)
}

async fn read<D: Driver>(
    driver: &mut D,
    backend: &PostgresBackend,
    statement: Statement,
) -> Result<Vec<D::Row>> {
    admit(driver, backend).await?;
    let answers = driver.run(&[health::identity(&backend.space), statement]).await;
    let mut answers = answers.map_err(|failure| failure.explain(PLACE))?;
    let identity = expected(answers.iter().flatten().next())?;
    match (identity.flag(1), expected(identity.int(0))?.cast_unsigned()) {
        (None, _) => Err(StoreInfo::deleted(&backend.space.name)),
        (_, FORMAT_VERSION) => expected(answers.pop()),
        (_, other) => Err(StoreInfo::wrong_format(other)),
    }
}

#[derive(PartialEq)]
enum Access {
    ReadOnly,
    ReadWrite,
}

/// Refuses a transaction in which our statements would fail, since a failure would abort it.
async fn admit(driver: &mut impl Driver, backend: &PostgresBackend) -> Result<Access> {
    backend.pool.check_open()?;
    let answers = driver.run(&[Statement::new(include_str!("../sql/admit_transaction.sql"))]).await;
    let answers = answers.map_err(|failure| failure.explain(PLACE))?;
    let row = expected(answers.iter().flatten().next())?;
    let database = expected(row.text(0))?;
    match row.flag(1).filter(|_| database == backend.database) {
        Some(true) if row.flag(2) == Some(true) => Ok(Access::ReadOnly),
        Some(true) => Ok(Access::ReadWrite),
        Some(false) => Err(EngineError::maintenance_required(
            "the transaction's role may not use the schema `fenceflow`; grant it USAGE on the schema, \
             SELECT, INSERT, UPDATE and DELETE on its tables, and EXECUTE on its functions",
        )),
        None => Err(EngineError::validation(format!(
            "the transaction is on another database ({database:?}) than the store; begin it on {}",
            backend.pool.settings().shown
        ))),
    }
}
