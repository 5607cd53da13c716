//! Keeping the write-ahead log short without making commits wait for the disk.
//!
//! A thread copies the log into the database while commits go on. SQLite starts the log afresh only
//! at a moment when all of it is copied and nobody reads it, which under steady load never comes, so
//! now and then the writer stops to make one.

use crate::{
    checkpoint::{LONGEST_LOG, Pages, checkpoint},
    copier::Copier,
    fault::{Fault, Outcome},
    turn::Turns,
    url::Location,
};
use rusqlite::{Connection, ffi};
use std::time::{Duration, Instant};

/// The thread starts copying when this many bytes wait.
const COPY_AT: i64 = 8 << 20;

/// From this size on, the thread copies without a pause, and the writer restarts the log as soon as
/// no more than `LITTLE` is left for it to copy.
const RESTART_AT: i64 = 40 << 20;
const LITTLE: i64 = 3 << 20;

/// How long the writer waits for readers to leave the log.
const RESTART_PATIENCE: Duration = Duration::from_millis(500);

pub(crate) struct Wal {
    location: Location,
    page_size: i64,
    /// The size at which a restart last failed, or 0.
    pinned_at: i64,
    copier: Option<Copier>,
}

impl Wal {
    /// Takes over the checkpoints of a connection.
    pub(crate) fn new(connection: &Connection, location: &Location) -> Outcome<Self> {
        connection.pragma_update(None, "wal_autocheckpoint", 0)?;
        let page_size = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        Ok(Self { location: location.clone(), page_size, pinned_at: 0, copier: None })
    }

    /// Does what the log needs after a commit.
    pub(crate) fn tend(&mut self, connection: &Connection, turns: &Turns) -> Outcome<()> {
        let Pages { logged, copied, .. } = checkpoint(connection, "PRAGMA wal_checkpoint(NOOP)")?;
        let size = logged * self.page_size;
        if size < self.pinned_at {
            self.pinned_at = 0;
        }
        let (grown, left) = (size - self.pinned_at, (logged - copied) * self.page_size);
        let nearly_copied = left <= LITTLE && !self.copier.as_ref().is_some_and(Copier::is_busy);
        if grown >= LONGEST_LOG || grown >= RESTART_AT && nearly_copied {
            self.pinned_at = size;
            turns.wait(connection, Instant::now() + RESTART_PATIENCE, || restart(connection))?;
            self.pinned_at = 0;
        } else if grown >= RESTART_AT || left >= COPY_AT {
            match &mut self.copier {
                Some(copier) => copier,
                none => none.insert(Copier::start(&self.location)?),
            }
            .copy();
        }
        Ok(())
    }
}

/// Waits only briefly, since SQLite goes on waiting for a reader's slot even after newer readers,
/// who are not in the way, have taken it over.
fn restart(connection: &Connection) -> Outcome<()> {
    connection.busy_timeout(Duration::from_millis(8))?;
    match checkpoint(connection, "PRAGMA wal_checkpoint(RESTART)")?.busy {
        false => Ok(()),
        true => Err(Fault::like(ffi::SQLITE_BUSY, "the log is in use")),
    }
}
