//! The feed and an execution's output as server-sent events.
//!
//! A stream holds one page at a time, and reads the next only when its client has taken that one.
//!
//! An `EventSource` opens a stream again whenever one ends, and gives up for good at any status but 200.
//! So trouble that may pass is told to it inside a stream, and the end of an output by the status 204.

use super::waits::MAX_WAIT;
use crate::{
    app::App,
    fields::Fields,
    guard,
    id::Id,
    refusal::{Answer, ErrorAnswer, Refusal},
};
use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
};
use ff_core::{
    EngineError, ErrorClass, ExecutionId, Operations, Result, Span,
    contracts::{FeedArgs, ReadOutputArgs},
};
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use std::{sync::Arc, time::Duration};

/// What follows the last sequence in the id of the event `end`. A client that sends it back has seen the end.
const ENDED: &str = "-end";
/// How soon a client is asked to come back after an error.
const RETRY: Duration = Duration::from_secs(1);

/// What a stream reads next.
enum Source {
    Feed(FeedArgs),
    Output { args: ReadOutputArgs, has_seen_end: bool },
}

type Events = Vec<Result<Event, axum::Error>>;

pub(super) async fn feed(State(app): State<Arc<App>>, headers: HeaderMap, uri: Uri) -> Answer {
    let query = query(&uri, &headers, &["after", "consumer", "from_now", "type", "tag"])?;
    let mut args = FeedArgs::new().limit(1000).tags(query.tags()?);
    args.after = query.get("after").map(Into::into);
    args.consumer = query.get("consumer").map(Into::into);
    args.from_now = query.parse("from_now")?.unwrap_or_default();
    args.types = query.all("type").map(str::parse).collect::<Result<_>>()?;
    open(app, Source::Feed(args)).await.or_else(|refusal| put_off(refusal, &headers))
}

pub(super) async fn output(
    State(app): State<Arc<App>>,
    Id(id): Id,
    headers: HeaderMap,
    uri: Uri,
) -> Answer {
    let query = query(&uri, &headers, &["after"])?;
    let last = query.get("after").and_then(|id| id.strip_suffix(ENDED)?.parse().ok());
    let after = if last.is_some() { last } else { query.parse("after")? };
    let args = ReadOutputArgs::new(id.parse::<ExecutionId>()?).after(after.unwrap_or_default());
    let source = Source::Output { args, has_seen_end: last.is_some() };
    open(app, source).await.or_else(|refusal| put_off(refusal, &headers))
}

fn last_event_id(headers: &HeaderMap) -> Option<&str> {
    guard::text(headers, "last-event-id").filter(|id| !id.is_empty())
}

/// A client that reconnects sends its first URL again, so `Last-Event-ID` overrides `after`.
fn query(uri: &Uri, headers: &HeaderMap, names: &[&str]) -> Result<Fields> {
    let query = Fields::of_query(uri).allow_only(names)?;
    Ok(match last_event_id(headers) {
        Some(id) => query.with("after", id),
        None => query,
    })
}

/// The first page is read before the answer begins, so that a refusal has its status.
async fn open(app: Arc<App>, source: Source) -> Answer {
    let slot = app.streams.take()?;
    let (first, source) = source.read(&*app.ops, Span::ZERO).await?;
    if first.is_empty() && source.is_none() {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let stopping = app.stopping();
    let rest = stream::unfold((source, app, slot), async |(source, app, slot)| {
        let read = source?.read(&*app.ops, MAX_WAIT).await;
        let (events, source) =
            read.unwrap_or_else(|error| (vec![failure(Event::default(), error)], None));
        Some((stream::iter(events), (source, app, slot)))
    });
    Ok(answer(stream::iter(first).chain(rest.flatten()).take_until(stopping)))
}

/// Turns a refusal that may pass into a stream of that one error, for a client that asks for a stream by name.
fn put_off(refusal: Refusal, headers: &HeaderMap) -> Answer {
    let asks = guard::text(headers, "accept")
        .is_some_and(|types| types.to_ascii_lowercase().contains("text/event-stream"));
    match refusal {
        Refusal::Engine(error) if asks && may_pass(&error) => {
            // Each event sets the client's point of resumption, which must stay where it is.
            let event = last_event_id(headers).map(with_id).unwrap_or_default();
            Ok(answer(stream::iter([failure(event, error)])))
        }
        refusal => Err(refusal),
    }
}

/// A closed engine belongs to a server that is stopping, and another may take its place.
fn may_pass(error: &EngineError) -> bool {
    error.is_retryable() || error.class() == ErrorClass::Closed
}

fn answer(events: impl Stream<Item = Result<Event, axum::Error>> + Send + 'static) -> Response {
    // nginx otherwise holds events back until its buffer is full.
    ([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default()))
        .into_response()
}

impl Source {
    /// The next events, and what follows them unless the stream is over.
    async fn read(self, ops: &dyn Operations, wait: Span) -> Result<(Events, Option<Self>)> {
        match self {
            Self::Feed(args) => {
                let page = ops.read_feed(args.clone().wait(wait)).await?;
                let mut events: Events =
                    page.events.iter().map(|event| message(event.cursor.as_str(), event)).collect();
                if events.is_empty() {
                    // An id with no data moves the point of resumption past what the filter dropped.
                    events.push(Ok(with_id(page.cursor.as_str())));
                }
                Ok((events, Some(Self::Feed(args.after(page.cursor)))))
            }
            Self::Output { args, has_seen_end } => {
                let page = ops.read_output(args.clone().wait(wait)).await?;
                let frames = page.frames.iter();
                let mut events: Events =
                    frames.map(|frame| message(&frame.sequence.to_string(), frame)).collect();
                let after = page.frames.last().map_or(args.after, |frame| frame.sequence);
                if !page.ended {
                    // After a replay, the end that a client has seen is not the last.
                    let args = args.after(after);
                    return Ok((events, Some(Self::Output { args, has_seen_end: false })));
                }
                if !(has_seen_end && events.is_empty()) {
                    events.push(Ok(with_id(&format!("{after}{ENDED}")).event("end").data("{}")));
                }
                Ok((events, None))
            }
        }
    }
}

fn failure(event: Event, error: EngineError) -> Result<Event, axum::Error> {
    event.event("error").retry(RETRY).json_data(ErrorAnswer { error })
}

fn message(id: &str, data: &impl Serialize) -> Result<Event, axum::Error> {
    with_id(id).json_data(data)
}

/// axum panics on an id with a line break, and a cursor is whatever the operations gave.
fn with_id(id: &str) -> Event {
    Event::default().id(id.replace(char::is_control, ""))
}
