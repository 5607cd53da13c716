//! Turning a claim into a process, and the end of that process into an outcome.

use super::{
    launcher, parents,
    process::{Ending, PATIENCE, Process},
    program::Program,
    reach::Variables,
    turns::Turns,
};
use crate::{
    failure::{Failure, Result},
    janitor::Janitor,
    output::{self, Tone, text},
    own_program,
};
use bytes::Bytes;
use fenceflow::{
    Engine, ErrorSort, ExecutionId, JobError, Span,
    contracts::{Claim, Effect},
};
use ff_server::shared::human;
use rustix::io::Errno;
use std::{io, path::PathBuf, sync::OnceLock, time::Instant};
use tokio::{
    process::Command,
    sync::{Notify, SetOnce},
};

const PARENTS_FILE: &str = "FF_PARENTS_FILE";

/// How much a command may write for a batch.
const BATCH_OUTPUT: usize = 64 << 20;

/// What a command that has exited wrote, and why it failed if it did.
pub(super) struct Exit {
    pub(super) stdout: Bytes,
    pub(super) failure: Option<JobError>,
}

pub(super) struct Runner {
    program: Program,
    ff: PathBuf,
    reach: Variables,
    janitor: Janitor,
    verbose: bool,
    /// Why the program can no longer be started.
    breakage: OnceLock<String>,
    broke: Notify,
    turns: Turns,
    grace_over: SetOnce<()>,
}

impl Runner {
    pub(super) fn new(
        reach: Variables,
        program: Program,
        janitor: Janitor,
        verbose: bool,
    ) -> Result<Self> {
        let (breakage, broke, turns, grace_over) = Default::default();
        Ok(Self {
            program,
            ff: own_program::lasting_path()?,
            reach,
            janitor,
            verbose,
            breakage,
            broke,
            turns,
            grace_over,
        })
    }

    pub(super) fn log(&self, line: &str) {
        if self.verbose {
            output::stderr(&Tone::Dim.style().for_stderr().apply_to(line).to_string());
        }
    }

    /// Resolves once the program can no longer be started.
    pub(super) async fn broken(&self) {
        self.broke.notified().await;
    }

    pub(super) fn verdict(&self) -> Result {
        self.breakage.get().map_or(Ok(()), |why| Err(Failure::new("io", why)))
    }

    /// Stops every command, and starts no more.
    pub(super) fn end_grace(&self) {
        let _ = self.grace_over.set(());
    }

    /// Resolves when no command has a process left.
    pub(super) async fn idle(&self) {
        self.turns.all_over().await;
    }

    pub(super) async fn run(
        &self,
        engine: &Engine,
        claim: &Claim,
        payload: Bytes,
    ) -> std::result::Result<Bytes, JobError> {
        let mut command = self.command(claim);
        let trace = [("TRACEPARENT", &claim.traceparent), ("TRACESTATE", &claim.tracestate)];
        command.envs(trace.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?))));
        command.envs([
            ("FF_EXECUTION_ID", claim.id.to_string()),
            ("FF_LANE", claim.lane.to_string()),
            ("FF_ATTEMPT", claim.attempt.to_string()),
            ("FF_STABLE_KEY", claim.stable_key.to_string()),
            ("FF_ATTEMPT_KEY", claim.attempt_key.to_string()),
            ("FF_HANDLE", claim.handle.to_string()),
        ]);
        let running = async {
            let mut parents = None;
            if claim.flow.is_some() || claim.saga.is_some() {
                let written = parents::write(engine, &self.janitor, claim.id).await;
                let (path, _) = parents.insert(written.map_err(|why| put_off(&why.to_string()))?);
                command.env(PARENTS_FILE, path);
            }
            self.execute(engine, (claim, &[]), command, payload).await
        };
        let Exit { stdout, failure } = self.in_turn(vec![claim.id], running).await?;
        failure.map_or(Ok(stdout), Err)
    }

    /// Runs a command once no earlier one of its executions is left, and until the grace is over.
    pub(super) async fn in_turn<T>(
        &self,
        mut ids: Vec<ExecutionId>,
        running: impl Future<Output = T>,
    ) -> T {
        ids.sort();
        let running = async {
            let mut turns = Vec::new();
            for id in ids {
                turns.push(self.turns.take(id).await);
            }
            running.await
        };
        tokio::select! {
            biased;
            _ = self.grace_over.wait() => {}
            outcome = running => return outcome,
        }
        // The worker hands back what has no outcome at the end of its own grace.
        std::future::pending().await
    }

    /// Runs the command of a claim, and of the `others` in its batch.
    pub(super) async fn execute(
        &self,
        engine: &Engine,
        (claim, others): (&Claim, &[&Claim]),
        mut command: Command,
        payload: Bytes,
    ) -> std::result::Result<Exit, JobError> {
        let settings = engine.settings().await.map_err(|error| put_off(&error.to_string()))?;
        let limit = settings.max_payload as usize;
        let most = if others.is_empty() { limit * 2 } else { (limit * 2).max(BATCH_OUTPUT) };
        let lease = others.iter().fold(claim.lease, |lease, other| lease.min(other.lease));
        // Twice the limit is read, so that the engine can refuse a near miss with its true size.
        let process = Process::start(&mut command, &self.janitor, lease.into(), payload, most);
        let process = process.await.map_err(|error| self.unstarted(&error))?;
        let (verbose, started) = (self.verbose, Instant::now());
        let mut line = LogLine {
            verbose,
            claim,
            others: others.len(),
            started,
            ending: (Tone::Warn, "stopped"),
        };
        let ending = process.finish().await;
        line.ending = (Tone::Bad, "failed");
        match ending? {
            Ending::Exited { status, stdout, .. } if status.success() => {
                line.ending = (Tone::Good, "ok");
                Ok(Exit { stdout: stdout.into(), failure: None })
            }
            Ending::Exited { status, stdout, stderr } => {
                let why = if stderr.is_empty() {
                    format!("the command ended with {status}")
                } else {
                    stderr
                };
                Ok(Exit { stdout: stdout.into(), failure: Some(JobError::in_doubt(why)) })
            }
            Ending::Unstarted(error) => {
                line.ending = (Tone::Warn, "put off");
                Err(self.unstarted(&error))
            }
            Ending::Unfinished => Err(JobError::in_doubt(format!(
                "the command exited, but a process that it started was still writing its result {} s \
                 later; have the command wait for that process, or redirect its standard output",
                PATIENCE.as_secs()
            ))),
            Ending::Flooded if !others.is_empty() => Err(JobError::in_doubt(format!(
                "the command was stopped, since it wrote more than {most} bytes for its batch; write less, or lower --batch"
            ))),
            Ending::Flooded => {
                let why = format!(
                    "the command was stopped, since its result is more than {} bytes; \
                     the limit is {limit} bytes (write less, or run `ff settings set --max-payload`)",
                    limit * 2
                );
                Err(match claim.effect {
                    Effect::Idempotent => {
                        JobError::permanent(why).with_sort(ErrorSort::ResultRefused)
                    }
                    _ => JobError::in_doubt(why),
                })
            }
        }
    }

    /// The command, with what all of a batch have in common.
    pub(super) fn command(&self, claim: &Claim) -> Command {
        let mut command = launcher::command(&self.ff, &self.program);
        for inherited in [PARENTS_FILE, "TRACEPARENT", "TRACESTATE", "FF_HANDLE"] {
            command.env_remove(inherited);
        }
        for (name, value) in &self.reach {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("FF_KIND", claim.kind.as_str());
        command
    }

    /// A shortage passes, and so does a mishap of ours. The system's other refusals would meet every execution, so the worker stops.
    fn unstarted(&self, error: &io::Error) -> JobError {
        const PASSING: [Errno; 5] =
            [Errno::AGAIN, Errno::NOMEM, Errno::MFILE, Errno::NFILE, Errno::TXTBSY];
        let why = format!("cannot start {:?}: {error}", self.program.name);
        if Errno::from_io_error(error).is_some_and(|errno| !PASSING.contains(&errno)) {
            self.breakage.get_or_init(|| format!("{why}; mend it, and start the worker again"));
            self.broke.notify_one();
        }
        put_off(&why)
    }
}

/// A command that never started is the worker's trouble, and costs its execution no attempt.
fn put_off(why: &str) -> JobError {
    tracing::warn!("{why}; the execution is put off");
    JobError::snooze(Span::from_secs(1))
}

/// Logs a run when it is dropped, which is all that a cancelled run gets to do.
struct LogLine<'a> {
    verbose: bool,
    claim: &'a Claim,
    others: usize,
    started: Instant,
    ending: (Tone, &'static str),
}

impl Drop for LogLine<'_> {
    fn drop(&mut self) {
        if self.verbose {
            let (Claim { id, kind, attempt, .. }, (tone, word)) = (self.claim, self.ending);
            let (kind, took) =
                (text::line(kind.as_str()), human::span(self.started.elapsed().into()));
            let word = tone.style().for_stderr().apply_to(word);
            let others = if self.others == 0 {
                String::new()
            } else {
                format!("  with {} more", self.others)
            };
            output::stderr(&format!("{word:7}  {id}  {kind}  attempt {attempt}  {took}{others}"));
        }
    }
}
