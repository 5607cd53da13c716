//! SQLite's errors, and what to tell the user about them.

use ff_core::{EngineError, ErrorClass};
use rusqlite::ffi;
use std::error::Error;

pub(crate) type Outcome<T> = Result<T, Fault>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Rusqlite(#[from] rusqlite::Error),
    #[cfg(feature = "sqlx")]
    #[error(transparent)]
    Sqlx(#[from] sqlx::Error),
    /// An error that is ready for the user.
    #[error(transparent)]
    Engine(#[from] EngineError),
}

impl Fault {
    /// What SQLite would report for a condition that it lets pass.
    pub(crate) fn like(code: i32, message: &str) -> Self {
        rusqlite::Error::SqliteFailure(ffi::Error::new(code), Some(message.into())).into()
    }

    /// SQLite's extended result code, or 0 if there is none.
    pub(crate) fn code(&self) -> i32 {
        match self {
            Self::Rusqlite(
                rusqlite::Error::SqliteFailure(error, _)
                | rusqlite::Error::SqlInputError { error, .. },
            ) => error.extended_code,
            #[cfg(feature = "sqlx")]
            Self::Sqlx(sqlx::Error::Database(error)) => {
                error.code().and_then(|code| code.parse().ok()).unwrap_or(0)
            }
            _ => 0,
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
        let (code, primary) = (self.code(), self.primary());
        let source: Box<dyn Error + Send + Sync> = match self {
            Self::Engine(error) => return error,
            Self::Rusqlite(error) => error.into(),
            #[cfg(feature = "sqlx")]
            Self::Sqlx(error) => error.into(),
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
