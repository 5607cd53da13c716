//! `enqueue`.

use super::signal;
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{self, JobFlags},
    input::{self, Lines, Source},
    output::Cell,
};
use clap::Args;
use fenceflow::{
    Handle, Kind, Operations, State, Timestamp,
    contracts::{EnqueueArgs, Options, SignalOrStartArgs},
};
use ff_server::shared::human::count;
use std::{ffi::OsString, path::PathBuf};

/// What one call carries, which bounds the memory that a file of any length takes.
const BATCH_JOBS: usize = 2000;
/// JSON can make six times as much of this, which must fit a body over HTTP.
const BATCH_BYTES: usize = 4 << 20;

#[derive(Args)]
pub(crate) struct Enqueue {
    /// What sort of job it is
    #[arg(required_unless_present = "file")]
    kind: Option<Kind>,
    /// Its input, stored byte for byte; `-` reads standard input
    #[arg(allow_negative_numbers = true)]
    payload: Option<OsString>,
    /// JSON Lines with `kind`, `payload` and options; `-` reads standard input. Flags are the defaults
    #[arg(long, value_name = "F", conflicts_with_all = ["kind", "key", "unique", "debounce"])]
    #[arg(value_parser = flags::file())]
    file: Option<PathBuf>,
    #[command(flatten)]
    job: JobFlags,
    /// When it is due, in place of --delay
    #[arg(long, value_name = "TIME")]
    at: Option<Timestamp>,
    /// An idempotency key: a repeat returns the first id
    #[arg(long, value_name = "K")]
    key: Option<String>,
    /// The W3C trace context that it continues [default: $TRACEPARENT]
    #[arg(long, value_name = "T")]
    traceparent: Option<String>,
    /// Send this signal to the job, or to the one that has its --key or --unique, in the same commit
    #[arg(long, num_args = 2, value_names = ["NAME", "PAYLOAD"], conflicts_with = "file", allow_negative_numbers = true)]
    signal: Vec<String>,
    /// A key that makes a repeat of that signal to the same job do nothing
    #[arg(long, value_name = "K", requires = "signal")]
    signal_key: Option<String>,
}

impl Enqueue {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut options = self.job.options()?;
        (options.at, options.key, options.traceparent) = (self.at, self.key, self.traceparent);
        flags::continue_trace(&mut options);
        let Some(kind) = self.kind else {
            let source = Source::rereadable(&self.file.unwrap_or_default())?;
            return from_file(app, &source, &options).await;
        };
        let payload = input::bytes(app, "payload", self.payload).await?;
        let mut args = EnqueueArgs::new(kind).payload(payload).options(options);
        args.within = own_lease();
        let engine = app.create_after(async |empty| empty.check_job(&args).await).await?;
        if let [name, payload] = &self.signal[..] {
            let mut args = SignalOrStartArgs::new(args, name).payload(payload.clone());
            args.key = self.signal_key;
            let sent = engine.signal_or_start(args).await?;
            app.out.answer(&sent, sent.id)?;
            return signal::taken(sent.outcome, sent.id);
        }
        let outcome = Operations::enqueue(&engine, args).await?;
        app.out.answer(&outcome, outcome.id)?;
        if outcome.repeats > 0 {
            app.out.note(
                "This execution was waiting under the debounce key, and has the new payload.",
            );
        } else if !outcome.created {
            let state = outcome.state.map_or("gone by now", State::as_str);
            let payload = if outcome.payload_differs { ", with another payload" } else { "" };
            app.out.note(&format!(
                "This execution holds the key{payload}, and is {state}; nothing was added."
            ));
        }
        Ok(())
    }
}

/// The lease of the job whose command this is, under `ff work`.
fn own_lease() -> Option<Handle> {
    std::env::var("FF_HANDLE").ok()?.parse().ok()
}

/// The jobs of a file.
struct Jobs<'a> {
    lines: Lines<'a>,
    name: &'a str,
    defaults: &'a Options,
    within: Option<Handle>,
}

impl<'a> Jobs<'a> {
    fn new(max_payload: u64, source: &'a Source, defaults: &'a Options) -> Result<Self> {
        let file = source.rewound()?;
        Ok(Self {
            lines: Lines::new(file, max_payload as usize),
            name: &source.name,
            defaults,
            within: own_lease(),
        })
    }

    fn next(&mut self) -> Result<Option<(u64, EnqueueArgs)>> {
        let next =
            self.lines.next::<EnqueueArgs>().map_err(|failure| failure.context(self.name))?;
        Ok(next.map(|(line, mut job)| {
            job.options = job.options.or(self.defaults);
            job.within = job.within.or_else(|| self.within.clone());
            (line, job)
        }))
    }

    /// The next jobs with their line numbers. None are left when it is empty.
    fn batch(&mut self) -> Result<Vec<(u64, EnqueueArgs)>> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < BATCH_JOBS && bytes < BATCH_BYTES {
            let Some((line, job)) = self.next()? else { break };
            bytes += job.payload.len();
            batch.push((line, job));
        }
        Ok(batch)
    }
}

/// Reads the whole file without writing, and counts its jobs.
async fn check(app: &App, source: &Source, defaults: &Options) -> Result<u64> {
    let (engine, bar) = (app.checker().await?, app.out.progress("checking", None));
    engine.check_job(&EnqueueArgs::new("flags").options(defaults.clone())).await?;
    let mut jobs = Jobs::new(engine.settings().await?.max_payload, source, defaults)?;
    let mut total = 0;
    while let Some((line, job)) = jobs.next()? {
        let place = || format!("{}: line {line}", source.name);
        engine.check_job(&job).await.map_err(|error| error.context(place()))?;
        total += 1;
        bar.inc(1);
    }
    Ok(total)
}

async fn from_file(app: &App, source: &Source, defaults: &Options) -> Result {
    let total = check(app, source, defaults).await?;
    let engine = app.create().await?;
    let bar = app.out.progress("enqueueing", Some(total));
    let mut jobs = Jobs::new(engine.settings().await?.max_payload, source, defaults)?;
    let (mut created, mut found, mut replaced) = (0, 0, 0);
    loop {
        let (lines, batch): (Vec<_>, Vec<_>) = jobs.batch()?.into_iter().unzip();
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { break };
        let stopped = |line: u64, error| {
            Failure::from(error).context(format_args!(
                "{}: stopped at line {line}; the lines before it are enqueued, \
                 and none after line {last} is",
                source.name
            ))
        };
        let outcomes = engine.enqueue_batch(batch.into_iter().collect()).await;
        for (line, outcome) in lines.iter().zip(outcomes.map_err(|e| stopped(*first, e))?.items) {
            let outcome = outcome.map_err(|error| stopped(*line, error))?;
            *(if outcome.created {
                &mut created
            } else if outcome.repeats > 0 {
                &mut replaced
            } else {
                &mut found
            }) += 1;
            if app.out.json {
                app.out.json_line(&outcome)?;
            }
        }
        app.out.flush()?;
        bar.set_position(created + found + replaced);
    }
    drop(bar);
    let kept = if found == 0 { String::new() } else { format!("; {found} existed already") };
    let debounced = if replaced == 0 {
        String::new()
    } else {
        format!("; {replaced} replaced a debounced payload")
    };
    app.out
        .line(&[Cell::new(format!("Enqueued {}{kept}{debounced}.", count(created, "execution")))])
}
