//! Operators' acts, and the feed that records them.

mod on_call;

use crate::kit::{Running, Store, assert_has, text};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};

on_every_store_and_a_server!(
    bulk_acts_take_filters_and_a_dry_run,
    a_bulk_limit_counts_only_what_the_act_applies_to,
    a_follower_sees_what_other_processes_do
);

fn bulk_acts_take_filters_and_a_dry_run(store: &Store) {
    store.enqueue_many(700, "--tag team=a");
    let spared = store.enqueue("job --tag team=b");
    for (act, state, count) in [
        ("cancel", "cancelled", 700),
        ("replay --state cancelled", "ready", 701),
        ("cancel", "cancelled", 700),
    ] {
        let dry = store.one(&format!("{act} --tag team=a --dry-run"));
        assert_has(&dry, json!({ "outcome": "dry_run", "matched": 700, "applied": 0 }));
        let done = store.one(&format!("{act} --tag team=a --reason tidy"));
        assert_has(&done, json!({ "outcome": "applied", "applied": 700 }));
        assert_eq!(store.one("stats")[state], count);
    }
    assert_eq!(store.one("delete --state cancelled")["applied"], 700);
    assert_eq!(store.field("delete --all", "outcome"), "already_satisfied");
    assert_eq!(store.column("list", "id"), [spared]);
}

fn a_bulk_limit_counts_only_what_the_act_applies_to(store: &Store) {
    let ids = store.enqueue_many(600, "");
    assert_eq!(store.one("cancel --all --limit 0")["matched"], 0);
    assert_eq!(store.one("cancel --all --limit 3")["applied"], 3);
    assert_eq!(store.one("cancel --all --limit 550 --dry-run")["matched"], 550);
    assert_eq!(store.one("cancel --all --limit 550")["applied"], 550);
    assert_eq!(store.column("list --state ready", "id"), ids[553..]);
    assert_eq!(store.one("replay --state cancelled --limit 2")["applied"], 2);
    assert_eq!(store.one("delete --lane default --limit 9999")["applied"], 551);
}

fn a_follower_sees_what_other_processes_do(store: &Store) {
    store.enqueue_many(2, "");
    let mut follow = store.command("--json events --follow --type completion --limit 2");
    let mut follower = Running(follow.spawn().unwrap());
    let mut lines = BufReader::new(follower.0.stdout.take().unwrap()).lines();
    for id in store.column("list", "id") {
        store.one(&format!("cancel {id}"));
        let event: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_has(&event, json!({ "type": "completion", "execution": id }));
    }
    follower.succeeds();
}

#[test]
fn an_act_records_the_os_user_and_the_reason() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    assert_eq!(store.field(&format!("priority {id} -5"), "outcome"), "applied");
    store.declines(&format!("replay {id}"), "not_eligible");
    store.declines(&format!("repair {id} retry"), "not_eligible");
    assert_eq!(store.field(&format!("cancel {id} --reason 'not wanted'"), "outcome"), "applied");
    assert_eq!(store.field(&format!("cancel {id}"), "outcome"), "already_satisfied");
    store.declines(&format!("priority {id} 1"), "not_eligible");
    let last = store.json(&format!("history {id}")).pop().unwrap();
    assert_has(&last, json!({ "actor": whoami::username().unwrap(), "detail": "not wanted" }));
    assert_eq!(store.show(&id)["priority"], -5);
    store.one(&format!("delete {id}"));
    store.refuses(&format!("show {id}"), "not_found", &[&id]);
}

#[test]
fn a_bulk_replay_names_what_it_could_not_do() {
    let store = Store::sqlite();
    let blocked = store.enqueue("job --unique u");
    store.enqueue("job");
    store.one("cancel --all");
    let holder = store.enqueue("job --unique u");
    let lines = store.refuses("replay --state cancelled", "not_eligible", &["1 execution"]).json();
    assert_eq!((text(&lines[0]["id"]), text(&lines[0]["error"]["holder"])), (blocked, holder));
    assert_has(&lines[1], json!({ "applied": 1, "refused": 1 }));
}

#[test]
fn a_paused_lane_gives_no_work_and_says_why() {
    let store = Store::sqlite();
    store.one("lane pause default");
    let id = store.enqueue("job");
    assert!(store.json("claim --worker w").is_empty());
    assert!(text(&store.show(&id)["why"]).contains("paused"));
    store.one("lane resume default");
    assert_eq!(store.field("claim --worker w", "id"), id);
}

#[test]
fn a_consumer_moves_only_past_events_that_were_printed() {
    let store = Store::sqlite();
    store.enqueue_many(3, "");
    store.json("claim --worker w --max 3 --lease 1h");
    let cursors = store.column("events", "cursor");
    assert_eq!(store.column(&format!("events --after {}", cursors[0]), "cursor"), cursors[1..]);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(store.command("events --consumer audit").stdout(writer).status().unwrap().success());
    assert_eq!(store.column("events --consumer audit --limit 2", "cursor"), cursors[..2]);
    assert_eq!(store.column("events --consumer audit", "cursor"), cursors[2..]);
    assert!(store.json("events --consumer audit").is_empty());

    store.one(&format!("consumer ack other {}", cursors[0]));
    store.one("consumer delete audit");
    assert_eq!(store.column("consumer list", "name"), ["other"]);
}

#[test]
fn a_tick_applies_what_is_due() {
    let store = Store::sqlite();
    let id = store.enqueue("job --expires 1ms");
    crate::kit::until("the expiry is stored", || {
        store.one("tick");
        store.column("list --dead", "id") == [id.clone()]
    });
}

#[test]
fn an_act_that_cuts_a_mutating_run_short_says_that_it_needs_repair() {
    let store = Store::sqlite();
    for act in ["cancel", "revoke"] {
        let id = store.enqueue("charge --effect mutating");
        store.claim();
        assert!(store.run(&format!("{act} {id}")).ok().stdout().contains("ff repair"));
        assert_eq!(store.show(&id)["state"], "needs_repair");
    }
}
