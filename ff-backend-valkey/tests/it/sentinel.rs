//! Finding the primary through real Sentinels, and following their failovers.

use crate::support::*;
use ff_backend_valkey::{ValkeyBackend, namespaces};
use ff_core::{
    ErrorClass::{MaintenanceRequired, Unavailable, Validation},
    backend::{Backend, Committed, Wake},
};
use ff_testbed::{Certificate, Port, Valkey};
use futures_util::StreamExt;
use std::{
    fs,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

/// A Sentinel that watches one primary as `main`, and needs no other's vote.
struct Sentinel {
    /// A shell, which kills the Sentinel once its own input closes, also if this process dies.
    keeper: Child,
    port: Port,
    folder: TempDir,
}

impl Sentinel {
    /// `settings` are further lines of its configuration, in which `PORT` is its port.
    async fn start(primary: &Valkey, settings: &str) -> Self {
        let server = std::env::var_os("FF_TEST_VALKEY_SERVER")
            .expect("FF_TEST_VALKEY_SERVER is not set; run `scripts/test`, which sets it");
        let (folder, port) = (tempfile::tempdir().unwrap(), Port::reserve().unwrap());
        let watched = primary.address().port();
        let settings = format!(
            "bind 127.0.0.1\nport PORT\nlogfile log\nsentinel monitor main 127.0.0.1 {watched} 1\n\
             sentinel failover-timeout main 5000\n{settings}\n"
        );
        let settings = settings.replace("PORT", &port.number().to_string());
        fs::write(folder.path().join("sentinel.conf"), settings).unwrap();
        let keeper = Command::new("sh")
            .args(["-c", r#""$0" sentinel.conf --sentinel & read -r _; kill -KILL $!; wait"#])
            .arg(std::path::absolute(server).unwrap())
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let sentinel = Self { keeper, port, folder };
        until("the Sentinel runs", async || sentinel.has_logged("+monitor")).await;
        sentinel
    }

    fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port.number())
    }

    fn has_logged(&self, words: &str) -> bool {
        fs::read_to_string(self.folder.path().join("log")).is_ok_and(|log| log.contains(words))
    }

    fn command(&self, words: &str) -> redis::RedisResult<()> {
        let mut connection =
            redis::Client::open(format!("redis://{}", self.host()))?.get_connection()?;
        redis::cmd("SENTINEL").arg(Vec::from_iter(words.split(' '))).query(&mut connection)
    }
}

impl Drop for Sentinel {
    fn drop(&mut self) {
        // Waiting closes the shell's input.
        let _ = self.keeper.wait();
    }
}

async fn until(what: &str, mut done: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !done().await {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(20)).await;
    }
}

async fn add(backend: &ValkeyBackend, number: u64) {
    let change = enqueue([number], 1);
    assert_eq!(retried(async || backend.commit(&change).await).await, Committed::Applied);
}

#[tokio::test]
async fn commits_and_hints_go_on_after_a_sentinel_and_then_the_primary_are_killed() {
    let mut primary = Valkey::start().unwrap();
    let replica = primary.replica().unwrap();
    let first = Sentinel::start(&primary, "").await;
    // It watches only once the first is gone, since one of two Sentinels is no majority.
    let other = Valkey::start().unwrap();
    let second = Sentinel::start(&other, "").await;
    second.command("REMOVE main").unwrap();
    let url = format!("valkey+sentinel://{},{}/main/2", first.host(), second.host());
    let backend = open(&url, "test").await;
    let mut hints = backend.watch().await.unwrap();
    add(&backend, 1).await;
    drop(first);
    second.command(&format!("MONITOR main 127.0.0.1 {} 1", primary.address().port())).unwrap();
    until("the replica is known", async || second.has_logged("+slave")).await;

    replica.catch_up_with(&primary).unwrap();
    primary.kill().unwrap();
    second.command("SET main down-after-milliseconds 1000 failover-timeout 5000").unwrap();
    add(&backend, 2).await;
    assert_eq!(count(&open(&format!("{}/2", replica.url()), "test").await, "ready").await, 2);
    assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(Wake::ALL));
    let mut hinted = change();
    hinted.wake = Wake(2);
    apply(&backend, &hinted).await;
    assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(Wake(2)));
}

#[tokio::test]
async fn an_old_primary_is_left_although_it_still_takes_writes() {
    let primary = Valkey::start().unwrap();
    let replica = primary.replica().unwrap();
    let sentinel = Sentinel::start(&primary, "").await;
    let backend = open(&format!("valkey+sentinel://{}/main", sentinel.host()), "test").await;
    replica.catch_up_with(&primary).unwrap();
    // As if it were cut off from the Sentinel, nothing can make it a replica.
    primary.command(&["ACL", "SETUSER", "default", "-replicaof", "-slaveof"]).unwrap();
    until("the failover starts", async || sentinel.command("FAILOVER main").is_ok()).await;
    until("the replica is promoted", async || sentinel.has_logged("+promoted-slave")).await;

    let promoted = open(&replica.url(), "test").await;
    add(&promoted, 1).await;
    until("the backend reads the new primary", async || count(&backend, "ready").await == 1).await;
    add(&backend, 2).await;
    assert_eq!(count(&promoted, "ready").await, 2);
    assert_eq!(count(&try_open(&primary.url()).await.unwrap(), "ready").await, 0);
}

#[tokio::test]
async fn a_sentinel_that_names_a_replica_is_passed_over() {
    let primary = Valkey::start().unwrap();
    let replica = primary.replica().unwrap();
    let stale = Sentinel::start(&replica, "").await;
    let only = format!("valkey+sentinel://{}/main", stale.host());
    refused(try_open(&only).await, Unavailable, "is a replica");
    let sound = Sentinel::start(&primary, "").await;
    let both = format!("valkey+sentinel://{},{}/main", stale.host(), sound.host());
    apply(&try_open(&both).await.unwrap(), &enqueue([1], 1)).await;
}

#[tokio::test]
async fn each_mistake_in_a_sentinel_url_is_named_and_shows_no_password() {
    let primary = Valkey::builder().password("s3cret-1").start().unwrap();
    let settings = "sentinel auth-pass main s3cret-1\nrequirepass s3cret-2\n\
                    user app on >s3cret-3 +sentinel|get-master-addr-by-name\nuser other on >s3cret-4";
    let sentinel = Sentinel::start(&primary, settings).await;
    let (host, server, unused) = (sentinel.host(), primary.address(), Port::reserve().unwrap());
    let url = |rest: &str| format!("valkey+sentinel://:s3cret-1@{host}/{rest}");
    for login in ["sentinel_password=s3cret-2", "sentinel_user=app&sentinel_password=s3cret-3"] {
        let url = url(&format!("main?{login}"));
        assert!(!format!("{:?}", try_open(&url).await.unwrap()).contains("s3cret"));
        assert_eq!(namespaces(&url).await.unwrap()[0].namespace, "test");
    }
    let good = url("main?sentinel_password=s3cret-2");
    for (url, class, words) in [
        (url("main"), MaintenanceRequired, "sentinel_password"),
        (url("main?sentinel_password=s3cret"), MaintenanceRequired, "sentinel_password"),
        (url("main?sentinel_user=other&sentinel_password=s3cret-4"), MaintenanceRequired, "grant"),
        (good.replace("main", "other"), Validation, "no primary named \"other\""),
        (good.replace("s3cret-1", "s3cret"), MaintenanceRequired, &*server.to_string()),
        (
            format!("valkey+sentinel://{server}/main?sentinel_password=s3cret-1"),
            Validation,
            "not a",
        ),
        (format!("valkey://:s3cret-2@{host}"), MaintenanceRequired, "valkey+sentinel://"),
        (format!("valkey+sentinel://127.0.0.1:{}/main", unused.number()), Unavailable, "connect"),
    ] {
        let error = refused(try_open(&url).await, class, words);
        assert!(!error.to_string().contains("s3cret"), "{error}");
    }
}

#[tokio::test]
async fn tls_covers_the_sentinel_and_the_primary() {
    let primary = Valkey::builder().tls_with(Certificate::SelfSigned("cache")).start().unwrap();
    let certificate = primary.ca_file().unwrap();
    let (ca, key) = (certificate.display(), certificate.with_file_name("server.key"));
    let settings = format!(
        "port 0\ntls-port PORT\ntls-replication yes\ntls-auth-clients no\n\
         tls-cert-file {ca}\ntls-ca-cert-file {ca}\ntls-key-file {}",
        key.display()
    );
    let sentinel = Sentinel::start(&primary, &settings).await;
    let url = format!("valkeys+sentinel://{}/main", sentinel.host());
    refused(try_open(&url).await, MaintenanceRequired, "cannot be trusted");
    apply(&try_open(&format!("{url}?ca={ca}")).await.unwrap(), &enqueue([1], 1)).await;
}
