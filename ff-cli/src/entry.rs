//! From the command line to an exit status.

use crate::{
    app::App,
    cli::{Cli, Command},
    failure::{Doing, Result},
    janitor,
    log::{self, Detail},
    output,
    schemes::{Scheme, Schemes},
    usage, work,
};
use clap::{CommandFactory, FromArgMatches, parser::ValueSource};
use std::{process::ExitCode, sync::Arc};

/// The `ff` command.
#[derive(Default)]
#[must_use]
pub struct Ff(Schemes);

impl Ff {
    /// The command with the built-in stores.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the store whose URLs begin with `name` and then `:` or `+`.
    pub fn scheme(mut self, name: &str, scheme: impl Scheme) -> Self {
        self.0.0.insert(name.into(), Arc::new(scheme));
        self
    }

    /// Does what the process's arguments say. It starts its own Tokio runtime and `tracing` subscriber.
    ///
    /// Call it from a plain `main` that has not read, printed or started anything: `ff work` runs this same program again
    /// before each command, and talks to it over its standard streams.
    pub fn run(self) -> ExitCode {
        if let Some(code) = work::launcher::run_if_asked().or_else(janitor::run_if_asked) {
            return code;
        }
        let cli = match self.parse() {
            Ok(cli) => cli,
            Err(error) => return usage::report(&error),
        };
        let json = cli.global.json;
        match run(cli, self.0) {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => {
                output::report(&failure, json);
                ExitCode::FAILURE
            }
        }
    }

    fn parse(&self) -> clap::error::Result<Cli> {
        let mut command = Cli::command().mut_arg("url", |url| {
            let added = String::from_iter(self.0.0.keys().map(|name| format!("{name}:..., ")));
            let help = url
                .get_help()
                .map(|help| help.to_string().replacen(": ", &format!(": {added}"), 1));
            url.help(help.unwrap_or_default())
        });
        let matches = command.try_get_matches_from_mut(std::env::args_os())?;
        let mut cli =
            Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command))?;
        cli.global.names_namespace =
            matches.value_source("namespace") != Some(ValueSource::DefaultValue);
        Ok(cli)
    }
}

fn run(Cli { global, command }: Cli, schemes: Schemes) -> Result {
    let detail = match command {
        Command::Serve(_) => Detail::Server,
        // A script that reads a short command's JSON error finds nothing else on standard error.
        _ if global.json && !command.is_service() => Detail::Nothing,
        _ => Detail::Warnings,
    };
    log::start(global.json, detail);
    let runtime = tokio::runtime::Runtime::new().doing("start the runtime")?;
    let app = App::new(global, schemes);
    let ran = runtime.block_on(async {
        let ran = command.run(&app).await;
        app.close().await;
        ran
    });
    // A name lookup that never answers must not hold up the exit.
    runtime.shutdown_background();
    let flushed = app.out.flush();
    ran.and(flushed).and_then(|()| app.out.check_whole())
}
