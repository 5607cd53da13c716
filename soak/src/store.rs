//! Private stores, and connecting to them.

use crate::meter::Meter;
use anyhow::{Context, Result};
use fenceflow::{
    Builder, Engine, PostgresBackend, SqliteBackend, ValkeyBackend,
    backend::{Backend, OpenOptions},
    tokio_postgres,
};
use ff_testbed::{Postgres, Proxy, Valkey};
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Sort {
    Sqlite,
    Postgres,
    Valkey,
}

/// Makes empty stores of one sort, one at a time.
pub(crate) struct Servers {
    sort: Sort,
    short: bool,
    server: Option<Server>,
    made: u32,
}

enum Server {
    Folder(TempDir),
    Postgres(Postgres),
    Valkey(Valkey),
}

impl Servers {
    pub(crate) fn new(sort: Sort, short: bool) -> Self {
        Self { sort, short, server: None, made: 0 }
    }

    /// Gives the URL of an empty store, which replaces the one before.
    pub(crate) fn fresh(&mut self) -> Result<String> {
        let server = match (self.server.take(), self.sort) {
            // Making a cluster takes longer than most short cases do.
            (Some(Server::Postgres(server)), _) => Server::Postgres(server),
            (_, Sort::Sqlite) => Server::Folder(TempDir::with_prefix("ff-soak-")?),
            (_, Sort::Postgres) => {
                let fsync = if self.short { "off" } else { "on" };
                Server::Postgres(Postgres::builder().setting("fsync", fsync).start()?)
            }
            (_, Sort::Valkey) => {
                Server::Valkey(Valkey::builder().args(["--appendfsync", "always"]).start()?)
            }
        };
        self.made += 1;
        let made = self.made;
        Ok(match self.server.insert(server) {
            Server::Folder(folder) => format!("sqlite://{}/soak.db", folder.path().display()),
            Server::Postgres(server) => {
                server.sql(&format!("DROP DATABASE IF EXISTS postgres_{} (FORCE)", made - 1))?;
                server.sql(&format!("CREATE DATABASE postgres_{made}"))?;
                format!("{}_{made}", server.url())
            }
            Server::Valkey(server) => server.url(),
        })
    }

    /// A proxy in front of the current store and the URL that leads through it, if there is a server.
    pub(crate) fn proxy(&self) -> Result<Option<(Proxy, String)>> {
        Ok(match &self.server {
            Some(Server::Postgres(server)) => {
                let proxy = Proxy::start(server.address())?;
                let url = format!("{}_{}", server.url_via(proxy.address()), self.made);
                Some((proxy, url))
            }
            Some(Server::Valkey(server)) => {
                let proxy = Proxy::start(server.address())?;
                let url = server.url_via(proxy.address());
                Some((proxy, url))
            }
            _ => None,
        })
    }

    /// Sends SIGKILL to the server, and starts it on the same data.
    pub(crate) fn restart(&mut self) -> Result<()> {
        match &mut self.server {
            Some(Server::Postgres(server)) => server.restart(),
            Some(Server::Valkey(server)) => server.restart(),
            _ => anyhow::bail!("this store has no server"),
        }
    }
}

/// Settings under which nothing is pruned before the audit.
pub(crate) fn settings() -> Builder {
    Engine::builder().max_finished(1 << 40).max_feed(1 << 40)
}

pub(crate) async fn backend(url: &str) -> fenceflow::Result<Arc<dyn Backend>> {
    let options = OpenOptions::create("default");
    Ok(match url.split(':').next() {
        Some("sqlite") => Arc::new(SqliteBackend::open(url, &options).await?),
        Some("postgres") => Arc::new(PostgresBackend::open(url, &options).await?),
        _ => Arc::new(ValkeyBackend::open(url, &options).await?),
    })
}

pub(crate) async fn connect(url: &str) -> fenceflow::Result<Engine> {
    fenceflow::Connect::new(url).engine(settings()).await
}

/// An engine whose backend reports to `meter`. It cannot join an application's transaction.
pub(crate) async fn connect_metered(url: &str, meter: &Meter) -> fenceflow::Result<Engine> {
    let (url, meter) = (url.to_owned(), meter.clone());
    settings().open_with(async move { Ok(meter.around(backend(&url).await?)) }).await
}

/// An application's own connection to PostgreSQL.
pub(crate) async fn session(url: &str) -> Result<tokio_postgres::Client> {
    let (client, connection) =
        tokio_postgres::connect(url, tokio_postgres::NoTls).await.context("cannot connect")?;
    tokio::spawn(connection);
    Ok(client)
}
