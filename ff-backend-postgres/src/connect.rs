//! Opening one connection to the best of a URL's servers.

use crate::{
    errors::Failure,
    pooler,
    session::{self, Answers},
    settings::{Server, Settings},
    tls,
    wire::{Row, Statement, expected},
};
use ff_core::{EngineError, ErrorClass, Result};
use rand::seq::SliceRandom;
use std::{error::Error, future::poll_fn, io, time::Duration};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::mpsc,
    task::AbortHandle,
    time::{Instant, timeout},
};
use tokio_postgres::{AsyncMessage, Client, NoTls, Socket, config::SslMode, error::SqlState};

/// The time for all servers together, unless `connect_timeout` is set.
const CONNECT_TIME: Duration = Duration::from_millis(4500);

/// Receives the payloads of a connection's notifications.
pub(crate) type Notifications = mpsc::Sender<String>;

pub(crate) struct Connection {
    pub(crate) client: Client,
    pub(crate) read_only: bool,
    /// Whether the other end is a pooler, where session state would fall to other clients.
    pub(crate) pooled: bool,
    pub(crate) database: String,
    /// Whether each statement gets a new snapshot by default, as our functions need.
    read_committed: bool,
    driver: AbortHandle,
}

impl Connection {
    /// Connects to the first server that takes writes, or failing that to a read-only one.
    pub(crate) async fn open(
        settings: &Settings,
        listener: Option<&Notifications>,
    ) -> Result<Self> {
        let mut servers: Vec<_> = settings.servers.iter().collect();
        if settings.shuffle {
            servers.shuffle(&mut rand::rng());
        }
        let deadline = Instant::now() + CONNECT_TIME;
        let (mut standby, mut failed) = (None, None::<EngineError>);
        for (tried, server) in servers.iter().enumerate() {
            let share = (deadline - Instant::now()) / (servers.len() - tried) as u32;
            let time = settings.connect_timeout.unwrap_or(share);
            let place = match servers.len() {
                1 => settings.shown.clone(),
                _ => server.name(),
            };
            let opened =
                timeout(time, Self::open_at(settings, server, &place, time, listener)).await;
            match opened.unwrap_or_else(|silent| Err(Failure::from(silent).explain(&place))) {
                Ok(connection) if connection.read_only => standby = standby.or(Some(connection)),
                Ok(connection) => return Ok(connection),
                Err(error) => {
                    failed = failed.into_iter().chain([error]).reduce(both);
                }
            }
        }
        standby.map_or_else(|| Err(expected(failed)?), Ok)
    }

    async fn open_at(
        settings: &Settings,
        server: &Server,
        place: &str,
        time: Duration,
        listener: Option<&Notifications>,
    ) -> Result<Self> {
        let mut config = settings.config(server);
        // This bounds each address of a name, so that a silent one leaves time for the next.
        config.connect_timeout(time.mul_f32(0.75));
        let attempts =
            if server.is_socket() { &[SslMode::Disable] } else { settings.tls.attempts() };
        let mut errors = Vec::<EngineError>::new();
        for &mode in attempts {
            config.ssl_mode(mode);
            let connected = if mode == SslMode::Disable {
                config.connect(NoTls).await.map(|pair| Self::drive(pair, listener))
            } else {
                config.ssl_negotiation(settings.tls.negotiation);
                config
                    .connect(settings.tls.connector()?)
                    .await
                    .map(|pair| Self::drive(pair, listener))
            };
            match connected {
                Ok(connection) => return connection.examine(place).await,
                Err(error) => {
                    // As in libpq, any refusal but "not now" may be one of this way of connecting.
                    let refused =
                        error.code().is_some_and(|it| *it != SqlState::CANNOT_CONNECT_NOW);
                    let error = refusal(error, place);
                    let try_next = refused || error.class() != ErrorClass::Unavailable;
                    errors.push(error);
                    if !try_next {
                        break;
                    }
                }
            }
        }
        // Where one way is merely forbidden, it is the other that has the cause.
        errors.dedup();
        Err(expected(errors.into_iter().reduce(both))?)
    }

    fn drive<T: AsyncRead + AsyncWrite + Unpin + Send + 'static>(
        (client, mut socket): (Client, tokio_postgres::Connection<Socket, T>),
        listener: Option<&Notifications>,
    ) -> Self {
        let listener = listener.cloned();
        let driver = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| socket.poll_message(cx)).await {
                if let (AsyncMessage::Notification(note), Some(listener)) = (message, &listener) {
                    // Hints may be lost.
                    _ = listener.try_send(note.payload().to_owned());
                }
            }
        });
        Self {
            client,
            read_only: false,
            pooled: false,
            database: String::new(),
            read_committed: true,
            driver: driver.abort_handle(),
        }
    }

    async fn examine(mut self, place: &str) -> Result<Self> {
        let question = [Statement::new(include_str!("../sql/session.sql"))];
        let answers = self.run(question).await.map_err(|failure| failure.explain(place))?;
        let row = expected(answers.iter().flatten().next())?;
        let (version, encoding) = (expected(row.int(3))? / 10_000, expected(row.text(4))?);
        if version < 14 {
            return Err(EngineError::maintenance_required(format!(
                "PostgreSQL at {place} is version {version}; upgrade it to 14 or later"
            )));
        }
        if !matches!(encoding, "UTF8" | "SQL_ASCII") {
            return Err(EngineError::maintenance_required(format!(
                "the database at {place} has the encoding {encoding}, which cannot hold every name; \
                 use a database created with ENCODING 'UTF8'"
            )));
        }
        self.pooled = pooler::announced_pid(&self.client).await != row.int(0);
        self.read_only = expected(row.flag(1))?;
        self.read_committed = expected(row.flag(2))?;
        self.database = expected(row.text(5))?.to_owned();
        Ok(self)
    }

    /// Runs statements in one round trip, each as a transaction of its own.
    pub(crate) async fn run<const N: usize>(
        &self,
        statements: [Statement; N],
    ) -> Result<Answers, Failure> {
        if self.read_committed {
            return session::pipeline(&self.client, &statements).await;
        }
        let wrap = |statement| {
            [
                Statement::new("BEGIN ISOLATION LEVEL READ COMMITTED"),
                statement,
                Statement::new("COMMIT"),
            ]
        };
        let wrapped: Vec<_> = statements.into_iter().flat_map(wrap).collect();
        let answers = session::pipeline(&self.client, &wrapped).await?;
        Ok(answers.into_iter().skip(1).step_by(3).collect())
    }
}

/// The driver says goodbye once the client is gone, but would wait for ever on a silent server.
impl Drop for Connection {
    fn drop(&mut self) {
        let driver = self.driver.clone();
        match tokio::runtime::Handle::try_current() {
            Ok(runtime) => drop(runtime.spawn(async move {
                tokio::time::sleep(Duration::from_millis(100)).await;
                driver.abort();
            })),
            Err(_) => driver.abort(),
        }
    }
}

/// The failures of two hosts or two ways of connecting as one, which is worth a retry if either is.
fn both(earlier: EngineError, later: EngineError) -> EngineError {
    if later.is_retryable() { later.context(earlier) } else { earlier.context(later) }
}

/// The error for a connection that failed. It is `Unavailable` unless the settings are to blame.
fn refusal(error: tokio_postgres::Error, place: &str) -> EngineError {
    let io = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    let rejected = io.is_some_and(tls::is_rejection);
    let network = io.is_some() && !rejected || error.is_closed();
    let failure = Failure::from(error);
    if network || failure.code().is_some() {
        return failure.explain(place);
    }
    let mend = match rejected || failure.message().contains("TLS") {
        true => "check sslmode, sslrootcert and the server's certificate",
        false => "check the port, and give the password in the URL, PGPASSWORD or ~/.pgpass",
    };
    failure.explain_as(ErrorClass::Validation, place, mend)
}
