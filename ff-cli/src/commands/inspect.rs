//! Looking at executions: `show`, `find`, `wait`, `list` and `history`.

use super::{
    answers::ALL,
    steps,
    waiting::{Standing, Waiting},
};
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::Filters,
    output::{Cell, Fields, Row, Tone, text},
};
use clap::{Args, ValueEnum};
use fenceflow::{
    Engine, ExecutionId, Kind, Operations, Span, State,
    contracts::{
        AwaitArgs, Coverage, Cursor, Effect, ExecutionArgs, ExecutionSummary, ExecutionView,
        FindArgs, HistoryArgs, HistoryEvent, ListArgs, Page,
    },
};
use ff_server::shared::{
    groups::{self, Group},
    human,
};
use serde::Serialize;
use std::{cell::OnceCell, time::Instant};

#[derive(Args)]
pub(crate) struct Show {
    /// The execution
    id: ExecutionId,
    /// Print only these bytes, exactly
    #[arg(long, value_name = "PART")]
    raw: Option<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Payload,
    Result,
    /// What its handler has published
    State,
}

impl Show {
    pub(crate) async fn run(self, app: &App) -> Result {
        let engine = app.open().await?;
        self.print(app, &engine, &engine.get_execution(ExecutionArgs::new(self.id)).await?).await
    }

    async fn print(&self, app: &App, engine: &Engine, view: &ExecutionView) -> Result {
        let raw = |value: &bytes::Bytes| match human::encoded(value) {
            Some(encoded) => Err(Failure::new(
                "state",
                format!("only a program with its codec can read this value {encoded}"),
            )),
            None => app.out.raw(value),
        };
        match (self.raw, &view.result) {
            (None, _) => show(app, engine, view).await,
            (Some(Part::State), _) => match &view.published {
                Some(state) => raw(state),
                None => Err(Failure::new("state", format!("{} has published no state", view.id))),
            },
            (Some(Part::Payload), _) => raw(&view.payload),
            (Some(Part::Result), Some(result)) => raw(result),
            (Some(Part::Result), None) => Err(Failure::new(
                "state",
                format!("{} is {}; only a completed execution has a result", view.id, view.state),
            )),
        }
    }
}

#[derive(Args)]
pub(crate) struct Find {
    /// Its kind
    kind: Kind,
    /// Its --unique, while it holds that, or else its --key
    key: String,
}

impl Find {
    pub(crate) async fn run(self, app: &App) -> Result {
        let engine = app.open().await?;
        show(app, &engine, &engine.find_execution(FindArgs::new(self.kind, self.key)).await?).await
    }
}

async fn show(app: &App, engine: &Engine, view: &ExecutionView) -> Result {
    let mut fields = details(view);
    if !app.out.json {
        fields.push((
            "steps",
            Cell::new(steps::latest(engine, view.id, view.state.is_terminal()).await?),
        ));
    }
    app.out.details(view, fields)
}

fn details(view: &ExecutionView) -> Fields {
    let positive = |count: u32| Cell::maybe((count > 0).then_some(count));
    let progress = view.progress.as_ref().map(|progress| {
        format!("{}% {}", progress.percent, progress.message.as_deref().unwrap_or_default())
    });
    let unread = view.set_aside.iter().map(|signal| {
        format!("{:?} {} ({})", signal.name, text::preview(&signal.payload), signal.error)
    });
    let options = &view.options;
    vec![
        ("id", Cell::new(view.id)),
        ("kind", Cell::new(&view.kind)),
        ("lane", Cell::new(&view.lane)),
        ("state", Cell::word(view.state)),
        ("why", Cell::maybe(view.why.as_ref()).tone(Tone::Warn)),
        ("reason", Cell::maybe(view.reason)),
        ("progress", Cell::maybe(progress)),
        ("priority", Cell::new(view.priority)),
        ("attempt", Cell::new(view.attempt)),
        ("epoch", Cell::new(view.epoch)),
        ("failures", positive(view.failures)),
        ("reclaims", positive(view.reclaims)),
        ("replays", positive(view.replays)),
        ("restarts", positive(view.restarts)),
        ("repeats", positive(view.repeats)),
        ("undos", Cell::maybe(view.undoing.as_ref().map(human::undos))),
        ("worker", Cell::maybe(view.worker.as_ref())),
        ("lease until", Cell::maybe(view.lease_until.map(text::when))),
        ("created", Cell::new(text::when(view.created_at))),
        ("due", Cell::maybe((view.state == State::Scheduled).then(|| text::when(view.due_at)))),
        ("updated", Cell::new(text::when(view.updated_at))),
        ("flow", Cell::maybe(view.flow)),
        ("saga", Cell::maybe(view.saga)),
        ("parent", Cell::maybe(view.parent)),
        ("name", Cell::maybe(view.name.as_ref())),
        ("tags", Cell::new(text::tags(&view.tags))),
        ("key", Cell::maybe(options.key.as_ref())),
        ("unique", Cell::maybe(options.unique.as_ref())),
        ("debounce", Cell::maybe(options.debounce.as_ref())),
        ("trace", Cell::maybe(options.traceparent.as_ref())),
        ("requires", Cell::new(text::list(&options.require))),
        ("limit key", Cell::maybe(options.limit_key.as_ref())),
        ("budget", Cell::maybe(options.budget.as_ref())),
        ("effect", Cell::maybe((view.effect != Effect::Idempotent).then_some(view.effect))),
        ("receipt", Cell::maybe(view.receipt.as_ref())),
        ("set aside", Cell::new(text::list(unread)).tone(Tone::Warn)),
        ("payload", Cell::new(text::preview(&view.payload))),
        ("published", Cell::maybe(view.published.as_ref().map(text::preview))),
        ("result", Cell::maybe(view.result.as_ref().map(text::preview))),
        ("error", Cell::maybe(view.error.as_ref()).tone(Tone::Bad)),
    ]
}

#[derive(Args)]
pub(crate) struct Wait {
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    waiting: Waiting,
}

impl Wait {
    pub(crate) async fn run(self, app: &App) -> Result {
        let (engine, id) = (app.open().await?, self.show.id);
        let ended = self.waiting.until(app, engine.await_execution(AwaitArgs::new(id))).await?;
        let view = match ended {
            Some(view) => view,
            None => engine.get_execution(ExecutionArgs::new(id)).await?,
        };
        let printed = self.show.print(app, &engine, &view).await;
        let standing = match view.state {
            State::Completed => Standing::Completed,
            state if state.is_terminal() => Standing::EndedBadly { mend: "ff history" },
            _ => Standing::Unfinished,
        };
        // That the time was up says more than that there is no result yet.
        self.waiting.verdict(id, view.state, standing).and(printed)
    }
}

#[derive(Args)]
pub(crate) struct List {
    /// The most lines
    #[arg(long, value_name = "N", default_value_t = 100)]
    limit: u64,
    /// From last to first; not with --tag or --flow
    #[arg(long, conflicts_with_all = ["tag", "flow"])]
    reverse: bool,
    /// Count them by kind and cause, the largest group first
    #[arg(long, conflicts_with_all = ["reverse", "patience", "after"])]
    group: bool,
    /// Stop searching after this long, and say how to go on [default: search to the end]
    #[arg(long, value_name = "D")]
    patience: Option<Span>,
    /// Go on with a search that stopped
    #[arg(long, value_name = "CURSOR")]
    after: Option<Cursor>,
    #[command(flatten)]
    filters: Filters,
}

impl List {
    pub(crate) async fn run(self, app: &App) -> Result {
        let (filter, engine) = (self.filters.filter()?, app.open().await?);
        if self.group {
            let (groups, _, missing) = groups::count(&engine, filter, None).await?;
            app.out.lacks(&missing);
            return app
                .out
                .rows(&groups[..groups.len().min(self.limit.try_into().unwrap_or(usize::MAX))]);
        }
        let (args, began) = (ListArgs::new().filter(filter).reverse(self.reverse), Instant::now());
        let stopped = OnceCell::new();
        let what = if self.patience.is_some() { "executions so far" } else { "executions" };
        let listing = app.out.listing(what, self.limit, async |page| {
            let mut args = args.clone();
            (args.limit, args.cursor) = (page.limit, page.cursor.or(self.after.clone()));
            args.patience =
                self.patience.map(|it| it.as_duration().saturating_sub(began.elapsed()).into());
            let Page { items, next, searched, missing, .. } = engine.list_executions(args).await?;
            app.out.lacks(&missing);
            let Some((searched, next)) = searched.zip(next.clone()) else {
                return Ok((items, next));
            };
            drop(stopped.set((searched, next)));
            Ok((items, None))
        });
        listing.await?;
        let Some((searched, next)) = stopped.into_inner() else { return Ok(()) };
        let sentence = format!("{} Go on with --after {next}", human::searched(&searched));
        app.out.answer(
            &serde_json::json!({ "outcome": "stopped", "searched": searched, "after": next }),
            sentence,
        )
    }
}

impl Row for Group {
    fn fields(&self) -> Fields {
        vec![
            ("count", Cell::new(self.count).number()),
            ("kind", Cell::new(&self.kind)),
            ("latest", Cell::new(text::relative(self.latest_at))),
            ("cause", Cell::new(&self.cause)),
        ]
    }
}

impl Row for ExecutionSummary {
    fn fields(&self) -> Fields {
        let error = self.headline();
        let worker = self.worker.as_ref().filter(|_| self.state == State::Running);
        vec![
            ("id", Cell::new(self.id)),
            ("name", Cell::maybe(self.name.as_ref())),
            ("kind", Cell::new(&self.kind)),
            ("lane", Cell::new(&self.lane)),
            ("state", Cell::word(self.state)),
            ("priority", Cell::new(self.priority).number()),
            ("attempt", Cell::new(self.attempt).number()),
            ("updated", Cell::new(text::relative(self.updated_at)).tone(Tone::Dim)),
            ("worker", Cell::maybe(worker)),
            ("error", Cell::maybe(error.map(|error| human::shortened(error, 100)))),
        ]
    }
}

#[derive(Args)]
pub(crate) struct History {
    /// The execution
    id: ExecutionId,
}

#[derive(Serialize)]
struct Covered {
    #[serde(flatten)]
    event: HistoryEvent,
    coverage: Coverage,
}

impl History {
    pub(crate) async fn run(self, app: &App) -> Result {
        let engine = app.open().await?;
        let gap = std::cell::Cell::new(false);
        let listing = app.out.listing("events", ALL, async |page| {
            let mut args = HistoryArgs::new(self.id);
            (args.limit, args.cursor) = (page.limit, page.cursor);
            let page = engine.read_history(args).await?;
            let coverage = page.coverage;
            gap.set(gap.get() || coverage != Coverage::Complete);
            Ok((
                page.events.into_iter().map(|event| Covered { event, coverage }).collect(),
                page.next,
            ))
        });
        listing.await?;
        if gap.get() {
            app.out.note("This history has a gap: it does not account for the stored record.");
        }
        Ok(())
    }
}

impl Row for Covered {
    fn fields(&self) -> Fields {
        let event = &self.event;
        vec![
            ("#", Cell::new(event.sequence).number()),
            ("time", Cell::new(event.at).tone(Tone::Dim)),
            ("event", Cell::new(event.transition)),
            ("state", Cell::word(event.to)),
            ("attempt", Cell::new(event.attempt).number()),
            ("epoch", Cell::new(event.epoch).number()),
            ("actor", Cell::maybe(event.actor.as_ref())),
            (
                "detail",
                Cell::maybe(event.detail.as_ref().map(|detail| human::shortened(detail, 200))),
            ),
        ]
    }
}
