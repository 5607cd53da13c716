//! A namespace with partitions, from its creation to its deletion.

use crate::kit::{Store, assert_has, text};
use crate::served::Served;
use ff_testbed::ValkeyCluster;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

on_every_store!(partitions_are_created_worked_moved_and_deleted);

fn partitions_are_created_worked_moved_and_deleted(store: &Store) {
    let create = |count| format!("namespace create {} --partitions {count}", store.namespace);
    let mine = || {
        let all = store.json("namespace list").into_iter();
        Vec::from_iter(all.filter(|line| text(&line["namespace"]).starts_with(&store.namespace)))
    };
    store.refuses(&create(257), "validation", &["1 to 256"]);
    assert_eq!(
        [3, 3].map(|count| store.field(&create(count), "outcome")),
        ["applied", "already_satisfied"]
    );
    store.refuses(&create(4), "conflict", &["3 partitions"]);
    assert_eq!(
        mine(),
        [json!({ "namespace": store.namespace, "format": 2, "sealed": false, "partitions": 3 })]
    );

    store.refuses("enqueue job --key a --limit-key stripe", "validation", &["hash tags", "split"]);
    store.one("limit set --key stripe --concurrency 6 --split");
    store.enqueue("job --key a --limit-key stripe");
    store.enqueue_many(99, "");
    store.drain("true");
    assert_has(&store.one("stats"), json!({ "completed": 100 }));
    let ids = store.column("list --limit 200", "id");
    assert!(ids.len() == 100 && ids.is_sorted(), "{ids:?}");
    store.run("verify").ok();

    store.one("export all.ffx");
    store.one("--url sqlite:same.db import all.ffx");
    store.one("copy --to sqlite:one.db --partitions 1");
    store.one("--url sqlite:one.db copy --to sqlite:six.db --partitions 6");
    for (file, count) in [("same", 3), ("one", 1), ("six", 6)] {
        assert_eq!(
            store.one(&format!("--url sqlite:{file}.db namespace list"))["partitions"],
            count
        );
        assert_eq!(store.column(&format!("--url sqlite:{file}.db list --limit 200"), "id"), ids);
    }
    assert_eq!(mine()[0]["sealed"], true);
    store.one(&format!("namespace delete {} --yes", store.namespace));
    assert!(mine().is_empty());
}

#[test]
fn a_refused_copy_leaves_no_target_of_its_own_making() {
    let store = Store::sqlite();
    (0..6).for_each(|n| _ = store.enqueue(&format!("job --key order-{n}")));
    store.one("--url sqlite:to.db namespace create kept --partitions 6");
    for name in ["made", "kept"] {
        let copy = format!("copy --to sqlite:to.db --to-namespace {name} --partitions 6");
        store.refuses(&copy, "state", &["partitions"]);
    }
    assert_eq!(store.column("--url sqlite:to.db namespace list", "namespace"), ["kept"]);
    store.one("copy --to sqlite:to.db --to-namespace made");
}

#[test]
fn each_shard_gets_its_share_and_one_that_is_down_stops_only_that() {
    let (mut cluster, mut store) = (ValkeyCluster::start().unwrap(), Store::sqlite());
    // Its braces must not pick the slot.
    (store.url, store.namespace) = (cluster.url(), "{shop}".into());
    store.one("namespace create {shop} --partitions 6");
    for node in cluster.nodes() {
        assert_eq!(node.command(&["KEYS", "ff:*-of-6.*:meta"]).unwrap().lines().count(), 2);
    }
    store.enqueue_many(192, "");
    let served = Served::start(&store, "");
    let first = cluster.nodes()[cluster.owner_of(0).unwrap()].pid().unwrap();
    let first = Pid::from_raw(first as i32).unwrap();
    kill_process(first, Signal::STOP).unwrap();
    let health = served.health();
    kill_process(first, Signal::CONT).unwrap();
    assert_eq!(health, 200, "while the first partition's shard is frozen");
    served.stop();

    let root = cluster.owner_of(cluster.slot_of("%7Bshop%7D").unwrap()).unwrap();
    cluster.node_mut((root + 1) % 3).kill().unwrap();

    assert_eq!(store.enqueue_many(100, "").len(), 100);
    let stats = store.refuses("stats", "partial", &["did not answer"]);
    assert_eq!(stats.json()[0]["ready"], 228);
    assert_eq!(store.refuses("list --limit 500", "partial", &[]).json().len(), 228);
    assert_eq!(store.json("claim --worker w --max 500").len(), 228);
}
