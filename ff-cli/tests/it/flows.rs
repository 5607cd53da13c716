//! Flows, sagas and signals.

use crate::kit::{Store, assert_has, text};
use serde_json::{Value, json};

on_every_store_and_a_server!(
    a_member_reads_its_parents_results,
    a_failed_saga_is_undone_last_step_first
);

const FLOW: &str = "\u{feff}{\"members\": [\r\n\
    {\"name\": \"a\", \"kind\": \"fetch\", \"payload\": {\"page\": 1}},\r\n\r\n\
    {\"name\": \"b\", \"kind\": \"fetch\", \"payload_text\": \"two\"},\r\n\
    {\"name\": \"c\", \"kind\": \"merge\", \"after\": [\"b\", \"a\"], \"join\": \"all\"}]}";

const SAGA: &str = r#"{"steps": [
    {"name": "hold", "kind": "reserve", "payload": 1, "undo": {"kind": "release"}},
    {"name": "pay", "kind": "charge", "payload": 2, "undo": {"kind": "refund", "max_attempts": 1}},
    {"name": "ship", "kind": "ship", "max_attempts": 1}]}"#;

fn submit(store: &Store, what: &str, file: &str) -> (String, Value) {
    store.write("file.json", file);
    let submitted = store.one(&format!("{what} submit file.json"));
    assert_eq!(submitted["state"], "running");
    (text(&submitted["id"]), submitted["members"].clone())
}

fn a_member_reads_its_parents_results(store: &Store) {
    let (id, members) = submit(store, "flow", FLOW);
    assert_eq!(store.show(&text(&members["c"]))["waits_for"], "parents");
    store.drain(r#"echo "$FF_PARENTS_FILE" >> files; cat - "$FF_PARENTS_FILE""#);
    let parents = store.run(&format!("show {} --raw result", text(&members["c"]))).ok().json();
    assert_has(&parents[0], json!({ "name": "b", "state": "completed", "result_text": "two" }));
    assert_has(&parents[1], json!({ "name": "a", "id": members["a"], "result": { "page": 1 } }));
    let expected = json!({ "id": id, "state": "completed", "members": members });
    assert_has(&store.one(&format!("flow show {id}")), expected);
    assert_eq!(store.column(&format!("list --flow {id}"), "state"), ["completed"; 3]);
    assert_eq!(store.lines("files").iter().filter(|file| !store.path(file).exists()).count(), 3);
}

fn a_failed_saga_is_undone_last_step_first(store: &Store) {
    let (id, members) = submit(store, "saga", SAGA);
    let script = r#"case $FF_KIND in
        ship) exit 1 ;;
        re[fl]*) [ -e mended ] && cat "$FF_PARENTS_FILE" >> undone ;;
        *) printf '"%s"' $FF_KIND ;;
    esac"#;
    store.drain(script);
    assert_eq!(store.field(&format!("saga show {id}"), "state"), "compensation_failed");
    store.write("mended", "");
    assert_eq!(store.field(&format!("saga resume {id}"), "state"), "compensating");
    store.drain(script);
    let expected = json!({ "id": id, "state": "compensated", "members": members });
    assert_has(&store.one(&format!("saga show {id}")), expected);
    let undone: Vec<Value> =
        store.lines("undone").iter().map(|line| line.parse().unwrap()).collect();
    assert_has(&undone[0], json!({ "name": "pay", "payload": 2, "result": "charge" }));
    assert_has(&undone[1], json!({ "name": "hold", "payload": 1, "result": "reserve" }));
    assert_eq!(undone.len(), 2);
    store.one(&format!("saga delete {id}"));
    assert!(store.json("list").is_empty());
}

#[test]
fn cancelling_a_flow_follows_its_policy() {
    let store = Store::sqlite();
    let (id, members) = submit(&store, "flow", FLOW);
    store.write("more.json", r#"{"members": [{"name": "d", "kind": "mail", "after": ["c"]}]}"#);
    store.one(&format!("flow extend {id} more.json"));
    store.claim();
    let cancelled = store.one(&format!("flow cancel {id} --policy pending"));
    assert_has(&cancelled, json!({ "id": id, "state": "cancelled", "outcome": "applied" }));
    assert_eq!(cancelled["members"]["c"], members["c"]);
    assert_eq!(store.column("list", "state"), ["running", "cancelled", "cancelled", "cancelled"]);
    assert_eq!(store.field("flow list", "id"), id);
    store.one("cancel --state running");
    store.one(&format!("flow delete {id}"));
    assert!(store.json("list").is_empty());
}

#[test]
fn waiting_for_a_flow_or_a_saga_tells_how_it_ended() {
    let store = Store::sqlite();
    let (flow, saga) = (submit(&store, "flow", FLOW).0, submit(&store, "saga", SAGA).0);
    for (what, id) in [("flow", &flow), ("saga", &saga)] {
        store.refuses(&format!("{what} wait {id} --timeout 1ms"), "timed_out", &["running"]);
    }
    let _worker = store.worker("", "[ $FF_KIND != ship ]");
    assert_eq!(store.field(&format!("flow wait {flow} --check"), "state"), "completed");
    assert_eq!(store.field(&format!("saga wait {saga}"), "state"), "compensated");
    store.refuses(&format!("saga wait {saga} --check"), "state", &["compensated"]);
}

#[test]
fn cancelling_a_saga_starts_its_compensation() {
    let store = Store::sqlite();
    let (id, members) = submit(&store, "saga", SAGA);
    store.declines(&format!("saga resume {id}"), "not_eligible");
    store.one(&format!("complete {}", store.claim()));
    let cancelled = store.one(&format!("saga cancel {id}"));
    assert_has(&cancelled, json!({ "id": id, "state": "compensating", "members": members }));
    assert_eq!(store.field("claim --worker w", "kind"), "release");
    assert_eq!(store.column("saga list", "id"), [id]);
}

#[test]
fn flow_show_gives_every_member_of_a_flow_longer_than_a_page() {
    let store = Store::sqlite();
    let members: Vec<_> =
        (0..1100).map(|n| json!({ "name": n.to_string(), "kind": "k" })).collect();
    let (id, members) = submit(&store, "flow", &json!({ "members": members }).to_string());
    assert_eq!(members.as_object().unwrap().len(), 1100);
    assert_eq!(store.one(&format!("flow show {id}"))["members"], members);
}

#[test]
fn a_signal_is_kept_until_its_execution_has_ended() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    assert_eq!(store.field(&format!("signal {id} approve true --key k"), "outcome"), "buffered");
    assert_eq!(store.field(&format!("signal {id} approve true --key k"), "outcome"), "duplicate");
    store.one(&format!("cancel {id}"));
    store.declines(&format!("signal {id} approve"), "not_eligible");
}

#[test]
fn a_step_that_is_stopped_for_writing_too_much_is_undone() {
    let store = Store::sqlite();
    submit(&store, "saga", SAGA);
    store.drain("echo $FF_KIND >> ran; [ $FF_KIND != charge ] || head -c 5000000 /dev/zero");
    assert_eq!(store.lines("ran"), ["reserve", "charge", "refund", "release"]);
}

#[test]
fn a_signal_starts_its_job_once_and_the_key_finds_it() {
    let store = Store::sqlite();
    let start = "enqueue cart 0 --key ada --signal item -1";
    let (first, second) = (store.one(start), store.one(start));
    assert_has(&first, json!({ "created": true, "outcome": "buffered" }));
    assert_has(&second, json!({ "created": false, "id": first["id"] }));
    let id = store.field("find cart ada", "id");
    assert_has(
        &store.one(&format!("save {id}")),
        json!({ "id": first["id"], "payload": 0, "steps": [] }),
    );
    assert!(store.json(&format!("steps {id}")).is_empty());
    store.refuses("find cart bob", "not_found", &["bob"]);
    store.refuses(&format!("show {id} --raw state"), "state", &["published no state"]);
    store.refuses("enqueue cart --signal item 1", "validation", &["key or unique"]);
}

#[test]
fn a_list_past_its_limit_is_refused_before_the_rest_of_its_file_is_read() {
    let store = Store::sqlite();
    let flow = submit(&store, "flow", FLOW).0;
    let extend = format!("flow extend {flow}");
    for (command, list, limit) in [
        ("flow submit", "members", 100_000),
        ("saga submit", "steps", 250),
        (&extend, "members", 1000),
    ] {
        // The input never ends.
        let endless = format!(r#"printf '{{"{list}": ['; yes '{{"name": "é", "kind": "k"}},'"#);
        let mut writer = std::process::Command::new("sh")
            .args(["-c", &endless])
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        let ran = store
            .command(&format!("{command} -"))
            .stdin(writer.stdout.take().unwrap())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ran.stderr) + String::from_utf8_lossy(&ran.stdout);
        assert!(
            said.contains(&format!(
                "{list}: the list has 200000 items or more; the limit is {limit}"
            )),
            "{said}"
        );
        writer.wait().unwrap();
    }
    assert_eq!(store.json("list").len(), 3);
}

#[test]
fn a_saga_is_not_read_beyond_what_its_payloads_may_have() {
    let endless =
        r#"printf '{"steps": [{"name": "a", "kind": "k", "payload": ['; yes '"0123456789abcdef",'"#;
    let mut writer = std::process::Command::new("sh")
        .args(["-c", endless])
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let store = Store::sqlite();
    let ran = store.command("saga submit -").stdin(writer.stdout.take().unwrap()).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr) + String::from_utf8_lossy(&ran.stdout);
    assert!(said.contains("more than 33554432 bytes; its payloads may have 16 MiB"), "{said}");
    writer.wait().unwrap();
}
