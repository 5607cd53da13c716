//! Creating and upgrading the schema, and finding a namespace in it.

use crate::{
    connect::Connection,
    errors::{self, Failure},
    session::{PATIENCE, pipeline},
    settings::Settings,
    space::Space,
    wire::{Row, Statement, expected},
};
use ff_core::{
    Result, StoreId,
    backend::{FORMAT_VERSION, OpenOptions, StoreInfo},
};
use std::time::Duration;
use tokio::time::timeout;

/// Migration `n`, counted from 1, takes a store from version `n - 1` to version `n`.
const MIGRATIONS: [&str; FORMAT_VERSION as usize] = [concat!(
    include_str!("../migrations/0001/tables.sql"),
    include_str!("../migrations/0001/namespaces.sql"),
    include_str!("../migrations/0001/reads.sql"),
    include_str!("../migrations/0001/lines.sql"),
    include_str!("../migrations/0001/feed.sql"),
    include_str!("../migrations/0001/guards.sql"),
    include_str!("../migrations/0001/commit.sql"),
    include_str!("../migrations/0001/settings.sql"),
)];

/// An upgrade may have to rewrite a large table.
const UPGRADE_TIME: Duration = Duration::from_secs(6 * 3600);

/// Upgrades the store at `url` to this build's format, in one transaction, and returns the version
/// that it found: 0 if it had to create the schema.
///
/// Nothing else upgrades an existing store. One with a newer format is refused and left untouched.
pub async fn migrate(url: &str) -> Result<u32> {
    let settings = Settings::from_url(url)?;
    let connection = Connection::open(&settings, None).await?;
    Schema { connection: &connection, url: &settings.shown, migrations: &MIGRATIONS }
        .migrate()
        .await
}

/// Finds a namespace, creating what `options` allow. The connection must not be used after an error
/// or a cancellation, since it may be in a transaction.
pub(crate) async fn open(
    connection: &Connection,
    url: &str,
    options: &OpenOptions,
) -> Result<Space> {
    Schema { connection, url, migrations: &MIGRATIONS }.open(options).await
}

pub(crate) fn has_schema() -> Statement {
    Statement::new(include_str!("../sql/has_schema.sql"))
}

pub(crate) fn version() -> Statement {
    Statement::new("SELECT version FROM fenceflow.format")
}

struct Schema<'a> {
    connection: &'a Connection,
    url: &'a str,
    migrations: &'a [&'a str],
}

impl Schema<'_> {
    async fn open(&self, options: &OpenOptions) -> Result<Space> {
        let name = &options.namespace;
        let found = match self.version().await? {
            0 if options.create => self.upgrade(|found| found == 0).await?.1,
            0 => return Err(StoreInfo::missing(name, self.url)),
            found => found,
        };
        if found != self.newest() {
            return Err(StoreInfo::wrong_format(found));
        }
        let find = || {
            Statement::new("SELECT number, id FROM fenceflow.namespaces WHERE name = $1")
                .bind(name.as_str())
        };
        let mut row = self.ask(find()).await?;
        if row.is_none() && options.create {
            let create =
                Statement::new("SELECT fenceflow.create_namespace($1)").bind(name.as_str());
            let answers = self.connection.run([create, find()]).await;
            row =
                answers.map_err(|failure| failure.explain(self.url))?.into_iter().flatten().nth(1);
        }
        let row = row.ok_or_else(|| StoreInfo::missing(name, self.url))?;
        let id = StoreId::from_bytes(expected(row.fixed(1))?);
        Ok(Space { name: name.clone(), id, number: expected(row.int(0))? })
    }

    async fn migrate(&self) -> Result<u32> {
        let newest = self.newest();
        let found = match self.version().await? {
            found if found < newest => self.upgrade(|found| found < newest).await?.0,
            found => found,
        };
        if found > newest { Err(StoreInfo::wrong_format(found)) } else { Ok(found) }
    }

    /// Under the schema's lock, runs the missing migrations if the version calls for that. Returns
    /// the versions before and after.
    async fn upgrade(&self, wanted: impl Fn(u32) -> bool) -> Result<(u32, u32)> {
        if self.connection.read_only {
            return Err(errors::read_only(self.url));
        }
        self.script(include_str!("../sql/begin_migration.sql"), PATIENCE).await?;
        let found = self.version().await?;
        let mut reached = found;
        if wanted(found) {
            for migration in self.migrations.iter().skip(found as usize) {
                self.script(migration, if found == 0 { PATIENCE } else { UPGRADE_TIME }).await?;
            }
            reached = self.newest();
            self.ask(
                Statement::new("UPDATE fenceflow.format SET version = $1").bind(&(reached as i32)),
            )
            .await?;
        }
        self.script("COMMIT", PATIENCE).await?;
        Ok((found, reached))
    }

    fn newest(&self) -> u32 {
        self.migrations.len() as u32
    }

    async fn version(&self) -> Result<u32> {
        if !expected(self.ask(has_schema()).await?.and_then(|row| row.flag(0)))? {
            return Ok(0);
        }
        expected(self.ask(version()).await?.and_then(|row| row.int(0)?.try_into().ok()))
    }

    async fn ask(&self, statement: Statement) -> Result<Option<tokio_postgres::Row>> {
        let answers = pipeline(&self.connection.client, &[statement]).await;
        Ok(answers.map_err(|failure| failure.explain(self.url))?.into_iter().flatten().next())
    }

    async fn script(&self, sql: &str, time: Duration) -> Result<()> {
        let run = async { Ok(timeout(time, self.connection.client.batch_execute(sql)).await??) };
        run.await.map_err(|failure: Failure| failure.explain(self.url))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_migrate_upgrades_and_it_does_all_or_nothing() {
        let server = ff_testbed::Postgres::start().unwrap();
        let url = &server.url();
        let settings = Settings::from_url(url).unwrap();
        let connect = async || Connection::open(&settings, None).await.unwrap();
        let options = &OpenOptions::create("kept");
        let connection = &connect().await;
        let id = open(connection, url, options).await.unwrap().id;

        let next = "ALTER TABLE fenceflow.executions ADD note text";
        let broken = &[&MIGRATIONS[..], &[next, "SELECT 1 / 0"]].concat();
        assert!(
            Schema { connection: &connect().await, url, migrations: broken }
                .migrate()
                .await
                .is_err()
        );

        let newer = Schema { connection, url, migrations: &broken[..broken.len() - 1] };
        assert_eq!(newer.open(options).await.err(), Some(StoreInfo::wrong_format(FORMAT_VERSION)));
        assert!(server.sql("SELECT note FROM fenceflow.executions").is_err());
        assert_eq!(newer.migrate().await, Ok(FORMAT_VERSION));
        assert_eq!(newer.migrate().await, Ok(FORMAT_VERSION + 1));
        assert_eq!(server.sql("SELECT count(note) FROM fenceflow.executions").unwrap(), "0");
        assert_eq!(newer.open(options).await.unwrap().id, id);
        assert_eq!(migrate(url).await, Err(StoreInfo::wrong_format(FORMAT_VERSION + 1)));
    }
}
