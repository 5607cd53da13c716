use anyhow::Result;
use ff_testbed::{Valkey, ValkeyCluster};

use crate::PASSWORD;

#[test]
fn keys_survive_a_kill_behind_tls_and_a_password() -> Result<()> {
    let mut server = Valkey::builder().password(PASSWORD).tls().start()?;
    server.command(&["SET", "key", "kept"])?;
    server.kill()?;
    assert!(server.command(&["PING"]).is_err());
    server.restart()?;
    assert_eq!(server.command(&["GET", "key"])?, "kept");
    assert!(server.command(&["NO-SUCH-COMMAND"]).is_err());
    Ok(())
}

#[test]
fn a_server_that_cannot_start_is_reported_with_its_log() {
    let error = Valkey::builder().args(["--no-such-option", "1"]).start().unwrap_err();
    assert!(format!("{error:#}").contains("no-such-option"), "{error:#}");
}

#[test]
fn keys_follow_a_moved_slot_and_promoted_replicas() -> Result<()> {
    let mut cluster = ValkeyCluster::start_with_replicas()?;
    let slot = cluster.slot_of("{tag}")?;
    let from = cluster.owner_of(slot)?;
    cluster.nodes()[from].command(&["MSET", "{tag}a", "1", "{tag}b", "2"])?;
    let assert_served_by = |cluster: &ValkeyCluster, node: usize| {
        assert_eq!(cluster.owner_of(slot).unwrap(), node);
        assert_eq!(cluster.nodes()[node].command(&["MGET", "{tag}a", "{tag}b"]).unwrap(), "1\n2");
    };

    let to = (from + 1) % 3;
    cluster.move_slot(slot, to)?;
    assert_served_by(&cluster, to);

    let replica = cluster.replica_of(to)?;
    cluster.promote(replica)?;
    assert_served_by(&cluster, replica);

    cluster.catch_up(to)?;
    cluster.node_mut(replica).kill()?;
    cluster.promote(to)?;
    assert_served_by(&cluster, to);
    Ok(())
}
