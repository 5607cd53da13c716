//! Valkey, on the server that tests share on a cluster, or on a server for one check.

use crate::private::Private;
use ff_backend_valkey::ValkeyBackend;
use ff_conformance::{BoxError, Cut, Damage, Factory, Trial, async_trait};
use ff_core::backend::{Backend, ExecutionRow, OpenOptions, Place};
use ff_core::{Namespace, Result};
use ff_testbed::ValkeyCluster;
use redis::Commands;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// Events up to this number are part of their execution's value.
const EARLY_EVENTS: u32 = 5;

pub(crate) struct Valkey {
    url: String,
    /// Leads to the server past any proxy.
    direct: String,
    private: Private<ff_testbed::Valkey>,
}

/// A rule runs there as on one server, so the scenarios run only when they are asked for.
pub(crate) fn on_a_cluster() -> Vec<Trial> {
    let sparing = |trial: Trial| {
        let is_scenario = trial.name().contains("::scenarios::");
        trial.with_ignored_flag(is_scenario)
    };
    crate::sharing_trials("cluster", Valkey::cluster).into_iter().map(sparing).collect()
}

/// The suite's own namespace names need no escaping.
fn key(namespace: &Namespace, name: &str) -> String {
    format!("ff:{{{namespace}}}:{name}")
}

impl Valkey {
    pub(crate) fn new() -> Self {
        Self::at(ff_testbed::valkey_url())
    }

    /// The checks' random namespaces spread over its three shards.
    pub(crate) fn cluster() -> Self {
        static CLUSTER: LazyLock<ValkeyCluster> = LazyLock::new(|| ValkeyCluster::start().unwrap());
        Self::at(CLUSTER.url())
    }

    fn at(url: String) -> Self {
        Self { direct: url.clone(), url, private: Private::none() }
    }

    /// Connects to the server, or to the node of a cluster, that holds `key`.
    fn server_of(&self, key: &str) -> redis::RedisResult<redis::Connection> {
        let url = self.direct.replacen("valkey", "redis", 1).replacen("+cluster", "", 1);
        let connect = |url: &str| redis::Client::open(url)?.get_connection();
        let mut server = connect(url.split(',').next().unwrap_or_default())?;
        match server.exists::<_, ()>(key) {
            Ok(()) => Ok(server),
            Err(error) => match error.redirect_node() {
                Some((owner, _)) => connect(&format!("redis://{owner}")),
                None => Err(error),
            },
        }
    }
}

#[async_trait]
impl Factory for Valkey {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let backend = ValkeyBackend::open(&self.url, options).await;
        Ok(Arc::new(backend.map_err(crate::how_to_start)?))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let key = |name| key(namespace, name);
        let mut server = self.server_of(&key("meta"))?;
        let removed: u64 = match *damage {
            Damage::RemoveRow(id) => server.hdel(key("executions"), id.as_bytes())?,
            Damage::LosePlace(ref at) => lose_place(&mut server, &key("lines"), at)?,
            Damage::RemoveEvent(id, sequence) if sequence > EARLY_EVENTS => {
                let bound = |n: u32| [b"[", &id.as_bytes()[..], &n.to_be_bytes()].concat();
                server.zrembylex(key("events"), bound(sequence), bound(sequence + 1))?
            }
            Damage::EditRow(id) | Damage::GarbleRow(id) | Damage::RemoveEvent(id, _) => {
                let value: Vec<u8> = server.hget(key("executions"), id.as_bytes())?;
                let value = damaged(&value, damage).ok_or("the execution cannot be read")?;
                return Ok(server.hset(key("executions"), id.as_bytes(), value)?);
            }
        };
        if removed == 1 { Ok(()) } else { Err(format!("{removed} items were removed").into()) }
    }

    fn isolate(&mut self) -> bool {
        let server = ff_testbed::Valkey::start().unwrap();
        let proxy = ff_testbed::Proxy::start(server.address()).unwrap();
        (self.url, self.direct) = (server.url_via(proxy.address()), server.url());
        self.private = Private::new(server, proxy);
        true
    }

    async fn restart(&self) -> Result<(), BoxError> {
        Ok(self.private.server()?.restart()?)
    }

    async fn cut(&self, cut: Cut) -> Result<(), BoxError> {
        self.private.cut(cut)
    }

    async fn age(&self, namespace: &Namespace, by: Duration) -> Result<(), BoxError> {
        let times = key(namespace, "commit-times");
        let mut server = self.server_of(&times)?;
        for group in server.zrangebyscore::<_, _, _, Vec<Vec<u8>>>(&times, "(0", "+inf")? {
            let () = server.zincr(&times, group, -i64::try_from(by.as_millis())?)?;
        }
        Ok(())
    }

    /// The server keeps no such count, so the backend's library is replaced with one that does.
    async fn rows_read(&self) -> Result<u64, BoxError> {
        let mut server = self.server_of("any")?;
        let list: Vec<Vec<redis::Value>> =
            redis::cmd("FUNCTION").arg("LIST").arg("WITHCODE").query(&mut server)?;
        let code = list.concat().pop().ok_or("no library is loaded")?;
        let code: String = redis::from_redis_value(code)?;
        let counter = include_str!("valkey_counter.lua");
        if !code.contains(counter) {
            let (header, rest) = code.split_once('\n').ok_or("the library is empty")?;
            let code = format!("{header}\n{counter}{}", rest.replace("redis.call(", "counted("));
            redis::cmd("FUNCTION").arg("LOAD").arg("REPLACE").arg(code).exec(&mut server)?;
        }
        Ok(redis::cmd("FCALL").arg("rows_read").arg(0).query(&mut server)?)
    }

    async fn set_format(&self, namespace: &Namespace, version: u32) -> Result<(), BoxError> {
        let meta = key(namespace, "meta");
        Ok(self.server_of(&meta)?.hset(meta, "format", version)?)
    }
}

/// A member is one page of a line: the line, a zero byte, the page's last position, and then its
/// other positions, rising. Gives the number of positions removed.
fn lose_place(server: &mut redis::Connection, key: &str, at: &Place) -> Result<u64, BoxError> {
    let line = [&at.line[..], &[0]].concat();
    let from = [b"[", &line[..], &at.position.0].concat();
    let pages: Vec<Vec<u8>> = server.zrangebylex_limit(key, from, "+", 0, 1)?;
    let page = pages.first().filter(|page| page.starts_with(&line)).ok_or("there is no page")?;
    let (lost, mut kept): (Vec<_>, Vec<_>) =
        page[line.len()..].chunks(28).partition(|position| *position == at.position.0);
    kept.sort();
    let () = server.zrem(key, page)?;
    if let Some(last) = kept.pop() {
        let () = server.zadd(key, [&line, last, &kept.concat()].concat(), 0)?;
    }
    Ok(lost.len() as u64)
}

/// An execution's value is its stamp, its counted row, and then a number and a counted body for
/// each early event.
fn damaged(value: &[u8], damage: &Damage) -> Option<Vec<u8>> {
    let (stamp, rest) = value.split_at_checked(16)?;
    let (row, mut events) = split_counted(rest)?;
    let row = match damage {
        Damage::EditRow(_) => {
            let row: ExecutionRow = postcard::from_bytes(row).ok()?;
            postcard::to_stdvec(&ExecutionRow { priority: row.priority + 1, ..row }).ok()?
        }
        Damage::GarbleRow(_) => vec![0xFF; row.len()],
        _ => row.into(),
    };
    let mut value = [stamp, &counted(&row)].concat();
    while let Some((&sequence, rest)) = events.split_first() {
        let body;
        (body, events) = split_counted(rest)?;
        if !matches!(*damage, Damage::RemoveEvent(_, n) if n == u32::from(sequence)) {
            value.push(sequence);
            value.extend(counted(body));
        }
    }
    Some(value)
}

fn split_counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u32::from_be_bytes(*length) as usize)
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}
