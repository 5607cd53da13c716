use crate::support::*;
use bytes::Bytes;
use ff_backend_sqlite::migrate;
use ff_core::{ErrorClass::*, State, backend::*};
use sqlx::{
    SqlitePool,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions},
};
use std::{path::Path, task::Poll};

const ORDER: &str = "INSERT INTO orders (item) VALUES ('tea')";

/// A pool of one connection, after the application's own migrations.
async fn shop(file: &File) -> SqlitePool {
    let options = SqliteConnectOptions::new().filename(&file.path).create_if_missing(true);
    let pool = SqlitePoolOptions::new().max_connections(1).connect_with(options).await.unwrap();
    let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/app_migrations");
    Migrator::new(migrations).await.unwrap().run(&pool).await.unwrap();
    pool
}

#[tokio::test]
async fn the_applications_migrations_and_ours_run_in_either_order_twice() {
    for ours_first in [false, true] {
        let file = File::new();
        let mut open = Vec::new();
        for ours in [ours_first, !ours_first, ours_first, !ours_first] {
            if ours {
                file.open().await.close().await;
                assert_eq!(migrate(&file.url).await, Ok(FORMAT_VERSION));
            } else {
                open.push(shop(&file).await);
            }
        }
        sqlx::query(ORDER).execute(&open[0]).await.unwrap();
        apply(&file.open().await, create([1])).await;
        assert_eq!(file.ask::<i64>("SELECT count(*) FROM _sqlx_migrations"), 1);
    }
}

#[tokio::test]
async fn a_change_lands_or_rolls_back_with_the_applications_rows_in_a_spawned_task() {
    let task = tokio::spawn(async {
        let file = File::new();
        let (backend, pool) = (file.open().await, shop(&file).await);
        for lands in [false, true] {
            let mut tx = pool.begin().await.unwrap();
            sqlx::query(ORDER).execute(&mut *tx).await.unwrap();
            let mut first = create([1]);
            let action = RecordAction::Put(Bytes::new());
            first.records.push(RecordWrite { key: "key".into(), guard: Guard::Absent, action });
            for change in [first.clone(), change([put(id(1), Some(first.id))])] {
                let answer = AppTransaction::commit(&mut tx, &backend, &change).await;
                assert_eq!(answer, Ok(Committed::Applied));
            }
            let seen = tx.load(&backend, &load(1)).await.unwrap().executions.remove(0).unwrap();
            assert_eq!(seen.row, Some(row(State::Completed)));
            assert_eq!(seen.result, Some(Bytes::new()));
            let all = RecordRange { start: Bytes::new(), end: "z".into(), limit: usize::MAX };
            let record = StoredRecord { key: "key".into(), stamp: first.id, value: Bytes::new() };
            assert_eq!(tx.scan(&backend, &[all]).await, Ok(vec![vec![record]]));
            let edit = sqlx::query("UPDATE ff_executions SET priority = 1");
            assert!(edit.execute(&mut *tx).await.is_err());
            if lands { tx.commit().await } else { tx.rollback().await }.unwrap();

            assert_eq!(stored(&backend, 1).await, lands.then_some(seen));
            assert_eq!(file.ask::<bool>("SELECT count(*) FROM orders"), lands);
        }
    });
    task.await.unwrap();
}

#[tokio::test]
async fn a_refusal_leaves_the_transaction_usable_and_without_the_change() {
    let file = File::new();
    let (backend, pool) = (file.open().await, shop(&file).await);
    apply(&backend, create([2])).await;
    let mut tx = pool.begin().await.unwrap();
    let answer = AppTransaction::commit(&mut tx, &backend, &create([1, 2])).await;
    assert_eq!(answer, Ok(Committed::Stale(vec![Key::Execution(id(2))])));
    let elsewhere = open("sqlite::memory:").await.unwrap();
    let answer = AppTransaction::commit(&mut tx, &elsewhere, &create([1])).await;
    refused(answer, Validation, "another database");
    sqlx::query(ORDER).execute(&mut *tx).await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(file.ask::<i64>("SELECT count(*) FROM orders"), 1);
    assert_eq!(stored(&backend, 1).await, None);
}

#[tokio::test]
async fn a_transaction_whose_reads_are_out_of_date_is_told_to_begin_immediate() {
    let file = File::new();
    let (backend, pool) = (file.open().await, shop(&file).await);
    let mut tx = pool.begin().await.unwrap();
    sqlx::query("SELECT * FROM orders").fetch_all(&mut *tx).await.unwrap();
    apply(&backend, create([1])).await;
    let answer = AppTransaction::commit(&mut tx, &backend, &create([2])).await;
    refused(answer, Contention, "BEGIN IMMEDIATE");
}

#[tokio::test]
async fn a_commit_dropped_at_any_await_point_leaves_all_of_its_change_or_none() {
    let file = File::new();
    let (backend, pool) = (file.open().await, shop(&file).await);
    for round in 0..200 {
        let mut tx = pool.begin().await.unwrap();
        sqlx::query(ORDER).execute(&mut *tx).await.unwrap();
        let change = create([2 * round, 2 * round + 1]);
        let mut commit = Box::pin(AppTransaction::commit(&mut tx, &backend, &change));
        let mut polls = 0..round % 50;
        std::future::poll_fn(|context| {
            let pending = commit.as_mut().poll(context).is_pending();
            if pending && polls.next().is_some() { Poll::Pending } else { Poll::Ready(()) }
        })
        .await;
        drop(commit);
        tx.commit().await.unwrap();

        assert_eq!(stored(&backend, 2 * round).await, stored(&backend, 2 * round + 1).await);
        assert_eq!(file.ask::<u32>("SELECT count(*) FROM orders"), round + 1);
        assert_eq!(file.ask::<u32>("SELECT count(*) FROM ff_editing"), 0);
    }
}

#[tokio::test]
async fn a_transaction_that_has_ended_commits_nothing() {
    let file = File::new();
    let (backend, pool) = (file.open().await, shop(&file).await);
    let mut tx = pool.begin().await.unwrap();
    sqlx::query("INSERT OR ROLLBACK INTO orders VALUES (1, NULL)")
        .execute(&mut *tx)
        .await
        .unwrap_err();
    refused(AppTransaction::commit(&mut tx, &backend, &create([1])).await, State, "already ended");
    assert_eq!(stored(&backend, 1).await, None);
}
