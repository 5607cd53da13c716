//! The feed and an execution's output as server-sent events.
//!
//! A stream holds one page at a time, and reads the next only when its client has taken that one.

use super::waits::MAX_WAIT;
use crate::{
    app::App,
    fields::Fields,
    guard,
    id::Id,
    refusal::{Answer, ErrorAnswer},
};
use axum::{
    extract::State,
    http::{HeaderMap, Uri},
    response::{
        IntoResponse,
        sse::{Event, KeepAlive, Sse},
    },
};
use ff_core::{
    ExecutionId, Operations, Result, Span,
    contracts::{FeedArgs, ReadOutputArgs},
};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use std::sync::Arc;

/// What a stream reads next.
enum Source {
    Feed(FeedArgs),
    Output(ReadOutputArgs),
}

type Events = Vec<Result<Event, axum::Error>>;

pub(super) async fn feed(State(app): State<Arc<App>>, headers: HeaderMap, uri: Uri) -> Answer {
    let query = query(&uri, &headers, &["after", "consumer", "from_now", "type", "tag"])?;
    let mut args = FeedArgs::new().limit(1000).tags(query.tags()?);
    args.after = query.get("after").map(Into::into);
    args.consumer = query.get("consumer").map(Into::into);
    args.from_now = query.parse("from_now")?.unwrap_or_default();
    args.types = query.all("type").map(str::parse).collect::<Result<_>>()?;
    open(app, Source::Feed(args)).await
}

pub(super) async fn output(
    State(app): State<Arc<App>>,
    Id(id): Id,
    headers: HeaderMap,
    uri: Uri,
) -> Answer {
    let after = query(&uri, &headers, &["after"])?.parse("after")?.unwrap_or_default();
    open(app, Source::Output(ReadOutputArgs::new(id.parse::<ExecutionId>()?).after(after))).await
}

/// A client that reconnects sends its first URL again, so `Last-Event-ID` overrides `after`.
fn query(uri: &Uri, headers: &HeaderMap, names: &[&str]) -> Result<Fields> {
    let query = Fields::of_query(uri).allow_only(names)?;
    Ok(match guard::text(headers, "last-event-id").filter(|id| !id.is_empty()) {
        Some(id) => query.with("after", id),
        None => query,
    })
}

/// The first page is read before the answer begins, so that a refusal has its status.
async fn open(app: Arc<App>, source: Source) -> Answer {
    let slot = app.streams.take()?;
    let (first, source) = source.read(&*app.ops, Span::ZERO).await?;
    let stopping = app.stopping();
    let rest = stream::unfold((source, app, slot), async |(source, app, slot)| {
        let (events, source) = source?.read(&*app.ops, MAX_WAIT).await.unwrap_or_else(|error| {
            (vec![Event::default().event("error").json_data(ErrorAnswer { error })], None)
        });
        Some((stream::iter(events), (source, app, slot)))
    });
    let events = stream::iter(first).chain(rest.flatten()).take_until(stopping);
    let sse = Sse::new(events).keep_alive(KeepAlive::default());
    // nginx otherwise holds events back until its buffer is full.
    Ok(([("x-accel-buffering", "no")], sse).into_response())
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
            Self::Output(args) => {
                let page = ops.read_output(args.clone().wait(wait)).await?;
                let frames = page.frames.iter();
                let mut events: Events =
                    frames.map(|frame| message(&frame.sequence.to_string(), frame)).collect();
                if page.ended {
                    events.push(Ok(Event::default().event("end").data("{}")));
                }
                let after = page.frames.last().map_or(args.after, |frame| frame.sequence);
                Ok((events, (!page.ended).then(|| Self::Output(args.after(after)))))
            }
        }
    }
}

fn message(id: &str, data: &impl Serialize) -> Result<Event, axum::Error> {
    with_id(id).json_data(data)
}

/// axum panics on an id with a line break, and a cursor is whatever the operations gave.
fn with_id(id: &str) -> Event {
    Event::default().id(id.replace(char::is_control, ""))
}
