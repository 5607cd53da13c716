//! The application's own transaction, through tokio-postgres.

use crate::support::*;
use ff_backend_postgres::{
    PostgresBackend,
    tokio_postgres::{Client, IsolationLevel, Transaction},
};
use ff_core::{ErrorClass::*, Result, backend::*};
use futures_util::StreamExt;

fn write(
    transaction: &mut Transaction<'_>,
    backend: &PostgresBackend,
    change: &Change,
) -> impl Future<Output = Result<Committed>> + Send {
    AppTransaction::commit(transaction, backend, change)
}

async fn begin(client: &mut Client, level: IsolationLevel) -> Transaction<'_> {
    let transaction = client.build_transaction().isolation_level(level).start().await.unwrap();
    transaction.batch_execute("SELECT 'the snapshot is taken here'").await.unwrap();
    transaction
}

async fn assert_usable(transaction: &Transaction<'_>) {
    let settings = "SELECT current_setting('lock_timeout'), current_setting('synchronous_commit')";
    let row = transaction.query_one(settings, &[]).await.unwrap();
    assert_eq!((row.get(0), row.get(1)), ("0", "on"));
}

#[tokio::test]
async fn the_feed_goes_on_past_an_open_transaction_and_gets_its_entry_later() {
    let (backend, url) = shared().await;
    let (mut one, mut other) = (client(&url).await, client(&url).await);
    let (mut kept, mut undone) =
        (one.transaction().await.unwrap(), other.transaction().await.unwrap());
    let mut hinted = enqueue(&[1]);
    hinted.wake = Wake(8);
    assert_eq!(write(&mut kept, &backend, &hinted).await, Ok(Committed::Applied));
    assert_eq!(write(&mut undone, &backend, &enqueue(&[2])).await, Ok(Committed::Applied));
    assert!(kept.load(&backend, &loading(1)).await.unwrap().executions[0].is_some());
    apply(&backend, enqueue(&[3])).await;
    assert_eq!(feed(&backend, 0).await, ["[3]"]);
    assert_eq!(takeable(&backend).await.unwrap(), [id(3)]);

    let mut hints = backend.watch().await.unwrap();
    undone.rollback().await.unwrap();
    assert_usable(&kept).await;
    kept.commit().await.unwrap();
    while !hints.next().await.unwrap().intersects(Wake(8)) {}
    assert_eq!(feed(&backend, 1).await, ["[1]"]);
    assert_eq!(takeable(&backend).await.unwrap(), [id(1), id(3)]);
}

#[tokio::test]
async fn an_open_transaction_holds_up_only_what_it_wrote() {
    let (backend, url) = shared().await;
    let mut first = enqueue(&[1, 2, 3]);
    first.records = ["lane", "old"].map(|key| record(key, Guard::Absent, value())).into();
    let stamp = apply(&backend, first).await;
    let lane = record("lane", Guard::Stamp(stamp), RecordAction::Keep);
    let with = |mut change: Change, created, records: &[RecordWrite]| {
        change.executions.extend(enqueue(created).executions);
        change.records = records.into();
        change
    };
    let [new, old] = ["new", "old"].map(|key| record(key, Guard::Any, value()));
    let free = record("other", Guard::Absent, value());

    let mut client = client(&url).await;
    let mut transaction = client.transaction().await.unwrap();
    let held = with(put(&[2], Some(stamp), &[2]), &[5], &[lane.clone(), new.clone(), old.clone()]);
    assert_eq!(write(&mut transaction, &backend, &held).await, Ok(Committed::Applied));

    let all =
        with(put(&[1, 2, 3], Some(stamp), &[2]), &[4, 5], &[lane.clone(), new, old, free.clone()]);
    let executions = [2, 5].map(|number| Key::Execution(id(number)));
    let records = ["new", "old"].map(|key| Key::Record(key.into()));
    assert_eq!(backend.commit(&all).await, Ok(Committed::Busy([executions, records].concat())));
    assert_eq!(takeable(&backend).await.unwrap(), [id(1), id(3)]);
    apply(&backend, with(put(&[1, 3], Some(stamp), &[2]), &[4], &[lane, free])).await;

    transaction.rollback().await.unwrap();
    assert_eq!(takeable(&backend).await.unwrap(), [1, 2, 3, 4].map(id));
}

#[tokio::test]
async fn refusals_leave_the_transaction_usable_and_none_of_the_change() {
    let (backend, url) = shared().await;
    apply(&backend, enqueue(&[2])).await;
    let (mut one, mut other) = (client(&url).await, client(&url).await);
    let (mut transaction, mut rival) =
        (one.transaction().await.unwrap(), other.transaction().await.unwrap());
    write(&mut rival, &backend, &enqueue(&[3])).await.unwrap();
    let key = |number| vec![Key::Execution(id(number))];
    assert_eq!(
        write(&mut transaction, &backend, &enqueue(&[1, 2])).await,
        Ok(Committed::Stale(key(2)))
    );
    assert_eq!(
        write(&mut transaction, &backend, &enqueue(&[1, 3])).await,
        Ok(Committed::Busy(key(3)))
    );
    rival.rollback().await.unwrap();
    backend.seal(true).await.unwrap();
    assert_error(
        write(&mut transaction, &backend, &enqueue(&[1])).await,
        MaintenanceRequired,
        "sealed",
    );
    assert_usable(&transaction).await;
    transaction.commit().await.unwrap();
    assert_eq!(load(&backend, 1).await, None);
    assert_eq!(feed(&backend, 0).await, ["[2]"]);

    let mut reading = one.build_transaction().read_only(true).start().await.unwrap();
    assert_error(write(&mut reading, &backend, &enqueue(&[1])).await, Validation, "read-only");
    assert_usable(&reading).await;
}

#[tokio::test]
async fn a_transaction_on_another_database_is_refused_and_stays_usable() {
    let ((backend, _), elsewhere) = (shared().await, Database::new().await);
    let mut client = client(&elsewhere.url).await;
    for _with_a_store_of_its_own in [false, true] {
        let mut transaction = client.transaction().await.unwrap();
        assert_error(transaction.load(&backend, &loading(1)).await, Validation, "another database");
        assert_error(
            write(&mut transaction, &backend, &enqueue(&[1])).await,
            Validation,
            "another database",
        );
        assert_usable(&transaction).await;
        transaction.commit().await.unwrap();
        open(&elsewhere.url).await;
    }
}

#[tokio::test]
async fn an_old_snapshot_never_passes_a_guard_or_a_seal() {
    for level in [IsolationLevel::RepeatableRead, IsolationLevel::Serializable] {
        let (backend, url) = shared().await;
        let mut client = client(&url).await;
        let mut transaction = begin(&mut client, level).await;
        let first = enqueue(&[1]);
        assert_eq!(write(&mut transaction, &backend, &first).await, Ok(Committed::Applied));
        transaction.commit().await.unwrap();

        let mut transaction = begin(&mut client, level).await;
        let mut later = put(&[1], Some(first.id), &[2]);
        later.executions.extend(enqueue(&[2]).executions);
        later.records = vec![record("key", Guard::Absent, value())];
        apply(&backend, later).await;
        let only = |write| {
            let mut change = change();
            change.records = vec![write];
            change
        };
        for outdated in [
            put(&[1], Some(first.id), &[2]),
            enqueue(&[2]),
            only(record("key", Guard::Absent, RecordAction::Keep)),
            only(record("key", Guard::Any, value())),
            only(record("key", Guard::Any, RecordAction::Delete)),
        ] {
            assert_error(
                write(&mut transaction, &backend, &outdated).await,
                Contention,
                "snapshot",
            );
            assert_usable(&transaction).await;
        }
        backend.seal(true).await.unwrap();
        assert_error(
            write(&mut transaction, &backend, &enqueue(&[3])).await,
            Contention,
            "snapshot",
        );
    }
}
