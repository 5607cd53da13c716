//! Claims, handles and grants, passed from one process to the next.

use crate::kit::{Store, assert_has, text};
use serde_json::json;

on_every_store_and_a_server!(
    a_saved_handle_works_in_other_processes_until_it_is_stale,
    a_grant_is_used_once
);

fn a_saved_handle_works_in_other_processes_until_it_is_stale(store: &Store) {
    assert!(store.json("claim --worker w").is_empty());
    let id = store.enqueue("job '{\"n\":1}' --backoff 1h");
    let claim = store.one("claim --worker w --lease 1h");
    assert_has(&claim, json!({ "id": id, "attempt": 1, "epoch": 1, "payload": { "n": 1 } }));
    let stale = text(&claim["handle"]);
    assert_eq!(store.field(&format!("renew {stale}"), "state"), "running");
    assert_eq!(store.field(&format!("fail {stale} --error boom"), "state"), "scheduled");
    assert_has(&store.show(&id), json!({ "error": "boom", "waits_for": "time" }));
    store.refuses(&format!("wait {id} --timeout 1ms"), "timed_out", &["scheduled"]);
    store.refuses(&format!("show {id} --raw result"), "state", &["scheduled"]);

    store.one(&format!("run-now {id}"));
    let handle = store.claim();
    store.refuses(&format!("complete {stale} 1"), "lease_lost", &[&id]);
    store.refuses(
        &format!("complete {} 1", &handle[..handle.len() - 2]),
        "validation",
        &["damaged"],
    );
    assert_eq!(store.field(&format!("complete {handle} -2"), "state"), "completed");
    let expected = json!({ "kind": "job", "lane": "default", "state": "completed", "priority": 0,
        "attempt": 2, "epoch": 2, "result": -2, "why": null });
    assert_has(&store.one(&format!("wait {id} --check")), expected);
    let last = store.json(&format!("history {id}")).pop().unwrap();
    assert_has(
        &last,
        json!({ "type": "completed", "attempt": 2, "epoch": 2, "coverage": "complete" }),
    );
}

fn a_grant_is_used_once(store: &Store) {
    let id = store.enqueue("job 5 --reclaim grant");
    store.claim();
    store.declines(&format!("grant {id} --worker heir"), "not_reclaimable");
    let revoke_and_grant = || {
        store.one(&format!("revoke {id}"));
        let granted = store.one(&format!("grant {id} --worker heir --ttl 1h"));
        assert_eq!(granted["outcome"], "granted");
        text(&granted["grant"])
    };
    let grant = revoke_and_grant();
    store.refuses(&format!("reclaim {grant} --worker other"), "validation", &[]);
    let claim = store.one(&format!("reclaim {grant} --worker heir --lease 1h"));
    assert_has(&claim, json!({ "outcome": "claimed", "id": id, "attempt": 2, "payload": 5 }));
    assert_eq!(store.field(&format!("renew {}", text(&claim["handle"])), "state"), "running");
    store.declines(&format!("reclaim {grant} --worker heir"), "grant_not_found");

    let grant = revoke_and_grant();
    store.declines(
        &format!("reclaim {grant} --worker heir --max-reclaims 1"),
        "reclaim_cap_exceeded",
    );
    assert_eq!(store.field(&format!("wait {id}"), "state"), "failed");
    store.refuses(&format!("wait {id} --check"), "state", &["failed"]);
}

#[test]
fn a_claim_takes_only_its_lane_and_what_its_worker_can_serve() {
    let store = Store::sqlite();
    let ids = store.enqueue_many(3, "--lane render --require gpu");
    assert!(store.json("claim --worker w --capability gpu").is_empty());
    assert!(store.json("claim --worker w --lane render").is_empty());
    assert!(text(&store.show(&ids[0])["why"]).contains("gpu"));
    assert_eq!(
        store.column("claim --worker w --lane render --capability gpu --max 2", "id"),
        ids[..2]
    );
}
