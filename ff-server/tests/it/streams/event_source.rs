//! The streams, as a real browser's `EventSource` follows them.

use crate::{chromium::Browser, kit::*};
use axum::{Router, response::Html, routing::get};
use ff_backend_valkey::ValkeyBackend;
use ff_core::{Operations, backend::OpenOptions, contracts::*};
use ff_engine::Engine;
use ff_server::{Auth, Mount};
use ff_testbed::{Proxy, Valkey};
use serde_json::json;
use std::sync::Arc;

/// `follow(path)` gives a source that notes its messages, and counts its openings and the server's errors.
const PAGE: &str = "<!doctype html><script>
function follow(path) {
  const source = Object.assign(new EventSource(path), {seen: [], opens: 0, errors: 0});
  source.onopen = () => source.opens++;
  source.onmessage = (event) => source.seen.push(JSON.parse(event.data));
  source.onerror = (event) => event.data && source.errors++;
  source.addEventListener('end', () => source.seen.push('end'));
  return source;
}
</script>";

async fn visit(engine: &Engine) -> (Site, Browser) {
    let jobs = Mount::new(Arc::new(engine.clone()), Auth::none_on_loopback()).router();
    let app = Router::new().route("/", get(Html(PAGE))).nest("/jobs", jobs);
    let (site, mut browser) = tokio::join!(Site::mount(app), Browser::start());
    browser.open(&site.url).await;
    (site, browser)
}

#[tokio::test]
async fn event_source_outlasts_an_outage_of_the_store_and_misses_nothing() {
    let valkey = Valkey::start().unwrap();
    let proxy = Proxy::start(valkey.address()).unwrap();
    let open = async |url: String| {
        let backend = ValkeyBackend::open(&url, &OpenOptions::create("outage")).await.unwrap();
        Engine::builder().open(Arc::new(backend)).await.unwrap()
    };
    let (served, direct) = (open(valkey.url_via(proxy.address())).await, open(valkey.url()).await);
    let id = add(&direct, "k", Options::new()).await;
    let handle = take(&direct, "default").await.handle;
    let append = async |frame: &'static str| {
        direct.append_output(OutputArgs::new(&handle).payload(frame)).await.unwrap();
    };
    append("1").await;
    let (_site, mut browser) = visit(&served).await;
    browser.eval("feed = follow('/jobs/v1/feed?from_now=true&type=completion'), 0").await;
    browser.eval(&format!("output = follow('/jobs/v1/executions/{id}/output'), 0")).await;
    browser.wait_for("feed.opens && output.seen.length").await;

    proxy.cut();
    // The first error ends the open stream, and the others answer the attempts to open it again.
    browser
        .wait_for("[feed, output].every(it => it.errors > 2 || it.readyState == it.CLOSED)")
        .await;
    assert_eq!(browser.eval("[feed, output].some(it => it.readyState == it.CLOSED)").await, false);
    append("2").await;
    direct.complete(CompleteArgs::new(&handle)).await.unwrap();
    proxy.restore();

    browser.wait_for("feed.seen.length && output.seen.includes('end')").await;
    assert_eq!(browser.eval("feed.seen.map(it => it.execution)").await, json!([id]));
    assert_eq!(browser.eval("output.seen.map(it => it.payload ?? it)").await, json!([1, 2, "end"]));
    browser.close().await;
}

#[tokio::test]
async fn event_source_closes_by_itself_after_the_end_of_an_output() {
    let engine = engine().await;
    let id = add(&engine, "k", Options::new()).await;
    engine.complete(CompleteArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    let (_site, mut browser) = visit(&engine).await;
    browser.eval(&format!("output = follow('/jobs/v1/executions/{id}/output'), 0")).await;
    browser.wait_for("output.readyState == output.CLOSED || output.opens > 1").await;
    assert_eq!(browser.eval("[output.opens, output.seen]").await, json!([1, ["end"]]));
    browser.close().await;
}
