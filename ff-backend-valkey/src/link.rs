//! One connection to one server.

use crate::{
    address::{Address, Node},
    errors,
    pulse::{Monitored, Pulse},
    tls::Tls,
};
use ff_core::{EngineError, Result};
use redis::{
    AsyncConnectionConfig, Cmd, RedisConnectionInfo, RedisResult, Value,
    aio::{MultiplexedConnection, PubSub},
};
use std::{
    io,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    task::AbortHandle,
    time::timeout,
};

/// The longest that finding a server, connecting to it and logging in may take together.
pub(crate) const CONNECT_LIMIT: Duration = Duration::from_secs(4);

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// Makes connections as a URL says.
pub(crate) struct Dialer {
    pub(crate) address: Address,
    login: RedisConnectionInfo,
    tls: Option<Tls>,
    /// Whether a namespace has been opened with these settings.
    pub(crate) has_worked: bool,
}

impl Dialer {
    pub(crate) fn new(url: &str) -> Result<Self> {
        let address = Address::parse(url)?;
        let mut login = RedisConnectionInfo::default().set_db(address.database.into());
        if let Some(user) = &address.user {
            login = login.set_username(user);
        }
        if let Some(password) = &address.password {
            login = login.set_password(password);
        }
        Ok(Self {
            tls: address.tls.as_ref().map(Tls::new).transpose()?,
            login,
            address,
            has_worked: false,
        })
    }

    pub(crate) async fn link(&self, node: &Node) -> Result<Link> {
        self.log_in(node).await.map_err(|error| self.refusal(error))
    }

    /// Once the settings have worked, a refused password or certificate is the server's trouble, as
    /// while it restarts or a secret rotates, and must not end a worker.
    fn refusal(&self, error: EngineError) -> EngineError {
        match self.has_worked && !error.is_retryable() {
            true => EngineError::unavailable(error.to_string()).with_source(error),
            false => error,
        }
    }

    async fn log_in(&self, node: &Node) -> Result<Link> {
        let (stream, pulse) = self.stream(node).await?;
        let config = AsyncConnectionConfig::new().set_response_timeout(None);
        let (connection, driver) =
            MultiplexedConnection::new_with_config(&self.login, stream, config)
                .await
                .map_err(|error| errors::login(node, &error))?;
        let driver = tokio::spawn(driver).abort_handle();
        let link = Link { node: node.clone(), connection, pulse, driver };
        // A server that wants a password says so for a short command, and hangs up on a long one.
        match link.send(&redis::cmd("PING")).await {
            Err(error) if matches!(error.code(), None | Some("NOAUTH" | "DENIED")) => {
                Err(errors::login(node, &error))
            }
            _ => Ok(link),
        }
    }

    pub(crate) async fn subscriber(&self, node: &Node) -> Result<PubSub> {
        let (stream, _) = self.stream(node).await.map_err(|error| self.refusal(error))?;
        let subscriber = PubSub::new(&self.login, stream).await;
        subscriber.map_err(|error| self.refusal(errors::login(node, &error)))
    }

    async fn stream(&self, node: &Node) -> Result<(Box<dyn Stream>, Arc<Pulse>)> {
        let failed = |error| errors::unreachable(node, error);
        let socket = TcpStream::connect((node.host.as_str(), node.port)).await.map_err(failed)?;
        socket.set_nodelay(true).map_err(failed)?;
        let (socket, pulse) = Monitored::new(socket);
        let Some(tls) = &self.tls else { return Ok((Box::new(socket), pulse)) };
        Ok((Box::new(tls.connect(node, socket).await?), pulse))
    }
}

/// A connection that many calls share. It closes when it is dropped.
pub(crate) struct Link {
    pub(crate) node: Node,
    connection: MultiplexedConnection,
    pulse: Arc<Pulse>,
    driver: AbortHandle,
}

impl Link {
    pub(crate) fn is_dead(&self) -> bool {
        self.pulse.is_dead()
    }

    pub(crate) async fn send(&self, command: &Cmd) -> RedisResult<Value> {
        self.answer(self.connection.clone().send_packed_command(command)).await
    }

    /// Sends a command to a node that is still importing its slot.
    pub(crate) async fn send_asking(&self, command: &Cmd) -> RedisResult<Value> {
        let mut both = redis::pipe();
        both.cmd("ASKING").add_command(command.clone());
        self.answer(async {
            let mut replies = self.connection.clone().send_packed_commands(&both, 0, 2).await?;
            Ok(replies.pop().unwrap_or(Value::Nil))
        })
        .await
    }

    async fn answer(&self, reply: impl Future<Output = RedisResult<Value>>) -> RedisResult<Value> {
        let (mut reply, sent) = (pin!(reply), Instant::now());
        loop {
            let patience = self.pulse.patience(sent);
            match timeout(patience, &mut reply).await {
                Ok(Ok(Value::ServerError(error))) => return Err(error.into()),
                Ok(reply) => return reply,
                Err(_) if patience.is_zero() => {
                    return Err(io::Error::from(io::ErrorKind::TimedOut).into());
                }
                Err(_) => {}
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.driver.abort();
    }
}
