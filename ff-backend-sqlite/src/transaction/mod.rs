//! Reading and committing inside an application's transaction.

mod steps;
mod with_rusqlite;
#[cfg(feature = "sqlx")]
mod with_sqlx;
