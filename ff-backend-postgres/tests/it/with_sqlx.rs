//! Sharing a database and a transaction with sqlx.

use crate::support::*;
use ff_core::{ErrorClass::*, backend::*};
use futures_util::FutureExt;
use sqlx::{Connection, PgConnection, migrate::Migrator};

#[tokio::test]
async fn the_applications_migrations_and_ours_run_in_either_order_twice() {
    let folder = tempfile::tempdir().unwrap();
    let tables = "CREATE TABLE executions (id integer); CREATE TABLE history (id integer);";
    std::fs::write(folder.path().join("1_tables.sql"), tables).unwrap();
    let migrator = Migrator::new(folder.path()).await.unwrap();
    for ours_first in [false, true] {
        let database = Database::new().await;
        let mut connection = PgConnection::connect(&database.url).await.unwrap();
        for step in 0..4 {
            match (step % 2 == 0) == ours_first {
                true => {
                    let found = if step < 2 { 0 } else { FORMAT_VERSION };
                    assert_eq!(ff_backend_postgres::migrate(&database.url).await, Ok(found));
                }
                false => migrator.run(&mut connection).await.unwrap(),
            }
        }
        let backend = open(&database.url).await;
        for (number, keep) in [(1, false), (2, true)] {
            let mut transaction = connection.begin().await.unwrap();
            sqlx::query("INSERT INTO executions VALUES (1)")
                .execute(&mut *transaction)
                .await
                .unwrap();
            let committed =
                AppTransaction::commit(&mut transaction, &backend, &enqueue(&[number])).await;
            assert_eq!(committed, Ok(Committed::Applied));
            if keep { transaction.commit().await } else { transaction.rollback().await }.unwrap();
        }
        assert_eq!(sql(&database.url, "SELECT count(*) FROM executions").await.unwrap(), "1");
        assert_eq!(takeable(&backend).await.unwrap(), [id(2)]);
        assert_eq!(feed(&backend, 0).await, ["[2]"]);
    }
}

#[tokio::test]
async fn an_sqlx_transaction_reads_its_writes_and_survives_refusals() {
    let (backend, url) = shared().await;
    let mut connection = PgConnection::connect(&url).await.unwrap();
    let mut transaction = connection.begin().await.unwrap();
    let mut first = enqueue(&[1]);
    first.records = vec![record("key", Guard::Absent, value())];
    // `boxed` proves that the future is `Send`.
    AppTransaction::commit(&mut transaction, &backend, &first).boxed().await.unwrap();
    let again = AppTransaction::commit(&mut transaction, &backend, &enqueue(&[1, 2])).await;
    assert_eq!(again, Ok(Committed::Stale(vec![Key::Execution(id(1))])));

    let seen = transaction.load(&backend, &loading(1)).boxed().await.unwrap().executions.remove(0);
    let range = RecordRange { start: "".into(), end: "z".into(), limit: 9 };
    let record = StoredRecord { key: "key".into(), stamp: first.id, value: "value".into() };
    assert_eq!(transaction.scan(&backend, &[range]).await.unwrap(), [[record]]);
    let elsewhere = Database::new().await;
    let foreign = open(&elsewhere.url).await;
    assert_error(transaction.load(&foreign, &loading(1)).await, Validation, "another database");
    transaction.commit().await.unwrap();
    assert_eq!(seen.as_ref().unwrap().row, Some(row()));
    assert_eq!(load(&backend, 1).await, seen);
    assert_eq!(load(&backend, 2).await, None);
}
