//! Connections that are cut, silenced or slow.

use crate::support::*;
use ff_core::{
    ErrorClass::Unavailable,
    backend::{Backend, Wake},
};
use ff_testbed::{Proxy, Valkey};
use futures_util::StreamExt;
use std::time::Duration;
use tokio::time::timeout;

fn proxied() -> (Valkey, Proxy, String) {
    let server = Valkey::start().unwrap();
    let proxy = Proxy::start(server.address()).unwrap();
    let url = server.url_via(proxy.address());
    (server, proxy, url)
}

#[tokio::test]
async fn a_server_that_is_down_or_silent_is_named_in_the_error() {
    let (mut server, proxy, url) = proxied();
    proxy.black_hole();
    refused(try_open(&url).await, Unavailable, &format!("no server answers at {url} within 4 s"));
    server.kill().unwrap();
    refused(try_open(&server.url()).await, Unavailable, &server.address().to_string());
}

#[tokio::test]
async fn a_black_holed_connection_is_replaced_even_if_every_caller_gives_up_early() {
    let (_server, proxy, url) = proxied();
    let backend = open(&url, "test").await;
    proxy.black_hole();
    proxy.restore();
    let impatient = async {
        loop {
            if let Ok(Ok(now)) = timeout(Duration::from_secs(1), backend.now()).await {
                break now;
            }
        }
    };
    assert!(timeout(PATIENCE, impatient).await.unwrap().as_millis() > 0);
}

#[tokio::test]
async fn hints_resume_with_every_topic_after_a_cut_or_a_black_hole() {
    let (server, proxy, url) = proxied();
    let (watcher, writer) = (open(&url, "test").await, open(&server.url(), "test").await);
    let mut hints = watcher.watch().await.unwrap();
    for (number, fault) in (0..).zip([Proxy::cut, Proxy::black_hole]) {
        fault(&proxy);
        proxy.restore();
        assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(Wake::ALL));
        let mut change = enqueue([number], 1);
        change.wake = Wake(1 << 63 | 1);
        apply(&writer, &change).await;
        assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), Some(change.wake));
    }
    watcher.close().await;
    assert_eq!(timeout(PATIENCE, hints.next()).await.unwrap(), None);
}
