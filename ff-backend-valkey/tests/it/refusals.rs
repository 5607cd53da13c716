//! Servers that refuse writes or logins for a while.

use crate::support::*;
use ff_core::{
    ErrorClass::Unavailable,
    backend::{Backend, Severity},
};
use ff_testbed::Valkey;

#[tokio::test]
async fn a_server_that_wants_more_replicas_refuses_a_commit_whole_and_still_serves_reads() {
    let server = Valkey::start().unwrap();
    let (backend, work) = (open(&server.url(), "test").await, enqueue([7], 1));
    fill(&backend).await;
    server.command(&["CONFIG", "SET", "min-replicas-to-write", "1"]).unwrap();
    assert!(!refused(backend.commit(&work).await, Unavailable, "NOREPLICAS").may_have_committed());
    assert_filled(&try_open(&server.url()).await.unwrap()).await;
    apply(&backend, &change()).await;
    server.command(&["CONFIG", "SET", "min-replicas-to-write", "0"]).unwrap();
    apply(&backend, &work).await;
}

#[tokio::test]
async fn a_failed_snapshot_is_named_and_stops_only_writes_unless_the_server_is_a_replica() {
    let server = Valkey::builder().args(["--save", "3600 1"]).start().unwrap();
    let backend = open(&server.url(), "test").await;
    fill(&backend).await;
    let folder = server.command(&["CONFIG", "GET", "dir"]).unwrap();
    // A snapshot cannot take the place of a folder.
    std::fs::create_dir(format!("{}/dump.rdb", folder.lines().nth(1).unwrap())).unwrap();
    server.command(&["BGSAVE"]).unwrap();
    while finding(&backend, "durability").await.severity != Severity::Error {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    refused(backend.commit(&enqueue([7], 1)).await, Unavailable, "MISCONF");
    assert_filled(&backend).await;

    let absent = ff_testbed::Port::reserve().unwrap();
    server.command(&["REPLICAOF", "127.0.0.1", &absent.number().to_string()]).unwrap();
    refused(backend.ids(None, 1, false).await, Unavailable, "replica");
}

#[tokio::test]
async fn a_login_that_is_refused_on_a_reconnect_is_an_outage() {
    let server = Valkey::start().unwrap();
    let set = |rules: &str| {
        let words: Vec<_> = "ACL SETUSER app".split(' ').chain(rules.split(' ')).collect();
        server.command(&words).unwrap();
    };
    set("on >right ~* &* +@all");
    let backend = open(&format!("valkey://app:right@{}", server.address()), "test").await;
    for rules in ["off", "resetpass >other"] {
        set(rules);
        server.command(&["CLIENT", "KILL", "USER", "app"]).unwrap();
        refused(backend.now().await, Unavailable, "");
        refused(backend.now().await, Unavailable, "password");
        refused(backend.watch().await, Unavailable, "password");
        set("on >right");
        assert_eq!(count(&backend, "ready").await, 0);
    }
}
