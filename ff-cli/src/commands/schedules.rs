//! `schedule`.

use super::answers::{ALL, deleted};
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{JobFlags, Reason, word},
    input,
    output::{Cell, Fields, Row, text},
};
use clap::{ArgGroup, Args, Subcommand};
use fenceflow::{
    Engine, Kind, Operations, Span, Timestamp,
    contracts::{
        Cadence, CatchUp, Effected, EnqueueArgs, Firing, NameArgs, Overlap, PreviewArgs,
        ScheduleActArgs, ScheduleActOutcome, ScheduleArgs, ScheduleView,
    },
};
use serde_json::json;
use std::ffi::OsString;

#[derive(Subcommand)]
pub(crate) enum Schedule {
    /// Create or edit a schedule
    Set(Box<Set>),
    /// List the schedules
    List,
    /// List a schedule's last 100 firings, newest first, with what came of each
    Runs {
        /// The schedule
        name: String,
    },
    /// Stop a schedule from firing
    Pause(Act),
    /// Let a schedule fire again, from its next instant on
    Resume(Act),
    /// Enqueue a schedule's job now
    Run(Act),
    /// Remove a schedule
    Delete {
        /// The schedule
        name: String,
    },
    /// Say when a schedule would fire; this needs no store
    Preview {
        #[command(flatten)]
        when: When,
        /// The instants after this one [default: now]
        #[arg(long, value_name = "TIME")]
        from: Option<Timestamp>,
        /// How many, up to 1000
        #[arg(long, value_name = "N", default_value_t = 10)]
        count: u32,
    },
}

#[derive(Args)]
pub(crate) struct Set {
    /// The schedule
    name: String,
    /// What sort of job it enqueues
    kind: Kind,
    /// The job's input; `-` reads standard input
    #[arg(allow_negative_numbers = true)]
    payload: Option<OsString>,
    #[command(flatten)]
    when: When,
    /// Which instants that passed during an outage still fire [default: latest]
    #[arg(long, value_name = "P", value_parser = word(CatchUp::ALL, CatchUp::as_str))]
    catch_up: Option<CatchUp>,
    /// Whether it fires while its last job is unfinished [default: allow]
    #[arg(long, value_name = "P", value_parser = word(Overlap::ALL, Overlap::as_str))]
    overlap: Option<Overlap>,
    #[command(flatten)]
    job: JobFlags,
}

#[derive(Args)]
#[command(group = ArgGroup::new("cadence").required(true).args(["cron", "every"]))]
pub(crate) struct When {
    /// Five fields, six with seconds first, seven with a year too, or a name such as @daily
    #[arg(long, value_name = "EXPR")]
    cron: Option<String>,
    /// The IANA time zone of the expression [default: UTC]
    #[arg(long, value_name = "Z", conflicts_with = "every")]
    zone: Option<String>,
    /// An interval, in place of --cron
    #[arg(long, value_name = "D")]
    every: Option<Span>,
}

#[derive(Args)]
pub(crate) struct Act {
    /// The schedule
    name: String,
    #[command(flatten)]
    reason: Reason,
}

impl From<Act> for ScheduleActArgs {
    fn from(Act { name, reason }: Act) -> Self {
        Self::new(name).audit(reason.audit())
    }
}

fn report(app: &App, act: &ScheduleActOutcome, done: &str) -> Result {
    let execution = act.execution.map(|id| id.to_string()).unwrap_or_default();
    match act.outcome {
        Effected::Applied => {
            app.out.answer(act, if execution.is_empty() { done } else { &execution })
        }
        Effected::AlreadySatisfied => app.out.answer(act, "Nothing changed: it was already so."),
        refusal => {
            app.out.answer(act, refusal)?;
            Err(Failure::new(
                refusal.as_str(),
                format!("its last job {execution} is unfinished, and this schedule skips then"),
            ))
        }
    }
}

impl From<When> for Cadence {
    fn from(when: When) -> Self {
        let mut cadence = Self::new();
        (cadence.cron, cadence.zone, cadence.every) = (when.cron, when.zone, when.every);
        cadence
    }
}

impl Schedule {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Set(set) => set.run(app).await,
            Self::List => {
                let engine = app.open().await?;
                let read =
                    async |page| engine.list_schedules(page).await.map(|page| app.out.parts(page));
                app.out.listing("schedules", ALL, read).await
            }
            Self::Runs { name } => {
                app.out.rows(&app.open().await?.get_schedule(NameArgs::new(name)).await?.firings)
            }
            Self::Pause(act) => {
                report(app, &app.open().await?.pause_schedule(act.into()).await?, "Paused it.")
            }
            Self::Resume(act) => {
                report(app, &app.open().await?.resume_schedule(act.into()).await?, "Resumed it.")
            }
            Self::Run(act) => {
                report(app, &app.open().await?.run_schedule(act.into()).await?, "Ran it.")
            }
            Self::Delete { name } => {
                let change = app.open().await?.delete_schedule(NameArgs::new(name)).await?;
                deleted(app, &change, "schedule")
            }
            Self::Preview { when, from, count } => {
                let mut args = PreviewArgs::new(when).count(count);
                args.from = from;
                let preview = app.scratch().await?.preview_schedule(args).await?;
                preview.at.iter().try_for_each(|at| app.out.answer(&json!({ "at": at }), at))
            }
        }
    }
}

impl Set {
    async fn run(self, app: &App) -> Result {
        let payload = input::bytes(app, "payload", self.payload).await?;
        let job = EnqueueArgs::new(self.kind).payload(payload).options(self.job.options()?);
        let mut args = ScheduleArgs::new(self.name, self.when, job);
        (args.catch_up, args.overlap) = (self.catch_up, self.overlap);
        let set =
            app.write(async |engine: &Engine| engine.set_schedule(args.clone()).await).await?;
        match set.next_at {
            Some(next) => app.out.answer(&set, format!("It fires next at {}.", text::when(next))),
            None => app.out.answer(&set, "It is paused, or never fires again."),
        }
    }
}

impl Row for ScheduleView {
    fn fields(&self) -> Fields {
        let Cadence { cron, zone, every, .. } = &self.cadence;
        vec![
            ("name", Cell::new(&self.name)),
            ("kind", Cell::new(&self.job.kind)),
            ("lane", Cell::maybe(self.job.options.lane.as_ref())),
            ("cron", Cell::maybe(cron.as_ref())),
            ("zone", Cell::maybe(zone.as_ref())),
            ("every", Cell::maybe(*every)),
            ("last", Cell::maybe(self.last_at.map(text::relative))),
            ("next", Cell::maybe(self.next_at.map(text::when))),
            ("paused", Cell::maybe(self.paused.as_ref().map(text::recorded))),
        ]
    }
}

impl Row for Firing {
    fn fields(&self) -> Fields {
        vec![
            ("at", Cell::new(self.at)),
            ("outcome", Cell::new(self.outcome)),
            ("execution", Cell::maybe(self.execution)),
            ("state", self.state.map_or(Cell::new(""), Cell::word)),
            ("by hand", Cell::maybe(self.by_hand.as_ref().map(text::recorded))),
            (
                "detail",
                Cell::maybe(ff_server::shared::human::skipped(self).or_else(|| {
                    self.error.as_deref().map(|error| ff_core::internal::headline(error).into())
                })),
            ),
        ]
    }
}
