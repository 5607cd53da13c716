//! A listener of its own.

use crate::{
    api,
    auth::{Auth, Policy},
    base_path::BasePath,
    keyring::Keyring,
    log::Visit,
    metrics::Metrics,
    mount::Mount,
};
use axum::{
    Router,
    extract::{ConnectInfo, Request},
    response::{IntoResponse, Response},
    serve::Listener,
};
use ff_core::{EngineError, Result};
use ff_engine::Engine;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{fmt, net::SocketAddr, pin::pin, sync::Arc, time::Duration};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::timeout,
};
use tokio_util::sync::CancellationToken;

/// More than all long polls and streams together, so that those leave room for other calls.
const MAX_CONNECTIONS: usize = 16_384;
/// How long a connection may be idle, or take over a request's head.
const HEAD_TIME: Duration = Duration::from_secs(75);
/// How long requests in flight have at shutdown.
const GRACE: Duration = Duration::from_secs(5);

/// The HTTP API, the metrics and the dashboard of one engine, on a socket. This is `ff serve`.
pub struct Server {
    engine: Engine,
    listener: TcpListener,
    address: SocketAddr,
    auth: Auth,
    keyring: Arc<Keyring>,
    base_path: BasePath,
    metrics_only: bool,
}

impl Server {
    /// Listens on `address`, which must be loopback unless there is a `token` or the namespace has had a named one.
    ///
    /// `token` is an admin's, and named tokens are accepted beside it. With no `token`, loopback is open until the
    /// namespace has its first named token, and closed for good from then on.
    ///
    /// It also installs the [metrics recorder](Metrics::install_recorder), unless the process has one.
    pub async fn bind(engine: Engine, address: SocketAddr, token: Option<String>) -> Result<Self> {
        let keyring = Keyring::new(Arc::new(engine.clone()));
        // Only the choice below needs the answer now. Otherwise the first request asks again.
        let has_named = keyring.now().await.map(|table| table.required);
        let auth = choose_auth(address, token.as_deref(), has_named)?;
        let failed = |error: std::io::Error| {
            let message = format!("cannot listen on {address}: {error}; choose another address");
            EngineError::unavailable(message).with_source(error)
        };
        let listener = TcpListener::bind(address).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        Metrics::install_recorder();
        Ok(Self {
            engine,
            listener,
            address,
            auth,
            keyring,
            base_path: BasePath::default(),
            metrics_only: false,
        })
    }

    /// Serves everything under a path such as `/jobs`, for a proxy that passes that part on.
    pub fn base_path(mut self, path: &str) -> Result<Self> {
        self.base_path = BasePath::parse(path)?;
        Ok(self)
    }

    /// Serves only `/metrics` and `/healthz`, as suits a process that embeds a worker.
    ///
    /// On loopback with no token, these stay open whatever named tokens there are.
    #[must_use]
    pub fn metrics_only(mut self) -> Self {
        if matches!(self.auth.0, Policy::LoopbackUntilTokens) {
            self.auth = Auth::none_on_loopback();
        }
        self.metrics_only = true;
        self
    }

    /// The address that it listens on, with the port that the system chose for port 0.
    #[doc(hidden)]
    pub fn local_addr(&self) -> SocketAddr {
        self.address
    }

    /// Where the dashboard is.
    #[doc(hidden)]
    pub fn url(&self) -> String {
        format!("http://{}{}", self.address, self.base_path.as_str())
    }

    fn announce(&self) {
        let access = match self.auth.0 {
            Policy::Token(Some(_)) => "its own token, and named tokens",
            Policy::LoopbackUntilTokens if !self.keyring.is_required() => {
                "open on loopback, until there is a named token"
            }
            Policy::Token(None) | Policy::LoopbackUntilTokens => "named tokens",
            Policy::Loopback | Policy::Application(_) => "open on loopback",
        };
        let (namespace, version) = (self.engine.namespace().as_str(), env!("CARGO_PKG_VERSION"));
        tracing::info!(url = %self.url(), namespace, access, %version, "the server has started");
    }

    /// Serves, and runs the engine's tick, until `shutdown` resolves. Long polls and streams then end,
    /// and other requests have five seconds to finish. The engine stays open.
    pub async fn run_until(self, shutdown: impl Future<Output = ()>) {
        self.announce();
        let Self { engine, listener, auth, keyring, base_path, metrics_only, .. } = self;
        let stop = CancellationToken::new();
        let _also_when_dropped = stop.drop_guard_ref();
        let mount = Mount::new(Arc::new(engine.clone()), auth)
            .namespace(engine.namespace().clone())
            .keyring(keyring)
            .until(stop.clone().cancelled_owned());
        let router = if metrics_only {
            mount.metrics_router()
        } else {
            mount.router_with(crate::dashboard::other_paths)
        };
        let signal = async {
            shutdown.await;
            tracing::info!("the server is stopping");
            stop.cancel();
        };
        let serving = accept(listener, base_path.nest(router.fallback(no_route)), &stop);
        tokio::join!(signal, serving, engine.keep_ticking(stop.cancelled()));
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

/// An address that others can reach is never open, whatever becomes of the tokens.
fn choose_auth(address: SocketAddr, token: Option<&str>, has_named: Result<bool>) -> Result<Auth> {
    match token {
        Some(token) => Auth::token(token),
        None if address.ip().to_canonical().is_loopback() => Ok(Auth(Policy::LoopbackUntilTokens)),
        None if has_named? => Ok(Auth::named_tokens()),
        None => Err(EngineError::validation(format!(
            "{address} can be reached from other machines, and there is no token; make one \
             (ff token create), set one (--token or FF_TOKEN), or listen on 127.0.0.1"
        ))),
    }
}

async fn no_route(request: Request) -> Response {
    let visit = Visit::of(&request);
    let response = api::no_route(request).await.into_response();
    visit.answered(&response);
    response
}

/// `axum::serve` bounds neither the number of connections nor the wait for a request's head.
async fn accept(mut listener: TcpListener, router: Router, stop: &CancellationToken) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            () = stop.cancelled() => break,
            Some(_) = connections.join_next() => {}
            (stream, peer) = Listener::accept(&mut listener), if connections.len() < MAX_CONNECTIONS => {
                connections.spawn(converse(stream, peer, router.clone(), stop.clone()));
            }
        }
    }
    drop(listener);
    timeout(GRACE, async { while connections.join_next().await.is_some() {} }).await.ok();
}

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router, stop: CancellationToken) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .serve_connection(TokioIo::new(stream), service)
    );
    let ended = match stop.run_until_cancelled(connection.as_mut()).await {
        Some(ended) => ended,
        None => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = ended {
        tracing::debug!(%peer, %error, "a connection ended early");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_is_served_without_a_token() {
        let choose = |address: &str, token| choose_auth(address.parse().unwrap(), token, Ok(false));
        for address in ["127.0.0.1:1", "127.8.8.8:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
            assert!(choose(address, None).is_ok(), "{address}");
        }
        for address in ["0.0.0.0:1", "[::]:1", "192.0.2.1:1"] {
            assert!(choose(address, None).unwrap_err().to_string().contains("--token"));
            assert!(choose(address, Some("")).is_err());
            assert!(choose(address, Some("s3cret")).is_ok());
        }
    }

    #[test]
    fn named_tokens_allow_any_address_which_is_then_never_open() {
        let choose = |has_named| choose_auth(([0, 0, 0, 0], 1).into(), None, has_named);
        assert!(matches!(choose(Ok(true)), Ok(Auth(Policy::Token(None)))));
        assert!(choose(Err(EngineError::unavailable("away"))).unwrap_err().is_retryable());
    }
}
