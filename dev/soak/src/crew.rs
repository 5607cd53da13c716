//! A case's client processes.

use crate::{
    ledger::Ledger,
    meter::Usage,
    roles::{Order, Part, Role},
};
use anyhow::{Context, Result, bail, ensure};
use parking_lot::{Mutex, MutexGuard};
use rustix::process::{Pid, Signal, kill_process};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// No commit may pass these, however large the work.
const MAX_KEYS: usize = 10_000;
const MAX_BYTES: usize = 8 << 20;

/// Processes on one store. Dropping it kills them.
pub(crate) struct Crew {
    url: String,
    members: Vec<Member>,
    ledger: Arc<Mutex<Ledger>>,
}

struct Member {
    role: Role,
    process: Child,
    notes: Option<JoinHandle<()>>,
    complaints: Option<JoinHandle<String>>,
    thaw_at: Option<Instant>,
}

impl Crew {
    pub(crate) fn start(url: &str, roles: impl IntoIterator<Item = Role>) -> Result<Self> {
        let mut crew = Self { url: url.to_owned(), members: Vec::new(), ledger: Arc::default() };
        for role in roles {
            let member = crew.spawn(role)?;
            crew.members.push(member);
        }
        Ok(crew)
    }

    /// Runs one role to its end in a new process, so that its peak memory is its own.
    pub(crate) async fn measure(url: &str, role: Role) -> Result<Usage> {
        Ok(Self::start(url, [role])?.finish().await?.spent)
    }

    fn spawn(&self, role: Role) -> Result<Member> {
        let part = Part { url: self.url.clone(), role: role.clone() };
        let mut process = Command::new(std::env::current_exe()?)
            .args(["--part", &serde_json::to_string(&part)?])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (output, errors) =
            process.stdout.take().zip(process.stderr.take()).context("a client has no pipes")?;
        let ledger = self.ledger.clone();
        let notes = thread::spawn(move || {
            // A kill can cut the last line short, and nothing follows it.
            let notes = serde_json::Deserializer::from_reader(BufReader::new(output)).into_iter();
            notes.map_while(Result::ok).for_each(|note| ledger.lock().enter(note));
        });
        let complaints = thread::spawn(move || {
            let lines: Vec<_> = BufReader::new(errors).lines().map_while(Result::ok).collect();
            lines[lines.len().saturating_sub(10)..].join("\n")
        });
        Ok(Member {
            role,
            process,
            notes: Some(notes),
            complaints: Some(complaints),
            thaw_at: None,
        })
    }

    pub(crate) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock()
    }

    pub(crate) fn order_all(&mut self, order: &Order) -> Result<()> {
        let line = serde_json::to_string(order)? + "\n";
        for input in self.members.iter_mut().filter_map(|member| member.process.stdin.as_mut()) {
            // A client that has died is reported, with its cause, by `tend`.
            drop(input.write_all(line.as_bytes()));
        }
        Ok(())
    }

    /// Sends SIGKILL to a member, and starts another in the role that `successor` gives once every
    /// note of the first is in the ledger.
    pub(crate) fn replace(
        &mut self,
        index: usize,
        successor: impl FnOnce(&Ledger) -> Role,
    ) -> Result<()> {
        self.tend()?;
        self.members[index].end();
        let role = successor(&self.ledger());
        self.members[index] = self.spawn(role)?;
        Ok(())
    }

    /// Sends SIGSTOP to a member. Waiting on the crew thaws it after `length`.
    pub(crate) fn freeze(&mut self, index: usize, length: Duration) -> Result<()> {
        let member = &mut self.members[index];
        member.thaw_at = Some(Instant::now() + length);
        Ok(kill_process(Pid::from_child(&member.process), Signal::STOP)?)
    }

    /// Thaws those whose time has come, and says whether any member still runs.
    fn tend(&mut self) -> Result<bool> {
        let mut running = false;
        for member in &mut self.members {
            match member.process.try_wait()? {
                Some(status) if status.success() => continue,
                Some(status) => {
                    let complaints = member.end();
                    bail!("{:?} ended with {status}:\n{complaints}", member.role)
                }
                None => running = true,
            }
            if member.thaw_at.take_if(|at| *at <= Instant::now()).is_some() {
                kill_process(Pid::from_child(&member.process), Signal::CONT)?;
            }
        }
        Ok(running)
    }

    pub(crate) async fn pause(&mut self, length: Duration) -> Result<()> {
        let end = Instant::now() + length;
        self.until(|_| Instant::now() >= end).await
    }

    pub(crate) async fn until(&mut self, done: impl Fn(&Ledger) -> bool) -> Result<()> {
        while !done(&self.ledger()) {
            self.tend()?;
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Ok(())
    }

    /// Asks every member to stop, then does as [`finish`](Self::finish).
    pub(crate) async fn dismiss(mut self) -> Result<Ledger> {
        self.order_all(&Order::Stop)?;
        self.finish().await
    }

    /// Waits for every member to end well, and checks that their commits were bounded and that their
    /// acknowledgements agree.
    pub(crate) async fn finish(mut self) -> Result<Ledger> {
        while self.tend()? {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        self.members.clear();
        let ledger = std::mem::take(&mut *self.ledger());
        if let Some(first) = ledger.contradictions.first() {
            bail!("{} contradictions, such as: {first}", ledger.contradictions.len());
        }
        let spent = ledger.spent;
        ensure!(
            spent.largest_keys <= MAX_KEYS && spent.largest_bytes <= MAX_BYTES,
            "a commit was too large: {spent}"
        );
        Ok(ledger)
    }
}

impl Member {
    /// Kills it if it runs, reads its notes to their end, and gives the last of its error output.
    fn end(&mut self) -> String {
        drop(self.process.kill());
        drop(self.process.wait());
        drop(self.notes.take().map(JoinHandle::join));
        self.complaints.take().and_then(|thread| thread.join().ok()).unwrap_or_default()
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.end();
    }
}
