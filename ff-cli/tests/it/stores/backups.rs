//! The procedures of docs/backups.md, run as that page prints them, beside a worker and a producer.

use crate::kit::{FF, Store, text, until};
use ff_testbed::{Postgres, Valkey, ValkeyCluster};
use parking_lot::Mutex;
use std::{
    collections::BTreeSet,
    env, fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
    process::Command,
};

const PAGE: &str = include_str!("../../../../docs/backups.md");

fn variable(name: &str) -> PathBuf {
    let value =
        env::var_os(name).unwrap_or_else(|| panic!("{name} is not set; run `scripts/test`"));
    std::path::absolute(value).unwrap()
}

/// Runs the commands under a heading in the store's folder, and gives what they printed.
fn follow(heading: &str, store: &Store, variables: &[(&str, &str)]) -> String {
    let (_, section) = PAGE.split_once(&format!("# {heading}\n")).unwrap();
    let (script, _) = section.split_once("```sh\n").unwrap().1.split_once("```").unwrap();
    let mut path = vec![Path::new(FF).parent().unwrap().to_owned(), store.path("")];
    path.extend(env::var_os("FF_TEST_POSTGRES_BIN").map(|it| std::path::absolute(it).unwrap()));
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut shell = Command::new("sh");
    shell.args(["-ec", script]).current_dir(store.path("")).env_clear();
    shell.env("PATH", env::join_paths(path).unwrap()).envs(variables.iter().copied());
    let ran =
        shell.env("FF_URL", &store.url).env("FF_NAMESPACE", &store.namespace).output().unwrap();
    assert!(ran.status.success(), "{heading}: {ran:?}");
    String::from_utf8(ran.stdout).unwrap()
}

fn at(url: String) -> Store {
    let mut store = Store::sqlite();
    (store.url, store.namespace) = (url, "shop".into());
    store
}

/// What is known of a store around its backup.
struct Backup {
    /// The jobs that were acknowledged before it began, and one from after its end.
    before: Vec<String>,
    after: String,
    /// Mutating jobs: one that ran during the backup, and one that ran after it.
    running: String,
    waiting: String,
    early_cursor: String,
    late_cursor: String,
}

impl Backup {
    /// Follows the page while work runs, and leaves the file in the store's folder.
    fn take(heading: &str, file: &str, store: &Store, variables: &[(&str, &str)]) -> Self {
        let running = store.enqueue("charge --lane payments --effect mutating");
        store.one("claim --worker w --lane payments --lease 1h");
        let waiting = store.enqueue("charge --lane payments --effect mutating");
        let cursor = || store.column("events", "cursor").pop().unwrap();
        let (worker, acked) =
            (store.worker("--concurrency 4 --lease 1h", "cat"), Mutex::new(Vec::new()));
        let (before, early_cursor) = std::thread::scope(|scope| {
            let taking = scope.spawn(|| {
                until("work flows", || !store.json("list --state completed").is_empty());
                until("jobs are acknowledged", || !acked.lock().is_empty());
                let before = acked.lock().clone();
                let known = (before, cursor());
                follow(heading, store, variables);
                known
            });
            while !taking.is_finished() {
                let ids = store.enqueue_many(3, "");
                acked.lock().extend(ids);
            }
            taking.join().unwrap()
        });
        assert_eq!(store.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let after = store.enqueue("job");
        let handle = store.field("claim --worker w --lane payments", "handle");
        store.one(&format!("complete {handle}"));
        let late_cursor = cursor();
        drop(worker);
        Self { before, after, running, waiting, early_cursor, late_cursor }
    }

    /// Makes the page's checks on the restored store, and runs its work to the end.
    fn check(&self, store: &Store) {
        let printed = follow("After a restore", store, &[]);
        assert!(printed.contains(&store.namespace) && printed.contains(&self.running), "{printed}");
        store.refuses(&format!("show {}", self.after), "not_found", &[]);
        store.column(&format!("events --after {}", self.early_cursor), "cursor");
        let late = format!("events --after {}", self.late_cursor);
        store.refuses(&late, "cursor_expired", &[]);

        assert!(follow("Holding back mutating jobs", store, &[]).contains(&self.waiting));
        store.one(&format!("cancel {}", self.waiting));
        store.one("lane resume payments");
        for id in store.column("list --state running", "id") {
            store.one(&format!("revoke {id}"));
        }
        assert_eq!(store.column("list --state needs_repair", "id"), [&*self.running]);
        store.one(&format!("repair {} completed", self.running));

        let new = store.enqueue("job");
        store.worker("--drain --concurrency 4", "cat").succeeds();
        let jobs = store.json("list --lane default --limit 1000000");
        assert!(jobs.iter().all(|job| job["state"] == "completed"), "{jobs:?}");
        let ids = BTreeSet::from_iter(jobs.iter().map(|job| text(&job["id"])));
        assert!(self.before.iter().chain([&new]).all(|id| ids.contains(id)));
        let mut ended = store.column("events --type completion", "execution");
        ended.retain(|id| ids.contains(id));
        ended.sort();
        assert_eq!(ended, Vec::from_iter(ids), "the feed has each job's end once");
        // Other entries have taken the lost ones' positions by now.
        store.refuses(&late, "cursor_expired", &[]);
        assert_eq!(store.field("verify", "outcome"), "clean");
    }
}

#[test]
fn sqlite_is_backed_up_under_load_and_restored_over_the_files_of_a_killed_worker() {
    let store = Store::sqlite();
    let backup = Backup::take("Back up SQLite", "backup.db", &store, &[]);
    assert!(store.path("jobs.db-wal").exists());
    follow("Restore SQLite", &store, &[]);
    let findings = store.json("doctor");
    assert!(findings.iter().any(|it| it["check"] == "wal" && it["severity"] == "ok"));
    backup.check(&store);
}

#[test]
fn postgres_is_dumped_under_load_and_restored_into_a_new_server() {
    let (old, new) = (Postgres::start().unwrap(), Postgres::start().unwrap());
    let (from, to) = (at(old.url()), at(new.url()));
    let backup = Backup::take("Back up PostgreSQL", "backup.dump", &from, &[]);
    assert!(to.json("namespace list").is_empty());
    fs::copy(from.path("backup.dump"), to.path("backup.dump")).unwrap();
    follow("Restore PostgreSQL", &to, &[]);
    backup.check(&to);
}

/// Takes a snapshot of the server that holds the store's namespace, and starts a new server from it.
fn snapshot(store: &Store, server: &Valkey) -> (Backup, Valkey) {
    let program = variable("FF_TEST_VALKEY_SERVER");
    let cli = program.file_name().unwrap().to_str().unwrap().replace("-server", "-cli");
    symlink(program.with_file_name(cli), store.path("valkey-cli")).unwrap();
    server.command(&["CONFIG", "SET", "repl-diskless-sync-delay", "0"]).unwrap();
    let port = server.address().port().to_string();
    let variables = [("HOST", "127.0.0.1"), ("PORT", &port)];
    let backup = Backup::take("Back up Valkey", "backup.rdb", store, &variables);
    let folder = store.path("restored").display().to_string();
    fs::create_dir(&folder).unwrap();
    follow("Restore Valkey", store, &[("DIR", &folder)]);
    (backup, Valkey::builder().args(["--dir", &folder, "--appendonly", "yes"]).start().unwrap())
}

#[test]
fn valkey_is_snapshotted_under_load_and_restored_into_a_new_server_that_keeps_it() {
    let old = Valkey::start().unwrap();
    let from = at(old.url());
    let (backup, mut new) = snapshot(&from, &old);
    let to = at(new.url());
    backup.check(&to);
    let listed = to.json("list");
    new.restart().unwrap();
    assert_eq!(to.json("list"), listed);
}

#[test]
fn a_shard_is_restored_into_a_single_server_and_copied_into_a_cluster() {
    let cluster = ValkeyCluster::start().unwrap();
    let from = at(cluster.url());
    let shard = cluster.owner_of(cluster.slot_of(&from.namespace).unwrap()).unwrap();
    let (backup, single) = snapshot(&from, &cluster.nodes()[shard]);
    let to = at(single.url());
    backup.check(&to);
    from.one("namespace delete shop --yes");
    to.one(&format!("copy --to {}", from.url));
    assert_eq!(from.json("list"), to.json("list"));
}
