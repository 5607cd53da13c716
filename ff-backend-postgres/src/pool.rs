//! A few connections, each lent to one call at a time.

use crate::{
    connection::Connection,
    errors::{self, Failure},
    session::{Answers, PATIENCE},
    settings::Settings,
    width::{Turn, Width},
    wire::{Statement, expected},
};
use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleError, RecycleResult};
use ff_core::{EngineError, ErrorClass, Result};
use std::sync::Arc;
use tokio::{runtime::Handle, time::timeout};

#[derive(Clone)]
pub(crate) struct Pool(managed::Pool<Settings>, Arc<Width>);

impl managed::Manager for Settings {
    type Type = Connection;
    type Error = EngineError;

    async fn create(&self) -> Result<Connection> {
        Connection::open(self, None).await
    }

    /// A read-only connection serves one call, so that the next looks for a primary again.
    async fn recycle(
        &self,
        connection: &mut Connection,
        _: &Metrics,
    ) -> RecycleResult<EngineError> {
        match connection.client.is_closed() || connection.read_only {
            true => Err(RecycleError::message("closed or read-only")),
            false => Ok(()),
        }
    }
}

impl Pool {
    pub(crate) fn new(settings: Settings) -> Result<Self> {
        let size = settings.pool_size;
        let builder = managed::Pool::builder(settings).max_size(size).queue_mode(QueueMode::Lifo);
        Ok(Self(expected(builder.build().ok())?, Arc::new(Width::new(size))))
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.0.manager()
    }

    /// Lends a connection, which may be to a standby.
    ///
    /// The settings have worked before, so a refused password, certificate or login is the server's
    /// trouble. It must not pass for a fault of the call, which would fail a job or end a worker.
    pub(crate) async fn any(&self) -> Result<Loan> {
        self.first().await.map_err(|error| match error.class() {
            ErrorClass::Validation | ErrorClass::MaintenanceRequired => {
                EngineError::unavailable(error.to_string()).with_source(error)
            }
            _ => error,
        })
    }

    /// The same for settings that have not been tried.
    pub(crate) async fn first(&self) -> Result<Loan> {
        let settings = self.settings();
        let connecting =
            settings.connect_timeout.unwrap_or_default() * settings.servers.len() as u32;
        let lent = timeout(PATIENCE + connecting, self.lend()).await;
        lent.unwrap_or_else(|silent| Err(Failure::from(silent).explain(&settings.shown)))
    }

    /// Where the server gives no further connection, the call waits for one of those that are open.
    async fn lend(&self) -> Result<Loan> {
        loop {
            let turn = self.1.turn().await.ok_or_else(EngineError::closed)?;
            match self.0.get().await {
                Ok(object) => {
                    return Ok(Loan {
                        object: Some(object),
                        turn,
                        pool: self.clone(),
                        running: false,
                    });
                }
                Err(PoolError::Backend(error)) => {
                    if !(error.is_retryable() && self.0.status().size > 0 && self.1.refused(turn)) {
                        return Err(error);
                    }
                }
                Err(_) => return Err(EngineError::closed()),
            }
        }
    }

    /// Lends a connection to a primary. A standby serves no reads either, since it may lag.
    pub(crate) async fn primary(&self) -> Result<Loan> {
        let loan = self.any().await?;
        match loan.connection().read_only {
            true => Err(errors::read_only(&self.settings().shown)),
            false => Ok(loan),
        }
    }

    pub(crate) fn check_open(&self) -> Result<()> {
        if self.0.is_closed() { Err(EngineError::closed()) } else { Ok(()) }
    }

    pub(crate) fn close(&self) {
        self.0.close();
    }
}

/// A borrowed connection. It goes back only when it is idle and sound.
pub(crate) struct Loan {
    /// Present until the loan is dropped.
    object: Option<Object<Settings>>,
    turn: Turn,
    pool: Pool,
    running: bool,
}

impl Loan {
    pub(crate) fn connection(&self) -> &Connection {
        self.object.as_ref().expect("a loan has its connection until it is dropped")
    }

    pub(crate) async fn run<const N: usize>(
        self,
        statements: [Statement; N],
    ) -> Result<Answers, Failure> {
        self.run_before(statements, None).await
    }

    /// The same, with one more statement right behind them, whose outcome nobody reads.
    pub(crate) async fn run_before<const N: usize>(
        mut self,
        statements: [Statement; N],
        last: Option<Statement>,
    ) -> Result<Answers, Failure> {
        self.running = true;
        let answers = self.connection().run_prepared(statements, last).await;
        match &answers {
            Ok(_) => self.running = false,
            Err(failure) if failure.is_definite() && !failure.read_only() => {}
            Err(_) => {
                // What broke this connection has most likely broken the idle ones.
                drop(self.object.take().map(Object::take));
                self.pool.0.retain(|_, _| false);
            }
        }
        answers
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(kept) = self.pool.1.count(&self.turn) {
            // Those that were used longest ago come first.
            let mut surplus = self.pool.0.status().size.saturating_sub(kept);
            self.pool.0.retain(|_, _| surplus.checked_sub(1).map(|rest| surplus = rest).is_none());
        }
        let Some(object) = self.object.take().filter(|_| self.running) else { return };
        let Ok(runtime) = Handle::try_current() else { return drop(Object::take(object)) };
        // The statements were queued whole and end their own transactions; this waits them out.
        runtime.spawn(async move {
            if object.run([Statement::new("SELECT")]).await.is_err() {
                drop(Object::take(object));
            }
        });
    }
}
