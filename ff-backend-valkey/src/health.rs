//! What a namespace and its server say of themselves.

use crate::{errors, router::Router};
use bytes::Bytes;
use ff_core::{EngineError, Result, StoreId, backend::Finding};
use std::collections::HashMap;

const KEEP_EVERYTHING: &str =
    "set `maxmemory-policy noeviction`, or a `volatile-` policy, on the server";

/// The settings that [`Server::findings`] looks at.
pub(crate) const SETTINGS: [&str; 6] = [
    "appendfsync",
    "no-appendfsync-on-rewrite",
    "save",
    "stop-writes-on-bgsave-error",
    "min-replicas-to-write",
    "cluster-require-full-coverage",
];

type Settings = HashMap<String, String>;

/// A namespace's own record.
pub(crate) struct Meta {
    pub(crate) id: StoreId,
    pub(crate) format: u32,
    pub(crate) sealed: bool,
}

/// The fields of `INFO`, which answers where `CONFIG` is disabled. Empty if the user may not ask.
pub(crate) struct Server(HashMap<String, String>);

/// Reads the namespace, if it exists, and the server that holds its slot.
pub(crate) async fn describe(router: &Router) -> Result<(Option<Meta>, Server)> {
    let (id, format, sealed, info): (Option<Bytes>, Option<Bytes>, bool, Option<Bytes>) =
        router.ask(&router.library.call("describe")).await?;
    let text =
        |bytes: Option<Bytes>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    let meta = match (id.is_some(), text(id).parse(), text(format).parse()) {
        (false, ..) => None,
        (true, Ok(id), Ok(format)) => Some(Meta { id, format, sealed }),
        _ => return Err(errors::damaged(&router.namespace, "its meta key")),
    };
    let info = text(info);
    let fields = info.lines().filter_map(|line| line.split_once(':'));
    Ok((meta, Server(fields.map(|(name, value)| (name.into(), value.into())).collect())))
}

/// The server's settings of these names, or none where `CONFIG` is disabled.
pub(crate) async fn settings(router: &Router, names: &[&str]) -> Result<Settings> {
    match router.owner().await?.send(redis::cmd("CONFIG").arg("GET").arg(names)).await {
        Ok(reply) => Ok(redis::from_redis_value(reply).unwrap_or_default()),
        Err(_) => Ok(HashMap::new()),
    }
}

impl Server {
    fn field(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn number(&self, name: &str) -> u64 {
        self.field(name).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    fn is_replica(&self) -> bool {
        self.field("role").is_some_and(|role| role != "master" && role != "primary")
    }

    /// The `volatile-` policies evict only keys that expire, as none of ours does.
    fn evicting_policy(&self) -> Option<&str> {
        let policy = self.field("maxmemory_policy");
        policy.filter(|policy| *policy != "noeviction" && !policy.starts_with("volatile-"))
    }

    /// The product and its version.
    pub(crate) fn product(&self) -> String {
        match (self.field("valkey_version"), self.field("redis_version")) {
            (Some(version), _) => format!("Valkey {version}"),
            (None, Some(version)) => format!("Redis {version}"),
            (None, None) => "Valkey or Redis".into(),
        }
    }

    /// Refuses a server that cannot be trusted with work, and warns of one that can lose some.
    pub(crate) fn admit(&self, router: &Router) -> Result<()> {
        let address = router.address();
        if self.is_replica() {
            return Err(errors::replica(address));
        }
        if let Some(policy) = self.evicting_policy() {
            return Err(EngineError::maintenance_required(format!(
                "the server at {address} has the maxmemory-policy {policy}, \
                 which deletes keys when memory is short; {KEEP_EVERYTHING}"
            )));
        }
        let doubt =
            if self.0.is_empty() { unexamined() } else { self.durability(&Settings::new()) };
        if let Some(mend) = doubt.mend {
            tracing::warn!(%address, "{}; {mend}", doubt.message);
        }
        Ok(())
    }

    pub(crate) fn findings(&self, settings: &Settings, is_cluster: bool) -> Vec<Finding> {
        if self.0.is_empty() {
            return vec![unexamined()];
        }
        let version = Finding::ok("version", self.product());
        let all = [
            version,
            self.durability(settings),
            self.eviction(),
            self.memory(),
            self.role(settings),
        ];
        all.into_iter().chain(coverage(settings).filter(|_| is_cluster)).collect()
    }

    fn durability(&self, settings: &Settings) -> Finding {
        const CHECK: &str = "durability";
        const DISK: &str = "free space on the server's disk, and see its log";
        let setting = |name| settings.get(name).map(String::as_str);
        if self.field("rdb_last_bgsave_status") == Some("err")
            && setting("save") != Some("")
            && setting("stop-writes-on-bgsave-error") != Some("no")
        {
            return Finding::error(CHECK, "the last snapshot failed, so writes are refused", DISK);
        }
        if self.field("aof_enabled") != Some("1") {
            let found = "the AOF is off, so a restart loses all that came after the last snapshot";
            return Finding::warning(CHECK, found, "set `appendonly yes` on the server");
        }
        if self.field("aof_last_write_status") == Some("err") {
            return Finding::error(CHECK, "the server cannot write its AOF", DISK);
        }
        if setting("no-appendfsync-on-rewrite") == Some("yes") {
            let found = "the AOF is not synced during a rewrite or a snapshot, \
                         so a power cut can then lose half a minute of commits";
            return Finding::warning(
                CHECK,
                found,
                "set `no-appendfsync-on-rewrite no` on the server",
            );
        }
        match setting("appendfsync") {
            Some("no") => Finding::warning(
                CHECK,
                "the AOF is on with appendfsync no, so a power cut can lose half a minute of commits",
                "set `appendfsync everysec` or `appendfsync always` on the server",
            ),
            Some("everysec") => Finding::ok(
                CHECK,
                "the AOF is on with appendfsync everysec: a power cut can lose a second or two",
            ),
            Some(policy) => Finding::ok(CHECK, format!("the AOF is on with appendfsync {policy}")),
            None => Finding::ok(CHECK, "the AOF is on; appendfsync cannot be read without CONFIG"),
        }
    }

    fn eviction(&self) -> Finding {
        match self.evicting_policy() {
            Some(policy) => Finding::error(
                "eviction",
                format!(
                    "the maxmemory-policy is {policy}, which deletes keys when memory is short"
                ),
                KEEP_EVERYTHING,
            ),
            None => Finding::ok("eviction", "the server evicts none of Fenceflow's keys"),
        }
    }

    fn memory(&self) -> Finding {
        const MEND: &str = "raise maxmemory, shorten retention, or delete finished executions";
        let used =
            self.number("used_memory").saturating_sub(self.number("mem_not_counted_for_evict"));
        let limit = self.number("maxmemory");
        let found = format!("{} MiB of {} MiB are in use", used >> 20, limit >> 20);
        if limit == 0 {
            Finding::ok("memory", format!("{} MiB are in use, with no maxmemory", used >> 20))
        } else if used >= limit {
            Finding::error("memory", format!("{found}, so new work is refused"), MEND)
        } else if used >= limit / 5 * 4 {
            Finding::warning("memory", found, MEND)
        } else {
            Finding::ok("memory", found)
        }
    }

    fn role(&self, settings: &Settings) -> Finding {
        if self.is_replica() {
            let mend = "point the URL at the primary, or wait for the failover";
            return Finding::error("role", "the server is a replica, so no work moves", mend);
        }
        // The server counts its good replicas only while it demands some.
        let wanted = settings.get("min-replicas-to-write").and_then(|text| text.parse().ok());
        let good = self.field("min_slaves_good_slaves").and_then(|text| text.parse::<u64>().ok());
        if let Some((good, wanted)) = good.zip(wanted).filter(|(good, wanted)| good < wanted) {
            let found =
                format!("{good} replicas keep up, and with fewer than {wanted} writes are refused");
            return Finding::error(
                "role",
                found,
                "start the replicas, or lower min-replicas-to-write",
            );
        }
        let replicas = self.number("connected_slaves");
        Finding::ok("role", format!("the server is a primary; connected replicas: {replicas}"))
    }
}

fn coverage(settings: &Settings) -> Option<Finding> {
    settings.get("cluster-require-full-coverage").is_some_and(|it| it == "yes").then(|| {
        let found = "the cluster refuses every call while any one shard is down";
        Finding::warning("coverage", found, "set `cluster-require-full-coverage no` on every node")
    })
}

fn unexamined() -> Finding {
    Finding::warning(
        "server",
        "the server does not answer INFO, so its eviction policy and AOF are unchecked",
        "grant +info to the user",
    )
}
