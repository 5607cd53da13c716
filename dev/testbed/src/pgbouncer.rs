//! A private PgBouncer in transaction mode.

use std::net::SocketAddr;

use anyhow::Result;
use rustix::process::Signal;

use crate::port::Port;
use crate::sandbox::{Sandbox, Traits};
use crate::{Postgres, programs, user_info};

const TRAITS: Traits =
    Traits { ready: "process up", refuses_root: true, stop: (Signal::KILL, "KILL") };

/// A running pooler that lends a server connection for one transaction at a time.
#[derive(Debug)]
pub struct PgBouncer {
    sandbox: Sandbox,
    port: Port,
    password: Option<String>,
}

impl PgBouncer {
    /// Starts a pooler in front of `server`, with the same password and no TLS. It lends its few
    /// connections in turn, so that a client which relies on session state soon fails.
    pub fn start(server: &Postgres) -> Result<Self> {
        Self::start_with(server, &[])
    }

    /// As [`start`](Self::start), with more settings for the `[pgbouncer]` section.
    pub fn start_with(server: &Postgres, settings: &[(&str, &str)]) -> Result<Self> {
        let mut sandbox = Sandbox::new(TRAITS)?;
        let port = Port::reserve()?;
        let password = server.password().map(str::to_owned);
        let quoted = password.as_deref().unwrap_or_default().replace('"', "\"\"");
        sandbox.write("users", &format!("\"postgres\" \"{quoted}\"\n"))?;
        let mut config = format!(
            "[databases]\n* = host={} port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {}\n\
             unix_socket_dir =\nauth_file = users\nauth_type = {}\nadmin_users = postgres\n\
             pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n",
            server.socket_folder().display(),
            server.address().port(),
            port.number(),
            if password.is_some() { "scram-sha-256" } else { "trust" },
        );
        config.extend(settings.iter().map(|(name, value)| format!("{name} = {value}\n")));
        let mut command = sandbox.command(&programs::pgbouncer()?);
        command.arg(sandbox.write("pgbouncer.ini", &config)?);
        sandbox.start(command)?;
        Ok(Self { sandbox, port, password })
    }

    /// The URL of the database `postgres` through the pooler.
    pub fn url(&self) -> String {
        format!(
            "postgres://{}{}/postgres",
            user_info("postgres", self.password.as_deref()),
            self.address()
        )
    }

    /// Where the pooler listens.
    pub fn address(&self) -> SocketAddr {
        self.port.address()
    }

    /// What the pooler has logged.
    pub fn log(&self) -> String {
        self.sandbox.log()
    }
}
