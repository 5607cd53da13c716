//! Private, real servers for Fenceflow's own tests, and a proxy that breaks the way to them.
//!
//! Most tests share the servers behind [`postgres_url`] and [`valkey_url`]. A test that kills or
//! configures a server starts its own. Each listens on a free loopback port, keeps its files in a
//! temporary folder, and is removed when it is dropped or when the test process dies. Every call
//! blocks until its effect holds, so an async test that has work in flight makes it through
//! `spawn_blocking` or `block_in_place`.
//!
//! Programs are found on `PATH`, then in the Debian and Homebrew folders. These variables choose others:
//!
//! | variable | names |
//! |---|---|
//! | `FF_TEST_POSTGRES_BIN` | the folder that holds `initdb`, `postgres` and `psql` |
//! | `FF_TEST_VALKEY_SERVER` | `valkey-server` or `redis-server`, with its `-cli` beside it |
//! | `FF_TEST_PGBOUNCER` | `pgbouncer` |
//! | `FF_TEST_PROMTOOL` | `promtool` |

mod cluster;
mod pgbouncer;
mod port;
mod postgres;
mod programs;
mod proxy;
mod sandbox;
mod tls;
mod valkey;

use std::time::{Duration, Instant};

pub use cluster::ValkeyCluster;
pub use pgbouncer::PgBouncer;
pub use port::Port;
pub use postgres::{Postgres, PostgresBuilder};
pub use programs::promtool;
pub use proxy::Proxy;
pub use tls::Certificate;
pub use valkey::{Valkey, ValkeyBuilder};

/// The variable that holds the URL of the shared PostgreSQL server.
pub const POSTGRES_URL_VARIABLE: &str = "FF_TEST_POSTGRES_URL";
/// The variable that holds the URL of the shared Valkey server.
pub const VALKEY_URL_VARIABLE: &str = "FF_TEST_VALKEY_URL";

/// The URL of the PostgreSQL server that tests share.
///
/// # Panics
/// When `FF_TEST_POSTGRES_URL` is not set.
pub fn postgres_url() -> String {
    shared_url(POSTGRES_URL_VARIABLE)
}

/// The URL of the Valkey server that tests share.
///
/// # Panics
/// When `FF_TEST_VALKEY_URL` is not set.
pub fn valkey_url() -> String {
    shared_url(VALKEY_URL_VARIABLE)
}

fn shared_url(variable: &str) -> String {
    std::env::var(variable).ok().filter(|url| !url.is_empty()).unwrap_or_else(|| {
        panic!(
            "{variable} is not set; run `scripts/test`, which starts private servers and sets it"
        )
    })
}

/// Polls `done`, with patience enough for a heavily loaded machine.
fn wait_until(what: &str, mut done: impl FnMut() -> anyhow::Result<bool>) -> anyhow::Result<()> {
    let deadline = Instant::now() + Duration::from_secs(120);
    let mut pause = Duration::from_millis(5);
    while !done()? {
        anyhow::ensure!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(pause);
        pause = (pause * 2).min(Duration::from_millis(100));
    }
    Ok(())
}

/// The `user:password@` part of a URL, or as much of it as there is.
fn user_info(user: &str, password: Option<&str>) -> String {
    match password {
        Some(password) => format!("{user}:{}@", escape(password)),
        None if user.is_empty() => String::new(),
        None => format!("{user}@"),
    }
}

fn escape(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}
