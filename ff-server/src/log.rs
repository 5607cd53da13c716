//! A line in the log for each request that is refused or fails.
//!
//! It holds nothing that the caller wrote. A path may hold a waitpoint's token, and the message of a refused call may
//! quote anything, so a line has the route's pattern and the error's code instead.

use crate::{caller::Caller, refusal::Refusal};
use axum::{
    extract::{ConnectInfo, MatchedPath, Request},
    http::{Method, StatusCode},
    response::Response,
};
use parking_lot::Mutex;
use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};
use tracing::Level;

/// Of each level, so that a flood neither fills a disk nor hides an error.
const LINES_A_SECOND: u32 = 20;

/// What is kept of a request until it is answered.
pub(crate) struct Visit {
    method: Method,
    route: Option<MatchedPath>,
    peer: Option<SocketAddr>,
    pub(crate) caller: Option<Caller>,
}

impl Visit {
    pub(crate) fn of(request: &Request) -> Self {
        let extensions = request.extensions();
        Self {
            method: request.method().clone(),
            route: extensions.get().cloned(),
            peer: extensions.get().map(|ConnectInfo(peer)| *peer),
            caller: None,
        }
    }

    pub(crate) fn answered(&self, response: &Response) {
        static QUOTAS: [Mutex<Quota>; 3] = [const { Mutex::new(Quota::NEW) }; 3];
        let (status, refusal) = (response.status(), response.extensions().get::<Refusal>());
        macro_rules! line {
            ($quota:literal, $level:ident, $message:literal, $cause:expr) => {
                if let Some(skipped) = QUOTAS[$quota].lock().take(Instant::now()) {
                    tracing::event!(
                        Level::$level,
                        status = status.as_u16(),
                        method = %known(&self.method),
                        route = self.route.as_ref().map(pattern).map(tracing::field::display),
                        peer = self.peer.map(tracing::field::display),
                        caller = self.caller.as_ref().and_then(|caller| caller.name.as_deref()),
                        code = refusal.map(|refusal| tracing::field::display(refusal.code())),
                        cause = $cause,
                        skipped = (skipped > 0).then_some(skipped),
                        $message
                    );
                }
            };
        }
        let cause = || refusal.map(ToString::to_string);
        match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                line!(0, WARN, "a request was not let in", cause());
            }
            _ if status.is_server_error() => line!(1, ERROR, "a request failed", cause()),
            _ if status.is_client_error() => line!(2, INFO, "a request was refused", None::<&str>),
            _ => {}
        }
    }
}

/// axum gives the root under a base path two slashes.
fn pattern(route: &MatchedPath) -> String {
    route.as_str().replace("//", "/")
}

/// A method may be any word.
fn known(method: &Method) -> &str {
    let usual = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
    if usual.contains(&method.as_str()) { method.as_str() } else { "other" }
}

struct Quota {
    since: Option<Instant>,
    used: u32,
    skipped: u64,
}

impl Quota {
    const NEW: Self = Self { since: None, used: 0, skipped: 0 };

    /// If a line may be written, how many were skipped before it.
    fn take(&mut self, now: Instant) -> Option<u64> {
        if self.since.is_none_or(|since| now.duration_since(since) >= Duration::from_secs(1)) {
            (self.since, self.used) = (Some(now), 0);
        }
        if self.used == LINES_A_SECOND {
            self.skipped += 1;
            return None;
        }
        self.used += 1;
        Some(std::mem::take(&mut self.skipped))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flood_is_cut_and_the_next_line_counts_what_was_skipped() {
        let (mut quota, now) = (Quota::NEW, Instant::now());
        assert_eq!((0..100).filter_map(|_| quota.take(now)).collect::<Vec<_>>(), [0; 20]);
        let later = now + Duration::from_secs(1);
        assert_eq!([quota.take(later), quota.take(later)], [Some(80), Some(0)]);
    }
}
