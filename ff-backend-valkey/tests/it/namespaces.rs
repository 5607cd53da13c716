//! Listing namespaces.

use crate::support::*;
use ff_backend_valkey::namespaces;
use ff_core::{
    ErrorClass::{MaintenanceRequired, Unavailable, Validation},
    backend::{Backend, FORMAT_VERSION, NamespaceEntry},
};
use ff_testbed::{Valkey, ValkeyCluster};

async fn names(url: &str) -> Vec<String> {
    namespaces(url).await.unwrap().iter().map(|entry| entry.namespace.to_string()).collect()
}

#[tokio::test]
async fn a_listing_finds_the_namespaces_that_its_user_may_read_among_other_keys() {
    let server = Valkey::start().unwrap();
    let run = |words: &str| server.command(&Vec::from_iter(words.split(' '))).unwrap();
    assert_eq!(namespaces(&server.url()).await, Ok(Vec::new()));
    assert_eq!((run("DBSIZE"), run("FUNCTION LIST")), ("0".into(), String::new()));

    open(&server.url(), "b").await.seal(true).await.unwrap();
    open(&server.url(), "a").await;
    open(&format!("{}/1", server.url()), "elsewhere").await;
    run("HSET ff:{a}:meta format 1");
    server.command(&["EVAL", "for i = 1, 5000 do redis.call('SET', i, i) end", "0"]).unwrap();
    run("SET ff:{text}:meta 1");
    for key in ["ff:{}:meta", "ff:{%61}:meta", "ff:{%FF}:meta", "ff:{c}:x}:meta"] {
        run(&format!("HSET {key} id 1"));
    }
    let both = [NamespaceEntry::new("a", 1, false), NamespaceEntry::new("b", FORMAT_VERSION, true)];
    assert_eq!(namespaces(&server.url()).await.unwrap(), both);

    run("ACL SETUSER app on >pw ~ff:{b}:* +@all -@dangerous");
    let confined = format!("valkey://app:pw@{}", server.address());
    assert_eq!(names(&confined).await, ["b"]);
    for command in ["hmget", "scan"] {
        run(&format!("ACL SETUSER app -{command}"));
        refused(namespaces(&confined).await, MaintenanceRequired, command);
    }
}

#[tokio::test]
async fn a_listing_covers_every_shard_of_a_cluster_or_fails() {
    let mut cluster = ValkeyCluster::start().unwrap();
    let all = ["%7Ba%7D", "a", "a}:meta", "b", "c", "d", "{a}", "é *"];
    for name in all {
        open(&cluster.url(), name).await;
    }
    assert!(cluster.nodes().iter().all(|node| node.command(&["DBSIZE"]).unwrap() != "0"));
    let one_node = format!("valkey+cluster://{}", cluster.nodes()[0].address());
    assert_eq!(names(&one_node).await, all);
    refused(namespaces(&cluster.nodes()[0].url()).await, Validation, "valkey+cluster://");
    let lost = cluster.nodes()[1].address().to_string();
    cluster.node_mut(1).kill().unwrap();
    refused(namespaces(&one_node).await, Unavailable, &lost);
}
