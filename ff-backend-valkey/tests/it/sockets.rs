//! Unix sockets.

use crate::support::*;
use ff_backend_valkey::namespaces;
use ff_core::{
    ErrorClass::{MaintenanceRequired, Unavailable, Validation},
    backend::{Backend, Wake},
};
use ff_testbed::Valkey;
use futures_util::StreamExt;
use tokio::time::timeout;

#[tokio::test]
async fn a_socket_takes_a_login_and_a_database_and_outlives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a b.sock").display().to_string();
    let mut server =
        Valkey::builder().password("s3cret").args(["--unixsocket", &path]).start().unwrap();
    let path = path.replace(' ', "%20");
    let backend = open(&format!("valkey+unix://:s3cret@{path}?db=3"), "test").await;
    fill(&backend).await;
    assert_filled(&open(&format!("{}/3", server.url()), "test").await).await;
    let as_the_driver_has_it = format!("redis+unix://{path}?db=3&user=default&pass=s3cret");
    assert_eq!(namespaces(&as_the_driver_has_it).await.unwrap()[0].namespace, "test");
    assert!(!format!("{backend:?}").contains("s3cret"));
    refused(try_open(&format!("valkey+unix://{path}")).await, MaintenanceRequired, "password");

    let (mut hints, mut hinted) = (backend.watch().await.unwrap(), change());
    hinted.wake = Wake(2);
    apply(&backend, &hinted).await;
    assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(Wake(2)));
    server.restart().unwrap();
    assert_eq!(count(&backend, "ready").await, 2);
}

#[tokio::test]
async fn a_socket_that_cannot_be_reached_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| format!("valkey+unix://{}", folder.path().join(name).display());
    refused(try_open(&at("missing.sock")).await, Unavailable, "missing.sock");
    refused(try_open(&at(&"long".repeat(30))).await, Validation, "100 bytes");
}
