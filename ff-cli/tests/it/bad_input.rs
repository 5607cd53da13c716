//! Bad input gets a clear error, and nothing is written.

use crate::kit::Store;
use std::{net::TcpListener, os::unix::fs::PermissionsExt};

on_every_store!(refused_commands_do_not_create_the_store, inspecting_never_creates_the_store);

fn assert_missing(store: &Store) {
    store.refuses("list", "not_found", &[&store.namespace]);
    assert!(!store.path("jobs.db").exists());
}

fn refused_commands_do_not_create_the_store(store: &Store) {
    store.write("bad.jsonl", "{\"kind\":\"a\"}\n\n{\"kind\":\"b\",\"delay\":\"soon\"}\n");
    for (arguments, words) in [
        ("enqueue job --delay soon", &["--delay", "soon", "30s"][..]),
        ("enqueue job --at tomorrow", &["RFC 3339"]),
        ("enqueue job --backoff 5s..", &["5s..1h"]),
        ("enqueue job --delay 1s --at 2030-01-01T00:00:00Z", &["delay"]),
        ("enqueue job --tag plain", &["KEY=VALUE"]),
        ("enqueue job --tag a=1 --tag a=2", &["second value"]),
        ("enqueue ''", &["kind is empty"]),
        ("enqueue --file bad.jsonl", &["bad.jsonl", "line 3", "soon"]),
        ("claim --worker ''", &["worker is empty"]),
        ("complete ffh1_AAAAAAAAAAAA", &["handle is damaged"]),
        ("show 12", &["not an execution id"]),
        ("work --lane '' -- cat", &["lane is empty"]),
        ("work --concurrency 0 -- cat", &["concurrency"]),
        ("work -- no-such-program", &["no-such-program", "PATH"]),
    ] {
        store.refuses(arguments, "validation", words);
    }
    let oversized = store.feed("--json enqueue job -", &vec![b'x'; (1 << 20) + 1]);
    oversized.refused("validation", &["payload", "1048577", "1048576"]);
    assert_missing(store);
}

fn inspecting_never_creates_the_store(store: &Store) {
    let place = store.url.rsplit(['/', '@']).next().unwrap();
    let show = "show 01900000-0000-7000-8000-000000000000";
    for arguments in [show, "stats", "events", "workers", "verify", "doctor", "limit list"] {
        store.refuses(arguments, "not_found", &[place]);
    }
    assert_missing(store);
}

#[test]
fn what_only_the_rules_can_refuse_creates_no_store_either() {
    let store = Store::sqlite();
    let member = |name, after| format!(r#"{{"name":"{name}","kind":"k","after":["{after}"]}}"#);
    store.write(
        "cycle.json",
        format!(r#"{{"members":[{},{}]}}"#, member("x", "y"), member("y", "x")),
    );
    store.write("orphan.json", format!(r#"{{"members":[{}]}}"#, member("x", "nobody")));
    store
        .write("typo.json", "{\"steps\": [\n{\"name\": \"a\", \"kind\": \"k\", \"undoo\": {}}\n]}");
    store.write("list.json", format!("[{}]", member("x", "y")));
    store.write("empty.json", "\n");
    store.write("null.json", format!(r#"{{"members":[{},{{"name":null}}]}}"#, member("x", "y")));
    for (arguments, words) in [
        ("flow submit cycle.json", &["cycle", "x", "y"][..]),
        ("flow submit orphan.json", &["nobody"]),
        ("saga submit typo.json", &["typo.json", "line 2", "undoo"]),
        ("flow submit list.json", &["a list", "`members`"]),
        ("saga submit empty.json", &["empty.json", "is empty"]),
        ("flow submit null.json", &["line 1, members[1].name"]),
        ("schedule set s k --cron '61 * * * *'", &["61"]),
        ("schedule set s k --cron '0 0 30 2 *'", &["never"]),
        ("schedule set s k --cron @daily --zone Mars/Olympus", &["Mars/Olympus"]),
        ("limit set --key k --rate 0/1s", &["rate"]),
        ("limit set --lane l --ordered", &["only a key", "--each-key"]),
        ("export sqlite:jobs.db", &["needs a file", "--url"]),
        ("budget set b --hard tokens=many", &["tokens=5000"]),
        ("lane pause ''", &["lane is empty"]),
    ] {
        store.refuses(arguments, "validation", words);
    }
    assert_missing(&store);
}

#[test]
fn a_bad_line_is_named_and_the_lines_before_it_are_not_written() {
    let store = Store::sqlite();
    store.enqueue("first");
    let good = "{\"kind\":\"a\"}\n".repeat(2500);
    let oversized = format!(r#"{{"kind":"a","payload_text":"{}"}}"#, "x".repeat((1 << 20) + 1));
    for (line, word) in [
        (r#"{"kind":"a""#, "not JSON"),
        (r#"{"payload":1}"#, "kind"),
        (r#"{"kind":"a","priorty":1}"#, "priorty"),
        (r#"{"kind":"a","max_attempts":"3"}"#, "max_attempts: "),
        (r#"{"kind":"a","delay":5}"#, "delay: "),
        (r#"{"kind":"a\u0000"}"#, "U+0000"),
        (r#"{"kind":"a","payload":1,"payload_text":"2"}"#, "only one"),
        (r#"[{"kind":"a"}]"#, "one object a line"),
        ("{\"kind\":\"a\"}\r{\"kind\":\"b\"}", "CR alone"),
        (&oversized, "1048577"),
    ] {
        store.write("jobs.jsonl", format!("{good}{line}\n"));
        let ran = store.refuses("enqueue --file jobs.jsonl", "validation", &["line 2501", word]);
        assert_eq!(ran.stdout(), "");
    }
    store.refuses("enqueue --file missing.jsonl", "io", &["missing.jsonl"]);
    assert_eq!(store.column("list", "kind"), ["first"]);
}

#[test]
fn a_bad_url_or_an_unreachable_server_is_named_without_its_password() {
    let store = Store::sqlite();
    // Nothing listens on the local end of a connection, and nobody else can bind it.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let held = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let dead = held.local_addr().unwrap().to_string();
    for (url, code, word) in [
        (format!("mysql://me:hunter2@{dead}/db"), "validation", "mysql"),
        ("postgres://me:hunter2@127.0.0.1:port/db".into(), "validation", "port"),
        (format!("postgres://me:hunter2@{dead}/db"), "unavailable", &dead),
        (format!("valkey://:hunter2@{dead}"), "unavailable", &dead),
    ] {
        let ran = store.refuses(&format!("--url {url} enqueue job"), code, &[word]);
        assert!(!ran.stderr.contains("hunter2"), "{}", ran.stderr);
    }
    let takers = ["show", "list --flow", "export", "import", "flow submit", "enqueue --file"];
    for (command, code) in takers.map(|command| (command, 1)).into_iter().chain([("stats", 2)]) {
        let ran = store.run(&format!("{command} postgres://me:hunter2@{dead}/db"));
        assert!(ran.code == Some(code) && !ran.stderr.contains("hunter2"), "{command}: {ran:?}");
    }
    let mut help = store.command("serve --help");
    let help = help.env("FF_URL", "hunter2").env("FF_TOKEN", "hunter2").output().unwrap();
    assert!(help.status.success() && !String::from_utf8_lossy(&help.stdout).contains("hunter2"));
}

#[test]
fn wrong_usage_exits_2() {
    let store = Store::sqlite();
    let id = "01900000-0000-7000-8000-000000000000";
    let (both, dry) = (format!("delete {id} --state failed"), format!("cancel {id} --dry-run"));
    for arguments in [
        "",
        "nonsense",
        "enqueue",
        "work",
        "cancel",
        "cancel --dry-run",
        "cancel --limit 1",
        &both,
        &dry,
    ] {
        assert_eq!(store.run(arguments).code, Some(2), "{arguments}");
    }
    let error: serde_json::Value =
        serde_json::from_str(&store.run("list --json -x").stderr).unwrap();
    assert_eq!(error["error"]["code"], "usage");
}

#[test]
fn a_command_that_cannot_start_is_reported_before_anything_is_claimed() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    for (content, mode, word) in [
        ("#!/bin/sh\n", 0o644, "chmod +x"),
        ("echo hello\n", 0o755, "#!"),
        ("#!/bin/sh\r\n", 0o755, "CRLF"),
        ("#!/no/such/shell\n", 0o755, "/no/such/shell"),
        ("#!/usr/bin/env no-such-shell\n", 0o755, "no-such-shell"),
    ] {
        store.write("script", content);
        std::fs::set_permissions(store.path("script"), PermissionsExt::from_mode(mode)).unwrap();
        store.refuses("work --drain -- ./script", "validation", &["./script", word]);
    }
    store.refuses("work --drain -- 'echo hello'", "validation", &["sh -c"]);
    assert_eq!(store.history(&id), ["enqueued"]);
}
