//! The table of commands.

use crate::{
    app::{App, Global},
    commands::{
        acts, budgets, bulk, completions, enqueue, feed, flows, health, inspect, lanes, leases,
        limits, moving, sagas, schedules, serve, settings, signal, steps, stores, tokens,
    },
    demo,
    failure::Result,
    work,
};
use clap::{CommandFactory, Parser, Subcommand};

/// Durable jobs, flows and sagas on SQLite, PostgreSQL and Valkey.
#[derive(Parser)]
#[command(name = "ff", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) global: Global,
}

const AFTER_HELP: &str = "\
Durations read 500ms, 30s, 5m, 2h or 1d. Times are RFC 3339.
Exit status: 0 done, 1 refused or failed, 2 wrong usage.
New here? Run `ff demo`.";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Watch jobs, a flow and a saga survive a killed worker
    Demo,
    /// Add one execution, or one for each line of a file
    Enqueue(Box<enqueue::Enqueue>),
    /// Make any program a worker
    Work(work::Work),

    /// Lease executions by hand
    Claim(leases::ClaimWork),
    /// Extend a lease
    Renew(leases::Renew),
    /// End a run with success
    Complete(leases::Complete),
    /// End a run with a failure
    Fail(leases::Fail),
    /// Record an outside system's reference for a running attempt
    Receipt(leases::Receipt),
    /// Reserve a reclaimable execution for one worker
    Grant(leases::IssueGrant),
    /// Use a grant to lease its execution
    Reclaim(leases::Reclaim),

    /// Show one execution, and why it is not running
    Show(inspect::Show),
    /// Show the execution that has a key
    Find(inspect::Find),
    /// Wait for an execution to end, and show it
    Wait(inspect::Wait),
    /// List executions
    List(inspect::List),
    /// Show every transition of an execution
    History(inspect::History),
    /// List the durable steps of an execution
    Steps(steps::Steps),
    /// Print an execution with its steps' results, for the test kit to run new code against
    Save(steps::Steps),
    /// Read the namespace's feed of events
    Events(feed::Events),

    /// Cancel an unfinished execution, or all that match
    Cancel(bulk::Selection),
    /// Take a lease away, and leave its execution reclaimable
    Revoke(acts::Revoke),
    /// Run an ended execution again, or all that match
    Replay(bulk::Replay),
    /// Change the priority of a waiting execution
    Priority(acts::Priority),
    /// End an execution's delay or backoff
    RunNow(acts::RunNow),
    /// Say what became of an effect that is in doubt
    Repair(acts::Repair),
    /// Remove an ended execution, or all that match
    Delete(bulk::Selection),

    /// Submit, show and cancel flows
    #[command(subcommand)]
    Flow(flows::Flow),
    /// Submit, show, cancel and resume sagas
    #[command(subcommand)]
    Saga(sagas::Saga),
    /// Send a signal to an execution
    Signal(signal::Signal),

    /// Enqueue by the clock
    #[command(subcommand)]
    Schedule(schedules::Schedule),
    /// Pause and resume lanes
    #[command(subcommand)]
    Lane(lanes::Lane),
    /// Limit concurrency and rates
    #[command(subcommand)]
    Limit(limits::Limit),
    /// Limit what executions use, such as tokens or money
    #[command(subcommand)]
    Budget(budgets::Budget),
    /// Manage the feed's named consumers
    #[command(subcommand)]
    Consumer(feed::Consumer),
    /// Show and set what the namespace keeps, and its limit on sizes
    #[command(subcommand)]
    Settings(settings::Settings),

    /// Count the executions of each lane
    Stats(lanes::Stats),
    /// List the live workers
    Workers(lanes::Workers),
    /// Do all that is due, once
    Tick,
    /// Look for records that were changed from outside
    Verify(health::Verify),
    /// Examine the store, and say how to mend what is amiss
    Doctor,
    /// Upgrade the store to this program's format
    Migrate,
    /// Manage namespaces
    #[command(subcommand)]
    Namespace(stores::Namespaces),

    /// Write the namespace to a file
    Export(moving::Export),
    /// Read an export into an empty namespace
    Import(moving::Import),
    /// Move the namespace to another store
    Copy(moving::CopyTo),
    /// Open a namespace that a copy has sealed
    Unseal,

    /// Serve the HTTP API, the metrics and the dashboard
    Serve(serve::Serve),
    /// Manage the named tokens that a server accepts
    #[command(subcommand)]
    Token(tokens::Token),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// The parts that `ff` runs as processes of their own. They are no promise.
    #[command(subcommand, hide = true)]
    Internal(Internal),
}

#[derive(Subcommand)]
pub(crate) enum Internal {
    DemoJob(demo::Job),
}

impl Command {
    /// Whether it runs until it is stopped.
    pub(crate) fn is_service(&self) -> bool {
        matches!(self, Self::Work(_) | Self::Serve(_))
    }

    /// Its name, if it cannot work through a server.
    fn needs_store(&self) -> Option<&'static str> {
        Some(match self {
            Self::Demo => "demo",
            Self::Migrate => "migrate",
            Self::Namespace(_) => "namespace",
            Self::Export(_) => "export",
            Self::Import(_) => "import",
            Self::Copy(_) => "copy",
            Self::Unseal => "unseal",
            Self::Serve(_) => "serve",
            _ => return None,
        })
    }

    pub(crate) async fn run(self, app: &App) -> Result {
        if let Some(name) = self.needs_store() {
            app.schemes.need_store(app.url(), &format!("`ff {name}`"))?;
        }
        match self {
            Self::Demo => demo::run(app).await,
            Self::Enqueue(command) => command.run(app).await,
            Self::Work(command) => command.run(app).await,
            Self::Claim(command) => command.run(app).await,
            Self::Renew(command) => command.run(app).await,
            Self::Complete(command) => command.run(app).await,
            Self::Fail(command) => command.run(app).await,
            Self::Receipt(command) => command.run(app).await,
            Self::Grant(command) => command.run(app).await,
            Self::Reclaim(command) => command.run(app).await,
            Self::Show(command) => command.run(app).await,
            Self::Find(command) => command.run(app).await,
            Self::Steps(command) => command.list(app).await,
            Self::Save(command) => command.save(app).await,
            Self::Wait(command) => command.run(app).await,
            Self::List(command) => command.run(app).await,
            Self::History(command) => command.run(app).await,
            Self::Events(command) => command.run(app).await,
            Self::Cancel(selection) => selection.cancel(app).await,
            Self::Revoke(command) => command.run(app).await,
            Self::Replay(command) => command.run(app).await,
            Self::Priority(command) => command.run(app).await,
            Self::RunNow(command) => command.run(app).await,
            Self::Repair(command) => command.run(app).await,
            Self::Delete(selection) => selection.delete(app).await,
            Self::Flow(command) => command.run(app).await,
            Self::Saga(command) => command.run(app).await,
            Self::Signal(command) => command.run(app).await,
            Self::Schedule(command) => command.run(app).await,
            Self::Lane(command) => command.run(app).await,
            Self::Limit(command) => command.run(app).await,
            Self::Budget(command) => command.run(app).await,
            Self::Consumer(command) => command.run(app).await,
            Self::Settings(command) => command.run(app).await,
            Self::Stats(command) => command.run(app).await,
            Self::Workers(command) => command.run(app).await,
            Self::Tick => health::tick(app).await,
            Self::Verify(command) => command.run(app).await,
            Self::Doctor => health::doctor(app).await,
            Self::Migrate => stores::migrate(app).await,
            Self::Namespace(command) => command.run(app).await,
            Self::Export(command) => command.run(app).await,
            Self::Import(command) => command.run(app).await,
            Self::Copy(command) => command.run(app).await,
            Self::Unseal => moving::unseal(app).await,
            Self::Serve(command) => command.run(app).await,
            Self::Token(command) => command.run(app).await,
            Self::Completions { shell } => completions::run(app, shell, &Cli::command()),
            Self::Internal(Internal::DemoJob(job)) => job.run(app),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fmt::Write, path::Path};

    fn describe(path: &str, command: &clap::Command, text: &mut String) {
        writeln!(text, "{path}").unwrap();
        let own = |arg: &&clap::Arg| path == "ff" || !arg.is_global_set();
        for arg in command.get_arguments().filter(own).filter(|arg| arg.get_id() != "help") {
            let mut facts = vec![arg.to_string()];
            if !arg.is_positional() {
                facts.extend(arg.get_short().map(|short| format!("or -{short}")));
                facts.extend(arg.is_required_set().then(|| "required".into()));
                let repeats = matches!(arg.get_action(), clap::ArgAction::Append);
                facts.extend(repeats.then(|| "repeats".into()));
            }
            facts.extend(arg.get_env().map(|name| format!("env={}", name.display())));
            if arg.get_action().takes_values() {
                let defaults = arg.get_default_values().iter();
                facts.extend(defaults.map(|value| format!("default={}", value.display())));
                let values = arg.get_possible_values();
                let values: Vec<_> = values.iter().map(|value| value.get_name()).collect();
                facts.extend((!values.is_empty()).then(|| values.join("|")));
            }
            writeln!(text, "    {}", facts.join(" ")).unwrap();
        }
        let shown = |sub: &&clap::Command| !sub.is_hide_set() && sub.get_name() != "help";
        for sub in command.get_subcommands().filter(shown) {
            describe(&format!("{path} {}", sub.get_name()), sub, text);
        }
    }

    #[test]
    fn commands_and_flags_are_those_of_the_snapshot() {
        let (mut command, mut text) = (Cli::command(), String::new());
        command.build();
        describe("ff", &command, &mut text);
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/flags.txt");
        if std::env::var_os("FF_UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let saved = std::fs::read_to_string(&path).unwrap();
        let first = text.lines().zip(saved.lines()).find(|(now, then)| now != then);
        assert!(
            text == saved,
            "the flags differ from tests/flags.txt, first at {first:?}. Scripts rely on them: only add, \
             then run `FF_UPDATE_SNAPSHOTS=1 cargo test -p ff-cli --lib` and commit the file"
        );
    }
}
