use crate::support::*;
use ff_backend_sqlite::migrate;
use ff_core::backend::*;

const NEWER: u32 = FORMAT_VERSION + 1;

#[tokio::test]
async fn migrating_creates_a_store_once_and_returns_the_version_found() {
    let file = File::new();
    assert_eq!(migrate(&file.url).await, Ok(0));
    apply(&file.open().await, create([1])).await;
    assert_eq!(migrate(&file.url).await, Ok(FORMAT_VERSION));
    assert!(stored(&file.open().await, 1).await.is_some());
}

#[tokio::test]
async fn a_newer_store_is_refused_untouched_by_open_and_migrate() {
    let file = File::new();
    file.open().await.close().await;
    let newer = format!("UPDATE ff_store SET format = {NEWER}; PRAGMA journal_mode = DELETE");
    file.outside().execute_batch(&newer).unwrap();
    let before = std::fs::read(&file.path).unwrap();
    assert_eq!(open(&file.url).await.unwrap_err(), StoreInfo::wrong_format(NEWER));
    assert_eq!(migrate(&file.url).await, Err(StoreInfo::wrong_format(NEWER)));
    assert!(std::fs::read(&file.path).unwrap() == before);
}

#[tokio::test]
async fn a_running_backend_stops_writing_once_the_format_changes() {
    let file = File::new();
    let backend = file.open().await;
    apply(&backend, create([1])).await;
    let newer = format!(
        "UPDATE ff_store SET format = {NEWER}; DROP TABLE ff_commits; DROP TABLE ff_editing"
    );
    let mut outside = file.outside();
    outside.execute_batch(&newer).unwrap();

    let refusal = StoreInfo::wrong_format(NEWER);
    assert_eq!(backend.commit(&create([2])).await.unwrap_err(), refusal);
    assert_eq!(backend.trim(1).await.unwrap_err(), refusal);
    assert_eq!(backend.seal(true).await.unwrap_err(), refusal);
    assert_eq!(backend.destroy().await.unwrap_err(), refusal);
    let mut tx = outside.transaction().unwrap();
    assert_eq!(AppTransaction::commit(&mut tx, &backend, &create([2])).await, Err(refusal));
    tx.commit().unwrap();
    assert_eq!(file.ask::<i64>("SELECT count(*) FROM ff_executions"), 1);
}

#[tokio::test]
async fn opening_never_upgrades_an_older_store() {
    let file = File::new();
    file.open().await.close().await;
    file.outside().execute_batch("UPDATE ff_store SET format = 0").unwrap();
    assert_eq!(open(&file.url).await.unwrap_err(), StoreInfo::wrong_format(0));
}

#[tokio::test]
async fn a_store_of_format_1_is_migrated_to_the_schema_of_a_new_one_with_all_its_executions() {
    let (old, new) = (File::new(), File::new());
    let sample = include_bytes!("../../../fenceflow/tests/formats/1/sqlite/store.sqlite");
    std::fs::write(&old.path, sample).unwrap();
    let executions: u32 = old.ask("SELECT count(*) FROM ff_executions");
    assert_eq!(open(&old.url).await.unwrap_err(), StoreInfo::wrong_format(1));
    assert_eq!(migrate(&old.url).await, Ok(1));
    assert_eq!(migrate(&new.url).await, Ok(0));
    let schema = "SELECT group_concat(sql ORDER BY name) FROM sqlite_schema";
    assert_eq!(old.ask::<String>(schema), new.ask::<String>(schema));
    let ids = old.open().await.ids(None, usize::MAX, false).await.unwrap();
    assert!(executions > 0 && ids.len() == executions as usize);
}
