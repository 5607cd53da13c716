//! The `ff` command: enqueue, run, inspect and mend Fenceflow's work from a shell.

mod app;
mod cli;
mod commands;
mod demo;
mod failure;
mod flags;
mod input;
mod janitor;
mod log;
mod output;
mod own_program;
mod session;
mod signals;
mod sqlite_url;
mod usage;
mod work;

use app::App;
use clap::Parser;
use cli::{Cli, Command};
use failure::{Doing, Result};
use log::Detail;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = work::launcher::run_if_asked().or_else(janitor::run_if_asked) {
        return code;
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::report(&error),
    };
    let json = cli.global.json;
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::report(&failure, json);
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { global, command }: Cli) -> Result {
    let detail = match command {
        Command::Serve(_) => Detail::Server,
        // A script that reads a short command's JSON error finds nothing else on standard error.
        _ if global.json && !command.is_service() => Detail::Nothing,
        _ => Detail::Warnings,
    };
    log::start(global.json, detail);
    let runtime = tokio::runtime::Runtime::new().doing("start the runtime")?;
    let app = App::new(global);
    let ran = runtime.block_on(async {
        let ran = command.run(&app).await;
        app.close().await;
        ran
    });
    // A name lookup that never answers must not hold up the exit.
    runtime.shutdown_background();
    let flushed = app.out.flush();
    ran.and(flushed)
}
