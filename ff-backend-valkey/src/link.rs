//! One connection to one server.

use crate::{
    address::{Address, Login, Node},
    errors,
    pulse::{Monitored, Pulse},
    tls::Tls,
};
use ff_core::{EngineError, Result};
use redis::{
    AsyncConnectionConfig, Cmd, RedisConnectionInfo, RedisError, RedisResult, Value,
    aio::{MultiplexedConnection, PubSub},
};
use std::{
    collections::HashMap,
    io,
    path::Path,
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
        Ok(Self {
            tls: address.tls.as_ref().map(Tls::new).transpose()?,
            login: settings(&address.login).set_db(address.database.into()),
            address,
            has_worked: false,
        })
    }

    pub(crate) async fn link(&self, node: &Node) -> Result<Link> {
        self.log_in(node, &self.login, errors::login).await.map_err(|error| self.refusal(error))
    }

    /// Connects to a Sentinel, which has users of its own and no databases.
    pub(crate) async fn sentinel(&self, node: &Node, login: &Login) -> Result<Link> {
        let link = self.log_in(node, &settings(login), errors::sentinel_login).await;
        link.map_err(|error| self.refusal(error))
    }

    /// Once the settings have worked, a refused password or certificate is the server's trouble, as
    /// while it restarts or a secret rotates, and must not end a worker.
    pub(crate) fn refusal(&self, error: EngineError) -> EngineError {
        match self.has_worked && !error.is_retryable() {
            true => EngineError::unavailable(error.to_string()).with_source(error),
            false => error,
        }
    }

    async fn log_in(
        &self,
        node: &Node,
        login: &RedisConnectionInfo,
        refused: fn(&Node, &RedisError) -> EngineError,
    ) -> Result<Link> {
        let (stream, pulse) = self.stream(node).await?;
        let config = AsyncConnectionConfig::new().set_response_timeout(None);
        let (connection, driver) = MultiplexedConnection::new_with_config(login, stream, config)
            .await
            .map_err(|error| refused(node, &error))?;
        let driver = tokio::spawn(driver).abort_handle();
        let link = Link { node: node.clone(), connection, pulse, driver };
        // A server that wants a password says so for a short command, and hangs up on a long one.
        match link.send(&redis::cmd("PING")).await {
            Err(error) if matches!(error.code(), None | Some("NOAUTH" | "DENIED")) => {
                Err(refused(node, &error))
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
        let socket = match node {
            Node::Tcp { host, port } => TcpStream::connect((host.as_str(), *port)).await,
            Node::Socket(path) => return unix_stream(path).await.map_err(failed),
        };
        let socket = socket.map_err(failed)?;
        socket.set_nodelay(true).map_err(failed)?;
        let (socket, pulse) = Monitored::new(socket);
        let Some(tls) = &self.tls else { return Ok((Box::new(socket), pulse)) };
        Ok((Box::new(tls.connect(node, socket).await?), pulse))
    }
}

#[cfg(unix)]
async fn unix_stream(path: &Path) -> io::Result<(Box<dyn Stream>, Arc<Pulse>)> {
    let (socket, pulse) = Monitored::new(tokio::net::UnixStream::connect(path).await?);
    Ok((Box::new(socket), pulse))
}

#[cfg(not(unix))]
async fn unix_stream(_: &Path) -> io::Result<(Box<dyn Stream>, Arc<Pulse>)> {
    Err(io::Error::new(io::ErrorKind::InvalidInput, "this system has no Unix sockets"))
}

fn settings(Login { user, password }: &Login) -> RedisConnectionInfo {
    let named = user.iter().fold(RedisConnectionInfo::default(), |it, user| it.set_username(user));
    password.iter().fold(named, |it, password| it.set_password(password))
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

    /// A field of the answer to `HELLO`, which every user may send.
    pub(crate) async fn greeting(&self, field: &str) -> Option<String> {
        let greeting = self.send(&redis::cmd("HELLO")).await.ok()?;
        let mut fields: HashMap<String, Value> = redis::from_redis_value(greeting).ok()?;
        redis::from_redis_value(fields.remove(field)?).ok()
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
