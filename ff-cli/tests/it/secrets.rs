//! No log line or error of ours holds a payload, a result or a signal.

use crate::kit::Store;

on_every_store_and_a_server!(the_fullest_log_holds_no_payload_result_or_signal);

fn the_fullest_log_holds_no_payload_result_or_signal(store: &Store) {
    let logged = |arguments: &str| {
        let ran = store.command(arguments).env("FF_LOG", "trace").output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
        String::from_utf8(ran.stderr).unwrap()
    };
    let id = store.enqueue("job --delay 1h");
    let log = [
        "enqueue job zzzzzz --lane other",
        &format!("signal {id} go zzzzzz"),
        "work --lane other --drain --verbose -- cat",
    ]
    .map(logged)
    .concat();
    assert!(log.contains("attempt 1"), "{log}");
    for value in ["zzzzzz", "122, 122, 122", "7a7a7a"] {
        assert_eq!(log.lines().find(|line| line.contains(value)), None);
    }
}

#[test]
fn json_of_the_wrong_type_is_refused_by_its_place_and_not_quoted() {
    let store = Store::sqlite();
    for (command, json, words) in [
        ("enqueue --file -", r#""4242, expected 4242""#, "line 1: invalid type: string, expected"),
        ("enqueue --file -", r#"{"kind":"k","payload_text":4242}"#, "payload_text: invalid type"),
        (
            "flow submit -",
            r#"{"members":[{"payload_base64":4242.5}]}"#,
            "members[0].payload_base64",
        ),
    ] {
        let ran = store.feed(&format!("--json {command}"), json.as_bytes());
        assert!(!ran.refused("validation", &[words]).stderr.contains("4242"), "{json}");
    }
}
