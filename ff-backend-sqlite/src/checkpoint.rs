//! One checkpoint of the write-ahead log, on any connection.

use crate::fault::Outcome;
use rusqlite::Connection;

/// At this size the writer restarts the log however much is left to copy.
pub(crate) const LONGEST_LOG: i64 = 64 << 20;

pub(crate) struct Pages {
    /// Whether another checkpoint, or a reader, was in the way.
    pub(crate) busy: bool,
    pub(crate) logged: i64,
    pub(crate) copied: i64,
}

pub(crate) fn checkpoint(connection: &Connection, pragma: &str) -> Outcome<Pages> {
    Ok(connection.prepare_cached(pragma)?.query_row([], |row| {
        Ok(Pages { busy: row.get(0)?, logged: row.get(1)?, copied: row.get(2)? })
    })?)
}
