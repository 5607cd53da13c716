//! A private PostgreSQL server.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rustix::process::Signal;

use crate::port::Port;
use crate::programs::{self, output};
use crate::sandbox::{Sandbox, Traits};
use crate::tls::{self, Certificate, Tls};
use crate::{user_info, wait_until};

const TRAITS: Traits = Traits {
    ready: "database system is ready to accept",
    refuses_root: true,
    stop: (Signal::QUIT, "QUIT"),
};

/// How to start a [`Postgres`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PostgresBuilder {
    settings: Vec<String>,
    password: Option<String>,
    tls: Option<Certificate>,
}

impl PostgresBuilder {
    /// Sets a server parameter. Only `fsync=off`, which loses nothing when the server is killed,
    /// differs from PostgreSQL's defaults.
    pub fn setting(mut self, name: &str, value: &str) -> Self {
        self.settings.push(format!("{name}={value}"));
        self
    }

    /// Demands this password, by SCRAM, on every connection.
    pub fn password(mut self, password: &str) -> Self {
        self.password = Some(password.to_owned());
        self
    }

    /// Refuses TCP connections without TLS. The certificate is for `localhost` and not for
    /// `127.0.0.1`, so that a test can also see a wrong name refused.
    pub fn tls(self) -> Self {
        self.tls_with(Certificate::Issued)
    }

    /// The same with another sort of certificate.
    pub fn tls_with(mut self, certificate: Certificate) -> Self {
        self.tls = Some(certificate);
        self
    }

    /// Creates a database cluster and starts its server.
    pub fn start(self) -> Result<Postgres> {
        let mut server = Postgres::prepare(self)?;
        let mut initdb = server.program("initdb");
        initdb.args(["-D", "data", "-U", "postgres", "-E", "UTF8", "--locale=C", "--no-sync"]);
        if let Some(password) = &server.options.password {
            initdb.arg("--pwfile").arg(server.sandbox.write("password", password)?);
        }
        output(&mut initdb)
            .context("cannot create a cluster (under root, the user `nobody` runs PostgreSQL)")?;
        server.launch()?;
        Ok(server)
    }
}

/// A running PostgreSQL server with the superuser and database `postgres`.
#[derive(Debug)]
pub struct Postgres {
    sandbox: Sandbox,
    port: Port,
    programs: PathBuf,
    tls: Option<Tls>,
    options: PostgresBuilder,
}

impl Postgres {
    /// Starts a server with no password and no TLS.
    pub fn start() -> Result<Self> {
        Self::builder().start()
    }

    /// Configures a server.
    pub fn builder() -> PostgresBuilder {
        PostgresBuilder::default()
    }

    /// The server's URL, with the password and with no query.
    pub fn url(&self) -> String {
        self.url_via(self.address())
    }

    /// The URL that reaches this server through a [`Proxy`](crate::Proxy) at `address`.
    pub fn url_via(&self, address: SocketAddr) -> String {
        let host = if self.tls.is_some() { tls::HOST.to_owned() } else { address.ip().to_string() };
        format!(
            "postgres://{}{host}:{}/postgres",
            user_info("postgres", self.password()),
            address.port()
        )
    }

    /// The URL of the server's Unix socket, with its folder as the percent-encoded host.
    pub fn socket_url(&self) -> String {
        let folder = crate::escape(&self.socket_folder().to_string_lossy());
        format!(
            "postgres://{}{folder}:{}/postgres",
            user_info("postgres", self.password()),
            self.port.number()
        )
    }

    /// The folder that holds the server's Unix socket.
    pub fn socket_folder(&self) -> &Path {
        self.sandbox.folder()
    }

    /// Where the server listens.
    pub fn address(&self) -> SocketAddr {
        self.port.address()
    }

    /// The PEM file of the authority that signed the server's certificate, if it has TLS.
    pub fn ca_file(&self) -> Option<&Path> {
        self.tls.as_ref().map(|tls| tls.authority.as_path())
    }

    /// The postmaster's process id, unless it has been killed.
    pub fn pid(&self) -> Option<u32> {
        self.sandbox.pid()
    }

    /// What the server has logged since it last started.
    pub fn log(&self) -> String {
        self.sandbox.log()
    }

    /// Runs SQL in `psql`, and gives a line for each row with `|` between its columns.
    pub fn sql(&self, sql: &str) -> Result<String> {
        output(self.program("psql").args(["-XqAtw", "-d", &self.socket_url(), "-c", sql]))
    }

    /// Sends SIGKILL to every process of the server.
    pub fn kill(&mut self) -> Result<()> {
        self.sandbox.kill()
    }

    /// Kills the server if it runs, and starts it on the same port and data.
    pub fn restart(&mut self) -> Result<()> {
        self.kill()?;
        wait_until("the killed server's processes are gone", || match self.launch() {
            Err(_) if self.log().contains("pre-existing shared memory block") => Ok(false),
            launched => launched.map(|()| true),
        })
    }

    /// Starts an asynchronous streaming standby with this server's settings. With TLS, it has an
    /// authority of its own.
    pub fn standby(&self) -> Result<Self> {
        let mut standby = Self::prepare(self.options.clone())?;
        let mut backup = standby.program("pg_basebackup");
        backup.args([
            "-D",
            "data",
            "--write-recovery-conf",
            "--checkpoint=fast",
            "--no-sync",
            "-w",
        ]);
        output(backup.args(["-d", &self.socket_url()]))?;
        standby.launch()?;
        wait_until("the standby streams", || {
            Ok(standby.sql("SELECT status FROM pg_stat_wal_receiver")? == "streaming")
        })?;
        Ok(standby)
    }

    /// Gives another server this one's definitions and none of its data, through `pg_dump`.
    pub fn copy_schema_to(&self, other: &Self) -> Result<()> {
        let dump = ["--schema-only", "--no-comments", "-f", "schema.sql", "-w", "-d"];
        output(other.program("pg_dump").args(dump).arg(self.socket_url()))?;
        let restore = ["-Xqw", "-v", "ON_ERROR_STOP=1", "-f", "schema.sql", "-d"];
        output(other.program("psql").args(restore).arg(other.socket_url())).map(drop)
    }

    /// Waits until this standby has replayed all that `primary` has committed.
    pub fn catch_up_with(&self, primary: &Self) -> Result<()> {
        let position = primary.sql("SELECT pg_current_wal_flush_lsn()")?;
        let replayed = format!("SELECT pg_last_wal_replay_lsn() >= '{position}'");
        wait_until("the standby has caught up", || Ok(self.sql(&replayed)? == "t"))
    }

    /// Makes this standby a primary.
    pub fn promote(&self) -> Result<()> {
        ensure!(
            self.sql("SELECT pg_promote(true, 120)")? == "t",
            "the standby was not promoted:\n{}",
            self.log()
        );
        Ok(())
    }

    pub(crate) fn password(&self) -> Option<&str> {
        self.options.password.as_deref()
    }

    fn prepare(options: PostgresBuilder) -> Result<Self> {
        let programs = programs::postgres_folder()?;
        let sandbox = Sandbox::new(TRAITS)?;
        let tls = options.tls.map(|sort| Tls::create(&sandbox, sort)).transpose()?;
        let method = if options.password.is_some() { "scram-sha-256" } else { "trust" };
        let tcp = if options.tls.is_some() { "hostssl" } else { "host" };
        let rules = format!(
            "local all,replication all {method}\n{tcp} all,replication all 127.0.0.1/32 {method}\n"
        );
        sandbox.write("pg_hba.conf", &rules)?;
        Ok(Self { sandbox, port: Port::reserve()?, programs, tls, options })
    }

    fn launch(&mut self) -> Result<()> {
        let folder = self.sandbox.folder().display();
        let mut settings = vec![
            "listen_addresses=127.0.0.1".to_owned(),
            format!("port={}", self.port.number()),
            format!("unix_socket_directories={folder}"),
            format!("hba_file={folder}/pg_hba.conf"),
            "fsync=off".to_owned(),
        ];
        if let Some(tls) = &self.tls {
            settings.push("ssl=on".to_owned());
            settings.push(format!("ssl_cert_file={}", tls.certificate.display()));
            settings.push(format!("ssl_key_file={}", tls.key.display()));
        }
        let mut command = self.program("postgres");
        command.args(["-D", "data"]);
        for setting in settings.iter().chain(&self.options.settings) {
            command.args(["-c", setting]);
        }
        self.sandbox.start(command)
    }

    fn program(&self, name: &str) -> Command {
        self.sandbox.command(&self.programs.join(name))
    }
}
