//! Bringing the tables to this build's format, and the functions to its revision.

use crate::{
    connection::Connection,
    errors,
    functions::{FUNCTIONS, Functions},
    settings::Settings,
    wire::{Row, Statement, expected},
};
use ff_core::{
    ErrorClass, Result,
    backend::{FORMAT_VERSION, StoreInfo},
};

/// Migration `n`, counted from 1, takes the tables from version `n - 1` to version `n`. None reads
/// or rewrites a table that grows with the work.
pub(super) const MIGRATIONS: [&str; FORMAT_VERSION as usize] = [
    include_str!("../../migrations/0001_tables.sql"),
    include_str!("../../migrations/0002_feed.sql"),
];

/// Waits for the commits in progress, and keeps new ones out.
const LOCK_TABLES: &str = "SELECT pg_advisory_xact_lock(1717960704, 0)";
/// Keeps out migrations and others who replace functions, and holds up no commit.
const LOCK_FUNCTIONS: &str =
    "SELECT pg_advisory_xact_lock_shared(1717960704, 0), pg_advisory_xact_lock(1717960707, 0)";

/// Upgrades the store at `url` to this build's format and functions, in one transaction, and returns
/// the version that it found: 0 if it had to create the schema.
///
/// Nothing else changes the format of a store. One with a newer format is refused and left untouched.
pub async fn migrate(url: &str) -> Result<u32> {
    let settings = Settings::from_url(url)?;
    let connection = Connection::open(&settings, None).await?;
    Schema::new(&connection, &settings.shown).migrate().await
}

/// What a store has. Each is 0 where there is none.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Versions {
    pub(crate) format: u32,
    pub(crate) revision: u32,
}

/// The schema that a program needs, and the way to a store.
pub(crate) struct Schema<'a> {
    pub(super) connection: &'a Connection,
    pub(super) url: &'a str,
    pub(super) migrations: &'a [&'a str],
    pub(super) functions: Functions<'a>,
}

impl<'a> Schema<'a> {
    pub(crate) fn new(connection: &'a Connection, url: &'a str) -> Self {
        Self { connection, url, migrations: &MIGRATIONS, functions: FUNCTIONS }
    }

    fn format(&self) -> u32 {
        self.migrations.len() as u32
    }

    pub(crate) async fn versions(&self) -> Result<Versions> {
        let exists = self.ask(Statement::new(include_str!("../../sql/has_schema.sql"))).await?;
        if !expected(exists.and_then(|row| row.flag(0)))? {
            return Ok(Versions::default());
        }
        let row =
            expected(self.ask(Statement::new(include_str!("../../sql/versions.sql"))).await?)?;
        let number = |column| expected(row.int(column).and_then(|it| it.try_into().ok()));
        Ok(Versions { format: number(0)?, revision: number(1)? })
    }

    /// Refuses a store that this program cannot work with. Newer functions serve it as they are.
    pub(crate) fn check(&self, found: Versions) -> Result<()> {
        if found.format != self.format() {
            Err(StoreInfo::wrong_format(found.format))
        } else if found.revision < self.functions.revision {
            Err(self.functions.outdated(found.revision, self.url))
        } else {
            Ok(())
        }
    }

    pub(super) async fn migrate(&self) -> Result<u32> {
        let mut found = self.versions().await?.format;
        if found < self.format() {
            found = self.upgrade(|found| found < self.format()).await?;
        }
        self.check(self.revise(self.versions().await?).await?)?;
        if !self.connection.read_only {
            // What was found done may be the work of a run whose wait was cut.
            self.ask(Statement::new("SELECT fenceflow.await_standby()")).await?;
        }
        Ok(found)
    }

    /// Runs the missing migrations if the format, read under the lock, calls for that. Returns it.
    pub(super) async fn upgrade(&self, wanted: impl Fn(u32) -> bool) -> Result<u32> {
        let found = self.begin(LOCK_TABLES).await?.format;
        if wanted(found) {
            let mut script = self.migrations[found as usize..].concat();
            script += &self.functions.script();
            script += &format!("UPDATE fenceflow.format SET version = {}", self.format());
            self.connection.script(&script).await.map_err(|failure| {
                match failure.is_denied() && found > 0 {
                    true => {
                        let mend = "run `ff migrate` as the role that owns the schema `fenceflow`";
                        failure.explain_as(ErrorClass::MaintenanceRequired, self.url, mend)
                    }
                    false => failure.explain(self.url),
                }
            })?;
        }
        self.commit().await.map(|()| found)
    }

    /// Replaces older functions in a store of this format, and returns what it then has.
    pub(super) async fn revise(&self, seen: Versions) -> Result<Versions> {
        let is_older = |found: Versions| {
            found.format == self.format() && found.revision < self.functions.revision
        };
        if !is_older(seen) {
            return Ok(seen);
        }
        let mut found = self.begin(LOCK_FUNCTIONS).await?;
        if is_older(found) {
            let installed = self.connection.script(&self.functions.script()).await;
            installed.map_err(|failure| match failure.is_denied() {
                true => self.functions.outdated(found.revision, self.url).with_source(failure),
                false => failure.explain(self.url),
            })?;
            found.revision = self.functions.revision;
        }
        self.commit().await.map(|()| found)
    }

    /// Begins a transaction, takes a lock, and reads what the store has now.
    async fn begin(&self, lock: &str) -> Result<Versions> {
        if self.connection.read_only {
            return Err(errors::read_only(self.url));
        }
        let begin = format!("{}{lock}", include_str!("../../sql/begin_upgrade.sql"));
        self.connection.script(&begin).await.map_err(|failure| failure.explain(self.url))?;
        self.versions().await
    }

    async fn commit(&self) -> Result<()> {
        self.ask(Statement::new("COMMIT")).await.map(drop)
    }

    pub(super) async fn ask(&self, statement: Statement) -> Result<Option<tokio_postgres::Row>> {
        let answers = self.connection.pipeline(&[statement]).await;
        Ok(answers.map_err(|failure| failure.explain(self.url))?.into_iter().flatten().next())
    }
}
