//! The janitor's own process.

use super::{
    leftover::Leftover,
    line::{self, Message},
};
use crate::own_program;
use rustix::io::ioctl_fionbio;
use std::{
    collections::HashMap,
    io::{self, PipeReader, Read},
    os::{
        fd::{AsFd, OwnedFd},
        unix::net::UnixStream,
    },
    process::ExitCode,
    thread::{self, Builder, Scope},
};

/// If this process is a janitor, does that work and says how to exit.
pub(crate) fn run_if_asked() -> Option<ExitCode> {
    let _no_arguments = own_program::started_as("janitor")?;
    let Ok(line) = io::stdin().as_fd().try_clone_to_owned() else { return Some(ExitCode::FAILURE) };
    thread::scope(|readers| serve(&line.into(), readers));
    Some(ExitCode::SUCCESS)
}

fn serve<'a>(line: &UnixStream, readers: &'a Scope<'a, '_>) {
    let (mut watched, mut inputs, mut outputs) = (HashMap::new(), HashMap::new(), HashMap::new());
    while let Ok((message, pipe)) = line::receive(line) {
        match message {
            Message::Watch(number, leftover) => _ = watched.insert(number, leftover),
            Message::HoldInput(number) => inputs.extend(pipe.map(|pipe| (number, pipe))),
            Message::HoldOutput(number) => outputs.extend(pipe.map(|pipe| (number, pipe))),
            Message::Forget(number) => {
                watched.remove(&number);
                inputs.remove(&number);
                outputs.remove(&number).into_iter().for_each(|pipe| discard(pipe, readers));
            }
        }
    }
    outputs.into_values().for_each(|pipe| discard(pipe, readers));
    // Processes end side by side, and before their files go and their inputs close.
    let (running, files): (Vec<_>, Vec<_>) = watched.into_values().partition(Leftover::is_running);
    thread::scope(|ending| {
        for leftover in &running {
            if Builder::new().spawn_scoped(ending, || leftover.clear()).is_err() {
                leftover.clear();
            }
        }
    });
    files.iter().for_each(Leftover::clear);
}

/// Reads a pipe to its end, so that a process which is cleaning up, or was left running on purpose,
/// neither blocks on it nor dies of SIGPIPE.
fn discard<'a>(pipe: OwnedFd, readers: &'a Scope<'a, '_>) {
    let mut pipe = PipeReader::from(pipe);
    // Nearly every pipe has ended, and needs no thread.
    if ioctl_fionbio(&pipe, true).is_ok() && matches!(pipe.read(&mut [0]), Ok(0)) {
        return;
    }
    let _ = ioctl_fionbio(&pipe, false);
    let _ = Builder::new().spawn_scoped(readers, move || io::copy(&mut pipe, &mut io::sink()));
}
