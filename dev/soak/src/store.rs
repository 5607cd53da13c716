//! Private stores, and connecting to them.

use crate::meter::Meter;
use anyhow::{Context, Result, bail};
use fenceflow::{
    Engine, PostgresBackend, SqliteBackend, ValkeyBackend,
    backend::{Backend, OpenOptions},
    tokio_postgres,
};
use ff_testbed::{Postgres, Proxy, Valkey};
use std::{net::SocketAddr, sync::Arc};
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
                Server::Postgres(
                    Postgres::builder()
                        .setting("fsync", fsync)
                        .setting("max_connections", "700")
                        .start()?,
                )
            }
            (_, Sort::Valkey) => {
                Server::Valkey(Valkey::builder().args(["--appendfsync", "always"]).start()?)
            }
        };
        self.made += 1;
        if let Server::Postgres(server) = self.server.insert(server) {
            server.sql(&format!("DROP DATABASE IF EXISTS postgres_{} (FORCE)", self.made - 1))?;
            server.sql(&format!("CREATE DATABASE postgres_{}", self.made))?;
        }
        self.url(None)
    }

    /// The current store's URL, or the one that leads to it through a proxy.
    pub(crate) fn url(&self, proxy: Option<&Proxy>) -> Result<String> {
        let via = || proxy.map(Proxy::address).or(self.address()).context("there is no server");
        Ok(match self.server.as_ref().context("there is no store")? {
            Server::Folder(folder) => format!("sqlite://{}/soak.db", folder.path().display()),
            Server::Postgres(server) => format!("{}_{}", server.url_via(via()?), self.made),
            Server::Valkey(server) => server.url_via(via()?),
        })
    }

    /// Where the current store's server listens, if it has one.
    pub(crate) fn address(&self) -> Option<SocketAddr> {
        match self.server.as_ref()? {
            Server::Folder(_) => None,
            Server::Postgres(server) => Some(server.address()),
            Server::Valkey(server) => Some(server.address()),
        }
    }

    /// The current store's version and durability, as it gives them itself.
    pub(crate) fn describe(&self) -> Result<String> {
        Ok(match self.server.as_ref().context("there is no store")? {
            Server::Folder(_) => format!("SQLite {}", fenceflow::rusqlite::version()),
            Server::Postgres(server) => {
                let show = |name| server.sql(&format!("SHOW {name}"));
                format!("PostgreSQL {}, fsync {}", show("server_version")?, show("fsync")?)
            }
            Server::Valkey(server) => {
                let info = server.command(&["INFO", "server"])?;
                let version = |name| info.lines().find(|line| line.starts_with(name));
                let version = version("valkey_version").or(version("redis_version"));
                let fsync = server.command(&["CONFIG", "GET", "appendfsync"])?;
                format!("{}, {}", version.unwrap_or_default(), fsync.replace('\n', " "))
            }
        })
    }

    /// Starts a read-only copy that follows the current store.
    pub(crate) fn standby(&self) -> Result<Self> {
        let server = match &self.server {
            Some(Server::Postgres(server)) => Server::Postgres(server.standby()?),
            Some(Server::Valkey(server)) => Server::Valkey(server.replica()?),
            _ => bail!("this store has no server"),
        };
        Ok(Self { server: Some(server), ..*self })
    }

    /// Lets `standby` catch up, kills the server, and goes on with `standby`, which stays read-only.
    pub(crate) fn give_way_to(&mut self, standby: Self) -> Result<()> {
        match (&mut self.server, &standby.server) {
            (Some(Server::Postgres(old)), Some(Server::Postgres(new))) => {
                new.catch_up_with(old).and_then(|()| old.kill())?;
            }
            (Some(Server::Valkey(old)), Some(Server::Valkey(new))) => {
                new.catch_up_with(old).and_then(|()| old.kill())?;
            }
            _ => bail!("that is no standby of this store"),
        }
        *self = standby;
        Ok(())
    }

    /// Makes a standby writable.
    pub(crate) fn promote(&self) -> Result<()> {
        match &self.server {
            Some(Server::Postgres(server)) => server.promote(),
            Some(Server::Valkey(server)) => server.promote(),
            _ => bail!("this store has no server"),
        }
    }

    /// Sends SIGKILL to the server, and starts it on the same data.
    pub(crate) fn restart(&mut self) -> Result<()> {
        match &mut self.server {
            Some(Server::Postgres(server)) => server.restart(),
            Some(Server::Valkey(server)) => server.restart(),
            _ => bail!("this store has no server"),
        }
    }
}

/// Has nothing pruned by its count before the audit.
pub(crate) async fn keeping_all(engine: Engine) -> fenceflow::Result<Engine> {
    engine.configure().max_finished(1 << 40).max_feed(1 << 40).await?;
    Ok(engine)
}

async fn open(url: &str, options: OpenOptions) -> fenceflow::Result<Arc<dyn Backend>> {
    Ok(match url.split(':').next() {
        Some("sqlite") => Arc::new(SqliteBackend::open(url, &options).await?),
        Some("postgres") => Arc::new(PostgresBackend::open(url, &options).await?),
        _ => Arc::new(ValkeyBackend::open(url, &options).await?),
    })
}

pub(crate) async fn connect(url: &str) -> fenceflow::Result<Engine> {
    keeping_all(fenceflow::connect(url).await?).await
}

/// An engine whose backend reports to `meter`. It cannot join an application's transaction.
pub(crate) async fn connect_metered(url: &str, meter: &Meter) -> fenceflow::Result<Engine> {
    let (url, meter) = (url.to_owned(), meter.clone());
    let opener = move |options| {
        let (url, meter) = (url.clone(), meter.clone());
        async move { Ok(meter.around(open(&url, options).await?)) }
    };
    keeping_all(Engine::builder().open_in(OpenOptions::create("default"), opener).await?).await
}

/// The file behind an SQLite URL.
pub(crate) fn file_of(url: &str) -> Option<&str> {
    url.strip_prefix("sqlite://")
}

/// An application's own connection to PostgreSQL.
pub(crate) async fn session(url: &str) -> Result<tokio_postgres::Client> {
    let (client, connection) =
        tokio_postgres::connect(url, tokio_postgres::NoTls).await.context("cannot connect")?;
    tokio::spawn(connection);
    Ok(client)
}
