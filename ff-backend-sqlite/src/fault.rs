//! SQLite's errors, and what to tell the user about them.

use ff_core::{EngineError, ErrorClass};
use rusqlite::ffi;
use std::error::Error;

pub(crate) type Outcome<T> = Result<T, Fault>;

#[derive(Debug)]
pub(crate) enum Fault {
    /// An error of the driver, with SQLite's extended result code, or 0 if it has none.
    Driver { code: i32, source: Box<dyn Error + Send + Sync> },
    /// An error that is ready for the user.
    Engine(EngineError),
}

impl Fault {
    pub(crate) fn code(&self) -> i32 {
        match self {
            Self::Driver { code, .. } => *code,
            Self::Engine(_) => 0,
        }
    }

    /// The result code without its extension.
    pub(crate) fn primary(&self) -> i32 {
        self.code() & 0xFF
    }

    /// Whether someone else has a lock that was needed.
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.primary(), ffi::SQLITE_BUSY | ffi::SQLITE_PROTOCOL)
    }

    /// Names the store, the cause and the mend.
    pub(crate) fn explain(self, url: &str) -> EngineError {
        use ErrorClass::{Contention, MaintenanceRequired, Unavailable, Validation};
        let primary = self.primary();
        let (code, source) = match self {
            Self::Engine(error) => return error,
            Self::Driver { code, source } => (code, source),
        };
        let (class, what, mend) = match primary {
            _ if code == ffi::SQLITE_BUSY_SNAPSHOT => (
                Contention,
                "has changed since this transaction first read it",
                "roll back, and begin the transaction with BEGIN IMMEDIATE",
            ),
            ffi::SQLITE_BUSY | ffi::SQLITE_LOCKED | ffi::SQLITE_PROTOCOL => (
                Contention,
                "is locked by another connection",
                "end that connection's transaction, or try again",
            ),
            ffi::SQLITE_NOTADB => (
                Validation,
                "is not a SQLite database",
                "check the path, or name a file that does not exist yet",
            ),
            ffi::SQLITE_CANTOPEN | ffi::SQLITE_PERM => (
                Unavailable,
                "cannot be opened",
                "check that the file is there, and that this user may write to it and to its folder",
            ),
            ffi::SQLITE_READONLY => (
                MaintenanceRequired,
                "is read-only",
                "let this user write to the file, its -wal and -shm files, and its folder",
            ),
            ffi::SQLITE_FULL => (Unavailable, "cannot grow: the disk is full", "free some space"),
            ffi::SQLITE_IOERR => (
                Unavailable,
                "cannot be read or written",
                "check the disk, its free space and this user's quota",
            ),
            ffi::SQLITE_CORRUPT => (
                MaintenanceRequired,
                "is damaged",
                "restore a backup, or salvage it with sqlite3's .recover",
            ),
            ffi::SQLITE_TOOBIG => (Validation, "cannot hold so large a value", "make it smaller"),
            ffi::SQLITE_ERROR | ffi::SQLITE_CONSTRAINT | ffi::SQLITE_MISMATCH => (
                MaintenanceRequired,
                "does not have the ff_ tables that this program expects",
                "run `ff doctor`, and undo any change that was made to them by hand",
            ),
            _ => (Unavailable, "failed", "try again"),
        };
        EngineError::new(class, format!("the file at {url} {what} ({source}); {mend}"))
            .with_source(source)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let code = match &error {
            rusqlite::Error::SqliteFailure(error, _)
            | rusqlite::Error::SqlInputError { error, .. } => error.extended_code,
            _ => 0,
        };
        Self::Driver { code, source: error.into() }
    }
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}
