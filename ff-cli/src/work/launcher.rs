//! Holding a command back until the janitor knows of it.
//!
//! A session has no id before its first process starts, so a worker that is killed just then could not
//! tell the janitor. The first process is therefore `ff` itself. It makes the session, says so with one
//! byte, waits for one in answer and then becomes the command; if the worker has died instead, the
//! command never runs.

use super::program::Program;
use crate::own_program;
use rustix::io::{read, retry_on_intr, write};
use std::{
    convert::Infallible,
    env::ArgsOs,
    io::{self, Write},
    os::unix::process::CommandExt,
    path::Path,
    process::{ExitCode, ExitStatus},
};
use tokio::process::Command;

/// What the launcher sends before the command's output, and the worker before the payload.
pub(super) const GO: &[u8] = b"!";

const HELPER: &str = "launch";
/// A launcher that cannot become its command exits with this, and writes only [`MARK`] and the errno.
const FAILED: u8 = 127;
const MARK: &str = "\0launch\0";

/// The launcher of `program`.
pub(super) fn command(ff: &Path, program: &Program) -> Command {
    let mut command = Command::new(ff);
    command.args(["internal", HELPER]);
    command.arg(&program.path).arg(&program.name).args(&program.arguments);
    command
}

/// Why the command never started, if that is how its launcher ended.
pub(super) fn failure(status: ExitStatus, stderr: &str) -> Option<io::Error> {
    let errno = stderr.strip_prefix(MARK).filter(|_| status.code() == Some(FAILED.into()))?;
    errno.parse().ok().map(io::Error::from_raw_os_error)
}

/// If this process is a launcher, becomes its command, or says how to exit.
pub(crate) fn run_if_asked() -> Option<ExitCode> {
    let Err(error) = launch(own_program::started_as(HELPER)?);
    let _ = write!(io::stderr(), "{MARK}{}", error.raw_os_error().unwrap_or_default());
    Some(ExitCode::from(FAILED))
}

fn launch(mut arguments: ArgsOs) -> io::Result<Infallible> {
    let (path, name) = arguments.next().zip(arguments.next()).ok_or(io::ErrorKind::InvalidInput)?;
    rustix::process::setsid()?;
    // Unbuffered, so that the byte is sent and the payload stays in the pipe.
    retry_on_intr(|| write(io::stdout(), GO))?;
    match retry_on_intr(|| read(io::stdin(), &mut [0; GO.len()]))? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Err(std::process::Command::new(path).arg0(name).args(arguments).exec()),
    }
}
