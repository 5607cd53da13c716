//! What the server's and the drivers' failures mean to a caller.

use ff_core::{EngineError, ErrorClass};
use std::error::Error;
use tokio::time::error::Elapsed;
use tokio_postgres::error::Severity;

/// A statement that gave no answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Driver(#[from] tokio_postgres::Error),
    #[cfg(feature = "sqlx")]
    #[error(transparent)]
    Sqlx(#[from] sqlx::Error),
    #[error("the server did not answer in time")]
    Silent(#[from] Elapsed),
    /// The server has committed, and no standby may have that.
    #[error("no synchronous standby has confirmed the write")]
    Unconfirmed,
}

/// What the server said, if it spoke.
struct Refusal<'a> {
    code: &'a str,
    message: &'a str,
    ends_session: bool,
}

impl Failure {
    fn refusal(&self) -> Option<Refusal<'_>> {
        match self {
            Self::Driver(error) => error.as_db_error().map(|said| Refusal {
                code: said.code().code(),
                message: said.message(),
                ends_session: said.parsed_severity() != Some(Severity::Error),
            }),
            #[cfg(feature = "sqlx")]
            Self::Sqlx(error) => {
                use sqlx::postgres::{PgDatabaseError, PgSeverity};
                let said = error.as_database_error()?.try_downcast_ref::<PgDatabaseError>()?;
                let ends_session = said.severity() != PgSeverity::Error;
                Some(Refusal { code: said.code(), message: said.message(), ends_session })
            }
            Self::Silent(_) | Self::Unconfirmed => None,
        }
    }

    /// The SQLSTATE, if the server spoke.
    pub(crate) fn code(&self) -> Option<&str> {
        self.refusal().map(|refusal| refusal.code)
    }

    /// Whether the server refused the statement and kept the connection, so that nothing was written.
    pub(crate) fn is_definite(&self) -> bool {
        // Class 08 is also how a pooler reports a server that it lost.
        self.refusal().is_some_and(|Refusal { code, ends_session, .. }| {
            !ends_session && !code.starts_with("08") && code != "40003"
        })
    }

    /// Whether a table, column or function of ours is missing, as after a drop or an upgrade.
    pub(crate) fn schema_differs(&self) -> bool {
        matches!(self.code(), Some("3F000" | "42P01" | "42703" | "42704" | "42883"))
    }

    /// Whether the role lacks a right.
    pub(crate) fn is_denied(&self) -> bool {
        self.code() == Some("42501")
    }

    pub(crate) fn read_only(&self) -> bool {
        self.code() == Some("25006")
    }

    /// The server's words, or else the driver's with their cause.
    pub(crate) fn message(&self) -> String {
        match (self.refusal(), self, self.source()) {
            (Some(refusal), ..) => refusal.message.into(),
            (None, Self::Driver(error), Some(cause)) => format!("{error}: {cause}"),
            _ => self.to_string(),
        }
    }

    /// The error for a caller. `server` shows no password.
    pub(crate) fn explain(self, server: &str) -> EngineError {
        let (class, mend) = match self {
            Self::Unconfirmed => (ErrorClass::Unavailable, "start the standby, and try again"),
            _ => meaning(self.code().unwrap_or("08006")),
        };
        self.explain_as(class, server, mend)
    }

    pub(crate) fn explain_as(self, class: ErrorClass, server: &str, mend: &str) -> EngineError {
        let message = format!("PostgreSQL at {server}: {}; {mend}", self.message());
        let error = EngineError::new(class, message);
        match self {
            Self::Driver(source) => error.with_source(source),
            #[cfg(feature = "sqlx")]
            Self::Sqlx(source) => error.with_source(source),
            ours => error.with_source(ours),
        }
    }
}

/// The class and the mend of a SQLSTATE.
fn meaning(code: &str) -> (ErrorClass, &'static str) {
    use ErrorClass::{Contention, MaintenanceRequired, Unavailable, Validation};
    match (code.get(..2).unwrap_or_default(), code) {
        (_, "25006") => (Unavailable, READ_ONLY),
        (_, "25P02") => (Validation, "the transaction has already failed, so roll it back"),
        (_, "3D000") => (Validation, "check the database's name, or create it"),
        ("28", _) => (Validation, "check the user, the password and the server's pg_hba.conf"),
        (_, "42501") => (MaintenanceRequired, "grant this role that right"),
        (_, "53300") => (Unavailable, "raise max_connections, lower pool_size or use a pooler"),
        ("53", _) => (Unavailable, "free disk space or memory on the server"),
        // Our input is far below every limit on size. This is how transaction ids run out.
        (_, "54000") => (Unavailable, "see the server's log, and run `ff doctor`"),
        (_, "57014") => (Unavailable, "try again, or raise statement_timeout for this role"),
        (_, "25P03" | "25P04") => (Unavailable, "end transactions sooner, or raise that timeout"),
        // PgBouncer gives this code to all of its own errors, lasting or not.
        (_, "08P01") => (
            Unavailable,
            "behind a pooler, check the user, password, database and sslmode, and see its log",
        ),
        ("58", _) | (_, "XX000") => (Unavailable, "see the server's log"),
        ("40" | "72", _) | (_, "55P03") => {
            (Contention, "try again; if that fails, look for a long transaction with `ff doctor`")
        }
        ("08" | "25" | "55" | "57", _) => {
            (Unavailable, "check that the server is running and can be reached")
        }
        ("22" | "54", _) => (Validation, "PostgreSQL cannot store this input, so change it"),
        _ => (MaintenanceRequired, "see the server's log, and run `ff doctor`"),
    }
}

const READ_ONLY: &str = "promote the standby, or name the primary in the URL";

pub(crate) fn read_only(server: &str) -> EngineError {
    EngineError::unavailable(format!("PostgreSQL at {server} is read-only; {READ_ONLY}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ErrorClass::*;

    #[test]
    fn a_state_of_the_server_that_can_pass_is_worth_a_retry_and_no_other_is() {
        for (codes, class) in [
            ("08006 08P01 25006 25P03 25P04 53100 53200 53300 54000 55000", Unavailable),
            ("57014 57P01 57P02 57P03 57P05 58030 XX000", Unavailable),
            ("40001 40P01 55P03 72000", Contention),
            ("22021 25P02 28000 28P01 3D000", Validation),
            ("42501 42P01 XX001 XX002", MaintenanceRequired),
        ] {
            for code in codes.split(' ') {
                assert_eq!(meaning(code).0, class, "{code}");
            }
        }
    }
}
