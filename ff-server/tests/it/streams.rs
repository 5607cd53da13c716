//! Server-sent events.

mod event_source;

use crate::kit::*;
use ff_core::{Operations, contracts::*};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::Value;

pub(crate) struct Stream {
    response: Response,
    unread: String,
}

#[derive(Debug, Default)]
pub(crate) struct Message {
    event: String,
    id: String,
    pub(crate) data: String,
}

impl Message {
    fn json(&self) -> Value {
        serde_json::from_str(&self.data).unwrap()
    }
}

impl Stream {
    pub(crate) async fn open(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream", "{response:?}");
        Self { response, unread: String::new() }
    }

    /// The next message that has data, or `None` at the end of the stream.
    pub(crate) async fn next(&mut self) -> Option<Message> {
        loop {
            let Some(end) = self.unread.find("\n\n") else {
                self.unread += str::from_utf8(&self.response.chunk().await.unwrap()?).unwrap();
                continue;
            };
            let mut message = Message::default();
            for line in self.unread.drain(..end + 2).as_str().lines() {
                match line.split_once(": ") {
                    Some(("event", event)) => message.event = event.into(),
                    Some(("id", id)) => message.id = id.into(),
                    Some(("data", data)) => message.data += data,
                    _ => {}
                }
            }
            if !message.data.is_empty() {
                return Some(message);
            }
        }
    }
}

#[tokio::test]
async fn feed_streams_what_matches_and_resumes_after_the_last_event_id() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let end = async |team: &str| {
        let id = add(&engine, "k", Options::new().tag("team", team)).await;
        let _ = engine.cancel_execution(ActArgs::new(id)).await.unwrap();
        id.to_string()
    };
    end("a b").await;
    let request =
        || site.request(Method::GET, "/v1/feed?from_now=true&type=completion&tag=team%3Da+b");
    let mut stream = Stream::open(request()).await;
    let (_, first) = (end("other").await, end("a b").await);
    let message = stream.next().await.unwrap();
    assert_eq!(message.json()["execution"], first);
    assert_eq!(message.json()["cursor"], message.id);
    drop(stream);

    let missed = end("a b").await;
    let mut stream = Stream::open(request().header("last-event-id", message.id)).await;
    assert_eq!(stream.next().await.unwrap().json()["execution"], missed);
    site.stop().await;
    assert!(stream.next().await.is_none());
}

#[tokio::test]
async fn output_streams_exact_frames_and_ends_with_its_execution() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new()).await;
    let handle = take(&engine, "default").await.handle;
    let append = async |frame: &'static str| {
        engine.append_output(OutputArgs::new(&handle).payload(frame)).await.unwrap();
    };
    append("skipped").await;
    append("\n\nevent: end\rdata: x").await;
    let path = format!("/v1/executions/{id}/output?after=1");
    let mut stream = Stream::open(site.request(Method::GET, &path)).await;
    let message = stream.next().await.unwrap();
    assert_eq!((&*message.id, &*message.event), ("2", ""));
    assert_eq!(message.json()["payload_text"], "\n\nevent: end\rdata: x");

    append("0.10000000000000000001").await;
    assert!(stream.next().await.unwrap().data.contains(r#""payload":0.10000000000000000001"#));
    engine.complete(CompleteArgs::new(&handle)).await.unwrap();
    assert_eq!(stream.next().await.unwrap().event, "end");
    assert!(stream.next().await.is_none());
}

#[tokio::test]
async fn stream_is_refused_before_it_begins_or_ends_with_its_error() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    site.get("/v1/feed?after=x").await.refused(400, "validation", "cursor");
    site.get("/v1/feed?type=lese").await.refused(400, "validation", "lease");
    site.get("/v1/feed?tags=a=b").await.refused(400, "validation", "not a parameter");
    site.get("/v1/feed?tag=a=1&tag=a=2").await.refused(400, "validation", "second value");
    let unknown = "/v1/executions/00000000-0000-7000-8000-000000000000/output";
    site.get(unknown).await.refused(404, "not_found", "00000000");

    let mut stream = Stream::open(site.request(Method::GET, "/v1/feed")).await;
    engine.close().await;
    let last = stream.next().await.unwrap();
    assert_eq!((&*last.event, &last.json()["error"]["code"]), ("error", &"closed".into()));
    assert!(stream.next().await.is_none());
}

#[tokio::test]
async fn streams_are_bounded_and_a_closed_one_frees_its_place() {
    let site = Site::serve(&engine().await, None).await;
    let opening = (0..256).map(|_| Stream::open(site.request(Method::GET, "/v1/feed")));
    let mut open = futures_util::future::join_all(opening).await;
    site.get("/v1/feed").await.refused(503, "unavailable", "256 event streams");
    let asking = site.request(Method::GET, "/v1/feed").header("accept", "text/event-stream");
    assert!(Stream::open(asking).await.next().await.unwrap().data.contains("256 event streams"));
    site.post("/v1/enqueue", r#"{"kind":"k"}"#).await.ok();
    open.pop();
    until(async || site.request(Method::GET, "/v1/feed").send().await.unwrap().status() == 200)
        .await;
}

#[tokio::test]
async fn end_of_an_output_is_told_once_and_again_after_a_replay() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new()).await;
    let run = async || {
        let handle = take(&engine, "default").await.handle;
        engine.append_output(OutputArgs::new(&handle).payload("x")).await.unwrap();
        engine.fail(FailArgs::new(&handle).permanent(true)).await.unwrap();
    };
    let path = format!("/v1/executions/{id}/output");
    let resume = |id: &str| site.request(Method::GET, &path).header("last-event-id", id);
    run().await;

    // This client had the last frame, and lost its connection before the end.
    let end = Stream::open(resume("1")).await.next().await.unwrap();
    assert_eq!((&*end.event, &*end.id), ("end", "1-end"));
    assert_eq!(send(resume(&end.id)).await.status, 204);
    send(resume("x-end")).await.refused(400, "validation", "after");

    let _ = engine.replay_execution(ReplayArgs::new(id)).await.unwrap();
    let mut stream = Stream::open(resume(&end.id)).await;
    run().await;
    assert_eq!(stream.next().await.unwrap().id, "2");
    assert_eq!(stream.next().await.unwrap().id, "2-end");
}

#[tokio::test]
async fn only_a_refusal_that_may_pass_becomes_an_event_and_only_for_a_client_that_asks() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let ask = |path| site.request(Method::GET, path).header("accept", "text/event-stream");
    send(ask("/v1/feed?after=x")).await.refused(400, "validation", "cursor");
    let cursor = engine.read_feed(FeedArgs::new()).await.unwrap().cursor;

    engine.close().await;
    site.get("/v1/feed").await.refused(503, "closed", "closed");
    let mut stream = Stream::open(ask("/v1/feed").header("last-event-id", cursor.as_str())).await;
    let only = stream.next().await.unwrap();
    assert_eq!((&*only.event, &*only.id), ("error", cursor.as_str()));
    assert_eq!(only.json()["error"]["code"], "closed");
    assert!(stream.next().await.is_none());
}
