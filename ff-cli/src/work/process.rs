//! One run of a command, from its start until the last of its processes is gone.

use super::{filters::Filters, launcher, pipes::Pipes};
use crate::{
    janitor::{Janitor, Leftover, Watched},
    session::{MOMENT, Member, PACE, Session},
};
use bytes::Bytes;
use rustix::process::Signal;
use std::{
    convert::Infallible,
    io,
    process::{ExitStatus, Stdio},
    time::{Duration, Instant},
};
use tokio::{
    io::AsyncReadExt,
    process::{Child, Command},
    task::{block_in_place, spawn_blocking},
    time::{sleep, timeout},
};

/// How long what a command leaves behind may keep its output open in silence, or stay busy.
const LINGER: Duration = Duration::from_secs(2);
/// How long it may go on writing the result, unless that comes through a filter.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// One look can fall between a child's exit and its parent's waking.
const IDLE_LOOKS: u32 = 3;

/// Dropping it ends the command's processes, and blocks until they are gone. A drop is all the notice that
/// a handler gets, and the worker neither records the run's end nor reuses its slot before that is over.
pub(super) struct Process {
    child: Option<Child>,
    session: Session,
    /// `None` once the session is empty, after which its id may be another's.
    watched: Option<Watched>,
    pipes: Pipes,
    filters: Filters,
}

pub(super) enum Ending {
    Exited {
        status: ExitStatus,
        stdout: Vec<u8>,
        stderr: String,
    },
    /// It was stopped for writing more than it may.
    Flooded,
    /// It exited with success, but what it left behind was stopped in the middle of the result.
    Unfinished,
    /// Its launcher could not become the command.
    Unstarted(io::Error),
}

impl Process {
    /// Starts a [`launcher`], which holds its command back until [`finish`](Self::finish).
    pub(super) async fn start(
        command: &mut Command,
        janitor: &Janitor,
        lease: Duration,
        payload: Bytes,
        most_output: usize,
    ) -> io::Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn()?;
        let parts = (child.id(), child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(id), Some(stdin), Some(mut stdout), Some(stderr)) = parts else {
            return Err(io::Error::other("its pipes are missing"));
        };
        // Until now it was in the worker's group, where a Ctrl-C reaches it.
        let ready = stdout.read_exact(&mut [0; launcher::GO.len()]).await;
        ready.map_err(|_| io::Error::other("it was killed as it started"))?;
        let (session, filters) = (Session(id), Filters::new(&stdin)?);
        let pipes = Pipes::new((stdin, stdout, stderr), janitor, payload, most_output)?;
        // A worker that dies leaves two thirds of its lease, and the command must be gone by then.
        let watched = janitor.watch(Leftover::Session(session, MOMENT.min(lease / 2)))?;
        Ok(Self { child: Some(child), session, watched: Some(watched), pipes, filters })
    }

    pub(super) async fn finish(mut self) -> io::Result<Ending> {
        match self.run().await {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(Ending::Flooded),
            ending => ending,
        }
    }

    async fn run(&mut self) -> io::Result<Ending> {
        let child = self.child.as_mut().ok_or(io::ErrorKind::NotFound)?;
        let status = self.pipes.during(child.wait()).await??;
        let has_result = status.success();
        let settle = async {
            let is_quiet = self.linger(has_result).await?;
            if is_quiet && has_result {
                self.flush_filters().await?;
            }
            io::Result::Ok(is_quiet)
        };
        let is_quiet = tokio::select! {
            is_quiet = settle => is_quiet?,
            never = explain_the_wait() => match never {},
        };
        if !is_quiet {
            return Ok(Ending::Unfinished);
        }
        if self.watched.is_some() {
            let session = self.session;
            self.pipes.during(spawn_blocking(move || session.end(MOMENT))).await??;
            self.watched.take().into_iter().for_each(Watched::forget);
        }
        self.pipes.catch_up().await?;
        let (stdout, stderr) = self.pipes.take_output();
        let unstarted = launcher::failure(status, &stderr).map(Ending::Unstarted);
        Ok(unstarted.unwrap_or(Ending::Exited { status, stdout, stderr }))
    }

    /// The filters and the others that are left.
    fn look(&mut self) -> (Vec<Member>, Vec<Member>) {
        let members = self.watched.as_ref().map(|_| self.session.members()).unwrap_or_default();
        self.watched.take_if(|_| members.is_empty()).into_iter().for_each(Watched::forget);
        self.filters.sort(members)
    }

    /// Gives what the command left time to finish, or to get as far as its `setsid`. False if it will not
    /// stop writing the result.
    async fn linger(&mut self, has_result: bool) -> io::Result<bool> {
        let (exited_at, mut idle_looks) = (Instant::now(), 0);
        timeout(PACE, self.pipes.until_ended()).await.unwrap_or(Ok(()))?;
        loop {
            let (filters, others) = self.look();
            self.pipes.catch_up().await?;
            let any_left = self.watched.is_some();
            let is_idle = filters.is_empty() && !others.iter().any(|other| other.is_busy);
            idle_looks = if is_idle && self.pipes.have_ended() { idle_looks + 1 } else { 0 };
            let is_done = idle_looks >= IDLE_LOOKS || !any_left && self.pipes.have_ended();
            let is_writing = has_result && any_left && self.pipes.written_at.elapsed() < LINGER;
            if is_done || exited_at.elapsed() >= LINGER && !is_writing {
                return Ok(true);
            }
            if filters.is_empty() && self.pipes.written_at >= exited_at + PATIENCE {
                return Ok(false);
            }
            self.pipes.during(sleep(PACE)).await?;
        }
    }

    /// Waits for the result to come through the filters. All else ends first, since it may hold their
    /// input open.
    async fn flush_filters(&mut self) -> io::Result<()> {
        let (mut signal, kill_at) = (Some(Signal::TERM), Instant::now() + MOMENT);
        while !self.pipes.stdout_has_ended() {
            let (filters, others) = self.look();
            if filters.is_empty() {
                break;
            }
            if let Some(signal) =
                signal.take().or((kill_at <= Instant::now()).then_some(Signal::KILL))
            {
                others.iter().for_each(|other| other.signal(signal));
            }
            self.pipes.during(sleep(PACE)).await?;
        }
        Ok(())
    }
}

/// Only a filter can hold a job for this long.
async fn explain_the_wait() -> Infallible {
    sleep(PATIENCE + LINGER * 2).await;
    tracing::warn!(
        "the command has exited, and its job waits for a process that reads a pipe and may have more of \
         the result; if it has none, redirect that process's standard output"
    );
    std::future::pending().await
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(watched) = self.watched.take() {
            self.pipes.abandon_output();
            // The runtime reaps a child that is dropped.
            self.child = None;
            block_in_place(|| self.session.end(MOMENT));
            watched.forget();
        }
    }
}
