//! Telling the processes that may still hold a command's output from those that it merely left running.
//!
//! After `exec > >(gzip)`, what the command wrote is on its way through `gzip`, however long that is silent.
//! Such a process reads a pipe, where a job in the background reads nothing or the payload.

use crate::session::Member;
use rustix::{
    fs::{FileType, Stat, fstat, stat},
    io::Errno,
    process::Pid,
};
use std::{io, os::fd::AsFd};

pub(super) struct Filters {
    payload: Stat,
}

impl Filters {
    pub(super) fn new(payload_pipe: impl AsFd) -> io::Result<Self> {
        Ok(Self { payload: fstat(payload_pipe)? })
    }

    /// The filters with their descendants, and the others.
    pub(super) fn sort(&self, members: Vec<Member>) -> (Vec<Member>, Vec<Member>) {
        let (mut filters, mut others): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|member| self.reads_a_pipe(member.pid));
        let mut next = 0;
        while let Some(parent) = filters.get(next).map(|filter| filter.pid) {
            filters.extend(others.extract_if(.., |other| other.parent == Some(parent)));
            next += 1;
        }
        (filters, others)
    }

    fn reads_a_pipe(&self, pid: Pid) -> bool {
        match stat(format!("/proc/{pid}/fd/0")) {
            // Some shells and runtimes make their pipes of sockets.
            Ok(input) => {
                matches!(FileType::from_raw_mode(input.st_mode), FileType::Fifo | FileType::Socket)
                    && (input.st_dev, input.st_ino) != (self.payload.st_dev, self.payload.st_ino)
            }
            // Another user's process, such as `sudo tee`, may be one.
            Err(error) => error == Errno::ACCESS,
        }
    }
}
