//! What one sort of request can take from the others.

use crate::kit::*;
use ff_core::{Operations, contracts::*};
use ff_server::{Auth, Mount};
use tokio::{io::AsyncWriteExt, net::TcpStream};

/// Sends a request with as much of its body as is given, and keeps the connection.
async fn begin(site: &Site, call: &str, length: usize, body: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(site.address).await.unwrap();
    let head =
        format!("POST /v1/{call} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
    stream
}

#[tokio::test]
async fn stalled_bodies_share_one_budget_and_shut_out_no_small_call() {
    let site = Site::serve(&engine().await, None).await;
    let (part, mut stalled) = (vec![b' '; 31 << 20], Vec::new());
    for _ in 0..3 {
        stalled.push(begin(&site, "enqueue", part.len() + 1, &part).await);
    }
    let large = format!(r#"{{"kind": "k"{}}}"#, " ".repeat(4 << 20));
    let enqueue = || site.post("/v1/enqueue", large.clone());
    until(async || enqueue().await.status != 200).await;
    enqueue().await.refused(503, "unavailable", "96 MiB");
    site.post("/v1/claim", r#"{"worker": "w"}"#).await.ok();
    drop(stalled);
    until(async || enqueue().await.status == 200).await;
}

#[tokio::test]
async fn a_list_past_its_limit_is_refused_with_its_length_and_nothing_is_written() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let calls = [
        ("enqueue_batch", "items", r#"{"kind":"k"}"#),
        ("submit_flow", "members", r#"{"name":"a","kind":"k"}"#),
    ];
    for (call, list, item) in calls {
        let body = format!(r#"{{"{list}": [{}]}}"#, vec![item; 100_007].join(","));
        let answer = site.post(&format!("/v1/{call}"), body).await;
        answer.shows(list).refused(413, "validation", "100007 items; the limit is 100000");
    }
    assert_eq!(engine.list_executions(ListArgs::new()).await.unwrap().items, []);
}

#[tokio::test]
async fn a_claim_gives_no_more_than_ten_thousand() {
    let engine = engine().await;
    _ = engine
        .enqueue_batch(vec![EnqueueArgs::new("k"); 10_001].into_iter().collect())
        .await
        .unwrap();
    let outcome = engine.claim(ClaimArgs::new("w").max(u32::MAX)).await.unwrap();
    assert_eq!((outcome.claims.len(), outcome.more), (10_000, true));
}

#[tokio::test]
async fn thousands_who_wait_for_a_result_shut_out_no_worker() {
    const WAITERS: usize = 2100;
    let engine = engine().await;
    let (id, watched) =
        (engine.enqueue(EnqueueArgs::new("k")).await.unwrap().id, Watched::new(&engine));
    let site = Site::mount(Mount::new(watched.clone(), Auth::none_on_loopback()).router()).await;
    let (body, mut waiters) = (format!(r#"{{"id": "{id}"}}"#), Vec::new());
    while waiters.len() < WAITERS {
        for _ in 0..100 {
            waiters.push(begin(&site, "await_execution", body.len(), body.as_bytes()).await);
        }
        watched.calls.subscribe().wait_for(|calls| calls.len() == waiters.len()).await.unwrap();
    }
    let claimed = site.post("/v1/claim", r#"{"worker": "w", "wait": "5s"}"#).await.ok();
    assert_eq!(claimed["claims"][0]["id"], id.to_string());
}
