//! Runs a command beside a private PostgreSQL and a private Valkey.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use ff_testbed::{POSTGRES_URL_VARIABLE, Postgres, VALKEY_URL_VARIABLE, Valkey};
use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

const USAGE: &str = "\
Usage: ff-testbed run [--bench] -- COMMAND...

Starts a private PostgreSQL and a private Valkey, runs COMMAND with FF_TEST_POSTGRES_URL and
FF_TEST_VALKEY_URL set, and removes them. They skip fsync unless --bench is given.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let mut parts = arguments.splitn(2, |argument| argument == "--");
    let options: Vec<_> =
        parts.next().unwrap_or_default().iter().map(|word| word.to_str()).collect();
    let outcome = match (options.as_slice(), parts.next()) {
        ([Some("run")], Some([program, rest @ ..])) => run(false, Command::new(program).args(rest)),
        ([Some("run"), Some("--bench")], Some([program, rest @ ..])) => {
            run(true, Command::new(program).args(rest))
        }
        ([.., Some("-h" | "--help")], None) => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("ff-testbed: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(bench: bool, command: &mut Command) -> Result<ExitCode> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGCHLD])?;
    let mut postgres = Postgres::builder().setting("max_connections", "500");
    let mut valkey = Valkey::builder();
    if bench {
        postgres = postgres
            .setting("fsync", "on")
            .setting("shared_buffers", "1GB")
            .setting("max_wal_size", "4GB");
        valkey = valkey.args(["--appendfsync", "everysec"]);
    }
    let (postgres, valkey) = (postgres.start()?, valkey.start()?);
    if let Some(signal) = signals.pending().find(|signal| *signal != SIGCHLD) {
        return Ok(ended_by(signal));
    }

    command.env(POSTGRES_URL_VARIABLE, postgres.url()).env(VALKEY_URL_VARIABLE, valkey.url());
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let mut interrupted = false;
    loop {
        if let Some(status) = child.try_wait()? {
            let code = status.code().map(|code| ExitCode::from(code as u8));
            return Ok(code.unwrap_or_else(|| ended_by(status.signal().unwrap_or_default())));
        }
        for signal in
            signals.wait().filter(|signal| *signal != SIGCHLD).filter_map(Signal::from_named_raw)
        {
            // The command may tidy up after the first signal; a second one ends it.
            kill_process(Pid::from_child(&child), if interrupted { Signal::KILL } else { signal })?;
            interrupted = true;
        }
    }
}

/// The code by which a shell reports a death by `signal`.
fn ended_by(signal: i32) -> ExitCode {
    ExitCode::from(128 + signal as u8)
}
