//! Finding and ending the processes of one command.
//!
//! A command leads a session. Unlike a process group, which `timeout` and shells make for their children,
//! that is left only by `setsid`, and it marks an orphan as well as a child.

use nix::unistd;
use rustix::process::{Pid, Signal, kill_process, kill_process_group, test_kill_process_group};
use serde::{Deserialize, Serialize};
use std::{
    io,
    time::{Duration, Instant},
};

/// From SIGTERM to SIGKILL. It is over before the shortest default backoff.
pub(crate) const MOMENT: Duration = Duration::from_secs(2);
/// How long a process gets to die of SIGKILL.
const UNKILLABLE: Duration = Duration::from_secs(10);
/// How often to look at processes that are not our children, and so cannot be waited for.
pub(crate) const PACE: Duration = Duration::from_millis(20);

/// The process id of its leader, which the system gives to no other while the session has a member.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Session(pub(crate) u32);

/// A process that is alive.
pub(crate) struct Member {
    pub(crate) pid: Pid,
    pub(crate) parent: Option<Pid>,
    group: Pid,
    /// Whether it has something to do just now, and does not sleep.
    pub(crate) is_busy: bool,
}

impl Session {
    /// Where the system does not list its processes, the leader's group stands for them all.
    pub(crate) fn members(self) -> Vec<Member> {
        let Some(leader) = pid(self.0) else { return Vec::new() };
        listed(leader).unwrap_or_else(|_| {
            let whole = Member { pid: leader, parent: None, group: leader, is_busy: false };
            test_kill_process_group(leader).map(|()| whole).into_iter().collect()
        })
    }

    /// A signal to a group also reaches a child that is being forked. They are in the order in which they
    /// were made: a script whose child was signalled first would go on to its next line.
    fn groups(self) -> Vec<Pid> {
        let mut groups: Vec<_> = self.members().iter().map(|member| member.group).collect();
        // Ids rise from the leader's, and start again from the bottom.
        groups.sort_by_key(|group| group.as_raw_pid().cast_unsigned().wrapping_sub(self.0));
        groups.dedup();
        groups
    }

    /// Sends SIGTERM, and SIGKILL after `moment`. It blocks until all are gone.
    pub(crate) fn end(self, moment: Duration) {
        let signal = |groups: &[Pid], signal| {
            groups.iter().for_each(|group| _ = kill_process_group(*group, signal));
        };
        let mut left = self.groups();
        signal(&left, Signal::TERM);
        // A process that is suspended could not clean up.
        signal(&left, Signal::CONT);
        for (patience, kills) in [(moment, false), (UNKILLABLE, true)] {
            let since = Instant::now();
            while !left.is_empty() && since.elapsed() < patience {
                if kills {
                    signal(&left, Signal::KILL);
                }
                // Looks grow rarer, since hundreds of sessions may be ending at once.
                let waited = since.elapsed();
                std::thread::sleep(
                    waited.clamp(PACE, PACE * 10).min(patience.saturating_sub(waited)),
                );
                left = self.groups();
            }
        }
        if !left.is_empty() {
            tracing::warn!(
                "a process of session {} survives SIGKILL, since it is another user's or is stuck in \
                 the kernel; find it with `ps -s {0}`, and end it",
                self.0
            );
        }
    }
}

/// To `kill`, group 1 means every process.
pub(crate) fn pid(id: u32) -> Option<Pid> {
    i32::try_from(id).ok().filter(|id| *id > 1).and_then(Pid::from_raw)
}

/// Linux lists by rising id, so the child of a process that forks and exits meanwhile is still to come.
fn listed(leader: Pid) -> io::Result<Vec<Member>> {
    if !cfg!(target_os = "linux") {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let mut members = Vec::new();
    for entry in std::fs::read_dir("/proc")? {
        let Some(id) = entry?.file_name().to_str().and_then(|id| id.parse().ok()) else { continue };
        // Far cheaper than reading its file. rustix's `getsid` cannot give the 0 of a kernel thread.
        let is_ours = || {
            let session = unistd::getsid(Some(unistd::Pid::from_raw(id)));
            session.is_ok_and(|session| session.as_raw() == leader.as_raw_pid())
        };
        if is_ours() {
            match std::fs::read(format!("/proc/{id}/stat")) {
                Ok(stat) => members.extend(Member::read(&String::from_utf8_lossy(&stat), leader)),
                Err(error) if is_ours() => return Err(error),
                Err(_gone) => {}
            }
        }
    }
    Ok(members)
}

impl Member {
    /// Reads `ID (NAME) STATE PARENT GROUP SESSION ...`, unless the process has died or left.
    fn read(stat: &str, leader: Pid) -> Option<Self> {
        let id = |word: &str| pid(word.parse().ok()?);
        let words: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let (&[state, parent, group, session], threads) = (words.first_chunk()?, *words.get(17)?);
        // A process whose first thread has ended looks like a zombie while its others run.
        let is_dead = matches!(state, "Z" | "X") && matches!(threads, "0" | "1");
        let member = Self {
            pid: id(stat.split_once(' ')?.0)?,
            parent: id(parent),
            group: id(group)?,
            is_busy: matches!(state, "R" | "D"),
        };
        (!is_dead && id(session) == Some(leader)).then_some(member)
    }

    /// It may be gone already, which is as good.
    pub(crate) fn signal(&self, signal: Signal) {
        let _ = kill_process(self.pid, signal);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_is_alive_and_in_the_session_whatever_its_name() {
        let group = |state, session, threads| {
            let stat = format!("9 (a) Z 1 b) {state} 8 7 {session} {}{threads} 0", "0 ".repeat(13));
            Member::read(&stat, pid(5).unwrap()).map(|member| member.group.as_raw_pid())
        };
        assert_eq!([group("S", 5, 1), group("Z", 5, 2)], [Some(7); 2]);
        assert_eq!([group("S", 9, 1), group("Z", 5, 1)], [None; 2]);
    }
}
