//! One server process and its temporary folder, neither of which outlives the test process.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{OpenOptionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, geteuid, kill_process};

use crate::{programs::output, wait_until};

const PID_FILE: &str = "server.pid";
const LOG_FILE: &str = "server.log";

/// What a sandbox must know of the program that it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits {
    /// What the program logs once it serves. Unlike an open port, this cannot be someone else's.
    pub(crate) ready: &'static str,
    pub(crate) refuses_root: bool,
    /// The quickest signal that leaves nothing behind, and its name.
    pub(crate) stop: (Signal, &'static str),
}

#[derive(Debug)]
pub(crate) struct Sandbox {
    folder: PathBuf,
    traits: Traits,
    /// The user and group that stand in for root.
    owner: Option<(u32, u32)>,
    server: Option<Child>,
    janitor: Child,
}

impl Sandbox {
    pub(crate) fn new(traits: Traits) -> Result<Self> {
        let owner = (traits.refuses_root && geteuid().is_root()).then(nobody).transpose()?;
        // Root's own temporary folder may be closed to other users.
        let parent = if owner.is_some() { "/tmp".into() } else { std::env::temp_dir() };
        let folder = tempfile::Builder::new().prefix("ff-testbed-").tempdir_in(parent)?;
        let janitor = Command::new("/bin/sh")
            .args(["-c", include_str!("janitor.sh"), "ff-testbed-janitor"])
            .arg(folder.path())
            .arg(traits.stop.1)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot run /bin/sh")?;
        let sandbox = Self { folder: folder.keep(), traits, owner, server: None, janitor };
        sandbox.hand_over(&sandbox.folder)?;
        Ok(sandbox)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes a file that only the server's user can read.
    pub(crate) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let mut file =
            File::options().write(true).create(true).truncate(true).mode(0o600).open(&path)?;
        file.write_all(text.as_bytes())?;
        self.hand_over(&path)?;
        Ok(path)
    }

    /// A command that runs in the folder, as the server's user, untouched by the caller's settings.
    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("LC_ALL", "C");
        for (name, _) in std::env::vars_os() {
            if ["PG", "REDISCLI_", "VALKEYCLI_"]
                .iter()
                .any(|p| name.to_string_lossy().starts_with(p))
            {
                command.env_remove(name);
            }
        }
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    /// Starts the server and waits until it serves.
    pub(crate) fn start(&mut self, mut command: Command) -> Result<()> {
        ensure!(self.server.is_none(), "the server is already running");
        let program = command.get_program().display().to_string();
        let log = File::create(self.folder.join(LOG_FILE))?;
        // In a group of its own, the server survives Ctrl-C for as long as its clients do.
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).process_group(0);
        let server = command.spawn().with_context(|| format!("cannot run {program}"))?;
        let pid = self.server.insert(server).id();
        fs::write(self.folder.join(PID_FILE), pid.to_string())?;
        let started = wait_until("it is ready", || {
            if let Some(status) = self.server.as_mut().map(Child::try_wait).transpose()?.flatten() {
                self.server = None;
                bail!("it ended with {status}");
            }
            Ok(self.log().contains(self.traits.ready))
        });
        started
            .inspect_err(|_| self.stop())
            .with_context(|| format!("{program} did not start:\n{}", self.log()))
    }

    /// Sends SIGKILL to the server and its children.
    pub(crate) fn kill(&mut self) -> Result<()> {
        let Some(server) = &self.server else { return Ok(()) };
        let pid = Pid::from_child(server);
        // A stopped parent neither forks nor reaps, so the list of its children stays true.
        kill_process(pid, Signal::STOP)?;
        let children = children(server.id());
        for child in children.iter().flatten() {
            let _ = kill_process(*child, Signal::KILL);
        }
        self.end(Signal::KILL);
        children.map(drop)
    }

    pub(crate) fn pid(&self) -> Option<u32> {
        self.server.as_ref().map(Child::id)
    }

    pub(crate) fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.join(LOG_FILE)).unwrap_or_default())
            .into_owned()
    }

    fn stop(&mut self) {
        self.end(self.traits.stop.0);
    }

    fn end(&mut self, signal: Signal) {
        if let Some(mut server) = self.server.take() {
            let _ = kill_process(Pid::from_child(&server), signal);
            // The test may have frozen it.
            let _ = kill_process(Pid::from_child(&server), Signal::CONT);
            let _ = server.wait();
        }
        let _ = fs::remove_file(self.folder.join(PID_FILE));
    }

    fn hand_over(&self, path: &Path) -> Result<()> {
        Ok(self.owner.map_or(Ok(()), |(user, group)| chown(path, Some(user), Some(group)))?)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.stop();
        // Waiting closes the janitor's input, upon which it removes the folder.
        let _ = self.janitor.wait();
    }
}

fn nobody() -> Result<(u32, u32)> {
    let id = |flag| anyhow::Ok(output(Command::new("id").args([flag, "nobody"]))?.parse()?);
    Ok((id("-u")?, id("-g")?))
}

fn children(parent: u32) -> Result<Vec<Pid>> {
    let list = match fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")) {
        Ok(list) => list,
        Err(_) => {
            let found = Command::new("pgrep").args(["-P", &parent.to_string()]).output();
            String::from_utf8(found.context("cannot run pgrep")?.stdout)?
        }
    };
    Ok(list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect())
}
