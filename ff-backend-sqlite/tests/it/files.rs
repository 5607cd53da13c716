//! The store's files on disk.

use crate::support::*;
use ff_backend_sqlite::migrate;
use ff_core::{ErrorClass::MaintenanceRequired, backend::*};
use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    time::Duration,
};

/// The modes of the database and of the files beside it, while work keeps all of them there.
async fn modes_at_work(file: &File) -> Vec<u32> {
    let backend = file.open().await;
    let _hints = backend.watch().await.unwrap();
    apply(&backend, create([1])).await;
    let (hold, hold_for) = (HoldId([1; 16]), Duration::from_secs(1));
    backend
        .take(&Take { lines: vec![LINE], limit: 1, max_bytes: 1, hold, hold_for })
        .await
        .unwrap();
    let paths = file.names().into_iter().map(|name| file.folder.path().join(name));
    let files = paths.filter(|path| !path.is_symlink());
    files.map(|path| path.metadata().unwrap().permissions().mode() & 0o777).collect()
}

#[tokio::test]
async fn a_store_that_we_create_is_its_owners_alone_with_every_file_beside_it() {
    let [opened, migrated, linked] = [(); 3].map(|()| File::new());
    migrate(&migrated.url).await.unwrap();
    symlink("elsewhere.db", &linked.path).unwrap();
    for file in [opened, migrated, linked] {
        assert_eq!(modes_at_work(&file).await, [0o600; 5], "{:?}", file.names());
    }
}

#[tokio::test]
async fn an_existing_file_keeps_its_mode_and_gives_it_to_those_beside_it() {
    let file = File::new();
    fs::write(&file.path, "").unwrap();
    fs::set_permissions(&file.path, Permissions::from_mode(0o660)).unwrap();
    assert_eq!(modes_at_work(&file).await, [0o660; 5]);
}

#[tokio::test]
async fn no_write_is_acknowledged_once_the_file_is_deleted_or_replaced() {
    for replaced in [false, true] {
        let file = File::new();
        let (backend, mut application) = (file.open().await, file.outside());
        apply(&backend, create([1])).await;
        let mut transaction = application.transaction().unwrap();
        fs::remove_file(&file.path).unwrap();
        if replaced {
            fs::write(&file.path, "").unwrap();
        }
        refused(backend.commit(&create([2])).await, MaintenanceRequired, "deleted or replaced");
        refused(backend.seal(true).await, MaintenanceRequired, "deleted or replaced");
        let joined = AppTransaction::commit(&mut transaction, &backend, &create([2])).await;
        refused(joined, MaintenanceRequired, "deleted or replaced");
    }
}
