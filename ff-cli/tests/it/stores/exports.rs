//! Workers and producers beside an export.

use crate::kit::{Running, Store, until};
use std::io::Read;

on_every_store!(workers_wait_out_an_export_and_end_at_the_seal_of_a_copy);

/// Starts an export that stands still under its seal until its output is read.
fn stalled_export(store: &Store) -> Running {
    let payload = vec![b'x'; 1 << 20];
    store.feed("enqueue ballast - --lane elsewhere", &payload).ok();
    let export = Running(store.command("export -").spawn().unwrap());
    until("the export has sealed", || {
        store.json("doctor").iter().any(|it| it["check"] == "seal" && it["severity"] != "ok")
    });
    export
}

fn workers_wait_out_an_export_and_end_at_the_seal_of_a_copy(store: &Store) {
    let id = store.enqueue("job");
    let mut export = stalled_export(store);
    store.refuses("enqueue job", "unavailable", &["export", "try again"]);
    store.refuses("claim --worker w", "unavailable", &["export"]);
    let mut work = store.command("work --drain -- cat");
    let worker =
        Running(work.stderr(std::fs::File::create(store.path("log")).unwrap()).spawn().unwrap());
    until("the worker waits", || store.lines("log").iter().any(|it| it.contains("cannot claim")));

    let mut file = Vec::new();
    export.0.stdout.take().unwrap().read_to_end(&mut file).unwrap();
    export.succeeds();
    worker.succeeds();
    assert_eq!(store.history(&id), ["enqueued", "claimed", "completed"]);
    let to = Store::sqlite();
    to.feed("import -", &file).ok();
    assert_eq!(to.show(&id)["state"], "ready");

    store.enqueue("job");
    store.one("copy --to sqlite:other.db");
    store.refuses("work --drain -- cat", "maintenance_required", &["unseal"]);
}

#[tokio::test]
async fn a_write_in_the_applications_transaction_is_told_to_wait_for_an_export() {
    let store = Store::sqlite();
    let _export = stalled_export(&store);
    let engine = fenceflow::connect(&store.url).namespace(&*store.namespace).await.unwrap();
    let mut file = rusqlite::Connection::open(store.path("jobs.db")).unwrap();
    let mut transaction = file.transaction().unwrap();
    let job = fenceflow::contracts::EnqueueArgs::new("job");
    let error = engine.enqueue(job).in_tx(&mut transaction).await.unwrap_err();
    assert!(error.is_retryable() && error.to_string().contains("export"), "{error:?}");
}
