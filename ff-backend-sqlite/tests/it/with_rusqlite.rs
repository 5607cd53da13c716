use crate::support::*;
use ff_backend_sqlite::{SqliteBackend, rusqlite::Connection};
use ff_core::{ErrorClass::*, backend::*};
use futures_util::StreamExt;
use std::time::Duration;

async fn shop() -> (File, SqliteBackend, Connection) {
    let file = File::new();
    let (backend, app) = (file.open().await, file.outside());
    app.execute_batch("CREATE TABLE orders (item)").unwrap();
    (file, backend, app)
}

const ORDER: &str = "INSERT INTO orders VALUES ('tea')";

#[tokio::test]
async fn a_locked_file_is_busy_and_the_transaction_can_try_again() {
    let (file, backend, mut app) = shop().await;
    app.busy_timeout(Duration::from_millis(10)).unwrap();
    let other = file.outside();
    other.execute_batch(&format!("BEGIN; {ORDER}")).unwrap();
    let mut tx = app.transaction().unwrap();
    let answer = AppTransaction::commit(&mut tx, &backend, &create([1])).await;
    assert_eq!(answer, Ok(Committed::Busy(Vec::new())));
    other.execute_batch("COMMIT").unwrap();
    let answer = AppTransaction::commit(&mut tx, &backend, &create([1])).await;
    assert_eq!(answer, Ok(Committed::Applied));
}

#[tokio::test]
async fn a_transaction_whose_reads_are_out_of_date_is_told_to_begin_immediate() {
    let (_file, backend, mut app) = shop().await;
    let mut tx = app.transaction().unwrap();
    tx.query_row("SELECT count(*) FROM orders", [], |_| Ok(())).unwrap();
    apply(&backend, create([1])).await;
    let answer = AppTransaction::commit(&mut tx, &backend, &create([2])).await;
    refused(answer, Contention, "BEGIN IMMEDIATE");
}

#[tokio::test]
async fn a_transaction_that_has_ended_commits_nothing() {
    let (_file, backend, mut app) = shop().await;
    let mut tx = app.transaction().unwrap();
    tx.execute_batch("ROLLBACK").unwrap();
    refused(AppTransaction::commit(&mut tx, &backend, &create([1])).await, State, "already ended");
    assert_eq!(stored(&backend, 1).await, None);
}

#[tokio::test]
async fn a_transaction_on_another_database_is_refused_even_on_a_copy() {
    let (file, backend, app) = shop().await;
    let copy = file.folder.path().join("copy.db");
    app.execute("VACUUM INTO ?1", [copy.to_str()]).unwrap();
    for other in [Connection::open(copy), Connection::open_in_memory()] {
        let mut other = other.unwrap();
        let mut tx = other.transaction().unwrap();
        refused(tx.load(&backend, &load(1)).await, Validation, "another database");
        refused(tx.scan(&backend, &[]).await, Validation, "another database");
        let answer = AppTransaction::commit(&mut tx, &backend, &create([1])).await;
        refused(answer, Validation, "another database");
    }
}

#[tokio::test]
async fn watchers_are_woken_when_the_application_commits_and_not_before() {
    let (file, backend, mut app) = shop().await;
    let worker = file.open().await;
    let mut wakes = worker.watch().await.unwrap();
    let mut tx = app.transaction().unwrap();
    AppTransaction::commit(&mut tx, &backend, &create([1])).await.unwrap();
    assert!(tokio::time::timeout(Duration::from_millis(50), wakes.next()).await.is_err());
    tx.commit().unwrap();
    assert_eq!(wakes.next().await, Some(Wake(4)));
}

#[tokio::test]
async fn a_read_in_a_transaction_says_that_its_namespace_was_deleted() {
    let (file, backend, mut app) = shop().await;
    file.open().await.destroy().await.unwrap();
    let mut tx = app.transaction().unwrap();
    refused(tx.load(&backend, &load(1)).await, MaintenanceRequired, "deleted");
}

#[tokio::test]
async fn the_applications_last_rowid_survives_a_change_whatever_its_answer() {
    let (file, backend, mut app) = shop().await;
    for (order, sealed) in [(70, false), (71, false), (72, true)] {
        backend.seal(sealed).await.unwrap();
        let mut tx = app.transaction().unwrap();
        tx.execute("INSERT INTO orders (rowid) VALUES (?1)", [order]).unwrap();
        let answer = AppTransaction::commit(&mut tx, &backend, &create([1])).await;
        assert_eq!(
            (answer == Ok(Committed::Applied), tx.last_insert_rowid()),
            (order == 70, order)
        );
        tx.commit().unwrap();
    }
    assert_eq!(file.ask::<u32>("SELECT count(*) FROM ff_editing"), 0);
}
