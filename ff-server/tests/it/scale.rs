//! The dashboard over a large store that is at work.

use crate::{kit::*, streams::Stream};
use ff_backend_sqlite::SqliteBackend;
use ff_core::{Operations, Request, backend::OpenOptions, contracts::*};
use ff_engine::Engine;
use ff_server::{Auth, Mount};
use reqwest::Method;
use std::{cell::Cell, sync::Arc, time::Duration};

const BATCH: u32 = 500;
/// Few jobs, but more than the overview counts, and with payloads that fill the bound twice over.
const JOBS: u32 = 10_500;
const PAYLOAD: &[u8] = &[b'x'; 20_000];
const WAL_BOUND: u64 = 96 << 20;
const PAGES: [&str; 7] = [
    "/",
    "/executions",
    "/executions?state=completed",
    "/executions?kind=absent",
    "/dead",
    "/workers",
    "/health",
];

async fn run_batch(ops: &dyn Operations) {
    let jobs = (0..BATCH).map(|_| EnqueueArgs::new("k").payload(PAYLOAD));
    let _ = ops.enqueue_batch(jobs.collect()).await.unwrap();
    let claim = ClaimArgs::new("w").max(BATCH).lease(PATIENCE);
    let claims = ops.claim(claim).await.unwrap().claims.into_iter();
    let done = ops.complete_batch(claims.map(|c| CompleteArgs::new(c.handle)).collect()).await;
    assert_eq!(done.unwrap().items.iter().flatten().count(), BATCH as usize);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn open_dashboard_and_feed_readers_leave_the_wal_bounded_and_read_bounded_pages() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("jobs.db");
    let open = async || {
        let url = format!("sqlite:{}", file.display());
        let backend = SqliteBackend::open(&url, &OpenOptions::create("scale")).await.unwrap();
        Engine::builder().open(Arc::new(backend)).await.unwrap()
    };
    let (worker, served) = (open().await, open().await);
    let watched = Watched::new(&served);
    let site = Site::mount(Mount::new(watched.clone(), Auth::none_on_loopback()).router()).await;
    let feed = || site.request(Method::GET, "/v1/feed?type=completion").timeout(Duration::MAX);
    let (mut reader, stalled) = (Stream::open(feed()).await, Stream::open(feed()).await);

    let (batches, working) = (JOBS / BATCH, Cell::new(true));
    let work = async {
        let mut wal = 0;
        for _ in 0..batches {
            run_batch(&worker).await;
            wal = wal.max(file.with_extension("db-wal").metadata().unwrap().len());
        }
        working.set(false);
        wal
    };
    let read = async {
        for _ in 0..batches * BATCH {
            assert!(reader.next().await.unwrap().data.contains("completed"));
        }
    };
    let look = async {
        while working.get() {
            for page in PAGES {
                assert_eq!(site.get(page).await.status, 200, "{page}");
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    };
    let (wal, (), ()) = tokio::join!(work, read, look);
    assert!(wal <= WAL_BOUND, "the WAL reached {wal} bytes");
    drop(stalled);

    site.get("/").await.shows("10,000+");
    let first = site.get("/executions?state=completed").await;
    let next = first.text.split(r#"rel="next" href=""#).nth(1).unwrap().split('"').next().unwrap();
    let second = site.get(&next.replace("&amp;", "&")).await;
    let ids = |page: &Answer| -> Vec<String> {
        page.text.split(r#"href="/executions/"#).skip(1).map(|rest| rest[..36].into()).collect()
    };
    assert_eq!((ids(&first).len(), ids(&second).len()), (50, 50));
    assert!(ids(&first).iter().all(|id| !second.text.contains(id)));
    for call in watched.calls.borrow().iter() {
        if let Request::Stats(args) = call {
            assert_eq!(args.cap, Some(10_000));
        }
    }
    let check = rusqlite::Connection::open(&file).unwrap();
    assert_eq!(
        check.query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
}
