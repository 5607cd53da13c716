//! Clearing up process groups and files, even after SIGKILL.
//!
//! A command that outlived its killed worker would run beside its own next attempt. So a small second
//! process is told of all that is to be cleared up, and does so when its standard input closes.

use crate::failure::{Doing, Result};
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process_group};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    io::Write,
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::Arc,
};

/// Groups sort first, so processes end before their files go.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Leftover {
    ProcessGroup(u32),
    File(PathBuf),
    Folder(PathBuf),
}

impl Leftover {
    /// It may be gone already, which is as good.
    fn clear(&self) {
        let _ = match self {
            Self::ProcessGroup(id) => signal_group(*id, Signal::KILL),
            Self::File(path) => std::fs::remove_file(path),
            Self::Folder(path) => std::fs::remove_dir_all(path),
        };
    }
}

pub(crate) fn signal_group(id: u32, signal: Signal) -> std::io::Result<()> {
    // To the system, group 1 means every process.
    let group = i32::try_from(id).ok().filter(|id| *id > 1).and_then(Pid::from_raw);
    Ok(kill_process_group(group.ok_or(std::io::ErrorKind::InvalidInput)?, signal)?)
}

#[derive(Serialize, Deserialize)]
enum Message {
    Watch(Leftover),
    Forget(Leftover),
}

#[derive(Clone)]
pub(crate) struct Janitor(Arc<Mutex<Child>>);

impl Janitor {
    pub(crate) fn start() -> Result<Self> {
        let child = Command::new(own_path()?)
            .args(["internal", "janitor"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal to our whole group must leave it standing.
            .process_group(0)
            .spawn()
            .doing("start the process that clears up after this one")?;
        Ok(Self(Arc::new(Mutex::new(child))))
    }

    /// Clears `leftover` up when the guard is dropped, or this process dies.
    pub(crate) fn watch(&self, leftover: Leftover) -> Watched {
        self.tell(&Message::Watch(leftover.clone()));
        Watched { janitor: self.clone(), leftover }
    }

    /// Should the janitor be gone, the guards still clear up.
    fn tell(&self, message: &Message) {
        if let (Ok(line), Some(pipe)) = (serde_json::to_string(message), &mut self.0.lock().stdin) {
            let _ = pipe.write_all((line + "\n").as_bytes());
        }
    }
}

pub(crate) struct Watched {
    janitor: Janitor,
    leftover: Leftover,
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.leftover.clear();
        self.janitor.tell(&Message::Forget(self.leftover.clone()));
    }
}

pub(crate) fn own_path() -> Result<PathBuf> {
    std::env::current_exe().doing("find this program's own path")
}

/// The janitor's own process.
pub(crate) fn serve() -> Result {
    let mut watched = BTreeSet::new();
    let messages = serde_json::Deserializer::from_reader(std::io::stdin().lock()).into_iter();
    for message in messages.map_while(|message| message.ok()) {
        match message {
            Message::Watch(leftover) => watched.insert(leftover),
            Message::Forget(leftover) => watched.remove(&leftover),
        };
    }
    watched.iter().for_each(Leftover::clear);
    Ok(())
}
