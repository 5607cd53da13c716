//! A listener of its own.

use crate::{api, auth::Auth, metrics::Metrics, mount::Mount};
use axum::{Router, extract::ConnectInfo, serve::Listener};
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
    metrics_only: bool,
}

impl Server {
    /// Listens on `address`, which must be loopback unless there is a token.
    ///
    /// It also installs the [metrics recorder](Metrics::install_recorder), unless the process has one.
    pub async fn bind(engine: Engine, address: SocketAddr, token: Option<String>) -> Result<Self> {
        let auth = choose_auth(address, token.as_deref())?;
        let failed = |error: std::io::Error| {
            let message = format!("cannot listen on {address}: {error}; choose another address");
            EngineError::unavailable(message).with_source(error)
        };
        let listener = TcpListener::bind(address).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        Metrics::install_recorder();
        Ok(Self { engine, listener, address, auth, metrics_only: false })
    }

    /// Serves only `/metrics` and `/healthz`, as suits a process that embeds a worker.
    #[must_use]
    pub fn metrics_only(mut self) -> Self {
        self.metrics_only = true;
        self
    }

    /// The address that it listens on, with the port that the system chose for port 0.
    #[doc(hidden)]
    pub fn local_addr(&self) -> SocketAddr {
        self.address
    }

    /// Serves, and runs the engine's tick, until `shutdown` resolves. Long polls and streams then end,
    /// and other requests have five seconds to finish. The engine stays open.
    pub async fn run_until(self, shutdown: impl Future<Output = ()>) {
        let Self { engine, listener, auth, metrics_only, .. } = self;
        let stop = CancellationToken::new();
        let _also_when_dropped = stop.drop_guard_ref();
        let mount = Mount::new(Arc::new(engine.clone()), auth)
            .namespace(engine.namespace().clone())
            .until(stop.clone().cancelled_owned());
        let router = if metrics_only { mount.metrics_router() } else { mount.router() };
        let signal = async {
            shutdown.await;
            stop.cancel();
        };
        let serving = accept(listener, router.fallback(api::no_route), &stop);
        tokio::join!(signal, serving, engine.keep_ticking(stop.cancelled()));
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

fn choose_auth(address: SocketAddr, token: Option<&str>) -> Result<Auth> {
    match token {
        Some(token) => Auth::token(token),
        None if address.ip().to_canonical().is_loopback() => Ok(Auth::none_on_loopback()),
        None => Err(EngineError::validation(format!(
            "{address} can be reached from other machines, and there is no token; \
             set one (--token or FF_TOKEN), or listen on 127.0.0.1"
        ))),
    }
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
        let choose = |address: &str, token| choose_auth(address.parse().unwrap(), token);
        for address in ["127.0.0.1:1", "127.8.8.8:1", "[::1]:1", "[::ffff:127.0.0.1]:1"] {
            assert!(choose(address, None).is_ok(), "{address}");
        }
        for address in ["0.0.0.0:1", "[::]:1", "192.0.2.1:1"] {
            assert!(choose(address, None).unwrap_err().to_string().contains("--token"));
            assert!(choose(address, Some("")).is_err());
            assert!(choose(address, Some("s3cret")).is_ok());
        }
    }
}
