//! Taking turns at the write lock.
//!
//! SQLite's own waiting sleeps ever longer, so the process that has waited longest is the least likely
//! to get the lock, and a busy one can keep it for good. Here the longest waiter signs a slot in a side
//! file and polls closely, and the others stand back for as long as it keeps signing.

use crate::{
    connection::PATIENCE,
    fault::Outcome,
    side_file::{self, SideFile},
};
use rusqlite::Connection;
use std::{
    path::Path,
    thread::sleep,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

/// The slot holds two times in microseconds: when its waiter began to wait, and when it last signed.
pub(crate) const SLOT_BYTES: usize = 16;

/// A waiter that has not signed for this many microseconds is dead or frozen.
const SILENCE: u64 = 20_000;

/// How long to sleep after waiting so far: a small share of it.
pub(crate) fn pause(waited: Duration) -> Duration {
    (waited / 32).clamp(Duration::from_micros(50), Duration::from_millis(4))
}

#[derive(Debug)]
pub(crate) struct Turns(SideFile);

impl Turns {
    pub(crate) fn new(database: Option<&Path>) -> Self {
        Self(SideFile::new(database, side_file::HOLDS))
    }

    /// Repeats `attempt` in turn while it finds the file busy, and for the last time at `deadline`.
    pub(crate) fn wait<T>(
        &self,
        connection: &Connection,
        deadline: Instant,
        mut attempt: impl FnMut() -> Outcome<T>,
    ) -> Outcome<T> {
        connection.busy_timeout(Duration::ZERO)?;
        let since = micros();
        let mut first_since = None;
        let outcome = loop {
            let late = Instant::now() >= deadline;
            if !late && self.someone_is_before(since) {
                sleep(Duration::from_millis(1));
                continue;
            }
            match attempt() {
                Err(fault) if fault.is_busy() && !late => {
                    self.0.write(0, [since.to_be_bytes(), micros().to_be_bytes()].as_flattened());
                    sleep(pause(first_since.get_or_insert_with(Instant::now).elapsed()));
                }
                outcome => break outcome,
            }
        };
        if first_since.is_some() {
            self.0.write(0, &[0; SLOT_BYTES]);
        }
        connection.busy_timeout(PATIENCE)?;
        outcome
    }

    fn someone_is_before(&self, since: u64) -> bool {
        let mut slot = [[0; 8]; 2];
        self.0.read(0, slot.as_flattened_mut());
        let [theirs, signed] = slot.map(u64::from_be_bytes);
        theirs < since && micros().abs_diff(signed) < SILENCE
    }
}

fn micros() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_micros() as u64)
}
