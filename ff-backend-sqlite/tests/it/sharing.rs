use crate::support::*;
use ff_backend_sqlite::{SqliteBackend, rusqlite::Connection};
use ff_core::backend::*;
use futures_util::{FutureExt, StreamExt, future::join_all};
use std::{
    io::Read,
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// The test runs itself eight times, with the URL and a number in this variable.
const CHILD: &str = "FF_SQLITE_TEST_CHILD";

#[tokio::test]
async fn eight_processes_create_one_file_and_work_while_one_holds_the_lock() {
    if let Ok(child) = std::env::var(CHILD) {
        let (number, path) = child.split_once(' ').unwrap();
        return work_as_child(number.parse().unwrap(), path).await;
    }
    let file = File::new();
    let name = "sharing::eight_processes_create_one_file_and_work_while_one_holds_the_lock";
    let mut children = [0, 1, 2, 3, 4, 5, 6, 7].map(|number| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", name]).env(CHILD, format!("{number} {}", file.path.display()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    });
    children.iter_mut().for_each(|child| drop(child.stdin.take()));
    for output in children.map(|child| child.wait_with_output().unwrap()) {
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
    let completed = "SELECT count(*) FROM ff_executions WHERE state = 'completed'";
    assert_eq!(file.ask::<i64>(completed), 800);
    assert_eq!(file.ask::<i64>("SELECT count(*) FROM ff_namespaces"), 1);
    assert_eq!(file.ask::<String>("PRAGMA integrity_check"), "ok");
}

async fn work_as_child(number: u32, path: &str) {
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
    let backend = open(&format!("sqlite:{path}?synchronous=normal")).await.unwrap();
    if number == 0 {
        let outside = Connection::open(path).unwrap();
        outside.busy_timeout(Duration::from_secs(60)).unwrap();
        outside.execute_batch("BEGIN IMMEDIATE").unwrap();
        std::thread::sleep(Duration::from_secs(3));
    }
    apply(&backend, create(number * 100..(number + 1) * 100)).await;
    loop {
        let take = take(7);
        let taken = backend.take(&take).await.unwrap();
        if taken.is_empty() {
            return;
        }
        let complete = |it: Taken| put(it.place.position.id(), Some(it.execution.unwrap().stamp));
        let mut change = change(taken.into_iter().map(complete));
        change.release.push(take.hold);
        while matches!(backend.commit(&change).await.unwrap(), Committed::Busy(_)) {}
    }
}

#[tokio::test]
async fn holds_and_wake_ups_pass_between_backends() {
    let file = File::new();
    let (one, other) = (file.open().await, file.open().await);
    let mut wakes = other.watch().await.unwrap();
    let mut first = create(1..=4);
    first.wake = Wake(1 << 63 | 0b1011);
    apply(&one, first).await;
    let mut topics = Wake::NONE;
    while topics != Wake(1 << 63 | 0b1011) {
        topics |= wakes.next().await.unwrap();
    }

    let ids = async |backend: &SqliteBackend, take: &Take| -> Vec<_> {
        backend.take(take).await.unwrap().iter().map(|it| it.place.position.id()).collect()
    };
    let held = take(2);
    assert_eq!(ids(&one, &held).await, [id(1), id(2)]);
    assert_eq!(ids(&other, &take(1)).await, [id(3)]);
    let mut release = Change::new(CommitId([1; 16]));
    release.release.push(held.hold);
    apply(&one, release).await;
    assert_eq!(ids(&other, &take(9)).await, [id(1), id(2), id(4)]);
    other.close().await;
    assert!(wakes.count().await <= 3);
}

#[tokio::test]
async fn side_files_that_are_garbage_locked_or_unusable_stop_no_work() {
    for trouble in ["garbage", "locked", "unusable"] {
        let file = File::new();
        let mut locks = Vec::new();
        for name in ["jobs.db-ff-holds", "jobs.db-ff-wake"] {
            let path = file.folder.path().join(name);
            match trouble {
                "garbage" => std::fs::write(path, b"\xFF\x7Fgarbage".repeat(999)).unwrap(),
                "locked" => locks.push(std::fs::File::create(path).unwrap()),
                _ => std::fs::create_dir(path).unwrap(),
            }
        }
        locks.iter().for_each(|file| file.lock().unwrap());
        let backend = file.open().await;
        let mut wakes = backend.watch().await.unwrap();
        apply(&backend, create([1, 2])).await;
        assert_eq!(wakes.next().await, Some(Wake(4)));
        for number in [1, 2] {
            assert_eq!(backend.take(&take(1)).await.unwrap()[0].place.position.id(), id(number));
        }
        if trouble == "unusable" {
            assert_eq!(finding(&backend, "hints").await.severity, Severity::Warning);
        }
    }
}

#[tokio::test]
async fn reads_go_on_while_commits_wait_for_a_lock_and_then_answer_busy() {
    let file = File::new();
    let backend = file.open().await;
    apply(&backend, create([1])).await;
    let outside = file.outside();
    outside.execute_batch("BEGIN IMMEDIATE").unwrap();

    let changes = [2, 3, 4].map(|number| create([number]));
    let mut commits = join_all(changes.iter().map(|change| backend.commit(change)));
    assert!((&mut commits).now_or_never().is_none());
    assert!(stored(&file.open().await, 1).await.is_some());
    assert_eq!(backend.take(&take(9)).await.unwrap().len(), 1);
    assert_eq!(commits.await, vec![Ok(Committed::Busy(Vec::new())); 3]);

    outside.execute_batch("ROLLBACK").unwrap();
    assert_eq!(backend.commit(&changes[0]).await, Ok(Committed::Applied));
}

#[tokio::test]
async fn dropped_calls_leave_no_transaction_open_and_no_half_of_a_change() {
    let file = File::new();
    let backend = file.open().await;
    for round in 0..200 {
        let (change, take) = (create([3 * round, 3 * round + 1]), take(1));
        let calls = async { tokio::join!(backend.commit(&change), backend.take(&take)) };
        let pause = async {
            for _ in 0..rand::random_range(0..100) {
                tokio::task::yield_now().await;
            }
        };
        tokio::select! { biased; _ = calls => {}, () = pause => {} }
        apply(&backend, create([3 * round + 2])).await;
        assert!(stored(&backend, 3 * round + 2).await.is_some());
        let halves = (stored(&backend, 3 * round).await, stored(&backend, 3 * round + 1).await);
        assert_eq!(halves.0, halves.1);
    }
    // This needs the write lock, and that nobody reads. It also fails at once, without waiting, while
    // the backend's own checkpoint runs.
    let start = Instant::now();
    while file.ask::<bool>("PRAGMA wal_checkpoint(TRUNCATE)") {
        assert!(start.elapsed() < Duration::from_secs(60), "a transaction was left open");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_stays_bounded_under_readers_that_never_pause() {
    let file = File::new();
    let (writer, done) = (file.open().await, Arc::new(AtomicBool::new(false)));
    apply(&writer, create(0..200)).await;
    let reader = Arc::new(file.open().await);
    let readers = [(); 3].map(|()| {
        let (reader, done) = (reader.clone(), done.clone());
        tokio::spawn(async move {
            let load = Load { executions: (0..200).map(id).collect(), ..Load::default() };
            while !done.load(Ordering::Relaxed) {
                assert!(reader.load(&load).await.unwrap().executions.iter().all(Option::is_some));
            }
        })
    });
    let mut largest = 0;
    for mebibyte in 0..=255 {
        let mut change = change([]);
        let action = RecordAction::Put(vec![mebibyte; 1 << 20].into());
        change.records.push(RecordWrite { key: "large".into(), guard: Guard::Any, action });
        apply(&writer, change).await;
        largest = largest.max(file.folder.path().join("jobs.db-wal").metadata().unwrap().len());
    }
    done.store(true, Ordering::Relaxed);
    join_all(readers).await.into_iter().for_each(Result::unwrap);
    assert!(largest < 200 << 20, "the log reached {largest} bytes");
    assert_eq!(file.ask::<String>("PRAGMA integrity_check"), "ok");
}
