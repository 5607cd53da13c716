//! The flags of `work`, and the worker that they describe.

use super::{program::Program, reach, runner::Runner};
use crate::{app::App, failure::Result, flags::With, janitor::Janitor, session::MOMENT, signals};
use bytes::Bytes;
use clap::Args;
use fenceflow::{
    BatchContext, Capability, Context, Engine, Kind, LaneId, Operations, Span, State, WorkerId,
    contracts::{ExecutionArgs, Filter, ListArgs},
};
use std::{ffi::OsString, io::IsTerminal, sync::Arc};

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Work {
    /// The lane; repeat for more [default: default]
    #[arg(long, value_name = "L")]
    lane: Vec<LaneId>,
    /// How many commands run at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    concurrency: usize,
    /// The length of the leases, which are renewed while a command runs [default: each execution's own]
    #[arg(long, value_name = "D")]
    lease: Option<Span>,
    /// How long running commands get after SIGINT or SIGTERM
    #[arg(long, value_name = "D", default_value = "25s")]
    grace: Span,
    /// Something that this worker has; repeat for more
    #[arg(long, value_name = "C")]
    capability: Vec<Capability>,
    /// Exit when all that is left waits for a person, or for a capability that this worker lacks
    #[arg(long)]
    drain: bool,
    /// Give each command up to this many executions of one --kind, as JSON Lines
    #[arg(long, value_name = "N", requires = "kind")]
    batch: Option<usize>,
    /// With --batch: a kind to run; repeat for more
    #[arg(long, requires = "batch")]
    kind: Vec<Kind>,
    /// With --batch: how long a batch is gathered [default: 1s]
    #[arg(long, value_name = "D", requires = "batch")]
    gather: Option<Span>,
    /// This worker's id
    #[arg(long, value_name = "W")]
    worker: Option<WorkerId>,
    /// With a server's URL: give each command the token, as FF_TOKEN, so that it can call `ff` too
    #[arg(long)]
    share_token: bool,
    /// Log each run on standard error, as on a terminal
    #[arg(long, short)]
    verbose: bool,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

const AFTER_HELP: &str = "\
COMMAND runs once for each execution, with the payload on standard input and FF_EXECUTION_ID, FF_KIND
and FF_ATTEMPT in its environment. Exit 0 completes the execution with standard output as its result.
Anything else is a failure, with the end of standard error as its text.

With --batch, each line of standard input is a claim with its `id` and `payload`. COMMAND writes a line
for each, in their order: {\"result\": ...} or {\"error\": \"...\"}.";

impl Work {
    pub(crate) async fn run(self, app: &App) -> Result {
        let program = Program::find(&self.command)?;
        let verbose = self.verbose || (std::io::stderr().is_terminal() && !app.out.json);
        let reach = reach::variables(app, self.share_token);
        let runner = Arc::new(Runner::new(reach, program, Janitor::start()?, verbose)?);
        let rehearse = async |engine: &Engine| self.serve(engine, &runner, async {}).await;
        let engine = app.create_after(rehearse).await?;
        // A server has not been called yet. One that cannot be reached is reported as a store would be.
        engine.settings().await?;
        let signal = signals::stop()?;
        runner.log("Working. Ctrl-C stops it.");
        let (stopping, grace) = (runner.clone(), self.grace.as_duration());
        let stop = async move {
            tokio::select! {
                () = signal => stopping.log("Letting running commands finish. Ctrl-C again ends them now."),
                () = stopping.broken() => {}
            }
            tokio::spawn(async move {
                tokio::time::sleep(grace).await;
                stopping.end_grace();
            });
        };
        let served = self.serve(&engine, &runner, stop).await;
        runner.idle().await;
        served?;
        runner.verdict()?;
        if self.drain {
            let default = self.lane.is_empty().then(LaneId::default);
            for lane in self.lane.iter().chain(&default) {
                // The work is done, so a failure to look is no failure of the command.
                let _ = self.name_what_is_left(&engine, lane).await;
            }
        }
        Ok(())
    }

    /// An exit of 0 must not pass in silence over work that this worker could never take.
    async fn name_what_is_left(&self, engine: &Engine, lane: &LaneId) -> fenceflow::Result<()> {
        let ready = ListArgs::new().limit(1).filter(Filter::new().state(State::Ready).lane(lane));
        for left in engine.list_executions(ready).await?.items {
            let needs = engine.get_execution(ExecutionArgs::new(left.id)).await?.options.require;
            if let Some(lacking) = needs.iter().find(|need| !self.capability.contains(need)) {
                tracing::warn!(
                    "work is left in lane {lane:?}: {} needs the capability {lacking:?}, which this worker lacks",
                    left.id
                );
            }
        }
        Ok(())
    }

    async fn serve(
        &self,
        engine: &Engine,
        runner: &Arc<Runner>,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> fenceflow::Result<()> {
        let one = |ctx: Context<Arc<Runner>>, payload: Bytes| async move {
            ctx.state().run(ctx.engine(), ctx.claim(), payload).await
        };
        let several = |ctx: BatchContext<Arc<Runner>>, payloads| async move {
            super::batch::run(&ctx, payloads).await
        };
        let (worker, gather) =
            (engine.worker(runner.clone()), self.gather.unwrap_or(Span::from_secs(1)));
        let worker = match self.batch {
            Some(size) => self
                .kind
                .iter()
                .fold(worker, |worker, kind| worker.handle_batch_of(kind, size, gather, several)),
            None => worker.handle_any(one),
        };
        let worker = worker
            .concurrency(self.concurrency)
            .drain(self.drain)
            .with(self.worker.clone(), |worker, id| worker.id(id))
            .with(self.lease, |worker, lease| worker.lease(lease))
            // Work is handed back only when its command has had its moment, and is gone.
            .grace(self.grace.as_duration().saturating_add(MOMENT));
        let worker = self.lane.iter().fold(worker, |worker, lane| worker.lane(lane));
        let worker = self.capability.iter().fold(worker, |worker, has| worker.capability(has));
        worker.run_until(stop).await
    }
}
