//! What there may be to clear up.

use crate::session::{self, Session};
use rustix::process::{Signal, kill_process_group};
use serde::{Deserialize, Serialize};
use std::{ffi::OsString, time::Duration};

/// Paths are `OsString`s, since serde refuses a `PathBuf` that is not UTF-8.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Leftover {
    /// It gets this long between SIGTERM and SIGKILL.
    Session(Session, Duration),
    /// It gets SIGKILL at once.
    ProcessGroup(u32),
    File(OsString),
    Folder(OsString),
}

impl Leftover {
    pub(super) fn is_running(&self) -> bool {
        matches!(self, Self::Session(..) | Self::ProcessGroup(_))
    }

    /// It may be gone already, which is as good.
    pub(super) fn clear(&self) {
        match self {
            Self::Session(session, moment) => session.end(*moment),
            Self::ProcessGroup(id) => {
                _ = session::pid(*id).map(|group| kill_process_group(group, Signal::KILL));
            }
            Self::File(path) => _ = std::fs::remove_file(path),
            Self::Folder(path) => _ = std::fs::remove_dir_all(path),
        }
    }
}
