//! Turns, debouncing, batches and traces.

use crate::kit::{Store, assert_has, text};
use serde_json::json;

const PARENT: &str = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";

#[test]
fn a_fair_lane_gives_its_keys_their_shares() {
    let store = Store::sqlite();
    store.refuses("limit set --key a --share 0", "validation", &["share is 0"]);
    store.refuses("limit set --lane default --fair", "validation", &["--each-key"]);
    assert!(!store.path("jobs.db").exists());
    store.one("limit set --lane default --each-key --fair");
    store.one("limit set --key b --share 2");
    assert!(store.run("limit list").ok().stdout().contains("share 2"));
    for key in ["a", "a", "a", "b", "b", "b", "b"] {
        store.enqueue(&format!("{key} --limit-key {key}"));
    }
    assert_eq!(store.column("claim --worker w --max 9", "kind").concat(), "babbaba");
}

#[test]
fn a_debounced_repeat_replaces_the_payload() {
    let store = Store::sqlite();
    store.refuses("enqueue index --debounce d --unique u", "validation", &["debounce and unique"]);
    store.refuses(
        "enqueue index --debounce d --delay 2s --max-delay 1s",
        "validation",
        &["max_delay"],
    );
    let id = store.enqueue("index one --debounce d --delay 1h --max-delay 2h");
    assert_has(
        &store.one("enqueue index two --debounce d"),
        json!({ "id": id, "created": false, "repeats": 1 }),
    );
    store.drain("echo $(cat) >> ran");
    assert_eq!(store.lines("ran"), ["two"]);
}

#[test]
fn a_batch_command_answers_for_each_line_and_what_it_answered_before_failing_stands() {
    let store = Store::sqlite();
    store.refuses("work --batch 0 --kind row -- true", "validation", &["batch size", "is 0"]);
    let ids = ["'{\n\"a\": 1}'", "2", "3", "4"]
        .map(|payload| store.enqueue(&format!("row {payload} --max-attempts 1")));
    let other = store.enqueue("other");
    let script = r#"cat > input; echo '{"result": [1]}'; echo '{"error": "bad row"}'; echo; echo '{"result"'; echo full >&2; exit 1"#;
    store.worker("--batch 4 --kind row --drain", script).succeeds();
    let input = Vec::from_iter(
        store.lines("input").iter().map(|line| line.parse::<serde_json::Value>().unwrap()),
    );
    assert_eq!(input.len(), 4);
    assert_has(&input[0], json!({ "id": ids[0], "payload": { "a": 1 }, "attempt": 1 }));
    assert_eq!(store.show(&ids[0])["result"], json!([1]));
    assert_eq!([1, 2, 3].map(|n| text(&store.show(&ids[n])["error"])), ["bad row", "full", "full"]);
    assert_eq!(store.show(&other)["state"], "ready");
}

#[test]
fn a_batch_command_s_error_with_a_lone_surrogate_is_its_own_job_s_alone() {
    let store = Store::sqlite();
    let ids = store.enqueue_many(2, "--max-attempts 1");
    store.write("answers", "{\"error\": \"caf\\udce9\"}\n{\"result\": \"\\udce9\"}\n");
    store.worker("--batch 2 --kind job --drain", "cat answers").succeeds();
    assert_eq!(store.show(&ids[0])["error"], "caf\u{fffd}");
    assert_eq!(store.run(&format!("show {} --raw result", ids[1])).ok().stdout(), r#""\udce9""#);
}

#[test]
fn a_trace_goes_from_the_environment_through_a_job_to_its_command() {
    let store = Store::sqlite();
    store.refuses("enqueue job --traceparent nonsense", "validation", &["traceparent"]);
    for parent in [PARENT, "nonsense"] {
        let mut enqueue = store.command("enqueue job");
        assert!(
            enqueue
                .env("TRACEPARENT", parent)
                .env("TRACESTATE", "a=1")
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    store.drain("echo ${TRACEPARENT-none} ${TRACESTATE-none} >> seen");
    assert_eq!(store.lines("seen"), [format!("{PARENT} a=1"), "none none".into()]);
}

#[test]
fn a_batch_can_have_a_mutating_job_retried_and_trusts_no_answer_behind_a_stray_line() {
    let store = Store::sqlite();
    let ids =
        [1, 2, 3].map(|n| store.enqueue(&format!("row {n} --effect mutating --max-attempts 1")));
    let script = r#"echo '{"error": "busy", "retry": true}'; echo connecting; echo {}; echo {}"#;
    store.worker("--batch 4 --gather 1h --kind row --drain", script).succeeds();
    assert_has(&store.show(&ids[0]), json!({ "reason": "attempts_exhausted", "error": "busy" }));
    for shown in [store.show(&ids[1]), store.show(&ids[2])] {
        assert_eq!(shown["state"], "needs_repair");
        assert!(
            text(&shown["error"]).starts_with(r#"line 2 of the command's output, "connecting","#)
        );
    }
}
