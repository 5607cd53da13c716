//! Shards, moving slots and failover.

use crate::support::*;
use ff_backend_valkey::ValkeyBackend;
use ff_core::{
    ErrorClass::{Unavailable, Validation},
    backend::{Backend, Committed, Guard, RecordAction, RecordWrite, Wake},
};
use ff_testbed::{Port, Valkey, ValkeyCluster};
use futures_util::StreamExt;
use std::collections::BTreeSet;
use tokio::{task::spawn_blocking, time::timeout};

/// Touches every sort of key: adds ten executions, a record and a feed entry.
async fn write_round(backend: &ValkeyBackend, round: u64) {
    let mut change = enqueue(round * 10..round * 10 + 10, 100);
    let (key, action) = (line(&format!("{{{round}}}:")), RecordAction::Put(line("value")));
    change.records.push(RecordWrite { key, guard: Guard::Absent, action });
    change.feed = Some(line("entry"));
    assert_eq!(retried(async || backend.commit(&change).await).await, Committed::Applied);
}

async fn assert_whole(backend: &ValkeyBackend, rounds: u64) {
    assert_eq!(count(backend, "ready").await, rounds * 10);
    assert_eq!(backend.feed(0, 0).await.unwrap().newest, rounds);
    assert_eq!(backend.ids(None, usize::MAX, false).await.unwrap().len() as u64, rounds * 10);
    let taken = backend.take(&take(&["ready"], usize::MAX)).await.unwrap();
    let whole = taken.iter().filter_map(|taken| taken.execution.as_ref()?.payload.as_ref());
    assert_eq!(whole.count() as u64, rounds * 10);
}

#[tokio::test]
async fn only_the_namespace_picks_the_slot_and_namespaces_spread_over_the_shards() {
    let cluster = ValkeyCluster::start().unwrap();
    let names = ["a", "{a}", "a}", "}a{", "{}", "%7Ba%7D", "a}:meta", "a:b", "b", "c", "d", "é *"];
    for (rounds, name) in (1..).zip(names) {
        let backend = open(&cluster.url(), name).await;
        let mut hints = backend.watch().await.unwrap();
        for round in 0..rounds {
            write_round(&backend, round).await;
        }
        assert_whole(&backend, rounds).await;
        let mut change = change();
        change.wake = Wake(2);
        apply(&backend, &change).await;
        assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(Wake(2)));
    }
    let mut tags = BTreeSet::new();
    for node in cluster.nodes() {
        let keys = node.command(&["KEYS", "*"]).unwrap();
        assert!(!keys.is_empty());
        tags.extend(keys.lines().map(|key| key.split(['{', '}']).nth(1).unwrap().to_owned()));
    }
    assert_eq!(tags.len(), names.len());

    let stranger = (cluster.owner_of(cluster.slot_of("test").unwrap()).unwrap() + 1) % 3;
    refused(try_open(&cluster.nodes()[stranger].url()).await, Validation, "valkey+cluster://");
}

#[tokio::test]
async fn a_slot_serves_commits_at_each_stage_of_a_move_but_while_its_keys_are_split() {
    let cluster = ValkeyCluster::start().unwrap();
    for node in cluster.nodes() {
        // Redirects then name a port and no host.
        node.command(&["CONFIG", "SET", "cluster-preferred-endpoint-type", "unknown-endpoint"])
            .unwrap();
    }
    let backend = open(&cluster.url(), "test").await;
    let slot = cluster.slot_of("test").unwrap();
    let to = (cluster.owner_of(slot).unwrap() + 1) % 3;
    cluster.begin_move(slot, to).unwrap();
    write_round(&backend, 0).await;

    cluster.move_keys(slot, to, 5).unwrap();
    let split = refused(backend.commit(&enqueue([99], 1)).await, Unavailable, "being moved");
    assert!(!split.may_have_committed());

    cluster.move_keys(slot, to, 100).unwrap();
    write_round(&backend, 1).await;
    write_round(&open(&cluster.url(), "test").await, 2).await;
    cluster.finish_move(slot, to).unwrap();
    write_round(&backend, 3).await;
    assert_whole(&backend, 4).await;
}

#[tokio::test]
async fn a_slot_that_moves_under_load_tears_no_commit() {
    let cluster = ValkeyCluster::start().unwrap();
    let backend = open(&cluster.url(), "test").await;
    let mover = spawn_blocking(move || {
        let slot = cluster.slot_of("test").unwrap();
        for _ in 0..3 {
            cluster.move_slot(slot, (cluster.owner_of(slot).unwrap() + 1) % 3).unwrap();
        }
        cluster
    });
    let mut rounds = 0;
    while !mover.is_finished() {
        tokio::join!(write_round(&backend, rounds), write_round(&backend, rounds + 1));
        rounds += 2;
    }
    let _cluster = mover.await.unwrap();
    assert_whole(&backend, rounds).await;
}

#[tokio::test]
async fn work_follows_a_promoted_replica_that_the_url_does_not_name() {
    let mut cluster = ValkeyCluster::start_with_replicas().unwrap();
    let primary = cluster.owner_of(cluster.slot_of("test").unwrap()).unwrap();
    let replica = cluster.replica_of(primary).unwrap();
    let backend =
        open(&format!("valkey+cluster://{}", cluster.nodes()[primary].address()), "test").await;
    write_round(&backend, 0).await;
    cluster.promote(replica).unwrap();
    write_round(&backend, 1).await;
    cluster.catch_up(primary).unwrap();
    cluster.promote(primary).unwrap();
    write_round(&backend, 2).await;

    cluster.catch_up(replica).unwrap();
    cluster.node_mut(primary).kill().unwrap();
    assert_eq!(backend.now().await.unwrap_err().class(), Unavailable);
    cluster.promote(replica).unwrap();
    write_round(&backend, 3).await;
    assert_whole(&backend, 4).await;
}

#[tokio::test]
async fn a_cluster_is_reached_by_tls_and_a_password() {
    let bus = Port::reserve().unwrap();
    let node = Valkey::builder().tls().password("s3cret");
    let node = node.args(["--cluster-enabled", "yes", "--cluster-port", &bus.number().to_string()]);
    let node = node.args(["--tls-cluster", "yes", "--tls-ca-cert-file", "ca.crt"]).start().unwrap();
    node.command(&["CLUSTER", "ADDSLOTSRANGE", "0", "16383"]).unwrap();
    let url = format!("{}?ca={}", node.url(), node.ca_file().unwrap().display());
    let url = url.replace("valkeys:", "valkeys+cluster:");
    let backend = retried(async || try_open(&url).await).await;
    let _hints = backend.watch().await.unwrap();
    write_round(&backend, 0).await;
    assert_whole(&backend, 1).await;
}

#[tokio::test]
async fn a_cluster_that_stops_with_any_one_shard_is_warned_of() {
    let cluster = ValkeyCluster::start().unwrap();
    let backend = open(&cluster.url(), "test").await;
    for (setting, warns) in [("yes", true), ("no", false)] {
        for node in cluster.nodes() {
            node.command(&["CONFIG", "SET", "cluster-require-full-coverage", setting]).unwrap();
        }
        let findings = backend.info().await.unwrap().findings;
        assert_eq!(findings.iter().any(|it| it.check == "coverage"), warns, "{findings:?}");
    }
}
