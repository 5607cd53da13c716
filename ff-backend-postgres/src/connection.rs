//! One open connection.

use crate::{
    cancel::Cancel,
    errors::Failure,
    session::{self, Answers, PATIENCE, Prepared},
    settings::Server,
    wire::Statement,
};
use futures_util::{FutureExt, future::join};
use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::mpsc,
    task::AbortHandle,
    time::timeout,
};
use tokio_postgres::{AsyncMessage, Client, Socket};

/// How long a silent server is given to cancel its statement.
const CANCEL_TIME: Duration = Duration::from_secs(2);

/// Receives the payloads of a connection's notifications.
pub(crate) type Notifications = mpsc::Sender<String>;

pub(crate) struct Connection {
    pub(crate) client: Client,
    pub(crate) read_only: bool,
    /// Whether the other end is a pooler, where session state would fall to other clients.
    pub(crate) pooled: bool,
    pub(crate) database: String,
    /// Whether each statement gets a new snapshot by default, as our functions need.
    pub(crate) read_committed: bool,
    /// Whether the server has given up waiting for its standby, after which it reports success.
    unconfirmed: Arc<AtomicBool>,
    prepared: Prepared,
    server: Server,
    driver: AbortHandle,
}

impl Connection {
    pub(crate) fn drive<T: AsyncRead + AsyncWrite + Unpin + Send + 'static>(
        (client, mut socket): (Client, tokio_postgres::Connection<Socket, T>),
        server: &Server,
        listener: Option<&Notifications>,
    ) -> Self {
        let (listener, unconfirmed) = (listener.cloned(), Arc::new(AtomicBool::new(false)));
        let flag = unconfirmed.clone();
        let driver = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| socket.poll_message(cx)).await {
                match (message, &listener) {
                    // Hints may be lost.
                    (AsyncMessage::Notification(note), Some(listener)) => {
                        _ = listener.try_send(note.payload().to_owned());
                    }
                    // The warning has no code of its own, and its words are translated.
                    (AsyncMessage::Notice(it), _) if it.routine() == Some("SyncRepWaitForLSN") => {
                        flag.store(true, Ordering::Release);
                    }
                    _ => {}
                }
            }
        });
        Self {
            client,
            read_only: false,
            pooled: false,
            database: String::new(),
            read_committed: true,
            unconfirmed,
            prepared: Prepared::default(),
            server: server.clone(),
            driver: driver.abort_handle(),
        }
    }

    /// Runs statements as [`run`](Self::run) does, prepared unless a pooler is in between. One more may go right behind
    /// them, whose outcome nobody reads.
    pub(crate) async fn run_prepared<const N: usize>(
        &self,
        statements: [Statement; N],
        last: Option<Statement>,
    ) -> Result<Answers, Failure> {
        if !self.pooled {
            let all = statements.iter().chain(&last);
            self.settle(session::prepare(&self.client, &self.prepared, all).await).await?;
        }
        // The first poll of each queues its statements.
        let last = async {
            last.map(|last| session::pipeline(&self.client, &self.prepared, &[last]).now_or_never())
        };
        join(self.run(statements), last).await.0
    }

    /// Runs statements in one round trip, each as a transaction of its own.
    pub(crate) async fn run<const N: usize>(
        &self,
        statements: [Statement; N],
    ) -> Result<Answers, Failure> {
        if self.read_committed {
            return self.pipeline(&statements).await;
        }
        let wrap = |statement| {
            [
                Statement::new("BEGIN ISOLATION LEVEL READ COMMITTED"),
                statement,
                Statement::new("COMMIT"),
            ]
        };
        let wrapped: Vec<_> = statements.into_iter().flat_map(wrap).collect();
        Ok(self.pipeline(&wrapped).await?.into_iter().skip(1).step_by(3).collect())
    }

    /// Runs statements as they are, within any transaction that is open.
    pub(crate) async fn pipeline(&self, statements: &[Statement]) -> Result<Answers, Failure> {
        self.settle(session::pipeline(&self.client, &self.prepared, statements).await).await
    }

    /// Runs any number of statements that have no parameters.
    pub(crate) async fn script(&self, sql: &str) -> Result<(), Failure> {
        let run = async { Ok(timeout(PATIENCE, self.client.batch_execute(sql)).await??) };
        self.settle(run.await).await
    }

    async fn settle<T>(&self, answer: Result<T, Failure>) -> Result<T, Failure> {
        if matches!(answer, Err(Failure::Silent(_))) {
            _ = timeout(CANCEL_TIME, Box::pin(self.cancel())).await;
        }
        match self.unconfirmed.swap(false, Ordering::AcqRel) {
            true => Err(Failure::Unconfirmed),
            false => answer,
        }
    }

    /// A backend that waits for a standby does not notice that its client has left, and would keep
    /// its place among the server's connections until the standby is back.
    async fn cancel(&self) -> Option<()> {
        Cancel::of(&self.client).await?.send(&self.server).await.ok()?;
        // The statement's end tells whether it was waiting for a standby.
        self.client.batch_execute("").await.ok()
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
