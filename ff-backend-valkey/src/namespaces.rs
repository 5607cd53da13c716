//! Listing namespaces. No key lists them, since each lives in a slot of its own.

use crate::{
    address::Node,
    errors::{self, Failure},
    library,
    link::Link,
    router::{Router, nodes_of},
};
use bytes::Bytes;
use ff_core::{EngineError, Namespace, Result, backend::NamespaceEntry};
use redis::{FromRedisValue, RedisResult, Value};
use std::collections::BTreeMap;

/// How many keys one `SCAN` looks at.
const KEYS_A_STEP: usize = 1000;

/// Lists the namespaces at `url` by name, whatever their formats, and writes nothing.
///
/// It scans all keys of the database, or of each shard of a cluster. A user sees the namespaces whose keys
/// it may read. One whose slot is moving may be missed.
///
/// # Errors
///
/// Those of [`ValkeyBackend::open`](crate::ValkeyBackend::open) for the URL and the connection. A shard
/// that is away fails the whole listing.
pub async fn namespaces(url: &str) -> Result<Vec<NamespaceEntry>> {
    let router = Router::new(url, &Namespace::default(), "")?;
    let (first, mut found) = (router.owner().await?, BTreeMap::new());
    if router.address().cluster {
        for node in primaries(&router, &first).await? {
            scan(&router, &router.in_time(router.dialer.link(&node)).await?, &mut found).await?;
        }
    } else if first.greeting("mode").await.is_some_and(|mode| mode == "cluster") {
        // One node has only some of them.
        return Err(errors::in_a_cluster(&first.node));
    } else {
        scan(&router, &first, &mut found).await?;
    }
    Ok(found.into_values().collect())
}

async fn primaries(router: &Router, link: &Link) -> Result<Vec<Node>> {
    let slots: Value = read(router, link, link.send(redis::cmd("CLUSTER").arg("SLOTS")).await)?;
    let mut primaries: Vec<_> = nodes_of(&slots, &link.node, 1).collect();
    if primaries.len() < slots.as_sequence().map_or(0, <[Value]>::len).max(1) {
        return Err(EngineError::unavailable(format!(
            "the server at {} does not know every shard's address; check the cluster's state, \
             cluster-preferred-endpoint-type and cluster-announce-hostname",
            link.node
        )));
    }
    primaries.sort_by_cached_key(Node::to_string);
    primaries.dedup();
    Ok(primaries)
}

async fn scan(
    router: &Router,
    link: &Link,
    found: &mut BTreeMap<String, NamespaceEntry>,
) -> Result<()> {
    let mut cursor = Bytes::from_static(b"0");
    loop {
        let mut scan = redis::cmd("SCAN");
        scan.arg(&cursor[..]).arg("MATCH").arg(library::META_KEYS).arg("COUNT").arg(KEYS_A_STEP);
        let keys: Vec<Bytes>;
        (cursor, keys) = read(router, link, link.send(&scan).await)?;
        for key in keys {
            if let Some(entry) = describe(router, link, &key).await? {
                found.insert(entry.namespace.as_str().into(), entry);
            }
        }
        if cursor == "0" {
            return Ok(());
        }
    }
}

async fn describe(router: &Router, link: &Link, key: &[u8]) -> Result<Option<NamespaceEntry>> {
    let Some(namespace) = library::namespace_of(key) else { return Ok(None) };
    let mut get = redis::cmd("HMGET");
    get.arg(key).arg("id").arg("format").arg("sealed");
    let cluster = router.address().cluster;
    let reply = if cluster { link.send_asking(&get).await } else { link.send(&get).await };
    let is_anothers = |error: &redis::RedisError| match error.code() {
        Some("NOPERM") => error.detail().is_some_and(|detail| detail.contains("to access")),
        code => code == Some("WRONGTYPE"),
    };
    if reply.as_ref().is_err_and(is_anothers) {
        return Ok(None);
    }
    let [id, format, sealed]: [Option<Bytes>; 3] = read(router, link, reply)?;
    let format = format.and_then(|text| str::from_utf8(&text).ok()?.parse().ok()).unwrap_or(0);
    Ok(id.map(|_| NamespaceEntry::new(namespace, format, sealed.is_some_and(|it| it == "1"))))
}

fn read<T: FromRedisValue>(router: &Router, link: &Link, reply: RedisResult<Value>) -> Result<T> {
    reply
        .map_err(|error| errors::call(&router.namespace, router.address(), &link.node, &error))
        .and_then(|value| errors::decode(&link.node, value))
        .map_err(Failure::error)
}
