//! `serve`.

use crate::{app::App, failure::Result, signals};
use clap::Args;
use fenceflow::{Engine, EngineError};
use ff_server::Server;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::json;
use std::net::{SocketAddr, ToSocketAddrs};

#[derive(Args)]
pub(crate) struct Serve {
    /// The address; any but loopback needs a token. Port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:7474", value_parser = address)]
    listen: SocketAddr,
    /// Serve everything under this path, such as /jobs, for a proxy that passes it on
    #[arg(long, value_name = "PATH")]
    base_path: Option<String>,
}

/// Where a name has both, IPv4 is what most clients try.
fn address(text: &str) -> fenceflow::Result<SocketAddr> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| {
        EngineError::validation(format!(
            "{text:?} is not an address; write one such as 127.0.0.1:7474"
        ))
    })
}

impl Serve {
    pub(crate) async fn run(self, app: &App) -> Result {
        // Each waiting client has a connection, and a shell's usual limit is 1,024 files.
        let files = getrlimit(Resource::Nofile);
        _ = setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files });
        let bind = async |engine: &Engine| {
            let server =
                Server::bind(engine.clone(), self.listen, app.global.token.clone()).await?;
            server.base_path(self.base_path.as_deref().unwrap_or_default())
        };
        let server = app.write(bind).await?;
        let stop = signals::stop()?;
        let (address, url) = (server.local_addr(), server.url());
        app.out
            .answer(&json!({ "address": address, "url": url }), format!("Listening on {url}"))?;
        app.out.flush()?;
        server.run_until(stop).await;
        Ok(())
    }
}
