//! Lanes and who serves them: `lane`, `stats` and `workers`.

use super::answers::{ALL, changed};
use crate::{
    app::App,
    failure::Result,
    flags::Reason,
    output::{Cell, Fields, Row, Tone, text},
};
use clap::{Args, Subcommand};
use fenceflow::{
    Engine, LaneId, Operations, Span, State,
    contracts::{LaneArgs, LaneStats, PageArgs, Search, StatsArgs, WorkerView},
};
use ff_server::shared::human;

#[derive(Subcommand)]
pub(crate) enum Lane {
    /// Stop claims on a lane; running work goes on
    Pause(Act),
    /// Allow claims on a lane again
    Resume(Act),
}

#[derive(Args)]
pub(crate) struct Act {
    /// The lane
    #[arg(value_name = "L")]
    lane: LaneId,
    #[command(flatten)]
    reason: Reason,
}

impl Lane {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Pause(Act { lane, reason }) => {
                let args = LaneArgs::new(&lane).audit(reason.audit());
                let pause = async |engine: &Engine| engine.pause_lane(args.clone()).await;
                changed(app, &app.write(pause).await?, &format!("Paused lane {lane:?}."))
            }
            Self::Resume(Act { lane, reason }) => {
                let args = LaneArgs::new(&lane).audit(reason.audit());
                let change = app.open().await?.resume_lane(args).await?;
                changed(app, &change, &format!("Resumed lane {lane:?}."))
            }
        }
    }
}

#[derive(Args)]
pub(crate) struct Stats {
    /// Only this lane
    #[arg(long, value_name = "L")]
    lane: Option<LaneId>,
}

impl Stats {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = StatsArgs::new();
        args.lane = self.lane;
        let stats = app.open().await?.stats(args).await?;
        app.out.lacks(&stats.missing);
        let lanes = stats.lanes;
        if app.out.json {
            return lanes.iter().try_for_each(|lane| app.out.json_line(lane));
        }
        if lanes.is_empty() {
            app.out.note("No executions.");
        }
        // Thirteen states fit no terminal, so the rarer ones show only where a lane has them.
        let shown = |state: &State| {
            matches!(state, State::Ready | State::Running | State::Completed | State::Failed)
                || lanes.iter().any(|lane| lane.count(*state) > 0)
        };
        let states: Vec<_> = State::ALL.iter().copied().filter(shown).collect();
        app.out.table(&lanes.iter().map(|lane| counts(lane, &states)).collect::<Vec<_>>(), "")
    }
}

fn counts(lane: &LaneStats, states: &[State]) -> Fields {
    let count = |state: &State| {
        let (name, count) = (state.as_str(), lane.count(*state));
        let tone = if count == 0 { Tone::Dim } else { Tone::of(name) };
        (name, Cell::new(human::number(count)).number().tone(tone))
    };
    let oldest = lane.oldest_ready_ms.map(|age| human::span(Span::from_millis(age)));
    let unserved = if lane.workers == 0 && lane.ready > 0 { Tone::Warn } else { Tone::Plain };
    let mut fields = vec![("lane", Cell::new(&lane.lane))];
    fields.extend(states.iter().map(count));
    fields.extend([
        ("oldest ready", Cell::maybe(oldest).number()),
        ("workers", Cell::new(lane.workers).number().tone(unserved)),
        ("note", Cell::maybe(lane.paused.then_some("paused")).tone(Tone::Warn)),
    ]);
    fields
}

#[derive(Args)]
pub(crate) struct Workers {
    /// List those that went silent in the last day, with what they held
    #[arg(long)]
    dead: bool,
}

impl Workers {
    pub(crate) async fn run(self, app: &App) -> Result {
        let engine = app.open().await?;
        let (what, search) = match self.dead {
            true => ("dead workers", Search::new().state("dead")),
            false => ("live workers", Search::new()),
        };
        let read = async |page: PageArgs| {
            engine.list_workers(page.filter(search.clone())).await.map(|page| app.out.parts(page))
        };
        app.out.listing(what, ALL, read).await
    }
}

impl Row for WorkerView {
    fn fields(&self) -> Fields {
        vec![
            ("worker", Cell::new(&self.worker)),
            ("lanes", Cell::new(text::list(&self.lanes))),
            ("running", Cell::new(format!("{} of {}", self.running, self.concurrency))),
            ("started", Cell::new(text::relative(self.started_at))),
            ("seen", Cell::new(text::relative(self.seen_at))),
            ("release", Cell::new(&self.release)),
            ("capabilities", Cell::new(text::list(&self.capabilities))),
            ("kinds", Cell::new(text::list(&self.kinds))),
            ("batches", Cell::maybe(ff_server::shared::human::batches(self))),
            ("held", Cell::maybe(self.dead.then(|| text::list(&self.held)))),
        ]
    }
}
