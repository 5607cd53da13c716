//! Searching, acting on what was seen, and removing a tenant.

use crate::kit::{Store, assert_has, text};
use serde_json::json;

#[test]
fn dead_letters_are_searched_grouped_and_replayed_by_what_went_wrong() {
    let store = Store::sqlite();
    let ids = ["a", "b", "c"]
        .map(|key| store.enqueue(&format!("charge {key} --key {key} --max-attempts 1")));
    store.drain(
        "[ $(cat) = c ] && echo timeout >&2 || echo card $FF_EXECUTION_ID declined >&2; exit 1",
    );
    assert_has(
        &store.json("list --dead --group")[0],
        json!({ "kind": "charge", "cause": "card # declined", "count": 2 }),
    );
    for (filter, found) in [
        ("--key ' b '", &ids[1..2]),
        ("--error TIMEOUT", &ids[2..]),
        ("--since 1h --until 0s", &ids[..]),
        ("--until 2020-01-01T00:00:00Z", &ids[..0]),
        (&format!("--short-id {}", &ids[0][28..]), &ids[..1]),
    ] {
        assert_eq!(store.column(&format!("list {filter}"), "id"), found, "{filter}");
    }
    assert_eq!(store.one("replay --cause 'card # declined'")["applied"], 2);
    store.declines(&format!("cancel {} --if-state failed --if-epoch 1", ids[0]), "not_eligible");
    store.refuses("cancel --kind charge --if-state failed", "validation", &["for one execution"]);
    assert_eq!(
        store.field(&format!("replay {} --if-state failed --if-epoch 1", ids[2]), "outcome"),
        "applied"
    );
}

#[test]
fn a_search_that_is_out_of_patience_says_how_to_go_on() {
    let store = Store::sqlite();
    store.enqueue_many(1100, "");
    let id = store.enqueue("job --budget rare");
    let stopped = store.one("list --budget rare --patience 0s");
    assert_has(&stopped, json!({ "outcome": "stopped" }));
    assert_eq!(
        store.field(&format!("list --budget rare --after {}", text(&stopped["after"])), "id"),
        id
    );
}

#[test]
fn one_tenants_flows_and_sagas_are_deleted_by_tag() {
    let store = Store::sqlite();
    for (sort, list) in [("flow", "members"), ("saga", "steps")] {
        let submit = |tenant: &str| {
            store.write(
                "file",
                json!({ "tags": { "tenant": tenant }, list: [{ "name": "a", "kind": "k" }] })
                    .to_string(),
            );
            store.field(&format!("{sort} submit file"), "id")
        };
        let (_, _, kept) = (submit("gone"), submit("gone"), submit("kept"));
        store.drain("true");
        let running = submit("gone");
        let lines = store.json(&format!("{sort} delete --tag tenant=gone --dry-run"));
        assert_has(&lines[0], json!({ "outcome": "not_eligible", "id": running }));
        assert_has(&lines[1], json!({ "matched": 3, "applied": 0, "refused": 1 }));
        let lines = store.run(&format!("--json {sort} delete --tag tenant=gone")).json();
        assert_has(&lines[0], json!({ "outcome": "not_eligible", "id": running }));
        assert_has(&lines[1], json!({ "applied": 2, "refused": 1 }));
        assert_eq!(store.column(&format!("{sort} list"), "id"), [running, kept.clone()]);
        assert_eq!(
            store.column(&format!("{sort} list --tag tenant=kept --state completed"), "id"),
            [kept]
        );
    }
}

#[test]
fn a_saga_that_owes_an_undo_is_not_deleted_by_tag() {
    let store = Store::sqlite();
    let pay =
        json!({ "name": "pay", "kind": "pay", "undo": { "kind": "refund", "max_attempts": 1 } });
    let ship = json!({ "name": "ship", "kind": "ship", "max_attempts": 1 });
    store.write("file", json!({ "tags": { "tenant": "gone" }, "steps": [pay, ship] }).to_string());
    let id = store.field("saga submit file", "id");
    store.one(&format!("complete {}", store.field("claim --worker w", "handle")));
    store.drain("false");
    let lines = store.run("--json saga delete --tag tenant=gone").json();
    assert_has(&lines[0], json!({ "outcome": "not_eligible", "id": id }));
    assert_eq!(store.column("saga list --state compensation_failed", "id"), [id]);
}

#[test]
fn a_schedule_is_paused_run_and_read() {
    let store = Store::sqlite();
    store.one("schedule set nightly report --every 1d --overlap skip");
    assert_has(
        &store.one("schedule pause nightly --reason audit"),
        json!({ "outcome": "applied", "next_at": null }),
    );
    let id = store.field("schedule run nightly", "execution");
    store.declines("schedule run nightly", "not_eligible");
    store.drain("true");
    assert_has(
        &store.one("schedule runs nightly"),
        json!({ "execution": id, "state": "completed" }),
    );
    assert_eq!(store.one("schedule list")["paused"]["reason"], "audit");
    assert!(store.one("schedule resume nightly")["next_at"].is_string());
    assert!(store.json("workers --dead").is_empty());
}
