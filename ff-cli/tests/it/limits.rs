//! Schedules, limits and budgets.

use crate::kit::{Store, assert_has, text};
use serde_json::json;

#[test]
fn a_preview_needs_no_store_and_follows_a_clock_change() {
    let store = Store::sqlite();
    let preview = "schedule preview --cron '0 * * * *' --zone America/Los_Angeles \
                   --from 2026-11-01T07:30:00Z --count 3";
    let hours = ["08", "09", "10"].map(|hour| format!("2026-11-01T{hour}:00:00Z"));
    assert_eq!(store.column(preview, "at"), hours);
    assert!(!store.path("jobs.db").exists());
}

#[test]
fn a_schedule_feeds_a_worker_until_it_is_deleted() {
    let store = Store::sqlite();
    let set = "schedule set pulse beat hello --cron '* * * * * *' --lane clock";
    assert_eq!(store.field(set, "outcome"), "applied");
    assert_eq!(store.field(set, "outcome"), "already_satisfied");
    assert_eq!(store.column("schedule list", "name"), ["pulse"]);
    let _worker = store.worker("--lane clock", "echo $FF_KIND $(cat) >> ran");
    assert_eq!(store.await_lines("ran", 1)[0], "beat hello");
    store.one("schedule delete pulse");
    assert!(store.json("schedule list").is_empty());
}

#[test]
fn a_limit_on_each_key_holds_back_only_the_full_key_and_says_who_holds_it() {
    let store = Store::sqlite();
    store.one("limit set --lane default --each-key --concurrency 1 --rate 100/1m");
    let expected =
        json!({ "target": { "each_key": "default" }, "concurrency": 1, "rate": "100/1m" });
    assert_has(&store.one("limit list"), expected);
    let [a1, a2, b] = ["a", "a", "b"].map(|key| store.enqueue(&format!("job --limit-key {key}")));
    assert_eq!(store.column("claim --worker w --max 3 --lease 1h", "id"), [a1.clone(), b]);
    assert!(text(&store.show(&a2)["why"]).contains(&a1));
    store.one("limit delete --lane default --each-key");
    assert_eq!(store.field("claim --worker w", "id"), a2);
}

#[test]
fn a_spent_budget_starts_nothing_until_it_is_reset() {
    let store = Store::sqlite();
    store.one("budget set llm --hard tokens=100 --soft tokens=50 --soft calls=9");
    let ids = store.enqueue_many(2, "--budget llm");
    let report = format!("budget report {} tokens=120 --key call", store.claim());
    assert_has(&store.one(&report), json!({ "counted": true, "status": "hard_limit" }));
    assert_eq!(store.one(&report)["counted"], false);
    let dimensions = json!([{ "name": "calls", "used": 0, "soft": 9, "hard": null },
        { "name": "tokens", "used": 120, "soft": 50, "hard": 100 }]);
    assert_eq!(store.one("budget show llm")["dimensions"], dimensions);
    assert!(store.json("claim --worker w").is_empty());
    assert_eq!(store.field("budget reset llm", "status"), "within");
    assert_eq!(store.field("claim --worker w", "id"), ids[1]);
    store.one("budget delete llm");
    assert!(store.json("budget list").is_empty());
}

#[test]
fn reports_of_different_amounts_in_one_attempt_all_count() {
    let store = Store::sqlite();
    store.one("budget set llm --hard tokens=1000");
    store.enqueue("job --budget llm");
    store.drain("for n in 512 300 300; do $FF budget report $FF_HANDLE tokens=$n; done");
    assert_eq!(store.one("budget show llm")["dimensions"][0]["used"], 1112);
}
