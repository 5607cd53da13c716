//! Creating, upgrading and recognising a store and its namespaces.

use crate::{
    connection::{Rollback, command, connect, snapshot, unblock},
    fault::Outcome,
    query::Query,
    sql::{Direct, Sql, Value},
    url::Location,
};
use ff_core::{
    EngineError, Namespace, Result, StoreId,
    backend::{FORMAT_VERSION, NamespaceEntry, OpenOptions, StoreInfo},
};
use rusqlite::Connection;
use std::time::{Duration, Instant};

/// The n-th migration leads to format version n. None reads or rewrites a table that grows with
/// the work.
const MIGRATIONS: [&str; FORMAT_VERSION as usize] = [
    include_str!("../sql/migrations/0001_initial.sql"),
    include_str!("../sql/migrations/0002_values.sql"),
];

/// The page size of a file that Fenceflow creates.
const PAGE_SIZE: u32 = 8192;

/// How long opening and migrating wait for others to leave the file alone.
const SETUP_PATIENCE: Duration = Duration::from_secs(15);

/// One namespace, as it was when it was opened.
#[derive(Debug)]
pub(crate) struct Scope {
    pub(crate) name: Namespace,
    pub(crate) number: i64,
    pub(crate) id: StoreId,
    /// What its places start with.
    pub(crate) prefix: String,
}

impl Scope {
    /// The namespace as a parameter.
    pub(crate) fn key(&self) -> Value<'static> {
        Value::Int(self.number)
    }

    /// Refuses a store of another format and a namespace that is gone; says whether it is sealed.
    pub(crate) async fn check(&self, sql: &mut impl Sql) -> Outcome<bool> {
        check_format(sql).await?;
        let params = [self.key(), Value::Blob(self.id.as_bytes())];
        let sealed = sql.first(Query::NamespacesSealed, &params, |row| row.at(0) != Value::Int(0));
        sealed.await?.ok_or_else(|| StoreInfo::deleted(&self.name).into())
    }
}

pub(crate) async fn check_format(sql: &mut impl Sql) -> Outcome<()> {
    match format(sql).await? {
        FORMAT_VERSION => Ok(()),
        found => Err(StoreInfo::wrong_format(found).into()),
    }
}

async fn format(sql: &mut impl Sql) -> Outcome<u32> {
    sql.first(Query::StoreFormat, &[], |row| row.at(0).int()).await?.flatten().ok_or_else(|| {
        let message = "the table ff_store has lost its format version; restore it from a backup";
        EngineError::maintenance_required(message).into()
    })
}

async fn exists(sql: &mut Direct<'_>) -> Outcome<bool> {
    Ok(sql.first(Query::StoreExists, &[], |_| ()).await?.is_some())
}

/// Upgrades the store at `url` to this build's format, and returns the version that it found.
///
/// Where there is no store it creates one, with no namespace, and returns 0. The upgrade is one
/// transaction, and a store of a newer format is refused untouched.
pub async fn migrate(url: &str) -> Result<u32> {
    let location = Location::parse(url)?;
    unblock(move || {
        check_path(&location)?;
        patiently(|| upgrade(&connect(&location, true)?, &MIGRATIONS))
            .map_err(|fault| fault.explain(&location.url))
    })
    .await?
}

/// Lists the namespaces of the store at `url` by name, also if it has an older format. It creates
/// nothing: a missing file is `NotFound`.
pub async fn namespaces(url: &str) -> Result<Vec<NamespaceEntry>> {
    let location = Location::parse(url)?;
    unblock(move || {
        if location.path.as_deref().is_some_and(is_absent) {
            let message = format!("there is no file at {}; check the URL", location.url);
            return Err(EngineError::not_found(message));
        }
        check_path(&location)?;
        patiently(|| snapshot(&connect(&location, false)?, list))
            .map_err(|fault| fault.explain(&location.url))
    })
    .await?
}

async fn list(sql: &mut Direct<'_>) -> Outcome<Vec<NamespaceEntry>> {
    if !exists(sql).await? {
        return Ok(Vec::new());
    }
    let format = format(sql).await?;
    if format > FORMAT_VERSION {
        return Err(StoreInfo::wrong_format(format).into());
    }
    sql.list(Query::NamespacesList, &[], usize::MAX, |row| {
        Some(NamespaceEntry::new(row.at(0).text()?, format, row.at(1) != Value::Int(0)))
    })
    .await
}

fn upgrade(connection: &Connection, migrations: &[&str]) -> Outcome<u32> {
    let version = async |sql: &mut Direct<'_>| {
        let found = if exists(sql).await? { format(sql).await? } else { 0 };
        match found as usize > migrations.len() {
            true => Err(StoreInfo::wrong_format(found).into()),
            false => Ok(found),
        }
    };
    let found = snapshot(connection, version)?;
    use_wal(connection)?;
    if found as usize == migrations.len() {
        return Ok(found);
    }
    exclusively(connection, async |sql| {
        let found = version(sql).await?;
        apply(sql, migrations, found).await?;
        Ok(found)
    })
}

async fn apply(sql: &mut Direct<'_>, migrations: &[&str], found: u32) -> Outcome<()> {
    for migration in migrations.iter().skip(found as usize) {
        sql.connection.execute_batch(migration)?;
    }
    sql.execute(Query::StoreSetFormat, &[Value::capped(migrations.len())]).await?;
    Ok(())
}

/// Opens a namespace. It takes the write lock only if something has to be created.
pub(crate) fn open(location: &Location, options: &OpenOptions) -> Result<(Connection, Scope)> {
    let name = &options.namespace;
    let missing = || StoreInfo::missing(name, &location.url);
    if !options.create && location.path.as_ref().is_some_and(|path| is_absent(path)) {
        return Err(missing());
    }
    check_path(location)?;
    patiently(|| {
        let connection = connect(location, options.create)?;
        let mut found = snapshot(&connection, async |sql| find(sql, name).await)?;
        if options.create {
            use_wal(&connection)?;
            if found.is_none() {
                found = exclusively(&connection, async |sql| create(sql, name).await)?;
            }
        }
        Ok((connection, found.ok_or_else(missing)?))
    })
    .map_err(|fault| fault.explain(&location.url))
}

fn is_absent(path: &std::path::Path) -> bool {
    matches!(path.try_exists(), Ok(false))
}

/// Names the mistakes that SQLite reports only as "unable to open database file", or not at all.
fn check_path(location: &Location) -> Result<()> {
    let Some(path) = &location.path else { return Ok(()) };
    let why = match path.parent() {
        _ if path.is_dir() => "it is a folder; name a file in it".into(),
        // SQLite takes a file of one byte for an empty one, and overwrites it.
        _ if path.metadata().is_ok_and(|file| file.len() == 1) => {
            "it is not a SQLite database; name a file that does not exist yet".into()
        }
        Some(folder) if is_absent(folder) || folder.is_file() => {
            format!("the folder {} does not exist; create it, or mend the path", folder.display())
        }
        _ => return Ok(()),
    };
    Err(EngineError::validation(format!("cannot open {}: {why}", location.url)))
}

async fn find(sql: &mut Direct<'_>, name: &Namespace) -> Outcome<Option<Scope>> {
    if !exists(sql).await? {
        return Ok(None);
    }
    check_format(sql).await?;
    sql.first(Query::NamespacesFind, &[Value::Text(name.as_str())], |row| {
        let number = row.at(0).int().unwrap_or_default();
        let id = StoreId::from_bytes(row.at(1).array().unwrap_or_default());
        Scope { name: name.clone(), number, id, prefix: format!("{number}:") }
    })
    .await
}

async fn create(sql: &mut Direct<'_>, name: &Namespace) -> Outcome<Option<Scope>> {
    if !exists(sql).await? {
        apply(sql, &MIGRATIONS, 0).await?;
    }
    if find(sql, name).await?.is_none() {
        let id: [u8; 16] = rand::random();
        let params = [Value::Text(name.as_str()), Value::Blob(&id)];
        sql.execute(Query::NamespacesNextNumber, &[]).await?;
        sql.execute(Query::NamespacesCreate, &params).await?;
    }
    find(sql, name).await
}

fn use_wal(connection: &Connection) -> Outcome<()> {
    // A file that has any content keeps the size that it has.
    connection.pragma_update(None, "page_size", PAGE_SIZE)?;
    Ok(connection.pragma_update(None, "journal_mode", "WAL")?)
}

fn exclusively<T>(
    connection: &Connection,
    work: impl AsyncFnOnce(&mut Direct<'_>) -> Outcome<T>,
) -> Outcome<T> {
    command(connection, "BEGIN IMMEDIATE")?;
    let _end = Rollback(connection);
    let answer = Direct::run(connection, work)?;
    command(connection, "COMMIT")?;
    Ok(answer)
}

/// Tries again while the file is busy. SQLite's own waiting does not cover a change of journal mode.
fn patiently<T>(mut attempt: impl FnMut() -> Outcome<T>) -> Outcome<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(fault) if fault.is_busy() && start.elapsed() < SETUP_PATIENCE => {
                std::thread::sleep(Duration::from_millis(rand::random_range(1..20)));
            }
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: &str = "ALTER TABLE ff_namespaces ADD COLUMN note TEXT DEFAULT 'new'";

    fn store_with_a_namespace() -> Connection {
        let location = Location::parse("sqlite::memory:").unwrap();
        open(&location, &OpenOptions::create("shop")).unwrap().0
    }

    #[test]
    fn an_upgrade_runs_only_the_missing_migrations_and_keeps_the_rows() {
        let connection = store_with_a_namespace();
        let next = [&MIGRATIONS[..], &[NOTE]].concat();
        assert_eq!(upgrade(&connection, &next).unwrap(), FORMAT_VERSION);
        assert_eq!(upgrade(&connection, &next).unwrap(), FORMAT_VERSION + 1);
        let read = |row: &rusqlite::Row<'_>| row.get::<_, String>(0);
        let row = connection.query_row("SELECT name || ' ' || note FROM ff_namespaces", [], read);
        assert_eq!(row.unwrap(), "shop new");
        let refusal = upgrade(&connection, &MIGRATIONS).unwrap_err().explain("");
        assert_eq!(refusal, StoreInfo::wrong_format(FORMAT_VERSION + 1));
    }

    #[test]
    fn a_failed_upgrade_changes_nothing() {
        let connection = store_with_a_namespace();
        let broken = [&MIGRATIONS[..], &[NOTE, "DROP TABLE ff_none"]].concat();
        upgrade(&connection, &broken).unwrap_err();
        assert_eq!(upgrade(&connection, &broken[..broken.len() - 1]).unwrap(), FORMAT_VERSION);
    }
}
