//! Whole namespaces: examining, serving, moving and removing them.

mod backups;
mod exports;

use crate::kit::{Running, Store, assert_has, text};
use rustix::process::Signal;
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

on_every_store!(
    a_namespace_is_examined_migrated_and_deleted,
    a_namespace_is_listed_from_its_creation_to_its_deletion,
);

fn a_namespace_is_listed_from_its_creation_to_its_deletion(store: &Store) {
    let odd = format!("{} {{é}}*'%41", store.namespace);
    let mine = || {
        let all = store.json("namespace list").into_iter();
        Vec::from_iter(all.filter(|line| text(&line["namespace"]).starts_with(&store.namespace)))
    };
    store.enqueue(&format!("job --namespace \"{odd}\""));
    assert_eq!(
        mine(),
        [json!({ "namespace": odd, "format": 2, "sealed": false, "partitions": 1 })]
    );
    store.enqueue("job");
    store.one("copy --to sqlite:other.db");
    let sealed =
        json!({ "namespace": store.namespace, "format": 2, "sealed": true, "partitions": 1 });
    assert_eq!((mine().len(), &mine()[0]), (2, &sealed));
    let table = store.run("namespace list").ok();
    assert!(
        table.stdout().lines().any(|it| it.contains(&store.namespace) && it.ends_with("sealed"))
    );
    store.one(&format!("namespace delete \"{odd}\" --yes"));
    assert_eq!(mine(), [sealed]);
}

#[test]
fn listing_namespaces_creates_nothing_and_needs_no_migration() {
    let store = Store::sqlite();
    store.refuses("namespace list", "not_found", &["jobs.db"]);
    assert!(!store.path("jobs.db").exists());
    store.write("jobs.db", "");
    assert!(store.json("namespace list").is_empty());
    assert_eq!(store.path("jobs.db").metadata().unwrap().len(), 0);

    let sample = "/../fenceflow/tests/formats/1/sqlite/store.sqlite";
    store.write(
        "jobs.db",
        std::fs::read(format!("{}{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    );
    assert_eq!(store.json("namespace list")[0]["format"], 1);
}

fn a_namespace_is_examined_migrated_and_deleted(store: &Store) {
    store.enqueue("job --lane lonely");
    let findings = store.run("--json doctor").json();
    let unserved = findings.iter().find(|finding| text(&finding["message"]).contains("lonely"));
    assert!(unserved.is_some_and(|finding| finding["mend"].is_string()), "{findings:?}");
    assert_has(&store.one("verify"), json!({ "outcome": "clean", "checked": 1 }));
    assert_eq!(store.one("migrate")["format"], 2);

    let delete = format!("--namespace other namespace delete {}", store.namespace);
    store.refuses(&delete, "validation", &["--yes"]);
    assert_eq!(store.json("list").len(), 1);
    store.one(&format!("{delete} --yes"));
    store.refuses("list", "not_found", &[]);
}

#[test]
fn verify_reports_a_row_that_was_edited_until_it_is_accepted() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    let file = rusqlite::Connection::open(store.path("jobs.db")).unwrap();
    file.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false).unwrap();
    file.execute("UPDATE ff_executions SET attempt = 7", []).unwrap();
    let lines = store.refuses("verify", "maintenance_required", &["--accept"]).json();
    assert_has(&lines[0], json!({ "id": id, "problem": "edited_record" }));
    assert_eq!(store.json("verify --accept").pop().unwrap()["outcome"], "accepted");
    assert_eq!(store.field("verify", "outcome"), "clean");
    assert_eq!(store.column(&format!("history {id}"), "coverage")[0], "gap");
}

#[test]
fn a_namespace_is_copied_through_every_store_and_then_runs() {
    let stores = [Store::sqlite(), Store::postgres(), Store::valkey(), Store::sqlite()];
    stores[0].enqueue_many(20, "");
    let listed = stores[0].json("list");
    for (from, to) in stores.iter().zip(&stores[1..]) {
        from.one(&format!("copy --to {} --to-namespace {}", to.url, to.namespace));
        from.refuses("enqueue job", "maintenance_required", &["unseal"]);
        assert_eq!(to.json("list"), listed);
    }
    stores[3].drain("cat");
    assert_eq!(stores[3].one("stats")["completed"], 20);
    assert_eq!(stores[0].field("unseal", "outcome"), "applied");
    assert_eq!(stores[0].field("unseal", "outcome"), "already_satisfied");
    stores[0].enqueue("job");
}

#[test]
fn a_refused_copy_creates_no_target() {
    let store = Store::sqlite();
    store.enqueue("job");
    store.claim();
    store.refuses("copy --to sqlite:target.db", "state", &["lease"]);
    assert!(!store.path("target.db").exists());
}

#[test]
fn an_export_is_imported_whole_or_refused() {
    let (from, to) = (Store::sqlite(), Store::sqlite());
    from.enqueue_many(20, "");
    from.refuses("export jobs.db", "validation", &["SQLite"]);
    from.refuses("export no/such/folder", "io", &["no/such/folder"]);
    from.one("export saved");
    let (listed, saved) = (from.json("list"), std::fs::read(from.path("saved")).unwrap());
    from.enqueue("job");

    to.write("cut", &saved[..saved.len() - 9]);
    to.refuses("import cut", "validation", &["cut"]);
    assert!(!to.path("jobs.db").exists());
    to.feed("import -", &saved).ok();
    assert_eq!(to.json("list"), listed);

    from.claim();
    assert_eq!(from.run("export saved").code, Some(1));
    assert!(std::fs::read(from.path("saved")).unwrap() == saved);
}

#[test]
fn an_export_goes_through_a_link_and_is_alone_on_standard_output() {
    let from = Store::sqlite();
    let id = from.enqueue("job");
    from.write("target", "");
    std::os::unix::fs::symlink("target", from.path("link")).unwrap();
    from.one("export link");
    assert!(from.path("link").is_symlink());
    let linked = std::fs::read(from.path("target")).unwrap();
    for export in [linked, from.run("export -").ok().bytes, from.run("export /dev/fd/1").ok().bytes]
    {
        let to = Store::sqlite();
        to.feed("import -", &export).ok();
        assert_eq!(to.field("list", "id"), id);
    }
}

#[test]
fn serve_prints_its_address_asks_for_its_token_and_stops_on_sigterm() {
    let store = Store::sqlite();
    let mut serve = store.command("--json serve --listen 127.0.0.1:0");
    let mut server = Running(serve.env("FF_TOKEN", "a-long-enough-secret").spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = text(&line.parse::<Value>().unwrap()["address"]);
    let id = store.enqueue("job");
    let get = |token: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
        let headers =
            format!("Host: {address}\r\nAuthorization: Bearer {token}\r\nConnection: close");
        write!(stream, "GET /v1/executions/{id} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get("wrong").starts_with("HTTP/1.1 401"));
    assert!(get("a-long-enough-secret").contains(&id));

    let other = Store::sqlite();
    let taken = other.run(&format!("serve --listen {address}"));
    assert!(taken.code == Some(1) && taken.stderr.contains(&address), "{taken:?}");
    assert!(!other.path("jobs.db").exists());
    server.signal(Signal::TERM);
    server.succeeds();
}
