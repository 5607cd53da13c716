//! Named tokens, and what `ff serve` logs.

use crate::kit::{Store, assert_has, text, until};
use crate::served::Served;
use fenceflow::Timestamp;
use serde_json::{Value, json};

on_every_store!(token_is_printed_once_and_a_running_server_heeds_it_until_it_is_revoked);

fn token_is_printed_once_and_a_running_server_heeds_it_until_it_is_revoked(store: &Store) {
    let server = Served::start(store, "--base-path /jobs");
    assert!(server.url.ends_with("/jobs"), "{}", server.url);
    let enqueue = |token: &str| server.post("/v1/enqueue", token, r#"{"kind":"k"}"#);
    assert_eq!(enqueue(""), 200);

    let ci = store.field("token create ci --role produce", "token");
    let board = store.run("token create board --role read").ok().stdout().trim().to_owned();
    assert_eq!([enqueue(&ci), enqueue(&board), enqueue("")], [200, 403, 401]);
    store.refuses("token create ci --role admin", "conflict", &["already"]);
    assert_eq!(store.column("token list", "role"), ["read", "produce"]);
    for list in ["token list", "--json token list"] {
        let listed = store.run(list).ok();
        assert!(listed.stdout().contains("board") && !listed.stdout().contains(&board));
    }

    let mistaken = store.refuses(&format!("token revoke {ci}"), "not_found", &["ff token list"]);
    assert!(!mistaken.stderr.contains(&ci));
    for name in ["ci", "board"] {
        store.one(&format!("token revoke {name}"));
    }
    until("the tokens are refused", || [enqueue(&ci), enqueue(&board)] == [401, 401]);
    assert_eq!(enqueue(""), 401);
}

#[test]
fn bad_name_role_or_base_path_leaves_no_store() {
    let store = Store::sqlite();
    store.refuses("token create '' --role read", "validation", &["token name"]);
    store.refuses("serve --listen 127.0.0.1:0 --base-path jobs", "validation", &["/jobs"]);
    for usage in ["token create ci", "token create ci --role root"] {
        assert_eq!(store.run(usage).code, Some(2));
    }
    assert!(!store.path("jobs.db").exists());
}

#[test]
fn server_logs_its_start_refusals_and_errors_with_times_and_nothing_that_a_caller_wrote() {
    let store = Store::sqlite();
    let ci = store.field("token create ci --role produce", "token");
    let servers = ["--json --token zzzzzz-own", ""].map(|flags| Served::start(&store, flags));
    store.one("copy --to sqlite:other.db");
    let [json, plain] = servers.map(|server| {
        let statuses = [
            server.post("/v1/enqueue", "zzzzzz", "{}"),
            server.post("/v1/tick", &ci, "{}"),
            server.post("/v1/enqueue?zzzzzz", &ci, "{}"),
            server.post("/v1/enqueue", &ci, r#"{"zzzzzz":"zzzzzz"}"#),
            server.post("/v1/waitpoints/zzzzzz", "", "zzzzzz"),
            server.post("/zzzzzz", "", ""),
            server.post("/v1/stats", &ci, "{}"),
        ];
        assert_eq!(statuses, [401, 403, 400, 400, 400, 404, 200]);
        assert!(server.post("/v1/enqueue", &ci, r#"{"kind":"k","payload":"zzzzzz"}"#) >= 500);
        let log = server.stop();
        assert!(!log.contains("zzzzzz") && !log.contains(&ci), "{log}");
        log
    });

    for line in plain.lines() {
        line.split_once(' ').unwrap().0.parse::<Timestamp>().expect(line);
    }
    assert!(plain.contains(" warning: a request was not let in status=403 method=POST"), "{plain}");
    assert!(plain.contains(r#"access="named tokens""#), "{plain}");

    let lines: Vec<Value> = json.lines().map(|line| line.parse().expect(line)).collect();
    assert!(lines.iter().all(|line| text(&line["time"]).parse::<Timestamp>().is_ok()), "{json}");
    assert!(text(&lines[0]["message"]).starts_with("the server has started"), "{json}");
    assert_has(&lines[0]["fields"], json!({ "namespace": store.namespace }));
    let requests = Vec::from_iter(lines.iter().filter(|line| line["fields"]["status"].is_u64()));
    let levels = Vec::from_iter(requests.iter().map(|line| text(&line["level"])));
    assert_eq!(levels, ["warning", "warning", "info", "info", "info", "info", "error"]);
    let fields = |line: usize| &requests[line]["fields"];
    assert_has(fields(1), json!({ "status": 403, "route": "/v1/tick", "caller": "ci" }));
    assert_has(fields(4), json!({ "route": "/v1/waitpoints/{id}", "code": "validation" }));
    assert!(text(&fields(6)["cause"]).contains("sealed"), "{json}");
}
