//! `events` and `consumer`.

use super::answers::{ALL, changed, deleted};
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{self, word},
    output::{Cell, Fields, PAGE, Row, Tone, text},
};
use clap::{Args, Subcommand};
use fenceflow::{
    Engine, Operations, Span,
    contracts::{AckArgs, ConsumerView, Cursor, EventType, FeedArgs, FeedEvent, NameArgs},
};
use ff_server::shared::human;
use std::time::Duration;

#[derive(Args)]
pub(crate) struct Events {
    /// Start after this cursor
    #[arg(long, value_name = "CURSOR")]
    after: Option<Cursor>,
    /// Keep printing events as they happen
    #[arg(long, short)]
    follow: bool,
    /// Start at this consumer's stored cursor, and move it past what is printed
    #[arg(long, value_name = "NAME")]
    consumer: Option<String>,
    /// Skip all that has happened so far, where no cursor applies
    #[arg(long)]
    from_now: bool,
    /// Only this type; repeat for more
    #[arg(long = "type", value_name = "TYPE", value_parser = word(EventType::ALL, EventType::as_str))]
    types: Vec<EventType>,
    /// Only events with this tag; repeat for more
    #[arg(long, value_name = "K=V")]
    tag: Vec<String>,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

impl Events {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args =
            FeedArgs::new().from_now(self.from_now).types(self.types).tags(flags::tags(&self.tag)?);
        (args.after, args.consumer) = (self.after, self.consumer);
        let engine = app.open().await?;
        let mut left = self.limit.unwrap_or(ALL);
        while left > 0 && !app.out.is_closed() {
            args.limit = Some(left.min(PAGE.into()) as u32);
            match step(app, &engine, &mut args, self.follow).await {
                Ok(0) if !self.follow => break,
                Ok(printed) => left = left.saturating_sub(printed),
                Err(Failure::Engine(error)) if self.follow && error.is_retryable() => {
                    tracing::warn!("{error}; trying again");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                Err(failure) => return Err(failure),
            }
            // The first read does not wait, so that `--from-now` and a new consumer get their place at once.
            args.wait = self.follow.then_some(Span::from_secs(10));
        }
        if let (Some(cursor), None, false) = (&args.after, &args.consumer, app.out.is_closed()) {
            app.out.note(&format!("Go on with --after {cursor}"));
        }
        Ok(())
    }
}

/// Prints one page. The consumer moves only past events that have left this process.
async fn step(app: &App, engine: &Engine, args: &mut FeedArgs, follows: bool) -> Result<u64> {
    let page = engine.read_feed(args.clone()).await?;
    // One that follows gets their events later.
    app.out.lacks(if follows { &[] } else { &page.missing });
    for event in &page.events {
        if app.out.json { app.out.json_line(event) } else { app.out.line(&cells(event)) }?;
    }
    app.out.flush()?;
    if args.after.as_ref() != Some(&page.cursor) && !app.out.is_closed() {
        if let Some(consumer) = &args.consumer {
            engine.ack_consumer(AckArgs::new(consumer, page.cursor.clone())).await?;
        }
        args.after = Some(page.cursor);
    }
    Ok(page.events.len() as u64)
}

/// A stream has no last row to measure, so its columns have fixed widths.
fn cells(event: &FeedEvent) -> Vec<Cell> {
    let subject = (event.execution.map(|id| id.to_string()))
        .or(event.flow.map(|id| id.to_string()))
        .or(event.saga.map(|id| id.to_string()))
        .or(event.lane.as_ref().map(|lane| format!("lane {lane}")));
    let facts = [
        event.kind.as_ref().map(ToString::to_string),
        event.name.clone(),
        event.actor.as_ref().map(|actor| format!("by {actor}")),
        event.reason.as_ref().map(|reason| format!("({})", human::shortened(reason, 100))),
    ];
    let mut cells = vec![
        Cell::new(format!("{:25}", event.at.to_string())).tone(Tone::Dim),
        Cell::new(format!("{:11}", event.event_type)),
        Cell::new(format!("{:16}", event.action)).tone(Tone::of(event.action.as_str())),
        Cell::maybe(subject),
    ];
    cells.extend(facts.into_iter().flatten().map(Cell::new));
    cells
}

#[derive(Subcommand)]
pub(crate) enum Consumer {
    /// List the consumers, and how far behind they are
    List,
    /// Move a consumer's cursor forward, or create it there
    Ack {
        /// The consumer
        name: String,
        /// The cursor of the last event that it has handled
        cursor: Cursor,
    },
    /// Forget a consumer, so that it holds back no trimming
    Delete {
        /// The consumer
        name: String,
    },
}

impl Consumer {
    pub(crate) async fn run(self, app: &App) -> Result {
        let engine = app.open().await?;
        match self {
            Self::List => {
                let read =
                    async |page| engine.list_consumers(page).await.map(|page| app.out.parts(page));
                app.out.listing("consumers", ALL, read).await
            }
            Self::Ack { name, cursor } => {
                let change = engine.ack_consumer(AckArgs::new(name, cursor)).await?;
                changed(app, &change, "Stored the cursor.")
            }
            Self::Delete { name } => {
                let change = engine.delete_consumer(NameArgs::new(name)).await?;
                deleted(app, &change, "consumer")
            }
        }
    }
}

impl Row for ConsumerView {
    fn fields(&self) -> Fields {
        vec![
            ("name", Cell::new(&self.name)),
            ("cursor", Cell::new(&self.cursor)),
            ("lag", Cell::new(self.lag).number()),
            ("moved", Cell::new(text::relative(self.acked_at))),
            ("note", Cell::maybe(self.expired.then_some("expired")).tone(Tone::Bad)),
        ]
    }
}
