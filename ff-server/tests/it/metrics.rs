//! Metrics, with and without the rest of the server.

mod alerts;
mod counters;

use crate::kit::*;
use ff_core::{Operations, Span, Timestamp, contracts::*};
use ff_engine::{Engine, testing::ManualClock};
use ff_server::{Metrics, Server};
use std::sync::Arc;

/// The value of the one series with this name, in this engine's namespace, with these further labels.
#[track_caller]
fn value(text: &str, engine: &Engine, name: &str, labels: &str) -> f64 {
    let series = format!("{name}{{namespace=\"{}\"{labels}}} ", engine.namespace());
    let values: Vec<_> = text.lines().filter_map(|line| line.strip_prefix(&series)).collect();
    assert_eq!(values.len(), 1, "{series} in\n{text}");
    values[0].parse().unwrap()
}

/// The sum of the series whose line starts with this name and has these words, and how many they are.
fn total(text: &str, name: &str, words: &str) -> (f64, usize) {
    let start = format!("{name}{{");
    let lines = text.lines().filter(|line| line.starts_with(&start) && line.contains(words));
    let values = lines.map(|line| line.rsplit_once(' ').unwrap().1.parse::<f64>().unwrap());
    values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1))
}

/// As an application's own server makes it, with a new `Metrics` each time.
async fn scrape(engine: &Engine) -> String {
    Metrics::new(Arc::new(engine.clone())).render().await
}

/// An engine whose runs are recorded, and whose time the test moves.
async fn recorded() -> (Engine, Arc<ManualClock>) {
    assert!(Metrics::install_recorder());
    let clock = Arc::new(ManualClock::new(Timestamp::from_millis(1_900_000_000_000)));
    (Engine::builder().clock(clock.clone()).open(backend()).await.unwrap(), clock)
}

async fn work_one(engine: &Engine, lane: &str) {
    let echo = engine.worker(()).handle_any(|_, payload| async { Ok(payload) });
    echo.lane(lane).drain(true).run_until(std::future::pending::<()>()).await.unwrap();
}

#[tokio::test]
async fn embedded_engine_gives_counts_ages_histograms_and_lags_with_no_listener() {
    let (engine, clock) = recorded().await;
    let start = engine.read_feed(FeedArgs::new()).await.unwrap().cursor;
    engine.ack_consumer(AckArgs::new("audit", start)).await.unwrap();
    add(&engine, "k", Options::new().lane("mail")).await;
    clock.advance(Span::from_secs(4));
    work_one(&engine, "mail").await;
    for delay in [0, 9] {
        add(&engine, "k", Options::new().lane("mail").delay(Span::from_secs(delay))).await;
    }
    clock.advance(Span::from_secs(11));

    let text = scrape(&engine).await;
    for (name, labels, expected) in [
        ("ff_up", "", 1.0),
        ("ff_executions", r#",lane="mail",state="ready""#, 1.0),
        ("ff_executions", r#",lane="mail",state="completed""#, 1.0),
        ("ff_executions", r#",lane="mail",state="failed""#, 0.0),
        ("ff_oldest_ready_seconds", r#",lane="mail""#, 11.0),
        ("ff_wait_seconds_sum", r#",lane="mail",kind="k""#, 4.0),
        ("ff_wait_seconds_bucket", r#",lane="mail",kind="k",le="2.5""#, 0.0),
        ("ff_wait_seconds_bucket", r#",lane="mail",kind="k",le="5""#, 1.0),
        ("ff_run_seconds_count", r#",lane="mail",kind="k""#, 1.0),
        ("ff_runs_total", r#",lane="mail",kind="k",outcome="completed""#, 1.0),
        ("ff_conflicts_total", "", 0.0),
        ("ff_tick_lag_seconds", "", 2.0),
        ("ff_consumer_lag", r#",consumer="audit""#, 2.0),
    ] {
        assert_eq!(value(&text, &engine, name, labels), expected, "{name}{labels}");
    }
    let ours = format!("namespace=\"{}\"", engine.namespace());
    assert!(text.lines().all(|line| line.starts_with('#') || line.contains(&ours)), "{text}");
}

#[tokio::test]
async fn quotes_and_backslashes_in_a_lane_or_a_kind_neither_break_nor_merge_labels() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let lanes = [(r#"a""#, r#"a\""#), (r#"a\""#, r#"a\\\""#), (r#"x"} 9 \n\"#, r#"x\"} 9 \\n\\"#)];
    for (lane, _) in lanes {
        add(&engine, lane, Options::new().lane(lane)).await;
        work_one(&engine, lane).await;
    }
    let text = site.get("/metrics").await.text;
    for (_, escaped) in lanes {
        let lane = format!(",lane=\"{escaped}\"");
        let both = format!("{lane},kind=\"{escaped}\"");
        assert_eq!(value(&text, &engine, "ff_wait_seconds_count", &both), 1.0);
        assert_eq!(
            value(&text, &engine, "ff_executions", &format!("{lane},state=\"completed\"")),
            1.0
        );
    }
}

#[tokio::test]
async fn metrics_only_server_exposes_nothing_else_and_tells_when_the_store_is_gone() {
    let engine = engine().await;
    let server = Server::bind(engine.clone(), any_port(), None).await.unwrap();
    let site = Site::run(server.metrics_only());
    assert_eq!(value(&site.get("/metrics").await.text, &engine, "ff_up", ""), 1.0);
    site.get("/healthz").await.ok();
    for path in ["/", "/executions", "/openapi.json", "/v1/feed", "/sign-in"] {
        assert_eq!(site.get(path).await.status, 404, "{path}");
    }
    assert_eq!(site.post("/v1/enqueue", r#"{"kind":"k"}"#).await.status, 404);
    engine.close().await;
    assert_eq!(value(&site.get("/metrics").await.text, &engine, "ff_up", ""), 0.0);
}

#[tokio::test]
async fn default_lane_and_one_that_has_emptied_read_zero() {
    let engine = engine().await;
    let ready = async |lane: &str| {
        let labels = format!(r#",lane="{lane}",state="ready""#);
        value(&scrape(&engine).await, &engine, "ff_executions", &labels)
    };
    assert_eq!(ready("default").await, 0.0);
    let id = add(&engine, "k", Options::new().lane("mail")).await;
    assert_eq!(ready("mail").await, 1.0);
    let _ = engine.cancel_execution(ActArgs::new(id)).await.unwrap();
    let _ = engine.delete_execution(ActArgs::new(id)).await.unwrap();
    assert!(engine.stats(StatsArgs::new()).await.unwrap().lanes.is_empty());
    assert_eq!((ready("mail").await, ready("mail").await), (0.0, 0.0));
}

#[tokio::test]
async fn lanes_past_the_bound_are_added_up_as_one_with_any_lane_of_that_name() {
    let engine = engine().await;
    for lane in (0..1003).map(|n| format!("lane-{n:04}")).chain(["__other__".into()]) {
        add(&engine, "k", Options::new().lane(lane)).await;
    }
    let text = scrape(&engine).await;
    assert_eq!(total(&text, "ff_executions", r#"state="ready""#), (1004.0, 1001));
    assert_eq!(value(&text, &engine, "ff_executions", r#",lane="__other__",state="ready""#), 4.0);
}
