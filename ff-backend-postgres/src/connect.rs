//! Opening one connection to the best of a URL's servers.

use crate::{
    cancel::Cancel,
    connection::{Connection, Notifications},
    errors::Failure,
    settings::{Server, Settings},
    tls,
    wire::{Row, Statement, expected},
};
use ff_core::{EngineError, ErrorClass, Result};
use rand::seq::SliceRandom;
use std::{error::Error, io, time::Duration};
use tokio::time::{Instant, timeout};
use tokio_postgres::{NoTls, config::SslMode, error::SqlState};

/// The time for all servers together, unless `connect_timeout` is set.
const CONNECT_TIME: Duration = Duration::from_millis(4500);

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
                config.connect(NoTls).await.map(|pair| Self::drive(pair, server, listener))
            } else {
                config.ssl_negotiation(settings.tls.negotiation);
                let connected = config.connect(settings.tls.connector()?).await;
                connected.map(|pair| Self::drive(pair, server, listener))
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
        self.pooled = Cancel::of(&self.client).await.map(|cancel| cancel.pid()) != row.int(0);
        self.read_only = expected(row.flag(1))?;
        self.read_committed = expected(row.flag(2))?;
        self.database = expected(row.text(5))?.to_owned();
        Ok(self)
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
