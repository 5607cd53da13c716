//! Keeping the write-ahead log short without making commits wait for the disk.
//!
//! A thread copies the log into the database while commits go on. SQLite starts the log afresh only
//! at a moment when all of it is copied and nobody reads it, which under steady load never comes, so
//! now and then the writer stops to make one.

use crate::{
    connection::{connect, spawn},
    fault::{Fault, Outcome},
    turn::Turns,
    url::Location,
};
use rusqlite::{Connection, ffi};
use std::{
    sync::mpsc::{self, SyncSender},
    thread::JoinHandle,
    time::{Duration, Instant},
};

/// The thread starts copying when this many bytes wait.
const COPY_AT: i64 = 8 << 20;

/// The writer restarts a log of this many bytes.
pub(crate) const RESTART_AT: i64 = 32 << 20;

/// How long the writer waits for readers to leave the log.
const RESTART_PATIENCE: Duration = Duration::from_millis(500);

pub(crate) struct Wal {
    location: Location,
    page_size: i64,
    /// The size at which a restart last failed, or 0.
    pinned_at: i64,
    copier: Option<(SyncSender<()>, JoinHandle<()>)>,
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
        if size >= self.pinned_at + RESTART_AT {
            self.pinned_at = size;
            turns.wait(connection, Instant::now() + RESTART_PATIENCE, || restart(connection))?;
            self.pinned_at = 0;
        } else if (logged - copied) * self.page_size >= COPY_AT {
            self.copy()?;
        }
        Ok(())
    }

    fn copy(&mut self) -> Outcome<()> {
        if self.copier.is_none() {
            let connection = connect(&self.location, false)?;
            // With no room in the channel, a request made during a copy is dropped.
            let (sender, requests) = mpsc::sync_channel(0);
            let thread = spawn("ff-sqlite-wal", move || {
                for () in std::iter::once(()).chain(requests) {
                    if let Err(fault) = checkpoint(&connection, "PRAGMA wal_checkpoint(PASSIVE)") {
                        tracing::warn!(?fault, "a SQLite checkpoint failed");
                    }
                }
            })?;
            self.copier = Some((sender, thread));
        }
        if let Some((sender, _)) = &self.copier {
            let _ = sender.try_send(());
        }
        Ok(())
    }
}

impl Drop for Wal {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.copier.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Waits only briefly, since SQLite goes on waiting for a reader's slot even after newer readers,
/// who are not in the way, have taken it over.
fn restart(connection: &Connection) -> Outcome<()> {
    connection.busy_timeout(Duration::from_millis(8))?;
    match checkpoint(connection, "PRAGMA wal_checkpoint(RESTART)")?.busy {
        false => Ok(()),
        true => Err(Fault::Driver { code: ffi::SQLITE_BUSY, source: "the log is in use".into() }),
    }
}

struct Pages {
    busy: bool,
    logged: i64,
    copied: i64,
}

fn checkpoint(connection: &Connection, pragma: &str) -> Outcome<Pages> {
    Ok(connection.prepare_cached(pragma)?.query_row([], |row| {
        Ok(Pages { busy: row.get(0)?, logged: row.get(1)?, copied: row.get(2)? })
    })?)
}
