//! `enqueue`, and reading back what it stored.

use crate::kit::{Store, assert_has, text};
use serde_json::json;

on_every_store_and_a_server!(payloads_and_results_are_stored_byte_for_byte);

fn payloads_and_results_are_stored_byte_for_byte(store: &Store) {
    let exact = br#"{"a":[],"b":{},"c":null,"n":123456789012345678901234567890.10}"#;
    let cases: [(&[u8], &str); 4] =
        [(exact, ""), (b"plain\0\r\n", "_text"), (b"\xff\x00\xfe", "_base64"), (b"", "_text")];
    let ids = cases
        .map(|(bytes, _)| text(&store.feed("--json enqueue job -", bytes).ok().json()[0]["id"]));
    store.drain("cat");
    for (id, (bytes, form)) in ids.iter().zip(cases) {
        for part in ["payload", "result"] {
            assert_eq!(store.run(&format!("show {id} --raw {part}")).ok().bytes, bytes);
            assert!(store.show(id).get(format!("{part}{form}")).is_some(), "{part}{form}");
        }
    }
    let shown = store.run(&format!("--json show {}", ids[0]));
    assert!(shown.stdout().contains(str::from_utf8(exact).unwrap()));
}

#[test]
fn each_flag_stamps_the_option_of_the_same_name_in_a_file() {
    let options = json!({
        "lane": "mail", "priority": -3, "expires": "30000d",
        "max_attempts": 4, "backoff": "2s..1m", "timeout": "none", "max_reclaims": 2,
        "reclaim": "grant", "effect": "mutating", "key": "k", "unique": "u", "limit_key": "t",
        "budget": "b", "tags": { "a": "1=1" }, "require": ["gpu"],
    });
    let store = Store::sqlite();
    let by_flags = store.enqueue(
        "flags --lane mail --priority -3 --at 2099-01-01T01:00:00+01:00 --expires 30000d \
         --max-attempts 4 --backoff 2s..1m --timeout none --max-reclaims 2 --reclaim grant \
         --effect mutating --key k --unique u --limit-key t --budget b --tag a=1=1 --require gpu",
    );
    let mut line = options.clone();
    (line["kind"], line["at"]) = ("file".into(), "2099-01-01T00:00:00Z".into());
    store.write("jobs.jsonl", line.to_string());
    for id in [by_flags, store.enqueue("--file jobs.jsonl")] {
        assert_has(&store.show(&id)["options"], options.clone());
        assert_eq!(store.show(&id)["due_at"], line["at"]);
    }
}

#[test]
fn a_repeated_key_gives_the_first_id() {
    let store = Store::sqlite();
    for flag in ["--key", "--unique"] {
        let first = store.one(&format!("enqueue job 1 {flag} k"));
        assert_eq!(first["created"], true);
        let again = store.one(&format!("enqueue job 1 {flag} k"));
        assert_has(&again, json!({ "id": first["id"], "created": false }));
    }
}

#[test]
fn a_piped_file_answers_line_by_line_and_flags_are_its_defaults() {
    let store = Store::sqlite();
    let file = "\u{feff}{\"kind\":\"a\",\"key\":\"k\"}\r\n\r\n{\"kind\":\"a\",\"key\":\"k\"}\r\n\
                {\"kind\":\"b\",\"lane\":\"own\"}";
    let lines = store.feed("--json enqueue --file - --lane usual", file.as_bytes()).ok().json();
    assert_eq!(lines.iter().map(|line| &line["created"]).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(store.column("list", "lane"), ["usual", "own"]);
}

#[test]
fn list_prints_100_lines_unless_told_and_pages_in_order() {
    let store = Store::sqlite();
    let ids = store.enqueue_many(2100, "");
    assert_eq!(store.column("list", "id"), ids[..100]);
    assert_eq!(store.column("list --limit 2001", "id"), ids[..2001]);
    assert_eq!(store.column("list --limit 9999", "id"), ids);
    assert_has(&store.one("stats"), json!({ "lane": "default", "ready": 2100, "workers": 0 }));
}

#[test]
fn the_default_store_is_a_file_in_the_working_folder() {
    let store = Store::sqlite();
    let mut enqueue = store.command("enqueue job");
    let id = enqueue.env_remove("FF_URL").env_remove("FF_NAMESPACE").output().unwrap().stdout;
    let listed = store.field("--url sqlite:fenceflow.db --namespace default list", "id");
    assert_eq!(format!("{listed}\n").as_bytes(), id);
}

#[test]
fn stored_settings_hold_for_every_later_command() {
    let store = Store::sqlite();
    store.run("settings set --max-payload 2MiB").ok();
    store.run("settings set --retention none --max-feed 5000").ok();
    assert_eq!(
        store.run("settings show --json").ok().stdout().trim_end(),
        r#"{"retention":"none","max_finished":1000000,"feed_retention":"1d","max_feed":5000,"max_payload":2097152}"#
    );
    let payload = vec![b'x'; 3 << 19];
    let id = store.feed("enqueue job -", &payload).ok().stdout().to_owned();
    store.worker("--drain", "cat").succeeds();
    assert!(store.run(&format!("wait {id} --raw result")).ok().bytes == payload);
}
