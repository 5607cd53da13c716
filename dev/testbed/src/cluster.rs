//! A private Valkey Cluster of three shards.

use anyhow::{Context, Result, ensure};

use crate::port::Port;
use crate::{Valkey, wait_until};

const SLOT_RANGES: [[&str; 2]; 3] = [["0", "5460"], ["5461", "10922"], ["10923", "16383"]];
const SHARDS: usize = SLOT_RANGES.len();

/// A running cluster. Nodes 0 to 2 start as primaries, and nodes 3 to 5, if any, as their replicas.
/// A replica takes over only through [`promote`](Self::promote), so a slow machine causes no failover.
#[derive(Debug)]
pub struct ValkeyCluster {
    nodes: Vec<Valkey>,
    ids: Vec<String>,
    bus_ports: Vec<Port>,
}

impl ValkeyCluster {
    /// Starts three primaries.
    pub fn start() -> Result<Self> {
        Self::form(SHARDS)
    }

    /// Starts three primaries with a replica each.
    pub fn start_with_replicas() -> Result<Self> {
        Self::form(2 * SHARDS)
    }

    /// The cluster's URL, which names the first three nodes.
    pub fn url(&self) -> String {
        let seeds: Vec<_> =
            self.nodes[..SHARDS].iter().map(|node| node.address().to_string()).collect();
        format!("valkey+cluster://{}", seeds.join(","))
    }

    /// The nodes, in the order that the other methods count them.
    pub fn nodes(&self) -> &[Valkey] {
        &self.nodes
    }

    /// A node, to kill or restart.
    pub fn node_mut(&mut self, node: usize) -> &mut Valkey {
        &mut self.nodes[node]
    }

    /// The slot of a key, such as `{tag}`.
    pub fn slot_of(&self, key: &str) -> Result<u16> {
        Ok(self.any_node()?.command(&["CLUSTER", "KEYSLOT", key])?.parse()?)
    }

    /// The node that serves `slot`.
    pub fn owner_of(&self, slot: u16) -> Result<usize> {
        self.owner_seen_by(self.any_node()?, slot)?
            .with_context(|| format!("no node serves slot {slot}"))
    }

    /// The replica of the node `primary`.
    pub fn replica_of(&self, primary: usize) -> Result<usize> {
        let replica = (primary + SHARDS) % (2 * SHARDS);
        ensure!(
            replica < self.nodes.len(),
            "the cluster has no replicas; use `start_with_replicas`"
        );
        Ok(replica)
    }

    /// Moves `slot` to the primary `to`, a key at a time, so that clients meet it half moved.
    pub fn move_slot(&self, slot: u16, to: usize) -> Result<()> {
        self.begin_move(slot, to)?;
        self.finish_move(slot, to)
    }

    /// Marks `slot` as on its way to the primary `to`, and moves no key yet.
    pub fn begin_move(&self, slot: u16, to: usize) -> Result<()> {
        let from = self.owner_of(slot)?;
        ensure!(from != to, "node {to} already serves slot {slot}");
        let slot = slot.to_string();
        self.nodes[to].command(&["CLUSTER", "SETSLOT", &slot, "IMPORTING", &self.ids[from]])?;
        self.nodes[from].command(&["CLUSTER", "SETSLOT", &slot, "MIGRATING", &self.ids[to]])?;
        Ok(())
    }

    /// Moves at most `limit` keys of a slot whose move has begun, and says how many it moved.
    /// Keys must be text without line breaks.
    pub fn move_keys(&self, slot: u16, to: usize, limit: usize) -> Result<usize> {
        let source = &self.nodes[self.owner_of(slot)?];
        let keys =
            source.command(&["CLUSTER", "GETKEYSINSLOT", &slot.to_string(), &limit.to_string()])?;
        let port = self.nodes[to].address().port().to_string();
        for key in keys.lines() {
            source.command(&["MIGRATE", "127.0.0.1", &port, key, "0", "60000"])?;
        }
        Ok(keys.lines().count())
    }

    /// Moves the remaining keys of a slot whose move has begun, and hands the slot over.
    pub fn finish_move(&self, slot: u16, to: usize) -> Result<()> {
        let from = self.owner_of(slot)?;
        wait_until("the slot is empty", || Ok(self.move_keys(slot, to, 1000)? == 0))?;
        for node in [to, from] {
            self.nodes[node].command(&[
                "CLUSTER",
                "SETSLOT",
                &slot.to_string(),
                "NODE",
                &self.ids[to],
            ])?;
        }
        self.wait_for_all("agree on the slot's owner", |node| {
            Ok(self.owner_seen_by(node, slot)? == Some(to))
        })
    }

    /// Adds a primary that has no slot and no replica, and gives its number.
    pub fn add_shard(&mut self) -> Result<usize> {
        self.add_node()?;
        self.until_acquainted().map(|()| self.nodes.len() - 1)
    }

    /// Waits until the node `replica` holds all that its primary has written.
    pub fn catch_up(&self, replica: usize) -> Result<()> {
        self.nodes[replica].catch_up_with(&self.nodes[self.replica_of(replica)?])
    }

    /// Makes the node `replica` its shard's primary: by an orderly handover that loses no write
    /// if the old primary runs, and by takeover if it has been killed.
    pub fn promote(&self, replica: usize) -> Result<()> {
        let node = &self.nodes[replica];
        let orderly = self.nodes[self.replica_of(replica)?].pid().is_some();
        let order: &[&str] =
            if orderly { &["CLUSTER", "FAILOVER"] } else { &["CLUSTER", "FAILOVER", "TAKEOVER"] };
        // The server abandons a handover after five seconds, which a loaded machine can exceed.
        wait_until("the replica is a primary", || {
            let sent = node.command(order);
            for _ in 0..60 {
                if node.replication("role")? == "master" {
                    return Ok(true);
                }
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            sent.map(|_| false)
        })?;
        self.wait_for_all("know the new primary", |node| {
            Ok(self.row(node, replica)?.len() > FIRST_SLOT_COLUMN && is_up(node)?)
        })
    }

    fn form(size: usize) -> Result<Self> {
        let mut cluster = Self { nodes: Vec::new(), ids: Vec::new(), bus_ports: Vec::new() };
        for _ in 0..size {
            cluster.add_node()?;
        }
        cluster.until_acquainted()?;
        for replica in SHARDS..size {
            cluster.nodes[replica].command(&[
                "CLUSTER",
                "REPLICATE",
                &cluster.ids[replica - SHARDS],
            ])?;
        }
        for replica in SHARDS..size {
            cluster.catch_up(replica)?;
            let primary = &cluster.ids[replica - SHARDS];
            cluster.wait_for_all("know the replica", |node| {
                Ok(cluster.row(node, replica)?.contains(primary))
            })?;
        }
        Ok(cluster)
    }

    fn add_node(&mut self) -> Result<()> {
        let index = self.nodes.len();
        let bus = Port::reserve()?;
        let node = Valkey::builder()
            .args(["--cluster-enabled", "yes", "--cluster-port", &bus.number().to_string()])
            .args(["--cluster-replica-no-failover", "yes", "--cluster-require-full-coverage", "no"])
            .args(["--cluster-allow-replica-migration", "no", "--repl-diskless-sync-delay", "0"])
            .start()?;
        node.command(&["CLUSTER", "SET-CONFIG-EPOCH", &(index + 1).to_string()])?;
        if let Some([first, last]) = SLOT_RANGES.get(index) {
            node.command(&["CLUSTER", "ADDSLOTSRANGE", first, last])?;
        }
        for (other, bus) in self.nodes.iter().zip(&self.bus_ports) {
            let (port, bus) = (other.address().port().to_string(), bus.number().to_string());
            node.command(&["CLUSTER", "MEET", "127.0.0.1", &port, &bus])?;
        }
        self.ids.push(node.command(&["CLUSTER", "MYID"])?);
        self.nodes.push(node);
        self.bus_ports.push(bus);
        Ok(())
    }

    fn until_acquainted(&self) -> Result<()> {
        self.wait_for_all("know each other", |node| {
            let table = node.command(&["CLUSTER", "NODES"])?;
            let covered = node.command(&["CLUSTER", "INFO"])?.contains("cluster_slots_ok:16384");
            Ok(covered && self.ids.iter().all(|id| table.contains(id)) && is_up(node)?)
        })
    }

    fn running(&self) -> impl Iterator<Item = &Valkey> {
        self.nodes.iter().filter(|node| node.pid().is_some())
    }

    fn any_node(&self) -> Result<&Valkey> {
        self.running().next().context("every node has been killed")
    }

    fn wait_for_all(&self, what: &str, holds: impl Fn(&Valkey) -> Result<bool>) -> Result<()> {
        self.running().try_for_each(|node| wait_until(&format!("all nodes {what}"), || holds(node)))
    }

    /// The columns of `CLUSTER NODES` in which `observer` describes the node `subject`.
    fn row(&self, observer: &Valkey, subject: usize) -> Result<Vec<String>> {
        let table = observer.command(&["CLUSTER", "NODES"])?;
        let row = table.lines().find(|row| row.starts_with(&self.ids[subject])).unwrap_or_default();
        Ok(row.split_whitespace().map(str::to_owned).collect())
    }

    fn owner_seen_by(&self, observer: &Valkey, slot: u16) -> Result<Option<usize>> {
        let covers = |range: &str| {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&slot))
        };
        let table = observer.command(&["CLUSTER", "NODES"])?;
        let row =
            table.lines().find(|row| row.split_whitespace().skip(FIRST_SLOT_COLUMN).any(covers));
        Ok(row.and_then(|row| self.ids.iter().position(|id| row.starts_with(id))))
    }
}

/// Where the slots begin in a row of `CLUSTER NODES`.
const FIRST_SLOT_COLUMN: usize = 8;

fn is_up(node: &Valkey) -> Result<bool> {
    Ok(node.command(&["CLUSTER", "INFO"])?.contains("cluster_state:ok"))
}
