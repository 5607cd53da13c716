//! A private Valkey or Redis server.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rustix::process::Signal;

use crate::port::Port;
use crate::programs::{self, output};
use crate::sandbox::{Sandbox, Traits};
use crate::tls::{self, Certificate, Tls};
use crate::{user_info, wait_until};

const TRAITS: Traits = Traits {
    ready: "Ready to accept connections",
    refuses_root: false,
    stop: (Signal::KILL, "KILL"),
};

/// How to start a [`Valkey`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ValkeyBuilder {
    arguments: Vec<String>,
    password: Option<String>,
    tls: Option<Certificate>,
}

impl ValkeyBuilder {
    /// Adds server arguments, which override `--appendonly yes --appendfsync no --save ""`.
    /// Those lose nothing when the server is killed.
    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Demands this password of the default user.
    pub fn password(mut self, password: &str) -> Self {
        self.password = Some(password.to_owned());
        self
    }

    /// Speaks only TLS. The certificate is for `localhost` and not for `127.0.0.1`, so that a test
    /// can also see a wrong name refused.
    pub fn tls(self) -> Self {
        self.tls_with(Certificate::Issued)
    }

    /// The same with another sort of certificate.
    pub fn tls_with(mut self, certificate: Certificate) -> Self {
        self.tls = Some(certificate);
        self
    }

    /// Starts the server.
    pub fn start(self) -> Result<Valkey> {
        let program = programs::valkey_server()?;
        let sandbox = Sandbox::new(TRAITS)?;
        let tls = self.tls.map(|sort| Tls::create(&sandbox, sort)).transpose()?;
        let mut server = Valkey { sandbox, port: Port::reserve()?, program, tls, options: self };
        server.restart()?;
        Ok(server)
    }
}

/// A running Valkey server, or Redis where that stands in.
#[derive(Debug)]
pub struct Valkey {
    sandbox: Sandbox,
    port: Port,
    program: PathBuf,
    tls: Option<Tls>,
    options: ValkeyBuilder,
}

impl Valkey {
    /// Starts a server with no password and no TLS.
    pub fn start() -> Result<Self> {
        Self::builder().start()
    }

    /// Configures a server.
    pub fn builder() -> ValkeyBuilder {
        ValkeyBuilder::default()
    }

    /// The server's `valkey://` or `valkeys://` URL, with the password and with no path or query.
    pub fn url(&self) -> String {
        self.url_via(self.address())
    }

    /// The URL that reaches this server through a [`Proxy`](crate::Proxy) at `address`.
    pub fn url_via(&self, address: SocketAddr) -> String {
        let user = user_info("", self.options.password.as_deref());
        match self.tls {
            Some(_) => format!("valkeys://{user}{}:{}", tls::HOST, address.port()),
            None => format!("valkey://{user}{address}"),
        }
    }

    /// Where the server listens.
    pub fn address(&self) -> SocketAddr {
        self.port.address()
    }

    /// The PEM file of the authority that signed the server's certificate, if it has TLS.
    pub fn ca_file(&self) -> Option<&Path> {
        self.tls.as_ref().map(|tls| tls.authority.as_path())
    }

    /// The server's process id, unless it has been killed.
    pub fn pid(&self) -> Option<u32> {
        self.sandbox.pid()
    }

    /// What the server has logged since it last started.
    pub fn log(&self) -> String {
        self.sandbox.log()
    }

    /// Sends one command, and gives a line for each value of the reply. An error reply is an error.
    pub fn command(&self, words: &[&str]) -> Result<String> {
        let mut cli = self.sandbox.command(&programs::valkey_cli(&self.program));
        cli.args(["-e", "--raw", "-h", "127.0.0.1", "-p", &self.port.number().to_string()]);
        if let Some(password) = &self.options.password {
            cli.args(["--no-auth-warning", "-a", password]);
        }
        if let Some(tls) = &self.tls {
            cli.args(["--tls", "--cacert"]).arg(&tls.authority);
        }
        output(cli.args(words))
    }

    /// Starts a replica of this server, which must have neither TLS nor a password.
    pub fn replica(&self) -> Result<Self> {
        self.command(&["CONFIG", "SET", "repl-diskless-sync-delay", "0"])?;
        let replica = self.options.clone().start()?;
        replica.command(&["REPLICAOF", "127.0.0.1", &self.port.number().to_string()])?;
        replica.catch_up_with(self)?;
        Ok(replica)
    }

    /// Waits until this replica holds all that `primary` has written.
    pub fn catch_up_with(&self, primary: &Self) -> Result<()> {
        let offset =
            |node: &Self| anyhow::Ok(node.replication("master_repl_offset")?.parse::<u64>()?);
        let written = offset(primary)?;
        wait_until("the replica has caught up", || {
            Ok(self.replication("master_link_status")? == "up" && offset(self)? >= written)
        })
    }

    /// Makes this replica a primary.
    pub fn promote(&self) -> Result<()> {
        self.command(&["REPLICAOF", "NO", "ONE"]).map(drop)
    }

    /// A field of `INFO replication`, or nothing where the server's role has no such field.
    pub(crate) fn replication(&self, field: &str) -> Result<String> {
        let info = self.command(&["INFO", "replication"])?;
        let value = info.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        Ok(value.unwrap_or_default().to_owned())
    }

    /// Sends SIGKILL to the server.
    pub fn kill(&mut self) -> Result<()> {
        self.sandbox.kill()
    }

    /// Kills the server if it runs, and starts it on the same port and data.
    pub fn restart(&mut self) -> Result<()> {
        self.kill()?;
        let port = self.port.number().to_string();
        let mut command = self.sandbox.command(&self.program);
        command.args([
            "--bind",
            "127.0.0.1",
            "--appendonly",
            "yes",
            "--appendfsync",
            "no",
            "--save",
            "",
        ]);
        if let Some(tls) = &self.tls {
            command.args(["--port", "0", "--tls-port", &port, "--tls-auth-clients", "no"]);
            command
                .arg("--tls-cert-file")
                .arg(&tls.certificate)
                .arg("--tls-key-file")
                .arg(&tls.key);
        } else {
            command.args(["--port", &port]);
        }
        if let Some(password) = &self.options.password {
            command.args(["--requirepass", password]);
        }
        command.args(&self.options.arguments);
        self.sandbox.start(command)
    }
}
