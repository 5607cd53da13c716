//! What is particular to SQLite. The promises that all stores share are checked by `ff-conformance`.

mod edits;
#[cfg(unix)]
mod files;
mod formats;
mod opening;
mod sharing;
mod support;
mod with_rusqlite;
#[cfg(feature = "sqlx")]
mod with_sqlx;
