//! A client that has nothing but SQL.

use crate::support::*;
use fenceflow::{
    rusqlite,
    tokio_postgres::{self, NoTls, SimpleQueryMessage},
};

enum Connection {
    Sqlite(rusqlite::Connection),
    Postgres(tokio_postgres::Client),
}

pub(super) struct Client {
    connection: Connection,
    pub(super) namespace: String,
}

/// Runs a test on both SQL stores at once.
pub(super) fn on_both(test: impl AsyncFn(&Store, Client) + Sync) {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for (name, url) in
            [("sqlite", sqlite_url(&folder)), ("postgres", ff_testbed::postgres_url())]
        {
            let (thread, test) = (std::thread::Builder::new().name(name.into()), &test);
            thread.spawn_scoped(scope, move || on(&url, test)).unwrap();
        }
    });
}

pub(super) fn on(url: &str, test: impl AsyncFnOnce(&Store, Client)) {
    on_store(url, async |store| test(store, Client::of(store).await).await);
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

impl Client {
    pub(super) async fn of(store: &Store) -> Self {
        let connection = match store.url.strip_prefix("sqlite:") {
            Some(path) => Connection::Sqlite(rusqlite::Connection::open(path).unwrap()),
            None => {
                let (client, driver) = tokio_postgres::connect(&store.url, NoTls).await.unwrap();
                tokio::spawn(driver);
                Connection::Postgres(client)
            }
        };
        Self { connection, namespace: store.engine.namespace().to_string() }
    }

    /// The one of two that suits this store.
    pub(super) fn either<T>(&self, sqlite: T, postgres: T) -> T {
        if matches!(self.connection, Connection::Sqlite(_)) { sqlite } else { postgres }
    }

    /// The first column of a statement's rows, or its error.
    pub(super) async fn ask(&self, sql: &str) -> Result<Vec<String>, String> {
        let sql = sql.replace("$NS", &quoted(&self.namespace));
        match &self.connection {
            Connection::Sqlite(db) => db
                .prepare(&sql)
                .and_then(|mut it| it.query_map([], |row| row.get(0))?.collect())
                .map_err(|error| error.to_string()),
            Connection::Postgres(db) => {
                let messages = db.simple_query(&sql).await.map_err(|error| {
                    let error = error.as_db_error().unwrap();
                    format!("{} {}", error.code().code(), error.message())
                })?;
                let rows = messages.iter().filter_map(|message| match message {
                    SimpleQueryMessage::Row(row) => row.get(0).map(String::from),
                    _ => None,
                });
                Ok(rows.collect())
            }
        }
    }

    pub(super) async fn run(&self, sql: &str) -> Vec<String> {
        self.ask(sql).await.unwrap()
    }

    pub(super) async fn try_enqueue(
        &self,
        kind: &str,
        payload: &str,
        options: &str,
    ) -> Result<ExecutionId, String> {
        let values = [kind, payload, options].map(quoted).join(", ");
        let sql = self.either(
            format!("INSERT INTO ff_enqueue (kind, payload, options, namespace) VALUES ({values}, $NS) RETURNING id"),
            format!("SELECT fenceflow.enqueue({values}, $NS)"),
        );
        Ok(self.ask(&sql).await?[0].parse().unwrap())
    }

    pub(super) async fn enqueue(&self, kind: &str, payload: &str, options: &str) -> ExecutionId {
        self.try_enqueue(kind, payload, options).await.unwrap()
    }

    /// How many of the namespace's records have a key that starts with one of some letters.
    pub(super) async fn records(&self, letters: &str) -> usize {
        let sql = self.either(
            "SELECT char(unicode(CAST(substr(key, 1, 1) AS TEXT))) FROM ff_records, ff_namespaces
             WHERE namespace = number AND name = $NS AND length(key) > 1",
            "SELECT chr(get_byte(key, 4)) FROM fenceflow.records, fenceflow.namespaces
             WHERE key > int4send(number) AND key < int4send(number + 1) AND name = $NS",
        );
        self.run(sql).await.iter().filter(|first| letters.contains(*first)).count()
    }

    pub(super) async fn waiting(&self) -> usize {
        self.records("I").await
    }

    /// How many executions each commit has left, the most first.
    pub(super) async fn commits(&self) -> Vec<usize> {
        let prefix = self.either("ff_", "fenceflow.");
        let sql = format!(
            "SELECT CAST(count(*) AS text) FROM {prefix}executions
             WHERE namespace = (SELECT number FROM {prefix}namespaces WHERE name = $NS)
             GROUP BY stamp ORDER BY count(*) DESC"
        );
        self.run(&sql).await.iter().map(|count| count.parse().unwrap()).collect()
    }
}
