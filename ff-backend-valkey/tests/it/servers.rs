//! Servers that are configured badly, full, flushed or not the primary.

use crate::support::*;
use ff_backend_valkey::{ValkeyBackend, migrate};
use ff_core::{
    ErrorClass::{MaintenanceRequired, Unavailable, Validation},
    backend::{Backend, FORMAT_VERSION, OpenOptions, Severity},
};
use ff_testbed::Valkey;

const NO_CONFIG: [&str; 3] = ["--rename-command", "CONFIG", ""];

#[tokio::test]
async fn a_flushed_library_is_loaded_again() {
    let server = Valkey::start().unwrap();
    let backend = open(&server.url(), "test").await;
    server.command(&["FUNCTION", "FLUSH"]).unwrap();
    apply(&backend, &enqueue(0..3, 1)).await;
    server.command(&["FUNCTION", "FLUSH"]).unwrap();
    assert_eq!(finish(&backend, 9).await, 3);
    assert!(
        server
            .command(&["FUNCTION", "LIST"])
            .unwrap()
            .contains(&format!("fenceflow_v{FORMAT_VERSION}_"))
    );
}

#[tokio::test]
async fn data_that_has_lost_its_identity_is_not_given_a_new_one() {
    let server = Valkey::start().unwrap();
    apply(&open(&server.url(), "test").await, &enqueue([1], 1)).await;
    server.command(&["DEL", "ff:{test}:meta"]).unwrap();
    refused(try_open(&server.url()).await, MaintenanceRequired, "ff:{test}:meta");
    assert_eq!(server.command(&["EXISTS", "ff:{test}:meta"]).unwrap(), "0");
}

#[tokio::test]
async fn only_migrate_raises_format_1_and_only_in_the_namespace_that_it_is_given() {
    let server = Valkey::start().unwrap();
    let url = server.url();
    for name in ["test", "other"] {
        apply(&open(&url, name).await, &enqueue([1], 1)).await;
        server.command(&["HSET", &format!("ff:{{{name}}}:meta"), "format", "1"]).unwrap();
    }
    refused(try_open(&url).await, MaintenanceRequired, "run `ff migrate`");
    assert_eq!(migrate(&url, &"test".into()).await, Ok(1));
    assert_eq!(migrate(&url, &"test".into()).await, Ok(FORMAT_VERSION));
    assert_eq!(finish(&open(&url, "test").await, 9).await, 1);
    assert_eq!(server.command(&["HGET", "ff:{other}:meta", "format"]).unwrap(), "1");
}

#[tokio::test]
async fn a_newer_format_is_refused_untouched() {
    let server = Valkey::start().unwrap();
    let (url, name) = (server.url(), "test".into());
    assert_eq!(migrate(&url, &name).await, Ok(0));
    assert_eq!(server.command(&["DBSIZE"]).unwrap(), "0");
    let running = open(&url, "test").await;
    apply(&running, &enqueue([1], 1)).await;
    assert_eq!(migrate(&url, &name).await, Ok(FORMAT_VERSION));

    let newer = (FORMAT_VERSION + 1).to_string();
    server.command(&["HSET", "ff:{test}:meta", "format", &newer]).unwrap();
    let writes = || {
        let info = server.command(&["INFO", "persistence"]).unwrap();
        info.lines().find(|line| line.starts_with("rdb_changes")).unwrap().to_owned()
    };
    let before = writes();
    let words =
        &format!("version {newer} and this program needs version {FORMAT_VERSION}; upgrade this");
    refused(try_open(&url).await, MaintenanceRequired, words);
    refused(migrate(&url, &name).await, MaintenanceRequired, words);
    refused(running.commit(&enqueue([2], 1)).await, MaintenanceRequired, words);
    refused(running.take(&take(&["ready"], 1)).await, MaintenanceRequired, words);
    refused(running.trim(1).await, MaintenanceRequired, words);
    refused(running.seal(true).await, MaintenanceRequired, words);
    refused(running.destroy().await, MaintenanceRequired, words);
    assert_eq!(writes(), before);
}

#[tokio::test]
async fn a_policy_that_evicts_any_key_is_refused_with_or_without_config() {
    for config in [&[][..], &NO_CONFIG] {
        let builder = Valkey::builder().args(["--maxmemory-policy", "allkeys-lru"]);
        let server = builder.args(config.iter().copied()).start().unwrap();
        let error = refused(try_open(&server.url()).await, MaintenanceRequired, "allkeys-lru");
        assert!(error.to_string().contains("maxmemory-policy noeviction"));
        assert_eq!(server.command(&["DBSIZE"]).unwrap(), "0");
    }
}

#[tokio::test]
async fn a_policy_that_evicts_only_expiring_keys_takes_none_of_ours() {
    for policy in ["volatile-lru", "volatile-lfu", "volatile-random", "volatile-ttl"] {
        let server = Valkey::builder().args(["--maxmemory-policy", policy]).start().unwrap();
        let backend = try_open(&server.url()).await.unwrap();
        assert_eq!(finding(&backend, "eviction").await.severity, Severity::Ok);
        fill(&backend).await;
        server.command(&["SET", "cached", "page", "EX", "1000"]).unwrap();
        server.command(&["CONFIG", "SET", "maxmemory", "1"]).unwrap();
        refused(backend.commit(&enqueue([9], 1)).await, Unavailable, "raise maxmemory");
        assert_eq!(server.command(&["DBSIZE"]).unwrap(), "14");
        assert_filled(&backend).await;
    }
}

#[tokio::test]
async fn a_full_server_refuses_work_cleanly_and_still_drains() {
    let server = Valkey::builder().args(["--maxmemory", "20mb"]).args(NO_CONFIG).start().unwrap();
    let backend = open(&server.url(), "test").await;
    let first = enqueue(0..10, 1);
    apply(&backend, &first).await;
    let mut added = 10;
    let error = loop {
        match backend.commit(&enqueue(added..added + 10, 10_000)).await {
            Ok(_) => added += 10,
            error => break refused(error, Unavailable, "raise maxmemory"),
        }
    };
    assert!(!error.may_have_committed());
    assert_eq!(load(&backend, added).await, None);
    assert_eq!(count(&backend, "ready").await, added);

    // A commit that adds no work gets in, and leaves no doubt that the server is full.
    let mut ballast = enqueue([added], 4 << 20);
    ballast.adds_work = false;
    apply(&backend, &ballast).await;
    assert_eq!(finding(&backend, "memory").await.severity, Severity::Error);
    apply(&backend, &first).await;
    let worker = ValkeyBackend::open(&server.url(), &OpenOptions::existing("test")).await.unwrap();
    while finish(&worker, 500).await > 0 {}
    assert_eq!(count(&backend, "done").await, added + 1);
    backend.destroy().await.unwrap();
}

#[tokio::test]
async fn findings_follow_the_servers_settings_and_name_their_mends() {
    let server = Valkey::builder().args(["--appendfsync", "everysec"]).start().unwrap();
    let backend = open(&server.url(), "test").await;
    let info = backend.info().await.unwrap();
    let checks: Vec<_> =
        info.findings.iter().map(|found| (&*found.check, found.severity)).collect();
    let all = ["version", "durability", "eviction", "memory", "role"];
    assert_eq!(checks, all.map(|check| (check, Severity::Ok)));
    assert!(server.command(&["INFO"]).unwrap().contains(info.store.split_once(' ').unwrap().1));

    for (setting, value, check, severity, mend) in [
        ("appendfsync", "no", "durability", Severity::Warning, "appendfsync everysec"),
        ("no-appendfsync-on-rewrite", "yes", "durability", Severity::Warning, "on-rewrite no"),
        ("min-replicas-to-write", "1", "role", Severity::Error, "min-replicas-to-write"),
        ("min-replicas-to-write", "0", "role", Severity::Ok, ""),
        ("appendonly", "no", "durability", Severity::Warning, "appendonly yes"),
        ("maxmemory", "1", "memory", Severity::Error, "raise maxmemory"),
        ("maxmemory", "0", "memory", Severity::Ok, ""),
        ("maxmemory-policy", "allkeys-lfu", "eviction", Severity::Error, "noeviction"),
    ] {
        server.command(&["CONFIG", "SET", setting, value]).unwrap();
        let found = finding(&backend, check).await;
        assert_eq!(found.severity, severity, "{found:?}");
        assert!(found.mend.unwrap_or_default().contains(mend));
    }
}

#[tokio::test]
async fn a_replica_is_unavailable_until_it_is_promoted() {
    let (server, mut primary) = (Valkey::start().unwrap(), Valkey::start().unwrap());
    let backend = open(&server.url(), "test").await;
    primary.kill().unwrap();
    server.command(&["REPLICAOF", "127.0.0.1", &primary.address().port().to_string()]).unwrap();
    let change = enqueue([1], 1);
    assert!(!refused(backend.commit(&change).await, Unavailable, "replica").may_have_committed());
    refused(backend.ids(None, 1, false).await, Unavailable, "replica");
    refused(try_open(&server.url()).await, Unavailable, "replica");
    assert_eq!(finding(&backend, "role").await.severity, Severity::Error);
    server.command(&["REPLICAOF", "NO", "ONE"]).unwrap();
    apply(&backend, &change).await;
}

#[tokio::test]
async fn a_loading_server_is_unavailable_until_it_has_loaded() {
    let slowly = ["--key-load-delay", "2000", "--loading-process-events-interval-bytes", "1024"];
    let server =
        Valkey::builder().args(["--enable-debug-command", "yes"]).args(slowly).start().unwrap();
    let backend = open(&server.url(), "test").await;
    apply(&backend, &enqueue([1], 1)).await;
    server.command(&["DEBUG", "POPULATE", "500"]).unwrap();
    let reload =
        tokio::task::spawn_blocking(move || server.command(&["DEBUG", "RELOAD"]).map(|_| server));
    let mut answer = backend.now().await;
    while answer.is_ok() && !reload.is_finished() {
        answer = backend.now().await;
    }
    refused(answer, Unavailable, "LOADING");
    let _server = reload.await.unwrap().unwrap();
    assert_eq!(count(&backend, "ready").await, 1);
}

#[tokio::test]
async fn the_largest_payload_round_trips_unless_the_server_is_set_to_refuse_it() {
    let server = Valkey::builder().args(["--appendonly", "no"]).start().unwrap();
    let backend = open(&server.url(), "test").await;
    let change = enqueue([1], 64 << 20);
    for setting in ["client-query-buffer-limit", "proto-max-bulk-len"] {
        server.command(&["CONFIG", "SET", setting, "2mb"]).unwrap();
        assert!(!refused(backend.commit(&change).await, Validation, setting).may_have_committed());
        server.command(&["CONFIG", "SET", setting, "512mb"]).unwrap();
    }
    retried(async || backend.commit(&change).await).await;
    assert!(load(&backend, 1).await.unwrap().payload.unwrap() == vec![7; 64 << 20]);
}

#[tokio::test]
async fn a_server_without_functions_is_named_as_too_old() {
    let server = Valkey::builder().args(["--rename-command", "FCALL", ""]).start().unwrap();
    refused(try_open(&server.url()).await, MaintenanceRequired, "Valkey 7.2 or Redis 7");
}
